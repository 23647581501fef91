// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `perf`.

use super::*;

/// A `cl_perf_hint_qcom`, which may hold values not named here. Needs `cl_qcom_perf_hint`.
#[doc(alias = "cl_perf_hint_qcom")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct PerfHintQcom(pub u32);

impl PerfHintQcom {
    /// `CL_PERF_HINT_HIGH_QCOM`. Needs `cl_qcom_perf_hint`.
    #[doc(alias = "CL_PERF_HINT_HIGH_QCOM")]
    pub const HIGH_QCOM: Self = Self(sys::CL_PERF_HINT_HIGH_QCOM);

    /// `CL_PERF_HINT_NORMAL_QCOM`. Needs `cl_qcom_perf_hint`.
    #[doc(alias = "CL_PERF_HINT_NORMAL_QCOM")]
    pub const NORMAL_QCOM: Self = Self(sys::CL_PERF_HINT_NORMAL_QCOM);

    /// `CL_PERF_HINT_LOW_QCOM`. Needs `cl_qcom_perf_hint`.
    #[doc(alias = "CL_PERF_HINT_LOW_QCOM")]
    pub const LOW_QCOM: Self = Self(sys::CL_PERF_HINT_LOW_QCOM);
}

impl Named for PerfHintQcom {
    const C_TYPE: &'static str = "cl_perf_hint_qcom";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::HIGH_QCOM, "CL_PERF_HINT_HIGH_QCOM"),
        (Self::NORMAL_QCOM, "CL_PERF_HINT_NORMAL_QCOM"),
        (Self::LOW_QCOM, "CL_PERF_HINT_LOW_QCOM"),
    ];
}

crate::named::choices!(PerfHintQcom, u32);
