// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `reinterpretation`. Each line is a result and then the parameters.

use super::*;

pub static as_char: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR, CHAR,
        CHAR, UCHAR,
    ] },
];

pub static as_char16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR16, CHAR16,
        CHAR16, FLOAT4,
        CHAR16, INT4,
        CHAR16, LONG2,
        CHAR16, SHORT8,
        CHAR16, UCHAR16,
        CHAR16, UINT4,
        CHAR16, ULONG2,
        CHAR16, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        CHAR16, FLOAT3,
        CHAR16, INT3,
        CHAR16, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR16, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        CHAR16, DOUBLE2,
    ] },
];

pub static as_char2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR2, CHAR2,
        CHAR2, SHORT,
        CHAR2, UCHAR2,
        CHAR2, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR2, HALF,
    ] },
];

pub static as_char3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        CHAR3, CHAR3,
        CHAR3, CHAR4,
        CHAR3, FLOAT,
        CHAR3, INT,
        CHAR3, SHORT2,
        CHAR3, UCHAR3,
        CHAR3, UCHAR4,
        CHAR3, UINT,
        CHAR3, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR3, HALF2,
    ] },
];

pub static as_char4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR4, CHAR4,
        CHAR4, FLOAT,
        CHAR4, INT,
        CHAR4, SHORT2,
        CHAR4, UCHAR4,
        CHAR4, UINT,
        CHAR4, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        CHAR4, CHAR3,
        CHAR4, UCHAR3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR4, HALF2,
    ] },
];

pub static as_char8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR8, CHAR8,
        CHAR8, FLOAT2,
        CHAR8, INT2,
        CHAR8, LONG,
        CHAR8, SHORT4,
        CHAR8, UCHAR8,
        CHAR8, UINT2,
        CHAR8, ULONG,
        CHAR8, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        CHAR8, SHORT3,
        CHAR8, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR8, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR8, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        CHAR8, DOUBLE,
    ] },
];

pub static as_double: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, CHAR8,
        DOUBLE, DOUBLE,
        DOUBLE, FLOAT2,
        DOUBLE, INT2,
        DOUBLE, LONG,
        DOUBLE, SHORT4,
        DOUBLE, UCHAR8,
        DOUBLE, UINT2,
        DOUBLE, ULONG,
        DOUBLE, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, SHORT3,
        DOUBLE, USHORT3,
    ] },
];

pub static as_double16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE16, DOUBLE16,
        DOUBLE16, LONG16,
        DOUBLE16, ULONG16,
    ] },
];

pub static as_double2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE2, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE2, CHAR16,
        DOUBLE2, DOUBLE2,
        DOUBLE2, FLOAT4,
        DOUBLE2, INT4,
        DOUBLE2, LONG2,
        DOUBLE2, SHORT8,
        DOUBLE2, UCHAR16,
        DOUBLE2, UINT4,
        DOUBLE2, ULONG2,
        DOUBLE2, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE2, FLOAT3,
        DOUBLE2, INT3,
        DOUBLE2, UINT3,
    ] },
];

pub static as_double3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE3, HALF16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE3, DOUBLE3,
        DOUBLE3, DOUBLE4,
        DOUBLE3, FLOAT8,
        DOUBLE3, INT8,
        DOUBLE3, LONG3,
        DOUBLE3, LONG4,
        DOUBLE3, SHORT16,
        DOUBLE3, UINT8,
        DOUBLE3, ULONG3,
        DOUBLE3, ULONG4,
        DOUBLE3, USHORT16,
    ] },
];

pub static as_double4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE4, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE4, DOUBLE4,
        DOUBLE4, FLOAT8,
        DOUBLE4, INT8,
        DOUBLE4, LONG4,
        DOUBLE4, SHORT16,
        DOUBLE4, UINT8,
        DOUBLE4, ULONG4,
        DOUBLE4, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE4, DOUBLE3,
        DOUBLE4, LONG3,
        DOUBLE4, ULONG3,
    ] },
];

