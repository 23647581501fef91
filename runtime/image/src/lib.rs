//! OpenCL images on the CPU: exact pixel conversion, samplers and the image builtins, with no
//! driver.
//!
//! ```
//! use clspec_image::builtins::read_imagef;
//! use clspec_image::{Image, ImageFormat, Sampler, kind::D2};
//!
//! let mut image = Image::<D2>::new(ImageFormat::RGBA_UNORM_INT8, [2, 1])?;
//! image.write_colors(&[[0.0, 0.0, 0.0, 1.0], [1.0, 1.0, 1.0, 1.0]])?;
//! assert_eq!(read_imagef(&image, Sampler::LINEAR_CLAMP, [1.0, 0.5]), [0.5, 0.5, 0.5, 1.0]);
//! # Ok::<(), clspec_image::Error>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | describe memory | [`Layout`], [`Region`], [`kind`] |
//! | convert, fill, copy or sample in bulk | [`Image`], [`ImageView`], [`ImageViewMut`] |
//! | port a kernel | [`run_kernel`], [`builtins`], [`convert`] |
//! | check another implementation | [`mod@reference`] |
//!
//! Every vector path gives the bits that [`mod@reference`] gives.

pub mod builtins;
pub mod convert;
pub mod kind;
pub mod memory;
pub mod reference;

mod access;
mod bulk;
mod codec;
mod color;
mod error;
mod float16;
mod format;
mod image;
mod interop;
mod kernels;
mod launch;
mod layout;
mod region;
mod rows;
mod sampler;
mod simd;
mod srgb;
mod write_only;

pub use self::image::{Image, ImageView, ImageViewMut};
pub use access::{HasLayout, Readable, Writable};
pub use clspec_api::{
    AddressingMode, ChannelOrder, ChannelType, FilterMode, ImageFormat, MemObjectType, clk,
};
pub use color::{Color, ColorKind};
pub use error::{Error, Result};
pub use format::{formats, pixel_size};
#[cfg(feature = "half")]
pub use half::f16;
pub use launch::{GlobalSize, run_kernel};
pub use layout::{Layout, MAX_SIDE};
pub use region::Region;
pub use rows::as_part_of;
pub use sampler::Sampler;
pub use simd::InstructionSet;
pub use write_only::WriteOnly;

mod sealed {
    /// Closes a public trait to other crates.
    pub trait Sealed {}
}
