// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `kernel_work_group_info`.

use super::*;

/// The queries of `clGetKernelWorkGroupInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_kernel_work_group_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KernelWorkGroupInfo(pub u32);

impl KernelWorkGroupInfo {
    /// `CL_KERNEL_WORK_GROUP_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_WORK_GROUP_SIZE")]
    pub const SIZE: Self = Self(sys::CL_KERNEL_WORK_GROUP_SIZE);

    /// `CL_KERNEL_COMPILE_WORK_GROUP_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_COMPILE_WORK_GROUP_SIZE")]
    pub const COMPILE_WORK_GROUP_SIZE: Self = Self(
        sys::CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
    );

    /// `CL_KERNEL_LOCAL_MEM_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_LOCAL_MEM_SIZE")]
    pub const LOCAL_MEM_SIZE: Self = Self(sys::CL_KERNEL_LOCAL_MEM_SIZE);

    /// `CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
    pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Self = Self(
        sys::CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
    );

    /// `CL_KERNEL_PRIVATE_MEM_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_PRIVATE_MEM_SIZE")]
    pub const PRIVATE_MEM_SIZE: Self = Self(sys::CL_KERNEL_PRIVATE_MEM_SIZE);

    /// `CL_KERNEL_GLOBAL_WORK_SIZE`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_GLOBAL_WORK_SIZE")]
    pub const GLOBAL_WORK_SIZE: Self = Self(sys::CL_KERNEL_GLOBAL_WORK_SIZE);

    /// `CL_KERNEL_SPILL_MEM_SIZE_INTEL`. Needs `cl_intel_required_subgroup_size`.
    #[doc(alias = "CL_KERNEL_SPILL_MEM_SIZE_INTEL")]
    pub const SPILL_MEM_SIZE_INTEL: Self = Self(sys::CL_KERNEL_SPILL_MEM_SIZE_INTEL);

    /// `CL_KERNEL_ALLOCATIONS_INFO_INTEL`. Needs `cl_intel_kernel_allocations_info`.
    #[doc(alias = "CL_KERNEL_ALLOCATIONS_INFO_INTEL")]
    pub const ALLOCATIONS_INFO_INTEL: Self = Self(sys::CL_KERNEL_ALLOCATIONS_INFO_INTEL);
}

impl Named for KernelWorkGroupInfo {
    const C_TYPE: &'static str = "cl_kernel_work_group_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::SIZE, "CL_KERNEL_WORK_GROUP_SIZE"),
        (Self::COMPILE_WORK_GROUP_SIZE, "CL_KERNEL_COMPILE_WORK_GROUP_SIZE"),
        (Self::LOCAL_MEM_SIZE, "CL_KERNEL_LOCAL_MEM_SIZE"),
        (
            Self::PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
            "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        ),
        (Self::PRIVATE_MEM_SIZE, "CL_KERNEL_PRIVATE_MEM_SIZE"),
        (Self::GLOBAL_WORK_SIZE, "CL_KERNEL_GLOBAL_WORK_SIZE"),
        (Self::SPILL_MEM_SIZE_INTEL, "CL_KERNEL_SPILL_MEM_SIZE_INTEL"),
        (Self::ALLOCATIONS_INFO_INTEL, "CL_KERNEL_ALLOCATIONS_INFO_INTEL"),
    ];
}

crate::named::choices!(KernelWorkGroupInfo, u32);
