// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `kernel_sub_group_info_keys`.

use super::*;

/// The typed keys of `clGetKernelSubGroupInfo`.
pub mod kernel_sub_group_info {
    use super::*;

    /// `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT`, a `size_t[]` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT")]
    pub const LOCAL_SIZE_FOR_SUB_GROUP_COUNT: Key<KernelSubGroupInfo, Vec<usize>> = Key::new(
        KernelSubGroupInfo::LOCAL_SIZE_FOR_SUB_GROUP_COUNT,
    );

    /// `CL_KERNEL_MAX_NUM_SUB_GROUPS`, a `size_t` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_MAX_NUM_SUB_GROUPS")]
    pub const MAX_NUM_SUB_GROUPS: Key<KernelSubGroupInfo, usize> = Key::new(
        KernelSubGroupInfo::MAX_NUM_SUB_GROUPS,
    );

    /// `CL_KERNEL_COMPILE_NUM_SUB_GROUPS`, a `size_t` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_COMPILE_NUM_SUB_GROUPS")]
    pub const COMPILE_NUM_SUB_GROUPS: Key<KernelSubGroupInfo, usize> = Key::new(
        KernelSubGroupInfo::COMPILE_NUM_SUB_GROUPS,
    );

    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE`, a `size_t` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE")]
    pub const MAX_SUB_GROUP_SIZE_FOR_NDRANGE: Key<KernelSubGroupInfo, usize> = Key::new(
        KernelSubGroupInfo::MAX_SUB_GROUP_SIZE_FOR_NDRANGE,
    );

    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`, a `size_t` in C. Needs `cl_khr_subgroups`.
    #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR")]
    pub const MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: Key<KernelSubGroupInfo, usize> = Key::new(
        KernelSubGroupInfo::MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR,
    );

    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE`, a `size_t` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE")]
    pub const COUNT_FOR_NDRANGE: Key<KernelSubGroupInfo, usize> = Key::new(
        KernelSubGroupInfo::COUNT_FOR_NDRANGE,
    );

    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR`, a `size_t` in C. Needs `cl_khr_subgroups`.
    #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR")]
    pub const COUNT_FOR_NDRANGE_KHR: Key<KernelSubGroupInfo, usize> = Key::new(
        KernelSubGroupInfo::COUNT_FOR_NDRANGE_KHR,
    );

    /// `CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL`, a `size_t` in C. Needs `cl_intel_required_subgroup_size`.
    #[doc(alias = "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL")]
    pub const COMPILE_SUB_GROUP_SIZE_INTEL: Key<KernelSubGroupInfo, usize> = Key::new(
        KernelSubGroupInfo::COMPILE_SUB_GROUP_SIZE_INTEL,
    );
}
