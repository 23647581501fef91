// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `image_requirements_info_ext_queries`.

use super::*;

impl InfoGroup for ImageRequirementsInfoExt {
    const GETTER: &'static str = "clGetImageRequirementsInfoEXT";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                image_requirements_info_ext::ROW_PITCH_ALIGNMENT_EXT,
                "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT",
                "size_t",
            )
            .provided_by(&["cl_ext_image_requirements_info"]),
        Query::typed(
                image_requirements_info_ext::SLICE_PITCH_ALIGNMENT_EXT,
                "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT",
                "size_t",
            )
            .provided_by(&["cl_ext_image_from_buffer"]),
        Query::typed(
                image_requirements_info_ext::BASE_ADDRESS_ALIGNMENT_EXT,
                "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT",
                "size_t",
            )
            .provided_by(&["cl_ext_image_requirements_info"]),
        Query::typed(
                image_requirements_info_ext::SIZE_EXT,
                "CL_IMAGE_REQUIREMENTS_SIZE_EXT",
                "size_t",
            )
            .provided_by(&["cl_ext_image_requirements_info"]),
        Query::typed(
                image_requirements_info_ext::MAX_WIDTH_EXT,
                "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT",
                "cl_uint",
            )
            .provided_by(&["cl_ext_image_requirements_info"]),
        Query::typed(
                image_requirements_info_ext::MAX_HEIGHT_EXT,
                "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT",
                "cl_uint",
            )
            .provided_by(&["cl_ext_image_requirements_info"]),
        Query::typed(
                image_requirements_info_ext::MAX_DEPTH_EXT,
                "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT",
                "cl_uint",
            )
            .provided_by(&["cl_ext_image_requirements_info"]),
        Query::typed(
                image_requirements_info_ext::MAX_ARRAY_SIZE_EXT,
                "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT",
                "cl_uint",
            )
            .provided_by(&["cl_ext_image_requirements_info"]),
    ];
}
