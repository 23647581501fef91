// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `queue`.

use super::*;

/// A `cl_queue_priority_khr`, which may hold values not named here. Needs `cl_khr_priority_hints`.
#[doc(alias = "cl_queue_priority_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct QueuePriorityKhr(pub u32);

impl QueuePriorityKhr {
    /// `CL_QUEUE_PRIORITY_HIGH_KHR`. Needs `cl_khr_priority_hints`.
    #[doc(alias = "CL_QUEUE_PRIORITY_HIGH_KHR")]
    pub const HIGH_KHR: Self = Self(sys::CL_QUEUE_PRIORITY_HIGH_KHR);

    /// `CL_QUEUE_PRIORITY_MED_KHR`. Needs `cl_khr_priority_hints`.
    #[doc(alias = "CL_QUEUE_PRIORITY_MED_KHR")]
    pub const MED_KHR: Self = Self(sys::CL_QUEUE_PRIORITY_MED_KHR);

    /// `CL_QUEUE_PRIORITY_LOW_KHR`. Needs `cl_khr_priority_hints`.
    #[doc(alias = "CL_QUEUE_PRIORITY_LOW_KHR")]
    pub const LOW_KHR: Self = Self(sys::CL_QUEUE_PRIORITY_LOW_KHR);
}

impl Named for QueuePriorityKhr {
    const C_TYPE: &'static str = "cl_queue_priority_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::HIGH_KHR, "CL_QUEUE_PRIORITY_HIGH_KHR"),
        (Self::MED_KHR, "CL_QUEUE_PRIORITY_MED_KHR"),
        (Self::LOW_KHR, "CL_QUEUE_PRIORITY_LOW_KHR"),
    ];
}

crate::named::choices!(QueuePriorityKhr, u32);

/// A `cl_queue_properties`, which may hold values not named here. Since OpenCL 2.0.
#[doc(alias = "cl_queue_properties")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct QueueProperties(pub u64);

impl QueueProperties {
    /// `CL_QUEUE_PROPERTIES`. Since OpenCL 1.0.
    #[doc(alias = "CL_QUEUE_PROPERTIES")]
    pub const PROPERTIES: Self = Self(sys::CL_QUEUE_PROPERTIES as u64);

    /// `CL_QUEUE_SIZE`. Since OpenCL 2.0.
    #[doc(alias = "CL_QUEUE_SIZE")]
    pub const SIZE: Self = Self(sys::CL_QUEUE_SIZE as u64);

    /// `CL_QUEUE_PRIORITY_KHR`. Needs `cl_khr_priority_hints`.
    #[doc(alias = "CL_QUEUE_PRIORITY_KHR")]
    pub const PRIORITY_KHR: Self = Self(sys::CL_QUEUE_PRIORITY_KHR);

    /// `CL_QUEUE_THROTTLE_KHR`. Needs `cl_khr_throttle_hints`.
    #[doc(alias = "CL_QUEUE_THROTTLE_KHR")]
    pub const THROTTLE_KHR: Self = Self(sys::CL_QUEUE_THROTTLE_KHR);

    /// `CL_QUEUE_FAMILY_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_FAMILY_INTEL")]
    pub const FAMILY_INTEL: Self = Self(sys::CL_QUEUE_FAMILY_INTEL);

    /// `CL_QUEUE_INDEX_INTEL`. Needs `cl_intel_command_queue_families`.
    #[doc(alias = "CL_QUEUE_INDEX_INTEL")]
    pub const INDEX_INTEL: Self = Self(sys::CL_QUEUE_INDEX_INTEL);

    /// `CL_QUEUE_JOB_SLOT_ARM`. Needs `cl_arm_job_slot_selection`.
    #[doc(alias = "CL_QUEUE_JOB_SLOT_ARM")]
    pub const JOB_SLOT_ARM: Self = Self(sys::CL_QUEUE_JOB_SLOT_ARM);

