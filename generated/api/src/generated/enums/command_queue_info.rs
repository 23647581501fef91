// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `command_queue_info`.

use super::*;

/// The queries of `clGetCommandQueueInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_command_queue_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandQueueInfo(pub u32);

impl CommandQueueInfo {
    /// `CL_QUEUE_CONTEXT`. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_CONTEXT")]
    pub const CONTEXT: Self = Self(sys::CL_QUEUE_CONTEXT);

    /// `CL_QUEUE_DEVICE`. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_DEVICE")]
    pub const DEVICE: Self = Self(sys::CL_QUEUE_DEVICE);

    /// `CL_QUEUE_REFERENCE_COUNT`. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(sys::CL_QUEUE_REFERENCE_COUNT);

    /// `CL_QUEUE_PROPERTIES`. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_PROPERTIES")]
    pub const PROPERTIES: Self = Self(sys::CL_QUEUE_PROPERTIES);

    /// `CL_QUEUE_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_QUEUE_SIZE")]
    pub const SIZE: Self = Self(sys::CL_QUEUE_SIZE);

    /// `CL_QUEUE_DEVICE_DEFAULT`. Since OpenCL 2.1.
    #[doc(alias = "CL_QUEUE_DEVICE_DEFAULT")]
    pub const DEVICE_DEFAULT: Self = Self(sys::CL_QUEUE_DEVICE_DEFAULT);

    /// `CL_QUEUE_PROPERTIES_ARRAY`. Since OpenCL 3.0.
    #[doc(alias = "CL_QUEUE_PROPERTIES_ARRAY")]
    pub const PROPERTIES_ARRAY: Self = Self(sys::CL_QUEUE_PROPERTIES_ARRAY);
}

impl Named for CommandQueueInfo {
    const C_TYPE: &'static str = "cl_command_queue_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::CONTEXT, "CL_QUEUE_CONTEXT"),
        (Self::DEVICE, "CL_QUEUE_DEVICE"),
        (Self::REFERENCE_COUNT, "CL_QUEUE_REFERENCE_COUNT"),
        (Self::PROPERTIES, "CL_QUEUE_PROPERTIES"),
        (Self::SIZE, "CL_QUEUE_SIZE"),
        (Self::DEVICE_DEFAULT, "CL_QUEUE_DEVICE_DEFAULT"),
        (Self::PROPERTIES_ARRAY, "CL_QUEUE_PROPERTIES_ARRAY"),
    ];
}

crate::named::choices!(CommandQueueInfo, u32);
