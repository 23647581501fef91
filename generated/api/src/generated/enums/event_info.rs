// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `event_info`.

use super::*;

/// The queries of `clGetEventInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_event_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct EventInfo(pub u32);

impl EventInfo {
    /// `CL_EVENT_COMMAND_QUEUE`. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_COMMAND_QUEUE")]
    pub const COMMAND_QUEUE: Self = Self(sys::CL_EVENT_COMMAND_QUEUE);

    /// `CL_EVENT_COMMAND_TYPE`. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_COMMAND_TYPE")]
    pub const COMMAND_TYPE: Self = Self(sys::CL_EVENT_COMMAND_TYPE);

    /// `CL_EVENT_REFERENCE_COUNT`. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(sys::CL_EVENT_REFERENCE_COUNT);

    /// `CL_EVENT_COMMAND_EXECUTION_STATUS`. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_COMMAND_EXECUTION_STATUS")]
    pub const COMMAND_EXECUTION_STATUS: Self = Self(
        sys::CL_EVENT_COMMAND_EXECUTION_STATUS,
    );

    /// `CL_EVENT_CONTEXT`. Since OpenCL 1.1.
    #[doc(alias = "CL_EVENT_CONTEXT")]
    pub const CONTEXT: Self = Self(sys::CL_EVENT_CONTEXT);

    /// `CL_EVENT_COMMAND_TERMINATION_REASON_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_EVENT_COMMAND_TERMINATION_REASON_ARM")]
    pub const COMMAND_TERMINATION_REASON_ARM: Self = Self(
        sys::CL_EVENT_COMMAND_TERMINATION_REASON_ARM,
    );
}

impl Named for EventInfo {
    const C_TYPE: &'static str = "cl_event_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::COMMAND_QUEUE, "CL_EVENT_COMMAND_QUEUE"),
        (Self::COMMAND_TYPE, "CL_EVENT_COMMAND_TYPE"),
        (Self::REFERENCE_COUNT, "CL_EVENT_REFERENCE_COUNT"),
        (Self::COMMAND_EXECUTION_STATUS, "CL_EVENT_COMMAND_EXECUTION_STATUS"),
        (Self::CONTEXT, "CL_EVENT_CONTEXT"),
        (Self::COMMAND_TERMINATION_REASON_ARM, "CL_EVENT_COMMAND_TERMINATION_REASON_ARM"),
    ];
}

crate::named::choices!(EventInfo, u32);
