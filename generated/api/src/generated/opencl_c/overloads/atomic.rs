// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `atomic`. Each line is a result and then the parameters.

use super::*;

pub static atom_add: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_global_int32_base_atomics"], parameters: 2, types: &[
        INT, VOLATILE_GLOBAL_INT_PTR, INT,
        UINT, VOLATILE_GLOBAL_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_int64_base_atomics"], parameters: 2, types: &[
        LONG, VOLATILE_GLOBAL_LONG_PTR, LONG,
        ULONG, VOLATILE_GLOBAL_ULONG_PTR, ULONG,
        LONG, VOLATILE_LOCAL_LONG_PTR, LONG,
        ULONG, VOLATILE_LOCAL_ULONG_PTR, ULONG,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_local_int32_base_atomics"], parameters: 2, types: &[
        INT, VOLATILE_LOCAL_INT_PTR, INT,
        UINT, VOLATILE_LOCAL_UINT_PTR, UINT,
    ] },
];

pub static atom_and: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_global_int32_extended_atomics"], parameters: 2, types: &[
        INT, VOLATILE_GLOBAL_INT_PTR, INT,
        UINT, VOLATILE_GLOBAL_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        LONG, VOLATILE_GLOBAL_LONG_PTR, LONG,
        ULONG, VOLATILE_GLOBAL_ULONG_PTR, ULONG,
        LONG, VOLATILE_LOCAL_LONG_PTR, LONG,
        ULONG, VOLATILE_LOCAL_ULONG_PTR, ULONG,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_local_int32_extended_atomics"], parameters: 2, types: &[
        INT, VOLATILE_LOCAL_INT_PTR, INT,
        UINT, VOLATILE_LOCAL_UINT_PTR, UINT,
    ] },
];

pub static atom_cmpxchg: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_global_int32_base_atomics"], parameters: 3, types: &[
        INT, VOLATILE_GLOBAL_INT_PTR, INT, INT,
        UINT, VOLATILE_GLOBAL_UINT_PTR, UINT, UINT,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_int64_base_atomics"], parameters: 3, types: &[
        LONG, VOLATILE_GLOBAL_LONG_PTR, LONG, LONG,
        ULONG, VOLATILE_GLOBAL_ULONG_PTR, ULONG, ULONG,
        LONG, VOLATILE_LOCAL_LONG_PTR, LONG, LONG,
        ULONG, VOLATILE_LOCAL_ULONG_PTR, ULONG, ULONG,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_local_int32_base_atomics"], parameters: 3, types: &[
        INT, VOLATILE_LOCAL_INT_PTR, INT, INT,
        UINT, VOLATILE_LOCAL_UINT_PTR, UINT, UINT,
    ] },
];

pub static atom_dec: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_global_int32_base_atomics"], parameters: 1, types: &[
        INT, VOLATILE_GLOBAL_INT_PTR,
        UINT, VOLATILE_GLOBAL_UINT_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_int64_base_atomics"], parameters: 1, types: &[
        LONG, VOLATILE_GLOBAL_LONG_PTR,
        ULONG, VOLATILE_GLOBAL_ULONG_PTR,
        LONG, VOLATILE_LOCAL_LONG_PTR,
        ULONG, VOLATILE_LOCAL_ULONG_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_local_int32_base_atomics"], parameters: 1, types: &[
        INT, VOLATILE_LOCAL_INT_PTR,
        UINT, VOLATILE_LOCAL_UINT_PTR,
    ] },
];

pub static atomic_add: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        INT, VOLATILE_GLOBAL_INT_PTR, INT,
        UINT, VOLATILE_GLOBAL_UINT_PTR, UINT,
        INT, VOLATILE_LOCAL_INT_PTR, INT,
        UINT, VOLATILE_LOCAL_UINT_PTR, UINT,
    ] },
];

pub static atomic_cmpxchg: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 3, types: &[
        INT, VOLATILE_GLOBAL_INT_PTR, INT, INT,
        UINT, VOLATILE_GLOBAL_UINT_PTR, UINT, UINT,
        INT, VOLATILE_LOCAL_INT_PTR, INT, INT,
        UINT, VOLATILE_LOCAL_UINT_PTR, UINT, UINT,
    ] },
];

