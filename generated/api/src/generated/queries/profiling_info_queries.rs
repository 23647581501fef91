// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `profiling_info_queries`.

use super::*;

impl InfoGroup for ProfilingInfo {
    const GETTER: &'static str = "clGetEventProfilingInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                profiling_info::COMMAND_QUEUED,
                "CL_PROFILING_COMMAND_QUEUED",
                "cl_ulong",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                profiling_info::COMMAND_SUBMIT,
                "CL_PROFILING_COMMAND_SUBMIT",
                "cl_ulong",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                profiling_info::COMMAND_START,
                "CL_PROFILING_COMMAND_START",
                "cl_ulong",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(profiling_info::COMMAND_END, "CL_PROFILING_COMMAND_END", "cl_ulong")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                profiling_info::COMMAND_COMPLETE,
                "CL_PROFILING_COMMAND_COMPLETE",
                "cl_ulong",
            )
            .core_since(Version::new(2, 0, 0)),
    ];
}
