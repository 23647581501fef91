// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `mem_info_intel_keys`.

use super::*;

/// The typed keys of `clGetMemAllocInfoINTEL`.
pub mod mem_info_intel {
    use super::*;

    /// `CL_MEM_ALLOC_FLAGS_INTEL`, a `cl_mem_alloc_flags_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
    pub const ALLOC_FLAGS_INTEL: Key<MemInfoIntel, MemAllocFlagsIntel> = Key::new(
        MemInfoIntel::ALLOC_FLAGS_INTEL,
    );

    /// `CL_MEM_ALLOC_TYPE_INTEL`, a `cl_unified_shared_memory_type_intel` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_TYPE_INTEL")]
    pub const ALLOC_TYPE_INTEL: Key<MemInfoIntel, UnifiedSharedMemoryTypeIntel> = Key::new(
        MemInfoIntel::ALLOC_TYPE_INTEL,
    );

    /// `CL_MEM_ALLOC_BASE_PTR_INTEL`, a `void*` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_BASE_PTR_INTEL")]
    pub const ALLOC_BASE_PTR_INTEL: Key<MemInfoIntel, *mut c_void> = Key::new(
        MemInfoIntel::ALLOC_BASE_PTR_INTEL,
    );

    /// `CL_MEM_ALLOC_SIZE_INTEL`, a `size_t` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_SIZE_INTEL")]
    pub const ALLOC_SIZE_INTEL: Key<MemInfoIntel, usize> = Key::new(
        MemInfoIntel::ALLOC_SIZE_INTEL,
    );

    /// `CL_MEM_ALLOC_DEVICE_INTEL`, a `cl_device_id` in C. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_DEVICE_INTEL")]
    pub const ALLOC_DEVICE_INTEL: Key<MemInfoIntel, sys::cl_device_id> = Key::new(
        MemInfoIntel::ALLOC_DEVICE_INTEL,
    );

    /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`, a `cl_uint` in C. Needs `cl_intel_mem_alloc_buffer_location`.
    #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
    pub const ALLOC_BUFFER_LOCATION_INTEL: Key<MemInfoIntel, u32> = Key::new(
        MemInfoIntel::ALLOC_BUFFER_LOCATION_INTEL,
    );
}
