// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `svm`.

use super::*;

/// The flags of a `cl_svm_alloc_access_flags_khr`. Unknown bits are kept. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[doc(alias = "cl_svm_alloc_access_flags_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SvmAllocAccessFlagsKhr(pub u64);

#[cfg(feature = "experimental")]
impl SvmAllocAccessFlagsKhr {
    /// `CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR")]
    #[cfg(feature = "experimental")]
    pub const HOST_NOREAD_KHR: Self = Self(sys::CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR);

    /// `CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR")]
    #[cfg(feature = "experimental")]
    pub const HOST_NOWRITE_KHR: Self = Self(sys::CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR);

    /// `CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_NOREAD_KHR: Self = Self(sys::CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR);

    /// `CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_NOWRITE_KHR: Self = Self(
        sys::CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR,
    );
}

#[cfg(feature = "experimental")]
impl Named for SvmAllocAccessFlagsKhr {
    const C_TYPE: &'static str = "cl_svm_alloc_access_flags_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (Self::HOST_NOREAD_KHR, "CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR"),
        #[cfg(feature = "experimental")]
        (Self::HOST_NOWRITE_KHR, "CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::DEVICE_NOREAD_KHR, "CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR"),
        #[cfg(feature = "experimental")]
        (Self::DEVICE_NOWRITE_KHR, "CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::flags!(SvmAllocAccessFlagsKhr, u64);

/// A `cl_svm_alloc_properties_khr`, which may hold values not named here. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[doc(alias = "cl_svm_alloc_properties_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SvmAllocPropertiesKhr(pub u64);

#[cfg(feature = "experimental")]
impl SvmAllocPropertiesKhr {
    /// `CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR")]
    #[cfg(feature = "experimental")]
    pub const ASSOCIATED_DEVICE_HANDLE_KHR: Self = Self(
        sys::CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR,
    );

    /// `CL_SVM_ALLOC_ACCESS_FLAGS_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_FLAGS_KHR")]
    #[cfg(feature = "experimental")]
    pub const ACCESS_FLAGS_KHR: Self = Self(sys::CL_SVM_ALLOC_ACCESS_FLAGS_KHR);

    /// `CL_SVM_ALLOC_ALIGNMENT_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_ALLOC_ALIGNMENT_KHR")]
    #[cfg(feature = "experimental")]
    pub const ALIGNMENT_KHR: Self = Self(sys::CL_SVM_ALLOC_ALIGNMENT_KHR);

    /// `CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG`. Needs `cl_img_unified_svm_external_memory_dma_buf`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG")]
    #[cfg(feature = "experimental")]
    pub const EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: Self = Self(
        sys::CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG,
    );

    /// `CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG`. Needs `cl_img_unified_svm_external_memory_dma_buf`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG")]
    #[cfg(feature = "experimental")]
    pub const EXTERNAL_MEMORY_DMA_BUF_IMG: Self = Self(
        sys::CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG,
    );
}

#[cfg(feature = "experimental")]
impl Named for SvmAllocPropertiesKhr {
    const C_TYPE: &'static str = "cl_svm_alloc_properties_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (
            Self::ASSOCIATED_DEVICE_HANDLE_KHR,
            "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR",
        ),
        #[cfg(feature = "experimental")]
        (Self::ACCESS_FLAGS_KHR, "CL_SVM_ALLOC_ACCESS_FLAGS_KHR"),
        #[cfg(feature = "experimental")]
        (Self::ALIGNMENT_KHR, "CL_SVM_ALLOC_ALIGNMENT_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG,
            "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG",
        ),
        #[cfg(feature = "experimental")]
        (Self::EXTERNAL_MEMORY_DMA_BUF_IMG, "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::choices!(SvmAllocPropertiesKhr, u64);

/// The flags of a `cl_svm_capabilities_khr`. Unknown bits are kept. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[doc(alias = "cl_svm_capabilities_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SvmCapabilitiesKhr(pub u64);

#[cfg(feature = "experimental")]
impl SvmCapabilitiesKhr {
    /// `CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR,
    );

    /// `CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_SYSTEM_ALLOCATED_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR,
    );

    /// `CL_SVM_CAPABILITY_DEVICE_OWNED_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_OWNED_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_DEVICE_OWNED_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_DEVICE_OWNED_KHR,
    );

    /// `CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_DEVICE_UNASSOCIATED_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR,
    );

