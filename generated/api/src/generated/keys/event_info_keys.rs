// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `event_info_keys`.

use super::*;

/// The typed keys of `clGetEventInfo`.
pub mod event_info {
    use super::*;

    /// `CL_EVENT_COMMAND_QUEUE`, a `cl_command_queue` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_COMMAND_QUEUE")]
    pub const COMMAND_QUEUE: Key<EventInfo, sys::cl_command_queue> = Key::new(
        EventInfo::COMMAND_QUEUE,
    );

    /// `CL_EVENT_COMMAND_TYPE`, a `cl_command_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_COMMAND_TYPE")]
    pub const COMMAND_TYPE: Key<EventInfo, CommandType> = Key::new(
        EventInfo::COMMAND_TYPE,
    );

    /// `CL_EVENT_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Key<EventInfo, u32> = Key::new(
        EventInfo::REFERENCE_COUNT,
    );

    /// `CL_EVENT_COMMAND_EXECUTION_STATUS`, a `cl_int` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_COMMAND_EXECUTION_STATUS")]
    pub const COMMAND_EXECUTION_STATUS: Key<EventInfo, ExecutionStatus> = Key::new(
        EventInfo::COMMAND_EXECUTION_STATUS,
    );

    /// `CL_EVENT_CONTEXT`, a `cl_context` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_EVENT_CONTEXT")]
    pub const CONTEXT: Key<EventInfo, sys::cl_context> = Key::new(EventInfo::CONTEXT);

    /// `CL_EVENT_COMMAND_TERMINATION_REASON_ARM`, a `cl_uint` in C. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_EVENT_COMMAND_TERMINATION_REASON_ARM")]
    pub const COMMAND_TERMINATION_REASON_ARM: Key<
        EventInfo,
        CommandTerminationReasonArm,
    > = Key::new(EventInfo::COMMAND_TERMINATION_REASON_ARM);
}
