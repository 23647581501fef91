// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs.

#![allow(unused_imports)]
mod struct_cuda_array3d_descriptor;
mod struct_cuda_array_sparse_properties;
mod struct_cuda_array_sparse_properties_tileextent;
use core::mem::offset_of;
use crate::*;
pub use self::struct_cuda_array3d_descriptor::*;
pub use self::struct_cuda_array_sparse_properties::*;
pub use self::struct_cuda_array_sparse_properties_tileextent::*;
