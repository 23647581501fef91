// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `khr`.

use super::*;

/// Needs `cl_khr_extended_versioning`.
pub const CL_VERSION_MAJOR_BITS_KHR: cl_uint = 10;

/// Needs `cl_khr_extended_versioning`.
pub const CL_VERSION_MINOR_BITS_KHR: cl_uint = 10;

/// Needs `cl_khr_extended_versioning`.
pub const CL_VERSION_PATCH_BITS_KHR: cl_uint = 12;

/// Needs `cl_khr_extended_versioning`.
pub const CL_VERSION_MAJOR_MASK_KHR: cl_uint = 1023;

/// Needs `cl_khr_extended_versioning`.
pub const CL_VERSION_MINOR_MASK_KHR: cl_uint = 1023;

/// Needs `cl_khr_extended_versioning`.
pub const CL_VERSION_PATCH_MASK_KHR: cl_uint = 4095;

/// Needs `cl_khr_icd`.
#[cfg(target_pointer_width = "32")]
pub const CL_ICD2_TAG_KHR: isize = 0x434C3331;

/// Needs `cl_khr_icd`.
#[cfg(target_pointer_width = "64")]
pub const CL_ICD2_TAG_KHR: isize = 0x4F50454E434C3331;

/// Needs `cl_khr_device_uuid`.
pub const CL_LUID_SIZE_KHR: usize = 8;

/// Needs `cl_khr_device_uuid`.
pub const CL_UUID_SIZE_KHR: usize = 16;

/// Needs `cl_khr_extended_versioning`.
pub const CL_NAME_VERSION_MAX_NAME_SIZE_KHR: usize = 64;

/// Needs `cl_khr_gl_depth_images`.
pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10BE;

/// Needs `cl_khr_gl_depth_images`.
pub const CL_UNORM_INT24: cl_channel_type = 0x10DF;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: cl_command_buffer_flags_khr = 1 << 0;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_MUTABLE_KHR: cl_command_buffer_flags_khr = 1 << 1;

/// Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: cl_command_buffer_flags_khr = 1 << 2;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_QUEUES_KHR: cl_command_buffer_info_khr = 0x1294;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_command_buffer_info_khr = 0x1295;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_command_buffer_info_khr = 0x1296;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_info_khr = 0x1297;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: cl_command_buffer_info_khr = 0x1298;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_CONTEXT_KHR: cl_command_buffer_info_khr = 0x1299;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_buffer_properties_khr = 0x12B7;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: cl_command_buffer_state_khr = 0;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: cl_command_buffer_state_khr = 1;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR: cl_command_buffer_state_khr = 2;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_update_type_khr = 0;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: cl_command_properties_khr = 0x12B1;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_properties_khr = 0x12B8;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_COMMAND_BUFFER_KHR: cl_command_type = 0x12A8;

/// Needs `cl_khr_gl_event`.
pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200D;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202B;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202C;

/// Needs `cl_khr_egl_image`.
pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: cl_command_type = 0x202D;

/// Needs `cl_khr_egl_image`.
pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: cl_command_type = 0x202E;

/// Needs `cl_khr_egl_image`.
pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x202F;

/// Needs `cl_khr_semaphore`.
pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: cl_command_type = 0x2042;

/// Needs `cl_khr_semaphore`.
pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: cl_command_type = 0x2043;

/// Needs `cl_khr_external_memory`.
pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2047;

/// Needs `cl_khr_external_memory`.
pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2048;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR: cl_command_type = 0x4017;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR: cl_command_type = 0x4018;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR: cl_command_type = 0x4020;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR: cl_command_type = 0x4021;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402C;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402D;

/// Needs `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: cl_context_memory_initialize_khr = 1
    << 0;

/// Needs `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: cl_context_memory_initialize_khr = 1
    << 1;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_CONTEXT_KHR: cl_context_properties = 0x2008;

/// Needs `cl_khr_gl_sharing`.
pub const CL_EGL_DISPLAY_KHR: cl_context_properties = 0x2009;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GLX_DISPLAY_KHR: cl_context_properties = 0x200A;

/// Needs `cl_khr_gl_sharing`.
pub const CL_WGL_HDC_KHR: cl_context_properties = 0x200B;

