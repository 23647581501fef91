// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `kernel`.

use super::*;

/// A `cl_kernel_arg_access_qualifier`, which may hold values not named here. Since OpenCL 1.2.
#[doc(alias = "cl_kernel_arg_access_qualifier")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KernelArgAccessQualifier(pub u32);

impl KernelArgAccessQualifier {
    /// `CL_KERNEL_ARG_ACCESS_READ_ONLY`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_READ_ONLY")]
    pub const READ_ONLY: Self = Self(sys::CL_KERNEL_ARG_ACCESS_READ_ONLY);

    /// `CL_KERNEL_ARG_ACCESS_WRITE_ONLY`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_WRITE_ONLY")]
    pub const WRITE_ONLY: Self = Self(sys::CL_KERNEL_ARG_ACCESS_WRITE_ONLY);

    /// `CL_KERNEL_ARG_ACCESS_READ_WRITE`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_READ_WRITE")]
    pub const READ_WRITE: Self = Self(sys::CL_KERNEL_ARG_ACCESS_READ_WRITE);

    /// `CL_KERNEL_ARG_ACCESS_NONE`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_NONE")]
    pub const NONE: Self = Self(sys::CL_KERNEL_ARG_ACCESS_NONE);
}

impl Named for KernelArgAccessQualifier {
    const C_TYPE: &'static str = "cl_kernel_arg_access_qualifier";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::READ_ONLY, "CL_KERNEL_ARG_ACCESS_READ_ONLY"),
        (Self::WRITE_ONLY, "CL_KERNEL_ARG_ACCESS_WRITE_ONLY"),
        (Self::READ_WRITE, "CL_KERNEL_ARG_ACCESS_READ_WRITE"),
        (Self::NONE, "CL_KERNEL_ARG_ACCESS_NONE"),
    ];
}

crate::named::choices!(KernelArgAccessQualifier, u32);

/// A `cl_kernel_arg_address_qualifier`, which may hold values not named here. Since OpenCL 1.2.
#[doc(alias = "cl_kernel_arg_address_qualifier")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KernelArgAddressQualifier(pub u32);

impl KernelArgAddressQualifier {
    /// `CL_KERNEL_ARG_ADDRESS_GLOBAL`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_GLOBAL")]
    pub const GLOBAL: Self = Self(sys::CL_KERNEL_ARG_ADDRESS_GLOBAL);

    /// `CL_KERNEL_ARG_ADDRESS_LOCAL`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_LOCAL")]
    pub const LOCAL: Self = Self(sys::CL_KERNEL_ARG_ADDRESS_LOCAL);

    /// `CL_KERNEL_ARG_ADDRESS_CONSTANT`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_CONSTANT")]
    pub const CONSTANT: Self = Self(sys::CL_KERNEL_ARG_ADDRESS_CONSTANT);

    /// `CL_KERNEL_ARG_ADDRESS_PRIVATE`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_PRIVATE")]
    pub const PRIVATE: Self = Self(sys::CL_KERNEL_ARG_ADDRESS_PRIVATE);
}

impl Named for KernelArgAddressQualifier {
    const C_TYPE: &'static str = "cl_kernel_arg_address_qualifier";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::GLOBAL, "CL_KERNEL_ARG_ADDRESS_GLOBAL"),
        (Self::LOCAL, "CL_KERNEL_ARG_ADDRESS_LOCAL"),
        (Self::CONSTANT, "CL_KERNEL_ARG_ADDRESS_CONSTANT"),
        (Self::PRIVATE, "CL_KERNEL_ARG_ADDRESS_PRIVATE"),
    ];
}

crate::named::choices!(KernelArgAddressQualifier, u32);

/// The flags of a `cl_kernel_arg_type_qualifier`. Unknown bits are kept. Since OpenCL 1.2.
#[doc(alias = "cl_kernel_arg_type_qualifier")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KernelArgTypeQualifier(pub u64);

impl KernelArgTypeQualifier {
    /// `CL_KERNEL_ARG_TYPE_NONE`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_NONE")]
    pub const NONE: Self = Self(sys::CL_KERNEL_ARG_TYPE_NONE);

    /// `CL_KERNEL_ARG_TYPE_CONST`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_CONST")]
    pub const CONST: Self = Self(sys::CL_KERNEL_ARG_TYPE_CONST);

    /// `CL_KERNEL_ARG_TYPE_RESTRICT`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_RESTRICT")]
    pub const RESTRICT: Self = Self(sys::CL_KERNEL_ARG_TYPE_RESTRICT);

    /// `CL_KERNEL_ARG_TYPE_VOLATILE`. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_VOLATILE")]
    pub const VOLATILE: Self = Self(sys::CL_KERNEL_ARG_TYPE_VOLATILE);

