//! What can go wrong. Every error is found before any byte is written.

use std::fmt;

use clspec_api::{AddressingMode, ErrorCode, FilterMode, ImageFormat, MemObjectType};

use crate::{ColorKind, MAX_SIDE};

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an image could not be described, read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Error {
    /// The order and the type do not go together, or one of them has no pixel layout.
    Format(ImageFormat),
    /// The memory object type is not an image type.
    NotAnImage(MemObjectType),
    /// An image of `image_type` and `format` is not of the `wanted` kind.
    Kind { wanted: &'static str, image_type: MemObjectType, format: ImageFormat },
    /// A side of `size` is 0 or above [`MAX_SIDE`], or is not 1 on an axis that `image_type` lacks.
    Size { image_type: MemObjectType, size: [usize; 3] },
    /// The row or slice pitch (`which`) is `given`, below the `least` that holds the pixels.
    Pitch { which: &'static str, given: usize, least: usize },
    /// The image's size in bytes does not fit in an `isize`.
    Overflow,
    /// This many `bytes` could not be allocated.
    OutOfMemory { bytes: usize },
    /// The memory holds `given` bytes where `needed` are needed.
    TooShort { needed: usize, given: usize },
    /// On `axis` the region `start..end` is empty, or leaves the image's `0..side`.
    Region { axis: usize, start: usize, end: usize, side: usize },
    /// There are `given` colours for `needed` pixels or coordinates.
    Count { needed: usize, given: usize },
    /// Colours of the `given` kind were used with a `format` that holds another kind.
    ColorKind { format: ImageFormat, given: ColorKind },
    /// The `source` and the `destination` differ in size.
    SizeMismatch { source: [usize; 3], destination: [usize; 3] },
    /// The `source` and the `destination` of a copy differ in format.
    FormatMismatch { source: ImageFormat, destination: ImageFormat },
    /// The `addressing` or the `filter` mode is not one of OpenCL's.
    Sampler { addressing: AddressingMode, filter: FilterMode },
    /// The bits are not a combination of `CLK_*` sampler constants.
    SamplerBits(u32),
    /// A side of a kernel's global size is above [`MAX_SIDE`].
    GlobalSize([usize; 3]),
    /// The last axis of an array of colours has this length, and not 4.
    Components(usize),
    /// A buffer's pixels have `given` bytes, which those of `format` do not.
    PixelSize { format: ImageFormat, given: usize },
    /// An array has this many axes that matter, and an image has at most three.
    Axes(usize),
}

impl Error {
    /// The code that an OpenCL driver gives for this fault.
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::Format(_) => ErrorCode::INVALID_IMAGE_FORMAT_DESCRIPTOR,
            Self::NotAnImage(_) | Self::Kind { .. } => ErrorCode::INVALID_MEM_OBJECT,
            Self::Size { .. } | Self::Overflow => ErrorCode::INVALID_IMAGE_SIZE,
            Self::OutOfMemory { .. } => ErrorCode::OUT_OF_HOST_MEMORY,
            Self::ColorKind { .. } | Self::FormatMismatch { .. } => {
                ErrorCode::IMAGE_FORMAT_MISMATCH
            }
            Self::GlobalSize(_) => ErrorCode::INVALID_GLOBAL_WORK_SIZE,
            _ => ErrorCode::INVALID_VALUE,
        }
    }

    #[inline]
    pub(crate) fn check_count(needed: usize, given: usize) -> Result<()> {
        if needed == given { Ok(()) } else { Err(Self::Count { needed, given }) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format(format) => crate::format::explain_refusal(*format, f),
            Self::NotAnImage(given) => write!(f, "{given} is not an image type"),
            Self::Kind { wanted, image_type, format } => {
                write!(f, "a {image_type} of format {format} is not an {wanted}")
            }
            Self::Size { image_type, size } => write!(
                f,
                "a {image_type} cannot have the size {size:?}: each of its sides must be 1 to \
                 {MAX_SIDE}, and the others 1"
            ),
            Self::Pitch { which, given, least } => {
                write!(f, "the {which} pitch is {given} bytes, but must be 0 or at least {least}")
            }
            Self::Overflow => f.write_str("the image's size in bytes overflows the address space"),
            Self::OutOfMemory { bytes } => write!(f, "could not allocate {bytes} bytes"),
            Self::TooShort { needed, given } => {
                write!(f, "{needed} bytes are needed, but the memory holds {given}")
            }
            Self::Region { axis, start, end, side } => {
                let fault = if start >= end { "is empty" } else { "leaves the image" };
                write!(
                    f,
                    "the region {start}..{end} on axis {axis} {fault}: it must be a part of 0..{side}"
                )
            }
            Self::Count { needed, given } => {
                write!(f, "{needed} colours are needed, but there are {given}")
            }
            Self::ColorKind { format, given } => {
                write!(f, "{format} does not hold {given} colours")?;
                ColorKind::of(*format).map_or(Ok(()), |held| write!(f, ": use {held} colours"))
            }
            Self::SizeMismatch { source, destination } => {
                write!(
                    f,
                    "the source's size is {source:?}, but the destination's is {destination:?}"
                )
            }
            Self::FormatMismatch { source, destination } => {
                write!(f, "cannot copy {source} to {destination}: use convert_from")
            }
            Self::Sampler { addressing, filter } => {
                write!(
                    f,
                    "no sampler has the addressing mode {addressing} and the filter mode {filter}"
                )
            }
            Self::SamplerBits(bits) => {
                write!(f, "{bits:#x} is not one CLK_FILTER_* with at most one CLK_ADDRESS_*")
            }
            Self::GlobalSize(size) => {
                write!(f, "the global size {size:?} has a side above {MAX_SIDE}")
            }
            Self::Components(given) => {
                write!(f, "the last axis of the array has length {given}, but a colour has 4")
            }
            Self::Axes(given) => {
                write!(f, "the array has {given} axes, but an image has at most three")
            }
            Self::PixelSize { format, given } => {
                write!(f, "a pixel of {given} bytes cannot be {format}")
            }
        }
    }
}

impl std::error::Error for Error {}
