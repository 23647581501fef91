// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `command`.

use super::*;

/// The flags of a `cl_command_buffer_flags_khr`. Unknown bits are kept. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[doc(alias = "cl_command_buffer_flags_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandBufferFlagsKhr(pub u64);

#[cfg(feature = "experimental")]
impl CommandBufferFlagsKhr {
    /// `CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR")]
    #[cfg(feature = "experimental")]
    pub const SIMULTANEOUS_USE_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR,
    );

    /// `CL_COMMAND_BUFFER_MUTABLE_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_MUTABLE_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_KHR: Self = Self(sys::CL_COMMAND_BUFFER_MUTABLE_KHR);

    /// `CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR`. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_SIDE_SYNC_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR,
    );
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferFlagsKhr {
    const C_TYPE: &'static str = "cl_command_buffer_flags_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (Self::SIMULTANEOUS_USE_KHR, "CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::MUTABLE_KHR, "CL_COMMAND_BUFFER_MUTABLE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::DEVICE_SIDE_SYNC_KHR, "CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::flags!(CommandBufferFlagsKhr, u64);

/// A `cl_command_buffer_properties_khr`, which may hold values not named here. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[doc(alias = "cl_command_buffer_properties_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandBufferPropertiesKhr(pub u64);

#[cfg(feature = "experimental")]
impl CommandBufferPropertiesKhr {
    /// `CL_COMMAND_BUFFER_FLAGS_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_FLAGS_KHR")]
    #[cfg(feature = "experimental")]
    pub const FLAGS_KHR: Self = Self(sys::CL_COMMAND_BUFFER_FLAGS_KHR);

    /// `CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_ASSERTS_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR,
    );
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferPropertiesKhr {
    const C_TYPE: &'static str = "cl_command_buffer_properties_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (Self::FLAGS_KHR, "CL_COMMAND_BUFFER_FLAGS_KHR"),
        #[cfg(feature = "experimental")]
        (
            Self::MUTABLE_DISPATCH_ASSERTS_KHR,
            "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR",
        ),
    ];
}

#[cfg(feature = "experimental")]
crate::named::choices!(CommandBufferPropertiesKhr, u64);

/// A `cl_command_buffer_state_khr`, which may hold values not named here. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[doc(alias = "cl_command_buffer_state_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandBufferStateKhr(pub u32);

#[cfg(feature = "experimental")]
impl CommandBufferStateKhr {
    /// `CL_COMMAND_BUFFER_STATE_RECORDING_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_RECORDING_KHR")]
    #[cfg(feature = "experimental")]
    pub const RECORDING_KHR: Self = Self(sys::CL_COMMAND_BUFFER_STATE_RECORDING_KHR);

    /// `CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR")]
    #[cfg(feature = "experimental")]
    pub const EXECUTABLE_KHR: Self = Self(sys::CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR);

    /// `CL_COMMAND_BUFFER_STATE_FINALIZED_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR")]
    #[cfg(feature = "experimental")]
    pub const FINALIZED_KHR: Self = Self(sys::CL_COMMAND_BUFFER_STATE_FINALIZED_KHR);
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferStateKhr {
    const C_TYPE: &'static str = "cl_command_buffer_state_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (Self::RECORDING_KHR, "CL_COMMAND_BUFFER_STATE_RECORDING_KHR"),
        #[cfg(feature = "experimental")]
        (Self::EXECUTABLE_KHR, "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR"),
        #[cfg(feature = "experimental")]
        (Self::FINALIZED_KHR, "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::choices!(CommandBufferStateKhr, u32);

/// A `cl_command_buffer_update_type_khr`, which may hold values not named here. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[doc(alias = "cl_command_buffer_update_type_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandBufferUpdateTypeKhr(pub u32);

#[cfg(feature = "experimental")]
impl CommandBufferUpdateTypeKhr {
    /// `CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR")]
    #[cfg(feature = "experimental")]
    pub const STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: Self = Self(
        sys::CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR,
    );
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferUpdateTypeKhr {
    const C_TYPE: &'static str = "cl_command_buffer_update_type_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (
            Self::STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR,
            "CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR",
        ),
    ];
}

#[cfg(feature = "experimental")]
crate::named::choices!(CommandBufferUpdateTypeKhr, u32);

/// A `cl_command_properties_khr`, which may hold values not named here. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[doc(alias = "cl_command_properties_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandPropertiesKhr(pub u64);

#[cfg(feature = "experimental")]
impl CommandPropertiesKhr {
    /// `CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: Self = Self(
        sys::CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR,
    );

    /// `CL_MUTABLE_DISPATCH_ASSERTS_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_ASSERTS_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_ASSERTS_KHR: Self = Self(
        sys::CL_MUTABLE_DISPATCH_ASSERTS_KHR,
    );
}

