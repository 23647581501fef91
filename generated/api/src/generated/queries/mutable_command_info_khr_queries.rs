// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `mutable_command_info_khr_queries`.

use super::*;

#[cfg(feature = "experimental")]
impl InfoGroup for MutableCommandInfoKhr {
    const GETTER: &'static str = "clGetMutableCommandInfoKHR";
    const QUERIES: &'static [Query<Self>] = &[
        #[cfg(feature = "experimental")]
        Query::typed(
                mutable_command_info_khr::COMMAND_QUEUE_KHR,
                "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR",
                "cl_command_queue",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                mutable_command_info_khr::COMMAND_BUFFER_KHR,
                "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR",
                "cl_command_buffer_khr",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                mutable_command_info_khr::PROPERTIES_ARRAY_KHR,
                "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR",
                "cl_command_properties_khr[]",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                mutable_command_info_khr::DISPATCH_KERNEL_KHR,
                "CL_MUTABLE_DISPATCH_KERNEL_KHR",
                "cl_kernel",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                mutable_command_info_khr::DISPATCH_DIMENSIONS_KHR,
                "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                mutable_command_info_khr::DISPATCH_GLOBAL_WORK_OFFSET_KHR,
                "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR",
                "size_t[]",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                mutable_command_info_khr::DISPATCH_GLOBAL_WORK_SIZE_KHR,
                "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR",
                "size_t[]",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                mutable_command_info_khr::DISPATCH_LOCAL_WORK_SIZE_KHR,
                "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR",
                "size_t[]",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                mutable_command_info_khr::COMMAND_TYPE_KHR,
                "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR",
                "cl_command_type",
            )
            .provided_by(&["cl_khr_command_buffer_mutable_dispatch"]),
    ];
}
