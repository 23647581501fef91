// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `unified`.

use super::*;

/// A `cl_unified_shared_memory_type_intel`, which may hold values not named here. Needs `cl_intel_kernel_allocations_info`, `cl_intel_unified_shared_memory`.
#[doc(alias = "cl_unified_shared_memory_type_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct UnifiedSharedMemoryTypeIntel(pub u32);

impl UnifiedSharedMemoryTypeIntel {
    /// `CL_MEM_TYPE_UNKNOWN_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_TYPE_UNKNOWN_INTEL")]
    pub const MEM_TYPE_UNKNOWN_INTEL: Self = Self(sys::CL_MEM_TYPE_UNKNOWN_INTEL);

    /// `CL_MEM_TYPE_HOST_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_TYPE_HOST_INTEL")]
    pub const MEM_TYPE_HOST_INTEL: Self = Self(sys::CL_MEM_TYPE_HOST_INTEL);

    /// `CL_MEM_TYPE_DEVICE_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_TYPE_DEVICE_INTEL")]
    pub const MEM_TYPE_DEVICE_INTEL: Self = Self(sys::CL_MEM_TYPE_DEVICE_INTEL);

    /// `CL_MEM_TYPE_SHARED_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_TYPE_SHARED_INTEL")]
    pub const MEM_TYPE_SHARED_INTEL: Self = Self(sys::CL_MEM_TYPE_SHARED_INTEL);
}

impl Named for UnifiedSharedMemoryTypeIntel {
    const C_TYPE: &'static str = "cl_unified_shared_memory_type_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::MEM_TYPE_UNKNOWN_INTEL, "CL_MEM_TYPE_UNKNOWN_INTEL"),
        (Self::MEM_TYPE_HOST_INTEL, "CL_MEM_TYPE_HOST_INTEL"),
        (Self::MEM_TYPE_DEVICE_INTEL, "CL_MEM_TYPE_DEVICE_INTEL"),
        (Self::MEM_TYPE_SHARED_INTEL, "CL_MEM_TYPE_SHARED_INTEL"),
    ];
}

crate::named::choices!(UnifiedSharedMemoryTypeIntel, u32);
