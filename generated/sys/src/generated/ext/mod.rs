// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform.

#![allow(unused_imports)]
mod apple;
mod arm;
mod ext;
mod img;
mod intel;
mod khr;
mod loader;
mod pocl;
mod qcom;
use core::ffi::CStr;
use crate::support::function;
use crate::*;
pub use self::apple::*;
pub use self::arm::*;
pub use self::ext::*;
pub use self::img::*;
pub use self::intel::*;
pub use self::khr::*;
pub use self::loader::*;
pub use self::pocl::*;
pub use self::qcom::*;
