// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `command_queue_info_keys`.

use super::*;

/// The typed keys of `clGetCommandQueueInfo`.
pub mod command_queue_info {
    use super::*;

    /// `CL_QUEUE_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_CONTEXT")]
    pub const CONTEXT: Key<CommandQueueInfo, sys::cl_context> = Key::new(
        CommandQueueInfo::CONTEXT,
    );

    /// `CL_QUEUE_DEVICE`, a `cl_device_id` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_DEVICE")]
    pub const DEVICE: Key<CommandQueueInfo, sys::cl_device_id> = Key::new(
        CommandQueueInfo::DEVICE,
    );

    /// `CL_QUEUE_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Key<CommandQueueInfo, u32> = Key::new(
        CommandQueueInfo::REFERENCE_COUNT,
    );

    /// `CL_QUEUE_PROPERTIES`, a `cl_command_queue_properties` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_PROPERTIES")]
    pub const PROPERTIES: Key<CommandQueueInfo, CommandQueueProperties> = Key::new(
        CommandQueueInfo::PROPERTIES,
    );

    /// `CL_QUEUE_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_QUEUE_SIZE")]
    pub const SIZE: Key<CommandQueueInfo, u32> = Key::new(CommandQueueInfo::SIZE);

    /// `CL_QUEUE_DEVICE_DEFAULT`, a `cl_command_queue` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_QUEUE_DEVICE_DEFAULT")]
    pub const DEVICE_DEFAULT: Key<CommandQueueInfo, sys::cl_command_queue> = Key::new(
        CommandQueueInfo::DEVICE_DEFAULT,
    );

    /// `CL_QUEUE_PROPERTIES_ARRAY`, a `cl_queue_properties[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_QUEUE_PROPERTIES_ARRAY")]
    pub const PROPERTIES_ARRAY: Key<CommandQueueInfo, Vec<QueueProperties>> = Key::new(
        CommandQueueInfo::PROPERTIES_ARRAY,
    );
}
