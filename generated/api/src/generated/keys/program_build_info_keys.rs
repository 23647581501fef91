// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `program_build_info_keys`.

use super::*;

/// The typed keys of `clGetProgramBuildInfo`.
pub mod program_build_info {
    use super::*;

    /// `CL_PROGRAM_BUILD_STATUS`, a `cl_build_status` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BUILD_STATUS")]
    pub const STATUS: Key<ProgramBuildInfo, BuildStatus> = Key::new(
        ProgramBuildInfo::STATUS,
    );

    /// `CL_PROGRAM_BUILD_OPTIONS`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BUILD_OPTIONS")]
    pub const OPTIONS: Key<ProgramBuildInfo, String> = Key::new(
        ProgramBuildInfo::OPTIONS,
    );

    /// `CL_PROGRAM_BUILD_LOG`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROGRAM_BUILD_LOG")]
    pub const LOG: Key<ProgramBuildInfo, String> = Key::new(ProgramBuildInfo::LOG);

    /// `CL_PROGRAM_BINARY_TYPE`, a `cl_program_binary_type` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE")]
    pub const BINARY_TYPE: Key<ProgramBuildInfo, ProgramBinaryType> = Key::new(
        ProgramBuildInfo::BINARY_TYPE,
    );

    /// `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`, a `size_t` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE")]
    pub const GLOBAL_VARIABLE_TOTAL_SIZE: Key<ProgramBuildInfo, usize> = Key::new(
        ProgramBuildInfo::GLOBAL_VARIABLE_TOTAL_SIZE,
    );
}
