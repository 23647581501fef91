// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `kernel_sub_group_info_queries`.

use super::*;

impl InfoGroup for KernelSubGroupInfo {
    const GETTER: &'static str = "clGetKernelSubGroupInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                kernel_sub_group_info::LOCAL_SIZE_FOR_SUB_GROUP_COUNT,
                "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
                "size_t[]",
            )
            .core_since(Version::new(2, 1, 0)),
        Query::typed(
                kernel_sub_group_info::MAX_NUM_SUB_GROUPS,
                "CL_KERNEL_MAX_NUM_SUB_GROUPS",
                "size_t",
            )
            .core_since(Version::new(2, 1, 0)),
        Query::typed(
                kernel_sub_group_info::COMPILE_NUM_SUB_GROUPS,
                "CL_KERNEL_COMPILE_NUM_SUB_GROUPS",
                "size_t",
            )
            .core_since(Version::new(2, 1, 0)),
        Query::typed(
                kernel_sub_group_info::MAX_SUB_GROUP_SIZE_FOR_NDRANGE,
                "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
                "size_t",
            )
            .core_since(Version::new(2, 1, 0)),
        Query::typed(
                kernel_sub_group_info::MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR,
                "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
                "size_t",
            )
            .provided_by(&["cl_khr_subgroups"]),
        Query::typed(
                kernel_sub_group_info::COUNT_FOR_NDRANGE,
                "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE",
                "size_t",
            )
            .core_since(Version::new(2, 1, 0)),
        Query::typed(
                kernel_sub_group_info::COUNT_FOR_NDRANGE_KHR,
                "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR",
                "size_t",
            )
            .provided_by(&["cl_khr_subgroups"]),
        Query::typed(
                kernel_sub_group_info::COMPILE_SUB_GROUP_SIZE_INTEL,
                "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL",
                "size_t",
            )
            .provided_by(&["cl_intel_required_subgroup_size"]),
    ];
}
