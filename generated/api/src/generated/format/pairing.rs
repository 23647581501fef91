// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The pairing rules.

use crate::format::pairing::Rule;
use crate::{ChannelOrder, ChannelType};

/// The channel orders that take only some types.
pub static ORDER_RULES: &[Rule<ChannelOrder, ChannelType>] = &[
    Rule {
        subject: ChannelOrder::ABGR,
        only_with: &[
            ChannelType::SIGNED_INT8,
            ChannelType::SNORM_INT8,
            ChannelType::UNORM_INT8,
            ChannelType::UNSIGNED_INT8,
        ],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::ARGB,
        only_with: &[
            ChannelType::SIGNED_INT8,
            ChannelType::SNORM_INT8,
            ChannelType::UNORM_INT8,
            ChannelType::UNSIGNED_INT8,
        ],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::BGRA,
        only_with: &[
            ChannelType::SIGNED_INT8,
            ChannelType::SNORM_INT8,
            ChannelType::UNORM_INT8,
            ChannelType::UNSIGNED_INT8,
        ],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::DEPTH,
        only_with: &[ChannelType::FLOAT, ChannelType::UNORM_INT16],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::DEPTH_STENCIL,
        only_with: &[ChannelType::FLOAT, ChannelType::UNORM_INT24],
        dropped: false,
    },
    Rule {
        subject: ChannelOrder::INTENSITY,
        only_with: &[
            ChannelType::FLOAT,
            ChannelType::HALF_FLOAT,
            ChannelType::SNORM_INT16,
            ChannelType::SNORM_INT8,
            ChannelType::UNORM_INT16,
            ChannelType::UNORM_INT8,
        ],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::LUMINANCE,
        only_with: &[
            ChannelType::FLOAT,
            ChannelType::HALF_FLOAT,
            ChannelType::SNORM_INT16,
            ChannelType::SNORM_INT8,
            ChannelType::UNORM_INT16,
            ChannelType::UNORM_INT8,
        ],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::RGB,
        only_with: &[
            ChannelType::UNORM_INT_101010,
            ChannelType::UNORM_SHORT_555,
            ChannelType::UNORM_SHORT_565,
        ],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::RGBX,
        only_with: &[
            ChannelType::UNORM_INT_101010,
            ChannelType::UNORM_SHORT_555,
            ChannelType::UNORM_SHORT_565,
        ],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::SBGRA,
        only_with: &[ChannelType::UNORM_INT8],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::SRGB,
        only_with: &[ChannelType::UNORM_INT8],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::SRGBA,
        only_with: &[ChannelType::UNORM_INT8],
        dropped: true,
    },
    Rule {
        subject: ChannelOrder::SRGBX,
        only_with: &[ChannelType::UNORM_INT8],
        dropped: true,
    },
];

/// The channel types that take only some orders.
pub static TYPE_RULES: &[Rule<ChannelType, ChannelOrder>] = &[
    Rule {
        subject: ChannelType::UNORM_INT10X6_EXT,
        only_with: &[ChannelOrder::R, ChannelOrder::RG, ChannelOrder::RGBA],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNORM_INT12X4_EXT,
        only_with: &[ChannelOrder::R, ChannelOrder::RG, ChannelOrder::RGBA],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNORM_INT14X2_EXT,
        only_with: &[ChannelOrder::R, ChannelOrder::RG, ChannelOrder::RGBA],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNORM_INT_101010,
        only_with: &[ChannelOrder::RGB, ChannelOrder::RGBX],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNORM_INT_101010_2,
        only_with: &[ChannelOrder::RGBA],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNORM_INT_2_101010_EXT,
        only_with: &[ChannelOrder::ABGR],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNORM_SHORT_555,
        only_with: &[ChannelOrder::RGB, ChannelOrder::RGBX],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNORM_SHORT_565,
        only_with: &[ChannelOrder::RGB, ChannelOrder::RGBX],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNSIGNED_INT10X6_EXT,
        only_with: &[ChannelOrder::R, ChannelOrder::RG, ChannelOrder::RGBA],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNSIGNED_INT12X4_EXT,
        only_with: &[ChannelOrder::R, ChannelOrder::RG, ChannelOrder::RGBA],
        dropped: false,
    },
    Rule {
        subject: ChannelType::UNSIGNED_INT14X2_EXT,
        only_with: &[ChannelOrder::R, ChannelOrder::RG, ChannelOrder::RGBA],
        dropped: false,
    },
];
