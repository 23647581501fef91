// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `synchronization`.

use super::*;
pub const atomic_work_item_fence: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[],
        signatures: &["void(cl_mem_fence_flags, memory_order, memory_scope)"],
    },
];
pub const barrier: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["void(cl_mem_fence_flags)"],
    },
];
pub const work_group_barrier: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[],
        signatures: &[
            "void(cl_mem_fence_flags)",
            "void(cl_mem_fence_flags, memory_scope)",
        ],
    },
];
