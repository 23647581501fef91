// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `kernel_arg_info`.

use super::*;

/// The queries of `clGetKernelArgInfo`. Since OpenCL 1.2.
#[doc(alias = "cl_kernel_arg_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KernelArgInfo(pub u32);

impl KernelArgInfo {
    /// `CL_KERNEL_ARG_ADDRESS_QUALIFIER`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_QUALIFIER")]
    pub const ADDRESS_QUALIFIER: Self = Self(sys::CL_KERNEL_ARG_ADDRESS_QUALIFIER);

    /// `CL_KERNEL_ARG_ACCESS_QUALIFIER`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_QUALIFIER")]
    pub const ACCESS_QUALIFIER: Self = Self(sys::CL_KERNEL_ARG_ACCESS_QUALIFIER);

    /// `CL_KERNEL_ARG_TYPE_NAME`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_NAME")]
    pub const TYPE_NAME: Self = Self(sys::CL_KERNEL_ARG_TYPE_NAME);

    /// `CL_KERNEL_ARG_TYPE_QUALIFIER`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_QUALIFIER")]
    pub const TYPE_QUALIFIER: Self = Self(sys::CL_KERNEL_ARG_TYPE_QUALIFIER);

    /// `CL_KERNEL_ARG_NAME`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_NAME")]
    pub const NAME: Self = Self(sys::CL_KERNEL_ARG_NAME);
}

impl Named for KernelArgInfo {
    const C_TYPE: &'static str = "cl_kernel_arg_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::ADDRESS_QUALIFIER, "CL_KERNEL_ARG_ADDRESS_QUALIFIER"),
        (Self::ACCESS_QUALIFIER, "CL_KERNEL_ARG_ACCESS_QUALIFIER"),
        (Self::TYPE_NAME, "CL_KERNEL_ARG_TYPE_NAME"),
        (Self::TYPE_QUALIFIER, "CL_KERNEL_ARG_TYPE_QUALIFIER"),
        (Self::NAME, "CL_KERNEL_ARG_NAME"),
    ];
}

crate::named::choices!(KernelArgInfo, u32);