#[cfg(feature = "experimental")]
impl Named for CommandPropertiesKhr {
    const C_TYPE: &'static str = "cl_command_properties_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (
            Self::MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR,
            "CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR",
        ),
        #[cfg(feature = "experimental")]
        (Self::MUTABLE_DISPATCH_ASSERTS_KHR, "CL_MUTABLE_DISPATCH_ASSERTS_KHR"),
    ];
}

#[cfg(feature = "experimental")]
crate::named::choices!(CommandPropertiesKhr, u64);

/// The flags of a `cl_command_queue_capabilities_intel`. Unknown bits are kept. Needs `cl_intel_command_queue_families`.
#[doc(alias = "cl_command_queue_capabilities_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandQueueCapabilitiesIntel(pub u64);

impl CommandQueueCapabilitiesIntel {
    /// `CL_QUEUE_DEFAULT_CAPABILITIES_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL")]
    pub const DEFAULT_CAPABILITIES_INTEL: Self = Self(
        sys::CL_QUEUE_DEFAULT_CAPABILITIES_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL")]
    pub const CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL")]
    pub const CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL")]
    pub const CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL")]
    pub const CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL")]
    pub const CAPABILITY_TRANSFER_BUFFER_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL")]
    pub const CAPABILITY_TRANSFER_BUFFER_RECT_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL")]
    pub const CAPABILITY_MAP_BUFFER_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL")]
    pub const CAPABILITY_FILL_BUFFER_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL")]
    pub const CAPABILITY_TRANSFER_IMAGE_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL")]
    pub const CAPABILITY_MAP_IMAGE_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL")]
    pub const CAPABILITY_FILL_IMAGE_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL")]
    pub const CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL")]
    pub const CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_MARKER_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_MARKER_INTEL")]
    pub const CAPABILITY_MARKER_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_MARKER_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_BARRIER_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_BARRIER_INTEL")]
    pub const CAPABILITY_BARRIER_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_BARRIER_INTEL,
    );

    /// `CL_QUEUE_CAPABILITY_KERNEL_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_CAPABILITY_KERNEL_INTEL")]
    pub const CAPABILITY_KERNEL_INTEL: Self = Self(
        sys::CL_QUEUE_CAPABILITY_KERNEL_INTEL,
    );
}

impl Named for CommandQueueCapabilitiesIntel {
    const C_TYPE: &'static str = "cl_command_queue_capabilities_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::DEFAULT_CAPABILITIES_INTEL, "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL"),
        (
            Self::CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL,
            "CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL",
        ),
        (
            Self::CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL,
            "CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL",
        ),
        (
            Self::CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL,
            "CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL",
        ),
        (
            Self::CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL,
            "CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL",
        ),
        (
            Self::CAPABILITY_TRANSFER_BUFFER_INTEL,
            "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL",
        ),
        (
            Self::CAPABILITY_TRANSFER_BUFFER_RECT_INTEL,
            "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL",
        ),
        (Self::CAPABILITY_MAP_BUFFER_INTEL, "CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL"),
        (Self::CAPABILITY_FILL_BUFFER_INTEL, "CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL"),
        (
            Self::CAPABILITY_TRANSFER_IMAGE_INTEL,
            "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL",
        ),
        (Self::CAPABILITY_MAP_IMAGE_INTEL, "CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL"),
        (Self::CAPABILITY_FILL_IMAGE_INTEL, "CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL"),
        (
            Self::CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL,
            "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL",
        ),
        (
            Self::CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL,
            "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL",
        ),
        (Self::CAPABILITY_MARKER_INTEL, "CL_QUEUE_CAPABILITY_MARKER_INTEL"),
        (Self::CAPABILITY_BARRIER_INTEL, "CL_QUEUE_CAPABILITY_BARRIER_INTEL"),
        (Self::CAPABILITY_KERNEL_INTEL, "CL_QUEUE_CAPABILITY_KERNEL_INTEL"),
    ];
}

crate::named::flags!(CommandQueueCapabilitiesIntel, u64);

/// The flags of a `cl_command_queue_properties`. Unknown bits are kept. Since OpenCL 1.0.
#[doc(alias = "cl_command_queue_properties")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandQueueProperties(pub u64);

