// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The `CLK_*` constants, and the getters of a sampler's fields.

#![allow(non_upper_case_globals, unused_imports)]
use super::enums::*;
use crate::clk::SamplerBits;

/// A kernel's name for `CL_A`.
pub const CLK_A: ChannelOrder = ChannelOrder::A;

/// A kernel's name for `CL_ABGR`.
pub const CLK_ABGR: ChannelOrder = ChannelOrder::ABGR;

/// A kernel's name for `CL_ADDRESS_CLAMP`.
pub const CLK_ADDRESS_CLAMP: SamplerBits = SamplerBits(4);

/// A kernel's name for `CL_ADDRESS_CLAMP_TO_EDGE`.
pub const CLK_ADDRESS_CLAMP_TO_EDGE: SamplerBits = SamplerBits(2);

/// A kernel's name for `CL_ADDRESS_MIRRORED_REPEAT`.
pub const CLK_ADDRESS_MIRRORED_REPEAT: SamplerBits = SamplerBits(8);

/// A kernel's name for `CL_ADDRESS_NONE`.
pub const CLK_ADDRESS_NONE: SamplerBits = SamplerBits(0);

/// A kernel's name for `CL_ADDRESS_REPEAT`.
pub const CLK_ADDRESS_REPEAT: SamplerBits = SamplerBits(6);

/// A kernel's name for `CL_ARGB`.
pub const CLK_ARGB: ChannelOrder = ChannelOrder::ARGB;

/// A kernel's name for `CL_BGRA`.
pub const CLK_BGRA: ChannelOrder = ChannelOrder::BGRA;

/// A kernel's name for `CL_DEPTH`.
pub const CLK_DEPTH: ChannelOrder = ChannelOrder::DEPTH;

/// A kernel's name for `CL_FILTER_LINEAR`.
pub const CLK_FILTER_LINEAR: SamplerBits = SamplerBits(32);

/// A kernel's name for `CL_FILTER_NEAREST`.
pub const CLK_FILTER_NEAREST: SamplerBits = SamplerBits(16);

/// A kernel's name for `CL_FLOAT`.
pub const CLK_FLOAT: ChannelType = ChannelType::FLOAT;

/// A kernel's name for `CL_HALF_FLOAT`.
pub const CLK_HALF_FLOAT: ChannelType = ChannelType::HALF_FLOAT;

/// A kernel's name for `CL_INTENSITY`.
pub const CLK_INTENSITY: ChannelOrder = ChannelOrder::INTENSITY;

/// A kernel's name for `CL_LUMINANCE`.
pub const CLK_LUMINANCE: ChannelOrder = ChannelOrder::LUMINANCE;

/// A kernel's name for `CL_FALSE`.
pub const CLK_NORMALIZED_COORDS_FALSE: SamplerBits = SamplerBits(0);

/// A kernel's name for `CL_TRUE`.
pub const CLK_NORMALIZED_COORDS_TRUE: SamplerBits = SamplerBits(1);

/// A kernel's name for `CL_R`.
pub const CLK_R: ChannelOrder = ChannelOrder::R;

/// A kernel's name for `CL_RA`.
pub const CLK_RA: ChannelOrder = ChannelOrder::RA;

/// A kernel's name for `CL_RG`.
pub const CLK_RG: ChannelOrder = ChannelOrder::RG;

/// A kernel's name for `CL_RGB`.
pub const CLK_RGB: ChannelOrder = ChannelOrder::RGB;

/// A kernel's name for `CL_RGBA`.
pub const CLK_RGBA: ChannelOrder = ChannelOrder::RGBA;

/// A kernel's name for `CL_RGBx`.
pub const CLK_RGBx: ChannelOrder = ChannelOrder::RGBX;

/// A kernel's name for `CL_RGx`.
pub const CLK_RGx: ChannelOrder = ChannelOrder::RGX;

/// A kernel's name for `CL_Rx`.
pub const CLK_Rx: ChannelOrder = ChannelOrder::RX;

/// A kernel's name for `CL_SIGNED_INT16`.
pub const CLK_SIGNED_INT16: ChannelType = ChannelType::SIGNED_INT16;

/// A kernel's name for `CL_SIGNED_INT32`.
pub const CLK_SIGNED_INT32: ChannelType = ChannelType::SIGNED_INT32;

/// A kernel's name for `CL_SIGNED_INT8`.
pub const CLK_SIGNED_INT8: ChannelType = ChannelType::SIGNED_INT8;

/// A kernel's name for `CL_SNORM_INT16`.
pub const CLK_SNORM_INT16: ChannelType = ChannelType::SNORM_INT16;