/// Needs `cl_khr_gl_sharing`.
pub const CL_CGL_SHAREGROUP_KHR: cl_context_properties = 0x200C;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_D3D9_KHR: cl_context_properties = 0x2025;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_D3D9EX_KHR: cl_context_properties = 0x2026;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_DXVA_KHR: cl_context_properties = 0x2027;

/// Needs `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: cl_context_properties = 0x2030;

/// Needs `cl_khr_terminate_context`.
pub const CL_CONTEXT_TERMINATE_KHR: cl_context_properties = 0x2032;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_CONTEXT_D3D10_DEVICE_KHR: cl_context_properties = 0x4014;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_CONTEXT_D3D11_DEVICE_KHR: cl_context_properties = 0x401D;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4012;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4013;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_D3D10_DEVICE_KHR: cl_d3d10_device_source_khr = 0x4010;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_D3D10_DXGI_ADAPTER_KHR: cl_d3d10_device_source_khr = 0x4011;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401B;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401C;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_D3D11_DEVICE_KHR: cl_d3d11_device_source_khr = 0x4019;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_D3D11_DXGI_ADAPTER_KHR: cl_d3d11_device_source_khr = 0x401A;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR: cl_device_command_buffer_capabilities_khr = 1
    << 0;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: cl_device_command_buffer_capabilities_khr = 1
    << 1;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: cl_device_command_buffer_capabilities_khr = 1
    << 2;

/// Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR: cl_device_command_buffer_capabilities_khr = 1
    << 4;

/// Needs `cl_khr_fp16`.
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;

/// Needs `cl_khr_image2d_from_buffer`.
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_device_info = 0x104A;

/// Needs `cl_khr_image2d_from_buffer`.
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_device_info = 0x104B;

/// Needs `cl_khr_il_program`.
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105B;

/// Needs `cl_khr_extended_versioning`.
pub const CL_DEVICE_NUMERIC_VERSION_KHR: cl_device_info = 0x105E;

/// Needs `cl_khr_extended_versioning`.
pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_device_info = 0x105F;

/// Needs `cl_khr_extended_versioning`.
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: cl_device_info = 0x1060;

/// Needs `cl_khr_extended_versioning`.
pub const CL_DEVICE_ILS_WITH_VERSION_KHR: cl_device_info = 0x1061;

/// Needs `cl_khr_extended_versioning`.
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: cl_device_info = 0x1062;

/// Needs `cl_khr_device_uuid`.
pub const CL_DEVICE_UUID_KHR: cl_device_info = 0x106A;

/// Needs `cl_khr_device_uuid`.
pub const CL_DRIVER_UUID_KHR: cl_device_info = 0x106B;

/// Needs `cl_khr_device_uuid`.
pub const CL_DEVICE_LUID_VALID_KHR: cl_device_info = 0x106C;

/// Needs `cl_khr_device_uuid`.
pub const CL_DEVICE_LUID_KHR: cl_device_info = 0x106D;

/// Needs `cl_khr_device_uuid`.
pub const CL_DEVICE_NODE_MASK_KHR: cl_device_info = 0x106E;

/// Needs `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_info = 0x1073;

/// Needs `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_info = 0x1074;

/// Needs `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_info = 0x1075;

/// Needs `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_info = 0x1076;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: cl_device_info = 0x1077;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x129A;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_info = 0x12A9;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x12AA;

/// Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_device_info = 0x12AB;

/// Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: cl_device_info = 0x12AC;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_device_info = 0x12B0;

/// Needs `cl_khr_spirv_queries`.
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: cl_device_info = 0x12B9;

/// Needs `cl_khr_spirv_queries`.
pub const CL_DEVICE_SPIRV_EXTENSIONS_KHR: cl_device_info = 0x12BA;

/// Needs `cl_khr_spirv_queries`.
pub const CL_DEVICE_SPIRV_CAPABILITIES_KHR: cl_device_info = 0x12BB;

/// Needs `cl_khr_terminate_context`.
pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_info = 0x2031;

/// Needs `cl_khr_subgroup_named_barrier`.
pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_device_info = 0x2035;

/// Needs `cl_khr_semaphore`.
pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: cl_device_info = 0x204C;

