// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `device_info_getters`.

use super::*;

/// A method per query of `clGetDeviceInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceInfo.html).
#[doc(alias = "clGetDeviceInfo")]
pub trait GetDeviceInfo: InfoSource<DeviceInfo> {
    /// `CL_DEVICE_TYPE`, a `cl_device_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_TYPE")]
    fn device_type(&self) -> Result<DeviceType, Self::Error> {
        device_info::TYPE.get(self)
    }

    /// `CL_DEVICE_VENDOR_ID`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_VENDOR_ID")]
    fn vendor_id(&self) -> Result<u32, Self::Error> {
        device_info::VENDOR_ID.get(self)
    }

    /// `CL_DEVICE_MAX_COMPUTE_UNITS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_COMPUTE_UNITS")]
    fn max_compute_units(&self) -> Result<u32, Self::Error> {
        device_info::MAX_COMPUTE_UNITS.get(self)
    }

    /// `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS")]
    fn max_work_item_dimensions(&self) -> Result<u32, Self::Error> {
        device_info::MAX_WORK_ITEM_DIMENSIONS.get(self)
    }

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE")]
    fn max_work_group_size(&self) -> Result<usize, Self::Error> {
        device_info::MAX_WORK_GROUP_SIZE.get(self)
    }

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZES`, a `size_t[]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZES")]
    fn max_work_group_sizes(&self) -> Result<Vec<usize>, Self::Error> {
        device_info::MAX_WORK_GROUP_SIZES.get(self)
    }

    /// `CL_DEVICE_MAX_WORK_ITEM_SIZES`, a `size_t[]` in C. Since OpenCL 1.0. Deprecated by OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_SIZES")]
    fn max_work_item_sizes(&self) -> Result<Vec<usize>, Self::Error> {
        device_info::MAX_WORK_ITEM_SIZES.get(self)
    }

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR")]
    fn preferred_vector_width_char(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_VECTOR_WIDTH_CHAR.get(self)
    }

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT")]
    fn preferred_vector_width_short(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_VECTOR_WIDTH_SHORT.get(self)
    }

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT")]
    fn preferred_vector_width_int(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_VECTOR_WIDTH_INT.get(self)
    }

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG")]
    fn preferred_vector_width_long(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_VECTOR_WIDTH_LONG.get(self)
    }

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT")]
    fn preferred_vector_width_float(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_VECTOR_WIDTH_FLOAT.get(self)
    }

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE")]
    fn preferred_vector_width_double(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_VECTOR_WIDTH_DOUBLE.get(self)
    }

    /// `CL_DEVICE_MAX_CLOCK_FREQUENCY`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_CLOCK_FREQUENCY")]
    fn max_clock_frequency(&self) -> Result<u32, Self::Error> {
        device_info::MAX_CLOCK_FREQUENCY.get(self)
    }

    /// `CL_DEVICE_ADDRESS_BITS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_ADDRESS_BITS")]
    fn address_bits(&self) -> Result<u32, Self::Error> {
        device_info::ADDRESS_BITS.get(self)
    }

    /// `CL_DEVICE_MAX_READ_IMAGE_ARGS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_READ_IMAGE_ARGS")]
    fn max_read_image_args(&self) -> Result<u32, Self::Error> {
        device_info::MAX_READ_IMAGE_ARGS.get(self)
    }

    /// `CL_DEVICE_MAX_WRITE_IMAGE_ARGS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_WRITE_IMAGE_ARGS")]
    fn max_write_image_args(&self) -> Result<u32, Self::Error> {
        device_info::MAX_WRITE_IMAGE_ARGS.get(self)
    }

    /// `CL_DEVICE_MAX_MEM_ALLOC_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_MEM_ALLOC_SIZE")]
    fn max_mem_alloc_size(&self) -> Result<u64, Self::Error> {
        device_info::MAX_MEM_ALLOC_SIZE.get(self)
    }

    /// `CL_DEVICE_IMAGE2D_MAX_WIDTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_WIDTH")]
    fn image2d_max_width(&self) -> Result<usize, Self::Error> {
        device_info::IMAGE2D_MAX_WIDTH.get(self)
    }

    /// `CL_DEVICE_IMAGE2D_MAX_HEIGHT`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_HEIGHT")]
    fn image2d_max_height(&self) -> Result<usize, Self::Error> {
        device_info::IMAGE2D_MAX_HEIGHT.get(self)
    }

    /// `CL_DEVICE_IMAGE3D_MAX_WIDTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_WIDTH")]
    fn image3d_max_width(&self) -> Result<usize, Self::Error> {
        device_info::IMAGE3D_MAX_WIDTH.get(self)
    }

    /// `CL_DEVICE_IMAGE3D_MAX_HEIGHT`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_HEIGHT")]
    fn image3d_max_height(&self) -> Result<usize, Self::Error> {
        device_info::IMAGE3D_MAX_HEIGHT.get(self)
    }

    /// `CL_DEVICE_IMAGE3D_MAX_DEPTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_DEPTH")]
    fn image3d_max_depth(&self) -> Result<usize, Self::Error> {
        device_info::IMAGE3D_MAX_DEPTH.get(self)
    }

    /// `CL_DEVICE_IMAGE_SUPPORT`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_IMAGE_SUPPORT")]
    fn image_support(&self) -> Result<bool, Self::Error> {
        device_info::IMAGE_SUPPORT.get(self)
    }

    /// `CL_DEVICE_MAX_PARAMETER_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_PARAMETER_SIZE")]
    fn max_parameter_size(&self) -> Result<usize, Self::Error> {
        device_info::MAX_PARAMETER_SIZE.get(self)
    }

    /// `CL_DEVICE_MAX_SAMPLERS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_SAMPLERS")]
    fn max_samplers(&self) -> Result<u32, Self::Error> {
        device_info::MAX_SAMPLERS.get(self)
    }

    /// `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MEM_BASE_ADDR_ALIGN")]
    fn mem_base_addr_align(&self) -> Result<u32, Self::Error> {
        device_info::MEM_BASE_ADDR_ALIGN.get(self)
    }

    /// `CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE`, a `cl_uint` in C. Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE")]
    fn min_data_type_align_size(&self) -> Result<u32, Self::Error> {
        device_info::MIN_DATA_TYPE_ALIGN_SIZE.get(self)
    }

    /// `CL_DEVICE_SINGLE_FP_CONFIG`, a `cl_device_fp_config` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_SINGLE_FP_CONFIG")]
    fn single_fp_config(&self) -> Result<DeviceFpConfig, Self::Error> {
        device_info::SINGLE_FP_CONFIG.get(self)
    }

    /// `CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`, a `cl_device_mem_cache_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE")]
    fn global_mem_cache_type(&self) -> Result<DeviceMemCacheType, Self::Error> {
        device_info::GLOBAL_MEM_CACHE_TYPE.get(self)
    }

    /// `CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE")]
    fn global_mem_cacheline_size(&self) -> Result<u32, Self::Error> {
        device_info::GLOBAL_MEM_CACHELINE_SIZE.get(self)
    }

    /// `CL_DEVICE_GLOBAL_MEM_CACHE_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE")]
    fn global_mem_cache_size(&self) -> Result<u64, Self::Error> {
        device_info::GLOBAL_MEM_CACHE_SIZE.get(self)
    }

    /// `CL_DEVICE_GLOBAL_MEM_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_SIZE")]
    fn global_mem_size(&self) -> Result<u64, Self::Error> {
        device_info::GLOBAL_MEM_SIZE.get(self)
    }

