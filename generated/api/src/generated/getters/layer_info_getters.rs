// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `layer_info_getters`.

use super::*;

/// A method per query of `clGetLayerInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetLayerInfo.html).
#[doc(alias = "clGetLayerInfo")]
pub trait GetLayerInfo: InfoSource<LayerInfo> {
    /// `CL_LAYER_API_VERSION`, a `cl_layer_api_version` in C. Needs `cl_loader_layers`.
    #[doc(alias = "CL_LAYER_API_VERSION")]
    fn api_version(&self) -> Result<u32, Self::Error> {
        layer_info::API_VERSION.get(self)
    }

    /// `CL_LAYER_NAME`, a `char[]` in C. Needs `cl_loader_layers`.
    #[doc(alias = "CL_LAYER_NAME")]
    fn name(&self) -> Result<String, Self::Error> {
        layer_info::NAME.get(self)
    }
}

impl<S: InfoSource<LayerInfo> + ?Sized> GetLayerInfo for S {}
