// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `core_api`.

use super::*;

/// `typedef unsigned int CUarray_format;` Since CUDA 11.1.
pub type CUarray_format = u32;

/// `typedef int CUdevice;` Since CUDA 11.1.
pub type CUdevice = i32;

/// `typedef unsigned int CUresult;` Since CUDA 11.1.
pub type CUresult = u32;
