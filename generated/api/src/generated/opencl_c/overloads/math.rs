// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `math`. Each line is a result and then the parameters.

use super::*;

pub static acos: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT, FLOAT,
        FLOAT16, FLOAT16,
        FLOAT2, FLOAT2,
        FLOAT4, FLOAT4,
        FLOAT8, FLOAT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT3, FLOAT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF, HALF,
        HALF16, HALF16,
        HALF2, HALF2,
        HALF4, HALF4,
        HALF8, HALF8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF3, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, DOUBLE,
        DOUBLE16, DOUBLE16,
        DOUBLE2, DOUBLE2,
        DOUBLE4, DOUBLE4,
        DOUBLE8, DOUBLE8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE3, DOUBLE3,
    ] },
];

pub static atan2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, FLOAT,
        FLOAT16, FLOAT16, FLOAT16,
        FLOAT2, FLOAT2, FLOAT2,
        FLOAT4, FLOAT4, FLOAT4,
        FLOAT8, FLOAT8, FLOAT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT3, FLOAT3, FLOAT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, HALF,
        HALF16, HALF16, HALF16,
        HALF2, HALF2, HALF2,
        HALF4, HALF4, HALF4,
        HALF8, HALF8, HALF8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF3, HALF3, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, DOUBLE,
        DOUBLE16, DOUBLE16, DOUBLE16,
        DOUBLE2, DOUBLE2, DOUBLE2,
        DOUBLE4, DOUBLE4, DOUBLE4,
        DOUBLE8, DOUBLE8, DOUBLE8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE3, DOUBLE3, DOUBLE3,
    ] },
];

pub static fma: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 3, types: &[
        FLOAT, FLOAT, FLOAT, FLOAT,
        FLOAT16, FLOAT16, FLOAT16, FLOAT16,
        FLOAT2, FLOAT2, FLOAT2, FLOAT2,
        FLOAT4, FLOAT4, FLOAT4, FLOAT4,
        FLOAT8, FLOAT8, FLOAT8, FLOAT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 3, types: &[
        FLOAT3, FLOAT3, FLOAT3, FLOAT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 3, types: &[
        HALF, HALF, HALF, HALF,
        HALF16, HALF16, HALF16, HALF16,
        HALF2, HALF2, HALF2, HALF2,
        HALF4, HALF4, HALF4, HALF4,
        HALF8, HALF8, HALF8, HALF8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 3, types: &[
        HALF3, HALF3, HALF3, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        DOUBLE, DOUBLE, DOUBLE, DOUBLE,
        DOUBLE16, DOUBLE16, DOUBLE16, DOUBLE16,
        DOUBLE2, DOUBLE2, DOUBLE2, DOUBLE2,
        DOUBLE4, DOUBLE4, DOUBLE4, DOUBLE4,
        DOUBLE8, DOUBLE8, DOUBLE8, DOUBLE8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        DOUBLE3, DOUBLE3, DOUBLE3, DOUBLE3,
    ] },
];

pub static fmax: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, FLOAT,
        FLOAT16, FLOAT16, FLOAT,
        FLOAT16, FLOAT16, FLOAT16,
        FLOAT2, FLOAT2, FLOAT,
        FLOAT2, FLOAT2, FLOAT2,
        FLOAT4, FLOAT4, FLOAT,
        FLOAT4, FLOAT4, FLOAT4,
        FLOAT8, FLOAT8, FLOAT,
        FLOAT8, FLOAT8, FLOAT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT3, FLOAT3, FLOAT,
        FLOAT3, FLOAT3, FLOAT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, HALF,
        HALF16, HALF16, HALF16,
        HALF2, HALF2, HALF2,
        HALF4, HALF4, HALF4,
        HALF8, HALF8, HALF8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF3, HALF3, HALF3,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF16, HALF16, HALF,
        HALF2, HALF2, HALF,
        HALF3, HALF3, HALF,
        HALF4, HALF4, HALF,
        HALF8, HALF8, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, DOUBLE,
        DOUBLE16, DOUBLE16, DOUBLE16,
        DOUBLE2, DOUBLE2, DOUBLE2,
        DOUBLE4, DOUBLE4, DOUBLE4,
        DOUBLE8, DOUBLE8, DOUBLE8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE3, DOUBLE3, DOUBLE3,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE16, DOUBLE16, DOUBLE,
        DOUBLE2, DOUBLE2, DOUBLE,
        DOUBLE3, DOUBLE3, DOUBLE,
        DOUBLE4, DOUBLE4, DOUBLE,
        DOUBLE8, DOUBLE8, DOUBLE,
    ] },
];

