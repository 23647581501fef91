// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `enqueue`. Each line is a result and then the parameters.

use super::*;

pub static capture_event_profiling_info: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 3, types: &[
        VOID, CLK_EVENT_T, CLK_PROFILING_INFO, GLOBAL_VOID_PTR,
    ] },
];

pub static create_user_event: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 0, types: &[
        CLK_EVENT_T,
    ] },
];

pub static enqueue_kernel: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 4, types: &[
        INT, QUEUE_T, KERNEL_ENQUEUE_FLAGS_T, NDRANGE_T, BLOCK,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 6, types: &[
        INT, QUEUE_T, KERNEL_ENQUEUE_FLAGS_T, NDRANGE_T, BLOCK_WITH_LOCAL_ARGUMENTS, UINT, VARIADIC,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue", "__opencl_c_generic_address_space"], parameters: 7, types: &[
        INT, QUEUE_T, KERNEL_ENQUEUE_FLAGS_T, NDRANGE_T, UINT, CONST_GENERIC_CLK_EVENT_T_PTR, GENERIC_CLK_EVENT_T_PTR, BLOCK,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue", "__opencl_c_generic_address_space"], parameters: 9, types: &[
        INT, QUEUE_T, KERNEL_ENQUEUE_FLAGS_T, NDRANGE_T, UINT, CONST_GENERIC_CLK_EVENT_T_PTR, GENERIC_CLK_EVENT_T_PTR, BLOCK_WITH_LOCAL_ARGUMENTS, UINT, VARIADIC,
    ] },
];

pub static enqueue_marker: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue", "__opencl_c_generic_address_space"], parameters: 4, types: &[
        INT, QUEUE_T, UINT, CONST_GENERIC_CLK_EVENT_T_PTR, GENERIC_CLK_EVENT_T_PTR,
    ] },
];

pub static get_default_queue: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 0, types: &[
        QUEUE_T,
    ] },
];

pub static get_kernel_max_sub_group_size_for_ndrange: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue", "cl_khr_subgroups"], parameters: 2, types: &[
        UINT, NDRANGE_T, BLOCK_WITH_LOCAL_ARGUMENTS,
        UINT, NDRANGE_T, BLOCK,
    ] },
];

pub static get_kernel_preferred_work_group_size_multiple: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 1, types: &[
        UINT, BLOCK_WITH_LOCAL_ARGUMENTS,
        UINT, BLOCK,
    ] },
];

pub static is_valid_event: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 1, types: &[
        BOOL, CLK_EVENT_T,
    ] },
];

pub static ndrange_1D: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 1, types: &[
        NDRANGE_T, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 2, types: &[
        NDRANGE_T, SIZE_T, SIZE_T,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 3, types: &[
        NDRANGE_T, SIZE_T, SIZE_T, SIZE_T,
    ] },
];

pub static ndrange_2D: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 1, types: &[
        NDRANGE_T, CONST_PRIVATE_SIZE_T_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 2, types: &[
        NDRANGE_T, CONST_PRIVATE_SIZE_T_PTR, CONST_PRIVATE_SIZE_T_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 3, types: &[
        NDRANGE_T, CONST_PRIVATE_SIZE_T_PTR, CONST_PRIVATE_SIZE_T_PTR, CONST_PRIVATE_SIZE_T_PTR,
    ] },
];

pub static release_event: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 1, types: &[
        VOID, CLK_EVENT_T,
    ] },
];

pub static set_user_event_status: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_device_enqueue"], parameters: 2, types: &[
        VOID, CLK_EVENT_T, INT,
    ] },
];
