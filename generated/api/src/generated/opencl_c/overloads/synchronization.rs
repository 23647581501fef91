// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `synchronization`. Each line is a result and then the parameters.

use super::*;

pub static atomic_work_item_fence: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &[], parameters: 3, types: &[
        VOID, CL_MEM_FENCE_FLAGS, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
];

pub static barrier: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        VOID, CL_MEM_FENCE_FLAGS,
    ] },
];

pub static work_group_barrier: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &[], parameters: 1, types: &[
        VOID, CL_MEM_FENCE_FLAGS,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &[], parameters: 2, types: &[
        VOID, CL_MEM_FENCE_FLAGS, MEMORY_SCOPE,
    ] },
];
