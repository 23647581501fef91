// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `image`. Each line is a result and then the parameters.

use super::*;

pub static get_image_array_size: &[Group] = &[
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        SIZE_T, READ_ONLY_IMAGE1D_ARRAY_T,
        SIZE_T, READ_ONLY_IMAGE2D_ARRAY_T,
        SIZE_T, WRITE_ONLY_IMAGE1D_ARRAY_T,
        SIZE_T, WRITE_ONLY_IMAGE2D_ARRAY_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 1, types: &[
        SIZE_T, READ_WRITE_IMAGE1D_ARRAY_T,
        SIZE_T, READ_WRITE_IMAGE2D_ARRAY_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images"], parameters: 1, types: &[
        SIZE_T, READ_WRITE_IMAGE2D_ARRAY_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        SIZE_T, READ_WRITE_IMAGE2D_ARRAY_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"], parameters: 1, types: &[
        SIZE_T, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        SIZE_T, WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        SIZE_T, READ_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        SIZE_T, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
    ] },
];

pub static get_image_channel_data_type: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_T,
        INT, READ_ONLY_IMAGE3D_T,
        INT, WRITE_ONLY_IMAGE2D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE1D_ARRAY_T,
        INT, READ_ONLY_IMAGE1D_BUFFER_T,
        INT, READ_ONLY_IMAGE1D_T,
        INT, READ_ONLY_IMAGE2D_ARRAY_T,
        INT, WRITE_ONLY_IMAGE1D_ARRAY_T,
        INT, WRITE_ONLY_IMAGE1D_BUFFER_T,
        INT, WRITE_ONLY_IMAGE1D_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE1D_ARRAY_T,
        INT, READ_WRITE_IMAGE1D_BUFFER_T,
        INT, READ_WRITE_IMAGE1D_T,
        INT, READ_WRITE_IMAGE2D_ARRAY_T,
        INT, READ_WRITE_IMAGE2D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE3D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_WRITE_IMAGE2D_MSAA_T,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, WRITE_ONLY_IMAGE3D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_ONLY_IMAGE2D_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_T,
    ] },
];

pub static get_image_channel_order: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_T,
        INT, READ_ONLY_IMAGE3D_T,
        INT, WRITE_ONLY_IMAGE2D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE1D_ARRAY_T,
        INT, READ_ONLY_IMAGE1D_BUFFER_T,
        INT, READ_ONLY_IMAGE1D_T,
        INT, READ_ONLY_IMAGE2D_ARRAY_T,
        INT, WRITE_ONLY_IMAGE1D_ARRAY_T,
        INT, WRITE_ONLY_IMAGE1D_BUFFER_T,
        INT, WRITE_ONLY_IMAGE1D_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE1D_ARRAY_T,
        INT, READ_WRITE_IMAGE1D_BUFFER_T,
        INT, READ_WRITE_IMAGE1D_T,
        INT, READ_WRITE_IMAGE2D_ARRAY_T,
        INT, READ_WRITE_IMAGE2D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE3D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_WRITE_IMAGE2D_MSAA_T,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, WRITE_ONLY_IMAGE3D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_ONLY_IMAGE2D_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_T,
    ] },
];

pub static get_image_depth: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE3D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE3D_T,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, WRITE_ONLY_IMAGE3D_T,
    ] },
];

pub static get_image_dim: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT2, READ_ONLY_IMAGE2D_T,
        INT4, READ_ONLY_IMAGE3D_T,
        INT2, WRITE_ONLY_IMAGE2D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT2, READ_ONLY_IMAGE2D_ARRAY_T,
        INT2, WRITE_ONLY_IMAGE2D_ARRAY_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 1, types: &[
        INT2, READ_WRITE_IMAGE2D_ARRAY_T,
        INT2, READ_WRITE_IMAGE2D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT4, READ_WRITE_IMAGE3D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images"], parameters: 1, types: &[
        INT2, READ_WRITE_IMAGE2D_ARRAY_DEPTH_T,
        INT2, READ_WRITE_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT2, READ_WRITE_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT2, READ_WRITE_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT2, READ_WRITE_IMAGE2D_ARRAY_MSAA_T,
        INT2, READ_WRITE_IMAGE2D_MSAA_T,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT4, WRITE_ONLY_IMAGE3D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"], parameters: 1, types: &[
        INT2, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT2, READ_ONLY_IMAGE2D_DEPTH_T,
        INT2, WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT2, WRITE_ONLY_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT2, READ_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT2, READ_ONLY_IMAGE2D_MSAA_DEPTH_T,
        INT2, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT2, WRITE_ONLY_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT2, READ_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT2, READ_ONLY_IMAGE2D_MSAA_T,
        INT2, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT2, WRITE_ONLY_IMAGE2D_MSAA_T,
    ] },
];

