//! Safe OpenCL, on any installed driver or on an embedded one.
//!
//! ```
//! use clspec::prelude::*;
//!
//! # if Device::all().is_empty() { return Ok(()); }
//! let queue = Queue::new(&Device::preferred()?)?;
//! let mut volume = Image3d::new(queue.context(), ImageFormat::RGBA_HALF_FLOAT, [16, 16, 8])?;
//! queue.write_colors(&mut volume, .., &vec![[0.25, 0.5, 0.75, 1.0]; 16 * 16 * 8])?;
//! assert_eq!(volume.depth()?, 8);
//!
//! let part = queue.map(&volume, [0..8, 0..8, 2..4])?;
//! assert_eq!(read_imagef(&part, Sampler::LINEAR_CLAMP, [3.5, 3.5, 1.0, 0.0]), [0.25, 0.5, 0.75, 1.0]);
//! # Ok::<(), clspec::Error>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | find a device | [`Device::preferred`], [`Platform`], [`Context`] |
//! | hold data | [`Buffer`], [`Image`], [`SvmBuffer`] |
//! | move it | [`Queue`], [`Part`], [`Mapped`] |
//! | run a kernel | [`Program`], [`Queue::launch`], [`Argument`] |
//! | order and wait | [`Queue::after`], [`Event`], [`Pending`] |
//! | share with OpenGL | [`Context::with_gl`], [`Queue::acquire_gl`] |
//! | go further | [`Device::extension`], `as_raw`, `from_raw`, [`sys`] |
//!
//! Handles are cheap to clone, release themselves, and are `Send` and `Sync`. `unsafe` is needed only to launch a compiled
//! kernel, load a binary or SPIR-V, skip zeroing new memory, adopt a raw handle, and share with OpenGL.
//!
//! | feature | default | adds |
//! |---|---|---|
//! | `embedded` | yes | the CPU driver that needs no installation |
//! | `half` | yes | `f16` colours and vectors |
//! | `rayon` | yes | every core for colour conversion and `run_kernel` |
//! | `experimental` | no | the extensions that may still change, in [`sys::ext`] |

mod command;
#[allow(unsafe_code)]
mod context;
#[allow(unsafe_code)]
mod device;
mod error;
#[allow(unsafe_code)]
mod extension;
#[allow(unsafe_code)]
mod gl;
#[allow(unsafe_code)]
mod handle;
mod memory;
#[allow(unsafe_code)]
mod platform;
mod program;
mod recovery;
mod selection;
mod sync;

#[doc(no_inline)]
pub use bytemuck::{self, Pod};
pub use clspec_api as api;
#[doc(no_inline)]
pub use clspec_api::{
    CommandQueueProperties, DeviceType, ErrorCode, ImageFormat, MemFlags, MemObjectType, Version,
    sys, vector,
};
pub use clspec_image as image;
#[doc(no_inline)]
pub use clspec_image::{Region, Sampler};

pub use self::command::copy::FillsWith;
pub use self::command::launch::WorkSize;
pub use self::command::mapped::{Mapped, MappedMut};
pub use self::command::queue::{After, Queue};
pub use self::context::Context;
pub use self::device::{Device, Partition};
pub use self::error::{Error, ErrorKind, Result};
pub use self::gl::{GlContext, GlGuard, GlObject, Shared};
pub use self::memory::buffer::Buffer;
pub use self::memory::image::{
    Image, Image1d, Image1dArray, Image1dBuffer, Image2d, Image2dArray, Image3d,
};
pub use self::memory::part::{Part, Pitched, Rect};
pub use self::memory::svm::SvmBuffer;
pub use self::memory::{Holds, Memory};
pub use self::platform::Platform;
pub use self::program::argument::{Argument, Arguments, Indirect, Local};
pub use self::program::build::{BuildInfo, Program};
pub use self::program::kernel::{Kernel, ParameterInfo, WorkGroupInfo};
pub use self::program::sampler::DeviceSampler;
pub use self::recovery::EvictionHook;
pub use self::sync::event::{Event, UserEvent};
pub use self::sync::pending::{Pending, Submitted};

/// The types that most programs use, the getter traits and the image builtins.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        Buffer, CommandQueueProperties, Context, Device, DeviceSampler, Event, Image, Image1d,
        Image1dArray, Image1dBuffer, Image2d, Image2dArray, Image3d, ImageFormat, Kernel, Local,
        MemFlags, Pitched, Platform, Program, Queue, Rect, Region, Sampler, SvmBuffer, UserEvent,
        WorkSize,
        api::getters::*,
        image::{HasLayout, Readable, Writable, builtins::*, run_kernel},
    };
}
