// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `sampler`.

use super::*;

/// A `cl_sampler_properties`, which may hold values not named here. Since OpenCL 2.0.
#[doc(alias = "cl_sampler_properties")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SamplerProperties(pub u64);

impl SamplerProperties {
    /// `CL_SAMPLER_NORMALIZED_COORDS`. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
    pub const NORMALIZED_COORDS: Self = Self(sys::CL_SAMPLER_NORMALIZED_COORDS as u64);

    /// `CL_SAMPLER_ADDRESSING_MODE`. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
    pub const ADDRESSING_MODE: Self = Self(sys::CL_SAMPLER_ADDRESSING_MODE as u64);

    /// `CL_SAMPLER_FILTER_MODE`. Since OpenCL 1.0.
    #[doc(alias = "CL_SAMPLER_FILTER_MODE")]
    pub const FILTER_MODE: Self = Self(sys::CL_SAMPLER_FILTER_MODE as u64);

    /// `CL_SAMPLER_MIP_FILTER_MODE`. Since OpenCL 2.0.
    #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE")]
    pub const MIP_FILTER_MODE: Self = Self(sys::CL_SAMPLER_MIP_FILTER_MODE as u64);

    /// `CL_SAMPLER_MIP_FILTER_MODE_KHR`. Needs `cl_khr_mipmap_image`.
    #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE_KHR")]
    pub const MIP_FILTER_MODE_KHR: Self = Self(sys::CL_SAMPLER_MIP_FILTER_MODE_KHR);

    /// `CL_SAMPLER_LOD_MIN`. Since OpenCL 2.0.
    #[doc(alias = "CL_SAMPLER_LOD_MIN")]
    pub const LOD_MIN: Self = Self(sys::CL_SAMPLER_LOD_MIN as u64);

    /// `CL_SAMPLER_LOD_MIN_KHR`. Needs `cl_khr_mipmap_image`.
    #[doc(alias = "CL_SAMPLER_LOD_MIN_KHR")]
    pub const LOD_MIN_KHR: Self = Self(sys::CL_SAMPLER_LOD_MIN_KHR);

    /// `CL_SAMPLER_LOD_MAX`. Since OpenCL 2.0.
    #[doc(alias = "CL_SAMPLER_LOD_MAX")]
    pub const LOD_MAX: Self = Self(sys::CL_SAMPLER_LOD_MAX as u64);

    /// `CL_SAMPLER_LOD_MAX_KHR`. Needs `cl_khr_mipmap_image`.
    #[doc(alias = "CL_SAMPLER_LOD_MAX_KHR")]
    pub const LOD_MAX_KHR: Self = Self(sys::CL_SAMPLER_LOD_MAX_KHR);
}

impl Named for SamplerProperties {
    const C_TYPE: &'static str = "cl_sampler_properties";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::NORMALIZED_COORDS, "CL_SAMPLER_NORMALIZED_COORDS"),
        (Self::ADDRESSING_MODE, "CL_SAMPLER_ADDRESSING_MODE"),
        (Self::FILTER_MODE, "CL_SAMPLER_FILTER_MODE"),
        (Self::MIP_FILTER_MODE, "CL_SAMPLER_MIP_FILTER_MODE"),
        (Self::MIP_FILTER_MODE_KHR, "CL_SAMPLER_MIP_FILTER_MODE_KHR"),
        (Self::LOD_MIN, "CL_SAMPLER_LOD_MIN"),
        (Self::LOD_MIN_KHR, "CL_SAMPLER_LOD_MIN_KHR"),
        (Self::LOD_MAX, "CL_SAMPLER_LOD_MAX"),
        (Self::LOD_MAX_KHR, "CL_SAMPLER_LOD_MAX_KHR"),
    ];
}

crate::named::choices!(SamplerProperties, u64);
