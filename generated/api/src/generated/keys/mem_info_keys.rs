// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `mem_info_keys`.

use super::*;

/// The typed keys of `clGetMemObjectInfo`.
pub mod mem_info {
    use super::*;

    /// `CL_MEM_TYPE`, a `cl_mem_object_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_TYPE")]
    pub const TYPE: Key<MemInfo, MemObjectType> = Key::new(MemInfo::TYPE);

    /// `CL_MEM_FLAGS`, a `cl_mem_flags` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_FLAGS")]
    pub const FLAGS: Key<MemInfo, MemFlags> = Key::new(MemInfo::FLAGS);

    /// `CL_MEM_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_SIZE")]
    pub const SIZE: Key<MemInfo, usize> = Key::new(MemInfo::SIZE);

    /// `CL_MEM_HOST_PTR`, a `void*` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_HOST_PTR")]
    pub const HOST_PTR: Key<MemInfo, *mut c_void> = Key::new(MemInfo::HOST_PTR);

    /// `CL_MEM_MAP_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_MAP_COUNT")]
    pub const MAP_COUNT: Key<MemInfo, u32> = Key::new(MemInfo::MAP_COUNT);

    /// `CL_MEM_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Key<MemInfo, u32> = Key::new(MemInfo::REFERENCE_COUNT);

    /// `CL_MEM_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_CONTEXT")]
    pub const CONTEXT: Key<MemInfo, sys::cl_context> = Key::new(MemInfo::CONTEXT);

    /// `CL_MEM_ASSOCIATED_MEMOBJECT`, a `cl_mem` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_MEM_ASSOCIATED_MEMOBJECT")]
    pub const ASSOCIATED_MEMOBJECT: Key<MemInfo, sys::cl_mem> = Key::new(
        MemInfo::ASSOCIATED_MEMOBJECT,
    );

    /// `CL_MEM_OFFSET`, a `size_t` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_MEM_OFFSET")]
    pub const OFFSET: Key<MemInfo, usize> = Key::new(MemInfo::OFFSET);

    /// `CL_MEM_USES_SVM_POINTER`, a `cl_bool` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_USES_SVM_POINTER")]
    pub const USES_SVM_POINTER: Key<MemInfo, bool> = Key::new(MemInfo::USES_SVM_POINTER);

    /// `CL_MEM_PROPERTIES`, a `cl_mem_properties[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_MEM_PROPERTIES")]
    pub const PROPERTIES: Key<MemInfo, Vec<MemProperties>> = Key::new(
        MemInfo::PROPERTIES,
    );

    /// `CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`, a `cl_dx9_media_adapter_type_khr` in C. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR")]
    pub const DX9_MEDIA_ADAPTER_TYPE_KHR: Key<MemInfo, Dx9MediaAdapterTypeKhr> = Key::new(
        MemInfo::DX9_MEDIA_ADAPTER_TYPE_KHR,
    );

    /// `CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`, a `cl_dx9_surface_info_khr` in C. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR")]
    pub const DX9_MEDIA_SURFACE_INFO_KHR: Key<MemInfo, sys::cl_dx9_surface_info_khr> = Key::new(
        MemInfo::DX9_MEDIA_SURFACE_INFO_KHR,
    );

    /// `CL_MEM_D3D10_RESOURCE_KHR`, a `ID3D10Resource*` in C. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_MEM_D3D10_RESOURCE_KHR")]
    pub const D3D10_RESOURCE_KHR: Key<MemInfo, *mut sys::ID3D10Resource> = Key::new(
        MemInfo::D3D10_RESOURCE_KHR,
    );

    /// `CL_MEM_D3D11_RESOURCE_KHR`, a `ID3D11Resource*` in C. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_MEM_D3D11_RESOURCE_KHR")]
    pub const D3D11_RESOURCE_KHR: Key<MemInfo, *mut sys::ID3D11Resource> = Key::new(
        MemInfo::D3D11_RESOURCE_KHR,
    );

    /// `CL_MEM_DX9_RESOURCE_INTEL`, a `IDirect3DResource9*` in C. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_RESOURCE_INTEL")]
    pub const DX9_RESOURCE_INTEL: Key<MemInfo, *mut sys::IDirect3DResource9> = Key::new(
        MemInfo::DX9_RESOURCE_INTEL,
    );

    /// `CL_MEM_DX9_SHARED_HANDLE_INTEL`, a `HANDLE` in C. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_SHARED_HANDLE_INTEL")]
    pub const DX9_SHARED_HANDLE_INTEL: Key<MemInfo, *mut c_void> = Key::new(
        MemInfo::DX9_SHARED_HANDLE_INTEL,
    );

    /// `CL_MEM_VA_API_MEDIA_SURFACE_INTEL`, a `VASurfaceID*` in C. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_MEM_VA_API_MEDIA_SURFACE_INTEL")]
    pub const VA_API_MEDIA_SURFACE_INTEL: Key<MemInfo, *mut sys::VASurfaceID> = Key::new(
        MemInfo::VA_API_MEDIA_SURFACE_INTEL,
    );

    /// `CL_MEM_DEVICE_ADDRESS_EXT`, a `cl_mem_device_address_ext[]` in C. Needs `cl_ext_buffer_device_address`.
    #[doc(alias = "CL_MEM_DEVICE_ADDRESS_EXT")]
    pub const DEVICE_ADDRESS_EXT: Key<MemInfo, Vec<u64>> = Key::new(
        MemInfo::DEVICE_ADDRESS_EXT,
    );
}
