// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `atomic`.

use super::*;
pub const atom_add: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_global_int32_base_atomics"],
        signatures: &[
            "int(volatile global int*, int)",
            "uint(volatile global uint*, uint)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_int64_base_atomics"],
        signatures: &[
            "long(volatile global long*, long)",
            "long(volatile local long*, long)",
            "ulong(volatile global ulong*, ulong)",
            "ulong(volatile local ulong*, ulong)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_local_int32_base_atomics"],
        signatures: &[
            "int(volatile local int*, int)",
            "uint(volatile local uint*, uint)",
        ],
    },
];
pub const atom_and: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_global_int32_extended_atomics"],
        signatures: &[
            "int(volatile global int*, int)",
            "uint(volatile global uint*, uint)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_int64_extended_atomics"],
        signatures: &[
            "long(volatile global long*, long)",
            "long(volatile local long*, long)",
            "ulong(volatile global ulong*, ulong)",
            "ulong(volatile local ulong*, ulong)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_local_int32_extended_atomics"],
        signatures: &[
            "int(volatile local int*, int)",
            "uint(volatile local uint*, uint)",
        ],
    },
];
pub const atom_cmpxchg: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_global_int32_base_atomics"],
        signatures: &[
            "int(volatile global int*, int, int)",
            "uint(volatile global uint*, uint, uint)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_int64_base_atomics"],
        signatures: &[
            "long(volatile global long*, long, long)",
            "long(volatile local long*, long, long)",
            "ulong(volatile global ulong*, ulong, ulong)",
            "ulong(volatile local ulong*, ulong, ulong)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_local_int32_base_atomics"],
        signatures: &[
            "int(volatile local int*, int, int)",
            "uint(volatile local uint*, uint, uint)",
        ],
    },
];
pub const atom_dec: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_global_int32_base_atomics"],
        signatures: &["int(volatile global int*)", "uint(volatile global uint*)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_int64_base_atomics"],
        signatures: &[
            "long(volatile global long*)",
            "long(volatile local long*)",
            "ulong(volatile global ulong*)",
            "ulong(volatile local ulong*)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_local_int32_base_atomics"],
        signatures: &["int(volatile local int*)", "uint(volatile local uint*)"],
    },
];
pub const atomic_add: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "int(volatile global int*, int)",
            "int(volatile local int*, int)",
            "uint(volatile global uint*, uint)",
            "uint(volatile local uint*, uint)",
        ],
    },
];
pub const atomic_cmpxchg: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "int(volatile global int*, int, int)",
            "int(volatile local int*, int, int)",
            "uint(volatile global uint*, uint, uint)",
            "uint(volatile local uint*, uint, uint)",
        ],
    },
];
pub const atomic_compare_exchange_strong: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
        ],
        signatures: &[
            "bool(volatile generic atomic_float*, generic float*, float)",
            "bool(volatile generic atomic_int*, generic int*, int)",
            "bool(volatile generic atomic_uint*, generic uint*, uint)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &["bool(volatile generic atomic_double*, generic double*, double)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "bool(volatile generic atomic_long*, generic long*, long)",
            "bool(volatile generic atomic_ulong*, generic ulong*, ulong)",
        ],
    },
];
pub const atomic_compare_exchange_strong_explicit: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"],
        signatures: &[
            "bool(volatile generic atomic_float*, generic float*, float, memory_order, memory_order)",
            "bool(volatile generic atomic_int*, generic int*, int, memory_order, memory_order)",
            "bool(volatile generic atomic_uint*, generic uint*, uint, memory_order, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "bool(volatile generic atomic_double*, generic double*, double, memory_order, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "bool(volatile generic atomic_long*, generic long*, long, memory_order, memory_order)",
            "bool(volatile generic atomic_ulong*, generic ulong*, ulong, memory_order, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "bool(volatile generic atomic_float*, generic float*, float, memory_order, memory_order, memory_scope)",
            "bool(volatile generic atomic_int*, generic int*, int, memory_order, memory_order, memory_scope)",
            "bool(volatile generic atomic_uint*, generic uint*, uint, memory_order, memory_order, memory_scope)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "bool(volatile generic atomic_double*, generic double*, double, memory_order, memory_order, memory_scope)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "bool(volatile generic atomic_long*, generic long*, long, memory_order, memory_order, memory_scope)",
            "bool(volatile generic atomic_ulong*, generic ulong*, ulong, memory_order, memory_order, memory_scope)",
        ],
    },
];
pub const atomic_dec: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "int(volatile global int*)",
            "int(volatile local int*)",
            "uint(volatile global uint*)",
            "uint(volatile local uint*)",
        ],
    },
];
pub const atomic_exchange: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
        ],
        signatures: &[
            "float(volatile generic atomic_float*, float)",
            "int(volatile generic atomic_int*, int)",
            "uint(volatile generic atomic_uint*, uint)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &["double(volatile generic atomic_double*, double)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "long(volatile generic atomic_long*, long)",
            "ulong(volatile generic atomic_ulong*, ulong)",
        ],
    },
];
pub const atomic_exchange_explicit: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"],
        signatures: &[
            "float(volatile generic atomic_float*, float, memory_order)",
            "int(volatile generic atomic_int*, int, memory_order)",
            "uint(volatile generic atomic_uint*, uint, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &["double(volatile generic atomic_double*, double, memory_order)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "long(volatile generic atomic_long*, long, memory_order)",
            "ulong(volatile generic atomic_ulong*, ulong, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "float(volatile generic atomic_float*, float, memory_order, memory_scope)",
            "int(volatile generic atomic_int*, int, memory_order, memory_scope)",
            "uint(volatile generic atomic_uint*, uint, memory_order, memory_scope)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "double(volatile generic atomic_double*, double, memory_order, memory_scope)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "long(volatile generic atomic_long*, long, memory_order, memory_scope)",
            "ulong(volatile generic atomic_ulong*, ulong, memory_order, memory_scope)",
        ],
    },
];
pub const atomic_fetch_add: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
        ],
        signatures: &[
            "int(volatile generic atomic_int*, int)",
            "uint(volatile generic atomic_uint*, uint)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "long(volatile generic atomic_long*, long)",
            "ulong(volatile generic atomic_ulong*, ulong)",
        ],
    },
];
pub const atomic_fetch_add_explicit: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"],
        signatures: &[
            "int(volatile generic atomic_int*, int, memory_order)",
            "uint(volatile generic atomic_uint*, uint, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "long(volatile generic atomic_long*, long, memory_order)",
            "ulong(volatile generic atomic_ulong*, ulong, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "int(volatile generic atomic_int*, int, memory_order, memory_scope)",
            "uint(volatile generic atomic_uint*, uint, memory_order, memory_scope)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "long(volatile generic atomic_long*, long, memory_order, memory_scope)",
            "ulong(volatile generic atomic_ulong*, ulong, memory_order, memory_scope)",
        ],
    },
];
pub const atomic_flag_clear: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
        ],
        signatures: &["void(volatile generic atomic_flag*)"],
    },
];
pub const atomic_flag_clear_explicit: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"],
        signatures: &["void(volatile generic atomic_flag*, memory_order)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &["void(volatile generic atomic_flag*, memory_order, memory_scope)"],
    },
];
pub const atomic_flag_test_and_set: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
        ],
        signatures: &["bool(volatile generic atomic_flag*)"],
    },
];
pub const atomic_flag_test_and_set_explicit: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"],
        signatures: &["bool(volatile generic atomic_flag*, memory_order)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &["bool(volatile generic atomic_flag*, memory_order, memory_scope)"],
    },
];
pub const atomic_init: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "void(volatile generic atomic_float*, float)",
            "void(volatile generic atomic_int*, int)",
            "void(volatile generic atomic_uint*, uint)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &["void(volatile generic atomic_double*, double)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "void(volatile generic atomic_long*, long)",
            "void(volatile generic atomic_ulong*, ulong)",
        ],
    },
];
pub const atomic_load: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
        ],
        signatures: &[
            "float(volatile generic atomic_float*)",
            "int(volatile generic atomic_int*)",
            "uint(volatile generic atomic_uint*)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &["double(volatile generic atomic_double*)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "long(volatile generic atomic_long*)",
            "ulong(volatile generic atomic_ulong*)",
        ],
    },
];
pub const atomic_load_explicit: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"],
        signatures: &[
            "float(volatile generic atomic_float*, memory_order)",
            "int(volatile generic atomic_int*, memory_order)",
            "uint(volatile generic atomic_uint*, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &["double(volatile generic atomic_double*, memory_order)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "long(volatile generic atomic_long*, memory_order)",
            "ulong(volatile generic atomic_ulong*, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "float(volatile generic atomic_float*, memory_order, memory_scope)",
            "int(volatile generic atomic_int*, memory_order, memory_scope)",
            "uint(volatile generic atomic_uint*, memory_order, memory_scope)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "double(volatile generic atomic_double*, memory_order, memory_scope)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "long(volatile generic atomic_long*, memory_order, memory_scope)",
            "ulong(volatile generic atomic_ulong*, memory_order, memory_scope)",
        ],
    },
];
pub const atomic_store: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
        ],
        signatures: &[
            "void(volatile generic atomic_float*, float)",
            "void(volatile generic atomic_int*, int)",
            "void(volatile generic atomic_uint*, uint)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &["void(volatile generic atomic_double*, double)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_order_seq_cst",
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "void(volatile generic atomic_long*, long)",
            "void(volatile generic atomic_ulong*, ulong)",
        ],
    },
];
pub const atomic_store_explicit: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"],
        signatures: &[
            "void(volatile generic atomic_float*, float, memory_order)",
            "void(volatile generic atomic_int*, int, memory_order)",
            "void(volatile generic atomic_uint*, uint, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &["void(volatile generic atomic_double*, double, memory_order)"],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_atomic_scope_device",
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "void(volatile generic atomic_long*, long, memory_order)",
            "void(volatile generic atomic_ulong*, ulong, memory_order)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &["__opencl_c_generic_address_space"],
        signatures: &[
            "void(volatile generic atomic_float*, float, memory_order, memory_scope)",
            "void(volatile generic atomic_int*, int, memory_order, memory_scope)",
            "void(volatile generic atomic_uint*, uint, memory_order, memory_scope)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_fp64",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "void(volatile generic atomic_double*, double, memory_order, memory_scope)",
        ],
    },
    Group {
        since: Version::new(2, 0, 0),
        needs: &[
            "__opencl_c_generic_address_space",
            "cl_khr_int64_base_atomics",
            "cl_khr_int64_extended_atomics",
        ],
        signatures: &[
            "void(volatile generic atomic_long*, long, memory_order, memory_scope)",
            "void(volatile generic atomic_ulong*, ulong, memory_order, memory_scope)",
        ],
    },
];
pub const atomic_xchg: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "float(volatile global float*, float)",
            "float(volatile local float*, float)",
            "int(volatile global int*, int)",
            "int(volatile local int*, int)",
            "uint(volatile global uint*, uint)",
            "uint(volatile local uint*, uint)",
        ],
    },
];
pub const atomic_xor: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "int(volatile global int*, int)",
            "int(volatile local int*, int)",
            "uint(volatile global uint*, uint)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &[],
        signatures: &["uint(volatile local uint*, uint)"],
    },
];
