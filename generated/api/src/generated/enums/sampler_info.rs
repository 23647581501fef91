// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `sampler_info`.

use super::*;

/// The queries of `clGetSamplerInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_sampler_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SamplerInfo(pub u32);

impl SamplerInfo {
    /// `CL_SAMPLER_REFERENCE_COUNT`. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(sys::CL_SAMPLER_REFERENCE_COUNT);

    /// `CL_SAMPLER_CONTEXT`. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_CONTEXT")]
    pub const CONTEXT: Self = Self(sys::CL_SAMPLER_CONTEXT);

    /// `CL_SAMPLER_NORMALIZED_COORDS`. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
    pub const NORMALIZED_COORDS: Self = Self(sys::CL_SAMPLER_NORMALIZED_COORDS);

    /// `CL_SAMPLER_ADDRESSING_MODE`. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
    pub const ADDRESSING_MODE: Self = Self(sys::CL_SAMPLER_ADDRESSING_MODE);

    /// `CL_SAMPLER_FILTER_MODE`. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_FILTER_MODE")]
    pub const FILTER_MODE: Self = Self(sys::CL_SAMPLER_FILTER_MODE);

    /// `CL_SAMPLER_MIP_FILTER_MODE`. Since OpenCL 2.0.
    #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE")]
    pub const MIP_FILTER_MODE: Self = Self(sys::CL_SAMPLER_MIP_FILTER_MODE);

    /// `CL_SAMPLER_LOD_MIN`. Since OpenCL 2.0.
    #[doc(alias = "CL_SAMPLER_LOD_MIN")]
    pub const LOD_MIN: Self = Self(sys::CL_SAMPLER_LOD_MIN);

    /// `CL_SAMPLER_LOD_MAX`. Since OpenCL 2.0.
    #[doc(alias = "CL_SAMPLER_LOD_MAX")]
    pub const LOD_MAX: Self = Self(sys::CL_SAMPLER_LOD_MAX);

    /// `CL_SAMPLER_PROPERTIES`. Since OpenCL 3.0.
    #[doc(alias = "CL_SAMPLER_PROPERTIES")]
    pub const PROPERTIES: Self = Self(sys::CL_SAMPLER_PROPERTIES);
}

impl Named for SamplerInfo {
    const C_TYPE: &'static str = "cl_sampler_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::REFERENCE_COUNT, "CL_SAMPLER_REFERENCE_COUNT"),
        (Self::CONTEXT, "CL_SAMPLER_CONTEXT"),
        (Self::NORMALIZED_COORDS, "CL_SAMPLER_NORMALIZED_COORDS"),
        (Self::ADDRESSING_MODE, "CL_SAMPLER_ADDRESSING_MODE"),
        (Self::FILTER_MODE, "CL_SAMPLER_FILTER_MODE"),
        (Self::MIP_FILTER_MODE, "CL_SAMPLER_MIP_FILTER_MODE"),
        (Self::LOD_MIN, "CL_SAMPLER_LOD_MIN"),
        (Self::LOD_MAX, "CL_SAMPLER_LOD_MAX"),
        (Self::PROPERTIES, "CL_SAMPLER_PROPERTIES"),
    ];
}

crate::named::choices!(SamplerInfo, u32);
