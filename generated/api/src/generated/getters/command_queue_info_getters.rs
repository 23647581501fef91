// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `command_queue_info_getters`.

use super::*;

/// A method per query of `clGetCommandQueueInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetCommandQueueInfo.html).
#[doc(alias = "clGetCommandQueueInfo")]
pub trait GetCommandQueueInfo: InfoSource<CommandQueueInfo> {
    /// `CL_QUEUE_CONTEXT`, a `cl_context` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_CONTEXT")]
    fn context(&self) -> Result<sys::cl_context, Self::Error> {
        command_queue_info::CONTEXT.get(self)
    }

    /// `CL_QUEUE_DEVICE`, a `cl_device_id` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_DEVICE")]
    fn device(&self) -> Result<sys::cl_device_id, Self::Error> {
        command_queue_info::DEVICE.get(self)
    }

    /// `CL_QUEUE_REFERENCE_COUNT`, a `cl_uint` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_REFERENCE_COUNT")]
    fn reference_count(&self) -> Result<u32, Self::Error> {
        command_queue_info::REFERENCE_COUNT.get(self)
    }

    /// `CL_QUEUE_PROPERTIES`, a `cl_command_queue_properties` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_PROPERTIES")]
    fn properties(&self) -> Result<CommandQueueProperties, Self::Error> {
        command_queue_info::PROPERTIES.get(self)
    }

    /// `CL_QUEUE_SIZE`, a `cl_uint` in C. Since OpenCL 2.0.
    #[doc(alias = "CL_QUEUE_SIZE")]
    fn size(&self) -> Result<u32, Self::Error> {
        command_queue_info::SIZE.get(self)
    }

    /// `CL_QUEUE_DEVICE_DEFAULT`, a `cl_command_queue` in C. Since OpenCL 2.1.
    #[doc(alias = "CL_QUEUE_DEVICE_DEFAULT")]
    fn device_default(&self) -> Result<sys::cl_command_queue, Self::Error> {
        command_queue_info::DEVICE_DEFAULT.get(self)
    }

    /// `CL_QUEUE_PROPERTIES_ARRAY`, a `cl_queue_properties[]` in C. Since OpenCL 3.0.
    #[doc(alias = "CL_QUEUE_PROPERTIES_ARRAY")]
    fn properties_array(&self) -> Result<Vec<QueueProperties>, Self::Error> {
        command_queue_info::PROPERTIES_ARRAY.get(self)
    }
}

impl<S: InfoSource<CommandQueueInfo> + ?Sized> GetCommandQueueInfo for S {}
