// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `amd`.

use super::*;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4030;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4031;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: cl_device_info = 0x4033;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PCIE_ID_AMD: cl_device_info = 0x4034;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_device_info = 0x4036;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_TOPOLOGY_AMD: cl_device_info = 0x4037;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_BOARD_NAME_AMD: cl_device_info = 0x4038;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: cl_device_info = 0x4039;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4040;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_SIMD_WIDTH_AMD: cl_device_info = 0x4041;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_device_info = 0x4042;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_device_info = 0x4043;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_device_info = 0x4044;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_device_info = 0x4045;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_device_info = 0x4046;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4047;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_device_info = 0x4048;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_device_info = 0x4049;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GFXIP_MAJOR_AMD: cl_device_info = 0x404A;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GFXIP_MINOR_AMD: cl_device_info = 0x404B;

/// Needs `cl_amd_device_attribute_query`.
pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_device_info = 0x404C;
