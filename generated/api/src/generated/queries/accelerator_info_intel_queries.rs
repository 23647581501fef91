// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `accelerator_info_intel_queries`.

use super::*;

impl InfoGroup for AcceleratorInfoIntel {
    const GETTER: &'static str = "clGetAcceleratorInfoINTEL";
    const QUERIES: &'static [Query<Self>] = &[
        Query::untyped(Self::DESCRIPTOR_INTEL, "CL_ACCELERATOR_DESCRIPTOR_INTEL")
            .provided_by(&["cl_intel_accelerator"]),
        Query::typed(
                accelerator_info_intel::REFERENCE_COUNT_INTEL,
                "CL_ACCELERATOR_REFERENCE_COUNT_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_accelerator"]),
        Query::typed(
                accelerator_info_intel::CONTEXT_INTEL,
                "CL_ACCELERATOR_CONTEXT_INTEL",
                "cl_context",
            )
            .provided_by(&["cl_intel_accelerator"]),
        Query::typed(
                accelerator_info_intel::TYPE_INTEL,
                "CL_ACCELERATOR_TYPE_INTEL",
                "cl_uint",
            )
            .provided_by(&["cl_intel_accelerator"]),
    ];
}