/// A kernel's name for `CL_SNORM_INT8`.
pub const CLK_SNORM_INT8: ChannelType = ChannelType::SNORM_INT8;

/// A kernel's name for `CL_UNORM_INT10X6_EXT`.
pub const CLK_UNORM_INT10X6_EXT: ChannelType = ChannelType::UNORM_INT10X6_EXT;

/// A kernel's name for `CL_UNORM_INT12X4_EXT`.
pub const CLK_UNORM_INT12X4_EXT: ChannelType = ChannelType::UNORM_INT12X4_EXT;

/// A kernel's name for `CL_UNORM_INT14X2_EXT`.
pub const CLK_UNORM_INT14X2_EXT: ChannelType = ChannelType::UNORM_INT14X2_EXT;

/// A kernel's name for `CL_UNORM_INT16`.
pub const CLK_UNORM_INT16: ChannelType = ChannelType::UNORM_INT16;

/// A kernel's name for `CL_UNORM_INT8`.
pub const CLK_UNORM_INT8: ChannelType = ChannelType::UNORM_INT8;

/// A kernel's name for `CL_UNORM_INT_101010`.
pub const CLK_UNORM_INT_101010: ChannelType = ChannelType::UNORM_INT_101010;

/// A kernel's name for `CL_UNORM_INT_101010_2`.
pub const CLK_UNORM_INT_101010_2: ChannelType = ChannelType::UNORM_INT_101010_2;

/// A kernel's name for `CL_UNORM_INT_2_101010_EXT`.
pub const CLK_UNORM_INT_2_101010_EXT: ChannelType = ChannelType::UNORM_INT_2_101010_EXT;

/// A kernel's name for `CL_UNORM_SHORT_555`.
pub const CLK_UNORM_SHORT_555: ChannelType = ChannelType::UNORM_SHORT_555;

/// A kernel's name for `CL_UNORM_SHORT_565`.
pub const CLK_UNORM_SHORT_565: ChannelType = ChannelType::UNORM_SHORT_565;

/// A kernel's name for `CL_UNSIGNED_INT10X6_EXT`.
pub const CLK_UNSIGNED_INT10X6_EXT: ChannelType = ChannelType::UNSIGNED_INT10X6_EXT;

/// A kernel's name for `CL_UNSIGNED_INT12X4_EXT`.
pub const CLK_UNSIGNED_INT12X4_EXT: ChannelType = ChannelType::UNSIGNED_INT12X4_EXT;

/// A kernel's name for `CL_UNSIGNED_INT14X2_EXT`.
pub const CLK_UNSIGNED_INT14X2_EXT: ChannelType = ChannelType::UNSIGNED_INT14X2_EXT;

/// A kernel's name for `CL_UNSIGNED_INT16`.
pub const CLK_UNSIGNED_INT16: ChannelType = ChannelType::UNSIGNED_INT16;

/// A kernel's name for `CL_UNSIGNED_INT32`.
pub const CLK_UNSIGNED_INT32: ChannelType = ChannelType::UNSIGNED_INT32;

/// A kernel's name for `CL_UNSIGNED_INT8`.
pub const CLK_UNSIGNED_INT8: ChannelType = ChannelType::UNSIGNED_INT8;

/// A kernel's name for `CL_sBGRA`.
pub const CLK_sBGRA: ChannelOrder = ChannelOrder::SBGRA;

/// A kernel's name for `CL_sRGB`.
pub const CLK_sRGB: ChannelOrder = ChannelOrder::SRGB;

/// A kernel's name for `CL_sRGBA`.
pub const CLK_sRGBA: ChannelOrder = ChannelOrder::SRGBA;

/// A kernel's name for `CL_sRGBx`.
pub const CLK_sRGBx: ChannelOrder = ChannelOrder::SRGBX;

impl SamplerBits {
    /// The `addressing_mode`, or `None` if the bits name none.
    pub const fn addressing_mode(self) -> Option<AddressingMode> {
        match self.0 & 14 {
            4 => Some(AddressingMode::CLAMP),
            2 => Some(AddressingMode::CLAMP_TO_EDGE),
            8 => Some(AddressingMode::MIRRORED_REPEAT),
            0 => Some(AddressingMode::NONE),
            6 => Some(AddressingMode::REPEAT),
            _ => None,
        }
    }

    /// The `filter_mode`, or `None` if the bits name none.
    pub const fn filter_mode(self) -> Option<FilterMode> {
        match self.0 & 48 {
            32 => Some(FilterMode::LINEAR),
            16 => Some(FilterMode::NEAREST),
            _ => None,
        }
    }

    /// Whether `normalized_coords` is set.
    pub const fn normalized_coords(self) -> bool {
        self.0 & 1 != 0
    }
}
