// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `error`.

use super::*;

/// What a call returns: success, or why it failed.
#[doc(alias = "error_code")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ErrorCode(pub i32);

impl ErrorCode {
    /// `CL_SUCCESS`. Since OpenCL 1.0.
    #[doc(alias = "CL_SUCCESS")]
    pub const SUCCESS: Self = Self(sys::CL_SUCCESS);

    /// `CL_DEVICE_NOT_FOUND`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_NOT_FOUND")]
    pub const DEVICE_NOT_FOUND: Self = Self(sys::CL_DEVICE_NOT_FOUND);

    /// `CL_DEVICE_NOT_AVAILABLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_NOT_AVAILABLE")]
    pub const DEVICE_NOT_AVAILABLE: Self = Self(sys::CL_DEVICE_NOT_AVAILABLE);

    /// `CL_COMPILER_NOT_AVAILABLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMPILER_NOT_AVAILABLE")]
    pub const COMPILER_NOT_AVAILABLE: Self = Self(sys::CL_COMPILER_NOT_AVAILABLE);

    /// `CL_MEM_OBJECT_ALLOCATION_FAILURE`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_OBJECT_ALLOCATION_FAILURE")]
    pub const MEM_OBJECT_ALLOCATION_FAILURE: Self = Self(
        sys::CL_MEM_OBJECT_ALLOCATION_FAILURE,
    );

    /// `CL_OUT_OF_RESOURCES`. Since OpenCL 1.0.
    #[doc(alias = "CL_OUT_OF_RESOURCES")]
    pub const OUT_OF_RESOURCES: Self = Self(sys::CL_OUT_OF_RESOURCES);

    /// `CL_OUT_OF_HOST_MEMORY`. Since OpenCL 1.0.
    #[doc(alias = "CL_OUT_OF_HOST_MEMORY")]
    pub const OUT_OF_HOST_MEMORY: Self = Self(sys::CL_OUT_OF_HOST_MEMORY);

    /// `CL_PROFILING_INFO_NOT_AVAILABLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_INFO_NOT_AVAILABLE")]
    pub const PROFILING_INFO_NOT_AVAILABLE: Self = Self(
        sys::CL_PROFILING_INFO_NOT_AVAILABLE,
    );

    /// `CL_MEM_COPY_OVERLAP`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_COPY_OVERLAP")]
    pub const MEM_COPY_OVERLAP: Self = Self(sys::CL_MEM_COPY_OVERLAP);

    /// `CL_IMAGE_FORMAT_MISMATCH`. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_FORMAT_MISMATCH")]
    pub const IMAGE_FORMAT_MISMATCH: Self = Self(sys::CL_IMAGE_FORMAT_MISMATCH);

    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_FORMAT_NOT_SUPPORTED")]
    pub const IMAGE_FORMAT_NOT_SUPPORTED: Self = Self(
        sys::CL_IMAGE_FORMAT_NOT_SUPPORTED,
    );

    /// `CL_BUILD_PROGRAM_FAILURE`. Since OpenCL 1.0.
    #[doc(alias = "CL_BUILD_PROGRAM_FAILURE")]
    pub const BUILD_PROGRAM_FAILURE: Self = Self(sys::CL_BUILD_PROGRAM_FAILURE);

    /// `CL_MAP_FAILURE`. Since OpenCL 1.0.
    #[doc(alias = "CL_MAP_FAILURE")]
    pub const MAP_FAILURE: Self = Self(sys::CL_MAP_FAILURE);

    /// `CL_MISALIGNED_SUB_BUFFER_OFFSET`. Since OpenCL 1.1.
    #[doc(alias = "CL_MISALIGNED_SUB_BUFFER_OFFSET")]
    pub const MISALIGNED_SUB_BUFFER_OFFSET: Self = Self(
        sys::CL_MISALIGNED_SUB_BUFFER_OFFSET,
    );

    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`. Since OpenCL 1.1.
    #[doc(alias = "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST")]
    pub const EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: Self = Self(
        sys::CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
    );

    /// `CL_COMPILE_PROGRAM_FAILURE`. Since OpenCL 1.2.
    #[doc(alias = "CL_COMPILE_PROGRAM_FAILURE")]
    pub const COMPILE_PROGRAM_FAILURE: Self = Self(sys::CL_COMPILE_PROGRAM_FAILURE);

    /// `CL_LINKER_NOT_AVAILABLE`. Since OpenCL 1.2.
    #[doc(alias = "CL_LINKER_NOT_AVAILABLE")]
    pub const LINKER_NOT_AVAILABLE: Self = Self(sys::CL_LINKER_NOT_AVAILABLE);

    /// `CL_LINK_PROGRAM_FAILURE`. Since OpenCL 1.2.
    #[doc(alias = "CL_LINK_PROGRAM_FAILURE")]
    pub const LINK_PROGRAM_FAILURE: Self = Self(sys::CL_LINK_PROGRAM_FAILURE);

    /// `CL_DEVICE_PARTITION_FAILED`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_FAILED")]
    pub const DEVICE_PARTITION_FAILED: Self = Self(sys::CL_DEVICE_PARTITION_FAILED);

    /// `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_INFO_NOT_AVAILABLE")]
    pub const KERNEL_ARG_INFO_NOT_AVAILABLE: Self = Self(
        sys::CL_KERNEL_ARG_INFO_NOT_AVAILABLE,
    );

