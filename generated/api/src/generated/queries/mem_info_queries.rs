// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `mem_info_queries`.

use super::*;

impl InfoGroup for MemInfo {
    const GETTER: &'static str = "clGetMemObjectInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(mem_info::TYPE, "CL_MEM_TYPE", "cl_mem_object_type")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(mem_info::FLAGS, "CL_MEM_FLAGS", "cl_mem_flags")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(mem_info::SIZE, "CL_MEM_SIZE", "size_t")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(mem_info::HOST_PTR, "CL_MEM_HOST_PTR", "void*")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(mem_info::MAP_COUNT, "CL_MEM_MAP_COUNT", "cl_uint")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(mem_info::REFERENCE_COUNT, "CL_MEM_REFERENCE_COUNT", "cl_uint")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(mem_info::CONTEXT, "CL_MEM_CONTEXT", "cl_context")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                mem_info::ASSOCIATED_MEMOBJECT,
                "CL_MEM_ASSOCIATED_MEMOBJECT",
                "cl_mem",
            )
            .core_since(Version::new(1, 1, 0)),
        Query::typed(mem_info::OFFSET, "CL_MEM_OFFSET", "size_t")
            .core_since(Version::new(1, 1, 0)),
        Query::typed(mem_info::USES_SVM_POINTER, "CL_MEM_USES_SVM_POINTER", "cl_bool")
            .core_since(Version::new(2, 0, 0)),
        Query::typed(mem_info::PROPERTIES, "CL_MEM_PROPERTIES", "cl_mem_properties[]")
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                mem_info::DX9_MEDIA_ADAPTER_TYPE_KHR,
                "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR",
                "cl_dx9_media_adapter_type_khr",
            )
            .provided_by(&["cl_khr_dx9_media_sharing"]),
        Query::typed(
                mem_info::DX9_MEDIA_SURFACE_INFO_KHR,
                "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR",
                "cl_dx9_surface_info_khr",
            )
            .provided_by(&["cl_khr_dx9_media_sharing"]),
        Query::typed(
                mem_info::D3D10_RESOURCE_KHR,
                "CL_MEM_D3D10_RESOURCE_KHR",
                "ID3D10Resource*",
            )
            .provided_by(&["cl_khr_d3d10_sharing"]),
        Query::typed(
                mem_info::D3D11_RESOURCE_KHR,
                "CL_MEM_D3D11_RESOURCE_KHR",
                "ID3D11Resource*",
            )
            .provided_by(&["cl_khr_d3d11_sharing"]),
        Query::typed(
                mem_info::DX9_RESOURCE_INTEL,
                "CL_MEM_DX9_RESOURCE_INTEL",
                "IDirect3DResource9*",
            )
            .provided_by(&["cl_intel_dx9_media_sharing"]),
        Query::typed(
                mem_info::DX9_SHARED_HANDLE_INTEL,
                "CL_MEM_DX9_SHARED_HANDLE_INTEL",
                "HANDLE",
            )
            .provided_by(&["cl_intel_dx9_media_sharing"]),
        Query::typed(
                mem_info::VA_API_MEDIA_SURFACE_INTEL,
                "CL_MEM_VA_API_MEDIA_SURFACE_INTEL",
                "VASurfaceID*",
            )
            .provided_by(&["cl_intel_va_api_media_sharing"]),
        Query::untyped(Self::USES_SVM_POINTER_ARM, "CL_MEM_USES_SVM_POINTER_ARM")
            .provided_by(&["cl_arm_shared_virtual_memory"]),
        Query::typed(
                mem_info::DEVICE_ADDRESS_EXT,
                "CL_MEM_DEVICE_ADDRESS_EXT",
                "cl_mem_device_address_ext[]",
            )
            .provided_by(&["cl_ext_buffer_device_address"]),
    ];
}
