// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

#![doc = include_str!("../README.md")]
#![no_std]
#![allow(deprecated, reason = "names that the specification dropped are still listed")]

mod calls;
mod commands;
mod constants;
mod extensions;
mod overloads;
mod queries;
mod rows;
mod words;

pub use self::calls::CALLS;
pub use self::commands::COMMANDS;
pub use self::constants::CONSTANTS;
pub use self::extensions::EXTENSIONS;
pub use self::overloads::OVERLOADS;
pub use self::queries::queries;
pub use self::rows::{Command, Constant, Extension, Overload, Query};
pub use self::words::Call;
