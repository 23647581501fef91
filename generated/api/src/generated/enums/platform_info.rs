// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `platform_info`.

use super::*;

/// The queries of `clGetPlatformInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_platform_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct PlatformInfo(pub u32);

impl PlatformInfo {
    /// `CL_PLATFORM_PROFILE`. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_PROFILE")]
    pub const PROFILE: Self = Self(sys::CL_PLATFORM_PROFILE);

    /// `CL_PLATFORM_VERSION`. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_VERSION")]
    pub const VERSION: Self = Self(sys::CL_PLATFORM_VERSION);

    /// `CL_PLATFORM_NAME`. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_NAME")]
    pub const NAME: Self = Self(sys::CL_PLATFORM_NAME);

    /// `CL_PLATFORM_VENDOR`. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_VENDOR")]
    pub const VENDOR: Self = Self(sys::CL_PLATFORM_VENDOR);

    /// `CL_PLATFORM_EXTENSIONS`. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_EXTENSIONS")]
    pub const EXTENSIONS: Self = Self(sys::CL_PLATFORM_EXTENSIONS);

    /// `CL_PLATFORM_HOST_TIMER_RESOLUTION`. Since OpenCL 2.1.
    #[doc(alias = "CL_PLATFORM_HOST_TIMER_RESOLUTION")]
    pub const HOST_TIMER_RESOLUTION: Self = Self(sys::CL_PLATFORM_HOST_TIMER_RESOLUTION);

    /// `CL_PLATFORM_NUMERIC_VERSION`. Since OpenCL 3.0.
    #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION")]
    pub const NUMERIC_VERSION: Self = Self(sys::CL_PLATFORM_NUMERIC_VERSION);

    /// `CL_PLATFORM_NUMERIC_VERSION_KHR`. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION_KHR")]
    pub const NUMERIC_VERSION_KHR: Self = Self(sys::CL_PLATFORM_NUMERIC_VERSION_KHR);

    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION`. Since OpenCL 3.0.
    #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION")]
    pub const EXTENSIONS_WITH_VERSION: Self = Self(
        sys::CL_PLATFORM_EXTENSIONS_WITH_VERSION,
    );

    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR")]
    pub const EXTENSIONS_WITH_VERSION_KHR: Self = Self(
        sys::CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR,
    );

    /// `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_CAPABILITIES_KHR: Self = Self(
        sys::CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR,
    );

    /// `CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const SVM_TYPE_CAPABILITIES_KHR: Self = Self(
        sys::CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR,
    );

    /// `CL_PLATFORM_ICD_SUFFIX_KHR`. Needs `cl_khr_icd`.
    #[doc(alias = "CL_PLATFORM_ICD_SUFFIX_KHR")]
    pub const ICD_SUFFIX_KHR: Self = Self(sys::CL_PLATFORM_ICD_SUFFIX_KHR);

    /// `CL_PLATFORM_UNLOADABLE_KHR`. Needs `cl_khr_icd_unloadable`.
    #[doc(alias = "CL_PLATFORM_UNLOADABLE_KHR")]
    pub const UNLOADABLE_KHR: Self = Self(sys::CL_PLATFORM_UNLOADABLE_KHR);

    /// `CL_PLATFORM_SEMAPHORE_TYPES_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_TYPES_KHR")]
    pub const SEMAPHORE_TYPES_KHR: Self = Self(sys::CL_PLATFORM_SEMAPHORE_TYPES_KHR);

    /// `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Self = Self(
        sys::CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR,
    );

    /// `CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Self = Self(
        sys::CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
    );

    /// `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
    pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Self = Self(
        sys::CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR,
    );
}

impl Named for PlatformInfo {
    const C_TYPE: &'static str = "cl_platform_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::PROFILE, "CL_PLATFORM_PROFILE"),
        (Self::VERSION, "CL_PLATFORM_VERSION"),
        (Self::NAME, "CL_PLATFORM_NAME"),
        (Self::VENDOR, "CL_PLATFORM_VENDOR"),
        (Self::EXTENSIONS, "CL_PLATFORM_EXTENSIONS"),
        (Self::HOST_TIMER_RESOLUTION, "CL_PLATFORM_HOST_TIMER_RESOLUTION"),
        (Self::NUMERIC_VERSION, "CL_PLATFORM_NUMERIC_VERSION"),
        (Self::NUMERIC_VERSION_KHR, "CL_PLATFORM_NUMERIC_VERSION_KHR"),
        (Self::EXTENSIONS_WITH_VERSION, "CL_PLATFORM_EXTENSIONS_WITH_VERSION"),
        (Self::EXTENSIONS_WITH_VERSION_KHR, "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::COMMAND_BUFFER_CAPABILITIES_KHR,
            "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR",
        ),
        #[cfg(feature = "experimental")]
        (Self::SVM_TYPE_CAPABILITIES_KHR, "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR"),
        (Self::ICD_SUFFIX_KHR, "CL_PLATFORM_ICD_SUFFIX_KHR"),
        (Self::UNLOADABLE_KHR, "CL_PLATFORM_UNLOADABLE_KHR"),
        (Self::SEMAPHORE_TYPES_KHR, "CL_PLATFORM_SEMAPHORE_TYPES_KHR"),
        (
            Self::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR,
            "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        ),
        (
            Self::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
            "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        ),
        (
            Self::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR,
            "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        ),
    ];
}

crate::named::choices!(PlatformInfo, u32);
