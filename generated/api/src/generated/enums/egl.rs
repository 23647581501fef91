// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `egl`.

use super::*;

/// A `cl_egl_image_properties_khr`, which may hold values not named here. Needs `cl_khr_egl_image`.
#[doc(alias = "cl_egl_image_properties_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct EglImagePropertiesKhr(pub isize);

impl EglImagePropertiesKhr {
    /// `CL_EGL_YUV_PLANE_INTEL`. Needs `cl_intel_egl_image_yuv`.
    #[doc(alias = "CL_EGL_YUV_PLANE_INTEL")]
    pub const YUV_PLANE_INTEL: Self = Self(sys::CL_EGL_YUV_PLANE_INTEL);
}

impl Named for EglImagePropertiesKhr {
    const C_TYPE: &'static str = "cl_egl_image_properties_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::YUV_PLANE_INTEL, "CL_EGL_YUV_PLANE_INTEL"),
    ];
}

crate::named::choices!(EglImagePropertiesKhr, isize);