impl CommandQueueProperties {
    /// `CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE")]
    pub const OUT_OF_ORDER_EXEC_MODE_ENABLE: Self = Self(
        sys::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE,
    );

    /// `CL_QUEUE_PROFILING_ENABLE`. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_PROFILING_ENABLE")]
    pub const PROFILING_ENABLE: Self = Self(sys::CL_QUEUE_PROFILING_ENABLE);

    /// `CL_QUEUE_ON_DEVICE`. Since OpenCL 2.0.
    #[doc(alias = "CL_QUEUE_ON_DEVICE")]
    pub const ON_DEVICE: Self = Self(sys::CL_QUEUE_ON_DEVICE);

    /// `CL_QUEUE_ON_DEVICE_DEFAULT`. Since OpenCL 2.0.
    #[doc(alias = "CL_QUEUE_ON_DEVICE_DEFAULT")]
    pub const ON_DEVICE_DEFAULT: Self = Self(sys::CL_QUEUE_ON_DEVICE_DEFAULT);

    /// `CL_QUEUE_NO_SYNC_OPERATIONS_INTEL`. Needs `cl_intel_queue_no_sync_operations`.
    #[doc(alias = "CL_QUEUE_NO_SYNC_OPERATIONS_INTEL")]
    pub const NO_SYNC_OPERATIONS_INTEL: Self = Self(
        sys::CL_QUEUE_NO_SYNC_OPERATIONS_INTEL,
    );

    /// `CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL`. Needs `cl_intel_exec_by_local_thread`.
    #[doc(alias = "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL")]
    pub const THREAD_LOCAL_EXEC_ENABLE_INTEL: Self = Self(
        sys::CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL,
    );
}

impl Named for CommandQueueProperties {
    const C_TYPE: &'static str = "cl_command_queue_properties";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::OUT_OF_ORDER_EXEC_MODE_ENABLE, "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE"),
        (Self::PROFILING_ENABLE, "CL_QUEUE_PROFILING_ENABLE"),
        (Self::ON_DEVICE, "CL_QUEUE_ON_DEVICE"),
        (Self::ON_DEVICE_DEFAULT, "CL_QUEUE_ON_DEVICE_DEFAULT"),
        (Self::NO_SYNC_OPERATIONS_INTEL, "CL_QUEUE_NO_SYNC_OPERATIONS_INTEL"),
        (Self::THREAD_LOCAL_EXEC_ENABLE_INTEL, "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL"),
    ];
}

crate::named::flags!(CommandQueueProperties, u64);

/// A `cl_command_type`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_command_type")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandType(pub u32);

impl CommandType {
    /// `CL_COMMAND_NDRANGE_KERNEL`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_NDRANGE_KERNEL")]
    pub const NDRANGE_KERNEL: Self = Self(sys::CL_COMMAND_NDRANGE_KERNEL);

    /// `CL_COMMAND_TASK`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_TASK")]
    pub const TASK: Self = Self(sys::CL_COMMAND_TASK);

    /// `CL_COMMAND_NATIVE_KERNEL`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_NATIVE_KERNEL")]
    pub const NATIVE_KERNEL: Self = Self(sys::CL_COMMAND_NATIVE_KERNEL);

    /// `CL_COMMAND_READ_BUFFER`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_READ_BUFFER")]
    pub const READ_BUFFER: Self = Self(sys::CL_COMMAND_READ_BUFFER);

    /// `CL_COMMAND_WRITE_BUFFER`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_WRITE_BUFFER")]
    pub const WRITE_BUFFER: Self = Self(sys::CL_COMMAND_WRITE_BUFFER);

    /// `CL_COMMAND_COPY_BUFFER`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_COPY_BUFFER")]
    pub const COPY_BUFFER: Self = Self(sys::CL_COMMAND_COPY_BUFFER);

    /// `CL_COMMAND_READ_IMAGE`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_READ_IMAGE")]
    pub const READ_IMAGE: Self = Self(sys::CL_COMMAND_READ_IMAGE);

    /// `CL_COMMAND_WRITE_IMAGE`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_WRITE_IMAGE")]
    pub const WRITE_IMAGE: Self = Self(sys::CL_COMMAND_WRITE_IMAGE);

    /// `CL_COMMAND_COPY_IMAGE`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_COPY_IMAGE")]
    pub const COPY_IMAGE: Self = Self(sys::CL_COMMAND_COPY_IMAGE);

    /// `CL_COMMAND_COPY_IMAGE_TO_BUFFER`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_COPY_IMAGE_TO_BUFFER")]
    pub const COPY_IMAGE_TO_BUFFER: Self = Self(sys::CL_COMMAND_COPY_IMAGE_TO_BUFFER);

