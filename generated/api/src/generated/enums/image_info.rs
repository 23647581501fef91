// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `image_info`.

use super::*;

/// The queries of `clGetImageInfo`. Since OpenCL 1.0.
#[doc(alias = "cl_image_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ImageInfo(pub u32);

impl ImageInfo {
    /// `CL_IMAGE_FORMAT`. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_FORMAT")]
    pub const FORMAT: Self = Self(sys::CL_IMAGE_FORMAT);

    /// `CL_IMAGE_ELEMENT_SIZE`. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_ELEMENT_SIZE")]
    pub const ELEMENT_SIZE: Self = Self(sys::CL_IMAGE_ELEMENT_SIZE);

    /// `CL_IMAGE_ROW_PITCH`. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_ROW_PITCH")]
    pub const ROW_PITCH: Self = Self(sys::CL_IMAGE_ROW_PITCH);

    /// `CL_IMAGE_SLICE_PITCH`. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_SLICE_PITCH")]
    pub const SLICE_PITCH: Self = Self(sys::CL_IMAGE_SLICE_PITCH);

    /// `CL_IMAGE_WIDTH`. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_WIDTH")]
    pub const WIDTH: Self = Self(sys::CL_IMAGE_WIDTH);

    /// `CL_IMAGE_HEIGHT`. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_HEIGHT")]
    pub const HEIGHT: Self = Self(sys::CL_IMAGE_HEIGHT);

    /// `CL_IMAGE_DEPTH`. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_DEPTH")]
    pub const DEPTH: Self = Self(sys::CL_IMAGE_DEPTH);

    /// `CL_IMAGE_ARRAY_SIZE`. Since OpenCL 1.2.
    #[doc(alias = "CL_IMAGE_ARRAY_SIZE")]
    pub const ARRAY_SIZE: Self = Self(sys::CL_IMAGE_ARRAY_SIZE);

    /// `CL_IMAGE_BUFFER`. Since OpenCL 1.2. Deprecated by OpenCL 2.0.
    #[doc(alias = "CL_IMAGE_BUFFER")]
    pub const BUFFER: Self = Self(sys::CL_IMAGE_BUFFER);

    /// `CL_IMAGE_NUM_MIP_LEVELS`. Since OpenCL 1.2.
    #[doc(alias = "CL_IMAGE_NUM_MIP_LEVELS")]
    pub const NUM_MIP_LEVELS: Self = Self(sys::CL_IMAGE_NUM_MIP_LEVELS);

    /// `CL_IMAGE_NUM_SAMPLES`. Since OpenCL 1.2.
    #[doc(alias = "CL_IMAGE_NUM_SAMPLES")]
    pub const NUM_SAMPLES: Self = Self(sys::CL_IMAGE_NUM_SAMPLES);

    /// `CL_IMAGE_DX9_MEDIA_PLANE_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_IMAGE_DX9_MEDIA_PLANE_KHR")]
    pub const DX9_MEDIA_PLANE_KHR: Self = Self(sys::CL_IMAGE_DX9_MEDIA_PLANE_KHR);

    /// `CL_IMAGE_D3D10_SUBRESOURCE_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_IMAGE_D3D10_SUBRESOURCE_KHR")]
    pub const D3D10_SUBRESOURCE_KHR: Self = Self(sys::CL_IMAGE_D3D10_SUBRESOURCE_KHR);

    /// `CL_IMAGE_D3D11_SUBRESOURCE_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_IMAGE_D3D11_SUBRESOURCE_KHR")]
    pub const D3D11_SUBRESOURCE_KHR: Self = Self(sys::CL_IMAGE_D3D11_SUBRESOURCE_KHR);

    /// `CL_IMAGE_DX9_PLANE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_IMAGE_DX9_PLANE_INTEL")]
    pub const DX9_PLANE_INTEL: Self = Self(sys::CL_IMAGE_DX9_PLANE_INTEL);

    /// `CL_IMAGE_VA_API_PLANE_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_IMAGE_VA_API_PLANE_INTEL")]
    pub const VA_API_PLANE_INTEL: Self = Self(sys::CL_IMAGE_VA_API_PLANE_INTEL);
}

impl Named for ImageInfo {
    const C_TYPE: &'static str = "cl_image_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::FORMAT, "CL_IMAGE_FORMAT"),
        (Self::ELEMENT_SIZE, "CL_IMAGE_ELEMENT_SIZE"),
        (Self::ROW_PITCH, "CL_IMAGE_ROW_PITCH"),
        (Self::SLICE_PITCH, "CL_IMAGE_SLICE_PITCH"),
        (Self::WIDTH, "CL_IMAGE_WIDTH"),
        (Self::HEIGHT, "CL_IMAGE_HEIGHT"),
        (Self::DEPTH, "CL_IMAGE_DEPTH"),
        (Self::ARRAY_SIZE, "CL_IMAGE_ARRAY_SIZE"),
        (Self::BUFFER, "CL_IMAGE_BUFFER"),
        (Self::NUM_MIP_LEVELS, "CL_IMAGE_NUM_MIP_LEVELS"),
        (Self::NUM_SAMPLES, "CL_IMAGE_NUM_SAMPLES"),
        (Self::DX9_MEDIA_PLANE_KHR, "CL_IMAGE_DX9_MEDIA_PLANE_KHR"),
        (Self::D3D10_SUBRESOURCE_KHR, "CL_IMAGE_D3D10_SUBRESOURCE_KHR"),
        (Self::D3D11_SUBRESOURCE_KHR, "CL_IMAGE_D3D11_SUBRESOURCE_KHR"),
        (Self::DX9_PLANE_INTEL, "CL_IMAGE_DX9_PLANE_INTEL"),
        (Self::VA_API_PLANE_INTEL, "CL_IMAGE_VA_API_PLANE_INTEL"),
    ];
}

crate::named::choices!(ImageInfo, u32);
