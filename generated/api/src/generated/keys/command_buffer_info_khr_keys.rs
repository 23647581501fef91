// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `command_buffer_info_khr_keys`.

use super::*;

/// The typed keys of `clGetCommandBufferInfoKHR`.
#[cfg(feature = "experimental")]
pub mod command_buffer_info_khr {
    use super::*;

    /// `CL_COMMAND_BUFFER_QUEUES_KHR`, a `cl_command_queue[]` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    pub const QUEUES_KHR: Key<CommandBufferInfoKhr, Vec<sys::cl_command_queue>> = Key::new(
        CommandBufferInfoKhr::QUEUES_KHR,
    );

    /// `CL_COMMAND_BUFFER_NUM_QUEUES_KHR`, a `cl_uint` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_NUM_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    pub const NUM_QUEUES_KHR: Key<CommandBufferInfoKhr, u32> = Key::new(
        CommandBufferInfoKhr::NUM_QUEUES_KHR,
    );

    /// `CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR`, a `cl_uint` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR")]
    #[cfg(feature = "experimental")]
    pub const REFERENCE_COUNT_KHR: Key<CommandBufferInfoKhr, u32> = Key::new(
        CommandBufferInfoKhr::REFERENCE_COUNT_KHR,
    );

    /// `CL_COMMAND_BUFFER_STATE_KHR`, a `cl_command_buffer_state_khr` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_KHR")]
    #[cfg(feature = "experimental")]
    pub const STATE_KHR: Key<CommandBufferInfoKhr, CommandBufferStateKhr> = Key::new(
        CommandBufferInfoKhr::STATE_KHR,
    );

    /// `CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`, a `cl_command_buffer_properties_khr[]` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR")]
    #[cfg(feature = "experimental")]
    pub const PROPERTIES_ARRAY_KHR: Key<
        CommandBufferInfoKhr,
        Vec<CommandBufferPropertiesKhr>,
    > = Key::new(CommandBufferInfoKhr::PROPERTIES_ARRAY_KHR);

    /// `CL_COMMAND_BUFFER_CONTEXT_KHR`, a `cl_context` in C. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_CONTEXT_KHR")]
    #[cfg(feature = "experimental")]
    pub const CONTEXT_KHR: Key<CommandBufferInfoKhr, sys::cl_context> = Key::new(
        CommandBufferInfoKhr::CONTEXT_KHR,
    );
}
