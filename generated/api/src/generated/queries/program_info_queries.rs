// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `program_info_queries`.

use super::*;

impl InfoGroup for ProgramInfo {
    const GETTER: &'static str = "clGetProgramInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                program_info::REFERENCE_COUNT,
                "CL_PROGRAM_REFERENCE_COUNT",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(program_info::CONTEXT, "CL_PROGRAM_CONTEXT", "cl_context")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(program_info::NUM_DEVICES, "CL_PROGRAM_NUM_DEVICES", "cl_uint")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(program_info::DEVICES, "CL_PROGRAM_DEVICES", "cl_device_id[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(program_info::SOURCE, "CL_PROGRAM_SOURCE", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(program_info::BINARY_SIZES, "CL_PROGRAM_BINARY_SIZES", "size_t[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(program_info::BINARIES, "CL_PROGRAM_BINARIES", "unsigned char*[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(program_info::NUM_KERNELS, "CL_PROGRAM_NUM_KERNELS", "size_t")
            .core_since(Version::new(1, 2, 0)),
        Query::typed(program_info::KERNEL_NAMES, "CL_PROGRAM_KERNEL_NAMES", "char[]")
            .core_since(Version::new(1, 2, 0)),
        Query::typed(program_info::IL, "CL_PROGRAM_IL", "char[]")
            .core_since(Version::new(2, 1, 0)),
        Query::typed(program_info::IL_KHR, "CL_PROGRAM_IL_KHR", "char[]")
            .provided_by(&["cl_khr_il_program"]),
        Query::typed(
                program_info::SCOPE_GLOBAL_CTORS_PRESENT,
                "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT",
                "cl_bool",
            )
            .core_since(Version::new(2, 2, 0)),
        Query::typed(
                program_info::SCOPE_GLOBAL_DTORS_PRESENT,
                "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT",
                "cl_bool",
            )
            .core_since(Version::new(2, 2, 0)),
        Query::typed(
                program_info::NUM_HOST_PIPES_INTEL,
                "CL_PROGRAM_NUM_HOST_PIPES_INTEL",
                "size_t",
            )
            .provided_by(&["cl_intel_program_scope_host_pipe"]),
        Query::typed(
                program_info::HOST_PIPE_NAMES_INTEL,
                "CL_PROGRAM_HOST_PIPE_NAMES_INTEL",
                "char[]",
            )
            .provided_by(&["cl_intel_program_scope_host_pipe"]),
    ];
}
