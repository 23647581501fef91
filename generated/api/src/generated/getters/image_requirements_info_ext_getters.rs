// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `image_requirements_info_ext_getters`.

use super::*;

/// A method per query of `clGetImageRequirementsInfoEXT`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetImageRequirementsInfoEXT.html).
#[doc(alias = "clGetImageRequirementsInfoEXT")]
pub trait GetImageRequirementsInfoExt: InfoSource<ImageRequirementsInfoExt> {
    /// `CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT`, a `size_t` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT")]
    fn row_pitch_alignment_ext(&self) -> Result<usize, Self::Error> {
        image_requirements_info_ext::ROW_PITCH_ALIGNMENT_EXT.get(self)
    }

    /// `CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT`, a `size_t` in C. Needs `cl_ext_image_from_buffer`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT")]
    fn slice_pitch_alignment_ext(&self) -> Result<usize, Self::Error> {
        image_requirements_info_ext::SLICE_PITCH_ALIGNMENT_EXT.get(self)
    }

    /// `CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT`, a `size_t` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT")]
    fn base_address_alignment_ext(&self) -> Result<usize, Self::Error> {
        image_requirements_info_ext::BASE_ADDRESS_ALIGNMENT_EXT.get(self)
    }

    /// `CL_IMAGE_REQUIREMENTS_SIZE_EXT`, a `size_t` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SIZE_EXT")]
    fn size_ext(&self) -> Result<usize, Self::Error> {
        image_requirements_info_ext::SIZE_EXT.get(self)
    }

    /// `CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT`, a `cl_uint` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT")]
    fn max_width_ext(&self) -> Result<u32, Self::Error> {
        image_requirements_info_ext::MAX_WIDTH_EXT.get(self)
    }

    /// `CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT`, a `cl_uint` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT")]
    fn max_height_ext(&self) -> Result<u32, Self::Error> {
        image_requirements_info_ext::MAX_HEIGHT_EXT.get(self)
    }

    /// `CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT`, a `cl_uint` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT")]
    fn max_depth_ext(&self) -> Result<u32, Self::Error> {
        image_requirements_info_ext::MAX_DEPTH_EXT.get(self)
    }

    /// `CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT`, a `cl_uint` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT")]
    fn max_array_size_ext(&self) -> Result<u32, Self::Error> {
        image_requirements_info_ext::MAX_ARRAY_SIZE_EXT.get(self)
    }
}

impl<S: InfoSource<ImageRequirementsInfoExt> + ?Sized> GetImageRequirementsInfoExt
for S {}
