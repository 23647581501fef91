// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `d3d10`.

use super::*;

/// A `cl_d3d10_device_set_khr`, which may hold values not named here. Needs `cl_khr_d3d10_sharing`.
#[doc(alias = "cl_d3d10_device_set_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct D3d10DeviceSetKhr(pub u32);

impl D3d10DeviceSetKhr {
    /// `CL_PREFERRED_DEVICES_FOR_D3D10_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_D3D10_KHR")]
    pub const PREFERRED_DEVICES_FOR_D3D10_KHR: Self = Self(
        sys::CL_PREFERRED_DEVICES_FOR_D3D10_KHR,
    );

    /// `CL_ALL_DEVICES_FOR_D3D10_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_ALL_DEVICES_FOR_D3D10_KHR")]
    pub const ALL_DEVICES_FOR_D3D10_KHR: Self = Self(sys::CL_ALL_DEVICES_FOR_D3D10_KHR);
}

impl Named for D3d10DeviceSetKhr {
    const C_TYPE: &'static str = "cl_d3d10_device_set_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::PREFERRED_DEVICES_FOR_D3D10_KHR, "CL_PREFERRED_DEVICES_FOR_D3D10_KHR"),
        (Self::ALL_DEVICES_FOR_D3D10_KHR, "CL_ALL_DEVICES_FOR_D3D10_KHR"),
    ];
}

crate::named::choices!(D3d10DeviceSetKhr, u32);

/// A `cl_d3d10_device_source_khr`, which may hold values not named here. Needs `cl_khr_d3d10_sharing`.
#[doc(alias = "cl_d3d10_device_source_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct D3d10DeviceSourceKhr(pub u32);

impl D3d10DeviceSourceKhr {
    /// `CL_D3D10_DEVICE_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_D3D10_DEVICE_KHR")]
    pub const DEVICE_KHR: Self = Self(sys::CL_D3D10_DEVICE_KHR);

    /// `CL_D3D10_DXGI_ADAPTER_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_D3D10_DXGI_ADAPTER_KHR")]
    pub const DXGI_ADAPTER_KHR: Self = Self(sys::CL_D3D10_DXGI_ADAPTER_KHR);
}

impl Named for D3d10DeviceSourceKhr {
    const C_TYPE: &'static str = "cl_d3d10_device_source_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::DEVICE_KHR, "CL_D3D10_DEVICE_KHR"),
        (Self::DXGI_ADAPTER_KHR, "CL_D3D10_DXGI_ADAPTER_KHR"),
    ];
}

crate::named::choices!(D3d10DeviceSourceKhr, u32);
