// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `arm`.

use super::*;

/// Needs `cl_arm_import_memory_android_hardware_buffer`.
#[cfg(target_pointer_width = "32")]
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: usize = 4294967295;

/// Needs `cl_arm_import_memory_android_hardware_buffer`.
#[cfg(target_pointer_width = "64")]
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: usize = 18446744073709551615;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_FREE_ARM: cl_command_type = 0x40BA;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MEMCPY_ARM: cl_command_type = 0x40BB;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MEMFILL_ARM: cl_command_type = 0x40BC;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MAP_ARM: cl_command_type = 0x40BD;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_UNMAP_ARM: cl_command_type = 0x40BE;

/// Needs `cl_arm_printf`.
pub const CL_PRINTF_CALLBACK_ARM: cl_context_properties = 0x40B0;

/// Needs `cl_arm_printf`.
pub const CL_PRINTF_BUFFERSIZE_ARM: cl_context_properties = 0x40B1;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM: cl_device_controlled_termination_capabilities_arm = 1
    << 0;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM: cl_device_controlled_termination_capabilities_arm = 1
    << 1;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM: cl_device_controlled_termination_capabilities_arm = 1
    << 2;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_info = 0x40B6;

/// Needs `cl_arm_core_id`.
pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_device_info = 0x40BF;

/// Needs `cl_arm_job_slot_selection`.
pub const CL_DEVICE_JOB_SLOTS_ARM: cl_device_info = 0x41E0;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_info = 0x41E4;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_MAX_WARP_COUNT_ARM: cl_device_info = 0x41EA;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: cl_device_info = 0x41EB;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_info = 0x41EE;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM: cl_device_scheduling_controls_capabilities_arm = 1
    << 0;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 1
    << 1;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_device_scheduling_controls_capabilities_arm = 1
    << 2;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM: cl_device_scheduling_controls_capabilities_arm = 1
    << 3;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM: cl_device_scheduling_controls_capabilities_arm = 1
    << 4;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM: cl_device_scheduling_controls_capabilities_arm = 1
    << 5;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 1
    << 6;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM: cl_device_scheduling_controls_capabilities_arm = 1
    << 7;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 1 << 0;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 1 << 1;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM: cl_device_svm_capabilities_arm = 1 << 2;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_ATOMICS_ARM: cl_device_svm_capabilities_arm = 1 << 3;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_event_info = 0x41ED;

/// Needs `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_ARM: cl_import_properties_arm = 0x40B2;

/// Needs `cl_arm_import_memory_host`.
pub const CL_IMPORT_TYPE_HOST_ARM: cl_import_properties_arm = 0x40B3;

/// Needs `cl_arm_import_memory_dma_buf`.
pub const CL_IMPORT_TYPE_DMA_BUF_ARM: cl_import_properties_arm = 0x40B4;

/// Needs `cl_arm_import_memory_protected`.
pub const CL_IMPORT_TYPE_PROTECTED_ARM: cl_import_properties_arm = 0x40B5;

/// Needs `cl_arm_import_memory_android_hardware_buffer`.
pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: cl_import_properties_arm = 0x41E2;

/// Needs `cl_arm_import_memory_dma_buf`.
pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: cl_import_properties_arm = 0x41E3;

/// Needs `cl_arm_import_memory_android_hardware_buffer`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: cl_import_properties_arm = 0x41EF;

/// Needs `cl_arm_import_memory_android_hardware_buffer`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: cl_import_properties_arm = 0x41F0;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM: cl_kernel_exec_info = 0x41E5;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_kernel_exec_info = 0x41E6;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM: cl_kernel_exec_info = 0x41E8;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: cl_kernel_exec_info = 0x41F1;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM: cl_kernel_exec_info_arm = 0x40B8;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM: cl_kernel_exec_info_arm = 0x40B9;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_KERNEL_MAX_WARP_COUNT_ARM: cl_kernel_info = 0x41E9;

/// Needs `cl_arm_protected_memory_allocation`.
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_mem_flags = 1 << 36;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_MEM_USES_SVM_POINTER_ARM: cl_mem_info = 0x40B7;

/// Needs `cl_arm_job_slot_selection`.
pub const CL_QUEUE_JOB_SLOT_ARM: cl_queue_properties = 0x41E1;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_QUEUE_KERNEL_BATCHING_ARM: cl_queue_properties = 0x41E7;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_QUEUE_DEFERRED_FLUSH_ARM: cl_queue_properties = 0x41EC;

/// Needs `cl_arm_scheduling_controls`.
pub const CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM: cl_queue_properties = 0x41F3;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM: cl_svm_mem_flags_arm = 1 << 10;

/// Needs `cl_arm_shared_virtual_memory`.
pub const CL_MEM_SVM_ATOMICS_ARM: cl_svm_mem_flags_arm = 1 << 11;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: cl_uint = 0;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: cl_uint = 1;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: cl_uint = 2;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_ERROR_ARM: cl_uint = 3;

/// Needs `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: cl_int = -1108;
