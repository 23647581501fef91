// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `va`.

use super::*;

/// A `cl_va_api_device_set_intel`, which may hold values not named here. Needs `cl_intel_va_api_media_sharing`.
#[doc(alias = "cl_va_api_device_set_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct VaApiDeviceSetIntel(pub u32);

impl VaApiDeviceSetIntel {
    /// `CL_PREFERRED_DEVICES_FOR_VA_API_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_VA_API_INTEL")]
    pub const PREFERRED_DEVICES_FOR_VA_API_INTEL: Self = Self(
        sys::CL_PREFERRED_DEVICES_FOR_VA_API_INTEL,
    );

    /// `CL_ALL_DEVICES_FOR_VA_API_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_ALL_DEVICES_FOR_VA_API_INTEL")]
    pub const ALL_DEVICES_FOR_VA_API_INTEL: Self = Self(
        sys::CL_ALL_DEVICES_FOR_VA_API_INTEL,
    );
}

impl Named for VaApiDeviceSetIntel {
    const C_TYPE: &'static str = "cl_va_api_device_set_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (
            Self::PREFERRED_DEVICES_FOR_VA_API_INTEL,
            "CL_PREFERRED_DEVICES_FOR_VA_API_INTEL",
        ),
        (Self::ALL_DEVICES_FOR_VA_API_INTEL, "CL_ALL_DEVICES_FOR_VA_API_INTEL"),
    ];
}

crate::named::choices!(VaApiDeviceSetIntel, u32);

/// A `cl_va_api_device_source_intel`, which may hold values not named here. Needs `cl_intel_va_api_media_sharing`.
#[doc(alias = "cl_va_api_device_source_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct VaApiDeviceSourceIntel(pub u32);

impl VaApiDeviceSourceIntel {
    /// `CL_VA_API_DISPLAY_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_VA_API_DISPLAY_INTEL")]
    pub const DISPLAY_INTEL: Self = Self(sys::CL_VA_API_DISPLAY_INTEL);
}

impl Named for VaApiDeviceSourceIntel {
    const C_TYPE: &'static str = "cl_va_api_device_source_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::DISPLAY_INTEL, "CL_VA_API_DISPLAY_INTEL"),
    ];
}

crate::named::choices!(VaApiDeviceSourceIntel, u32);
