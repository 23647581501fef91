// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `d3d11`.

use super::*;

/// A `cl_d3d11_device_set_khr`, which may hold values not named here. Needs `cl_khr_d3d11_sharing`.
#[doc(alias = "cl_d3d11_device_set_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct D3d11DeviceSetKhr(pub u32);

impl D3d11DeviceSetKhr {
    /// `CL_PREFERRED_DEVICES_FOR_D3D11_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_D3D11_KHR")]
    pub const PREFERRED_DEVICES_FOR_D3D11_KHR: Self = Self(
        sys::CL_PREFERRED_DEVICES_FOR_D3D11_KHR,
    );

    /// `CL_ALL_DEVICES_FOR_D3D11_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_ALL_DEVICES_FOR_D3D11_KHR")]
    pub const ALL_DEVICES_FOR_D3D11_KHR: Self = Self(sys::CL_ALL_DEVICES_FOR_D3D11_KHR);
}

impl Named for D3d11DeviceSetKhr {
    const C_TYPE: &'static str = "cl_d3d11_device_set_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::PREFERRED_DEVICES_FOR_D3D11_KHR, "CL_PREFERRED_DEVICES_FOR_D3D11_KHR"),
        (Self::ALL_DEVICES_FOR_D3D11_KHR, "CL_ALL_DEVICES_FOR_D3D11_KHR"),
    ];
}

crate::named::choices!(D3d11DeviceSetKhr, u32);

/// A `cl_d3d11_device_source_khr`, which may hold values not named here. Needs `cl_khr_d3d11_sharing`.
#[doc(alias = "cl_d3d11_device_source_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct D3d11DeviceSourceKhr(pub u32);

impl D3d11DeviceSourceKhr {
    /// `CL_D3D11_DEVICE_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_D3D11_DEVICE_KHR")]
    pub const DEVICE_KHR: Self = Self(sys::CL_D3D11_DEVICE_KHR);

    /// `CL_D3D11_DXGI_ADAPTER_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_D3D11_DXGI_ADAPTER_KHR")]
    pub const DXGI_ADAPTER_KHR: Self = Self(sys::CL_D3D11_DXGI_ADAPTER_KHR);
}

impl Named for D3d11DeviceSourceKhr {
    const C_TYPE: &'static str = "cl_d3d11_device_source_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::DEVICE_KHR, "CL_D3D11_DEVICE_KHR"),
        (Self::DXGI_ADAPTER_KHR, "CL_D3D11_DXGI_ADAPTER_KHR"),
    ];
}

crate::named::choices!(D3d11DeviceSourceKhr, u32);
