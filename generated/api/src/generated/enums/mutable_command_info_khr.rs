// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `mutable_command_info_khr`.

use super::*;

/// The queries of `clGetMutableCommandInfoKHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[doc(alias = "cl_mutable_command_info_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MutableCommandInfoKhr(pub u32);

#[cfg(feature = "experimental")]
impl MutableCommandInfoKhr {
    /// `CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_QUEUE_KHR: Self = Self(sys::CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR);

    /// `CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_KHR: Self = Self(
        sys::CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR,
    );

    /// `CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR")]
    #[cfg(feature = "experimental")]
    pub const PROPERTIES_ARRAY_KHR: Self = Self(
        sys::CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR,
    );

    /// `CL_MUTABLE_DISPATCH_KERNEL_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_KERNEL_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_KERNEL_KHR: Self = Self(sys::CL_MUTABLE_DISPATCH_KERNEL_KHR);

    /// `CL_MUTABLE_DISPATCH_DIMENSIONS_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_DIMENSIONS_KHR: Self = Self(
        sys::CL_MUTABLE_DISPATCH_DIMENSIONS_KHR,
    );

    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_GLOBAL_WORK_OFFSET_KHR: Self = Self(
        sys::CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR,
    );

    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_GLOBAL_WORK_SIZE_KHR: Self = Self(
        sys::CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR,
    );

    /// `CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_LOCAL_WORK_SIZE_KHR: Self = Self(
        sys::CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR,
    );

    /// `CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_TYPE_KHR: Self = Self(sys::CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR);
}

#[cfg(feature = "experimental")]
impl Named for MutableCommandInfoKhr {
    const C_TYPE: &'static str = "cl_mutable_command_info_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (Self::COMMAND_QUEUE_KHR, "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::COMMAND_BUFFER_KHR, "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR"),
        #[cfg(feature = "experimental")]
        (Self::PROPERTIES_ARRAY_KHR, "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR"),
        #[cfg(feature = "experimental")]
        (Self::DISPATCH_KERNEL_KHR, "CL_MUTABLE_DISPATCH_KERNEL_KHR"),
        #[cfg(feature = "experimental")]
        (Self::DISPATCH_DIMENSIONS_KHR, "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::DISPATCH_GLOBAL_WORK_OFFSET_KHR,
            "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::DISPATCH_GLOBAL_WORK_SIZE_KHR,
            "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR",
        ),
        #[cfg(feature = "experimental")]
        (Self::DISPATCH_LOCAL_WORK_SIZE_KHR, "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::COMMAND_TYPE_KHR, "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::choices!(MutableCommandInfoKhr, u32);
