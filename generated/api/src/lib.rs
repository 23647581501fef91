#![doc = include_str!("../README.md")]
#![no_std]
#![allow(deprecated, reason = "names that the specification dropped are still wired up")]

extern crate alloc;

pub mod clk;
#[cfg(feature = "driver")]
pub mod driver;
pub mod format;
#[rustfmt::skip]
mod generated;
mod image_format;
pub mod info;
mod named;
#[cfg(feature = "opencl-c")]
pub mod opencl_c;
#[cfg(feature = "operators")]
mod operators;
pub mod types;
pub mod vector;
mod version;

pub use clspec_sys as sys;

pub use self::generated::enums::*;
pub use self::generated::keys::*;
pub use self::generated::{builtins, getters};
#[doc(no_inline)]
pub use self::getters::*;
pub use self::image_format::ImageFormat;
#[doc(no_inline)]
pub use self::info::{InfoError, InfoSource, Key};
pub use self::named::{Named, ParseError};
#[doc(no_inline)]
pub use self::types::{AddressSpace, ClType, HasClType, ScalarType};
pub use self::version::{NameVersion, Version};
