// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `geometric`. Each line is a result and then the parameters.

use super::*;

pub static cross: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT4, FLOAT4, FLOAT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT3, FLOAT3, FLOAT3,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF3, HALF3, HALF3,
        HALF4, HALF4, HALF4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE3, DOUBLE3, DOUBLE3,
        DOUBLE4, DOUBLE4, DOUBLE4,
    ] },
];

pub static distance: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, FLOAT,
        FLOAT, FLOAT2, FLOAT2,
        FLOAT, FLOAT4, FLOAT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT3, FLOAT3,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, HALF,
        HALF, HALF2, HALF2,
        HALF, HALF3, HALF3,
        HALF, HALF4, HALF4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, DOUBLE,
        DOUBLE, DOUBLE2, DOUBLE2,
        DOUBLE, DOUBLE3, DOUBLE3,
        DOUBLE, DOUBLE4, DOUBLE4,
    ] },
];

pub static dot: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, FLOAT,
        FLOAT, FLOAT2, FLOAT2,
        FLOAT, FLOAT4, FLOAT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT3, FLOAT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["__opencl_c_integer_dot_product_input_4x8bit"], parameters: 2, types: &[
        INT, CHAR4, CHAR4,
        INT, CHAR4, UCHAR4,
        INT, UCHAR4, CHAR4,
        UINT, UCHAR4, UCHAR4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF, HALF, HALF,
        HALF, HALF2, HALF2,
        HALF, HALF3, HALF3,
        HALF, HALF4, HALF4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE, DOUBLE, DOUBLE,
        DOUBLE, DOUBLE2, DOUBLE2,
        DOUBLE, DOUBLE3, DOUBLE3,
        DOUBLE, DOUBLE4, DOUBLE4,
    ] },
];

pub static fast_distance: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT, FLOAT,
        FLOAT, FLOAT2, FLOAT2,
        FLOAT, FLOAT4, FLOAT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT, FLOAT3, FLOAT3,
    ] },
];

pub static fast_length: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT, FLOAT,
        FLOAT, FLOAT2,
        FLOAT, FLOAT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT, FLOAT3,
    ] },
];

pub static fast_normalize: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT, FLOAT,
        FLOAT2, FLOAT2,
        FLOAT4, FLOAT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT3, FLOAT3,
    ] },
];

pub static length: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT, FLOAT,
        FLOAT, FLOAT2,
        FLOAT, FLOAT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT, FLOAT3,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF, HALF,
        HALF, HALF2,
        HALF, HALF3,
        HALF, HALF4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, DOUBLE,
        DOUBLE, DOUBLE2,
        DOUBLE, DOUBLE3,
        DOUBLE, DOUBLE4,
    ] },
];

pub static normalize: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT, FLOAT,
        FLOAT2, FLOAT2,
        FLOAT4, FLOAT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT3, FLOAT3,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF, HALF,
        HALF2, HALF2,
        HALF3, HALF3,
        HALF4, HALF4,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, DOUBLE,
        DOUBLE2, DOUBLE2,
        DOUBLE3, DOUBLE3,
        DOUBLE4, DOUBLE4,
    ] },
];
