// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `address_space`.

use super::*;
pub const get_fence: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "cl_mem_fence_flags(const generic void*)",
            "cl_mem_fence_flags(generic void*)",
        ],
    },
];
pub const to_global: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "const global void*(const generic void*)",
            "global void*(generic void*)",
        ],
    },
];
pub const to_local: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "const local void*(const generic void*)",
            "local void*(generic void*)",
        ],
    },
];
pub const to_private: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "const private void*(const generic void*)",
            "private void*(generic void*)",
        ],
    },
];
