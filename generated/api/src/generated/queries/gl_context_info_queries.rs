// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `gl_context_info_queries`.

use super::*;

impl InfoGroup for GlContextInfo {
    const GETTER: &'static str = "clGetGLContextInfoKHR";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                gl_context_info::CURRENT_DEVICE_FOR_GL_CONTEXT_KHR,
                "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR",
                "cl_device_id",
            )
            .provided_by(&["cl_khr_gl_sharing"]),
        Query::typed(
                gl_context_info::DEVICES_FOR_GL_CONTEXT_KHR,
                "CL_DEVICES_FOR_GL_CONTEXT_KHR",
                "cl_device_id[]",
            )
            .provided_by(&["cl_khr_gl_sharing"]),
    ];
}
