// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `build`.

use super::*;

/// A `cl_build_status`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_build_status")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct BuildStatus(pub i32);

impl BuildStatus {
    /// `CL_BUILD_IN_PROGRESS`. Since OpenCL 1.0.
    #[doc(alias = "CL_BUILD_IN_PROGRESS")]
    pub const IN_PROGRESS: Self = Self(sys::CL_BUILD_IN_PROGRESS);

    /// `CL_BUILD_ERROR`. Since OpenCL 1.0.
    #[doc(alias = "CL_BUILD_ERROR")]
    pub const ERROR: Self = Self(sys::CL_BUILD_ERROR);

    /// `CL_BUILD_NONE`. Since OpenCL 1.0.
    #[doc(alias = "CL_BUILD_NONE")]
    pub const NONE: Self = Self(sys::CL_BUILD_NONE);

    /// `CL_BUILD_SUCCESS`. Since OpenCL 1.0.
    #[doc(alias = "CL_BUILD_SUCCESS")]
    pub const SUCCESS: Self = Self(sys::CL_BUILD_SUCCESS);
}

impl Named for BuildStatus {
    const C_TYPE: &'static str = "cl_build_status";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::IN_PROGRESS, "CL_BUILD_IN_PROGRESS"),
        (Self::ERROR, "CL_BUILD_ERROR"),
        (Self::NONE, "CL_BUILD_NONE"),
        (Self::SUCCESS, "CL_BUILD_SUCCESS"),
    ];
}

crate::named::choices!(BuildStatus, i32);