    /// `CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE")]
    fn max_constant_buffer_size(&self) -> Result<u64, Self::Error> {
        device_info::MAX_CONSTANT_BUFFER_SIZE.get(self)
    }

    /// `CL_DEVICE_MAX_CONSTANT_ARGS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_MAX_CONSTANT_ARGS")]
    fn max_constant_args(&self) -> Result<u32, Self::Error> {
        device_info::MAX_CONSTANT_ARGS.get(self)
    }

    /// `CL_DEVICE_LOCAL_MEM_TYPE`, a `cl_device_local_mem_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_TYPE")]
    fn local_mem_type(&self) -> Result<DeviceLocalMemType, Self::Error> {
        device_info::LOCAL_MEM_TYPE.get(self)
    }

    /// `CL_DEVICE_LOCAL_MEM_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE")]
    fn local_mem_size(&self) -> Result<u64, Self::Error> {
        device_info::LOCAL_MEM_SIZE.get(self)
    }

    /// `CL_DEVICE_ERROR_CORRECTION_SUPPORT`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_ERROR_CORRECTION_SUPPORT")]
    fn error_correction_support(&self) -> Result<bool, Self::Error> {
        device_info::ERROR_CORRECTION_SUPPORT.get(self)
    }

    /// `CL_DEVICE_PROFILING_TIMER_RESOLUTION`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PROFILING_TIMER_RESOLUTION")]
    fn profiling_timer_resolution(&self) -> Result<usize, Self::Error> {
        device_info::PROFILING_TIMER_RESOLUTION.get(self)
    }

    /// `CL_DEVICE_ENDIAN_LITTLE`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_ENDIAN_LITTLE")]
    fn endian_little(&self) -> Result<bool, Self::Error> {
        device_info::ENDIAN_LITTLE.get(self)
    }

    /// `CL_DEVICE_AVAILABLE`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_AVAILABLE")]
    fn available(&self) -> Result<bool, Self::Error> {
        device_info::AVAILABLE.get(self)
    }

    /// `CL_DEVICE_COMPILER_AVAILABLE`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_COMPILER_AVAILABLE")]
    fn compiler_available(&self) -> Result<bool, Self::Error> {
        device_info::COMPILER_AVAILABLE.get(self)
    }

    /// `CL_DEVICE_EXECUTION_CAPABILITIES`, a `cl_device_exec_capabilities` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_EXECUTION_CAPABILITIES")]
    fn execution_capabilities(&self) -> Result<DeviceExecCapabilities, Self::Error> {
        device_info::EXECUTION_CAPABILITIES.get(self)
    }

    /// `CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`, a `cl_command_queue_properties` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES")]
    fn queue_on_host_properties(&self) -> Result<CommandQueueProperties, Self::Error> {
        device_info::QUEUE_ON_HOST_PROPERTIES.get(self)
    }

    /// `CL_DEVICE_QUEUE_PROPERTIES`, a `cl_command_queue_properties` in C. Since OpenCL 1.0. Deprecated by OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_PROPERTIES")]
    fn queue_properties(&self) -> Result<CommandQueueProperties, Self::Error> {
        device_info::QUEUE_PROPERTIES.get(self)
    }

    /// `CL_DEVICE_NAME`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_NAME")]
    fn name(&self) -> Result<String, Self::Error> {
        device_info::NAME.get(self)
    }

    /// `CL_DEVICE_VENDOR`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_VENDOR")]
    fn vendor(&self) -> Result<String, Self::Error> {
        device_info::VENDOR.get(self)
    }

    /// `CL_DRIVER_VERSION`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DRIVER_VERSION")]
    fn driver_version(&self) -> Result<String, Self::Error> {
        device_info::DRIVER_VERSION.get(self)
    }

    /// `CL_DEVICE_PROFILE`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PROFILE")]
    fn profile(&self) -> Result<String, Self::Error> {
        device_info::PROFILE.get(self)
    }

    /// `CL_DEVICE_VERSION`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_VERSION")]
    fn version(&self) -> Result<String, Self::Error> {
        device_info::VERSION.get(self)
    }

    /// `CL_DEVICE_EXTENSIONS`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_EXTENSIONS")]
    fn extensions(&self) -> Result<String, Self::Error> {
        device_info::EXTENSIONS.get(self)
    }

    /// `CL_DEVICE_PLATFORM`, a `cl_platform_id` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_PLATFORM")]
    fn platform(&self) -> Result<sys::cl_platform_id, Self::Error> {
        device_info::PLATFORM.get(self)
    }

    /// `CL_DEVICE_DOUBLE_FP_CONFIG`, a `cl_device_fp_config` in C. Since OpenCL 1.2, or with `cl_khr_fp64`.
    #[doc(alias = "CL_DEVICE_DOUBLE_FP_CONFIG")]
    fn double_fp_config(&self) -> Result<DeviceFpConfig, Self::Error> {
        device_info::DOUBLE_FP_CONFIG.get(self)
    }

    /// `CL_DEVICE_HALF_FP_CONFIG`, a `cl_device_fp_config` in C. Needs `cl_khr_fp16`.
    #[doc(alias = "CL_DEVICE_HALF_FP_CONFIG")]
    fn half_fp_config(&self) -> Result<DeviceFpConfig, Self::Error> {
        device_info::HALF_FP_CONFIG.get(self)
    }

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF")]
    fn preferred_vector_width_half(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_VECTOR_WIDTH_HALF.get(self)
    }