/// Needs `cl_khr_external_semaphore`.
pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204D;

/// Needs `cl_khr_external_semaphore`.
pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204E;

/// Needs `cl_khr_external_memory`.
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204F;

/// Needs `cl_khr_external_memory`.
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: cl_device_info = 0x2052;

/// Needs `cl_khr_spir`.
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40E0;

/// Needs `cl_khr_pci_bus_info`.
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410F;

/// Needs `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_capabilities_khr = 1
    << 0;

/// Needs `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR: cl_device_integer_dot_product_capabilities_khr = 1
    << 1;

/// Needs `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: cl_device_kernel_clock_capabilities_khr = 1
    << 0;

/// Needs `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 1
    << 1;

/// Needs `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 1
    << 2;

/// Needs `cl_khr_terminate_context`.
pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: cl_device_terminate_capability_khr = 1
    << 0;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2023;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2024;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_D3D9_KHR: cl_dx9_media_adapter_type_khr = 0x2020;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_D3D9EX_KHR: cl_dx9_media_adapter_type_khr = 0x2021;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_DXVA_KHR: cl_dx9_media_adapter_type_khr = 0x2022;

/// Needs `cl_khr_external_memory_opaque_fd`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: cl_external_memory_handle_type_khr = 0x2060;

/// Needs `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: cl_external_memory_handle_type_khr = 0x2061;

/// Needs `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_memory_handle_type_khr = 0x2062;

/// Needs `cl_khr_external_memory_dma_buf`.
pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;

/// Needs `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_memory_handle_type_khr = 0x2069;

/// Needs `cl_khr_external_memory_android_hardware_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR: cl_external_memory_handle_type_khr = 0x2070;

/// Needs `cl_khr_external_semaphore_opaque_fd`.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;

/// Needs `cl_khr_external_semaphore_win32`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: cl_external_semaphore_handle_type_khr = 0x2056;

/// Needs `cl_khr_external_semaphore_win32`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_semaphore_handle_type_khr = 0x2057;

/// Needs `cl_khr_external_semaphore_sync_fd`.
pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;

/// Needs `cl_khr_external_semaphore_dx_fence`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: cl_external_semaphore_handle_type_khr = 0x2059;

/// Needs `cl_khr_external_semaphore_win32`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_semaphore_handle_type_khr = 0x2068;

/// Needs `cl_khr_gl_sharing`.
pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2006;

/// Needs `cl_khr_gl_sharing`.
pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2007;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_BUFFER: cl_gl_object_type = 0x2000;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE2D: cl_gl_object_type = 0x2001;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE3D: cl_gl_object_type = 0x2002;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_RENDERBUFFER: cl_gl_object_type = 0x2003;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE2D_ARRAY: cl_gl_object_type = 0x200E;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE1D: cl_gl_object_type = 0x200F;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE1D_ARRAY: cl_gl_object_type = 0x2010;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE_BUFFER: cl_gl_object_type = 0x2011;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_TEXTURE_TARGET: cl_gl_texture_info = 0x2004;

/// Needs `cl_khr_gl_sharing`.
pub const CL_GL_MIPMAP_LEVEL: cl_gl_texture_info = 0x2005;

/// Needs `cl_khr_gl_msaa_sharing`.
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_image_info = 0x202A;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_IMAGE_D3D10_SUBRESOURCE_KHR: cl_image_info = 0x4016;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_IMAGE_D3D11_SUBRESOURCE_KHR: cl_image_info = 0x401F;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR: cl_kernel_exec_info = 0x11BB;

/// Needs `cl_khr_subgroups`.
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;

/// Needs `cl_khr_subgroups`.
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_mem_info = 0x2028;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_mem_info = 0x2029;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_MEM_D3D10_RESOURCE_KHR: cl_mem_info = 0x4015;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_MEM_D3D11_RESOURCE_KHR: cl_mem_info = 0x401E;

/// Needs `cl_khr_external_memory`.
pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: cl_mem_properties = 0;

