// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `kernel_info_queries`.

use super::*;

impl InfoGroup for KernelInfo {
    const GETTER: &'static str = "clGetKernelInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(kernel_info::FUNCTION_NAME, "CL_KERNEL_FUNCTION_NAME", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(kernel_info::NUM_ARGS, "CL_KERNEL_NUM_ARGS", "cl_uint")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                kernel_info::REFERENCE_COUNT,
                "CL_KERNEL_REFERENCE_COUNT",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(kernel_info::CONTEXT, "CL_KERNEL_CONTEXT", "cl_context")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(kernel_info::PROGRAM, "CL_KERNEL_PROGRAM", "cl_program")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(kernel_info::ATTRIBUTES, "CL_KERNEL_ATTRIBUTES", "char[]")
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                kernel_info::MAX_WARP_COUNT_ARM,
                "CL_KERNEL_MAX_WARP_COUNT_ARM",
                "cl_uint",
            )
            .provided_by(&["cl_arm_scheduling_controls"]),
    ];
}
