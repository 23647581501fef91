//! The shape of a row of the layout table.

use crate::ImageFormat;

/// Where the channels of a format lie in its pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PixelLayout {
    /// The format.
    pub format: ImageFormat,
    /// The bytes in a pixel.
    pub size: usize,
    /// What the codes stand for.
    pub numeric: Numeric,
    /// Whether red, green and blue follow the sRGB curve.
    pub srgb: bool,
    /// Whether the channels are bit fields of one integer.
    pub packed: bool,
    /// The channels, in the sequence that the order names them.
    pub fields: &'static [Field],
}

/// One channel of a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// What it holds.
    pub channel: Channel,
    /// Its lowest bit, with the pixel taken as one little-endian integer.
    pub offset: u32,
    /// How many bits it has. The padding of a packed format has none.
    pub bits: u32,
}

/// What a channel holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Channel {
    /// Red.
    Red,
    /// Green.
    Green,
    /// Blue.
    Blue,
    /// Alpha.
    Alpha,
    /// One value for all four components.
    Intensity,
    /// One value for red, green and blue.
    Luminance,
    /// Depth.
    Depth,
    /// Nothing.
    Padding,
}

/// What the code in a channel stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Numeric {
    /// A fraction from 0 to 1.
    Unorm,
    /// A fraction from -1 to 1.
    Snorm,
    /// An unsigned integer.
    Uint,
    /// A signed integer.
    Sint,
    /// An IEEE 754 float of 16 or 32 bits.
    Float,
}

impl ImageFormat {
    /// The layout of a pixel. `None` if the pair is impossible, or the format is planar, raw or has a stencil.
    pub fn layout(self) -> Option<&'static PixelLayout> {
        let key = |format: Self| (format.order.0, format.channel_type.0);
        let index = super::LAYOUTS.binary_search_by_key(&key(self), |layout| key(layout.format));
        index.ok().map(|index| &super::LAYOUTS[index])
    }
}

pub(crate) const fn field(channel: Channel, offset: u32, bits: u32) -> Field {
    Field { channel, offset, bits }
}
