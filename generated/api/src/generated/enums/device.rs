// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `device`.

use super::*;

/// The flags of a `cl_device_affinity_domain`. Unknown bits are kept. Since OpenCL 1.2.
#[doc(alias = "cl_device_affinity_domain")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceAffinityDomain(pub u64);

impl DeviceAffinityDomain {
    /// `CL_DEVICE_AFFINITY_DOMAIN_NUMA`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_NUMA")]
    pub const NUMA: Self = Self(sys::CL_DEVICE_AFFINITY_DOMAIN_NUMA);

    /// `CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE")]
    pub const L4_CACHE: Self = Self(sys::CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE);

    /// `CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE")]
    pub const L3_CACHE: Self = Self(sys::CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE);

    /// `CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE")]
    pub const L2_CACHE: Self = Self(sys::CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE);

    /// `CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE")]
    pub const L1_CACHE: Self = Self(sys::CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE);

    /// `CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE")]
    pub const NEXT_PARTITIONABLE: Self = Self(
        sys::CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE,
    );
}

impl Named for DeviceAffinityDomain {
    const C_TYPE: &'static str = "cl_device_affinity_domain";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::NUMA, "CL_DEVICE_AFFINITY_DOMAIN_NUMA"),
        (Self::L4_CACHE, "CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE"),
        (Self::L3_CACHE, "CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE"),
        (Self::L2_CACHE, "CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE"),
        (Self::L1_CACHE, "CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE"),
        (Self::NEXT_PARTITIONABLE, "CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE"),
    ];
}

crate::named::flags!(DeviceAffinityDomain, u64);

/// The flags of a `cl_device_atomic_capabilities`. Unknown bits are kept. Since OpenCL 3.0.
#[doc(alias = "cl_device_atomic_capabilities")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceAtomicCapabilities(pub u64);

impl DeviceAtomicCapabilities {
    /// `CL_DEVICE_ATOMIC_ORDER_RELAXED`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_RELAXED")]
    pub const ORDER_RELAXED: Self = Self(sys::CL_DEVICE_ATOMIC_ORDER_RELAXED);

    /// `CL_DEVICE_ATOMIC_ORDER_ACQ_REL`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_ACQ_REL")]
    pub const ORDER_ACQ_REL: Self = Self(sys::CL_DEVICE_ATOMIC_ORDER_ACQ_REL);

    /// `CL_DEVICE_ATOMIC_ORDER_SEQ_CST`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_SEQ_CST")]
    pub const ORDER_SEQ_CST: Self = Self(sys::CL_DEVICE_ATOMIC_ORDER_SEQ_CST);

    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM")]
    pub const SCOPE_WORK_ITEM: Self = Self(sys::CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM);

    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP")]
    pub const SCOPE_WORK_GROUP: Self = Self(sys::CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP);

    /// `CL_DEVICE_ATOMIC_SCOPE_DEVICE`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_DEVICE")]
    pub const SCOPE_DEVICE: Self = Self(sys::CL_DEVICE_ATOMIC_SCOPE_DEVICE);

    /// `CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES")]
    pub const SCOPE_ALL_DEVICES: Self = Self(sys::CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES);
}

impl Named for DeviceAtomicCapabilities {
    const C_TYPE: &'static str = "cl_device_atomic_capabilities";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::ORDER_RELAXED, "CL_DEVICE_ATOMIC_ORDER_RELAXED"),
        (Self::ORDER_ACQ_REL, "CL_DEVICE_ATOMIC_ORDER_ACQ_REL"),
        (Self::ORDER_SEQ_CST, "CL_DEVICE_ATOMIC_ORDER_SEQ_CST"),
        (Self::SCOPE_WORK_ITEM, "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM"),
        (Self::SCOPE_WORK_GROUP, "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP"),
        (Self::SCOPE_DEVICE, "CL_DEVICE_ATOMIC_SCOPE_DEVICE"),
        (Self::SCOPE_ALL_DEVICES, "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES"),
    ];
}

crate::named::flags!(DeviceAtomicCapabilities, u64);

/// The flags of a `cl_device_command_buffer_capabilities_khr`. Unknown bits are kept. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[doc(alias = "cl_device_command_buffer_capabilities_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceCommandBufferCapabilitiesKhr(pub u64);

#[cfg(feature = "experimental")]
impl DeviceCommandBufferCapabilitiesKhr {
    /// `CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_KERNEL_PRINTF_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR,
    );

    /// `CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR`. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR,
    );

    /// `CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR`. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_SIMULTANEOUS_USE_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR,
    );

    /// `CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR`. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITY_MULTIPLE_QUEUE_KHR: Self = Self(
        sys::CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR,
    );
}

#[cfg(feature = "experimental")]
impl Named for DeviceCommandBufferCapabilitiesKhr {
    const C_TYPE: &'static str = "cl_device_command_buffer_capabilities_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_KERNEL_PRINTF_KHR,
            "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR,
            "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_SIMULTANEOUS_USE_KHR,
            "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR",
        ),
        #[cfg(feature = "experimental")]
        (
            Self::CAPABILITY_MULTIPLE_QUEUE_KHR,
            "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR",
        ),
    ];
}