pub static atomic_compare_exchange_strong: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device"], parameters: 3, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, GLOBAL_FLOAT_PTR, FLOAT,
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, LOCAL_FLOAT_PTR, FLOAT,
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, PRIVATE_FLOAT_PTR, FLOAT,
        BOOL, VOLATILE_GLOBAL_ATOMIC_INT_PTR, GLOBAL_INT_PTR, INT,
        BOOL, VOLATILE_GLOBAL_ATOMIC_INT_PTR, LOCAL_INT_PTR, INT,
        BOOL, VOLATILE_GLOBAL_ATOMIC_INT_PTR, PRIVATE_INT_PTR, INT,
        BOOL, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, GLOBAL_UINT_PTR, UINT,
        BOOL, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, LOCAL_UINT_PTR, UINT,
        BOOL, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, PRIVATE_UINT_PTR, UINT,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, GLOBAL_FLOAT_PTR, FLOAT,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, LOCAL_FLOAT_PTR, FLOAT,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, PRIVATE_FLOAT_PTR, FLOAT,
        BOOL, VOLATILE_LOCAL_ATOMIC_INT_PTR, GLOBAL_INT_PTR, INT,
        BOOL, VOLATILE_LOCAL_ATOMIC_INT_PTR, LOCAL_INT_PTR, INT,
        BOOL, VOLATILE_LOCAL_ATOMIC_INT_PTR, PRIVATE_INT_PTR, INT,
        BOOL, VOLATILE_LOCAL_ATOMIC_UINT_PTR, GLOBAL_UINT_PTR, UINT,
        BOOL, VOLATILE_LOCAL_ATOMIC_UINT_PTR, LOCAL_UINT_PTR, UINT,
        BOOL, VOLATILE_LOCAL_ATOMIC_UINT_PTR, PRIVATE_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 3, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, GENERIC_FLOAT_PTR, FLOAT,
        BOOL, VOLATILE_GENERIC_ATOMIC_INT_PTR, GENERIC_INT_PTR, INT,
        BOOL, VOLATILE_GENERIC_ATOMIC_UINT_PTR, GENERIC_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, GENERIC_DOUBLE_PTR, DOUBLE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_LONG_PTR, GENERIC_LONG_PTR, LONG,
        BOOL, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, GENERIC_ULONG_PTR, ULONG,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, GLOBAL_DOUBLE_PTR, DOUBLE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, LOCAL_DOUBLE_PTR, DOUBLE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, PRIVATE_DOUBLE_PTR, DOUBLE,
        BOOL, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, GLOBAL_DOUBLE_PTR, DOUBLE,
        BOOL, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, LOCAL_DOUBLE_PTR, DOUBLE,
        BOOL, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, PRIVATE_DOUBLE_PTR, DOUBLE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, GLOBAL_LONG_PTR, LONG,
        BOOL, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LOCAL_LONG_PTR, LONG,
        BOOL, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, PRIVATE_LONG_PTR, LONG,
        BOOL, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, GLOBAL_ULONG_PTR, ULONG,
        BOOL, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, LOCAL_ULONG_PTR, ULONG,
        BOOL, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, PRIVATE_ULONG_PTR, ULONG,
        BOOL, VOLATILE_LOCAL_ATOMIC_LONG_PTR, GLOBAL_LONG_PTR, LONG,
        BOOL, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LOCAL_LONG_PTR, LONG,
        BOOL, VOLATILE_LOCAL_ATOMIC_LONG_PTR, PRIVATE_LONG_PTR, LONG,
        BOOL, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, GLOBAL_ULONG_PTR, ULONG,
        BOOL, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, LOCAL_ULONG_PTR, ULONG,
        BOOL, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, PRIVATE_ULONG_PTR, ULONG,
    ] },
];

