// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `svm_pointer_info_khr_getters`.

use super::*;

/// A method per query of `clGetSVMPointerInfoKHR`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSVMPointerInfoKHR.html).
#[doc(alias = "clGetSVMPointerInfoKHR")]
#[cfg(feature = "experimental")]
pub trait GetSvmPointerInfoKhr: InfoSource<SvmPointerInfoKhr> {
    /// `CL_SVM_INFO_TYPE_INDEX_KHR`, whose type no source states. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_TYPE_INDEX_KHR")]
    #[cfg(feature = "experimental")]
    fn type_index_khr_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SvmPointerInfoKhr::TYPE_INDEX_KHR.bytes(self)
    }

    /// `CL_SVM_INFO_CAPABILITIES_KHR`, whose type no source states. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    fn capabilities_khr_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SvmPointerInfoKhr::CAPABILITIES_KHR.bytes(self)
    }

    /// `CL_SVM_INFO_PROPERTIES_KHR`, whose type no source states. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    fn properties_khr_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SvmPointerInfoKhr::PROPERTIES_KHR.bytes(self)
    }

    /// `CL_SVM_INFO_ACCESS_FLAGS_KHR`, whose type no source states. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_ACCESS_FLAGS_KHR")]
    #[cfg(feature = "experimental")]
    fn access_flags_khr_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SvmPointerInfoKhr::ACCESS_FLAGS_KHR.bytes(self)
    }

    /// `CL_SVM_INFO_BASE_PTR_KHR`, whose type no source states. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_BASE_PTR_KHR")]
    #[cfg(feature = "experimental")]
    fn base_ptr_khr_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SvmPointerInfoKhr::BASE_PTR_KHR.bytes(self)
    }

    /// `CL_SVM_INFO_SIZE_KHR`, whose type no source states. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    fn size_khr_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SvmPointerInfoKhr::SIZE_KHR.bytes(self)
    }

    /// `CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR`, whose type no source states. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR")]
    #[cfg(feature = "experimental")]
    fn associated_device_handle_khr_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        SvmPointerInfoKhr::ASSOCIATED_DEVICE_HANDLE_KHR.bytes(self)
    }
}

#[cfg(feature = "experimental")]
impl<S: InfoSource<SvmPointerInfoKhr> + ?Sized> GetSvmPointerInfoKhr for S {}