#[cfg(feature = "experimental")]
crate::named::flags!(DeviceCommandBufferCapabilitiesKhr, u64);

/// The flags of a `cl_device_controlled_termination_capabilities_arm`. Unknown bits are kept. Needs `cl_arm_controlled_kernel_termination`.
#[doc(alias = "cl_device_controlled_termination_capabilities_arm")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceControlledTerminationCapabilitiesArm(pub u64);

impl DeviceControlledTerminationCapabilitiesArm {
    /// `CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM")]
    pub const SUCCESS_ARM: Self = Self(
        sys::CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM,
    );

    /// `CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM")]
    pub const FAILURE_ARM: Self = Self(
        sys::CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM,
    );

    /// `CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM`. Needs `cl_arm_controlled_kernel_termination`.
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM")]
    pub const QUERY_ARM: Self = Self(sys::CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM);
}

impl Named for DeviceControlledTerminationCapabilitiesArm {
    const C_TYPE: &'static str = "cl_device_controlled_termination_capabilities_arm";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::SUCCESS_ARM, "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM"),
        (Self::FAILURE_ARM, "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM"),
        (Self::QUERY_ARM, "CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM"),
    ];
}

crate::named::flags!(DeviceControlledTerminationCapabilitiesArm, u64);

/// The flags of a `cl_device_device_enqueue_capabilities`. Unknown bits are kept. Since OpenCL 3.0.
#[doc(alias = "cl_device_device_enqueue_capabilities")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceDeviceEnqueueCapabilities(pub u64);

impl DeviceDeviceEnqueueCapabilities {
    /// `CL_DEVICE_QUEUE_SUPPORTED`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_QUEUE_SUPPORTED")]
    pub const QUEUE_SUPPORTED: Self = Self(sys::CL_DEVICE_QUEUE_SUPPORTED);

    /// `CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT`. Since OpenCL 3.0.
    #[doc(alias = "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT")]
    pub const QUEUE_REPLACEABLE_DEFAULT: Self = Self(
        sys::CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT,
    );
}

impl Named for DeviceDeviceEnqueueCapabilities {
    const C_TYPE: &'static str = "cl_device_device_enqueue_capabilities";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::QUEUE_SUPPORTED, "CL_DEVICE_QUEUE_SUPPORTED"),
        (Self::QUEUE_REPLACEABLE_DEFAULT, "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT"),
    ];
}

crate::named::flags!(DeviceDeviceEnqueueCapabilities, u64);

/// The flags of a `cl_device_exec_capabilities`. Unknown bits are kept. Since OpenCL 1.0.
#[doc(alias = "cl_device_exec_capabilities")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceExecCapabilities(pub u64);

impl DeviceExecCapabilities {
    /// `CL_EXEC_KERNEL`. Since OpenCL 1.0.
    #[doc(alias = "CL_EXEC_KERNEL")]
    pub const KERNEL: Self = Self(sys::CL_EXEC_KERNEL);

    /// `CL_EXEC_NATIVE_KERNEL`. Since OpenCL 1.0.
    #[doc(alias = "CL_EXEC_NATIVE_KERNEL")]
    pub const NATIVE_KERNEL: Self = Self(sys::CL_EXEC_NATIVE_KERNEL);
}

impl Named for DeviceExecCapabilities {
    const C_TYPE: &'static str = "cl_device_exec_capabilities";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::KERNEL, "CL_EXEC_KERNEL"),
        (Self::NATIVE_KERNEL, "CL_EXEC_NATIVE_KERNEL"),
    ];
}

crate::named::flags!(DeviceExecCapabilities, u64);

/// The flags of a `cl_device_feature_capabilities_intel`. Unknown bits are kept. Needs `cl_intel_device_attribute_query`.
#[doc(alias = "cl_device_feature_capabilities_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceFeatureCapabilitiesIntel(pub u64);

impl DeviceFeatureCapabilitiesIntel {
    /// `CL_DEVICE_FEATURE_FLAG_DP4A_INTEL`. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL")]
    pub const FLAG_DP4A_INTEL: Self = Self(sys::CL_DEVICE_FEATURE_FLAG_DP4A_INTEL);

    /// `CL_DEVICE_FEATURE_FLAG_DPAS_INTEL`. Needs `cl_intel_device_attribute_query`.
    #[doc(alias = "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL")]
    pub const FLAG_DPAS_INTEL: Self = Self(sys::CL_DEVICE_FEATURE_FLAG_DPAS_INTEL);
}

impl Named for DeviceFeatureCapabilitiesIntel {
    const C_TYPE: &'static str = "cl_device_feature_capabilities_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::FLAG_DP4A_INTEL, "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL"),
        (Self::FLAG_DPAS_INTEL, "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL"),
    ];
}

crate::named::flags!(DeviceFeatureCapabilitiesIntel, u64);

