// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `sub_group`. Each line is a result and then the parameters.

use super::*;

pub static get_enqueued_num_sub_groups: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroups"], parameters: 0, types: &[
        UINT,
    ] },
];

pub static get_sub_group_eq_mask: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_ballot"], parameters: 0, types: &[
        UINT4,
    ] },
];

pub static sub_group_all: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroups"], parameters: 1, types: &[
        INT, INT,
    ] },
];

pub static sub_group_ballot: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_ballot"], parameters: 1, types: &[
        UINT4, INT,
    ] },
];

pub static sub_group_ballot_bit_count: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_ballot"], parameters: 1, types: &[
        UINT, UINT4,
    ] },
];

pub static sub_group_ballot_bit_extract: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_ballot"], parameters: 2, types: &[
        INT, UINT4, UINT,
    ] },
];

pub static sub_group_barrier: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroups"], parameters: 1, types: &[
        VOID, CL_MEM_FENCE_FLAGS,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroups"], parameters: 2, types: &[
        VOID, CL_MEM_FENCE_FLAGS, MEMORY_SCOPE,
    ] },
];

pub static sub_group_broadcast: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_extended_types", "cl_khr_subgroups"], parameters: 2, types: &[
        HALF16, HALF16, UINT,
        HALF2, HALF2, UINT,
        HALF3, HALF3, UINT,
        HALF4, HALF4, UINT,
        HALF8, HALF8, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroups"], parameters: 2, types: &[
        HALF, HALF, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_extended_types", "cl_khr_subgroups"], parameters: 2, types: &[
        DOUBLE16, DOUBLE16, UINT,
        DOUBLE2, DOUBLE2, UINT,
        DOUBLE3, DOUBLE3, UINT,
        DOUBLE4, DOUBLE4, UINT,
        DOUBLE8, DOUBLE8, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroups"], parameters: 2, types: &[
        DOUBLE, DOUBLE, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_extended_types", "cl_khr_subgroups"], parameters: 2, types: &[
        CHAR, CHAR, UINT,
        CHAR16, CHAR16, UINT,
        CHAR2, CHAR2, UINT,
        CHAR3, CHAR3, UINT,
        CHAR4, CHAR4, UINT,
        CHAR8, CHAR8, UINT,
        FLOAT16, FLOAT16, UINT,
        FLOAT2, FLOAT2, UINT,
        FLOAT3, FLOAT3, UINT,
        FLOAT4, FLOAT4, UINT,
        FLOAT8, FLOAT8, UINT,
        INT16, INT16, UINT,
        INT2, INT2, UINT,
        INT3, INT3, UINT,
        INT4, INT4, UINT,
        INT8, INT8, UINT,
        LONG16, LONG16, UINT,
        LONG2, LONG2, UINT,
        LONG3, LONG3, UINT,
        LONG4, LONG4, UINT,
        LONG8, LONG8, UINT,
        SHORT, SHORT, UINT,
        SHORT16, SHORT16, UINT,
        SHORT2, SHORT2, UINT,
        SHORT3, SHORT3, UINT,
        SHORT4, SHORT4, UINT,
        SHORT8, SHORT8, UINT,
        UCHAR, UCHAR, UINT,
        UCHAR16, UCHAR16, UINT,
        UCHAR2, UCHAR2, UINT,
        UCHAR3, UCHAR3, UINT,
        UCHAR4, UCHAR4, UINT,
        UCHAR8, UCHAR8, UINT,
        UINT16, UINT16, UINT,
        UINT2, UINT2, UINT,
        UINT3, UINT3, UINT,
        UINT4, UINT4, UINT,
        UINT8, UINT8, UINT,
        ULONG16, ULONG16, UINT,
        ULONG2, ULONG2, UINT,
        ULONG3, ULONG3, UINT,
        ULONG4, ULONG4, UINT,
        ULONG8, ULONG8, UINT,
        USHORT, USHORT, UINT,
        USHORT16, USHORT16, UINT,
        USHORT2, USHORT2, UINT,
        USHORT3, USHORT3, UINT,
        USHORT4, USHORT4, UINT,
        USHORT8, USHORT8, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroups"], parameters: 2, types: &[
        FLOAT, FLOAT, UINT,
        INT, INT, UINT,
        LONG, LONG, UINT,
        UINT, UINT, UINT,
        ULONG, ULONG, UINT,
    ] },
];

pub static sub_group_broadcast_first: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_ballot"], parameters: 1, types: &[
        HALF, HALF,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_ballot"], parameters: 1, types: &[
        DOUBLE, DOUBLE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_ballot"], parameters: 1, types: &[
        CHAR, CHAR,
        FLOAT, FLOAT,
        INT, INT,
        LONG, LONG,
        SHORT, SHORT,
        UCHAR, UCHAR,
        UINT, UINT,
        ULONG, ULONG,
        USHORT, USHORT,
    ] },
];