pub static as_double8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE8, DOUBLE8,
        DOUBLE8, FLOAT16,
        DOUBLE8, INT16,
        DOUBLE8, LONG8,
        DOUBLE8, UINT16,
        DOUBLE8, ULONG8,
    ] },
];

pub static as_float: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT, CHAR4,
        FLOAT, FLOAT,
        FLOAT, INT,
        FLOAT, SHORT2,
        FLOAT, UCHAR4,
        FLOAT, UINT,
        FLOAT, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT, CHAR3,
        FLOAT, UCHAR3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT, HALF2,
    ] },
];

pub static as_float16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT16, FLOAT16,
        FLOAT16, INT16,
        FLOAT16, LONG8,
        FLOAT16, UINT16,
        FLOAT16, ULONG8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT16, DOUBLE8,
    ] },
];

pub static as_float2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT2, CHAR8,
        FLOAT2, FLOAT2,
        FLOAT2, INT2,
        FLOAT2, LONG,
        FLOAT2, SHORT4,
        FLOAT2, UCHAR8,
        FLOAT2, UINT2,
        FLOAT2, ULONG,
        FLOAT2, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT2, SHORT3,
        FLOAT2, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT2, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT2, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT2, DOUBLE,
    ] },
];

pub static as_float3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT3, CHAR16,
        FLOAT3, FLOAT3,
        FLOAT3, FLOAT4,
        FLOAT3, INT3,
        FLOAT3, INT4,
        FLOAT3, LONG2,
        FLOAT3, SHORT8,
        FLOAT3, UCHAR16,
        FLOAT3, UINT3,
        FLOAT3, UINT4,
        FLOAT3, ULONG2,
        FLOAT3, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT3, HALF8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT3, DOUBLE2,
    ] },
];

pub static as_float4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT4, CHAR16,
        FLOAT4, FLOAT4,
        FLOAT4, INT4,
        FLOAT4, LONG2,
        FLOAT4, SHORT8,
        FLOAT4, UCHAR16,
        FLOAT4, UINT4,
        FLOAT4, ULONG2,
        FLOAT4, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT4, FLOAT3,
        FLOAT4, INT3,
        FLOAT4, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT4, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT4, DOUBLE2,
    ] },
];

pub static as_float8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT8, FLOAT8,
        FLOAT8, INT8,
        FLOAT8, LONG4,
        FLOAT8, SHORT16,
        FLOAT8, UINT8,
        FLOAT8, ULONG4,
        FLOAT8, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT8, LONG3,
        FLOAT8, ULONG3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT8, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT8, DOUBLE4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT8, DOUBLE3,
    ] },
];

pub static as_half: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF, CHAR2,
        HALF, HALF,
        HALF, SHORT,
        HALF, UCHAR2,
        HALF, USHORT,
    ] },
];

pub static as_half16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF16, FLOAT8,
        HALF16, HALF16,
        HALF16, INT8,
        HALF16, LONG4,
        HALF16, SHORT16,
        HALF16, UINT8,
        HALF16, ULONG4,
        HALF16, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF16, LONG3,
        HALF16, ULONG3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF16, DOUBLE4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF16, DOUBLE3,
    ] },
];

pub static as_half2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF2, CHAR4,
        HALF2, FLOAT,
        HALF2, HALF2,
        HALF2, INT,
        HALF2, SHORT2,
        HALF2, UCHAR4,
        HALF2, UINT,
        HALF2, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF2, CHAR3,
        HALF2, UCHAR3,
    ] },
];

pub static as_half3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF3, CHAR8,
        HALF3, FLOAT2,
        HALF3, HALF3,
        HALF3, HALF4,
        HALF3, INT2,
        HALF3, LONG,
        HALF3, SHORT3,
        HALF3, SHORT4,
        HALF3, UCHAR8,
        HALF3, UINT2,
        HALF3, ULONG,
        HALF3, USHORT3,
        HALF3, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF3, DOUBLE,
    ] },
];

