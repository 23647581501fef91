// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `svm_pointer_info_khr`.

use super::*;

/// The queries of `clGetSVMPointerInfoKHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[doc(alias = "cl_svm_pointer_info_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SvmPointerInfoKhr(pub u32);

#[cfg(feature = "experimental")]
impl SvmPointerInfoKhr {
    /// `CL_SVM_INFO_TYPE_INDEX_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_TYPE_INDEX_KHR")]
    #[cfg(feature = "experimental")]
    pub const TYPE_INDEX_KHR: Self = Self(sys::CL_SVM_INFO_TYPE_INDEX_KHR);

    /// `CL_SVM_INFO_CAPABILITIES_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITIES_KHR: Self = Self(sys::CL_SVM_INFO_CAPABILITIES_KHR);

    /// `CL_SVM_INFO_PROPERTIES_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const PROPERTIES_KHR: Self = Self(sys::CL_SVM_INFO_PROPERTIES_KHR);

    /// `CL_SVM_INFO_ACCESS_FLAGS_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_ACCESS_FLAGS_KHR")]
    #[cfg(feature = "experimental")]
    pub const ACCESS_FLAGS_KHR: Self = Self(sys::CL_SVM_INFO_ACCESS_FLAGS_KHR);

    /// `CL_SVM_INFO_BASE_PTR_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_BASE_PTR_KHR")]
    #[cfg(feature = "experimental")]
    pub const BASE_PTR_KHR: Self = Self(sys::CL_SVM_INFO_BASE_PTR_KHR);

    /// `CL_SVM_INFO_SIZE_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const SIZE_KHR: Self = Self(sys::CL_SVM_INFO_SIZE_KHR);

    /// `CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR")]
    #[cfg(feature = "experimental")]
    pub const ASSOCIATED_DEVICE_HANDLE_KHR: Self = Self(
        sys::CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR,
    );
}

#[cfg(feature = "experimental")]
impl Named for SvmPointerInfoKhr {
    const C_TYPE: &'static str = "cl_svm_pointer_info_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (Self::TYPE_INDEX_KHR, "CL_SVM_INFO_TYPE_INDEX_KHR"),
        #[cfg(feature = "experimental")]
        (Self::CAPABILITIES_KHR, "CL_SVM_INFO_CAPABILITIES_KHR"),
        #[cfg(feature = "experimental")]
        (Self::PROPERTIES_KHR, "CL_SVM_INFO_PROPERTIES_KHR"),
        #[cfg(feature = "experimental")]
        (Self::ACCESS_FLAGS_KHR, "CL_SVM_INFO_ACCESS_FLAGS_KHR"),
        #[cfg(feature = "experimental")]
        (Self::BASE_PTR_KHR, "CL_SVM_INFO_BASE_PTR_KHR"),
        #[cfg(feature = "experimental")]
        (Self::SIZE_KHR, "CL_SVM_INFO_SIZE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::ASSOCIATED_DEVICE_HANDLE_KHR, "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::choices!(SvmPointerInfoKhr, u32);
