// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `mipmap`.

use super::*;

/// A `cl_mipmap_filter_mode_img`, which may hold values not named here. Needs `cl_img_generate_mipmap`.
#[doc(alias = "cl_mipmap_filter_mode_img")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MipmapFilterModeImg(pub u32);

impl MipmapFilterModeImg {
    /// `CL_MIPMAP_FILTER_ANY_IMG`. Needs `cl_img_generate_mipmap`.
    #[doc(alias = "CL_MIPMAP_FILTER_ANY_IMG")]
    pub const ANY_IMG: Self = Self(sys::CL_MIPMAP_FILTER_ANY_IMG);

    /// `CL_MIPMAP_FILTER_BOX_IMG`. Needs `cl_img_generate_mipmap`.
    #[doc(alias = "CL_MIPMAP_FILTER_BOX_IMG")]
    pub const BOX_IMG: Self = Self(sys::CL_MIPMAP_FILTER_BOX_IMG);
}

impl Named for MipmapFilterModeImg {
    const C_TYPE: &'static str = "cl_mipmap_filter_mode_img";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::ANY_IMG, "CL_MIPMAP_FILTER_ANY_IMG"),
        (Self::BOX_IMG, "CL_MIPMAP_FILTER_BOX_IMG"),
    ];
}

crate::named::choices!(MipmapFilterModeImg, u32);
