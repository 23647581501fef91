// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `program_build_info`.

use super::*;

/// The queries of `clGetProgramBuildInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_program_build_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ProgramBuildInfo(pub u32);

impl ProgramBuildInfo {
    /// `CL_PROGRAM_BUILD_STATUS`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BUILD_STATUS")]
    pub const STATUS: Self = Self(sys::CL_PROGRAM_BUILD_STATUS);

    /// `CL_PROGRAM_BUILD_OPTIONS`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BUILD_OPTIONS")]
    pub const OPTIONS: Self = Self(sys::CL_PROGRAM_BUILD_OPTIONS);

    /// `CL_PROGRAM_BUILD_LOG`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BUILD_LOG")]
    pub const LOG: Self = Self(sys::CL_PROGRAM_BUILD_LOG);

    /// `CL_PROGRAM_BINARY_TYPE`. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE")]
    pub const BINARY_TYPE: Self = Self(sys::CL_PROGRAM_BINARY_TYPE);

    /// `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE")]
    pub const GLOBAL_VARIABLE_TOTAL_SIZE: Self = Self(
        sys::CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE,
    );
}

impl Named for ProgramBuildInfo {
    const C_TYPE: &'static str = "cl_program_build_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::STATUS, "CL_PROGRAM_BUILD_STATUS"),
        (Self::OPTIONS, "CL_PROGRAM_BUILD_OPTIONS"),
        (Self::LOG, "CL_PROGRAM_BUILD_LOG"),
        (Self::BINARY_TYPE, "CL_PROGRAM_BINARY_TYPE"),
        (Self::GLOBAL_VARIABLE_TOTAL_SIZE, "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE"),
    ];
}

crate::named::choices!(ProgramBuildInfo, u32);
