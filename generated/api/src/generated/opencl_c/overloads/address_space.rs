// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `address_space`. Each line is a result and then the parameters.

use super::*;

pub static get_fence: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 1, types: &[
        CL_MEM_FENCE_FLAGS, CONST_GENERIC_VOID_PTR,
        CL_MEM_FENCE_FLAGS, GENERIC_VOID_PTR,
    ] },
];

pub static to_global: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 1, types: &[
        CONST_GLOBAL_VOID_PTR, CONST_GENERIC_VOID_PTR,
        GLOBAL_VOID_PTR, GENERIC_VOID_PTR,
    ] },
];

pub static to_local: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 1, types: &[
        CONST_LOCAL_VOID_PTR, CONST_GENERIC_VOID_PTR,
        LOCAL_VOID_PTR, GENERIC_VOID_PTR,
    ] },
];

pub static to_private: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 1, types: &[
        CONST_PRIVATE_VOID_PTR, CONST_GENERIC_VOID_PTR,
        PRIVATE_VOID_PTR, GENERIC_VOID_PTR,
    ] },
];
