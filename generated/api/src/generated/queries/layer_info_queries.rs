// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `layer_info_queries`.

use super::*;

impl InfoGroup for LayerInfo {
    const GETTER: &'static str = "clGetLayerInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                layer_info::API_VERSION,
                "CL_LAYER_API_VERSION",
                "cl_layer_api_version",
            )
            .provided_by(&["cl_loader_layers"]),
        Query::typed(layer_info::NAME, "CL_LAYER_NAME", "char[]")
            .provided_by(&["cl_loader_layers"]),
    ];
}
