// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `intel`.

use super::*;

/// `typedef cl_uint cl_accelerator_info_intel;` Needs `cl_intel_accelerator`.
pub type cl_accelerator_info_intel = cl_uint;

/// `typedef cl_uint cl_accelerator_type_intel;` Needs `cl_intel_accelerator`.
pub type cl_accelerator_type_intel = cl_uint;

/// `typedef cl_bitfield cl_command_queue_capabilities_intel;` Needs `cl_intel_command_queue_families`.
pub type cl_command_queue_capabilities_intel = cl_bitfield;

/// `typedef cl_bitfield cl_device_feature_capabilities_intel;` Needs `cl_intel_device_attribute_query`.
pub type cl_device_feature_capabilities_intel = cl_bitfield;

/// `typedef cl_bitfield cl_device_unified_shared_memory_capabilities_intel;` Needs `cl_intel_unified_shared_memory`.
pub type cl_device_unified_shared_memory_capabilities_intel = cl_bitfield;

/// `typedef cl_bitfield cl_diagnostic_verbose_level_intel;` Needs `cl_intel_driver_diagnostics`.
pub type cl_diagnostic_verbose_level_intel = cl_bitfield;

/// `typedef cl_uint cl_dx9_device_set_intel;` Needs `cl_intel_dx9_media_sharing`.
pub type cl_dx9_device_set_intel = cl_uint;

/// `typedef cl_uint cl_dx9_device_source_intel;` Needs `cl_intel_dx9_media_sharing`.
pub type cl_dx9_device_source_intel = cl_uint;

/// `typedef cl_uint cl_mem_advice_intel;` Needs `cl_intel_unified_shared_memory`.
pub type cl_mem_advice_intel = cl_uint;

/// `typedef cl_bitfield cl_mem_alloc_flags_intel;` Needs `cl_intel_unified_shared_memory`.
pub type cl_mem_alloc_flags_intel = cl_bitfield;

/// `typedef cl_uint cl_mem_info_intel;` Needs `cl_intel_unified_shared_memory`.
pub type cl_mem_info_intel = cl_uint;

/// `typedef cl_properties cl_mem_properties_intel;` Needs `cl_intel_create_buffer_with_properties`, `cl_intel_unified_shared_memory`.
pub type cl_mem_properties_intel = cl_properties;

/// `typedef cl_uint cl_unified_shared_memory_type_intel;` Needs `cl_intel_kernel_allocations_info`, `cl_intel_unified_shared_memory`.
pub type cl_unified_shared_memory_type_intel = cl_uint;

/// `typedef cl_uint cl_va_api_device_set_intel;` Needs `cl_intel_va_api_media_sharing`.
pub type cl_va_api_device_set_intel = cl_uint;

/// `typedef cl_uint cl_va_api_device_source_intel;` Needs `cl_intel_va_api_media_sharing`.
pub type cl_va_api_device_source_intel = cl_uint;
