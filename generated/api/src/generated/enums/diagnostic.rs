// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `diagnostic`.

use super::*;

/// The flags of a `cl_diagnostic_verbose_level_intel`. Unknown bits are kept. Needs `cl_intel_driver_diagnostics`.
#[doc(alias = "cl_diagnostic_verbose_level_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DiagnosticVerboseLevelIntel(pub u64);

impl DiagnosticVerboseLevelIntel {
    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL`. Needs `cl_intel_driver_diagnostics`.
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL")]
    pub const CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: Self = Self(
        sys::CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL,
    );

    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL`. Needs `cl_intel_driver_diagnostics`.
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL")]
    pub const CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: Self = Self(
        sys::CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL,
    );

    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL`. Needs `cl_intel_driver_diagnostics`.
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL")]
    pub const CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: Self = Self(
        sys::CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL,
    );

    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL`. Needs `cl_intel_driver_diagnostics`.
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL")]
    pub const CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: Self = Self(
        sys::CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL,
    );
}

impl Named for DiagnosticVerboseLevelIntel {
    const C_TYPE: &'static str = "cl_diagnostic_verbose_level_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (
            Self::CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL,
            "CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL",
        ),
        (
            Self::CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL,
            "CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL",
        ),
        (
            Self::CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL,
            "CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL",
        ),
        (
            Self::CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL,
            "CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL",
        ),
    ];
}

crate::named::flags!(DiagnosticVerboseLevelIntel, u64);
