// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `platform_info_getters`.

use super::*;

/// A method per query of `clGetPlatformInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPlatformInfo.html).
#[doc(alias = "clGetPlatformInfo")]
pub trait GetPlatformInfo: InfoSource<PlatformInfo> {
    /// `CL_PLATFORM_PROFILE`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_PROFILE")]
    fn profile(&self) -> Result<String, Self::Error> {
        platform_info::PROFILE.get(self)
    }

    /// `CL_PLATFORM_VERSION`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_VERSION")]
    fn version(&self) -> Result<String, Self::Error> {
        platform_info::VERSION.get(self)
    }

    /// `CL_PLATFORM_NAME`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_NAME")]
    fn name(&self) -> Result<String, Self::Error> {
        platform_info::NAME.get(self)
    }

    /// `CL_PLATFORM_VENDOR`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_VENDOR")]
    fn vendor(&self) -> Result<String, Self::Error> {
        platform_info::VENDOR.get(self)
    }

    /// `CL_PLATFORM_EXTENSIONS`, a `char[]` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_PLATFORM_EXTENSIONS")]
    fn extensions(&self) -> Result<String, Self::Error> {
        platform_info::EXTENSIONS.get(self)
    }

    /// `CL_PLATFORM_HOST_TIMER_RESOLUTION`, a `cl_ulong` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_PLATFORM_HOST_TIMER_RESOLUTION")]
    fn host_timer_resolution(&self) -> Result<u64, Self::Error> {
        platform_info::HOST_TIMER_RESOLUTION.get(self)
    }

    /// `CL_PLATFORM_NUMERIC_VERSION`, a `cl_version` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION")]
    fn numeric_version(&self) -> Result<Version, Self::Error> {
        platform_info::NUMERIC_VERSION.get(self)
    }

    /// `CL_PLATFORM_NUMERIC_VERSION_KHR`, a `cl_version_khr` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION_KHR")]
    fn numeric_version_khr(&self) -> Result<Version, Self::Error> {
        platform_info::NUMERIC_VERSION_KHR.get(self)
    }

    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION`, a `cl_name_version[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION")]
    fn extensions_with_version(&self) -> Result<Vec<NameVersion>, Self::Error> {
        platform_info::EXTENSIONS_WITH_VERSION.get(self)
    }

    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`, a `cl_name_version_khr[]` in C. Needs `cl_khr_extended_versioning`.
    #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR")]
    fn extensions_with_version_khr(&self) -> Result<Vec<NameVersion>, Self::Error> {
        platform_info::EXTENSIONS_WITH_VERSION_KHR.get(self)
    }

    /// `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`, a `cl_platform_command_buffer_capabilities_khr` in C. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    fn command_buffer_capabilities_khr(
        &self,
    ) -> Result<PlatformCommandBufferCapabilitiesKhr, Self::Error> {
        platform_info::COMMAND_BUFFER_CAPABILITIES_KHR.get(self)
    }

    /// `CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR`, whose type no source states. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    fn svm_type_capabilities_khr_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        PlatformInfo::SVM_TYPE_CAPABILITIES_KHR.bytes(self)
    }

    /// `CL_PLATFORM_ICD_SUFFIX_KHR`, a `char[]` in C. Needs `cl_khr_icd`.
    #[doc(alias = "CL_PLATFORM_ICD_SUFFIX_KHR")]
    fn icd_suffix_khr(&self) -> Result<String, Self::Error> {
        platform_info::ICD_SUFFIX_KHR.get(self)
    }

    /// `CL_PLATFORM_UNLOADABLE_KHR`, a `cl_bool` in C. Needs `cl_khr_icd_unloadable`.
    #[doc(alias = "CL_PLATFORM_UNLOADABLE_KHR")]
    fn unloadable_khr(&self) -> Result<bool, Self::Error> {
        platform_info::UNLOADABLE_KHR.get(self)
    }

    /// `CL_PLATFORM_SEMAPHORE_TYPES_KHR`, a `cl_semaphore_type_khr[]` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_TYPES_KHR")]
    fn semaphore_types_khr(&self) -> Result<Vec<SemaphoreTypeKhr>, Self::Error> {
        platform_info::SEMAPHORE_TYPES_KHR.get(self)
    }

    /// `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
    fn semaphore_import_handle_types_khr(
        &self,
    ) -> Result<Vec<ExternalSemaphoreHandleTypeKhr>, Self::Error> {
        platform_info::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR.get(self)
    }

    /// `CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    fn semaphore_export_handle_types_khr(
        &self,
    ) -> Result<Vec<ExternalSemaphoreHandleTypeKhr>, Self::Error> {
        platform_info::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR.get(self)
    }

    /// `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, a `cl_external_memory_handle_type_khr[]` in C. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
    fn external_memory_import_handle_types_khr(
        &self,
    ) -> Result<Vec<ExternalMemoryHandleTypeKhr>, Self::Error> {
        platform_info::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR.get(self)
    }
}

impl<S: InfoSource<PlatformInfo> + ?Sized> GetPlatformInfo for S {}
