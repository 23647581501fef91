// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `kernel_work_group_info_getters`.

use super::*;

/// A method per query of `clGetKernelWorkGroupInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelWorkGroupInfo.html).
#[doc(alias = "clGetKernelWorkGroupInfo")]
pub trait GetKernelWorkGroupInfo: InfoSource<KernelWorkGroupInfo> {
    /// `CL_KERNEL_WORK_GROUP_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_WORK_GROUP_SIZE")]
    fn size(&self) -> Result<usize, Self::Error> {
        kernel_work_group_info::SIZE.get(self)
    }

    /// `CL_KERNEL_COMPILE_WORK_GROUP_SIZE`, a `size_t[3]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_COMPILE_WORK_GROUP_SIZE")]
    fn compile_work_group_size(&self) -> Result<[usize; 3], Self::Error> {
        kernel_work_group_info::COMPILE_WORK_GROUP_SIZE.get(self)
    }

    /// `CL_KERNEL_LOCAL_MEM_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_LOCAL_MEM_SIZE")]
    fn local_mem_size(&self) -> Result<u64, Self::Error> {
        kernel_work_group_info::LOCAL_MEM_SIZE.get(self)
    }

    /// `CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
    fn preferred_work_group_size_multiple(&self) -> Result<usize, Self::Error> {
        kernel_work_group_info::PREFERRED_WORK_GROUP_SIZE_MULTIPLE.get(self)
    }

    /// `CL_KERNEL_PRIVATE_MEM_SIZE`, a `cl_ulong` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_KERNEL_PRIVATE_MEM_SIZE")]
    fn private_mem_size(&self) -> Result<u64, Self::Error> {
        kernel_work_group_info::PRIVATE_MEM_SIZE.get(self)
    }

    /// `CL_KERNEL_GLOBAL_WORK_SIZE`, a `size_t[3]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_GLOBAL_WORK_SIZE")]
    fn global_work_size(&self) -> Result<[usize; 3], Self::Error> {
        kernel_work_group_info::GLOBAL_WORK_SIZE.get(self)
    }

    /// `CL_KERNEL_SPILL_MEM_SIZE_INTEL`, a `cl_ulong` in C. Needs `cl_intel_required_subgroup_size`.
    #[doc(alias = "CL_KERNEL_SPILL_MEM_SIZE_INTEL")]
    fn spill_mem_size_intel(&self) -> Result<u64, Self::Error> {
        kernel_work_group_info::SPILL_MEM_SIZE_INTEL.get(self)
    }

    /// `CL_KERNEL_ALLOCATIONS_INFO_INTEL`, a `cl_kernel_allocation_info_intel[]` in C. Needs `cl_intel_kernel_allocations_info`.
    #[doc(alias = "CL_KERNEL_ALLOCATIONS_INFO_INTEL")]
    fn allocations_info_intel(
        &self,
    ) -> Result<Vec<sys::cl_kernel_allocation_info_intel>, Self::Error> {
        kernel_work_group_info::ALLOCATIONS_INFO_INTEL.get(self)
    }
}

impl<S: InfoSource<KernelWorkGroupInfo> + ?Sized> GetKernelWorkGroupInfo for S {}
