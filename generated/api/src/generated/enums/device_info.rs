// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `device_info`.

use super::*;

/// The queries of `clGetDeviceInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_device_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceInfo(pub u32);

impl DeviceInfo {
    /// `CL_DEVICE_TYPE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_TYPE")]
    pub const TYPE: Self = Self(sys::CL_DEVICE_TYPE);

    /// `CL_DEVICE_VENDOR_ID`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_VENDOR_ID")]
    pub const VENDOR_ID: Self = Self(sys::CL_DEVICE_VENDOR_ID);

    /// `CL_DEVICE_MAX_COMPUTE_UNITS`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_COMPUTE_UNITS")]
    pub const MAX_COMPUTE_UNITS: Self = Self(sys::CL_DEVICE_MAX_COMPUTE_UNITS);

    /// `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS")]
    pub const MAX_WORK_ITEM_DIMENSIONS: Self = Self(
        sys::CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS,
    );

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE")]
    pub const MAX_WORK_GROUP_SIZE: Self = Self(sys::CL_DEVICE_MAX_WORK_GROUP_SIZE);

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZES`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZES")]
    pub const MAX_WORK_GROUP_SIZES: Self = Self(sys::CL_DEVICE_MAX_WORK_GROUP_SIZES);

    /// `CL_DEVICE_MAX_WORK_ITEM_SIZES`. Since OpenCL 1.0. Deprecated by OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_SIZES")]
    pub const MAX_WORK_ITEM_SIZES: Self = Self(sys::CL_DEVICE_MAX_WORK_ITEM_SIZES);

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR")]
    pub const PREFERRED_VECTOR_WIDTH_CHAR: Self = Self(
        sys::CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT")]
    pub const PREFERRED_VECTOR_WIDTH_SHORT: Self = Self(
        sys::CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT")]
    pub const PREFERRED_VECTOR_WIDTH_INT: Self = Self(
        sys::CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG")]
    pub const PREFERRED_VECTOR_WIDTH_LONG: Self = Self(
        sys::CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT")]
    pub const PREFERRED_VECTOR_WIDTH_FLOAT: Self = Self(
        sys::CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT,
    );

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE")]
    pub const PREFERRED_VECTOR_WIDTH_DOUBLE: Self = Self(
        sys::CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE,
    );

    /// `CL_DEVICE_MAX_CLOCK_FREQUENCY`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_CLOCK_FREQUENCY")]
    pub const MAX_CLOCK_FREQUENCY: Self = Self(sys::CL_DEVICE_MAX_CLOCK_FREQUENCY);

    /// `CL_DEVICE_ADDRESS_BITS`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_ADDRESS_BITS")]
    pub const ADDRESS_BITS: Self = Self(sys::CL_DEVICE_ADDRESS_BITS);

    /// `CL_DEVICE_MAX_READ_IMAGE_ARGS`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_READ_IMAGE_ARGS")]
    pub const MAX_READ_IMAGE_ARGS: Self = Self(sys::CL_DEVICE_MAX_READ_IMAGE_ARGS);

    /// `CL_DEVICE_MAX_WRITE_IMAGE_ARGS`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_WRITE_IMAGE_ARGS")]
    pub const MAX_WRITE_IMAGE_ARGS: Self = Self(sys::CL_DEVICE_MAX_WRITE_IMAGE_ARGS);

    /// `CL_DEVICE_MAX_MEM_ALLOC_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_MEM_ALLOC_SIZE")]
    pub const MAX_MEM_ALLOC_SIZE: Self = Self(sys::CL_DEVICE_MAX_MEM_ALLOC_SIZE);

    /// `CL_DEVICE_IMAGE2D_MAX_WIDTH`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_WIDTH")]
    pub const IMAGE2D_MAX_WIDTH: Self = Self(sys::CL_DEVICE_IMAGE2D_MAX_WIDTH);

    /// `CL_DEVICE_IMAGE2D_MAX_HEIGHT`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_HEIGHT")]
    pub const IMAGE2D_MAX_HEIGHT: Self = Self(sys::CL_DEVICE_IMAGE2D_MAX_HEIGHT);

    /// `CL_DEVICE_IMAGE3D_MAX_WIDTH`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_WIDTH")]
    pub const IMAGE3D_MAX_WIDTH: Self = Self(sys::CL_DEVICE_IMAGE3D_MAX_WIDTH);

    /// `CL_DEVICE_IMAGE3D_MAX_HEIGHT`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_HEIGHT")]
    pub const IMAGE3D_MAX_HEIGHT: Self = Self(sys::CL_DEVICE_IMAGE3D_MAX_HEIGHT);

    /// `CL_DEVICE_IMAGE3D_MAX_DEPTH`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_DEPTH")]
    pub const IMAGE3D_MAX_DEPTH: Self = Self(sys::CL_DEVICE_IMAGE3D_MAX_DEPTH);

    /// `CL_DEVICE_IMAGE_SUPPORT`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE_SUPPORT")]
    pub const IMAGE_SUPPORT: Self = Self(sys::CL_DEVICE_IMAGE_SUPPORT);

    /// `CL_DEVICE_MAX_PARAMETER_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_PARAMETER_SIZE")]
    pub const MAX_PARAMETER_SIZE: Self = Self(sys::CL_DEVICE_MAX_PARAMETER_SIZE);

    /// `CL_DEVICE_MAX_SAMPLERS`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_SAMPLERS")]
    pub const MAX_SAMPLERS: Self = Self(sys::CL_DEVICE_MAX_SAMPLERS);

    /// `CL_DEVICE_MEM_BASE_ADDR_ALIGN`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MEM_BASE_ADDR_ALIGN")]
    pub const MEM_BASE_ADDR_ALIGN: Self = Self(sys::CL_DEVICE_MEM_BASE_ADDR_ALIGN);

    /// `CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE`. Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE")]
    pub const MIN_DATA_TYPE_ALIGN_SIZE: Self = Self(
        sys::CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE,
    );

    /// `CL_DEVICE_SINGLE_FP_CONFIG`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_SINGLE_FP_CONFIG")]
    pub const SINGLE_FP_CONFIG: Self = Self(sys::CL_DEVICE_SINGLE_FP_CONFIG);

    /// `CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE")]
    pub const GLOBAL_MEM_CACHE_TYPE: Self = Self(sys::CL_DEVICE_GLOBAL_MEM_CACHE_TYPE);

    /// `CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE")]
    pub const GLOBAL_MEM_CACHELINE_SIZE: Self = Self(
        sys::CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE,
    );

    /// `CL_DEVICE_GLOBAL_MEM_CACHE_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE")]
    pub const GLOBAL_MEM_CACHE_SIZE: Self = Self(sys::CL_DEVICE_GLOBAL_MEM_CACHE_SIZE);

    /// `CL_DEVICE_GLOBAL_MEM_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_SIZE")]
    pub const GLOBAL_MEM_SIZE: Self = Self(sys::CL_DEVICE_GLOBAL_MEM_SIZE);

    /// `CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE")]
    pub const MAX_CONSTANT_BUFFER_SIZE: Self = Self(
        sys::CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE,
    );

    /// `CL_DEVICE_MAX_CONSTANT_ARGS`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_CONSTANT_ARGS")]
    pub const MAX_CONSTANT_ARGS: Self = Self(sys::CL_DEVICE_MAX_CONSTANT_ARGS);

    /// `CL_DEVICE_LOCAL_MEM_TYPE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_TYPE")]
    pub const LOCAL_MEM_TYPE: Self = Self(sys::CL_DEVICE_LOCAL_MEM_TYPE);

    /// `CL_DEVICE_LOCAL_MEM_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE")]
    pub const LOCAL_MEM_SIZE: Self = Self(sys::CL_DEVICE_LOCAL_MEM_SIZE);

    /// `CL_DEVICE_ERROR_CORRECTION_SUPPORT`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_ERROR_CORRECTION_SUPPORT")]
    pub const ERROR_CORRECTION_SUPPORT: Self = Self(
        sys::CL_DEVICE_ERROR_CORRECTION_SUPPORT,
    );

    /// `CL_DEVICE_PROFILING_TIMER_RESOLUTION`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PROFILING_TIMER_RESOLUTION")]
    pub const PROFILING_TIMER_RESOLUTION: Self = Self(
        sys::CL_DEVICE_PROFILING_TIMER_RESOLUTION,
    );

    /// `CL_DEVICE_ENDIAN_LITTLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_ENDIAN_LITTLE")]
    pub const ENDIAN_LITTLE: Self = Self(sys::CL_DEVICE_ENDIAN_LITTLE);

