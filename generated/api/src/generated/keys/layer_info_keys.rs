// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `layer_info_keys`.

use super::*;

/// The typed keys of `clGetLayerInfo`.
pub mod layer_info {
    use super::*;

    /// `CL_LAYER_API_VERSION`, a `cl_layer_api_version` in C. Needs `cl_loader_layers`.
    #[doc(alias = "CL_LAYER_API_VERSION")]
    pub const API_VERSION: Key<LayerInfo, u32> = Key::new(LayerInfo::API_VERSION);

    /// `CL_LAYER_NAME`, a `char[]` in C. Needs `cl_loader_layers`.
    #[doc(alias = "CL_LAYER_NAME")]
    pub const NAME: Key<LayerInfo, String> = Key::new(LayerInfo::NAME);
}
