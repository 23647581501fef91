// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `sampler_info_getters`.

use super::*;

/// A method per query of `clGetSamplerInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSamplerInfo.html).
#[doc(alias = "clGetSamplerInfo")]
pub trait GetSamplerInfo: InfoSource<SamplerInfo> {
    /// `CL_SAMPLER_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_REFERENCE_COUNT")]
    fn reference_count(&self) -> Result<u32, Self::Error> {
        sampler_info::REFERENCE_COUNT.get(self)
    }

    /// `CL_SAMPLER_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_CONTEXT")]
    fn context(&self) -> Result<sys::cl_context, Self::Error> {
        sampler_info::CONTEXT.get(self)
    }

    /// `CL_SAMPLER_NORMALIZED_COORDS`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
    fn normalized_coords(&self) -> Result<bool, Self::Error> {
        sampler_info::NORMALIZED_COORDS.get(self)
    }

    /// `CL_SAMPLER_ADDRESSING_MODE`, a `cl_addressing_mode` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
    fn addressing_mode(&self) -> Result<AddressingMode, Self::Error> {
        sampler_info::ADDRESSING_MODE.get(self)
    }

    /// `CL_SAMPLER_FILTER_MODE`, a `cl_filter_mode` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_FILTER_MODE")]
    fn filter_mode(&self) -> Result<FilterMode, Self::Error> {
        sampler_info::FILTER_MODE.get(self)
    }

    /// `CL_SAMPLER_MIP_FILTER_MODE`, whose type no source states. Since OpenCL 2.0.
    #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE")]
    fn mip_filter_mode_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SamplerInfo::MIP_FILTER_MODE.bytes(self)
    }

    /// `CL_SAMPLER_LOD_MIN`, whose type no source states. Since OpenCL 2.0.
    #[doc(alias = "CL_SAMPLER_LOD_MIN")]
    fn lod_min_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SamplerInfo::LOD_MIN.bytes(self)
    }

    /// `CL_SAMPLER_LOD_MAX`, whose type no source states. Since OpenCL 2.0.
    #[doc(alias = "CL_SAMPLER_LOD_MAX")]
    fn lod_max_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SamplerInfo::LOD_MAX.bytes(self)
    }

    /// `CL_SAMPLER_PROPERTIES`, a `cl_sampler_properties[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_SAMPLER_PROPERTIES")]
    fn properties(&self) -> Result<Vec<SamplerProperties>, Self::Error> {
        sampler_info::PROPERTIES.get(self)
    }
}

impl<S: InfoSource<SamplerInfo> + ?Sized> GetSamplerInfo for S {}