    /// `CL_INVALID_VALUE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_VALUE")]
    pub const INVALID_VALUE: Self = Self(sys::CL_INVALID_VALUE);

    /// `CL_INVALID_DEVICE_TYPE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_DEVICE_TYPE")]
    pub const INVALID_DEVICE_TYPE: Self = Self(sys::CL_INVALID_DEVICE_TYPE);

    /// `CL_INVALID_PLATFORM`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_PLATFORM")]
    pub const INVALID_PLATFORM: Self = Self(sys::CL_INVALID_PLATFORM);

    /// `CL_INVALID_DEVICE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_DEVICE")]
    pub const INVALID_DEVICE: Self = Self(sys::CL_INVALID_DEVICE);

    /// `CL_INVALID_CONTEXT`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_CONTEXT")]
    pub const INVALID_CONTEXT: Self = Self(sys::CL_INVALID_CONTEXT);

    /// `CL_INVALID_QUEUE_PROPERTIES`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_QUEUE_PROPERTIES")]
    pub const INVALID_QUEUE_PROPERTIES: Self = Self(sys::CL_INVALID_QUEUE_PROPERTIES);

    /// `CL_INVALID_COMMAND_QUEUE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_COMMAND_QUEUE")]
    pub const INVALID_COMMAND_QUEUE: Self = Self(sys::CL_INVALID_COMMAND_QUEUE);

    /// `CL_INVALID_HOST_PTR`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_HOST_PTR")]
    pub const INVALID_HOST_PTR: Self = Self(sys::CL_INVALID_HOST_PTR);

    /// `CL_INVALID_MEM_OBJECT`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_MEM_OBJECT")]
    pub const INVALID_MEM_OBJECT: Self = Self(sys::CL_INVALID_MEM_OBJECT);

    /// `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR")]
    pub const INVALID_IMAGE_FORMAT_DESCRIPTOR: Self = Self(
        sys::CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
    );

    /// `CL_INVALID_IMAGE_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_IMAGE_SIZE")]
    pub const INVALID_IMAGE_SIZE: Self = Self(sys::CL_INVALID_IMAGE_SIZE);

    /// `CL_INVALID_SAMPLER`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_SAMPLER")]
    pub const INVALID_SAMPLER: Self = Self(sys::CL_INVALID_SAMPLER);

    /// `CL_INVALID_BINARY`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_BINARY")]
    pub const INVALID_BINARY: Self = Self(sys::CL_INVALID_BINARY);

    /// `CL_INVALID_BUILD_OPTIONS`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_BUILD_OPTIONS")]
    pub const INVALID_BUILD_OPTIONS: Self = Self(sys::CL_INVALID_BUILD_OPTIONS);

    /// `CL_INVALID_PROGRAM`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_PROGRAM")]
    pub const INVALID_PROGRAM: Self = Self(sys::CL_INVALID_PROGRAM);

    /// `CL_INVALID_PROGRAM_EXECUTABLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_PROGRAM_EXECUTABLE")]
    pub const INVALID_PROGRAM_EXECUTABLE: Self = Self(
        sys::CL_INVALID_PROGRAM_EXECUTABLE,
    );

    /// `CL_INVALID_KERNEL_NAME`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_KERNEL_NAME")]
    pub const INVALID_KERNEL_NAME: Self = Self(sys::CL_INVALID_KERNEL_NAME);

    /// `CL_INVALID_KERNEL_DEFINITION`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_KERNEL_DEFINITION")]
    pub const INVALID_KERNEL_DEFINITION: Self = Self(sys::CL_INVALID_KERNEL_DEFINITION);

    /// `CL_INVALID_KERNEL`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_KERNEL")]
    pub const INVALID_KERNEL: Self = Self(sys::CL_INVALID_KERNEL);

    /// `CL_INVALID_ARG_INDEX`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_ARG_INDEX")]
    pub const INVALID_ARG_INDEX: Self = Self(sys::CL_INVALID_ARG_INDEX);

    /// `CL_INVALID_ARG_VALUE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_ARG_VALUE")]
    pub const INVALID_ARG_VALUE: Self = Self(sys::CL_INVALID_ARG_VALUE);

    /// `CL_INVALID_ARG_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_ARG_SIZE")]
    pub const INVALID_ARG_SIZE: Self = Self(sys::CL_INVALID_ARG_SIZE);

    /// `CL_INVALID_KERNEL_ARGS`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_KERNEL_ARGS")]
    pub const INVALID_KERNEL_ARGS: Self = Self(sys::CL_INVALID_KERNEL_ARGS);

