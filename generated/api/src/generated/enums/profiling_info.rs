// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `profiling_info`.

use super::*;

/// The queries of `clGetEventProfilingInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_profiling_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ProfilingInfo(pub u32);

impl ProfilingInfo {
    /// `CL_PROFILING_COMMAND_QUEUED`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_QUEUED")]
    pub const COMMAND_QUEUED: Self = Self(sys::CL_PROFILING_COMMAND_QUEUED);

    /// `CL_PROFILING_COMMAND_SUBMIT`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_SUBMIT")]
    pub const COMMAND_SUBMIT: Self = Self(sys::CL_PROFILING_COMMAND_SUBMIT);

    /// `CL_PROFILING_COMMAND_START`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_START")]
    pub const COMMAND_START: Self = Self(sys::CL_PROFILING_COMMAND_START);

    /// `CL_PROFILING_COMMAND_END`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_END")]
    pub const COMMAND_END: Self = Self(sys::CL_PROFILING_COMMAND_END);

    /// `CL_PROFILING_COMMAND_COMPLETE`. Since OpenCL 2.0.
    #[doc(alias = "CL_PROFILING_COMMAND_COMPLETE")]
    pub const COMMAND_COMPLETE: Self = Self(sys::CL_PROFILING_COMMAND_COMPLETE);
}

impl Named for ProfilingInfo {
    const C_TYPE: &'static str = "cl_profiling_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::COMMAND_QUEUED, "CL_PROFILING_COMMAND_QUEUED"),
        (Self::COMMAND_SUBMIT, "CL_PROFILING_COMMAND_SUBMIT"),
        (Self::COMMAND_START, "CL_PROFILING_COMMAND_START"),
        (Self::COMMAND_END, "CL_PROFILING_COMMAND_END"),
        (Self::COMMAND_COMPLETE, "CL_PROFILING_COMMAND_COMPLETE"),
    ];
}

crate::named::choices!(ProfilingInfo, u32);
