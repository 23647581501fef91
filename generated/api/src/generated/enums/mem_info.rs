// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `mem_info`.

use super::*;

/// The queries of `clGetMemObjectInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_mem_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemInfo(pub u32);

impl MemInfo {
    /// `CL_MEM_TYPE`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_TYPE")]
    pub const TYPE: Self = Self(sys::CL_MEM_TYPE);

    /// `CL_MEM_FLAGS`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_FLAGS")]
    pub const FLAGS: Self = Self(sys::CL_MEM_FLAGS);

    /// `CL_MEM_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_SIZE")]
    pub const SIZE: Self = Self(sys::CL_MEM_SIZE);

    /// `CL_MEM_HOST_PTR`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_HOST_PTR")]
    pub const HOST_PTR: Self = Self(sys::CL_MEM_HOST_PTR);

    /// `CL_MEM_MAP_COUNT`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_MAP_COUNT")]
    pub const MAP_COUNT: Self = Self(sys::CL_MEM_MAP_COUNT);

    /// `CL_MEM_REFERENCE_COUNT`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(sys::CL_MEM_REFERENCE_COUNT);

    /// `CL_MEM_CONTEXT`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_CONTEXT")]
    pub const CONTEXT: Self = Self(sys::CL_MEM_CONTEXT);

    /// `CL_MEM_ASSOCIATED_MEMOBJECT`. Since OpenCL 1.1.
    #[doc(alias = "CL_MEM_ASSOCIATED_MEMOBJECT")]
    pub const ASSOCIATED_MEMOBJECT: Self = Self(sys::CL_MEM_ASSOCIATED_MEMOBJECT);

    /// `CL_MEM_OFFSET`. Since OpenCL 1.1.
    #[doc(alias = "CL_MEM_OFFSET")]
    pub const OFFSET: Self = Self(sys::CL_MEM_OFFSET);

    /// `CL_MEM_USES_SVM_POINTER`. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_USES_SVM_POINTER")]
    pub const USES_SVM_POINTER: Self = Self(sys::CL_MEM_USES_SVM_POINTER);

    /// `CL_MEM_PROPERTIES`. Since OpenCL 3.0.
    #[doc(alias = "CL_MEM_PROPERTIES")]
    pub const PROPERTIES: Self = Self(sys::CL_MEM_PROPERTIES);

    /// `CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR")]
    pub const DX9_MEDIA_ADAPTER_TYPE_KHR: Self = Self(
        sys::CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR,
    );

    /// `CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR")]
    pub const DX9_MEDIA_SURFACE_INFO_KHR: Self = Self(
        sys::CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR,
    );

    /// `CL_MEM_D3D10_RESOURCE_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_MEM_D3D10_RESOURCE_KHR")]
    pub const D3D10_RESOURCE_KHR: Self = Self(sys::CL_MEM_D3D10_RESOURCE_KHR);

    /// `CL_MEM_D3D11_RESOURCE_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_MEM_D3D11_RESOURCE_KHR")]
    pub const D3D11_RESOURCE_KHR: Self = Self(sys::CL_MEM_D3D11_RESOURCE_KHR);

    /// `CL_MEM_DX9_RESOURCE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_RESOURCE_INTEL")]
    pub const DX9_RESOURCE_INTEL: Self = Self(sys::CL_MEM_DX9_RESOURCE_INTEL);

    /// `CL_MEM_DX9_SHARED_HANDLE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_SHARED_HANDLE_INTEL")]
    pub const DX9_SHARED_HANDLE_INTEL: Self = Self(sys::CL_MEM_DX9_SHARED_HANDLE_INTEL);

    /// `CL_MEM_VA_API_MEDIA_SURFACE_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_MEM_VA_API_MEDIA_SURFACE_INTEL")]
    pub const VA_API_MEDIA_SURFACE_INTEL: Self = Self(
        sys::CL_MEM_VA_API_MEDIA_SURFACE_INTEL,
    );

    /// `CL_MEM_USES_SVM_POINTER_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_MEM_USES_SVM_POINTER_ARM")]
    pub const USES_SVM_POINTER_ARM: Self = Self(sys::CL_MEM_USES_SVM_POINTER_ARM);

    /// `CL_MEM_DEVICE_ADDRESS_EXT`. Needs `cl_ext_buffer_device_address`.
    #[doc(alias = "CL_MEM_DEVICE_ADDRESS_EXT")]
    pub const DEVICE_ADDRESS_EXT: Self = Self(sys::CL_MEM_DEVICE_ADDRESS_EXT);
}

impl Named for MemInfo {
    const C_TYPE: &'static str = "cl_mem_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::TYPE, "CL_MEM_TYPE"),
        (Self::FLAGS, "CL_MEM_FLAGS"),
        (Self::SIZE, "CL_MEM_SIZE"),
        (Self::HOST_PTR, "CL_MEM_HOST_PTR"),
        (Self::MAP_COUNT, "CL_MEM_MAP_COUNT"),
        (Self::REFERENCE_COUNT, "CL_MEM_REFERENCE_COUNT"),
        (Self::CONTEXT, "CL_MEM_CONTEXT"),
        (Self::ASSOCIATED_MEMOBJECT, "CL_MEM_ASSOCIATED_MEMOBJECT"),
        (Self::OFFSET, "CL_MEM_OFFSET"),
        (Self::USES_SVM_POINTER, "CL_MEM_USES_SVM_POINTER"),
        (Self::PROPERTIES, "CL_MEM_PROPERTIES"),
        (Self::DX9_MEDIA_ADAPTER_TYPE_KHR, "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR"),
        (Self::DX9_MEDIA_SURFACE_INFO_KHR, "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR"),
        (Self::D3D10_RESOURCE_KHR, "CL_MEM_D3D10_RESOURCE_KHR"),
        (Self::D3D11_RESOURCE_KHR, "CL_MEM_D3D11_RESOURCE_KHR"),
        (Self::DX9_RESOURCE_INTEL, "CL_MEM_DX9_RESOURCE_INTEL"),
        (Self::DX9_SHARED_HANDLE_INTEL, "CL_MEM_DX9_SHARED_HANDLE_INTEL"),
        (Self::VA_API_MEDIA_SURFACE_INTEL, "CL_MEM_VA_API_MEDIA_SURFACE_INTEL"),
        (Self::USES_SVM_POINTER_ARM, "CL_MEM_USES_SVM_POINTER_ARM"),
        (Self::DEVICE_ADDRESS_EXT, "CL_MEM_DEVICE_ADDRESS_EXT"),
    ];
}

crate::named::choices!(MemInfo, u32);