/// Needs `cl_khr_external_memory`.
pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: cl_mem_properties = 0x2051;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_mutable_command_info_khr = 0x12A0;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_mutable_command_info_khr = 0x12A1;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: cl_mutable_command_info_khr = 0x12A2;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_mutable_command_info_khr = 0x12A3;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_mutable_command_info_khr = 0x12A4;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: cl_mutable_command_info_khr = 0x12A5;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A6;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A7;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_mutable_command_info_khr = 0x12AD;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR: cl_mutable_dispatch_asserts_khr = 1
    << 0;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: cl_mutable_dispatch_fields_khr = 1 << 0;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 1 << 1;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 1 << 2;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: cl_mutable_dispatch_fields_khr = 1 << 3;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: cl_mutable_dispatch_fields_khr = 1 << 4;

/// Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR: cl_platform_command_buffer_capabilities_khr = 1
    << 0;

/// Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: cl_platform_command_buffer_capabilities_khr = 1
    << 1;

/// Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR: cl_platform_command_buffer_capabilities_khr = 1
    << 2;

/// Needs `cl_khr_extended_versioning`.
pub const CL_PLATFORM_NUMERIC_VERSION_KHR: cl_platform_info = 0x906;

/// Needs `cl_khr_extended_versioning`.
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: cl_platform_info = 0x907;

/// Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_info = 0x908;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: cl_platform_info = 0x909;

/// Needs `cl_khr_icd`.
pub const CL_PLATFORM_ICD_SUFFIX_KHR: cl_platform_info = 0x920;

/// Needs `cl_khr_icd_unloadable`.
pub const CL_PLATFORM_UNLOADABLE_KHR: cl_platform_info = 0x921;

/// Needs `cl_khr_semaphore`.
pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: cl_platform_info = 0x2036;

/// Needs `cl_khr_external_semaphore`.
pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2037;

/// Needs `cl_khr_external_semaphore`.
pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2038;

/// Needs `cl_khr_external_memory`.
pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2044;

/// Needs `cl_khr_spir`.
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40E1;

/// Needs `cl_khr_il_program`.
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;

/// Needs `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_HIGH_KHR: cl_queue_priority_khr = 1 << 0;

/// Needs `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_MED_KHR: cl_queue_priority_khr = 1 << 1;

/// Needs `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_LOW_KHR: cl_queue_priority_khr = 1 << 2;

/// Needs `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_KHR: cl_queue_properties = 0x1096;

/// Needs `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_KHR: cl_queue_properties = 0x1097;

/// Needs `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_HIGH_KHR: cl_queue_throttle_khr = 1 << 0;

/// Needs `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_MED_KHR: cl_queue_throttle_khr = 1 << 1;

/// Needs `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_LOW_KHR: cl_queue_throttle_khr = 1 << 2;

/// Needs `cl_khr_mipmap_image`.
pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: cl_sampler_properties = 0x1155;

/// Needs `cl_khr_mipmap_image`.
pub const CL_SAMPLER_LOD_MIN_KHR: cl_sampler_properties = 0x1156;

/// Needs `cl_khr_mipmap_image`.
pub const CL_SAMPLER_LOD_MAX_KHR: cl_sampler_properties = 0x1157;

/// Needs `cl_khr_semaphore`.
pub const CL_SEMAPHORE_CONTEXT_KHR: cl_semaphore_info_khr = 0x2039;

/// Needs `cl_khr_semaphore`.
pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_semaphore_info_khr = 0x203A;

/// Needs `cl_khr_semaphore`.
pub const CL_SEMAPHORE_PROPERTIES_KHR: cl_semaphore_info_khr = 0x203B;

/// Needs `cl_khr_semaphore`.
pub const CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_info_khr = 0x203C;

/// Needs `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORTABLE_KHR: cl_semaphore_info_khr = 0x2054;

/// Needs `cl_khr_semaphore`.
pub const CL_SEMAPHORE_TYPE_KHR: cl_semaphore_info_khr = 0x203D;

/// Needs `cl_khr_semaphore`.
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: cl_semaphore_info_khr = 0x2053;

/// Needs `cl_khr_semaphore`.
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: cl_semaphore_properties_khr = 0;

/// Needs `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: cl_semaphore_properties_khr = 0;

/// Needs `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_semaphore_properties_khr = 0x203F;