    /// `CL_INVALID_WORK_DIMENSION`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_WORK_DIMENSION")]
    pub const INVALID_WORK_DIMENSION: Self = Self(sys::CL_INVALID_WORK_DIMENSION);

    /// `CL_INVALID_WORK_GROUP_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_WORK_GROUP_SIZE")]
    pub const INVALID_WORK_GROUP_SIZE: Self = Self(sys::CL_INVALID_WORK_GROUP_SIZE);

    /// `CL_INVALID_WORK_ITEM_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_WORK_ITEM_SIZE")]
    pub const INVALID_WORK_ITEM_SIZE: Self = Self(sys::CL_INVALID_WORK_ITEM_SIZE);

    /// `CL_INVALID_GLOBAL_OFFSET`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_GLOBAL_OFFSET")]
    pub const INVALID_GLOBAL_OFFSET: Self = Self(sys::CL_INVALID_GLOBAL_OFFSET);

    /// `CL_INVALID_EVENT_WAIT_LIST`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_EVENT_WAIT_LIST")]
    pub const INVALID_EVENT_WAIT_LIST: Self = Self(sys::CL_INVALID_EVENT_WAIT_LIST);

    /// `CL_INVALID_EVENT`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_EVENT")]
    pub const INVALID_EVENT: Self = Self(sys::CL_INVALID_EVENT);

    /// `CL_INVALID_OPERATION`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_OPERATION")]
    pub const INVALID_OPERATION: Self = Self(sys::CL_INVALID_OPERATION);

    /// `CL_INVALID_GL_OBJECT`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_GL_OBJECT")]
    pub const INVALID_GL_OBJECT: Self = Self(sys::CL_INVALID_GL_OBJECT);

    /// `CL_INVALID_BUFFER_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_BUFFER_SIZE")]
    pub const INVALID_BUFFER_SIZE: Self = Self(sys::CL_INVALID_BUFFER_SIZE);

    /// `CL_INVALID_MIP_LEVEL`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_MIP_LEVEL")]
    pub const INVALID_MIP_LEVEL: Self = Self(sys::CL_INVALID_MIP_LEVEL);

    /// `CL_INVALID_GLOBAL_WORK_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_INVALID_GLOBAL_WORK_SIZE")]
    pub const INVALID_GLOBAL_WORK_SIZE: Self = Self(sys::CL_INVALID_GLOBAL_WORK_SIZE);

    /// `CL_INVALID_PROPERTY`. Since OpenCL 1.1.
    #[doc(alias = "CL_INVALID_PROPERTY")]
    pub const INVALID_PROPERTY: Self = Self(sys::CL_INVALID_PROPERTY);

    /// `CL_INVALID_IMAGE_DESCRIPTOR`. Since OpenCL 1.2.
    #[doc(alias = "CL_INVALID_IMAGE_DESCRIPTOR")]
    pub const INVALID_IMAGE_DESCRIPTOR: Self = Self(sys::CL_INVALID_IMAGE_DESCRIPTOR);

    /// `CL_INVALID_COMPILER_OPTIONS`. Since OpenCL 1.2.
    #[doc(alias = "CL_INVALID_COMPILER_OPTIONS")]
    pub const INVALID_COMPILER_OPTIONS: Self = Self(sys::CL_INVALID_COMPILER_OPTIONS);

    /// `CL_INVALID_LINKER_OPTIONS`. Since OpenCL 1.2.
    #[doc(alias = "CL_INVALID_LINKER_OPTIONS")]
    pub const INVALID_LINKER_OPTIONS: Self = Self(sys::CL_INVALID_LINKER_OPTIONS);

    /// `CL_INVALID_DEVICE_PARTITION_COUNT`. Since OpenCL 1.2.
    #[doc(alias = "CL_INVALID_DEVICE_PARTITION_COUNT")]
    pub const INVALID_DEVICE_PARTITION_COUNT: Self = Self(
        sys::CL_INVALID_DEVICE_PARTITION_COUNT,
    );

    /// `CL_INVALID_PIPE_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_INVALID_PIPE_SIZE")]
    pub const INVALID_PIPE_SIZE: Self = Self(sys::CL_INVALID_PIPE_SIZE);

    /// `CL_INVALID_DEVICE_QUEUE`. Since OpenCL 2.0.
    #[doc(alias = "CL_INVALID_DEVICE_QUEUE")]
    pub const INVALID_DEVICE_QUEUE: Self = Self(sys::CL_INVALID_DEVICE_QUEUE);

    /// `CL_INVALID_SPEC_ID`. Since OpenCL 2.2.
    #[doc(alias = "CL_INVALID_SPEC_ID")]
    pub const INVALID_SPEC_ID: Self = Self(sys::CL_INVALID_SPEC_ID);

    /// `CL_MAX_SIZE_RESTRICTION_EXCEEDED`. Since OpenCL 2.2.
    #[doc(alias = "CL_MAX_SIZE_RESTRICTION_EXCEEDED")]
    pub const MAX_SIZE_RESTRICTION_EXCEEDED: Self = Self(
        sys::CL_MAX_SIZE_RESTRICTION_EXCEEDED,
    );

