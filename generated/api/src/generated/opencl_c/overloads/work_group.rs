// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `work_group`. Each line is a result and then the parameters.

use super::*;

pub static work_group_all: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions"], parameters: 1, types: &[
        INT, INT,
    ] },
];

pub static work_group_broadcast: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions"], parameters: 2, types: &[
        FLOAT, FLOAT, SIZE_T,
        INT, INT, SIZE_T,
        LONG, LONG, SIZE_T,
        UINT, UINT, SIZE_T,
        ULONG, ULONG, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions"], parameters: 3, types: &[
        FLOAT, FLOAT, SIZE_T, SIZE_T,
        INT, INT, SIZE_T, SIZE_T,
        LONG, LONG, SIZE_T, SIZE_T,
        UINT, UINT, SIZE_T, SIZE_T,
        ULONG, ULONG, SIZE_T, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions"], parameters: 4, types: &[
        FLOAT, FLOAT, SIZE_T, SIZE_T, SIZE_T,
        INT, INT, SIZE_T, SIZE_T, SIZE_T,
        LONG, LONG, SIZE_T, SIZE_T, SIZE_T,
        UINT, UINT, SIZE_T, SIZE_T, SIZE_T,
        ULONG, ULONG, SIZE_T, SIZE_T, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp16"], parameters: 3, types: &[
        HALF, HALF, SIZE_T, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp16"], parameters: 4, types: &[
        HALF, HALF, SIZE_T, SIZE_T, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp64"], parameters: 3, types: &[
        DOUBLE, DOUBLE, SIZE_T, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp64"], parameters: 4, types: &[
        DOUBLE, DOUBLE, SIZE_T, SIZE_T, SIZE_T,
    ] },
];

pub static work_group_reduce_add: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions"], parameters: 1, types: &[
        FLOAT, FLOAT,
        INT, INT,
        LONG, LONG,
        UINT, UINT,
        ULONG, ULONG,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp16"], parameters: 1, types: &[
        HALF, HALF,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_work_group_collective_functions", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, DOUBLE,
    ] },
];

pub static work_group_reduce_and: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_work_group_uniform_arithmetic"], parameters: 1, types: &[
        INT, INT,
        LONG, LONG,
        UINT, UINT,
        ULONG, ULONG,
    ] },
];

pub static work_group_reduce_logical_and: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_work_group_uniform_arithmetic"], parameters: 1, types: &[
        INT, INT,
    ] },
];

pub static work_group_reduce_mul: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_work_group_uniform_arithmetic"], parameters: 1, types: &[
        HALF, HALF,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_work_group_uniform_arithmetic"], parameters: 1, types: &[
        DOUBLE, DOUBLE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_work_group_uniform_arithmetic"], parameters: 1, types: &[
        FLOAT, FLOAT,
        INT, INT,
        LONG, LONG,
        UINT, UINT,
        ULONG, ULONG,
    ] },
];