    /// `CL_DEVICE_HOST_UNIFIED_MEMORY`, a `cl_bool` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_HOST_UNIFIED_MEMORY")]
    fn host_unified_memory(&self) -> Result<bool, Self::Error> {
        device_info::HOST_UNIFIED_MEMORY.get(self)
    }

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR")]
    fn native_vector_width_char(&self) -> Result<u32, Self::Error> {
        device_info::NATIVE_VECTOR_WIDTH_CHAR.get(self)
    }

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT")]
    fn native_vector_width_short(&self) -> Result<u32, Self::Error> {
        device_info::NATIVE_VECTOR_WIDTH_SHORT.get(self)
    }

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_INT`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT")]
    fn native_vector_width_int(&self) -> Result<u32, Self::Error> {
        device_info::NATIVE_VECTOR_WIDTH_INT.get(self)
    }

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG")]
    fn native_vector_width_long(&self) -> Result<u32, Self::Error> {
        device_info::NATIVE_VECTOR_WIDTH_LONG.get(self)
    }

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT")]
    fn native_vector_width_float(&self) -> Result<u32, Self::Error> {
        device_info::NATIVE_VECTOR_WIDTH_FLOAT.get(self)
    }

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE")]
    fn native_vector_width_double(&self) -> Result<u32, Self::Error> {
        device_info::NATIVE_VECTOR_WIDTH_DOUBLE.get(self)
    }

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF")]
    fn native_vector_width_half(&self) -> Result<u32, Self::Error> {
        device_info::NATIVE_VECTOR_WIDTH_HALF.get(self)
    }

    /// `CL_DEVICE_OPENCL_C_VERSION`, a `char[]` in C. Since OpenCL 1.1. Deprecated by OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_OPENCL_C_VERSION")]
    fn opencl_c_version(&self) -> Result<String, Self::Error> {
        device_info::OPENCL_C_VERSION.get(self)
    }

    /// `CL_DEVICE_LINKER_AVAILABLE`, a `cl_bool` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_LINKER_AVAILABLE")]
    fn linker_available(&self) -> Result<bool, Self::Error> {
        device_info::LINKER_AVAILABLE.get(self)
    }

    /// `CL_DEVICE_BUILT_IN_KERNELS`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS")]
    fn built_in_kernels(&self) -> Result<String, Self::Error> {
        device_info::BUILT_IN_KERNELS.get(self)
    }

    /// `CL_DEVICE_IMAGE_MAX_BUFFER_SIZE`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE")]
    fn image_max_buffer_size(&self) -> Result<usize, Self::Error> {
        device_info::IMAGE_MAX_BUFFER_SIZE.get(self)
    }

    /// `CL_DEVICE_IMAGE_MAX_ARRAY_SIZE`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE")]
    fn image_max_array_size(&self) -> Result<usize, Self::Error> {
        device_info::IMAGE_MAX_ARRAY_SIZE.get(self)
    }

    /// `CL_DEVICE_PARENT_DEVICE`, a `cl_device_id` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARENT_DEVICE")]
    fn parent_device(&self) -> Result<sys::cl_device_id, Self::Error> {
        device_info::PARENT_DEVICE.get(self)
    }

    /// `CL_DEVICE_PARTITION_MAX_SUB_DEVICES`, a `cl_uint` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_MAX_SUB_DEVICES")]
    fn partition_max_sub_devices(&self) -> Result<u32, Self::Error> {
        device_info::PARTITION_MAX_SUB_DEVICES.get(self)
    }

    /// `CL_DEVICE_PARTITION_PROPERTIES`, a `cl_device_partition_property[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_PROPERTIES")]
    fn partition_properties(&self) -> Result<Vec<DevicePartitionProperty>, Self::Error> {
        device_info::PARTITION_PROPERTIES.get(self)
    }

    /// `CL_DEVICE_PARTITION_AFFINITY_DOMAIN`, a `cl_device_affinity_domain` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_AFFINITY_DOMAIN")]
    fn partition_affinity_domain(&self) -> Result<DeviceAffinityDomain, Self::Error> {
        device_info::PARTITION_AFFINITY_DOMAIN.get(self)
    }

    /// `CL_DEVICE_PARTITION_TYPE`, a `cl_device_partition_property[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_TYPE")]
    fn partition_type(&self) -> Result<Vec<DevicePartitionProperty>, Self::Error> {
        device_info::PARTITION_TYPE.get(self)
    }

    /// `CL_DEVICE_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_REFERENCE_COUNT")]
    fn reference_count(&self) -> Result<u32, Self::Error> {
        device_info::REFERENCE_COUNT.get(self)
    }

    /// `CL_DEVICE_PREFERRED_INTEROP_USER_SYNC`, a `cl_bool` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC")]
    fn preferred_interop_user_sync(&self) -> Result<bool, Self::Error> {
        device_info::PREFERRED_INTEROP_USER_SYNC.get(self)
    }

    /// `CL_DEVICE_PRINTF_BUFFER_SIZE`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PRINTF_BUFFER_SIZE")]
    fn printf_buffer_size(&self) -> Result<usize, Self::Error> {
        device_info::PRINTF_BUFFER_SIZE.get(self)
    }

    /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT")]
    fn image_pitch_alignment(&self) -> Result<u32, Self::Error> {
        device_info::IMAGE_PITCH_ALIGNMENT.get(self)
    }

    /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR`, a `cl_uint` in C. Needs `cl_khr_image2d_from_buffer`.
    #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR")]
    fn image_pitch_alignment_khr(&self) -> Result<u32, Self::Error> {
        device_info::IMAGE_PITCH_ALIGNMENT_KHR.get(self)
    }

    /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT")]
    fn image_base_address_alignment(&self) -> Result<u32, Self::Error> {
        device_info::IMAGE_BASE_ADDRESS_ALIGNMENT.get(self)
    }

    /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`, a `cl_uint` in C. Needs `cl_khr_image2d_from_buffer`.
    #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR")]
    fn image_base_address_alignment_khr(&self) -> Result<u32, Self::Error> {
        device_info::IMAGE_BASE_ADDRESS_ALIGNMENT_KHR.get(self)
    }

    /// `CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS")]
    fn max_read_write_image_args(&self) -> Result<u32, Self::Error> {
        device_info::MAX_READ_WRITE_IMAGE_ARGS.get(self)
    }

    /// `CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE`, a `size_t` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE")]
    fn max_global_variable_size(&self) -> Result<usize, Self::Error> {
        device_info::MAX_GLOBAL_VARIABLE_SIZE.get(self)
    }

    /// `CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES`, a `cl_command_queue_properties` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES")]
    fn queue_on_device_properties(&self) -> Result<CommandQueueProperties, Self::Error> {
        device_info::QUEUE_ON_DEVICE_PROPERTIES.get(self)
    }

    /// `CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE")]
    fn queue_on_device_preferred_size(&self) -> Result<u32, Self::Error> {
        device_info::QUEUE_ON_DEVICE_PREFERRED_SIZE.get(self)
    }

    /// `CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE")]
    fn queue_on_device_max_size(&self) -> Result<u32, Self::Error> {
        device_info::QUEUE_ON_DEVICE_MAX_SIZE.get(self)
    }

    /// `CL_DEVICE_MAX_ON_DEVICE_QUEUES`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_QUEUES")]
    fn max_on_device_queues(&self) -> Result<u32, Self::Error> {
        device_info::MAX_ON_DEVICE_QUEUES.get(self)
    }

    /// `CL_DEVICE_MAX_ON_DEVICE_EVENTS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_EVENTS")]
    fn max_on_device_events(&self) -> Result<u32, Self::Error> {
        device_info::MAX_ON_DEVICE_EVENTS.get(self)
    }

    /// `CL_DEVICE_SVM_CAPABILITIES`, a `cl_device_svm_capabilities` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_SVM_CAPABILITIES")]
    fn svm_capabilities(&self) -> Result<DeviceSvmCapabilities, Self::Error> {
        device_info::SVM_CAPABILITIES.get(self)
    }

    /// `CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`, a `size_t` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE")]
    fn global_variable_preferred_total_size(&self) -> Result<usize, Self::Error> {
        device_info::GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE.get(self)
    }

    /// `CL_DEVICE_MAX_PIPE_ARGS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_MAX_PIPE_ARGS")]
    fn max_pipe_args(&self) -> Result<u32, Self::Error> {
        device_info::MAX_PIPE_ARGS.get(self)
    }

    /// `CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS")]
    fn pipe_max_active_reservations(&self) -> Result<u32, Self::Error> {
        device_info::PIPE_MAX_ACTIVE_RESERVATIONS.get(self)
    }

    /// `CL_DEVICE_PIPE_MAX_PACKET_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PIPE_MAX_PACKET_SIZE")]
    fn pipe_max_packet_size(&self) -> Result<u32, Self::Error> {
        device_info::PIPE_MAX_PACKET_SIZE.get(self)
    }

    /// `CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT")]
    fn preferred_platform_atomic_alignment(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_PLATFORM_ATOMIC_ALIGNMENT.get(self)
    }

    /// `CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT")]
    fn preferred_global_atomic_alignment(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_GLOBAL_ATOMIC_ALIGNMENT.get(self)
    }

    /// `CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT")]
    fn preferred_local_atomic_alignment(&self) -> Result<u32, Self::Error> {
        device_info::PREFERRED_LOCAL_ATOMIC_ALIGNMENT.get(self)
    }

    /// `CL_DEVICE_IL_VERSION`, a `char[]` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_DEVICE_IL_VERSION")]
    fn il_version(&self) -> Result<String, Self::Error> {
        device_info::IL_VERSION.get(self)
    }

    /// `CL_DEVICE_IL_VERSION_KHR`, a `char[]` in C. Needs `cl_khr_il_program`.
    #[doc(alias = "CL_DEVICE_IL_VERSION_KHR")]
    fn il_version_khr(&self) -> Result<String, Self::Error> {
        device_info::IL_VERSION_KHR.get(self)
    }

    /// `CL_DEVICE_MAX_NUM_SUB_GROUPS`, a `cl_uint` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_DEVICE_MAX_NUM_SUB_GROUPS")]
    fn max_num_sub_groups(&self) -> Result<u32, Self::Error> {
        device_info::MAX_NUM_SUB_GROUPS.get(self)
    }

    /// `CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`, a `cl_bool` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS")]
    fn sub_group_independent_forward_progress(&self) -> Result<bool, Self::Error> {
        device_info::SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS.get(self)
    }

    /// `CL_DEVICE_NUMERIC_VERSION`, a `cl_version` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_NUMERIC_VERSION")]
    fn numeric_version(&self) -> Result<Version, Self::Error> {
        device_info::NUMERIC_VERSION.get(self)
    }

    /// `CL_DEVICE_NUMERIC_VERSION_KHR`, a `cl_version_khr` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_NUMERIC_VERSION_KHR")]
    fn numeric_version_khr(&self) -> Result<Version, Self::Error> {
        device_info::NUMERIC_VERSION_KHR.get(self)
    }

    /// `CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR`, a `cl_version_khr` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR")]
    fn opencl_c_numeric_version_khr(&self) -> Result<Version, Self::Error> {
        device_info::OPENCL_C_NUMERIC_VERSION_KHR.get(self)
    }

    /// `CL_DEVICE_EXTENSIONS_WITH_VERSION`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION")]
    fn extensions_with_version(&self) -> Result<Vec<NameVersion>, Self::Error> {
        device_info::EXTENSIONS_WITH_VERSION.get(self)
    }

    /// `CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR`, a `cl_name_version_khr[]` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR")]
    fn extensions_with_version_khr(&self) -> Result<Vec<NameVersion>, Self::Error> {
        device_info::EXTENSIONS_WITH_VERSION_KHR.get(self)
    }

    /// `CL_DEVICE_ILS_WITH_VERSION`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION")]
    fn ils_with_version(&self) -> Result<Vec<NameVersion>, Self::Error> {
        device_info::ILS_WITH_VERSION.get(self)
    }

    /// `CL_DEVICE_ILS_WITH_VERSION_KHR`, a `cl_name_version_khr[]` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION_KHR")]
    fn ils_with_version_khr(&self) -> Result<Vec<NameVersion>, Self::Error> {
        device_info::ILS_WITH_VERSION_KHR.get(self)
    }

    /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION")]
    fn built_in_kernels_with_version(&self) -> Result<Vec<NameVersion>, Self::Error> {
        device_info::BUILT_IN_KERNELS_WITH_VERSION.get(self)
    }

    /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`, a `cl_name_version_khr[]` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR")]
    fn built_in_kernels_with_version_khr(
        &self,
    ) -> Result<Vec<NameVersion>, Self::Error> {
        device_info::BUILT_IN_KERNELS_WITH_VERSION_KHR.get(self)
    }

    /// `CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`, a `cl_device_atomic_capabilities` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES")]
    fn atomic_memory_capabilities(
        &self,
    ) -> Result<DeviceAtomicCapabilities, Self::Error> {
        device_info::ATOMIC_MEMORY_CAPABILITIES.get(self)
    }

    /// `CL_DEVICE_ATOMIC_FENCE_CAPABILITIES`, a `cl_device_atomic_capabilities` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES")]
    fn atomic_fence_capabilities(
        &self,
    ) -> Result<DeviceAtomicCapabilities, Self::Error> {
        device_info::ATOMIC_FENCE_CAPABILITIES.get(self)
    }

    /// `CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT`, a `cl_bool` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT")]
    fn non_uniform_work_group_support(&self) -> Result<bool, Self::Error> {
        device_info::NON_UNIFORM_WORK_GROUP_SUPPORT.get(self)
    }

    /// `CL_DEVICE_OPENCL_C_ALL_VERSIONS`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_OPENCL_C_ALL_VERSIONS")]
    fn opencl_c_all_versions(&self) -> Result<Vec<NameVersion>, Self::Error> {
        device_info::OPENCL_C_ALL_VERSIONS.get(self)
    }

    /// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, a `size_t` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
    fn preferred_work_group_size_multiple(&self) -> Result<usize, Self::Error> {
        device_info::PREFERRED_WORK_GROUP_SIZE_MULTIPLE.get(self)
    }

    /// `CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`, a `cl_bool` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT")]
    fn work_group_collective_functions_support(&self) -> Result<bool, Self::Error> {
        device_info::WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT.get(self)
    }

    /// `CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT`, a `cl_bool` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT")]
    fn generic_address_space_support(&self) -> Result<bool, Self::Error> {
        device_info::GENERIC_ADDRESS_SPACE_SUPPORT.get(self)
    }

    /// `CL_DEVICE_UUID`, a `cl_uchar[CL_UUID_SIZE]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_UUID")]
    fn uuid(&self) -> Result<[u8; 16], Self::Error> {
        device_info::UUID.get(self)
    }

    /// `CL_DEVICE_UUID_KHR`, a `cl_uchar[CL_UUID_SIZE_KHR]` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_UUID_KHR")]
    fn uuid_khr(&self) -> Result<[u8; 16], Self::Error> {
        device_info::UUID_KHR.get(self)
    }

    /// `CL_DRIVER_UUID`, a `cl_uchar[CL_UUID_SIZE]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DRIVER_UUID")]
    fn driver_uuid(&self) -> Result<[u8; 16], Self::Error> {
        device_info::DRIVER_UUID.get(self)
    }

    /// `CL_DRIVER_UUID_KHR`, a `cl_uchar[CL_UUID_SIZE_KHR]` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DRIVER_UUID_KHR")]
    fn driver_uuid_khr(&self) -> Result<[u8; 16], Self::Error> {
        device_info::DRIVER_UUID_KHR.get(self)
    }

    /// `CL_DEVICE_LUID_VALID`, a `cl_bool` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_LUID_VALID")]
    fn luid_valid(&self) -> Result<bool, Self::Error> {
        device_info::LUID_VALID.get(self)
    }

    /// `CL_DEVICE_LUID_VALID_KHR`, a `cl_bool` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_LUID_VALID_KHR")]
    fn luid_valid_khr(&self) -> Result<bool, Self::Error> {
        device_info::LUID_VALID_KHR.get(self)
    }

    /// `CL_DEVICE_LUID`, a `cl_uchar[CL_LUID_SIZE]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_LUID")]
    fn luid(&self) -> Result<[u8; 8], Self::Error> {
        device_info::LUID.get(self)
    }

    /// `CL_DEVICE_LUID_KHR`, a `cl_uchar[CL_LUID_SIZE_KHR]` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_LUID_KHR")]
    fn luid_khr(&self) -> Result<[u8; 8], Self::Error> {
        device_info::LUID_KHR.get(self)
    }

    /// `CL_DEVICE_NODE_MASK`, a `cl_uint` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_NODE_MASK")]
    fn node_mask(&self) -> Result<u32, Self::Error> {
        device_info::NODE_MASK.get(self)
    }

    /// `CL_DEVICE_NODE_MASK_KHR`, a `cl_uint` in C. Needs `cl_khr_device_uuid`.
    #[doc(alias = "CL_DEVICE_NODE_MASK_KHR")]
    fn node_mask_khr(&self) -> Result<u32, Self::Error> {
        device_info::NODE_MASK_KHR.get(self)
    }

    /// `CL_DEVICE_OPENCL_C_FEATURES`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_OPENCL_C_FEATURES")]
    fn opencl_c_features(&self) -> Result<Vec<NameVersion>, Self::Error> {
        device_info::OPENCL_C_FEATURES.get(self)
    }

    /// `CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`, a `cl_device_device_enqueue_capabilities` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES")]
    fn device_enqueue_capabilities(
        &self,
    ) -> Result<DeviceDeviceEnqueueCapabilities, Self::Error> {
        device_info::DEVICE_ENQUEUE_CAPABILITIES.get(self)
    }

    /// `CL_DEVICE_PIPE_SUPPORT`, a `cl_bool` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_PIPE_SUPPORT")]
    fn pipe_support(&self) -> Result<bool, Self::Error> {
        device_info::PIPE_SUPPORT.get(self)
    }

    /// `CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED`, a `char[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED")]
    fn latest_conformance_version_passed(&self) -> Result<String, Self::Error> {
        device_info::LATEST_CONFORMANCE_VERSION_PASSED.get(self)
    }

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`, a `cl_device_integer_dot_product_capabilities` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES")]
    fn integer_dot_product_capabilities(
        &self,
    ) -> Result<DeviceIntegerDotProductCapabilities, Self::Error> {
        device_info::INTEGER_DOT_PRODUCT_CAPABILITIES.get(self)
    }

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`, a `cl_device_integer_dot_product_capabilities_khr` in C. Needs `cl_khr_integer_dot_product`.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR")]
    fn integer_dot_product_capabilities_khr(
        &self,
    ) -> Result<DeviceIntegerDotProductCapabilitiesKhr, Self::Error> {
        device_info::INTEGER_DOT_PRODUCT_CAPABILITIES_KHR.get(self)
    }

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`, a `cl_device_integer_dot_product_acceleration_properties` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT")]
    fn integer_dot_product_acceleration_properties_8bit(
        &self,
    ) -> Result<
        sys::cl_device_integer_dot_product_acceleration_properties,
        Self::Error,
    > {
        device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT.get(self)
    }

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`, a `cl_device_integer_dot_product_acceleration_properties_khr` in C. Needs `cl_khr_integer_dot_product`.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR")]
    fn integer_dot_product_acceleration_properties_8bit_khr(
        &self,
    ) -> Result<
        sys::cl_device_integer_dot_product_acceleration_properties_khr,
        Self::Error,
    > {
        device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR.get(self)
    }

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`, a `cl_device_integer_dot_product_acceleration_properties` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED")]
    fn integer_dot_product_acceleration_properties_4x8bit_packed(
        &self,
    ) -> Result<
        sys::cl_device_integer_dot_product_acceleration_properties,
        Self::Error,
    > {
        device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED.get(self)
    }

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`, a `cl_device_integer_dot_product_acceleration_properties_khr` in C. Needs `cl_khr_integer_dot_product`.
    #[doc(
        alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR"
    )]
    fn integer_dot_product_acceleration_properties_4x8bit_packed_khr(
        &self,
    ) -> Result<
        sys::cl_device_integer_dot_product_acceleration_properties_khr,
        Self::Error,
    > {
        device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR
            .get(self)
    }

    /// `CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`, a `cl_device_kernel_clock_capabilities_khr` in C. Needs `cl_khr_kernel_clock`.
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR")]
    fn kernel_clock_capabilities_khr(
        &self,
    ) -> Result<DeviceKernelClockCapabilitiesKhr, Self::Error> {
        device_info::KERNEL_CLOCK_CAPABILITIES_KHR.get(self)
    }

    /// `CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR`, whose type no source states. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    fn svm_type_capabilities_khr_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::SVM_TYPE_CAPABILITIES_KHR.bytes(self)
    }

    /// `CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`, a `cl_command_queue_properties` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    fn command_buffer_supported_queue_properties_khr(
        &self,
    ) -> Result<CommandQueueProperties, Self::Error> {
        device_info::COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR.get(self)
    }

    /// `CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`, a `cl_device_command_buffer_capabilities_khr` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    fn command_buffer_capabilities_khr(
        &self,
    ) -> Result<DeviceCommandBufferCapabilitiesKhr, Self::Error> {
        device_info::COMMAND_BUFFER_CAPABILITIES_KHR.get(self)
    }

    /// `CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`, a `cl_command_queue_properties` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    fn command_buffer_required_queue_properties_khr(
        &self,
    ) -> Result<CommandQueueProperties, Self::Error> {
        device_info::COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR.get(self)
    }

    /// `CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`, a `cl_uint` in C. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR")]
    #[cfg(feature = "experimental")]
    fn command_buffer_num_sync_devices_khr(&self) -> Result<u32, Self::Error> {
        device_info::COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR.get(self)
    }

    /// `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`, a `cl_device_id[]` in C. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR")]
    #[cfg(feature = "experimental")]
    fn command_buffer_sync_devices_khr(
        &self,
    ) -> Result<Vec<sys::cl_device_id>, Self::Error> {
        device_info::COMMAND_BUFFER_SYNC_DEVICES_KHR.get(self)
    }

    /// `CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`, a `cl_mutable_dispatch_fields_khr` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    fn mutable_dispatch_capabilities_khr(
        &self,
    ) -> Result<MutableDispatchFieldsKhr, Self::Error> {
        device_info::MUTABLE_DISPATCH_CAPABILITIES_KHR.get(self)
    }

    /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`, a `const char*[]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS")]
    fn spirv_extended_instruction_sets(&self) -> Result<Vec<String>, Self::Error> {
        device_info::SPIRV_EXTENDED_INSTRUCTION_SETS.get(self)
    }

    /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`, a `const char*[]` in C. Needs `cl_khr_spirv_queries`.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR")]
    fn spirv_extended_instruction_sets_khr(&self) -> Result<Vec<String>, Self::Error> {
        device_info::SPIRV_EXTENDED_INSTRUCTION_SETS_KHR.get(self)
    }

    /// `CL_DEVICE_SPIRV_EXTENSIONS`, a `const char*[]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS")]
    fn spirv_extensions(&self) -> Result<Vec<String>, Self::Error> {
        device_info::SPIRV_EXTENSIONS.get(self)
    }

    /// `CL_DEVICE_SPIRV_EXTENSIONS_KHR`, a `const char*[]` in C. Needs `cl_khr_spirv_queries`.
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS_KHR")]
    fn spirv_extensions_khr(&self) -> Result<Vec<String>, Self::Error> {
        device_info::SPIRV_EXTENSIONS_KHR.get(self)
    }

    /// `CL_DEVICE_SPIRV_CAPABILITIES`, a `cl_uint[]` in C. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES")]
    fn spirv_capabilities(&self) -> Result<Vec<u32>, Self::Error> {
        device_info::SPIRV_CAPABILITIES.get(self)
    }

    /// `CL_DEVICE_SPIRV_CAPABILITIES_KHR`, a `cl_uint[]` in C. Needs `cl_khr_spirv_queries`.
    #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES_KHR")]
    fn spirv_capabilities_khr(&self) -> Result<Vec<u32>, Self::Error> {
        device_info::SPIRV_CAPABILITIES_KHR.get(self)
    }

    /// `CL_DEVICE_TERMINATE_CAPABILITY_KHR`, a `cl_device_terminate_capability_khr` in C. Needs `cl_khr_terminate_context`.
    #[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
    fn terminate_capability_khr(
        &self,
    ) -> Result<DeviceTerminateCapabilityKhr, Self::Error> {
        device_info::TERMINATE_CAPABILITY_KHR.get(self)
    }

    /// `CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR`, a `cl_uint` in C. Needs `cl_khr_subgroup_named_barrier`.
    #[doc(alias = "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR")]
    fn max_named_barrier_count_khr(&self) -> Result<u32, Self::Error> {
        device_info::MAX_NAMED_BARRIER_COUNT_KHR.get(self)
    }

    /// `CL_DEVICE_SEMAPHORE_TYPES_KHR`, a `cl_semaphore_type_khr[]` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_DEVICE_SEMAPHORE_TYPES_KHR")]
    fn semaphore_types_khr(&self) -> Result<Vec<SemaphoreTypeKhr>, Self::Error> {
        device_info::SEMAPHORE_TYPES_KHR.get(self)
    }

    /// `CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
    fn semaphore_import_handle_types_khr(
        &self,
    ) -> Result<Vec<ExternalSemaphoreHandleTypeKhr>, Self::Error> {
        device_info::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR.get(self)
    }

    /// `CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    fn semaphore_export_handle_types_khr(
        &self,
    ) -> Result<Vec<ExternalSemaphoreHandleTypeKhr>, Self::Error> {
        device_info::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR.get(self)
    }

    /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, a `cl_external_memory_handle_type_khr[]` in C. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
    fn external_memory_import_handle_types_khr(
        &self,
    ) -> Result<Vec<ExternalMemoryHandleTypeKhr>, Self::Error> {
        device_info::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR.get(self)
    }

    /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`, a `cl_external_memory_handle_type_khr[]` in C. Needs `cl_khr_external_memory`.
    #[doc(
        alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR"
    )]
    fn external_memory_import_assume_linear_images_handle_types_khr(
        &self,
    ) -> Result<Vec<ExternalMemoryHandleTypeKhr>, Self::Error> {
        device_info::EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR
            .get(self)
    }

    /// `CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV`, a `cl_uint` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV")]
    fn compute_capability_major_nv(&self) -> Result<u32, Self::Error> {
        device_info::COMPUTE_CAPABILITY_MAJOR_NV.get(self)
    }

    /// `CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV`, a `cl_uint` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV")]
    fn compute_capability_minor_nv(&self) -> Result<u32, Self::Error> {
        device_info::COMPUTE_CAPABILITY_MINOR_NV.get(self)
    }

    /// `CL_DEVICE_REGISTERS_PER_BLOCK_NV`, a `cl_uint` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_REGISTERS_PER_BLOCK_NV")]
    fn registers_per_block_nv(&self) -> Result<u32, Self::Error> {
        device_info::REGISTERS_PER_BLOCK_NV.get(self)
    }

    /// `CL_DEVICE_WARP_SIZE_NV`, a `cl_uint` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_WARP_SIZE_NV")]
    fn warp_size_nv(&self) -> Result<u32, Self::Error> {
        device_info::WARP_SIZE_NV.get(self)
    }

    /// `CL_DEVICE_GPU_OVERLAP_NV`, a `cl_bool` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GPU_OVERLAP_NV")]
    fn gpu_overlap_nv(&self) -> Result<bool, Self::Error> {
        device_info::GPU_OVERLAP_NV.get(self)
    }

    /// `CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV`, a `cl_bool` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV")]
    fn kernel_exec_timeout_nv(&self) -> Result<bool, Self::Error> {
        device_info::KERNEL_EXEC_TIMEOUT_NV.get(self)
    }

    /// `CL_DEVICE_INTEGRATED_MEMORY_NV`, a `cl_bool` in C. Needs `cl_nv_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_INTEGRATED_MEMORY_NV")]
    fn integrated_memory_nv(&self) -> Result<bool, Self::Error> {
        device_info::INTEGRATED_MEMORY_NV.get(self)
    }

    /// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD")]
    fn preferred_work_group_size_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::PREFERRED_WORK_GROUP_SIZE_AMD.bytes(self)
    }

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD")]
    fn max_work_group_size_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::MAX_WORK_GROUP_SIZE_AMD.bytes(self)
    }

    /// `CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD")]
    fn preferred_constant_buffer_size_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::PREFERRED_CONSTANT_BUFFER_SIZE_AMD.bytes(self)
    }

    /// `CL_DEVICE_PCIE_ID_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_PCIE_ID_AMD")]
    fn pcie_id_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::PCIE_ID_AMD.bytes(self)
    }

    /// `CL_DEVICE_PROFILING_TIMER_OFFSET_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD")]
    fn profiling_timer_offset_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::PROFILING_TIMER_OFFSET_AMD.bytes(self)
    }

    /// `CL_DEVICE_TOPOLOGY_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_TOPOLOGY_AMD")]
    fn topology_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::TOPOLOGY_AMD.bytes(self)
    }

    /// `CL_DEVICE_BOARD_NAME_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_BOARD_NAME_AMD")]
    fn board_name_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::BOARD_NAME_AMD.bytes(self)
    }

    /// `CL_DEVICE_GLOBAL_FREE_MEMORY_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD")]
    fn global_free_memory_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::GLOBAL_FREE_MEMORY_AMD.bytes(self)
    }

    /// `CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD")]
    fn simd_per_compute_unit_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::SIMD_PER_COMPUTE_UNIT_AMD.bytes(self)
    }

    /// `CL_DEVICE_SIMD_WIDTH_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_SIMD_WIDTH_AMD")]
    fn simd_width_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::SIMD_WIDTH_AMD.bytes(self)
    }

    /// `CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD")]
    fn simd_instruction_width_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::SIMD_INSTRUCTION_WIDTH_AMD.bytes(self)
    }

    /// `CL_DEVICE_WAVEFRONT_WIDTH_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_WAVEFRONT_WIDTH_AMD")]
    fn wavefront_width_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::WAVEFRONT_WIDTH_AMD.bytes(self)
    }

    /// `CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD")]
    fn global_mem_channels_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::GLOBAL_MEM_CHANNELS_AMD.bytes(self)
    }

    /// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD")]
    fn global_mem_channel_banks_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::GLOBAL_MEM_CHANNEL_BANKS_AMD.bytes(self)
    }

    /// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD")]
    fn global_mem_channel_bank_width_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD.bytes(self)
    }

    /// `CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD")]
    fn local_mem_size_per_compute_unit_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD.bytes(self)
    }

    /// `CL_DEVICE_LOCAL_MEM_BANKS_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_BANKS_AMD")]
    fn local_mem_banks_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::LOCAL_MEM_BANKS_AMD.bytes(self)
    }

    /// `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD")]
    fn thread_trace_supported_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::THREAD_TRACE_SUPPORTED_AMD.bytes(self)
    }

    /// `CL_DEVICE_GFXIP_MAJOR_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GFXIP_MAJOR_AMD")]
    fn gfxip_major_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::GFXIP_MAJOR_AMD.bytes(self)
    }

    /// `CL_DEVICE_GFXIP_MINOR_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_GFXIP_MINOR_AMD")]
    fn gfxip_minor_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::GFXIP_MINOR_AMD.bytes(self)
    }

    /// `CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD`, whose type no source states. Needs `cl_amd_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD")]
    fn available_async_queues_amd_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::AVAILABLE_ASYNC_QUEUES_AMD.bytes(self)
    }

    /// `CL_DEVICE_PARENT_DEVICE_EXT`, a `cl_device_id` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARENT_DEVICE_EXT")]
    fn parent_device_ext(&self) -> Result<sys::cl_device_id, Self::Error> {
        device_info::PARENT_DEVICE_EXT.get(self)
    }

    /// `CL_DEVICE_PARTITION_TYPES_EXT`, a `cl_device_partition_property_ext[]` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_TYPES_EXT")]
    fn partition_types_ext(
        &self,
    ) -> Result<Vec<DevicePartitionPropertyExt>, Self::Error> {
        device_info::PARTITION_TYPES_EXT.get(self)
    }

    /// `CL_DEVICE_AFFINITY_DOMAINS_EXT`, a `cl_device_partition_property_ext[]` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAINS_EXT")]
    fn affinity_domains_ext(
        &self,
    ) -> Result<Vec<DevicePartitionPropertyExt>, Self::Error> {
        device_info::AFFINITY_DOMAINS_EXT.get(self)
    }

    /// `CL_DEVICE_REFERENCE_COUNT_EXT`, a `cl_uint` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_REFERENCE_COUNT_EXT")]
    fn reference_count_ext(&self) -> Result<u32, Self::Error> {
        device_info::REFERENCE_COUNT_EXT.get(self)
    }

    /// `CL_DEVICE_PARTITION_STYLE_EXT`, a `cl_device_partition_property_ext[]` in C. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_STYLE_EXT")]
    fn partition_style_ext(
        &self,
    ) -> Result<Vec<DevicePartitionPropertyExt>, Self::Error> {
        device_info::PARTITION_STYLE_EXT.get(self)
    }

    /// `CL_DEVICE_ME_VERSION_INTEL`, a `cl_uint` in C. Needs `cl_intel_advanced_motion_estimation`.
    #[doc(alias = "CL_DEVICE_ME_VERSION_INTEL")]
    fn me_version_intel(&self) -> Result<u32, Self::Error> {
        device_info::ME_VERSION_INTEL.get(self)
    }

    /// `CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM`, whose type no source states. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM")]
    fn ext_mem_padding_in_bytes_qcom_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::EXT_MEM_PADDING_IN_BYTES_QCOM.bytes(self)
    }

    /// `CL_DEVICE_PAGE_SIZE_QCOM`, whose type no source states. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_DEVICE_PAGE_SIZE_QCOM")]
    fn page_size_qcom_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::PAGE_SIZE_QCOM.bytes(self)
    }

    /// `CL_DEVICE_SVM_CAPABILITIES_ARM`, whose type no source states. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_DEVICE_SVM_CAPABILITIES_ARM")]
    fn svm_capabilities_arm_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::SVM_CAPABILITIES_ARM.bytes(self)
    }

    /// `CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM`, a `cl_ulong` in C. Needs `cl_arm_core_id`.
    #[doc(alias = "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM")]
    fn compute_units_bitfield_arm(&self) -> Result<u64, Self::Error> {
        device_info::COMPUTE_UNITS_BITFIELD_ARM.get(self)
    }

    /// `CL_DEVICE_MEMORY_CAPABILITIES_IMG`, a `cl_mem_alloc_flags_img` in C. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_DEVICE_MEMORY_CAPABILITIES_IMG")]
    fn memory_capabilities_img(&self) -> Result<MemAllocFlagsImg, Self::Error> {
        device_info::MEMORY_CAPABILITIES_IMG.get(self)
    }

    /// `CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`, a `cl_device_svm_capabilities` in C. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG")]
    fn workgroup_protection_svm_capabilities_img(
        &self,
    ) -> Result<DeviceSvmCapabilities, Self::Error> {
        device_info::WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG.get(self)
    }

    /// `CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`, a `cl_device_device_enqueue_capabilities` in C. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG")]
    fn workgroup_protection_device_enqueue_capabilities_img(
        &self,
    ) -> Result<DeviceDeviceEnqueueCapabilities, Self::Error> {
        device_info::WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG.get(self)
    }

    /// `CL_DEVICE_SAFETY_MEM_SIZE_IMG`, a `cl_ulong` in C. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_DEVICE_SAFETY_MEM_SIZE_IMG")]
    fn safety_mem_size_img(&self) -> Result<u64, Self::Error> {
        device_info::SAFETY_MEM_SIZE_IMG.get(self)
    }

    /// `CL_DEVICE_SPIR_VERSIONS`, a `char[]` in C. Needs `cl_khr_spir`.
    #[doc(alias = "CL_DEVICE_SPIR_VERSIONS")]
    fn spir_versions(&self) -> Result<String, Self::Error> {
        device_info::SPIR_VERSIONS.get(self)
    }

    /// `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL`, a `cl_uint[]` in C. Needs `cl_intel_simultaneous_sharing`.
    #[doc(alias = "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL")]
    fn simultaneous_interops_intel(&self) -> Result<Vec<u32>, Self::Error> {
        device_info::SIMULTANEOUS_INTEROPS_INTEL.get(self)
    }

    /// `CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL`, a `cl_uint` in C. Needs `cl_intel_simultaneous_sharing`.
    #[doc(alias = "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL")]
    fn num_simultaneous_interops_intel(&self) -> Result<u32, Self::Error> {
        device_info::NUM_SIMULTANEOUS_INTEROPS_INTEL.get(self)
    }

    /// `CL_DEVICE_SUB_GROUP_SIZES_INTEL`, a `size_t[]` in C. Needs `cl_intel_required_subgroup_size`.
    #[doc(alias = "CL_DEVICE_SUB_GROUP_SIZES_INTEL")]
    fn sub_group_sizes_intel(&self) -> Result<Vec<usize>, Self::Error> {
        device_info::SUB_GROUP_SIZES_INTEL.get(self)
    }

    /// `CL_DEVICE_AVC_ME_VERSION_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_side_avc_motion_estimation`.
    #[doc(alias = "CL_DEVICE_AVC_ME_VERSION_INTEL")]
    fn avc_me_version_intel(&self) -> Result<u32, Self::Error> {
        device_info::AVC_ME_VERSION_INTEL.get(self)
    }

    /// `CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`, a `cl_bool` in C. Needs `cl_intel_device_side_avc_motion_estimation`.
    #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL")]
    fn avc_me_supports_texture_sampler_use_intel(&self) -> Result<bool, Self::Error> {
        device_info::AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL.get(self)
    }

    /// `CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL`, a `cl_bool` in C. Needs `cl_intel_device_side_avc_motion_estimation`.
    #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL")]
    fn avc_me_supports_preemption_intel(&self) -> Result<bool, Self::Error> {
        device_info::AVC_ME_SUPPORTS_PREEMPTION_INTEL.get(self)
    }

    /// `CL_DEVICE_PCI_BUS_INFO_KHR`, a `cl_device_pci_bus_info_khr` in C. Needs `cl_khr_pci_bus_info`.
    #[doc(alias = "CL_DEVICE_PCI_BUS_INFO_KHR")]
    fn pci_bus_info_khr(&self) -> Result<sys::cl_device_pci_bus_info_khr, Self::Error> {
        device_info::PCI_BUS_INFO_KHR.get(self)
    }

    /// `CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL`, a `size_t` in C. Needs `cl_intel_planar_yuv`.
    #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL")]
    fn planar_yuv_max_width_intel(&self) -> Result<usize, Self::Error> {
        device_info::PLANAR_YUV_MAX_WIDTH_INTEL.get(self)
    }

    /// `CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL`, a `size_t` in C. Needs `cl_intel_planar_yuv`.
    #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL")]
    fn planar_yuv_max_height_intel(&self) -> Result<usize, Self::Error> {
        device_info::PLANAR_YUV_MAX_HEIGHT_INTEL.get(self)
    }

    /// `CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`, a `cl_queue_family_properties_intel[]` in C. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL")]
    fn queue_family_properties_intel(
        &self,
    ) -> Result<Vec<sys::cl_queue_family_properties_intel>, Self::Error> {
        device_info::QUEUE_FAMILY_PROPERTIES_INTEL.get(self)
    }

    /// `CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL")]
    fn host_mem_capabilities_intel(
        &self,
    ) -> Result<DeviceUnifiedSharedMemoryCapabilitiesIntel, Self::Error> {
        device_info::HOST_MEM_CAPABILITIES_INTEL.get(self)
    }

    /// `CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL")]
    fn device_mem_capabilities_intel(
        &self,
    ) -> Result<DeviceUnifiedSharedMemoryCapabilitiesIntel, Self::Error> {
        device_info::DEVICE_MEM_CAPABILITIES_INTEL.get(self)
    }

    /// `CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
    fn single_device_shared_mem_capabilities_intel(
        &self,
    ) -> Result<DeviceUnifiedSharedMemoryCapabilitiesIntel, Self::Error> {
        device_info::SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL.get(self)
    }

    /// `CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
    fn cross_device_shared_mem_capabilities_intel(
        &self,
    ) -> Result<DeviceUnifiedSharedMemoryCapabilitiesIntel, Self::Error> {
        device_info::CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL.get(self)
    }

    /// `CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`, a `cl_device_unified_shared_memory_capabilities_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL")]
    fn shared_system_mem_capabilities_intel(
        &self,
    ) -> Result<DeviceUnifiedSharedMemoryCapabilitiesIntel, Self::Error> {
        device_info::SHARED_SYSTEM_MEM_CAPABILITIES_INTEL.get(self)
    }

    /// `CL_DEVICE_JOB_SLOTS_ARM`, a `cl_uint` in C. Needs `cl_arm_job_slot_selection`.
    #[doc(alias = "CL_DEVICE_JOB_SLOTS_ARM")]
    fn job_slots_arm(&self) -> Result<u32, Self::Error> {
        device_info::JOB_SLOTS_ARM.get(self)
    }

    /// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`, a `cl_device_scheduling_controls_capabilities_arm` in C. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM")]
    fn scheduling_controls_capabilities_arm(
        &self,
    ) -> Result<DeviceSchedulingControlsCapabilitiesArm, Self::Error> {
        device_info::SCHEDULING_CONTROLS_CAPABILITIES_ARM.get(self)
    }

    /// `CL_DEVICE_MAX_WARP_COUNT_ARM`, a `cl_uint` in C. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_MAX_WARP_COUNT_ARM")]
    fn max_warp_count_arm(&self) -> Result<u32, Self::Error> {
        device_info::MAX_WARP_COUNT_ARM.get(self)
    }

    /// `CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`, a `cl_int[]` in C. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM")]
    fn supported_register_allocations_arm(&self) -> Result<Vec<i32>, Self::Error> {
        device_info::SUPPORTED_REGISTER_ALLOCATIONS_ARM.get(self)
    }

    /// `CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`, a `cl_device_controlled_termination_capabilities_arm` in C. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM")]
    fn controlled_termination_capabilities_arm(
        &self,
    ) -> Result<DeviceControlledTerminationCapabilitiesArm, Self::Error> {
        device_info::CONTROLLED_TERMINATION_CAPABILITIES_ARM.get(self)
    }

    /// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG`, whose type no source states. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG")]
    fn scheduling_controls_capabilities_img_bytes(
        &self,
    ) -> Result<Vec<u8>, Self::Error> {
        DeviceInfo::SCHEDULING_CONTROLS_CAPABILITIES_IMG.bytes(self)
    }

    /// `CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`, a `cl_version` in C. Needs `cl_ext_cxx_for_opencl`.
    #[doc(alias = "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT")]
    fn cxx_for_opencl_numeric_version_ext(&self) -> Result<Version, Self::Error> {
        device_info::CXX_FOR_OPENCL_NUMERIC_VERSION_EXT.get(self)
    }

    /// `CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`, a `cl_device_fp_atomic_capabilities_ext` in C. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT")]
    fn single_fp_atomic_capabilities_ext(
        &self,
    ) -> Result<DeviceFpAtomicCapabilitiesExt, Self::Error> {
        device_info::SINGLE_FP_ATOMIC_CAPABILITIES_EXT.get(self)
    }

    /// `CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`, a `cl_device_fp_atomic_capabilities_ext` in C. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT")]
    fn double_fp_atomic_capabilities_ext(
        &self,
    ) -> Result<DeviceFpAtomicCapabilitiesExt, Self::Error> {
        device_info::DOUBLE_FP_ATOMIC_CAPABILITIES_EXT.get(self)
    }

    /// `CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT`, a `cl_device_fp_atomic_capabilities_ext` in C. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT")]
    fn half_fp_atomic_capabilities_ext(
        &self,
    ) -> Result<DeviceFpAtomicCapabilitiesExt, Self::Error> {
        device_info::HALF_FP_ATOMIC_CAPABILITIES_EXT.get(self)
    }

    /// `CL_DEVICE_IP_VERSION_INTEL`, a `cl_version` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_IP_VERSION_INTEL")]
    fn ip_version_intel(&self) -> Result<Version, Self::Error> {
        device_info::IP_VERSION_INTEL.get(self)
    }

    /// `CL_DEVICE_ID_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_ID_INTEL")]
    fn id_intel(&self) -> Result<u32, Self::Error> {
        device_info::ID_INTEL.get(self)
    }

    /// `CL_DEVICE_NUM_SLICES_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_SLICES_INTEL")]
    fn num_slices_intel(&self) -> Result<u32, Self::Error> {
        device_info::NUM_SLICES_INTEL.get(self)
    }

    /// `CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL")]
    fn num_sub_slices_per_slice_intel(&self) -> Result<u32, Self::Error> {
        device_info::NUM_SUB_SLICES_PER_SLICE_INTEL.get(self)
    }

    /// `CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL")]
    fn num_eus_per_sub_slice_intel(&self) -> Result<u32, Self::Error> {
        device_info::NUM_EUS_PER_SUB_SLICE_INTEL.get(self)
    }

    /// `CL_DEVICE_NUM_THREADS_PER_EU_INTEL`, a `cl_uint` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_NUM_THREADS_PER_EU_INTEL")]
    fn num_threads_per_eu_intel(&self) -> Result<u32, Self::Error> {
        device_info::NUM_THREADS_PER_EU_INTEL.get(self)
    }

    /// `CL_DEVICE_FEATURE_CAPABILITIES_INTEL`, a `cl_device_feature_capabilities_intel` in C. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_FEATURE_CAPABILITIES_INTEL")]
    fn feature_capabilities_intel(
        &self,
    ) -> Result<DeviceFeatureCapabilitiesIntel, Self::Error> {
        device_info::FEATURE_CAPABILITIES_INTEL.get(self)
    }
}

impl<S: InfoSource<DeviceInfo> + ?Sized> GetDeviceInfo for S {}
