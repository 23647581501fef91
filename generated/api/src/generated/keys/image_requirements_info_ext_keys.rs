// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `image_requirements_info_ext_keys`.

use super::*;

/// The typed keys of `clGetImageRequirementsInfoEXT`.
pub mod image_requirements_info_ext {
    use super::*;

    /// `CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT`, a `size_t` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT")]
    pub const ROW_PITCH_ALIGNMENT_EXT: Key<ImageRequirementsInfoExt, usize> = Key::new(
        ImageRequirementsInfoExt::ROW_PITCH_ALIGNMENT_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT`, a `size_t` in C. Needs `cl_ext_image_from_buffer`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT")]
    pub const SLICE_PITCH_ALIGNMENT_EXT: Key<ImageRequirementsInfoExt, usize> = Key::new(
        ImageRequirementsInfoExt::SLICE_PITCH_ALIGNMENT_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT`, a `size_t` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT")]
    pub const BASE_ADDRESS_ALIGNMENT_EXT: Key<ImageRequirementsInfoExt, usize> = Key::new(
        ImageRequirementsInfoExt::BASE_ADDRESS_ALIGNMENT_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_SIZE_EXT`, a `size_t` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SIZE_EXT")]
    pub const SIZE_EXT: Key<ImageRequirementsInfoExt, usize> = Key::new(
        ImageRequirementsInfoExt::SIZE_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT`, a `cl_uint` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT")]
    pub const MAX_WIDTH_EXT: Key<ImageRequirementsInfoExt, u32> = Key::new(
        ImageRequirementsInfoExt::MAX_WIDTH_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT`, a `cl_uint` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT")]
    pub const MAX_HEIGHT_EXT: Key<ImageRequirementsInfoExt, u32> = Key::new(
        ImageRequirementsInfoExt::MAX_HEIGHT_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT`, a `cl_uint` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT")]
    pub const MAX_DEPTH_EXT: Key<ImageRequirementsInfoExt, u32> = Key::new(
        ImageRequirementsInfoExt::MAX_DEPTH_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT`, a `cl_uint` in C. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT")]
    pub const MAX_ARRAY_SIZE_EXT: Key<ImageRequirementsInfoExt, u32> = Key::new(
        ImageRequirementsInfoExt::MAX_ARRAY_SIZE_EXT,
    );
}