pub static fract: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, PRIVATE_FLOAT_PTR,
        FLOAT16, FLOAT16, PRIVATE_FLOAT16_PTR,
        FLOAT2, FLOAT2, PRIVATE_FLOAT2_PTR,
        FLOAT4, FLOAT4, PRIVATE_FLOAT4_PTR,
        FLOAT8, FLOAT8, PRIVATE_FLOAT8_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, GLOBAL_FLOAT_PTR,
        FLOAT, FLOAT, LOCAL_FLOAT_PTR,
        FLOAT16, FLOAT16, GLOBAL_FLOAT16_PTR,
        FLOAT16, FLOAT16, LOCAL_FLOAT16_PTR,
        FLOAT2, FLOAT2, GLOBAL_FLOAT2_PTR,
        FLOAT2, FLOAT2, LOCAL_FLOAT2_PTR,
        FLOAT3, FLOAT3, GLOBAL_FLOAT3_PTR,
        FLOAT3, FLOAT3, LOCAL_FLOAT3_PTR,
        FLOAT3, FLOAT3, PRIVATE_FLOAT3_PTR,
        FLOAT4, FLOAT4, GLOBAL_FLOAT4_PTR,
        FLOAT4, FLOAT4, LOCAL_FLOAT4_PTR,
        FLOAT8, FLOAT8, GLOBAL_FLOAT8_PTR,
        FLOAT8, FLOAT8, LOCAL_FLOAT8_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT, FLOAT, GENERIC_FLOAT_PTR,
        FLOAT16, FLOAT16, GENERIC_FLOAT16_PTR,
        FLOAT2, FLOAT2, GENERIC_FLOAT2_PTR,
        FLOAT3, FLOAT3, GENERIC_FLOAT3_PTR,
        FLOAT4, FLOAT4, GENERIC_FLOAT4_PTR,
        FLOAT8, FLOAT8, GENERIC_FLOAT8_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, GENERIC_HALF_PTR,
        HALF16, HALF16, GENERIC_HALF16_PTR,
        HALF2, HALF2, GENERIC_HALF2_PTR,
        HALF3, HALF3, GENERIC_HALF3_PTR,
        HALF4, HALF4, GENERIC_HALF4_PTR,
        HALF8, HALF8, GENERIC_HALF8_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, GENERIC_DOUBLE_PTR,
        DOUBLE16, DOUBLE16, GENERIC_DOUBLE16_PTR,
        DOUBLE2, DOUBLE2, GENERIC_DOUBLE2_PTR,
        DOUBLE3, DOUBLE3, GENERIC_DOUBLE3_PTR,
        DOUBLE4, DOUBLE4, GENERIC_DOUBLE4_PTR,
        DOUBLE8, DOUBLE8, GENERIC_DOUBLE8_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, PRIVATE_HALF_PTR,
        HALF16, HALF16, PRIVATE_HALF16_PTR,
        HALF2, HALF2, PRIVATE_HALF2_PTR,
        HALF4, HALF4, PRIVATE_HALF4_PTR,
        HALF8, HALF8, PRIVATE_HALF8_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, GLOBAL_HALF_PTR,
        HALF, HALF, LOCAL_HALF_PTR,
        HALF16, HALF16, GLOBAL_HALF16_PTR,
        HALF16, HALF16, LOCAL_HALF16_PTR,
        HALF2, HALF2, GLOBAL_HALF2_PTR,
        HALF2, HALF2, LOCAL_HALF2_PTR,
        HALF3, HALF3, GLOBAL_HALF3_PTR,
        HALF3, HALF3, LOCAL_HALF3_PTR,
        HALF3, HALF3, PRIVATE_HALF3_PTR,
        HALF4, HALF4, GLOBAL_HALF4_PTR,
        HALF4, HALF4, LOCAL_HALF4_PTR,
        HALF8, HALF8, GLOBAL_HALF8_PTR,
        HALF8, HALF8, LOCAL_HALF8_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, PRIVATE_DOUBLE_PTR,
        DOUBLE16, DOUBLE16, PRIVATE_DOUBLE16_PTR,
        DOUBLE2, DOUBLE2, PRIVATE_DOUBLE2_PTR,
        DOUBLE4, DOUBLE4, PRIVATE_DOUBLE4_PTR,
        DOUBLE8, DOUBLE8, PRIVATE_DOUBLE8_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, GLOBAL_DOUBLE_PTR,
        DOUBLE, DOUBLE, LOCAL_DOUBLE_PTR,
        DOUBLE16, DOUBLE16, GLOBAL_DOUBLE16_PTR,
        DOUBLE16, DOUBLE16, LOCAL_DOUBLE16_PTR,
        DOUBLE2, DOUBLE2, GLOBAL_DOUBLE2_PTR,
        DOUBLE2, DOUBLE2, LOCAL_DOUBLE2_PTR,
        DOUBLE3, DOUBLE3, GLOBAL_DOUBLE3_PTR,
        DOUBLE3, DOUBLE3, LOCAL_DOUBLE3_PTR,
        DOUBLE3, DOUBLE3, PRIVATE_DOUBLE3_PTR,
        DOUBLE4, DOUBLE4, GLOBAL_DOUBLE4_PTR,
        DOUBLE4, DOUBLE4, LOCAL_DOUBLE4_PTR,
        DOUBLE8, DOUBLE8, GLOBAL_DOUBLE8_PTR,
        DOUBLE8, DOUBLE8, LOCAL_DOUBLE8_PTR,
    ] },
];

