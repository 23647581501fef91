// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `kernel_arg_info_queries`.

use super::*;

impl InfoGroup for KernelArgInfo {
    const GETTER: &'static str = "clGetKernelArgInfo";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                kernel_arg_info::ADDRESS_QUALIFIER,
                "CL_KERNEL_ARG_ADDRESS_QUALIFIER",
                "cl_kernel_arg_address_qualifier",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                kernel_arg_info::ACCESS_QUALIFIER,
                "CL_KERNEL_ARG_ACCESS_QUALIFIER",
                "cl_kernel_arg_access_qualifier",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(kernel_arg_info::TYPE_NAME, "CL_KERNEL_ARG_TYPE_NAME", "char[]")
            .core_since(Version::new(1, 2, 0)),
        Query::typed(
                kernel_arg_info::TYPE_QUALIFIER,
                "CL_KERNEL_ARG_TYPE_QUALIFIER",
                "cl_kernel_arg_type_qualifier",
            )
            .core_since(Version::new(1, 2, 0)),
        Query::typed(kernel_arg_info::NAME, "CL_KERNEL_ARG_NAME", "char[]")
            .core_since(Version::new(1, 2, 0)),
    ];
}