    /// `CL_DEVICE_AVAILABLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_AVAILABLE")]
    pub const AVAILABLE: Self = Self(sys::CL_DEVICE_AVAILABLE);

    /// `CL_DEVICE_COMPILER_AVAILABLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_COMPILER_AVAILABLE")]
    pub const COMPILER_AVAILABLE: Self = Self(sys::CL_DEVICE_COMPILER_AVAILABLE);

    /// `CL_DEVICE_EXECUTION_CAPABILITIES`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_EXECUTION_CAPABILITIES")]
    pub const EXECUTION_CAPABILITIES: Self = Self(sys::CL_DEVICE_EXECUTION_CAPABILITIES);

    /// `CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES")]
    pub const QUEUE_ON_HOST_PROPERTIES: Self = Self(
        sys::CL_DEVICE_QUEUE_ON_HOST_PROPERTIES,
    );

    /// `CL_DEVICE_QUEUE_PROPERTIES`. Since OpenCL 1.0. Deprecated by OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_PROPERTIES")]
    pub const QUEUE_PROPERTIES: Self = Self(sys::CL_DEVICE_QUEUE_PROPERTIES);

    /// `CL_DEVICE_NAME`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_NAME")]
    pub const NAME: Self = Self(sys::CL_DEVICE_NAME);

    /// `CL_DEVICE_VENDOR`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_VENDOR")]
    pub const VENDOR: Self = Self(sys::CL_DEVICE_VENDOR);

    /// `CL_DRIVER_VERSION`. Since OpenCL 1.0.
    #[doc(alias = "CL_DRIVER_VERSION")]
    pub const DRIVER_VERSION: Self = Self(sys::CL_DRIVER_VERSION);

    /// `CL_DEVICE_PROFILE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PROFILE")]
    pub const PROFILE: Self = Self(sys::CL_DEVICE_PROFILE);

    /// `CL_DEVICE_VERSION`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_VERSION")]
    pub const VERSION: Self = Self(sys::CL_DEVICE_VERSION);

    /// `CL_DEVICE_EXTENSIONS`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_EXTENSIONS")]
    pub const EXTENSIONS: Self = Self(sys::CL_DEVICE_EXTENSIONS);

    /// `CL_DEVICE_PLATFORM`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PLATFORM")]
    pub const PLATFORM: Self = Self(sys::CL_DEVICE_PLATFORM);

    /// `CL_DEVICE_DOUBLE_FP_CONFIG`. Since OpenCL 1.2, or with `cl_khr_fp64`.
    #[doc(alias = "CL_DEVICE_DOUBLE_FP_CONFIG")]
    pub const DOUBLE_FP_CONFIG: Self = Self(sys::CL_DEVICE_DOUBLE_FP_CONFIG);