pub static frexp: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, GLOBAL_INT_PTR,
        FLOAT, FLOAT, LOCAL_INT_PTR,
        FLOAT, FLOAT, PRIVATE_INT_PTR,
        FLOAT16, FLOAT16, GLOBAL_INT16_PTR,
        FLOAT16, FLOAT16, LOCAL_INT16_PTR,
        FLOAT16, FLOAT16, PRIVATE_INT16_PTR,
        FLOAT2, FLOAT2, GLOBAL_INT2_PTR,
        FLOAT2, FLOAT2, LOCAL_INT2_PTR,
        FLOAT2, FLOAT2, PRIVATE_INT2_PTR,
        FLOAT3, FLOAT3, GLOBAL_INT3_PTR,
        FLOAT3, FLOAT3, LOCAL_INT3_PTR,
        FLOAT3, FLOAT3, PRIVATE_INT3_PTR,
        FLOAT4, FLOAT4, GLOBAL_INT4_PTR,
        FLOAT4, FLOAT4, LOCAL_INT4_PTR,
        FLOAT4, FLOAT4, PRIVATE_INT4_PTR,
        FLOAT8, FLOAT8, GLOBAL_INT8_PTR,
        FLOAT8, FLOAT8, LOCAL_INT8_PTR,
        FLOAT8, FLOAT8, PRIVATE_INT8_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT, FLOAT, GENERIC_INT_PTR,
        FLOAT16, FLOAT16, GENERIC_INT16_PTR,
        FLOAT2, FLOAT2, GENERIC_INT2_PTR,
        FLOAT3, FLOAT3, GENERIC_INT3_PTR,
        FLOAT4, FLOAT4, GENERIC_INT4_PTR,
        FLOAT8, FLOAT8, GENERIC_INT8_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, GENERIC_INT_PTR,
        HALF16, HALF16, GENERIC_INT16_PTR,
        HALF2, HALF2, GENERIC_INT2_PTR,
        HALF3, HALF3, GENERIC_INT3_PTR,
        HALF4, HALF4, GENERIC_INT4_PTR,
        HALF8, HALF8, GENERIC_INT8_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, GENERIC_INT_PTR,
        DOUBLE16, DOUBLE16, GENERIC_INT16_PTR,
        DOUBLE2, DOUBLE2, GENERIC_INT2_PTR,
        DOUBLE3, DOUBLE3, GENERIC_INT3_PTR,
        DOUBLE4, DOUBLE4, GENERIC_INT4_PTR,
        DOUBLE8, DOUBLE8, GENERIC_INT8_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, GLOBAL_INT_PTR,
        HALF, HALF, LOCAL_INT_PTR,
        HALF, HALF, PRIVATE_INT_PTR,
        HALF16, HALF16, GLOBAL_INT16_PTR,
        HALF16, HALF16, LOCAL_INT16_PTR,
        HALF16, HALF16, PRIVATE_INT16_PTR,
        HALF2, HALF2, GLOBAL_INT2_PTR,
        HALF2, HALF2, LOCAL_INT2_PTR,
        HALF2, HALF2, PRIVATE_INT2_PTR,
        HALF3, HALF3, GLOBAL_INT3_PTR,
        HALF3, HALF3, LOCAL_INT3_PTR,
        HALF3, HALF3, PRIVATE_INT3_PTR,
        HALF4, HALF4, GLOBAL_INT4_PTR,
        HALF4, HALF4, LOCAL_INT4_PTR,
        HALF4, HALF4, PRIVATE_INT4_PTR,
        HALF8, HALF8, GLOBAL_INT8_PTR,
        HALF8, HALF8, LOCAL_INT8_PTR,
        HALF8, HALF8, PRIVATE_INT8_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, GLOBAL_INT_PTR,
        DOUBLE, DOUBLE, LOCAL_INT_PTR,
        DOUBLE, DOUBLE, PRIVATE_INT_PTR,
        DOUBLE16, DOUBLE16, GLOBAL_INT16_PTR,
        DOUBLE16, DOUBLE16, LOCAL_INT16_PTR,
        DOUBLE16, DOUBLE16, PRIVATE_INT16_PTR,
        DOUBLE2, DOUBLE2, GLOBAL_INT2_PTR,
        DOUBLE2, DOUBLE2, LOCAL_INT2_PTR,
        DOUBLE2, DOUBLE2, PRIVATE_INT2_PTR,
        DOUBLE3, DOUBLE3, GLOBAL_INT3_PTR,
        DOUBLE3, DOUBLE3, LOCAL_INT3_PTR,
        DOUBLE3, DOUBLE3, PRIVATE_INT3_PTR,
        DOUBLE4, DOUBLE4, GLOBAL_INT4_PTR,
        DOUBLE4, DOUBLE4, LOCAL_INT4_PTR,
        DOUBLE4, DOUBLE4, PRIVATE_INT4_PTR,
        DOUBLE8, DOUBLE8, GLOBAL_INT8_PTR,
        DOUBLE8, DOUBLE8, LOCAL_INT8_PTR,
        DOUBLE8, DOUBLE8, PRIVATE_INT8_PTR,
    ] },
];