    /// `CL_QUEUE_KERNEL_BATCHING_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_QUEUE_KERNEL_BATCHING_ARM")]
    pub const KERNEL_BATCHING_ARM: Self = Self(sys::CL_QUEUE_KERNEL_BATCHING_ARM);

    /// `CL_QUEUE_DEFERRED_FLUSH_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_QUEUE_DEFERRED_FLUSH_ARM")]
    pub const DEFERRED_FLUSH_ARM: Self = Self(sys::CL_QUEUE_DEFERRED_FLUSH_ARM);

    /// `CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM")]
    pub const COMPUTE_UNIT_LIMIT_ARM: Self = Self(sys::CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM);

    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG")]
    pub const COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG: Self = Self(
        sys::CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG,
    );

    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG")]
    pub const COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG: Self = Self(
        sys::CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG,
    );

    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG")]
    pub const COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG: Self = Self(
        sys::CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG,
    );
}

impl Named for QueueProperties {
    const C_TYPE: &'static str = "cl_queue_properties";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::PROPERTIES, "CL_QUEUE_PROPERTIES"),
        (Self::SIZE, "CL_QUEUE_SIZE"),
        (Self::PRIORITY_KHR, "CL_QUEUE_PRIORITY_KHR"),
        (Self::THROTTLE_KHR, "CL_QUEUE_THROTTLE_KHR"),
        (Self::FAMILY_INTEL, "CL_QUEUE_FAMILY_INTEL"),
        (Self::INDEX_INTEL, "CL_QUEUE_INDEX_INTEL"),
        (Self::JOB_SLOT_ARM, "CL_QUEUE_JOB_SLOT_ARM"),
        (Self::KERNEL_BATCHING_ARM, "CL_QUEUE_KERNEL_BATCHING_ARM"),
        (Self::DEFERRED_FLUSH_ARM, "CL_QUEUE_DEFERRED_FLUSH_ARM"),
        (Self::COMPUTE_UNIT_LIMIT_ARM, "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM"),
        (
            Self::COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG,
            "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG",
        ),
        (
            Self::COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG,
            "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG",
        ),
        (
            Self::COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG,
            "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG",
        ),
    ];
}

crate::named::choices!(QueueProperties, u64);

/// A `cl_queue_throttle_khr`, which may hold values not named here. Needs `cl_khr_throttle_hints`.
#[doc(alias = "cl_queue_throttle_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct QueueThrottleKhr(pub u32);

impl QueueThrottleKhr {
    /// `CL_QUEUE_THROTTLE_HIGH_KHR`. Needs `cl_khr_throttle_hints`.
    #[doc(alias = "CL_QUEUE_THROTTLE_HIGH_KHR")]
    pub const HIGH_KHR: Self = Self(sys::CL_QUEUE_THROTTLE_HIGH_KHR);

    /// `CL_QUEUE_THROTTLE_MED_KHR`. Needs `cl_khr_throttle_hints`.
    #[doc(alias = "CL_QUEUE_THROTTLE_MED_KHR")]
    pub const MED_KHR: Self = Self(sys::CL_QUEUE_THROTTLE_MED_KHR);

    /// `CL_QUEUE_THROTTLE_LOW_KHR`. Needs `cl_khr_throttle_hints`.
    #[doc(alias = "CL_QUEUE_THROTTLE_LOW_KHR")]
    pub const LOW_KHR: Self = Self(sys::CL_QUEUE_THROTTLE_LOW_KHR);
}

impl Named for QueueThrottleKhr {
    const C_TYPE: &'static str = "cl_queue_throttle_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::HIGH_KHR, "CL_QUEUE_THROTTLE_HIGH_KHR"),
        (Self::MED_KHR, "CL_QUEUE_THROTTLE_MED_KHR"),
        (Self::LOW_KHR, "CL_QUEUE_THROTTLE_LOW_KHR"),
    ];
}

crate::named::choices!(QueueThrottleKhr, u32);
