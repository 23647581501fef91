// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `device_info_keys`.

use super::*;

/// The typed keys of `clGetDeviceInfo`.
pub mod device_info {
    use super::*;

    /// `CL_DEVICE_TYPE`, a `cl_device_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_TYPE")]
    pub const TYPE: Key<DeviceInfo, DeviceType> = Key::new(DeviceInfo::TYPE);

    /// `CL_DEVICE_VENDOR_ID`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_VENDOR_ID")]
    pub const VENDOR_ID: Key<DeviceInfo, u32> = Key::new(DeviceInfo::VENDOR_ID);

    /// `CL_DEVICE_MAX_COMPUTE_UNITS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_COMPUTE_UNITS")]
    pub const MAX_COMPUTE_UNITS: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_COMPUTE_UNITS,
    );

    /// `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS")]
    pub const MAX_WORK_ITEM_DIMENSIONS: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_WORK_ITEM_DIMENSIONS,
    );

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE")]
    pub const MAX_WORK_GROUP_SIZE: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::MAX_WORK_GROUP_SIZE,
    );

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZES`, a `size_t[]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZES")]
    pub const MAX_WORK_GROUP_SIZES: Key<DeviceInfo, Vec<usize>> = Key::new(
        DeviceInfo::MAX_WORK_GROUP_SIZES,
    );

    /// `CL_DEVICE_MAX_WORK_ITEM_SIZES`, a `size_t[]` in C. Since OpenCL 1.0. Deprecated by OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_SIZES")]
    pub const MAX_WORK_ITEM_SIZES: Key<DeviceInfo, Vec<usize>> = Key::new(
        DeviceInfo::MAX_WORK_ITEM_SIZES,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR")]
    pub const PREFERRED_VECTOR_WIDTH_CHAR: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_VECTOR_WIDTH_CHAR,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT")]
    pub const PREFERRED_VECTOR_WIDTH_SHORT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_VECTOR_WIDTH_SHORT,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT")]
    pub const PREFERRED_VECTOR_WIDTH_INT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_VECTOR_WIDTH_INT,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG")]
    pub const PREFERRED_VECTOR_WIDTH_LONG: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_VECTOR_WIDTH_LONG,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT")]
    pub const PREFERRED_VECTOR_WIDTH_FLOAT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_VECTOR_WIDTH_FLOAT,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE")]
    pub const PREFERRED_VECTOR_WIDTH_DOUBLE: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_VECTOR_WIDTH_DOUBLE,
    );

    /// `CL_DEVICE_MAX_CLOCK_FREQUENCY`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_CLOCK_FREQUENCY")]
    pub const MAX_CLOCK_FREQUENCY: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_CLOCK_FREQUENCY,
    );

    /// `CL_DEVICE_ADDRESS_BITS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_ADDRESS_BITS")]
    pub const ADDRESS_BITS: Key<DeviceInfo, u32> = Key::new(DeviceInfo::ADDRESS_BITS);

    /// `CL_DEVICE_MAX_READ_IMAGE_ARGS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_READ_IMAGE_ARGS")]
    pub const MAX_READ_IMAGE_ARGS: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_READ_IMAGE_ARGS,
    );

    /// `CL_DEVICE_MAX_WRITE_IMAGE_ARGS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_WRITE_IMAGE_ARGS")]
    pub const MAX_WRITE_IMAGE_ARGS: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_WRITE_IMAGE_ARGS,
    );

    /// `CL_DEVICE_MAX_MEM_ALLOC_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_MEM_ALLOC_SIZE")]
    pub const MAX_MEM_ALLOC_SIZE: Key<DeviceInfo, u64> = Key::new(
        DeviceInfo::MAX_MEM_ALLOC_SIZE,
    );

    /// `CL_DEVICE_IMAGE2D_MAX_WIDTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_WIDTH")]
    pub const IMAGE2D_MAX_WIDTH: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::IMAGE2D_MAX_WIDTH,
    );

    /// `CL_DEVICE_IMAGE2D_MAX_HEIGHT`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_HEIGHT")]
    pub const IMAGE2D_MAX_HEIGHT: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::IMAGE2D_MAX_HEIGHT,
    );

    /// `CL_DEVICE_IMAGE3D_MAX_WIDTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_WIDTH")]
    pub const IMAGE3D_MAX_WIDTH: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::IMAGE3D_MAX_WIDTH,
    );

    /// `CL_DEVICE_IMAGE3D_MAX_HEIGHT`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_HEIGHT")]
    pub const IMAGE3D_MAX_HEIGHT: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::IMAGE3D_MAX_HEIGHT,
    );

    /// `CL_DEVICE_IMAGE3D_MAX_DEPTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_DEPTH")]
    pub const IMAGE3D_MAX_DEPTH: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::IMAGE3D_MAX_DEPTH,
    );

    /// `CL_DEVICE_IMAGE_SUPPORT`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE_SUPPORT")]
    pub const IMAGE_SUPPORT: Key<DeviceInfo, bool> = Key::new(DeviceInfo::IMAGE_SUPPORT);

    /// `CL_DEVICE_MAX_PARAMETER_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_PARAMETER_SIZE")]
    pub const MAX_PARAMETER_SIZE: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::MAX_PARAMETER_SIZE,
    );

    /// `CL_DEVICE_MAX_SAMPLERS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_SAMPLERS")]
    pub const MAX_SAMPLERS: Key<DeviceInfo, u32> = Key::new(DeviceInfo::MAX_SAMPLERS);

    /// `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MEM_BASE_ADDR_ALIGN")]
    pub const MEM_BASE_ADDR_ALIGN: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MEM_BASE_ADDR_ALIGN,
    );

    /// `CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE`, a `cl_uint` in C. Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE")]
    pub const MIN_DATA_TYPE_ALIGN_SIZE: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MIN_DATA_TYPE_ALIGN_SIZE,
    );

    /// `CL_DEVICE_SINGLE_FP_CONFIG`, a `cl_device_fp_config` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_SINGLE_FP_CONFIG")]
    pub const SINGLE_FP_CONFIG: Key<DeviceInfo, DeviceFpConfig> = Key::new(
        DeviceInfo::SINGLE_FP_CONFIG,
    );

    /// `CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`, a `cl_device_mem_cache_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE")]
    pub const GLOBAL_MEM_CACHE_TYPE: Key<DeviceInfo, DeviceMemCacheType> = Key::new(
        DeviceInfo::GLOBAL_MEM_CACHE_TYPE,
    );

    /// `CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE")]
    pub const GLOBAL_MEM_CACHELINE_SIZE: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::GLOBAL_MEM_CACHELINE_SIZE,
    );

    /// `CL_DEVICE_GLOBAL_MEM_CACHE_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE")]
    pub const GLOBAL_MEM_CACHE_SIZE: Key<DeviceInfo, u64> = Key::new(
        DeviceInfo::GLOBAL_MEM_CACHE_SIZE,
    );

    /// `CL_DEVICE_GLOBAL_MEM_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_SIZE")]
    pub const GLOBAL_MEM_SIZE: Key<DeviceInfo, u64> = Key::new(
        DeviceInfo::GLOBAL_MEM_SIZE,
    );

    /// `CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE")]
    pub const MAX_CONSTANT_BUFFER_SIZE: Key<DeviceInfo, u64> = Key::new(
        DeviceInfo::MAX_CONSTANT_BUFFER_SIZE,
    );

    /// `CL_DEVICE_MAX_CONSTANT_ARGS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_CONSTANT_ARGS")]
    pub const MAX_CONSTANT_ARGS: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_CONSTANT_ARGS,
    );

    /// `CL_DEVICE_LOCAL_MEM_TYPE`, a `cl_device_local_mem_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_TYPE")]
    pub const LOCAL_MEM_TYPE: Key<DeviceInfo, DeviceLocalMemType> = Key::new(
        DeviceInfo::LOCAL_MEM_TYPE,
    );

    /// `CL_DEVICE_LOCAL_MEM_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE")]
    pub const LOCAL_MEM_SIZE: Key<DeviceInfo, u64> = Key::new(
        DeviceInfo::LOCAL_MEM_SIZE,
    );

    /// `CL_DEVICE_ERROR_CORRECTION_SUPPORT`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_ERROR_CORRECTION_SUPPORT")]
    pub const ERROR_CORRECTION_SUPPORT: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::ERROR_CORRECTION_SUPPORT,
    );

    /// `CL_DEVICE_PROFILING_TIMER_RESOLUTION`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PROFILING_TIMER_RESOLUTION")]
    pub const PROFILING_TIMER_RESOLUTION: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::PROFILING_TIMER_RESOLUTION,
    );

    /// `CL_DEVICE_ENDIAN_LITTLE`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_ENDIAN_LITTLE")]
    pub const ENDIAN_LITTLE: Key<DeviceInfo, bool> = Key::new(DeviceInfo::ENDIAN_LITTLE);

    /// `CL_DEVICE_AVAILABLE`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_AVAILABLE")]
    pub const AVAILABLE: Key<DeviceInfo, bool> = Key::new(DeviceInfo::AVAILABLE);

    /// `CL_DEVICE_COMPILER_AVAILABLE`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_COMPILER_AVAILABLE")]
    pub const COMPILER_AVAILABLE: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::COMPILER_AVAILABLE,
    );

    /// `CL_DEVICE_EXECUTION_CAPABILITIES`, a `cl_device_exec_capabilities` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_EXECUTION_CAPABILITIES")]
    pub const EXECUTION_CAPABILITIES: Key<DeviceInfo, DeviceExecCapabilities> = Key::new(
        DeviceInfo::EXECUTION_CAPABILITIES,
    );

    /// `CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`, a `cl_command_queue_properties` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES")]
    pub const QUEUE_ON_HOST_PROPERTIES: Key<DeviceInfo, CommandQueueProperties> = Key::new(
        DeviceInfo::QUEUE_ON_HOST_PROPERTIES,
    );

    /// `CL_DEVICE_QUEUE_PROPERTIES`, a `cl_command_queue_properties` in C. Since OpenCL 1.0. Deprecated by OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_PROPERTIES")]
    pub const QUEUE_PROPERTIES: Key<DeviceInfo, CommandQueueProperties> = Key::new(
        DeviceInfo::QUEUE_PROPERTIES,
    );

    /// `CL_DEVICE_NAME`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_NAME")]
    pub const NAME: Key<DeviceInfo, String> = Key::new(DeviceInfo::NAME);

    /// `CL_DEVICE_VENDOR`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_VENDOR")]
    pub const VENDOR: Key<DeviceInfo, String> = Key::new(DeviceInfo::VENDOR);

    /// `CL_DRIVER_VERSION`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DRIVER_VERSION")]
    pub const DRIVER_VERSION: Key<DeviceInfo, String> = Key::new(
        DeviceInfo::DRIVER_VERSION,
    );

    /// `CL_DEVICE_PROFILE`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PROFILE")]
    pub const PROFILE: Key<DeviceInfo, String> = Key::new(DeviceInfo::PROFILE);

    /// `CL_DEVICE_VERSION`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_VERSION")]
    pub const VERSION: Key<DeviceInfo, String> = Key::new(DeviceInfo::VERSION);

    /// `CL_DEVICE_EXTENSIONS`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_EXTENSIONS")]
    pub const EXTENSIONS: Key<DeviceInfo, String> = Key::new(DeviceInfo::EXTENSIONS);

    /// `CL_DEVICE_PLATFORM`, a `cl_platform_id` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PLATFORM")]
    pub const PLATFORM: Key<DeviceInfo, sys::cl_platform_id> = Key::new(
        DeviceInfo::PLATFORM,
    );

    /// `CL_DEVICE_DOUBLE_FP_CONFIG`, a `cl_device_fp_config` in C. Since OpenCL 1.2, or with `cl_khr_fp64`.
    #[doc(alias = "CL_DEVICE_DOUBLE_FP_CONFIG")]
    pub const DOUBLE_FP_CONFIG: Key<DeviceInfo, DeviceFpConfig> = Key::new(
        DeviceInfo::DOUBLE_FP_CONFIG,
    );

    /// `CL_DEVICE_HALF_FP_CONFIG`, a `cl_device_fp_config` in C. Needs `cl_khr_fp16`.
    #[doc(alias = "CL_DEVICE_HALF_FP_CONFIG")]
    pub const HALF_FP_CONFIG: Key<DeviceInfo, DeviceFpConfig> = Key::new(
        DeviceInfo::HALF_FP_CONFIG,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF")]
    pub const PREFERRED_VECTOR_WIDTH_HALF: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_VECTOR_WIDTH_HALF,
    );

    /// `CL_DEVICE_HOST_UNIFIED_MEMORY`, a `cl_bool` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_HOST_UNIFIED_MEMORY")]
    pub const HOST_UNIFIED_MEMORY: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::HOST_UNIFIED_MEMORY,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR")]
    pub const NATIVE_VECTOR_WIDTH_CHAR: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NATIVE_VECTOR_WIDTH_CHAR,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT")]
    pub const NATIVE_VECTOR_WIDTH_SHORT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NATIVE_VECTOR_WIDTH_SHORT,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_INT`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT")]
    pub const NATIVE_VECTOR_WIDTH_INT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NATIVE_VECTOR_WIDTH_INT,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG")]
    pub const NATIVE_VECTOR_WIDTH_LONG: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NATIVE_VECTOR_WIDTH_LONG,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT")]
    pub const NATIVE_VECTOR_WIDTH_FLOAT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NATIVE_VECTOR_WIDTH_FLOAT,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE")]
    pub const NATIVE_VECTOR_WIDTH_DOUBLE: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NATIVE_VECTOR_WIDTH_DOUBLE,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF")]
    pub const NATIVE_VECTOR_WIDTH_HALF: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NATIVE_VECTOR_WIDTH_HALF,
    );

    /// `CL_DEVICE_OPENCL_C_VERSION`, a `char[]` in C. Since OpenCL 1.1. Deprecated by OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_OPENCL_C_VERSION")]
    pub const OPENCL_C_VERSION: Key<DeviceInfo, String> = Key::new(
        DeviceInfo::OPENCL_C_VERSION,
    );

    /// `CL_DEVICE_LINKER_AVAILABLE`, a `cl_bool` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_LINKER_AVAILABLE")]
    pub const LINKER_AVAILABLE: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::LINKER_AVAILABLE,
    );

    /// `CL_DEVICE_BUILT_IN_KERNELS`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS")]
    pub const BUILT_IN_KERNELS: Key<DeviceInfo, String> = Key::new(
        DeviceInfo::BUILT_IN_KERNELS,
    );

    /// `CL_DEVICE_IMAGE_MAX_BUFFER_SIZE`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE")]
    pub const IMAGE_MAX_BUFFER_SIZE: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::IMAGE_MAX_BUFFER_SIZE,
    );

    /// `CL_DEVICE_IMAGE_MAX_ARRAY_SIZE`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE")]
    pub const IMAGE_MAX_ARRAY_SIZE: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::IMAGE_MAX_ARRAY_SIZE,
    );

    /// `CL_DEVICE_PARENT_DEVICE`, a `cl_device_id` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARENT_DEVICE")]
    pub const PARENT_DEVICE: Key<DeviceInfo, sys::cl_device_id> = Key::new(
        DeviceInfo::PARENT_DEVICE,
    );

    /// `CL_DEVICE_PARTITION_MAX_SUB_DEVICES`, a `cl_uint` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_MAX_SUB_DEVICES")]
    pub const PARTITION_MAX_SUB_DEVICES: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PARTITION_MAX_SUB_DEVICES,
    );

    /// `CL_DEVICE_PARTITION_PROPERTIES`, a `cl_device_partition_property[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_PROPERTIES")]
    pub const PARTITION_PROPERTIES: Key<DeviceInfo, Vec<DevicePartitionProperty>> = Key::new(
        DeviceInfo::PARTITION_PROPERTIES,
    );

    /// `CL_DEVICE_PARTITION_AFFINITY_DOMAIN`, a `cl_device_affinity_domain` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_AFFINITY_DOMAIN")]
    pub const PARTITION_AFFINITY_DOMAIN: Key<DeviceInfo, DeviceAffinityDomain> = Key::new(
        DeviceInfo::PARTITION_AFFINITY_DOMAIN,
    );

    /// `CL_DEVICE_PARTITION_TYPE`, a `cl_device_partition_property[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_TYPE")]
    pub const PARTITION_TYPE: Key<DeviceInfo, Vec<DevicePartitionProperty>> = Key::new(
        DeviceInfo::PARTITION_TYPE,
    );

    /// `CL_DEVICE_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::REFERENCE_COUNT,
    );

    /// `CL_DEVICE_PREFERRED_INTEROP_USER_SYNC`, a `cl_bool` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC")]
    pub const PREFERRED_INTEROP_USER_SYNC: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::PREFERRED_INTEROP_USER_SYNC,
    );

    /// `CL_DEVICE_PRINTF_BUFFER_SIZE`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PRINTF_BUFFER_SIZE")]
    pub const PRINTF_BUFFER_SIZE: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::PRINTF_BUFFER_SIZE,
    );

    /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT")]
    pub const IMAGE_PITCH_ALIGNMENT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::IMAGE_PITCH_ALIGNMENT,
    );

    /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR`, a `cl_uint` in C. Needs `cl_khr_image2d_from_buffer`.
    #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR")]
    pub const IMAGE_PITCH_ALIGNMENT_KHR: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::IMAGE_PITCH_ALIGNMENT_KHR,
    );

    /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT")]
    pub const IMAGE_BASE_ADDRESS_ALIGNMENT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::IMAGE_BASE_ADDRESS_ALIGNMENT,
    );

    /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`, a `cl_uint` in C. Needs `cl_khr_image2d_from_buffer`.
    #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR")]
    pub const IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::IMAGE_BASE_ADDRESS_ALIGNMENT_KHR,
    );

    /// `CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS")]
    pub const MAX_READ_WRITE_IMAGE_ARGS: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_READ_WRITE_IMAGE_ARGS,
    );

    /// `CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE`, a `size_t` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE")]
    pub const MAX_GLOBAL_VARIABLE_SIZE: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::MAX_GLOBAL_VARIABLE_SIZE,
    );

    /// `CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES`, a `cl_command_queue_properties` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES")]
    pub const QUEUE_ON_DEVICE_PROPERTIES: Key<DeviceInfo, CommandQueueProperties> = Key::new(
        DeviceInfo::QUEUE_ON_DEVICE_PROPERTIES,
    );

    /// `CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE")]
    pub const QUEUE_ON_DEVICE_PREFERRED_SIZE: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::QUEUE_ON_DEVICE_PREFERRED_SIZE,
    );

    /// `CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE")]
    pub const QUEUE_ON_DEVICE_MAX_SIZE: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::QUEUE_ON_DEVICE_MAX_SIZE,
    );

    /// `CL_DEVICE_MAX_ON_DEVICE_QUEUES`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_QUEUES")]
    pub const MAX_ON_DEVICE_QUEUES: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_ON_DEVICE_QUEUES,
    );

    /// `CL_DEVICE_MAX_ON_DEVICE_EVENTS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_EVENTS")]
    pub const MAX_ON_DEVICE_EVENTS: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_ON_DEVICE_EVENTS,
    );

    /// `CL_DEVICE_SVM_CAPABILITIES`, a `cl_device_svm_capabilities` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_SVM_CAPABILITIES")]
    pub const SVM_CAPABILITIES: Key<DeviceInfo, DeviceSvmCapabilities> = Key::new(
        DeviceInfo::SVM_CAPABILITIES,
    );

    /// `CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`, a `size_t` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE")]
    pub const GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE,
    );

    /// `CL_DEVICE_MAX_PIPE_ARGS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_PIPE_ARGS")]
    pub const MAX_PIPE_ARGS: Key<DeviceInfo, u32> = Key::new(DeviceInfo::MAX_PIPE_ARGS);

    /// `CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS")]
    pub const PIPE_MAX_ACTIVE_RESERVATIONS: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PIPE_MAX_ACTIVE_RESERVATIONS,
    );

    /// `CL_DEVICE_PIPE_MAX_PACKET_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PIPE_MAX_PACKET_SIZE")]
    pub const PIPE_MAX_PACKET_SIZE: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PIPE_MAX_PACKET_SIZE,
    );

    /// `CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT")]
    pub const PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_PLATFORM_ATOMIC_ALIGNMENT,
    );

    /// `CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT")]
    pub const PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_GLOBAL_ATOMIC_ALIGNMENT,
    );

    /// `CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT")]
    pub const PREFERRED_LOCAL_ATOMIC_ALIGNMENT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::PREFERRED_LOCAL_ATOMIC_ALIGNMENT,
    );

    /// `CL_DEVICE_IL_VERSION`, a `char[]` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_DEVICE_IL_VERSION")]
    pub const IL_VERSION: Key<DeviceInfo, String> = Key::new(DeviceInfo::IL_VERSION);

    /// `CL_DEVICE_IL_VERSION_KHR`, a `char[]` in C. Needs `cl_khr_il_program`.
    #[doc(alias = "CL_DEVICE_IL_VERSION_KHR")]
    pub const IL_VERSION_KHR: Key<DeviceInfo, String> = Key::new(
        DeviceInfo::IL_VERSION_KHR,
    );

    /// `CL_DEVICE_MAX_NUM_SUB_GROUPS`, a `cl_uint` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_DEVICE_MAX_NUM_SUB_GROUPS")]
    pub const MAX_NUM_SUB_GROUPS: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_NUM_SUB_GROUPS,
    );

    /// `CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`, a `cl_bool` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS")]
    pub const SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS,
    );

    /// `CL_DEVICE_NUMERIC_VERSION`, a `cl_version` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_NUMERIC_VERSION")]
    pub const NUMERIC_VERSION: Key<DeviceInfo, Version> = Key::new(
        DeviceInfo::NUMERIC_VERSION,
    );

    /// `CL_DEVICE_NUMERIC_VERSION_KHR`, a `cl_version_khr` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_NUMERIC_VERSION_KHR")]
    pub const NUMERIC_VERSION_KHR: Key<DeviceInfo, Version> = Key::new(
        DeviceInfo::NUMERIC_VERSION_KHR,
    );

    /// `CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR`, a `cl_version_khr` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR")]
    pub const OPENCL_C_NUMERIC_VERSION_KHR: Key<DeviceInfo, Version> = Key::new(
        DeviceInfo::OPENCL_C_NUMERIC_VERSION_KHR,
    );

    /// `CL_DEVICE_EXTENSIONS_WITH_VERSION`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION")]
    pub const EXTENSIONS_WITH_VERSION: Key<DeviceInfo, Vec<NameVersion>> = Key::new(
        DeviceInfo::EXTENSIONS_WITH_VERSION,
    );

    /// `CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR`, a `cl_name_version_khr[]` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR")]
    pub const EXTENSIONS_WITH_VERSION_KHR: Key<DeviceInfo, Vec<NameVersion>> = Key::new(
        DeviceInfo::EXTENSIONS_WITH_VERSION_KHR,
    );

    /// `CL_DEVICE_ILS_WITH_VERSION`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION")]
    pub const ILS_WITH_VERSION: Key<DeviceInfo, Vec<NameVersion>> = Key::new(
        DeviceInfo::ILS_WITH_VERSION,
    );

    /// `CL_DEVICE_ILS_WITH_VERSION_KHR`, a `cl_name_version_khr[]` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION_KHR")]
    pub const ILS_WITH_VERSION_KHR: Key<DeviceInfo, Vec<NameVersion>> = Key::new(
        DeviceInfo::ILS_WITH_VERSION_KHR,
    );

    /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION")]
    pub const BUILT_IN_KERNELS_WITH_VERSION: Key<DeviceInfo, Vec<NameVersion>> = Key::new(
        DeviceInfo::BUILT_IN_KERNELS_WITH_VERSION,
    );

    /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`, a `cl_name_version_khr[]` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR")]
    pub const BUILT_IN_KERNELS_WITH_VERSION_KHR: Key<DeviceInfo, Vec<NameVersion>> = Key::new(
        DeviceInfo::BUILT_IN_KERNELS_WITH_VERSION_KHR,
    );

    /// `CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`, a `cl_device_atomic_capabilities` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES")]
    pub const ATOMIC_MEMORY_CAPABILITIES: Key<DeviceInfo, DeviceAtomicCapabilities> = Key::new(
        DeviceInfo::ATOMIC_MEMORY_CAPABILITIES,
    );

    /// `CL_DEVICE_ATOMIC_FENCE_CAPABILITIES`, a `cl_device_atomic_capabilities` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES")]
    pub const ATOMIC_FENCE_CAPABILITIES: Key<DeviceInfo, DeviceAtomicCapabilities> = Key::new(
        DeviceInfo::ATOMIC_FENCE_CAPABILITIES,
    );

    /// `CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT`, a `cl_bool` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT")]
    pub const NON_UNIFORM_WORK_GROUP_SUPPORT: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::NON_UNIFORM_WORK_GROUP_SUPPORT,
    );

    /// `CL_DEVICE_OPENCL_C_ALL_VERSIONS`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_OPENCL_C_ALL_VERSIONS")]
    pub const OPENCL_C_ALL_VERSIONS: Key<DeviceInfo, Vec<NameVersion>> = Key::new(
        DeviceInfo::OPENCL_C_ALL_VERSIONS,
    );

    /// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, a `size_t` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
    pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
    );

    /// `CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`, a `cl_bool` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT")]
    pub const WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT,
    );

    /// `CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT`, a `cl_bool` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT")]
    pub const GENERIC_ADDRESS_SPACE_SUPPORT: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::GENERIC_ADDRESS_SPACE_SUPPORT,
    );

    /// `CL_DEVICE_UUID`, a `cl_uchar[CL_UUID_SIZE]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_UUID")]
    pub const UUID: Key<DeviceInfo, [u8; 16]> = Key::new(DeviceInfo::UUID);

    /// `CL_DEVICE_UUID_KHR`, a `cl_uchar[CL_UUID_SIZE_KHR]` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_UUID_KHR")]
    pub const UUID_KHR: Key<DeviceInfo, [u8; 16]> = Key::new(DeviceInfo::UUID_KHR);

    /// `CL_DRIVER_UUID`, a `cl_uchar[CL_UUID_SIZE]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DRIVER_UUID")]
    pub const DRIVER_UUID: Key<DeviceInfo, [u8; 16]> = Key::new(DeviceInfo::DRIVER_UUID);

    /// `CL_DRIVER_UUID_KHR`, a `cl_uchar[CL_UUID_SIZE_KHR]` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DRIVER_UUID_KHR")]
    pub const DRIVER_UUID_KHR: Key<DeviceInfo, [u8; 16]> = Key::new(
        DeviceInfo::DRIVER_UUID_KHR,
    );

    /// `CL_DEVICE_LUID_VALID`, a `cl_bool` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_LUID_VALID")]
    pub const LUID_VALID: Key<DeviceInfo, bool> = Key::new(DeviceInfo::LUID_VALID);

    /// `CL_DEVICE_LUID_VALID_KHR`, a `cl_bool` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_LUID_VALID_KHR")]
    pub const LUID_VALID_KHR: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::LUID_VALID_KHR,
    );

    /// `CL_DEVICE_LUID`, a `cl_uchar[CL_LUID_SIZE]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_LUID")]
    pub const LUID: Key<DeviceInfo, [u8; 8]> = Key::new(DeviceInfo::LUID);

    /// `CL_DEVICE_LUID_KHR`, a `cl_uchar[CL_LUID_SIZE_KHR]` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_LUID_KHR")]
    pub const LUID_KHR: Key<DeviceInfo, [u8; 8]> = Key::new(DeviceInfo::LUID_KHR);

    /// `CL_DEVICE_NODE_MASK`, a `cl_uint` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_NODE_MASK")]
    pub const NODE_MASK: Key<DeviceInfo, u32> = Key::new(DeviceInfo::NODE_MASK);

    /// `CL_DEVICE_NODE_MASK_KHR`, a `cl_uint` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_NODE_MASK_KHR")]
    pub const NODE_MASK_KHR: Key<DeviceInfo, u32> = Key::new(DeviceInfo::NODE_MASK_KHR);

    /// `CL_DEVICE_OPENCL_C_FEATURES`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_OPENCL_C_FEATURES")]
    pub const OPENCL_C_FEATURES: Key<DeviceInfo, Vec<NameVersion>> = Key::new(
        DeviceInfo::OPENCL_C_FEATURES,
    );

    /// `CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`, a `cl_device_device_enqueue_capabilities` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES")]
    pub const DEVICE_ENQUEUE_CAPABILITIES: Key<
        DeviceInfo,
        DeviceDeviceEnqueueCapabilities,
    > = Key::new(DeviceInfo::DEVICE_ENQUEUE_CAPABILITIES);

    /// `CL_DEVICE_PIPE_SUPPORT`, a `cl_bool` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_PIPE_SUPPORT")]
    pub const PIPE_SUPPORT: Key<DeviceInfo, bool> = Key::new(DeviceInfo::PIPE_SUPPORT);

    /// `CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED`, a `char[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED")]
    pub const LATEST_CONFORMANCE_VERSION_PASSED: Key<DeviceInfo, String> = Key::new(
        DeviceInfo::LATEST_CONFORMANCE_VERSION_PASSED,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`, a `cl_device_integer_dot_product_capabilities` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES")]
    pub const INTEGER_DOT_PRODUCT_CAPABILITIES: Key<
        DeviceInfo,
        DeviceIntegerDotProductCapabilities,
    > = Key::new(DeviceInfo::INTEGER_DOT_PRODUCT_CAPABILITIES);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`, a `cl_device_integer_dot_product_capabilities_khr` in C. Needs `cl_khr_integer_dot_product`.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR")]
    pub const INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: Key<
        DeviceInfo,
        DeviceIntegerDotProductCapabilitiesKhr,
    > = Key::new(DeviceInfo::INTEGER_DOT_PRODUCT_CAPABILITIES_KHR);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`, a `cl_device_integer_dot_product_acceleration_properties` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: Key<
        DeviceInfo,
        sys::cl_device_integer_dot_product_acceleration_properties,
    > = Key::new(DeviceInfo::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`, a `cl_device_integer_dot_product_acceleration_properties_khr` in C. Needs `cl_khr_integer_dot_product`.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: Key<
        DeviceInfo,
        sys::cl_device_integer_dot_product_acceleration_properties_khr,
    > = Key::new(DeviceInfo::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`, a `cl_device_integer_dot_product_acceleration_properties` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED: Key<
        DeviceInfo,
        sys::cl_device_integer_dot_product_acceleration_properties,
    > = Key::new(DeviceInfo::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`, a `cl_device_integer_dot_product_acceleration_properties_khr` in C. Needs `cl_khr_integer_dot_product`.
    #[doc(
        alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR"
    )]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR: Key<
        DeviceInfo,
        sys::cl_device_integer_dot_product_acceleration_properties_khr,
    > = Key::new(
        DeviceInfo::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR,
    );

    /// `CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`, a `cl_device_kernel_clock_capabilities_khr` in C. Needs `cl_khr_kernel_clock`.
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR")]
    pub const KERNEL_CLOCK_CAPABILITIES_KHR: Key<
        DeviceInfo,
        DeviceKernelClockCapabilitiesKhr,
    > = Key::new(DeviceInfo::KERNEL_CLOCK_CAPABILITIES_KHR);

    /// `CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`, a `cl_command_queue_properties` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: Key<
        DeviceInfo,
        CommandQueueProperties,
    > = Key::new(DeviceInfo::COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR);

    /// `CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`, a `cl_device_command_buffer_capabilities_khr` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_CAPABILITIES_KHR: Key<
        DeviceInfo,
        DeviceCommandBufferCapabilitiesKhr,
    > = Key::new(DeviceInfo::COMMAND_BUFFER_CAPABILITIES_KHR);

    /// `CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`, a `cl_command_queue_properties` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: Key<
        DeviceInfo,
        CommandQueueProperties,
    > = Key::new(DeviceInfo::COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR);

    /// `CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`, a `cl_uint` in C. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR,
    );

    /// `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`, a `cl_device_id[]` in C. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_SYNC_DEVICES_KHR: Key<DeviceInfo, Vec<sys::cl_device_id>> = Key::new(
        DeviceInfo::COMMAND_BUFFER_SYNC_DEVICES_KHR,
    );

    /// `CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`, a `cl_mutable_dispatch_fields_khr` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_CAPABILITIES_KHR: Key<
        DeviceInfo,
        MutableDispatchFieldsKhr,
    > = Key::new(DeviceInfo::MUTABLE_DISPATCH_CAPABILITIES_KHR);

    /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`, a `const char*[]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS")]
    pub const SPIRV_EXTENDED_INSTRUCTION_SETS: Key<DeviceInfo, Vec<String>> = Key::new(
        DeviceInfo::SPIRV_EXTENDED_INSTRUCTION_SETS,
    );

    /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`, a `const char*[]` in C. Needs `cl_khr_spirv_queries`.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR")]
    pub const SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: Key<DeviceInfo, Vec<String>> = Key::new(
        DeviceInfo::SPIRV_EXTENDED_INSTRUCTION_SETS_KHR,
    );

    /// `CL_DEVICE_SPIRV_EXTENSIONS`, a `const char*[]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS")]
    pub const SPIRV_EXTENSIONS: Key<DeviceInfo, Vec<String>> = Key::new(
        DeviceInfo::SPIRV_EXTENSIONS,
    );

    /// `CL_DEVICE_SPIRV_EXTENSIONS_KHR`, a `const char*[]` in C. Needs `cl_khr_spirv_queries`.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS_KHR")]
    pub const SPIRV_EXTENSIONS_KHR: Key<DeviceInfo, Vec<String>> = Key::new(
        DeviceInfo::SPIRV_EXTENSIONS_KHR,
    );

    /// `CL_DEVICE_SPIRV_CAPABILITIES`, a `cl_uint[]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES")]
    pub const SPIRV_CAPABILITIES: Key<DeviceInfo, Vec<u32>> = Key::new(
        DeviceInfo::SPIRV_CAPABILITIES,
    );

    /// `CL_DEVICE_SPIRV_CAPABILITIES_KHR`, a `cl_uint[]` in C. Needs `cl_khr_spirv_queries`.
    #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES_KHR")]
    pub const SPIRV_CAPABILITIES_KHR: Key<DeviceInfo, Vec<u32>> = Key::new(
        DeviceInfo::SPIRV_CAPABILITIES_KHR,
    );

    /// `CL_DEVICE_TERMINATE_CAPABILITY_KHR`, a `cl_device_terminate_capability_khr` in C. Needs `cl_khr_terminate_context`.
    #[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
    pub const TERMINATE_CAPABILITY_KHR: Key<DeviceInfo, DeviceTerminateCapabilityKhr> = Key::new(
        DeviceInfo::TERMINATE_CAPABILITY_KHR,
    );

    /// `CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR`, a `cl_uint` in C. Needs `cl_khr_subgroup_named_barrier`.
    #[doc(alias = "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR")]
    pub const MAX_NAMED_BARRIER_COUNT_KHR: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_NAMED_BARRIER_COUNT_KHR,
    );

    /// `CL_DEVICE_SEMAPHORE_TYPES_KHR`, a `cl_semaphore_type_khr[]` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_DEVICE_SEMAPHORE_TYPES_KHR")]
    pub const SEMAPHORE_TYPES_KHR: Key<DeviceInfo, Vec<SemaphoreTypeKhr>> = Key::new(
        DeviceInfo::SEMAPHORE_TYPES_KHR,
    );

    /// `CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Key<
        DeviceInfo,
        Vec<ExternalSemaphoreHandleTypeKhr>,
    > = Key::new(DeviceInfo::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR);

    /// `CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Key<
        DeviceInfo,
        Vec<ExternalSemaphoreHandleTypeKhr>,
    > = Key::new(DeviceInfo::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR);

    /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, a `cl_external_memory_handle_type_khr[]` in C. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
    pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Key<
        DeviceInfo,
        Vec<ExternalMemoryHandleTypeKhr>,
    > = Key::new(DeviceInfo::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR);

    /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`, a `cl_external_memory_handle_type_khr[]` in C. Needs `cl_khr_external_memory`.
    #[doc(
        alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR"
    )]
    pub const EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: Key<
        DeviceInfo,
        Vec<ExternalMemoryHandleTypeKhr>,
    > = Key::new(
        DeviceInfo::EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR,
    );

    /// `CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV`, a `cl_uint` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV")]
    pub const COMPUTE_CAPABILITY_MAJOR_NV: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::COMPUTE_CAPABILITY_MAJOR_NV,
    );

    /// `CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV`, a `cl_uint` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV")]
    pub const COMPUTE_CAPABILITY_MINOR_NV: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::COMPUTE_CAPABILITY_MINOR_NV,
    );

    /// `CL_DEVICE_REGISTERS_PER_BLOCK_NV`, a `cl_uint` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_REGISTERS_PER_BLOCK_NV")]
    pub const REGISTERS_PER_BLOCK_NV: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::REGISTERS_PER_BLOCK_NV,
    );

    /// `CL_DEVICE_WARP_SIZE_NV`, a `cl_uint` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_WARP_SIZE_NV")]
    pub const WARP_SIZE_NV: Key<DeviceInfo, u32> = Key::new(DeviceInfo::WARP_SIZE_NV);

    /// `CL_DEVICE_GPU_OVERLAP_NV`, a `cl_bool` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GPU_OVERLAP_NV")]
    pub const GPU_OVERLAP_NV: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::GPU_OVERLAP_NV,
    );

    /// `CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV`, a `cl_bool` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV")]
    pub const KERNEL_EXEC_TIMEOUT_NV: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::KERNEL_EXEC_TIMEOUT_NV,
    );

    /// `CL_DEVICE_INTEGRATED_MEMORY_NV`, a `cl_bool` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_INTEGRATED_MEMORY_NV")]
    pub const INTEGRATED_MEMORY_NV: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::INTEGRATED_MEMORY_NV,
    );

    /// `CL_DEVICE_PARENT_DEVICE_EXT`, a `cl_device_id` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARENT_DEVICE_EXT")]
    pub const PARENT_DEVICE_EXT: Key<DeviceInfo, sys::cl_device_id> = Key::new(
        DeviceInfo::PARENT_DEVICE_EXT,
    );

    /// `CL_DEVICE_PARTITION_TYPES_EXT`, a `cl_device_partition_property_ext[]` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_TYPES_EXT")]
    pub const PARTITION_TYPES_EXT: Key<DeviceInfo, Vec<DevicePartitionPropertyExt>> = Key::new(
        DeviceInfo::PARTITION_TYPES_EXT,
    );

    /// `CL_DEVICE_AFFINITY_DOMAINS_EXT`, a `cl_device_partition_property_ext[]` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAINS_EXT")]
    pub const AFFINITY_DOMAINS_EXT: Key<DeviceInfo, Vec<DevicePartitionPropertyExt>> = Key::new(
        DeviceInfo::AFFINITY_DOMAINS_EXT,
    );

    /// `CL_DEVICE_REFERENCE_COUNT_EXT`, a `cl_uint` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_REFERENCE_COUNT_EXT")]
    pub const REFERENCE_COUNT_EXT: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::REFERENCE_COUNT_EXT,
    );

    /// `CL_DEVICE_PARTITION_STYLE_EXT`, a `cl_device_partition_property_ext[]` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_STYLE_EXT")]
    pub const PARTITION_STYLE_EXT: Key<DeviceInfo, Vec<DevicePartitionPropertyExt>> = Key::new(
        DeviceInfo::PARTITION_STYLE_EXT,
    );

    /// `CL_DEVICE_ME_VERSION_INTEL`, a `cl_uint` in C. Needs `cl_intel_advanced_motion_estimation`.
    #[doc(alias = "CL_DEVICE_ME_VERSION_INTEL")]
    pub const ME_VERSION_INTEL: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::ME_VERSION_INTEL,
    );

    /// `CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM`, a `cl_ulong` in C. Needs `cl_arm_core_id`.
    #[doc(alias = "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM")]
    pub const COMPUTE_UNITS_BITFIELD_ARM: Key<DeviceInfo, u64> = Key::new(
        DeviceInfo::COMPUTE_UNITS_BITFIELD_ARM,
    );

    /// `CL_DEVICE_MEMORY_CAPABILITIES_IMG`, a `cl_mem_alloc_flags_img` in C. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_DEVICE_MEMORY_CAPABILITIES_IMG")]
    pub const MEMORY_CAPABILITIES_IMG: Key<DeviceInfo, MemAllocFlagsImg> = Key::new(
        DeviceInfo::MEMORY_CAPABILITIES_IMG,
    );

    /// `CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`, a `cl_device_svm_capabilities` in C. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG")]
    pub const WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: Key<
        DeviceInfo,
        DeviceSvmCapabilities,
    > = Key::new(DeviceInfo::WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG);

    /// `CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`, a `cl_device_device_enqueue_capabilities` in C. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG")]
    pub const WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: Key<
        DeviceInfo,
        DeviceDeviceEnqueueCapabilities,
    > = Key::new(DeviceInfo::WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG);

    /// `CL_DEVICE_SAFETY_MEM_SIZE_IMG`, a `cl_ulong` in C. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_DEVICE_SAFETY_MEM_SIZE_IMG")]
    pub const SAFETY_MEM_SIZE_IMG: Key<DeviceInfo, u64> = Key::new(
        DeviceInfo::SAFETY_MEM_SIZE_IMG,
    );

    /// `CL_DEVICE_SPIR_VERSIONS`, a `char[]` in C. Needs `cl_khr_spir`.
    #[doc(alias = "CL_DEVICE_SPIR_VERSIONS")]
    pub const SPIR_VERSIONS: Key<DeviceInfo, String> = Key::new(
        DeviceInfo::SPIR_VERSIONS,
    );

    /// `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL`, a `cl_uint[]` in C. Needs `cl_intel_simultaneous_sharing`.
    #[doc(alias = "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL")]
    pub const SIMULTANEOUS_INTEROPS_INTEL: Key<DeviceInfo, Vec<u32>> = Key::new(
        DeviceInfo::SIMULTANEOUS_INTEROPS_INTEL,
    );

    /// `CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL`, a `cl_uint` in C. Needs `cl_intel_simultaneous_sharing`.
    #[doc(alias = "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL")]
    pub const NUM_SIMULTANEOUS_INTEROPS_INTEL: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NUM_SIMULTANEOUS_INTEROPS_INTEL,
    );

    /// `CL_DEVICE_SUB_GROUP_SIZES_INTEL`, a `size_t[]` in C. Needs `cl_intel_required_subgroup_size`.
    #[doc(alias = "CL_DEVICE_SUB_GROUP_SIZES_INTEL")]
    pub const SUB_GROUP_SIZES_INTEL: Key<DeviceInfo, Vec<usize>> = Key::new(
        DeviceInfo::SUB_GROUP_SIZES_INTEL,
    );

    /// `CL_DEVICE_AVC_ME_VERSION_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_side_avc_motion_estimation`.
    #[doc(alias = "CL_DEVICE_AVC_ME_VERSION_INTEL")]
    pub const AVC_ME_VERSION_INTEL: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::AVC_ME_VERSION_INTEL,
    );

    /// `CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`, a `cl_bool` in C. Needs `cl_intel_device_side_avc_motion_estimation`.
    #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL")]
    pub const AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL,
    );

    /// `CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL`, a `cl_bool` in C. Needs `cl_intel_device_side_avc_motion_estimation`.
    #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL")]
    pub const AVC_ME_SUPPORTS_PREEMPTION_INTEL: Key<DeviceInfo, bool> = Key::new(
        DeviceInfo::AVC_ME_SUPPORTS_PREEMPTION_INTEL,
    );

    /// `CL_DEVICE_PCI_BUS_INFO_KHR`, a `cl_device_pci_bus_info_khr` in C. Needs `cl_khr_pci_bus_info`.
    #[doc(alias = "CL_DEVICE_PCI_BUS_INFO_KHR")]
    pub const PCI_BUS_INFO_KHR: Key<DeviceInfo, sys::cl_device_pci_bus_info_khr> = Key::new(
        DeviceInfo::PCI_BUS_INFO_KHR,
    );

    /// `CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL`, a `size_t` in C. Needs `cl_intel_planar_yuv`.
    #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL")]
    pub const PLANAR_YUV_MAX_WIDTH_INTEL: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::PLANAR_YUV_MAX_WIDTH_INTEL,
    );

    /// `CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL`, a `size_t` in C. Needs `cl_intel_planar_yuv`.
    #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL")]
    pub const PLANAR_YUV_MAX_HEIGHT_INTEL: Key<DeviceInfo, usize> = Key::new(
        DeviceInfo::PLANAR_YUV_MAX_HEIGHT_INTEL,
    );

    /// `CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`, a `cl_queue_family_properties_intel[]` in C. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL")]
    pub const QUEUE_FAMILY_PROPERTIES_INTEL: Key<
        DeviceInfo,
        Vec<sys::cl_queue_family_properties_intel>,
    > = Key::new(DeviceInfo::QUEUE_FAMILY_PROPERTIES_INTEL);

    /// `CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL")]
    pub const HOST_MEM_CAPABILITIES_INTEL: Key<
        DeviceInfo,
        DeviceUnifiedSharedMemoryCapabilitiesIntel,
    > = Key::new(DeviceInfo::HOST_MEM_CAPABILITIES_INTEL);

    /// `CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL")]
    pub const DEVICE_MEM_CAPABILITIES_INTEL: Key<
        DeviceInfo,
        DeviceUnifiedSharedMemoryCapabilitiesIntel,
    > = Key::new(DeviceInfo::DEVICE_MEM_CAPABILITIES_INTEL);

    /// `CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
    pub const SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Key<
        DeviceInfo,
        DeviceUnifiedSharedMemoryCapabilitiesIntel,
    > = Key::new(DeviceInfo::SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL);

    /// `CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
    pub const CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Key<
        DeviceInfo,
        DeviceUnifiedSharedMemoryCapabilitiesIntel,
    > = Key::new(DeviceInfo::CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL);

    /// `CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL")]
    pub const SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: Key<
        DeviceInfo,
        DeviceUnifiedSharedMemoryCapabilitiesIntel,
    > = Key::new(DeviceInfo::SHARED_SYSTEM_MEM_CAPABILITIES_INTEL);

    /// `CL_DEVICE_JOB_SLOTS_ARM`, a `cl_uint` in C. Needs `cl_arm_job_slot_selection`.
    #[doc(alias = "CL_DEVICE_JOB_SLOTS_ARM")]
    pub const JOB_SLOTS_ARM: Key<DeviceInfo, u32> = Key::new(DeviceInfo::JOB_SLOTS_ARM);

    /// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`, a `cl_device_scheduling_controls_capabilities_arm` in C. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM")]
    pub const SCHEDULING_CONTROLS_CAPABILITIES_ARM: Key<
        DeviceInfo,
        DeviceSchedulingControlsCapabilitiesArm,
    > = Key::new(DeviceInfo::SCHEDULING_CONTROLS_CAPABILITIES_ARM);

    /// `CL_DEVICE_MAX_WARP_COUNT_ARM`, a `cl_uint` in C. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_MAX_WARP_COUNT_ARM")]
    pub const MAX_WARP_COUNT_ARM: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::MAX_WARP_COUNT_ARM,
    );

    /// `CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`, a `cl_int[]` in C. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM")]
    pub const SUPPORTED_REGISTER_ALLOCATIONS_ARM: Key<DeviceInfo, Vec<i32>> = Key::new(
        DeviceInfo::SUPPORTED_REGISTER_ALLOCATIONS_ARM,
    );

    /// `CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`, a `cl_device_controlled_termination_capabilities_arm` in C. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM")]
    pub const CONTROLLED_TERMINATION_CAPABILITIES_ARM: Key<
        DeviceInfo,
        DeviceControlledTerminationCapabilitiesArm,
    > = Key::new(DeviceInfo::CONTROLLED_TERMINATION_CAPABILITIES_ARM);

    /// `CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`, a `cl_version` in C. Needs `cl_ext_cxx_for_opencl`.
    #[doc(alias = "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT")]
    pub const CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: Key<DeviceInfo, Version> = Key::new(
        DeviceInfo::CXX_FOR_OPENCL_NUMERIC_VERSION_EXT,
    );

    /// `CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`, a `cl_device_fp_atomic_capabilities_ext` in C. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT")]
    pub const SINGLE_FP_ATOMIC_CAPABILITIES_EXT: Key<
        DeviceInfo,
        DeviceFpAtomicCapabilitiesExt,
    > = Key::new(DeviceInfo::SINGLE_FP_ATOMIC_CAPABILITIES_EXT);

    /// `CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`, a `cl_device_fp_atomic_capabilities_ext` in C. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT")]
    pub const DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: Key<
        DeviceInfo,
        DeviceFpAtomicCapabilitiesExt,
    > = Key::new(DeviceInfo::DOUBLE_FP_ATOMIC_CAPABILITIES_EXT);

    /// `CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT`, a `cl_device_fp_atomic_capabilities_ext` in C. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT")]
    pub const HALF_FP_ATOMIC_CAPABILITIES_EXT: Key<
        DeviceInfo,
        DeviceFpAtomicCapabilitiesExt,
    > = Key::new(DeviceInfo::HALF_FP_ATOMIC_CAPABILITIES_EXT);

    /// `CL_DEVICE_IP_VERSION_INTEL`, a `cl_version` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_IP_VERSION_INTEL")]
    pub const IP_VERSION_INTEL: Key<DeviceInfo, Version> = Key::new(
        DeviceInfo::IP_VERSION_INTEL,
    );

    /// `CL_DEVICE_ID_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_ID_INTEL")]
    pub const ID_INTEL: Key<DeviceInfo, u32> = Key::new(DeviceInfo::ID_INTEL);

    /// `CL_DEVICE_NUM_SLICES_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_SLICES_INTEL")]
    pub const NUM_SLICES_INTEL: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NUM_SLICES_INTEL,
    );

    /// `CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL")]
    pub const NUM_SUB_SLICES_PER_SLICE_INTEL: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NUM_SUB_SLICES_PER_SLICE_INTEL,
    );

    /// `CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL")]
    pub const NUM_EUS_PER_SUB_SLICE_INTEL: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NUM_EUS_PER_SUB_SLICE_INTEL,
    );

    /// `CL_DEVICE_NUM_THREADS_PER_EU_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_THREADS_PER_EU_INTEL")]
    pub const NUM_THREADS_PER_EU_INTEL: Key<DeviceInfo, u32> = Key::new(
        DeviceInfo::NUM_THREADS_PER_EU_INTEL,
    );

    /// `CL_DEVICE_FEATURE_CAPABILITIES_INTEL`, a `cl_device_feature_capabilities_intel` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_FEATURE_CAPABILITIES_INTEL")]
    pub const FEATURE_CAPABILITIES_INTEL: Key<
        DeviceInfo,
        DeviceFeatureCapabilitiesIntel,
    > = Key::new(DeviceInfo::FEATURE_CAPABILITIES_INTEL);
}
