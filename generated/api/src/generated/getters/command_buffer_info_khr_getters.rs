// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `command_buffer_info_khr_getters`.

use super::*;

/// A method per query of `clGetCommandBufferInfoKHR`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetCommandBufferInfoKHR.html).
#[doc(alias = "clGetCommandBufferInfoKHR")]
#[cfg(feature = "experimental")]
pub trait GetCommandBufferInfoKhr: InfoSource<CommandBufferInfoKhr> {
    /// `CL_COMMAND_BUFFER_QUEUES_KHR`, a `cl_command_queue[]` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    fn queues_khr(&self) -> Result<Vec<sys::cl_command_queue>, Self::Error> {
        command_buffer_info_khr::QUEUES_KHR.get(self)
    }

    /// `CL_COMMAND_BUFFER_NUM_QUEUES_KHR`, a `cl_uint` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_NUM_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    fn num_queues_khr(&self) -> Result<u32, Self::Error> {
        command_buffer_info_khr::NUM_QUEUES_KHR.get(self)
    }

    /// `CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR`, a `cl_uint` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR")]
    #[cfg(feature = "experimental")]
    fn reference_count_khr(&self) -> Result<u32, Self::Error> {
        command_buffer_info_khr::REFERENCE_COUNT_KHR.get(self)
    }

    /// `CL_COMMAND_BUFFER_STATE_KHR`, a `cl_command_buffer_state_khr` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_KHR")]
    #[cfg(feature = "experimental")]
    fn state_khr(&self) -> Result<CommandBufferStateKhr, Self::Error> {
        command_buffer_info_khr::STATE_KHR.get(self)
    }

    /// `CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`, a `cl_command_buffer_properties_khr[]` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR")]
    #[cfg(feature = "experimental")]
    fn properties_array_khr(
        &self,
    ) -> Result<Vec<CommandBufferPropertiesKhr>, Self::Error> {
        command_buffer_info_khr::PROPERTIES_ARRAY_KHR.get(self)
    }

    /// `CL_COMMAND_BUFFER_CONTEXT_KHR`, a `cl_context` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_CONTEXT_KHR")]
    #[cfg(feature = "experimental")]
    fn context_khr(&self) -> Result<sys::cl_context, Self::Error> {
        command_buffer_info_khr::CONTEXT_KHR.get(self)
    }
}

#[cfg(feature = "experimental")]
impl<S: InfoSource<CommandBufferInfoKhr> + ?Sized> GetCommandBufferInfoKhr for S {}
