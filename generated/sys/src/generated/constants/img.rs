// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `img`.

use super::*;

/// Needs `cl_img_yuv_image`.
pub const CL_NV21_IMG: cl_channel_order = 0x40D0;

/// Needs `cl_img_yuv_image`.
pub const CL_YV12_IMG: cl_channel_order = 0x40D1;

/// Needs `cl_img_use_gralloc_ptr`.
pub const CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D2;

/// Needs `cl_img_use_gralloc_ptr`.
pub const CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D3;

/// Needs `cl_img_generate_mipmap`.
pub const CL_COMMAND_GENERATE_MIPMAP_IMG: cl_command_type = 0x40D6;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_SAFETY_PROPERTIES_IMG: cl_context_properties = 0x40D9;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_WORKGROUP_PROTECTION_IMG: cl_context_safety_properties_img = 1 << 0;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG: cl_context_safety_properties_img = 1
    << 1;

/// Needs `cl_img_mem_properties`.
pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_device_info = 0x40D8;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: cl_device_info = 0x40DA;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: cl_device_info = 0x40DB;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_DEVICE_SAFETY_MEM_SIZE_IMG: cl_device_info = 0x40DC;

/// Needs `cl_img_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG: cl_device_info = 0x4222;

/// Needs `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 1
    << 0;

/// Needs `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 1
    << 1;

/// Needs `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 1
    << 2;

/// Needs `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 1
    << 3;

/// Needs `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: cl_device_scheduling_controls_capabilities_img = 1
    << 8;

/// Needs `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: cl_device_scheduling_controls_capabilities_img = 1
    << 9;

/// Needs `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG: cl_device_scheduling_controls_capabilities_img = 1
    << 10;

/// Needs `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: cl_mem_alloc_flags_img = 1 << 0;

/// Needs `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: cl_mem_alloc_flags_img = 1 << 1;

/// Needs `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_CACHED_IMG: cl_mem_alloc_flags_img = 1 << 2;

/// Needs `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: cl_mem_alloc_flags_img = 1 << 3;

/// Needs `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: cl_mem_alloc_flags_img = 1 << 4;

/// Needs `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: cl_mem_alloc_flags_img = 1 << 5;

/// Needs `cl_img_cached_allocations`.
pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: cl_mem_flags = 1 << 26;

/// Needs `cl_img_cached_allocations`.
pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: cl_mem_flags = 1 << 27;

/// Needs `cl_img_use_gralloc_ptr`.
pub const CL_MEM_USE_GRALLOC_PTR_IMG: cl_mem_flags = 1 << 28;

/// Needs `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_FLAGS_IMG: cl_mem_properties = 0x40D7;

/// Needs `cl_img_generate_mipmap`.
pub const CL_MIPMAP_FILTER_ANY_IMG: cl_mipmap_filter_mode_img = 0x0;

/// Needs `cl_img_generate_mipmap`.
pub const CL_MIPMAP_FILTER_BOX_IMG: cl_mipmap_filter_mode_img = 0x1;

/// Needs `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG: cl_queue_properties = 0x4223;

/// Needs `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG: cl_queue_properties = 0x4224;

/// Needs `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG: cl_queue_properties = 0x422B;

/// Needs `cl_img_unified_svm_external_memory_dma_buf`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: cl_svm_alloc_properties_khr = 0x4220;

/// Needs `cl_img_unified_svm_external_memory_dma_buf`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG: cl_svm_alloc_properties_khr = 0x4221;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_ECC_UNRECOVERED_IMG: cl_int = -1130;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_GENERAL_FAULT_IMG: cl_int = -1129;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_SAFETY_FAULT_IMG: cl_int = -1128;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_PAGE_FAULT_IMG: cl_int = -1127;

/// Needs `cl_img_cancel_command`.
pub const CL_CANCELLED_IMG: cl_int = -1126;

/// Needs `cl_img_use_gralloc_ptr`.
pub const CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: cl_int = 0x40D4;

/// Needs `cl_img_use_gralloc_ptr`.
pub const CL_INVALID_GRALLOC_OBJECT_IMG: cl_int = 0x40D5;

/// Needs `cl_img_safety_mechanisms`.
pub const CL_ECC_RECOVERED_IMG: cl_int = 0x40DD;
