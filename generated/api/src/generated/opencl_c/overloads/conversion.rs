// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `conversion`. Each line is a result and then the parameters.

use super::*;

pub static convert_char: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR, CHAR,
        CHAR, FLOAT,
        CHAR, INT,
        CHAR, LONG,
        CHAR, SHORT,
        CHAR, UCHAR,
        CHAR, UINT,
        CHAR, ULONG,
        CHAR, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        CHAR, DOUBLE,
    ] },
];

pub static convert_char16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR16, CHAR16,
        CHAR16, FLOAT16,
        CHAR16, INT16,
        CHAR16, LONG16,
        CHAR16, SHORT16,
        CHAR16, UCHAR16,
        CHAR16, UINT16,
        CHAR16, ULONG16,
        CHAR16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        CHAR16, DOUBLE16,
    ] },
];

pub static convert_char2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR2, CHAR2,
        CHAR2, FLOAT2,
        CHAR2, INT2,
        CHAR2, LONG2,
        CHAR2, SHORT2,
        CHAR2, UCHAR2,
        CHAR2, UINT2,
        CHAR2, ULONG2,
        CHAR2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        CHAR2, DOUBLE2,
    ] },
];

pub static convert_char3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        CHAR3, CHAR3,
        CHAR3, FLOAT3,
        CHAR3, INT3,
        CHAR3, LONG3,
        CHAR3, SHORT3,
        CHAR3, UCHAR3,
        CHAR3, UINT3,
        CHAR3, ULONG3,
        CHAR3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        CHAR3, DOUBLE3,
    ] },
];

pub static convert_char4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR4, CHAR4,
        CHAR4, FLOAT4,
        CHAR4, INT4,
        CHAR4, LONG4,
        CHAR4, SHORT4,
        CHAR4, UCHAR4,
        CHAR4, UINT4,
        CHAR4, ULONG4,
        CHAR4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        CHAR4, DOUBLE4,
    ] },
];

pub static convert_char8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        CHAR8, CHAR8,
        CHAR8, FLOAT8,
        CHAR8, INT8,
        CHAR8, LONG8,
        CHAR8, SHORT8,
        CHAR8, UCHAR8,
        CHAR8, UINT8,
        CHAR8, ULONG8,
        CHAR8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        CHAR8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        CHAR8, DOUBLE8,
    ] },
];

pub static convert_double: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE, CHAR,
        DOUBLE, DOUBLE,
        DOUBLE, FLOAT,
        DOUBLE, INT,
        DOUBLE, LONG,
        DOUBLE, SHORT,
        DOUBLE, UCHAR,
        DOUBLE, UINT,
        DOUBLE, ULONG,
        DOUBLE, USHORT,
    ] },
];

pub static convert_double16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE16, CHAR16,
        DOUBLE16, DOUBLE16,
        DOUBLE16, FLOAT16,
        DOUBLE16, INT16,
        DOUBLE16, LONG16,
        DOUBLE16, SHORT16,
        DOUBLE16, UCHAR16,
        DOUBLE16, UINT16,
        DOUBLE16, ULONG16,
        DOUBLE16, USHORT16,
    ] },
];

pub static convert_double2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE2, CHAR2,
        DOUBLE2, DOUBLE2,
        DOUBLE2, FLOAT2,
        DOUBLE2, INT2,
        DOUBLE2, LONG2,
        DOUBLE2, SHORT2,
        DOUBLE2, UCHAR2,
        DOUBLE2, UINT2,
        DOUBLE2, ULONG2,
        DOUBLE2, USHORT2,
    ] },
];

pub static convert_double3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE3, CHAR3,
        DOUBLE3, DOUBLE3,
        DOUBLE3, FLOAT3,
        DOUBLE3, INT3,
        DOUBLE3, LONG3,
        DOUBLE3, SHORT3,
        DOUBLE3, UCHAR3,
        DOUBLE3, UINT3,
        DOUBLE3, ULONG3,
        DOUBLE3, USHORT3,
    ] },
];

