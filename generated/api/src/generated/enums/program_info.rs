// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `program_info`.

use super::*;

/// The queries of `clGetProgramInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_program_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ProgramInfo(pub u32);

impl ProgramInfo {
    /// `CL_PROGRAM_REFERENCE_COUNT`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(sys::CL_PROGRAM_REFERENCE_COUNT);

    /// `CL_PROGRAM_CONTEXT`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_CONTEXT")]
    pub const CONTEXT: Self = Self(sys::CL_PROGRAM_CONTEXT);

    /// `CL_PROGRAM_NUM_DEVICES`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_NUM_DEVICES")]
    pub const NUM_DEVICES: Self = Self(sys::CL_PROGRAM_NUM_DEVICES);

    /// `CL_PROGRAM_DEVICES`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_DEVICES")]
    pub const DEVICES: Self = Self(sys::CL_PROGRAM_DEVICES);

    /// `CL_PROGRAM_SOURCE`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_SOURCE")]
    pub const SOURCE: Self = Self(sys::CL_PROGRAM_SOURCE);

    /// `CL_PROGRAM_BINARY_SIZES`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BINARY_SIZES")]
    pub const BINARY_SIZES: Self = Self(sys::CL_PROGRAM_BINARY_SIZES);

    /// `CL_PROGRAM_BINARIES`. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BINARIES")]
    pub const BINARIES: Self = Self(sys::CL_PROGRAM_BINARIES);

    /// `CL_PROGRAM_NUM_KERNELS`. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_NUM_KERNELS")]
    pub const NUM_KERNELS: Self = Self(sys::CL_PROGRAM_NUM_KERNELS);

    /// `CL_PROGRAM_KERNEL_NAMES`. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_KERNEL_NAMES")]
    pub const KERNEL_NAMES: Self = Self(sys::CL_PROGRAM_KERNEL_NAMES);

    /// `CL_PROGRAM_IL`. Since OpenCL 2.1.
    #[doc(alias = "CL_PROGRAM_IL")]
    pub const IL: Self = Self(sys::CL_PROGRAM_IL);

    /// `CL_PROGRAM_IL_KHR`. Needs `cl_khr_il_program`.
    #[doc(alias = "CL_PROGRAM_IL_KHR")]
    pub const IL_KHR: Self = Self(sys::CL_PROGRAM_IL_KHR);

    /// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`. Since OpenCL 2.2. Deprecated by OpenCL 3.0.
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
    pub const SCOPE_GLOBAL_CTORS_PRESENT: Self = Self(
        sys::CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT,
    );

    /// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`. Since OpenCL 2.2. Deprecated by OpenCL 3.0.
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
    pub const SCOPE_GLOBAL_DTORS_PRESENT: Self = Self(
        sys::CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT,
    );

    /// `CL_PROGRAM_NUM_HOST_PIPES_INTEL`. Needs `cl_intel_program_scope_host_pipe`.
    #[doc(alias = "CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
    pub const NUM_HOST_PIPES_INTEL: Self = Self(sys::CL_PROGRAM_NUM_HOST_PIPES_INTEL);

    /// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL`. Needs `cl_intel_program_scope_host_pipe`.
    #[doc(alias = "CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
    pub const HOST_PIPE_NAMES_INTEL: Self = Self(sys::CL_PROGRAM_HOST_PIPE_NAMES_INTEL);
}

impl Named for ProgramInfo {
    const C_TYPE: &'static str = "cl_program_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::REFERENCE_COUNT, "CL_PROGRAM_REFERENCE_COUNT"),
        (Self::CONTEXT, "CL_PROGRAM_CONTEXT"),
        (Self::NUM_DEVICES, "CL_PROGRAM_NUM_DEVICES"),
        (Self::DEVICES, "CL_PROGRAM_DEVICES"),
        (Self::SOURCE, "CL_PROGRAM_SOURCE"),
        (Self::BINARY_SIZES, "CL_PROGRAM_BINARY_SIZES"),
        (Self::BINARIES, "CL_PROGRAM_BINARIES"),
        (Self::NUM_KERNELS, "CL_PROGRAM_NUM_KERNELS"),
        (Self::KERNEL_NAMES, "CL_PROGRAM_KERNEL_NAMES"),
        (Self::IL, "CL_PROGRAM_IL"),
        (Self::IL_KHR, "CL_PROGRAM_IL_KHR"),
        (Self::SCOPE_GLOBAL_CTORS_PRESENT, "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT"),
        (Self::SCOPE_GLOBAL_DTORS_PRESENT, "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT"),
        (Self::NUM_HOST_PIPES_INTEL, "CL_PROGRAM_NUM_HOST_PIPES_INTEL"),
        (Self::HOST_PIPE_NAMES_INTEL, "CL_PROGRAM_HOST_PIPE_NAMES_INTEL"),
    ];
}

crate::named::choices!(ProgramInfo, u32);
