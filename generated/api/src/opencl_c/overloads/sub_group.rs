// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `sub_group`.

use super::*;
pub const get_enqueued_num_sub_groups: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["cl_khr_subgroups"],
        signatures: &["uint()"],
    },
];
pub const sub_group_all: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["cl_khr_subgroups"],
        signatures: &["int(int)"],
    },
];
pub const sub_group_barrier: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["cl_khr_subgroups"],
        signatures: &[
            "void(cl_mem_fence_flags)",
            "void(cl_mem_fence_flags, memory_scope)",
        ],
    },
];
pub const sub_group_broadcast: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_subgroups"],
        signatures: &["half(half, uint)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["cl_khr_fp64", "cl_khr_subgroups"],
        signatures: &["double(double, uint)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["cl_khr_subgroups"],
        signatures: &[
            "float(float, uint)",
            "int(int, uint)",
            "long(long, uint)",
            "uint(uint, uint)",
            "ulong(ulong, uint)",
        ],
    },
];
pub const sub_group_reduce_add: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_subgroups"],
        signatures: &["half(half)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["cl_khr_fp64", "cl_khr_subgroups"],
        signatures: &["double(double)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["cl_khr_subgroups"],
        signatures: &[
            "float(float)",
            "int(int)",
            "long(long)",
            "uint(uint)",
            "ulong(ulong)",
        ],
    },
];
