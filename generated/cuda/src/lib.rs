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

#[rustfmt::skip]
mod generated;

#[allow(unused_imports, reason = "which are needed depends on the registry")]
use core::ffi::{c_char, c_void};

#[cfg(feature = "loading")]
pub use self::generated::loading::{LoadError, library};
use self::generated::support;
pub use self::generated::{commands::*, constants::*, dispatch::*, structs::*, types::*};
