//! The colour types that images are read and written as.

use std::fmt;

use clspec_api::ImageFormat;

use crate::Result;
use crate::codec::Codec;
use crate::sealed::Sealed;

/// The bits of four `f32`, `i32` or `u32` components: how a colour of any kind travels inside the
/// crate.
pub(crate) type Bits = [u32; 4];

/// Which of OpenCL's three families of builtins a format is used with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ColorKind {
    /// Normalized, half and float formats: `[f32; 4]` or `[f16; 4]`.
    Float,
    /// Signed integer formats: `[i32; 4]`.
    Int,
    /// Unsigned integer formats: `[u32; 4]`.
    Uint,
}

impl ColorKind {
    /// The kind of colour that `format` holds.
    pub fn of(format: ImageFormat) -> Result<Self> {
        Ok(Codec::of(format)?.kind)
    }
}

impl fmt::Display for ColorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Float => "float",
            Self::Int => "signed integer",
            Self::Uint => "unsigned integer",
        })
    }
}

/// Red, green, blue and alpha: `[f32; 4]`, `[i32; 4]`, `[u32; 4]`, or `[f16; 4]` with the feature
/// `half`.
#[diagnostic::on_unimplemented(
    note = "a colour is [f32; 4], [f16; 4], [i32; 4] or [u32; 4]",
    note = "packed RGB and single values go through `write_pixels` and `read_pixels`",
    note = "pixels that are already in the image's format go through `write` and `read`"
)]
pub trait Color: bytemuck::Pod + Send + Sync + Sealed {
    /// The formats that this colour goes with.
    const KIND: ColorKind;
    /// The format whose pixels are exactly this type.
    const FORMAT: ImageFormat;

    #[doc(hidden)]
    #[inline]
    fn into_bits(self) -> [u32; 4] {
        bytemuck::cast(self)
    }

    #[doc(hidden)]
    #[inline]
    fn from_bits(bits: [u32; 4]) -> Self {
        bytemuck::cast(bits)
    }
}

impl<T, const N: usize> Sealed for [T; N] {}

impl Color for [f32; 4] {
    const KIND: ColorKind = ColorKind::Float;
    const FORMAT: ImageFormat = ImageFormat::RGBA_FLOAT;
}

impl Color for [i32; 4] {
    const KIND: ColorKind = ColorKind::Int;
    const FORMAT: ImageFormat = ImageFormat::RGBA_SIGNED_INT32;
}

impl Color for [u32; 4] {
    const KIND: ColorKind = ColorKind::Uint;
    const FORMAT: ImageFormat = ImageFormat::RGBA_UNSIGNED_INT32;
}

#[cfg(feature = "half")]
impl Color for [half::f16; 4] {
    const KIND: ColorKind = ColorKind::Float;
    const FORMAT: ImageFormat = ImageFormat::RGBA_HALF_FLOAT;

    #[inline]
    fn into_bits(self) -> Bits {
        self.map(|value| value.to_f32().to_bits())
    }

    #[inline]
    fn from_bits(bits: Bits) -> Self {
        bits.map(|value| half::f16::from_f32(f32::from_bits(value)))
    }
}
