// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `program_build_info_queries`.

use super::*;

impl InfoGroup for ProgramBuildInfo {
    const GETTER: &'static str = "clGetProgramBuildInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                program_build_info::STATUS,
                "CL_PROGRAM_BUILD_STATUS",
                "cl_build_status",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(program_build_info::OPTIONS, "CL_PROGRAM_BUILD_OPTIONS", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(program_build_info::LOG, "CL_PROGRAM_BUILD_LOG", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                program_build_info::BINARY_TYPE,
                "CL_PROGRAM_BINARY_TYPE",
                "cl_program_binary_type",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                program_build_info::GLOBAL_VARIABLE_TOTAL_SIZE,
                "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE",
                "size_t",
            )
            .core_since(Version::new(2, 0, 0)),
    ];
}
