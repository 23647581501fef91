// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `kernel_sub_group_info`.

use super::*;

/// The queries of `clGetKernelSubGroupInfo`, `clGetKernelSubGroupInfoKHR`. Since OpenCL 2.1, or with `cl_khr_subgroups`.
#[doc(alias = "cl_kernel_sub_group_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KernelSubGroupInfo(pub u32);

impl KernelSubGroupInfo {
    /// `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT`. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT")]
    pub const LOCAL_SIZE_FOR_SUB_GROUP_COUNT: Self = Self(
        sys::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT,
    );

    /// `CL_KERNEL_MAX_NUM_SUB_GROUPS`. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_MAX_NUM_SUB_GROUPS")]
    pub const MAX_NUM_SUB_GROUPS: Self = Self(sys::CL_KERNEL_MAX_NUM_SUB_GROUPS);

    /// `CL_KERNEL_COMPILE_NUM_SUB_GROUPS`. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_COMPILE_NUM_SUB_GROUPS")]
    pub const COMPILE_NUM_SUB_GROUPS: Self = Self(sys::CL_KERNEL_COMPILE_NUM_SUB_GROUPS);

    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE`. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE")]
    pub const MAX_SUB_GROUP_SIZE_FOR_NDRANGE: Self = Self(
        sys::CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE,
    );

    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`. Needs `cl_khr_subgroups`.
    #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR")]
    pub const MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: Self = Self(
        sys::CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR,
    );

    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE`. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE")]
    pub const COUNT_FOR_NDRANGE: Self = Self(sys::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE);

    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR`. Needs `cl_khr_subgroups`.
    #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR")]
    pub const COUNT_FOR_NDRANGE_KHR: Self = Self(
        sys::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR,
    );

    /// `CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL`. Needs `cl_intel_required_subgroup_size`.
    #[doc(alias = "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL")]
    pub const COMPILE_SUB_GROUP_SIZE_INTEL: Self = Self(
        sys::CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL,
    );
}

impl Named for KernelSubGroupInfo {
    const C_TYPE: &'static str = "cl_kernel_sub_group_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (
            Self::LOCAL_SIZE_FOR_SUB_GROUP_COUNT,
            "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
        ),
        (Self::MAX_NUM_SUB_GROUPS, "CL_KERNEL_MAX_NUM_SUB_GROUPS"),
        (Self::COMPILE_NUM_SUB_GROUPS, "CL_KERNEL_COMPILE_NUM_SUB_GROUPS"),
        (
            Self::MAX_SUB_GROUP_SIZE_FOR_NDRANGE,
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
        ),
        (
            Self::MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR,
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
        ),
        (Self::COUNT_FOR_NDRANGE, "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE"),
        (Self::COUNT_FOR_NDRANGE_KHR, "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR"),
        (Self::COMPILE_SUB_GROUP_SIZE_INTEL, "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL"),
    ];
}

crate::named::choices!(KernelSubGroupInfo, u32);
