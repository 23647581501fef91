// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `semaphore`.

use super::*;

/// A `cl_semaphore_properties_khr`, which may hold values not named here. Needs `cl_khr_semaphore`.
#[doc(alias = "cl_semaphore_properties_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SemaphorePropertiesKhr(pub u64);

impl SemaphorePropertiesKhr {
    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR")]
    pub const DEVICE_HANDLE_LIST_END_KHR: Self = Self(
        sys::CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR,
    );

    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR`. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR")]
    pub const EXPORT_HANDLE_TYPES_LIST_END_KHR: Self = Self(
        sys::CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR,
    );

    /// `CL_SEMAPHORE_TYPE_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
    pub const TYPE_KHR: Self = Self(sys::CL_SEMAPHORE_TYPE_KHR as u64);

    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const EXPORT_HANDLE_TYPES_KHR: Self = Self(
        sys::CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
    );

    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
    pub const DEVICE_HANDLE_LIST_KHR: Self = Self(
        sys::CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR as u64,
    );
}

impl Named for SemaphorePropertiesKhr {
    const C_TYPE: &'static str = "cl_semaphore_properties_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::DEVICE_HANDLE_LIST_END_KHR, "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR"),
        (
            Self::EXPORT_HANDLE_TYPES_LIST_END_KHR,
            "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR",
        ),
        (Self::TYPE_KHR, "CL_SEMAPHORE_TYPE_KHR"),
        (Self::EXPORT_HANDLE_TYPES_KHR, "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"),
        (Self::DEVICE_HANDLE_LIST_KHR, "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR"),
    ];
}

crate::named::choices!(SemaphorePropertiesKhr, u64);

/// A `cl_semaphore_type_khr`, which may hold values not named here. Needs `cl_khr_semaphore`.
#[doc(alias = "cl_semaphore_type_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SemaphoreTypeKhr(pub u32);

impl SemaphoreTypeKhr {
    /// `CL_SEMAPHORE_TYPE_BINARY_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_TYPE_BINARY_KHR")]
    pub const BINARY_KHR: Self = Self(sys::CL_SEMAPHORE_TYPE_BINARY_KHR);
}

impl Named for SemaphoreTypeKhr {
    const C_TYPE: &'static str = "cl_semaphore_type_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::BINARY_KHR, "CL_SEMAPHORE_TYPE_BINARY_KHR"),
    ];
}

crate::named::choices!(SemaphoreTypeKhr, u32);
