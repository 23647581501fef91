// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `sampler_info_queries`.

use super::*;

impl InfoGroup for SamplerInfo {
    const GETTER: &'static str = "clGetSamplerInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                sampler_info::REFERENCE_COUNT,
                "CL_SAMPLER_REFERENCE_COUNT",
                "cl_uint",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(sampler_info::CONTEXT, "CL_SAMPLER_CONTEXT", "cl_context")
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                sampler_info::NORMALIZED_COORDS,
                "CL_SAMPLER_NORMALIZED_COORDS",
                "cl_bool",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                sampler_info::ADDRESSING_MODE,
                "CL_SAMPLER_ADDRESSING_MODE",
                "cl_addressing_mode",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::typed(
                sampler_info::FILTER_MODE,
                "CL_SAMPLER_FILTER_MODE",
                "cl_filter_mode",
            )
            .core_since(Version::new(1, 0, 0)),
        Query::untyped(Self::MIP_FILTER_MODE, "CL_SAMPLER_MIP_FILTER_MODE")
            .core_since(Version::new(2, 0, 0)),
        Query::untyped(Self::LOD_MIN, "CL_SAMPLER_LOD_MIN")
            .core_since(Version::new(2, 0, 0)),
        Query::untyped(Self::LOD_MAX, "CL_SAMPLER_LOD_MAX")
            .core_since(Version::new(2, 0, 0)),
        Query::typed(
                sampler_info::PROPERTIES,
                "CL_SAMPLER_PROPERTIES",
                "cl_sampler_properties[]",
            )
            .core_since(Version::new(3, 0, 0)),
    ];
}