    /// `CL_DEVICE_HALF_FP_CONFIG`. Needs `cl_khr_fp16`.
    #[doc(alias = "CL_DEVICE_HALF_FP_CONFIG")]
    pub const HALF_FP_CONFIG: Self = Self(sys::CL_DEVICE_HALF_FP_CONFIG);

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF`. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF")]
    pub const PREFERRED_VECTOR_WIDTH_HALF: Self = Self(
        sys::CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF,
    );

    /// `CL_DEVICE_HOST_UNIFIED_MEMORY`. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_HOST_UNIFIED_MEMORY")]
    pub const HOST_UNIFIED_MEMORY: Self = Self(sys::CL_DEVICE_HOST_UNIFIED_MEMORY);

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR`. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR")]
    pub const NATIVE_VECTOR_WIDTH_CHAR: Self = Self(
        sys::CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT`. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT")]
    pub const NATIVE_VECTOR_WIDTH_SHORT: Self = Self(
        sys::CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_INT`. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT")]
    pub const NATIVE_VECTOR_WIDTH_INT: Self = Self(
        sys::CL_DEVICE_NATIVE_VECTOR_WIDTH_INT,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG`. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG")]
    pub const NATIVE_VECTOR_WIDTH_LONG: Self = Self(
        sys::CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT`. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT")]
    pub const NATIVE_VECTOR_WIDTH_FLOAT: Self = Self(
        sys::CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE`. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE")]
    pub const NATIVE_VECTOR_WIDTH_DOUBLE: Self = Self(
        sys::CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE,
    );

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF`. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF")]
    pub const NATIVE_VECTOR_WIDTH_HALF: Self = Self(
        sys::CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF,
    );

    /// `CL_DEVICE_OPENCL_C_VERSION`. Since OpenCL 1.1. Deprecated by OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_OPENCL_C_VERSION")]
    pub const OPENCL_C_VERSION: Self = Self(sys::CL_DEVICE_OPENCL_C_VERSION);

    /// `CL_DEVICE_LINKER_AVAILABLE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_LINKER_AVAILABLE")]
    pub const LINKER_AVAILABLE: Self = Self(sys::CL_DEVICE_LINKER_AVAILABLE);

    /// `CL_DEVICE_BUILT_IN_KERNELS`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS")]
    pub const BUILT_IN_KERNELS: Self = Self(sys::CL_DEVICE_BUILT_IN_KERNELS);

    /// `CL_DEVICE_IMAGE_MAX_BUFFER_SIZE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE")]
    pub const IMAGE_MAX_BUFFER_SIZE: Self = Self(sys::CL_DEVICE_IMAGE_MAX_BUFFER_SIZE);

    /// `CL_DEVICE_IMAGE_MAX_ARRAY_SIZE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE")]
    pub const IMAGE_MAX_ARRAY_SIZE: Self = Self(sys::CL_DEVICE_IMAGE_MAX_ARRAY_SIZE);

    /// `CL_DEVICE_PARENT_DEVICE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARENT_DEVICE")]
    pub const PARENT_DEVICE: Self = Self(sys::CL_DEVICE_PARENT_DEVICE);

    /// `CL_DEVICE_PARTITION_MAX_SUB_DEVICES`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_MAX_SUB_DEVICES")]
    pub const PARTITION_MAX_SUB_DEVICES: Self = Self(
        sys::CL_DEVICE_PARTITION_MAX_SUB_DEVICES,
    );

    /// `CL_DEVICE_PARTITION_PROPERTIES`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_PROPERTIES")]
    pub const PARTITION_PROPERTIES: Self = Self(sys::CL_DEVICE_PARTITION_PROPERTIES);

    /// `CL_DEVICE_PARTITION_AFFINITY_DOMAIN`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_AFFINITY_DOMAIN")]
    pub const PARTITION_AFFINITY_DOMAIN: Self = Self(
        sys::CL_DEVICE_PARTITION_AFFINITY_DOMAIN,
    );

    /// `CL_DEVICE_PARTITION_TYPE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_TYPE")]
    pub const PARTITION_TYPE: Self = Self(sys::CL_DEVICE_PARTITION_TYPE);

    /// `CL_DEVICE_REFERENCE_COUNT`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(sys::CL_DEVICE_REFERENCE_COUNT);

    /// `CL_DEVICE_PREFERRED_INTEROP_USER_SYNC`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC")]
    pub const PREFERRED_INTEROP_USER_SYNC: Self = Self(
        sys::CL_DEVICE_PREFERRED_INTEROP_USER_SYNC,
    );

    /// `CL_DEVICE_PRINTF_BUFFER_SIZE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PRINTF_BUFFER_SIZE")]
    pub const PRINTF_BUFFER_SIZE: Self = Self(sys::CL_DEVICE_PRINTF_BUFFER_SIZE);

    /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT")]
    pub const IMAGE_PITCH_ALIGNMENT: Self = Self(sys::CL_DEVICE_IMAGE_PITCH_ALIGNMENT);

    /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR`. Needs `cl_khr_image2d_from_buffer`.
    #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR")]
    pub const IMAGE_PITCH_ALIGNMENT_KHR: Self = Self(
        sys::CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR,
    );

    /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT")]
    pub const IMAGE_BASE_ADDRESS_ALIGNMENT: Self = Self(
        sys::CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT,
    );

    /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`. Needs `cl_khr_image2d_from_buffer`.
    #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR")]
    pub const IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: Self = Self(
        sys::CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR,
    );

    /// `CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS")]
    pub const MAX_READ_WRITE_IMAGE_ARGS: Self = Self(
        sys::CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS,
    );

    /// `CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE")]
    pub const MAX_GLOBAL_VARIABLE_SIZE: Self = Self(
        sys::CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE,
    );

    /// `CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES")]
    pub const QUEUE_ON_DEVICE_PROPERTIES: Self = Self(
        sys::CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES,
    );

    /// `CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE")]
    pub const QUEUE_ON_DEVICE_PREFERRED_SIZE: Self = Self(
        sys::CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE,
    );

    /// `CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE")]
    pub const QUEUE_ON_DEVICE_MAX_SIZE: Self = Self(
        sys::CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE,
    );

    /// `CL_DEVICE_MAX_ON_DEVICE_QUEUES`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_QUEUES")]
    pub const MAX_ON_DEVICE_QUEUES: Self = Self(sys::CL_DEVICE_MAX_ON_DEVICE_QUEUES);

    /// `CL_DEVICE_MAX_ON_DEVICE_EVENTS`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_EVENTS")]
    pub const MAX_ON_DEVICE_EVENTS: Self = Self(sys::CL_DEVICE_MAX_ON_DEVICE_EVENTS);

    /// `CL_DEVICE_SVM_CAPABILITIES`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_SVM_CAPABILITIES")]
    pub const SVM_CAPABILITIES: Self = Self(sys::CL_DEVICE_SVM_CAPABILITIES);

    /// `CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE")]
    pub const GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: Self = Self(
        sys::CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE,
    );

    /// `CL_DEVICE_MAX_PIPE_ARGS`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_PIPE_ARGS")]
    pub const MAX_PIPE_ARGS: Self = Self(sys::CL_DEVICE_MAX_PIPE_ARGS);

    /// `CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS")]
    pub const PIPE_MAX_ACTIVE_RESERVATIONS: Self = Self(
        sys::CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS,
    );

    /// `CL_DEVICE_PIPE_MAX_PACKET_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PIPE_MAX_PACKET_SIZE")]
    pub const PIPE_MAX_PACKET_SIZE: Self = Self(sys::CL_DEVICE_PIPE_MAX_PACKET_SIZE);

    /// `CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT")]
    pub const PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: Self = Self(
        sys::CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT,
    );

    /// `CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT")]
    pub const PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: Self = Self(
        sys::CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT,
    );

    /// `CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT")]
    pub const PREFERRED_LOCAL_ATOMIC_ALIGNMENT: Self = Self(
        sys::CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT,
    );

    /// `CL_DEVICE_IL_VERSION`. Since OpenCL 2.1.
    #[doc(alias = "CL_DEVICE_IL_VERSION")]
    pub const IL_VERSION: Self = Self(sys::CL_DEVICE_IL_VERSION);

    /// `CL_DEVICE_IL_VERSION_KHR`. Needs `cl_khr_il_program`.
    #[doc(alias = "CL_DEVICE_IL_VERSION_KHR")]
    pub const IL_VERSION_KHR: Self = Self(sys::CL_DEVICE_IL_VERSION_KHR);

    /// `CL_DEVICE_MAX_NUM_SUB_GROUPS`. Since OpenCL 2.1.
    #[doc(alias = "CL_DEVICE_MAX_NUM_SUB_GROUPS")]
    pub const MAX_NUM_SUB_GROUPS: Self = Self(sys::CL_DEVICE_MAX_NUM_SUB_GROUPS);

    /// `CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`. Since OpenCL 2.1.
    #[doc(alias = "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS")]
    pub const SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: Self = Self(
        sys::CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS,
    );

    /// `CL_DEVICE_NUMERIC_VERSION`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_NUMERIC_VERSION")]
    pub const NUMERIC_VERSION: Self = Self(sys::CL_DEVICE_NUMERIC_VERSION);

    /// `CL_DEVICE_NUMERIC_VERSION_KHR`. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_NUMERIC_VERSION_KHR")]
    pub const NUMERIC_VERSION_KHR: Self = Self(sys::CL_DEVICE_NUMERIC_VERSION_KHR);

    /// `CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR`. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR")]
    pub const OPENCL_C_NUMERIC_VERSION_KHR: Self = Self(
        sys::CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR,
    );

    /// `CL_DEVICE_EXTENSIONS_WITH_VERSION`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION")]
    pub const EXTENSIONS_WITH_VERSION: Self = Self(
        sys::CL_DEVICE_EXTENSIONS_WITH_VERSION,
    );

    /// `CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR`. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR")]
    pub const EXTENSIONS_WITH_VERSION_KHR: Self = Self(
        sys::CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR,
    );

    /// `CL_DEVICE_ILS_WITH_VERSION`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION")]
    pub const ILS_WITH_VERSION: Self = Self(sys::CL_DEVICE_ILS_WITH_VERSION);

    /// `CL_DEVICE_ILS_WITH_VERSION_KHR`. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION_KHR")]
    pub const ILS_WITH_VERSION_KHR: Self = Self(sys::CL_DEVICE_ILS_WITH_VERSION_KHR);

    /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION")]
    pub const BUILT_IN_KERNELS_WITH_VERSION: Self = Self(
        sys::CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION,
    );

    /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR")]
    pub const BUILT_IN_KERNELS_WITH_VERSION_KHR: Self = Self(
        sys::CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR,
    );

    /// `CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES")]
    pub const ATOMIC_MEMORY_CAPABILITIES: Self = Self(
        sys::CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES,
    );

    /// `CL_DEVICE_ATOMIC_FENCE_CAPABILITIES`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES")]
    pub const ATOMIC_FENCE_CAPABILITIES: Self = Self(
        sys::CL_DEVICE_ATOMIC_FENCE_CAPABILITIES,
    );

    /// `CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT")]
    pub const NON_UNIFORM_WORK_GROUP_SUPPORT: Self = Self(
        sys::CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT,
    );

    /// `CL_DEVICE_OPENCL_C_ALL_VERSIONS`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_OPENCL_C_ALL_VERSIONS")]
    pub const OPENCL_C_ALL_VERSIONS: Self = Self(sys::CL_DEVICE_OPENCL_C_ALL_VERSIONS);

    /// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
    pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Self = Self(
        sys::CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
    );

    /// `CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT")]
    pub const WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: Self = Self(
        sys::CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT,
    );

    /// `CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT")]
    pub const GENERIC_ADDRESS_SPACE_SUPPORT: Self = Self(
        sys::CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT,
    );

    /// `CL_DEVICE_UUID`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_UUID")]
    pub const UUID: Self = Self(sys::CL_DEVICE_UUID);

    /// `CL_DEVICE_UUID_KHR`. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_UUID_KHR")]
    pub const UUID_KHR: Self = Self(sys::CL_DEVICE_UUID_KHR);

    /// `CL_DRIVER_UUID`. Since OpenCL 3.1.
    #[doc(alias = "CL_DRIVER_UUID")]
    pub const DRIVER_UUID: Self = Self(sys::CL_DRIVER_UUID);

    /// `CL_DRIVER_UUID_KHR`. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DRIVER_UUID_KHR")]
    pub const DRIVER_UUID_KHR: Self = Self(sys::CL_DRIVER_UUID_KHR);

    /// `CL_DEVICE_LUID_VALID`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_LUID_VALID")]
    pub const LUID_VALID: Self = Self(sys::CL_DEVICE_LUID_VALID);

    /// `CL_DEVICE_LUID_VALID_KHR`. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_LUID_VALID_KHR")]
    pub const LUID_VALID_KHR: Self = Self(sys::CL_DEVICE_LUID_VALID_KHR);

    /// `CL_DEVICE_LUID`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_LUID")]
    pub const LUID: Self = Self(sys::CL_DEVICE_LUID);

    /// `CL_DEVICE_LUID_KHR`. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_LUID_KHR")]
    pub const LUID_KHR: Self = Self(sys::CL_DEVICE_LUID_KHR);

    /// `CL_DEVICE_NODE_MASK`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_NODE_MASK")]
    pub const NODE_MASK: Self = Self(sys::CL_DEVICE_NODE_MASK);

    /// `CL_DEVICE_NODE_MASK_KHR`. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_NODE_MASK_KHR")]
    pub const NODE_MASK_KHR: Self = Self(sys::CL_DEVICE_NODE_MASK_KHR);

    /// `CL_DEVICE_OPENCL_C_FEATURES`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_OPENCL_C_FEATURES")]
    pub const OPENCL_C_FEATURES: Self = Self(sys::CL_DEVICE_OPENCL_C_FEATURES);

    /// `CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES")]
    pub const DEVICE_ENQUEUE_CAPABILITIES: Self = Self(
        sys::CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES,
    );

    /// `CL_DEVICE_PIPE_SUPPORT`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_PIPE_SUPPORT")]
    pub const PIPE_SUPPORT: Self = Self(sys::CL_DEVICE_PIPE_SUPPORT);

    /// `CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED")]
    pub const LATEST_CONFORMANCE_VERSION_PASSED: Self = Self(
        sys::CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES")]
    pub const INTEGER_DOT_PRODUCT_CAPABILITIES: Self = Self(
        sys::CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`. Needs `cl_khr_integer_dot_product`.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR")]
    pub const INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: Self = Self(
        sys::CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: Self = Self(
        sys::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`. Needs `cl_khr_integer_dot_product`.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: Self = Self(
        sys::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED: Self = Self(
        sys::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`. Needs `cl_khr_integer_dot_product`.
    #[doc(
        alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR"
    )]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR: Self = Self(
        sys::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR,
    );

    /// `CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`. Needs `cl_khr_kernel_clock`.
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR")]
    pub const KERNEL_CLOCK_CAPABILITIES_KHR: Self = Self(
        sys::CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR,
    );

    /// `CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const SVM_TYPE_CAPABILITIES_KHR: Self = Self(
        sys::CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR,
    );

    /// `CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: Self = Self(
        sys::CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR,
    );

    /// `CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_CAPABILITIES_KHR: Self = Self(
        sys::CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR,
    );

    /// `CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: Self = Self(
        sys::CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR,
    );

    /// `CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: Self = Self(
        sys::CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR,
    );

    /// `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_SYNC_DEVICES_KHR: Self = Self(
        sys::CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR,
    );

    /// `CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_CAPABILITIES_KHR: Self = Self(
        sys::CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR,
    );

    /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS")]
    pub const SPIRV_EXTENDED_INSTRUCTION_SETS: Self = Self(
        sys::CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS,
    );

    /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`. Needs `cl_khr_spirv_queries`.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR")]
    pub const SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: Self = Self(
        sys::CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR,
    );

    /// `CL_DEVICE_SPIRV_EXTENSIONS`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS")]
    pub const SPIRV_EXTENSIONS: Self = Self(sys::CL_DEVICE_SPIRV_EXTENSIONS);

    /// `CL_DEVICE_SPIRV_EXTENSIONS_KHR`. Needs `cl_khr_spirv_queries`.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS_KHR")]
    pub const SPIRV_EXTENSIONS_KHR: Self = Self(sys::CL_DEVICE_SPIRV_EXTENSIONS_KHR);

    /// `CL_DEVICE_SPIRV_CAPABILITIES`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES")]
    pub const SPIRV_CAPABILITIES: Self = Self(sys::CL_DEVICE_SPIRV_CAPABILITIES);

    /// `CL_DEVICE_SPIRV_CAPABILITIES_KHR`. Needs `cl_khr_spirv_queries`.
    #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES_KHR")]
    pub const SPIRV_CAPABILITIES_KHR: Self = Self(sys::CL_DEVICE_SPIRV_CAPABILITIES_KHR);

    /// `CL_DEVICE_TERMINATE_CAPABILITY_KHR`. Needs `cl_khr_terminate_context`.
    #[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
    pub const TERMINATE_CAPABILITY_KHR: Self = Self(
        sys::CL_DEVICE_TERMINATE_CAPABILITY_KHR,
    );

    /// `CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR`. Needs `cl_khr_subgroup_named_barrier`.
    #[doc(alias = "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR")]
    pub const MAX_NAMED_BARRIER_COUNT_KHR: Self = Self(
        sys::CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR,
    );

    /// `CL_DEVICE_SEMAPHORE_TYPES_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_DEVICE_SEMAPHORE_TYPES_KHR")]
    pub const SEMAPHORE_TYPES_KHR: Self = Self(sys::CL_DEVICE_SEMAPHORE_TYPES_KHR);

    /// `CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Self = Self(
        sys::CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR,
    );

