// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `image`.

use super::*;
pub const get_image_array_size: &[Group] = &[
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "size_t(read_only image1d_array_t)",
            "size_t(read_only image2d_array_t)",
            "size_t(write_only image1d_array_t)",
            "size_t(write_only image2d_array_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &[
            "size_t(read_write image1d_array_t)",
            "size_t(read_write image2d_array_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
        ],
        signatures: &["size_t(read_write image2d_array_depth_t)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
            "cl_khr_gl_msaa_sharing",
        ],
        signatures: &["size_t(read_write image2d_array_msaa_depth_t)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"],
        signatures: &[
            "size_t(read_only image2d_array_depth_t)",
            "size_t(write_only image2d_array_depth_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "size_t(read_only image2d_array_msaa_depth_t)",
            "size_t(write_only image2d_array_msaa_depth_t)",
        ],
    },
];
pub const get_image_channel_data_type: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "int(read_only image2d_t)",
            "int(read_only image3d_t)",
            "int(write_only image2d_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "int(read_only image1d_array_t)",
            "int(read_only image1d_buffer_t)",
            "int(read_only image1d_t)",
            "int(read_only image2d_array_t)",
            "int(write_only image1d_array_t)",
            "int(write_only image1d_buffer_t)",
            "int(write_only image1d_t)",
            "int(write_only image2d_array_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &[
            "int(read_write image1d_array_t)",
            "int(read_write image1d_buffer_t)",
            "int(read_write image1d_t)",
            "int(read_write image2d_array_t)",
            "int(read_write image2d_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_3d_image_writes",
        ],
        signatures: &["int(read_write image3d_t)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
        ],
        signatures: &[
            "int(read_write image2d_array_depth_t)",
            "int(read_write image2d_depth_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
            "cl_khr_gl_msaa_sharing",
        ],
        signatures: &[
            "int(read_write image2d_array_msaa_depth_t)",
            "int(read_write image2d_msaa_depth_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_gl_msaa_sharing",
        ],
        signatures: &[
            "int(read_write image2d_array_msaa_t)",
            "int(read_write image2d_msaa_t)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"],
        signatures: &["int(write_only image3d_t)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"],
        signatures: &[
            "int(read_only image2d_array_depth_t)",
            "int(read_only image2d_depth_t)",
            "int(write_only image2d_array_depth_t)",
            "int(write_only image2d_depth_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "int(read_only image2d_array_msaa_depth_t)",
            "int(read_only image2d_msaa_depth_t)",
            "int(write_only image2d_array_msaa_depth_t)",
            "int(write_only image2d_msaa_depth_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "int(read_only image2d_array_msaa_t)",
            "int(read_only image2d_msaa_t)",
            "int(write_only image2d_array_msaa_t)",
            "int(write_only image2d_msaa_t)",
        ],
    },
];
pub const get_image_depth: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &["int(read_only image3d_t)"],
    },
];
pub const get_image_dim: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "int2(read_only image2d_t)",
            "int2(write_only image2d_t)",
            "int4(read_only image3d_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "int2(read_only image2d_array_t)",
            "int2(write_only image2d_array_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &["int2(read_write image2d_array_t)", "int2(read_write image2d_t)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_3d_image_writes",
        ],
        signatures: &["int4(read_write image3d_t)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
        ],
        signatures: &[
            "int2(read_write image2d_array_depth_t)",
            "int2(read_write image2d_depth_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
            "cl_khr_gl_msaa_sharing",
        ],
        signatures: &[
            "int2(read_write image2d_array_msaa_depth_t)",
            "int2(read_write image2d_msaa_depth_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_gl_msaa_sharing",
        ],
        signatures: &[
            "int2(read_write image2d_array_msaa_t)",
            "int2(read_write image2d_msaa_t)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"],
        signatures: &["int4(write_only image3d_t)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"],
        signatures: &[
            "int2(read_only image2d_array_depth_t)",
            "int2(read_only image2d_depth_t)",
            "int2(write_only image2d_array_depth_t)",
            "int2(write_only image2d_depth_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "int2(read_only image2d_array_msaa_depth_t)",
            "int2(read_only image2d_msaa_depth_t)",
            "int2(write_only image2d_array_msaa_depth_t)",
            "int2(write_only image2d_msaa_depth_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "int2(read_only image2d_array_msaa_t)",
            "int2(read_only image2d_msaa_t)",
            "int2(write_only image2d_array_msaa_t)",
            "int2(write_only image2d_msaa_t)",
        ],
    },
];
pub const get_image_height: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "int(read_only image2d_t)",
            "int(read_only image3d_t)",
            "int(write_only image2d_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "int(read_only image2d_array_t)",
            "int(write_only image2d_array_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &["int(read_write image2d_array_t)", "int(read_write image2d_t)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_3d_image_writes",
        ],
        signatures: &["int(read_write image3d_t)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
        ],
        signatures: &[
            "int(read_write image2d_array_depth_t)",
            "int(read_write image2d_depth_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
            "cl_khr_gl_msaa_sharing",
        ],
        signatures: &[
            "int(read_write image2d_array_msaa_depth_t)",
            "int(read_write image2d_msaa_depth_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_gl_msaa_sharing",
        ],
        signatures: &[
            "int(read_write image2d_array_msaa_t)",
            "int(read_write image2d_msaa_t)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"],
        signatures: &["int(write_only image3d_t)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"],
        signatures: &[
            "int(read_only image2d_array_depth_t)",
            "int(read_only image2d_depth_t)",
            "int(write_only image2d_array_depth_t)",
            "int(write_only image2d_depth_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "int(read_only image2d_array_msaa_depth_t)",
            "int(read_only image2d_msaa_depth_t)",
            "int(write_only image2d_array_msaa_depth_t)",
            "int(write_only image2d_msaa_depth_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "int(read_only image2d_array_msaa_t)",
            "int(read_only image2d_msaa_t)",
            "int(write_only image2d_array_msaa_t)",
            "int(write_only image2d_msaa_t)",
        ],
    },
];
pub const get_image_num_mip_levels: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_3d_image_writes",
            "cl_khr_mipmap_image",
        ],
        signatures: &["int(read_write image3d_t)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
            "cl_khr_mipmap_image",
        ],
        signatures: &[
            "int(read_write image2d_array_depth_t)",
            "int(read_write image2d_depth_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_mipmap_image",
        ],
        signatures: &[
            "int(read_write image1d_array_t)",
            "int(read_write image1d_t)",
            "int(read_write image2d_array_t)",
            "int(read_write image2d_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes", "cl_khr_mipmap_image"],
        signatures: &["int(write_only image3d_t)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_mipmap_image"],
        signatures: &[
            "int(read_only image2d_array_depth_t)",
            "int(read_only image2d_depth_t)",
            "int(write_only image2d_array_depth_t)",
            "int(write_only image2d_depth_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"],
        signatures: &[
            "int(read_only image1d_array_t)",
            "int(read_only image1d_t)",
            "int(read_only image2d_array_t)",
            "int(read_only image2d_t)",
            "int(read_only image3d_t)",
            "int(write_only image1d_array_t)",
            "int(write_only image1d_t)",
            "int(write_only image2d_array_t)",
            "int(write_only image2d_t)",
        ],
    },
];
pub const get_image_num_samples: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
            "cl_khr_gl_msaa_sharing",
        ],
        signatures: &[
            "int(read_write image2d_array_msaa_depth_t)",
            "int(read_write image2d_msaa_depth_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_gl_msaa_sharing",
        ],
        signatures: &[
            "int(read_write image2d_array_msaa_t)",
            "int(read_write image2d_msaa_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "int(read_only image2d_array_msaa_depth_t)",
            "int(read_only image2d_msaa_depth_t)",
            "int(write_only image2d_array_msaa_depth_t)",
            "int(write_only image2d_msaa_depth_t)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "int(read_only image2d_array_msaa_t)",
            "int(read_only image2d_msaa_t)",
            "int(write_only image2d_array_msaa_t)",
            "int(write_only image2d_msaa_t)",
        ],
    },
];
pub const read_imagef: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "float4(read_only image2d_t, sampler_t, float2)",
            "float4(read_only image2d_t, sampler_t, int2)",
            "float4(read_only image3d_t, sampler_t, float4)",
            "float4(read_only image3d_t, sampler_t, int4)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "float4(read_only image1d_array_t, int2)",
            "float4(read_only image1d_array_t, sampler_t, float2)",
            "float4(read_only image1d_array_t, sampler_t, int2)",
            "float4(read_only image1d_buffer_t, int)",
            "float4(read_only image1d_t, int)",
            "float4(read_only image1d_t, sampler_t, float)",
            "float4(read_only image1d_t, sampler_t, int)",
            "float4(read_only image2d_array_t, int4)",
            "float4(read_only image2d_array_t, sampler_t, float4)",
            "float4(read_only image2d_array_t, sampler_t, int4)",
            "float4(read_only image2d_t, int2)",
            "float4(read_only image3d_t, int4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &[
            "float4(read_write image1d_array_t, int2)",
            "float4(read_write image1d_buffer_t, int)",
            "float4(read_write image1d_t, int)",
            "float4(read_write image2d_array_t, int4)",
            "float4(read_write image2d_t, int2)",
            "float4(read_write image3d_t, int4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
        ],
        signatures: &[
            "float(read_write image2d_array_depth_t, int4)",
            "float(read_write image2d_depth_t, int2)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"],
        signatures: &[
            "float(read_only image2d_array_depth_t, int4)",
            "float(read_only image2d_array_depth_t, sampler_t, float4)",
            "float(read_only image2d_array_depth_t, sampler_t, int4)",
            "float(read_only image2d_depth_t, int2)",
            "float(read_only image2d_depth_t, sampler_t, float2)",
            "float(read_only image2d_depth_t, sampler_t, int2)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "float(read_only image2d_array_msaa_depth_t, int4, int)",
            "float(read_only image2d_msaa_depth_t, int2, int)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_mipmap_image"],
        signatures: &[
            "float(read_only image2d_array_depth_t, sampler_t, float4, float)",
            "float(read_only image2d_array_depth_t, sampler_t, float4, float2, float2)",
            "float(read_only image2d_depth_t, sampler_t, float2, float)",
            "float(read_only image2d_depth_t, sampler_t, float2, float2, float2)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "float4(read_only image2d_array_msaa_t, int4, int)",
            "float4(read_only image2d_msaa_t, int2, int)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"],
        signatures: &[
            "float4(read_only image1d_array_t, sampler_t, float2, float)",
            "float4(read_only image1d_array_t, sampler_t, float2, float, float)",
            "float4(read_only image1d_t, sampler_t, float, float)",
            "float4(read_only image1d_t, sampler_t, float, float, float)",
            "float4(read_only image2d_array_t, sampler_t, float4, float)",
            "float4(read_only image2d_array_t, sampler_t, float4, float2, float2)",
            "float4(read_only image2d_t, sampler_t, float2, float)",
            "float4(read_only image2d_t, sampler_t, float2, float2, float2)",
            "float4(read_only image3d_t, sampler_t, float4, float)",
            "float4(read_only image3d_t, sampler_t, float4, float4, float4)",
        ],
    },
];
pub const read_imageh: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_fp16"],
        signatures: &[
            "half4(read_write image1d_array_t, int2)",
            "half4(read_write image1d_buffer_t, int)",
            "half4(read_write image1d_t, int)",
            "half4(read_write image2d_array_t, int4)",
            "half4(read_write image2d_t, int2)",
            "half4(read_write image3d_t, int4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_fp16"],
        signatures: &[
            "half4(read_only image2d_t, sampler_t, float2)",
            "half4(read_only image2d_t, sampler_t, int2)",
            "half4(read_only image3d_t, sampler_t, float4)",
            "half4(read_only image3d_t, sampler_t, int4)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_fp16"],
        signatures: &[
            "half4(read_only image1d_array_t, int2)",
            "half4(read_only image1d_array_t, sampler_t, float2)",
            "half4(read_only image1d_array_t, sampler_t, int2)",
            "half4(read_only image1d_buffer_t, int)",
            "half4(read_only image1d_t, int)",
            "half4(read_only image1d_t, sampler_t, float)",
            "half4(read_only image1d_t, sampler_t, int)",
            "half4(read_only image2d_array_t, int4)",
            "half4(read_only image2d_array_t, sampler_t, float4)",
            "half4(read_only image2d_array_t, sampler_t, int4)",
            "half4(read_only image2d_t, int2)",
            "half4(read_only image3d_t, int4)",
        ],
    },
];
pub const read_imagei: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "int4(read_only image2d_t, sampler_t, float2)",
            "int4(read_only image2d_t, sampler_t, int2)",
            "int4(read_only image3d_t, sampler_t, float4)",
            "int4(read_only image3d_t, sampler_t, int4)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "int4(read_only image1d_array_t, int2)",
            "int4(read_only image1d_array_t, sampler_t, float2)",
            "int4(read_only image1d_array_t, sampler_t, int2)",
            "int4(read_only image1d_buffer_t, int)",
            "int4(read_only image1d_t, int)",
            "int4(read_only image1d_t, sampler_t, float)",
            "int4(read_only image1d_t, sampler_t, int)",
            "int4(read_only image2d_array_t, int4)",
            "int4(read_only image2d_array_t, sampler_t, float4)",
            "int4(read_only image2d_array_t, sampler_t, int4)",
            "int4(read_only image2d_t, int2)",
            "int4(read_only image3d_t, int4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &[
            "int4(read_write image1d_array_t, int2)",
            "int4(read_write image1d_buffer_t, int)",
            "int4(read_write image1d_t, int)",
            "int4(read_write image2d_array_t, int4)",
            "int4(read_write image2d_t, int2)",
            "int4(read_write image3d_t, int4)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "int4(read_only image2d_array_msaa_t, int4, int)",
            "int4(read_only image2d_msaa_t, int2, int)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"],
        signatures: &[
            "int4(read_only image1d_array_t, sampler_t, float2, float)",
            "int4(read_only image1d_array_t, sampler_t, float2, float, float)",
            "int4(read_only image1d_t, sampler_t, float, float)",
            "int4(read_only image1d_t, sampler_t, float, float, float)",
            "int4(read_only image2d_array_t, sampler_t, float4, float)",
            "int4(read_only image2d_array_t, sampler_t, float4, float2, float2)",
            "int4(read_only image2d_t, sampler_t, float2, float)",
            "int4(read_only image2d_t, sampler_t, float2, float2, float2)",
            "int4(read_only image3d_t, sampler_t, float4, float)",
            "int4(read_only image3d_t, sampler_t, float4, float4, float4)",
        ],
    },
];
pub const read_imageui: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "uint4(read_only image2d_t, sampler_t, float2)",
            "uint4(read_only image2d_t, sampler_t, int2)",
            "uint4(read_only image3d_t, sampler_t, float4)",
            "uint4(read_only image3d_t, sampler_t, int4)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "uint4(read_only image1d_array_t, int2)",
            "uint4(read_only image1d_array_t, sampler_t, float2)",
            "uint4(read_only image1d_array_t, sampler_t, int2)",
            "uint4(read_only image1d_buffer_t, int)",
            "uint4(read_only image1d_t, int)",
            "uint4(read_only image1d_t, sampler_t, float)",
            "uint4(read_only image1d_t, sampler_t, int)",
            "uint4(read_only image2d_array_t, int4)",
            "uint4(read_only image2d_array_t, sampler_t, float4)",
            "uint4(read_only image2d_array_t, sampler_t, int4)",
            "uint4(read_only image2d_t, int2)",
            "uint4(read_only image3d_t, int4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &[
            "uint4(read_write image1d_array_t, int2)",
            "uint4(read_write image1d_buffer_t, int)",
            "uint4(read_write image1d_t, int)",
            "uint4(read_write image2d_array_t, int4)",
            "uint4(read_write image2d_t, int2)",
            "uint4(read_write image3d_t, int4)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"],
        signatures: &[
            "uint4(read_only image2d_array_msaa_t, int4, int)",
            "uint4(read_only image2d_msaa_t, int2, int)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"],
        signatures: &[
            "uint4(read_only image1d_array_t, sampler_t, float2, float)",
            "uint4(read_only image1d_array_t, sampler_t, float2, float, float)",
            "uint4(read_only image1d_t, sampler_t, float, float)",
            "uint4(read_only image1d_t, sampler_t, float, float, float)",
            "uint4(read_only image2d_array_t, sampler_t, float4, float)",
            "uint4(read_only image2d_array_t, sampler_t, float4, float2, float2)",
            "uint4(read_only image2d_t, sampler_t, float2, float)",
            "uint4(read_only image2d_t, sampler_t, float2, float2, float2)",
            "uint4(read_only image3d_t, sampler_t, float4, float)",
            "uint4(read_only image3d_t, sampler_t, float4, float4, float4)",
        ],
    },
];
pub const write_imagef: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &["void(write_only image2d_t, int2, float4)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "void(write_only image1d_array_t, int2, float4)",
            "void(write_only image1d_buffer_t, int, float4)",
            "void(write_only image1d_t, int, float4)",
            "void(write_only image2d_array_t, int4, float4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &[
            "void(read_write image1d_array_t, int2, float4)",
            "void(read_write image1d_buffer_t, int, float4)",
            "void(read_write image1d_t, int, float4)",
            "void(read_write image2d_array_t, int4, float4)",
            "void(read_write image2d_t, int2, float4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_3d_image_writes",
        ],
        signatures: &["void(read_write image3d_t, int4, float4)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_depth_images",
        ],
        signatures: &[
            "void(read_write image2d_array_depth_t, int4, float)",
            "void(read_write image2d_depth_t, int2, float)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"],
        signatures: &["void(write_only image3d_t, int4, float4)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "cl_khr_3d_image_writes",
            "cl_khr_mipmap_image_writes",
        ],
        signatures: &["void(write_only image3d_t, int4, int, float4)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"],
        signatures: &[
            "void(write_only image2d_array_depth_t, int4, float)",
            "void(write_only image2d_depth_t, int2, float)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "cl_khr_depth_images",
            "cl_khr_mipmap_image_writes",
        ],
        signatures: &[
            "void(write_only image2d_array_depth_t, int4, int, float)",
            "void(write_only image2d_depth_t, int2, int, float)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image_writes"],
        signatures: &[
            "void(write_only image1d_array_t, int2, int, float4)",
            "void(write_only image1d_t, int, int, float4)",
            "void(write_only image2d_array_t, int4, int, float4)",
            "void(write_only image2d_t, int2, int, float4)",
        ],
    },
];
pub const write_imageh: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_3d_image_writes",
            "cl_khr_fp16",
        ],
        signatures: &["void(read_write image3d_t, int4, half4)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_fp16"],
        signatures: &[
            "void(read_write image1d_array_t, int2, half4)",
            "void(read_write image1d_buffer_t, int, half4)",
            "void(read_write image1d_t, int, half4)",
            "void(read_write image2d_array_t, int4, half4)",
            "void(read_write image2d_t, int2, half4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes", "cl_khr_fp16"],
        signatures: &["void(write_only image3d_t, int4, half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_fp16"],
        signatures: &["void(write_only image2d_t, int2, half4)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_fp16"],
        signatures: &[
            "void(write_only image1d_array_t, int2, half4)",
            "void(write_only image1d_buffer_t, int, half4)",
            "void(write_only image1d_t, int, half4)",
            "void(write_only image2d_array_t, int4, half4)",
        ],
    },
];
pub const write_imagei: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &["void(write_only image2d_t, int2, int4)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "void(write_only image1d_array_t, int2, int4)",
            "void(write_only image1d_buffer_t, int, int4)",
            "void(write_only image1d_t, int, int4)",
            "void(write_only image2d_array_t, int4, int4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &[
            "void(read_write image1d_array_t, int2, int4)",
            "void(read_write image1d_buffer_t, int, int4)",
            "void(read_write image1d_t, int, int4)",
            "void(read_write image2d_array_t, int4, int4)",
            "void(read_write image2d_t, int2, int4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_3d_image_writes",
        ],
        signatures: &["void(read_write image3d_t, int4, int4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"],
        signatures: &["void(write_only image3d_t, int4, int4)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "cl_khr_3d_image_writes",
            "cl_khr_mipmap_image_writes",
        ],
        signatures: &["void(write_only image3d_t, int4, int, int4)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image_writes"],
        signatures: &[
            "void(write_only image1d_array_t, int2, int, int4)",
            "void(write_only image1d_t, int, int, int4)",
            "void(write_only image2d_array_t, int4, int, int4)",
            "void(write_only image2d_t, int2, int, int4)",
        ],
    },
];
pub const write_imageui: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &["void(write_only image2d_t, int2, uint4)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["__IMAGE_SUPPORT__"],
        signatures: &[
            "void(write_only image1d_array_t, int2, uint4)",
            "void(write_only image1d_buffer_t, int, uint4)",
            "void(write_only image1d_t, int, uint4)",
            "void(write_only image2d_array_t, int4, uint4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"],
        signatures: &[
            "void(read_write image1d_array_t, int2, uint4)",
            "void(read_write image1d_buffer_t, int, uint4)",
            "void(read_write image1d_t, int, uint4)",
            "void(read_write image2d_array_t, int4, uint4)",
            "void(read_write image2d_t, int2, uint4)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "__opencl_c_read_write_images",
            "cl_khr_3d_image_writes",
        ],
        signatures: &["void(read_write image3d_t, int4, uint4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"],
        signatures: &["void(write_only image3d_t, int4, uint4)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__IMAGE_SUPPORT__",
            "cl_khr_3d_image_writes",
            "cl_khr_mipmap_image_writes",
        ],
        signatures: &["void(write_only image3d_t, int4, int, uint4)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image_writes"],
        signatures: &[
            "void(write_only image1d_array_t, int2, int, uint4)",
            "void(write_only image1d_t, int, int, uint4)",
            "void(write_only image2d_array_t, int4, int, uint4)",
            "void(write_only image2d_t, int2, int, uint4)",
        ],
    },
];
