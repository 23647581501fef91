#![doc = include_str!("../README.md")]
#![no_std]
#![allow(deprecated, reason = "names that the specification dropped are still listed")]

mod command;
#[allow(unsafe_code, non_snake_case, non_upper_case_globals)]
#[rustfmt::skip]
mod generated;
#[allow(unsafe_code)]
mod intercept;
mod types;

#[doc(hidden)]
pub use self::command::{Command, Key, Length, Param, Revision, Role};
#[doc(hidden)]
pub use self::generated::table::{COMMANDS, SLOTS, extension_function, table};
#[doc(hidden)]
pub use self::intercept::{Interceptor, Pointer};
#[doc(hidden)]
pub use self::types::{Member, Type};
