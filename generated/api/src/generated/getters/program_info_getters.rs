// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `program_info_getters`.

use super::*;

/// A method per query of `clGetProgramInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramInfo.html).
#[doc(alias = "clGetProgramInfo")]
pub trait GetProgramInfo: InfoSource<ProgramInfo> {
    /// `CL_PROGRAM_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_REFERENCE_COUNT")]
    fn reference_count(&self) -> Result<u32, Self::Error> {
        program_info::REFERENCE_COUNT.get(self)
    }

    /// `CL_PROGRAM_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_CONTEXT")]
    fn context(&self) -> Result<sys::cl_context, Self::Error> {
        program_info::CONTEXT.get(self)
    }

    /// `CL_PROGRAM_NUM_DEVICES`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_NUM_DEVICES")]
    fn num_devices(&self) -> Result<u32, Self::Error> {
        program_info::NUM_DEVICES.get(self)
    }

    /// `CL_PROGRAM_DEVICES`, a `cl_device_id[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_DEVICES")]
    fn devices(&self) -> Result<Vec<sys::cl_device_id>, Self::Error> {
        program_info::DEVICES.get(self)
    }

    /// `CL_PROGRAM_SOURCE`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_SOURCE")]
    fn source(&self) -> Result<String, Self::Error> {
        program_info::SOURCE.get(self)
    }

    /// `CL_PROGRAM_BINARY_SIZES`, a `size_t[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BINARY_SIZES")]
    fn binary_sizes(&self) -> Result<Vec<usize>, Self::Error> {
        program_info::BINARY_SIZES.get(self)
    }

    /// `CL_PROGRAM_BINARIES`, a `unsigned char*[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BINARIES")]
    fn binaries(&self) -> Result<Vec<Vec<u8>>, Self::Error> {
        program_info::BINARIES.get(self)
    }

    /// `CL_PROGRAM_NUM_KERNELS`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_NUM_KERNELS")]
    fn num_kernels(&self) -> Result<usize, Self::Error> {
        program_info::NUM_KERNELS.get(self)
    }

    /// `CL_PROGRAM_KERNEL_NAMES`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_KERNEL_NAMES")]
    fn kernel_names(&self) -> Result<String, Self::Error> {
        program_info::KERNEL_NAMES.get(self)
    }

    /// `CL_PROGRAM_IL`, a `char[]` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_PROGRAM_IL")]
    fn il(&self) -> Result<Vec<u8>, Self::Error> {
        program_info::IL.get(self)
    }

    /// `CL_PROGRAM_IL_KHR`, a `char[]` in C. Needs `cl_khr_il_program`.
    #[doc(alias = "CL_PROGRAM_IL_KHR")]
    fn il_khr(&self) -> Result<Vec<u8>, Self::Error> {
        program_info::IL_KHR.get(self)
    }

    /// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`, a `cl_bool` in C. Since OpenCL 2.2. Deprecated by OpenCL 3.0.
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
    fn scope_global_ctors_present(&self) -> Result<bool, Self::Error> {
        program_info::SCOPE_GLOBAL_CTORS_PRESENT.get(self)
    }

    /// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`, a `cl_bool` in C. Since OpenCL 2.2. Deprecated by OpenCL 3.0.
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
    fn scope_global_dtors_present(&self) -> Result<bool, Self::Error> {
        program_info::SCOPE_GLOBAL_DTORS_PRESENT.get(self)
    }

    /// `CL_PROGRAM_NUM_HOST_PIPES_INTEL`, a `size_t` in C. Needs `cl_intel_program_scope_host_pipe`.
    #[doc(alias = "CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
    fn num_host_pipes_intel(&self) -> Result<usize, Self::Error> {
        program_info::NUM_HOST_PIPES_INTEL.get(self)
    }

    /// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL`, a `char[]` in C. Needs `cl_intel_program_scope_host_pipe`.
    #[doc(alias = "CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
    fn host_pipe_names_intel(&self) -> Result<String, Self::Error> {
        program_info::HOST_PIPE_NAMES_INTEL.get(self)
    }
}

impl<S: InfoSource<ProgramInfo> + ?Sized> GetProgramInfo for S {}
