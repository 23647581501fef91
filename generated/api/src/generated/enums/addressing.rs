// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `addressing`.

use super::*;

/// A `cl_addressing_mode`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_addressing_mode")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct AddressingMode(pub u32);

impl AddressingMode {
    /// `CL_ADDRESS_NONE`. Since OpenCL 1.0.
    #[doc(alias = "CL_ADDRESS_NONE")]
    pub const NONE: Self = Self(sys::CL_ADDRESS_NONE);

    /// `CL_ADDRESS_CLAMP_TO_EDGE`. Since OpenCL 1.0.
    #[doc(alias = "CL_ADDRESS_CLAMP_TO_EDGE")]
    pub const CLAMP_TO_EDGE: Self = Self(sys::CL_ADDRESS_CLAMP_TO_EDGE);

    /// `CL_ADDRESS_CLAMP`. Since OpenCL 1.0.
    #[doc(alias = "CL_ADDRESS_CLAMP")]
    pub const CLAMP: Self = Self(sys::CL_ADDRESS_CLAMP);

    /// `CL_ADDRESS_REPEAT`. Since OpenCL 1.0.
    #[doc(alias = "CL_ADDRESS_REPEAT")]
    pub const REPEAT: Self = Self(sys::CL_ADDRESS_REPEAT);

    /// `CL_ADDRESS_MIRRORED_REPEAT`. Since OpenCL 1.1.
    #[doc(alias = "CL_ADDRESS_MIRRORED_REPEAT")]
    pub const MIRRORED_REPEAT: Self = Self(sys::CL_ADDRESS_MIRRORED_REPEAT);
}

impl Named for AddressingMode {
    const C_TYPE: &'static str = "cl_addressing_mode";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::NONE, "CL_ADDRESS_NONE"),
        (Self::CLAMP_TO_EDGE, "CL_ADDRESS_CLAMP_TO_EDGE"),
        (Self::CLAMP, "CL_ADDRESS_CLAMP"),
        (Self::REPEAT, "CL_ADDRESS_REPEAT"),
        (Self::MIRRORED_REPEAT, "CL_ADDRESS_MIRRORED_REPEAT"),
    ];
}

crate::named::choices!(AddressingMode, u32);
