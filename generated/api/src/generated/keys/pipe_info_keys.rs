// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `pipe_info_keys`.

use super::*;

/// The typed keys of `clGetPipeInfo`.
pub mod pipe_info {
    use super::*;

    /// `CL_PIPE_PACKET_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_PIPE_PACKET_SIZE")]
    pub const PACKET_SIZE: Key<PipeInfo, u32> = Key::new(PipeInfo::PACKET_SIZE);

    /// `CL_PIPE_MAX_PACKETS`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_PIPE_MAX_PACKETS")]
    pub const MAX_PACKETS: Key<PipeInfo, u32> = Key::new(PipeInfo::MAX_PACKETS);

    /// `CL_PIPE_PROPERTIES`, a `cl_pipe_properties[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_PIPE_PROPERTIES")]
    pub const PROPERTIES: Key<PipeInfo, Vec<isize>> = Key::new(PipeInfo::PROPERTIES);
}