pub static convert_double4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE4, CHAR4,
        DOUBLE4, DOUBLE4,
        DOUBLE4, FLOAT4,
        DOUBLE4, INT4,
        DOUBLE4, LONG4,
        DOUBLE4, SHORT4,
        DOUBLE4, UCHAR4,
        DOUBLE4, UINT4,
        DOUBLE4, ULONG4,
        DOUBLE4, USHORT4,
    ] },
];

pub static convert_double8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        DOUBLE8, CHAR8,
        DOUBLE8, DOUBLE8,
        DOUBLE8, FLOAT8,
        DOUBLE8, INT8,
        DOUBLE8, LONG8,
        DOUBLE8, SHORT8,
        DOUBLE8, UCHAR8,
        DOUBLE8, UINT8,
        DOUBLE8, ULONG8,
        DOUBLE8, USHORT8,
    ] },
];

pub static convert_float: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT, CHAR,
        FLOAT, FLOAT,
        FLOAT, INT,
        FLOAT, LONG,
        FLOAT, SHORT,
        FLOAT, UCHAR,
        FLOAT, UINT,
        FLOAT, ULONG,
        FLOAT, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT, DOUBLE,
    ] },
];

pub static convert_float16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT16, CHAR16,
        FLOAT16, FLOAT16,
        FLOAT16, INT16,
        FLOAT16, LONG16,
        FLOAT16, SHORT16,
        FLOAT16, UCHAR16,
        FLOAT16, UINT16,
        FLOAT16, ULONG16,
        FLOAT16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT16, DOUBLE16,
    ] },
];

pub static convert_float2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT2, CHAR2,
        FLOAT2, FLOAT2,
        FLOAT2, INT2,
        FLOAT2, LONG2,
        FLOAT2, SHORT2,
        FLOAT2, UCHAR2,
        FLOAT2, UINT2,
        FLOAT2, ULONG2,
        FLOAT2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT2, DOUBLE2,
    ] },
];

pub static convert_float3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        FLOAT3, CHAR3,
        FLOAT3, FLOAT3,
        FLOAT3, INT3,
        FLOAT3, LONG3,
        FLOAT3, SHORT3,
        FLOAT3, UCHAR3,
        FLOAT3, UINT3,
        FLOAT3, ULONG3,
        FLOAT3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT3, DOUBLE3,
    ] },
];

pub static convert_float4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT4, CHAR4,
        FLOAT4, FLOAT4,
        FLOAT4, INT4,
        FLOAT4, LONG4,
        FLOAT4, SHORT4,
        FLOAT4, UCHAR4,
        FLOAT4, UINT4,
        FLOAT4, ULONG4,
        FLOAT4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT4, DOUBLE4,
    ] },
];

pub static convert_float8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        FLOAT8, CHAR8,
        FLOAT8, FLOAT8,
        FLOAT8, INT8,
        FLOAT8, LONG8,
        FLOAT8, SHORT8,
        FLOAT8, UCHAR8,
        FLOAT8, UINT8,
        FLOAT8, ULONG8,
        FLOAT8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        FLOAT8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        FLOAT8, DOUBLE8,
    ] },
];

pub static convert_half: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF, CHAR,
        HALF, FLOAT,
        HALF, HALF,
        HALF, INT,
        HALF, LONG,
        HALF, SHORT,
        HALF, UCHAR,
        HALF, UINT,
        HALF, ULONG,
        HALF, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF, DOUBLE,
    ] },
];

pub static convert_half16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF16, CHAR16,
        HALF16, FLOAT16,
        HALF16, HALF16,
        HALF16, INT16,
        HALF16, LONG16,
        HALF16, SHORT16,
        HALF16, UCHAR16,
        HALF16, UINT16,
        HALF16, ULONG16,
        HALF16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF16, DOUBLE16,
    ] },
];

pub static convert_half2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF2, CHAR2,
        HALF2, FLOAT2,
        HALF2, HALF2,
        HALF2, INT2,
        HALF2, LONG2,
        HALF2, SHORT2,
        HALF2, UCHAR2,
        HALF2, UINT2,
        HALF2, ULONG2,
        HALF2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF2, DOUBLE2,
    ] },
];

