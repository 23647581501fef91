// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `enqueue`.

use super::*;
pub const capture_event_profiling_info: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &["void(clk_event_t, clk_profiling_info, global void*)"],
    },
];
pub const create_user_event: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &["clk_event_t()"],
    },
];
pub const enqueue_kernel: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &[
            "int(queue_t, kernel_enqueue_flags_t, const ndrange_t, void (^)(local void*, ...), uint, ...)",
            "int(queue_t, kernel_enqueue_flags_t, const ndrange_t, void (^)(void))",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue", "__opencl_c_generic_address_space"],
        signatures: &[
            "int(queue_t, kernel_enqueue_flags_t, const ndrange_t, uint, const generic clk_event_t*, generic clk_event_t*, void (^)(local void*, ...), uint, ...)",
            "int(queue_t, kernel_enqueue_flags_t, const ndrange_t, uint, const generic clk_event_t*, generic clk_event_t*, void (^)(void))",
        ],
    },
];
pub const enqueue_marker: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue", "__opencl_c_generic_address_space"],
        signatures: &[
            "int(queue_t, uint, const generic clk_event_t*, generic clk_event_t*)",
        ],
    },
];
pub const get_default_queue: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &["queue_t()"],
    },
];
pub const get_kernel_max_sub_group_size_for_ndrange: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue", "cl_khr_subgroups"],
        signatures: &[
            "uint(const ndrange_t, void (^)(local void*, ...))",
            "uint(const ndrange_t, void (^)(void))",
        ],
    },
];
pub const get_kernel_preferred_work_group_size_multiple: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &["uint(void (^)(local void*, ...))", "uint(void (^)(void))"],
    },
];
pub const is_valid_event: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &["bool(clk_event_t)"],
    },
];
pub const ndrange_1D: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &[
            "ndrange_t(size_t)",
            "ndrange_t(size_t, size_t)",
            "ndrange_t(size_t, size_t, size_t)",
        ],
    },
];
pub const ndrange_2D: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &[
            "ndrange_t(const private size_t*)",
            "ndrange_t(const private size_t*, const private size_t*)",
            "ndrange_t(const private size_t*, const private size_t*, const private size_t*)",
        ],
    },
];
pub const release_event: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &["void(clk_event_t)"],
    },
];
pub const set_user_event_status: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_device_enqueue"],
        signatures: &["void(clk_event_t, int)"],
    },
];
