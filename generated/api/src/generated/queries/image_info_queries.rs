// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `image_info_queries`.

use super::*;

impl InfoGroup for ImageInfo {
    const GETTER: &'static str = "clGetImageInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(image_info::FORMAT, "CL_IMAGE_FORMAT", "cl_image_format")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(image_info::ELEMENT_SIZE, "CL_IMAGE_ELEMENT_SIZE", "size_t")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(image_info::ROW_PITCH, "CL_IMAGE_ROW_PITCH", "size_t")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(image_info::SLICE_PITCH, "CL_IMAGE_SLICE_PITCH", "size_t")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(image_info::WIDTH, "CL_IMAGE_WIDTH", "size_t")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(image_info::HEIGHT, "CL_IMAGE_HEIGHT", "size_t")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(image_info::DEPTH, "CL_IMAGE_DEPTH", "size_t")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(image_info::ARRAY_SIZE, "CL_IMAGE_ARRAY_SIZE", "size_t")
            .core_since(Version::new(1, 2, 0)),
        Query::typed(image_info::BUFFER, "CL_IMAGE_BUFFER", "cl_mem")
            .core_since(Version::new(1, 2, 0)),
        Query::typed(image_info::NUM_MIP_LEVELS, "CL_IMAGE_NUM_MIP_LEVELS", "cl_uint")
            .core_since(Version::new(1, 2, 0)),
        Query::typed(image_info::NUM_SAMPLES, "CL_IMAGE_NUM_SAMPLES", "cl_uint")
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                image_info::DX9_MEDIA_PLANE_KHR,
                "CL_IMAGE_DX9_MEDIA_PLANE_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_dx9_media_sharing"]),
        Query::typed(
                image_info::D3D10_SUBRESOURCE_KHR,
                "CL_IMAGE_D3D10_SUBRESOURCE_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_d3d10_sharing"]),
        Query::typed(
                image_info::D3D11_SUBRESOURCE_KHR,
                "CL_IMAGE_D3D11_SUBRESOURCE_KHR",
                "cl_uint",
            )
            .provided_by(&["cl_khr_d3d11_sharing"]),
        Query::typed(image_info::DX9_PLANE_INTEL, "CL_IMAGE_DX9_PLANE_INTEL", "UINT")
            .provided_by(&["cl_intel_dx9_media_sharing"]),
        Query::typed(
                image_info::VA_API_PLANE_INTEL,
                "CL_IMAGE_VA_API_PLANE_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_va_api_media_sharing"]),
    ];
}
