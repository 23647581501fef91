#![doc = include_str!("../README.md")]
#![no_std]
#![allow(deprecated, reason = "names that the specification dropped are still listed")]

#[rustfmt::skip]
mod generated;
mod rows;
mod words;

pub use self::generated::calls::CALLS;
pub use self::generated::commands::COMMANDS;
pub use self::generated::constants::CONSTANTS;
pub use self::generated::extensions::EXTENSIONS;
pub use self::generated::overloads::OVERLOADS;
pub use self::generated::queries::queries;
pub use self::generated::rust_names::RUST_NAMES;
pub use self::generated::types::TYPES;
pub use self::rows::{Command, Constant, Extension, Overload, Query, RustName, Type, TypeShape};
pub use self::words::Call;