    /// `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR")]
    pub const INVALID_GL_SHAREGROUP_REFERENCE_KHR: Self = Self(
        sys::CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR,
    );

    /// `CL_PLATFORM_NOT_FOUND_KHR`. Needs `cl_khr_icd`.
    #[doc(alias = "CL_PLATFORM_NOT_FOUND_KHR")]
    pub const PLATFORM_NOT_FOUND_KHR: Self = Self(sys::CL_PLATFORM_NOT_FOUND_KHR);

    /// `CL_INVALID_D3D10_DEVICE_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_INVALID_D3D10_DEVICE_KHR")]
    pub const INVALID_D3D10_DEVICE_KHR: Self = Self(sys::CL_INVALID_D3D10_DEVICE_KHR);

    /// `CL_INVALID_D3D10_RESOURCE_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_INVALID_D3D10_RESOURCE_KHR")]
    pub const INVALID_D3D10_RESOURCE_KHR: Self = Self(
        sys::CL_INVALID_D3D10_RESOURCE_KHR,
    );

    /// `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR")]
    pub const D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: Self = Self(
        sys::CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR,
    );

    /// `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR")]
    pub const D3D10_RESOURCE_NOT_ACQUIRED_KHR: Self = Self(
        sys::CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR,
    );

    /// `CL_INVALID_D3D11_DEVICE_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_INVALID_D3D11_DEVICE_KHR")]
    pub const INVALID_D3D11_DEVICE_KHR: Self = Self(sys::CL_INVALID_D3D11_DEVICE_KHR);

    /// `CL_INVALID_D3D11_RESOURCE_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_INVALID_D3D11_RESOURCE_KHR")]
    pub const INVALID_D3D11_RESOURCE_KHR: Self = Self(
        sys::CL_INVALID_D3D11_RESOURCE_KHR,
    );

    /// `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR")]
    pub const D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: Self = Self(
        sys::CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR,
    );

    /// `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR")]
    pub const D3D11_RESOURCE_NOT_ACQUIRED_KHR: Self = Self(
        sys::CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR,
    );

    /// `CL_INVALID_DX9_DEVICE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_INVALID_DX9_DEVICE_INTEL")]
    pub const INVALID_DX9_DEVICE_INTEL: Self = Self(sys::CL_INVALID_DX9_DEVICE_INTEL);

    /// `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_INVALID_DX9_MEDIA_ADAPTER_KHR")]
    pub const INVALID_DX9_MEDIA_ADAPTER_KHR: Self = Self(
        sys::CL_INVALID_DX9_MEDIA_ADAPTER_KHR,
    );

    /// `CL_INVALID_DX9_MEDIA_SURFACE_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_INVALID_DX9_MEDIA_SURFACE_KHR")]
    pub const INVALID_DX9_MEDIA_SURFACE_KHR: Self = Self(
        sys::CL_INVALID_DX9_MEDIA_SURFACE_KHR,
    );

    /// `CL_INVALID_DX9_RESOURCE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_INVALID_DX9_RESOURCE_INTEL")]
    pub const INVALID_DX9_RESOURCE_INTEL: Self = Self(
        sys::CL_INVALID_DX9_RESOURCE_INTEL,
    );

    /// `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR")]
    pub const DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: Self = Self(
        sys::CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR,
    );

    /// `CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL")]
    pub const DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: Self = Self(
        sys::CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL,
    );

    /// `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR")]
    pub const DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: Self = Self(
        sys::CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR,
    );

    /// `CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL")]
    pub const DX9_RESOURCE_NOT_ACQUIRED_INTEL: Self = Self(
        sys::CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL,
    );

    /// `CL_DEVICE_PARTITION_FAILED_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_FAILED_EXT")]
    pub const DEVICE_PARTITION_FAILED_EXT: Self = Self(
        sys::CL_DEVICE_PARTITION_FAILED_EXT,
    );

    /// `CL_INVALID_PARTITION_COUNT_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_INVALID_PARTITION_COUNT_EXT")]
    pub const INVALID_PARTITION_COUNT_EXT: Self = Self(
        sys::CL_INVALID_PARTITION_COUNT_EXT,
    );

    /// `CL_INVALID_PARTITION_NAME_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_INVALID_PARTITION_NAME_EXT")]
    pub const INVALID_PARTITION_NAME_EXT: Self = Self(
        sys::CL_INVALID_PARTITION_NAME_EXT,
    );

    /// `CL_EGL_RESOURCE_NOT_ACQUIRED_KHR`. Needs `cl_khr_egl_image`.
    #[doc(alias = "CL_EGL_RESOURCE_NOT_ACQUIRED_KHR")]
    pub const EGL_RESOURCE_NOT_ACQUIRED_KHR: Self = Self(
        sys::CL_EGL_RESOURCE_NOT_ACQUIRED_KHR,
    );

