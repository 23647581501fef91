// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `handles`.

use super::*;

/// A handle. Since CUDA 11.1.
pub type CUarray = *mut CUarray_st;

/// A handle. Since CUDA 11.1.
pub type CUcontext = *mut CUctx_st;