pub static convert_half3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF3, CHAR3,
        HALF3, FLOAT3,
        HALF3, HALF3,
        HALF3, INT3,
        HALF3, LONG3,
        HALF3, SHORT3,
        HALF3, UCHAR3,
        HALF3, UINT3,
        HALF3, ULONG3,
        HALF3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF3, DOUBLE3,
    ] },
];

pub static convert_half4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF4, CHAR4,
        HALF4, FLOAT4,
        HALF4, HALF4,
        HALF4, INT4,
        HALF4, LONG4,
        HALF4, SHORT4,
        HALF4, UCHAR4,
        HALF4, UINT4,
        HALF4, ULONG4,
        HALF4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF4, DOUBLE4,
    ] },
];

pub static convert_half8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        HALF8, CHAR8,
        HALF8, FLOAT8,
        HALF8, HALF8,
        HALF8, INT8,
        HALF8, LONG8,
        HALF8, SHORT8,
        HALF8, UCHAR8,
        HALF8, UINT8,
        HALF8, ULONG8,
        HALF8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16", "cl_khr_fp64"], parameters: 1, types: &[
        HALF8, DOUBLE8,
    ] },
];

pub static convert_int: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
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
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT, DOUBLE,
    ] },
];

pub static convert_int16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT16, CHAR16,
        INT16, FLOAT16,
        INT16, INT16,
        INT16, LONG16,
        INT16, SHORT16,
        INT16, UCHAR16,
        INT16, UINT16,
        INT16, ULONG16,
        INT16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT16, DOUBLE16,
    ] },
];

pub static convert_int2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT2, CHAR2,
        INT2, FLOAT2,
        INT2, INT2,
        INT2, LONG2,
        INT2, SHORT2,
        INT2, UCHAR2,
        INT2, UINT2,
        INT2, ULONG2,
        INT2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT2, DOUBLE2,
    ] },
];

pub static convert_int3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        INT3, CHAR3,
        INT3, FLOAT3,
        INT3, INT3,
        INT3, LONG3,
        INT3, SHORT3,
        INT3, UCHAR3,
        INT3, UINT3,
        INT3, ULONG3,
        INT3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT3, DOUBLE3,
    ] },
];

pub static convert_int4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT4, CHAR4,
        INT4, FLOAT4,
        INT4, INT4,
        INT4, LONG4,
        INT4, SHORT4,
        INT4, UCHAR4,
        INT4, UINT4,
        INT4, ULONG4,
        INT4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT4, DOUBLE4,
    ] },
];

pub static convert_int8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        INT8, CHAR8,
        INT8, FLOAT8,
        INT8, INT8,
        INT8, LONG8,
        INT8, SHORT8,
        INT8, UCHAR8,
        INT8, UINT8,
        INT8, ULONG8,
        INT8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        INT8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        INT8, DOUBLE8,
    ] },
];

pub static convert_long: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG, CHAR,
        LONG, FLOAT,
        LONG, INT,
        LONG, LONG,
        LONG, SHORT,
        LONG, UCHAR,
        LONG, UINT,
        LONG, ULONG,
        LONG, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG, DOUBLE,
    ] },
];

pub static convert_long16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG16, CHAR16,
        LONG16, FLOAT16,
        LONG16, INT16,
        LONG16, LONG16,
        LONG16, SHORT16,
        LONG16, UCHAR16,
        LONG16, UINT16,
        LONG16, ULONG16,
        LONG16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG16, DOUBLE16,
    ] },
];

pub static convert_long2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG2, CHAR2,
        LONG2, FLOAT2,
        LONG2, INT2,
        LONG2, LONG2,
        LONG2, SHORT2,
        LONG2, UCHAR2,
        LONG2, UINT2,
        LONG2, ULONG2,
        LONG2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG2, DOUBLE2,
    ] },
];