pub static as_half4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF4, CHAR8,
        HALF4, FLOAT2,
        HALF4, HALF4,
        HALF4, INT2,
        HALF4, LONG,
        HALF4, SHORT4,
        HALF4, UCHAR8,
        HALF4, UINT2,
        HALF4, ULONG,
        HALF4, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF4, HALF3,
        HALF4, SHORT3,
        HALF4, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF4, DOUBLE,
    ] },
];

pub static as_half8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF8, CHAR16,
        HALF8, FLOAT4,
        HALF8, HALF8,
        HALF8, INT4,
        HALF8, LONG2,
        HALF8, SHORT8,
        HALF8, UCHAR16,
        HALF8, UINT4,
        HALF8, ULONG2,
        HALF8, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF8, FLOAT3,
        HALF8, INT3,
        HALF8, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF8, DOUBLE2,
    ] },
];

pub static as_int: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT, CHAR4,
        INT, FLOAT,
        INT, INT,
        INT, SHORT2,
        INT, UCHAR4,
        INT, UINT,
        INT, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        INT, CHAR3,
        INT, UCHAR3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT, HALF2,
    ] },
];

pub static as_int16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT16, FLOAT16,
        INT16, INT16,
        INT16, LONG8,
        INT16, UINT16,
        INT16, ULONG8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT16, DOUBLE8,
    ] },
];

pub static as_int2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT2, CHAR8,
        INT2, FLOAT2,
        INT2, INT2,
        INT2, LONG,
        INT2, SHORT4,
        INT2, UCHAR8,
        INT2, UINT2,
        INT2, ULONG,
        INT2, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        INT2, SHORT3,
        INT2, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT2, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT2, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT2, DOUBLE,
    ] },
];

pub static as_int3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        INT3, CHAR16,
        INT3, FLOAT3,
        INT3, FLOAT4,
        INT3, INT3,
        INT3, INT4,
        INT3, LONG2,
        INT3, SHORT8,
        INT3, UCHAR16,
        INT3, UINT3,
        INT3, UINT4,
        INT3, ULONG2,
        INT3, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT3, HALF8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT3, DOUBLE2,
    ] },
];

pub static as_int4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT4, CHAR16,
        INT4, FLOAT4,
        INT4, INT4,
        INT4, LONG2,
        INT4, SHORT8,
        INT4, UCHAR16,
        INT4, UINT4,
        INT4, ULONG2,
        INT4, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        INT4, FLOAT3,
        INT4, INT3,
        INT4, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT4, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT4, DOUBLE2,
    ] },
];

pub static as_int8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT8, FLOAT8,
        INT8, INT8,
        INT8, LONG4,
        INT8, SHORT16,
        INT8, UINT8,
        INT8, ULONG4,
        INT8, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        INT8, LONG3,
        INT8, ULONG3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT8, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT8, DOUBLE4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT8, DOUBLE3,
    ] },
];

pub static as_long: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG, CHAR8,
        LONG, FLOAT2,
        LONG, INT2,
        LONG, LONG,
        LONG, SHORT4,
        LONG, UCHAR8,
        LONG, UINT2,
        LONG, ULONG,
        LONG, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        LONG, SHORT3,
        LONG, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG, DOUBLE,
    ] },
];

pub static as_long16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG16, LONG16,
        LONG16, ULONG16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG16, DOUBLE16,
    ] },
];

pub static as_long2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG2, CHAR16,
        LONG2, FLOAT4,
        LONG2, INT4,
        LONG2, LONG2,
        LONG2, SHORT8,
        LONG2, UCHAR16,
        LONG2, UINT4,
        LONG2, ULONG2,
        LONG2, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        LONG2, FLOAT3,
        LONG2, INT3,
        LONG2, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG2, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG2, DOUBLE2,
    ] },
];

