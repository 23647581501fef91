// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `kernel_work_group_info_queries`.

use super::*;

impl InfoGroup for KernelWorkGroupInfo {
    const GETTER: &'static str = "clGetKernelWorkGroupInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(kernel_work_group_info::SIZE, "CL_KERNEL_WORK_GROUP_SIZE", "size_t")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                kernel_work_group_info::COMPILE_WORK_GROUP_SIZE,
                "CL_KERNEL_COMPILE_WORK_GROUP_SIZE",
                "size_t[3]",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                kernel_work_group_info::LOCAL_MEM_SIZE,
                "CL_KERNEL_LOCAL_MEM_SIZE",
                "cl_ulong",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                kernel_work_group_info::PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
                "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
                "size_t",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                kernel_work_group_info::PRIVATE_MEM_SIZE,
                "CL_KERNEL_PRIVATE_MEM_SIZE",
                "cl_ulong",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                kernel_work_group_info::GLOBAL_WORK_SIZE,
                "CL_KERNEL_GLOBAL_WORK_SIZE",
                "size_t[3]",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                kernel_work_group_info::SPILL_MEM_SIZE_INTEL,
                "CL_KERNEL_SPILL_MEM_SIZE_INTEL",
                "cl_ulong",
            )
            .provided_by(&["cl_intel_required_subgroup_size"]),
        Query::typed(
                kernel_work_group_info::ALLOCATIONS_INFO_INTEL,
                "CL_KERNEL_ALLOCATIONS_INFO_INTEL",
                "cl_kernel_allocation_info_intel[]",
            )
            .provided_by(&["cl_intel_kernel_allocations_info"]),
    ];
}
