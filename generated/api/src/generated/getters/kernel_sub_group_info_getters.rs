// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `kernel_sub_group_info_getters`.

use super::*;

/// A method per query of `clGetKernelSubGroupInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSubGroupInfo.html).
#[doc(alias = "clGetKernelSubGroupInfo")]
pub trait GetKernelSubGroupInfo: InfoSource<KernelSubGroupInfo> {
    /// `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT`, a `size_t[]` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT")]
    fn local_size_for_sub_group_count(&self) -> Result<Vec<usize>, Self::Error> {
        kernel_sub_group_info::LOCAL_SIZE_FOR_SUB_GROUP_COUNT.get(self)
    }

    /// `CL_KERNEL_MAX_NUM_SUB_GROUPS`, a `size_t` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_MAX_NUM_SUB_GROUPS")]
    fn max_num_sub_groups(&self) -> Result<usize, Self::Error> {
        kernel_sub_group_info::MAX_NUM_SUB_GROUPS.get(self)
    }

    /// `CL_KERNEL_COMPILE_NUM_SUB_GROUPS`, a `size_t` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_COMPILE_NUM_SUB_GROUPS")]
    fn compile_num_sub_groups(&self) -> Result<usize, Self::Error> {
        kernel_sub_group_info::COMPILE_NUM_SUB_GROUPS.get(self)
    }

    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE`, a `size_t` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE")]
    fn max_sub_group_size_for_ndrange(&self) -> Result<usize, Self::Error> {
        kernel_sub_group_info::MAX_SUB_GROUP_SIZE_FOR_NDRANGE.get(self)
    }

    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`, a `size_t` in C. Needs `cl_khr_subgroups`.
    #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR")]
    fn max_sub_group_size_for_ndrange_khr(&self) -> Result<usize, Self::Error> {
        kernel_sub_group_info::MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR.get(self)
    }

    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE`, a `size_t` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE")]
    fn count_for_ndrange(&self) -> Result<usize, Self::Error> {
        kernel_sub_group_info::COUNT_FOR_NDRANGE.get(self)
    }

    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR`, a `size_t` in C. Needs `cl_khr_subgroups`.
    #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR")]
    fn count_for_ndrange_khr(&self) -> Result<usize, Self::Error> {
        kernel_sub_group_info::COUNT_FOR_NDRANGE_KHR.get(self)
    }

    /// `CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL`, a `size_t` in C. Needs `cl_intel_required_subgroup_size`.
    #[doc(alias = "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL")]
    fn compile_sub_group_size_intel(&self) -> Result<usize, Self::Error> {
        kernel_sub_group_info::COMPILE_SUB_GROUP_SIZE_INTEL.get(self)
    }
}

impl<S: InfoSource<KernelSubGroupInfo> + ?Sized> GetKernelSubGroupInfo for S {}
