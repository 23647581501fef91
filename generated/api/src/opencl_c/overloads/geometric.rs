// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `geometric`.

use super::*;
pub const cross: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["float4(float4, float4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float3(float3, float3)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["half3(half3, half3)", "half4(half4, half4)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["double3(double3, double3)", "double4(double4, double4)"],
    },
];
pub const distance: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float(float, float)",
            "float(float2, float2)",
            "float(float4, float4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float(float3, float3)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half(half, half)",
            "half(half2, half2)",
            "half(half3, half3)",
            "half(half4, half4)",
        ],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double(double, double)",
            "double(double2, double2)",
            "double(double3, double3)",
            "double(double4, double4)",
        ],
    },
];
pub const fast_distance: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float(float, float)",
            "float(float2, float2)",
            "float(float4, float4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float(float3, float3)"],
    },
];
pub const fast_length: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["float(float)", "float(float2)", "float(float4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float(float3)"],
    },
];
pub const fast_normalize: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["float(float)", "float2(float2)", "float4(float4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float3(float3)"],
    },
];
pub const length: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["float(float)", "float(float2)", "float(float4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float(float3)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["half(half)", "half(half2)", "half(half3)", "half(half4)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double(double)",
            "double(double2)",
            "double(double3)",
            "double(double4)",
        ],
    },
];
pub const normalize: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["float(float)", "float2(float2)", "float4(float4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float3(float3)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["half(half)", "half2(half2)", "half3(half3)", "half4(half4)"],
    },
    Group {
        since: Version::new(1, 2, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double(double)",
            "double2(double2)",
            "double3(double3)",
            "double4(double4)",
        ],
    },
];
