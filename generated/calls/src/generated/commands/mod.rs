// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function.

#![allow(unused_imports)]
mod apple;
mod arm;
mod core_1_0;
mod core_1_1;
mod core_1_2;
mod core_2_0;
mod core_2_1;
mod core_2_2;
mod core_3_0;
mod core_3_1;
mod ext;
mod img;
mod intel;
mod khr;
mod loader;
mod pocl;
mod qcom;
use clspec_api::Version;
use super::types;
use crate::intercept::{Signature, Word};
use crate::*;
pub use self::apple::*;
pub use self::arm::*;
pub use self::core_1_0::*;
pub use self::core_1_1::*;
pub use self::core_1_2::*;
pub use self::core_2_0::*;
pub use self::core_2_1::*;
pub use self::core_2_2::*;
pub use self::core_3_0::*;
pub use self::core_3_1::*;
pub use self::ext::*;
pub use self::img::*;
pub use self::intel::*;
pub use self::khr::*;
pub use self::loader::*;
pub use self::pocl::*;
pub use self::qcom::*;
