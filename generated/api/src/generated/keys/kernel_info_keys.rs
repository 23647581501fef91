// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `kernel_info_keys`.

use super::*;

/// The typed keys of `clGetKernelInfo`.
pub mod kernel_info {
    use super::*;

    /// `CL_KERNEL_FUNCTION_NAME`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_FUNCTION_NAME")]
    pub const FUNCTION_NAME: Key<KernelInfo, String> = Key::new(
        KernelInfo::FUNCTION_NAME,
    );

    /// `CL_KERNEL_NUM_ARGS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_NUM_ARGS")]
    pub const NUM_ARGS: Key<KernelInfo, u32> = Key::new(KernelInfo::NUM_ARGS);

    /// `CL_KERNEL_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Key<KernelInfo, u32> = Key::new(
        KernelInfo::REFERENCE_COUNT,
    );

    /// `CL_KERNEL_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_CONTEXT")]
    pub const CONTEXT: Key<KernelInfo, sys::cl_context> = Key::new(KernelInfo::CONTEXT);

    /// `CL_KERNEL_PROGRAM`, a `cl_program` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_PROGRAM")]
    pub const PROGRAM: Key<KernelInfo, sys::cl_program> = Key::new(KernelInfo::PROGRAM);

    /// `CL_KERNEL_ATTRIBUTES`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ATTRIBUTES")]
    pub const ATTRIBUTES: Key<KernelInfo, String> = Key::new(KernelInfo::ATTRIBUTES);

    /// `CL_KERNEL_MAX_WARP_COUNT_ARM`, a `cl_uint` in C. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_KERNEL_MAX_WARP_COUNT_ARM")]
    pub const MAX_WARP_COUNT_ARM: Key<KernelInfo, u32> = Key::new(
        KernelInfo::MAX_WARP_COUNT_ARM,
    );
}
