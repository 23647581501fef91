// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `event_info_queries`.

use super::*;

impl InfoGroup for EventInfo {
    const GETTER: &'static str = "clGetEventInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                event_info::COMMAND_QUEUE,
                "CL_EVENT_COMMAND_QUEUE",
                "cl_command_queue",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                event_info::COMMAND_TYPE,
                "CL_EVENT_COMMAND_TYPE",
                "cl_command_type",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(event_info::REFERENCE_COUNT, "CL_EVENT_REFERENCE_COUNT", "cl_uint")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                event_info::COMMAND_EXECUTION_STATUS,
                "CL_EVENT_COMMAND_EXECUTION_STATUS",
                "cl_int",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(event_info::CONTEXT, "CL_EVENT_CONTEXT", "cl_context")
            .core_since(Version::new(1, 1, 0)),
        Query::typed(
                event_info::COMMAND_TERMINATION_REASON_ARM,
                "CL_EVENT_COMMAND_TERMINATION_REASON_ARM",
                "cl_uint",
            )
            .provided_by(&["cl_arm_controlled_kernel_termination"]),
    ];
}
