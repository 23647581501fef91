//! Which OpenCL format each OpenGL internal format becomes, and how its pixels are transferred unchanged.

use clspec_api::{ChannelOrder, ChannelType, ImageFormat};

#[derive(Clone, Copy)]
pub(super) struct Format {
    pub internal: u32,
    pub image: ImageFormat,
    /// The `format` argument of a pixel transfer.
    pub channels: u32,
    /// Its `type` argument.
    pub element: u32,
}

const BYTE: u32 = 0x1400;
const UNSIGNED_BYTE: u32 = 0x1401;
const SHORT: u32 = 0x1402;
const UNSIGNED_SHORT: u32 = 0x1403;
const INT: u32 = 0x1404;
const UNSIGNED_INT: u32 = 0x1405;
const FLOAT: u32 = 0x1406;
const HALF_FLOAT: u32 = 0x140B;
const RGBA: u32 = 0x1908;
const SRGB8_ALPHA8: u32 = 0x8C43;

const ORDERS: [ChannelOrder; 3] = [ChannelOrder::R, ChannelOrder::RG, ChannelOrder::RGBA];
/// `GL_RED`, `GL_RG` and `GL_RGBA`; and their `_INTEGER` forms.
const REAL: [u32; 3] = [0x1903, 0x8227, RGBA];
const INTEGER: [u32; 3] = [0x8D94, 0x8228, 0x8D99];

/// For each channel type: its transfer type and formats, and the internal formats with the channels of [`ORDERS`].
const TYPES: [(ChannelType, u32, [u32; 3], [u32; 3]); 12] = [
    (ChannelType::UNORM_INT8, UNSIGNED_BYTE, REAL, [0x8229, 0x822B, 0x8058]),
    (ChannelType::UNORM_INT16, UNSIGNED_SHORT, REAL, [0x822A, 0x822C, 0x805B]),
    (ChannelType::SNORM_INT8, BYTE, REAL, [0x8F94, 0x8F95, 0x8F97]),
    (ChannelType::SNORM_INT16, SHORT, REAL, [0x8F98, 0x8F99, 0x8F9B]),
    (ChannelType::HALF_FLOAT, HALF_FLOAT, REAL, [0x822D, 0x822F, 0x881A]),
    (ChannelType::FLOAT, FLOAT, REAL, [0x822E, 0x8230, 0x8814]),
    (ChannelType::SIGNED_INT8, BYTE, INTEGER, [0x8231, 0x8237, 0x8D8E]),
    (ChannelType::SIGNED_INT16, SHORT, INTEGER, [0x8233, 0x8239, 0x8D88]),
    (ChannelType::SIGNED_INT32, INT, INTEGER, [0x8235, 0x823B, 0x8D82]),
    (ChannelType::UNSIGNED_INT8, UNSIGNED_BYTE, INTEGER, [0x8232, 0x8238, 0x8D7C]),
    (ChannelType::UNSIGNED_INT16, UNSIGNED_SHORT, INTEGER, [0x8234, 0x823A, 0x8D76]),
    (ChannelType::UNSIGNED_INT32, UNSIGNED_INT, INTEGER, [0x8236, 0x823C, 0x8D70]),
];

pub(super) fn find(internal: u32) -> Option<Format> {
    let format = |order, channel_type, channels, element| Format {
        internal,
        image: ImageFormat { order, channel_type },
        channels,
        element,
    };
    match internal {
        RGBA => Some(format(ChannelOrder::RGBA, ChannelType::UNORM_INT8, RGBA, UNSIGNED_BYTE)),
        SRGB8_ALPHA8 => {
            Some(format(ChannelOrder::SRGBA, ChannelType::UNORM_INT8, RGBA, UNSIGNED_BYTE))
        }
        _ => TYPES.into_iter().find_map(|(channel_type, element, channels, internals)| {
            let index = internals.iter().position(|&known| known == internal)?;
            Some(format(ORDERS[index], channel_type, channels[index], element))
        }),
    }
}
