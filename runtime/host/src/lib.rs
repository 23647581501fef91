#![doc = include_str!("../README.md")]
//!
//! | to | use |
//! |---|---|
//! | find a device | [`Device::preferred`], [`Platform`], [`Context`] |
//! | hold data | [`Buffer`], [`Image`], [`SvmBuffer`], [`PinnedSlice`] |
//! | move it | [`Queue`], [`Part`], [`Mapped`] |
//! | run a kernel | [`Program`], [`Queue::launch`], [`Argument`] |
//! | find its faults | `Queue::with_checks`, `include_kernels!` |
//! | order and wait | [`Queue::after`], [`Event`], [`Pending`] |
//! | share with OpenGL | [`Context::with_gl`], [`Queue::acquire_gl`] |
//! | go further | [`Device::extension`], `as_raw`, `from_raw`, [`sys`] |

#[cfg(feature = "compiler")]
#[allow(unsafe_code)]
mod checks;
mod command;
#[allow(unsafe_code)]
mod context;
#[allow(unsafe_code)]
mod device;
mod error;
#[allow(unsafe_code)]
mod extension;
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
#[cfg(feature = "macros")]
#[allow(unsafe_code)]
#[doc(hidden)]
pub mod typed;

#[doc(no_inline)]
pub use bytemuck::{self, Pod};
pub use clspec_api as api;
#[doc(no_inline)]
pub use clspec_api::{
    CommandQueueProperties, DeviceType, ErrorCode, ImageFormat, MemFlags, MemObjectType, Version,
    sys, vector,
};
#[cfg(feature = "builtins")]
pub use clspec_builtins as builtins;
#[cfg(feature = "compiler")]
pub use clspec_driver::{Finding, FindingKind};
pub use clspec_image as image;
#[doc(no_inline)]
pub use clspec_image::{Region, Sampler, Scale};

pub use self::command::fill::FillsWith;
pub use self::command::mapped::{Mapped, MappedMut};
pub use self::command::queue::{After, Queue};
pub use self::command::work_size::WorkSize;
#[cfg(feature = "experimental")]
pub use self::command::{recording::Recorder, replay::CommandBuffer};
pub use self::context::Context;
pub use self::device::{Device, Partition};
pub use self::error::{Error, ErrorKind, Result};
pub use self::gl::acquire::{GlGuard, GlMemory};
pub use self::gl::objects::{GlContext, GlObject};
pub use self::memory::buffer::Buffer;
pub use self::memory::image::{
    Image, Image1d, Image1dArray, Image1dBuffer, Image2d, Image2dArray, Image3d,
};
pub use self::memory::part::{Part, Pitched, Rect};
pub use self::memory::pinned::PinnedSlice;
pub use self::memory::svm::SvmBuffer;
pub use self::memory::{Holds, Memory};
pub use self::platform::Platform;
pub use self::program::argument::{Argument, Arguments, Indirect, Local, Nullable};
pub use self::program::build::Program;
#[cfg(feature = "cache")]
pub use self::program::cache::{CacheCounts, ProgramCache};
pub use self::program::info::BuildInfo;
pub use self::program::kernel::{Kernel, ParameterInfo, WorkGroupInfo};
pub use self::program::sampler::DeviceSampler;
pub use self::recovery::EvictionHook;
pub use self::sync::event::Event;
pub use self::sync::pending::{Pending, Submitted};
pub use self::sync::user_event::UserEvent;
#[cfg(feature = "macros")]
#[doc(inline)]
pub use self::typed::KernelCall;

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
