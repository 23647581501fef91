// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! What a compiler can have without naming it.

use crate::Version;
use crate::opencl_c::Feature;
pub static FEATURES: &[Feature] = &[
    Feature {
        name: "__opencl_c_atomic_order_acq_rel",
        also_named: None,
        required_since: Some(Version::new(2, 0, 0)),
        optional_since: Some(Version::new(3, 0, 0)),
    },
    Feature {
        name: "__opencl_c_atomic_order_seq_cst",
        also_named: None,
        required_since: Some(Version::new(2, 0, 0)),
        optional_since: Some(Version::new(3, 0, 0)),
    },
    Feature {
        name: "__opencl_c_atomic_scope_all_devices",
        also_named: None,
        required_since: Some(Version::new(2, 0, 0)),
        optional_since: Some(Version::new(3, 0, 0)),
    },
    Feature {
        name: "__opencl_c_atomic_scope_device",
        also_named: None,
        required_since: Some(Version::new(2, 0, 0)),
        optional_since: Some(Version::new(3, 0, 0)),
    },
    Feature {
        name: "__opencl_c_device_enqueue",
        also_named: None,
        required_since: Some(Version::new(2, 0, 0)),
        optional_since: Some(Version::new(3, 0, 0)),
    },
    Feature {
        name: "__opencl_c_generic_address_space",
        also_named: None,
        required_since: Some(Version::new(2, 0, 0)),
        optional_since: Some(Version::new(3, 0, 0)),
    },
    Feature {
        name: "__opencl_c_pipes",
        also_named: None,
        required_since: Some(Version::new(2, 0, 0)),
        optional_since: Some(Version::new(3, 0, 0)),
    },
    Feature {
        name: "__opencl_c_read_write_images",
        also_named: None,
        required_since: Some(Version::new(2, 0, 0)),
        optional_since: Some(Version::new(3, 0, 0)),
    },
    Feature {
        name: "__opencl_c_work_group_collective_functions",
        also_named: None,
        required_since: Some(Version::new(2, 0, 0)),
        optional_since: Some(Version::new(3, 0, 0)),
    },
    Feature {
        name: "cl_khr_3d_image_writes",
        also_named: Some("__opencl_c_3d_image_writes"),
        required_since: None,
        optional_since: None,
    },
    Feature {
        name: "cl_khr_extended_bit_ops",
        also_named: None,
        required_since: Some(Version::new(3, 1, 0)),
        optional_since: None,
    },
    Feature {
        name: "cl_khr_fp64",
        also_named: Some("__opencl_c_fp64"),
        required_since: None,
        optional_since: None,
    },
    Feature {
        name: "cl_khr_subgroup_extended_types",
        also_named: None,
        required_since: Some(Version::new(3, 1, 0)),
        optional_since: None,
    },
    Feature {
        name: "cl_khr_subgroup_rotate",
        also_named: None,
        required_since: Some(Version::new(3, 1, 0)),
        optional_since: None,
    },
    Feature {
        name: "cl_khr_subgroup_shuffle",
        also_named: None,
        required_since: Some(Version::new(3, 1, 0)),
        optional_since: None,
    },
    Feature {
        name: "cl_khr_subgroup_shuffle_relative",
        also_named: None,
        required_since: Some(Version::new(3, 1, 0)),
        optional_since: None,
    },
    Feature {
        name: "cl_khr_subgroups",
        also_named: Some("__opencl_c_subgroups"),
        required_since: None,
        optional_since: None,
    },
];