    /// `CL_INVALID_EGL_OBJECT_KHR`. Needs `cl_khr_egl_image`.
    #[doc(alias = "CL_INVALID_EGL_OBJECT_KHR")]
    pub const INVALID_EGL_OBJECT_KHR: Self = Self(sys::CL_INVALID_EGL_OBJECT_KHR);

    /// `CL_INVALID_ACCELERATOR_INTEL`. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_INVALID_ACCELERATOR_INTEL")]
    pub const INVALID_ACCELERATOR_INTEL: Self = Self(sys::CL_INVALID_ACCELERATOR_INTEL);

    /// `CL_INVALID_ACCELERATOR_TYPE_INTEL`. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_INVALID_ACCELERATOR_TYPE_INTEL")]
    pub const INVALID_ACCELERATOR_TYPE_INTEL: Self = Self(
        sys::CL_INVALID_ACCELERATOR_TYPE_INTEL,
    );

    /// `CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL`. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL")]
    pub const INVALID_ACCELERATOR_DESCRIPTOR_INTEL: Self = Self(
        sys::CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL,
    );

    /// `CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL`. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL")]
    pub const ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: Self = Self(
        sys::CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL,
    );

    /// `CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL")]
    pub const INVALID_VA_API_MEDIA_ADAPTER_INTEL: Self = Self(
        sys::CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL,
    );

    /// `CL_INVALID_VA_API_MEDIA_SURFACE_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_INVALID_VA_API_MEDIA_SURFACE_INTEL")]
    pub const INVALID_VA_API_MEDIA_SURFACE_INTEL: Self = Self(
        sys::CL_INVALID_VA_API_MEDIA_SURFACE_INTEL,
    );

    /// `CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL")]
    pub const VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: Self = Self(
        sys::CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL,
    );

    /// `CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL")]
    pub const VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: Self = Self(
        sys::CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL,
    );

    /// `CL_PIPE_FULL_INTEL`.
    #[doc(alias = "CL_PIPE_FULL_INTEL")]
    pub const PIPE_FULL_INTEL: Self = Self(sys::CL_PIPE_FULL_INTEL);

    /// `CL_PIPE_EMPTY_INTEL`.
    #[doc(alias = "CL_PIPE_EMPTY_INTEL")]
    pub const PIPE_EMPTY_INTEL: Self = Self(sys::CL_PIPE_EMPTY_INTEL);

    /// `CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM")]
    pub const COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: Self = Self(
        sys::CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM,
    );

    /// `CL_CONTEXT_TERMINATED_KHR`. Needs `cl_khr_terminate_context`.
    #[doc(alias = "CL_CONTEXT_TERMINATED_KHR")]
    pub const CONTEXT_TERMINATED_KHR: Self = Self(sys::CL_CONTEXT_TERMINATED_KHR);

    /// `CL_ERROR_RESERVED0_IMG`.
    #[doc(alias = "CL_ERROR_RESERVED0_IMG")]
    pub const RESERVED0_IMG: Self = Self(sys::CL_ERROR_RESERVED0_IMG);

    /// `CL_ERROR_RESERVED1_IMG`.
    #[doc(alias = "CL_ERROR_RESERVED1_IMG")]
    pub const RESERVED1_IMG: Self = Self(sys::CL_ERROR_RESERVED1_IMG);

    /// `CL_ERROR_RESERVED2_IMG`.
    #[doc(alias = "CL_ERROR_RESERVED2_IMG")]
    pub const RESERVED2_IMG: Self = Self(sys::CL_ERROR_RESERVED2_IMG);

    /// `CL_ERROR_RESERVED3_IMG`.
    #[doc(alias = "CL_ERROR_RESERVED3_IMG")]
    pub const RESERVED3_IMG: Self = Self(sys::CL_ERROR_RESERVED3_IMG);

    /// `CL_CANCELLED_IMG`. Needs `cl_img_cancel_command`.
    #[doc(alias = "CL_CANCELLED_IMG")]
    pub const CANCELLED_IMG: Self = Self(sys::CL_CANCELLED_IMG);

    /// `CL_PAGE_FAULT_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_PAGE_FAULT_IMG")]
    pub const PAGE_FAULT_IMG: Self = Self(sys::CL_PAGE_FAULT_IMG);

    /// `CL_SAFETY_FAULT_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_SAFETY_FAULT_IMG")]
    pub const SAFETY_FAULT_IMG: Self = Self(sys::CL_SAFETY_FAULT_IMG);

    /// `CL_GENERAL_FAULT_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_GENERAL_FAULT_IMG")]
    pub const GENERAL_FAULT_IMG: Self = Self(sys::CL_GENERAL_FAULT_IMG);

    /// `CL_ECC_UNRECOVERED_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_ECC_UNRECOVERED_IMG")]
    pub const ECC_UNRECOVERED_IMG: Self = Self(sys::CL_ECC_UNRECOVERED_IMG);

