// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `platform_info_keys`.

use super::*;

/// The typed keys of `clGetPlatformInfo`.
pub mod platform_info {
    use super::*;

    /// `CL_PLATFORM_PROFILE`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_PROFILE")]
    pub const PROFILE: Key<PlatformInfo, String> = Key::new(PlatformInfo::PROFILE);

    /// `CL_PLATFORM_VERSION`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_VERSION")]
    pub const VERSION: Key<PlatformInfo, String> = Key::new(PlatformInfo::VERSION);

    /// `CL_PLATFORM_NAME`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_NAME")]
    pub const NAME: Key<PlatformInfo, String> = Key::new(PlatformInfo::NAME);

    /// `CL_PLATFORM_VENDOR`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_VENDOR")]
    pub const VENDOR: Key<PlatformInfo, String> = Key::new(PlatformInfo::VENDOR);

    /// `CL_PLATFORM_EXTENSIONS`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_EXTENSIONS")]
    pub const EXTENSIONS: Key<PlatformInfo, String> = Key::new(PlatformInfo::EXTENSIONS);

    /// `CL_PLATFORM_HOST_TIMER_RESOLUTION`, a `cl_ulong` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_PLATFORM_HOST_TIMER_RESOLUTION")]
    pub const HOST_TIMER_RESOLUTION: Key<PlatformInfo, u64> = Key::new(
        PlatformInfo::HOST_TIMER_RESOLUTION,
    );

    /// `CL_PLATFORM_NUMERIC_VERSION`, a `cl_version` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION")]
    pub const NUMERIC_VERSION: Key<PlatformInfo, Version> = Key::new(
        PlatformInfo::NUMERIC_VERSION,
    );

    /// `CL_PLATFORM_NUMERIC_VERSION_KHR`, a `cl_version_khr` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION_KHR")]
    pub const NUMERIC_VERSION_KHR: Key<PlatformInfo, Version> = Key::new(
        PlatformInfo::NUMERIC_VERSION_KHR,
    );

    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION")]
    pub const EXTENSIONS_WITH_VERSION: Key<PlatformInfo, Vec<NameVersion>> = Key::new(
        PlatformInfo::EXTENSIONS_WITH_VERSION,
    );

    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`, a `cl_name_version_khr[]` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR")]
    pub const EXTENSIONS_WITH_VERSION_KHR: Key<PlatformInfo, Vec<NameVersion>> = Key::new(
        PlatformInfo::EXTENSIONS_WITH_VERSION_KHR,
    );

    /// `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`, a `cl_platform_command_buffer_capabilities_khr` in C. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_CAPABILITIES_KHR: Key<
        PlatformInfo,
        PlatformCommandBufferCapabilitiesKhr,
    > = Key::new(PlatformInfo::COMMAND_BUFFER_CAPABILITIES_KHR);

    /// `CL_PLATFORM_ICD_SUFFIX_KHR`, a `char[]` in C. Needs `cl_khr_icd`.
    #[doc(alias = "CL_PLATFORM_ICD_SUFFIX_KHR")]
    pub const ICD_SUFFIX_KHR: Key<PlatformInfo, String> = Key::new(
        PlatformInfo::ICD_SUFFIX_KHR,
    );

    /// `CL_PLATFORM_UNLOADABLE_KHR`, a `cl_bool` in C. Needs `cl_khr_icd_unloadable`.
    #[doc(alias = "CL_PLATFORM_UNLOADABLE_KHR")]
    pub const UNLOADABLE_KHR: Key<PlatformInfo, bool> = Key::new(
        PlatformInfo::UNLOADABLE_KHR,
    );

    /// `CL_PLATFORM_SEMAPHORE_TYPES_KHR`, a `cl_semaphore_type_khr[]` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_TYPES_KHR")]
    pub const SEMAPHORE_TYPES_KHR: Key<PlatformInfo, Vec<SemaphoreTypeKhr>> = Key::new(
        PlatformInfo::SEMAPHORE_TYPES_KHR,
    );

    /// `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Key<
        PlatformInfo,
        Vec<ExternalSemaphoreHandleTypeKhr>,
    > = Key::new(PlatformInfo::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR);

    /// `CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Key<
        PlatformInfo,
        Vec<ExternalSemaphoreHandleTypeKhr>,
    > = Key::new(PlatformInfo::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR);

    /// `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, a `cl_external_memory_handle_type_khr[]` in C. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
    pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Key<
        PlatformInfo,
        Vec<ExternalMemoryHandleTypeKhr>,
    > = Key::new(PlatformInfo::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR);
}