/// The flags of a `cl_device_fp_atomic_capabilities_ext`. Unknown bits are kept. Needs `cl_ext_float_atomics`.
#[doc(alias = "cl_device_fp_atomic_capabilities_ext")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceFpAtomicCapabilitiesExt(pub u64);

impl DeviceFpAtomicCapabilitiesExt {
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT`. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT")]
    pub const GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: Self = Self(
        sys::CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT,
    );

    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT`. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT")]
    pub const GLOBAL_FP_ATOMIC_ADD_EXT: Self = Self(
        sys::CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT,
    );

    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT`. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT")]
    pub const GLOBAL_FP_ATOMIC_MIN_MAX_EXT: Self = Self(
        sys::CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT,
    );

    /// `CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT`. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT")]
    pub const LOCAL_FP_ATOMIC_LOAD_STORE_EXT: Self = Self(
        sys::CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT,
    );

    /// `CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT`. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT")]
    pub const LOCAL_FP_ATOMIC_ADD_EXT: Self = Self(
        sys::CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT,
    );

    /// `CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT`. Needs `cl_ext_float_atomics`.
    #[doc(alias = "CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT")]
    pub const LOCAL_FP_ATOMIC_MIN_MAX_EXT: Self = Self(
        sys::CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT,
    );
}

impl Named for DeviceFpAtomicCapabilitiesExt {
    const C_TYPE: &'static str = "cl_device_fp_atomic_capabilities_ext";
    const NAMES: &'static [(Self, &'static str)] = &[
        (
            Self::GLOBAL_FP_ATOMIC_LOAD_STORE_EXT,
            "CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT",
        ),
        (Self::GLOBAL_FP_ATOMIC_ADD_EXT, "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT"),
        (Self::GLOBAL_FP_ATOMIC_MIN_MAX_EXT, "CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT"),
        (
            Self::LOCAL_FP_ATOMIC_LOAD_STORE_EXT,
            "CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT",
        ),
        (Self::LOCAL_FP_ATOMIC_ADD_EXT, "CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT"),
        (Self::LOCAL_FP_ATOMIC_MIN_MAX_EXT, "CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT"),
    ];
}

crate::named::flags!(DeviceFpAtomicCapabilitiesExt, u64);

/// The flags of a `cl_device_fp_config`. Unknown bits are kept. Since OpenCL 1.0.
#[doc(alias = "cl_device_fp_config")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceFpConfig(pub u64);

impl DeviceFpConfig {
    /// `CL_FP_DENORM`. Since OpenCL 1.0.
    #[doc(alias = "CL_FP_DENORM")]
    pub const DENORM: Self = Self(sys::CL_FP_DENORM);

    /// `CL_FP_INF_NAN`. Since OpenCL 1.0.
    #[doc(alias = "CL_FP_INF_NAN")]
    pub const INF_NAN: Self = Self(sys::CL_FP_INF_NAN);

    /// `CL_FP_ROUND_TO_NEAREST`. Since OpenCL 1.0.
    #[doc(alias = "CL_FP_ROUND_TO_NEAREST")]
    pub const ROUND_TO_NEAREST: Self = Self(sys::CL_FP_ROUND_TO_NEAREST);

    /// `CL_FP_ROUND_TO_ZERO`. Since OpenCL 1.0.
    #[doc(alias = "CL_FP_ROUND_TO_ZERO")]
    pub const ROUND_TO_ZERO: Self = Self(sys::CL_FP_ROUND_TO_ZERO);

    /// `CL_FP_ROUND_TO_INF`. Since OpenCL 1.0.
    #[doc(alias = "CL_FP_ROUND_TO_INF")]
    pub const ROUND_TO_INF: Self = Self(sys::CL_FP_ROUND_TO_INF);

    /// `CL_FP_FMA`. Since OpenCL 1.0.
    #[doc(alias = "CL_FP_FMA")]
    pub const FMA: Self = Self(sys::CL_FP_FMA);

    /// `CL_FP_SOFT_FLOAT`. Since OpenCL 1.1.
    #[doc(alias = "CL_FP_SOFT_FLOAT")]
    pub const SOFT_FLOAT: Self = Self(sys::CL_FP_SOFT_FLOAT);

    /// `CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT`. Since OpenCL 1.2.
    #[doc(alias = "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT")]
    pub const CORRECTLY_ROUNDED_DIVIDE_SQRT: Self = Self(
        sys::CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT,
    );
}

impl Named for DeviceFpConfig {
    const C_TYPE: &'static str = "cl_device_fp_config";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::DENORM, "CL_FP_DENORM"),
        (Self::INF_NAN, "CL_FP_INF_NAN"),
        (Self::ROUND_TO_NEAREST, "CL_FP_ROUND_TO_NEAREST"),
        (Self::ROUND_TO_ZERO, "CL_FP_ROUND_TO_ZERO"),
        (Self::ROUND_TO_INF, "CL_FP_ROUND_TO_INF"),
        (Self::FMA, "CL_FP_FMA"),
        (Self::SOFT_FLOAT, "CL_FP_SOFT_FLOAT"),
        (Self::CORRECTLY_ROUNDED_DIVIDE_SQRT, "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT"),
    ];
}

crate::named::flags!(DeviceFpConfig, u64);

/// The flags of a `cl_device_integer_dot_product_capabilities`. Unknown bits are kept. Since OpenCL 3.1.
#[doc(alias = "cl_device_integer_dot_product_capabilities")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceIntegerDotProductCapabilities(pub u64);

impl DeviceIntegerDotProductCapabilities {
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED")]
    pub const INPUT_4X8BIT_PACKED: Self = Self(
        sys::CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT`. Since OpenCL 3.1.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT")]
    pub const INPUT_4X8BIT: Self = Self(sys::CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT);
}

