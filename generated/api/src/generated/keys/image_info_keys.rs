// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `image_info_keys`.

use super::*;

/// The typed keys of `clGetImageInfo`.
pub mod image_info {
    use super::*;

    /// `CL_IMAGE_FORMAT`, a `cl_image_format` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_FORMAT")]
    pub const FORMAT: Key<ImageInfo, ImageFormat> = Key::new(ImageInfo::FORMAT);

    /// `CL_IMAGE_ELEMENT_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_ELEMENT_SIZE")]
    pub const ELEMENT_SIZE: Key<ImageInfo, usize> = Key::new(ImageInfo::ELEMENT_SIZE);

    /// `CL_IMAGE_ROW_PITCH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_ROW_PITCH")]
    pub const ROW_PITCH: Key<ImageInfo, usize> = Key::new(ImageInfo::ROW_PITCH);

    /// `CL_IMAGE_SLICE_PITCH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_SLICE_PITCH")]
    pub const SLICE_PITCH: Key<ImageInfo, usize> = Key::new(ImageInfo::SLICE_PITCH);

    /// `CL_IMAGE_WIDTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_WIDTH")]
    pub const WIDTH: Key<ImageInfo, usize> = Key::new(ImageInfo::WIDTH);

    /// `CL_IMAGE_HEIGHT`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_HEIGHT")]
    pub const HEIGHT: Key<ImageInfo, usize> = Key::new(ImageInfo::HEIGHT);

    /// `CL_IMAGE_DEPTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_DEPTH")]
    pub const DEPTH: Key<ImageInfo, usize> = Key::new(ImageInfo::DEPTH);

    /// `CL_IMAGE_ARRAY_SIZE`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_IMAGE_ARRAY_SIZE")]
    pub const ARRAY_SIZE: Key<ImageInfo, usize> = Key::new(ImageInfo::ARRAY_SIZE);

    /// `CL_IMAGE_BUFFER`, a `cl_mem` in C. Since OpenCL 1.2. Deprecated by OpenCL 2.0.
    #[doc(alias = "CL_IMAGE_BUFFER")]
    pub const BUFFER: Key<ImageInfo, sys::cl_mem> = Key::new(ImageInfo::BUFFER);

    /// `CL_IMAGE_NUM_MIP_LEVELS`, a `cl_uint` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_IMAGE_NUM_MIP_LEVELS")]
    pub const NUM_MIP_LEVELS: Key<ImageInfo, u32> = Key::new(ImageInfo::NUM_MIP_LEVELS);

    /// `CL_IMAGE_NUM_SAMPLES`, a `cl_uint` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_IMAGE_NUM_SAMPLES")]
    pub const NUM_SAMPLES: Key<ImageInfo, u32> = Key::new(ImageInfo::NUM_SAMPLES);

    /// `CL_IMAGE_DX9_MEDIA_PLANE_KHR`, a `cl_uint` in C. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_IMAGE_DX9_MEDIA_PLANE_KHR")]
    pub const DX9_MEDIA_PLANE_KHR: Key<ImageInfo, u32> = Key::new(
        ImageInfo::DX9_MEDIA_PLANE_KHR,
    );

    /// `CL_IMAGE_D3D10_SUBRESOURCE_KHR`, a `cl_uint` in C. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_IMAGE_D3D10_SUBRESOURCE_KHR")]
    pub const D3D10_SUBRESOURCE_KHR: Key<ImageInfo, u32> = Key::new(
        ImageInfo::D3D10_SUBRESOURCE_KHR,
    );

    /// `CL_IMAGE_D3D11_SUBRESOURCE_KHR`, a `cl_uint` in C. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_IMAGE_D3D11_SUBRESOURCE_KHR")]
    pub const D3D11_SUBRESOURCE_KHR: Key<ImageInfo, u32> = Key::new(
        ImageInfo::D3D11_SUBRESOURCE_KHR,
    );

    /// `CL_IMAGE_DX9_PLANE_INTEL`, a `UINT` in C. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_IMAGE_DX9_PLANE_INTEL")]
    pub const DX9_PLANE_INTEL: Key<ImageInfo, u32> = Key::new(
        ImageInfo::DX9_PLANE_INTEL,
    );

    /// `CL_IMAGE_VA_API_PLANE_INTEL`, a `cl_uint` in C. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_IMAGE_VA_API_PLANE_INTEL")]
    pub const VA_API_PLANE_INTEL: Key<ImageInfo, u32> = Key::new(
        ImageInfo::VA_API_PLANE_INTEL,
    );
}
