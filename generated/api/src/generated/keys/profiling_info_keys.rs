// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `profiling_info_keys`.

use super::*;

/// The typed keys of `clGetEventProfilingInfo`.
pub mod profiling_info {
    use super::*;

    /// `CL_PROFILING_COMMAND_QUEUED`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_QUEUED")]
    pub const COMMAND_QUEUED: Key<ProfilingInfo, u64> = Key::new(
        ProfilingInfo::COMMAND_QUEUED,
    );

    /// `CL_PROFILING_COMMAND_SUBMIT`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_SUBMIT")]
    pub const COMMAND_SUBMIT: Key<ProfilingInfo, u64> = Key::new(
        ProfilingInfo::COMMAND_SUBMIT,
    );

    /// `CL_PROFILING_COMMAND_START`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_START")]
    pub const COMMAND_START: Key<ProfilingInfo, u64> = Key::new(
        ProfilingInfo::COMMAND_START,
    );

    /// `CL_PROFILING_COMMAND_END`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PROFILING_COMMAND_END")]
    pub const COMMAND_END: Key<ProfilingInfo, u64> = Key::new(
        ProfilingInfo::COMMAND_END,
    );

    /// `CL_PROFILING_COMMAND_COMPLETE`, a `cl_ulong` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_PROFILING_COMMAND_COMPLETE")]
    pub const COMMAND_COMPLETE: Key<ProfilingInfo, u64> = Key::new(
        ProfilingInfo::COMMAND_COMPLETE,
    );
}
