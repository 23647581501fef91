// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `gl_texture_info_queries`.

use super::*;

impl InfoGroup for GlTextureInfo {
    const GETTER: &'static str = "clGetGLTextureInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(gl_texture_info::TARGET, "CL_GL_TEXTURE_TARGET", "cl_GLenum")
            .provided_by(&["cl_khr_gl_sharing"]),
        Query::typed(gl_texture_info::MIPMAP_LEVEL, "CL_GL_MIPMAP_LEVEL", "cl_GLint")
            .provided_by(&["cl_khr_gl_sharing"]),
        Query::typed(gl_texture_info::NUM_SAMPLES, "CL_GL_NUM_SAMPLES", "cl_GLint")
            .provided_by(&["cl_khr_gl_msaa_sharing"]),
    ];
}
