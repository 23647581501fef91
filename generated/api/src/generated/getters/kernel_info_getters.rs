// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `kernel_info_getters`.

use super::*;

/// A method per query of `clGetKernelInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelInfo.html).
#[doc(alias = "clGetKernelInfo")]
pub trait GetKernelInfo: InfoSource<KernelInfo> {
    /// `CL_KERNEL_FUNCTION_NAME`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_FUNCTION_NAME")]
    fn function_name(&self) -> Result<String, Self::Error> {
        kernel_info::FUNCTION_NAME.get(self)
    }

    /// `CL_KERNEL_NUM_ARGS`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_NUM_ARGS")]
    fn num_args(&self) -> Result<u32, Self::Error> {
        kernel_info::NUM_ARGS.get(self)
    }

    /// `CL_KERNEL_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_REFERENCE_COUNT")]
    fn reference_count(&self) -> Result<u32, Self::Error> {
        kernel_info::REFERENCE_COUNT.get(self)
    }

    /// `CL_KERNEL_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_CONTEXT")]
    fn context(&self) -> Result<sys::cl_context, Self::Error> {
        kernel_info::CONTEXT.get(self)
    }

    /// `CL_KERNEL_PROGRAM`, a `cl_program` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_PROGRAM")]
    fn program(&self) -> Result<sys::cl_program, Self::Error> {
        kernel_info::PROGRAM.get(self)
    }

    /// `CL_KERNEL_ATTRIBUTES`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ATTRIBUTES")]
    fn attributes(&self) -> Result<String, Self::Error> {
        kernel_info::ATTRIBUTES.get(self)
    }

    /// `CL_KERNEL_MAX_WARP_COUNT_ARM`, a `cl_uint` in C. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_KERNEL_MAX_WARP_COUNT_ARM")]
    fn max_warp_count_arm(&self) -> Result<u32, Self::Error> {
        kernel_info::MAX_WARP_COUNT_ARM.get(self)
    }
}

impl<S: InfoSource<KernelInfo> + ?Sized> GetKernelInfo for S {}
