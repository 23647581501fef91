// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `accelerator_info_intel`.

use super::*;

/// The queries of `clGetAcceleratorInfoINTEL`. Needs `cl_intel_accelerator`.
#[doc(alias = "cl_accelerator_info_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct AcceleratorInfoIntel(pub u32);

impl AcceleratorInfoIntel {
    /// `CL_ACCELERATOR_DESCRIPTOR_INTEL`. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_DESCRIPTOR_INTEL")]
    pub const DESCRIPTOR_INTEL: Self = Self(sys::CL_ACCELERATOR_DESCRIPTOR_INTEL);

    /// `CL_ACCELERATOR_REFERENCE_COUNT_INTEL`. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_REFERENCE_COUNT_INTEL")]
    pub const REFERENCE_COUNT_INTEL: Self = Self(
        sys::CL_ACCELERATOR_REFERENCE_COUNT_INTEL,
    );

    /// `CL_ACCELERATOR_CONTEXT_INTEL`. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_CONTEXT_INTEL")]
    pub const CONTEXT_INTEL: Self = Self(sys::CL_ACCELERATOR_CONTEXT_INTEL);

    /// `CL_ACCELERATOR_TYPE_INTEL`. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_TYPE_INTEL")]
    pub const TYPE_INTEL: Self = Self(sys::CL_ACCELERATOR_TYPE_INTEL);
}

impl Named for AcceleratorInfoIntel {
    const C_TYPE: &'static str = "cl_accelerator_info_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::DESCRIPTOR_INTEL, "CL_ACCELERATOR_DESCRIPTOR_INTEL"),
        (Self::REFERENCE_COUNT_INTEL, "CL_ACCELERATOR_REFERENCE_COUNT_INTEL"),
        (Self::CONTEXT_INTEL, "CL_ACCELERATOR_CONTEXT_INTEL"),
        (Self::TYPE_INTEL, "CL_ACCELERATOR_TYPE_INTEL"),
    ];
}

crate::named::choices!(AcceleratorInfoIntel, u32);