    /// `CL_COMMAND_COPY_BUFFER_TO_IMAGE`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_COPY_BUFFER_TO_IMAGE")]
    pub const COPY_BUFFER_TO_IMAGE: Self = Self(sys::CL_COMMAND_COPY_BUFFER_TO_IMAGE);

    /// `CL_COMMAND_MAP_BUFFER`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_MAP_BUFFER")]
    pub const MAP_BUFFER: Self = Self(sys::CL_COMMAND_MAP_BUFFER);

    /// `CL_COMMAND_MAP_IMAGE`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_MAP_IMAGE")]
    pub const MAP_IMAGE: Self = Self(sys::CL_COMMAND_MAP_IMAGE);

    /// `CL_COMMAND_UNMAP_MEM_OBJECT`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_UNMAP_MEM_OBJECT")]
    pub const UNMAP_MEM_OBJECT: Self = Self(sys::CL_COMMAND_UNMAP_MEM_OBJECT);

    /// `CL_COMMAND_MARKER`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_MARKER")]
    pub const MARKER: Self = Self(sys::CL_COMMAND_MARKER);

    /// `CL_COMMAND_ACQUIRE_GL_OBJECTS`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_ACQUIRE_GL_OBJECTS")]
    pub const ACQUIRE_GL_OBJECTS: Self = Self(sys::CL_COMMAND_ACQUIRE_GL_OBJECTS);

    /// `CL_COMMAND_RELEASE_GL_OBJECTS`. Since OpenCL 1.0.
    #[doc(alias = "CL_COMMAND_RELEASE_GL_OBJECTS")]
    pub const RELEASE_GL_OBJECTS: Self = Self(sys::CL_COMMAND_RELEASE_GL_OBJECTS);

    /// `CL_COMMAND_READ_BUFFER_RECT`. Since OpenCL 1.1.
    #[doc(alias = "CL_COMMAND_READ_BUFFER_RECT")]
    pub const READ_BUFFER_RECT: Self = Self(sys::CL_COMMAND_READ_BUFFER_RECT);

    /// `CL_COMMAND_WRITE_BUFFER_RECT`. Since OpenCL 1.1.
    #[doc(alias = "CL_COMMAND_WRITE_BUFFER_RECT")]
    pub const WRITE_BUFFER_RECT: Self = Self(sys::CL_COMMAND_WRITE_BUFFER_RECT);

    /// `CL_COMMAND_COPY_BUFFER_RECT`. Since OpenCL 1.1.
    #[doc(alias = "CL_COMMAND_COPY_BUFFER_RECT")]
    pub const COPY_BUFFER_RECT: Self = Self(sys::CL_COMMAND_COPY_BUFFER_RECT);

    /// `CL_COMMAND_USER`. Since OpenCL 1.1.
    #[doc(alias = "CL_COMMAND_USER")]
    pub const USER: Self = Self(sys::CL_COMMAND_USER);

    /// `CL_COMMAND_BARRIER`. Since OpenCL 1.2.
    #[doc(alias = "CL_COMMAND_BARRIER")]
    pub const BARRIER: Self = Self(sys::CL_COMMAND_BARRIER);

    /// `CL_COMMAND_MIGRATE_MEM_OBJECTS`. Since OpenCL 1.2.
    #[doc(alias = "CL_COMMAND_MIGRATE_MEM_OBJECTS")]
    pub const MIGRATE_MEM_OBJECTS: Self = Self(sys::CL_COMMAND_MIGRATE_MEM_OBJECTS);

    /// `CL_COMMAND_FILL_BUFFER`. Since OpenCL 1.2.
    #[doc(alias = "CL_COMMAND_FILL_BUFFER")]
    pub const FILL_BUFFER: Self = Self(sys::CL_COMMAND_FILL_BUFFER);

    /// `CL_COMMAND_FILL_IMAGE`. Since OpenCL 1.2.
    #[doc(alias = "CL_COMMAND_FILL_IMAGE")]
    pub const FILL_IMAGE: Self = Self(sys::CL_COMMAND_FILL_IMAGE);

    /// `CL_COMMAND_SVM_FREE`. Since OpenCL 2.0.
    #[doc(alias = "CL_COMMAND_SVM_FREE")]
    pub const SVM_FREE: Self = Self(sys::CL_COMMAND_SVM_FREE);

