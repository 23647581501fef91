// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `kernel_work_group_info_keys`.

use super::*;

/// The typed keys of `clGetKernelWorkGroupInfo`.
pub mod kernel_work_group_info {
    use super::*;

    /// `CL_KERNEL_WORK_GROUP_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_WORK_GROUP_SIZE")]
    pub const SIZE: Key<KernelWorkGroupInfo, usize> = Key::new(
        KernelWorkGroupInfo::SIZE,
    );

    /// `CL_KERNEL_COMPILE_WORK_GROUP_SIZE`, a `size_t[3]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_COMPILE_WORK_GROUP_SIZE")]
    pub const COMPILE_WORK_GROUP_SIZE: Key<KernelWorkGroupInfo, [usize; 3]> = Key::new(
        KernelWorkGroupInfo::COMPILE_WORK_GROUP_SIZE,
    );

    /// `CL_KERNEL_LOCAL_MEM_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_LOCAL_MEM_SIZE")]
    pub const LOCAL_MEM_SIZE: Key<KernelWorkGroupInfo, u64> = Key::new(
        KernelWorkGroupInfo::LOCAL_MEM_SIZE,
    );

    /// `CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
    pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Key<KernelWorkGroupInfo, usize> = Key::new(
        KernelWorkGroupInfo::PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
    );

    /// `CL_KERNEL_PRIVATE_MEM_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_PRIVATE_MEM_SIZE")]
    pub const PRIVATE_MEM_SIZE: Key<KernelWorkGroupInfo, u64> = Key::new(
        KernelWorkGroupInfo::PRIVATE_MEM_SIZE,
    );

    /// `CL_KERNEL_GLOBAL_WORK_SIZE`, a `size_t[3]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_GLOBAL_WORK_SIZE")]
    pub const GLOBAL_WORK_SIZE: Key<KernelWorkGroupInfo, [usize; 3]> = Key::new(
        KernelWorkGroupInfo::GLOBAL_WORK_SIZE,
    );

    /// `CL_KERNEL_SPILL_MEM_SIZE_INTEL`, a `cl_ulong` in C. Needs `cl_intel_required_subgroup_size`.
    #[doc(alias = "CL_KERNEL_SPILL_MEM_SIZE_INTEL")]
    pub const SPILL_MEM_SIZE_INTEL: Key<KernelWorkGroupInfo, u64> = Key::new(
        KernelWorkGroupInfo::SPILL_MEM_SIZE_INTEL,
    );

    /// `CL_KERNEL_ALLOCATIONS_INFO_INTEL`, a `cl_kernel_allocation_info_intel[]` in C. Needs `cl_intel_kernel_allocations_info`.
    #[doc(alias = "CL_KERNEL_ALLOCATIONS_INFO_INTEL")]
    pub const ALLOCATIONS_INFO_INTEL: Key<
        KernelWorkGroupInfo,
        Vec<sys::cl_kernel_allocation_info_intel>,
    > = Key::new(KernelWorkGroupInfo::ALLOCATIONS_INFO_INTEL);
}