    /// `CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Self = Self(
        sys::CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
    );

    /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
    pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Self = Self(
        sys::CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR,
    );

    /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`. Needs `cl_khr_external_memory`.
    #[doc(
        alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR"
    )]
    pub const EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: Self = Self(
        sys::CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR,
    );

    /// `CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV`. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV")]
    pub const COMPUTE_CAPABILITY_MAJOR_NV: Self = Self(
        sys::CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV,
    );

    /// `CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV`. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV")]
    pub const COMPUTE_CAPABILITY_MINOR_NV: Self = Self(
        sys::CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV,
    );

    /// `CL_DEVICE_REGISTERS_PER_BLOCK_NV`. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_REGISTERS_PER_BLOCK_NV")]
    pub const REGISTERS_PER_BLOCK_NV: Self = Self(sys::CL_DEVICE_REGISTERS_PER_BLOCK_NV);

    /// `CL_DEVICE_WARP_SIZE_NV`. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_WARP_SIZE_NV")]
    pub const WARP_SIZE_NV: Self = Self(sys::CL_DEVICE_WARP_SIZE_NV);

    /// `CL_DEVICE_GPU_OVERLAP_NV`. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GPU_OVERLAP_NV")]
    pub const GPU_OVERLAP_NV: Self = Self(sys::CL_DEVICE_GPU_OVERLAP_NV);

    /// `CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV`. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV")]
    pub const KERNEL_EXEC_TIMEOUT_NV: Self = Self(sys::CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV);

    /// `CL_DEVICE_INTEGRATED_MEMORY_NV`. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_INTEGRATED_MEMORY_NV")]
    pub const INTEGRATED_MEMORY_NV: Self = Self(sys::CL_DEVICE_INTEGRATED_MEMORY_NV);

    /// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD")]
    pub const PREFERRED_WORK_GROUP_SIZE_AMD: Self = Self(
        sys::CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD,
    );

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD")]
    pub const MAX_WORK_GROUP_SIZE_AMD: Self = Self(
        sys::CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD,
    );

    /// `CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD")]
    pub const PREFERRED_CONSTANT_BUFFER_SIZE_AMD: Self = Self(
        sys::CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD,
    );

    /// `CL_DEVICE_PCIE_ID_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_PCIE_ID_AMD")]
    pub const PCIE_ID_AMD: Self = Self(sys::CL_DEVICE_PCIE_ID_AMD);

    /// `CL_DEVICE_PROFILING_TIMER_OFFSET_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD")]
    pub const PROFILING_TIMER_OFFSET_AMD: Self = Self(
        sys::CL_DEVICE_PROFILING_TIMER_OFFSET_AMD,
    );

    /// `CL_DEVICE_TOPOLOGY_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_TOPOLOGY_AMD")]
    pub const TOPOLOGY_AMD: Self = Self(sys::CL_DEVICE_TOPOLOGY_AMD);

    /// `CL_DEVICE_BOARD_NAME_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_BOARD_NAME_AMD")]
    pub const BOARD_NAME_AMD: Self = Self(sys::CL_DEVICE_BOARD_NAME_AMD);

    /// `CL_DEVICE_GLOBAL_FREE_MEMORY_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD")]
    pub const GLOBAL_FREE_MEMORY_AMD: Self = Self(sys::CL_DEVICE_GLOBAL_FREE_MEMORY_AMD);

    /// `CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD")]
    pub const SIMD_PER_COMPUTE_UNIT_AMD: Self = Self(
        sys::CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD,
    );

    /// `CL_DEVICE_SIMD_WIDTH_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_SIMD_WIDTH_AMD")]
    pub const SIMD_WIDTH_AMD: Self = Self(sys::CL_DEVICE_SIMD_WIDTH_AMD);

    /// `CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD")]
    pub const SIMD_INSTRUCTION_WIDTH_AMD: Self = Self(
        sys::CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD,
    );

    /// `CL_DEVICE_WAVEFRONT_WIDTH_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_WAVEFRONT_WIDTH_AMD")]
    pub const WAVEFRONT_WIDTH_AMD: Self = Self(sys::CL_DEVICE_WAVEFRONT_WIDTH_AMD);

    /// `CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD")]
    pub const GLOBAL_MEM_CHANNELS_AMD: Self = Self(
        sys::CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD,
    );

    /// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD")]
    pub const GLOBAL_MEM_CHANNEL_BANKS_AMD: Self = Self(
        sys::CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD,
    );

    /// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD")]
    pub const GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: Self = Self(
        sys::CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD,
    );

    /// `CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD")]
    pub const LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: Self = Self(
        sys::CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD,
    );

    /// `CL_DEVICE_LOCAL_MEM_BANKS_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_BANKS_AMD")]
    pub const LOCAL_MEM_BANKS_AMD: Self = Self(sys::CL_DEVICE_LOCAL_MEM_BANKS_AMD);

    /// `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD")]
    pub const THREAD_TRACE_SUPPORTED_AMD: Self = Self(
        sys::CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD,
    );

    /// `CL_DEVICE_GFXIP_MAJOR_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GFXIP_MAJOR_AMD")]
    pub const GFXIP_MAJOR_AMD: Self = Self(sys::CL_DEVICE_GFXIP_MAJOR_AMD);

    /// `CL_DEVICE_GFXIP_MINOR_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GFXIP_MINOR_AMD")]
    pub const GFXIP_MINOR_AMD: Self = Self(sys::CL_DEVICE_GFXIP_MINOR_AMD);

    /// `CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD`. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD")]
    pub const AVAILABLE_ASYNC_QUEUES_AMD: Self = Self(
        sys::CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD,
    );

    /// `CL_DEVICE_PARENT_DEVICE_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARENT_DEVICE_EXT")]
    pub const PARENT_DEVICE_EXT: Self = Self(sys::CL_DEVICE_PARENT_DEVICE_EXT);

    /// `CL_DEVICE_PARTITION_TYPES_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_TYPES_EXT")]
    pub const PARTITION_TYPES_EXT: Self = Self(sys::CL_DEVICE_PARTITION_TYPES_EXT);

    /// `CL_DEVICE_AFFINITY_DOMAINS_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAINS_EXT")]
    pub const AFFINITY_DOMAINS_EXT: Self = Self(sys::CL_DEVICE_AFFINITY_DOMAINS_EXT);

    /// `CL_DEVICE_REFERENCE_COUNT_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_REFERENCE_COUNT_EXT")]
    pub const REFERENCE_COUNT_EXT: Self = Self(sys::CL_DEVICE_REFERENCE_COUNT_EXT);

    /// `CL_DEVICE_PARTITION_STYLE_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_STYLE_EXT")]
    pub const PARTITION_STYLE_EXT: Self = Self(sys::CL_DEVICE_PARTITION_STYLE_EXT);

    /// `CL_DEVICE_ME_VERSION_INTEL`. Needs `cl_intel_advanced_motion_estimation`.
    #[doc(alias = "CL_DEVICE_ME_VERSION_INTEL")]
    pub const ME_VERSION_INTEL: Self = Self(sys::CL_DEVICE_ME_VERSION_INTEL);

    /// `CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM`. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM")]
    pub const EXT_MEM_PADDING_IN_BYTES_QCOM: Self = Self(
        sys::CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM,
    );

    /// `CL_DEVICE_PAGE_SIZE_QCOM`. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_DEVICE_PAGE_SIZE_QCOM")]
    pub const PAGE_SIZE_QCOM: Self = Self(sys::CL_DEVICE_PAGE_SIZE_QCOM);

    /// `CL_DEVICE_SVM_CAPABILITIES_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_DEVICE_SVM_CAPABILITIES_ARM")]
    pub const SVM_CAPABILITIES_ARM: Self = Self(sys::CL_DEVICE_SVM_CAPABILITIES_ARM);

    /// `CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM`. Needs `cl_arm_core_id`.
    #[doc(alias = "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM")]
    pub const COMPUTE_UNITS_BITFIELD_ARM: Self = Self(
        sys::CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM,
    );

    /// `CL_DEVICE_MEMORY_CAPABILITIES_IMG`. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_DEVICE_MEMORY_CAPABILITIES_IMG")]
    pub const MEMORY_CAPABILITIES_IMG: Self = Self(
        sys::CL_DEVICE_MEMORY_CAPABILITIES_IMG,
    );

    /// `CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG")]
    pub const WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: Self = Self(
        sys::CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG,
    );

    /// `CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG")]
    pub const WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: Self = Self(
        sys::CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG,
    );

    /// `CL_DEVICE_SAFETY_MEM_SIZE_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_DEVICE_SAFETY_MEM_SIZE_IMG")]
    pub const SAFETY_MEM_SIZE_IMG: Self = Self(sys::CL_DEVICE_SAFETY_MEM_SIZE_IMG);

    /// `CL_DEVICE_SPIR_VERSIONS`. Needs `cl_khr_spir`.
    #[doc(alias = "CL_DEVICE_SPIR_VERSIONS")]
    pub const SPIR_VERSIONS: Self = Self(sys::CL_DEVICE_SPIR_VERSIONS);

    /// `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL`. Needs `cl_intel_simultaneous_sharing`.
    #[doc(alias = "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL")]
    pub const SIMULTANEOUS_INTEROPS_INTEL: Self = Self(
        sys::CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL,
    );

    /// `CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL`. Needs `cl_intel_simultaneous_sharing`.
    #[doc(alias = "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL")]
    pub const NUM_SIMULTANEOUS_INTEROPS_INTEL: Self = Self(
        sys::CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL,
    );

    /// `CL_DEVICE_SUB_GROUP_SIZES_INTEL`. Needs `cl_intel_required_subgroup_size`.
    #[doc(alias = "CL_DEVICE_SUB_GROUP_SIZES_INTEL")]
    pub const SUB_GROUP_SIZES_INTEL: Self = Self(sys::CL_DEVICE_SUB_GROUP_SIZES_INTEL);

    /// `CL_DEVICE_AVC_ME_VERSION_INTEL`. Needs `cl_intel_device_side_avc_motion_estimation`.
    #[doc(alias = "CL_DEVICE_AVC_ME_VERSION_INTEL")]
    pub const AVC_ME_VERSION_INTEL: Self = Self(sys::CL_DEVICE_AVC_ME_VERSION_INTEL);

    /// `CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`. Needs `cl_intel_device_side_avc_motion_estimation`.
    #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL")]
    pub const AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: Self = Self(
        sys::CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL,
    );

    /// `CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL`. Needs `cl_intel_device_side_avc_motion_estimation`.
    #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL")]
    pub const AVC_ME_SUPPORTS_PREEMPTION_INTEL: Self = Self(
        sys::CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL,
    );

    /// `CL_DEVICE_PCI_BUS_INFO_KHR`. Needs `cl_khr_pci_bus_info`.
    #[doc(alias = "CL_DEVICE_PCI_BUS_INFO_KHR")]
    pub const PCI_BUS_INFO_KHR: Self = Self(sys::CL_DEVICE_PCI_BUS_INFO_KHR);

    /// `CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL`. Needs `cl_intel_planar_yuv`.
    #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL")]
    pub const PLANAR_YUV_MAX_WIDTH_INTEL: Self = Self(
        sys::CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL,
    );

    /// `CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL`. Needs `cl_intel_planar_yuv`.
    #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL")]
    pub const PLANAR_YUV_MAX_HEIGHT_INTEL: Self = Self(
        sys::CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL,
    );

    /// `CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL")]
    pub const QUEUE_FAMILY_PROPERTIES_INTEL: Self = Self(
        sys::CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL,
    );

    /// `CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL")]
    pub const HOST_MEM_CAPABILITIES_INTEL: Self = Self(
        sys::CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL,
    );

    /// `CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL")]
    pub const DEVICE_MEM_CAPABILITIES_INTEL: Self = Self(
        sys::CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL,
    );

    /// `CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
    pub const SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Self = Self(
        sys::CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
    );

    /// `CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
    pub const CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Self = Self(
        sys::CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
    );

    /// `CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL")]
    pub const SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: Self = Self(
        sys::CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL,
    );

    /// `CL_DEVICE_JOB_SLOTS_ARM`. Needs `cl_arm_job_slot_selection`.
    #[doc(alias = "CL_DEVICE_JOB_SLOTS_ARM")]
    pub const JOB_SLOTS_ARM: Self = Self(sys::CL_DEVICE_JOB_SLOTS_ARM);

    /// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM")]
    pub const SCHEDULING_CONTROLS_CAPABILITIES_ARM: Self = Self(
        sys::CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM,
    );

    /// `CL_DEVICE_MAX_WARP_COUNT_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_MAX_WARP_COUNT_ARM")]
    pub const MAX_WARP_COUNT_ARM: Self = Self(sys::CL_DEVICE_MAX_WARP_COUNT_ARM);

    /// `CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM")]
    pub const SUPPORTED_REGISTER_ALLOCATIONS_ARM: Self = Self(
        sys::CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM,
    );

    /// `CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM")]
    pub const CONTROLLED_TERMINATION_CAPABILITIES_ARM: Self = Self(
        sys::CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM,
    );

    /// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG")]
    pub const SCHEDULING_CONTROLS_CAPABILITIES_IMG: Self = Self(
        sys::CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG,
    );

    /// `CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`. Needs `cl_ext_cxx_for_opencl`.
    #[doc(alias = "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT")]
    pub const CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: Self = Self(
        sys::CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT,
    );

    /// `CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT")]
    pub const SINGLE_FP_ATOMIC_CAPABILITIES_EXT: Self = Self(
        sys::CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT,
    );

    /// `CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT")]
    pub const DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: Self = Self(
        sys::CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT,
    );

    /// `CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT`. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT")]
    pub const HALF_FP_ATOMIC_CAPABILITIES_EXT: Self = Self(
        sys::CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT,
    );

    /// `CL_DEVICE_IP_VERSION_INTEL`. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_IP_VERSION_INTEL")]
    pub const IP_VERSION_INTEL: Self = Self(sys::CL_DEVICE_IP_VERSION_INTEL);

    /// `CL_DEVICE_ID_INTEL`. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_ID_INTEL")]
    pub const ID_INTEL: Self = Self(sys::CL_DEVICE_ID_INTEL);

    /// `CL_DEVICE_NUM_SLICES_INTEL`. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_SLICES_INTEL")]
    pub const NUM_SLICES_INTEL: Self = Self(sys::CL_DEVICE_NUM_SLICES_INTEL);

    /// `CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL`. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL")]
    pub const NUM_SUB_SLICES_PER_SLICE_INTEL: Self = Self(
        sys::CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL,
    );

    /// `CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL`. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL")]
    pub const NUM_EUS_PER_SUB_SLICE_INTEL: Self = Self(
        sys::CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL,
    );

    /// `CL_DEVICE_NUM_THREADS_PER_EU_INTEL`. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_THREADS_PER_EU_INTEL")]
    pub const NUM_THREADS_PER_EU_INTEL: Self = Self(
        sys::CL_DEVICE_NUM_THREADS_PER_EU_INTEL,
    );

    /// `CL_DEVICE_FEATURE_CAPABILITIES_INTEL`. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_FEATURE_CAPABILITIES_INTEL")]
    pub const FEATURE_CAPABILITIES_INTEL: Self = Self(
        sys::CL_DEVICE_FEATURE_CAPABILITIES_INTEL,
    );
}