pub static as_long3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        LONG3, FLOAT8,
        LONG3, INT8,
        LONG3, LONG3,
        LONG3, LONG4,
        LONG3, SHORT16,
        LONG3, UINT8,
        LONG3, ULONG3,
        LONG3, ULONG4,
        LONG3, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG3, HALF16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG3, DOUBLE3,
        LONG3, DOUBLE4,
    ] },
];

pub static as_long4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG4, FLOAT8,
        LONG4, INT8,
        LONG4, LONG4,
        LONG4, SHORT16,
        LONG4, UINT8,
        LONG4, ULONG4,
        LONG4, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        LONG4, LONG3,
        LONG4, ULONG3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG4, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG4, DOUBLE4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG4, DOUBLE3,
    ] },
];

pub static as_long8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG8, FLOAT16,
        LONG8, INT16,
        LONG8, LONG8,
        LONG8, UINT16,
        LONG8, ULONG8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG8, DOUBLE8,
    ] },
];

pub static as_short: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT, CHAR2,
        SHORT, SHORT,
        SHORT, UCHAR2,
        SHORT, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT, HALF,
    ] },
];

pub static as_short16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT16, FLOAT8,
        SHORT16, INT8,
        SHORT16, LONG4,
        SHORT16, SHORT16,
        SHORT16, UINT8,
        SHORT16, ULONG4,
        SHORT16, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        SHORT16, LONG3,
        SHORT16, ULONG3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT16, DOUBLE4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT16, DOUBLE3,
    ] },
];

pub static as_short2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT2, CHAR4,
        SHORT2, FLOAT,
        SHORT2, INT,
        SHORT2, SHORT2,
        SHORT2, UCHAR4,
        SHORT2, UINT,
        SHORT2, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        SHORT2, CHAR3,
        SHORT2, UCHAR3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT2, HALF2,
    ] },
];

pub static as_short3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        SHORT3, CHAR8,
        SHORT3, FLOAT2,
        SHORT3, INT2,
        SHORT3, LONG,
        SHORT3, SHORT3,
        SHORT3, SHORT4,
        SHORT3, UCHAR8,
        SHORT3, UINT2,
        SHORT3, ULONG,
        SHORT3, USHORT3,
        SHORT3, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT3, HALF3,
        SHORT3, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT3, DOUBLE,
    ] },
];

pub static as_short4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT4, CHAR8,
        SHORT4, FLOAT2,
        SHORT4, INT2,
        SHORT4, LONG,
        SHORT4, SHORT4,
        SHORT4, UCHAR8,
        SHORT4, UINT2,
        SHORT4, ULONG,
        SHORT4, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        SHORT4, SHORT3,
        SHORT4, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT4, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT4, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT4, DOUBLE,
    ] },
];

pub static as_short8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT8, CHAR16,
        SHORT8, FLOAT4,
        SHORT8, INT4,
        SHORT8, LONG2,
        SHORT8, SHORT8,
        SHORT8, UCHAR16,
        SHORT8, UINT4,
        SHORT8, ULONG2,
        SHORT8, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        SHORT8, FLOAT3,
        SHORT8, INT3,
        SHORT8, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT8, DOUBLE2,
    ] },
];

pub static as_uchar: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR, CHAR,
        UCHAR, UCHAR,
    ] },
];

pub static as_uchar16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR16, CHAR16,
        UCHAR16, FLOAT4,
        UCHAR16, INT4,
        UCHAR16, LONG2,
        UCHAR16, SHORT8,
        UCHAR16, UCHAR16,
        UCHAR16, UINT4,
        UCHAR16, ULONG2,
        UCHAR16, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UCHAR16, FLOAT3,
        UCHAR16, INT3,
        UCHAR16, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR16, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UCHAR16, DOUBLE2,
    ] },
];

pub static as_uchar2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR2, CHAR2,
        UCHAR2, SHORT,
        UCHAR2, UCHAR2,
        UCHAR2, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR2, HALF,
    ] },
];

