// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `opaque`.

use super::*;

/// What a `CUarray` points to.
#[repr(C)]
#[derive(Debug)]
pub struct CUarray_st(crate::support::Opaque);

/// What a `CUcontext` points to.
#[repr(C)]
#[derive(Debug)]
pub struct CUctx_st(crate::support::Opaque);
