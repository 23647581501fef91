// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `context_info`.

use super::*;

/// The queries of `clGetContextInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_context_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ContextInfo(pub u32);

impl ContextInfo {
    /// `CL_CONTEXT_REFERENCE_COUNT`. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(sys::CL_CONTEXT_REFERENCE_COUNT);

    /// `CL_CONTEXT_DEVICES`. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_DEVICES")]
    pub const DEVICES: Self = Self(sys::CL_CONTEXT_DEVICES);

    /// `CL_CONTEXT_PROPERTIES`. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_PROPERTIES")]
    pub const PROPERTIES: Self = Self(sys::CL_CONTEXT_PROPERTIES);

    /// `CL_CONTEXT_NUM_DEVICES`. Since OpenCL 1.1.
    #[doc(alias = "CL_CONTEXT_NUM_DEVICES")]
    pub const NUM_DEVICES: Self = Self(sys::CL_CONTEXT_NUM_DEVICES);

    /// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR")]
    pub const D3D10_PREFER_SHARED_RESOURCES_KHR: Self = Self(
        sys::CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR,
    );

    /// `CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR")]
    pub const D3D11_PREFER_SHARED_RESOURCES_KHR: Self = Self(
        sys::CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR,
    );
}

impl Named for ContextInfo {
    const C_TYPE: &'static str = "cl_context_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::REFERENCE_COUNT, "CL_CONTEXT_REFERENCE_COUNT"),
        (Self::DEVICES, "CL_CONTEXT_DEVICES"),
        (Self::PROPERTIES, "CL_CONTEXT_PROPERTIES"),
        (Self::NUM_DEVICES, "CL_CONTEXT_NUM_DEVICES"),
        (
            Self::D3D10_PREFER_SHARED_RESOURCES_KHR,
            "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR",
        ),
        (
            Self::D3D11_PREFER_SHARED_RESOURCES_KHR,
            "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR",
        ),
    ];
}

crate::named::choices!(ContextInfo, u32);