pub static atomic_compare_exchange_strong_explicit: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &[], parameters: 6, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, GLOBAL_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, LOCAL_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, PRIVATE_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_INT_PTR, GLOBAL_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_INT_PTR, LOCAL_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_INT_PTR, PRIVATE_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, GLOBAL_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, LOCAL_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, PRIVATE_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, GLOBAL_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, LOCAL_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, PRIVATE_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_INT_PTR, GLOBAL_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_INT_PTR, LOCAL_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_INT_PTR, PRIVATE_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_UINT_PTR, GLOBAL_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_UINT_PTR, LOCAL_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_UINT_PTR, PRIVATE_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device"], parameters: 5, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, GLOBAL_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, LOCAL_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, PRIVATE_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_INT_PTR, GLOBAL_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_INT_PTR, LOCAL_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_INT_PTR, PRIVATE_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, GLOBAL_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, LOCAL_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, PRIVATE_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, GLOBAL_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, LOCAL_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, PRIVATE_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_INT_PTR, GLOBAL_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_INT_PTR, LOCAL_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_INT_PTR, PRIVATE_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_UINT_PTR, GLOBAL_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_UINT_PTR, LOCAL_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_UINT_PTR, PRIVATE_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 5, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, GENERIC_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GENERIC_ATOMIC_INT_PTR, GENERIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GENERIC_ATOMIC_UINT_PTR, GENERIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 5, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, GENERIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 5, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_LONG_PTR, GENERIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, GENERIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 5, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, GLOBAL_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, LOCAL_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, PRIVATE_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, GLOBAL_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, LOCAL_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, PRIVATE_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 5, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, GLOBAL_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LOCAL_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, PRIVATE_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, GLOBAL_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, LOCAL_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, PRIVATE_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_LONG_PTR, GLOBAL_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LOCAL_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_LONG_PTR, PRIVATE_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, GLOBAL_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, LOCAL_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, PRIVATE_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 6, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, GENERIC_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GENERIC_ATOMIC_INT_PTR, GENERIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GENERIC_ATOMIC_UINT_PTR, GENERIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 6, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, GENERIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 6, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_LONG_PTR, GENERIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, GENERIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 6, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, GLOBAL_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, LOCAL_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, PRIVATE_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, GLOBAL_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, LOCAL_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, PRIVATE_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 6, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, GLOBAL_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LOCAL_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, PRIVATE_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, GLOBAL_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, LOCAL_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, PRIVATE_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_LONG_PTR, GLOBAL_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LOCAL_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_LONG_PTR, PRIVATE_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, GLOBAL_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, LOCAL_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, PRIVATE_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
];

pub static atomic_dec: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        INT, VOLATILE_GLOBAL_INT_PTR,
        UINT, VOLATILE_GLOBAL_UINT_PTR,
        INT, VOLATILE_LOCAL_INT_PTR,
        UINT, VOLATILE_LOCAL_UINT_PTR,
    ] },
];

pub static atomic_exchange: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device"], parameters: 2, types: &[
        FLOAT, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, FLOAT,
        INT, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT,
        UINT, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT,
        FLOAT, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, FLOAT,
        INT, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT,
        UINT, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, FLOAT,
        INT, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT,
        UINT, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        DOUBLE, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, DOUBLE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        LONG, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG,
        ULONG, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        DOUBLE, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, DOUBLE,
        DOUBLE, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, DOUBLE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        LONG, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG,
        ULONG, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG,
        LONG, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG,
        ULONG, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG,
    ] },
];

pub static atomic_exchange_explicit: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &[], parameters: 4, types: &[
        FLOAT, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_SCOPE,
        INT, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_SCOPE,
        UINT, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_SCOPE,
        FLOAT, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_SCOPE,
        INT, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_SCOPE,
        UINT, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device"], parameters: 3, types: &[
        FLOAT, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER,
        INT, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER,
        UINT, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER,
        FLOAT, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER,
        INT, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER,
        UINT, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 3, types: &[
        FLOAT, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER,
        INT, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT, MEMORY_ORDER,
        UINT, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        DOUBLE, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        LONG, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER,
        ULONG, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        DOUBLE, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER,
        DOUBLE, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        LONG, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER,
        ULONG, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER,
        LONG, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER,
        ULONG, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 4, types: &[
        FLOAT, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_SCOPE,
        INT, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_SCOPE,
        UINT, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        DOUBLE, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        LONG, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_SCOPE,
        ULONG, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        DOUBLE, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_SCOPE,
        DOUBLE, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        LONG, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_SCOPE,
        ULONG, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_SCOPE,
        LONG, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_SCOPE,
        ULONG, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
];

pub static atomic_fetch_add: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device"], parameters: 2, types: &[
        INT, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT,
        UINT, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT,
        INT, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT,
        UINT, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 2, types: &[
        INT, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT,
        UINT, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        LONG, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG,
        ULONG, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        LONG, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG,
        ULONG, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG,
        LONG, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG,
        ULONG, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG,
    ] },
];

