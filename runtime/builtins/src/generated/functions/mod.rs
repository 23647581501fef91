// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family.

#![allow(unused_imports)]
mod common;
mod conversion;
mod geometric;
mod integer;
mod load_and_store;
mod math;
mod reinterpretation;
mod relational;
mod vector;
use half::f16;
use super::{traits, types::*};
use crate::functions::{forms, lane};
use crate::types::*;
pub use self::common::*;
pub use self::conversion::*;
pub use self::geometric::*;
pub use self::integer::*;
pub use self::load_and_store::*;
pub use self::math::*;
pub use self::reinterpretation::*;
pub use self::relational::*;
pub use self::vector::*;