pub static as_uchar3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UCHAR3, CHAR3,
        UCHAR3, CHAR4,
        UCHAR3, FLOAT,
        UCHAR3, INT,
        UCHAR3, SHORT2,
        UCHAR3, UCHAR3,
        UCHAR3, UCHAR4,
        UCHAR3, UINT,
        UCHAR3, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR3, HALF2,
    ] },
];

pub static as_uchar4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR4, CHAR4,
        UCHAR4, FLOAT,
        UCHAR4, INT,
        UCHAR4, SHORT2,
        UCHAR4, UCHAR4,
        UCHAR4, UINT,
        UCHAR4, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UCHAR4, CHAR3,
        UCHAR4, UCHAR3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR4, HALF2,
    ] },
];

pub static as_uchar8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR8, CHAR8,
        UCHAR8, FLOAT2,
        UCHAR8, INT2,
        UCHAR8, LONG,
        UCHAR8, SHORT4,
        UCHAR8, UCHAR8,
        UCHAR8, UINT2,
        UCHAR8, ULONG,
        UCHAR8, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UCHAR8, SHORT3,
        UCHAR8, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR8, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR8, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UCHAR8, DOUBLE,
    ] },
];

pub static as_uint: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT, CHAR4,
        UINT, FLOAT,
        UINT, INT,
        UINT, SHORT2,
        UINT, UCHAR4,
        UINT, UINT,
        UINT, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UINT, CHAR3,
        UINT, UCHAR3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT, HALF2,
    ] },
];

pub static as_uint16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT16, FLOAT16,
        UINT16, INT16,
        UINT16, LONG8,
        UINT16, UINT16,
        UINT16, ULONG8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT16, DOUBLE8,
    ] },
];

pub static as_uint2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT2, CHAR8,
        UINT2, FLOAT2,
        UINT2, INT2,
        UINT2, LONG,
        UINT2, SHORT4,
        UINT2, UCHAR8,
        UINT2, UINT2,
        UINT2, ULONG,
        UINT2, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UINT2, SHORT3,
        UINT2, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT2, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT2, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT2, DOUBLE,
    ] },
];

pub static as_uint3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UINT3, CHAR16,
        UINT3, FLOAT3,
        UINT3, FLOAT4,
        UINT3, INT3,
        UINT3, INT4,
        UINT3, LONG2,
        UINT3, SHORT8,
        UINT3, UCHAR16,
        UINT3, UINT3,
        UINT3, UINT4,
        UINT3, ULONG2,
        UINT3, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT3, HALF8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT3, DOUBLE2,
    ] },
];

pub static as_uint4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT4, CHAR16,
        UINT4, FLOAT4,
        UINT4, INT4,
        UINT4, LONG2,
        UINT4, SHORT8,
        UINT4, UCHAR16,
        UINT4, UINT4,
        UINT4, ULONG2,
        UINT4, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UINT4, FLOAT3,
        UINT4, INT3,
        UINT4, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT4, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT4, DOUBLE2,
    ] },
];

pub static as_uint8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT8, FLOAT8,
        UINT8, INT8,
        UINT8, LONG4,
        UINT8, SHORT16,
        UINT8, UINT8,
        UINT8, ULONG4,
        UINT8, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UINT8, LONG3,
        UINT8, ULONG3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT8, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT8, DOUBLE4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT8, DOUBLE3,
    ] },
];

pub static as_ulong: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG, CHAR8,
        ULONG, FLOAT2,
        ULONG, INT2,
        ULONG, LONG,
        ULONG, SHORT4,
        ULONG, UCHAR8,
        ULONG, UINT2,
        ULONG, ULONG,
        ULONG, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        ULONG, SHORT3,
        ULONG, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG, DOUBLE,
    ] },
];

pub static as_ulong16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG16, LONG16,
        ULONG16, ULONG16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG16, DOUBLE16,
    ] },
];

