// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `semaphore_info_khr_queries`.

use super::*;

impl InfoGroup for SemaphoreInfoKhr {
    const GETTER: &'static str = "clGetSemaphoreInfoKHR";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                semaphore_info_khr::CONTEXT_KHR,
                "CL_SEMAPHORE_CONTEXT_KHR",
                "cl_context",
            )
            .provided_by(&["cl_khr_semaphore"]),
        Query::typed(
                semaphore_info_khr::REFERENCE_COUNT_KHR,
                "CL_SEMAPHORE_REFERENCE_COUNT_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_semaphore"]),
        Query::typed(
                semaphore_info_khr::PROPERTIES_KHR,
                "CL_SEMAPHORE_PROPERTIES_KHR",
                "cl_semaphore_properties_khr[]",
            )
            .provided_by(&["cl_khr_semaphore"]),
        Query::typed(
                semaphore_info_khr::PAYLOAD_KHR,
                "CL_SEMAPHORE_PAYLOAD_KHR",
                "cl_semaphore_payload_khr",
            )
            .provided_by(&["cl_khr_semaphore"]),
        Query::typed(
                semaphore_info_khr::TYPE_KHR,
                "CL_SEMAPHORE_TYPE_KHR",
                "cl_semaphore_type_khr",
            )
            .provided_by(&["cl_khr_semaphore"]),
        Query::typed(
                semaphore_info_khr::EXPORT_HANDLE_TYPES_KHR,
                "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
                "cl_external_semaphore_handle_type_khr[]",
            )
            .provided_by(&["cl_khr_external_semaphore"]),
        Query::typed(
                semaphore_info_khr::DEVICE_HANDLE_LIST_KHR,
                "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR",
                "cl_device_id[]",
            )
            .provided_by(&["cl_khr_semaphore"]),
        Query::typed(
                semaphore_info_khr::EXPORTABLE_KHR,
                "CL_SEMAPHORE_EXPORTABLE_KHR",
                "cl_bool[]",
            )
            .provided_by(&["cl_khr_external_semaphore"]),
    ];
}
