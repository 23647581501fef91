// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `pipe_info_queries`.

use super::*;

impl InfoGroup for PipeInfo {
    const GETTER: &'static str = "clGetPipeInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(pipe_info::PACKET_SIZE, "CL_PIPE_PACKET_SIZE", "cl_uint")
            .core_since(Version::new(2, 0, 0)),
        Query::typed(pipe_info::MAX_PACKETS, "CL_PIPE_MAX_PACKETS", "cl_uint")
            .core_since(Version::new(2, 0, 0)),
        Query::typed(pipe_info::PROPERTIES, "CL_PIPE_PROPERTIES", "cl_pipe_properties[]")
            .core_since(Version::new(3, 0, 0)),
    ];
}
