// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `mem_info_getters`.

use super::*;

/// A method per query of `clGetMemObjectInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetMemObjectInfo.html).
#[doc(alias = "clGetMemObjectInfo")]
pub trait GetMemObjectInfo: InfoSource<MemInfo> {
    /// `CL_MEM_TYPE`, a `cl_mem_object_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_TYPE")]
    fn mem_type(&self) -> Result<MemObjectType, Self::Error> {
        mem_info::TYPE.get(self)
    }

    /// `CL_MEM_FLAGS`, a `cl_mem_flags` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_FLAGS")]
    fn flags(&self) -> Result<MemFlags, Self::Error> {
        mem_info::FLAGS.get(self)
    }

    /// `CL_MEM_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_SIZE")]
    fn size(&self) -> Result<usize, Self::Error> {
        mem_info::SIZE.get(self)
    }

    /// `CL_MEM_HOST_PTR`, a `void*` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_HOST_PTR")]
    fn host_ptr(&self) -> Result<*mut c_void, Self::Error> {
        mem_info::HOST_PTR.get(self)
    }

    /// `CL_MEM_MAP_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_MAP_COUNT")]
    fn map_count(&self) -> Result<u32, Self::Error> {
        mem_info::MAP_COUNT.get(self)
    }

    /// `CL_MEM_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_REFERENCE_COUNT")]
    fn reference_count(&self) -> Result<u32, Self::Error> {
        mem_info::REFERENCE_COUNT.get(self)
    }

    /// `CL_MEM_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_CONTEXT")]
    fn context(&self) -> Result<sys::cl_context, Self::Error> {
        mem_info::CONTEXT.get(self)
    }

    /// `CL_MEM_ASSOCIATED_MEMOBJECT`, a `cl_mem` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_MEM_ASSOCIATED_MEMOBJECT")]
    fn associated_memobject(&self) -> Result<sys::cl_mem, Self::Error> {
        mem_info::ASSOCIATED_MEMOBJECT.get(self)
    }

    /// `CL_MEM_OFFSET`, a `size_t` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_MEM_OFFSET")]
    fn offset(&self) -> Result<usize, Self::Error> {
        mem_info::OFFSET.get(self)
    }

    /// `CL_MEM_USES_SVM_POINTER`, a `cl_bool` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_USES_SVM_POINTER")]
    fn uses_svm_pointer(&self) -> Result<bool, Self::Error> {
        mem_info::USES_SVM_POINTER.get(self)
    }

    /// `CL_MEM_PROPERTIES`, a `cl_mem_properties[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_MEM_PROPERTIES")]
    fn properties(&self) -> Result<Vec<MemProperties>, Self::Error> {
        mem_info::PROPERTIES.get(self)
    }

    /// `CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`, a `cl_dx9_media_adapter_type_khr` in C. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR")]
    fn dx9_media_adapter_type_khr(&self) -> Result<Dx9MediaAdapterTypeKhr, Self::Error> {
        mem_info::DX9_MEDIA_ADAPTER_TYPE_KHR.get(self)
    }

    /// `CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`, a `cl_dx9_surface_info_khr` in C. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR")]
    fn dx9_media_surface_info_khr(
        &self,
    ) -> Result<sys::cl_dx9_surface_info_khr, Self::Error> {
        mem_info::DX9_MEDIA_SURFACE_INFO_KHR.get(self)
    }

    /// `CL_MEM_D3D10_RESOURCE_KHR`, a `ID3D10Resource*` in C. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_MEM_D3D10_RESOURCE_KHR")]
    fn d3d10_resource_khr(&self) -> Result<*mut sys::ID3D10Resource, Self::Error> {
        mem_info::D3D10_RESOURCE_KHR.get(self)
    }

    /// `CL_MEM_D3D11_RESOURCE_KHR`, a `ID3D11Resource*` in C. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_MEM_D3D11_RESOURCE_KHR")]
    fn d3d11_resource_khr(&self) -> Result<*mut sys::ID3D11Resource, Self::Error> {
        mem_info::D3D11_RESOURCE_KHR.get(self)
    }

    /// `CL_MEM_DX9_RESOURCE_INTEL`, a `IDirect3DResource9*` in C. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_RESOURCE_INTEL")]
    fn dx9_resource_intel(&self) -> Result<*mut sys::IDirect3DResource9, Self::Error> {
        mem_info::DX9_RESOURCE_INTEL.get(self)
    }

    /// `CL_MEM_DX9_SHARED_HANDLE_INTEL`, a `HANDLE` in C. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_MEM_DX9_SHARED_HANDLE_INTEL")]
    fn dx9_shared_handle_intel(&self) -> Result<*mut c_void, Self::Error> {
        mem_info::DX9_SHARED_HANDLE_INTEL.get(self)
    }

    /// `CL_MEM_VA_API_MEDIA_SURFACE_INTEL`, a `VASurfaceID*` in C. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_MEM_VA_API_MEDIA_SURFACE_INTEL")]
    fn va_api_media_surface_intel(&self) -> Result<*mut sys::VASurfaceID, Self::Error> {
        mem_info::VA_API_MEDIA_SURFACE_INTEL.get(self)
    }

    /// `CL_MEM_USES_SVM_POINTER_ARM`, whose type no source states. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_MEM_USES_SVM_POINTER_ARM")]
    fn uses_svm_pointer_arm_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        MemInfo::USES_SVM_POINTER_ARM.bytes(self)
    }

    /// `CL_MEM_DEVICE_ADDRESS_EXT`, a `cl_mem_device_address_ext[]` in C. Needs `cl_ext_buffer_device_address`.
    #[doc(alias = "CL_MEM_DEVICE_ADDRESS_EXT")]
    fn device_address_ext(&self) -> Result<Vec<u64>, Self::Error> {
        mem_info::DEVICE_ADDRESS_EXT.get(self)
    }
}

impl<S: InfoSource<MemInfo> + ?Sized> GetMemObjectInfo for S {}
