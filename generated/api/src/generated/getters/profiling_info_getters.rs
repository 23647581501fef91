// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `profiling_info_getters`.

use super::*;

/// A method per query of `clGetEventProfilingInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetEventProfilingInfo.html).
#[doc(alias = "clGetEventProfilingInfo")]
pub trait GetEventProfilingInfo: InfoSource<ProfilingInfo> {
    /// `CL_PROFILING_COMMAND_QUEUED`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_QUEUED")]
    fn command_queued(&self) -> Result<u64, Self::Error> {
        profiling_info::COMMAND_QUEUED.get(self)
    }

    /// `CL_PROFILING_COMMAND_SUBMIT`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_SUBMIT")]
    fn command_submit(&self) -> Result<u64, Self::Error> {
        profiling_info::COMMAND_SUBMIT.get(self)
    }

    /// `CL_PROFILING_COMMAND_START`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_START")]
    fn command_start(&self) -> Result<u64, Self::Error> {
        profiling_info::COMMAND_START.get(self)
    }

    /// `CL_PROFILING_COMMAND_END`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_END")]
    fn command_end(&self) -> Result<u64, Self::Error> {
        profiling_info::COMMAND_END.get(self)
    }

    /// `CL_PROFILING_COMMAND_COMPLETE`, a `cl_ulong` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_PROFILING_COMMAND_COMPLETE")]
    fn command_complete(&self) -> Result<u64, Self::Error> {
        profiling_info::COMMAND_COMPLETE.get(self)
    }
}

impl<S: InfoSource<ProfilingInfo> + ?Sized> GetEventProfilingInfo for S {}
