// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `buffer`.

use super::*;

/// A `cl_buffer_create_type`, which may hold values not named here. Since OpenCL 1.1.
#[doc(alias = "cl_buffer_create_type")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct BufferCreateType(pub u32);

impl BufferCreateType {
    /// `CL_BUFFER_CREATE_TYPE_REGION`. Since OpenCL 1.1.
    #[doc(alias = "CL_BUFFER_CREATE_TYPE_REGION")]
    pub const REGION: Self = Self(sys::CL_BUFFER_CREATE_TYPE_REGION);
}

impl Named for BufferCreateType {
    const C_TYPE: &'static str = "cl_buffer_create_type";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::REGION, "CL_BUFFER_CREATE_TYPE_REGION"),
    ];
}

crate::named::choices!(BufferCreateType, u32);
