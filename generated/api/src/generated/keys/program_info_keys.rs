// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `program_info_keys`.

use super::*;

/// The typed keys of `clGetProgramInfo`.
pub mod program_info {
    use super::*;

    /// `CL_PROGRAM_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Key<ProgramInfo, u32> = Key::new(
        ProgramInfo::REFERENCE_COUNT,
    );

    /// `CL_PROGRAM_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_CONTEXT")]
    pub const CONTEXT: Key<ProgramInfo, sys::cl_context> = Key::new(
        ProgramInfo::CONTEXT,
    );

    /// `CL_PROGRAM_NUM_DEVICES`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_NUM_DEVICES")]
    pub const NUM_DEVICES: Key<ProgramInfo, u32> = Key::new(ProgramInfo::NUM_DEVICES);

    /// `CL_PROGRAM_DEVICES`, a `cl_device_id[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_DEVICES")]
    pub const DEVICES: Key<ProgramInfo, Vec<sys::cl_device_id>> = Key::new(
        ProgramInfo::DEVICES,
    );

    /// `CL_PROGRAM_SOURCE`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_SOURCE")]
    pub const SOURCE: Key<ProgramInfo, String> = Key::new(ProgramInfo::SOURCE);

    /// `CL_PROGRAM_BINARY_SIZES`, a `size_t[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BINARY_SIZES")]
    pub const BINARY_SIZES: Key<ProgramInfo, Vec<usize>> = Key::new(
        ProgramInfo::BINARY_SIZES,
    );

    /// `CL_PROGRAM_BINARIES`, a `unsigned char*[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BINARIES")]
    pub const BINARIES: Key<ProgramInfo, Vec<Vec<u8>>> = Key::new(ProgramInfo::BINARIES)
        .sized_by(sys::CL_PROGRAM_BINARY_SIZES);

    /// `CL_PROGRAM_NUM_KERNELS`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_NUM_KERNELS")]
    pub const NUM_KERNELS: Key<ProgramInfo, usize> = Key::new(ProgramInfo::NUM_KERNELS);

    /// `CL_PROGRAM_KERNEL_NAMES`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_KERNEL_NAMES")]
    pub const KERNEL_NAMES: Key<ProgramInfo, String> = Key::new(
        ProgramInfo::KERNEL_NAMES,
    );

    /// `CL_PROGRAM_IL`, a `char[]` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_PROGRAM_IL")]
    pub const IL: Key<ProgramInfo, Vec<u8>> = Key::new(ProgramInfo::IL);

    /// `CL_PROGRAM_IL_KHR`, a `char[]` in C. Needs `cl_khr_il_program`.
    #[doc(alias = "CL_PROGRAM_IL_KHR")]
    pub const IL_KHR: Key<ProgramInfo, Vec<u8>> = Key::new(ProgramInfo::IL_KHR);

    /// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`, a `cl_bool` in C. Since OpenCL 2.2. Deprecated by OpenCL 3.0.
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
    pub const SCOPE_GLOBAL_CTORS_PRESENT: Key<ProgramInfo, bool> = Key::new(
        ProgramInfo::SCOPE_GLOBAL_CTORS_PRESENT,
    );

    /// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`, a `cl_bool` in C. Since OpenCL 2.2. Deprecated by OpenCL 3.0.
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
    pub const SCOPE_GLOBAL_DTORS_PRESENT: Key<ProgramInfo, bool> = Key::new(
        ProgramInfo::SCOPE_GLOBAL_DTORS_PRESENT,
    );

    /// `CL_PROGRAM_NUM_HOST_PIPES_INTEL`, a `size_t` in C. Needs `cl_intel_program_scope_host_pipe`.
    #[doc(alias = "CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
    pub const NUM_HOST_PIPES_INTEL: Key<ProgramInfo, usize> = Key::new(
        ProgramInfo::NUM_HOST_PIPES_INTEL,
    );

    /// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL`, a `char[]` in C. Needs `cl_intel_program_scope_host_pipe`.
    #[doc(alias = "CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
    pub const HOST_PIPE_NAMES_INTEL: Key<ProgramInfo, String> = Key::new(
        ProgramInfo::HOST_PIPE_NAMES_INTEL,
    );
}
