// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `mutable`.

use super::*;

/// The flags of a `cl_mutable_dispatch_asserts_khr`. Unknown bits are kept. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[doc(alias = "cl_mutable_dispatch_asserts_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MutableDispatchAssertsKhr(pub u64);

#[cfg(feature = "experimental")]
impl MutableDispatchAssertsKhr {
    /// `CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR")]
    #[cfg(feature = "experimental")]
    pub const NO_ADDITIONAL_WORK_GROUPS_KHR: Self = Self(
        sys::CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR,
    );
}

#[cfg(feature = "experimental")]
impl Named for MutableDispatchAssertsKhr {
    const C_TYPE: &'static str = "cl_mutable_dispatch_asserts_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (
            Self::NO_ADDITIONAL_WORK_GROUPS_KHR,
            "CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR",
        ),
    ];
}

#[cfg(feature = "experimental")]
crate::named::flags!(MutableDispatchAssertsKhr, u64);

/// The flags of a `cl_mutable_dispatch_fields_khr`. Unknown bits are kept. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[doc(alias = "cl_mutable_dispatch_fields_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MutableDispatchFieldsKhr(pub u64);

#[cfg(feature = "experimental")]
impl MutableDispatchFieldsKhr {
    /// `CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR")]
    #[cfg(feature = "experimental")]
    pub const GLOBAL_OFFSET_KHR: Self = Self(sys::CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR);

    /// `CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const GLOBAL_SIZE_KHR: Self = Self(sys::CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR);

    /// `CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const LOCAL_SIZE_KHR: Self = Self(sys::CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR);

    /// `CL_MUTABLE_DISPATCH_ARGUMENTS_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR")]
    #[cfg(feature = "experimental")]
    pub const ARGUMENTS_KHR: Self = Self(sys::CL_MUTABLE_DISPATCH_ARGUMENTS_KHR);

    /// `CL_MUTABLE_DISPATCH_EXEC_INFO_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR")]
    #[cfg(feature = "experimental")]
    pub const EXEC_INFO_KHR: Self = Self(sys::CL_MUTABLE_DISPATCH_EXEC_INFO_KHR);
}

#[cfg(feature = "experimental")]
impl Named for MutableDispatchFieldsKhr {
    const C_TYPE: &'static str = "cl_mutable_dispatch_fields_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (Self::GLOBAL_OFFSET_KHR, "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR"),
        #[cfg(feature = "experimental")]
        (Self::GLOBAL_SIZE_KHR, "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::LOCAL_SIZE_KHR, "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::ARGUMENTS_KHR, "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR"),
        #[cfg(feature = "experimental")]
        (Self::EXEC_INFO_KHR, "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::flags!(MutableDispatchFieldsKhr, u64);
