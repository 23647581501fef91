// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `command_buffer_info_khr`.

use super::*;

/// The queries of `clGetCommandBufferInfoKHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[doc(alias = "cl_command_buffer_info_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandBufferInfoKhr(pub u32);

#[cfg(feature = "experimental")]
impl CommandBufferInfoKhr {
    /// `CL_COMMAND_BUFFER_QUEUES_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    pub const QUEUES_KHR: Self = Self(sys::CL_COMMAND_BUFFER_QUEUES_KHR);

    /// `CL_COMMAND_BUFFER_NUM_QUEUES_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_NUM_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    pub const NUM_QUEUES_KHR: Self = Self(sys::CL_COMMAND_BUFFER_NUM_QUEUES_KHR);

    /// `CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR")]
    #[cfg(feature = "experimental")]
    pub const REFERENCE_COUNT_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR,
    );

    /// `CL_COMMAND_BUFFER_STATE_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_KHR")]
    #[cfg(feature = "experimental")]
    pub const STATE_KHR: Self = Self(sys::CL_COMMAND_BUFFER_STATE_KHR);

    /// `CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR")]
    #[cfg(feature = "experimental")]
    pub const PROPERTIES_ARRAY_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR,
    );

    /// `CL_COMMAND_BUFFER_CONTEXT_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_CONTEXT_KHR")]
    #[cfg(feature = "experimental")]
    pub const CONTEXT_KHR: Self = Self(sys::CL_COMMAND_BUFFER_CONTEXT_KHR);
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferInfoKhr {
    const C_TYPE: &'static str = "cl_command_buffer_info_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (Self::QUEUES_KHR, "CL_COMMAND_BUFFER_QUEUES_KHR"),
        #[cfg(feature = "experimental")]
        (Self::NUM_QUEUES_KHR, "CL_COMMAND_BUFFER_NUM_QUEUES_KHR"),
        #[cfg(feature = "experimental")]
        (Self::REFERENCE_COUNT_KHR, "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR"),
        #[cfg(feature = "experimental")]
        (Self::STATE_KHR, "CL_COMMAND_BUFFER_STATE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::PROPERTIES_ARRAY_KHR, "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR"),
        #[cfg(feature = "experimental")]
        (Self::CONTEXT_KHR, "CL_COMMAND_BUFFER_CONTEXT_KHR"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::choices!(CommandBufferInfoKhr, u32);
