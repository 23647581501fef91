// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `gl`.

use super::*;

/// A `cl_gl_object_type`, which may hold values not named here. Needs `cl_khr_gl_sharing`.
#[doc(alias = "cl_gl_object_type")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct GlObjectType(pub u32);

impl GlObjectType {
    /// `CL_GL_OBJECT_BUFFER`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_OBJECT_BUFFER")]
    pub const BUFFER: Self = Self(sys::CL_GL_OBJECT_BUFFER);

    /// `CL_GL_OBJECT_TEXTURE2D`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_OBJECT_TEXTURE2D")]
    pub const TEXTURE2D: Self = Self(sys::CL_GL_OBJECT_TEXTURE2D);

    /// `CL_GL_OBJECT_TEXTURE3D`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_OBJECT_TEXTURE3D")]
    pub const TEXTURE3D: Self = Self(sys::CL_GL_OBJECT_TEXTURE3D);

    /// `CL_GL_OBJECT_RENDERBUFFER`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_OBJECT_RENDERBUFFER")]
    pub const RENDERBUFFER: Self = Self(sys::CL_GL_OBJECT_RENDERBUFFER);

    /// `CL_GL_OBJECT_TEXTURE2D_ARRAY`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_OBJECT_TEXTURE2D_ARRAY")]
    pub const TEXTURE2D_ARRAY: Self = Self(sys::CL_GL_OBJECT_TEXTURE2D_ARRAY);

    /// `CL_GL_OBJECT_TEXTURE1D`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_OBJECT_TEXTURE1D")]
    pub const TEXTURE1D: Self = Self(sys::CL_GL_OBJECT_TEXTURE1D);

    /// `CL_GL_OBJECT_TEXTURE1D_ARRAY`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_OBJECT_TEXTURE1D_ARRAY")]
    pub const TEXTURE1D_ARRAY: Self = Self(sys::CL_GL_OBJECT_TEXTURE1D_ARRAY);

    /// `CL_GL_OBJECT_TEXTURE_BUFFER`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_OBJECT_TEXTURE_BUFFER")]
    pub const TEXTURE_BUFFER: Self = Self(sys::CL_GL_OBJECT_TEXTURE_BUFFER);
}

impl Named for GlObjectType {
    const C_TYPE: &'static str = "cl_gl_object_type";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::BUFFER, "CL_GL_OBJECT_BUFFER"),
        (Self::TEXTURE2D, "CL_GL_OBJECT_TEXTURE2D"),
        (Self::TEXTURE3D, "CL_GL_OBJECT_TEXTURE3D"),
        (Self::RENDERBUFFER, "CL_GL_OBJECT_RENDERBUFFER"),
        (Self::TEXTURE2D_ARRAY, "CL_GL_OBJECT_TEXTURE2D_ARRAY"),
        (Self::TEXTURE1D, "CL_GL_OBJECT_TEXTURE1D"),
        (Self::TEXTURE1D_ARRAY, "CL_GL_OBJECT_TEXTURE1D_ARRAY"),
        (Self::TEXTURE_BUFFER, "CL_GL_OBJECT_TEXTURE_BUFFER"),
    ];
}

crate::named::choices!(GlObjectType, u32);
