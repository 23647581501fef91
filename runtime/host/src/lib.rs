//! Safe OpenCL, on any installed driver or on an embedded one.
#![allow(dead_code, unused_imports)]

#[allow(unsafe_code)]
mod device;
mod error;
#[allow(unsafe_code)]
mod extension;
#[allow(unsafe_code)]
mod handle;
#[allow(unsafe_code)]
mod platform;
mod selection;

pub use clspec_api as api;
pub use clspec_api::sys;

pub use self::device::{Device, Partition};
pub use self::error::{Error, ErrorKind, Result};
pub use self::platform::Platform;

/// The types and traits that most programs use.
pub mod prelude {
    pub use crate::api::getters::*;
    pub use crate::{Device, Platform};
}
