// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them.

#![allow(non_upper_case_globals)]
mod address_space;
mod atomic;
mod clock;
mod common;
mod conversion;
mod copy;
mod enqueue;
mod geometric;
mod image;
mod integer;
mod load_and_store;
mod math;
mod pipe;
mod printf;
mod reinterpretation;
mod relational;
mod sub_group;
mod synchronization;
mod vector;
mod work_group;
mod work_item;
pub use self::address_space::*;
pub use self::atomic::*;
pub use self::clock::*;
pub use self::common::*;
pub use self::conversion::*;
pub use self::copy::*;
pub use self::enqueue::*;
pub use self::geometric::*;
pub use self::image::*;
pub use self::integer::*;
pub use self::load_and_store::*;
pub use self::math::*;
pub use self::pipe::*;
pub use self::printf::*;
pub use self::reinterpretation::*;
pub use self::relational::*;
pub use self::sub_group::*;
pub use self::synchronization::*;
pub use self::vector::*;
pub use self::work_group::*;
pub use self::work_item::*;
use super::types::*;
use crate::Version;
use crate::opencl_c::Group;
