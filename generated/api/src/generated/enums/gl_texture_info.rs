// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `gl_texture_info`.

use super::*;

/// The queries of `clGetGLTextureInfo`. Needs `cl_khr_gl_sharing`.
#[doc(alias = "cl_gl_texture_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct GlTextureInfo(pub u32);

impl GlTextureInfo {
    /// `CL_GL_TEXTURE_TARGET`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_TEXTURE_TARGET")]
    pub const TARGET: Self = Self(sys::CL_GL_TEXTURE_TARGET);

    /// `CL_GL_MIPMAP_LEVEL`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_MIPMAP_LEVEL")]
    pub const MIPMAP_LEVEL: Self = Self(sys::CL_GL_MIPMAP_LEVEL);

    /// `CL_GL_NUM_SAMPLES`. Needs `cl_khr_gl_msaa_sharing`.
    #[doc(alias = "CL_GL_NUM_SAMPLES")]
    pub const NUM_SAMPLES: Self = Self(sys::CL_GL_NUM_SAMPLES);
}

impl Named for GlTextureInfo {
    const C_TYPE: &'static str = "cl_gl_texture_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::TARGET, "CL_GL_TEXTURE_TARGET"),
        (Self::MIPMAP_LEVEL, "CL_GL_MIPMAP_LEVEL"),
        (Self::NUM_SAMPLES, "CL_GL_NUM_SAMPLES"),
    ];
}

crate::named::choices!(GlTextureInfo, u32);
