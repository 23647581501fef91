//! Where the channels of each image format lie.

use serde::{Deserialize, Serialize};

use super::{Source, is_default};

/// The pixel of one pair of a channel order and a channel type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PixelLayout {
    /// The channel order's constant.
    pub order: String,
    /// The channel type's constant.
    pub channel_type: String,
    /// The bytes in a pixel.
    pub size: u32,
    /// What the codes stand for.
    pub numeric: Numeric,
    /// Red, green and blue follow the sRGB curve.
    #[serde(default, skip_serializing_if = "is_default")]
    pub srgb: bool,
    /// The channels are bit fields of one integer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub packed: bool,
    /// Each channel with its lowest bit and its number of bits, in the order's sequence.
    pub fields: Vec<(Channel, u32, u32)>,
    /// The corrections that it comes from.
    pub sources: Vec<Source>,
}

/// What a channel of a pixel holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Channel {
    Red,
    Green,
    Blue,
    Alpha,
    Intensity,
    Luminance,
    Depth,
    Padding,
}

/// What the code in a channel stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Numeric {
    /// A fraction from 0 to 1.
    Unorm,
    /// A fraction from -1 to 1.
    Snorm,
    /// An unsigned integer.
    Uint,
    /// A signed integer.
    Sint,
    /// A float of 16 or 32 bits.
    Float,
}
