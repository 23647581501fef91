// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `mem_info_intel_queries`.

use super::*;

impl InfoGroup for MemInfoIntel {
    const GETTER: &'static str = "clGetMemAllocInfoINTEL";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                mem_info_intel::ALLOC_FLAGS_INTEL,
                "CL_MEM_ALLOC_FLAGS_INTEL",
                "cl_mem_alloc_flags_intel",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(
                mem_info_intel::ALLOC_TYPE_INTEL,
                "CL_MEM_ALLOC_TYPE_INTEL",
                "cl_unified_shared_memory_type_intel",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(
                mem_info_intel::ALLOC_BASE_PTR_INTEL,
                "CL_MEM_ALLOC_BASE_PTR_INTEL",
                "void*",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(
                mem_info_intel::ALLOC_SIZE_INTEL,
                "CL_MEM_ALLOC_SIZE_INTEL",
                "size_t",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(
                mem_info_intel::ALLOC_DEVICE_INTEL,
                "CL_MEM_ALLOC_DEVICE_INTEL",
                "cl_device_id",
            )
            .provided_by(&["cl_intel_unified_shared_memory"]),
        Query::typed(
                mem_info_intel::ALLOC_BUFFER_LOCATION_INTEL,
                "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_mem_alloc_buffer_location"]),
    ];
}
