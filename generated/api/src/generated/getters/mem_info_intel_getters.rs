// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `mem_info_intel_getters`.

use super::*;

/// A method per query of `clGetMemAllocInfoINTEL`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetMemAllocInfoINTEL.html).
#[doc(alias = "clGetMemAllocInfoINTEL")]
pub trait GetMemAllocInfoIntel: InfoSource<MemInfoIntel> {
    /// `CL_MEM_ALLOC_FLAGS_INTEL`, a `cl_mem_alloc_flags_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
    fn alloc_flags_intel(&self) -> Result<MemAllocFlagsIntel, Self::Error> {
        mem_info_intel::ALLOC_FLAGS_INTEL.get(self)
    }

    /// `CL_MEM_ALLOC_TYPE_INTEL`, a `cl_unified_shared_memory_type_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_TYPE_INTEL")]
    fn alloc_type_intel(&self) -> Result<UnifiedSharedMemoryTypeIntel, Self::Error> {
        mem_info_intel::ALLOC_TYPE_INTEL.get(self)
    }

    /// `CL_MEM_ALLOC_BASE_PTR_INTEL`, a `void*` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_BASE_PTR_INTEL")]
    fn alloc_base_ptr_intel(&self) -> Result<*mut c_void, Self::Error> {
        mem_info_intel::ALLOC_BASE_PTR_INTEL.get(self)
    }

    /// `CL_MEM_ALLOC_SIZE_INTEL`, a `size_t` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_SIZE_INTEL")]
    fn alloc_size_intel(&self) -> Result<usize, Self::Error> {
        mem_info_intel::ALLOC_SIZE_INTEL.get(self)
    }

    /// `CL_MEM_ALLOC_DEVICE_INTEL`, a `cl_device_id` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_DEVICE_INTEL")]
    fn alloc_device_intel(&self) -> Result<sys::cl_device_id, Self::Error> {
        mem_info_intel::ALLOC_DEVICE_INTEL.get(self)
    }

    /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`, a `cl_uint` in C. Needs `cl_intel_mem_alloc_buffer_location`.
    #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
    fn alloc_buffer_location_intel(&self) -> Result<u32, Self::Error> {
        mem_info_intel::ALLOC_BUFFER_LOCATION_INTEL.get(self)
    }
}

impl<S: InfoSource<MemInfoIntel> + ?Sized> GetMemAllocInfoIntel for S {}