pub static get_image_height: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_T,
        INT, READ_ONLY_IMAGE3D_T,
        INT, WRITE_ONLY_IMAGE2D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_T,
        INT, READ_WRITE_IMAGE2D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE3D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_WRITE_IMAGE2D_MSAA_T,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, WRITE_ONLY_IMAGE3D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_ONLY_IMAGE2D_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_T,
    ] },
];

pub static get_image_num_mip_levels: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes", "cl_khr_mipmap_image"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE3D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images", "cl_khr_mipmap_image"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_mipmap_image"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE1D_ARRAY_T,
        INT, READ_WRITE_IMAGE1D_T,
        INT, READ_WRITE_IMAGE2D_ARRAY_T,
        INT, READ_WRITE_IMAGE2D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes", "cl_khr_mipmap_image"], parameters: 1, types: &[
        INT, WRITE_ONLY_IMAGE3D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_mipmap_image"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE1D_ARRAY_T,
        INT, READ_ONLY_IMAGE1D_T,
        INT, READ_ONLY_IMAGE2D_ARRAY_T,
        INT, READ_ONLY_IMAGE2D_T,
        INT, READ_ONLY_IMAGE3D_T,
        INT, WRITE_ONLY_IMAGE1D_ARRAY_T,
        INT, WRITE_ONLY_IMAGE1D_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_T,
        INT, WRITE_ONLY_IMAGE2D_T,
    ] },
];

pub static get_image_num_samples: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_WRITE_IMAGE2D_MSAA_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_ONLY_IMAGE2D_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_T,
    ] },
];

pub static get_image_width: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_T,
        INT, READ_ONLY_IMAGE3D_T,
        INT, WRITE_ONLY_IMAGE2D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE1D_ARRAY_T,
        INT, READ_ONLY_IMAGE1D_BUFFER_T,
        INT, READ_ONLY_IMAGE1D_T,
        INT, READ_ONLY_IMAGE2D_ARRAY_T,
        INT, WRITE_ONLY_IMAGE1D_ARRAY_T,
        INT, WRITE_ONLY_IMAGE1D_BUFFER_T,
        INT, WRITE_ONLY_IMAGE1D_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE1D_ARRAY_T,
        INT, READ_WRITE_IMAGE1D_BUFFER_T,
        INT, READ_WRITE_IMAGE1D_T,
        INT, READ_WRITE_IMAGE2D_ARRAY_T,
        INT, READ_WRITE_IMAGE2D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE3D_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_WRITE_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_WRITE_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_WRITE_IMAGE2D_MSAA_T,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"], parameters: 1, types: &[
        INT, WRITE_ONLY_IMAGE3D_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, READ_ONLY_IMAGE2D_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_DEPTH_T,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"], parameters: 1, types: &[
        INT, READ_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, READ_ONLY_IMAGE2D_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_ARRAY_MSAA_T,
        INT, WRITE_ONLY_IMAGE2D_MSAA_T,
    ] },
];

