// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `pipe_info`.

use super::*;

/// The queries of `clGetPipeInfo`. Since OpenCL 2.0.
#[doc(alias = "cl_pipe_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct PipeInfo(pub u32);

impl PipeInfo {
    /// `CL_PIPE_PACKET_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_PIPE_PACKET_SIZE")]
    pub const PACKET_SIZE: Self = Self(sys::CL_PIPE_PACKET_SIZE);

    /// `CL_PIPE_MAX_PACKETS`. Since OpenCL 2.0.
    #[doc(alias = "CL_PIPE_MAX_PACKETS")]
    pub const MAX_PACKETS: Self = Self(sys::CL_PIPE_MAX_PACKETS);

    /// `CL_PIPE_PROPERTIES`. Since OpenCL 3.0.
    #[doc(alias = "CL_PIPE_PROPERTIES")]
    pub const PROPERTIES: Self = Self(sys::CL_PIPE_PROPERTIES);
}

impl Named for PipeInfo {
    const C_TYPE: &'static str = "cl_pipe_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::PACKET_SIZE, "CL_PIPE_PACKET_SIZE"),
        (Self::MAX_PACKETS, "CL_PIPE_MAX_PACKETS"),
        (Self::PROPERTIES, "CL_PIPE_PROPERTIES"),
    ];
}

crate::named::choices!(PipeInfo, u32);