    /// `CL_KERNEL_ARG_TYPE_PIPE`. Since OpenCL 2.0.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_PIPE")]
    pub const PIPE: Self = Self(sys::CL_KERNEL_ARG_TYPE_PIPE);
}

impl Named for KernelArgTypeQualifier {
    const C_TYPE: &'static str = "cl_kernel_arg_type_qualifier";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::NONE, "CL_KERNEL_ARG_TYPE_NONE"),
        (Self::CONST, "CL_KERNEL_ARG_TYPE_CONST"),
        (Self::RESTRICT, "CL_KERNEL_ARG_TYPE_RESTRICT"),
        (Self::VOLATILE, "CL_KERNEL_ARG_TYPE_VOLATILE"),
        (Self::PIPE, "CL_KERNEL_ARG_TYPE_PIPE"),
    ];
}

crate::named::flags!(KernelArgTypeQualifier, u64);

/// A `cl_kernel_exec_info`, which may hold values not named here. Since OpenCL 2.0.
#[doc(alias = "cl_kernel_exec_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KernelExecInfo(pub u32);

impl KernelExecInfo {
    /// `CL_KERNEL_EXEC_INFO_SVM_PTRS`. Since OpenCL 2.0.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_PTRS")]
    pub const SVM_PTRS: Self = Self(sys::CL_KERNEL_EXEC_INFO_SVM_PTRS);

    /// `CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM`. Since OpenCL 2.0.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM")]
    pub const SVM_FINE_GRAIN_SYSTEM: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM,
    );

    /// `CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR`. Needs `cl_khr_unified_svm`. Experimental: it may change or go.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const SVM_INDIRECT_ACCESS_KHR: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR,
    );

    /// `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM")]
    pub const WORKGROUP_BATCH_SIZE_ARM: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM,
    );

    /// `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM")]
    pub const WORKGROUP_BATCH_SIZE_MODIFIER_ARM: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM,
    );

    /// `CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM")]
    pub const WARP_COUNT_LIMIT_ARM: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM,
    );

    /// `CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM")]
    pub const COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM,
    );

    /// `CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL")]
    pub const INDIRECT_HOST_ACCESS_INTEL: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL,
    );

    /// `CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL")]
    pub const INDIRECT_DEVICE_ACCESS_INTEL: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL,
    );

    /// `CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL")]
    pub const INDIRECT_SHARED_ACCESS_INTEL: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL,
    );

    /// `CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL")]
    pub const USM_PTRS_INTEL: Self = Self(sys::CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL);

    /// `CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT`. Needs `cl_ext_buffer_device_address`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT")]
    pub const DEVICE_PTRS_EXT: Self = Self(sys::CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT);
}

impl Named for KernelExecInfo {
    const C_TYPE: &'static str = "cl_kernel_exec_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::SVM_PTRS, "CL_KERNEL_EXEC_INFO_SVM_PTRS"),
        (Self::SVM_FINE_GRAIN_SYSTEM, "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM"),
        #[cfg(feature = "experimental")]
        (Self::SVM_INDIRECT_ACCESS_KHR, "CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR"),
        (Self::WORKGROUP_BATCH_SIZE_ARM, "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM"),
        (
            Self::WORKGROUP_BATCH_SIZE_MODIFIER_ARM,
            "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
        ),
        (Self::WARP_COUNT_LIMIT_ARM, "CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM"),
        (
            Self::COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM,
            "CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM",
        ),
        (
            Self::INDIRECT_HOST_ACCESS_INTEL,
            "CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL",
        ),
        (
            Self::INDIRECT_DEVICE_ACCESS_INTEL,
            "CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL",
        ),
        (
            Self::INDIRECT_SHARED_ACCESS_INTEL,
            "CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL",
        ),
        (Self::USM_PTRS_INTEL, "CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL"),
        (Self::DEVICE_PTRS_EXT, "CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT"),
    ];
}

crate::named::choices!(KernelExecInfo, u32);

/// A `cl_kernel_exec_info_arm`, which may hold values not named here. Needs `cl_arm_shared_virtual_memory`.
#[doc(alias = "cl_kernel_exec_info_arm")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KernelExecInfoArm(pub u32);

impl KernelExecInfoArm {
    /// `CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM")]
    pub const SVM_PTRS_ARM: Self = Self(sys::CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM);

    /// `CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM")]
    pub const SVM_FINE_GRAIN_SYSTEM_ARM: Self = Self(
        sys::CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM,
    );
}

impl Named for KernelExecInfoArm {
    const C_TYPE: &'static str = "cl_kernel_exec_info_arm";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::SVM_PTRS_ARM, "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM"),
        (
            Self::SVM_FINE_GRAIN_SYSTEM_ARM,
            "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM",
        ),
    ];
}

crate::named::choices!(KernelExecInfoArm, u32);
