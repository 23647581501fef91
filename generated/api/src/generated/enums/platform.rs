// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `platform`.

use super::*;

/// The flags of a `cl_platform_command_buffer_capabilities_khr`. Unknown bits are kept. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[doc(alias = "cl_platform_command_buffer_capabilities_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct PlatformCommandBufferCapabilitiesKhr(pub u64);

#[cfg(feature = "experimental")]
impl PlatformCommandBufferCapabilitiesKhr {
    /// `CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR`. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR")]
    #[cfg(feature = "experimental")]
    pub const PLATFORM_UNIVERSAL_SYNC_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR,
    );

    /// `CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR`. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    pub const PLATFORM_REMAP_QUEUES_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR,
    );

    /// `CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR`. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR")]
    #[cfg(feature = "experimental")]
    pub const PLATFORM_AUTOMATIC_REMAP_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR,
    );
}

#[cfg(feature = "experimental")]
impl Named for PlatformCommandBufferCapabilitiesKhr {
    const C_TYPE: &'static str = "cl_platform_command_buffer_capabilities_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (
            Self::PLATFORM_UNIVERSAL_SYNC_KHR,
            "CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR",
        ),
        #[cfg(feature = "experimental")]
        (Self::PLATFORM_REMAP_QUEUES_KHR, "CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::PLATFORM_AUTOMATIC_REMAP_KHR,
            "CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR",
        ),
    ];
}

#[cfg(feature = "experimental")]
crate::named::flags!(PlatformCommandBufferCapabilitiesKhr, u64);