pub static convert_long3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        LONG3, CHAR3,
        LONG3, FLOAT3,
        LONG3, INT3,
        LONG3, LONG3,
        LONG3, SHORT3,
        LONG3, UCHAR3,
        LONG3, UINT3,
        LONG3, ULONG3,
        LONG3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG3, DOUBLE3,
    ] },
];

pub static convert_long4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG4, CHAR4,
        LONG4, FLOAT4,
        LONG4, INT4,
        LONG4, LONG4,
        LONG4, SHORT4,
        LONG4, UCHAR4,
        LONG4, UINT4,
        LONG4, ULONG4,
        LONG4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG4, DOUBLE4,
    ] },
];

pub static convert_long8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        LONG8, CHAR8,
        LONG8, FLOAT8,
        LONG8, INT8,
        LONG8, LONG8,
        LONG8, SHORT8,
        LONG8, UCHAR8,
        LONG8, UINT8,
        LONG8, ULONG8,
        LONG8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        LONG8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        LONG8, DOUBLE8,
    ] },
];

pub static convert_short: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT, CHAR,
        SHORT, FLOAT,
        SHORT, INT,
        SHORT, LONG,
        SHORT, SHORT,
        SHORT, UCHAR,
        SHORT, UINT,
        SHORT, ULONG,
        SHORT, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT, DOUBLE,
    ] },
];

pub static convert_short16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT16, CHAR16,
        SHORT16, FLOAT16,
        SHORT16, INT16,
        SHORT16, LONG16,
        SHORT16, SHORT16,
        SHORT16, UCHAR16,
        SHORT16, UINT16,
        SHORT16, ULONG16,
        SHORT16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT16, DOUBLE16,
    ] },
];

pub static convert_short2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT2, CHAR2,
        SHORT2, FLOAT2,
        SHORT2, INT2,
        SHORT2, LONG2,
        SHORT2, SHORT2,
        SHORT2, UCHAR2,
        SHORT2, UINT2,
        SHORT2, ULONG2,
        SHORT2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT2, DOUBLE2,
    ] },
];

pub static convert_short3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        SHORT3, CHAR3,
        SHORT3, FLOAT3,
        SHORT3, INT3,
        SHORT3, LONG3,
        SHORT3, SHORT3,
        SHORT3, UCHAR3,
        SHORT3, UINT3,
        SHORT3, ULONG3,
        SHORT3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT3, DOUBLE3,
    ] },
];

pub static convert_short4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT4, CHAR4,
        SHORT4, FLOAT4,
        SHORT4, INT4,
        SHORT4, LONG4,
        SHORT4, SHORT4,
        SHORT4, UCHAR4,
        SHORT4, UINT4,
        SHORT4, ULONG4,
        SHORT4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT4, DOUBLE4,
    ] },
];

pub static convert_short8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SHORT8, CHAR8,
        SHORT8, FLOAT8,
        SHORT8, INT8,
        SHORT8, LONG8,
        SHORT8, SHORT8,
        SHORT8, UCHAR8,
        SHORT8, UINT8,
        SHORT8, ULONG8,
        SHORT8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        SHORT8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        SHORT8, DOUBLE8,
    ] },
];

pub static convert_uchar: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR, CHAR,
        UCHAR, FLOAT,
        UCHAR, INT,
        UCHAR, LONG,
        UCHAR, SHORT,
        UCHAR, UCHAR,
        UCHAR, UINT,
        UCHAR, ULONG,
        UCHAR, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UCHAR, DOUBLE,
    ] },
];

pub static convert_uchar16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR16, CHAR16,
        UCHAR16, FLOAT16,
        UCHAR16, INT16,
        UCHAR16, LONG16,
        UCHAR16, SHORT16,
        UCHAR16, UCHAR16,
        UCHAR16, UINT16,
        UCHAR16, ULONG16,
        UCHAR16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UCHAR16, DOUBLE16,
    ] },
];