    /// `CL_COMMAND_SVM_MEMCPY`. Since OpenCL 2.0.
    #[doc(alias = "CL_COMMAND_SVM_MEMCPY")]
    pub const SVM_MEMCPY: Self = Self(sys::CL_COMMAND_SVM_MEMCPY);

    /// `CL_COMMAND_SVM_MEMFILL`. Since OpenCL 2.0.
    #[doc(alias = "CL_COMMAND_SVM_MEMFILL")]
    pub const SVM_MEMFILL: Self = Self(sys::CL_COMMAND_SVM_MEMFILL);

    /// `CL_COMMAND_SVM_MAP`. Since OpenCL 2.0.
    #[doc(alias = "CL_COMMAND_SVM_MAP")]
    pub const SVM_MAP: Self = Self(sys::CL_COMMAND_SVM_MAP);

    /// `CL_COMMAND_SVM_UNMAP`. Since OpenCL 2.0.
    #[doc(alias = "CL_COMMAND_SVM_UNMAP")]
    pub const SVM_UNMAP: Self = Self(sys::CL_COMMAND_SVM_UNMAP);

    /// `CL_COMMAND_SVM_MIGRATE_MEM`. Since OpenCL 3.0.
    #[doc(alias = "CL_COMMAND_SVM_MIGRATE_MEM")]
    pub const SVM_MIGRATE_MEM: Self = Self(sys::CL_COMMAND_SVM_MIGRATE_MEM);

    /// `CL_COMMAND_COMMAND_BUFFER_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_COMMAND_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_KHR: Self = Self(sys::CL_COMMAND_COMMAND_BUFFER_KHR);

    /// `CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR`. Needs `cl_khr_gl_event`.
    #[doc(alias = "CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR")]
    pub const GL_FENCE_SYNC_OBJECT_KHR: Self = Self(
        sys::CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR,
    );

    /// `CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR")]
    pub const ACQUIRE_DX9_MEDIA_SURFACES_KHR: Self = Self(
        sys::CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR,
    );

    /// `CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR")]
    pub const RELEASE_DX9_MEDIA_SURFACES_KHR: Self = Self(
        sys::CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR,
    );

    /// `CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR`. Needs `cl_khr_egl_image`.
    #[doc(alias = "CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR")]
    pub const ACQUIRE_EGL_OBJECTS_KHR: Self = Self(
        sys::CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR,
    );

    /// `CL_COMMAND_RELEASE_EGL_OBJECTS_KHR`. Needs `cl_khr_egl_image`.
    #[doc(alias = "CL_COMMAND_RELEASE_EGL_OBJECTS_KHR")]
    pub const RELEASE_EGL_OBJECTS_KHR: Self = Self(
        sys::CL_COMMAND_RELEASE_EGL_OBJECTS_KHR,
    );

    /// `CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR`. Needs `cl_khr_egl_image`.
    #[doc(alias = "CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR")]
    pub const EGL_FENCE_SYNC_OBJECT_KHR: Self = Self(
        sys::CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR,
    );

    /// `CL_COMMAND_SEMAPHORE_WAIT_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_COMMAND_SEMAPHORE_WAIT_KHR")]
    pub const SEMAPHORE_WAIT_KHR: Self = Self(sys::CL_COMMAND_SEMAPHORE_WAIT_KHR);

    /// `CL_COMMAND_SEMAPHORE_SIGNAL_KHR`. Needs `cl_khr_semaphore`.
    #[doc(alias = "CL_COMMAND_SEMAPHORE_SIGNAL_KHR")]
    pub const SEMAPHORE_SIGNAL_KHR: Self = Self(sys::CL_COMMAND_SEMAPHORE_SIGNAL_KHR);

    /// `CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR`. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR")]
    pub const ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: Self = Self(
        sys::CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR,
    );

    /// `CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR`. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR")]
    pub const RELEASE_EXTERNAL_MEM_OBJECTS_KHR: Self = Self(
        sys::CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR,
    );

    /// `CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR")]
    pub const ACQUIRE_D3D10_OBJECTS_KHR: Self = Self(
        sys::CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR,
    );

    /// `CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR")]
    pub const RELEASE_D3D10_OBJECTS_KHR: Self = Self(
        sys::CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR,
    );

    /// `CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR")]
    pub const ACQUIRE_D3D11_OBJECTS_KHR: Self = Self(
        sys::CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR,
    );

    /// `CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR")]
    pub const RELEASE_D3D11_OBJECTS_KHR: Self = Self(
        sys::CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR,
    );

    /// `CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL`.
    #[doc(alias = "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL")]
    pub const ACQUIRE_D3D9_OBJECTS_INTEL: Self = Self(
        sys::CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL,
    );

