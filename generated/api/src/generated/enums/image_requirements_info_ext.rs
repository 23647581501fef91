// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `image_requirements_info_ext`.

use super::*;

/// The queries of `clGetImageRequirementsInfoEXT`. Needs `cl_ext_image_requirements_info`.
#[doc(alias = "cl_image_requirements_info_ext")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ImageRequirementsInfoExt(pub u32);

impl ImageRequirementsInfoExt {
    /// `CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT`. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT")]
    pub const ROW_PITCH_ALIGNMENT_EXT: Self = Self(
        sys::CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT`. Needs `cl_ext_image_from_buffer`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT")]
    pub const SLICE_PITCH_ALIGNMENT_EXT: Self = Self(
        sys::CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT`. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT")]
    pub const BASE_ADDRESS_ALIGNMENT_EXT: Self = Self(
        sys::CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT,
    );

    /// `CL_IMAGE_REQUIREMENTS_SIZE_EXT`. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SIZE_EXT")]
    pub const SIZE_EXT: Self = Self(sys::CL_IMAGE_REQUIREMENTS_SIZE_EXT);

    /// `CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT`. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT")]
    pub const MAX_WIDTH_EXT: Self = Self(sys::CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT);

    /// `CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT`. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT")]
    pub const MAX_HEIGHT_EXT: Self = Self(sys::CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT);

    /// `CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT`. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT")]
    pub const MAX_DEPTH_EXT: Self = Self(sys::CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT);

    /// `CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT`. Needs `cl_ext_image_requirements_info`.
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT")]
    pub const MAX_ARRAY_SIZE_EXT: Self = Self(
        sys::CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT,
    );
}

impl Named for ImageRequirementsInfoExt {
    const C_TYPE: &'static str = "cl_image_requirements_info_ext";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::ROW_PITCH_ALIGNMENT_EXT, "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT"),
        (
            Self::SLICE_PITCH_ALIGNMENT_EXT,
            "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT",
        ),
        (
            Self::BASE_ADDRESS_ALIGNMENT_EXT,
            "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT",
        ),
        (Self::SIZE_EXT, "CL_IMAGE_REQUIREMENTS_SIZE_EXT"),
        (Self::MAX_WIDTH_EXT, "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT"),
        (Self::MAX_HEIGHT_EXT, "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT"),
        (Self::MAX_DEPTH_EXT, "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT"),
        (Self::MAX_ARRAY_SIZE_EXT, "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT"),
    ];
}

crate::named::choices!(ImageRequirementsInfoExt, u32);
