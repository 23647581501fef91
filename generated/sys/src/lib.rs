// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "loading"), no_std)]
#![allow(
    non_camel_case_types,
    non_snake_case,
    non_upper_case_globals,
    deprecated,
    unsafe_code
)]
#![allow(
    clippy::too_many_arguments,
    clippy::type_complexity,
    clippy::approx_constant,
    clippy::upper_case_acronyms
)]
#![allow(clippy::single_match, clippy::module_inception)]
#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each emitted block passes on its function's `# Safety` contract"
)]
#[cfg(feature = "alloc")]
extern crate alloc;
mod commands;
mod constants;
mod dispatch;
pub mod ext;
mod extension;

#[cfg(feature = "loading")]
mod loading;
mod structs;
mod support;
mod types;

#[allow(unused_imports)]
use core::ffi::{c_char, c_void};
pub use self::{commands::*, constants::*, dispatch::*, structs::*, types::*};
pub use self::extension::{Extension, MissingFunction};

#[cfg(feature = "loading")]
pub use self::loading::{LoadError, library};
