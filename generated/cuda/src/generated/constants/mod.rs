// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros.

#![allow(unused_imports)]
mod core_api;
use crate::*;
pub use self::core_api::*;