pub static sub_group_clustered_reduce_add: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_clustered_reduce"], parameters: 2, types: &[
        HALF, HALF, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_clustered_reduce"], parameters: 2, types: &[
        DOUBLE, DOUBLE, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_clustered_reduce"], parameters: 2, types: &[
        CHAR, CHAR, UINT,
        FLOAT, FLOAT, UINT,
        INT, INT, UINT,
        LONG, LONG, UINT,
        SHORT, SHORT, UINT,
        UCHAR, UCHAR, UINT,
        UINT, UINT, UINT,
        ULONG, ULONG, UINT,
        USHORT, USHORT, UINT,
    ] },
];

pub static sub_group_clustered_reduce_and: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_clustered_reduce"], parameters: 2, types: &[
        CHAR, CHAR, UINT,
        INT, INT, UINT,
        LONG, LONG, UINT,
        SHORT, SHORT, UINT,
        UCHAR, UCHAR, UINT,
        UINT, UINT, UINT,
        ULONG, ULONG, UINT,
        USHORT, USHORT, UINT,
    ] },
];

pub static sub_group_clustered_reduce_logical_and: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_clustered_reduce"], parameters: 2, types: &[
        INT, INT, UINT,
    ] },
];

pub static sub_group_clustered_rotate: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_rotate"], parameters: 3, types: &[
        HALF, HALF, INT, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_rotate"], parameters: 3, types: &[
        DOUBLE, DOUBLE, INT, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_rotate"], parameters: 3, types: &[
        CHAR, CHAR, INT, UINT,
        FLOAT, FLOAT, INT, UINT,
        INT, INT, INT, UINT,
        LONG, LONG, INT, UINT,
        SHORT, SHORT, INT, UINT,
        UCHAR, UCHAR, INT, UINT,
        UINT, UINT, INT, UINT,
        ULONG, ULONG, INT, UINT,
        USHORT, USHORT, INT, UINT,
    ] },
];

pub static sub_group_elect: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_non_uniform_vote"], parameters: 0, types: &[
        INT,
    ] },
];

pub static sub_group_inverse_ballot: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_ballot"], parameters: 1, types: &[
        INT, UINT4,
    ] },
];

pub static sub_group_non_uniform_all: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_non_uniform_vote"], parameters: 1, types: &[
        INT, INT,
    ] },
];

pub static sub_group_non_uniform_all_equal: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_non_uniform_vote"], parameters: 1, types: &[
        INT, HALF,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_non_uniform_vote"], parameters: 1, types: &[
        INT, DOUBLE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_non_uniform_vote"], parameters: 1, types: &[
        INT, CHAR,
        INT, FLOAT,
        INT, INT,
        INT, LONG,
        INT, SHORT,
        INT, UCHAR,
        INT, UINT,
        INT, ULONG,
        INT, USHORT,
    ] },
];

pub static sub_group_non_uniform_broadcast: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_ballot"], parameters: 2, types: &[
        HALF, HALF, UINT,
        HALF16, HALF16, UINT,
        HALF2, HALF2, UINT,
        HALF3, HALF3, UINT,
        HALF4, HALF4, UINT,
        HALF8, HALF8, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_ballot"], parameters: 2, types: &[
        DOUBLE, DOUBLE, UINT,
        DOUBLE16, DOUBLE16, UINT,
        DOUBLE2, DOUBLE2, UINT,
        DOUBLE3, DOUBLE3, UINT,
        DOUBLE4, DOUBLE4, UINT,
        DOUBLE8, DOUBLE8, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_ballot"], parameters: 2, types: &[
        CHAR, CHAR, UINT,
        CHAR16, CHAR16, UINT,
        CHAR2, CHAR2, UINT,
        CHAR3, CHAR3, UINT,
        CHAR4, CHAR4, UINT,
        CHAR8, CHAR8, UINT,
        FLOAT, FLOAT, UINT,
        FLOAT16, FLOAT16, UINT,
        FLOAT2, FLOAT2, UINT,
        FLOAT3, FLOAT3, UINT,
        FLOAT4, FLOAT4, UINT,
        FLOAT8, FLOAT8, UINT,
        INT, INT, UINT,
        INT16, INT16, UINT,
        INT2, INT2, UINT,
        INT3, INT3, UINT,
        INT4, INT4, UINT,
        INT8, INT8, UINT,
        LONG, LONG, UINT,
        LONG16, LONG16, UINT,
        LONG2, LONG2, UINT,
        LONG3, LONG3, UINT,
        LONG4, LONG4, UINT,
        LONG8, LONG8, UINT,
        SHORT, SHORT, UINT,
        SHORT16, SHORT16, UINT,
        SHORT2, SHORT2, UINT,
        SHORT3, SHORT3, UINT,
        SHORT4, SHORT4, UINT,
        SHORT8, SHORT8, UINT,
        UCHAR, UCHAR, UINT,
        UCHAR16, UCHAR16, UINT,
        UCHAR2, UCHAR2, UINT,
        UCHAR3, UCHAR3, UINT,
        UCHAR4, UCHAR4, UINT,
        UCHAR8, UCHAR8, UINT,
        UINT, UINT, UINT,
        UINT16, UINT16, UINT,
        UINT2, UINT2, UINT,
        UINT3, UINT3, UINT,
        UINT4, UINT4, UINT,
        UINT8, UINT8, UINT,
        ULONG, ULONG, UINT,
        ULONG16, ULONG16, UINT,
        ULONG2, ULONG2, UINT,
        ULONG3, ULONG3, UINT,
        ULONG4, ULONG4, UINT,
        ULONG8, ULONG8, UINT,
        USHORT, USHORT, UINT,
        USHORT16, USHORT16, UINT,
        USHORT2, USHORT2, UINT,
        USHORT3, USHORT3, UINT,
        USHORT4, USHORT4, UINT,
        USHORT8, USHORT8, UINT,
    ] },
];

