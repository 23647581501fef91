// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `event_info_getters`.

use super::*;

/// A method per query of `clGetEventInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetEventInfo.html).
#[doc(alias = "clGetEventInfo")]
pub trait GetEventInfo: InfoSource<EventInfo> {
    /// `CL_EVENT_COMMAND_QUEUE`, a `cl_command_queue` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_COMMAND_QUEUE")]
    fn command_queue(&self) -> Result<sys::cl_command_queue, Self::Error> {
        event_info::COMMAND_QUEUE.get(self)
    }

    /// `CL_EVENT_COMMAND_TYPE`, a `cl_command_type` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_COMMAND_TYPE")]
    fn command_type(&self) -> Result<CommandType, Self::Error> {
        event_info::COMMAND_TYPE.get(self)
    }

    /// `CL_EVENT_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_REFERENCE_COUNT")]
    fn reference_count(&self) -> Result<u32, Self::Error> {
        event_info::REFERENCE_COUNT.get(self)
    }

    /// `CL_EVENT_COMMAND_EXECUTION_STATUS`, a `cl_int` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_EVENT_COMMAND_EXECUTION_STATUS")]
    fn command_execution_status(&self) -> Result<ExecutionStatus, Self::Error> {
        event_info::COMMAND_EXECUTION_STATUS.get(self)
    }

    /// `CL_EVENT_CONTEXT`, a `cl_context` in C. Since OpenCL 1.1.
    #[doc(alias = "CL_EVENT_CONTEXT")]
    fn context(&self) -> Result<sys::cl_context, Self::Error> {
        event_info::CONTEXT.get(self)
    }

    /// `CL_EVENT_COMMAND_TERMINATION_REASON_ARM`, a `cl_uint` in C. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_EVENT_COMMAND_TERMINATION_REASON_ARM")]
    fn command_termination_reason_arm(
        &self,
    ) -> Result<CommandTerminationReasonArm, Self::Error> {
        event_info::COMMAND_TERMINATION_REASON_ARM.get(self)
    }
}

impl<S: InfoSource<EventInfo> + ?Sized> GetEventInfo for S {}