impl Named for DeviceIntegerDotProductCapabilities {
    const C_TYPE: &'static str = "cl_device_integer_dot_product_capabilities";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::INPUT_4X8BIT_PACKED, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED"),
        (Self::INPUT_4X8BIT, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT"),
    ];
}

crate::named::flags!(DeviceIntegerDotProductCapabilities, u64);

/// The flags of a `cl_device_integer_dot_product_capabilities_khr`. Unknown bits are kept. Needs `cl_khr_integer_dot_product`.
#[doc(alias = "cl_device_integer_dot_product_capabilities_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceIntegerDotProductCapabilitiesKhr(pub u64);

impl DeviceIntegerDotProductCapabilitiesKhr {
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR`. Needs `cl_khr_integer_dot_product`.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR")]
    pub const INPUT_4X8BIT_PACKED_KHR: Self = Self(
        sys::CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR`. Needs `cl_khr_integer_dot_product`.
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR")]
    pub const INPUT_4X8BIT_KHR: Self = Self(
        sys::CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR,
    );
}

impl Named for DeviceIntegerDotProductCapabilitiesKhr {
    const C_TYPE: &'static str = "cl_device_integer_dot_product_capabilities_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (
            Self::INPUT_4X8BIT_PACKED_KHR,
            "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR",
        ),
        (Self::INPUT_4X8BIT_KHR, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR"),
    ];
}

crate::named::flags!(DeviceIntegerDotProductCapabilitiesKhr, u64);

/// The flags of a `cl_device_kernel_clock_capabilities_khr`. Unknown bits are kept. Needs `cl_khr_kernel_clock`.
#[doc(alias = "cl_device_kernel_clock_capabilities_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceKernelClockCapabilitiesKhr(pub u64);

