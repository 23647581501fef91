#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "loading"), no_std)]
#![allow(
    non_camel_case_types,
    non_snake_case,
    non_upper_case_globals,
    reason = "the names are C's"
)]
#![allow(deprecated, unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod extension;
#[rustfmt::skip]
mod generated;
mod loading;
mod support;

use core::ffi::{c_char, c_void};

pub use self::extension::{Extension, MissingFunction};
pub use self::generated::{commands::*, constants::*, dispatch::*, ext, structs::*, types::*};
#[cfg(feature = "loading")]
pub use self::loading::{LoadError, library};
