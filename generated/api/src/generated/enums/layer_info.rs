// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `layer_info`.

use super::*;

/// The queries of `clGetLayerInfo`. Needs `cl_loader_layers`.
#[doc(alias = "cl_layer_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct LayerInfo(pub u32);

impl LayerInfo {
    /// `CL_LAYER_API_VERSION`. Needs `cl_loader_layers`.
    #[doc(alias = "CL_LAYER_API_VERSION")]
    pub const API_VERSION: Self = Self(sys::CL_LAYER_API_VERSION);

    /// `CL_LAYER_NAME`. Needs `cl_loader_layers`.
    #[doc(alias = "CL_LAYER_NAME")]
    pub const NAME: Self = Self(sys::CL_LAYER_NAME);
}

impl Named for LayerInfo {
    const C_TYPE: &'static str = "cl_layer_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::API_VERSION, "CL_LAYER_API_VERSION"),
        (Self::NAME, "CL_LAYER_NAME"),
    ];
}

crate::named::choices!(LayerInfo, u32);
