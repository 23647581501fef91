// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `execution`.

use super::*;

/// A `cl_int`, which may hold values not named here.
#[doc(alias = "execution_status")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ExecutionStatus(pub i32);

impl ExecutionStatus {
    /// `CL_COMPLETE`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMPLETE")]
    pub const COMPLETE: Self = Self(sys::CL_COMPLETE);

    /// `CL_RUNNING`. Since OpenCL 1.0.
    #[doc(alias = "CL_RUNNING")]
    pub const RUNNING: Self = Self(sys::CL_RUNNING);

    /// `CL_SUBMITTED`. Since OpenCL 1.0.
    #[doc(alias = "CL_SUBMITTED")]
    pub const SUBMITTED: Self = Self(sys::CL_SUBMITTED);

    /// `CL_QUEUED`. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUED")]
    pub const QUEUED: Self = Self(sys::CL_QUEUED);
}

impl Named for ExecutionStatus {
    const C_TYPE: &'static str = "cl_int";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::COMPLETE, "CL_COMPLETE"),
        (Self::RUNNING, "CL_RUNNING"),
        (Self::SUBMITTED, "CL_SUBMITTED"),
        (Self::QUEUED, "CL_QUEUED"),
    ];
}

crate::named::choices!(ExecutionStatus, i32);
