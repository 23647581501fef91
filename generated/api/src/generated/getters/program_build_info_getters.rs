// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `program_build_info_getters`.

use super::*;

/// A method per query of `clGetProgramBuildInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramBuildInfo.html).
#[doc(alias = "clGetProgramBuildInfo")]
pub trait GetProgramBuildInfo: InfoSource<ProgramBuildInfo> {
    /// `CL_PROGRAM_BUILD_STATUS`, a `cl_build_status` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BUILD_STATUS")]
    fn status(&self) -> Result<BuildStatus, Self::Error> {
        program_build_info::STATUS.get(self)
    }

    /// `CL_PROGRAM_BUILD_OPTIONS`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BUILD_OPTIONS")]
    fn options(&self) -> Result<String, Self::Error> {
        program_build_info::OPTIONS.get(self)
    }

    /// `CL_PROGRAM_BUILD_LOG`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BUILD_LOG")]
    fn log(&self) -> Result<String, Self::Error> {
        program_build_info::LOG.get(self)
    }

    /// `CL_PROGRAM_BINARY_TYPE`, a `cl_program_binary_type` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE")]
    fn binary_type(&self) -> Result<ProgramBinaryType, Self::Error> {
        program_build_info::BINARY_TYPE.get(self)
    }

    /// `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`, a `size_t` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE")]
    fn global_variable_total_size(&self) -> Result<usize, Self::Error> {
        program_build_info::GLOBAL_VARIABLE_TOTAL_SIZE.get(self)
    }
}

impl<S: InfoSource<ProgramBuildInfo> + ?Sized> GetProgramBuildInfo for S {}