impl DeviceKernelClockCapabilitiesKhr {
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR`. Needs `cl_khr_kernel_clock`.
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR")]
    pub const SCOPE_DEVICE_KHR: Self = Self(
        sys::CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR,
    );

    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR`. Needs `cl_khr_kernel_clock`.
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR")]
    pub const SCOPE_WORK_GROUP_KHR: Self = Self(
        sys::CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR,
    );

    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR`. Needs `cl_khr_kernel_clock`.
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR")]
    pub const SCOPE_SUB_GROUP_KHR: Self = Self(
        sys::CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR,
    );
}

impl Named for DeviceKernelClockCapabilitiesKhr {
    const C_TYPE: &'static str = "cl_device_kernel_clock_capabilities_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::SCOPE_DEVICE_KHR, "CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR"),
        (Self::SCOPE_WORK_GROUP_KHR, "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR"),
        (Self::SCOPE_SUB_GROUP_KHR, "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR"),
    ];
}

crate::named::flags!(DeviceKernelClockCapabilitiesKhr, u64);

/// A `cl_device_local_mem_type`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_device_local_mem_type")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceLocalMemType(pub u32);

impl DeviceLocalMemType {
    /// `CL_LOCAL`. Since OpenCL 1.0.
    #[doc(alias = "CL_LOCAL")]
    pub const LOCAL: Self = Self(sys::CL_LOCAL);

    /// `CL_GLOBAL`. Since OpenCL 1.0.
    #[doc(alias = "CL_GLOBAL")]
    pub const GLOBAL: Self = Self(sys::CL_GLOBAL);
}

impl Named for DeviceLocalMemType {
    const C_TYPE: &'static str = "cl_device_local_mem_type";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::LOCAL, "CL_LOCAL"),
        (Self::GLOBAL, "CL_GLOBAL"),
    ];
}

crate::named::choices!(DeviceLocalMemType, u32);

/// A `cl_device_mem_cache_type`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_device_mem_cache_type")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceMemCacheType(pub u32);

impl DeviceMemCacheType {
    /// `CL_NONE`. Since OpenCL 1.0.
    #[doc(alias = "CL_NONE")]
    pub const NONE: Self = Self(sys::CL_NONE);

    /// `CL_READ_ONLY_CACHE`. Since OpenCL 1.0.
    #[doc(alias = "CL_READ_ONLY_CACHE")]
    pub const READ_ONLY_CACHE: Self = Self(sys::CL_READ_ONLY_CACHE);

    /// `CL_READ_WRITE_CACHE`. Since OpenCL 1.0.
    #[doc(alias = "CL_READ_WRITE_CACHE")]
    pub const READ_WRITE_CACHE: Self = Self(sys::CL_READ_WRITE_CACHE);
}

impl Named for DeviceMemCacheType {
    const C_TYPE: &'static str = "cl_device_mem_cache_type";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::NONE, "CL_NONE"),
        (Self::READ_ONLY_CACHE, "CL_READ_ONLY_CACHE"),
        (Self::READ_WRITE_CACHE, "CL_READ_WRITE_CACHE"),
    ];
}

crate::named::choices!(DeviceMemCacheType, u32);

/// A `cl_device_partition_property`, which may hold values not named here. Since OpenCL 1.2.
#[doc(alias = "cl_device_partition_property")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DevicePartitionProperty(pub isize);

impl DevicePartitionProperty {
    /// `CL_PARTITION_BY_NAMES_LIST_END_INTEL`. Needs `cl_intel_device_partition_by_names`.
    #[doc(alias = "CL_PARTITION_BY_NAMES_LIST_END_INTEL")]
    pub const BY_NAMES_LIST_END_INTEL: Self = Self(
        sys::CL_PARTITION_BY_NAMES_LIST_END_INTEL,
    );

    /// `CL_DEVICE_PARTITION_BY_COUNTS_LIST_END`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS_LIST_END")]
    pub const BY_COUNTS_LIST_END: Self = Self(
        sys::CL_DEVICE_PARTITION_BY_COUNTS_LIST_END,
    );

    /// `CL_DEVICE_PARTITION_EQUALLY`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_EQUALLY")]
    pub const EQUALLY: Self = Self(sys::CL_DEVICE_PARTITION_EQUALLY);

    /// `CL_DEVICE_PARTITION_BY_COUNTS`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS")]
    pub const BY_COUNTS: Self = Self(sys::CL_DEVICE_PARTITION_BY_COUNTS);

    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN")]
    pub const BY_AFFINITY_DOMAIN: Self = Self(
        sys::CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,
    );

    /// `CL_DEVICE_PARTITION_BY_NAMES_INTEL`. Needs `cl_intel_device_partition_by_names`.
    #[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_INTEL")]
    pub const BY_NAMES_INTEL: Self = Self(sys::CL_DEVICE_PARTITION_BY_NAMES_INTEL);
}

impl Named for DevicePartitionProperty {
    const C_TYPE: &'static str = "cl_device_partition_property";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::BY_NAMES_LIST_END_INTEL, "CL_PARTITION_BY_NAMES_LIST_END_INTEL"),
        (Self::BY_COUNTS_LIST_END, "CL_DEVICE_PARTITION_BY_COUNTS_LIST_END"),
        (Self::EQUALLY, "CL_DEVICE_PARTITION_EQUALLY"),
        (Self::BY_COUNTS, "CL_DEVICE_PARTITION_BY_COUNTS"),
        (Self::BY_AFFINITY_DOMAIN, "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN"),
        (Self::BY_NAMES_INTEL, "CL_DEVICE_PARTITION_BY_NAMES_INTEL"),
    ];
}

crate::named::choices!(DevicePartitionProperty, isize);

/// A `cl_device_partition_property_ext`, which may hold values not named here. Needs `cl_ext_device_fission`.
#[doc(alias = "cl_device_partition_property_ext")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DevicePartitionPropertyExt(pub u64);

impl DevicePartitionPropertyExt {
    /// `CL_PARTITION_BY_COUNTS_LIST_END_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_PARTITION_BY_COUNTS_LIST_END_EXT")]
    pub const BY_COUNTS_LIST_END_EXT: Self = Self(
        sys::CL_PARTITION_BY_COUNTS_LIST_END_EXT,
    );

    /// `CL_PROPERTIES_LIST_END_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_PROPERTIES_LIST_END_EXT")]
    pub const PROPERTIES_LIST_END_EXT: Self = Self(sys::CL_PROPERTIES_LIST_END_EXT);

    /// `CL_AFFINITY_DOMAIN_L1_CACHE_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_AFFINITY_DOMAIN_L1_CACHE_EXT")]
    pub const AFFINITY_DOMAIN_L1_CACHE_EXT: Self = Self(
        sys::CL_AFFINITY_DOMAIN_L1_CACHE_EXT,
    );

    /// `CL_AFFINITY_DOMAIN_L2_CACHE_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_AFFINITY_DOMAIN_L2_CACHE_EXT")]
    pub const AFFINITY_DOMAIN_L2_CACHE_EXT: Self = Self(
        sys::CL_AFFINITY_DOMAIN_L2_CACHE_EXT,
    );

    /// `CL_AFFINITY_DOMAIN_L3_CACHE_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_AFFINITY_DOMAIN_L3_CACHE_EXT")]
    pub const AFFINITY_DOMAIN_L3_CACHE_EXT: Self = Self(
        sys::CL_AFFINITY_DOMAIN_L3_CACHE_EXT,
    );

    /// `CL_AFFINITY_DOMAIN_L4_CACHE_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_AFFINITY_DOMAIN_L4_CACHE_EXT")]
    pub const AFFINITY_DOMAIN_L4_CACHE_EXT: Self = Self(
        sys::CL_AFFINITY_DOMAIN_L4_CACHE_EXT,
    );