    /// `CL_INVALID_COMMAND_BUFFER_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_INVALID_COMMAND_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const INVALID_COMMAND_BUFFER_KHR: Self = Self(
        sys::CL_INVALID_COMMAND_BUFFER_KHR,
    );

    /// `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR")]
    #[cfg(feature = "experimental")]
    pub const INVALID_SYNC_POINT_WAIT_LIST_KHR: Self = Self(
        sys::CL_INVALID_SYNC_POINT_WAIT_LIST_KHR,
    );

    /// `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR")]
    #[cfg(feature = "experimental")]
    pub const INCOMPATIBLE_COMMAND_QUEUE_KHR: Self = Self(
        sys::CL_INCOMPATIBLE_COMMAND_QUEUE_KHR,
    );

    /// `CL_INVALID_MUTABLE_COMMAND_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_INVALID_MUTABLE_COMMAND_KHR")]
    #[cfg(feature = "experimental")]
    pub const INVALID_MUTABLE_COMMAND_KHR: Self = Self(
        sys::CL_INVALID_MUTABLE_COMMAND_KHR,
    );

    /// `CL_INVALID_SEMAPHORE_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_INVALID_SEMAPHORE_KHR")]
    pub const INVALID_SEMAPHORE_KHR: Self = Self(sys::CL_INVALID_SEMAPHORE_KHR);

    /// `CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG`. Needs `cl_img_use_gralloc_ptr`.
    #[doc(alias = "CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG")]
    pub const GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: Self = Self(
        sys::CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG,
    );

    /// `CL_INVALID_GRALLOC_OBJECT_IMG`. Needs `cl_img_use_gralloc_ptr`.
    #[doc(alias = "CL_INVALID_GRALLOC_OBJECT_IMG")]
    pub const INVALID_GRALLOC_OBJECT_IMG: Self = Self(
        sys::CL_INVALID_GRALLOC_OBJECT_IMG,
    );

    /// `CL_ECC_RECOVERED_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_ECC_RECOVERED_IMG")]
    pub const ECC_RECOVERED_IMG: Self = Self(sys::CL_ECC_RECOVERED_IMG);
}