    /// `CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_CONTEXT_ACCESS_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR,
    );

    /// `CL_SVM_CAPABILITY_HOST_OWNED_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_OWNED_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_HOST_OWNED_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_HOST_OWNED_KHR,
    );

    /// `CL_SVM_CAPABILITY_HOST_READ_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_READ_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_HOST_READ_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_HOST_READ_KHR,
    );

    /// `CL_SVM_CAPABILITY_HOST_WRITE_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_WRITE_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_HOST_WRITE_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_HOST_WRITE_KHR,
    );

    /// `CL_SVM_CAPABILITY_HOST_MAP_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_MAP_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_HOST_MAP_KHR: Self = Self(sys::CL_SVM_CAPABILITY_HOST_MAP_KHR);

    /// `CL_SVM_CAPABILITY_DEVICE_READ_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_READ_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_DEVICE_READ_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_DEVICE_READ_KHR,
    );

    /// `CL_SVM_CAPABILITY_DEVICE_WRITE_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_WRITE_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_DEVICE_WRITE_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_DEVICE_WRITE_KHR,
    );

    /// `CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR,
    );

    /// `CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: Self = Self(
        sys::CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR,
    );

    /// `CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_CONCURRENT_ACCESS_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR,
    );

    /// `CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: Self = Self(
        sys::CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR,
    );

    /// `CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR,
    );

    /// `CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_INDIRECT_ACCESS_KHR: Self = Self(
        sys::CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR,
    );

    /// `CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR")]
    #[cfg(feature = "experimental")]
    pub const TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: Self = Self(
        sys::CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR,
    );

    /// `CL_SVM_TYPE_MACRO_HOST_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_TYPE_MACRO_HOST_KHR")]
    #[cfg(feature = "experimental")]
    pub const TYPE_MACRO_HOST_KHR: Self = Self(sys::CL_SVM_TYPE_MACRO_HOST_KHR);

    /// `CL_SVM_TYPE_MACRO_DEVICE_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_TYPE_MACRO_DEVICE_KHR")]
    #[cfg(feature = "experimental")]
    pub const TYPE_MACRO_DEVICE_KHR: Self = Self(sys::CL_SVM_TYPE_MACRO_DEVICE_KHR);

    /// `CL_SVM_TYPE_MACRO_SYSTEM_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_TYPE_MACRO_SYSTEM_KHR")]
    #[cfg(feature = "experimental")]
    pub const TYPE_MACRO_SYSTEM_KHR: Self = Self(sys::CL_SVM_TYPE_MACRO_SYSTEM_KHR);
}

#[cfg(feature = "experimental")]
impl Named for SvmCapabilitiesKhr {
    const C_TYPE: &'static str = "cl_svm_capabilities_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_SINGLE_ADDRESS_SPACE_KHR,
            "CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_SYSTEM_ALLOCATED_KHR,
            "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR",
        ),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITY_DEVICE_OWNED_KHR, "CL_SVM_CAPABILITY_DEVICE_OWNED_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_DEVICE_UNASSOCIATED_KHR,
            "CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR",
        ),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITY_CONTEXT_ACCESS_KHR, "CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR"),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITY_HOST_OWNED_KHR, "CL_SVM_CAPABILITY_HOST_OWNED_KHR"),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITY_HOST_READ_KHR, "CL_SVM_CAPABILITY_HOST_READ_KHR"),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITY_HOST_WRITE_KHR, "CL_SVM_CAPABILITY_HOST_WRITE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITY_HOST_MAP_KHR, "CL_SVM_CAPABILITY_HOST_MAP_KHR"),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITY_DEVICE_READ_KHR, "CL_SVM_CAPABILITY_DEVICE_READ_KHR"),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITY_DEVICE_WRITE_KHR, "CL_SVM_CAPABILITY_DEVICE_WRITE_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR,
            "CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR,
            "CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_CONCURRENT_ACCESS_KHR,
            "CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::TYPE_MACRO_FINE_GRAIN_BUFFER_KHR,
            "CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR,
            "CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR",
        ),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITY_INDIRECT_ACCESS_KHR, "CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR,
            "CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR",
        ),
        #[cfg(feature = "experimental")]
        (Self::TYPE_MACRO_HOST_KHR, "CL_SVM_TYPE_MACRO_HOST_KHR"),
        #[cfg(feature = "experimental")]
        (Self::TYPE_MACRO_DEVICE_KHR, "CL_SVM_TYPE_MACRO_DEVICE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::TYPE_MACRO_SYSTEM_KHR, "CL_SVM_TYPE_MACRO_SYSTEM_KHR"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::flags!(SvmCapabilitiesKhr, u64);

/// The flags of a `cl_svm_free_flags_khr`. Unknown bits are kept. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[doc(alias = "cl_svm_free_flags_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SvmFreeFlagsKhr(pub u64);

#[cfg(feature = "experimental")]
impl SvmFreeFlagsKhr {}

#[cfg(feature = "experimental")]
impl Named for SvmFreeFlagsKhr {
    const C_TYPE: &'static str = "cl_svm_free_flags_khr";
    const NAMES: &'static [(Self, &'static str)] = &[];
}

#[cfg(feature = "experimental")]
crate::named::flags!(SvmFreeFlagsKhr, u64);

/// The flags of a `cl_svm_mem_flags`. Unknown bits are kept. Since OpenCL 2.0.
#[doc(alias = "cl_svm_mem_flags")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SvmMemFlags(pub u64);

impl SvmMemFlags {
    /// `CL_MEM_READ_WRITE`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_READ_WRITE")]
    pub const READ_WRITE: Self = Self(sys::CL_MEM_READ_WRITE);

