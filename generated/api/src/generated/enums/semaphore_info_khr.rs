// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `semaphore_info_khr`.

use super::*;

/// The queries of `clGetSemaphoreInfoKHR`. Needs `cl_khr_semaphore`.
#[doc(alias = "cl_semaphore_info_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SemaphoreInfoKhr(pub u32);

impl SemaphoreInfoKhr {
    /// `CL_SEMAPHORE_CONTEXT_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_CONTEXT_KHR")]
    pub const CONTEXT_KHR: Self = Self(sys::CL_SEMAPHORE_CONTEXT_KHR);

    /// `CL_SEMAPHORE_REFERENCE_COUNT_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_REFERENCE_COUNT_KHR")]
    pub const REFERENCE_COUNT_KHR: Self = Self(sys::CL_SEMAPHORE_REFERENCE_COUNT_KHR);

    /// `CL_SEMAPHORE_PROPERTIES_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_PROPERTIES_KHR")]
    pub const PROPERTIES_KHR: Self = Self(sys::CL_SEMAPHORE_PROPERTIES_KHR);

    /// `CL_SEMAPHORE_PAYLOAD_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_PAYLOAD_KHR")]
    pub const PAYLOAD_KHR: Self = Self(sys::CL_SEMAPHORE_PAYLOAD_KHR);

    /// `CL_SEMAPHORE_TYPE_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
    pub const TYPE_KHR: Self = Self(sys::CL_SEMAPHORE_TYPE_KHR);

    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const EXPORT_HANDLE_TYPES_KHR: Self = Self(
        sys::CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR as u32,
    );

    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
    pub const DEVICE_HANDLE_LIST_KHR: Self = Self(
        sys::CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR,
    );

    /// `CL_SEMAPHORE_EXPORTABLE_KHR`. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_EXPORTABLE_KHR")]
    pub const EXPORTABLE_KHR: Self = Self(sys::CL_SEMAPHORE_EXPORTABLE_KHR);
}

impl Named for SemaphoreInfoKhr {
    const C_TYPE: &'static str = "cl_semaphore_info_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::CONTEXT_KHR, "CL_SEMAPHORE_CONTEXT_KHR"),
        (Self::REFERENCE_COUNT_KHR, "CL_SEMAPHORE_REFERENCE_COUNT_KHR"),
        (Self::PROPERTIES_KHR, "CL_SEMAPHORE_PROPERTIES_KHR"),
        (Self::PAYLOAD_KHR, "CL_SEMAPHORE_PAYLOAD_KHR"),
        (Self::TYPE_KHR, "CL_SEMAPHORE_TYPE_KHR"),
        (Self::EXPORT_HANDLE_TYPES_KHR, "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"),
        (Self::DEVICE_HANDLE_LIST_KHR, "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR"),
        (Self::EXPORTABLE_KHR, "CL_SEMAPHORE_EXPORTABLE_KHR"),
    ];
}

crate::named::choices!(SemaphoreInfoKhr, u32);
