// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! A constant for each format that has a layout.

use crate::{ChannelOrder, ChannelType, ImageFormat};

impl ImageFormat {
    /// `CL_R` with `CL_SNORM_INT8`: 1 byte a pixel.
    pub const R_SNORM_INT8: Self = Self::new(ChannelOrder::R, ChannelType::SNORM_INT8);

    /// `CL_R` with `CL_SNORM_INT16`: 2 bytes a pixel.
    pub const R_SNORM_INT16: Self = Self::new(ChannelOrder::R, ChannelType::SNORM_INT16);

    /// `CL_R` with `CL_UNORM_INT8`: 1 byte a pixel.
    pub const R_UNORM_INT8: Self = Self::new(ChannelOrder::R, ChannelType::UNORM_INT8);

    /// `CL_R` with `CL_UNORM_INT16`: 2 bytes a pixel.
    pub const R_UNORM_INT16: Self = Self::new(ChannelOrder::R, ChannelType::UNORM_INT16);

    /// `CL_R` with `CL_SIGNED_INT8`: 1 byte a pixel.
    pub const R_SIGNED_INT8: Self = Self::new(ChannelOrder::R, ChannelType::SIGNED_INT8);

    /// `CL_R` with `CL_SIGNED_INT16`: 2 bytes a pixel.
    pub const R_SIGNED_INT16: Self = Self::new(
        ChannelOrder::R,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_R` with `CL_SIGNED_INT32`: 4 bytes a pixel.
    pub const R_SIGNED_INT32: Self = Self::new(
        ChannelOrder::R,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_R` with `CL_UNSIGNED_INT8`: 1 byte a pixel.
    pub const R_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::R,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_R` with `CL_UNSIGNED_INT16`: 2 bytes a pixel.
    pub const R_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::R,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_R` with `CL_UNSIGNED_INT32`: 4 bytes a pixel.
    pub const R_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::R,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_R` with `CL_HALF_FLOAT`: 2 bytes a pixel.
    pub const R_HALF_FLOAT: Self = Self::new(ChannelOrder::R, ChannelType::HALF_FLOAT);

    /// `CL_R` with `CL_FLOAT`: 4 bytes a pixel.
    pub const R_FLOAT: Self = Self::new(ChannelOrder::R, ChannelType::FLOAT);

    /// `CL_R` with `CL_UNORM_INT10X6_EXT`: 2 bytes a pixel.
    pub const R_UNORM_INT10X6_EXT: Self = Self::new(
        ChannelOrder::R,
        ChannelType::UNORM_INT10X6_EXT,
    );

    /// `CL_R` with `CL_UNSIGNED_INT10X6_EXT`: 2 bytes a pixel.
    pub const R_UNSIGNED_INT10X6_EXT: Self = Self::new(
        ChannelOrder::R,
        ChannelType::UNSIGNED_INT10X6_EXT,
    );

    /// `CL_R` with `CL_UNSIGNED_INT12X4_EXT`: 2 bytes a pixel.
    pub const R_UNSIGNED_INT12X4_EXT: Self = Self::new(
        ChannelOrder::R,
        ChannelType::UNSIGNED_INT12X4_EXT,
    );

    /// `CL_R` with `CL_UNSIGNED_INT14X2_EXT`: 2 bytes a pixel.
    pub const R_UNSIGNED_INT14X2_EXT: Self = Self::new(
        ChannelOrder::R,
        ChannelType::UNSIGNED_INT14X2_EXT,
    );

    /// `CL_R` with `CL_UNORM_INT12X4_EXT`: 2 bytes a pixel.
    pub const R_UNORM_INT12X4_EXT: Self = Self::new(
        ChannelOrder::R,
        ChannelType::UNORM_INT12X4_EXT,
    );

    /// `CL_R` with `CL_UNORM_INT14X2_EXT`: 2 bytes a pixel.
    pub const R_UNORM_INT14X2_EXT: Self = Self::new(
        ChannelOrder::R,
        ChannelType::UNORM_INT14X2_EXT,
    );

    /// `CL_A` with `CL_SNORM_INT8`: 1 byte a pixel.
    pub const A_SNORM_INT8: Self = Self::new(ChannelOrder::A, ChannelType::SNORM_INT8);

    /// `CL_A` with `CL_SNORM_INT16`: 2 bytes a pixel.
    pub const A_SNORM_INT16: Self = Self::new(ChannelOrder::A, ChannelType::SNORM_INT16);

    /// `CL_A` with `CL_UNORM_INT8`: 1 byte a pixel.
    pub const A_UNORM_INT8: Self = Self::new(ChannelOrder::A, ChannelType::UNORM_INT8);

    /// `CL_A` with `CL_UNORM_INT16`: 2 bytes a pixel.
    pub const A_UNORM_INT16: Self = Self::new(ChannelOrder::A, ChannelType::UNORM_INT16);

    /// `CL_A` with `CL_SIGNED_INT8`: 1 byte a pixel.
    pub const A_SIGNED_INT8: Self = Self::new(ChannelOrder::A, ChannelType::SIGNED_INT8);

    /// `CL_A` with `CL_SIGNED_INT16`: 2 bytes a pixel.
    pub const A_SIGNED_INT16: Self = Self::new(
        ChannelOrder::A,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_A` with `CL_SIGNED_INT32`: 4 bytes a pixel.
    pub const A_SIGNED_INT32: Self = Self::new(
        ChannelOrder::A,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_A` with `CL_UNSIGNED_INT8`: 1 byte a pixel.
    pub const A_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::A,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_A` with `CL_UNSIGNED_INT16`: 2 bytes a pixel.
    pub const A_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::A,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_A` with `CL_UNSIGNED_INT32`: 4 bytes a pixel.
    pub const A_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::A,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_A` with `CL_HALF_FLOAT`: 2 bytes a pixel.
    pub const A_HALF_FLOAT: Self = Self::new(ChannelOrder::A, ChannelType::HALF_FLOAT);

    /// `CL_A` with `CL_FLOAT`: 4 bytes a pixel.
    pub const A_FLOAT: Self = Self::new(ChannelOrder::A, ChannelType::FLOAT);

    /// `CL_RG` with `CL_SNORM_INT8`: 2 bytes a pixel.
    pub const RG_SNORM_INT8: Self = Self::new(ChannelOrder::RG, ChannelType::SNORM_INT8);

    /// `CL_RG` with `CL_SNORM_INT16`: 4 bytes a pixel.
    pub const RG_SNORM_INT16: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::SNORM_INT16,
    );

    /// `CL_RG` with `CL_UNORM_INT8`: 2 bytes a pixel.
    pub const RG_UNORM_INT8: Self = Self::new(ChannelOrder::RG, ChannelType::UNORM_INT8);

    /// `CL_RG` with `CL_UNORM_INT16`: 4 bytes a pixel.
    pub const RG_UNORM_INT16: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNORM_INT16,
    );

