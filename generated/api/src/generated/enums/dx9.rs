// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `dx9`.

use super::*;

/// A `cl_dx9_device_set_intel`, which may hold values not named here. Needs `cl_intel_dx9_media_sharing`.
#[doc(alias = "cl_dx9_device_set_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Dx9DeviceSetIntel(pub u32);

impl Dx9DeviceSetIntel {
    /// `CL_PREFERRED_DEVICES_FOR_DX9_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_DX9_INTEL")]
    pub const PREFERRED_DEVICES_FOR_DX9_INTEL: Self = Self(
        sys::CL_PREFERRED_DEVICES_FOR_DX9_INTEL,
    );

    /// `CL_ALL_DEVICES_FOR_DX9_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_ALL_DEVICES_FOR_DX9_INTEL")]
    pub const ALL_DEVICES_FOR_DX9_INTEL: Self = Self(sys::CL_ALL_DEVICES_FOR_DX9_INTEL);
}

impl Named for Dx9DeviceSetIntel {
    const C_TYPE: &'static str = "cl_dx9_device_set_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::PREFERRED_DEVICES_FOR_DX9_INTEL, "CL_PREFERRED_DEVICES_FOR_DX9_INTEL"),
        (Self::ALL_DEVICES_FOR_DX9_INTEL, "CL_ALL_DEVICES_FOR_DX9_INTEL"),
    ];
}

crate::named::choices!(Dx9DeviceSetIntel, u32);

/// A `cl_dx9_device_source_intel`, which may hold values not named here. Needs `cl_intel_dx9_media_sharing`.
#[doc(alias = "cl_dx9_device_source_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Dx9DeviceSourceIntel(pub u32);

impl Dx9DeviceSourceIntel {
    /// `CL_D3D9_DEVICE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_D3D9_DEVICE_INTEL")]
    pub const D3D9_DEVICE_INTEL: Self = Self(sys::CL_D3D9_DEVICE_INTEL);

    /// `CL_D3D9EX_DEVICE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_D3D9EX_DEVICE_INTEL")]
    pub const D3D9EX_DEVICE_INTEL: Self = Self(sys::CL_D3D9EX_DEVICE_INTEL);

    /// `CL_DXVA_DEVICE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_DXVA_DEVICE_INTEL")]
    pub const DXVA_DEVICE_INTEL: Self = Self(sys::CL_DXVA_DEVICE_INTEL);
}

impl Named for Dx9DeviceSourceIntel {
    const C_TYPE: &'static str = "cl_dx9_device_source_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::D3D9_DEVICE_INTEL, "CL_D3D9_DEVICE_INTEL"),
        (Self::D3D9EX_DEVICE_INTEL, "CL_D3D9EX_DEVICE_INTEL"),
        (Self::DXVA_DEVICE_INTEL, "CL_DXVA_DEVICE_INTEL"),
    ];
}

crate::named::choices!(Dx9DeviceSourceIntel, u32);

/// A `cl_dx9_media_adapter_set_khr`, which may hold values not named here. Needs `cl_khr_dx9_media_sharing`.
#[doc(alias = "cl_dx9_media_adapter_set_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Dx9MediaAdapterSetKhr(pub u32);

impl Dx9MediaAdapterSetKhr {
    /// `CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR")]
    pub const PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: Self = Self(
        sys::CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR,
    );

    /// `CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR")]
    pub const ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: Self = Self(
        sys::CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR,
    );
}

impl Named for Dx9MediaAdapterSetKhr {
    const C_TYPE: &'static str = "cl_dx9_media_adapter_set_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (
            Self::PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR,
            "CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR",
        ),
        (
            Self::ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR,
            "CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR",
        ),
    ];
}

crate::named::choices!(Dx9MediaAdapterSetKhr, u32);

/// A `cl_dx9_media_adapter_type_khr`, which may hold values not named here. Needs `cl_khr_dx9_media_sharing`.
#[doc(alias = "cl_dx9_media_adapter_type_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Dx9MediaAdapterTypeKhr(pub u32);

impl Dx9MediaAdapterTypeKhr {
    /// `CL_ADAPTER_D3D9_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_ADAPTER_D3D9_KHR")]
    pub const D3D9_KHR: Self = Self(sys::CL_ADAPTER_D3D9_KHR);

    /// `CL_ADAPTER_D3D9EX_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_ADAPTER_D3D9EX_KHR")]
    pub const D3D9EX_KHR: Self = Self(sys::CL_ADAPTER_D3D9EX_KHR);

    /// `CL_ADAPTER_DXVA_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_ADAPTER_DXVA_KHR")]
    pub const DXVA_KHR: Self = Self(sys::CL_ADAPTER_DXVA_KHR);
}

impl Named for Dx9MediaAdapterTypeKhr {
    const C_TYPE: &'static str = "cl_dx9_media_adapter_type_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::D3D9_KHR, "CL_ADAPTER_D3D9_KHR"),
        (Self::D3D9EX_KHR, "CL_ADAPTER_D3D9EX_KHR"),
        (Self::DXVA_KHR, "CL_ADAPTER_DXVA_KHR"),
    ];
}

crate::named::choices!(Dx9MediaAdapterTypeKhr, u32);