pub static read_imagef: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        FLOAT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2,
        FLOAT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, INT2,
        FLOAT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4,
        FLOAT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 2, types: &[
        FLOAT4, READ_ONLY_IMAGE1D_ARRAY_T, INT2,
        FLOAT4, READ_ONLY_IMAGE1D_BUFFER_T, INT,
        FLOAT4, READ_ONLY_IMAGE1D_T, INT,
        FLOAT4, READ_ONLY_IMAGE2D_ARRAY_T, INT4,
        FLOAT4, READ_ONLY_IMAGE2D_T, INT2,
        FLOAT4, READ_ONLY_IMAGE3D_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        FLOAT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2,
        FLOAT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, INT2,
        FLOAT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT,
        FLOAT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, INT,
        FLOAT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4,
        FLOAT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, INT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 2, types: &[
        FLOAT4, READ_WRITE_IMAGE1D_ARRAY_T, INT2,
        FLOAT4, READ_WRITE_IMAGE1D_BUFFER_T, INT,
        FLOAT4, READ_WRITE_IMAGE1D_T, INT,
        FLOAT4, READ_WRITE_IMAGE2D_ARRAY_T, INT4,
        FLOAT4, READ_WRITE_IMAGE2D_T, INT2,
        FLOAT4, READ_WRITE_IMAGE3D_T, INT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images"], parameters: 2, types: &[
        FLOAT, READ_WRITE_IMAGE2D_ARRAY_DEPTH_T, INT4,
        FLOAT, READ_WRITE_IMAGE2D_DEPTH_T, INT2,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"], parameters: 2, types: &[
        FLOAT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T, INT4,
        FLOAT, READ_ONLY_IMAGE2D_DEPTH_T, INT2,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"], parameters: 3, types: &[
        FLOAT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T, SAMPLER_T, FLOAT4,
        FLOAT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T, SAMPLER_T, INT4,
        FLOAT, READ_ONLY_IMAGE2D_DEPTH_T, SAMPLER_T, FLOAT2,
        FLOAT, READ_ONLY_IMAGE2D_DEPTH_T, SAMPLER_T, INT2,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_gl_msaa_sharing"], parameters: 3, types: &[
        FLOAT, READ_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T, INT4, INT,
        FLOAT, READ_ONLY_IMAGE2D_MSAA_DEPTH_T, INT2, INT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_mipmap_image"], parameters: 4, types: &[
        FLOAT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T, SAMPLER_T, FLOAT4, FLOAT,
        FLOAT, READ_ONLY_IMAGE2D_DEPTH_T, SAMPLER_T, FLOAT2, FLOAT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_mipmap_image"], parameters: 5, types: &[
        FLOAT, READ_ONLY_IMAGE2D_ARRAY_DEPTH_T, SAMPLER_T, FLOAT4, FLOAT2, FLOAT2,
        FLOAT, READ_ONLY_IMAGE2D_DEPTH_T, SAMPLER_T, FLOAT2, FLOAT2, FLOAT2,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"], parameters: 3, types: &[
        FLOAT4, READ_ONLY_IMAGE2D_ARRAY_MSAA_T, INT4, INT,
        FLOAT4, READ_ONLY_IMAGE2D_MSAA_T, INT2, INT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"], parameters: 4, types: &[
        FLOAT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2, FLOAT,
        FLOAT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT, FLOAT,
        FLOAT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4, FLOAT,
        FLOAT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2, FLOAT,
        FLOAT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4, FLOAT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"], parameters: 5, types: &[
        FLOAT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2, FLOAT, FLOAT,
        FLOAT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT, FLOAT, FLOAT,
        FLOAT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4, FLOAT2, FLOAT2,
        FLOAT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2, FLOAT2, FLOAT2,
        FLOAT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4, FLOAT4, FLOAT4,
    ] },
];

