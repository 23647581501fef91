// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `filter`.

use super::*;

/// A `cl_filter_mode`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_filter_mode")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct FilterMode(pub u32);

impl FilterMode {
    /// `CL_FILTER_NEAREST`. Since OpenCL 1.0.
    #[doc(alias = "CL_FILTER_NEAREST")]
    pub const NEAREST: Self = Self(sys::CL_FILTER_NEAREST);

    /// `CL_FILTER_LINEAR`. Since OpenCL 1.0.
    #[doc(alias = "CL_FILTER_LINEAR")]
    pub const LINEAR: Self = Self(sys::CL_FILTER_LINEAR);
}

impl Named for FilterMode {
    const C_TYPE: &'static str = "cl_filter_mode";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::NEAREST, "CL_FILTER_NEAREST"),
        (Self::LINEAR, "CL_FILTER_LINEAR"),
    ];
}

crate::named::choices!(FilterMode, u32);
