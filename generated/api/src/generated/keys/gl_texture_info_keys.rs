// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `gl_texture_info_keys`.

use super::*;

/// The typed keys of `clGetGLTextureInfo`.
pub mod gl_texture_info {
    use super::*;

    /// `CL_GL_TEXTURE_TARGET`, a `cl_GLenum` in C. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_TEXTURE_TARGET")]
    pub const TARGET: Key<GlTextureInfo, u32> = Key::new(GlTextureInfo::TARGET);

    /// `CL_GL_MIPMAP_LEVEL`, a `cl_GLint` in C. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_MIPMAP_LEVEL")]
    pub const MIPMAP_LEVEL: Key<GlTextureInfo, i32> = Key::new(
        GlTextureInfo::MIPMAP_LEVEL,
    );

    /// `CL_GL_NUM_SAMPLES`, a `cl_GLint` in C. Needs `cl_khr_gl_msaa_sharing`.
    #[doc(alias = "CL_GL_NUM_SAMPLES")]
    pub const NUM_SAMPLES: Key<GlTextureInfo, i32> = Key::new(
        GlTextureInfo::NUM_SAMPLES,
    );
}