pub static convert_uchar2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR2, CHAR2,
        UCHAR2, FLOAT2,
        UCHAR2, INT2,
        UCHAR2, LONG2,
        UCHAR2, SHORT2,
        UCHAR2, UCHAR2,
        UCHAR2, UINT2,
        UCHAR2, ULONG2,
        UCHAR2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UCHAR2, DOUBLE2,
    ] },
];

pub static convert_uchar3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UCHAR3, CHAR3,
        UCHAR3, FLOAT3,
        UCHAR3, INT3,
        UCHAR3, LONG3,
        UCHAR3, SHORT3,
        UCHAR3, UCHAR3,
        UCHAR3, UINT3,
        UCHAR3, ULONG3,
        UCHAR3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UCHAR3, DOUBLE3,
    ] },
];

pub static convert_uchar4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR4, CHAR4,
        UCHAR4, FLOAT4,
        UCHAR4, INT4,
        UCHAR4, LONG4,
        UCHAR4, SHORT4,
        UCHAR4, UCHAR4,
        UCHAR4, UINT4,
        UCHAR4, ULONG4,
        UCHAR4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UCHAR4, DOUBLE4,
    ] },
];

pub static convert_uchar8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UCHAR8, CHAR8,
        UCHAR8, FLOAT8,
        UCHAR8, INT8,
        UCHAR8, LONG8,
        UCHAR8, SHORT8,
        UCHAR8, UCHAR8,
        UCHAR8, UINT8,
        UCHAR8, ULONG8,
        UCHAR8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UCHAR8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UCHAR8, DOUBLE8,
    ] },
];

pub static convert_uint: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT, CHAR,
        UINT, FLOAT,
        UINT, INT,
        UINT, LONG,
        UINT, SHORT,
        UINT, UCHAR,
        UINT, UINT,
        UINT, ULONG,
        UINT, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT, DOUBLE,
    ] },
];

pub static convert_uint16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT16, CHAR16,
        UINT16, FLOAT16,
        UINT16, INT16,
        UINT16, LONG16,
        UINT16, SHORT16,
        UINT16, UCHAR16,
        UINT16, UINT16,
        UINT16, ULONG16,
        UINT16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT16, DOUBLE16,
    ] },
];

pub static convert_uint2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT2, CHAR2,
        UINT2, FLOAT2,
        UINT2, INT2,
        UINT2, LONG2,
        UINT2, SHORT2,
        UINT2, UCHAR2,
        UINT2, UINT2,
        UINT2, ULONG2,
        UINT2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT2, DOUBLE2,
    ] },
];

pub static convert_uint3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        UINT3, CHAR3,
        UINT3, FLOAT3,
        UINT3, INT3,
        UINT3, LONG3,
        UINT3, SHORT3,
        UINT3, UCHAR3,
        UINT3, UINT3,
        UINT3, ULONG3,
        UINT3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT3, DOUBLE3,
    ] },
];

pub static convert_uint4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT4, CHAR4,
        UINT4, FLOAT4,
        UINT4, INT4,
        UINT4, LONG4,
        UINT4, SHORT4,
        UINT4, UCHAR4,
        UINT4, UINT4,
        UINT4, ULONG4,
        UINT4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT4, DOUBLE4,
    ] },
];

pub static convert_uint8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        UINT8, CHAR8,
        UINT8, FLOAT8,
        UINT8, INT8,
        UINT8, LONG8,
        UINT8, SHORT8,
        UINT8, UCHAR8,
        UINT8, UINT8,
        UINT8, ULONG8,
        UINT8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        UINT8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        UINT8, DOUBLE8,
    ] },
];

pub static convert_ulong: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG, CHAR,
        ULONG, FLOAT,
        ULONG, INT,
        ULONG, LONG,
        ULONG, SHORT,
        ULONG, UCHAR,
        ULONG, UINT,
        ULONG, ULONG,
        ULONG, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG, DOUBLE,
    ] },
];

pub static convert_ulong16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG16, CHAR16,
        ULONG16, FLOAT16,
        ULONG16, INT16,
        ULONG16, LONG16,
        ULONG16, SHORT16,
        ULONG16, UCHAR16,
        ULONG16, UINT16,
        ULONG16, ULONG16,
        ULONG16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG16, DOUBLE16,
    ] },
];