    /// `CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL")]
    pub const ACQUIRE_DX9_OBJECTS_INTEL: Self = Self(
        sys::CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL,
    );

    /// `CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL`.
    #[doc(alias = "CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL")]
    pub const RELEASE_D3D9_OBJECTS_INTEL: Self = Self(
        sys::CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL,
    );

    /// `CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL")]
    pub const RELEASE_DX9_OBJECTS_INTEL: Self = Self(
        sys::CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL,
    );

    /// `CL_COMMAND_MIGRATE_MEM_OBJECT_EXT`. Needs `cl_ext_migrate_memobject`.
    #[doc(alias = "CL_COMMAND_MIGRATE_MEM_OBJECT_EXT")]
    pub const MIGRATE_MEM_OBJECT_EXT: Self = Self(
        sys::CL_COMMAND_MIGRATE_MEM_OBJECT_EXT,
    );

    /// `CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL")]
    pub const ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: Self = Self(
        sys::CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL,
    );

    /// `CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL")]
    pub const RELEASE_VA_API_MEDIA_SURFACES_INTEL: Self = Self(
        sys::CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL,
    );

    /// `CL_COMMAND_SVM_FREE_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_COMMAND_SVM_FREE_ARM")]
    pub const SVM_FREE_ARM: Self = Self(sys::CL_COMMAND_SVM_FREE_ARM);

    /// `CL_COMMAND_SVM_MEMCPY_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_COMMAND_SVM_MEMCPY_ARM")]
    pub const SVM_MEMCPY_ARM: Self = Self(sys::CL_COMMAND_SVM_MEMCPY_ARM);

    /// `CL_COMMAND_SVM_MEMFILL_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_COMMAND_SVM_MEMFILL_ARM")]
    pub const SVM_MEMFILL_ARM: Self = Self(sys::CL_COMMAND_SVM_MEMFILL_ARM);

    /// `CL_COMMAND_SVM_MAP_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_COMMAND_SVM_MAP_ARM")]
    pub const SVM_MAP_ARM: Self = Self(sys::CL_COMMAND_SVM_MAP_ARM);

    /// `CL_COMMAND_SVM_UNMAP_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_COMMAND_SVM_UNMAP_ARM")]
    pub const SVM_UNMAP_ARM: Self = Self(sys::CL_COMMAND_SVM_UNMAP_ARM);

    /// `CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG`. Needs `cl_img_use_gralloc_ptr`.
    #[doc(alias = "CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG")]
    pub const ACQUIRE_GRALLOC_OBJECTS_IMG: Self = Self(
        sys::CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG,
    );

    /// `CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG`. Needs `cl_img_use_gralloc_ptr`.
    #[doc(alias = "CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG")]
    pub const RELEASE_GRALLOC_OBJECTS_IMG: Self = Self(
        sys::CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG,
    );

    /// `CL_COMMAND_GENERATE_MIPMAP_IMG`. Needs `cl_img_generate_mipmap`.
    #[doc(alias = "CL_COMMAND_GENERATE_MIPMAP_IMG")]
    pub const GENERATE_MIPMAP_IMG: Self = Self(sys::CL_COMMAND_GENERATE_MIPMAP_IMG);

    /// `CL_COMMAND_MEMFILL_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_COMMAND_MEMFILL_INTEL")]
    pub const MEMFILL_INTEL: Self = Self(sys::CL_COMMAND_MEMFILL_INTEL);

    /// `CL_COMMAND_MEMCPY_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_COMMAND_MEMCPY_INTEL")]
    pub const MEMCPY_INTEL: Self = Self(sys::CL_COMMAND_MEMCPY_INTEL);

    /// `CL_COMMAND_MIGRATEMEM_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_COMMAND_MIGRATEMEM_INTEL")]
    pub const MIGRATEMEM_INTEL: Self = Self(sys::CL_COMMAND_MIGRATEMEM_INTEL);

    /// `CL_COMMAND_MEMADVISE_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_COMMAND_MEMADVISE_INTEL")]
    pub const MEMADVISE_INTEL: Self = Self(sys::CL_COMMAND_MEMADVISE_INTEL);

    /// `CL_COMMAND_READ_HOST_PIPE_INTEL`. Needs `cl_intel_program_scope_host_pipe`.
    #[doc(alias = "CL_COMMAND_READ_HOST_PIPE_INTEL")]
    pub const READ_HOST_PIPE_INTEL: Self = Self(sys::CL_COMMAND_READ_HOST_PIPE_INTEL);