pub static atomic_fetch_add_explicit: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &[], parameters: 4, types: &[
        INT, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_SCOPE,
        UINT, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_SCOPE,
        INT, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_SCOPE,
        UINT, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device"], parameters: 3, types: &[
        INT, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER,
        UINT, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER,
        INT, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER,
        UINT, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 3, types: &[
        INT, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT, MEMORY_ORDER,
        UINT, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        LONG, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER,
        ULONG, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        LONG, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER,
        ULONG, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER,
        LONG, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER,
        ULONG, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 4, types: &[
        INT, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_SCOPE,
        UINT, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        LONG, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_SCOPE,
        ULONG, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        LONG, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_SCOPE,
        ULONG, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_SCOPE,
        LONG, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_SCOPE,
        ULONG, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
];

pub static atomic_flag_clear: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device"], parameters: 1, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_FLAG_PTR,
        VOID, VOLATILE_LOCAL_ATOMIC_FLAG_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 1, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_FLAG_PTR,
    ] },
];

pub static atomic_flag_clear_explicit: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &[], parameters: 3, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_FLAG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_LOCAL_ATOMIC_FLAG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device"], parameters: 2, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_FLAG_PTR, MEMORY_ORDER,
        VOID, VOLATILE_LOCAL_ATOMIC_FLAG_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 2, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_FLAG_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_FLAG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
];

pub static atomic_flag_test_and_set: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device"], parameters: 1, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLAG_PTR,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLAG_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 1, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_FLAG_PTR,
    ] },
];

pub static atomic_flag_test_and_set_explicit: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &[], parameters: 3, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLAG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLAG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device"], parameters: 2, types: &[
        BOOL, VOLATILE_GLOBAL_ATOMIC_FLAG_PTR, MEMORY_ORDER,
        BOOL, VOLATILE_LOCAL_ATOMIC_FLAG_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 2, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_FLAG_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        BOOL, VOLATILE_GENERIC_ATOMIC_FLAG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
];

pub static atomic_init: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &[], parameters: 2, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, FLOAT,
        VOID, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT,
        VOID, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT,
        VOID, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, FLOAT,
        VOID, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT,
        VOID, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, FLOAT,
        VOID, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT,
        VOID, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, DOUBLE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG,
        VOID, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, DOUBLE,
        VOID, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, DOUBLE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG,
        VOID, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG,
        VOID, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG,
        VOID, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG,
    ] },
];