pub static convert_ulong2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG2, CHAR2,
        ULONG2, FLOAT2,
        ULONG2, INT2,
        ULONG2, LONG2,
        ULONG2, SHORT2,
        ULONG2, UCHAR2,
        ULONG2, UINT2,
        ULONG2, ULONG2,
        ULONG2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG2, DOUBLE2,
    ] },
];

pub static convert_ulong3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        ULONG3, CHAR3,
        ULONG3, FLOAT3,
        ULONG3, INT3,
        ULONG3, LONG3,
        ULONG3, SHORT3,
        ULONG3, UCHAR3,
        ULONG3, UINT3,
        ULONG3, ULONG3,
        ULONG3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG3, DOUBLE3,
    ] },
];

pub static convert_ulong4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG4, CHAR4,
        ULONG4, FLOAT4,
        ULONG4, INT4,
        ULONG4, LONG4,
        ULONG4, SHORT4,
        ULONG4, UCHAR4,
        ULONG4, UINT4,
        ULONG4, ULONG4,
        ULONG4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG4, DOUBLE4,
    ] },
];

pub static convert_ulong8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        ULONG8, CHAR8,
        ULONG8, FLOAT8,
        ULONG8, INT8,
        ULONG8, LONG8,
        ULONG8, SHORT8,
        ULONG8, UCHAR8,
        ULONG8, UINT8,
        ULONG8, ULONG8,
        ULONG8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        ULONG8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        ULONG8, DOUBLE8,
    ] },
];

pub static convert_ushort: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT, CHAR,
        USHORT, FLOAT,
        USHORT, INT,
        USHORT, LONG,
        USHORT, SHORT,
        USHORT, UCHAR,
        USHORT, UINT,
        USHORT, ULONG,
        USHORT, USHORT,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT, HALF,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT, DOUBLE,
    ] },
];

pub static convert_ushort16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT16, CHAR16,
        USHORT16, FLOAT16,
        USHORT16, INT16,
        USHORT16, LONG16,
        USHORT16, SHORT16,
        USHORT16, UCHAR16,
        USHORT16, UINT16,
        USHORT16, ULONG16,
        USHORT16, USHORT16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT16, HALF16,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT16, DOUBLE16,
    ] },
];

pub static convert_ushort2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT2, CHAR2,
        USHORT2, FLOAT2,
        USHORT2, INT2,
        USHORT2, LONG2,
        USHORT2, SHORT2,
        USHORT2, UCHAR2,
        USHORT2, UINT2,
        USHORT2, ULONG2,
        USHORT2, USHORT2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT2, HALF2,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT2, DOUBLE2,
    ] },
];

pub static convert_ushort3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        USHORT3, CHAR3,
        USHORT3, FLOAT3,
        USHORT3, INT3,
        USHORT3, LONG3,
        USHORT3, SHORT3,
        USHORT3, UCHAR3,
        USHORT3, UINT3,
        USHORT3, ULONG3,
        USHORT3, USHORT3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT3, HALF3,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT3, DOUBLE3,
    ] },
];

pub static convert_ushort4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT4, CHAR4,
        USHORT4, FLOAT4,
        USHORT4, INT4,
        USHORT4, LONG4,
        USHORT4, SHORT4,
        USHORT4, UCHAR4,
        USHORT4, UINT4,
        USHORT4, ULONG4,
        USHORT4, USHORT4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT4, HALF4,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT4, DOUBLE4,
    ] },
];

pub static convert_ushort8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        USHORT8, CHAR8,
        USHORT8, FLOAT8,
        USHORT8, INT8,
        USHORT8, LONG8,
        USHORT8, SHORT8,
        USHORT8, UCHAR8,
        USHORT8, UINT8,
        USHORT8, ULONG8,
        USHORT8, USHORT8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 1, types: &[
        USHORT8, HALF8,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 1, types: &[
        USHORT8, DOUBLE8,
    ] },
];
