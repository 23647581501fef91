// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `context_info_queries`.

use super::*;

impl InfoGroup for ContextInfo {
    const GETTER: &'static str = "clGetContextInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                context_info::REFERENCE_COUNT,
                "CL_CONTEXT_REFERENCE_COUNT",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(context_info::DEVICES, "CL_CONTEXT_DEVICES", "cl_device_id[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                context_info::PROPERTIES,
                "CL_CONTEXT_PROPERTIES",
                "cl_context_properties[]",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(context_info::NUM_DEVICES, "CL_CONTEXT_NUM_DEVICES", "cl_uint")
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                context_info::D3D10_PREFER_SHARED_RESOURCES_KHR,
                "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR",
                "cl_bool",
            )
            .provided_by(&["cl_khr_d3d10_sharing"]),
        Query::typed(
                context_info::D3D11_PREFER_SHARED_RESOURCES_KHR,
                "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR",
                "cl_bool",
            )
            .provided_by(&["cl_khr_d3d11_sharing"]),
    ];
}
