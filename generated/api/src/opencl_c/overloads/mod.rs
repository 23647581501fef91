// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them.

#![allow(unused_imports)]
mod address_space;
mod atomic;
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
use super::Group;
use crate::Version;
pub use self::address_space::*;
pub use self::atomic::*;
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