    /// `CL_MEM_WRITE_ONLY`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_WRITE_ONLY")]
    pub const WRITE_ONLY: Self = Self(sys::CL_MEM_WRITE_ONLY);

    /// `CL_MEM_READ_ONLY`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_READ_ONLY")]
    pub const READ_ONLY: Self = Self(sys::CL_MEM_READ_ONLY);

    /// `CL_MEM_USE_HOST_PTR`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_USE_HOST_PTR")]
    pub const USE_HOST_PTR: Self = Self(sys::CL_MEM_USE_HOST_PTR);

    /// `CL_MEM_ALLOC_HOST_PTR`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_ALLOC_HOST_PTR")]
    pub const ALLOC_HOST_PTR: Self = Self(sys::CL_MEM_ALLOC_HOST_PTR);

    /// `CL_MEM_COPY_HOST_PTR`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_COPY_HOST_PTR")]
    pub const COPY_HOST_PTR: Self = Self(sys::CL_MEM_COPY_HOST_PTR);

    /// `CL_MEM_HOST_WRITE_ONLY`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_HOST_WRITE_ONLY")]
    pub const HOST_WRITE_ONLY: Self = Self(sys::CL_MEM_HOST_WRITE_ONLY);

    /// `CL_MEM_HOST_READ_ONLY`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_HOST_READ_ONLY")]
    pub const HOST_READ_ONLY: Self = Self(sys::CL_MEM_HOST_READ_ONLY);

    /// `CL_MEM_HOST_NO_ACCESS`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_HOST_NO_ACCESS")]
    pub const HOST_NO_ACCESS: Self = Self(sys::CL_MEM_HOST_NO_ACCESS);

    /// `CL_MEM_SVM_FINE_GRAIN_BUFFER`. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_SVM_FINE_GRAIN_BUFFER")]
    pub const SVM_FINE_GRAIN_BUFFER: Self = Self(sys::CL_MEM_SVM_FINE_GRAIN_BUFFER);

    /// `CL_MEM_SVM_ATOMICS`. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_SVM_ATOMICS")]
    pub const SVM_ATOMICS: Self = Self(sys::CL_MEM_SVM_ATOMICS);

    /// `CL_MEM_KERNEL_READ_AND_WRITE`. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_KERNEL_READ_AND_WRITE")]
    pub const KERNEL_READ_AND_WRITE: Self = Self(sys::CL_MEM_KERNEL_READ_AND_WRITE);
}

impl Named for SvmMemFlags {
    const C_TYPE: &'static str = "cl_svm_mem_flags";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::READ_WRITE, "CL_MEM_READ_WRITE"),
        (Self::WRITE_ONLY, "CL_MEM_WRITE_ONLY"),
        (Self::READ_ONLY, "CL_MEM_READ_ONLY"),
        (Self::USE_HOST_PTR, "CL_MEM_USE_HOST_PTR"),
        (Self::ALLOC_HOST_PTR, "CL_MEM_ALLOC_HOST_PTR"),
        (Self::COPY_HOST_PTR, "CL_MEM_COPY_HOST_PTR"),
        (Self::HOST_WRITE_ONLY, "CL_MEM_HOST_WRITE_ONLY"),
        (Self::HOST_READ_ONLY, "CL_MEM_HOST_READ_ONLY"),
        (Self::HOST_NO_ACCESS, "CL_MEM_HOST_NO_ACCESS"),
        (Self::SVM_FINE_GRAIN_BUFFER, "CL_MEM_SVM_FINE_GRAIN_BUFFER"),
        (Self::SVM_ATOMICS, "CL_MEM_SVM_ATOMICS"),
        (Self::KERNEL_READ_AND_WRITE, "CL_MEM_KERNEL_READ_AND_WRITE"),
    ];
}

crate::named::flags!(SvmMemFlags, u64);

/// The flags of a `cl_svm_mem_flags_arm`. Unknown bits are kept. Needs `cl_arm_shared_virtual_memory`.
#[doc(alias = "cl_svm_mem_flags_arm")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SvmMemFlagsArm(pub u64);

impl SvmMemFlagsArm {
    /// `CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM")]
    pub const SVM_FINE_GRAIN_BUFFER_ARM: Self = Self(
        sys::CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM,
    );

    /// `CL_MEM_SVM_ATOMICS_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_MEM_SVM_ATOMICS_ARM")]
    pub const SVM_ATOMICS_ARM: Self = Self(sys::CL_MEM_SVM_ATOMICS_ARM);
}

impl Named for SvmMemFlagsArm {
    const C_TYPE: &'static str = "cl_svm_mem_flags_arm";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::SVM_FINE_GRAIN_BUFFER_ARM, "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM"),
        (Self::SVM_ATOMICS_ARM, "CL_MEM_SVM_ATOMICS_ARM"),
    ];
}

crate::named::flags!(SvmMemFlagsArm, u64);
