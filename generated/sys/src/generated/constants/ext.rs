// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `ext`.

use super::*;

/// Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT10X6_EXT: cl_channel_type = 0x10E1;

/// Needs `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW10_EXT: cl_channel_type = 0x10E3;

/// Needs `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW12_EXT: cl_channel_type = 0x10E4;

/// Needs `cl_ext_image_unorm_int_2_101010`.
pub const CL_UNORM_INT_2_101010_EXT: cl_channel_type = 0x10E5;

/// Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT10X6_EXT: cl_channel_type = 0x10E6;

/// Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT12X4_EXT: cl_channel_type = 0x10E7;

/// Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT14X2_EXT: cl_channel_type = 0x10E8;

/// Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT12X4_EXT: cl_channel_type = 0x10E9;

/// Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT14X2_EXT: cl_channel_type = 0x10EA;

/// Needs `cl_ext_migrate_memobject`.
pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: cl_command_type = 0x4040;

/// Needs `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 1
    << 0;

/// Needs `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 1
    << 1;

/// Needs `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 1
    << 2;

/// Needs `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 1
    << 16;

/// Needs `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 1
    << 17;

/// Needs `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 1
    << 18;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_PARENT_DEVICE_EXT: cl_device_info = 0x4054;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_TYPES_EXT: cl_device_info = 0x4055;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_AFFINITY_DOMAINS_EXT: cl_device_info = 0x4056;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_REFERENCE_COUNT_EXT: cl_device_info = 0x4057;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_STYLE_EXT: cl_device_info = 0x4058;

/// Needs `cl_ext_cxx_for_opencl`.
pub const CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_device_info = 0x4230;

/// Needs `cl_ext_float_atomics`.
pub const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4231;

/// Needs `cl_ext_float_atomics`.
pub const CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4232;

/// Needs `cl_ext_float_atomics`.
pub const CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4233;

/// Needs `cl_ext_device_fission`.
pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: cl_device_partition_property_ext = 0x0;

/// Needs `cl_ext_device_fission`.
pub const CL_PROPERTIES_LIST_END_EXT: cl_device_partition_property_ext = 0x0;

/// Needs `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L1_CACHE_EXT: cl_device_partition_property_ext = 0x1;

/// Needs `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L2_CACHE_EXT: cl_device_partition_property_ext = 0x2;

/// Needs `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L3_CACHE_EXT: cl_device_partition_property_ext = 0x3;

/// Needs `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L4_CACHE_EXT: cl_device_partition_property_ext = 0x4;

/// Needs `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_NUMA_EXT: cl_device_partition_property_ext = 0x10;

/// Needs `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: cl_device_partition_property_ext = 0x100;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_EQUALLY_EXT: cl_device_partition_property_ext = 0x4050;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_COUNTS_EXT: cl_device_partition_property_ext = 0x4051;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_NAMES_EXT: cl_device_partition_property_ext = 0x4052;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT: cl_device_partition_property_ext = 0x4053;

/// Needs `cl_ext_device_fission`.
pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: cl_device_partition_property_ext = 0xFFFFFFFFFFFFFFFF;

/// Needs `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1290;

/// Needs `cl_ext_image_from_buffer`.
pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1291;

/// Needs `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1292;

/// Needs `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_SIZE_EXT: cl_image_requirements_info_ext = 0x12B2;

/// Needs `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_image_requirements_info_ext = 0x12B3;

/// Needs `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_image_requirements_info_ext = 0x12B4;

/// Needs `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_image_requirements_info_ext = 0x12B5;

/// Needs `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_image_requirements_info_ext = 0x12B6;

/// Needs `cl_ext_buffer_device_address`.
pub const CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT: cl_kernel_exec_info = 0x5002;

/// Needs `cl_ext_immutable_memory_objects`.
pub const CL_MEM_IMMUTABLE_EXT: cl_mem_flags = 1 << 6;

/// Needs `cl_ext_buffer_device_address`.
pub const CL_MEM_DEVICE_ADDRESS_EXT: cl_mem_info = 0x5001;

/// Needs `cl_ext_migrate_memobject`.
pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: cl_mem_migration_flags_ext = 1 << 0;

/// Needs `cl_ext_buffer_device_address`.
pub const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: cl_mem_properties = 0x5000;

/// Needs `cl_ext_device_fission`.
pub const CL_INVALID_PARTITION_NAME_EXT: cl_int = -1059;

/// Needs `cl_ext_device_fission`.
pub const CL_INVALID_PARTITION_COUNT_EXT: cl_int = -1058;

/// Needs `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_FAILED_EXT: cl_int = -1057;