pub static sub_group_non_uniform_reduce_add: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_non_uniform_arithmetic"], parameters: 1, types: &[
        HALF, HALF,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_non_uniform_arithmetic"], parameters: 1, types: &[
        DOUBLE, DOUBLE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_non_uniform_arithmetic"], parameters: 1, types: &[
        CHAR, CHAR,
        FLOAT, FLOAT,
        INT, INT,
        LONG, LONG,
        SHORT, SHORT,
        UCHAR, UCHAR,
        UINT, UINT,
        ULONG, ULONG,
        USHORT, USHORT,
    ] },
];

pub static sub_group_non_uniform_reduce_and: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_non_uniform_arithmetic"], parameters: 1, types: &[
        CHAR, CHAR,
        INT, INT,
        LONG, LONG,
        SHORT, SHORT,
        UCHAR, UCHAR,
        UINT, UINT,
        ULONG, ULONG,
        USHORT, USHORT,
    ] },
];

pub static sub_group_non_uniform_reduce_logical_and: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_non_uniform_arithmetic"], parameters: 1, types: &[
        INT, INT,
    ] },
];

pub static sub_group_reduce_add: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroups"], parameters: 1, types: &[
        HALF, HALF,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroups"], parameters: 1, types: &[
        DOUBLE, DOUBLE,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_extended_types", "cl_khr_subgroups"], parameters: 1, types: &[
        CHAR, CHAR,
        SHORT, SHORT,
        UCHAR, UCHAR,
        USHORT, USHORT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroups"], parameters: 1, types: &[
        FLOAT, FLOAT,
        INT, INT,
        LONG, LONG,
        UINT, UINT,
        ULONG, ULONG,
    ] },
];

pub static sub_group_rotate: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_rotate"], parameters: 2, types: &[
        HALF, HALF, INT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_rotate"], parameters: 2, types: &[
        DOUBLE, DOUBLE, INT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_rotate"], parameters: 2, types: &[
        CHAR, CHAR, INT,
        FLOAT, FLOAT, INT,
        INT, INT, INT,
        LONG, LONG, INT,
        SHORT, SHORT, INT,
        UCHAR, UCHAR, INT,
        UINT, UINT, INT,
        ULONG, ULONG, INT,
        USHORT, USHORT, INT,
    ] },
];

pub static sub_group_shuffle: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_shuffle"], parameters: 2, types: &[
        HALF, HALF, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_shuffle"], parameters: 2, types: &[
        DOUBLE, DOUBLE, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_shuffle"], parameters: 2, types: &[
        CHAR, CHAR, UINT,
        FLOAT, FLOAT, UINT,
        INT, INT, UINT,
        LONG, LONG, UINT,
        SHORT, SHORT, UINT,
        UCHAR, UCHAR, UINT,
        UINT, UINT, UINT,
        ULONG, ULONG, UINT,
        USHORT, USHORT, UINT,
    ] },
];

pub static sub_group_shuffle_down: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp16", "cl_khr_subgroup_shuffle_relative"], parameters: 2, types: &[
        HALF, HALF, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_fp64", "cl_khr_subgroup_shuffle_relative"], parameters: 2, types: &[
        DOUBLE, DOUBLE, UINT,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["cl_khr_subgroup_shuffle_relative"], parameters: 2, types: &[
        CHAR, CHAR, UINT,
        FLOAT, FLOAT, UINT,
        INT, INT, UINT,
        LONG, LONG, UINT,
        SHORT, SHORT, UINT,
        UCHAR, UCHAR, UINT,
        UINT, UINT, UINT,
        ULONG, ULONG, UINT,
        USHORT, USHORT, UINT,
    ] },
];
