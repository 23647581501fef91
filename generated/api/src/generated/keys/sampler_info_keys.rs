// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `sampler_info_keys`.

use super::*;

/// The typed keys of `clGetSamplerInfo`.
pub mod sampler_info {
    use super::*;

    /// `CL_SAMPLER_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Key<SamplerInfo, u32> = Key::new(
        SamplerInfo::REFERENCE_COUNT,
    );

    /// `CL_SAMPLER_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_CONTEXT")]
    pub const CONTEXT: Key<SamplerInfo, sys::cl_context> = Key::new(
        SamplerInfo::CONTEXT,
    );

    /// `CL_SAMPLER_NORMALIZED_COORDS`, a `cl_bool` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
    pub const NORMALIZED_COORDS: Key<SamplerInfo, bool> = Key::new(
        SamplerInfo::NORMALIZED_COORDS,
    );

    /// `CL_SAMPLER_ADDRESSING_MODE`, a `cl_addressing_mode` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
    pub const ADDRESSING_MODE: Key<SamplerInfo, AddressingMode> = Key::new(
        SamplerInfo::ADDRESSING_MODE,
    );

    /// `CL_SAMPLER_FILTER_MODE`, a `cl_filter_mode` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_FILTER_MODE")]
    pub const FILTER_MODE: Key<SamplerInfo, FilterMode> = Key::new(
        SamplerInfo::FILTER_MODE,
    );

    /// `CL_SAMPLER_PROPERTIES`, a `cl_sampler_properties[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_SAMPLER_PROPERTIES")]
    pub const PROPERTIES: Key<SamplerInfo, Vec<SamplerProperties>> = Key::new(
        SamplerInfo::PROPERTIES,
    );
}
