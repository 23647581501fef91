// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `icdl_info_queries`.

use super::*;

impl InfoGroup for IcdlInfo {
    const GETTER: &'static str = "clGetICDLoaderInfoOCLICD";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(icdl_info::OCL_VERSION, "CL_ICDL_OCL_VERSION", "char[]")
            .provided_by(&["cl_loader_info"]),
        Query::typed(icdl_info::VERSION, "CL_ICDL_VERSION", "char[]")
            .provided_by(&["cl_loader_info"]),
        Query::typed(icdl_info::NAME, "CL_ICDL_NAME", "char[]")
            .provided_by(&["cl_loader_info"]),
        Query::typed(icdl_info::VENDOR, "CL_ICDL_VENDOR", "char[]")
            .provided_by(&["cl_loader_info"]),
    ];
}
