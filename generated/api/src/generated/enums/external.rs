// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `external`.

use super::*;

/// A `cl_external_memory_handle_type_khr`, which may hold values not named here. Needs `cl_khr_external_memory`.
#[doc(alias = "cl_external_memory_handle_type_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ExternalMemoryHandleTypeKhr(pub u32);

impl ExternalMemoryHandleTypeKhr {
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR`. Needs `cl_khr_external_memory_opaque_fd`.
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
    pub const OPAQUE_FD_KHR: Self = Self(sys::CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR);

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR`. Needs `cl_khr_external_memory_win32`.
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
    pub const OPAQUE_WIN32_KHR: Self = Self(
        sys::CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR,
    );

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR`. Needs `cl_khr_external_memory_win32`.
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    pub const OPAQUE_WIN32_KMT_KHR: Self = Self(
        sys::CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR,
    );

    /// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR`. Needs `cl_khr_external_memory_dma_buf`.
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
    pub const DMA_BUF_KHR: Self = Self(sys::CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR);

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR`. Needs `cl_khr_external_memory_win32`.
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    pub const OPAQUE_WIN32_NAME_KHR: Self = Self(
        sys::CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR,
    );

    /// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR`. Needs `cl_khr_external_memory_android_hardware_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const ANDROID_HARDWARE_BUFFER_KHR: Self = Self(
        sys::CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR,
    );
}

impl Named for ExternalMemoryHandleTypeKhr {
    const C_TYPE: &'static str = "cl_external_memory_handle_type_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::OPAQUE_FD_KHR, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR"),
        (Self::OPAQUE_WIN32_KHR, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR"),
        (Self::OPAQUE_WIN32_KMT_KHR, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR"),
        (Self::DMA_BUF_KHR, "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR"),
        (Self::OPAQUE_WIN32_NAME_KHR, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::ANDROID_HARDWARE_BUFFER_KHR,
            "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR",
        ),
    ];
}

crate::named::choices!(ExternalMemoryHandleTypeKhr, u32);

/// A `cl_external_semaphore_handle_type_khr`, which may hold values not named here. Needs `cl_khr_external_semaphore`.
#[doc(alias = "cl_external_semaphore_handle_type_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreHandleTypeKhr(pub u32);

impl ExternalSemaphoreHandleTypeKhr {
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR`. Needs `cl_khr_external_semaphore_opaque_fd`.
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR")]
    pub const OPAQUE_FD_KHR: Self = Self(sys::CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR`. Needs `cl_khr_external_semaphore_win32`. Experimental: it may change or go.
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR")]
    #[cfg(feature = "experimental")]
    pub const OPAQUE_WIN32_KHR: Self = Self(sys::CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR`. Needs `cl_khr_external_semaphore_win32`. Experimental: it may change or go.
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    #[cfg(feature = "experimental")]
    pub const OPAQUE_WIN32_KMT_KHR: Self = Self(
        sys::CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR,
    );

    /// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR`. Needs `cl_khr_external_semaphore_sync_fd`.
    #[doc(alias = "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR")]
    pub const SYNC_FD_KHR: Self = Self(sys::CL_SEMAPHORE_HANDLE_SYNC_FD_KHR);

    /// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR`. Needs `cl_khr_external_semaphore_dx_fence`. Experimental: it may change or go.
    #[doc(alias = "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR")]
    #[cfg(feature = "experimental")]
    pub const D3D12_FENCE_KHR: Self = Self(sys::CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR`. Needs `cl_khr_external_semaphore_win32`. Experimental: it may change or go.
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    #[cfg(feature = "experimental")]
    pub const OPAQUE_WIN32_NAME_KHR: Self = Self(
        sys::CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR,
    );
}

impl Named for ExternalSemaphoreHandleTypeKhr {
    const C_TYPE: &'static str = "cl_external_semaphore_handle_type_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::OPAQUE_FD_KHR, "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR"),
        #[cfg(feature = "experimental")]
        (Self::OPAQUE_WIN32_KHR, "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR"),
        #[cfg(feature = "experimental")]
        (Self::OPAQUE_WIN32_KMT_KHR, "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR"),
        (Self::SYNC_FD_KHR, "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR"),
        #[cfg(feature = "experimental")]
        (Self::D3D12_FENCE_KHR, "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::OPAQUE_WIN32_NAME_KHR, "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR"),
    ];
}

crate::named::choices!(ExternalSemaphoreHandleTypeKhr, u32);