pub static read_imageh: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_fp16"], parameters: 2, types: &[
        HALF4, READ_WRITE_IMAGE1D_ARRAY_T, INT2,
        HALF4, READ_WRITE_IMAGE1D_BUFFER_T, INT,
        HALF4, READ_WRITE_IMAGE1D_T, INT,
        HALF4, READ_WRITE_IMAGE2D_ARRAY_T, INT4,
        HALF4, READ_WRITE_IMAGE2D_T, INT2,
        HALF4, READ_WRITE_IMAGE3D_T, INT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_fp16"], parameters: 3, types: &[
        HALF4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2,
        HALF4, READ_ONLY_IMAGE2D_T, SAMPLER_T, INT2,
        HALF4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4,
        HALF4, READ_ONLY_IMAGE3D_T, SAMPLER_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_fp16"], parameters: 2, types: &[
        HALF4, READ_ONLY_IMAGE1D_ARRAY_T, INT2,
        HALF4, READ_ONLY_IMAGE1D_BUFFER_T, INT,
        HALF4, READ_ONLY_IMAGE1D_T, INT,
        HALF4, READ_ONLY_IMAGE2D_ARRAY_T, INT4,
        HALF4, READ_ONLY_IMAGE2D_T, INT2,
        HALF4, READ_ONLY_IMAGE3D_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_fp16"], parameters: 3, types: &[
        HALF4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2,
        HALF4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, INT2,
        HALF4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT,
        HALF4, READ_ONLY_IMAGE1D_T, SAMPLER_T, INT,
        HALF4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4,
        HALF4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, INT4,
    ] },
];

pub static read_imagei: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        INT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2,
        INT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, INT2,
        INT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4,
        INT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 2, types: &[
        INT4, READ_ONLY_IMAGE1D_ARRAY_T, INT2,
        INT4, READ_ONLY_IMAGE1D_BUFFER_T, INT,
        INT4, READ_ONLY_IMAGE1D_T, INT,
        INT4, READ_ONLY_IMAGE2D_ARRAY_T, INT4,
        INT4, READ_ONLY_IMAGE2D_T, INT2,
        INT4, READ_ONLY_IMAGE3D_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        INT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2,
        INT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, INT2,
        INT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT,
        INT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, INT,
        INT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4,
        INT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, INT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 2, types: &[
        INT4, READ_WRITE_IMAGE1D_ARRAY_T, INT2,
        INT4, READ_WRITE_IMAGE1D_BUFFER_T, INT,
        INT4, READ_WRITE_IMAGE1D_T, INT,
        INT4, READ_WRITE_IMAGE2D_ARRAY_T, INT4,
        INT4, READ_WRITE_IMAGE2D_T, INT2,
        INT4, READ_WRITE_IMAGE3D_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"], parameters: 3, types: &[
        INT4, READ_ONLY_IMAGE2D_ARRAY_MSAA_T, INT4, INT,
        INT4, READ_ONLY_IMAGE2D_MSAA_T, INT2, INT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"], parameters: 4, types: &[
        INT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2, FLOAT,
        INT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT, FLOAT,
        INT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4, FLOAT,
        INT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2, FLOAT,
        INT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4, FLOAT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"], parameters: 5, types: &[
        INT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2, FLOAT, FLOAT,
        INT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT, FLOAT, FLOAT,
        INT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4, FLOAT2, FLOAT2,
        INT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2, FLOAT2, FLOAT2,
        INT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4, FLOAT4, FLOAT4,
    ] },
];

pub static read_imageui: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        UINT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2,
        UINT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, INT2,
        UINT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4,
        UINT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 2, types: &[
        UINT4, READ_ONLY_IMAGE1D_ARRAY_T, INT2,
        UINT4, READ_ONLY_IMAGE1D_BUFFER_T, INT,
        UINT4, READ_ONLY_IMAGE1D_T, INT,
        UINT4, READ_ONLY_IMAGE2D_ARRAY_T, INT4,
        UINT4, READ_ONLY_IMAGE2D_T, INT2,
        UINT4, READ_ONLY_IMAGE3D_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        UINT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2,
        UINT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, INT2,
        UINT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT,
        UINT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, INT,
        UINT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4,
        UINT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, INT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 2, types: &[
        UINT4, READ_WRITE_IMAGE1D_ARRAY_T, INT2,
        UINT4, READ_WRITE_IMAGE1D_BUFFER_T, INT,
        UINT4, READ_WRITE_IMAGE1D_T, INT,
        UINT4, READ_WRITE_IMAGE2D_ARRAY_T, INT4,
        UINT4, READ_WRITE_IMAGE2D_T, INT2,
        UINT4, READ_WRITE_IMAGE3D_T, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_gl_msaa_sharing"], parameters: 3, types: &[
        UINT4, READ_ONLY_IMAGE2D_ARRAY_MSAA_T, INT4, INT,
        UINT4, READ_ONLY_IMAGE2D_MSAA_T, INT2, INT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"], parameters: 4, types: &[
        UINT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2, FLOAT,
        UINT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT, FLOAT,
        UINT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4, FLOAT,
        UINT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2, FLOAT,
        UINT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4, FLOAT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image"], parameters: 5, types: &[
        UINT4, READ_ONLY_IMAGE1D_ARRAY_T, SAMPLER_T, FLOAT2, FLOAT, FLOAT,
        UINT4, READ_ONLY_IMAGE1D_T, SAMPLER_T, FLOAT, FLOAT, FLOAT,
        UINT4, READ_ONLY_IMAGE2D_ARRAY_T, SAMPLER_T, FLOAT4, FLOAT2, FLOAT2,
        UINT4, READ_ONLY_IMAGE2D_T, SAMPLER_T, FLOAT2, FLOAT2, FLOAT2,
        UINT4, READ_ONLY_IMAGE3D_T, SAMPLER_T, FLOAT4, FLOAT4, FLOAT4,
    ] },
];

