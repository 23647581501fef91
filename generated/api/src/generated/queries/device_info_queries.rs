// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `device_info_queries`.

use super::*;

impl InfoGroup for DeviceInfo {
    const GETTER: &'static str = "clGetDeviceInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(device_info::TYPE, "CL_DEVICE_TYPE", "cl_device_type")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::VENDOR_ID, "CL_DEVICE_VENDOR_ID", "cl_uint")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_COMPUTE_UNITS,
                "CL_DEVICE_MAX_COMPUTE_UNITS",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_WORK_ITEM_DIMENSIONS,
                "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_WORK_GROUP_SIZE,
                "CL_DEVICE_MAX_WORK_GROUP_SIZE",
                "size_t",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_WORK_GROUP_SIZES,
                "CL_DEVICE_MAX_WORK_GROUP_SIZES",
                "size_t[]",
            )
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::MAX_WORK_ITEM_SIZES,
                "CL_DEVICE_MAX_WORK_ITEM_SIZES",
                "size_t[]",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::PREFERRED_VECTOR_WIDTH_CHAR,
                "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::PREFERRED_VECTOR_WIDTH_SHORT,
                "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::PREFERRED_VECTOR_WIDTH_INT,
                "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::PREFERRED_VECTOR_WIDTH_LONG,
                "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::PREFERRED_VECTOR_WIDTH_FLOAT,
                "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::PREFERRED_VECTOR_WIDTH_DOUBLE,
                "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_CLOCK_FREQUENCY,
                "CL_DEVICE_MAX_CLOCK_FREQUENCY",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::ADDRESS_BITS, "CL_DEVICE_ADDRESS_BITS", "cl_uint")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_READ_IMAGE_ARGS,
                "CL_DEVICE_MAX_READ_IMAGE_ARGS",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_WRITE_IMAGE_ARGS,
                "CL_DEVICE_MAX_WRITE_IMAGE_ARGS",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_MEM_ALLOC_SIZE,
                "CL_DEVICE_MAX_MEM_ALLOC_SIZE",
                "cl_ulong",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::IMAGE2D_MAX_WIDTH,
                "CL_DEVICE_IMAGE2D_MAX_WIDTH",
                "size_t",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::IMAGE2D_MAX_HEIGHT,
                "CL_DEVICE_IMAGE2D_MAX_HEIGHT",
                "size_t",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::IMAGE3D_MAX_WIDTH,
                "CL_DEVICE_IMAGE3D_MAX_WIDTH",
                "size_t",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::IMAGE3D_MAX_HEIGHT,
                "CL_DEVICE_IMAGE3D_MAX_HEIGHT",
                "size_t",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::IMAGE3D_MAX_DEPTH,
                "CL_DEVICE_IMAGE3D_MAX_DEPTH",
                "size_t",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::IMAGE_SUPPORT, "CL_DEVICE_IMAGE_SUPPORT", "cl_bool")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_PARAMETER_SIZE,
                "CL_DEVICE_MAX_PARAMETER_SIZE",
                "size_t",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::MAX_SAMPLERS, "CL_DEVICE_MAX_SAMPLERS", "cl_uint")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MEM_BASE_ADDR_ALIGN,
                "CL_DEVICE_MEM_BASE_ADDR_ALIGN",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MIN_DATA_TYPE_ALIGN_SIZE,
                "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::SINGLE_FP_CONFIG,
                "CL_DEVICE_SINGLE_FP_CONFIG",
                "cl_device_fp_config",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::GLOBAL_MEM_CACHE_TYPE,
                "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE",
                "cl_device_mem_cache_type",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::GLOBAL_MEM_CACHELINE_SIZE,
                "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::GLOBAL_MEM_CACHE_SIZE,
                "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE",
                "cl_ulong",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::GLOBAL_MEM_SIZE,
                "CL_DEVICE_GLOBAL_MEM_SIZE",
                "cl_ulong",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_CONSTANT_BUFFER_SIZE,
                "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE",
                "cl_ulong",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::MAX_CONSTANT_ARGS,
                "CL_DEVICE_MAX_CONSTANT_ARGS",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::LOCAL_MEM_TYPE,
                "CL_DEVICE_LOCAL_MEM_TYPE",
                "cl_device_local_mem_type",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::LOCAL_MEM_SIZE, "CL_DEVICE_LOCAL_MEM_SIZE", "cl_ulong")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::ERROR_CORRECTION_SUPPORT,
                "CL_DEVICE_ERROR_CORRECTION_SUPPORT",
                "cl_bool",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::PROFILING_TIMER_RESOLUTION,
                "CL_DEVICE_PROFILING_TIMER_RESOLUTION",
                "size_t",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::ENDIAN_LITTLE, "CL_DEVICE_ENDIAN_LITTLE", "cl_bool")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::AVAILABLE, "CL_DEVICE_AVAILABLE", "cl_bool")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::COMPILER_AVAILABLE,
                "CL_DEVICE_COMPILER_AVAILABLE",
                "cl_bool",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::EXECUTION_CAPABILITIES,
                "CL_DEVICE_EXECUTION_CAPABILITIES",
                "cl_device_exec_capabilities",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::QUEUE_ON_HOST_PROPERTIES,
                "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES",
                "cl_command_queue_properties",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::QUEUE_PROPERTIES,
                "CL_DEVICE_QUEUE_PROPERTIES",
                "cl_command_queue_properties",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::NAME, "CL_DEVICE_NAME", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::VENDOR, "CL_DEVICE_VENDOR", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::DRIVER_VERSION, "CL_DRIVER_VERSION", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::PROFILE, "CL_DEVICE_PROFILE", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::VERSION, "CL_DEVICE_VERSION", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::EXTENSIONS, "CL_DEVICE_EXTENSIONS", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(device_info::PLATFORM, "CL_DEVICE_PLATFORM", "cl_platform_id")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                device_info::DOUBLE_FP_CONFIG,
                "CL_DEVICE_DOUBLE_FP_CONFIG",
                "cl_device_fp_config",
            )
            .core_since(Version::new(1, 2, 0))
            .provided_by(&["cl_khr_fp64"]),
        Query::typed(
                device_info::HALF_FP_CONFIG,
                "CL_DEVICE_HALF_FP_CONFIG",
                "cl_device_fp_config",
            )
            .provided_by(&["cl_khr_fp16"]),
        Query::typed(
                device_info::PREFERRED_VECTOR_WIDTH_HALF,
                "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF",
                "cl_uint",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::HOST_UNIFIED_MEMORY,
                "CL_DEVICE_HOST_UNIFIED_MEMORY",
                "cl_bool",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::NATIVE_VECTOR_WIDTH_CHAR,
                "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR",
                "cl_uint",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::NATIVE_VECTOR_WIDTH_SHORT,
                "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT",
                "cl_uint",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::NATIVE_VECTOR_WIDTH_INT,
                "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT",
                "cl_uint",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::NATIVE_VECTOR_WIDTH_LONG,
                "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG",
                "cl_uint",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::NATIVE_VECTOR_WIDTH_FLOAT,
                "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT",
                "cl_uint",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::NATIVE_VECTOR_WIDTH_DOUBLE,
                "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE",
                "cl_uint",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::NATIVE_VECTOR_WIDTH_HALF,
                "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF",
                "cl_uint",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::OPENCL_C_VERSION,
                "CL_DEVICE_OPENCL_C_VERSION",
                "char[]",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                device_info::LINKER_AVAILABLE,
                "CL_DEVICE_LINKER_AVAILABLE",
                "cl_bool",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::BUILT_IN_KERNELS,
                "CL_DEVICE_BUILT_IN_KERNELS",
                "char[]",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::IMAGE_MAX_BUFFER_SIZE,
                "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE",
                "size_t",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::IMAGE_MAX_ARRAY_SIZE,
                "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE",
                "size_t",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::PARENT_DEVICE,
                "CL_DEVICE_PARENT_DEVICE",
                "cl_device_id",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::PARTITION_MAX_SUB_DEVICES,
                "CL_DEVICE_PARTITION_MAX_SUB_DEVICES",
                "cl_uint",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::PARTITION_PROPERTIES,
                "CL_DEVICE_PARTITION_PROPERTIES",
                "cl_device_partition_property[]",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::PARTITION_AFFINITY_DOMAIN,
                "CL_DEVICE_PARTITION_AFFINITY_DOMAIN",
                "cl_device_affinity_domain",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::PARTITION_TYPE,
                "CL_DEVICE_PARTITION_TYPE",
                "cl_device_partition_property[]",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::REFERENCE_COUNT,
                "CL_DEVICE_REFERENCE_COUNT",
                "cl_uint",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::PREFERRED_INTEROP_USER_SYNC,
                "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC",
                "cl_bool",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::PRINTF_BUFFER_SIZE,
                "CL_DEVICE_PRINTF_BUFFER_SIZE",
                "size_t",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                device_info::IMAGE_PITCH_ALIGNMENT,
                "CL_DEVICE_IMAGE_PITCH_ALIGNMENT",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::IMAGE_PITCH_ALIGNMENT_KHR,
                "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_image2d_from_buffer"]),
        Query::typed(
                device_info::IMAGE_BASE_ADDRESS_ALIGNMENT,
                "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::IMAGE_BASE_ADDRESS_ALIGNMENT_KHR,
                "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_image2d_from_buffer"]),
        Query::typed(
                device_info::MAX_READ_WRITE_IMAGE_ARGS,
                "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::MAX_GLOBAL_VARIABLE_SIZE,
                "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE",
                "size_t",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::QUEUE_ON_DEVICE_PROPERTIES,
                "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES",
                "cl_command_queue_properties",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::QUEUE_ON_DEVICE_PREFERRED_SIZE,
                "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::QUEUE_ON_DEVICE_MAX_SIZE,
                "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::MAX_ON_DEVICE_QUEUES,
                "CL_DEVICE_MAX_ON_DEVICE_QUEUES",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::MAX_ON_DEVICE_EVENTS,
                "CL_DEVICE_MAX_ON_DEVICE_EVENTS",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::SVM_CAPABILITIES,
                "CL_DEVICE_SVM_CAPABILITIES",
                "cl_device_svm_capabilities",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE,
                "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
                "size_t",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(device_info::MAX_PIPE_ARGS, "CL_DEVICE_MAX_PIPE_ARGS", "cl_uint")
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::PIPE_MAX_ACTIVE_RESERVATIONS,
                "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::PIPE_MAX_PACKET_SIZE,
                "CL_DEVICE_PIPE_MAX_PACKET_SIZE",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::PREFERRED_PLATFORM_ATOMIC_ALIGNMENT,
                "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::PREFERRED_GLOBAL_ATOMIC_ALIGNMENT,
                "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                device_info::PREFERRED_LOCAL_ATOMIC_ALIGNMENT,
                "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
                "cl_uint",
            )
            .core_since(Version::new(2, 0, 0)),
        Query::typed(device_info::IL_VERSION, "CL_DEVICE_IL_VERSION", "char[]")
            .core_since(Version::new(2, 1, 0)),
        Query::typed(device_info::IL_VERSION_KHR, "CL_DEVICE_IL_VERSION_KHR", "char[]")
            .provided_by(&["cl_khr_il_program"]),
        Query::typed(
                device_info::MAX_NUM_SUB_GROUPS,
                "CL_DEVICE_MAX_NUM_SUB_GROUPS",
                "cl_uint",
            )
            .core_since(Version::new(2, 1, 0)),
        Query::typed(
                device_info::SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS,
                "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
                "cl_bool",
            )
            .core_since(Version::new(2, 1, 0)),
        Query::typed(
                device_info::NUMERIC_VERSION,
                "CL_DEVICE_NUMERIC_VERSION",
                "cl_version",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::NUMERIC_VERSION_KHR,
                "CL_DEVICE_NUMERIC_VERSION_KHR",
                "cl_version_khr",
            )
            .provided_by(&["cl_khr_extended_versioning"]),
        Query::typed(
                device_info::OPENCL_C_NUMERIC_VERSION_KHR,
                "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR",
                "cl_version_khr",
            )
            .provided_by(&["cl_khr_extended_versioning"]),
        Query::typed(
                device_info::EXTENSIONS_WITH_VERSION,
                "CL_DEVICE_EXTENSIONS_WITH_VERSION",
                "cl_name_version[]",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::EXTENSIONS_WITH_VERSION_KHR,
                "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR",
                "cl_name_version_khr[]",
            )
            .provided_by(&["cl_khr_extended_versioning"]),
        Query::typed(
                device_info::ILS_WITH_VERSION,
                "CL_DEVICE_ILS_WITH_VERSION",
                "cl_name_version[]",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::ILS_WITH_VERSION_KHR,
                "CL_DEVICE_ILS_WITH_VERSION_KHR",
                "cl_name_version_khr[]",
            )
            .provided_by(&["cl_khr_extended_versioning"]),
        Query::typed(
                device_info::BUILT_IN_KERNELS_WITH_VERSION,
                "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION",
                "cl_name_version[]",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::BUILT_IN_KERNELS_WITH_VERSION_KHR,
                "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR",
                "cl_name_version_khr[]",
            )
            .provided_by(&["cl_khr_extended_versioning"]),
        Query::typed(
                device_info::ATOMIC_MEMORY_CAPABILITIES,
                "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
                "cl_device_atomic_capabilities",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::ATOMIC_FENCE_CAPABILITIES,
                "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES",
                "cl_device_atomic_capabilities",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::NON_UNIFORM_WORK_GROUP_SUPPORT,
                "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT",
                "cl_bool",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::OPENCL_C_ALL_VERSIONS,
                "CL_DEVICE_OPENCL_C_ALL_VERSIONS",
                "cl_name_version[]",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
                "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
                "size_t",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT,
                "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
                "cl_bool",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::GENERIC_ADDRESS_SPACE_SUPPORT,
                "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT",
                "cl_bool",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(device_info::UUID, "CL_DEVICE_UUID", "cl_uchar[CL_UUID_SIZE]")
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::UUID_KHR,
                "CL_DEVICE_UUID_KHR",
                "cl_uchar[CL_UUID_SIZE_KHR]",
            )
            .provided_by(&["cl_khr_device_uuid"]),
        Query::typed(
                device_info::DRIVER_UUID,
                "CL_DRIVER_UUID",
                "cl_uchar[CL_UUID_SIZE]",
            )
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::DRIVER_UUID_KHR,
                "CL_DRIVER_UUID_KHR",
                "cl_uchar[CL_UUID_SIZE_KHR]",
            )
            .provided_by(&["cl_khr_device_uuid"]),
        Query::typed(device_info::LUID_VALID, "CL_DEVICE_LUID_VALID", "cl_bool")
            .core_since(Version::new(3, 1, 0)),
        Query::typed(device_info::LUID_VALID_KHR, "CL_DEVICE_LUID_VALID_KHR", "cl_bool")
            .provided_by(&["cl_khr_device_uuid"]),
        Query::typed(device_info::LUID, "CL_DEVICE_LUID", "cl_uchar[CL_LUID_SIZE]")
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::LUID_KHR,
                "CL_DEVICE_LUID_KHR",
                "cl_uchar[CL_LUID_SIZE_KHR]",
            )
            .provided_by(&["cl_khr_device_uuid"]),
        Query::typed(device_info::NODE_MASK, "CL_DEVICE_NODE_MASK", "cl_uint")
            .core_since(Version::new(3, 1, 0)),
        Query::typed(device_info::NODE_MASK_KHR, "CL_DEVICE_NODE_MASK_KHR", "cl_uint")
            .provided_by(&["cl_khr_device_uuid"]),
        Query::typed(
                device_info::OPENCL_C_FEATURES,
                "CL_DEVICE_OPENCL_C_FEATURES",
                "cl_name_version[]",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::DEVICE_ENQUEUE_CAPABILITIES,
                "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
                "cl_device_device_enqueue_capabilities",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(device_info::PIPE_SUPPORT, "CL_DEVICE_PIPE_SUPPORT", "cl_bool")
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::LATEST_CONFORMANCE_VERSION_PASSED,
                "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED",
                "char[]",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                device_info::INTEGER_DOT_PRODUCT_CAPABILITIES,
                "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES",
                "cl_device_integer_dot_product_capabilities",
            )
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::INTEGER_DOT_PRODUCT_CAPABILITIES_KHR,
                "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
                "cl_device_integer_dot_product_capabilities_khr",
            )
            .provided_by(&["cl_khr_integer_dot_product"]),
        Query::typed(
                device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT,
                "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
                "cl_device_integer_dot_product_acceleration_properties",
            )
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR,
                "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
                "cl_device_integer_dot_product_acceleration_properties_khr",
            )
            .provided_by(&["cl_khr_integer_dot_product"]),
        Query::typed(
                device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED,
                "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
                "cl_device_integer_dot_product_acceleration_properties",
            )
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR,
                "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR",
                "cl_device_integer_dot_product_acceleration_properties_khr",
            )
            .provided_by(&["cl_khr_integer_dot_product"]),
        Query::typed(
                device_info::KERNEL_CLOCK_CAPABILITIES_KHR,
                "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR",
                "cl_device_kernel_clock_capabilities_khr",
            )
            .provided_by(&["cl_khr_kernel_clock"]),
        #[cfg(feature = "experimental")]
        Query::untyped(
                Self::SVM_TYPE_CAPABILITIES_KHR,
                "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR",
            )
            .provided_by(&["cl_khr_unified_svm"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                device_info::COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR,
                "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
                "cl_command_queue_properties",
            )
            .provided_by(&["cl_khr_command_buffer"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                device_info::COMMAND_BUFFER_CAPABILITIES_KHR,
                "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR",
                "cl_device_command_buffer_capabilities_khr",
            )
            .provided_by(&["cl_khr_command_buffer"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                device_info::COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR,
                "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
                "cl_command_queue_properties",
            )
            .provided_by(&["cl_khr_command_buffer"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                device_info::COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR,
                "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_command_buffer_multi_device"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                device_info::COMMAND_BUFFER_SYNC_DEVICES_KHR,
                "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR",
                "cl_device_id[]",
            )
            .provided_by(&["cl_khr_command_buffer_multi_device"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                device_info::MUTABLE_DISPATCH_CAPABILITIES_KHR,
                "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR",
                "cl_mutable_dispatch_fields_khr",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
        Query::typed(
                device_info::SPIRV_EXTENDED_INSTRUCTION_SETS,
                "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
                "const char*[]",
            )
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::SPIRV_EXTENDED_INSTRUCTION_SETS_KHR,
                "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
                "const char*[]",
            )
            .provided_by(&["cl_khr_spirv_queries"]),
        Query::typed(
                device_info::SPIRV_EXTENSIONS,
                "CL_DEVICE_SPIRV_EXTENSIONS",
                "const char*[]",
            )
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::SPIRV_EXTENSIONS_KHR,
                "CL_DEVICE_SPIRV_EXTENSIONS_KHR",
                "const char*[]",
            )
            .provided_by(&["cl_khr_spirv_queries"]),
        Query::typed(
                device_info::SPIRV_CAPABILITIES,
                "CL_DEVICE_SPIRV_CAPABILITIES",
                "cl_uint[]",
            )
            .core_since(Version::new(3, 1, 0)),
        Query::typed(
                device_info::SPIRV_CAPABILITIES_KHR,
                "CL_DEVICE_SPIRV_CAPABILITIES_KHR",
                "cl_uint[]",
            )
            .provided_by(&["cl_khr_spirv_queries"]),
        Query::typed(
                device_info::TERMINATE_CAPABILITY_KHR,
                "CL_DEVICE_TERMINATE_CAPABILITY_KHR",
                "cl_device_terminate_capability_khr",
            )
            .provided_by(&["cl_khr_terminate_context"]),
        Query::typed(
                device_info::MAX_NAMED_BARRIER_COUNT_KHR,
                "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_subgroup_named_barrier"]),
        Query::typed(
                device_info::SEMAPHORE_TYPES_KHR,
                "CL_DEVICE_SEMAPHORE_TYPES_KHR",
                "cl_semaphore_type_khr[]",
            )
            .provided_by(&["cl_khr_semaphore"]),
        Query::typed(
                device_info::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR,
                "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
                "cl_external_semaphore_handle_type_khr[]",
            )
            .provided_by(&["cl_khr_external_semaphore"]),
        Query::typed(
                device_info::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
                "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
                "cl_external_semaphore_handle_type_khr[]",
            )
            .provided_by(&["cl_khr_external_semaphore"]),
        Query::typed(
                device_info::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR,
                "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
                "cl_external_memory_handle_type_khr[]",
            )
            .provided_by(&["cl_khr_external_memory"]),
        Query::typed(
                device_info::EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR,
                "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
                "cl_external_memory_handle_type_khr[]",
            )
            .provided_by(&["cl_khr_external_memory"]),
        Query::typed(
                device_info::COMPUTE_CAPABILITY_MAJOR_NV,
                "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV",
                "cl_uint",
            )
            .provided_by(&["cl_nv_device_attribute_query"]),
        Query::typed(
                device_info::COMPUTE_CAPABILITY_MINOR_NV,
                "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV",
                "cl_uint",
            )
            .provided_by(&["cl_nv_device_attribute_query"]),
        Query::typed(
                device_info::REGISTERS_PER_BLOCK_NV,
                "CL_DEVICE_REGISTERS_PER_BLOCK_NV",
                "cl_uint",
            )
            .provided_by(&["cl_nv_device_attribute_query"]),
        Query::typed(device_info::WARP_SIZE_NV, "CL_DEVICE_WARP_SIZE_NV", "cl_uint")
            .provided_by(&["cl_nv_device_attribute_query"]),
        Query::typed(device_info::GPU_OVERLAP_NV, "CL_DEVICE_GPU_OVERLAP_NV", "cl_bool")
            .provided_by(&["cl_nv_device_attribute_query"]),
        Query::typed(
                device_info::KERNEL_EXEC_TIMEOUT_NV,
                "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV",
                "cl_bool",
            )
            .provided_by(&["cl_nv_device_attribute_query"]),
        Query::typed(
                device_info::INTEGRATED_MEMORY_NV,
                "CL_DEVICE_INTEGRATED_MEMORY_NV",
                "cl_bool",
            )
            .provided_by(&["cl_nv_device_attribute_query"]),
        Query::untyped(
                Self::PREFERRED_WORK_GROUP_SIZE_AMD,
                "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::MAX_WORK_GROUP_SIZE_AMD,
                "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::PREFERRED_CONSTANT_BUFFER_SIZE_AMD,
                "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(Self::PCIE_ID_AMD, "CL_DEVICE_PCIE_ID_AMD")
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::PROFILING_TIMER_OFFSET_AMD,
                "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(Self::TOPOLOGY_AMD, "CL_DEVICE_TOPOLOGY_AMD")
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(Self::BOARD_NAME_AMD, "CL_DEVICE_BOARD_NAME_AMD")
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(Self::GLOBAL_FREE_MEMORY_AMD, "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD")
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::SIMD_PER_COMPUTE_UNIT_AMD,
                "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(Self::SIMD_WIDTH_AMD, "CL_DEVICE_SIMD_WIDTH_AMD")
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::SIMD_INSTRUCTION_WIDTH_AMD,
                "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(Self::WAVEFRONT_WIDTH_AMD, "CL_DEVICE_WAVEFRONT_WIDTH_AMD")
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::GLOBAL_MEM_CHANNELS_AMD,
                "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::GLOBAL_MEM_CHANNEL_BANKS_AMD,
                "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD,
                "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD,
                "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(Self::LOCAL_MEM_BANKS_AMD, "CL_DEVICE_LOCAL_MEM_BANKS_AMD")
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::THREAD_TRACE_SUPPORTED_AMD,
                "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(Self::GFXIP_MAJOR_AMD, "CL_DEVICE_GFXIP_MAJOR_AMD")
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(Self::GFXIP_MINOR_AMD, "CL_DEVICE_GFXIP_MINOR_AMD")
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::untyped(
                Self::AVAILABLE_ASYNC_QUEUES_AMD,
                "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD",
            )
            .provided_by(&["cl_amd_device_attribute_query"]),
        Query::typed(
                device_info::PARENT_DEVICE_EXT,
                "CL_DEVICE_PARENT_DEVICE_EXT",
                "cl_device_id",
            )
            .provided_by(&["cl_ext_device_fission"]),
        Query::typed(
                device_info::PARTITION_TYPES_EXT,
                "CL_DEVICE_PARTITION_TYPES_EXT",
                "cl_device_partition_property_ext[]",
            )
            .provided_by(&["cl_ext_device_fission"]),
        Query::typed(
                device_info::AFFINITY_DOMAINS_EXT,
                "CL_DEVICE_AFFINITY_DOMAINS_EXT",
                "cl_device_partition_property_ext[]",
            )
            .provided_by(&["cl_ext_device_fission"]),
        Query::typed(
                device_info::REFERENCE_COUNT_EXT,
                "CL_DEVICE_REFERENCE_COUNT_EXT",
                "cl_uint",
            )
            .provided_by(&["cl_ext_device_fission"]),
        Query::typed(
                device_info::PARTITION_STYLE_EXT,
                "CL_DEVICE_PARTITION_STYLE_EXT",
                "cl_device_partition_property_ext[]",
            )
            .provided_by(&["cl_ext_device_fission"]),
        Query::typed(
                device_info::ME_VERSION_INTEL,
                "CL_DEVICE_ME_VERSION_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_advanced_motion_estimation"]),
        Query::untyped(
                Self::EXT_MEM_PADDING_IN_BYTES_QCOM,
                "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM",
            )
            .provided_by(&["cl_qcom_ext_host_ptr"]),
        Query::untyped(Self::PAGE_SIZE_QCOM, "CL_DEVICE_PAGE_SIZE_QCOM")
            .provided_by(&["cl_qcom_ext_host_ptr"]),
        Query::untyped(Self::SVM_CAPABILITIES_ARM, "CL_DEVICE_SVM_CAPABILITIES_ARM")
            .provided_by(&["cl_arm_shared_virtual_memory"]),
        Query::typed(
                device_info::COMPUTE_UNITS_BITFIELD_ARM,
                "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM",
                "cl_ulong",
            )
            .provided_by(&["cl_arm_core_id"]),
        Query::typed(
                device_info::MEMORY_CAPABILITIES_IMG,
                "CL_DEVICE_MEMORY_CAPABILITIES_IMG",
                "cl_mem_alloc_flags_img",
            )
            .provided_by(&["cl_img_mem_properties"]),
        Query::typed(
                device_info::WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG,
                "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
                "cl_device_svm_capabilities",
            )
            .provided_by(&["cl_img_safety_mechanisms"]),
        Query::typed(
                device_info::WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG,
                "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
                "cl_device_device_enqueue_capabilities",
            )
            .provided_by(&["cl_img_safety_mechanisms"]),
        Query::typed(
                device_info::SAFETY_MEM_SIZE_IMG,
                "CL_DEVICE_SAFETY_MEM_SIZE_IMG",
                "cl_ulong",
            )
            .provided_by(&["cl_img_safety_mechanisms"]),
        Query::typed(device_info::SPIR_VERSIONS, "CL_DEVICE_SPIR_VERSIONS", "char[]")
            .provided_by(&["cl_khr_spir"]),
        Query::typed(
                device_info::SIMULTANEOUS_INTEROPS_INTEL,
                "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL",
                "cl_uint[]",
            )
            .provided_by(&["cl_intel_simultaneous_sharing"]),
        Query::typed(
                device_info::NUM_SIMULTANEOUS_INTEROPS_INTEL,
                "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_simultaneous_sharing"]),
        Query::typed(
                device_info::SUB_GROUP_SIZES_INTEL,
                "CL_DEVICE_SUB_GROUP_SIZES_INTEL",
                "size_t[]",
            )
            .provided_by(&["cl_intel_required_subgroup_size"]),
        Query::typed(
                device_info::AVC_ME_VERSION_INTEL,
                "CL_DEVICE_AVC_ME_VERSION_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_device_side_avc_motion_estimation"]),
        Query::typed(
                device_info::AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL,
                "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
                "cl_bool",
            )
            .provided_by(&["cl_intel_device_side_avc_motion_estimation"]),
        Query::typed(
                device_info::AVC_ME_SUPPORTS_PREEMPTION_INTEL,
                "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL",
                "cl_bool",
            )
            .provided_by(&["cl_intel_device_side_avc_motion_estimation"]),
        Query::typed(
                device_info::PCI_BUS_INFO_KHR,
                "CL_DEVICE_PCI_BUS_INFO_KHR",
                "cl_device_pci_bus_info_khr",
            )
            .provided_by(&["cl_khr_pci_bus_info"]),
        Query::typed(
                device_info::PLANAR_YUV_MAX_WIDTH_INTEL,
                "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL",
                "size_t",
            )
            .provided_by(&["cl_intel_planar_yuv"]),
        Query::typed(
                device_info::PLANAR_YUV_MAX_HEIGHT_INTEL,
                "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL",
                "size_t",
            )
            .provided_by(&["cl_intel_planar_yuv"]),
        Query::typed(
                device_info::QUEUE_FAMILY_PROPERTIES_INTEL,
                "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL",
                "cl_queue_family_properties_intel[]",
            )
            .provided_by(&["cl_intel_command_queue_families"]),
        Query::typed(
                device_info::HOST_MEM_CAPABILITIES_INTEL,
                "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL",
                "cl_device_unified_shared_memory_capabilities_intel",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(
                device_info::DEVICE_MEM_CAPABILITIES_INTEL,
                "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL",
                "cl_device_unified_shared_memory_capabilities_intel",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(
                device_info::SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
                "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
                "cl_device_unified_shared_memory_capabilities_intel",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(
                device_info::CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
                "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
                "cl_device_unified_shared_memory_capabilities_intel",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(
                device_info::SHARED_SYSTEM_MEM_CAPABILITIES_INTEL,
                "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
                "cl_device_unified_shared_memory_capabilities_intel",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(device_info::JOB_SLOTS_ARM, "CL_DEVICE_JOB_SLOTS_ARM", "cl_uint")
            .provided_by(&["cl_arm_job_slot_selection"]),
        Query::typed(
                device_info::SCHEDULING_CONTROLS_CAPABILITIES_ARM,
                "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM",
                "cl_device_scheduling_controls_capabilities_arm",
            )
            .provided_by(&["cl_arm_scheduling_controls"]),
        Query::typed(
                device_info::MAX_WARP_COUNT_ARM,
                "CL_DEVICE_MAX_WARP_COUNT_ARM",
                "cl_uint",
            )
            .provided_by(&["cl_arm_scheduling_controls"]),
        Query::typed(
                device_info::SUPPORTED_REGISTER_ALLOCATIONS_ARM,
                "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM",
                "cl_int[]",
            )
            .provided_by(&["cl_arm_scheduling_controls"]),
        Query::typed(
                device_info::CONTROLLED_TERMINATION_CAPABILITIES_ARM,
                "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM",
                "cl_device_controlled_termination_capabilities_arm",
            )
            .provided_by(&["cl_arm_controlled_kernel_termination"]),
        Query::untyped(
                Self::SCHEDULING_CONTROLS_CAPABILITIES_IMG,
                "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG",
            )
            .provided_by(&["cl_img_scheduling_controls"]),
        Query::typed(
                device_info::CXX_FOR_OPENCL_NUMERIC_VERSION_EXT,
                "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
                "cl_version",
            )
            .provided_by(&["cl_ext_cxx_for_opencl"]),
        Query::typed(
                device_info::SINGLE_FP_ATOMIC_CAPABILITIES_EXT,
                "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
                "cl_device_fp_atomic_capabilities_ext",
            )
            .provided_by(&["cl_ext_float_atomics"]),
        Query::typed(
                device_info::DOUBLE_FP_ATOMIC_CAPABILITIES_EXT,
                "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
                "cl_device_fp_atomic_capabilities_ext",
            )
            .provided_by(&["cl_ext_float_atomics"]),
        Query::typed(
                device_info::HALF_FP_ATOMIC_CAPABILITIES_EXT,
                "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT",
                "cl_device_fp_atomic_capabilities_ext",
            )
            .provided_by(&["cl_ext_float_atomics"]),
        Query::typed(
                device_info::IP_VERSION_INTEL,
                "CL_DEVICE_IP_VERSION_INTEL",
                "cl_version",
            )
            .provided_by(&["cl_intel_device_attribute_query"]),
        Query::typed(device_info::ID_INTEL, "CL_DEVICE_ID_INTEL", "cl_uint")
            .provided_by(&["cl_intel_device_attribute_query"]),
        Query::typed(
                device_info::NUM_SLICES_INTEL,
                "CL_DEVICE_NUM_SLICES_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_device_attribute_query"]),
        Query::typed(
                device_info::NUM_SUB_SLICES_PER_SLICE_INTEL,
                "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_device_attribute_query"]),
        Query::typed(
                device_info::NUM_EUS_PER_SUB_SLICE_INTEL,
                "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_device_attribute_query"]),
        Query::typed(
                device_info::NUM_THREADS_PER_EU_INTEL,
                "CL_DEVICE_NUM_THREADS_PER_EU_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_device_attribute_query"]),
        Query::typed(
                device_info::FEATURE_CAPABILITIES_INTEL,
                "CL_DEVICE_FEATURE_CAPABILITIES_INTEL",
                "cl_device_feature_capabilities_intel",
            )
            .provided_by(&["cl_intel_device_attribute_query"]),
    ];
}
