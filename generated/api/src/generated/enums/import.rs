// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `import`.

use super::*;

/// A `cl_import_properties_arm`, which may hold values not named here. Needs `cl_arm_import_memory`.
#[doc(alias = "cl_import_properties_arm")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ImportPropertiesArm(pub isize);

impl ImportPropertiesArm {
    /// `CL_IMPORT_TYPE_ARM`. Needs `cl_arm_import_memory`.
    #[doc(alias = "CL_IMPORT_TYPE_ARM")]
    pub const TYPE_ARM: Self = Self(sys::CL_IMPORT_TYPE_ARM);

    /// `CL_IMPORT_TYPE_HOST_ARM`. Needs `cl_arm_import_memory_host`.
    #[doc(alias = "CL_IMPORT_TYPE_HOST_ARM")]
    pub const TYPE_HOST_ARM: Self = Self(sys::CL_IMPORT_TYPE_HOST_ARM);

    /// `CL_IMPORT_TYPE_DMA_BUF_ARM`. Needs `cl_arm_import_memory_dma_buf`.
    #[doc(alias = "CL_IMPORT_TYPE_DMA_BUF_ARM")]
    pub const TYPE_DMA_BUF_ARM: Self = Self(sys::CL_IMPORT_TYPE_DMA_BUF_ARM);

    /// `CL_IMPORT_TYPE_PROTECTED_ARM`. Needs `cl_arm_import_memory_protected`.
    #[doc(alias = "CL_IMPORT_TYPE_PROTECTED_ARM")]
    pub const TYPE_PROTECTED_ARM: Self = Self(sys::CL_IMPORT_TYPE_PROTECTED_ARM);

    /// `CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM`. Needs `cl_arm_import_memory_android_hardware_buffer`.
    #[doc(alias = "CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM")]
    pub const TYPE_ANDROID_HARDWARE_BUFFER_ARM: Self = Self(
        sys::CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM,
    );

    /// `CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM`. Needs `cl_arm_import_memory_dma_buf`.
    #[doc(alias = "CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM")]
    pub const DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: Self = Self(
        sys::CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM,
    );

    /// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM`. Needs `cl_arm_import_memory_android_hardware_buffer`.
    #[doc(alias = "CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM")]
    pub const ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: Self = Self(
        sys::CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM,
    );

    /// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM`. Needs `cl_arm_import_memory_android_hardware_buffer`.
    #[doc(alias = "CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM")]
    pub const ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: Self = Self(
        sys::CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM,
    );
}

impl Named for ImportPropertiesArm {
    const C_TYPE: &'static str = "cl_import_properties_arm";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::TYPE_ARM, "CL_IMPORT_TYPE_ARM"),
        (Self::TYPE_HOST_ARM, "CL_IMPORT_TYPE_HOST_ARM"),
        (Self::TYPE_DMA_BUF_ARM, "CL_IMPORT_TYPE_DMA_BUF_ARM"),
        (Self::TYPE_PROTECTED_ARM, "CL_IMPORT_TYPE_PROTECTED_ARM"),
        (
            Self::TYPE_ANDROID_HARDWARE_BUFFER_ARM,
            "CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM",
        ),
        (
            Self::DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM,
            "CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM",
        ),
        (
            Self::ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM,
            "CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM",
        ),
        (
            Self::ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM,
            "CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM",
        ),
    ];
}

crate::named::choices!(ImportPropertiesArm, isize);
