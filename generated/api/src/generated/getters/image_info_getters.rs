// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `image_info_getters`.

use super::*;

/// A method per query of `clGetImageInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetImageInfo.html).
#[doc(alias = "clGetImageInfo")]
pub trait GetImageInfo: InfoSource<ImageInfo> {
    /// `CL_IMAGE_FORMAT`, a `cl_image_format` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_FORMAT")]
    fn format(&self) -> Result<ImageFormat, Self::Error> {
        image_info::FORMAT.get(self)
    }

    /// `CL_IMAGE_ELEMENT_SIZE`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_ELEMENT_SIZE")]
    fn element_size(&self) -> Result<usize, Self::Error> {
        image_info::ELEMENT_SIZE.get(self)
    }

    /// `CL_IMAGE_ROW_PITCH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_ROW_PITCH")]
    fn row_pitch(&self) -> Result<usize, Self::Error> {
        image_info::ROW_PITCH.get(self)
    }

    /// `CL_IMAGE_SLICE_PITCH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_SLICE_PITCH")]
    fn slice_pitch(&self) -> Result<usize, Self::Error> {
        image_info::SLICE_PITCH.get(self)
    }

    /// `CL_IMAGE_WIDTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_WIDTH")]
    fn width(&self) -> Result<usize, Self::Error> {
        image_info::WIDTH.get(self)
    }

    /// `CL_IMAGE_HEIGHT`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_HEIGHT")]
    fn height(&self) -> Result<usize, Self::Error> {
        image_info::HEIGHT.get(self)
    }

    /// `CL_IMAGE_DEPTH`, a `size_t` in C. Since OpenCL 1.0.
    #[doc(alias = "CL_IMAGE_DEPTH")]
    fn depth(&self) -> Result<usize, Self::Error> {
        image_info::DEPTH.get(self)
    }

    /// `CL_IMAGE_ARRAY_SIZE`, a `size_t` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_IMAGE_ARRAY_SIZE")]
    fn array_size(&self) -> Result<usize, Self::Error> {
        image_info::ARRAY_SIZE.get(self)
    }

    /// `CL_IMAGE_BUFFER`, a `cl_mem` in C. Since OpenCL 1.2. Deprecated by OpenCL 2.0.
    #[doc(alias = "CL_IMAGE_BUFFER")]
    fn buffer(&self) -> Result<sys::cl_mem, Self::Error> {
        image_info::BUFFER.get(self)
    }

    /// `CL_IMAGE_NUM_MIP_LEVELS`, a `cl_uint` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_IMAGE_NUM_MIP_LEVELS")]
    fn num_mip_levels(&self) -> Result<u32, Self::Error> {
        image_info::NUM_MIP_LEVELS.get(self)
    }

    /// `CL_IMAGE_NUM_SAMPLES`, a `cl_uint` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_IMAGE_NUM_SAMPLES")]
    fn num_samples(&self) -> Result<u32, Self::Error> {
        image_info::NUM_SAMPLES.get(self)
    }

    /// `CL_IMAGE_DX9_MEDIA_PLANE_KHR`, a `cl_uint` in C. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_IMAGE_DX9_MEDIA_PLANE_KHR")]
    fn dx9_media_plane_khr(&self) -> Result<u32, Self::Error> {
        image_info::DX9_MEDIA_PLANE_KHR.get(self)
    }

    /// `CL_IMAGE_D3D10_SUBRESOURCE_KHR`, a `cl_uint` in C. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_IMAGE_D3D10_SUBRESOURCE_KHR")]
    fn d3d10_subresource_khr(&self) -> Result<u32, Self::Error> {
        image_info::D3D10_SUBRESOURCE_KHR.get(self)
    }

    /// `CL_IMAGE_D3D11_SUBRESOURCE_KHR`, a `cl_uint` in C. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_IMAGE_D3D11_SUBRESOURCE_KHR")]
    fn d3d11_subresource_khr(&self) -> Result<u32, Self::Error> {
        image_info::D3D11_SUBRESOURCE_KHR.get(self)
    }

    /// `CL_IMAGE_DX9_PLANE_INTEL`, a `UINT` in C. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_IMAGE_DX9_PLANE_INTEL")]
    fn dx9_plane_intel(&self) -> Result<u32, Self::Error> {
        image_info::DX9_PLANE_INTEL.get(self)
    }

    /// `CL_IMAGE_VA_API_PLANE_INTEL`, a `cl_uint` in C. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_IMAGE_VA_API_PLANE_INTEL")]
    fn va_api_plane_intel(&self) -> Result<u32, Self::Error> {
        image_info::VA_API_PLANE_INTEL.get(self)
    }
}

impl<S: InfoSource<ImageInfo> + ?Sized> GetImageInfo for S {}