    /// `CL_AFFINITY_DOMAIN_NUMA_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_AFFINITY_DOMAIN_NUMA_EXT")]
    pub const AFFINITY_DOMAIN_NUMA_EXT: Self = Self(sys::CL_AFFINITY_DOMAIN_NUMA_EXT);

    /// `CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT")]
    pub const AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: Self = Self(
        sys::CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT,
    );

    /// `CL_DEVICE_PARTITION_EQUALLY_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_EQUALLY_EXT")]
    pub const EQUALLY_EXT: Self = Self(sys::CL_DEVICE_PARTITION_EQUALLY_EXT);

    /// `CL_DEVICE_PARTITION_BY_COUNTS_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS_EXT")]
    pub const BY_COUNTS_EXT: Self = Self(sys::CL_DEVICE_PARTITION_BY_COUNTS_EXT);

    /// `CL_DEVICE_PARTITION_BY_NAMES_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_EXT")]
    pub const BY_NAMES_EXT: Self = Self(sys::CL_DEVICE_PARTITION_BY_NAMES_EXT);

    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT")]
    pub const BY_AFFINITY_DOMAIN_EXT: Self = Self(
        sys::CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT,
    );

    /// `CL_PARTITION_BY_NAMES_LIST_END_EXT`. Needs `cl_ext_device_fission`.
    #[doc(alias = "CL_PARTITION_BY_NAMES_LIST_END_EXT")]
    pub const BY_NAMES_LIST_END_EXT: Self = Self(
        sys::CL_PARTITION_BY_NAMES_LIST_END_EXT,
    );
}

impl Named for DevicePartitionPropertyExt {
    const C_TYPE: &'static str = "cl_device_partition_property_ext";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::BY_COUNTS_LIST_END_EXT, "CL_PARTITION_BY_COUNTS_LIST_END_EXT"),
        (Self::PROPERTIES_LIST_END_EXT, "CL_PROPERTIES_LIST_END_EXT"),
        (Self::AFFINITY_DOMAIN_L1_CACHE_EXT, "CL_AFFINITY_DOMAIN_L1_CACHE_EXT"),
        (Self::AFFINITY_DOMAIN_L2_CACHE_EXT, "CL_AFFINITY_DOMAIN_L2_CACHE_EXT"),
        (Self::AFFINITY_DOMAIN_L3_CACHE_EXT, "CL_AFFINITY_DOMAIN_L3_CACHE_EXT"),
        (Self::AFFINITY_DOMAIN_L4_CACHE_EXT, "CL_AFFINITY_DOMAIN_L4_CACHE_EXT"),
        (Self::AFFINITY_DOMAIN_NUMA_EXT, "CL_AFFINITY_DOMAIN_NUMA_EXT"),
        (
            Self::AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT,
            "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT",
        ),
        (Self::EQUALLY_EXT, "CL_DEVICE_PARTITION_EQUALLY_EXT"),
        (Self::BY_COUNTS_EXT, "CL_DEVICE_PARTITION_BY_COUNTS_EXT"),
        (Self::BY_NAMES_EXT, "CL_DEVICE_PARTITION_BY_NAMES_EXT"),
        (Self::BY_AFFINITY_DOMAIN_EXT, "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT"),
        (Self::BY_NAMES_LIST_END_EXT, "CL_PARTITION_BY_NAMES_LIST_END_EXT"),
    ];
}

crate::named::choices!(DevicePartitionPropertyExt, u64);

/// The flags of a `cl_device_scheduling_controls_capabilities_arm`. Unknown bits are kept. Needs `cl_arm_scheduling_controls`.
#[doc(alias = "cl_device_scheduling_controls_capabilities_arm")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceSchedulingControlsCapabilitiesArm(pub u64);

impl DeviceSchedulingControlsCapabilitiesArm {
    /// `CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM")]
    pub const KERNEL_BATCHING_ARM: Self = Self(
        sys::CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM,
    );

    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM")]
    pub const WORKGROUP_BATCH_SIZE_ARM: Self = Self(
        sys::CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM,
    );

    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM")]
    pub const WORKGROUP_BATCH_SIZE_MODIFIER_ARM: Self = Self(
        sys::CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM,
    );

    /// `CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM")]
    pub const DEFERRED_FLUSH_ARM: Self = Self(
        sys::CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM,
    );

    /// `CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM")]
    pub const REGISTER_ALLOCATION_ARM: Self = Self(
        sys::CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM,
    );

    /// `CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM")]
    pub const WARP_THROTTLING_ARM: Self = Self(
        sys::CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM,
    );

    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM")]
    pub const COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: Self = Self(
        sys::CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM,
    );

    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM`. Needs `cl_arm_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM")]
    pub const COMPUTE_UNIT_LIMIT_ARM: Self = Self(
        sys::CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM,
    );
}