    /// `CL_COMMAND_WRITE_HOST_PIPE_INTEL`. Needs `cl_intel_program_scope_host_pipe`.
    #[doc(alias = "CL_COMMAND_WRITE_HOST_PIPE_INTEL")]
    pub const WRITE_HOST_PIPE_INTEL: Self = Self(sys::CL_COMMAND_WRITE_HOST_PIPE_INTEL);
}

impl Named for CommandType {
    const C_TYPE: &'static str = "cl_command_type";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::NDRANGE_KERNEL, "CL_COMMAND_NDRANGE_KERNEL"),
        (Self::TASK, "CL_COMMAND_TASK"),
        (Self::NATIVE_KERNEL, "CL_COMMAND_NATIVE_KERNEL"),
        (Self::READ_BUFFER, "CL_COMMAND_READ_BUFFER"),
        (Self::WRITE_BUFFER, "CL_COMMAND_WRITE_BUFFER"),
        (Self::COPY_BUFFER, "CL_COMMAND_COPY_BUFFER"),
        (Self::READ_IMAGE, "CL_COMMAND_READ_IMAGE"),
        (Self::WRITE_IMAGE, "CL_COMMAND_WRITE_IMAGE"),
        (Self::COPY_IMAGE, "CL_COMMAND_COPY_IMAGE"),
        (Self::COPY_IMAGE_TO_BUFFER, "CL_COMMAND_COPY_IMAGE_TO_BUFFER"),
        (Self::COPY_BUFFER_TO_IMAGE, "CL_COMMAND_COPY_BUFFER_TO_IMAGE"),
        (Self::MAP_BUFFER, "CL_COMMAND_MAP_BUFFER"),
        (Self::MAP_IMAGE, "CL_COMMAND_MAP_IMAGE"),
        (Self::UNMAP_MEM_OBJECT, "CL_COMMAND_UNMAP_MEM_OBJECT"),
        (Self::MARKER, "CL_COMMAND_MARKER"),
        (Self::ACQUIRE_GL_OBJECTS, "CL_COMMAND_ACQUIRE_GL_OBJECTS"),
        (Self::RELEASE_GL_OBJECTS, "CL_COMMAND_RELEASE_GL_OBJECTS"),
        (Self::READ_BUFFER_RECT, "CL_COMMAND_READ_BUFFER_RECT"),
        (Self::WRITE_BUFFER_RECT, "CL_COMMAND_WRITE_BUFFER_RECT"),
        (Self::COPY_BUFFER_RECT, "CL_COMMAND_COPY_BUFFER_RECT"),
        (Self::USER, "CL_COMMAND_USER"),
        (Self::BARRIER, "CL_COMMAND_BARRIER"),
        (Self::MIGRATE_MEM_OBJECTS, "CL_COMMAND_MIGRATE_MEM_OBJECTS"),
        (Self::FILL_BUFFER, "CL_COMMAND_FILL_BUFFER"),
        (Self::FILL_IMAGE, "CL_COMMAND_FILL_IMAGE"),
        (Self::SVM_FREE, "CL_COMMAND_SVM_FREE"),
        (Self::SVM_MEMCPY, "CL_COMMAND_SVM_MEMCPY"),
        (Self::SVM_MEMFILL, "CL_COMMAND_SVM_MEMFILL"),
        (Self::SVM_MAP, "CL_COMMAND_SVM_MAP"),
        (Self::SVM_UNMAP, "CL_COMMAND_SVM_UNMAP"),
        (Self::SVM_MIGRATE_MEM, "CL_COMMAND_SVM_MIGRATE_MEM"),
        #[cfg(feature = "experimental")]
        (Self::COMMAND_BUFFER_KHR, "CL_COMMAND_COMMAND_BUFFER_KHR"),
        (Self::GL_FENCE_SYNC_OBJECT_KHR, "CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR"),
        (
            Self::ACQUIRE_DX9_MEDIA_SURFACES_KHR,
            "CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR",
        ),
        (
            Self::RELEASE_DX9_MEDIA_SURFACES_KHR,
            "CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR",
        ),
        (Self::ACQUIRE_EGL_OBJECTS_KHR, "CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR"),
        (Self::RELEASE_EGL_OBJECTS_KHR, "CL_COMMAND_RELEASE_EGL_OBJECTS_KHR"),
        (Self::EGL_FENCE_SYNC_OBJECT_KHR, "CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR"),
        (Self::SEMAPHORE_WAIT_KHR, "CL_COMMAND_SEMAPHORE_WAIT_KHR"),
        (Self::SEMAPHORE_SIGNAL_KHR, "CL_COMMAND_SEMAPHORE_SIGNAL_KHR"),
        (
            Self::ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR,
            "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR",
        ),
        (
            Self::RELEASE_EXTERNAL_MEM_OBJECTS_KHR,
            "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR",
        ),
        (Self::ACQUIRE_D3D10_OBJECTS_KHR, "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR"),
        (Self::RELEASE_D3D10_OBJECTS_KHR, "CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR"),
        (Self::ACQUIRE_D3D11_OBJECTS_KHR, "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR"),
        (Self::RELEASE_D3D11_OBJECTS_KHR, "CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR"),
        (Self::ACQUIRE_D3D9_OBJECTS_INTEL, "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL"),
        (Self::ACQUIRE_DX9_OBJECTS_INTEL, "CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL"),
        (Self::RELEASE_D3D9_OBJECTS_INTEL, "CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL"),
        (Self::RELEASE_DX9_OBJECTS_INTEL, "CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL"),
        (Self::MIGRATE_MEM_OBJECT_EXT, "CL_COMMAND_MIGRATE_MEM_OBJECT_EXT"),
        (
            Self::ACQUIRE_VA_API_MEDIA_SURFACES_INTEL,
            "CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL",
        ),
        (
            Self::RELEASE_VA_API_MEDIA_SURFACES_INTEL,
            "CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL",
        ),
        (Self::SVM_FREE_ARM, "CL_COMMAND_SVM_FREE_ARM"),
        (Self::SVM_MEMCPY_ARM, "CL_COMMAND_SVM_MEMCPY_ARM"),
        (Self::SVM_MEMFILL_ARM, "CL_COMMAND_SVM_MEMFILL_ARM"),
        (Self::SVM_MAP_ARM, "CL_COMMAND_SVM_MAP_ARM"),
        (Self::SVM_UNMAP_ARM, "CL_COMMAND_SVM_UNMAP_ARM"),
        (Self::ACQUIRE_GRALLOC_OBJECTS_IMG, "CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG"),
        (Self::RELEASE_GRALLOC_OBJECTS_IMG, "CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG"),
        (Self::GENERATE_MIPMAP_IMG, "CL_COMMAND_GENERATE_MIPMAP_IMG"),
        (Self::MEMFILL_INTEL, "CL_COMMAND_MEMFILL_INTEL"),
        (Self::MEMCPY_INTEL, "CL_COMMAND_MEMCPY_INTEL"),
        (Self::MIGRATEMEM_INTEL, "CL_COMMAND_MIGRATEMEM_INTEL"),
        (Self::MEMADVISE_INTEL, "CL_COMMAND_MEMADVISE_INTEL"),
        (Self::READ_HOST_PIPE_INTEL, "CL_COMMAND_READ_HOST_PIPE_INTEL"),
        (Self::WRITE_HOST_PIPE_INTEL, "CL_COMMAND_WRITE_HOST_PIPE_INTEL"),
    ];
}

