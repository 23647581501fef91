// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `platform_info_queries`.

use super::*;

impl InfoGroup for PlatformInfo {
    const GETTER: &'static str = "clGetPlatformInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(platform_info::PROFILE, "CL_PLATFORM_PROFILE", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(platform_info::VERSION, "CL_PLATFORM_VERSION", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(platform_info::NAME, "CL_PLATFORM_NAME", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(platform_info::VENDOR, "CL_PLATFORM_VENDOR", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(platform_info::EXTENSIONS, "CL_PLATFORM_EXTENSIONS", "char[]")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                platform_info::HOST_TIMER_RESOLUTION,
                "CL_PLATFORM_HOST_TIMER_RESOLUTION",
                "cl_ulong",
            )
            .core_since(Version::new(2, 1, 0)),
        Query::typed(
                platform_info::NUMERIC_VERSION,
                "CL_PLATFORM_NUMERIC_VERSION",
                "cl_version",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                platform_info::NUMERIC_VERSION_KHR,
                "CL_PLATFORM_NUMERIC_VERSION_KHR",
                "cl_version_khr",
            )
            .provided_by(&["cl_khr_extended_versioning"]),
        Query::typed(
                platform_info::EXTENSIONS_WITH_VERSION,
                "CL_PLATFORM_EXTENSIONS_WITH_VERSION",
                "cl_name_version[]",
            )
            .core_since(Version::new(3, 0, 0)),
        Query::typed(
                platform_info::EXTENSIONS_WITH_VERSION_KHR,
                "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR",
                "cl_name_version_khr[]",
            )
            .provided_by(&["cl_khr_extended_versioning"]),
        #[cfg(feature = "experimental")]
        Query::typed(
                platform_info::COMMAND_BUFFER_CAPABILITIES_KHR,
                "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR",
                "cl_platform_command_buffer_capabilities_khr",
            )
            .provided_by(&["cl_khr_command_buffer_multi_device"]),
        #[cfg(feature = "experimental")]
        Query::untyped(
                Self::SVM_TYPE_CAPABILITIES_KHR,
                "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR",
            )
            .provided_by(&["cl_khr_unified_svm"]),
        Query::typed(
                platform_info::ICD_SUFFIX_KHR,
                "CL_PLATFORM_ICD_SUFFIX_KHR",
                "char[]",
            )
            .provided_by(&["cl_khr_icd"]),
        Query::typed(
                platform_info::UNLOADABLE_KHR,
                "CL_PLATFORM_UNLOADABLE_KHR",
                "cl_bool",
            )
            .provided_by(&["cl_khr_icd_unloadable"]),
        Query::typed(
                platform_info::SEMAPHORE_TYPES_KHR,
                "CL_PLATFORM_SEMAPHORE_TYPES_KHR",
                "cl_semaphore_type_khr[]",
            )
            .provided_by(&["cl_khr_semaphore"]),
        Query::typed(
                platform_info::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR,
                "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
                "cl_external_semaphore_handle_type_khr[]",
            )
            .provided_by(&["cl_khr_external_semaphore"]),
        Query::typed(
                platform_info::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
                "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
                "cl_external_semaphore_handle_type_khr[]",
            )
            .provided_by(&["cl_khr_external_semaphore"]),
        Query::typed(
                platform_info::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR,
                "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
                "cl_external_memory_handle_type_khr[]",
            )
            .provided_by(&["cl_khr_external_memory"]),
    ];
}