pub static half_cos: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT, FLOAT,
        FLOAT16, FLOAT16,
        FLOAT2, FLOAT2,
        FLOAT4, FLOAT4,
        FLOAT8, FLOAT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT3, FLOAT3,
    ] },
];

pub static half_divide: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, FLOAT,
        FLOAT16, FLOAT16, FLOAT16,
        FLOAT2, FLOAT2, FLOAT2,
        FLOAT4, FLOAT4, FLOAT4,
        FLOAT8, FLOAT8, FLOAT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT3, FLOAT3, FLOAT3,
    ] },
];

pub static half_log: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT, FLOAT,
        FLOAT16, FLOAT16,
        FLOAT2, FLOAT2,
        FLOAT3, FLOAT3,
        FLOAT4, FLOAT4,
        FLOAT8, FLOAT8,
    ] },
];

pub static ilogb: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT, FLOAT,
        INT16, FLOAT16,
        INT2, FLOAT2,
        INT4, FLOAT4,
        INT8, FLOAT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        INT3, FLOAT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT, HALF,
        INT16, HALF16,
        INT2, HALF2,
        INT4, HALF4,
        INT8, HALF8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT3, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT, DOUBLE,
        INT16, DOUBLE16,
        INT2, DOUBLE2,
        INT4, DOUBLE4,
        INT8, DOUBLE8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT3, DOUBLE3,
    ] },
];

pub static ldexp: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, INT,
        FLOAT16, FLOAT16, INT,
        FLOAT2, FLOAT2, INT,
        FLOAT4, FLOAT4, INT,
        FLOAT8, FLOAT8, INT,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT16, FLOAT16, INT16,
        FLOAT2, FLOAT2, INT2,
        FLOAT3, FLOAT3, INT,
        FLOAT3, FLOAT3, INT3,
        FLOAT4, FLOAT4, INT4,
        FLOAT8, FLOAT8, INT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, INT,
        HALF16, HALF16, INT,
        HALF2, HALF2, INT,
        HALF4, HALF4, INT,
        HALF8, HALF8, INT,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF16, HALF16, INT16,
        HALF2, HALF2, INT2,
        HALF3, HALF3, INT,
        HALF3, HALF3, INT3,
        HALF4, HALF4, INT4,
        HALF8, HALF8, INT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, INT,
        DOUBLE16, DOUBLE16, INT,
        DOUBLE2, DOUBLE2, INT,
        DOUBLE4, DOUBLE4, INT,
        DOUBLE8, DOUBLE8, INT,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE16, DOUBLE16, INT16,
        DOUBLE2, DOUBLE2, INT2,
        DOUBLE3, DOUBLE3, INT,
        DOUBLE3, DOUBLE3, INT3,
        DOUBLE4, DOUBLE4, INT4,
        DOUBLE8, DOUBLE8, INT8,
    ] },
];