impl Named for DeviceInfo {
    const C_TYPE: &'static str = "cl_device_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::TYPE, "CL_DEVICE_TYPE"),
        (Self::VENDOR_ID, "CL_DEVICE_VENDOR_ID"),
        (Self::MAX_COMPUTE_UNITS, "CL_DEVICE_MAX_COMPUTE_UNITS"),
        (Self::MAX_WORK_ITEM_DIMENSIONS, "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS"),
        (Self::MAX_WORK_GROUP_SIZE, "CL_DEVICE_MAX_WORK_GROUP_SIZE"),
        (Self::MAX_WORK_GROUP_SIZES, "CL_DEVICE_MAX_WORK_GROUP_SIZES"),
        (Self::MAX_WORK_ITEM_SIZES, "CL_DEVICE_MAX_WORK_ITEM_SIZES"),
        (Self::PREFERRED_VECTOR_WIDTH_CHAR, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR"),
        (Self::PREFERRED_VECTOR_WIDTH_SHORT, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT"),
        (Self::PREFERRED_VECTOR_WIDTH_INT, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT"),
        (Self::PREFERRED_VECTOR_WIDTH_LONG, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG"),
        (Self::PREFERRED_VECTOR_WIDTH_FLOAT, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT"),
        (Self::PREFERRED_VECTOR_WIDTH_DOUBLE, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE"),
        (Self::MAX_CLOCK_FREQUENCY, "CL_DEVICE_MAX_CLOCK_FREQUENCY"),
        (Self::ADDRESS_BITS, "CL_DEVICE_ADDRESS_BITS"),
        (Self::MAX_READ_IMAGE_ARGS, "CL_DEVICE_MAX_READ_IMAGE_ARGS"),
        (Self::MAX_WRITE_IMAGE_ARGS, "CL_DEVICE_MAX_WRITE_IMAGE_ARGS"),
        (Self::MAX_MEM_ALLOC_SIZE, "CL_DEVICE_MAX_MEM_ALLOC_SIZE"),
        (Self::IMAGE2D_MAX_WIDTH, "CL_DEVICE_IMAGE2D_MAX_WIDTH"),
        (Self::IMAGE2D_MAX_HEIGHT, "CL_DEVICE_IMAGE2D_MAX_HEIGHT"),
        (Self::IMAGE3D_MAX_WIDTH, "CL_DEVICE_IMAGE3D_MAX_WIDTH"),
        (Self::IMAGE3D_MAX_HEIGHT, "CL_DEVICE_IMAGE3D_MAX_HEIGHT"),
        (Self::IMAGE3D_MAX_DEPTH, "CL_DEVICE_IMAGE3D_MAX_DEPTH"),
        (Self::IMAGE_SUPPORT, "CL_DEVICE_IMAGE_SUPPORT"),
        (Self::MAX_PARAMETER_SIZE, "CL_DEVICE_MAX_PARAMETER_SIZE"),
        (Self::MAX_SAMPLERS, "CL_DEVICE_MAX_SAMPLERS"),
        (Self::MEM_BASE_ADDR_ALIGN, "CL_DEVICE_MEM_BASE_ADDR_ALIGN"),
        (Self::MIN_DATA_TYPE_ALIGN_SIZE, "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE"),
        (Self::SINGLE_FP_CONFIG, "CL_DEVICE_SINGLE_FP_CONFIG"),
        (Self::GLOBAL_MEM_CACHE_TYPE, "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE"),
        (Self::GLOBAL_MEM_CACHELINE_SIZE, "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE"),
        (Self::GLOBAL_MEM_CACHE_SIZE, "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE"),
        (Self::GLOBAL_MEM_SIZE, "CL_DEVICE_GLOBAL_MEM_SIZE"),
        (Self::MAX_CONSTANT_BUFFER_SIZE, "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"),
        (Self::MAX_CONSTANT_ARGS, "CL_DEVICE_MAX_CONSTANT_ARGS"),
        (Self::LOCAL_MEM_TYPE, "CL_DEVICE_LOCAL_MEM_TYPE"),
        (Self::LOCAL_MEM_SIZE, "CL_DEVICE_LOCAL_MEM_SIZE"),
        (Self::ERROR_CORRECTION_SUPPORT, "CL_DEVICE_ERROR_CORRECTION_SUPPORT"),
        (Self::PROFILING_TIMER_RESOLUTION, "CL_DEVICE_PROFILING_TIMER_RESOLUTION"),
        (Self::ENDIAN_LITTLE, "CL_DEVICE_ENDIAN_LITTLE"),
        (Self::AVAILABLE, "CL_DEVICE_AVAILABLE"),
        (Self::COMPILER_AVAILABLE, "CL_DEVICE_COMPILER_AVAILABLE"),
        (Self::EXECUTION_CAPABILITIES, "CL_DEVICE_EXECUTION_CAPABILITIES"),
        (Self::QUEUE_ON_HOST_PROPERTIES, "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES"),
        (Self::QUEUE_PROPERTIES, "CL_DEVICE_QUEUE_PROPERTIES"),
        (Self::NAME, "CL_DEVICE_NAME"),
        (Self::VENDOR, "CL_DEVICE_VENDOR"),
        (Self::DRIVER_VERSION, "CL_DRIVER_VERSION"),
        (Self::PROFILE, "CL_DEVICE_PROFILE"),
        (Self::VERSION, "CL_DEVICE_VERSION"),
        (Self::EXTENSIONS, "CL_DEVICE_EXTENSIONS"),
        (Self::PLATFORM, "CL_DEVICE_PLATFORM"),
        (Self::DOUBLE_FP_CONFIG, "CL_DEVICE_DOUBLE_FP_CONFIG"),
        (Self::HALF_FP_CONFIG, "CL_DEVICE_HALF_FP_CONFIG"),
        (Self::PREFERRED_VECTOR_WIDTH_HALF, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF"),
        (Self::HOST_UNIFIED_MEMORY, "CL_DEVICE_HOST_UNIFIED_MEMORY"),
        (Self::NATIVE_VECTOR_WIDTH_CHAR, "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR"),
        (Self::NATIVE_VECTOR_WIDTH_SHORT, "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT"),
        (Self::NATIVE_VECTOR_WIDTH_INT, "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT"),
        (Self::NATIVE_VECTOR_WIDTH_LONG, "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG"),
        (Self::NATIVE_VECTOR_WIDTH_FLOAT, "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT"),
        (Self::NATIVE_VECTOR_WIDTH_DOUBLE, "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE"),
        (Self::NATIVE_VECTOR_WIDTH_HALF, "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF"),
        (Self::OPENCL_C_VERSION, "CL_DEVICE_OPENCL_C_VERSION"),
        (Self::LINKER_AVAILABLE, "CL_DEVICE_LINKER_AVAILABLE"),
        (Self::BUILT_IN_KERNELS, "CL_DEVICE_BUILT_IN_KERNELS"),
        (Self::IMAGE_MAX_BUFFER_SIZE, "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE"),
        (Self::IMAGE_MAX_ARRAY_SIZE, "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE"),
        (Self::PARENT_DEVICE, "CL_DEVICE_PARENT_DEVICE"),
        (Self::PARTITION_MAX_SUB_DEVICES, "CL_DEVICE_PARTITION_MAX_SUB_DEVICES"),
        (Self::PARTITION_PROPERTIES, "CL_DEVICE_PARTITION_PROPERTIES"),
        (Self::PARTITION_AFFINITY_DOMAIN, "CL_DEVICE_PARTITION_AFFINITY_DOMAIN"),
        (Self::PARTITION_TYPE, "CL_DEVICE_PARTITION_TYPE"),
        (Self::REFERENCE_COUNT, "CL_DEVICE_REFERENCE_COUNT"),
        (Self::PREFERRED_INTEROP_USER_SYNC, "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC"),
        (Self::PRINTF_BUFFER_SIZE, "CL_DEVICE_PRINTF_BUFFER_SIZE"),
        (Self::IMAGE_PITCH_ALIGNMENT, "CL_DEVICE_IMAGE_PITCH_ALIGNMENT"),
        (Self::IMAGE_PITCH_ALIGNMENT_KHR, "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR"),
        (Self::IMAGE_BASE_ADDRESS_ALIGNMENT, "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT"),
        (
            Self::IMAGE_BASE_ADDRESS_ALIGNMENT_KHR,
            "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
        ),
        (Self::MAX_READ_WRITE_IMAGE_ARGS, "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS"),
        (Self::MAX_GLOBAL_VARIABLE_SIZE, "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE"),
        (Self::QUEUE_ON_DEVICE_PROPERTIES, "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES"),
        (
            Self::QUEUE_ON_DEVICE_PREFERRED_SIZE,
            "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE",
        ),
        (Self::QUEUE_ON_DEVICE_MAX_SIZE, "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE"),
        (Self::MAX_ON_DEVICE_QUEUES, "CL_DEVICE_MAX_ON_DEVICE_QUEUES"),
        (Self::MAX_ON_DEVICE_EVENTS, "CL_DEVICE_MAX_ON_DEVICE_EVENTS"),
        (Self::SVM_CAPABILITIES, "CL_DEVICE_SVM_CAPABILITIES"),
        (
            Self::GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE,
            "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
        ),
        (Self::MAX_PIPE_ARGS, "CL_DEVICE_MAX_PIPE_ARGS"),
        (Self::PIPE_MAX_ACTIVE_RESERVATIONS, "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS"),
        (Self::PIPE_MAX_PACKET_SIZE, "CL_DEVICE_PIPE_MAX_PACKET_SIZE"),
        (
            Self::PREFERRED_PLATFORM_ATOMIC_ALIGNMENT,
            "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
        ),
        (
            Self::PREFERRED_GLOBAL_ATOMIC_ALIGNMENT,
            "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
        ),
        (
            Self::PREFERRED_LOCAL_ATOMIC_ALIGNMENT,
            "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
        ),
        (Self::IL_VERSION, "CL_DEVICE_IL_VERSION"),
        (Self::IL_VERSION_KHR, "CL_DEVICE_IL_VERSION_KHR"),
        (Self::MAX_NUM_SUB_GROUPS, "CL_DEVICE_MAX_NUM_SUB_GROUPS"),
        (
            Self::SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS,
            "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
        ),
        (Self::NUMERIC_VERSION, "CL_DEVICE_NUMERIC_VERSION"),
        (Self::NUMERIC_VERSION_KHR, "CL_DEVICE_NUMERIC_VERSION_KHR"),
        (Self::OPENCL_C_NUMERIC_VERSION_KHR, "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR"),
        (Self::EXTENSIONS_WITH_VERSION, "CL_DEVICE_EXTENSIONS_WITH_VERSION"),
        (Self::EXTENSIONS_WITH_VERSION_KHR, "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR"),
        (Self::ILS_WITH_VERSION, "CL_DEVICE_ILS_WITH_VERSION"),
        (Self::ILS_WITH_VERSION_KHR, "CL_DEVICE_ILS_WITH_VERSION_KHR"),
        (Self::BUILT_IN_KERNELS_WITH_VERSION, "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION"),
        (
            Self::BUILT_IN_KERNELS_WITH_VERSION_KHR,
            "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR",
        ),
        (Self::ATOMIC_MEMORY_CAPABILITIES, "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES"),
        (Self::ATOMIC_FENCE_CAPABILITIES, "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES"),
        (
            Self::NON_UNIFORM_WORK_GROUP_SUPPORT,
            "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT",
        ),
        (Self::OPENCL_C_ALL_VERSIONS, "CL_DEVICE_OPENCL_C_ALL_VERSIONS"),
        (
            Self::PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
            "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        ),
        (
            Self::WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT,
            "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
        ),
        (Self::GENERIC_ADDRESS_SPACE_SUPPORT, "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT"),
        (Self::UUID, "CL_DEVICE_UUID"),
        (Self::UUID_KHR, "CL_DEVICE_UUID_KHR"),
        (Self::DRIVER_UUID, "CL_DRIVER_UUID"),
        (Self::DRIVER_UUID_KHR, "CL_DRIVER_UUID_KHR"),
        (Self::LUID_VALID, "CL_DEVICE_LUID_VALID"),
        (Self::LUID_VALID_KHR, "CL_DEVICE_LUID_VALID_KHR"),
        (Self::LUID, "CL_DEVICE_LUID"),
        (Self::LUID_KHR, "CL_DEVICE_LUID_KHR"),
        (Self::NODE_MASK, "CL_DEVICE_NODE_MASK"),
        (Self::NODE_MASK_KHR, "CL_DEVICE_NODE_MASK_KHR"),
        (Self::OPENCL_C_FEATURES, "CL_DEVICE_OPENCL_C_FEATURES"),
        (Self::DEVICE_ENQUEUE_CAPABILITIES, "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES"),
        (Self::PIPE_SUPPORT, "CL_DEVICE_PIPE_SUPPORT"),
        (
            Self::LATEST_CONFORMANCE_VERSION_PASSED,
            "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED",
        ),
        (
            Self::INTEGER_DOT_PRODUCT_CAPABILITIES,
            "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES",
        ),
        (
            Self::INTEGER_DOT_PRODUCT_CAPABILITIES_KHR,
            "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
        ),
        (
            Self::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT,
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
        ),
        (
            Self::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR,
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
        ),
        (
            Self::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED,
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
        ),
        (
            Self::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR,
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR",
        ),
        (Self::KERNEL_CLOCK_CAPABILITIES_KHR, "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR"),
        #[cfg(feature = "experimental")]
        (Self::SVM_TYPE_CAPABILITIES_KHR, "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR,
            "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::COMMAND_BUFFER_CAPABILITIES_KHR,
            "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR,
            "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR,
            "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::COMMAND_BUFFER_SYNC_DEVICES_KHR,
            "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::MUTABLE_DISPATCH_CAPABILITIES_KHR,
            "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR",
        ),
        (
            Self::SPIRV_EXTENDED_INSTRUCTION_SETS,
            "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
        ),
        (
            Self::SPIRV_EXTENDED_INSTRUCTION_SETS_KHR,
            "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
        ),
        (Self::SPIRV_EXTENSIONS, "CL_DEVICE_SPIRV_EXTENSIONS"),
        (Self::SPIRV_EXTENSIONS_KHR, "CL_DEVICE_SPIRV_EXTENSIONS_KHR"),
        (Self::SPIRV_CAPABILITIES, "CL_DEVICE_SPIRV_CAPABILITIES"),
        (Self::SPIRV_CAPABILITIES_KHR, "CL_DEVICE_SPIRV_CAPABILITIES_KHR"),
        (Self::TERMINATE_CAPABILITY_KHR, "CL_DEVICE_TERMINATE_CAPABILITY_KHR"),
        (Self::MAX_NAMED_BARRIER_COUNT_KHR, "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR"),
        (Self::SEMAPHORE_TYPES_KHR, "CL_DEVICE_SEMAPHORE_TYPES_KHR"),
        (
            Self::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR,
            "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        ),
        (
            Self::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
            "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        ),
        (
            Self::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR,
            "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        ),
        (
            Self::EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR,
            "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
        ),
        (Self::COMPUTE_CAPABILITY_MAJOR_NV, "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV"),
        (Self::COMPUTE_CAPABILITY_MINOR_NV, "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV"),
        (Self::REGISTERS_PER_BLOCK_NV, "CL_DEVICE_REGISTERS_PER_BLOCK_NV"),
        (Self::WARP_SIZE_NV, "CL_DEVICE_WARP_SIZE_NV"),
        (Self::GPU_OVERLAP_NV, "CL_DEVICE_GPU_OVERLAP_NV"),
        (Self::KERNEL_EXEC_TIMEOUT_NV, "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV"),
        (Self::INTEGRATED_MEMORY_NV, "CL_DEVICE_INTEGRATED_MEMORY_NV"),
        (Self::PREFERRED_WORK_GROUP_SIZE_AMD, "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD"),
        (Self::MAX_WORK_GROUP_SIZE_AMD, "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD"),
        (
            Self::PREFERRED_CONSTANT_BUFFER_SIZE_AMD,
            "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
        ),
        (Self::PCIE_ID_AMD, "CL_DEVICE_PCIE_ID_AMD"),
        (Self::PROFILING_TIMER_OFFSET_AMD, "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD"),
        (Self::TOPOLOGY_AMD, "CL_DEVICE_TOPOLOGY_AMD"),
        (Self::BOARD_NAME_AMD, "CL_DEVICE_BOARD_NAME_AMD"),
        (Self::GLOBAL_FREE_MEMORY_AMD, "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD"),
        (Self::SIMD_PER_COMPUTE_UNIT_AMD, "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD"),
        (Self::SIMD_WIDTH_AMD, "CL_DEVICE_SIMD_WIDTH_AMD"),
        (Self::SIMD_INSTRUCTION_WIDTH_AMD, "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD"),
        (Self::WAVEFRONT_WIDTH_AMD, "CL_DEVICE_WAVEFRONT_WIDTH_AMD"),
        (Self::GLOBAL_MEM_CHANNELS_AMD, "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD"),
        (Self::GLOBAL_MEM_CHANNEL_BANKS_AMD, "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD"),
        (
            Self::GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD,
            "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
        ),
        (
            Self::LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD,
            "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
        ),
        (Self::LOCAL_MEM_BANKS_AMD, "CL_DEVICE_LOCAL_MEM_BANKS_AMD"),
        (Self::THREAD_TRACE_SUPPORTED_AMD, "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD"),
        (Self::GFXIP_MAJOR_AMD, "CL_DEVICE_GFXIP_MAJOR_AMD"),
        (Self::GFXIP_MINOR_AMD, "CL_DEVICE_GFXIP_MINOR_AMD"),
        (Self::AVAILABLE_ASYNC_QUEUES_AMD, "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD"),
        (Self::PARENT_DEVICE_EXT, "CL_DEVICE_PARENT_DEVICE_EXT"),
        (Self::PARTITION_TYPES_EXT, "CL_DEVICE_PARTITION_TYPES_EXT"),
        (Self::AFFINITY_DOMAINS_EXT, "CL_DEVICE_AFFINITY_DOMAINS_EXT"),
        (Self::REFERENCE_COUNT_EXT, "CL_DEVICE_REFERENCE_COUNT_EXT"),
        (Self::PARTITION_STYLE_EXT, "CL_DEVICE_PARTITION_STYLE_EXT"),
        (Self::ME_VERSION_INTEL, "CL_DEVICE_ME_VERSION_INTEL"),
        (Self::EXT_MEM_PADDING_IN_BYTES_QCOM, "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM"),
        (Self::PAGE_SIZE_QCOM, "CL_DEVICE_PAGE_SIZE_QCOM"),
        (Self::SVM_CAPABILITIES_ARM, "CL_DEVICE_SVM_CAPABILITIES_ARM"),
        (Self::COMPUTE_UNITS_BITFIELD_ARM, "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM"),
        (Self::MEMORY_CAPABILITIES_IMG, "CL_DEVICE_MEMORY_CAPABILITIES_IMG"),
        (
            Self::WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG,
            "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
        ),
        (
            Self::WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG,
            "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
        ),
        (Self::SAFETY_MEM_SIZE_IMG, "CL_DEVICE_SAFETY_MEM_SIZE_IMG"),
        (Self::SPIR_VERSIONS, "CL_DEVICE_SPIR_VERSIONS"),
        (Self::SIMULTANEOUS_INTEROPS_INTEL, "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL"),
        (
            Self::NUM_SIMULTANEOUS_INTEROPS_INTEL,
            "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL",
        ),
        (Self::SUB_GROUP_SIZES_INTEL, "CL_DEVICE_SUB_GROUP_SIZES_INTEL"),
        (Self::AVC_ME_VERSION_INTEL, "CL_DEVICE_AVC_ME_VERSION_INTEL"),
        (
            Self::AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL,
            "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
        ),
        (
            Self::AVC_ME_SUPPORTS_PREEMPTION_INTEL,
            "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL",
        ),
        (Self::PCI_BUS_INFO_KHR, "CL_DEVICE_PCI_BUS_INFO_KHR"),
        (Self::PLANAR_YUV_MAX_WIDTH_INTEL, "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL"),
        (Self::PLANAR_YUV_MAX_HEIGHT_INTEL, "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL"),
        (Self::QUEUE_FAMILY_PROPERTIES_INTEL, "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL"),
        (Self::HOST_MEM_CAPABILITIES_INTEL, "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL"),
        (Self::DEVICE_MEM_CAPABILITIES_INTEL, "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL"),
        (
            Self::SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
            "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        ),
        (
            Self::CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
            "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        ),
        (
            Self::SHARED_SYSTEM_MEM_CAPABILITIES_INTEL,
            "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
        ),
        (Self::JOB_SLOTS_ARM, "CL_DEVICE_JOB_SLOTS_ARM"),
        (
            Self::SCHEDULING_CONTROLS_CAPABILITIES_ARM,
            "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM",
        ),
        (Self::MAX_WARP_COUNT_ARM, "CL_DEVICE_MAX_WARP_COUNT_ARM"),
        (
            Self::SUPPORTED_REGISTER_ALLOCATIONS_ARM,
            "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM",
        ),
        (
            Self::CONTROLLED_TERMINATION_CAPABILITIES_ARM,
            "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM",
        ),
        (
            Self::SCHEDULING_CONTROLS_CAPABILITIES_IMG,
            "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG",
        ),
        (
            Self::CXX_FOR_OPENCL_NUMERIC_VERSION_EXT,
            "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
        ),
        (
            Self::SINGLE_FP_ATOMIC_CAPABILITIES_EXT,
            "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
        ),
        (
            Self::DOUBLE_FP_ATOMIC_CAPABILITIES_EXT,
            "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
        ),
        (
            Self::HALF_FP_ATOMIC_CAPABILITIES_EXT,
            "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT",
        ),
        (Self::IP_VERSION_INTEL, "CL_DEVICE_IP_VERSION_INTEL"),
        (Self::ID_INTEL, "CL_DEVICE_ID_INTEL"),
        (Self::NUM_SLICES_INTEL, "CL_DEVICE_NUM_SLICES_INTEL"),
        (
            Self::NUM_SUB_SLICES_PER_SLICE_INTEL,
            "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL",
        ),
        (Self::NUM_EUS_PER_SUB_SLICE_INTEL, "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL"),
        (Self::NUM_THREADS_PER_EU_INTEL, "CL_DEVICE_NUM_THREADS_PER_EU_INTEL"),
        (Self::FEATURE_CAPABILITIES_INTEL, "CL_DEVICE_FEATURE_CAPABILITIES_INTEL"),
    ];
}

crate::named::choices!(DeviceInfo, u32);