impl Named for ErrorCode {
    const C_TYPE: &'static str = "cl_int";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::SUCCESS, "CL_SUCCESS"),
        (Self::DEVICE_NOT_FOUND, "CL_DEVICE_NOT_FOUND"),
        (Self::DEVICE_NOT_AVAILABLE, "CL_DEVICE_NOT_AVAILABLE"),
        (Self::COMPILER_NOT_AVAILABLE, "CL_COMPILER_NOT_AVAILABLE"),
        (Self::MEM_OBJECT_ALLOCATION_FAILURE, "CL_MEM_OBJECT_ALLOCATION_FAILURE"),
        (Self::OUT_OF_RESOURCES, "CL_OUT_OF_RESOURCES"),
        (Self::OUT_OF_HOST_MEMORY, "CL_OUT_OF_HOST_MEMORY"),
        (Self::PROFILING_INFO_NOT_AVAILABLE, "CL_PROFILING_INFO_NOT_AVAILABLE"),
        (Self::MEM_COPY_OVERLAP, "CL_MEM_COPY_OVERLAP"),
        (Self::IMAGE_FORMAT_MISMATCH, "CL_IMAGE_FORMAT_MISMATCH"),
        (Self::IMAGE_FORMAT_NOT_SUPPORTED, "CL_IMAGE_FORMAT_NOT_SUPPORTED"),
        (Self::BUILD_PROGRAM_FAILURE, "CL_BUILD_PROGRAM_FAILURE"),
        (Self::MAP_FAILURE, "CL_MAP_FAILURE"),
        (Self::MISALIGNED_SUB_BUFFER_OFFSET, "CL_MISALIGNED_SUB_BUFFER_OFFSET"),
        (
            Self::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
            "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST",
        ),
        (Self::COMPILE_PROGRAM_FAILURE, "CL_COMPILE_PROGRAM_FAILURE"),
        (Self::LINKER_NOT_AVAILABLE, "CL_LINKER_NOT_AVAILABLE"),
        (Self::LINK_PROGRAM_FAILURE, "CL_LINK_PROGRAM_FAILURE"),
        (Self::DEVICE_PARTITION_FAILED, "CL_DEVICE_PARTITION_FAILED"),
        (Self::KERNEL_ARG_INFO_NOT_AVAILABLE, "CL_KERNEL_ARG_INFO_NOT_AVAILABLE"),
        (Self::INVALID_VALUE, "CL_INVALID_VALUE"),
        (Self::INVALID_DEVICE_TYPE, "CL_INVALID_DEVICE_TYPE"),
        (Self::INVALID_PLATFORM, "CL_INVALID_PLATFORM"),
        (Self::INVALID_DEVICE, "CL_INVALID_DEVICE"),
        (Self::INVALID_CONTEXT, "CL_INVALID_CONTEXT"),
        (Self::INVALID_QUEUE_PROPERTIES, "CL_INVALID_QUEUE_PROPERTIES"),
        (Self::INVALID_COMMAND_QUEUE, "CL_INVALID_COMMAND_QUEUE"),
        (Self::INVALID_HOST_PTR, "CL_INVALID_HOST_PTR"),
        (Self::INVALID_MEM_OBJECT, "CL_INVALID_MEM_OBJECT"),
        (Self::INVALID_IMAGE_FORMAT_DESCRIPTOR, "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR"),
        (Self::INVALID_IMAGE_SIZE, "CL_INVALID_IMAGE_SIZE"),
        (Self::INVALID_SAMPLER, "CL_INVALID_SAMPLER"),
        (Self::INVALID_BINARY, "CL_INVALID_BINARY"),
        (Self::INVALID_BUILD_OPTIONS, "CL_INVALID_BUILD_OPTIONS"),
        (Self::INVALID_PROGRAM, "CL_INVALID_PROGRAM"),
        (Self::INVALID_PROGRAM_EXECUTABLE, "CL_INVALID_PROGRAM_EXECUTABLE"),
        (Self::INVALID_KERNEL_NAME, "CL_INVALID_KERNEL_NAME"),
        (Self::INVALID_KERNEL_DEFINITION, "CL_INVALID_KERNEL_DEFINITION"),
        (Self::INVALID_KERNEL, "CL_INVALID_KERNEL"),
        (Self::INVALID_ARG_INDEX, "CL_INVALID_ARG_INDEX"),
        (Self::INVALID_ARG_VALUE, "CL_INVALID_ARG_VALUE"),
        (Self::INVALID_ARG_SIZE, "CL_INVALID_ARG_SIZE"),
        (Self::INVALID_KERNEL_ARGS, "CL_INVALID_KERNEL_ARGS"),
        (Self::INVALID_WORK_DIMENSION, "CL_INVALID_WORK_DIMENSION"),
        (Self::INVALID_WORK_GROUP_SIZE, "CL_INVALID_WORK_GROUP_SIZE"),
        (Self::INVALID_WORK_ITEM_SIZE, "CL_INVALID_WORK_ITEM_SIZE"),
        (Self::INVALID_GLOBAL_OFFSET, "CL_INVALID_GLOBAL_OFFSET"),
        (Self::INVALID_EVENT_WAIT_LIST, "CL_INVALID_EVENT_WAIT_LIST"),
        (Self::INVALID_EVENT, "CL_INVALID_EVENT"),
        (Self::INVALID_OPERATION, "CL_INVALID_OPERATION"),
        (Self::INVALID_GL_OBJECT, "CL_INVALID_GL_OBJECT"),
        (Self::INVALID_BUFFER_SIZE, "CL_INVALID_BUFFER_SIZE"),
        (Self::INVALID_MIP_LEVEL, "CL_INVALID_MIP_LEVEL"),
        (Self::INVALID_GLOBAL_WORK_SIZE, "CL_INVALID_GLOBAL_WORK_SIZE"),
        (Self::INVALID_PROPERTY, "CL_INVALID_PROPERTY"),
        (Self::INVALID_IMAGE_DESCRIPTOR, "CL_INVALID_IMAGE_DESCRIPTOR"),
        (Self::INVALID_COMPILER_OPTIONS, "CL_INVALID_COMPILER_OPTIONS"),
        (Self::INVALID_LINKER_OPTIONS, "CL_INVALID_LINKER_OPTIONS"),
        (Self::INVALID_DEVICE_PARTITION_COUNT, "CL_INVALID_DEVICE_PARTITION_COUNT"),
        (Self::INVALID_PIPE_SIZE, "CL_INVALID_PIPE_SIZE"),
        (Self::INVALID_DEVICE_QUEUE, "CL_INVALID_DEVICE_QUEUE"),
        (Self::INVALID_SPEC_ID, "CL_INVALID_SPEC_ID"),
        (Self::MAX_SIZE_RESTRICTION_EXCEEDED, "CL_MAX_SIZE_RESTRICTION_EXCEEDED"),
        (
            Self::INVALID_GL_SHAREGROUP_REFERENCE_KHR,
            "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR",
        ),
        (Self::PLATFORM_NOT_FOUND_KHR, "CL_PLATFORM_NOT_FOUND_KHR"),
        (Self::INVALID_D3D10_DEVICE_KHR, "CL_INVALID_D3D10_DEVICE_KHR"),
        (Self::INVALID_D3D10_RESOURCE_KHR, "CL_INVALID_D3D10_RESOURCE_KHR"),
        (
            Self::D3D10_RESOURCE_ALREADY_ACQUIRED_KHR,
            "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR",
        ),
        (Self::D3D10_RESOURCE_NOT_ACQUIRED_KHR, "CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR"),
        (Self::INVALID_D3D11_DEVICE_KHR, "CL_INVALID_D3D11_DEVICE_KHR"),
        (Self::INVALID_D3D11_RESOURCE_KHR, "CL_INVALID_D3D11_RESOURCE_KHR"),
        (
            Self::D3D11_RESOURCE_ALREADY_ACQUIRED_KHR,
            "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR",
        ),
        (Self::D3D11_RESOURCE_NOT_ACQUIRED_KHR, "CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR"),
        (Self::INVALID_DX9_DEVICE_INTEL, "CL_INVALID_DX9_DEVICE_INTEL"),
        (Self::INVALID_DX9_MEDIA_ADAPTER_KHR, "CL_INVALID_DX9_MEDIA_ADAPTER_KHR"),
        (Self::INVALID_DX9_MEDIA_SURFACE_KHR, "CL_INVALID_DX9_MEDIA_SURFACE_KHR"),
        (Self::INVALID_DX9_RESOURCE_INTEL, "CL_INVALID_DX9_RESOURCE_INTEL"),
        (
            Self::DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR,
            "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR",
        ),
        (
            Self::DX9_RESOURCE_ALREADY_ACQUIRED_INTEL,
            "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL",
        ),
        (
            Self::DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR,
            "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR",
        ),
        (Self::DX9_RESOURCE_NOT_ACQUIRED_INTEL, "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL"),
        (Self::DEVICE_PARTITION_FAILED_EXT, "CL_DEVICE_PARTITION_FAILED_EXT"),
        (Self::INVALID_PARTITION_COUNT_EXT, "CL_INVALID_PARTITION_COUNT_EXT"),
        (Self::INVALID_PARTITION_NAME_EXT, "CL_INVALID_PARTITION_NAME_EXT"),
        (Self::EGL_RESOURCE_NOT_ACQUIRED_KHR, "CL_EGL_RESOURCE_NOT_ACQUIRED_KHR"),
        (Self::INVALID_EGL_OBJECT_KHR, "CL_INVALID_EGL_OBJECT_KHR"),
        (Self::INVALID_ACCELERATOR_INTEL, "CL_INVALID_ACCELERATOR_INTEL"),
        (Self::INVALID_ACCELERATOR_TYPE_INTEL, "CL_INVALID_ACCELERATOR_TYPE_INTEL"),
        (
            Self::INVALID_ACCELERATOR_DESCRIPTOR_INTEL,
            "CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL",
        ),
        (
            Self::ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL,
            "CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL",
        ),
        (
            Self::INVALID_VA_API_MEDIA_ADAPTER_INTEL,
            "CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL",
        ),
        (
            Self::INVALID_VA_API_MEDIA_SURFACE_INTEL,
            "CL_INVALID_VA_API_MEDIA_SURFACE_INTEL",
        ),
        (
            Self::VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL,
            "CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL",
        ),
        (
            Self::VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL,
            "CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL",
        ),
        (Self::PIPE_FULL_INTEL, "CL_PIPE_FULL_INTEL"),
        (Self::PIPE_EMPTY_INTEL, "CL_PIPE_EMPTY_INTEL"),
        (
            Self::COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM,
            "CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM",
        ),
        (Self::CONTEXT_TERMINATED_KHR, "CL_CONTEXT_TERMINATED_KHR"),
        (Self::RESERVED0_IMG, "CL_ERROR_RESERVED0_IMG"),
        (Self::RESERVED1_IMG, "CL_ERROR_RESERVED1_IMG"),
        (Self::RESERVED2_IMG, "CL_ERROR_RESERVED2_IMG"),
        (Self::RESERVED3_IMG, "CL_ERROR_RESERVED3_IMG"),
        (Self::CANCELLED_IMG, "CL_CANCELLED_IMG"),
        (Self::PAGE_FAULT_IMG, "CL_PAGE_FAULT_IMG"),
        (Self::SAFETY_FAULT_IMG, "CL_SAFETY_FAULT_IMG"),
        (Self::GENERAL_FAULT_IMG, "CL_GENERAL_FAULT_IMG"),
        (Self::ECC_UNRECOVERED_IMG, "CL_ECC_UNRECOVERED_IMG"),
        #[cfg(feature = "experimental")]
        (Self::INVALID_COMMAND_BUFFER_KHR, "CL_INVALID_COMMAND_BUFFER_KHR"),
        #[cfg(feature = "experimental")]
        (Self::INVALID_SYNC_POINT_WAIT_LIST_KHR, "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR"),
        #[cfg(feature = "experimental")]
        (Self::INCOMPATIBLE_COMMAND_QUEUE_KHR, "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::INVALID_MUTABLE_COMMAND_KHR, "CL_INVALID_MUTABLE_COMMAND_KHR"),
        (Self::INVALID_SEMAPHORE_KHR, "CL_INVALID_SEMAPHORE_KHR"),
        (
            Self::GRALLOC_RESOURCE_NOT_ACQUIRED_IMG,
            "CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG",
        ),
        (Self::INVALID_GRALLOC_OBJECT_IMG, "CL_INVALID_GRALLOC_OBJECT_IMG"),
        (Self::ECC_RECOVERED_IMG, "CL_ECC_RECOVERED_IMG"),
    ];
}

crate::named::error_codes!(ErrorCode, i32);
