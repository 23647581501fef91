// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros.

#![allow(unused_imports)]
mod amd;
mod arm;
mod core_api;
mod ext;
mod img;
mod intel;
mod khr;
mod loader;
mod macros;
mod nv;
mod qcom;
use crate::*;
pub use self::amd::*;
pub use self::arm::*;
pub use self::core_api::*;
pub use self::ext::*;
pub use self::img::*;
pub use self::intel::*;
pub use self::khr::*;
pub use self::loader::*;
pub use self::macros::*;
pub use self::nv::*;
pub use self::qcom::*;
