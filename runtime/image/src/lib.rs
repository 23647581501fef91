#![doc = include_str!("../README.md")]
//!
//! | to | use |
//! |---|---|
//! | describe memory | [`Layout`], [`Region`], [`kind`] |
//! | convert, fill, copy or sample in bulk | [`Image`], [`ImageView`], [`ImageViewMut`] |
//! | read and write packed RGB or single values | [`Pixel`], [`Scale`] |
//! | port a kernel | [`run_kernel`], [`for_each_item`], [`Global`], [`builtins`], [`convert`] |
//! | check another implementation | [`mod@reference`] |
//!
//! | feature | default | adds |
//! |---|---|---|
//! | `half` | yes | `[f16; 4]` colours, `read_imageh`, `write_imageh` and `convert_half` |
//! | `rayon` | yes | every core for large jobs and [`run_kernel`] |
//! | `ndarray`, `image` | no | conversions to and from those crates' types |
#![cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64")),
    allow(unused, reason = "the vector kernels have no instruction set here")
)]

pub mod builtins;
pub mod convert;
pub mod kind;
pub mod memory;
pub mod reference;

mod access;
mod bulk;
mod cells;
mod codec;
mod color;
mod error;
mod float16;
mod format;
mod global;
mod image;
mod interop;
mod kernels;
mod launch;
mod layout;
mod pixels;
mod region;
mod rows;
mod sampler;
mod simd;
mod srgb;
mod threads;
mod write_only;

pub use self::image::{Image, ImageView, ImageViewMut};
pub use access::{HasLayout, Readable, Writable};
pub use clspec_api::{
    AddressingMode, ChannelOrder, ChannelType, FilterMode, ImageFormat, MemObjectType, clk,
};
pub use color::{Color, ColorKind};
pub use error::{Error, Result};
pub use format::{formats, pixel_size};
pub use global::Global;
#[cfg(feature = "half")]
pub use half::f16;
pub use launch::{GlobalSize, for_each_item, run_kernel};
pub use layout::{Layout, MAX_SIDE};
pub use pixels::{Component, Pixel, Scale};
pub use region::Region;
pub use sampler::Sampler;
pub use simd::InstructionSet;
pub use threads::as_part_of;
pub use write_only::WriteOnly;

mod sealed {
    /// Closes a public trait to other crates.
    pub trait Sealed {}
}