pub static maxmag: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, FLOAT,
        FLOAT16, FLOAT16, FLOAT16,
        FLOAT2, FLOAT2, FLOAT2,
        FLOAT3, FLOAT3, FLOAT3,
        FLOAT4, FLOAT4, FLOAT4,
        FLOAT8, FLOAT8, FLOAT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, HALF,
        HALF16, HALF16, HALF16,
        HALF2, HALF2, HALF2,
        HALF3, HALF3, HALF3,
        HALF4, HALF4, HALF4,
        HALF8, HALF8, HALF8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, DOUBLE,
        DOUBLE16, DOUBLE16, DOUBLE16,
        DOUBLE2, DOUBLE2, DOUBLE2,
        DOUBLE3, DOUBLE3, DOUBLE3,
        DOUBLE4, DOUBLE4, DOUBLE4,
        DOUBLE8, DOUBLE8, DOUBLE8,
    ] },
];

pub static nan: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT, UINT,
        FLOAT16, UINT16,
        FLOAT2, UINT2,
        FLOAT4, UINT4,
        FLOAT8, UINT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT3, UINT3,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF, USHORT,
        HALF16, USHORT16,
        HALF2, USHORT2,
        HALF3, USHORT3,
        HALF4, USHORT4,
        HALF8, USHORT8,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, ULONG,
        DOUBLE16, ULONG16,
        DOUBLE2, ULONG2,
        DOUBLE3, ULONG3,
        DOUBLE4, ULONG4,
        DOUBLE8, ULONG8,
    ] },
];

pub static pown: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, INT,
        FLOAT16, FLOAT16, INT16,
        FLOAT2, FLOAT2, INT2,
        FLOAT3, FLOAT3, INT3,
        FLOAT4, FLOAT4, INT4,
        FLOAT8, FLOAT8, INT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, INT,
        HALF16, HALF16, INT16,
        HALF2, HALF2, INT2,
        HALF3, HALF3, INT3,
        HALF4, HALF4, INT4,
        HALF8, HALF8, INT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, INT,
        DOUBLE16, DOUBLE16, INT16,
        DOUBLE2, DOUBLE2, INT2,
        DOUBLE3, DOUBLE3, INT3,
        DOUBLE4, DOUBLE4, INT4,
        DOUBLE8, DOUBLE8, INT8,
    ] },
];

