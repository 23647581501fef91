// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `kernel_info`.

use super::*;

/// The queries of `clGetKernelInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_kernel_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KernelInfo(pub u32);

impl KernelInfo {
    /// `CL_KERNEL_FUNCTION_NAME`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_FUNCTION_NAME")]
    pub const FUNCTION_NAME: Self = Self(sys::CL_KERNEL_FUNCTION_NAME);

    /// `CL_KERNEL_NUM_ARGS`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_NUM_ARGS")]
    pub const NUM_ARGS: Self = Self(sys::CL_KERNEL_NUM_ARGS);

    /// `CL_KERNEL_REFERENCE_COUNT`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(sys::CL_KERNEL_REFERENCE_COUNT);

    /// `CL_KERNEL_CONTEXT`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_CONTEXT")]
    pub const CONTEXT: Self = Self(sys::CL_KERNEL_CONTEXT);

    /// `CL_KERNEL_PROGRAM`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_PROGRAM")]
    pub const PROGRAM: Self = Self(sys::CL_KERNEL_PROGRAM);

    /// `CL_KERNEL_ATTRIBUTES`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ATTRIBUTES")]
    pub const ATTRIBUTES: Self = Self(sys::CL_KERNEL_ATTRIBUTES);

    /// `CL_KERNEL_MAX_WARP_COUNT_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_KERNEL_MAX_WARP_COUNT_ARM")]
    pub const MAX_WARP_COUNT_ARM: Self = Self(sys::CL_KERNEL_MAX_WARP_COUNT_ARM);
}

impl Named for KernelInfo {
    const C_TYPE: &'static str = "cl_kernel_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::FUNCTION_NAME, "CL_KERNEL_FUNCTION_NAME"),
        (Self::NUM_ARGS, "CL_KERNEL_NUM_ARGS"),
        (Self::REFERENCE_COUNT, "CL_KERNEL_REFERENCE_COUNT"),
        (Self::CONTEXT, "CL_KERNEL_CONTEXT"),
        (Self::PROGRAM, "CL_KERNEL_PROGRAM"),
        (Self::ATTRIBUTES, "CL_KERNEL_ATTRIBUTES"),
        (Self::MAX_WARP_COUNT_ARM, "CL_KERNEL_MAX_WARP_COUNT_ARM"),
    ];
}

crate::named::choices!(KernelInfo, u32);