pub static as_ulong2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG2, CHAR16,
        ULONG2, FLOAT4,
        ULONG2, INT4,
        ULONG2, LONG2,
        ULONG2, SHORT8,
        ULONG2, UCHAR16,
        ULONG2, UINT4,
        ULONG2, ULONG2,
        ULONG2, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        ULONG2, FLOAT3,
        ULONG2, INT3,
        ULONG2, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG2, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG2, DOUBLE2,
    ] },
];

pub static as_ulong3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        ULONG3, FLOAT8,
        ULONG3, INT8,
        ULONG3, LONG3,
        ULONG3, LONG4,
        ULONG3, SHORT16,
        ULONG3, UINT8,
        ULONG3, ULONG3,
        ULONG3, ULONG4,
        ULONG3, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG3, HALF16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG3, DOUBLE3,
        ULONG3, DOUBLE4,
    ] },
];

pub static as_ulong4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG4, FLOAT8,
        ULONG4, INT8,
        ULONG4, LONG4,
        ULONG4, SHORT16,
        ULONG4, UINT8,
        ULONG4, ULONG4,
        ULONG4, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        ULONG4, LONG3,
        ULONG4, ULONG3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG4, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG4, DOUBLE4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG4, DOUBLE3,
    ] },
];

pub static as_ulong8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG8, FLOAT16,
        ULONG8, INT16,
        ULONG8, LONG8,
        ULONG8, UINT16,
        ULONG8, ULONG8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG8, DOUBLE8,
    ] },
];

pub static as_ushort: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT, CHAR2,
        USHORT, SHORT,
        USHORT, UCHAR2,
        USHORT, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT, HALF,
    ] },
];

pub static as_ushort16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT16, FLOAT8,
        USHORT16, INT8,
        USHORT16, LONG4,
        USHORT16, SHORT16,
        USHORT16, UINT8,
        USHORT16, ULONG4,
        USHORT16, USHORT16,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        USHORT16, LONG3,
        USHORT16, ULONG3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT16, DOUBLE4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT16, DOUBLE3,
    ] },
];

pub static as_ushort2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT2, CHAR4,
        USHORT2, FLOAT,
        USHORT2, INT,
        USHORT2, SHORT2,
        USHORT2, UCHAR4,
        USHORT2, UINT,
        USHORT2, USHORT2,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        USHORT2, CHAR3,
        USHORT2, UCHAR3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT2, HALF2,
    ] },
];

pub static as_ushort3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        USHORT3, CHAR8,
        USHORT3, FLOAT2,
        USHORT3, INT2,
        USHORT3, LONG,
        USHORT3, SHORT3,
        USHORT3, SHORT4,
        USHORT3, UCHAR8,
        USHORT3, UINT2,
        USHORT3, ULONG,
        USHORT3, USHORT3,
        USHORT3, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT3, HALF3,
        USHORT3, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT3, DOUBLE,
    ] },
];

pub static as_ushort4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT4, CHAR8,
        USHORT4, FLOAT2,
        USHORT4, INT2,
        USHORT4, LONG,
        USHORT4, SHORT4,
        USHORT4, UCHAR8,
        USHORT4, UINT2,
        USHORT4, ULONG,
        USHORT4, USHORT4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        USHORT4, SHORT3,
        USHORT4, USHORT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT4, HALF4,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT4, HALF3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT4, DOUBLE,
    ] },
];

pub static as_ushort8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT8, CHAR16,
        USHORT8, FLOAT4,
        USHORT8, INT4,
        USHORT8, LONG2,
        USHORT8, SHORT8,
        USHORT8, UCHAR16,
        USHORT8, UINT4,
        USHORT8, ULONG2,
        USHORT8, USHORT8,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        USHORT8, FLOAT3,
        USHORT8, INT3,
        USHORT8, UINT3,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT8, DOUBLE2,
    ] },
];
