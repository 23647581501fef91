// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `work_group`.

use super::*;
pub const work_group_all: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_work_group_collective_functions"],
        signatures: &["int(int)"],
    },
];
pub const work_group_broadcast: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_work_group_collective_functions"],
        signatures: &[
            "float(float, size_t)",
            "float(float, size_t, size_t)",
            "float(float, size_t, size_t, size_t)",
            "int(int, size_t)",
            "int(int, size_t, size_t)",
            "int(int, size_t, size_t, size_t)",
            "long(long, size_t)",
            "long(long, size_t, size_t)",
            "long(long, size_t, size_t, size_t)",
            "uint(uint, size_t)",
            "uint(uint, size_t, size_t)",
            "uint(uint, size_t, size_t, size_t)",
            "ulong(ulong, size_t)",
            "ulong(ulong, size_t, size_t)",
            "ulong(ulong, size_t, size_t, size_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp16"],
        signatures: &[
            "half(half, size_t)",
            "half(half, size_t, size_t)",
            "half(half, size_t, size_t, size_t)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp64"],
        signatures: &[
            "double(double, size_t)",
            "double(double, size_t, size_t)",
            "double(double, size_t, size_t, size_t)",
        ],
    },
];
pub const work_group_reduce_add: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_work_group_collective_functions"],
        signatures: &[
            "float(float)",
            "int(int)",
            "long(long)",
            "uint(uint)",
            "ulong(ulong)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp16"],
        signatures: &["half(half)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp64"],
        signatures: &["double(double)"],
    },
];
