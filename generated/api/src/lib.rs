// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

#![doc = include_str!("../README.md")]
#![no_std]
#![allow(deprecated, reason = "names that the specification dropped are still wired up")]

extern crate alloc;

pub mod builtins;
pub mod clk;
#[cfg(feature = "driver")]
pub mod driver;
mod enums;
pub mod format;
pub mod getters;
mod image_format;
pub mod info;
mod keys;
mod named;
#[cfg(feature = "opencl-c")]
pub mod opencl_c;
mod queries;
pub mod vector;
mod version;

pub use clspec_sys as sys;

pub use self::enums::*;
#[doc(no_inline)]
pub use self::getters::*;
pub use self::image_format::ImageFormat;
#[doc(no_inline)]
pub use self::info::{InfoError, InfoSource, Key};
pub use self::keys::*;
pub use self::named::{Named, ParseError};
pub use self::version::{NameVersion, Version};
