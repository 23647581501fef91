// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `mem_info_intel`.

use super::*;

/// The queries of `clGetMemAllocInfoINTEL`. Needs `cl_intel_unified_shared_memory`.
#[doc(alias = "cl_mem_info_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemInfoIntel(pub u32);

impl MemInfoIntel {
    /// `CL_MEM_ALLOC_FLAGS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
    pub const ALLOC_FLAGS_INTEL: Self = Self(sys::CL_MEM_ALLOC_FLAGS_INTEL as u32);

    /// `CL_MEM_ALLOC_TYPE_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_TYPE_INTEL")]
    pub const ALLOC_TYPE_INTEL: Self = Self(sys::CL_MEM_ALLOC_TYPE_INTEL);

    /// `CL_MEM_ALLOC_BASE_PTR_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_BASE_PTR_INTEL")]
    pub const ALLOC_BASE_PTR_INTEL: Self = Self(sys::CL_MEM_ALLOC_BASE_PTR_INTEL);

    /// `CL_MEM_ALLOC_SIZE_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_SIZE_INTEL")]
    pub const ALLOC_SIZE_INTEL: Self = Self(sys::CL_MEM_ALLOC_SIZE_INTEL);

    /// `CL_MEM_ALLOC_DEVICE_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_DEVICE_INTEL")]
    pub const ALLOC_DEVICE_INTEL: Self = Self(sys::CL_MEM_ALLOC_DEVICE_INTEL);

    /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`. Needs `cl_intel_mem_alloc_buffer_location`.
    #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
    pub const ALLOC_BUFFER_LOCATION_INTEL: Self = Self(
        sys::CL_MEM_ALLOC_BUFFER_LOCATION_INTEL as u32,
    );
}

impl Named for MemInfoIntel {
    const C_TYPE: &'static str = "cl_mem_info_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::ALLOC_FLAGS_INTEL, "CL_MEM_ALLOC_FLAGS_INTEL"),
        (Self::ALLOC_TYPE_INTEL, "CL_MEM_ALLOC_TYPE_INTEL"),
        (Self::ALLOC_BASE_PTR_INTEL, "CL_MEM_ALLOC_BASE_PTR_INTEL"),
        (Self::ALLOC_SIZE_INTEL, "CL_MEM_ALLOC_SIZE_INTEL"),
        (Self::ALLOC_DEVICE_INTEL, "CL_MEM_ALLOC_DEVICE_INTEL"),
        (Self::ALLOC_BUFFER_LOCATION_INTEL, "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL"),
    ];
}

crate::named::choices!(MemInfoIntel, u32);
