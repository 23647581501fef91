// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `gl_context_info`.

use super::*;

/// The queries of `clGetGLContextInfoKHR`. Needs `cl_khr_gl_sharing`.
#[doc(alias = "cl_gl_context_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct GlContextInfo(pub u32);

impl GlContextInfo {
    /// `CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR")]
    pub const CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: Self = Self(
        sys::CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR,
    );

    /// `CL_DEVICES_FOR_GL_CONTEXT_KHR`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_DEVICES_FOR_GL_CONTEXT_KHR")]
    pub const DEVICES_FOR_GL_CONTEXT_KHR: Self = Self(
        sys::CL_DEVICES_FOR_GL_CONTEXT_KHR,
    );
}

impl Named for GlContextInfo {
    const C_TYPE: &'static str = "cl_gl_context_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (
            Self::CURRENT_DEVICE_FOR_GL_CONTEXT_KHR,
            "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR",
        ),
        (Self::DEVICES_FOR_GL_CONTEXT_KHR, "CL_DEVICES_FOR_GL_CONTEXT_KHR"),
    ];
}

crate::named::choices!(GlContextInfo, u32);