pub static atomic_load: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device"], parameters: 1, types: &[
        FLOAT, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR,
        INT, VOLATILE_GLOBAL_ATOMIC_INT_PTR,
        UINT, VOLATILE_GLOBAL_ATOMIC_UINT_PTR,
        FLOAT, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR,
        INT, VOLATILE_LOCAL_ATOMIC_INT_PTR,
        UINT, VOLATILE_LOCAL_ATOMIC_UINT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 1, types: &[
        FLOAT, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR,
        INT, VOLATILE_GENERIC_ATOMIC_INT_PTR,
        UINT, VOLATILE_GENERIC_ATOMIC_UINT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 1, types: &[
        DOUBLE, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 1, types: &[
        LONG, VOLATILE_GENERIC_ATOMIC_LONG_PTR,
        ULONG, VOLATILE_GENERIC_ATOMIC_ULONG_PTR,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 1, types: &[
        DOUBLE, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR,
        DOUBLE, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 1, types: &[
        LONG, VOLATILE_GLOBAL_ATOMIC_LONG_PTR,
        ULONG, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR,
        LONG, VOLATILE_LOCAL_ATOMIC_LONG_PTR,
        ULONG, VOLATILE_LOCAL_ATOMIC_ULONG_PTR,
    ] },
];

pub static atomic_load_explicit: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &[], parameters: 3, types: &[
        FLOAT, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        INT, VOLATILE_GLOBAL_ATOMIC_INT_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        UINT, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        FLOAT, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        INT, VOLATILE_LOCAL_ATOMIC_INT_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        UINT, VOLATILE_LOCAL_ATOMIC_UINT_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device"], parameters: 2, types: &[
        FLOAT, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, MEMORY_ORDER,
        INT, VOLATILE_GLOBAL_ATOMIC_INT_PTR, MEMORY_ORDER,
        UINT, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, MEMORY_ORDER,
        FLOAT, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, MEMORY_ORDER,
        INT, VOLATILE_LOCAL_ATOMIC_INT_PTR, MEMORY_ORDER,
        UINT, VOLATILE_LOCAL_ATOMIC_UINT_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, MEMORY_ORDER,
        INT, VOLATILE_GENERIC_ATOMIC_INT_PTR, MEMORY_ORDER,
        UINT, VOLATILE_GENERIC_ATOMIC_UINT_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        DOUBLE, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        LONG, VOLATILE_GENERIC_ATOMIC_LONG_PTR, MEMORY_ORDER,
        ULONG, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        DOUBLE, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, MEMORY_ORDER,
        DOUBLE, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        LONG, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, MEMORY_ORDER,
        ULONG, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, MEMORY_ORDER,
        LONG, VOLATILE_LOCAL_ATOMIC_LONG_PTR, MEMORY_ORDER,
        ULONG, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        FLOAT, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        INT, VOLATILE_GENERIC_ATOMIC_INT_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        UINT, VOLATILE_GENERIC_ATOMIC_UINT_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        DOUBLE, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        LONG, VOLATILE_GENERIC_ATOMIC_LONG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        ULONG, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        DOUBLE, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        DOUBLE, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        LONG, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        ULONG, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        LONG, VOLATILE_LOCAL_ATOMIC_LONG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
        ULONG, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
];

pub static atomic_store: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device"], parameters: 2, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, FLOAT,
        VOID, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT,
        VOID, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT,
        VOID, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, FLOAT,
        VOID, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT,
        VOID, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 2, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, FLOAT,
        VOID, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT,
        VOID, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, DOUBLE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG,
        VOID, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, DOUBLE,
        VOID, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, DOUBLE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 2, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG,
        VOID, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG,
        VOID, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG,
        VOID, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG,
    ] },
];

pub static atomic_store_explicit: &[Group] = &[
    Group { since: Version::new(3, 0, 0), needs: &[], parameters: 4, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device"], parameters: 3, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER,
        VOID, VOLATILE_GLOBAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER,
        VOID, VOLATILE_GLOBAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER,
        VOID, VOLATILE_LOCAL_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER,
        VOID, VOLATILE_LOCAL_ATOMIC_INT_PTR, INT, MEMORY_ORDER,
        VOID, VOLATILE_LOCAL_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER,
        VOID, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT, MEMORY_ORDER,
        VOID, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER,
        VOID, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER,
        VOID, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["__opencl_c_atomic_scope_device", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 3, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER,
        VOID, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER,
        VOID, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER,
        VOID, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 4, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_FLOAT_PTR, FLOAT, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_GENERIC_ATOMIC_INT_PTR, INT, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_GENERIC_ATOMIC_UINT_PTR, UINT, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        VOID, VOLATILE_GENERIC_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_GENERIC_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR, DOUBLE, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
    Group { since: Version::new(3, 0, 0), needs: &["cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"], parameters: 4, types: &[
        VOID, VOLATILE_GLOBAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_GLOBAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_LOCAL_ATOMIC_LONG_PTR, LONG, MEMORY_ORDER, MEMORY_SCOPE,
        VOID, VOLATILE_LOCAL_ATOMIC_ULONG_PTR, ULONG, MEMORY_ORDER, MEMORY_SCOPE,
    ] },
];

pub static atomic_xchg: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT, VOLATILE_GLOBAL_FLOAT_PTR, FLOAT,
        INT, VOLATILE_GLOBAL_INT_PTR, INT,
        UINT, VOLATILE_GLOBAL_UINT_PTR, UINT,
        FLOAT, VOLATILE_LOCAL_FLOAT_PTR, FLOAT,
        INT, VOLATILE_LOCAL_INT_PTR, INT,
        UINT, VOLATILE_LOCAL_UINT_PTR, UINT,
    ] },
];

pub static atomic_xor: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        INT, VOLATILE_GLOBAL_INT_PTR, INT,
        UINT, VOLATILE_GLOBAL_UINT_PTR, UINT,
        INT, VOLATILE_LOCAL_INT_PTR, INT,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &[], parameters: 2, types: &[
        UINT, VOLATILE_LOCAL_UINT_PTR, UINT,
    ] },
];