pub static remquo: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 3, types: &[
        FLOAT, FLOAT, FLOAT, PRIVATE_INT_PTR,
        FLOAT16, FLOAT16, FLOAT16, PRIVATE_INT16_PTR,
        FLOAT2, FLOAT2, FLOAT2, PRIVATE_INT2_PTR,
        FLOAT4, FLOAT4, FLOAT4, PRIVATE_INT4_PTR,
        FLOAT8, FLOAT8, FLOAT8, PRIVATE_INT8_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 3, types: &[
        FLOAT, FLOAT, FLOAT, GLOBAL_INT_PTR,
        FLOAT, FLOAT, FLOAT, LOCAL_INT_PTR,
        FLOAT16, FLOAT16, FLOAT16, GLOBAL_INT16_PTR,
        FLOAT16, FLOAT16, FLOAT16, LOCAL_INT16_PTR,
        FLOAT2, FLOAT2, FLOAT2, GLOBAL_INT2_PTR,
        FLOAT2, FLOAT2, FLOAT2, LOCAL_INT2_PTR,
        FLOAT3, FLOAT3, FLOAT3, GLOBAL_INT3_PTR,
        FLOAT3, FLOAT3, FLOAT3, LOCAL_INT3_PTR,
        FLOAT3, FLOAT3, FLOAT3, PRIVATE_INT3_PTR,
        FLOAT4, FLOAT4, FLOAT4, GLOBAL_INT4_PTR,
        FLOAT4, FLOAT4, FLOAT4, LOCAL_INT4_PTR,
        FLOAT8, FLOAT8, FLOAT8, GLOBAL_INT8_PTR,
        FLOAT8, FLOAT8, FLOAT8, LOCAL_INT8_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        FLOAT, FLOAT, FLOAT, GENERIC_INT_PTR,
        FLOAT16, FLOAT16, FLOAT16, GENERIC_INT16_PTR,
        FLOAT2, FLOAT2, FLOAT2, GENERIC_INT2_PTR,
        FLOAT3, FLOAT3, FLOAT3, GENERIC_INT3_PTR,
        FLOAT4, FLOAT4, FLOAT4, GENERIC_INT4_PTR,
        FLOAT8, FLOAT8, FLOAT8, GENERIC_INT8_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 3, types: &[
        HALF, HALF, HALF, GENERIC_INT_PTR,
        HALF16, HALF16, HALF16, GENERIC_INT16_PTR,
        HALF2, HALF2, HALF2, GENERIC_INT2_PTR,
        HALF3, HALF3, HALF3, GENERIC_INT3_PTR,
        HALF4, HALF4, HALF4, GENERIC_INT4_PTR,
        HALF8, HALF8, HALF8, GENERIC_INT8_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        DOUBLE, DOUBLE, DOUBLE, GENERIC_INT_PTR,
        DOUBLE16, DOUBLE16, DOUBLE16, GENERIC_INT16_PTR,
        DOUBLE2, DOUBLE2, DOUBLE2, GENERIC_INT2_PTR,
        DOUBLE3, DOUBLE3, DOUBLE3, GENERIC_INT3_PTR,
        DOUBLE4, DOUBLE4, DOUBLE4, GENERIC_INT4_PTR,
        DOUBLE8, DOUBLE8, DOUBLE8, GENERIC_INT8_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 3, types: &[
        HALF, HALF, HALF, PRIVATE_INT_PTR,
        HALF16, HALF16, HALF16, PRIVATE_INT16_PTR,
        HALF2, HALF2, HALF2, PRIVATE_INT2_PTR,
        HALF4, HALF4, HALF4, PRIVATE_INT4_PTR,
        HALF8, HALF8, HALF8, PRIVATE_INT8_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 3, types: &[
        HALF, HALF, HALF, GLOBAL_INT_PTR,
        HALF, HALF, HALF, LOCAL_INT_PTR,
        HALF16, HALF16, HALF16, GLOBAL_INT16_PTR,
        HALF16, HALF16, HALF16, LOCAL_INT16_PTR,
        HALF2, HALF2, HALF2, GLOBAL_INT2_PTR,
        HALF2, HALF2, HALF2, LOCAL_INT2_PTR,
        HALF3, HALF3, HALF3, GLOBAL_INT3_PTR,
        HALF3, HALF3, HALF3, LOCAL_INT3_PTR,
        HALF3, HALF3, HALF3, PRIVATE_INT3_PTR,
        HALF4, HALF4, HALF4, GLOBAL_INT4_PTR,
        HALF4, HALF4, HALF4, LOCAL_INT4_PTR,
        HALF8, HALF8, HALF8, GLOBAL_INT8_PTR,
        HALF8, HALF8, HALF8, LOCAL_INT8_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        DOUBLE, DOUBLE, DOUBLE, PRIVATE_INT_PTR,
        DOUBLE16, DOUBLE16, DOUBLE16, PRIVATE_INT16_PTR,
        DOUBLE2, DOUBLE2, DOUBLE2, PRIVATE_INT2_PTR,
        DOUBLE4, DOUBLE4, DOUBLE4, PRIVATE_INT4_PTR,
        DOUBLE8, DOUBLE8, DOUBLE8, PRIVATE_INT8_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        DOUBLE, DOUBLE, DOUBLE, GLOBAL_INT_PTR,
        DOUBLE, DOUBLE, DOUBLE, LOCAL_INT_PTR,
        DOUBLE16, DOUBLE16, DOUBLE16, GLOBAL_INT16_PTR,
        DOUBLE16, DOUBLE16, DOUBLE16, LOCAL_INT16_PTR,
        DOUBLE2, DOUBLE2, DOUBLE2, GLOBAL_INT2_PTR,
        DOUBLE2, DOUBLE2, DOUBLE2, LOCAL_INT2_PTR,
        DOUBLE3, DOUBLE3, DOUBLE3, GLOBAL_INT3_PTR,
        DOUBLE3, DOUBLE3, DOUBLE3, LOCAL_INT3_PTR,
        DOUBLE3, DOUBLE3, DOUBLE3, PRIVATE_INT3_PTR,
        DOUBLE4, DOUBLE4, DOUBLE4, GLOBAL_INT4_PTR,
        DOUBLE4, DOUBLE4, DOUBLE4, LOCAL_INT4_PTR,
        DOUBLE8, DOUBLE8, DOUBLE8, GLOBAL_INT8_PTR,
        DOUBLE8, DOUBLE8, DOUBLE8, LOCAL_INT8_PTR,
    ] },
];