pub static write_imagef: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE2D_T, INT2, FLOAT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE1D_ARRAY_T, INT2, FLOAT4,
        VOID, WRITE_ONLY_IMAGE1D_BUFFER_T, INT, FLOAT4,
        VOID, WRITE_ONLY_IMAGE1D_T, INT, FLOAT4,
        VOID, WRITE_ONLY_IMAGE2D_ARRAY_T, INT4, FLOAT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 3, types: &[
        VOID, READ_WRITE_IMAGE1D_ARRAY_T, INT2, FLOAT4,
        VOID, READ_WRITE_IMAGE1D_BUFFER_T, INT, FLOAT4,
        VOID, READ_WRITE_IMAGE1D_T, INT, FLOAT4,
        VOID, READ_WRITE_IMAGE2D_ARRAY_T, INT4, FLOAT4,
        VOID, READ_WRITE_IMAGE2D_T, INT2, FLOAT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes"], parameters: 3, types: &[
        VOID, READ_WRITE_IMAGE3D_T, INT4, FLOAT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_depth_images"], parameters: 3, types: &[
        VOID, READ_WRITE_IMAGE2D_ARRAY_DEPTH_T, INT4, FLOAT,
        VOID, READ_WRITE_IMAGE2D_DEPTH_T, INT2, FLOAT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE3D_T, INT4, FLOAT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes", "cl_khr_mipmap_image_writes"], parameters: 4, types: &[
        VOID, WRITE_ONLY_IMAGE3D_T, INT4, INT, FLOAT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T, INT4, FLOAT,
        VOID, WRITE_ONLY_IMAGE2D_DEPTH_T, INT2, FLOAT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_depth_images", "cl_khr_mipmap_image_writes"], parameters: 4, types: &[
        VOID, WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T, INT4, INT, FLOAT,
        VOID, WRITE_ONLY_IMAGE2D_DEPTH_T, INT2, INT, FLOAT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image_writes"], parameters: 4, types: &[
        VOID, WRITE_ONLY_IMAGE1D_ARRAY_T, INT2, INT, FLOAT4,
        VOID, WRITE_ONLY_IMAGE1D_T, INT, INT, FLOAT4,
        VOID, WRITE_ONLY_IMAGE2D_ARRAY_T, INT4, INT, FLOAT4,
        VOID, WRITE_ONLY_IMAGE2D_T, INT2, INT, FLOAT4,
    ] },
];

