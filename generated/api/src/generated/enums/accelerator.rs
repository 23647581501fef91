// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `accelerator`.

use super::*;

/// A `cl_accelerator_type_intel`, which may hold values not named here. Needs `cl_intel_accelerator`.
#[doc(alias = "cl_accelerator_type_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct AcceleratorTypeIntel(pub u32);

impl AcceleratorTypeIntel {
    /// `CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL`. Needs `cl_intel_motion_estimation`.
    #[doc(alias = "CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL")]
    pub const MOTION_ESTIMATION_INTEL: Self = Self(
        sys::CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL,
    );
}

impl Named for AcceleratorTypeIntel {
    const C_TYPE: &'static str = "cl_accelerator_type_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::MOTION_ESTIMATION_INTEL, "CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL"),
    ];
}

crate::named::choices!(AcceleratorTypeIntel, u32);
