// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `gl_texture_info_getters`.

use super::*;

/// A method per query of `clGetGLTextureInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetGLTextureInfo.html).
#[doc(alias = "clGetGLTextureInfo")]
pub trait GetGlTextureInfo: InfoSource<GlTextureInfo> {
    /// `CL_GL_TEXTURE_TARGET`, a `cl_GLenum` in C. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_TEXTURE_TARGET")]
    fn target(&self) -> Result<u32, Self::Error> {
        gl_texture_info::TARGET.get(self)
    }

    /// `CL_GL_MIPMAP_LEVEL`, a `cl_GLint` in C. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_MIPMAP_LEVEL")]
    fn mipmap_level(&self) -> Result<i32, Self::Error> {
        gl_texture_info::MIPMAP_LEVEL.get(self)
    }

    /// `CL_GL_NUM_SAMPLES`, a `cl_GLint` in C. Needs `cl_khr_gl_msaa_sharing`.
    #[doc(alias = "CL_GL_NUM_SAMPLES")]
    fn num_samples(&self) -> Result<i32, Self::Error> {
        gl_texture_info::NUM_SAMPLES.get(self)
    }
}

impl<S: InfoSource<GlTextureInfo> + ?Sized> GetGlTextureInfo for S {}