pub static write_imageh: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, READ_WRITE_IMAGE3D_T, INT4, HALF4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, READ_WRITE_IMAGE1D_ARRAY_T, INT2, HALF4,
        VOID, READ_WRITE_IMAGE1D_BUFFER_T, INT, HALF4,
        VOID, READ_WRITE_IMAGE1D_T, INT, HALF4,
        VOID, READ_WRITE_IMAGE2D_ARRAY_T, INT4, HALF4,
        VOID, READ_WRITE_IMAGE2D_T, INT2, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE3D_T, INT4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE2D_T, INT2, HALF4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE1D_ARRAY_T, INT2, HALF4,
        VOID, WRITE_ONLY_IMAGE1D_BUFFER_T, INT, HALF4,
        VOID, WRITE_ONLY_IMAGE1D_T, INT, HALF4,
        VOID, WRITE_ONLY_IMAGE2D_ARRAY_T, INT4, HALF4,
    ] },
];

pub static write_imagei: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE2D_T, INT2, INT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE1D_ARRAY_T, INT2, INT4,
        VOID, WRITE_ONLY_IMAGE1D_BUFFER_T, INT, INT4,
        VOID, WRITE_ONLY_IMAGE1D_T, INT, INT4,
        VOID, WRITE_ONLY_IMAGE2D_ARRAY_T, INT4, INT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 3, types: &[
        VOID, READ_WRITE_IMAGE1D_ARRAY_T, INT2, INT4,
        VOID, READ_WRITE_IMAGE1D_BUFFER_T, INT, INT4,
        VOID, READ_WRITE_IMAGE1D_T, INT, INT4,
        VOID, READ_WRITE_IMAGE2D_ARRAY_T, INT4, INT4,
        VOID, READ_WRITE_IMAGE2D_T, INT2, INT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes"], parameters: 3, types: &[
        VOID, READ_WRITE_IMAGE3D_T, INT4, INT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE3D_T, INT4, INT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes", "cl_khr_mipmap_image_writes"], parameters: 4, types: &[
        VOID, WRITE_ONLY_IMAGE3D_T, INT4, INT, INT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image_writes"], parameters: 4, types: &[
        VOID, WRITE_ONLY_IMAGE1D_ARRAY_T, INT2, INT, INT4,
        VOID, WRITE_ONLY_IMAGE1D_T, INT, INT, INT4,
        VOID, WRITE_ONLY_IMAGE2D_ARRAY_T, INT4, INT, INT4,
        VOID, WRITE_ONLY_IMAGE2D_T, INT2, INT, INT4,
    ] },
];

pub static write_imageui: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE2D_T, INT2, UINT4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["__IMAGE_SUPPORT__"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE1D_ARRAY_T, INT2, UINT4,
        VOID, WRITE_ONLY_IMAGE1D_BUFFER_T, INT, UINT4,
        VOID, WRITE_ONLY_IMAGE1D_T, INT, UINT4,
        VOID, WRITE_ONLY_IMAGE2D_ARRAY_T, INT4, UINT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images"], parameters: 3, types: &[
        VOID, READ_WRITE_IMAGE1D_ARRAY_T, INT2, UINT4,
        VOID, READ_WRITE_IMAGE1D_BUFFER_T, INT, UINT4,
        VOID, READ_WRITE_IMAGE1D_T, INT, UINT4,
        VOID, READ_WRITE_IMAGE2D_ARRAY_T, INT4, UINT4,
        VOID, READ_WRITE_IMAGE2D_T, INT2, UINT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "__opencl_c_read_write_images", "cl_khr_3d_image_writes"], parameters: 3, types: &[
        VOID, READ_WRITE_IMAGE3D_T, INT4, UINT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes"], parameters: 3, types: &[
        VOID, WRITE_ONLY_IMAGE3D_T, INT4, UINT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_3d_image_writes", "cl_khr_mipmap_image_writes"], parameters: 4, types: &[
        VOID, WRITE_ONLY_IMAGE3D_T, INT4, INT, UINT4,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__IMAGE_SUPPORT__", "cl_khr_mipmap_image_writes"], parameters: 4, types: &[
        VOID, WRITE_ONLY_IMAGE1D_ARRAY_T, INT2, INT, UINT4,
        VOID, WRITE_ONLY_IMAGE1D_T, INT, INT, UINT4,
        VOID, WRITE_ONLY_IMAGE2D_ARRAY_T, INT4, INT, UINT4,
        VOID, WRITE_ONLY_IMAGE2D_T, INT2, INT, UINT4,
    ] },
];
