// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs.

#![allow(unused_imports)]
mod arm;
mod core_api;
mod ext;
mod handles;
mod img;
mod intel;
mod khr;
mod loader;
mod opaque;
mod qcom;
mod vectors;
use crate::*;
pub use self::arm::*;
pub use self::core_api::*;
pub use self::ext::*;
pub use self::handles::*;
pub use self::img::*;
pub use self::intel::*;
pub use self::khr::*;
pub use self::loader::*;
pub use self::opaque::*;
pub use self::qcom::*;
pub use self::vectors::*;