crate::named::choices!(CommandType, u32);

/// A `cl_uint`, which may hold values not named here.
#[doc(alias = "command_termination_reason_arm")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CommandTerminationReasonArm(pub u32);

impl CommandTerminationReasonArm {
    /// `CL_COMMAND_TERMINATION_COMPLETION_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_COMMAND_TERMINATION_COMPLETION_ARM")]
    pub const COMPLETION_ARM: Self = Self(sys::CL_COMMAND_TERMINATION_COMPLETION_ARM);

    /// `CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM")]
    pub const CONTROLLED_SUCCESS_ARM: Self = Self(
        sys::CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM,
    );

    /// `CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM")]
    pub const CONTROLLED_FAILURE_ARM: Self = Self(
        sys::CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM,
    );

    /// `CL_COMMAND_TERMINATION_ERROR_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_COMMAND_TERMINATION_ERROR_ARM")]
    pub const ERROR_ARM: Self = Self(sys::CL_COMMAND_TERMINATION_ERROR_ARM);
}

impl Named for CommandTerminationReasonArm {
    const C_TYPE: &'static str = "cl_uint";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::COMPLETION_ARM, "CL_COMMAND_TERMINATION_COMPLETION_ARM"),
        (Self::CONTROLLED_SUCCESS_ARM, "CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM"),
        (Self::CONTROLLED_FAILURE_ARM, "CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM"),
        (Self::ERROR_ARM, "CL_COMMAND_TERMINATION_ERROR_ARM"),
    ];
}

crate::named::choices!(CommandTerminationReasonArm, u32);
