// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `nv`.

use super::*;

/// Needs `cl_nv_device_attribute_query`.
pub const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: cl_device_info = 0x4000;

/// Needs `cl_nv_device_attribute_query`.
pub const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: cl_device_info = 0x4001;

/// Needs `cl_nv_device_attribute_query`.
pub const CL_DEVICE_REGISTERS_PER_BLOCK_NV: cl_device_info = 0x4002;

/// Needs `cl_nv_device_attribute_query`.
pub const CL_DEVICE_WARP_SIZE_NV: cl_device_info = 0x4003;

/// Needs `cl_nv_device_attribute_query`.
pub const CL_DEVICE_GPU_OVERLAP_NV: cl_device_info = 0x4004;

/// Needs `cl_nv_device_attribute_query`.
pub const CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: cl_device_info = 0x4005;

/// Needs `cl_nv_device_attribute_query`.
pub const CL_DEVICE_INTEGRATED_MEMORY_NV: cl_device_info = 0x4006;
