// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `context_info_getters`.

use super::*;

/// A method per query of `clGetContextInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetContextInfo.html).
#[doc(alias = "clGetContextInfo")]
pub trait GetContextInfo: InfoSource<ContextInfo> {
    /// `CL_CONTEXT_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_REFERENCE_COUNT")]
    fn reference_count(&self) -> Result<u32, Self::Error> {
        context_info::REFERENCE_COUNT.get(self)
    }

    /// `CL_CONTEXT_DEVICES`, a `cl_device_id[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_DEVICES")]
    fn devices(&self) -> Result<Vec<sys::cl_device_id>, Self::Error> {
        context_info::DEVICES.get(self)
    }

    /// `CL_CONTEXT_PROPERTIES`, a `cl_context_properties[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_PROPERTIES")]
    fn properties(&self) -> Result<Vec<ContextProperties>, Self::Error> {
        context_info::PROPERTIES.get(self)
    }

    /// `CL_CONTEXT_NUM_DEVICES`, a `cl_uint` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_CONTEXT_NUM_DEVICES")]
    fn num_devices(&self) -> Result<u32, Self::Error> {
        context_info::NUM_DEVICES.get(self)
    }

    /// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`, a `cl_bool` in C. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR")]
    fn d3d10_prefer_shared_resources_khr(&self) -> Result<bool, Self::Error> {
        context_info::D3D10_PREFER_SHARED_RESOURCES_KHR.get(self)
    }

    /// `CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`, a `cl_bool` in C. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR")]
    fn d3d11_prefer_shared_resources_khr(&self) -> Result<bool, Self::Error> {
        context_info::D3D11_PREFER_SHARED_RESOURCES_KHR.get(self)
    }
}

impl<S: InfoSource<ContextInfo> + ?Sized> GetContextInfo for S {}
