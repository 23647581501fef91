// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `pipe_info_getters`.

use super::*;

/// A method per query of `clGetPipeInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPipeInfo.html).
#[doc(alias = "clGetPipeInfo")]
pub trait GetPipeInfo: InfoSource<PipeInfo> {
    /// `CL_PIPE_PACKET_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_PIPE_PACKET_SIZE")]
    fn packet_size(&self) -> Result<u32, Self::Error> {
        pipe_info::PACKET_SIZE.get(self)
    }

    /// `CL_PIPE_MAX_PACKETS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_PIPE_MAX_PACKETS")]
    fn max_packets(&self) -> Result<u32, Self::Error> {
        pipe_info::MAX_PACKETS.get(self)
    }

    /// `CL_PIPE_PROPERTIES`, a `cl_pipe_properties[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_PIPE_PROPERTIES")]
    fn properties(&self) -> Result<Vec<isize>, Self::Error> {
        pipe_info::PROPERTIES.get(self)
    }
}

impl<S: InfoSource<PipeInfo> + ?Sized> GetPipeInfo for S {}
