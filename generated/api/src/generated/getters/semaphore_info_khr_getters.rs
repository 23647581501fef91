// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `semaphore_info_khr_getters`.

use super::*;

/// A method per query of `clGetSemaphoreInfoKHR`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSemaphoreInfoKHR.html).
#[doc(alias = "clGetSemaphoreInfoKHR")]
pub trait GetSemaphoreInfoKhr: InfoSource<SemaphoreInfoKhr> {
    /// `CL_SEMAPHORE_CONTEXT_KHR`, a `cl_context` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_CONTEXT_KHR")]
    fn context_khr(&self) -> Result<sys::cl_context, Self::Error> {
        semaphore_info_khr::CONTEXT_KHR.get(self)
    }

    /// `CL_SEMAPHORE_REFERENCE_COUNT_KHR`, a `cl_uint` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_REFERENCE_COUNT_KHR")]
    fn reference_count_khr(&self) -> Result<u32, Self::Error> {
        semaphore_info_khr::REFERENCE_COUNT_KHR.get(self)
    }

    /// `CL_SEMAPHORE_PROPERTIES_KHR`, a `cl_semaphore_properties_khr[]` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_PROPERTIES_KHR")]
    fn properties_khr(&self) -> Result<Vec<SemaphorePropertiesKhr>, Self::Error> {
        semaphore_info_khr::PROPERTIES_KHR.get(self)
    }

    /// `CL_SEMAPHORE_PAYLOAD_KHR`, a `cl_semaphore_payload_khr` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_PAYLOAD_KHR")]
    fn payload_khr(&self) -> Result<u64, Self::Error> {
        semaphore_info_khr::PAYLOAD_KHR.get(self)
    }

    /// `CL_SEMAPHORE_TYPE_KHR`, a `cl_semaphore_type_khr` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
    fn type_khr(&self) -> Result<SemaphoreTypeKhr, Self::Error> {
        semaphore_info_khr::TYPE_KHR.get(self)
    }

    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    fn export_handle_types_khr(
        &self,
    ) -> Result<Vec<ExternalSemaphoreHandleTypeKhr>, Self::Error> {
        semaphore_info_khr::EXPORT_HANDLE_TYPES_KHR.get(self)
    }

    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`, a `cl_device_id[]` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
    fn device_handle_list_khr(&self) -> Result<Vec<sys::cl_device_id>, Self::Error> {
        semaphore_info_khr::DEVICE_HANDLE_LIST_KHR.get(self)
    }

    /// `CL_SEMAPHORE_EXPORTABLE_KHR`, a `cl_bool[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_EXPORTABLE_KHR")]
    fn exportable_khr(&self) -> Result<Vec<bool>, Self::Error> {
        semaphore_info_khr::EXPORTABLE_KHR.get(self)
    }
}

impl<S: InfoSource<SemaphoreInfoKhr> + ?Sized> GetSemaphoreInfoKhr for S {}