impl Named for DeviceSchedulingControlsCapabilitiesArm {
    const C_TYPE: &'static str = "cl_device_scheduling_controls_capabilities_arm";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::KERNEL_BATCHING_ARM, "CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM"),
        (
            Self::WORKGROUP_BATCH_SIZE_ARM,
            "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM",
        ),
        (
            Self::WORKGROUP_BATCH_SIZE_MODIFIER_ARM,
            "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
        ),
        (Self::DEFERRED_FLUSH_ARM, "CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM"),
        (Self::REGISTER_ALLOCATION_ARM, "CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM"),
        (Self::WARP_THROTTLING_ARM, "CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM"),
        (
            Self::COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM,
            "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM",
        ),
        (Self::COMPUTE_UNIT_LIMIT_ARM, "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM"),
    ];
}

crate::named::flags!(DeviceSchedulingControlsCapabilitiesArm, u64);

/// The flags of a `cl_device_scheduling_controls_capabilities_img`. Unknown bits are kept. Needs `cl_img_scheduling_controls`.
#[doc(alias = "cl_device_scheduling_controls_capabilities_img")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceSchedulingControlsCapabilitiesImg(pub u64);

impl DeviceSchedulingControlsCapabilitiesImg {
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG")]
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: Self = Self(
        sys::CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG,
    );

    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG")]
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: Self = Self(
        sys::CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG,
    );

    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG")]
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: Self = Self(
        sys::CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG,
    );

    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG")]
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: Self = Self(
        sys::CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG,
    );

    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG")]
    pub const WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: Self = Self(
        sys::CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG,
    );

    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG")]
    pub const WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: Self = Self(
        sys::CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG,
    );

    /// `CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG`. Needs `cl_img_scheduling_controls`.
    #[doc(alias = "CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG")]
    pub const WORK_GROUP_EXECUTE_COUNT_IMG: Self = Self(
        sys::CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG,
    );
}

impl Named for DeviceSchedulingControlsCapabilitiesImg {
    const C_TYPE: &'static str = "cl_device_scheduling_controls_capabilities_img";
    const NAMES: &'static [(Self, &'static str)] = &[
        (
            Self::WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG,
            "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG",
        ),
        (
            Self::WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG,
            "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG",
        ),
        (
            Self::WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG,
            "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG",
        ),
        (
            Self::WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG,
            "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG",
        ),
        (
            Self::WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG,
            "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG",
        ),
        (
            Self::WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG,
            "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG",
        ),
        (Self::WORK_GROUP_EXECUTE_COUNT_IMG, "CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG"),
    ];
}

crate::named::flags!(DeviceSchedulingControlsCapabilitiesImg, u64);

/// The flags of a `cl_device_svm_capabilities`. Unknown bits are kept. Since OpenCL 2.0.
#[doc(alias = "cl_device_svm_capabilities")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceSvmCapabilities(pub u64);

impl DeviceSvmCapabilities {
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER")]
    pub const COARSE_GRAIN_BUFFER: Self = Self(sys::CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);

    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_BUFFER")]
    pub const FINE_GRAIN_BUFFER: Self = Self(sys::CL_DEVICE_SVM_FINE_GRAIN_BUFFER);

    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM")]
    pub const FINE_GRAIN_SYSTEM: Self = Self(sys::CL_DEVICE_SVM_FINE_GRAIN_SYSTEM);

    /// `CL_DEVICE_SVM_ATOMICS`. Since OpenCL 2.0.
    #[doc(alias = "CL_DEVICE_SVM_ATOMICS")]
    pub const ATOMICS: Self = Self(sys::CL_DEVICE_SVM_ATOMICS);
}

impl Named for DeviceSvmCapabilities {
    const C_TYPE: &'static str = "cl_device_svm_capabilities";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::COARSE_GRAIN_BUFFER, "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER"),
        (Self::FINE_GRAIN_BUFFER, "CL_DEVICE_SVM_FINE_GRAIN_BUFFER"),
        (Self::FINE_GRAIN_SYSTEM, "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM"),
        (Self::ATOMICS, "CL_DEVICE_SVM_ATOMICS"),
    ];
}

crate::named::flags!(DeviceSvmCapabilities, u64);

/// The flags of a `cl_device_svm_capabilities_arm`. Unknown bits are kept. Needs `cl_arm_shared_virtual_memory`.
#[doc(alias = "cl_device_svm_capabilities_arm")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceSvmCapabilitiesArm(pub u64);

impl DeviceSvmCapabilitiesArm {
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM")]
    pub const COARSE_GRAIN_BUFFER_ARM: Self = Self(
        sys::CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM,
    );

    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM")]
    pub const FINE_GRAIN_BUFFER_ARM: Self = Self(
        sys::CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM,
    );

    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM")]
    pub const FINE_GRAIN_SYSTEM_ARM: Self = Self(
        sys::CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM,
    );

    /// `CL_DEVICE_SVM_ATOMICS_ARM`. Needs `cl_arm_shared_virtual_memory`.
    #[doc(alias = "CL_DEVICE_SVM_ATOMICS_ARM")]
    pub const ATOMICS_ARM: Self = Self(sys::CL_DEVICE_SVM_ATOMICS_ARM);
}

