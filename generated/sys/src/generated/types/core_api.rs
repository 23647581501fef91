// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `core_api`.

use super::*;

/// `typedef unsigned int D3DFORMAT;`
pub type D3DFORMAT = u32;

/// `typedef unsigned int DXGI_FORMAT;`
pub type DXGI_FORMAT = u32;

/// `typedef void* HANDLE;`
pub type HANDLE = *mut c_void;

/// `typedef unsigned int UINT;`
pub type UINT = u32;

/// `typedef unsigned int VASurfaceID;`
pub type VASurfaceID = u32;

/// `typedef cl_uint cl_addressing_mode;` Since OpenCL 1.0.
pub type cl_addressing_mode = cl_uint;

/// `typedef cl_ulong cl_bitfield;` Since OpenCL 1.0.
pub type cl_bitfield = cl_ulong;

/// `typedef cl_uint cl_bool;` Since OpenCL 1.0.
pub type cl_bool = cl_uint;

/// `typedef cl_uint cl_buffer_create_type;` Since OpenCL 1.1.
pub type cl_buffer_create_type = cl_uint;

/// `typedef cl_int cl_build_status;` Since OpenCL 1.0.
pub type cl_build_status = cl_int;

/// `typedef cl_uint cl_channel_order;` Since OpenCL 1.0.
pub type cl_channel_order = cl_uint;

/// `typedef cl_uint cl_channel_type;` Since OpenCL 1.0.
pub type cl_channel_type = cl_uint;

/// `typedef int8_t cl_char;` Since OpenCL 1.0.
pub type cl_char = i8;

/// `typedef cl_uint cl_command_queue_info;` Since OpenCL 1.0.
pub type cl_command_queue_info = cl_uint;

/// `typedef cl_bitfield cl_command_queue_properties;` Since OpenCL 1.0.
pub type cl_command_queue_properties = cl_bitfield;

/// `typedef cl_uint cl_command_type;` Since OpenCL 1.0.
pub type cl_command_type = cl_uint;

/// `typedef cl_uint cl_context_info;` Since OpenCL 1.0.
pub type cl_context_info = cl_uint;

/// `typedef intptr_t cl_context_properties;` Since OpenCL 1.0.
pub type cl_context_properties = isize;

/// `typedef cl_bitfield cl_device_affinity_domain;` Since OpenCL 1.2.
pub type cl_device_affinity_domain = cl_bitfield;

/// `typedef cl_bitfield cl_device_atomic_capabilities;` Since OpenCL 3.0.
pub type cl_device_atomic_capabilities = cl_bitfield;

/// `typedef cl_bitfield cl_device_device_enqueue_capabilities;` Since OpenCL 3.0.
pub type cl_device_device_enqueue_capabilities = cl_bitfield;

/// `typedef cl_bitfield cl_device_exec_capabilities;` Since OpenCL 1.0.
pub type cl_device_exec_capabilities = cl_bitfield;

/// `typedef cl_bitfield cl_device_fp_config;` Since OpenCL 1.0.
pub type cl_device_fp_config = cl_bitfield;

/// `typedef cl_uint cl_device_info;` Since OpenCL 1.0.
pub type cl_device_info = cl_uint;

/// `typedef cl_bitfield cl_device_integer_dot_product_capabilities;` Since OpenCL 3.1.
pub type cl_device_integer_dot_product_capabilities = cl_bitfield;

/// `typedef cl_uint cl_device_local_mem_type;` Since OpenCL 1.0.
pub type cl_device_local_mem_type = cl_uint;

/// `typedef cl_uint cl_device_mem_cache_type;` Since OpenCL 1.0.
pub type cl_device_mem_cache_type = cl_uint;

/// `typedef intptr_t cl_device_partition_property;` Since OpenCL 1.2.
pub type cl_device_partition_property = isize;

/// `typedef cl_bitfield cl_device_svm_capabilities;` Since OpenCL 2.0.
pub type cl_device_svm_capabilities = cl_bitfield;

/// `typedef cl_bitfield cl_device_type;` Since OpenCL 1.0.
pub type cl_device_type = cl_bitfield;

/// `typedef double cl_double;` Since OpenCL 1.0.
pub type cl_double = f64;

/// `typedef cl_uint cl_event_info;` Since OpenCL 1.0.
pub type cl_event_info = cl_uint;

/// `typedef cl_uint cl_filter_mode;` Since OpenCL 1.0.
pub type cl_filter_mode = cl_uint;

/// `typedef float cl_float;` Since OpenCL 1.0.
pub type cl_float = f32;

/// `typedef uint16_t cl_half;`
pub type cl_half = u16;

/// `typedef cl_uint cl_image_info;` Since OpenCL 1.0.
pub type cl_image_info = cl_uint;

/// `typedef int32_t cl_int;` Since OpenCL 1.0.
pub type cl_int = i32;