/// Needs `cl_khr_semaphore`.
pub const CL_SEMAPHORE_TYPE_BINARY_KHR: cl_semaphore_type_khr = 1;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 1 << 0;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 1 << 1;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 1 << 8;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 1 << 9;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_alloc_properties_khr = 0x2078;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_ALLOC_ACCESS_FLAGS_KHR: cl_svm_alloc_properties_khr = 0x2079;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_ALLOC_ALIGNMENT_KHR: cl_svm_alloc_properties_khr = 0x207A;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: cl_svm_capabilities_khr = 1 << 0;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR: cl_svm_capabilities_khr = 1 << 1;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_DEVICE_OWNED_KHR: cl_svm_capabilities_khr = 1 << 2;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR: cl_svm_capabilities_khr = 1 << 3;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR: cl_svm_capabilities_khr = 1 << 4;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_HOST_OWNED_KHR: cl_svm_capabilities_khr = 1 << 5;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_HOST_READ_KHR: cl_svm_capabilities_khr = 1 << 6;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_HOST_WRITE_KHR: cl_svm_capabilities_khr = 1 << 7;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_HOST_MAP_KHR: cl_svm_capabilities_khr = 1 << 8;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_DEVICE_READ_KHR: cl_svm_capabilities_khr = 1 << 9;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_DEVICE_WRITE_KHR: cl_svm_capabilities_khr = 1 << 10;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 1 << 11;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0xF19;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR: cl_svm_capabilities_khr = 1 << 12;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0x1FD9;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 1
    << 13;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR: cl_svm_capabilities_khr = 1 << 14;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: cl_svm_capabilities_khr = 0x46C1;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_TYPE_MACRO_HOST_KHR: cl_svm_capabilities_khr = 0x46F9;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_TYPE_MACRO_DEVICE_KHR: cl_svm_capabilities_khr = 0x4E05;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_TYPE_MACRO_SYSTEM_KHR: cl_svm_capabilities_khr = 0x7FDB;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_INFO_TYPE_INDEX_KHR: cl_svm_pointer_info_khr = 0x2088;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_INFO_CAPABILITIES_KHR: cl_svm_pointer_info_khr = 0x2089;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_INFO_PROPERTIES_KHR: cl_svm_pointer_info_khr = 0x208A;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_INFO_ACCESS_FLAGS_KHR: cl_svm_pointer_info_khr = 0x208B;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_INFO_BASE_PTR_KHR: cl_svm_pointer_info_khr = 0x419B;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_INFO_SIZE_KHR: cl_svm_pointer_info_khr = 0x419C;

/// Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_pointer_info_khr = 0x419D;

/// Needs `cl_khr_semaphore`.
pub const CL_INVALID_SEMAPHORE_KHR: cl_int = -1142;

/// Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_INVALID_MUTABLE_COMMAND_KHR: cl_int = -1141;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: cl_int = -1140;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: cl_int = -1139;

/// Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub const CL_INVALID_COMMAND_BUFFER_KHR: cl_int = -1138;

/// Needs `cl_khr_terminate_context`.
pub const CL_CONTEXT_TERMINATED_KHR: cl_int = -1121;

/// Needs `cl_khr_egl_image`.
pub const CL_INVALID_EGL_OBJECT_KHR: cl_int = -1093;

/// Needs `cl_khr_egl_image`.
pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1092;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: cl_int = -1013;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: cl_int = -1012;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_INVALID_DX9_MEDIA_SURFACE_KHR: cl_int = -1011;

/// Needs `cl_khr_dx9_media_sharing`.
pub const CL_INVALID_DX9_MEDIA_ADAPTER_KHR: cl_int = -1010;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1009;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1008;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_INVALID_D3D11_RESOURCE_KHR: cl_int = -1007;

/// Needs `cl_khr_d3d11_sharing`.
pub const CL_INVALID_D3D11_DEVICE_KHR: cl_int = -1006;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1005;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1004;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_INVALID_D3D10_RESOURCE_KHR: cl_int = -1003;

/// Needs `cl_khr_d3d10_sharing`.
pub const CL_INVALID_D3D10_DEVICE_KHR: cl_int = -1002;

/// Needs `cl_khr_icd`.
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_int = -1001;

/// Needs `cl_khr_gl_sharing`.
pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: cl_int = -1000;
