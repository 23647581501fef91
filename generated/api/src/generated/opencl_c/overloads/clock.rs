// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `clock`. Each line is a result and then the parameters.

use super::*;

pub static clock_read_device: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_kernel_clock_scope_device", "cl_khr_kernel_clock"], parameters: 0, types: &[
        ULONG,
    ] },
];

pub static clock_read_hilo_device: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_kernel_clock_scope_device", "cl_khr_kernel_clock"], parameters: 0, types: &[
        UINT2,
    ] },
];

pub static clock_read_hilo_sub_group: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_kernel_clock_scope_sub_group", "cl_khr_kernel_clock"], parameters: 0, types: &[
        UINT2,
    ] },
];

pub static clock_read_hilo_work_group: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_kernel_clock_scope_work_group", "cl_khr_kernel_clock"], parameters: 0, types: &[
        UINT2,
    ] },
];

pub static clock_read_sub_group: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_kernel_clock_scope_sub_group", "cl_khr_kernel_clock"], parameters: 0, types: &[
        ULONG,
    ] },
];

pub static clock_read_work_group: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_kernel_clock_scope_work_group", "cl_khr_kernel_clock"], parameters: 0, types: &[
        ULONG,
    ] },
];
