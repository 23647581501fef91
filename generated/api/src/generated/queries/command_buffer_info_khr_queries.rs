// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `command_buffer_info_khr_queries`.

use super::*;

#[cfg(feature = "experimental")]
impl InfoGroup for CommandBufferInfoKhr {
    const GETTER: &'static str = "clGetCommandBufferInfoKHR";
    const QUERIES: &'static [Query<Self>] = &[
        #[cfg(feature = "experimental")]
        Query::typed(
                command_buffer_info_khr::QUEUES_KHR,
                "CL_COMMAND_BUFFER_QUEUES_KHR",
                "cl_command_queue[]",
            )
            .provided_by(&["cl_khr_command_buffer"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                command_buffer_info_khr::NUM_QUEUES_KHR,
                "CL_COMMAND_BUFFER_NUM_QUEUES_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_command_buffer"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                command_buffer_info_khr::REFERENCE_COUNT_KHR,
                "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_command_buffer"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                command_buffer_info_khr::STATE_KHR,
                "CL_COMMAND_BUFFER_STATE_KHR",
                "cl_command_buffer_state_khr",
            )
            .provided_by(&["cl_khr_command_buffer"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                command_buffer_info_khr::PROPERTIES_ARRAY_KHR,
                "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR",
                "cl_command_buffer_properties_khr[]",
            )
            .provided_by(&["cl_khr_command_buffer"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                command_buffer_info_khr::CONTEXT_KHR,
                "CL_COMMAND_BUFFER_CONTEXT_KHR",
                "cl_context",
            )
            .provided_by(&["cl_khr_command_buffer"]),
    ];
}
