// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs.

#![allow(unused_imports)]
mod core_api;
mod handles;
mod opaque;
use crate::*;
pub use self::core_api::*;
pub use self::handles::*;
pub use self::opaque::*;
