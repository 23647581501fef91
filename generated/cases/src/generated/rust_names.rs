// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! What `clspec-api` calls each item that it renames, sorted by C name.

#![allow(unused_imports, reason = "which are needed depends on the model")]
use clspec_api::{ChannelType, ErrorCode, Version, sys};
use crate::RustName;

/// What `clspec-api` calls each item that it renames, sorted by C name.
pub static RUST_NAMES: &[RustName] = &[
    RustName {
        c_name: "CLK_A",
        path: "clk::CLK_A",
    },
    RustName {
        c_name: "CLK_ABGR",
        path: "clk::CLK_ABGR",
    },
    RustName {
        c_name: "CLK_ADDRESS_CLAMP",
        path: "clk::CLK_ADDRESS_CLAMP",
    },
    RustName {
        c_name: "CLK_ADDRESS_CLAMP_TO_EDGE",
        path: "clk::CLK_ADDRESS_CLAMP_TO_EDGE",
    },
    RustName {
        c_name: "CLK_ADDRESS_MIRRORED_REPEAT",
        path: "clk::CLK_ADDRESS_MIRRORED_REPEAT",
    },
    RustName {
        c_name: "CLK_ADDRESS_NONE",
        path: "clk::CLK_ADDRESS_NONE",
    },
    RustName {
        c_name: "CLK_ADDRESS_REPEAT",
        path: "clk::CLK_ADDRESS_REPEAT",
    },
    RustName {
        c_name: "CLK_ARGB",
        path: "clk::CLK_ARGB",
    },
    RustName {
        c_name: "CLK_BGRA",
        path: "clk::CLK_BGRA",
    },
    RustName {
        c_name: "CLK_DEPTH",
        path: "clk::CLK_DEPTH",
    },
    RustName {
        c_name: "CLK_FILTER_LINEAR",
        path: "clk::CLK_FILTER_LINEAR",
    },
    RustName {
        c_name: "CLK_FILTER_NEAREST",
        path: "clk::CLK_FILTER_NEAREST",
    },
    RustName {
        c_name: "CLK_FLOAT",
        path: "clk::CLK_FLOAT",
    },
    RustName {
        c_name: "CLK_HALF_FLOAT",
        path: "clk::CLK_HALF_FLOAT",
    },
    RustName {
        c_name: "CLK_INTENSITY",
        path: "clk::CLK_INTENSITY",
    },
    RustName {
        c_name: "CLK_LUMINANCE",
        path: "clk::CLK_LUMINANCE",
    },
    RustName {
        c_name: "CLK_NORMALIZED_COORDS_FALSE",
        path: "clk::CLK_NORMALIZED_COORDS_FALSE",
    },
    RustName {
        c_name: "CLK_NORMALIZED_COORDS_TRUE",
        path: "clk::CLK_NORMALIZED_COORDS_TRUE",
    },
    RustName {
        c_name: "CLK_R",
        path: "clk::CLK_R",
    },
    RustName {
        c_name: "CLK_RA",
        path: "clk::CLK_RA",
    },
    RustName {
        c_name: "CLK_RG",
        path: "clk::CLK_RG",
    },
    RustName {
        c_name: "CLK_RGB",
        path: "clk::CLK_RGB",
    },
    RustName {
        c_name: "CLK_RGBA",
        path: "clk::CLK_RGBA",
    },
    RustName {
        c_name: "CLK_RGBx",
        path: "clk::CLK_RGBx",
    },
    RustName {
        c_name: "CLK_RGx",
        path: "clk::CLK_RGx",
    },
    RustName {
        c_name: "CLK_Rx",
        path: "clk::CLK_Rx",
    },
    RustName {
        c_name: "CLK_SIGNED_INT16",
        path: "clk::CLK_SIGNED_INT16",
    },
    RustName {
        c_name: "CLK_SIGNED_INT32",
        path: "clk::CLK_SIGNED_INT32",
    },
    RustName {
        c_name: "CLK_SIGNED_INT8",
        path: "clk::CLK_SIGNED_INT8",
    },
    RustName {
        c_name: "CLK_SNORM_INT16",
        path: "clk::CLK_SNORM_INT16",
    },
    RustName {
        c_name: "CLK_SNORM_INT8",
        path: "clk::CLK_SNORM_INT8",
    },
    RustName {
        c_name: "CLK_UNORM_INT10X6_EXT",
        path: "clk::CLK_UNORM_INT10X6_EXT",
    },
    RustName {
        c_name: "CLK_UNORM_INT12X4_EXT",
        path: "clk::CLK_UNORM_INT12X4_EXT",
    },
    RustName {
        c_name: "CLK_UNORM_INT14X2_EXT",
        path: "clk::CLK_UNORM_INT14X2_EXT",
    },
    RustName {
        c_name: "CLK_UNORM_INT16",
        path: "clk::CLK_UNORM_INT16",
    },
    RustName {
        c_name: "CLK_UNORM_INT8",
        path: "clk::CLK_UNORM_INT8",
    },
    RustName {
        c_name: "CLK_UNORM_INT_101010",
        path: "clk::CLK_UNORM_INT_101010",
    },
    RustName {
        c_name: "CLK_UNORM_INT_101010_2",
        path: "clk::CLK_UNORM_INT_101010_2",
    },
    RustName {
        c_name: "CLK_UNORM_INT_2_101010_EXT",
        path: "clk::CLK_UNORM_INT_2_101010_EXT",
    },
    RustName {
        c_name: "CLK_UNORM_SHORT_555",
        path: "clk::CLK_UNORM_SHORT_555",
    },
    RustName {
        c_name: "CLK_UNORM_SHORT_565",
        path: "clk::CLK_UNORM_SHORT_565",
    },
    RustName {
        c_name: "CLK_UNSIGNED_INT10X6_EXT",
        path: "clk::CLK_UNSIGNED_INT10X6_EXT",
    },
    RustName {
        c_name: "CLK_UNSIGNED_INT12X4_EXT",
        path: "clk::CLK_UNSIGNED_INT12X4_EXT",
    },
    RustName {
        c_name: "CLK_UNSIGNED_INT14X2_EXT",
        path: "clk::CLK_UNSIGNED_INT14X2_EXT",
    },
    RustName {
        c_name: "CLK_UNSIGNED_INT16",
        path: "clk::CLK_UNSIGNED_INT16",
    },
    RustName {
        c_name: "CLK_UNSIGNED_INT32",
        path: "clk::CLK_UNSIGNED_INT32",
    },
    RustName {
        c_name: "CLK_UNSIGNED_INT8",
        path: "clk::CLK_UNSIGNED_INT8",
    },
    RustName {
        c_name: "CLK_sBGRA",
        path: "clk::CLK_sBGRA",
    },
    RustName {
        c_name: "CLK_sRGB",
        path: "clk::CLK_sRGB",
    },
    RustName {
        c_name: "CLK_sRGBA",
        path: "clk::CLK_sRGBA",
    },
    RustName {
        c_name: "CLK_sRGBx",
        path: "clk::CLK_sRGBx",
    },
    RustName {
        c_name: "CL_A",
        path: "ChannelOrder::A",
    },
    RustName {
        c_name: "CL_ABGR",
        path: "ChannelOrder::ABGR",
    },
    RustName {
        c_name: "CL_ACCELERATOR_CONTEXT_INTEL",
        path: "AcceleratorInfoIntel::CONTEXT_INTEL",
    },
    RustName {
        c_name: "CL_ACCELERATOR_CONTEXT_INTEL",
        path: "GetAcceleratorInfoIntel::context_intel",
    },
    RustName {
        c_name: "CL_ACCELERATOR_DESCRIPTOR_INTEL",
        path: "AcceleratorInfoIntel::DESCRIPTOR_INTEL",
    },
    RustName {
        c_name: "CL_ACCELERATOR_DESCRIPTOR_INTEL",
        path: "GetAcceleratorInfoIntel::descriptor_intel_bytes",
    },
    RustName {
        c_name: "CL_ACCELERATOR_REFERENCE_COUNT_INTEL",
        path: "AcceleratorInfoIntel::REFERENCE_COUNT_INTEL",
    },
    RustName {
        c_name: "CL_ACCELERATOR_REFERENCE_COUNT_INTEL",
        path: "GetAcceleratorInfoIntel::reference_count_intel",
    },
    RustName {
        c_name: "CL_ACCELERATOR_TYPE_INTEL",
        path: "AcceleratorInfoIntel::TYPE_INTEL",
    },
    RustName {
        c_name: "CL_ACCELERATOR_TYPE_INTEL",
        path: "GetAcceleratorInfoIntel::type_intel",
    },
    RustName {
        c_name: "CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL",
        path: "AcceleratorTypeIntel::MOTION_ESTIMATION_INTEL",
    },
    RustName {
        c_name: "CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL",
        path: "ErrorCode::ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL",
    },
    RustName {
        c_name: "CL_ADAPTER_D3D9EX_KHR",
        path: "Dx9MediaAdapterTypeKhr::D3D9EX_KHR",
    },
    RustName {
        c_name: "CL_ADAPTER_D3D9_KHR",
        path: "Dx9MediaAdapterTypeKhr::D3D9_KHR",
    },
    RustName {
        c_name: "CL_ADAPTER_DXVA_KHR",
        path: "Dx9MediaAdapterTypeKhr::DXVA_KHR",
    },
    RustName {
        c_name: "CL_ADDRESS_CLAMP",
        path: "AddressingMode::CLAMP",
    },
    RustName {
        c_name: "CL_ADDRESS_CLAMP_TO_EDGE",
        path: "AddressingMode::CLAMP_TO_EDGE",
    },
    RustName {
        c_name: "CL_ADDRESS_MIRRORED_REPEAT",
        path: "AddressingMode::MIRRORED_REPEAT",
    },
    RustName {
        c_name: "CL_ADDRESS_NONE",
        path: "AddressingMode::NONE",
    },
    RustName {
        c_name: "CL_ADDRESS_REPEAT",
        path: "AddressingMode::REPEAT",
    },
    RustName {
        c_name: "CL_AFFINITY_DOMAIN_L1_CACHE_EXT",
        path: "DevicePartitionPropertyExt::AFFINITY_DOMAIN_L1_CACHE_EXT",
    },
    RustName {
        c_name: "CL_AFFINITY_DOMAIN_L2_CACHE_EXT",
        path: "DevicePartitionPropertyExt::AFFINITY_DOMAIN_L2_CACHE_EXT",
    },
    RustName {
        c_name: "CL_AFFINITY_DOMAIN_L3_CACHE_EXT",
        path: "DevicePartitionPropertyExt::AFFINITY_DOMAIN_L3_CACHE_EXT",
    },
    RustName {
        c_name: "CL_AFFINITY_DOMAIN_L4_CACHE_EXT",
        path: "DevicePartitionPropertyExt::AFFINITY_DOMAIN_L4_CACHE_EXT",
    },
    RustName {
        c_name: "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT",
        path: "DevicePartitionPropertyExt::AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT",
    },
    RustName {
        c_name: "CL_AFFINITY_DOMAIN_NUMA_EXT",
        path: "DevicePartitionPropertyExt::AFFINITY_DOMAIN_NUMA_EXT",
    },
    RustName {
        c_name: "CL_ALL_DEVICES_FOR_D3D10_KHR",
        path: "D3d10DeviceSetKhr::ALL_DEVICES_FOR_D3D10_KHR",
    },
    RustName {
        c_name: "CL_ALL_DEVICES_FOR_D3D11_KHR",
        path: "D3d11DeviceSetKhr::ALL_DEVICES_FOR_D3D11_KHR",
    },
    RustName {
        c_name: "CL_ALL_DEVICES_FOR_DX9_INTEL",
        path: "Dx9DeviceSetIntel::ALL_DEVICES_FOR_DX9_INTEL",
    },
    RustName {
        c_name: "CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR",
        path: "Dx9MediaAdapterSetKhr::ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR",
    },
    RustName {
        c_name: "CL_ALL_DEVICES_FOR_VA_API_INTEL",
        path: "VaApiDeviceSetIntel::ALL_DEVICES_FOR_VA_API_INTEL",
    },
    RustName {
        c_name: "CL_ARGB",
        path: "ChannelOrder::ARGB",
    },
    RustName {
        c_name: "CL_BGRA",
        path: "ChannelOrder::BGRA",
    },
    RustName {
        c_name: "CL_BUFFER_CREATE_TYPE_REGION",
        path: "BufferCreateType::REGION",
    },
    RustName {
        c_name: "CL_BUILD_ERROR",
        path: "BuildStatus::ERROR",
    },
    RustName {
        c_name: "CL_BUILD_IN_PROGRESS",
        path: "BuildStatus::IN_PROGRESS",
    },
    RustName {
        c_name: "CL_BUILD_NONE",
        path: "BuildStatus::NONE",
    },
    RustName {
        c_name: "CL_BUILD_PROGRAM_FAILURE",
        path: "ErrorCode::BUILD_PROGRAM_FAILURE",
    },
    RustName {
        c_name: "CL_BUILD_SUCCESS",
        path: "BuildStatus::SUCCESS",
    },
    RustName {
        c_name: "CL_CANCELLED_IMG",
        path: "ErrorCode::CANCELLED_IMG",
    },
    RustName {
        c_name: "CL_CGL_SHAREGROUP_KHR",
        path: "ContextProperties::CGL_SHAREGROUP_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR",
        path: "CommandType::ACQUIRE_D3D10_OBJECTS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR",
        path: "CommandType::ACQUIRE_D3D11_OBJECTS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL",
        path: "CommandType::ACQUIRE_D3D9_OBJECTS_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR",
        path: "CommandType::ACQUIRE_DX9_MEDIA_SURFACES_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL",
        path: "CommandType::ACQUIRE_DX9_OBJECTS_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR",
        path: "CommandType::ACQUIRE_EGL_OBJECTS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR",
        path: "CommandType::ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_GL_OBJECTS",
        path: "CommandType::ACQUIRE_GL_OBJECTS",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG",
        path: "CommandType::ACQUIRE_GRALLOC_OBJECTS_IMG",
    },
    RustName {
        c_name: "CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL",
        path: "CommandType::ACQUIRE_VA_API_MEDIA_SURFACES_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_BARRIER",
        path: "CommandType::BARRIER",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR",
        path: "DeviceCommandBufferCapabilitiesKhr::CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR",
        path: "DeviceCommandBufferCapabilitiesKhr::CAPABILITY_KERNEL_PRINTF_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR",
        path: "DeviceCommandBufferCapabilitiesKhr::CAPABILITY_MULTIPLE_QUEUE_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR",
        path: "DeviceCommandBufferCapabilitiesKhr::CAPABILITY_SIMULTANEOUS_USE_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_CONTEXT_KHR",
        path: "CommandBufferInfoKhr::CONTEXT_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_CONTEXT_KHR",
        path: "GetCommandBufferInfoKhr::context_khr",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR",
        path: "CommandBufferFlagsKhr::DEVICE_SIDE_SYNC_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_FLAGS_KHR",
        path: "CommandBufferPropertiesKhr::FLAGS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR",
        path: "CommandBufferPropertiesKhr::MUTABLE_DISPATCH_ASSERTS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_MUTABLE_KHR",
        path: "CommandBufferFlagsKhr::MUTABLE_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_NUM_QUEUES_KHR",
        path: "CommandBufferInfoKhr::NUM_QUEUES_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_NUM_QUEUES_KHR",
        path: "GetCommandBufferInfoKhr::num_queues_khr",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR",
        path: "PlatformCommandBufferCapabilitiesKhr::PLATFORM_AUTOMATIC_REMAP_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR",
        path: "PlatformCommandBufferCapabilitiesKhr::PLATFORM_REMAP_QUEUES_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR",
        path: "PlatformCommandBufferCapabilitiesKhr::PLATFORM_UNIVERSAL_SYNC_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR",
        path: "CommandBufferInfoKhr::PROPERTIES_ARRAY_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR",
        path: "GetCommandBufferInfoKhr::properties_array_khr",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_QUEUES_KHR",
        path: "CommandBufferInfoKhr::QUEUES_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_QUEUES_KHR",
        path: "GetCommandBufferInfoKhr::queues_khr",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR",
        path: "CommandBufferInfoKhr::REFERENCE_COUNT_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR",
        path: "GetCommandBufferInfoKhr::reference_count_khr",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR",
        path: "CommandBufferFlagsKhr::SIMULTANEOUS_USE_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR",
        path: "CommandBufferStateKhr::EXECUTABLE_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR",
        path: "CommandBufferStateKhr::FINALIZED_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_STATE_KHR",
        path: "CommandBufferInfoKhr::STATE_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_STATE_KHR",
        path: "GetCommandBufferInfoKhr::state_khr",
    },
    RustName {
        c_name: "CL_COMMAND_BUFFER_STATE_RECORDING_KHR",
        path: "CommandBufferStateKhr::RECORDING_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_COMMAND_BUFFER_KHR",
        path: "CommandType::COMMAND_BUFFER_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_COPY_BUFFER",
        path: "CommandType::COPY_BUFFER",
    },
    RustName {
        c_name: "CL_COMMAND_COPY_BUFFER_RECT",
        path: "CommandType::COPY_BUFFER_RECT",
    },
    RustName {
        c_name: "CL_COMMAND_COPY_BUFFER_TO_IMAGE",
        path: "CommandType::COPY_BUFFER_TO_IMAGE",
    },
    RustName {
        c_name: "CL_COMMAND_COPY_IMAGE",
        path: "CommandType::COPY_IMAGE",
    },
    RustName {
        c_name: "CL_COMMAND_COPY_IMAGE_TO_BUFFER",
        path: "CommandType::COPY_IMAGE_TO_BUFFER",
    },
    RustName {
        c_name: "CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR",
        path: "CommandType::EGL_FENCE_SYNC_OBJECT_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_FILL_BUFFER",
        path: "CommandType::FILL_BUFFER",
    },
    RustName {
        c_name: "CL_COMMAND_FILL_IMAGE",
        path: "CommandType::FILL_IMAGE",
    },
    RustName {
        c_name: "CL_COMMAND_GENERATE_MIPMAP_IMG",
        path: "CommandType::GENERATE_MIPMAP_IMG",
    },
    RustName {
        c_name: "CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR",
        path: "CommandType::GL_FENCE_SYNC_OBJECT_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_MAP_BUFFER",
        path: "CommandType::MAP_BUFFER",
    },
    RustName {
        c_name: "CL_COMMAND_MAP_IMAGE",
        path: "CommandType::MAP_IMAGE",
    },
    RustName {
        c_name: "CL_COMMAND_MARKER",
        path: "CommandType::MARKER",
    },
    RustName {
        c_name: "CL_COMMAND_MEMADVISE_INTEL",
        path: "CommandType::MEMADVISE_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_MEMCPY_INTEL",
        path: "CommandType::MEMCPY_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_MEMFILL_INTEL",
        path: "CommandType::MEMFILL_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_MIGRATEMEM_INTEL",
        path: "CommandType::MIGRATEMEM_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_MIGRATE_MEM_OBJECTS",
        path: "CommandType::MIGRATE_MEM_OBJECTS",
    },
    RustName {
        c_name: "CL_COMMAND_MIGRATE_MEM_OBJECT_EXT",
        path: "CommandType::MIGRATE_MEM_OBJECT_EXT",
    },
    RustName {
        c_name: "CL_COMMAND_NATIVE_KERNEL",
        path: "CommandType::NATIVE_KERNEL",
    },
    RustName {
        c_name: "CL_COMMAND_NDRANGE_KERNEL",
        path: "CommandType::NDRANGE_KERNEL",
    },
    RustName {
        c_name: "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG",
        path: "QueueProperties::COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG",
    },
    RustName {
        c_name: "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG",
        path: "QueueProperties::COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG",
    },
    RustName {
        c_name: "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG",
        path: "QueueProperties::COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG",
    },
    RustName {
        c_name: "CL_COMMAND_READ_BUFFER",
        path: "CommandType::READ_BUFFER",
    },
    RustName {
        c_name: "CL_COMMAND_READ_BUFFER_RECT",
        path: "CommandType::READ_BUFFER_RECT",
    },
    RustName {
        c_name: "CL_COMMAND_READ_HOST_PIPE_INTEL",
        path: "CommandType::READ_HOST_PIPE_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_READ_IMAGE",
        path: "CommandType::READ_IMAGE",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR",
        path: "CommandType::RELEASE_D3D10_OBJECTS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR",
        path: "CommandType::RELEASE_D3D11_OBJECTS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL",
        path: "CommandType::RELEASE_D3D9_OBJECTS_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR",
        path: "CommandType::RELEASE_DX9_MEDIA_SURFACES_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL",
        path: "CommandType::RELEASE_DX9_OBJECTS_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_EGL_OBJECTS_KHR",
        path: "CommandType::RELEASE_EGL_OBJECTS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR",
        path: "CommandType::RELEASE_EXTERNAL_MEM_OBJECTS_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_GL_OBJECTS",
        path: "CommandType::RELEASE_GL_OBJECTS",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG",
        path: "CommandType::RELEASE_GRALLOC_OBJECTS_IMG",
    },
    RustName {
        c_name: "CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL",
        path: "CommandType::RELEASE_VA_API_MEDIA_SURFACES_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_SEMAPHORE_SIGNAL_KHR",
        path: "CommandType::SEMAPHORE_SIGNAL_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_SEMAPHORE_WAIT_KHR",
        path: "CommandType::SEMAPHORE_WAIT_KHR",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_FREE",
        path: "CommandType::SVM_FREE",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_FREE_ARM",
        path: "CommandType::SVM_FREE_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_MAP",
        path: "CommandType::SVM_MAP",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_MAP_ARM",
        path: "CommandType::SVM_MAP_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_MEMCPY",
        path: "CommandType::SVM_MEMCPY",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_MEMCPY_ARM",
        path: "CommandType::SVM_MEMCPY_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_MEMFILL",
        path: "CommandType::SVM_MEMFILL",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_MEMFILL_ARM",
        path: "CommandType::SVM_MEMFILL_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_MIGRATE_MEM",
        path: "CommandType::SVM_MIGRATE_MEM",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_UNMAP",
        path: "CommandType::SVM_UNMAP",
    },
    RustName {
        c_name: "CL_COMMAND_SVM_UNMAP_ARM",
        path: "CommandType::SVM_UNMAP_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_TASK",
        path: "CommandType::TASK",
    },
    RustName {
        c_name: "CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM",
        path: "ErrorCode::COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_TERMINATION_COMPLETION_ARM",
        path: "CommandTerminationReasonArm::COMPLETION_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM",
        path: "CommandTerminationReasonArm::CONTROLLED_FAILURE_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM",
        path: "CommandTerminationReasonArm::CONTROLLED_SUCCESS_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_TERMINATION_ERROR_ARM",
        path: "CommandTerminationReasonArm::ERROR_ARM",
    },
    RustName {
        c_name: "CL_COMMAND_UNMAP_MEM_OBJECT",
        path: "CommandType::UNMAP_MEM_OBJECT",
    },
    RustName {
        c_name: "CL_COMMAND_USER",
        path: "CommandType::USER",
    },
    RustName {
        c_name: "CL_COMMAND_WRITE_BUFFER",
        path: "CommandType::WRITE_BUFFER",
    },
    RustName {
        c_name: "CL_COMMAND_WRITE_BUFFER_RECT",
        path: "CommandType::WRITE_BUFFER_RECT",
    },
    RustName {
        c_name: "CL_COMMAND_WRITE_HOST_PIPE_INTEL",
        path: "CommandType::WRITE_HOST_PIPE_INTEL",
    },
    RustName {
        c_name: "CL_COMMAND_WRITE_IMAGE",
        path: "CommandType::WRITE_IMAGE",
    },
    RustName {
        c_name: "CL_COMPILER_NOT_AVAILABLE",
        path: "ErrorCode::COMPILER_NOT_AVAILABLE",
    },
    RustName {
        c_name: "CL_COMPILE_PROGRAM_FAILURE",
        path: "ErrorCode::COMPILE_PROGRAM_FAILURE",
    },
    RustName {
        c_name: "CL_COMPLETE",
        path: "ExecutionStatus::COMPLETE",
    },
    RustName {
        c_name: "CL_CONTEXT_ADAPTER_D3D9EX_KHR",
        path: "ContextProperties::ADAPTER_D3D9EX_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_ADAPTER_D3D9_KHR",
        path: "ContextProperties::ADAPTER_D3D9_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_ADAPTER_DXVA_KHR",
        path: "ContextProperties::ADAPTER_DXVA_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_D3D10_DEVICE_KHR",
        path: "ContextProperties::D3D10_DEVICE_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR",
        path: "ContextInfo::D3D10_PREFER_SHARED_RESOURCES_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR",
        path: "GetContextInfo::d3d10_prefer_shared_resources_khr",
    },
    RustName {
        c_name: "CL_CONTEXT_D3D11_DEVICE_KHR",
        path: "ContextProperties::D3D11_DEVICE_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR",
        path: "ContextInfo::D3D11_PREFER_SHARED_RESOURCES_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR",
        path: "GetContextInfo::d3d11_prefer_shared_resources_khr",
    },
    RustName {
        c_name: "CL_CONTEXT_D3D9EX_DEVICE_INTEL",
        path: "ContextProperties::D3D9EX_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_CONTEXT_D3D9_DEVICE_INTEL",
        path: "ContextProperties::D3D9_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_CONTEXT_DEVICES",
        path: "ContextInfo::DEVICES",
    },
    RustName {
        c_name: "CL_CONTEXT_DEVICES",
        path: "GetContextInfo::devices",
    },
    RustName {
        c_name: "CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL",
        path: "DiagnosticVerboseLevelIntel::CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL",
    },
    RustName {
        c_name: "CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL",
        path: "DiagnosticVerboseLevelIntel::CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL",
    },
    RustName {
        c_name: "CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL",
        path: "DiagnosticVerboseLevelIntel::CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL",
    },
    RustName {
        c_name: "CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL",
        path: "DiagnosticVerboseLevelIntel::CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL",
    },
    RustName {
        c_name: "CL_CONTEXT_DXVA_DEVICE_INTEL",
        path: "ContextProperties::DXVA_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG",
        path: "ContextSafetyPropertiesImg::ENHANCED_EVENT_EXECUTION_STATUS_IMG",
    },
    RustName {
        c_name: "CL_CONTEXT_INTEROP_USER_SYNC",
        path: "ContextProperties::INTEROP_USER_SYNC",
    },
    RustName {
        c_name: "CL_CONTEXT_MEMORY_INITIALIZE_KHR",
        path: "ContextProperties::MEMORY_INITIALIZE_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR",
        path: "ContextMemoryInitializeKhr::LOCAL_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR",
        path: "ContextMemoryInitializeKhr::PRIVATE_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_NUM_DEVICES",
        path: "ContextInfo::NUM_DEVICES",
    },
    RustName {
        c_name: "CL_CONTEXT_NUM_DEVICES",
        path: "GetContextInfo::num_devices",
    },
    RustName {
        c_name: "CL_CONTEXT_PERF_HINT_QCOM",
        path: "ContextProperties::PERF_HINT_QCOM",
    },
    RustName {
        c_name: "CL_CONTEXT_PLATFORM",
        path: "ContextProperties::PLATFORM",
    },
    RustName {
        c_name: "CL_CONTEXT_PROPERTIES",
        path: "ContextInfo::PROPERTIES",
    },
    RustName {
        c_name: "CL_CONTEXT_PROPERTIES",
        path: "GetContextInfo::properties",
    },
    RustName {
        c_name: "CL_CONTEXT_REFERENCE_COUNT",
        path: "ContextInfo::REFERENCE_COUNT",
    },
    RustName {
        c_name: "CL_CONTEXT_REFERENCE_COUNT",
        path: "GetContextInfo::reference_count",
    },
    RustName {
        c_name: "CL_CONTEXT_SAFETY_PROPERTIES_IMG",
        path: "ContextProperties::SAFETY_PROPERTIES_IMG",
    },
    RustName {
        c_name: "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL",
        path: "ContextProperties::SHOW_DIAGNOSTICS_INTEL",
    },
    RustName {
        c_name: "CL_CONTEXT_TERMINATED_KHR",
        path: "ErrorCode::CONTEXT_TERMINATED_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_TERMINATE_KHR",
        path: "ContextProperties::TERMINATE_KHR",
    },
    RustName {
        c_name: "CL_CONTEXT_VA_API_DISPLAY_INTEL",
        path: "ContextProperties::VA_API_DISPLAY_INTEL",
    },
    RustName {
        c_name: "CL_CONTEXT_WORKGROUP_PROTECTION_IMG",
        path: "ContextSafetyPropertiesImg::WORKGROUP_PROTECTION_IMG",
    },
    RustName {
        c_name: "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR",
        path: "GetGlContextInfoKhr::current_device_for_gl_context_khr",
    },
    RustName {
        c_name: "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR",
        path: "GlContextInfo::CURRENT_DEVICE_FOR_GL_CONTEXT_KHR",
    },
    RustName {
        c_name: "CL_D3D10_DEVICE_KHR",
        path: "D3d10DeviceSourceKhr::DEVICE_KHR",
    },
    RustName {
        c_name: "CL_D3D10_DXGI_ADAPTER_KHR",
        path: "D3d10DeviceSourceKhr::DXGI_ADAPTER_KHR",
    },
    RustName {
        c_name: "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR",
        path: "ErrorCode::D3D10_RESOURCE_ALREADY_ACQUIRED_KHR",
    },
    RustName {
        c_name: "CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR",
        path: "ErrorCode::D3D10_RESOURCE_NOT_ACQUIRED_KHR",
    },
    RustName {
        c_name: "CL_D3D11_DEVICE_KHR",
        path: "D3d11DeviceSourceKhr::DEVICE_KHR",
    },
    RustName {
        c_name: "CL_D3D11_DXGI_ADAPTER_KHR",
        path: "D3d11DeviceSourceKhr::DXGI_ADAPTER_KHR",
    },
    RustName {
        c_name: "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR",
        path: "ErrorCode::D3D11_RESOURCE_ALREADY_ACQUIRED_KHR",
    },
    RustName {
        c_name: "CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR",
        path: "ErrorCode::D3D11_RESOURCE_NOT_ACQUIRED_KHR",
    },
    RustName {
        c_name: "CL_D3D9EX_DEVICE_INTEL",
        path: "Dx9DeviceSourceIntel::D3D9EX_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_D3D9_DEVICE_INTEL",
        path: "Dx9DeviceSourceIntel::D3D9_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_DEPTH",
        path: "ChannelOrder::DEPTH",
    },
    RustName {
        c_name: "CL_DEPTH_STENCIL",
        path: "ChannelOrder::DEPTH_STENCIL",
    },
    RustName {
        c_name: "CL_DEVICES_FOR_GL_CONTEXT_KHR",
        path: "GetGlContextInfoKhr::devices_for_gl_context_khr",
    },
    RustName {
        c_name: "CL_DEVICES_FOR_GL_CONTEXT_KHR",
        path: "GlContextInfo::DEVICES_FOR_GL_CONTEXT_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_ADDRESS_BITS",
        path: "DeviceInfo::ADDRESS_BITS",
    },
    RustName {
        c_name: "CL_DEVICE_ADDRESS_BITS",
        path: "GetDeviceInfo::address_bits",
    },
    RustName {
        c_name: "CL_DEVICE_AFFINITY_DOMAINS_EXT",
        path: "DeviceInfo::AFFINITY_DOMAINS_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_AFFINITY_DOMAINS_EXT",
        path: "GetDeviceInfo::affinity_domains_ext",
    },
    RustName {
        c_name: "CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE",
        path: "DeviceAffinityDomain::L1_CACHE",
    },
    RustName {
        c_name: "CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE",
        path: "DeviceAffinityDomain::L2_CACHE",
    },
    RustName {
        c_name: "CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE",
        path: "DeviceAffinityDomain::L3_CACHE",
    },
    RustName {
        c_name: "CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE",
        path: "DeviceAffinityDomain::L4_CACHE",
    },
    RustName {
        c_name: "CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE",
        path: "DeviceAffinityDomain::NEXT_PARTITIONABLE",
    },
    RustName {
        c_name: "CL_DEVICE_AFFINITY_DOMAIN_NUMA",
        path: "DeviceAffinityDomain::NUMA",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES",
        path: "DeviceInfo::ATOMIC_FENCE_CAPABILITIES",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES",
        path: "GetDeviceInfo::atomic_fence_capabilities",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
        path: "DeviceInfo::ATOMIC_MEMORY_CAPABILITIES",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
        path: "GetDeviceInfo::atomic_memory_capabilities",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_ORDER_ACQ_REL",
        path: "DeviceAtomicCapabilities::ORDER_ACQ_REL",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_ORDER_RELAXED",
        path: "DeviceAtomicCapabilities::ORDER_RELAXED",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_ORDER_SEQ_CST",
        path: "DeviceAtomicCapabilities::ORDER_SEQ_CST",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES",
        path: "DeviceAtomicCapabilities::SCOPE_ALL_DEVICES",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_SCOPE_DEVICE",
        path: "DeviceAtomicCapabilities::SCOPE_DEVICE",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP",
        path: "DeviceAtomicCapabilities::SCOPE_WORK_GROUP",
    },
    RustName {
        c_name: "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM",
        path: "DeviceAtomicCapabilities::SCOPE_WORK_ITEM",
    },
    RustName {
        c_name: "CL_DEVICE_AVAILABLE",
        path: "DeviceInfo::AVAILABLE",
    },
    RustName {
        c_name: "CL_DEVICE_AVAILABLE",
        path: "GetDeviceInfo::available",
    },
    RustName {
        c_name: "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD",
        path: "DeviceInfo::AVAILABLE_ASYNC_QUEUES_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD",
        path: "GetDeviceInfo::available_async_queues_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL",
        path: "DeviceInfo::AVC_ME_SUPPORTS_PREEMPTION_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL",
        path: "GetDeviceInfo::avc_me_supports_preemption_intel",
    },
    RustName {
        c_name: "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
        path: "DeviceInfo::AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
        path: "GetDeviceInfo::avc_me_supports_texture_sampler_use_intel",
    },
    RustName {
        c_name: "CL_DEVICE_AVC_ME_VERSION_INTEL",
        path: "DeviceInfo::AVC_ME_VERSION_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_AVC_ME_VERSION_INTEL",
        path: "GetDeviceInfo::avc_me_version_intel",
    },
    RustName {
        c_name: "CL_DEVICE_BOARD_NAME_AMD",
        path: "DeviceInfo::BOARD_NAME_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_BOARD_NAME_AMD",
        path: "GetDeviceInfo::board_name_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_BUILT_IN_KERNELS",
        path: "DeviceInfo::BUILT_IN_KERNELS",
    },
    RustName {
        c_name: "CL_DEVICE_BUILT_IN_KERNELS",
        path: "GetDeviceInfo::built_in_kernels",
    },
    RustName {
        c_name: "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION",
        path: "DeviceInfo::BUILT_IN_KERNELS_WITH_VERSION",
    },
    RustName {
        c_name: "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION",
        path: "GetDeviceInfo::built_in_kernels_with_version",
    },
    RustName {
        c_name: "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR",
        path: "DeviceInfo::BUILT_IN_KERNELS_WITH_VERSION_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR",
        path: "GetDeviceInfo::built_in_kernels_with_version_khr",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR",
        path: "DeviceInfo::COMMAND_BUFFER_CAPABILITIES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR",
        path: "GetDeviceInfo::command_buffer_capabilities_khr",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
        path: "DeviceInfo::COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
        path: "GetDeviceInfo::command_buffer_num_sync_devices_khr",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
        path: "DeviceInfo::COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
        path: "GetDeviceInfo::command_buffer_required_queue_properties_khr",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
        path: "DeviceInfo::COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
        path: "GetDeviceInfo::command_buffer_supported_queue_properties_khr",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR",
        path: "DeviceInfo::COMMAND_BUFFER_SYNC_DEVICES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR",
        path: "GetDeviceInfo::command_buffer_sync_devices_khr",
    },
    RustName {
        c_name: "CL_DEVICE_COMPILER_AVAILABLE",
        path: "DeviceInfo::COMPILER_AVAILABLE",
    },
    RustName {
        c_name: "CL_DEVICE_COMPILER_AVAILABLE",
        path: "GetDeviceInfo::compiler_available",
    },
    RustName {
        c_name: "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV",
        path: "DeviceInfo::COMPUTE_CAPABILITY_MAJOR_NV",
    },
    RustName {
        c_name: "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV",
        path: "GetDeviceInfo::compute_capability_major_nv",
    },
    RustName {
        c_name: "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV",
        path: "DeviceInfo::COMPUTE_CAPABILITY_MINOR_NV",
    },
    RustName {
        c_name: "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV",
        path: "GetDeviceInfo::compute_capability_minor_nv",
    },
    RustName {
        c_name: "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM",
        path: "DeviceInfo::COMPUTE_UNITS_BITFIELD_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM",
        path: "GetDeviceInfo::compute_units_bitfield_arm",
    },
    RustName {
        c_name: "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM",
        path: "DeviceInfo::CONTROLLED_TERMINATION_CAPABILITIES_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM",
        path: "GetDeviceInfo::controlled_termination_capabilities_arm",
    },
    RustName {
        c_name: "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM",
        path: "DeviceControlledTerminationCapabilitiesArm::FAILURE_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM",
        path: "DeviceControlledTerminationCapabilitiesArm::QUERY_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM",
        path: "DeviceControlledTerminationCapabilitiesArm::SUCCESS_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        path: "DeviceInfo::CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        path: "GetDeviceInfo::cross_device_shared_mem_capabilities_intel",
    },
    RustName {
        c_name: "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
        path: "DeviceInfo::CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
        path: "GetDeviceInfo::cxx_for_opencl_numeric_version_ext",
    },
    RustName {
        c_name: "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
        path: "DeviceInfo::DEVICE_ENQUEUE_CAPABILITIES",
    },
    RustName {
        c_name: "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
        path: "GetDeviceInfo::device_enqueue_capabilities",
    },
    RustName {
        c_name: "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL",
        path: "DeviceInfo::DEVICE_MEM_CAPABILITIES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL",
        path: "GetDeviceInfo::device_mem_capabilities_intel",
    },
    RustName {
        c_name: "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
        path: "DeviceInfo::DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
        path: "GetDeviceInfo::double_fp_atomic_capabilities_ext",
    },
    RustName {
        c_name: "CL_DEVICE_DOUBLE_FP_CONFIG",
        path: "DeviceInfo::DOUBLE_FP_CONFIG",
    },
    RustName {
        c_name: "CL_DEVICE_DOUBLE_FP_CONFIG",
        path: "GetDeviceInfo::double_fp_config",
    },
    RustName {
        c_name: "CL_DEVICE_ENDIAN_LITTLE",
        path: "DeviceInfo::ENDIAN_LITTLE",
    },
    RustName {
        c_name: "CL_DEVICE_ENDIAN_LITTLE",
        path: "GetDeviceInfo::endian_little",
    },
    RustName {
        c_name: "CL_DEVICE_ERROR_CORRECTION_SUPPORT",
        path: "DeviceInfo::ERROR_CORRECTION_SUPPORT",
    },
    RustName {
        c_name: "CL_DEVICE_ERROR_CORRECTION_SUPPORT",
        path: "GetDeviceInfo::error_correction_support",
    },
    RustName {
        c_name: "CL_DEVICE_EXECUTION_CAPABILITIES",
        path: "DeviceInfo::EXECUTION_CAPABILITIES",
    },
    RustName {
        c_name: "CL_DEVICE_EXECUTION_CAPABILITIES",
        path: "GetDeviceInfo::execution_capabilities",
    },
    RustName {
        c_name: "CL_DEVICE_EXTENSIONS",
        path: "DeviceInfo::EXTENSIONS",
    },
    RustName {
        c_name: "CL_DEVICE_EXTENSIONS",
        path: "GetDeviceInfo::extensions",
    },
    RustName {
        c_name: "CL_DEVICE_EXTENSIONS_WITH_VERSION",
        path: "DeviceInfo::EXTENSIONS_WITH_VERSION",
    },
    RustName {
        c_name: "CL_DEVICE_EXTENSIONS_WITH_VERSION",
        path: "GetDeviceInfo::extensions_with_version",
    },
    RustName {
        c_name: "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR",
        path: "DeviceInfo::EXTENSIONS_WITH_VERSION_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR",
        path: "GetDeviceInfo::extensions_with_version_khr",
    },
    RustName {
        c_name: "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
        path: "DeviceInfo::EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
        path: "GetDeviceInfo::external_memory_import_assume_linear_images_handle_types_khr",
    },
    RustName {
        c_name: "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        path: "DeviceInfo::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        path: "GetDeviceInfo::external_memory_import_handle_types_khr",
    },
    RustName {
        c_name: "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM",
        path: "DeviceInfo::EXT_MEM_PADDING_IN_BYTES_QCOM",
    },
    RustName {
        c_name: "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM",
        path: "GetDeviceInfo::ext_mem_padding_in_bytes_qcom_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_FEATURE_CAPABILITIES_INTEL",
        path: "DeviceInfo::FEATURE_CAPABILITIES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_FEATURE_CAPABILITIES_INTEL",
        path: "GetDeviceInfo::feature_capabilities_intel",
    },
    RustName {
        c_name: "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL",
        path: "DeviceFeatureCapabilitiesIntel::FLAG_DP4A_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL",
        path: "DeviceFeatureCapabilitiesIntel::FLAG_DPAS_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT",
        path: "DeviceInfo::GENERIC_ADDRESS_SPACE_SUPPORT",
    },
    RustName {
        c_name: "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT",
        path: "GetDeviceInfo::generic_address_space_support",
    },
    RustName {
        c_name: "CL_DEVICE_GFXIP_MAJOR_AMD",
        path: "DeviceInfo::GFXIP_MAJOR_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_GFXIP_MAJOR_AMD",
        path: "GetDeviceInfo::gfxip_major_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_GFXIP_MINOR_AMD",
        path: "DeviceInfo::GFXIP_MINOR_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_GFXIP_MINOR_AMD",
        path: "GetDeviceInfo::gfxip_minor_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT",
        path: "DeviceFpAtomicCapabilitiesExt::GLOBAL_FP_ATOMIC_ADD_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT",
        path: "DeviceFpAtomicCapabilitiesExt::GLOBAL_FP_ATOMIC_LOAD_STORE_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT",
        path: "DeviceFpAtomicCapabilitiesExt::GLOBAL_FP_ATOMIC_MIN_MAX_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD",
        path: "DeviceInfo::GLOBAL_FREE_MEMORY_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD",
        path: "GetDeviceInfo::global_free_memory_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE",
        path: "DeviceInfo::GLOBAL_MEM_CACHELINE_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE",
        path: "GetDeviceInfo::global_mem_cacheline_size",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE",
        path: "DeviceInfo::GLOBAL_MEM_CACHE_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE",
        path: "GetDeviceInfo::global_mem_cache_size",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE",
        path: "DeviceInfo::GLOBAL_MEM_CACHE_TYPE",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE",
        path: "GetDeviceInfo::global_mem_cache_type",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD",
        path: "DeviceInfo::GLOBAL_MEM_CHANNELS_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD",
        path: "GetDeviceInfo::global_mem_channels_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD",
        path: "DeviceInfo::GLOBAL_MEM_CHANNEL_BANKS_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD",
        path: "GetDeviceInfo::global_mem_channel_banks_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
        path: "DeviceInfo::GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
        path: "GetDeviceInfo::global_mem_channel_bank_width_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_SIZE",
        path: "DeviceInfo::GLOBAL_MEM_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_MEM_SIZE",
        path: "GetDeviceInfo::global_mem_size",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
        path: "DeviceInfo::GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
        path: "GetDeviceInfo::global_variable_preferred_total_size",
    },
    RustName {
        c_name: "CL_DEVICE_GPU_OVERLAP_NV",
        path: "DeviceInfo::GPU_OVERLAP_NV",
    },
    RustName {
        c_name: "CL_DEVICE_GPU_OVERLAP_NV",
        path: "GetDeviceInfo::gpu_overlap_nv",
    },
    RustName {
        c_name: "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT",
        path: "DeviceInfo::HALF_FP_ATOMIC_CAPABILITIES_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT",
        path: "GetDeviceInfo::half_fp_atomic_capabilities_ext",
    },
    RustName {
        c_name: "CL_DEVICE_HALF_FP_CONFIG",
        path: "DeviceInfo::HALF_FP_CONFIG",
    },
    RustName {
        c_name: "CL_DEVICE_HALF_FP_CONFIG",
        path: "GetDeviceInfo::half_fp_config",
    },
    RustName {
        c_name: "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL",
        path: "DeviceInfo::HOST_MEM_CAPABILITIES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL",
        path: "GetDeviceInfo::host_mem_capabilities_intel",
    },
    RustName {
        c_name: "CL_DEVICE_HOST_UNIFIED_MEMORY",
        path: "DeviceInfo::HOST_UNIFIED_MEMORY",
    },
    RustName {
        c_name: "CL_DEVICE_HOST_UNIFIED_MEMORY",
        path: "GetDeviceInfo::host_unified_memory",
    },
    RustName {
        c_name: "CL_DEVICE_ID_INTEL",
        path: "DeviceInfo::ID_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_ID_INTEL",
        path: "GetDeviceInfo::id_intel",
    },
    RustName {
        c_name: "CL_DEVICE_ILS_WITH_VERSION",
        path: "DeviceInfo::ILS_WITH_VERSION",
    },
    RustName {
        c_name: "CL_DEVICE_ILS_WITH_VERSION",
        path: "GetDeviceInfo::ils_with_version",
    },
    RustName {
        c_name: "CL_DEVICE_ILS_WITH_VERSION_KHR",
        path: "DeviceInfo::ILS_WITH_VERSION_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_ILS_WITH_VERSION_KHR",
        path: "GetDeviceInfo::ils_with_version_khr",
    },
    RustName {
        c_name: "CL_DEVICE_IL_VERSION",
        path: "DeviceInfo::IL_VERSION",
    },
    RustName {
        c_name: "CL_DEVICE_IL_VERSION",
        path: "GetDeviceInfo::il_version",
    },
    RustName {
        c_name: "CL_DEVICE_IL_VERSION_KHR",
        path: "DeviceInfo::IL_VERSION_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_IL_VERSION_KHR",
        path: "GetDeviceInfo::il_version_khr",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE2D_MAX_HEIGHT",
        path: "DeviceInfo::IMAGE2D_MAX_HEIGHT",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE2D_MAX_HEIGHT",
        path: "GetDeviceInfo::image2d_max_height",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE2D_MAX_WIDTH",
        path: "DeviceInfo::IMAGE2D_MAX_WIDTH",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE2D_MAX_WIDTH",
        path: "GetDeviceInfo::image2d_max_width",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE3D_MAX_DEPTH",
        path: "DeviceInfo::IMAGE3D_MAX_DEPTH",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE3D_MAX_DEPTH",
        path: "GetDeviceInfo::image3d_max_depth",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE3D_MAX_HEIGHT",
        path: "DeviceInfo::IMAGE3D_MAX_HEIGHT",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE3D_MAX_HEIGHT",
        path: "GetDeviceInfo::image3d_max_height",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE3D_MAX_WIDTH",
        path: "DeviceInfo::IMAGE3D_MAX_WIDTH",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE3D_MAX_WIDTH",
        path: "GetDeviceInfo::image3d_max_width",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT",
        path: "DeviceInfo::IMAGE_BASE_ADDRESS_ALIGNMENT",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT",
        path: "GetDeviceInfo::image_base_address_alignment",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
        path: "DeviceInfo::IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
        path: "GetDeviceInfo::image_base_address_alignment_khr",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE",
        path: "DeviceInfo::IMAGE_MAX_ARRAY_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE",
        path: "GetDeviceInfo::image_max_array_size",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE",
        path: "DeviceInfo::IMAGE_MAX_BUFFER_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE",
        path: "GetDeviceInfo::image_max_buffer_size",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_PITCH_ALIGNMENT",
        path: "DeviceInfo::IMAGE_PITCH_ALIGNMENT",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_PITCH_ALIGNMENT",
        path: "GetDeviceInfo::image_pitch_alignment",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR",
        path: "DeviceInfo::IMAGE_PITCH_ALIGNMENT_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR",
        path: "GetDeviceInfo::image_pitch_alignment_khr",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_SUPPORT",
        path: "DeviceInfo::IMAGE_SUPPORT",
    },
    RustName {
        c_name: "CL_DEVICE_IMAGE_SUPPORT",
        path: "GetDeviceInfo::image_support",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
        path: "DeviceInfo::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
        path: "GetDeviceInfo::integer_dot_product_acceleration_properties_4x8bit_packed",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR",
        path: "DeviceInfo::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR",
        path: "GetDeviceInfo::integer_dot_product_acceleration_properties_4x8bit_packed_khr",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
        path: "DeviceInfo::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
        path: "GetDeviceInfo::integer_dot_product_acceleration_properties_8bit",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
        path: "DeviceInfo::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
        path: "GetDeviceInfo::integer_dot_product_acceleration_properties_8bit_khr",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES",
        path: "DeviceInfo::INTEGER_DOT_PRODUCT_CAPABILITIES",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES",
        path: "GetDeviceInfo::integer_dot_product_capabilities",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
        path: "DeviceInfo::INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
        path: "GetDeviceInfo::integer_dot_product_capabilities_khr",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT",
        path: "DeviceIntegerDotProductCapabilities::INPUT_4X8BIT",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR",
        path: "DeviceIntegerDotProductCapabilitiesKhr::INPUT_4X8BIT_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED",
        path: "DeviceIntegerDotProductCapabilities::INPUT_4X8BIT_PACKED",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR",
        path: "DeviceIntegerDotProductCapabilitiesKhr::INPUT_4X8BIT_PACKED_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGRATED_MEMORY_NV",
        path: "DeviceInfo::INTEGRATED_MEMORY_NV",
    },
    RustName {
        c_name: "CL_DEVICE_INTEGRATED_MEMORY_NV",
        path: "GetDeviceInfo::integrated_memory_nv",
    },
    RustName {
        c_name: "CL_DEVICE_IP_VERSION_INTEL",
        path: "DeviceInfo::IP_VERSION_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_IP_VERSION_INTEL",
        path: "GetDeviceInfo::ip_version_intel",
    },
    RustName {
        c_name: "CL_DEVICE_JOB_SLOTS_ARM",
        path: "DeviceInfo::JOB_SLOTS_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_JOB_SLOTS_ARM",
        path: "GetDeviceInfo::job_slots_arm",
    },
    RustName {
        c_name: "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR",
        path: "DeviceInfo::KERNEL_CLOCK_CAPABILITIES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR",
        path: "GetDeviceInfo::kernel_clock_capabilities_khr",
    },
    RustName {
        c_name: "CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR",
        path: "DeviceKernelClockCapabilitiesKhr::SCOPE_DEVICE_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR",
        path: "DeviceKernelClockCapabilitiesKhr::SCOPE_SUB_GROUP_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR",
        path: "DeviceKernelClockCapabilitiesKhr::SCOPE_WORK_GROUP_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV",
        path: "DeviceInfo::KERNEL_EXEC_TIMEOUT_NV",
    },
    RustName {
        c_name: "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV",
        path: "GetDeviceInfo::kernel_exec_timeout_nv",
    },
    RustName {
        c_name: "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED",
        path: "DeviceInfo::LATEST_CONFORMANCE_VERSION_PASSED",
    },
    RustName {
        c_name: "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED",
        path: "GetDeviceInfo::latest_conformance_version_passed",
    },
    RustName {
        c_name: "CL_DEVICE_LINKER_AVAILABLE",
        path: "DeviceInfo::LINKER_AVAILABLE",
    },
    RustName {
        c_name: "CL_DEVICE_LINKER_AVAILABLE",
        path: "GetDeviceInfo::linker_available",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT",
        path: "DeviceFpAtomicCapabilitiesExt::LOCAL_FP_ATOMIC_ADD_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT",
        path: "DeviceFpAtomicCapabilitiesExt::LOCAL_FP_ATOMIC_LOAD_STORE_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT",
        path: "DeviceFpAtomicCapabilitiesExt::LOCAL_FP_ATOMIC_MIN_MAX_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_MEM_BANKS_AMD",
        path: "DeviceInfo::LOCAL_MEM_BANKS_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_MEM_BANKS_AMD",
        path: "GetDeviceInfo::local_mem_banks_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_MEM_SIZE",
        path: "DeviceInfo::LOCAL_MEM_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_MEM_SIZE",
        path: "GetDeviceInfo::local_mem_size",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
        path: "DeviceInfo::LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
        path: "GetDeviceInfo::local_mem_size_per_compute_unit_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_MEM_TYPE",
        path: "DeviceInfo::LOCAL_MEM_TYPE",
    },
    RustName {
        c_name: "CL_DEVICE_LOCAL_MEM_TYPE",
        path: "GetDeviceInfo::local_mem_type",
    },
    RustName {
        c_name: "CL_DEVICE_LUID",
        path: "DeviceInfo::LUID",
    },
    RustName {
        c_name: "CL_DEVICE_LUID",
        path: "GetDeviceInfo::luid",
    },
    RustName {
        c_name: "CL_DEVICE_LUID_KHR",
        path: "DeviceInfo::LUID_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_LUID_KHR",
        path: "GetDeviceInfo::luid_khr",
    },
    RustName {
        c_name: "CL_DEVICE_LUID_VALID",
        path: "DeviceInfo::LUID_VALID",
    },
    RustName {
        c_name: "CL_DEVICE_LUID_VALID",
        path: "GetDeviceInfo::luid_valid",
    },
    RustName {
        c_name: "CL_DEVICE_LUID_VALID_KHR",
        path: "DeviceInfo::LUID_VALID_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_LUID_VALID_KHR",
        path: "GetDeviceInfo::luid_valid_khr",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_CLOCK_FREQUENCY",
        path: "DeviceInfo::MAX_CLOCK_FREQUENCY",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_CLOCK_FREQUENCY",
        path: "GetDeviceInfo::max_clock_frequency",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_COMPUTE_UNITS",
        path: "DeviceInfo::MAX_COMPUTE_UNITS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_COMPUTE_UNITS",
        path: "GetDeviceInfo::max_compute_units",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_CONSTANT_ARGS",
        path: "DeviceInfo::MAX_CONSTANT_ARGS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_CONSTANT_ARGS",
        path: "GetDeviceInfo::max_constant_args",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE",
        path: "DeviceInfo::MAX_CONSTANT_BUFFER_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE",
        path: "GetDeviceInfo::max_constant_buffer_size",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE",
        path: "DeviceInfo::MAX_GLOBAL_VARIABLE_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE",
        path: "GetDeviceInfo::max_global_variable_size",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_MEM_ALLOC_SIZE",
        path: "DeviceInfo::MAX_MEM_ALLOC_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_MEM_ALLOC_SIZE",
        path: "GetDeviceInfo::max_mem_alloc_size",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR",
        path: "DeviceInfo::MAX_NAMED_BARRIER_COUNT_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR",
        path: "GetDeviceInfo::max_named_barrier_count_khr",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_NUM_SUB_GROUPS",
        path: "DeviceInfo::MAX_NUM_SUB_GROUPS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_NUM_SUB_GROUPS",
        path: "GetDeviceInfo::max_num_sub_groups",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_ON_DEVICE_EVENTS",
        path: "DeviceInfo::MAX_ON_DEVICE_EVENTS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_ON_DEVICE_EVENTS",
        path: "GetDeviceInfo::max_on_device_events",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_ON_DEVICE_QUEUES",
        path: "DeviceInfo::MAX_ON_DEVICE_QUEUES",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_ON_DEVICE_QUEUES",
        path: "GetDeviceInfo::max_on_device_queues",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_PARAMETER_SIZE",
        path: "DeviceInfo::MAX_PARAMETER_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_PARAMETER_SIZE",
        path: "GetDeviceInfo::max_parameter_size",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_PIPE_ARGS",
        path: "DeviceInfo::MAX_PIPE_ARGS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_PIPE_ARGS",
        path: "GetDeviceInfo::max_pipe_args",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_READ_IMAGE_ARGS",
        path: "DeviceInfo::MAX_READ_IMAGE_ARGS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_READ_IMAGE_ARGS",
        path: "GetDeviceInfo::max_read_image_args",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS",
        path: "DeviceInfo::MAX_READ_WRITE_IMAGE_ARGS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS",
        path: "GetDeviceInfo::max_read_write_image_args",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_SAMPLERS",
        path: "DeviceInfo::MAX_SAMPLERS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_SAMPLERS",
        path: "GetDeviceInfo::max_samplers",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WARP_COUNT_ARM",
        path: "DeviceInfo::MAX_WARP_COUNT_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WARP_COUNT_ARM",
        path: "GetDeviceInfo::max_warp_count_arm",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_GROUP_SIZE",
        path: "DeviceInfo::MAX_WORK_GROUP_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_GROUP_SIZE",
        path: "GetDeviceInfo::max_work_group_size",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_GROUP_SIZES",
        path: "DeviceInfo::MAX_WORK_GROUP_SIZES",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_GROUP_SIZES",
        path: "GetDeviceInfo::max_work_group_sizes",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD",
        path: "DeviceInfo::MAX_WORK_GROUP_SIZE_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD",
        path: "GetDeviceInfo::max_work_group_size_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS",
        path: "DeviceInfo::MAX_WORK_ITEM_DIMENSIONS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS",
        path: "GetDeviceInfo::max_work_item_dimensions",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_ITEM_SIZES",
        path: "DeviceInfo::MAX_WORK_ITEM_SIZES",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WORK_ITEM_SIZES",
        path: "GetDeviceInfo::max_work_item_sizes",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WRITE_IMAGE_ARGS",
        path: "DeviceInfo::MAX_WRITE_IMAGE_ARGS",
    },
    RustName {
        c_name: "CL_DEVICE_MAX_WRITE_IMAGE_ARGS",
        path: "GetDeviceInfo::max_write_image_args",
    },
    RustName {
        c_name: "CL_DEVICE_MEMORY_CAPABILITIES_IMG",
        path: "DeviceInfo::MEMORY_CAPABILITIES_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_MEMORY_CAPABILITIES_IMG",
        path: "GetDeviceInfo::memory_capabilities_img",
    },
    RustName {
        c_name: "CL_DEVICE_MEM_BASE_ADDR_ALIGN",
        path: "DeviceInfo::MEM_BASE_ADDR_ALIGN",
    },
    RustName {
        c_name: "CL_DEVICE_MEM_BASE_ADDR_ALIGN",
        path: "GetDeviceInfo::mem_base_addr_align",
    },
    RustName {
        c_name: "CL_DEVICE_ME_VERSION_INTEL",
        path: "DeviceInfo::ME_VERSION_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_ME_VERSION_INTEL",
        path: "GetDeviceInfo::me_version_intel",
    },
    RustName {
        c_name: "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE",
        path: "DeviceInfo::MIN_DATA_TYPE_ALIGN_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE",
        path: "GetDeviceInfo::min_data_type_align_size",
    },
    RustName {
        c_name: "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR",
        path: "DeviceInfo::MUTABLE_DISPATCH_CAPABILITIES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR",
        path: "GetDeviceInfo::mutable_dispatch_capabilities_khr",
    },
    RustName {
        c_name: "CL_DEVICE_NAME",
        path: "DeviceInfo::NAME",
    },
    RustName {
        c_name: "CL_DEVICE_NAME",
        path: "GetDeviceInfo::name",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR",
        path: "DeviceInfo::NATIVE_VECTOR_WIDTH_CHAR",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR",
        path: "GetDeviceInfo::native_vector_width_char",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE",
        path: "DeviceInfo::NATIVE_VECTOR_WIDTH_DOUBLE",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE",
        path: "GetDeviceInfo::native_vector_width_double",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT",
        path: "DeviceInfo::NATIVE_VECTOR_WIDTH_FLOAT",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT",
        path: "GetDeviceInfo::native_vector_width_float",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF",
        path: "DeviceInfo::NATIVE_VECTOR_WIDTH_HALF",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF",
        path: "GetDeviceInfo::native_vector_width_half",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT",
        path: "DeviceInfo::NATIVE_VECTOR_WIDTH_INT",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT",
        path: "GetDeviceInfo::native_vector_width_int",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG",
        path: "DeviceInfo::NATIVE_VECTOR_WIDTH_LONG",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG",
        path: "GetDeviceInfo::native_vector_width_long",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT",
        path: "DeviceInfo::NATIVE_VECTOR_WIDTH_SHORT",
    },
    RustName {
        c_name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT",
        path: "GetDeviceInfo::native_vector_width_short",
    },
    RustName {
        c_name: "CL_DEVICE_NODE_MASK",
        path: "DeviceInfo::NODE_MASK",
    },
    RustName {
        c_name: "CL_DEVICE_NODE_MASK",
        path: "GetDeviceInfo::node_mask",
    },
    RustName {
        c_name: "CL_DEVICE_NODE_MASK_KHR",
        path: "DeviceInfo::NODE_MASK_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_NODE_MASK_KHR",
        path: "GetDeviceInfo::node_mask_khr",
    },
    RustName {
        c_name: "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT",
        path: "DeviceInfo::NON_UNIFORM_WORK_GROUP_SUPPORT",
    },
    RustName {
        c_name: "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT",
        path: "GetDeviceInfo::non_uniform_work_group_support",
    },
    RustName {
        c_name: "CL_DEVICE_NOT_AVAILABLE",
        path: "ErrorCode::DEVICE_NOT_AVAILABLE",
    },
    RustName {
        c_name: "CL_DEVICE_NOT_FOUND",
        path: "ErrorCode::DEVICE_NOT_FOUND",
    },
    RustName {
        c_name: "CL_DEVICE_NUMERIC_VERSION",
        path: "DeviceInfo::NUMERIC_VERSION",
    },
    RustName {
        c_name: "CL_DEVICE_NUMERIC_VERSION",
        path: "GetDeviceInfo::numeric_version",
    },
    RustName {
        c_name: "CL_DEVICE_NUMERIC_VERSION_KHR",
        path: "DeviceInfo::NUMERIC_VERSION_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_NUMERIC_VERSION_KHR",
        path: "GetDeviceInfo::numeric_version_khr",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL",
        path: "DeviceInfo::NUM_EUS_PER_SUB_SLICE_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL",
        path: "GetDeviceInfo::num_eus_per_sub_slice_intel",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL",
        path: "DeviceInfo::NUM_SIMULTANEOUS_INTEROPS_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL",
        path: "GetDeviceInfo::num_simultaneous_interops_intel",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_SLICES_INTEL",
        path: "DeviceInfo::NUM_SLICES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_SLICES_INTEL",
        path: "GetDeviceInfo::num_slices_intel",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL",
        path: "DeviceInfo::NUM_SUB_SLICES_PER_SLICE_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL",
        path: "GetDeviceInfo::num_sub_slices_per_slice_intel",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_THREADS_PER_EU_INTEL",
        path: "DeviceInfo::NUM_THREADS_PER_EU_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_NUM_THREADS_PER_EU_INTEL",
        path: "GetDeviceInfo::num_threads_per_eu_intel",
    },
    RustName {
        c_name: "CL_DEVICE_OPENCL_C_ALL_VERSIONS",
        path: "DeviceInfo::OPENCL_C_ALL_VERSIONS",
    },
    RustName {
        c_name: "CL_DEVICE_OPENCL_C_ALL_VERSIONS",
        path: "GetDeviceInfo::opencl_c_all_versions",
    },
    RustName {
        c_name: "CL_DEVICE_OPENCL_C_FEATURES",
        path: "DeviceInfo::OPENCL_C_FEATURES",
    },
    RustName {
        c_name: "CL_DEVICE_OPENCL_C_FEATURES",
        path: "GetDeviceInfo::opencl_c_features",
    },
    RustName {
        c_name: "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR",
        path: "DeviceInfo::OPENCL_C_NUMERIC_VERSION_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR",
        path: "GetDeviceInfo::opencl_c_numeric_version_khr",
    },
    RustName {
        c_name: "CL_DEVICE_OPENCL_C_VERSION",
        path: "DeviceInfo::OPENCL_C_VERSION",
    },
    RustName {
        c_name: "CL_DEVICE_OPENCL_C_VERSION",
        path: "GetDeviceInfo::opencl_c_version",
    },
    RustName {
        c_name: "CL_DEVICE_PAGE_SIZE_QCOM",
        path: "DeviceInfo::PAGE_SIZE_QCOM",
    },
    RustName {
        c_name: "CL_DEVICE_PAGE_SIZE_QCOM",
        path: "GetDeviceInfo::page_size_qcom_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_PARENT_DEVICE",
        path: "DeviceInfo::PARENT_DEVICE",
    },
    RustName {
        c_name: "CL_DEVICE_PARENT_DEVICE",
        path: "GetDeviceInfo::parent_device",
    },
    RustName {
        c_name: "CL_DEVICE_PARENT_DEVICE_EXT",
        path: "DeviceInfo::PARENT_DEVICE_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_PARENT_DEVICE_EXT",
        path: "GetDeviceInfo::parent_device_ext",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_AFFINITY_DOMAIN",
        path: "DeviceInfo::PARTITION_AFFINITY_DOMAIN",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_AFFINITY_DOMAIN",
        path: "GetDeviceInfo::partition_affinity_domain",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN",
        path: "DevicePartitionProperty::BY_AFFINITY_DOMAIN",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT",
        path: "DevicePartitionPropertyExt::BY_AFFINITY_DOMAIN_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_BY_COUNTS",
        path: "DevicePartitionProperty::BY_COUNTS",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_BY_COUNTS_EXT",
        path: "DevicePartitionPropertyExt::BY_COUNTS_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_BY_COUNTS_LIST_END",
        path: "DevicePartitionProperty::BY_COUNTS_LIST_END",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_BY_NAMES_EXT",
        path: "DevicePartitionPropertyExt::BY_NAMES_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_BY_NAMES_INTEL",
        path: "DevicePartitionProperty::BY_NAMES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_EQUALLY",
        path: "DevicePartitionProperty::EQUALLY",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_EQUALLY_EXT",
        path: "DevicePartitionPropertyExt::EQUALLY_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_FAILED",
        path: "ErrorCode::DEVICE_PARTITION_FAILED",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_FAILED_EXT",
        path: "ErrorCode::DEVICE_PARTITION_FAILED_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_MAX_SUB_DEVICES",
        path: "DeviceInfo::PARTITION_MAX_SUB_DEVICES",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_MAX_SUB_DEVICES",
        path: "GetDeviceInfo::partition_max_sub_devices",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_PROPERTIES",
        path: "DeviceInfo::PARTITION_PROPERTIES",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_PROPERTIES",
        path: "GetDeviceInfo::partition_properties",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_STYLE_EXT",
        path: "DeviceInfo::PARTITION_STYLE_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_STYLE_EXT",
        path: "GetDeviceInfo::partition_style_ext",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_TYPE",
        path: "DeviceInfo::PARTITION_TYPE",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_TYPE",
        path: "GetDeviceInfo::partition_type",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_TYPES_EXT",
        path: "DeviceInfo::PARTITION_TYPES_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_PARTITION_TYPES_EXT",
        path: "GetDeviceInfo::partition_types_ext",
    },
    RustName {
        c_name: "CL_DEVICE_PCIE_ID_AMD",
        path: "DeviceInfo::PCIE_ID_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_PCIE_ID_AMD",
        path: "GetDeviceInfo::pcie_id_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_PCI_BUS_INFO_KHR",
        path: "DeviceInfo::PCI_BUS_INFO_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_PCI_BUS_INFO_KHR",
        path: "GetDeviceInfo::pci_bus_info_khr",
    },
    RustName {
        c_name: "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS",
        path: "DeviceInfo::PIPE_MAX_ACTIVE_RESERVATIONS",
    },
    RustName {
        c_name: "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS",
        path: "GetDeviceInfo::pipe_max_active_reservations",
    },
    RustName {
        c_name: "CL_DEVICE_PIPE_MAX_PACKET_SIZE",
        path: "DeviceInfo::PIPE_MAX_PACKET_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_PIPE_MAX_PACKET_SIZE",
        path: "GetDeviceInfo::pipe_max_packet_size",
    },
    RustName {
        c_name: "CL_DEVICE_PIPE_SUPPORT",
        path: "DeviceInfo::PIPE_SUPPORT",
    },
    RustName {
        c_name: "CL_DEVICE_PIPE_SUPPORT",
        path: "GetDeviceInfo::pipe_support",
    },
    RustName {
        c_name: "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL",
        path: "DeviceInfo::PLANAR_YUV_MAX_HEIGHT_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL",
        path: "GetDeviceInfo::planar_yuv_max_height_intel",
    },
    RustName {
        c_name: "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL",
        path: "DeviceInfo::PLANAR_YUV_MAX_WIDTH_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL",
        path: "GetDeviceInfo::planar_yuv_max_width_intel",
    },
    RustName {
        c_name: "CL_DEVICE_PLATFORM",
        path: "DeviceInfo::PLATFORM",
    },
    RustName {
        c_name: "CL_DEVICE_PLATFORM",
        path: "GetDeviceInfo::platform",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
        path: "DeviceInfo::PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
        path: "GetDeviceInfo::preferred_constant_buffer_size_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
        path: "DeviceInfo::PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
        path: "GetDeviceInfo::preferred_global_atomic_alignment",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC",
        path: "DeviceInfo::PREFERRED_INTEROP_USER_SYNC",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC",
        path: "GetDeviceInfo::preferred_interop_user_sync",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
        path: "DeviceInfo::PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
        path: "GetDeviceInfo::preferred_local_atomic_alignment",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
        path: "DeviceInfo::PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
        path: "GetDeviceInfo::preferred_platform_atomic_alignment",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR",
        path: "DeviceInfo::PREFERRED_VECTOR_WIDTH_CHAR",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR",
        path: "GetDeviceInfo::preferred_vector_width_char",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE",
        path: "DeviceInfo::PREFERRED_VECTOR_WIDTH_DOUBLE",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE",
        path: "GetDeviceInfo::preferred_vector_width_double",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT",
        path: "DeviceInfo::PREFERRED_VECTOR_WIDTH_FLOAT",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT",
        path: "GetDeviceInfo::preferred_vector_width_float",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF",
        path: "DeviceInfo::PREFERRED_VECTOR_WIDTH_HALF",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF",
        path: "GetDeviceInfo::preferred_vector_width_half",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT",
        path: "DeviceInfo::PREFERRED_VECTOR_WIDTH_INT",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT",
        path: "GetDeviceInfo::preferred_vector_width_int",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG",
        path: "DeviceInfo::PREFERRED_VECTOR_WIDTH_LONG",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG",
        path: "GetDeviceInfo::preferred_vector_width_long",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT",
        path: "DeviceInfo::PREFERRED_VECTOR_WIDTH_SHORT",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT",
        path: "GetDeviceInfo::preferred_vector_width_short",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD",
        path: "DeviceInfo::PREFERRED_WORK_GROUP_SIZE_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD",
        path: "GetDeviceInfo::preferred_work_group_size_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        path: "DeviceInfo::PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
    },
    RustName {
        c_name: "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        path: "GetDeviceInfo::preferred_work_group_size_multiple",
    },
    RustName {
        c_name: "CL_DEVICE_PRINTF_BUFFER_SIZE",
        path: "DeviceInfo::PRINTF_BUFFER_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_PRINTF_BUFFER_SIZE",
        path: "GetDeviceInfo::printf_buffer_size",
    },
    RustName {
        c_name: "CL_DEVICE_PROFILE",
        path: "DeviceInfo::PROFILE",
    },
    RustName {
        c_name: "CL_DEVICE_PROFILE",
        path: "GetDeviceInfo::profile",
    },
    RustName {
        c_name: "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD",
        path: "DeviceInfo::PROFILING_TIMER_OFFSET_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD",
        path: "GetDeviceInfo::profiling_timer_offset_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_PROFILING_TIMER_RESOLUTION",
        path: "DeviceInfo::PROFILING_TIMER_RESOLUTION",
    },
    RustName {
        c_name: "CL_DEVICE_PROFILING_TIMER_RESOLUTION",
        path: "GetDeviceInfo::profiling_timer_resolution",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL",
        path: "DeviceInfo::QUEUE_FAMILY_PROPERTIES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL",
        path: "GetDeviceInfo::queue_family_properties_intel",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE",
        path: "DeviceInfo::QUEUE_ON_DEVICE_MAX_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE",
        path: "GetDeviceInfo::queue_on_device_max_size",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE",
        path: "DeviceInfo::QUEUE_ON_DEVICE_PREFERRED_SIZE",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE",
        path: "GetDeviceInfo::queue_on_device_preferred_size",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES",
        path: "DeviceInfo::QUEUE_ON_DEVICE_PROPERTIES",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES",
        path: "GetDeviceInfo::queue_on_device_properties",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES",
        path: "DeviceInfo::QUEUE_ON_HOST_PROPERTIES",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES",
        path: "GetDeviceInfo::queue_on_host_properties",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_PROPERTIES",
        path: "DeviceInfo::QUEUE_PROPERTIES",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_PROPERTIES",
        path: "GetDeviceInfo::queue_properties",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT",
        path: "DeviceDeviceEnqueueCapabilities::QUEUE_REPLACEABLE_DEFAULT",
    },
    RustName {
        c_name: "CL_DEVICE_QUEUE_SUPPORTED",
        path: "DeviceDeviceEnqueueCapabilities::QUEUE_SUPPORTED",
    },
    RustName {
        c_name: "CL_DEVICE_REFERENCE_COUNT",
        path: "DeviceInfo::REFERENCE_COUNT",
    },
    RustName {
        c_name: "CL_DEVICE_REFERENCE_COUNT",
        path: "GetDeviceInfo::reference_count",
    },
    RustName {
        c_name: "CL_DEVICE_REFERENCE_COUNT_EXT",
        path: "DeviceInfo::REFERENCE_COUNT_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_REFERENCE_COUNT_EXT",
        path: "GetDeviceInfo::reference_count_ext",
    },
    RustName {
        c_name: "CL_DEVICE_REGISTERS_PER_BLOCK_NV",
        path: "DeviceInfo::REGISTERS_PER_BLOCK_NV",
    },
    RustName {
        c_name: "CL_DEVICE_REGISTERS_PER_BLOCK_NV",
        path: "GetDeviceInfo::registers_per_block_nv",
    },
    RustName {
        c_name: "CL_DEVICE_SAFETY_MEM_SIZE_IMG",
        path: "DeviceInfo::SAFETY_MEM_SIZE_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_SAFETY_MEM_SIZE_IMG",
        path: "GetDeviceInfo::safety_mem_size_img",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM",
        path: "DeviceSchedulingControlsCapabilitiesArm::COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM",
        path: "DeviceSchedulingControlsCapabilitiesArm::COMPUTE_UNIT_LIMIT_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM",
        path: "DeviceInfo::SCHEDULING_CONTROLS_CAPABILITIES_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM",
        path: "GetDeviceInfo::scheduling_controls_capabilities_arm",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG",
        path: "DeviceInfo::SCHEDULING_CONTROLS_CAPABILITIES_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG",
        path: "GetDeviceInfo::scheduling_controls_capabilities_img_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM",
        path: "DeviceSchedulingControlsCapabilitiesArm::DEFERRED_FLUSH_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM",
        path: "DeviceSchedulingControlsCapabilitiesArm::KERNEL_BATCHING_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM",
        path: "DeviceSchedulingControlsCapabilitiesArm::REGISTER_ALLOCATION_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM",
        path: "DeviceSchedulingControlsCapabilitiesArm::WARP_THROTTLING_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM",
        path: "DeviceSchedulingControlsCapabilitiesArm::WORKGROUP_BATCH_SIZE_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
        path: "DeviceSchedulingControlsCapabilitiesArm::WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        path: "DeviceInfo::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        path: "GetDeviceInfo::semaphore_export_handle_types_khr",
    },
    RustName {
        c_name: "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        path: "DeviceInfo::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        path: "GetDeviceInfo::semaphore_import_handle_types_khr",
    },
    RustName {
        c_name: "CL_DEVICE_SEMAPHORE_TYPES_KHR",
        path: "DeviceInfo::SEMAPHORE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_SEMAPHORE_TYPES_KHR",
        path: "GetDeviceInfo::semaphore_types_khr",
    },
    RustName {
        c_name: "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
        path: "DeviceInfo::SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
        path: "GetDeviceInfo::shared_system_mem_capabilities_intel",
    },
    RustName {
        c_name: "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD",
        path: "DeviceInfo::SIMD_INSTRUCTION_WIDTH_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD",
        path: "GetDeviceInfo::simd_instruction_width_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD",
        path: "DeviceInfo::SIMD_PER_COMPUTE_UNIT_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD",
        path: "GetDeviceInfo::simd_per_compute_unit_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_SIMD_WIDTH_AMD",
        path: "DeviceInfo::SIMD_WIDTH_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_SIMD_WIDTH_AMD",
        path: "GetDeviceInfo::simd_width_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL",
        path: "DeviceInfo::SIMULTANEOUS_INTEROPS_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL",
        path: "GetDeviceInfo::simultaneous_interops_intel",
    },
    RustName {
        c_name: "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        path: "DeviceInfo::SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        path: "GetDeviceInfo::single_device_shared_mem_capabilities_intel",
    },
    RustName {
        c_name: "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
        path: "DeviceInfo::SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
    },
    RustName {
        c_name: "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
        path: "GetDeviceInfo::single_fp_atomic_capabilities_ext",
    },
    RustName {
        c_name: "CL_DEVICE_SINGLE_FP_CONFIG",
        path: "DeviceInfo::SINGLE_FP_CONFIG",
    },
    RustName {
        c_name: "CL_DEVICE_SINGLE_FP_CONFIG",
        path: "GetDeviceInfo::single_fp_config",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_CAPABILITIES",
        path: "DeviceInfo::SPIRV_CAPABILITIES",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_CAPABILITIES",
        path: "GetDeviceInfo::spirv_capabilities",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_CAPABILITIES_KHR",
        path: "DeviceInfo::SPIRV_CAPABILITIES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_CAPABILITIES_KHR",
        path: "GetDeviceInfo::spirv_capabilities_khr",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
        path: "DeviceInfo::SPIRV_EXTENDED_INSTRUCTION_SETS",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
        path: "GetDeviceInfo::spirv_extended_instruction_sets",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
        path: "DeviceInfo::SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
        path: "GetDeviceInfo::spirv_extended_instruction_sets_khr",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_EXTENSIONS",
        path: "DeviceInfo::SPIRV_EXTENSIONS",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_EXTENSIONS",
        path: "GetDeviceInfo::spirv_extensions",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_EXTENSIONS_KHR",
        path: "DeviceInfo::SPIRV_EXTENSIONS_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_SPIRV_EXTENSIONS_KHR",
        path: "GetDeviceInfo::spirv_extensions_khr",
    },
    RustName {
        c_name: "CL_DEVICE_SPIR_VERSIONS",
        path: "DeviceInfo::SPIR_VERSIONS",
    },
    RustName {
        c_name: "CL_DEVICE_SPIR_VERSIONS",
        path: "GetDeviceInfo::spir_versions",
    },
    RustName {
        c_name: "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
        path: "DeviceInfo::SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
    },
    RustName {
        c_name: "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
        path: "GetDeviceInfo::sub_group_independent_forward_progress",
    },
    RustName {
        c_name: "CL_DEVICE_SUB_GROUP_SIZES_INTEL",
        path: "DeviceInfo::SUB_GROUP_SIZES_INTEL",
    },
    RustName {
        c_name: "CL_DEVICE_SUB_GROUP_SIZES_INTEL",
        path: "GetDeviceInfo::sub_group_sizes_intel",
    },
    RustName {
        c_name: "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM",
        path: "DeviceInfo::SUPPORTED_REGISTER_ALLOCATIONS_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM",
        path: "GetDeviceInfo::supported_register_allocations_arm",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_ATOMICS",
        path: "DeviceSvmCapabilities::ATOMICS",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_ATOMICS_ARM",
        path: "DeviceSvmCapabilitiesArm::ATOMICS_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_CAPABILITIES",
        path: "DeviceInfo::SVM_CAPABILITIES",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_CAPABILITIES",
        path: "GetDeviceInfo::svm_capabilities",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_CAPABILITIES_ARM",
        path: "DeviceInfo::SVM_CAPABILITIES_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_CAPABILITIES_ARM",
        path: "GetDeviceInfo::svm_capabilities_arm_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER",
        path: "DeviceSvmCapabilities::COARSE_GRAIN_BUFFER",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM",
        path: "DeviceSvmCapabilitiesArm::COARSE_GRAIN_BUFFER_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_FINE_GRAIN_BUFFER",
        path: "DeviceSvmCapabilities::FINE_GRAIN_BUFFER",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM",
        path: "DeviceSvmCapabilitiesArm::FINE_GRAIN_BUFFER_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM",
        path: "DeviceSvmCapabilities::FINE_GRAIN_SYSTEM",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM",
        path: "DeviceSvmCapabilitiesArm::FINE_GRAIN_SYSTEM_ARM",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR",
        path: "DeviceInfo::SVM_TYPE_CAPABILITIES_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR",
        path: "GetDeviceInfo::svm_type_capabilities_khr_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR",
        path: "DeviceTerminateCapabilityKhr::CONTEXT_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_TERMINATE_CAPABILITY_KHR",
        path: "DeviceInfo::TERMINATE_CAPABILITY_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_TERMINATE_CAPABILITY_KHR",
        path: "GetDeviceInfo::terminate_capability_khr",
    },
    RustName {
        c_name: "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD",
        path: "DeviceInfo::THREAD_TRACE_SUPPORTED_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD",
        path: "GetDeviceInfo::thread_trace_supported_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_TOPOLOGY_AMD",
        path: "DeviceInfo::TOPOLOGY_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_TOPOLOGY_AMD",
        path: "GetDeviceInfo::topology_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_TYPE",
        path: "DeviceInfo::TYPE",
    },
    RustName {
        c_name: "CL_DEVICE_TYPE",
        path: "GetDeviceInfo::device_type",
    },
    RustName {
        c_name: "CL_DEVICE_TYPE_ACCELERATOR",
        path: "DeviceType::ACCELERATOR",
    },
    RustName {
        c_name: "CL_DEVICE_TYPE_ALL",
        path: "DeviceType::ALL",
    },
    RustName {
        c_name: "CL_DEVICE_TYPE_CPU",
        path: "DeviceType::CPU",
    },
    RustName {
        c_name: "CL_DEVICE_TYPE_CUSTOM",
        path: "DeviceType::CUSTOM",
    },
    RustName {
        c_name: "CL_DEVICE_TYPE_DEFAULT",
        path: "DeviceType::DEFAULT",
    },
    RustName {
        c_name: "CL_DEVICE_TYPE_GPU",
        path: "DeviceType::GPU",
    },
    RustName {
        c_name: "CL_DEVICE_UUID",
        path: "DeviceInfo::UUID",
    },
    RustName {
        c_name: "CL_DEVICE_UUID",
        path: "GetDeviceInfo::uuid",
    },
    RustName {
        c_name: "CL_DEVICE_UUID_KHR",
        path: "DeviceInfo::UUID_KHR",
    },
    RustName {
        c_name: "CL_DEVICE_UUID_KHR",
        path: "GetDeviceInfo::uuid_khr",
    },
    RustName {
        c_name: "CL_DEVICE_VENDOR",
        path: "DeviceInfo::VENDOR",
    },
    RustName {
        c_name: "CL_DEVICE_VENDOR",
        path: "GetDeviceInfo::vendor",
    },
    RustName {
        c_name: "CL_DEVICE_VENDOR_ID",
        path: "DeviceInfo::VENDOR_ID",
    },
    RustName {
        c_name: "CL_DEVICE_VENDOR_ID",
        path: "GetDeviceInfo::vendor_id",
    },
    RustName {
        c_name: "CL_DEVICE_VERSION",
        path: "DeviceInfo::VERSION",
    },
    RustName {
        c_name: "CL_DEVICE_VERSION",
        path: "GetDeviceInfo::version",
    },
    RustName {
        c_name: "CL_DEVICE_WARP_SIZE_NV",
        path: "DeviceInfo::WARP_SIZE_NV",
    },
    RustName {
        c_name: "CL_DEVICE_WARP_SIZE_NV",
        path: "GetDeviceInfo::warp_size_nv",
    },
    RustName {
        c_name: "CL_DEVICE_WAVEFRONT_WIDTH_AMD",
        path: "DeviceInfo::WAVEFRONT_WIDTH_AMD",
    },
    RustName {
        c_name: "CL_DEVICE_WAVEFRONT_WIDTH_AMD",
        path: "GetDeviceInfo::wavefront_width_amd_bytes",
    },
    RustName {
        c_name: "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
        path: "DeviceInfo::WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
        path: "GetDeviceInfo::workgroup_protection_device_enqueue_capabilities_img",
    },
    RustName {
        c_name: "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
        path: "DeviceInfo::WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
        path: "GetDeviceInfo::workgroup_protection_svm_capabilities_img",
    },
    RustName {
        c_name: "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG",
        path: "DeviceSchedulingControlsCapabilitiesImg::WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG",
        path: "DeviceSchedulingControlsCapabilitiesImg::WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
        path: "DeviceInfo::WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
    },
    RustName {
        c_name: "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
        path: "GetDeviceInfo::work_group_collective_functions_support",
    },
    RustName {
        c_name: "CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG",
        path: "DeviceSchedulingControlsCapabilitiesImg::WORK_GROUP_EXECUTE_COUNT_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG",
        path: "DeviceSchedulingControlsCapabilitiesImg::WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG",
        path: "DeviceSchedulingControlsCapabilitiesImg::WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG",
        path: "DeviceSchedulingControlsCapabilitiesImg::WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG",
    },
    RustName {
        c_name: "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG",
        path: "DeviceSchedulingControlsCapabilitiesImg::WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG",
    },
    RustName {
        c_name: "CL_DRIVER_UUID",
        path: "DeviceInfo::DRIVER_UUID",
    },
    RustName {
        c_name: "CL_DRIVER_UUID",
        path: "GetDeviceInfo::driver_uuid",
    },
    RustName {
        c_name: "CL_DRIVER_UUID_KHR",
        path: "DeviceInfo::DRIVER_UUID_KHR",
    },
    RustName {
        c_name: "CL_DRIVER_UUID_KHR",
        path: "GetDeviceInfo::driver_uuid_khr",
    },
    RustName {
        c_name: "CL_DRIVER_VERSION",
        path: "DeviceInfo::DRIVER_VERSION",
    },
    RustName {
        c_name: "CL_DRIVER_VERSION",
        path: "GetDeviceInfo::driver_version",
    },
    RustName {
        c_name: "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR",
        path: "ErrorCode::DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR",
    },
    RustName {
        c_name: "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR",
        path: "ErrorCode::DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR",
    },
    RustName {
        c_name: "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL",
        path: "ErrorCode::DX9_RESOURCE_ALREADY_ACQUIRED_INTEL",
    },
    RustName {
        c_name: "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL",
        path: "ErrorCode::DX9_RESOURCE_NOT_ACQUIRED_INTEL",
    },
    RustName {
        c_name: "CL_DXVA_DEVICE_INTEL",
        path: "Dx9DeviceSourceIntel::DXVA_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_ECC_RECOVERED_IMG",
        path: "ErrorCode::ECC_RECOVERED_IMG",
    },
    RustName {
        c_name: "CL_ECC_UNRECOVERED_IMG",
        path: "ErrorCode::ECC_UNRECOVERED_IMG",
    },
    RustName {
        c_name: "CL_EGL_DISPLAY_KHR",
        path: "ContextProperties::EGL_DISPLAY_KHR",
    },
    RustName {
        c_name: "CL_EGL_RESOURCE_NOT_ACQUIRED_KHR",
        path: "ErrorCode::EGL_RESOURCE_NOT_ACQUIRED_KHR",
    },
    RustName {
        c_name: "CL_EGL_YUV_PLANE_INTEL",
        path: "EglImagePropertiesKhr::YUV_PLANE_INTEL",
    },
    RustName {
        c_name: "CL_ERROR_RESERVED0_IMG",
        path: "ErrorCode::RESERVED0_IMG",
    },
    RustName {
        c_name: "CL_ERROR_RESERVED1_IMG",
        path: "ErrorCode::RESERVED1_IMG",
    },
    RustName {
        c_name: "CL_ERROR_RESERVED2_IMG",
        path: "ErrorCode::RESERVED2_IMG",
    },
    RustName {
        c_name: "CL_ERROR_RESERVED3_IMG",
        path: "ErrorCode::RESERVED3_IMG",
    },
    RustName {
        c_name: "CL_EVENT_COMMAND_EXECUTION_STATUS",
        path: "EventInfo::COMMAND_EXECUTION_STATUS",
    },
    RustName {
        c_name: "CL_EVENT_COMMAND_EXECUTION_STATUS",
        path: "GetEventInfo::command_execution_status",
    },
    RustName {
        c_name: "CL_EVENT_COMMAND_QUEUE",
        path: "EventInfo::COMMAND_QUEUE",
    },
    RustName {
        c_name: "CL_EVENT_COMMAND_QUEUE",
        path: "GetEventInfo::command_queue",
    },
    RustName {
        c_name: "CL_EVENT_COMMAND_TERMINATION_REASON_ARM",
        path: "EventInfo::COMMAND_TERMINATION_REASON_ARM",
    },
    RustName {
        c_name: "CL_EVENT_COMMAND_TERMINATION_REASON_ARM",
        path: "GetEventInfo::command_termination_reason_arm",
    },
    RustName {
        c_name: "CL_EVENT_COMMAND_TYPE",
        path: "EventInfo::COMMAND_TYPE",
    },
    RustName {
        c_name: "CL_EVENT_COMMAND_TYPE",
        path: "GetEventInfo::command_type",
    },
    RustName {
        c_name: "CL_EVENT_CONTEXT",
        path: "EventInfo::CONTEXT",
    },
    RustName {
        c_name: "CL_EVENT_CONTEXT",
        path: "GetEventInfo::context",
    },
    RustName {
        c_name: "CL_EVENT_REFERENCE_COUNT",
        path: "EventInfo::REFERENCE_COUNT",
    },
    RustName {
        c_name: "CL_EVENT_REFERENCE_COUNT",
        path: "GetEventInfo::reference_count",
    },
    RustName {
        c_name: "CL_EXEC_KERNEL",
        path: "DeviceExecCapabilities::KERNEL",
    },
    RustName {
        c_name: "CL_EXEC_NATIVE_KERNEL",
        path: "DeviceExecCapabilities::NATIVE_KERNEL",
    },
    RustName {
        c_name: "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST",
        path: "ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST",
    },
    RustName {
        c_name: "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR",
        path: "ExternalMemoryHandleTypeKhr::ANDROID_HARDWARE_BUFFER_KHR",
    },
    RustName {
        c_name: "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR",
        path: "ExternalMemoryHandleTypeKhr::DMA_BUF_KHR",
    },
    RustName {
        c_name: "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR",
        path: "ExternalMemoryHandleTypeKhr::OPAQUE_FD_KHR",
    },
    RustName {
        c_name: "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR",
        path: "ExternalMemoryHandleTypeKhr::OPAQUE_WIN32_KHR",
    },
    RustName {
        c_name: "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR",
        path: "ExternalMemoryHandleTypeKhr::OPAQUE_WIN32_KMT_KHR",
    },
    RustName {
        c_name: "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR",
        path: "ExternalMemoryHandleTypeKhr::OPAQUE_WIN32_NAME_KHR",
    },
    RustName {
        c_name: "CL_FILTER_LINEAR",
        path: "FilterMode::LINEAR",
    },
    RustName {
        c_name: "CL_FILTER_NEAREST",
        path: "FilterMode::NEAREST",
    },
    RustName {
        c_name: "CL_FLOAT",
        path: "ChannelType::FLOAT",
    },
    RustName {
        c_name: "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT",
        path: "DeviceFpConfig::CORRECTLY_ROUNDED_DIVIDE_SQRT",
    },
    RustName {
        c_name: "CL_FP_DENORM",
        path: "DeviceFpConfig::DENORM",
    },
    RustName {
        c_name: "CL_FP_FMA",
        path: "DeviceFpConfig::FMA",
    },
    RustName {
        c_name: "CL_FP_INF_NAN",
        path: "DeviceFpConfig::INF_NAN",
    },
    RustName {
        c_name: "CL_FP_ROUND_TO_INF",
        path: "DeviceFpConfig::ROUND_TO_INF",
    },
    RustName {
        c_name: "CL_FP_ROUND_TO_NEAREST",
        path: "DeviceFpConfig::ROUND_TO_NEAREST",
    },
    RustName {
        c_name: "CL_FP_ROUND_TO_ZERO",
        path: "DeviceFpConfig::ROUND_TO_ZERO",
    },
    RustName {
        c_name: "CL_FP_SOFT_FLOAT",
        path: "DeviceFpConfig::SOFT_FLOAT",
    },
    RustName {
        c_name: "CL_GENERAL_FAULT_IMG",
        path: "ErrorCode::GENERAL_FAULT_IMG",
    },
    RustName {
        c_name: "CL_GLOBAL",
        path: "DeviceLocalMemType::GLOBAL",
    },
    RustName {
        c_name: "CL_GLX_DISPLAY_KHR",
        path: "ContextProperties::GLX_DISPLAY_KHR",
    },
    RustName {
        c_name: "CL_GL_CONTEXT_KHR",
        path: "ContextProperties::GL_CONTEXT_KHR",
    },
    RustName {
        c_name: "CL_GL_MIPMAP_LEVEL",
        path: "GetGlTextureInfo::mipmap_level",
    },
    RustName {
        c_name: "CL_GL_MIPMAP_LEVEL",
        path: "GlTextureInfo::MIPMAP_LEVEL",
    },
    RustName {
        c_name: "CL_GL_NUM_SAMPLES",
        path: "GetGlTextureInfo::num_samples",
    },
    RustName {
        c_name: "CL_GL_NUM_SAMPLES",
        path: "GlTextureInfo::NUM_SAMPLES",
    },
    RustName {
        c_name: "CL_GL_OBJECT_BUFFER",
        path: "GlObjectType::BUFFER",
    },
    RustName {
        c_name: "CL_GL_OBJECT_RENDERBUFFER",
        path: "GlObjectType::RENDERBUFFER",
    },
    RustName {
        c_name: "CL_GL_OBJECT_TEXTURE1D",
        path: "GlObjectType::TEXTURE1D",
    },
    RustName {
        c_name: "CL_GL_OBJECT_TEXTURE1D_ARRAY",
        path: "GlObjectType::TEXTURE1D_ARRAY",
    },
    RustName {
        c_name: "CL_GL_OBJECT_TEXTURE2D",
        path: "GlObjectType::TEXTURE2D",
    },
    RustName {
        c_name: "CL_GL_OBJECT_TEXTURE2D_ARRAY",
        path: "GlObjectType::TEXTURE2D_ARRAY",
    },
    RustName {
        c_name: "CL_GL_OBJECT_TEXTURE3D",
        path: "GlObjectType::TEXTURE3D",
    },
    RustName {
        c_name: "CL_GL_OBJECT_TEXTURE_BUFFER",
        path: "GlObjectType::TEXTURE_BUFFER",
    },
    RustName {
        c_name: "CL_GL_TEXTURE_TARGET",
        path: "GetGlTextureInfo::target",
    },
    RustName {
        c_name: "CL_GL_TEXTURE_TARGET",
        path: "GlTextureInfo::TARGET",
    },
    RustName {
        c_name: "CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG",
        path: "ErrorCode::GRALLOC_RESOURCE_NOT_ACQUIRED_IMG",
    },
    RustName {
        c_name: "CL_HALF_FLOAT",
        path: "ChannelType::HALF_FLOAT",
    },
    RustName {
        c_name: "CL_ICDL_NAME",
        path: "GetIcdLoaderInfoOclicd::name",
    },
    RustName {
        c_name: "CL_ICDL_NAME",
        path: "IcdlInfo::NAME",
    },
    RustName {
        c_name: "CL_ICDL_OCL_VERSION",
        path: "GetIcdLoaderInfoOclicd::ocl_version",
    },
    RustName {
        c_name: "CL_ICDL_OCL_VERSION",
        path: "IcdlInfo::OCL_VERSION",
    },
    RustName {
        c_name: "CL_ICDL_VENDOR",
        path: "GetIcdLoaderInfoOclicd::vendor",
    },
    RustName {
        c_name: "CL_ICDL_VENDOR",
        path: "IcdlInfo::VENDOR",
    },
    RustName {
        c_name: "CL_ICDL_VERSION",
        path: "GetIcdLoaderInfoOclicd::version",
    },
    RustName {
        c_name: "CL_ICDL_VERSION",
        path: "IcdlInfo::VERSION",
    },
    RustName {
        c_name: "CL_IMAGE_ARRAY_SIZE",
        path: "GetImageInfo::array_size",
    },
    RustName {
        c_name: "CL_IMAGE_ARRAY_SIZE",
        path: "ImageInfo::ARRAY_SIZE",
    },
    RustName {
        c_name: "CL_IMAGE_BUFFER",
        path: "GetImageInfo::buffer",
    },
    RustName {
        c_name: "CL_IMAGE_BUFFER",
        path: "ImageInfo::BUFFER",
    },
    RustName {
        c_name: "CL_IMAGE_D3D10_SUBRESOURCE_KHR",
        path: "GetImageInfo::d3d10_subresource_khr",
    },
    RustName {
        c_name: "CL_IMAGE_D3D10_SUBRESOURCE_KHR",
        path: "ImageInfo::D3D10_SUBRESOURCE_KHR",
    },
    RustName {
        c_name: "CL_IMAGE_D3D11_SUBRESOURCE_KHR",
        path: "GetImageInfo::d3d11_subresource_khr",
    },
    RustName {
        c_name: "CL_IMAGE_D3D11_SUBRESOURCE_KHR",
        path: "ImageInfo::D3D11_SUBRESOURCE_KHR",
    },
    RustName {
        c_name: "CL_IMAGE_DEPTH",
        path: "GetImageInfo::depth",
    },
    RustName {
        c_name: "CL_IMAGE_DEPTH",
        path: "ImageInfo::DEPTH",
    },
    RustName {
        c_name: "CL_IMAGE_DX9_MEDIA_PLANE_KHR",
        path: "GetImageInfo::dx9_media_plane_khr",
    },
    RustName {
        c_name: "CL_IMAGE_DX9_MEDIA_PLANE_KHR",
        path: "ImageInfo::DX9_MEDIA_PLANE_KHR",
    },
    RustName {
        c_name: "CL_IMAGE_DX9_PLANE_INTEL",
        path: "GetImageInfo::dx9_plane_intel",
    },
    RustName {
        c_name: "CL_IMAGE_DX9_PLANE_INTEL",
        path: "ImageInfo::DX9_PLANE_INTEL",
    },
    RustName {
        c_name: "CL_IMAGE_ELEMENT_SIZE",
        path: "GetImageInfo::element_size",
    },
    RustName {
        c_name: "CL_IMAGE_ELEMENT_SIZE",
        path: "ImageInfo::ELEMENT_SIZE",
    },
    RustName {
        c_name: "CL_IMAGE_FORMAT",
        path: "GetImageInfo::format",
    },
    RustName {
        c_name: "CL_IMAGE_FORMAT",
        path: "ImageInfo::FORMAT",
    },
    RustName {
        c_name: "CL_IMAGE_FORMAT_MISMATCH",
        path: "ErrorCode::IMAGE_FORMAT_MISMATCH",
    },
    RustName {
        c_name: "CL_IMAGE_FORMAT_NOT_SUPPORTED",
        path: "ErrorCode::IMAGE_FORMAT_NOT_SUPPORTED",
    },
    RustName {
        c_name: "CL_IMAGE_HEIGHT",
        path: "GetImageInfo::height",
    },
    RustName {
        c_name: "CL_IMAGE_HEIGHT",
        path: "ImageInfo::HEIGHT",
    },
    RustName {
        c_name: "CL_IMAGE_NUM_MIP_LEVELS",
        path: "GetImageInfo::num_mip_levels",
    },
    RustName {
        c_name: "CL_IMAGE_NUM_MIP_LEVELS",
        path: "ImageInfo::NUM_MIP_LEVELS",
    },
    RustName {
        c_name: "CL_IMAGE_NUM_SAMPLES",
        path: "GetImageInfo::num_samples",
    },
    RustName {
        c_name: "CL_IMAGE_NUM_SAMPLES",
        path: "ImageInfo::NUM_SAMPLES",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT",
        path: "GetImageRequirementsInfoExt::base_address_alignment_ext",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT",
        path: "ImageRequirementsInfoExt::BASE_ADDRESS_ALIGNMENT_EXT",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT",
        path: "GetImageRequirementsInfoExt::max_array_size_ext",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT",
        path: "ImageRequirementsInfoExt::MAX_ARRAY_SIZE_EXT",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT",
        path: "GetImageRequirementsInfoExt::max_depth_ext",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT",
        path: "ImageRequirementsInfoExt::MAX_DEPTH_EXT",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT",
        path: "GetImageRequirementsInfoExt::max_height_ext",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT",
        path: "ImageRequirementsInfoExt::MAX_HEIGHT_EXT",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT",
        path: "GetImageRequirementsInfoExt::max_width_ext",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT",
        path: "ImageRequirementsInfoExt::MAX_WIDTH_EXT",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT",
        path: "GetImageRequirementsInfoExt::row_pitch_alignment_ext",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT",
        path: "ImageRequirementsInfoExt::ROW_PITCH_ALIGNMENT_EXT",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_SIZE_EXT",
        path: "GetImageRequirementsInfoExt::size_ext",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_SIZE_EXT",
        path: "ImageRequirementsInfoExt::SIZE_EXT",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT",
        path: "GetImageRequirementsInfoExt::slice_pitch_alignment_ext",
    },
    RustName {
        c_name: "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT",
        path: "ImageRequirementsInfoExt::SLICE_PITCH_ALIGNMENT_EXT",
    },
    RustName {
        c_name: "CL_IMAGE_ROW_ALIGNMENT_QCOM",
        path: "GetDeviceImageInfoQcom::row_alignment_qcom",
    },
    RustName {
        c_name: "CL_IMAGE_ROW_ALIGNMENT_QCOM",
        path: "ImagePitchInfoQcom::ROW_ALIGNMENT_QCOM",
    },
    RustName {
        c_name: "CL_IMAGE_ROW_PITCH",
        path: "GetImageInfo::row_pitch",
    },
    RustName {
        c_name: "CL_IMAGE_ROW_PITCH",
        path: "ImageInfo::ROW_PITCH",
    },
    RustName {
        c_name: "CL_IMAGE_SLICE_ALIGNMENT_QCOM",
        path: "GetDeviceImageInfoQcom::slice_alignment_qcom",
    },
    RustName {
        c_name: "CL_IMAGE_SLICE_ALIGNMENT_QCOM",
        path: "ImagePitchInfoQcom::SLICE_ALIGNMENT_QCOM",
    },
    RustName {
        c_name: "CL_IMAGE_SLICE_PITCH",
        path: "GetImageInfo::slice_pitch",
    },
    RustName {
        c_name: "CL_IMAGE_SLICE_PITCH",
        path: "ImageInfo::SLICE_PITCH",
    },
    RustName {
        c_name: "CL_IMAGE_VA_API_PLANE_INTEL",
        path: "GetImageInfo::va_api_plane_intel",
    },
    RustName {
        c_name: "CL_IMAGE_VA_API_PLANE_INTEL",
        path: "ImageInfo::VA_API_PLANE_INTEL",
    },
    RustName {
        c_name: "CL_IMAGE_WIDTH",
        path: "GetImageInfo::width",
    },
    RustName {
        c_name: "CL_IMAGE_WIDTH",
        path: "ImageInfo::WIDTH",
    },
    RustName {
        c_name: "CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM",
        path: "ImportPropertiesArm::ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM",
    },
    RustName {
        c_name: "CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM",
        path: "ImportPropertiesArm::ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM",
    },
    RustName {
        c_name: "CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM",
        path: "ImportPropertiesArm::DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM",
    },
    RustName {
        c_name: "CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM",
        path: "ImportPropertiesArm::TYPE_ANDROID_HARDWARE_BUFFER_ARM",
    },
    RustName {
        c_name: "CL_IMPORT_TYPE_ARM",
        path: "ImportPropertiesArm::TYPE_ARM",
    },
    RustName {
        c_name: "CL_IMPORT_TYPE_DMA_BUF_ARM",
        path: "ImportPropertiesArm::TYPE_DMA_BUF_ARM",
    },
    RustName {
        c_name: "CL_IMPORT_TYPE_HOST_ARM",
        path: "ImportPropertiesArm::TYPE_HOST_ARM",
    },
    RustName {
        c_name: "CL_IMPORT_TYPE_PROTECTED_ARM",
        path: "ImportPropertiesArm::TYPE_PROTECTED_ARM",
    },
    RustName {
        c_name: "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR",
        path: "ErrorCode::INCOMPATIBLE_COMMAND_QUEUE_KHR",
    },
    RustName {
        c_name: "CL_INTENSITY",
        path: "ChannelOrder::INTENSITY",
    },
    RustName {
        c_name: "CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL",
        path: "ErrorCode::INVALID_ACCELERATOR_DESCRIPTOR_INTEL",
    },
    RustName {
        c_name: "CL_INVALID_ACCELERATOR_INTEL",
        path: "ErrorCode::INVALID_ACCELERATOR_INTEL",
    },
    RustName {
        c_name: "CL_INVALID_ACCELERATOR_TYPE_INTEL",
        path: "ErrorCode::INVALID_ACCELERATOR_TYPE_INTEL",
    },
    RustName {
        c_name: "CL_INVALID_ARG_INDEX",
        path: "ErrorCode::INVALID_ARG_INDEX",
    },
    RustName {
        c_name: "CL_INVALID_ARG_SIZE",
        path: "ErrorCode::INVALID_ARG_SIZE",
    },
    RustName {
        c_name: "CL_INVALID_ARG_VALUE",
        path: "ErrorCode::INVALID_ARG_VALUE",
    },
    RustName {
        c_name: "CL_INVALID_BINARY",
        path: "ErrorCode::INVALID_BINARY",
    },
    RustName {
        c_name: "CL_INVALID_BUFFER_SIZE",
        path: "ErrorCode::INVALID_BUFFER_SIZE",
    },
    RustName {
        c_name: "CL_INVALID_BUILD_OPTIONS",
        path: "ErrorCode::INVALID_BUILD_OPTIONS",
    },
    RustName {
        c_name: "CL_INVALID_COMMAND_BUFFER_KHR",
        path: "ErrorCode::INVALID_COMMAND_BUFFER_KHR",
    },
    RustName {
        c_name: "CL_INVALID_COMMAND_QUEUE",
        path: "ErrorCode::INVALID_COMMAND_QUEUE",
    },
    RustName {
        c_name: "CL_INVALID_COMPILER_OPTIONS",
        path: "ErrorCode::INVALID_COMPILER_OPTIONS",
    },
    RustName {
        c_name: "CL_INVALID_CONTEXT",
        path: "ErrorCode::INVALID_CONTEXT",
    },
    RustName {
        c_name: "CL_INVALID_D3D10_DEVICE_KHR",
        path: "ErrorCode::INVALID_D3D10_DEVICE_KHR",
    },
    RustName {
        c_name: "CL_INVALID_D3D10_RESOURCE_KHR",
        path: "ErrorCode::INVALID_D3D10_RESOURCE_KHR",
    },
    RustName {
        c_name: "CL_INVALID_D3D11_DEVICE_KHR",
        path: "ErrorCode::INVALID_D3D11_DEVICE_KHR",
    },
    RustName {
        c_name: "CL_INVALID_D3D11_RESOURCE_KHR",
        path: "ErrorCode::INVALID_D3D11_RESOURCE_KHR",
    },
    RustName {
        c_name: "CL_INVALID_DEVICE",
        path: "ErrorCode::INVALID_DEVICE",
    },
    RustName {
        c_name: "CL_INVALID_DEVICE_PARTITION_COUNT",
        path: "ErrorCode::INVALID_DEVICE_PARTITION_COUNT",
    },
    RustName {
        c_name: "CL_INVALID_DEVICE_QUEUE",
        path: "ErrorCode::INVALID_DEVICE_QUEUE",
    },
    RustName {
        c_name: "CL_INVALID_DEVICE_TYPE",
        path: "ErrorCode::INVALID_DEVICE_TYPE",
    },
    RustName {
        c_name: "CL_INVALID_DX9_DEVICE_INTEL",
        path: "ErrorCode::INVALID_DX9_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_INVALID_DX9_MEDIA_ADAPTER_KHR",
        path: "ErrorCode::INVALID_DX9_MEDIA_ADAPTER_KHR",
    },
    RustName {
        c_name: "CL_INVALID_DX9_MEDIA_SURFACE_KHR",
        path: "ErrorCode::INVALID_DX9_MEDIA_SURFACE_KHR",
    },
    RustName {
        c_name: "CL_INVALID_DX9_RESOURCE_INTEL",
        path: "ErrorCode::INVALID_DX9_RESOURCE_INTEL",
    },
    RustName {
        c_name: "CL_INVALID_EGL_OBJECT_KHR",
        path: "ErrorCode::INVALID_EGL_OBJECT_KHR",
    },
    RustName {
        c_name: "CL_INVALID_EVENT",
        path: "ErrorCode::INVALID_EVENT",
    },
    RustName {
        c_name: "CL_INVALID_EVENT_WAIT_LIST",
        path: "ErrorCode::INVALID_EVENT_WAIT_LIST",
    },
    RustName {
        c_name: "CL_INVALID_GLOBAL_OFFSET",
        path: "ErrorCode::INVALID_GLOBAL_OFFSET",
    },
    RustName {
        c_name: "CL_INVALID_GLOBAL_WORK_SIZE",
        path: "ErrorCode::INVALID_GLOBAL_WORK_SIZE",
    },
    RustName {
        c_name: "CL_INVALID_GL_OBJECT",
        path: "ErrorCode::INVALID_GL_OBJECT",
    },
    RustName {
        c_name: "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR",
        path: "ErrorCode::INVALID_GL_SHAREGROUP_REFERENCE_KHR",
    },
    RustName {
        c_name: "CL_INVALID_GRALLOC_OBJECT_IMG",
        path: "ErrorCode::INVALID_GRALLOC_OBJECT_IMG",
    },
    RustName {
        c_name: "CL_INVALID_HOST_PTR",
        path: "ErrorCode::INVALID_HOST_PTR",
    },
    RustName {
        c_name: "CL_INVALID_IMAGE_DESCRIPTOR",
        path: "ErrorCode::INVALID_IMAGE_DESCRIPTOR",
    },
    RustName {
        c_name: "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR",
        path: "ErrorCode::INVALID_IMAGE_FORMAT_DESCRIPTOR",
    },
    RustName {
        c_name: "CL_INVALID_IMAGE_SIZE",
        path: "ErrorCode::INVALID_IMAGE_SIZE",
    },
    RustName {
        c_name: "CL_INVALID_KERNEL",
        path: "ErrorCode::INVALID_KERNEL",
    },
    RustName {
        c_name: "CL_INVALID_KERNEL_ARGS",
        path: "ErrorCode::INVALID_KERNEL_ARGS",
    },
    RustName {
        c_name: "CL_INVALID_KERNEL_DEFINITION",
        path: "ErrorCode::INVALID_KERNEL_DEFINITION",
    },
    RustName {
        c_name: "CL_INVALID_KERNEL_NAME",
        path: "ErrorCode::INVALID_KERNEL_NAME",
    },
    RustName {
        c_name: "CL_INVALID_LINKER_OPTIONS",
        path: "ErrorCode::INVALID_LINKER_OPTIONS",
    },
    RustName {
        c_name: "CL_INVALID_MEM_OBJECT",
        path: "ErrorCode::INVALID_MEM_OBJECT",
    },
    RustName {
        c_name: "CL_INVALID_MIP_LEVEL",
        path: "ErrorCode::INVALID_MIP_LEVEL",
    },
    RustName {
        c_name: "CL_INVALID_MUTABLE_COMMAND_KHR",
        path: "ErrorCode::INVALID_MUTABLE_COMMAND_KHR",
    },
    RustName {
        c_name: "CL_INVALID_OPERATION",
        path: "ErrorCode::INVALID_OPERATION",
    },
    RustName {
        c_name: "CL_INVALID_PARTITION_COUNT_EXT",
        path: "ErrorCode::INVALID_PARTITION_COUNT_EXT",
    },
    RustName {
        c_name: "CL_INVALID_PARTITION_NAME_EXT",
        path: "ErrorCode::INVALID_PARTITION_NAME_EXT",
    },
    RustName {
        c_name: "CL_INVALID_PIPE_SIZE",
        path: "ErrorCode::INVALID_PIPE_SIZE",
    },
    RustName {
        c_name: "CL_INVALID_PLATFORM",
        path: "ErrorCode::INVALID_PLATFORM",
    },
    RustName {
        c_name: "CL_INVALID_PROGRAM",
        path: "ErrorCode::INVALID_PROGRAM",
    },
    RustName {
        c_name: "CL_INVALID_PROGRAM_EXECUTABLE",
        path: "ErrorCode::INVALID_PROGRAM_EXECUTABLE",
    },
    RustName {
        c_name: "CL_INVALID_PROPERTY",
        path: "ErrorCode::INVALID_PROPERTY",
    },
    RustName {
        c_name: "CL_INVALID_QUEUE_PROPERTIES",
        path: "ErrorCode::INVALID_QUEUE_PROPERTIES",
    },
    RustName {
        c_name: "CL_INVALID_SAMPLER",
        path: "ErrorCode::INVALID_SAMPLER",
    },
    RustName {
        c_name: "CL_INVALID_SEMAPHORE_KHR",
        path: "ErrorCode::INVALID_SEMAPHORE_KHR",
    },
    RustName {
        c_name: "CL_INVALID_SPEC_ID",
        path: "ErrorCode::INVALID_SPEC_ID",
    },
    RustName {
        c_name: "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR",
        path: "ErrorCode::INVALID_SYNC_POINT_WAIT_LIST_KHR",
    },
    RustName {
        c_name: "CL_INVALID_VALUE",
        path: "ErrorCode::INVALID_VALUE",
    },
    RustName {
        c_name: "CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL",
        path: "ErrorCode::INVALID_VA_API_MEDIA_ADAPTER_INTEL",
    },
    RustName {
        c_name: "CL_INVALID_VA_API_MEDIA_SURFACE_INTEL",
        path: "ErrorCode::INVALID_VA_API_MEDIA_SURFACE_INTEL",
    },
    RustName {
        c_name: "CL_INVALID_WORK_DIMENSION",
        path: "ErrorCode::INVALID_WORK_DIMENSION",
    },
    RustName {
        c_name: "CL_INVALID_WORK_GROUP_SIZE",
        path: "ErrorCode::INVALID_WORK_GROUP_SIZE",
    },
    RustName {
        c_name: "CL_INVALID_WORK_ITEM_SIZE",
        path: "ErrorCode::INVALID_WORK_ITEM_SIZE",
    },
    RustName {
        c_name: "CL_KERNEL_ALLOCATIONS_INFO_INTEL",
        path: "GetKernelWorkGroupInfo::allocations_info_intel",
    },
    RustName {
        c_name: "CL_KERNEL_ALLOCATIONS_INFO_INTEL",
        path: "KernelWorkGroupInfo::ALLOCATIONS_INFO_INTEL",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ACCESS_NONE",
        path: "KernelArgAccessQualifier::NONE",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ACCESS_QUALIFIER",
        path: "GetKernelArgInfo::access_qualifier",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ACCESS_QUALIFIER",
        path: "KernelArgInfo::ACCESS_QUALIFIER",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ACCESS_READ_ONLY",
        path: "KernelArgAccessQualifier::READ_ONLY",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ACCESS_READ_WRITE",
        path: "KernelArgAccessQualifier::READ_WRITE",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ACCESS_WRITE_ONLY",
        path: "KernelArgAccessQualifier::WRITE_ONLY",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ADDRESS_CONSTANT",
        path: "KernelArgAddressQualifier::CONSTANT",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ADDRESS_GLOBAL",
        path: "KernelArgAddressQualifier::GLOBAL",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ADDRESS_LOCAL",
        path: "KernelArgAddressQualifier::LOCAL",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ADDRESS_PRIVATE",
        path: "KernelArgAddressQualifier::PRIVATE",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ADDRESS_QUALIFIER",
        path: "GetKernelArgInfo::address_qualifier",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_ADDRESS_QUALIFIER",
        path: "KernelArgInfo::ADDRESS_QUALIFIER",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_INFO_NOT_AVAILABLE",
        path: "ErrorCode::KERNEL_ARG_INFO_NOT_AVAILABLE",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_NAME",
        path: "GetKernelArgInfo::name",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_NAME",
        path: "KernelArgInfo::NAME",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_TYPE_CONST",
        path: "KernelArgTypeQualifier::CONST",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_TYPE_NAME",
        path: "GetKernelArgInfo::type_name",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_TYPE_NAME",
        path: "KernelArgInfo::TYPE_NAME",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_TYPE_NONE",
        path: "KernelArgTypeQualifier::NONE",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_TYPE_PIPE",
        path: "KernelArgTypeQualifier::PIPE",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_TYPE_QUALIFIER",
        path: "GetKernelArgInfo::type_qualifier",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_TYPE_QUALIFIER",
        path: "KernelArgInfo::TYPE_QUALIFIER",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_TYPE_RESTRICT",
        path: "KernelArgTypeQualifier::RESTRICT",
    },
    RustName {
        c_name: "CL_KERNEL_ARG_TYPE_VOLATILE",
        path: "KernelArgTypeQualifier::VOLATILE",
    },
    RustName {
        c_name: "CL_KERNEL_ATTRIBUTES",
        path: "GetKernelInfo::attributes",
    },
    RustName {
        c_name: "CL_KERNEL_ATTRIBUTES",
        path: "KernelInfo::ATTRIBUTES",
    },
    RustName {
        c_name: "CL_KERNEL_COMPILE_NUM_SUB_GROUPS",
        path: "GetKernelSubGroupInfo::compile_num_sub_groups",
    },
    RustName {
        c_name: "CL_KERNEL_COMPILE_NUM_SUB_GROUPS",
        path: "KernelSubGroupInfo::COMPILE_NUM_SUB_GROUPS",
    },
    RustName {
        c_name: "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL",
        path: "GetKernelSubGroupInfo::compile_sub_group_size_intel",
    },
    RustName {
        c_name: "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL",
        path: "KernelSubGroupInfo::COMPILE_SUB_GROUP_SIZE_INTEL",
    },
    RustName {
        c_name: "CL_KERNEL_COMPILE_WORK_GROUP_SIZE",
        path: "GetKernelWorkGroupInfo::compile_work_group_size",
    },
    RustName {
        c_name: "CL_KERNEL_COMPILE_WORK_GROUP_SIZE",
        path: "KernelWorkGroupInfo::COMPILE_WORK_GROUP_SIZE",
    },
    RustName {
        c_name: "CL_KERNEL_CONTEXT",
        path: "GetKernelInfo::context",
    },
    RustName {
        c_name: "CL_KERNEL_CONTEXT",
        path: "KernelInfo::CONTEXT",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM",
        path: "KernelExecInfo::COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT",
        path: "KernelExecInfo::DEVICE_PTRS_EXT",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL",
        path: "KernelExecInfo::INDIRECT_DEVICE_ACCESS_INTEL",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL",
        path: "KernelExecInfo::INDIRECT_HOST_ACCESS_INTEL",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL",
        path: "KernelExecInfo::INDIRECT_SHARED_ACCESS_INTEL",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM",
        path: "KernelExecInfo::SVM_FINE_GRAIN_SYSTEM",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM",
        path: "KernelExecInfoArm::SVM_FINE_GRAIN_SYSTEM_ARM",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR",
        path: "KernelExecInfo::SVM_INDIRECT_ACCESS_KHR",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_SVM_PTRS",
        path: "KernelExecInfo::SVM_PTRS",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM",
        path: "KernelExecInfoArm::SVM_PTRS_ARM",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL",
        path: "KernelExecInfo::USM_PTRS_INTEL",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM",
        path: "KernelExecInfo::WARP_COUNT_LIMIT_ARM",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM",
        path: "KernelExecInfo::WORKGROUP_BATCH_SIZE_ARM",
    },
    RustName {
        c_name: "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
        path: "KernelExecInfo::WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
    },
    RustName {
        c_name: "CL_KERNEL_FUNCTION_NAME",
        path: "GetKernelInfo::function_name",
    },
    RustName {
        c_name: "CL_KERNEL_FUNCTION_NAME",
        path: "KernelInfo::FUNCTION_NAME",
    },
    RustName {
        c_name: "CL_KERNEL_GLOBAL_WORK_SIZE",
        path: "GetKernelWorkGroupInfo::global_work_size",
    },
    RustName {
        c_name: "CL_KERNEL_GLOBAL_WORK_SIZE",
        path: "KernelWorkGroupInfo::GLOBAL_WORK_SIZE",
    },
    RustName {
        c_name: "CL_KERNEL_LOCAL_MEM_SIZE",
        path: "GetKernelWorkGroupInfo::local_mem_size",
    },
    RustName {
        c_name: "CL_KERNEL_LOCAL_MEM_SIZE",
        path: "KernelWorkGroupInfo::LOCAL_MEM_SIZE",
    },
    RustName {
        c_name: "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
        path: "GetKernelSubGroupInfo::local_size_for_sub_group_count",
    },
    RustName {
        c_name: "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
        path: "KernelSubGroupInfo::LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
    },
    RustName {
        c_name: "CL_KERNEL_MAX_NUM_SUB_GROUPS",
        path: "GetKernelSubGroupInfo::max_num_sub_groups",
    },
    RustName {
        c_name: "CL_KERNEL_MAX_NUM_SUB_GROUPS",
        path: "KernelSubGroupInfo::MAX_NUM_SUB_GROUPS",
    },
    RustName {
        c_name: "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
        path: "GetKernelSubGroupInfo::max_sub_group_size_for_ndrange",
    },
    RustName {
        c_name: "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
        path: "KernelSubGroupInfo::MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
    },
    RustName {
        c_name: "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
        path: "GetKernelSubGroupInfo::max_sub_group_size_for_ndrange_khr",
    },
    RustName {
        c_name: "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
        path: "KernelSubGroupInfo::MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
    },
    RustName {
        c_name: "CL_KERNEL_MAX_WARP_COUNT_ARM",
        path: "GetKernelInfo::max_warp_count_arm",
    },
    RustName {
        c_name: "CL_KERNEL_MAX_WARP_COUNT_ARM",
        path: "KernelInfo::MAX_WARP_COUNT_ARM",
    },
    RustName {
        c_name: "CL_KERNEL_NUM_ARGS",
        path: "GetKernelInfo::num_args",
    },
    RustName {
        c_name: "CL_KERNEL_NUM_ARGS",
        path: "KernelInfo::NUM_ARGS",
    },
    RustName {
        c_name: "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        path: "GetKernelWorkGroupInfo::preferred_work_group_size_multiple",
    },
    RustName {
        c_name: "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        path: "KernelWorkGroupInfo::PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
    },
    RustName {
        c_name: "CL_KERNEL_PRIVATE_MEM_SIZE",
        path: "GetKernelWorkGroupInfo::private_mem_size",
    },
    RustName {
        c_name: "CL_KERNEL_PRIVATE_MEM_SIZE",
        path: "KernelWorkGroupInfo::PRIVATE_MEM_SIZE",
    },
    RustName {
        c_name: "CL_KERNEL_PROGRAM",
        path: "GetKernelInfo::program",
    },
    RustName {
        c_name: "CL_KERNEL_PROGRAM",
        path: "KernelInfo::PROGRAM",
    },
    RustName {
        c_name: "CL_KERNEL_REFERENCE_COUNT",
        path: "GetKernelInfo::reference_count",
    },
    RustName {
        c_name: "CL_KERNEL_REFERENCE_COUNT",
        path: "KernelInfo::REFERENCE_COUNT",
    },
    RustName {
        c_name: "CL_KERNEL_SPILL_MEM_SIZE_INTEL",
        path: "GetKernelWorkGroupInfo::spill_mem_size_intel",
    },
    RustName {
        c_name: "CL_KERNEL_SPILL_MEM_SIZE_INTEL",
        path: "KernelWorkGroupInfo::SPILL_MEM_SIZE_INTEL",
    },
    RustName {
        c_name: "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE",
        path: "GetKernelSubGroupInfo::count_for_ndrange",
    },
    RustName {
        c_name: "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE",
        path: "KernelSubGroupInfo::COUNT_FOR_NDRANGE",
    },
    RustName {
        c_name: "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR",
        path: "GetKernelSubGroupInfo::count_for_ndrange_khr",
    },
    RustName {
        c_name: "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR",
        path: "KernelSubGroupInfo::COUNT_FOR_NDRANGE_KHR",
    },
    RustName {
        c_name: "CL_KERNEL_WORK_GROUP_SIZE",
        path: "GetKernelWorkGroupInfo::size",
    },
    RustName {
        c_name: "CL_KERNEL_WORK_GROUP_SIZE",
        path: "KernelWorkGroupInfo::SIZE",
    },
    RustName {
        c_name: "CL_KHRONOS_VENDOR_ID_CODEPLAY",
        path: "KhronosVendorId::CODEPLAY",
    },
    RustName {
        c_name: "CL_KHRONOS_VENDOR_ID_POCL",
        path: "KhronosVendorId::POCL",
    },
    RustName {
        c_name: "CL_LAYER_API_VERSION",
        path: "GetLayerInfo::api_version",
    },
    RustName {
        c_name: "CL_LAYER_API_VERSION",
        path: "LayerInfo::API_VERSION",
    },
    RustName {
        c_name: "CL_LAYER_NAME",
        path: "GetLayerInfo::name",
    },
    RustName {
        c_name: "CL_LAYER_NAME",
        path: "LayerInfo::NAME",
    },
    RustName {
        c_name: "CL_LINKER_NOT_AVAILABLE",
        path: "ErrorCode::LINKER_NOT_AVAILABLE",
    },
    RustName {
        c_name: "CL_LINK_PROGRAM_FAILURE",
        path: "ErrorCode::LINK_PROGRAM_FAILURE",
    },
    RustName {
        c_name: "CL_LOCAL",
        path: "DeviceLocalMemType::LOCAL",
    },
    RustName {
        c_name: "CL_LUMINANCE",
        path: "ChannelOrder::LUMINANCE",
    },
    RustName {
        c_name: "CL_MAP_FAILURE",
        path: "ErrorCode::MAP_FAILURE",
    },
    RustName {
        c_name: "CL_MAP_READ",
        path: "MapFlags::READ",
    },
    RustName {
        c_name: "CL_MAP_WRITE",
        path: "MapFlags::WRITE",
    },
    RustName {
        c_name: "CL_MAP_WRITE_INVALIDATE_REGION",
        path: "MapFlags::WRITE_INVALIDATE_REGION",
    },
    RustName {
        c_name: "CL_MAX_SIZE_RESTRICTION_EXCEEDED",
        path: "ErrorCode::MAX_SIZE_RESTRICTION_EXCEEDED",
    },
    RustName {
        c_name: "CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL",
        path: "MemFlags::ACCESS_FLAGS_UNRESTRICTED_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_BASE_PTR_INTEL",
        path: "GetMemAllocInfoIntel::alloc_base_ptr_intel",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_BASE_PTR_INTEL",
        path: "MemInfoIntel::ALLOC_BASE_PTR_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL",
        path: "GetMemAllocInfoIntel::alloc_buffer_location_intel",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL",
        path: "MemInfoIntel::ALLOC_BUFFER_LOCATION_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL",
        path: "MemPropertiesIntel::ALLOC_BUFFER_LOCATION_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_CPU_LOCAL_IMG",
        path: "MemAllocFlagsImg::CPU_LOCAL_IMG",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_DEVICE_INTEL",
        path: "GetMemAllocInfoIntel::alloc_device_intel",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_DEVICE_INTEL",
        path: "MemInfoIntel::ALLOC_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_FLAGS_IMG",
        path: "MemProperties::ALLOC_FLAGS_IMG",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_FLAGS_INTEL",
        path: "GetMemAllocInfoIntel::alloc_flags_intel",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_FLAGS_INTEL",
        path: "MemInfoIntel::ALLOC_FLAGS_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_FLAGS_INTEL",
        path: "MemPropertiesIntel::ALLOC_FLAGS_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_GPU_CACHED_IMG",
        path: "MemAllocFlagsImg::GPU_CACHED_IMG",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_GPU_LOCAL_IMG",
        path: "MemAllocFlagsImg::GPU_LOCAL_IMG",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_GPU_PRIVATE_IMG",
        path: "MemAllocFlagsImg::GPU_PRIVATE_IMG",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG",
        path: "MemAllocFlagsImg::GPU_WRITE_COMBINE_IMG",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_HOST_PTR",
        path: "MemFlags::ALLOC_HOST_PTR",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_HOST_PTR",
        path: "SvmMemFlags::ALLOC_HOST_PTR",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL",
        path: "MemAllocFlagsIntel::INITIAL_PLACEMENT_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL",
        path: "MemAllocFlagsIntel::INITIAL_PLACEMENT_HOST_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG",
        path: "MemAllocFlagsImg::RELAX_REQUIREMENTS_IMG",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_SIZE_INTEL",
        path: "GetMemAllocInfoIntel::alloc_size_intel",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_SIZE_INTEL",
        path: "MemInfoIntel::ALLOC_SIZE_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_TYPE_INTEL",
        path: "GetMemAllocInfoIntel::alloc_type_intel",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_TYPE_INTEL",
        path: "MemInfoIntel::ALLOC_TYPE_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ALLOC_WRITE_COMBINED_INTEL",
        path: "MemAllocFlagsIntel::WRITE_COMBINED_INTEL",
    },
    RustName {
        c_name: "CL_MEM_ASSOCIATED_MEMOBJECT",
        path: "GetMemObjectInfo::associated_memobject",
    },
    RustName {
        c_name: "CL_MEM_ASSOCIATED_MEMOBJECT",
        path: "MemInfo::ASSOCIATED_MEMOBJECT",
    },
    RustName {
        c_name: "CL_MEM_CHANNEL_INTEL",
        path: "MemPropertiesIntel::CHANNEL_INTEL",
    },
    RustName {
        c_name: "CL_MEM_CONTEXT",
        path: "GetMemObjectInfo::context",
    },
    RustName {
        c_name: "CL_MEM_CONTEXT",
        path: "MemInfo::CONTEXT",
    },
    RustName {
        c_name: "CL_MEM_COPY_HOST_PTR",
        path: "MemFlags::COPY_HOST_PTR",
    },
    RustName {
        c_name: "CL_MEM_COPY_HOST_PTR",
        path: "SvmMemFlags::COPY_HOST_PTR",
    },
    RustName {
        c_name: "CL_MEM_COPY_OVERLAP",
        path: "ErrorCode::MEM_COPY_OVERLAP",
    },
    RustName {
        c_name: "CL_MEM_D3D10_RESOURCE_KHR",
        path: "GetMemObjectInfo::d3d10_resource_khr",
    },
    RustName {
        c_name: "CL_MEM_D3D10_RESOURCE_KHR",
        path: "MemInfo::D3D10_RESOURCE_KHR",
    },
    RustName {
        c_name: "CL_MEM_D3D11_RESOURCE_KHR",
        path: "GetMemObjectInfo::d3d11_resource_khr",
    },
    RustName {
        c_name: "CL_MEM_D3D11_RESOURCE_KHR",
        path: "MemInfo::D3D11_RESOURCE_KHR",
    },
    RustName {
        c_name: "CL_MEM_DEVICE_ADDRESS_EXT",
        path: "GetMemObjectInfo::device_address_ext",
    },
    RustName {
        c_name: "CL_MEM_DEVICE_ADDRESS_EXT",
        path: "MemInfo::DEVICE_ADDRESS_EXT",
    },
    RustName {
        c_name: "CL_MEM_DEVICE_HANDLE_LIST_END_KHR",
        path: "MemProperties::DEVICE_HANDLE_LIST_END_KHR",
    },
    RustName {
        c_name: "CL_MEM_DEVICE_HANDLE_LIST_KHR",
        path: "MemProperties::DEVICE_HANDLE_LIST_KHR",
    },
    RustName {
        c_name: "CL_MEM_DEVICE_ID_INTEL",
        path: "MemProperties::DEVICE_ID_INTEL",
    },
    RustName {
        c_name: "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT",
        path: "MemProperties::DEVICE_PRIVATE_ADDRESS_EXT",
    },
    RustName {
        c_name: "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR",
        path: "GetMemObjectInfo::dx9_media_adapter_type_khr",
    },
    RustName {
        c_name: "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR",
        path: "MemInfo::DX9_MEDIA_ADAPTER_TYPE_KHR",
    },
    RustName {
        c_name: "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR",
        path: "GetMemObjectInfo::dx9_media_surface_info_khr",
    },
    RustName {
        c_name: "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR",
        path: "MemInfo::DX9_MEDIA_SURFACE_INFO_KHR",
    },
    RustName {
        c_name: "CL_MEM_DX9_RESOURCE_INTEL",
        path: "GetMemObjectInfo::dx9_resource_intel",
    },
    RustName {
        c_name: "CL_MEM_DX9_RESOURCE_INTEL",
        path: "MemInfo::DX9_RESOURCE_INTEL",
    },
    RustName {
        c_name: "CL_MEM_DX9_SHARED_HANDLE_INTEL",
        path: "GetMemObjectInfo::dx9_shared_handle_intel",
    },
    RustName {
        c_name: "CL_MEM_DX9_SHARED_HANDLE_INTEL",
        path: "MemInfo::DX9_SHARED_HANDLE_INTEL",
    },
    RustName {
        c_name: "CL_MEM_EXT_HOST_PTR_QCOM",
        path: "MemFlags::EXT_HOST_PTR_QCOM",
    },
    RustName {
        c_name: "CL_MEM_FLAGS",
        path: "GetMemObjectInfo::flags",
    },
    RustName {
        c_name: "CL_MEM_FLAGS",
        path: "MemInfo::FLAGS",
    },
    RustName {
        c_name: "CL_MEM_FORCE_HOST_MEMORY_INTEL",
        path: "MemFlags::FORCE_HOST_MEMORY_INTEL",
    },
    RustName {
        c_name: "CL_MEM_HOST_NO_ACCESS",
        path: "MemFlags::HOST_NO_ACCESS",
    },
    RustName {
        c_name: "CL_MEM_HOST_NO_ACCESS",
        path: "SvmMemFlags::HOST_NO_ACCESS",
    },
    RustName {
        c_name: "CL_MEM_HOST_PTR",
        path: "GetMemObjectInfo::host_ptr",
    },
    RustName {
        c_name: "CL_MEM_HOST_PTR",
        path: "MemInfo::HOST_PTR",
    },
    RustName {
        c_name: "CL_MEM_HOST_READ_ONLY",
        path: "MemFlags::HOST_READ_ONLY",
    },
    RustName {
        c_name: "CL_MEM_HOST_READ_ONLY",
        path: "SvmMemFlags::HOST_READ_ONLY",
    },
    RustName {
        c_name: "CL_MEM_HOST_WRITE_ONLY",
        path: "MemFlags::HOST_WRITE_ONLY",
    },
    RustName {
        c_name: "CL_MEM_HOST_WRITE_ONLY",
        path: "SvmMemFlags::HOST_WRITE_ONLY",
    },
    RustName {
        c_name: "CL_MEM_IMMUTABLE_EXT",
        path: "MemFlags::IMMUTABLE_EXT",
    },
    RustName {
        c_name: "CL_MEM_KERNEL_READ_AND_WRITE",
        path: "MemFlags::KERNEL_READ_AND_WRITE",
    },
    RustName {
        c_name: "CL_MEM_KERNEL_READ_AND_WRITE",
        path: "SvmMemFlags::KERNEL_READ_AND_WRITE",
    },
    RustName {
        c_name: "CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL",
        path: "MemProperties::LOCALLY_UNCACHED_RESOURCE_INTEL",
    },
    RustName {
        c_name: "CL_MEM_MAP_COUNT",
        path: "GetMemObjectInfo::map_count",
    },
    RustName {
        c_name: "CL_MEM_MAP_COUNT",
        path: "MemInfo::MAP_COUNT",
    },
    RustName {
        c_name: "CL_MEM_NO_ACCESS_INTEL",
        path: "MemFlags::NO_ACCESS_INTEL",
    },
    RustName {
        c_name: "CL_MEM_OBJECT_ALLOCATION_FAILURE",
        path: "ErrorCode::MEM_OBJECT_ALLOCATION_FAILURE",
    },
    RustName {
        c_name: "CL_MEM_OBJECT_BUFFER",
        path: "MemObjectType::BUFFER",
    },
    RustName {
        c_name: "CL_MEM_OBJECT_IMAGE1D",
        path: "MemObjectType::IMAGE1D",
    },
    RustName {
        c_name: "CL_MEM_OBJECT_IMAGE1D_ARRAY",
        path: "MemObjectType::IMAGE1D_ARRAY",
    },
    RustName {
        c_name: "CL_MEM_OBJECT_IMAGE1D_BUFFER",
        path: "MemObjectType::IMAGE1D_BUFFER",
    },
    RustName {
        c_name: "CL_MEM_OBJECT_IMAGE2D",
        path: "MemObjectType::IMAGE2D",
    },
    RustName {
        c_name: "CL_MEM_OBJECT_IMAGE2D_ARRAY",
        path: "MemObjectType::IMAGE2D_ARRAY",
    },
    RustName {
        c_name: "CL_MEM_OBJECT_IMAGE3D",
        path: "MemObjectType::IMAGE3D",
    },
    RustName {
        c_name: "CL_MEM_OBJECT_PIPE",
        path: "MemObjectType::PIPE",
    },
    RustName {
        c_name: "CL_MEM_OFFSET",
        path: "GetMemObjectInfo::offset",
    },
    RustName {
        c_name: "CL_MEM_OFFSET",
        path: "MemInfo::OFFSET",
    },
    RustName {
        c_name: "CL_MEM_PROPERTIES",
        path: "GetMemObjectInfo::properties",
    },
    RustName {
        c_name: "CL_MEM_PROPERTIES",
        path: "MemInfo::PROPERTIES",
    },
    RustName {
        c_name: "CL_MEM_PROTECTED_ALLOC_ARM",
        path: "MemFlags::PROTECTED_ALLOC_ARM",
    },
    RustName {
        c_name: "CL_MEM_READ_ONLY",
        path: "MemFlags::READ_ONLY",
    },
    RustName {
        c_name: "CL_MEM_READ_ONLY",
        path: "SvmMemFlags::READ_ONLY",
    },
    RustName {
        c_name: "CL_MEM_READ_WRITE",
        path: "MemFlags::READ_WRITE",
    },
    RustName {
        c_name: "CL_MEM_READ_WRITE",
        path: "SvmMemFlags::READ_WRITE",
    },
    RustName {
        c_name: "CL_MEM_REFERENCE_COUNT",
        path: "GetMemObjectInfo::reference_count",
    },
    RustName {
        c_name: "CL_MEM_REFERENCE_COUNT",
        path: "MemInfo::REFERENCE_COUNT",
    },
    RustName {
        c_name: "CL_MEM_SIZE",
        path: "GetMemObjectInfo::size",
    },
    RustName {
        c_name: "CL_MEM_SIZE",
        path: "MemInfo::SIZE",
    },
    RustName {
        c_name: "CL_MEM_SVM_ATOMICS",
        path: "MemFlags::SVM_ATOMICS",
    },
    RustName {
        c_name: "CL_MEM_SVM_ATOMICS",
        path: "SvmMemFlags::SVM_ATOMICS",
    },
    RustName {
        c_name: "CL_MEM_SVM_ATOMICS_ARM",
        path: "SvmMemFlagsArm::SVM_ATOMICS_ARM",
    },
    RustName {
        c_name: "CL_MEM_SVM_FINE_GRAIN_BUFFER",
        path: "MemFlags::SVM_FINE_GRAIN_BUFFER",
    },
    RustName {
        c_name: "CL_MEM_SVM_FINE_GRAIN_BUFFER",
        path: "SvmMemFlags::SVM_FINE_GRAIN_BUFFER",
    },
    RustName {
        c_name: "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM",
        path: "SvmMemFlagsArm::SVM_FINE_GRAIN_BUFFER_ARM",
    },
    RustName {
        c_name: "CL_MEM_TYPE",
        path: "GetMemObjectInfo::mem_type",
    },
    RustName {
        c_name: "CL_MEM_TYPE",
        path: "MemInfo::TYPE",
    },
    RustName {
        c_name: "CL_MEM_TYPE_DEVICE_INTEL",
        path: "UnifiedSharedMemoryTypeIntel::MEM_TYPE_DEVICE_INTEL",
    },
    RustName {
        c_name: "CL_MEM_TYPE_HOST_INTEL",
        path: "UnifiedSharedMemoryTypeIntel::MEM_TYPE_HOST_INTEL",
    },
    RustName {
        c_name: "CL_MEM_TYPE_SHARED_INTEL",
        path: "UnifiedSharedMemoryTypeIntel::MEM_TYPE_SHARED_INTEL",
    },
    RustName {
        c_name: "CL_MEM_TYPE_UNKNOWN_INTEL",
        path: "UnifiedSharedMemoryTypeIntel::MEM_TYPE_UNKNOWN_INTEL",
    },
    RustName {
        c_name: "CL_MEM_USES_SVM_POINTER",
        path: "GetMemObjectInfo::uses_svm_pointer",
    },
    RustName {
        c_name: "CL_MEM_USES_SVM_POINTER",
        path: "MemInfo::USES_SVM_POINTER",
    },
    RustName {
        c_name: "CL_MEM_USES_SVM_POINTER_ARM",
        path: "GetMemObjectInfo::uses_svm_pointer_arm_bytes",
    },
    RustName {
        c_name: "CL_MEM_USES_SVM_POINTER_ARM",
        path: "MemInfo::USES_SVM_POINTER_ARM",
    },
    RustName {
        c_name: "CL_MEM_USE_CACHED_CPU_MEMORY_IMG",
        path: "MemFlags::USE_CACHED_CPU_MEMORY_IMG",
    },
    RustName {
        c_name: "CL_MEM_USE_GRALLOC_PTR_IMG",
        path: "MemFlags::USE_GRALLOC_PTR_IMG",
    },
    RustName {
        c_name: "CL_MEM_USE_HOST_PTR",
        path: "MemFlags::USE_HOST_PTR",
    },
    RustName {
        c_name: "CL_MEM_USE_HOST_PTR",
        path: "SvmMemFlags::USE_HOST_PTR",
    },
    RustName {
        c_name: "CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG",
        path: "MemFlags::USE_UNCACHED_CPU_MEMORY_IMG",
    },
    RustName {
        c_name: "CL_MEM_VA_API_MEDIA_SURFACE_INTEL",
        path: "GetMemObjectInfo::va_api_media_surface_intel",
    },
    RustName {
        c_name: "CL_MEM_VA_API_MEDIA_SURFACE_INTEL",
        path: "MemInfo::VA_API_MEDIA_SURFACE_INTEL",
    },
    RustName {
        c_name: "CL_MEM_WRITE_ONLY",
        path: "MemFlags::WRITE_ONLY",
    },
    RustName {
        c_name: "CL_MEM_WRITE_ONLY",
        path: "SvmMemFlags::WRITE_ONLY",
    },
    RustName {
        c_name: "CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED",
        path: "MemMigrationFlags::CONTENT_UNDEFINED",
    },
    RustName {
        c_name: "CL_MIGRATE_MEM_OBJECT_HOST",
        path: "MemMigrationFlags::HOST",
    },
    RustName {
        c_name: "CL_MIGRATE_MEM_OBJECT_HOST_EXT",
        path: "MemMigrationFlagsExt::HOST_EXT",
    },
    RustName {
        c_name: "CL_MIPMAP_FILTER_ANY_IMG",
        path: "MipmapFilterModeImg::ANY_IMG",
    },
    RustName {
        c_name: "CL_MIPMAP_FILTER_BOX_IMG",
        path: "MipmapFilterModeImg::BOX_IMG",
    },
    RustName {
        c_name: "CL_MISALIGNED_SUB_BUFFER_OFFSET",
        path: "ErrorCode::MISALIGNED_SUB_BUFFER_OFFSET",
    },
    RustName {
        c_name: "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR",
        path: "GetMutableCommandInfoKhr::command_buffer_khr",
    },
    RustName {
        c_name: "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR",
        path: "MutableCommandInfoKhr::COMMAND_BUFFER_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR",
        path: "GetMutableCommandInfoKhr::command_queue_khr",
    },
    RustName {
        c_name: "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR",
        path: "MutableCommandInfoKhr::COMMAND_QUEUE_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR",
        path: "GetMutableCommandInfoKhr::command_type_khr",
    },
    RustName {
        c_name: "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR",
        path: "MutableCommandInfoKhr::COMMAND_TYPE_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR",
        path: "GetMutableCommandInfoKhr::properties_array_khr",
    },
    RustName {
        c_name: "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR",
        path: "MutableCommandInfoKhr::PROPERTIES_ARRAY_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR",
        path: "MutableDispatchFieldsKhr::ARGUMENTS_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_ASSERTS_KHR",
        path: "CommandPropertiesKhr::MUTABLE_DISPATCH_ASSERTS_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR",
        path: "MutableDispatchAssertsKhr::NO_ADDITIONAL_WORK_GROUPS_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR",
        path: "GetMutableCommandInfoKhr::dispatch_dimensions_khr",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR",
        path: "MutableCommandInfoKhr::DISPATCH_DIMENSIONS_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR",
        path: "MutableDispatchFieldsKhr::EXEC_INFO_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR",
        path: "MutableDispatchFieldsKhr::GLOBAL_OFFSET_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR",
        path: "MutableDispatchFieldsKhr::GLOBAL_SIZE_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR",
        path: "GetMutableCommandInfoKhr::dispatch_global_work_offset_khr",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR",
        path: "MutableCommandInfoKhr::DISPATCH_GLOBAL_WORK_OFFSET_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR",
        path: "GetMutableCommandInfoKhr::dispatch_global_work_size_khr",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR",
        path: "MutableCommandInfoKhr::DISPATCH_GLOBAL_WORK_SIZE_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_KERNEL_KHR",
        path: "GetMutableCommandInfoKhr::dispatch_kernel_khr",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_KERNEL_KHR",
        path: "MutableCommandInfoKhr::DISPATCH_KERNEL_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR",
        path: "MutableDispatchFieldsKhr::LOCAL_SIZE_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR",
        path: "GetMutableCommandInfoKhr::dispatch_local_work_size_khr",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR",
        path: "MutableCommandInfoKhr::DISPATCH_LOCAL_WORK_SIZE_KHR",
    },
    RustName {
        c_name: "CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR",
        path: "CommandPropertiesKhr::MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR",
    },
    RustName {
        c_name: "CL_NONE",
        path: "DeviceMemCacheType::NONE",
    },
    RustName {
        c_name: "CL_NV12_INTEL",
        path: "ChannelOrder::NV12_INTEL",
    },
    RustName {
        c_name: "CL_NV21_IMG",
        path: "ChannelOrder::NV21_IMG",
    },
    RustName {
        c_name: "CL_OUT_OF_HOST_MEMORY",
        path: "ErrorCode::OUT_OF_HOST_MEMORY",
    },
    RustName {
        c_name: "CL_OUT_OF_RESOURCES",
        path: "ErrorCode::OUT_OF_RESOURCES",
    },
    RustName {
        c_name: "CL_PAGE_FAULT_IMG",
        path: "ErrorCode::PAGE_FAULT_IMG",
    },
    RustName {
        c_name: "CL_PARTITION_BY_COUNTS_LIST_END_EXT",
        path: "DevicePartitionPropertyExt::BY_COUNTS_LIST_END_EXT",
    },
    RustName {
        c_name: "CL_PARTITION_BY_NAMES_LIST_END_EXT",
        path: "DevicePartitionPropertyExt::BY_NAMES_LIST_END_EXT",
    },
    RustName {
        c_name: "CL_PARTITION_BY_NAMES_LIST_END_INTEL",
        path: "DevicePartitionProperty::BY_NAMES_LIST_END_INTEL",
    },
    RustName {
        c_name: "CL_PERF_HINT_HIGH_QCOM",
        path: "PerfHintQcom::HIGH_QCOM",
    },
    RustName {
        c_name: "CL_PERF_HINT_LOW_QCOM",
        path: "PerfHintQcom::LOW_QCOM",
    },
    RustName {
        c_name: "CL_PERF_HINT_NORMAL_QCOM",
        path: "PerfHintQcom::NORMAL_QCOM",
    },
    RustName {
        c_name: "CL_PIPE_EMPTY_INTEL",
        path: "ErrorCode::PIPE_EMPTY_INTEL",
    },
    RustName {
        c_name: "CL_PIPE_FULL_INTEL",
        path: "ErrorCode::PIPE_FULL_INTEL",
    },
    RustName {
        c_name: "CL_PIPE_MAX_PACKETS",
        path: "GetPipeInfo::max_packets",
    },
    RustName {
        c_name: "CL_PIPE_MAX_PACKETS",
        path: "PipeInfo::MAX_PACKETS",
    },
    RustName {
        c_name: "CL_PIPE_PACKET_SIZE",
        path: "GetPipeInfo::packet_size",
    },
    RustName {
        c_name: "CL_PIPE_PACKET_SIZE",
        path: "PipeInfo::PACKET_SIZE",
    },
    RustName {
        c_name: "CL_PIPE_PROPERTIES",
        path: "GetPipeInfo::properties",
    },
    RustName {
        c_name: "CL_PIPE_PROPERTIES",
        path: "PipeInfo::PROPERTIES",
    },
    RustName {
        c_name: "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR",
        path: "GetPlatformInfo::command_buffer_capabilities_khr",
    },
    RustName {
        c_name: "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR",
        path: "PlatformInfo::COMMAND_BUFFER_CAPABILITIES_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_EXTENSIONS",
        path: "GetPlatformInfo::extensions",
    },
    RustName {
        c_name: "CL_PLATFORM_EXTENSIONS",
        path: "PlatformInfo::EXTENSIONS",
    },
    RustName {
        c_name: "CL_PLATFORM_EXTENSIONS_WITH_VERSION",
        path: "GetPlatformInfo::extensions_with_version",
    },
    RustName {
        c_name: "CL_PLATFORM_EXTENSIONS_WITH_VERSION",
        path: "PlatformInfo::EXTENSIONS_WITH_VERSION",
    },
    RustName {
        c_name: "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR",
        path: "GetPlatformInfo::extensions_with_version_khr",
    },
    RustName {
        c_name: "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR",
        path: "PlatformInfo::EXTENSIONS_WITH_VERSION_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        path: "GetPlatformInfo::external_memory_import_handle_types_khr",
    },
    RustName {
        c_name: "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        path: "PlatformInfo::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_HOST_TIMER_RESOLUTION",
        path: "GetPlatformInfo::host_timer_resolution",
    },
    RustName {
        c_name: "CL_PLATFORM_HOST_TIMER_RESOLUTION",
        path: "PlatformInfo::HOST_TIMER_RESOLUTION",
    },
    RustName {
        c_name: "CL_PLATFORM_ICD_SUFFIX_KHR",
        path: "GetPlatformInfo::icd_suffix_khr",
    },
    RustName {
        c_name: "CL_PLATFORM_ICD_SUFFIX_KHR",
        path: "PlatformInfo::ICD_SUFFIX_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_NAME",
        path: "GetPlatformInfo::name",
    },
    RustName {
        c_name: "CL_PLATFORM_NAME",
        path: "PlatformInfo::NAME",
    },
    RustName {
        c_name: "CL_PLATFORM_NOT_FOUND_KHR",
        path: "ErrorCode::PLATFORM_NOT_FOUND_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_NUMERIC_VERSION",
        path: "GetPlatformInfo::numeric_version",
    },
    RustName {
        c_name: "CL_PLATFORM_NUMERIC_VERSION",
        path: "PlatformInfo::NUMERIC_VERSION",
    },
    RustName {
        c_name: "CL_PLATFORM_NUMERIC_VERSION_KHR",
        path: "GetPlatformInfo::numeric_version_khr",
    },
    RustName {
        c_name: "CL_PLATFORM_NUMERIC_VERSION_KHR",
        path: "PlatformInfo::NUMERIC_VERSION_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_PROFILE",
        path: "GetPlatformInfo::profile",
    },
    RustName {
        c_name: "CL_PLATFORM_PROFILE",
        path: "PlatformInfo::PROFILE",
    },
    RustName {
        c_name: "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        path: "GetPlatformInfo::semaphore_export_handle_types_khr",
    },
    RustName {
        c_name: "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        path: "PlatformInfo::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        path: "GetPlatformInfo::semaphore_import_handle_types_khr",
    },
    RustName {
        c_name: "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        path: "PlatformInfo::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_SEMAPHORE_TYPES_KHR",
        path: "GetPlatformInfo::semaphore_types_khr",
    },
    RustName {
        c_name: "CL_PLATFORM_SEMAPHORE_TYPES_KHR",
        path: "PlatformInfo::SEMAPHORE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR",
        path: "GetPlatformInfo::svm_type_capabilities_khr_bytes",
    },
    RustName {
        c_name: "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR",
        path: "PlatformInfo::SVM_TYPE_CAPABILITIES_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_UNLOADABLE_KHR",
        path: "GetPlatformInfo::unloadable_khr",
    },
    RustName {
        c_name: "CL_PLATFORM_UNLOADABLE_KHR",
        path: "PlatformInfo::UNLOADABLE_KHR",
    },
    RustName {
        c_name: "CL_PLATFORM_VENDOR",
        path: "GetPlatformInfo::vendor",
    },
    RustName {
        c_name: "CL_PLATFORM_VENDOR",
        path: "PlatformInfo::VENDOR",
    },
    RustName {
        c_name: "CL_PLATFORM_VERSION",
        path: "GetPlatformInfo::version",
    },
    RustName {
        c_name: "CL_PLATFORM_VERSION",
        path: "PlatformInfo::VERSION",
    },
    RustName {
        c_name: "CL_PREFERRED_DEVICES_FOR_D3D10_KHR",
        path: "D3d10DeviceSetKhr::PREFERRED_DEVICES_FOR_D3D10_KHR",
    },
    RustName {
        c_name: "CL_PREFERRED_DEVICES_FOR_D3D11_KHR",
        path: "D3d11DeviceSetKhr::PREFERRED_DEVICES_FOR_D3D11_KHR",
    },
    RustName {
        c_name: "CL_PREFERRED_DEVICES_FOR_DX9_INTEL",
        path: "Dx9DeviceSetIntel::PREFERRED_DEVICES_FOR_DX9_INTEL",
    },
    RustName {
        c_name: "CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR",
        path: "Dx9MediaAdapterSetKhr::PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR",
    },
    RustName {
        c_name: "CL_PREFERRED_DEVICES_FOR_VA_API_INTEL",
        path: "VaApiDeviceSetIntel::PREFERRED_DEVICES_FOR_VA_API_INTEL",
    },
    RustName {
        c_name: "CL_PRINTF_BUFFERSIZE_ARM",
        path: "ContextProperties::PRINTF_BUFFERSIZE_ARM",
    },
    RustName {
        c_name: "CL_PRINTF_CALLBACK_ARM",
        path: "ContextProperties::PRINTF_CALLBACK_ARM",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_COMPLETE",
        path: "GetEventProfilingInfo::command_complete",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_COMPLETE",
        path: "ProfilingInfo::COMMAND_COMPLETE",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_END",
        path: "GetEventProfilingInfo::command_end",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_END",
        path: "ProfilingInfo::COMMAND_END",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_QUEUED",
        path: "GetEventProfilingInfo::command_queued",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_QUEUED",
        path: "ProfilingInfo::COMMAND_QUEUED",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_START",
        path: "GetEventProfilingInfo::command_start",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_START",
        path: "ProfilingInfo::COMMAND_START",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_SUBMIT",
        path: "GetEventProfilingInfo::command_submit",
    },
    RustName {
        c_name: "CL_PROFILING_COMMAND_SUBMIT",
        path: "ProfilingInfo::COMMAND_SUBMIT",
    },
    RustName {
        c_name: "CL_PROFILING_INFO_NOT_AVAILABLE",
        path: "ErrorCode::PROFILING_INFO_NOT_AVAILABLE",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARIES",
        path: "GetProgramInfo::binaries",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARIES",
        path: "ProgramInfo::BINARIES",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARY_SIZES",
        path: "GetProgramInfo::binary_sizes",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARY_SIZES",
        path: "ProgramInfo::BINARY_SIZES",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARY_TYPE",
        path: "GetProgramBuildInfo::binary_type",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARY_TYPE",
        path: "ProgramBuildInfo::BINARY_TYPE",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT",
        path: "ProgramBinaryType::COMPILED_OBJECT",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARY_TYPE_EXECUTABLE",
        path: "ProgramBinaryType::EXECUTABLE",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARY_TYPE_INTERMEDIATE",
        path: "ProgramBinaryType::INTERMEDIATE",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARY_TYPE_LIBRARY",
        path: "ProgramBinaryType::LIBRARY",
    },
    RustName {
        c_name: "CL_PROGRAM_BINARY_TYPE_NONE",
        path: "ProgramBinaryType::NONE",
    },
    RustName {
        c_name: "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE",
        path: "GetProgramBuildInfo::global_variable_total_size",
    },
    RustName {
        c_name: "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE",
        path: "ProgramBuildInfo::GLOBAL_VARIABLE_TOTAL_SIZE",
    },
    RustName {
        c_name: "CL_PROGRAM_BUILD_LOG",
        path: "GetProgramBuildInfo::log",
    },
    RustName {
        c_name: "CL_PROGRAM_BUILD_LOG",
        path: "ProgramBuildInfo::LOG",
    },
    RustName {
        c_name: "CL_PROGRAM_BUILD_OPTIONS",
        path: "GetProgramBuildInfo::options",
    },
    RustName {
        c_name: "CL_PROGRAM_BUILD_OPTIONS",
        path: "ProgramBuildInfo::OPTIONS",
    },
    RustName {
        c_name: "CL_PROGRAM_BUILD_STATUS",
        path: "GetProgramBuildInfo::status",
    },
    RustName {
        c_name: "CL_PROGRAM_BUILD_STATUS",
        path: "ProgramBuildInfo::STATUS",
    },
    RustName {
        c_name: "CL_PROGRAM_CONTEXT",
        path: "GetProgramInfo::context",
    },
    RustName {
        c_name: "CL_PROGRAM_CONTEXT",
        path: "ProgramInfo::CONTEXT",
    },
    RustName {
        c_name: "CL_PROGRAM_DEVICES",
        path: "GetProgramInfo::devices",
    },
    RustName {
        c_name: "CL_PROGRAM_DEVICES",
        path: "ProgramInfo::DEVICES",
    },
    RustName {
        c_name: "CL_PROGRAM_HOST_PIPE_NAMES_INTEL",
        path: "GetProgramInfo::host_pipe_names_intel",
    },
    RustName {
        c_name: "CL_PROGRAM_HOST_PIPE_NAMES_INTEL",
        path: "ProgramInfo::HOST_PIPE_NAMES_INTEL",
    },
    RustName {
        c_name: "CL_PROGRAM_IL",
        path: "GetProgramInfo::il",
    },
    RustName {
        c_name: "CL_PROGRAM_IL",
        path: "ProgramInfo::IL",
    },
    RustName {
        c_name: "CL_PROGRAM_IL_KHR",
        path: "GetProgramInfo::il_khr",
    },
    RustName {
        c_name: "CL_PROGRAM_IL_KHR",
        path: "ProgramInfo::IL_KHR",
    },
    RustName {
        c_name: "CL_PROGRAM_KERNEL_NAMES",
        path: "GetProgramInfo::kernel_names",
    },
    RustName {
        c_name: "CL_PROGRAM_KERNEL_NAMES",
        path: "ProgramInfo::KERNEL_NAMES",
    },
    RustName {
        c_name: "CL_PROGRAM_NUM_DEVICES",
        path: "GetProgramInfo::num_devices",
    },
    RustName {
        c_name: "CL_PROGRAM_NUM_DEVICES",
        path: "ProgramInfo::NUM_DEVICES",
    },
    RustName {
        c_name: "CL_PROGRAM_NUM_HOST_PIPES_INTEL",
        path: "GetProgramInfo::num_host_pipes_intel",
    },
    RustName {
        c_name: "CL_PROGRAM_NUM_HOST_PIPES_INTEL",
        path: "ProgramInfo::NUM_HOST_PIPES_INTEL",
    },
    RustName {
        c_name: "CL_PROGRAM_NUM_KERNELS",
        path: "GetProgramInfo::num_kernels",
    },
    RustName {
        c_name: "CL_PROGRAM_NUM_KERNELS",
        path: "ProgramInfo::NUM_KERNELS",
    },
    RustName {
        c_name: "CL_PROGRAM_REFERENCE_COUNT",
        path: "GetProgramInfo::reference_count",
    },
    RustName {
        c_name: "CL_PROGRAM_REFERENCE_COUNT",
        path: "ProgramInfo::REFERENCE_COUNT",
    },
    RustName {
        c_name: "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT",
        path: "GetProgramInfo::scope_global_ctors_present",
    },
    RustName {
        c_name: "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT",
        path: "ProgramInfo::SCOPE_GLOBAL_CTORS_PRESENT",
    },
    RustName {
        c_name: "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT",
        path: "GetProgramInfo::scope_global_dtors_present",
    },
    RustName {
        c_name: "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT",
        path: "ProgramInfo::SCOPE_GLOBAL_DTORS_PRESENT",
    },
    RustName {
        c_name: "CL_PROGRAM_SOURCE",
        path: "GetProgramInfo::source",
    },
    RustName {
        c_name: "CL_PROGRAM_SOURCE",
        path: "ProgramInfo::SOURCE",
    },
    RustName {
        c_name: "CL_PROPERTIES_LIST_END_EXT",
        path: "DevicePartitionPropertyExt::PROPERTIES_LIST_END_EXT",
    },
    RustName {
        c_name: "CL_QUEUED",
        path: "ExecutionStatus::QUEUED",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_BARRIER_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_BARRIER_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_FILL_BUFFER_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_FILL_IMAGE_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_KERNEL_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_KERNEL_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_MAP_BUFFER_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_MAP_IMAGE_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_MARKER_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_MARKER_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_TRANSFER_BUFFER_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_TRANSFER_BUFFER_RECT_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL",
        path: "CommandQueueCapabilitiesIntel::CAPABILITY_TRANSFER_IMAGE_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM",
        path: "QueueProperties::COMPUTE_UNIT_LIMIT_ARM",
    },
    RustName {
        c_name: "CL_QUEUE_CONTEXT",
        path: "CommandQueueInfo::CONTEXT",
    },
    RustName {
        c_name: "CL_QUEUE_CONTEXT",
        path: "GetCommandQueueInfo::context",
    },
    RustName {
        c_name: "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL",
        path: "CommandQueueCapabilitiesIntel::DEFAULT_CAPABILITIES_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_DEFERRED_FLUSH_ARM",
        path: "QueueProperties::DEFERRED_FLUSH_ARM",
    },
    RustName {
        c_name: "CL_QUEUE_DEVICE",
        path: "CommandQueueInfo::DEVICE",
    },
    RustName {
        c_name: "CL_QUEUE_DEVICE",
        path: "GetCommandQueueInfo::device",
    },
    RustName {
        c_name: "CL_QUEUE_DEVICE_DEFAULT",
        path: "CommandQueueInfo::DEVICE_DEFAULT",
    },
    RustName {
        c_name: "CL_QUEUE_DEVICE_DEFAULT",
        path: "GetCommandQueueInfo::device_default",
    },
    RustName {
        c_name: "CL_QUEUE_FAMILY_INTEL",
        path: "QueueProperties::FAMILY_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_INDEX_INTEL",
        path: "QueueProperties::INDEX_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_JOB_SLOT_ARM",
        path: "QueueProperties::JOB_SLOT_ARM",
    },
    RustName {
        c_name: "CL_QUEUE_KERNEL_BATCHING_ARM",
        path: "QueueProperties::KERNEL_BATCHING_ARM",
    },
    RustName {
        c_name: "CL_QUEUE_NO_SYNC_OPERATIONS_INTEL",
        path: "CommandQueueProperties::NO_SYNC_OPERATIONS_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_ON_DEVICE",
        path: "CommandQueueProperties::ON_DEVICE",
    },
    RustName {
        c_name: "CL_QUEUE_ON_DEVICE_DEFAULT",
        path: "CommandQueueProperties::ON_DEVICE_DEFAULT",
    },
    RustName {
        c_name: "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE",
        path: "CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE",
    },
    RustName {
        c_name: "CL_QUEUE_PRIORITY_HIGH_KHR",
        path: "QueuePriorityKhr::HIGH_KHR",
    },
    RustName {
        c_name: "CL_QUEUE_PRIORITY_KHR",
        path: "QueueProperties::PRIORITY_KHR",
    },
    RustName {
        c_name: "CL_QUEUE_PRIORITY_LOW_KHR",
        path: "QueuePriorityKhr::LOW_KHR",
    },
    RustName {
        c_name: "CL_QUEUE_PRIORITY_MED_KHR",
        path: "QueuePriorityKhr::MED_KHR",
    },
    RustName {
        c_name: "CL_QUEUE_PROFILING_ENABLE",
        path: "CommandQueueProperties::PROFILING_ENABLE",
    },
    RustName {
        c_name: "CL_QUEUE_PROPERTIES",
        path: "CommandQueueInfo::PROPERTIES",
    },
    RustName {
        c_name: "CL_QUEUE_PROPERTIES",
        path: "GetCommandQueueInfo::properties",
    },
    RustName {
        c_name: "CL_QUEUE_PROPERTIES",
        path: "QueueProperties::PROPERTIES",
    },
    RustName {
        c_name: "CL_QUEUE_PROPERTIES_ARRAY",
        path: "CommandQueueInfo::PROPERTIES_ARRAY",
    },
    RustName {
        c_name: "CL_QUEUE_PROPERTIES_ARRAY",
        path: "GetCommandQueueInfo::properties_array",
    },
    RustName {
        c_name: "CL_QUEUE_REFERENCE_COUNT",
        path: "CommandQueueInfo::REFERENCE_COUNT",
    },
    RustName {
        c_name: "CL_QUEUE_REFERENCE_COUNT",
        path: "GetCommandQueueInfo::reference_count",
    },
    RustName {
        c_name: "CL_QUEUE_SIZE",
        path: "CommandQueueInfo::SIZE",
    },
    RustName {
        c_name: "CL_QUEUE_SIZE",
        path: "GetCommandQueueInfo::size",
    },
    RustName {
        c_name: "CL_QUEUE_SIZE",
        path: "QueueProperties::SIZE",
    },
    RustName {
        c_name: "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL",
        path: "CommandQueueProperties::THREAD_LOCAL_EXEC_ENABLE_INTEL",
    },
    RustName {
        c_name: "CL_QUEUE_THROTTLE_HIGH_KHR",
        path: "QueueThrottleKhr::HIGH_KHR",
    },
    RustName {
        c_name: "CL_QUEUE_THROTTLE_KHR",
        path: "QueueProperties::THROTTLE_KHR",
    },
    RustName {
        c_name: "CL_QUEUE_THROTTLE_LOW_KHR",
        path: "QueueThrottleKhr::LOW_KHR",
    },
    RustName {
        c_name: "CL_QUEUE_THROTTLE_MED_KHR",
        path: "QueueThrottleKhr::MED_KHR",
    },
    RustName {
        c_name: "CL_R",
        path: "ChannelOrder::R",
    },
    RustName {
        c_name: "CL_RA",
        path: "ChannelOrder::RA",
    },
    RustName {
        c_name: "CL_READ_ONLY_CACHE",
        path: "DeviceMemCacheType::READ_ONLY_CACHE",
    },
    RustName {
        c_name: "CL_READ_WRITE_CACHE",
        path: "DeviceMemCacheType::READ_WRITE_CACHE",
    },
    RustName {
        c_name: "CL_RG",
        path: "ChannelOrder::RG",
    },
    RustName {
        c_name: "CL_RGB",
        path: "ChannelOrder::RGB",
    },
    RustName {
        c_name: "CL_RGBA",
        path: "ChannelOrder::RGBA",
    },
    RustName {
        c_name: "CL_RGBx",
        path: "ChannelOrder::RGBX",
    },
    RustName {
        c_name: "CL_RGx",
        path: "ChannelOrder::RGX",
    },
    RustName {
        c_name: "CL_RUNNING",
        path: "ExecutionStatus::RUNNING",
    },
    RustName {
        c_name: "CL_Rx",
        path: "ChannelOrder::RX",
    },
    RustName {
        c_name: "CL_SAFETY_FAULT_IMG",
        path: "ErrorCode::SAFETY_FAULT_IMG",
    },
    RustName {
        c_name: "CL_SAMPLER_ADDRESSING_MODE",
        path: "GetSamplerInfo::addressing_mode",
    },
    RustName {
        c_name: "CL_SAMPLER_ADDRESSING_MODE",
        path: "SamplerInfo::ADDRESSING_MODE",
    },
    RustName {
        c_name: "CL_SAMPLER_ADDRESSING_MODE",
        path: "SamplerProperties::ADDRESSING_MODE",
    },
    RustName {
        c_name: "CL_SAMPLER_CONTEXT",
        path: "GetSamplerInfo::context",
    },
    RustName {
        c_name: "CL_SAMPLER_CONTEXT",
        path: "SamplerInfo::CONTEXT",
    },
    RustName {
        c_name: "CL_SAMPLER_FILTER_MODE",
        path: "GetSamplerInfo::filter_mode",
    },
    RustName {
        c_name: "CL_SAMPLER_FILTER_MODE",
        path: "SamplerInfo::FILTER_MODE",
    },
    RustName {
        c_name: "CL_SAMPLER_FILTER_MODE",
        path: "SamplerProperties::FILTER_MODE",
    },
    RustName {
        c_name: "CL_SAMPLER_LOD_MAX",
        path: "GetSamplerInfo::lod_max_bytes",
    },
    RustName {
        c_name: "CL_SAMPLER_LOD_MAX",
        path: "SamplerInfo::LOD_MAX",
    },
    RustName {
        c_name: "CL_SAMPLER_LOD_MAX",
        path: "SamplerProperties::LOD_MAX",
    },
    RustName {
        c_name: "CL_SAMPLER_LOD_MAX_KHR",
        path: "SamplerProperties::LOD_MAX_KHR",
    },
    RustName {
        c_name: "CL_SAMPLER_LOD_MIN",
        path: "GetSamplerInfo::lod_min_bytes",
    },
    RustName {
        c_name: "CL_SAMPLER_LOD_MIN",
        path: "SamplerInfo::LOD_MIN",
    },
    RustName {
        c_name: "CL_SAMPLER_LOD_MIN",
        path: "SamplerProperties::LOD_MIN",
    },
    RustName {
        c_name: "CL_SAMPLER_LOD_MIN_KHR",
        path: "SamplerProperties::LOD_MIN_KHR",
    },
    RustName {
        c_name: "CL_SAMPLER_MIP_FILTER_MODE",
        path: "GetSamplerInfo::mip_filter_mode_bytes",
    },
    RustName {
        c_name: "CL_SAMPLER_MIP_FILTER_MODE",
        path: "SamplerInfo::MIP_FILTER_MODE",
    },
    RustName {
        c_name: "CL_SAMPLER_MIP_FILTER_MODE",
        path: "SamplerProperties::MIP_FILTER_MODE",
    },
    RustName {
        c_name: "CL_SAMPLER_MIP_FILTER_MODE_KHR",
        path: "SamplerProperties::MIP_FILTER_MODE_KHR",
    },
    RustName {
        c_name: "CL_SAMPLER_NORMALIZED_COORDS",
        path: "GetSamplerInfo::normalized_coords",
    },
    RustName {
        c_name: "CL_SAMPLER_NORMALIZED_COORDS",
        path: "SamplerInfo::NORMALIZED_COORDS",
    },
    RustName {
        c_name: "CL_SAMPLER_NORMALIZED_COORDS",
        path: "SamplerProperties::NORMALIZED_COORDS",
    },
    RustName {
        c_name: "CL_SAMPLER_PROPERTIES",
        path: "GetSamplerInfo::properties",
    },
    RustName {
        c_name: "CL_SAMPLER_PROPERTIES",
        path: "SamplerInfo::PROPERTIES",
    },
    RustName {
        c_name: "CL_SAMPLER_REFERENCE_COUNT",
        path: "GetSamplerInfo::reference_count",
    },
    RustName {
        c_name: "CL_SAMPLER_REFERENCE_COUNT",
        path: "SamplerInfo::REFERENCE_COUNT",
    },
    RustName {
        c_name: "CL_SEMAPHORE_CONTEXT_KHR",
        path: "GetSemaphoreInfoKhr::context_khr",
    },
    RustName {
        c_name: "CL_SEMAPHORE_CONTEXT_KHR",
        path: "SemaphoreInfoKhr::CONTEXT_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR",
        path: "SemaphorePropertiesKhr::DEVICE_HANDLE_LIST_END_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR",
        path: "GetSemaphoreInfoKhr::device_handle_list_khr",
    },
    RustName {
        c_name: "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR",
        path: "SemaphoreInfoKhr::DEVICE_HANDLE_LIST_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR",
        path: "SemaphorePropertiesKhr::DEVICE_HANDLE_LIST_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_EXPORTABLE_KHR",
        path: "GetSemaphoreInfoKhr::exportable_khr",
    },
    RustName {
        c_name: "CL_SEMAPHORE_EXPORTABLE_KHR",
        path: "SemaphoreInfoKhr::EXPORTABLE_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        path: "GetSemaphoreInfoKhr::export_handle_types_khr",
    },
    RustName {
        c_name: "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        path: "SemaphoreInfoKhr::EXPORT_HANDLE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        path: "SemaphorePropertiesKhr::EXPORT_HANDLE_TYPES_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR",
        path: "SemaphorePropertiesKhr::EXPORT_HANDLE_TYPES_LIST_END_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR",
        path: "ExternalSemaphoreHandleTypeKhr::D3D12_FENCE_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR",
        path: "ExternalSemaphoreHandleTypeKhr::OPAQUE_FD_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR",
        path: "ExternalSemaphoreHandleTypeKhr::OPAQUE_WIN32_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR",
        path: "ExternalSemaphoreHandleTypeKhr::OPAQUE_WIN32_KMT_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR",
        path: "ExternalSemaphoreHandleTypeKhr::OPAQUE_WIN32_NAME_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR",
        path: "ExternalSemaphoreHandleTypeKhr::SYNC_FD_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_PAYLOAD_KHR",
        path: "GetSemaphoreInfoKhr::payload_khr",
    },
    RustName {
        c_name: "CL_SEMAPHORE_PAYLOAD_KHR",
        path: "SemaphoreInfoKhr::PAYLOAD_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_PROPERTIES_KHR",
        path: "GetSemaphoreInfoKhr::properties_khr",
    },
    RustName {
        c_name: "CL_SEMAPHORE_PROPERTIES_KHR",
        path: "SemaphoreInfoKhr::PROPERTIES_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_REFERENCE_COUNT_KHR",
        path: "GetSemaphoreInfoKhr::reference_count_khr",
    },
    RustName {
        c_name: "CL_SEMAPHORE_REFERENCE_COUNT_KHR",
        path: "SemaphoreInfoKhr::REFERENCE_COUNT_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_TYPE_BINARY_KHR",
        path: "SemaphoreTypeKhr::BINARY_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_TYPE_KHR",
        path: "GetSemaphoreInfoKhr::type_khr",
    },
    RustName {
        c_name: "CL_SEMAPHORE_TYPE_KHR",
        path: "SemaphoreInfoKhr::TYPE_KHR",
    },
    RustName {
        c_name: "CL_SEMAPHORE_TYPE_KHR",
        path: "SemaphorePropertiesKhr::TYPE_KHR",
    },
    RustName {
        c_name: "CL_SIGNED_INT16",
        path: "ChannelType::SIGNED_INT16",
    },
    RustName {
        c_name: "CL_SIGNED_INT32",
        path: "ChannelType::SIGNED_INT32",
    },
    RustName {
        c_name: "CL_SIGNED_INT8",
        path: "ChannelType::SIGNED_INT8",
    },
    RustName {
        c_name: "CL_SNORM_INT16",
        path: "ChannelType::SNORM_INT16",
    },
    RustName {
        c_name: "CL_SNORM_INT8",
        path: "ChannelType::SNORM_INT8",
    },
    RustName {
        c_name: "CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR",
        path: "CommandBufferUpdateTypeKhr::STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR",
    },
    RustName {
        c_name: "CL_SUBMITTED",
        path: "ExecutionStatus::SUBMITTED",
    },
    RustName {
        c_name: "CL_SUCCESS",
        path: "ErrorCode::SUCCESS",
    },
    RustName {
        c_name: "CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR",
        path: "SvmAllocAccessFlagsKhr::DEVICE_NOREAD_KHR",
    },
    RustName {
        c_name: "CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR",
        path: "SvmAllocAccessFlagsKhr::DEVICE_NOWRITE_KHR",
    },
    RustName {
        c_name: "CL_SVM_ALLOC_ACCESS_FLAGS_KHR",
        path: "SvmAllocPropertiesKhr::ACCESS_FLAGS_KHR",
    },
    RustName {
        c_name: "CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR",
        path: "SvmAllocAccessFlagsKhr::HOST_NOREAD_KHR",
    },
    RustName {
        c_name: "CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR",
        path: "SvmAllocAccessFlagsKhr::HOST_NOWRITE_KHR",
    },
    RustName {
        c_name: "CL_SVM_ALLOC_ALIGNMENT_KHR",
        path: "SvmAllocPropertiesKhr::ALIGNMENT_KHR",
    },
    RustName {
        c_name: "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR",
        path: "SvmAllocPropertiesKhr::ASSOCIATED_DEVICE_HANDLE_KHR",
    },
    RustName {
        c_name: "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG",
        path: "SvmAllocPropertiesKhr::EXTERNAL_MEMORY_DMA_BUF_IMG",
    },
    RustName {
        c_name: "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG",
        path: "SvmAllocPropertiesKhr::EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_CONCURRENT_ACCESS_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_CONTEXT_ACCESS_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_DEVICE_OWNED_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_DEVICE_OWNED_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_DEVICE_READ_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_DEVICE_READ_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_DEVICE_UNASSOCIATED_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_DEVICE_WRITE_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_DEVICE_WRITE_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_HOST_MAP_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_HOST_MAP_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_HOST_OWNED_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_HOST_OWNED_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_HOST_READ_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_HOST_READ_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_HOST_WRITE_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_HOST_WRITE_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_INDIRECT_ACCESS_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_SINGLE_ADDRESS_SPACE_KHR",
    },
    RustName {
        c_name: "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR",
        path: "SvmCapabilitiesKhr::CAPABILITY_SYSTEM_ALLOCATED_KHR",
    },
    RustName {
        c_name: "CL_SVM_INFO_ACCESS_FLAGS_KHR",
        path: "GetSvmPointerInfoKhr::access_flags_khr_bytes",
    },
    RustName {
        c_name: "CL_SVM_INFO_ACCESS_FLAGS_KHR",
        path: "SvmPointerInfoKhr::ACCESS_FLAGS_KHR",
    },
    RustName {
        c_name: "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR",
        path: "GetSvmPointerInfoKhr::associated_device_handle_khr_bytes",
    },
    RustName {
        c_name: "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR",
        path: "SvmPointerInfoKhr::ASSOCIATED_DEVICE_HANDLE_KHR",
    },
    RustName {
        c_name: "CL_SVM_INFO_BASE_PTR_KHR",
        path: "GetSvmPointerInfoKhr::base_ptr_khr_bytes",
    },
    RustName {
        c_name: "CL_SVM_INFO_BASE_PTR_KHR",
        path: "SvmPointerInfoKhr::BASE_PTR_KHR",
    },
    RustName {
        c_name: "CL_SVM_INFO_CAPABILITIES_KHR",
        path: "GetSvmPointerInfoKhr::capabilities_khr_bytes",
    },
    RustName {
        c_name: "CL_SVM_INFO_CAPABILITIES_KHR",
        path: "SvmPointerInfoKhr::CAPABILITIES_KHR",
    },
    RustName {
        c_name: "CL_SVM_INFO_PROPERTIES_KHR",
        path: "GetSvmPointerInfoKhr::properties_khr_bytes",
    },
    RustName {
        c_name: "CL_SVM_INFO_PROPERTIES_KHR",
        path: "SvmPointerInfoKhr::PROPERTIES_KHR",
    },
    RustName {
        c_name: "CL_SVM_INFO_SIZE_KHR",
        path: "GetSvmPointerInfoKhr::size_khr_bytes",
    },
    RustName {
        c_name: "CL_SVM_INFO_SIZE_KHR",
        path: "SvmPointerInfoKhr::SIZE_KHR",
    },
    RustName {
        c_name: "CL_SVM_INFO_TYPE_INDEX_KHR",
        path: "GetSvmPointerInfoKhr::type_index_khr_bytes",
    },
    RustName {
        c_name: "CL_SVM_INFO_TYPE_INDEX_KHR",
        path: "SvmPointerInfoKhr::TYPE_INDEX_KHR",
    },
    RustName {
        c_name: "CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR",
        path: "SvmCapabilitiesKhr::TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR",
    },
    RustName {
        c_name: "CL_SVM_TYPE_MACRO_DEVICE_KHR",
        path: "SvmCapabilitiesKhr::TYPE_MACRO_DEVICE_KHR",
    },
    RustName {
        c_name: "CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR",
        path: "SvmCapabilitiesKhr::TYPE_MACRO_FINE_GRAIN_BUFFER_KHR",
    },
    RustName {
        c_name: "CL_SVM_TYPE_MACRO_HOST_KHR",
        path: "SvmCapabilitiesKhr::TYPE_MACRO_HOST_KHR",
    },
    RustName {
        c_name: "CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR",
        path: "SvmCapabilitiesKhr::TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR",
    },
    RustName {
        c_name: "CL_SVM_TYPE_MACRO_SYSTEM_KHR",
        path: "SvmCapabilitiesKhr::TYPE_MACRO_SYSTEM_KHR",
    },
    RustName {
        c_name: "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL",
        path: "DeviceUnifiedSharedMemoryCapabilitiesIntel::ACCESS_INTEL",
    },
    RustName {
        c_name: "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL",
        path: "DeviceUnifiedSharedMemoryCapabilitiesIntel::ATOMIC_ACCESS_INTEL",
    },
    RustName {
        c_name: "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL",
        path: "DeviceUnifiedSharedMemoryCapabilitiesIntel::CONCURRENT_ACCESS_INTEL",
    },
    RustName {
        c_name: "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL",
        path: "DeviceUnifiedSharedMemoryCapabilitiesIntel::CONCURRENT_ATOMIC_ACCESS_INTEL",
    },
    RustName {
        c_name: "CL_UNORM_INT10X6_EXT",
        path: "ChannelType::UNORM_INT10X6_EXT",
    },
    RustName {
        c_name: "CL_UNORM_INT12X4_EXT",
        path: "ChannelType::UNORM_INT12X4_EXT",
    },
    RustName {
        c_name: "CL_UNORM_INT14X2_EXT",
        path: "ChannelType::UNORM_INT14X2_EXT",
    },
    RustName {
        c_name: "CL_UNORM_INT16",
        path: "ChannelType::UNORM_INT16",
    },
    RustName {
        c_name: "CL_UNORM_INT24",
        path: "ChannelType::UNORM_INT24",
    },
    RustName {
        c_name: "CL_UNORM_INT8",
        path: "ChannelType::UNORM_INT8",
    },
    RustName {
        c_name: "CL_UNORM_INT_101010",
        path: "ChannelType::UNORM_INT_101010",
    },
    RustName {
        c_name: "CL_UNORM_INT_101010_2",
        path: "ChannelType::UNORM_INT_101010_2",
    },
    RustName {
        c_name: "CL_UNORM_INT_2_101010_EXT",
        path: "ChannelType::UNORM_INT_2_101010_EXT",
    },
    RustName {
        c_name: "CL_UNORM_SHORT_555",
        path: "ChannelType::UNORM_SHORT_555",
    },
    RustName {
        c_name: "CL_UNORM_SHORT_565",
        path: "ChannelType::UNORM_SHORT_565",
    },
    RustName {
        c_name: "CL_UNSIGNED_INT10X6_EXT",
        path: "ChannelType::UNSIGNED_INT10X6_EXT",
    },
    RustName {
        c_name: "CL_UNSIGNED_INT12X4_EXT",
        path: "ChannelType::UNSIGNED_INT12X4_EXT",
    },
    RustName {
        c_name: "CL_UNSIGNED_INT14X2_EXT",
        path: "ChannelType::UNSIGNED_INT14X2_EXT",
    },
    RustName {
        c_name: "CL_UNSIGNED_INT16",
        path: "ChannelType::UNSIGNED_INT16",
    },
    RustName {
        c_name: "CL_UNSIGNED_INT32",
        path: "ChannelType::UNSIGNED_INT32",
    },
    RustName {
        c_name: "CL_UNSIGNED_INT8",
        path: "ChannelType::UNSIGNED_INT8",
    },
    RustName {
        c_name: "CL_UNSIGNED_INT_RAW10_EXT",
        path: "ChannelType::UNSIGNED_INT_RAW10_EXT",
    },
    RustName {
        c_name: "CL_UNSIGNED_INT_RAW12_EXT",
        path: "ChannelType::UNSIGNED_INT_RAW12_EXT",
    },
    RustName {
        c_name: "CL_UYVY_INTEL",
        path: "ChannelOrder::UYVY_INTEL",
    },
    RustName {
        c_name: "CL_VA_API_DISPLAY_INTEL",
        path: "VaApiDeviceSourceIntel::DISPLAY_INTEL",
    },
    RustName {
        c_name: "CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL",
        path: "ErrorCode::VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL",
    },
    RustName {
        c_name: "CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL",
        path: "ErrorCode::VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL",
    },
    RustName {
        c_name: "CL_VYUY_INTEL",
        path: "ChannelOrder::VYUY_INTEL",
    },
    RustName {
        c_name: "CL_WGL_HDC_KHR",
        path: "ContextProperties::WGL_HDC_KHR",
    },
    RustName {
        c_name: "CL_YUYV_INTEL",
        path: "ChannelOrder::YUYV_INTEL",
    },
    RustName {
        c_name: "CL_YV12_IMG",
        path: "ChannelOrder::YV12_IMG",
    },
    RustName {
        c_name: "CL_YVYU_INTEL",
        path: "ChannelOrder::YVYU_INTEL",
    },
    RustName {
        c_name: "CL_sBGRA",
        path: "ChannelOrder::SBGRA",
    },
    RustName {
        c_name: "CL_sRGB",
        path: "ChannelOrder::SRGB",
    },
    RustName {
        c_name: "CL_sRGBA",
        path: "ChannelOrder::SRGBA",
    },
    RustName {
        c_name: "CL_sRGBx",
        path: "ChannelOrder::SRGBX",
    },
    RustName {
        c_name: "clGetAcceleratorInfoINTEL",
        path: "GetAcceleratorInfoIntel",
    },
    RustName {
        c_name: "clGetCommandBufferInfoKHR",
        path: "GetCommandBufferInfoKhr",
    },
    RustName {
        c_name: "clGetCommandQueueInfo",
        path: "GetCommandQueueInfo",
    },
    RustName {
        c_name: "clGetContextInfo",
        path: "GetContextInfo",
    },
    RustName {
        c_name: "clGetDeviceImageInfoQCOM",
        path: "GetDeviceImageInfoQcom",
    },
    RustName {
        c_name: "clGetDeviceInfo",
        path: "GetDeviceInfo",
    },
    RustName {
        c_name: "clGetEventInfo",
        path: "GetEventInfo",
    },
    RustName {
        c_name: "clGetEventProfilingInfo",
        path: "GetEventProfilingInfo",
    },
    RustName {
        c_name: "clGetGLContextInfoKHR",
        path: "GetGlContextInfoKhr",
    },
    RustName {
        c_name: "clGetGLTextureInfo",
        path: "GetGlTextureInfo",
    },
    RustName {
        c_name: "clGetICDLoaderInfoOCLICD",
        path: "GetIcdLoaderInfoOclicd",
    },
    RustName {
        c_name: "clGetImageInfo",
        path: "GetImageInfo",
    },
    RustName {
        c_name: "clGetImageRequirementsInfoEXT",
        path: "GetImageRequirementsInfoExt",
    },
    RustName {
        c_name: "clGetKernelArgInfo",
        path: "GetKernelArgInfo",
    },
    RustName {
        c_name: "clGetKernelInfo",
        path: "GetKernelInfo",
    },
    RustName {
        c_name: "clGetKernelSubGroupInfo",
        path: "GetKernelSubGroupInfo",
    },
    RustName {
        c_name: "clGetKernelWorkGroupInfo",
        path: "GetKernelWorkGroupInfo",
    },
    RustName {
        c_name: "clGetLayerInfo",
        path: "GetLayerInfo",
    },
    RustName {
        c_name: "clGetMemAllocInfoINTEL",
        path: "GetMemAllocInfoIntel",
    },
    RustName {
        c_name: "clGetMemObjectInfo",
        path: "GetMemObjectInfo",
    },
    RustName {
        c_name: "clGetMutableCommandInfoKHR",
        path: "GetMutableCommandInfoKhr",
    },
    RustName {
        c_name: "clGetPipeInfo",
        path: "GetPipeInfo",
    },
    RustName {
        c_name: "clGetPlatformInfo",
        path: "GetPlatformInfo",
    },
    RustName {
        c_name: "clGetProgramBuildInfo",
        path: "GetProgramBuildInfo",
    },
    RustName {
        c_name: "clGetProgramInfo",
        path: "GetProgramInfo",
    },
    RustName {
        c_name: "clGetSVMPointerInfoKHR",
        path: "GetSvmPointerInfoKhr",
    },
    RustName {
        c_name: "clGetSamplerInfo",
        path: "GetSamplerInfo",
    },
    RustName {
        c_name: "clGetSemaphoreInfoKHR",
        path: "GetSemaphoreInfoKhr",
    },
    RustName {
        c_name: "cl_accelerator_info_intel",
        path: "AcceleratorInfoIntel",
    },
    RustName {
        c_name: "cl_accelerator_type_intel",
        path: "AcceleratorTypeIntel",
    },
    RustName {
        c_name: "cl_addressing_mode",
        path: "AddressingMode",
    },
    RustName {
        c_name: "cl_buffer_create_type",
        path: "BufferCreateType",
    },
    RustName {
        c_name: "cl_build_status",
        path: "BuildStatus",
    },
    RustName {
        c_name: "cl_channel_order",
        path: "ChannelOrder",
    },
    RustName {
        c_name: "cl_channel_type",
        path: "ChannelType",
    },
    RustName {
        c_name: "cl_char16",
        path: "vector::Char16",
    },
    RustName {
        c_name: "cl_char2",
        path: "vector::Char2",
    },
    RustName {
        c_name: "cl_char3",
        path: "vector::Char3",
    },
    RustName {
        c_name: "cl_char4",
        path: "vector::Char4",
    },
    RustName {
        c_name: "cl_char8",
        path: "vector::Char8",
    },
    RustName {
        c_name: "cl_command_buffer_flags_khr",
        path: "CommandBufferFlagsKhr",
    },
    RustName {
        c_name: "cl_command_buffer_info_khr",
        path: "CommandBufferInfoKhr",
    },
    RustName {
        c_name: "cl_command_buffer_properties_khr",
        path: "CommandBufferPropertiesKhr",
    },
    RustName {
        c_name: "cl_command_buffer_state_khr",
        path: "CommandBufferStateKhr",
    },
    RustName {
        c_name: "cl_command_buffer_update_type_khr",
        path: "CommandBufferUpdateTypeKhr",
    },
    RustName {
        c_name: "cl_command_properties_khr",
        path: "CommandPropertiesKhr",
    },
    RustName {
        c_name: "cl_command_queue_capabilities_intel",
        path: "CommandQueueCapabilitiesIntel",
    },
    RustName {
        c_name: "cl_command_queue_info",
        path: "CommandQueueInfo",
    },
    RustName {
        c_name: "cl_command_queue_properties",
        path: "CommandQueueProperties",
    },
    RustName {
        c_name: "cl_command_type",
        path: "CommandType",
    },
    RustName {
        c_name: "cl_context_info",
        path: "ContextInfo",
    },
    RustName {
        c_name: "cl_context_memory_initialize_khr",
        path: "ContextMemoryInitializeKhr",
    },
    RustName {
        c_name: "cl_context_properties",
        path: "ContextProperties",
    },
    RustName {
        c_name: "cl_context_safety_properties_img",
        path: "ContextSafetyPropertiesImg",
    },
    RustName {
        c_name: "cl_d3d10_device_set_khr",
        path: "D3d10DeviceSetKhr",
    },
    RustName {
        c_name: "cl_d3d10_device_source_khr",
        path: "D3d10DeviceSourceKhr",
    },
    RustName {
        c_name: "cl_d3d11_device_set_khr",
        path: "D3d11DeviceSetKhr",
    },
    RustName {
        c_name: "cl_d3d11_device_source_khr",
        path: "D3d11DeviceSourceKhr",
    },
    RustName {
        c_name: "cl_device_affinity_domain",
        path: "DeviceAffinityDomain",
    },
    RustName {
        c_name: "cl_device_atomic_capabilities",
        path: "DeviceAtomicCapabilities",
    },
    RustName {
        c_name: "cl_device_command_buffer_capabilities_khr",
        path: "DeviceCommandBufferCapabilitiesKhr",
    },
    RustName {
        c_name: "cl_device_controlled_termination_capabilities_arm",
        path: "DeviceControlledTerminationCapabilitiesArm",
    },
    RustName {
        c_name: "cl_device_device_enqueue_capabilities",
        path: "DeviceDeviceEnqueueCapabilities",
    },
    RustName {
        c_name: "cl_device_exec_capabilities",
        path: "DeviceExecCapabilities",
    },
    RustName {
        c_name: "cl_device_feature_capabilities_intel",
        path: "DeviceFeatureCapabilitiesIntel",
    },
    RustName {
        c_name: "cl_device_fp_atomic_capabilities_ext",
        path: "DeviceFpAtomicCapabilitiesExt",
    },
    RustName {
        c_name: "cl_device_fp_config",
        path: "DeviceFpConfig",
    },
    RustName {
        c_name: "cl_device_info",
        path: "DeviceInfo",
    },
    RustName {
        c_name: "cl_device_integer_dot_product_capabilities",
        path: "DeviceIntegerDotProductCapabilities",
    },
    RustName {
        c_name: "cl_device_integer_dot_product_capabilities_khr",
        path: "DeviceIntegerDotProductCapabilitiesKhr",
    },
    RustName {
        c_name: "cl_device_kernel_clock_capabilities_khr",
        path: "DeviceKernelClockCapabilitiesKhr",
    },
    RustName {
        c_name: "cl_device_local_mem_type",
        path: "DeviceLocalMemType",
    },
    RustName {
        c_name: "cl_device_mem_cache_type",
        path: "DeviceMemCacheType",
    },
    RustName {
        c_name: "cl_device_partition_property",
        path: "DevicePartitionProperty",
    },
    RustName {
        c_name: "cl_device_partition_property_ext",
        path: "DevicePartitionPropertyExt",
    },
    RustName {
        c_name: "cl_device_scheduling_controls_capabilities_arm",
        path: "DeviceSchedulingControlsCapabilitiesArm",
    },
    RustName {
        c_name: "cl_device_scheduling_controls_capabilities_img",
        path: "DeviceSchedulingControlsCapabilitiesImg",
    },
    RustName {
        c_name: "cl_device_svm_capabilities",
        path: "DeviceSvmCapabilities",
    },
    RustName {
        c_name: "cl_device_svm_capabilities_arm",
        path: "DeviceSvmCapabilitiesArm",
    },
    RustName {
        c_name: "cl_device_terminate_capability_khr",
        path: "DeviceTerminateCapabilityKhr",
    },
    RustName {
        c_name: "cl_device_type",
        path: "DeviceType",
    },
    RustName {
        c_name: "cl_device_unified_shared_memory_capabilities_intel",
        path: "DeviceUnifiedSharedMemoryCapabilitiesIntel",
    },
    RustName {
        c_name: "cl_diagnostic_verbose_level_intel",
        path: "DiagnosticVerboseLevelIntel",
    },
    RustName {
        c_name: "cl_double16",
        path: "vector::Double16",
    },
    RustName {
        c_name: "cl_double2",
        path: "vector::Double2",
    },
    RustName {
        c_name: "cl_double3",
        path: "vector::Double3",
    },
    RustName {
        c_name: "cl_double4",
        path: "vector::Double4",
    },
    RustName {
        c_name: "cl_double8",
        path: "vector::Double8",
    },
    RustName {
        c_name: "cl_dx9_device_set_intel",
        path: "Dx9DeviceSetIntel",
    },
    RustName {
        c_name: "cl_dx9_device_source_intel",
        path: "Dx9DeviceSourceIntel",
    },
    RustName {
        c_name: "cl_dx9_media_adapter_set_khr",
        path: "Dx9MediaAdapterSetKhr",
    },
    RustName {
        c_name: "cl_dx9_media_adapter_type_khr",
        path: "Dx9MediaAdapterTypeKhr",
    },
    RustName {
        c_name: "cl_egl_image_properties_khr",
        path: "EglImagePropertiesKhr",
    },
    RustName {
        c_name: "cl_event_info",
        path: "EventInfo",
    },
    RustName {
        c_name: "cl_external_memory_handle_type_khr",
        path: "ExternalMemoryHandleTypeKhr",
    },
    RustName {
        c_name: "cl_external_semaphore_handle_type_khr",
        path: "ExternalSemaphoreHandleTypeKhr",
    },
    RustName {
        c_name: "cl_filter_mode",
        path: "FilterMode",
    },
    RustName {
        c_name: "cl_float16",
        path: "vector::Float16",
    },
    RustName {
        c_name: "cl_float2",
        path: "vector::Float2",
    },
    RustName {
        c_name: "cl_float3",
        path: "vector::Float3",
    },
    RustName {
        c_name: "cl_float4",
        path: "vector::Float4",
    },
    RustName {
        c_name: "cl_float8",
        path: "vector::Float8",
    },
    RustName {
        c_name: "cl_gl_context_info",
        path: "GlContextInfo",
    },
    RustName {
        c_name: "cl_gl_object_type",
        path: "GlObjectType",
    },
    RustName {
        c_name: "cl_gl_texture_info",
        path: "GlTextureInfo",
    },
    RustName {
        c_name: "cl_half16",
        path: "vector::Half16",
    },
    RustName {
        c_name: "cl_half2",
        path: "vector::Half2",
    },
    RustName {
        c_name: "cl_half3",
        path: "vector::Half3",
    },
    RustName {
        c_name: "cl_half4",
        path: "vector::Half4",
    },
    RustName {
        c_name: "cl_half8",
        path: "vector::Half8",
    },
    RustName {
        c_name: "cl_icdl_info",
        path: "IcdlInfo",
    },
    RustName {
        c_name: "cl_image_info",
        path: "ImageInfo",
    },
    RustName {
        c_name: "cl_image_pitch_info_qcom",
        path: "ImagePitchInfoQcom",
    },
    RustName {
        c_name: "cl_image_requirements_info_ext",
        path: "ImageRequirementsInfoExt",
    },
    RustName {
        c_name: "cl_import_properties_arm",
        path: "ImportPropertiesArm",
    },
    RustName {
        c_name: "cl_int16",
        path: "vector::Int16",
    },
    RustName {
        c_name: "cl_int2",
        path: "vector::Int2",
    },
    RustName {
        c_name: "cl_int3",
        path: "vector::Int3",
    },
    RustName {
        c_name: "cl_int4",
        path: "vector::Int4",
    },
    RustName {
        c_name: "cl_int8",
        path: "vector::Int8",
    },
    RustName {
        c_name: "cl_kernel_arg_access_qualifier",
        path: "KernelArgAccessQualifier",
    },
    RustName {
        c_name: "cl_kernel_arg_address_qualifier",
        path: "KernelArgAddressQualifier",
    },
    RustName {
        c_name: "cl_kernel_arg_info",
        path: "KernelArgInfo",
    },
    RustName {
        c_name: "cl_kernel_arg_type_qualifier",
        path: "KernelArgTypeQualifier",
    },
    RustName {
        c_name: "cl_kernel_exec_info",
        path: "KernelExecInfo",
    },
    RustName {
        c_name: "cl_kernel_exec_info_arm",
        path: "KernelExecInfoArm",
    },
    RustName {
        c_name: "cl_kernel_info",
        path: "KernelInfo",
    },
    RustName {
        c_name: "cl_kernel_sub_group_info",
        path: "KernelSubGroupInfo",
    },
    RustName {
        c_name: "cl_kernel_work_group_info",
        path: "KernelWorkGroupInfo",
    },
    RustName {
        c_name: "cl_khronos_vendor_id",
        path: "KhronosVendorId",
    },
    RustName {
        c_name: "cl_layer_info",
        path: "LayerInfo",
    },
    RustName {
        c_name: "cl_long16",
        path: "vector::Long16",
    },
    RustName {
        c_name: "cl_long2",
        path: "vector::Long2",
    },
    RustName {
        c_name: "cl_long3",
        path: "vector::Long3",
    },
    RustName {
        c_name: "cl_long4",
        path: "vector::Long4",
    },
    RustName {
        c_name: "cl_long8",
        path: "vector::Long8",
    },
    RustName {
        c_name: "cl_map_flags",
        path: "MapFlags",
    },
    RustName {
        c_name: "cl_mem_alloc_flags_img",
        path: "MemAllocFlagsImg",
    },
    RustName {
        c_name: "cl_mem_alloc_flags_intel",
        path: "MemAllocFlagsIntel",
    },
    RustName {
        c_name: "cl_mem_flags",
        path: "MemFlags",
    },
    RustName {
        c_name: "cl_mem_info",
        path: "MemInfo",
    },
    RustName {
        c_name: "cl_mem_info_intel",
        path: "MemInfoIntel",
    },
    RustName {
        c_name: "cl_mem_migration_flags",
        path: "MemMigrationFlags",
    },
    RustName {
        c_name: "cl_mem_migration_flags_ext",
        path: "MemMigrationFlagsExt",
    },
    RustName {
        c_name: "cl_mem_object_type",
        path: "MemObjectType",
    },
    RustName {
        c_name: "cl_mem_properties",
        path: "MemProperties",
    },
    RustName {
        c_name: "cl_mem_properties_intel",
        path: "MemPropertiesIntel",
    },
    RustName {
        c_name: "cl_mipmap_filter_mode_img",
        path: "MipmapFilterModeImg",
    },
    RustName {
        c_name: "cl_mutable_command_info_khr",
        path: "MutableCommandInfoKhr",
    },
    RustName {
        c_name: "cl_mutable_dispatch_asserts_khr",
        path: "MutableDispatchAssertsKhr",
    },
    RustName {
        c_name: "cl_mutable_dispatch_fields_khr",
        path: "MutableDispatchFieldsKhr",
    },
    RustName {
        c_name: "cl_perf_hint_qcom",
        path: "PerfHintQcom",
    },
    RustName {
        c_name: "cl_pipe_info",
        path: "PipeInfo",
    },
    RustName {
        c_name: "cl_platform_command_buffer_capabilities_khr",
        path: "PlatformCommandBufferCapabilitiesKhr",
    },
    RustName {
        c_name: "cl_platform_info",
        path: "PlatformInfo",
    },
    RustName {
        c_name: "cl_profiling_info",
        path: "ProfilingInfo",
    },
    RustName {
        c_name: "cl_program_binary_type",
        path: "ProgramBinaryType",
    },
    RustName {
        c_name: "cl_program_build_info",
        path: "ProgramBuildInfo",
    },
    RustName {
        c_name: "cl_program_info",
        path: "ProgramInfo",
    },
    RustName {
        c_name: "cl_queue_priority_khr",
        path: "QueuePriorityKhr",
    },
    RustName {
        c_name: "cl_queue_properties",
        path: "QueueProperties",
    },
    RustName {
        c_name: "cl_queue_throttle_khr",
        path: "QueueThrottleKhr",
    },
    RustName {
        c_name: "cl_sampler_info",
        path: "SamplerInfo",
    },
    RustName {
        c_name: "cl_sampler_properties",
        path: "SamplerProperties",
    },
    RustName {
        c_name: "cl_semaphore_info_khr",
        path: "SemaphoreInfoKhr",
    },
    RustName {
        c_name: "cl_semaphore_properties_khr",
        path: "SemaphorePropertiesKhr",
    },
    RustName {
        c_name: "cl_semaphore_type_khr",
        path: "SemaphoreTypeKhr",
    },
    RustName {
        c_name: "cl_short16",
        path: "vector::Short16",
    },
    RustName {
        c_name: "cl_short2",
        path: "vector::Short2",
    },
    RustName {
        c_name: "cl_short3",
        path: "vector::Short3",
    },
    RustName {
        c_name: "cl_short4",
        path: "vector::Short4",
    },
    RustName {
        c_name: "cl_short8",
        path: "vector::Short8",
    },
    RustName {
        c_name: "cl_svm_alloc_access_flags_khr",
        path: "SvmAllocAccessFlagsKhr",
    },
    RustName {
        c_name: "cl_svm_alloc_properties_khr",
        path: "SvmAllocPropertiesKhr",
    },
    RustName {
        c_name: "cl_svm_capabilities_khr",
        path: "SvmCapabilitiesKhr",
    },
    RustName {
        c_name: "cl_svm_free_flags_khr",
        path: "SvmFreeFlagsKhr",
    },
    RustName {
        c_name: "cl_svm_mem_flags",
        path: "SvmMemFlags",
    },
    RustName {
        c_name: "cl_svm_mem_flags_arm",
        path: "SvmMemFlagsArm",
    },
    RustName {
        c_name: "cl_svm_pointer_info_khr",
        path: "SvmPointerInfoKhr",
    },
    RustName {
        c_name: "cl_uchar16",
        path: "vector::Uchar16",
    },
    RustName {
        c_name: "cl_uchar2",
        path: "vector::Uchar2",
    },
    RustName {
        c_name: "cl_uchar3",
        path: "vector::Uchar3",
    },
    RustName {
        c_name: "cl_uchar4",
        path: "vector::Uchar4",
    },
    RustName {
        c_name: "cl_uchar8",
        path: "vector::Uchar8",
    },
    RustName {
        c_name: "cl_uint16",
        path: "vector::Uint16",
    },
    RustName {
        c_name: "cl_uint2",
        path: "vector::Uint2",
    },
    RustName {
        c_name: "cl_uint3",
        path: "vector::Uint3",
    },
    RustName {
        c_name: "cl_uint4",
        path: "vector::Uint4",
    },
    RustName {
        c_name: "cl_uint8",
        path: "vector::Uint8",
    },
    RustName {
        c_name: "cl_ulong16",
        path: "vector::Ulong16",
    },
    RustName {
        c_name: "cl_ulong2",
        path: "vector::Ulong2",
    },
    RustName {
        c_name: "cl_ulong3",
        path: "vector::Ulong3",
    },
    RustName {
        c_name: "cl_ulong4",
        path: "vector::Ulong4",
    },
    RustName {
        c_name: "cl_ulong8",
        path: "vector::Ulong8",
    },
    RustName {
        c_name: "cl_unified_shared_memory_type_intel",
        path: "UnifiedSharedMemoryTypeIntel",
    },
    RustName {
        c_name: "cl_ushort16",
        path: "vector::Ushort16",
    },
    RustName {
        c_name: "cl_ushort2",
        path: "vector::Ushort2",
    },
    RustName {
        c_name: "cl_ushort3",
        path: "vector::Ushort3",
    },
    RustName {
        c_name: "cl_ushort4",
        path: "vector::Ushort4",
    },
    RustName {
        c_name: "cl_ushort8",
        path: "vector::Ushort8",
    },
    RustName {
        c_name: "cl_va_api_device_set_intel",
        path: "VaApiDeviceSetIntel",
    },
    RustName {
        c_name: "cl_va_api_device_source_intel",
        path: "VaApiDeviceSourceIntel",
    },
    RustName {
        c_name: "command_termination_reason_arm",
        path: "CommandTerminationReasonArm",
    },
    RustName {
        c_name: "error_code",
        path: "ErrorCode",
    },
    RustName {
        c_name: "execution_status",
        path: "ExecutionStatus",
    },
];
