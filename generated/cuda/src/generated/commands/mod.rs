// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions.

#![allow(unused_imports)]
mod core_11_1;
use crate::*;
pub use self::core_11_1::*;
