// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `semaphore_info_khr_keys`.

use super::*;

/// The typed keys of `clGetSemaphoreInfoKHR`.
pub mod semaphore_info_khr {
    use super::*;

    /// `CL_SEMAPHORE_CONTEXT_KHR`, a `cl_context` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_CONTEXT_KHR")]
    pub const CONTEXT_KHR: Key<SemaphoreInfoKhr, sys::cl_context> = Key::new(
        SemaphoreInfoKhr::CONTEXT_KHR,
    );

    /// `CL_SEMAPHORE_REFERENCE_COUNT_KHR`, a `cl_uint` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_REFERENCE_COUNT_KHR")]
    pub const REFERENCE_COUNT_KHR: Key<SemaphoreInfoKhr, u32> = Key::new(
        SemaphoreInfoKhr::REFERENCE_COUNT_KHR,
    );

    /// `CL_SEMAPHORE_PROPERTIES_KHR`, a `cl_semaphore_properties_khr[]` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_PROPERTIES_KHR")]
    pub const PROPERTIES_KHR: Key<SemaphoreInfoKhr, Vec<SemaphorePropertiesKhr>> = Key::new(
        SemaphoreInfoKhr::PROPERTIES_KHR,
    );

    /// `CL_SEMAPHORE_PAYLOAD_KHR`, a `cl_semaphore_payload_khr` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_PAYLOAD_KHR")]
    pub const PAYLOAD_KHR: Key<SemaphoreInfoKhr, u64> = Key::new(
        SemaphoreInfoKhr::PAYLOAD_KHR,
    );

    /// `CL_SEMAPHORE_TYPE_KHR`, a `cl_semaphore_type_khr` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
    pub const TYPE_KHR: Key<SemaphoreInfoKhr, SemaphoreTypeKhr> = Key::new(
        SemaphoreInfoKhr::TYPE_KHR,
    );

    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, a `cl_external_semaphore_handle_type_khr[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const EXPORT_HANDLE_TYPES_KHR: Key<
        SemaphoreInfoKhr,
        Vec<ExternalSemaphoreHandleTypeKhr>,
    > = Key::new(SemaphoreInfoKhr::EXPORT_HANDLE_TYPES_KHR);

    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`, a `cl_device_id[]` in C. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
    pub const DEVICE_HANDLE_LIST_KHR: Key<SemaphoreInfoKhr, Vec<sys::cl_device_id>> = Key::new(
        SemaphoreInfoKhr::DEVICE_HANDLE_LIST_KHR,
    );

    /// `CL_SEMAPHORE_EXPORTABLE_KHR`, a `cl_bool[]` in C. Needs `cl_khr_external_semaphore`.
    #[doc(alias = "CL_SEMAPHORE_EXPORTABLE_KHR")]
    pub const EXPORTABLE_KHR: Key<SemaphoreInfoKhr, Vec<bool>> = Key::new(
        SemaphoreInfoKhr::EXPORTABLE_KHR,
    );
}
