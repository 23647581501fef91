// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `context_info_keys`.

use super::*;

/// The typed keys of `clGetContextInfo`.
pub mod context_info {
    use super::*;

    /// `CL_CONTEXT_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Key<ContextInfo, u32> = Key::new(
        ContextInfo::REFERENCE_COUNT,
    );

    /// `CL_CONTEXT_DEVICES`, a `cl_device_id[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_DEVICES")]
    pub const DEVICES: Key<ContextInfo, Vec<sys::cl_device_id>> = Key::new(
        ContextInfo::DEVICES,
    );

    /// `CL_CONTEXT_PROPERTIES`, a `cl_context_properties[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_PROPERTIES")]
    pub const PROPERTIES: Key<ContextInfo, Vec<ContextProperties>> = Key::new(
        ContextInfo::PROPERTIES,
    );

    /// `CL_CONTEXT_NUM_DEVICES`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_CONTEXT_NUM_DEVICES")]
    pub const NUM_DEVICES: Key<ContextInfo, u32> = Key::new(ContextInfo::NUM_DEVICES);

    /// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`, a `cl_bool` in C. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR")]
    pub const D3D10_PREFER_SHARED_RESOURCES_KHR: Key<ContextInfo, bool> = Key::new(
        ContextInfo::D3D10_PREFER_SHARED_RESOURCES_KHR,
    );

    /// `CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`, a `cl_bool` in C. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR")]
    pub const D3D11_PREFER_SHARED_RESOURCES_KHR: Key<ContextInfo, bool> = Key::new(
        ContextInfo::D3D11_PREFER_SHARED_RESOURCES_KHR,
    );
}