/// `typedef cl_uint cl_kernel_arg_access_qualifier;` Since OpenCL 1.2.
pub type cl_kernel_arg_access_qualifier = cl_uint;

/// `typedef cl_uint cl_kernel_arg_address_qualifier;` Since OpenCL 1.2.
pub type cl_kernel_arg_address_qualifier = cl_uint;

/// `typedef cl_uint cl_kernel_arg_info;` Since OpenCL 1.2.
pub type cl_kernel_arg_info = cl_uint;

/// `typedef cl_bitfield cl_kernel_arg_type_qualifier;` Since OpenCL 1.2.
pub type cl_kernel_arg_type_qualifier = cl_bitfield;

/// `typedef cl_uint cl_kernel_exec_info;` Since OpenCL 2.0.
pub type cl_kernel_exec_info = cl_uint;

/// `typedef cl_uint cl_kernel_info;` Since OpenCL 1.0.
pub type cl_kernel_info = cl_uint;

/// `typedef cl_uint cl_kernel_sub_group_info;` Since OpenCL 2.1, or with `cl_khr_subgroups`.
pub type cl_kernel_sub_group_info = cl_uint;

/// `typedef cl_uint cl_kernel_work_group_info;` Since OpenCL 1.0.
pub type cl_kernel_work_group_info = cl_uint;

/// `typedef cl_uint cl_khronos_vendor_id;` Since OpenCL 3.0.
pub type cl_khronos_vendor_id = cl_uint;

/// `typedef int64_t cl_long;` Since OpenCL 1.0.
pub type cl_long = i64;

/// `typedef cl_bitfield cl_map_flags;` Since OpenCL 1.0.
pub type cl_map_flags = cl_bitfield;

/// `typedef cl_bitfield cl_mem_alloc_flags_img;`
pub type cl_mem_alloc_flags_img = cl_bitfield;

/// `typedef cl_bitfield cl_mem_flags;` Since OpenCL 1.0.
pub type cl_mem_flags = cl_bitfield;

/// `typedef cl_uint cl_mem_info;` Since OpenCL 1.0.
pub type cl_mem_info = cl_uint;

/// `typedef cl_bitfield cl_mem_migration_flags;` Since OpenCL 1.2.
pub type cl_mem_migration_flags = cl_bitfield;

/// `typedef cl_uint cl_mem_object_type;` Since OpenCL 1.0.
pub type cl_mem_object_type = cl_uint;

/// `typedef cl_properties cl_mem_properties;` Since OpenCL 3.0.
pub type cl_mem_properties = cl_properties;

/// `typedef cl_uint cl_pipe_info;` Since OpenCL 2.0.
pub type cl_pipe_info = cl_uint;

/// `typedef intptr_t cl_pipe_properties;` Since OpenCL 2.0.
pub type cl_pipe_properties = isize;

/// `typedef cl_uint cl_platform_info;` Since OpenCL 1.0.
pub type cl_platform_info = cl_uint;

/// `typedef cl_uint cl_profiling_info;` Since OpenCL 1.0.
pub type cl_profiling_info = cl_uint;

/// `typedef cl_uint cl_program_binary_type;` Since OpenCL 1.2.
pub type cl_program_binary_type = cl_uint;

/// `typedef cl_uint cl_program_build_info;` Since OpenCL 1.0.
pub type cl_program_build_info = cl_uint;

/// `typedef cl_uint cl_program_info;` Since OpenCL 1.0.
pub type cl_program_info = cl_uint;

/// `typedef cl_ulong cl_properties;` Since OpenCL 1.0.
pub type cl_properties = cl_ulong;

/// `typedef cl_properties cl_queue_properties;` Since OpenCL 2.0.
pub type cl_queue_properties = cl_properties;

/// `typedef cl_uint cl_sampler_info;` Since OpenCL 1.0.
pub type cl_sampler_info = cl_uint;

/// `typedef cl_properties cl_sampler_properties;` Since OpenCL 2.0.
pub type cl_sampler_properties = cl_properties;

/// `typedef int16_t cl_short;` Since OpenCL 1.0.
pub type cl_short = i16;

/// `typedef cl_bitfield cl_svm_mem_flags;` Since OpenCL 2.0.
pub type cl_svm_mem_flags = cl_bitfield;

/// `typedef uint8_t cl_uchar;` Since OpenCL 1.0.
pub type cl_uchar = u8;

/// `typedef uint32_t cl_uint;` Since OpenCL 1.0.
pub type cl_uint = u32;

/// `typedef uint64_t cl_ulong;` Since OpenCL 1.0.
pub type cl_ulong = u64;

/// `typedef uint16_t cl_ushort;` Since OpenCL 1.0.
pub type cl_ushort = u16;

/// `typedef cl_uint cl_version;` Since OpenCL 3.0.
pub type cl_version = cl_uint;
