// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `core_api`.

use super::*;

/// Since CUDA 11.1.
pub const CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL: u32 = 0x1;

/// Since CUDA 11.1.
pub const CUDA_ARRAY3D_SPARSE: u32 = 0x40;

/// Since CUDA 11.1.
pub const CU_AD_FORMAT_UNSIGNED_INT8: CUarray_format = 0x1;

/// Since CUDA 11.1.
pub const CU_AD_FORMAT_UNSIGNED_INT16: CUarray_format = 0x2;

/// Since CUDA 11.1.
pub const CU_AD_FORMAT_UNSIGNED_INT32: CUarray_format = 0x3;

/// Since CUDA 11.1.
pub const CU_AD_FORMAT_SIGNED_INT8: CUarray_format = 0x8;

/// Since CUDA 11.1.
pub const CU_AD_FORMAT_SIGNED_INT16: CUarray_format = 0x9;

/// Since CUDA 11.1.
pub const CU_AD_FORMAT_SIGNED_INT32: CUarray_format = 0xA;

/// Since CUDA 11.1.
pub const CU_AD_FORMAT_HALF: CUarray_format = 0x10;

/// Since CUDA 11.1.
pub const CU_AD_FORMAT_FLOAT: CUarray_format = 0x20;

/// Since CUDA 11.1.
pub const CUDA_SUCCESS: CUresult = 0;

/// Since CUDA 11.1.
pub const CUDA_ERROR_INVALID_VALUE: CUresult = 1;

/// Since CUDA 11.1.
pub const CUDA_ERROR_OUT_OF_MEMORY: CUresult = 2;

/// Since CUDA 11.1.
pub const CUDA_ERROR_NOT_INITIALIZED: CUresult = 3;

/// Since CUDA 11.1.
pub const CUDA_ERROR_NO_DEVICE: CUresult = 100;

/// Since CUDA 11.1.
pub const CUDA_ERROR_INVALID_DEVICE: CUresult = 101;

/// Since CUDA 11.1.
pub const CUDA_ERROR_INVALID_CONTEXT: CUresult = 201;

/// Since CUDA 11.1.
pub const CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: CUresult = 303;

/// Since CUDA 11.1.
pub const CUDA_ERROR_NOT_FOUND: CUresult = 500;

/// Since CUDA 11.1.
pub const CUDA_ERROR_NOT_SUPPORTED: CUresult = 801;