    /// `CL_RG` with `CL_SIGNED_INT8`: 2 bytes a pixel.
    pub const RG_SIGNED_INT8: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_RG` with `CL_SIGNED_INT16`: 4 bytes a pixel.
    pub const RG_SIGNED_INT16: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_RG` with `CL_SIGNED_INT32`: 8 bytes a pixel.
    pub const RG_SIGNED_INT32: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_RG` with `CL_UNSIGNED_INT8`: 2 bytes a pixel.
    pub const RG_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_RG` with `CL_UNSIGNED_INT16`: 4 bytes a pixel.
    pub const RG_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_RG` with `CL_UNSIGNED_INT32`: 8 bytes a pixel.
    pub const RG_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_RG` with `CL_HALF_FLOAT`: 4 bytes a pixel.
    pub const RG_HALF_FLOAT: Self = Self::new(ChannelOrder::RG, ChannelType::HALF_FLOAT);

    /// `CL_RG` with `CL_FLOAT`: 8 bytes a pixel.
    pub const RG_FLOAT: Self = Self::new(ChannelOrder::RG, ChannelType::FLOAT);

    /// `CL_RG` with `CL_UNORM_INT10X6_EXT`: 4 bytes a pixel.
    pub const RG_UNORM_INT10X6_EXT: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNORM_INT10X6_EXT,
    );

    /// `CL_RG` with `CL_UNSIGNED_INT10X6_EXT`: 4 bytes a pixel.
    pub const RG_UNSIGNED_INT10X6_EXT: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNSIGNED_INT10X6_EXT,
    );

    /// `CL_RG` with `CL_UNSIGNED_INT12X4_EXT`: 4 bytes a pixel.
    pub const RG_UNSIGNED_INT12X4_EXT: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNSIGNED_INT12X4_EXT,
    );

    /// `CL_RG` with `CL_UNSIGNED_INT14X2_EXT`: 4 bytes a pixel.
    pub const RG_UNSIGNED_INT14X2_EXT: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNSIGNED_INT14X2_EXT,
    );

    /// `CL_RG` with `CL_UNORM_INT12X4_EXT`: 4 bytes a pixel.
    pub const RG_UNORM_INT12X4_EXT: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNORM_INT12X4_EXT,
    );

    /// `CL_RG` with `CL_UNORM_INT14X2_EXT`: 4 bytes a pixel.
    pub const RG_UNORM_INT14X2_EXT: Self = Self::new(
        ChannelOrder::RG,
        ChannelType::UNORM_INT14X2_EXT,
    );

    /// `CL_RA` with `CL_SNORM_INT8`: 2 bytes a pixel.
    pub const RA_SNORM_INT8: Self = Self::new(ChannelOrder::RA, ChannelType::SNORM_INT8);

    /// `CL_RA` with `CL_SNORM_INT16`: 4 bytes a pixel.
    pub const RA_SNORM_INT16: Self = Self::new(
        ChannelOrder::RA,
        ChannelType::SNORM_INT16,
    );

    /// `CL_RA` with `CL_UNORM_INT8`: 2 bytes a pixel.
    pub const RA_UNORM_INT8: Self = Self::new(ChannelOrder::RA, ChannelType::UNORM_INT8);

    /// `CL_RA` with `CL_UNORM_INT16`: 4 bytes a pixel.
    pub const RA_UNORM_INT16: Self = Self::new(
        ChannelOrder::RA,
        ChannelType::UNORM_INT16,
    );

    /// `CL_RA` with `CL_SIGNED_INT8`: 2 bytes a pixel.
    pub const RA_SIGNED_INT8: Self = Self::new(
        ChannelOrder::RA,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_RA` with `CL_SIGNED_INT16`: 4 bytes a pixel.
    pub const RA_SIGNED_INT16: Self = Self::new(
        ChannelOrder::RA,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_RA` with `CL_SIGNED_INT32`: 8 bytes a pixel.
    pub const RA_SIGNED_INT32: Self = Self::new(
        ChannelOrder::RA,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_RA` with `CL_UNSIGNED_INT8`: 2 bytes a pixel.
    pub const RA_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::RA,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_RA` with `CL_UNSIGNED_INT16`: 4 bytes a pixel.
    pub const RA_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::RA,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_RA` with `CL_UNSIGNED_INT32`: 8 bytes a pixel.
    pub const RA_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::RA,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_RA` with `CL_HALF_FLOAT`: 4 bytes a pixel.
    pub const RA_HALF_FLOAT: Self = Self::new(ChannelOrder::RA, ChannelType::HALF_FLOAT);

    /// `CL_RA` with `CL_FLOAT`: 8 bytes a pixel.
    pub const RA_FLOAT: Self = Self::new(ChannelOrder::RA, ChannelType::FLOAT);

    /// `CL_RGB` with `CL_UNORM_SHORT_565`: 2 bytes a pixel.
    pub const RGB_UNORM_SHORT_565: Self = Self::new(
        ChannelOrder::RGB,
        ChannelType::UNORM_SHORT_565,
    );

    /// `CL_RGB` with `CL_UNORM_SHORT_555`: 2 bytes a pixel.
    pub const RGB_UNORM_SHORT_555: Self = Self::new(
        ChannelOrder::RGB,
        ChannelType::UNORM_SHORT_555,
    );

    /// `CL_RGB` with `CL_UNORM_INT_101010`: 4 bytes a pixel.
    pub const RGB_UNORM_INT_101010: Self = Self::new(
        ChannelOrder::RGB,
        ChannelType::UNORM_INT_101010,
    );

    /// `CL_RGBA` with `CL_SNORM_INT8`: 4 bytes a pixel.
    pub const RGBA_SNORM_INT8: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::SNORM_INT8,
    );

    /// `CL_RGBA` with `CL_SNORM_INT16`: 8 bytes a pixel.
    pub const RGBA_SNORM_INT16: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::SNORM_INT16,
    );

    /// `CL_RGBA` with `CL_UNORM_INT8`: 4 bytes a pixel.
    pub const RGBA_UNORM_INT8: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNORM_INT8,
    );

    /// `CL_RGBA` with `CL_UNORM_INT16`: 8 bytes a pixel.
    pub const RGBA_UNORM_INT16: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNORM_INT16,
    );

    /// `CL_RGBA` with `CL_SIGNED_INT8`: 4 bytes a pixel.
    pub const RGBA_SIGNED_INT8: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_RGBA` with `CL_SIGNED_INT16`: 8 bytes a pixel.
    pub const RGBA_SIGNED_INT16: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_RGBA` with `CL_SIGNED_INT32`: 16 bytes a pixel.
    pub const RGBA_SIGNED_INT32: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_RGBA` with `CL_UNSIGNED_INT8`: 4 bytes a pixel.
    pub const RGBA_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_RGBA` with `CL_UNSIGNED_INT16`: 8 bytes a pixel.
    pub const RGBA_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_RGBA` with `CL_UNSIGNED_INT32`: 16 bytes a pixel.
    pub const RGBA_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_RGBA` with `CL_HALF_FLOAT`: 8 bytes a pixel.
    pub const RGBA_HALF_FLOAT: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::HALF_FLOAT,
    );

    /// `CL_RGBA` with `CL_FLOAT`: 16 bytes a pixel.
    pub const RGBA_FLOAT: Self = Self::new(ChannelOrder::RGBA, ChannelType::FLOAT);

    /// `CL_RGBA` with `CL_UNORM_INT_101010_2`: 4 bytes a pixel.
    pub const RGBA_UNORM_INT_101010_2: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNORM_INT_101010_2,
    );

    /// `CL_RGBA` with `CL_UNORM_INT10X6_EXT`: 8 bytes a pixel.
    pub const RGBA_UNORM_INT10X6_EXT: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNORM_INT10X6_EXT,
    );

    /// `CL_RGBA` with `CL_UNSIGNED_INT10X6_EXT`: 8 bytes a pixel.
    pub const RGBA_UNSIGNED_INT10X6_EXT: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNSIGNED_INT10X6_EXT,
    );

    /// `CL_RGBA` with `CL_UNSIGNED_INT12X4_EXT`: 8 bytes a pixel.
    pub const RGBA_UNSIGNED_INT12X4_EXT: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNSIGNED_INT12X4_EXT,
    );

    /// `CL_RGBA` with `CL_UNSIGNED_INT14X2_EXT`: 8 bytes a pixel.
    pub const RGBA_UNSIGNED_INT14X2_EXT: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNSIGNED_INT14X2_EXT,
    );

    /// `CL_RGBA` with `CL_UNORM_INT12X4_EXT`: 8 bytes a pixel.
    pub const RGBA_UNORM_INT12X4_EXT: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNORM_INT12X4_EXT,
    );

    /// `CL_RGBA` with `CL_UNORM_INT14X2_EXT`: 8 bytes a pixel.
    pub const RGBA_UNORM_INT14X2_EXT: Self = Self::new(
        ChannelOrder::RGBA,
        ChannelType::UNORM_INT14X2_EXT,
    );

    /// `CL_BGRA` with `CL_SNORM_INT8`: 4 bytes a pixel.
    pub const BGRA_SNORM_INT8: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::SNORM_INT8,
    );

    /// `CL_BGRA` with `CL_SNORM_INT16`: 8 bytes a pixel.
    pub const BGRA_SNORM_INT16: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::SNORM_INT16,
    );

    /// `CL_BGRA` with `CL_UNORM_INT8`: 4 bytes a pixel.
    pub const BGRA_UNORM_INT8: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::UNORM_INT8,
    );

    /// `CL_BGRA` with `CL_UNORM_INT16`: 8 bytes a pixel.
    pub const BGRA_UNORM_INT16: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::UNORM_INT16,
    );

    /// `CL_BGRA` with `CL_SIGNED_INT8`: 4 bytes a pixel.
    pub const BGRA_SIGNED_INT8: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_BGRA` with `CL_SIGNED_INT16`: 8 bytes a pixel.
    pub const BGRA_SIGNED_INT16: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_BGRA` with `CL_SIGNED_INT32`: 16 bytes a pixel.
    pub const BGRA_SIGNED_INT32: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_BGRA` with `CL_UNSIGNED_INT8`: 4 bytes a pixel.
    pub const BGRA_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_BGRA` with `CL_UNSIGNED_INT16`: 8 bytes a pixel.
    pub const BGRA_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_BGRA` with `CL_UNSIGNED_INT32`: 16 bytes a pixel.
    pub const BGRA_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_BGRA` with `CL_HALF_FLOAT`: 8 bytes a pixel.
    pub const BGRA_HALF_FLOAT: Self = Self::new(
        ChannelOrder::BGRA,
        ChannelType::HALF_FLOAT,
    );

    /// `CL_BGRA` with `CL_FLOAT`: 16 bytes a pixel.
    pub const BGRA_FLOAT: Self = Self::new(ChannelOrder::BGRA, ChannelType::FLOAT);

    /// `CL_ARGB` with `CL_SNORM_INT8`: 4 bytes a pixel.
    pub const ARGB_SNORM_INT8: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::SNORM_INT8,
    );

    /// `CL_ARGB` with `CL_SNORM_INT16`: 8 bytes a pixel.
    pub const ARGB_SNORM_INT16: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::SNORM_INT16,
    );

    /// `CL_ARGB` with `CL_UNORM_INT8`: 4 bytes a pixel.
    pub const ARGB_UNORM_INT8: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::UNORM_INT8,
    );

    /// `CL_ARGB` with `CL_UNORM_INT16`: 8 bytes a pixel.
    pub const ARGB_UNORM_INT16: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::UNORM_INT16,
    );

    /// `CL_ARGB` with `CL_SIGNED_INT8`: 4 bytes a pixel.
    pub const ARGB_SIGNED_INT8: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_ARGB` with `CL_SIGNED_INT16`: 8 bytes a pixel.
    pub const ARGB_SIGNED_INT16: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_ARGB` with `CL_SIGNED_INT32`: 16 bytes a pixel.
    pub const ARGB_SIGNED_INT32: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_ARGB` with `CL_UNSIGNED_INT8`: 4 bytes a pixel.
    pub const ARGB_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_ARGB` with `CL_UNSIGNED_INT16`: 8 bytes a pixel.
    pub const ARGB_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_ARGB` with `CL_UNSIGNED_INT32`: 16 bytes a pixel.
    pub const ARGB_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_ARGB` with `CL_HALF_FLOAT`: 8 bytes a pixel.
    pub const ARGB_HALF_FLOAT: Self = Self::new(
        ChannelOrder::ARGB,
        ChannelType::HALF_FLOAT,
    );

    /// `CL_ARGB` with `CL_FLOAT`: 16 bytes a pixel.
    pub const ARGB_FLOAT: Self = Self::new(ChannelOrder::ARGB, ChannelType::FLOAT);

    /// `CL_INTENSITY` with `CL_SNORM_INT8`: 1 byte a pixel.
    pub const INTENSITY_SNORM_INT8: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::SNORM_INT8,
    );

    /// `CL_INTENSITY` with `CL_SNORM_INT16`: 2 bytes a pixel.
    pub const INTENSITY_SNORM_INT16: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::SNORM_INT16,
    );

    /// `CL_INTENSITY` with `CL_UNORM_INT8`: 1 byte a pixel.
    pub const INTENSITY_UNORM_INT8: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::UNORM_INT8,
    );

    /// `CL_INTENSITY` with `CL_UNORM_INT16`: 2 bytes a pixel.
    pub const INTENSITY_UNORM_INT16: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::UNORM_INT16,
    );

    /// `CL_INTENSITY` with `CL_SIGNED_INT8`: 1 byte a pixel.
    pub const INTENSITY_SIGNED_INT8: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_INTENSITY` with `CL_SIGNED_INT16`: 2 bytes a pixel.
    pub const INTENSITY_SIGNED_INT16: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_INTENSITY` with `CL_SIGNED_INT32`: 4 bytes a pixel.
    pub const INTENSITY_SIGNED_INT32: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_INTENSITY` with `CL_UNSIGNED_INT8`: 1 byte a pixel.
    pub const INTENSITY_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_INTENSITY` with `CL_UNSIGNED_INT16`: 2 bytes a pixel.
    pub const INTENSITY_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_INTENSITY` with `CL_UNSIGNED_INT32`: 4 bytes a pixel.
    pub const INTENSITY_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_INTENSITY` with `CL_HALF_FLOAT`: 2 bytes a pixel.
    pub const INTENSITY_HALF_FLOAT: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::HALF_FLOAT,
    );

    /// `CL_INTENSITY` with `CL_FLOAT`: 4 bytes a pixel.
    pub const INTENSITY_FLOAT: Self = Self::new(
        ChannelOrder::INTENSITY,
        ChannelType::FLOAT,
    );

    /// `CL_LUMINANCE` with `CL_SNORM_INT8`: 1 byte a pixel.
    pub const LUMINANCE_SNORM_INT8: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::SNORM_INT8,
    );

    /// `CL_LUMINANCE` with `CL_SNORM_INT16`: 2 bytes a pixel.
    pub const LUMINANCE_SNORM_INT16: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::SNORM_INT16,
    );

    /// `CL_LUMINANCE` with `CL_UNORM_INT8`: 1 byte a pixel.
    pub const LUMINANCE_UNORM_INT8: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::UNORM_INT8,
    );

    /// `CL_LUMINANCE` with `CL_UNORM_INT16`: 2 bytes a pixel.
    pub const LUMINANCE_UNORM_INT16: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::UNORM_INT16,
    );

    /// `CL_LUMINANCE` with `CL_SIGNED_INT8`: 1 byte a pixel.
    pub const LUMINANCE_SIGNED_INT8: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_LUMINANCE` with `CL_SIGNED_INT16`: 2 bytes a pixel.
    pub const LUMINANCE_SIGNED_INT16: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_LUMINANCE` with `CL_SIGNED_INT32`: 4 bytes a pixel.
    pub const LUMINANCE_SIGNED_INT32: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_LUMINANCE` with `CL_UNSIGNED_INT8`: 1 byte a pixel.
    pub const LUMINANCE_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_LUMINANCE` with `CL_UNSIGNED_INT16`: 2 bytes a pixel.
    pub const LUMINANCE_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_LUMINANCE` with `CL_UNSIGNED_INT32`: 4 bytes a pixel.
    pub const LUMINANCE_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_LUMINANCE` with `CL_HALF_FLOAT`: 2 bytes a pixel.
    pub const LUMINANCE_HALF_FLOAT: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::HALF_FLOAT,
    );

    /// `CL_LUMINANCE` with `CL_FLOAT`: 4 bytes a pixel.
    pub const LUMINANCE_FLOAT: Self = Self::new(
        ChannelOrder::LUMINANCE,
        ChannelType::FLOAT,
    );

    /// `CL_Rx` with `CL_SNORM_INT8`: 2 bytes a pixel.
    pub const RX_SNORM_INT8: Self = Self::new(ChannelOrder::RX, ChannelType::SNORM_INT8);

    /// `CL_Rx` with `CL_SNORM_INT16`: 4 bytes a pixel.
    pub const RX_SNORM_INT16: Self = Self::new(
        ChannelOrder::RX,
        ChannelType::SNORM_INT16,
    );

    /// `CL_Rx` with `CL_UNORM_INT8`: 2 bytes a pixel.
    pub const RX_UNORM_INT8: Self = Self::new(ChannelOrder::RX, ChannelType::UNORM_INT8);

    /// `CL_Rx` with `CL_UNORM_INT16`: 4 bytes a pixel.
    pub const RX_UNORM_INT16: Self = Self::new(
        ChannelOrder::RX,
        ChannelType::UNORM_INT16,
    );

    /// `CL_Rx` with `CL_SIGNED_INT8`: 2 bytes a pixel.
    pub const RX_SIGNED_INT8: Self = Self::new(
        ChannelOrder::RX,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_Rx` with `CL_SIGNED_INT16`: 4 bytes a pixel.
    pub const RX_SIGNED_INT16: Self = Self::new(
        ChannelOrder::RX,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_Rx` with `CL_SIGNED_INT32`: 8 bytes a pixel.
    pub const RX_SIGNED_INT32: Self = Self::new(
        ChannelOrder::RX,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_Rx` with `CL_UNSIGNED_INT8`: 2 bytes a pixel.
    pub const RX_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::RX,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_Rx` with `CL_UNSIGNED_INT16`: 4 bytes a pixel.
    pub const RX_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::RX,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_Rx` with `CL_UNSIGNED_INT32`: 8 bytes a pixel.
    pub const RX_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::RX,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_Rx` with `CL_HALF_FLOAT`: 4 bytes a pixel.
    pub const RX_HALF_FLOAT: Self = Self::new(ChannelOrder::RX, ChannelType::HALF_FLOAT);

    /// `CL_Rx` with `CL_FLOAT`: 8 bytes a pixel.
    pub const RX_FLOAT: Self = Self::new(ChannelOrder::RX, ChannelType::FLOAT);

    /// `CL_RGx` with `CL_SNORM_INT8`: 3 bytes a pixel.
    pub const RGX_SNORM_INT8: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::SNORM_INT8,
    );

    /// `CL_RGx` with `CL_SNORM_INT16`: 6 bytes a pixel.
    pub const RGX_SNORM_INT16: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::SNORM_INT16,
    );

    /// `CL_RGx` with `CL_UNORM_INT8`: 3 bytes a pixel.
    pub const RGX_UNORM_INT8: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::UNORM_INT8,
    );

    /// `CL_RGx` with `CL_UNORM_INT16`: 6 bytes a pixel.
    pub const RGX_UNORM_INT16: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::UNORM_INT16,
    );

    /// `CL_RGx` with `CL_SIGNED_INT8`: 3 bytes a pixel.
    pub const RGX_SIGNED_INT8: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_RGx` with `CL_SIGNED_INT16`: 6 bytes a pixel.
    pub const RGX_SIGNED_INT16: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_RGx` with `CL_SIGNED_INT32`: 12 bytes a pixel.
    pub const RGX_SIGNED_INT32: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_RGx` with `CL_UNSIGNED_INT8`: 3 bytes a pixel.
    pub const RGX_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_RGx` with `CL_UNSIGNED_INT16`: 6 bytes a pixel.
    pub const RGX_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_RGx` with `CL_UNSIGNED_INT32`: 12 bytes a pixel.
    pub const RGX_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_RGx` with `CL_HALF_FLOAT`: 6 bytes a pixel.
    pub const RGX_HALF_FLOAT: Self = Self::new(
        ChannelOrder::RGX,
        ChannelType::HALF_FLOAT,
    );

    /// `CL_RGx` with `CL_FLOAT`: 12 bytes a pixel.
    pub const RGX_FLOAT: Self = Self::new(ChannelOrder::RGX, ChannelType::FLOAT);

    /// `CL_RGBx` with `CL_SNORM_INT8`: 4 bytes a pixel.
    pub const RGBX_SNORM_INT8: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::SNORM_INT8,
    );

    /// `CL_RGBx` with `CL_SNORM_INT16`: 8 bytes a pixel.
    pub const RGBX_SNORM_INT16: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::SNORM_INT16,
    );

    /// `CL_RGBx` with `CL_UNORM_INT8`: 4 bytes a pixel.
    pub const RGBX_UNORM_INT8: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::UNORM_INT8,
    );

    /// `CL_RGBx` with `CL_UNORM_INT16`: 8 bytes a pixel.
    pub const RGBX_UNORM_INT16: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::UNORM_INT16,
    );

    /// `CL_RGBx` with `CL_UNORM_SHORT_565`: 2 bytes a pixel.
    pub const RGBX_UNORM_SHORT_565: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::UNORM_SHORT_565,
    );

    /// `CL_RGBx` with `CL_UNORM_SHORT_555`: 2 bytes a pixel.
    pub const RGBX_UNORM_SHORT_555: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::UNORM_SHORT_555,
    );

    /// `CL_RGBx` with `CL_UNORM_INT_101010`: 4 bytes a pixel.
    pub const RGBX_UNORM_INT_101010: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::UNORM_INT_101010,
    );

    /// `CL_RGBx` with `CL_SIGNED_INT8`: 4 bytes a pixel.
    pub const RGBX_SIGNED_INT8: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_RGBx` with `CL_SIGNED_INT16`: 8 bytes a pixel.
    pub const RGBX_SIGNED_INT16: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_RGBx` with `CL_SIGNED_INT32`: 16 bytes a pixel.
    pub const RGBX_SIGNED_INT32: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_RGBx` with `CL_UNSIGNED_INT8`: 4 bytes a pixel.
    pub const RGBX_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_RGBx` with `CL_UNSIGNED_INT16`: 8 bytes a pixel.
    pub const RGBX_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_RGBx` with `CL_UNSIGNED_INT32`: 16 bytes a pixel.
    pub const RGBX_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_RGBx` with `CL_HALF_FLOAT`: 8 bytes a pixel.
    pub const RGBX_HALF_FLOAT: Self = Self::new(
        ChannelOrder::RGBX,
        ChannelType::HALF_FLOAT,
    );

    /// `CL_RGBx` with `CL_FLOAT`: 16 bytes a pixel.
    pub const RGBX_FLOAT: Self = Self::new(ChannelOrder::RGBX, ChannelType::FLOAT);

    /// `CL_DEPTH` with `CL_UNORM_INT16`: 2 bytes a pixel.
    pub const DEPTH_UNORM_INT16: Self = Self::new(
        ChannelOrder::DEPTH,
        ChannelType::UNORM_INT16,
    );

    /// `CL_DEPTH` with `CL_FLOAT`: 4 bytes a pixel.
    pub const DEPTH_FLOAT: Self = Self::new(ChannelOrder::DEPTH, ChannelType::FLOAT);

    /// `CL_DEPTH` with `CL_UNORM_INT24`: 4 bytes a pixel.
    pub const DEPTH_UNORM_INT24: Self = Self::new(
        ChannelOrder::DEPTH,
        ChannelType::UNORM_INT24,
    );

    /// `CL_sRGB` with `CL_UNORM_INT8`: 3 bytes a pixel.
    pub const SRGB_UNORM_INT8: Self = Self::new(
        ChannelOrder::SRGB,
        ChannelType::UNORM_INT8,
    );

    /// `CL_sRGBx` with `CL_UNORM_INT8`: 4 bytes a pixel.
    pub const SRGBX_UNORM_INT8: Self = Self::new(
        ChannelOrder::SRGBX,
        ChannelType::UNORM_INT8,
    );

    /// `CL_sRGBA` with `CL_UNORM_INT8`: 4 bytes a pixel.
    pub const SRGBA_UNORM_INT8: Self = Self::new(
        ChannelOrder::SRGBA,
        ChannelType::UNORM_INT8,
    );

    /// `CL_sBGRA` with `CL_UNORM_INT8`: 4 bytes a pixel.
    pub const SBGRA_UNORM_INT8: Self = Self::new(
        ChannelOrder::SBGRA,
        ChannelType::UNORM_INT8,
    );

    /// `CL_ABGR` with `CL_SNORM_INT8`: 4 bytes a pixel.
    pub const ABGR_SNORM_INT8: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::SNORM_INT8,
    );

    /// `CL_ABGR` with `CL_SNORM_INT16`: 8 bytes a pixel.
    pub const ABGR_SNORM_INT16: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::SNORM_INT16,
    );

    /// `CL_ABGR` with `CL_UNORM_INT8`: 4 bytes a pixel.
    pub const ABGR_UNORM_INT8: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::UNORM_INT8,
    );

    /// `CL_ABGR` with `CL_UNORM_INT16`: 8 bytes a pixel.
    pub const ABGR_UNORM_INT16: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::UNORM_INT16,
    );

    /// `CL_ABGR` with `CL_SIGNED_INT8`: 4 bytes a pixel.
    pub const ABGR_SIGNED_INT8: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::SIGNED_INT8,
    );

    /// `CL_ABGR` with `CL_SIGNED_INT16`: 8 bytes a pixel.
    pub const ABGR_SIGNED_INT16: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::SIGNED_INT16,
    );

    /// `CL_ABGR` with `CL_SIGNED_INT32`: 16 bytes a pixel.
    pub const ABGR_SIGNED_INT32: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::SIGNED_INT32,
    );

    /// `CL_ABGR` with `CL_UNSIGNED_INT8`: 4 bytes a pixel.
    pub const ABGR_UNSIGNED_INT8: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::UNSIGNED_INT8,
    );

    /// `CL_ABGR` with `CL_UNSIGNED_INT16`: 8 bytes a pixel.
    pub const ABGR_UNSIGNED_INT16: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::UNSIGNED_INT16,
    );

    /// `CL_ABGR` with `CL_UNSIGNED_INT32`: 16 bytes a pixel.
    pub const ABGR_UNSIGNED_INT32: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::UNSIGNED_INT32,
    );

    /// `CL_ABGR` with `CL_HALF_FLOAT`: 8 bytes a pixel.
    pub const ABGR_HALF_FLOAT: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::HALF_FLOAT,
    );

    /// `CL_ABGR` with `CL_FLOAT`: 16 bytes a pixel.
    pub const ABGR_FLOAT: Self = Self::new(ChannelOrder::ABGR, ChannelType::FLOAT);

    /// `CL_ABGR` with `CL_UNORM_INT_2_101010_EXT`: 4 bytes a pixel.
    pub const ABGR_UNORM_INT_2_101010_EXT: Self = Self::new(
        ChannelOrder::ABGR,
        ChannelType::UNORM_INT_2_101010_EXT,
    );
}
