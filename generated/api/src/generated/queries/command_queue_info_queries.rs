// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `command_queue_info_queries`.

use super::*;

impl InfoGroup for CommandQueueInfo {
    const GETTER: &'static str = "clGetCommandQueueInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(command_queue_info::CONTEXT, "CL_QUEUE_CONTEXT", "cl_context")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(command_queue_info::DEVICE, "CL_QUEUE_DEVICE", "cl_device_id")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                command_queue_info::REFERENCE_COUNT,
                "CL_QUEUE_REFERENCE_COUNT",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                command_queue_info::PROPERTIES,
                "CL_QUEUE_PROPERTIES",
                "cl_command_queue_properties",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(command_queue_info::SIZE, "CL_QUEUE_SIZE", "cl_uint")
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                command_queue_info::DEVICE_DEFAULT,
                "CL_QUEUE_DEVICE_DEFAULT",
                "cl_command_queue",
            )
            .core_since(Version::new(2, 1, 0)),
        Query::typed(
                command_queue_info::PROPERTIES_ARRAY,
                "CL_QUEUE_PROPERTIES_ARRAY",
                "cl_queue_properties[]",
            )
            .core_since(Version::new(3, 0, 0)),
    ];
}