impl Named for DeviceSvmCapabilitiesArm {
    const C_TYPE: &'static str = "cl_device_svm_capabilities_arm";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::COARSE_GRAIN_BUFFER_ARM, "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM"),
        (Self::FINE_GRAIN_BUFFER_ARM, "CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM"),
        (Self::FINE_GRAIN_SYSTEM_ARM, "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM"),
        (Self::ATOMICS_ARM, "CL_DEVICE_SVM_ATOMICS_ARM"),
    ];
}

crate::named::flags!(DeviceSvmCapabilitiesArm, u64);

/// The flags of a `cl_device_terminate_capability_khr`. Unknown bits are kept. Needs `cl_khr_terminate_context`.
#[doc(alias = "cl_device_terminate_capability_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceTerminateCapabilityKhr(pub u64);

impl DeviceTerminateCapabilityKhr {
    /// `CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR`. Needs `cl_khr_terminate_context`.
    #[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR")]
    pub const CONTEXT_KHR: Self = Self(sys::CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR);
}

impl Named for DeviceTerminateCapabilityKhr {
    const C_TYPE: &'static str = "cl_device_terminate_capability_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::CONTEXT_KHR, "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR"),
    ];
}

crate::named::flags!(DeviceTerminateCapabilityKhr, u64);

/// The flags of a `cl_device_type`. Unknown bits are kept. Since OpenCL 1.0.
#[doc(alias = "cl_device_type")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceType(pub u64);

impl DeviceType {
    /// `CL_DEVICE_TYPE_DEFAULT`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_TYPE_DEFAULT")]
    pub const DEFAULT: Self = Self(sys::CL_DEVICE_TYPE_DEFAULT);

    /// `CL_DEVICE_TYPE_CPU`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_TYPE_CPU")]
    pub const CPU: Self = Self(sys::CL_DEVICE_TYPE_CPU);

    /// `CL_DEVICE_TYPE_GPU`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_TYPE_GPU")]
    pub const GPU: Self = Self(sys::CL_DEVICE_TYPE_GPU);

    /// `CL_DEVICE_TYPE_ACCELERATOR`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_TYPE_ACCELERATOR")]
    pub const ACCELERATOR: Self = Self(sys::CL_DEVICE_TYPE_ACCELERATOR);

    /// `CL_DEVICE_TYPE_CUSTOM`. Since OpenCL 1.2.
    #[doc(alias = "CL_DEVICE_TYPE_CUSTOM")]
    pub const CUSTOM: Self = Self(sys::CL_DEVICE_TYPE_CUSTOM);

    /// `CL_DEVICE_TYPE_ALL`. Since OpenCL 1.0.
    #[doc(alias = "CL_DEVICE_TYPE_ALL")]
    pub const ALL: Self = Self(sys::CL_DEVICE_TYPE_ALL);
}

impl Named for DeviceType {
    const C_TYPE: &'static str = "cl_device_type";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::DEFAULT, "CL_DEVICE_TYPE_DEFAULT"),
        (Self::CPU, "CL_DEVICE_TYPE_CPU"),
        (Self::GPU, "CL_DEVICE_TYPE_GPU"),
        (Self::ACCELERATOR, "CL_DEVICE_TYPE_ACCELERATOR"),
        (Self::CUSTOM, "CL_DEVICE_TYPE_CUSTOM"),
        (Self::ALL, "CL_DEVICE_TYPE_ALL"),
    ];
}

crate::named::flags!(DeviceType, u64);

/// The flags of a `cl_device_unified_shared_memory_capabilities_intel`. Unknown bits are kept. Needs `cl_intel_unified_shared_memory`.
#[doc(alias = "cl_device_unified_shared_memory_capabilities_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DeviceUnifiedSharedMemoryCapabilitiesIntel(pub u64);

impl DeviceUnifiedSharedMemoryCapabilitiesIntel {
    /// `CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL")]
    pub const ACCESS_INTEL: Self = Self(sys::CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL);

    /// `CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL")]
    pub const ATOMIC_ACCESS_INTEL: Self = Self(
        sys::CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL,
    );

    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL")]
    pub const CONCURRENT_ACCESS_INTEL: Self = Self(
        sys::CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL,
    );

    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL")]
    pub const CONCURRENT_ATOMIC_ACCESS_INTEL: Self = Self(
        sys::CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL,
    );
}

impl Named for DeviceUnifiedSharedMemoryCapabilitiesIntel {
    const C_TYPE: &'static str = "cl_device_unified_shared_memory_capabilities_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::ACCESS_INTEL, "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL"),
        (Self::ATOMIC_ACCESS_INTEL, "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL"),
        (
            Self::CONCURRENT_ACCESS_INTEL,
            "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL",
        ),
        (
            Self::CONCURRENT_ATOMIC_ACCESS_INTEL,
            "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL",
        ),
    ];
}

crate::named::flags!(DeviceUnifiedSharedMemoryCapabilitiesIntel, u64);
