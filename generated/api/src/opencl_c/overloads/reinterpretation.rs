// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `reinterpretation`.

use super::*;
pub const as_char: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["char(char)", "char(uchar)"],
    },
];
pub const as_char16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "char16(char16)",
            "char16(float4)",
            "char16(int4)",
            "char16(long2)",
            "char16(short8)",
            "char16(uchar16)",
            "char16(uint4)",
            "char16(ulong2)",
            "char16(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["char16(float3)", "char16(int3)", "char16(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char16(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["char16(double2)"],
    },
];
pub const as_char2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["char2(char2)", "char2(short)", "char2(uchar2)", "char2(ushort)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char2(half)"],
    },
];
pub const as_char3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "char3(char3)",
            "char3(char4)",
            "char3(float)",
            "char3(int)",
            "char3(short2)",
            "char3(uchar3)",
            "char3(uchar4)",
            "char3(uint)",
            "char3(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char3(half2)"],
    },
];
pub const as_char4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "char4(char4)",
            "char4(float)",
            "char4(int)",
            "char4(short2)",
            "char4(uchar4)",
            "char4(uint)",
            "char4(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["char4(char3)", "char4(uchar3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char4(half2)"],
    },
];
pub const as_char8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "char8(char8)",
            "char8(float2)",
            "char8(int2)",
            "char8(long)",
            "char8(short4)",
            "char8(uchar8)",
            "char8(uint2)",
            "char8(ulong)",
            "char8(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["char8(short3)", "char8(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char8(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char8(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["char8(double)"],
    },
];
pub const as_double: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double(char8)",
            "double(double)",
            "double(float2)",
            "double(int2)",
            "double(long)",
            "double(short4)",
            "double(uchar8)",
            "double(uint2)",
            "double(ulong)",
            "double(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["double(short3)", "double(ushort3)"],
    },
];
pub const as_double16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["double16(double16)", "double16(long16)", "double16(ulong16)"],
    },
];
pub const as_double2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double2(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double2(char16)",
            "double2(double2)",
            "double2(float4)",
            "double2(int4)",
            "double2(long2)",
            "double2(short8)",
            "double2(uchar16)",
            "double2(uint4)",
            "double2(ulong2)",
            "double2(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["double2(float3)", "double2(int3)", "double2(uint3)"],
    },
];
pub const as_double3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double3(half16)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double3(double3)",
            "double3(double4)",
            "double3(float8)",
            "double3(int8)",
            "double3(long3)",
            "double3(long4)",
            "double3(short16)",
            "double3(uint8)",
            "double3(ulong3)",
            "double3(ulong4)",
            "double3(ushort16)",
        ],
    },
];
pub const as_double4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double4(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double4(double4)",
            "double4(float8)",
            "double4(int8)",
            "double4(long4)",
            "double4(short16)",
            "double4(uint8)",
            "double4(ulong4)",
            "double4(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["double4(double3)", "double4(long3)", "double4(ulong3)"],
    },
];
pub const as_double8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double8(double8)",
            "double8(float16)",
            "double8(int16)",
            "double8(long8)",
            "double8(uint16)",
            "double8(ulong8)",
        ],
    },
];
pub const as_float: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float(char4)",
            "float(float)",
            "float(int)",
            "float(short2)",
            "float(uchar4)",
            "float(uint)",
            "float(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float(char3)", "float(uchar3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float(half2)"],
    },
];
pub const as_float16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float16(float16)",
            "float16(int16)",
            "float16(long8)",
            "float16(uint16)",
            "float16(ulong8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float16(double8)"],
    },
];
pub const as_float2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float2(char8)",
            "float2(float2)",
            "float2(int2)",
            "float2(long)",
            "float2(short4)",
            "float2(uchar8)",
            "float2(uint2)",
            "float2(ulong)",
            "float2(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float2(short3)", "float2(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float2(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float2(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float2(double)"],
    },
];
pub const as_float3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "float3(char16)",
            "float3(float3)",
            "float3(float4)",
            "float3(int3)",
            "float3(int4)",
            "float3(long2)",
            "float3(short8)",
            "float3(uchar16)",
            "float3(uint3)",
            "float3(uint4)",
            "float3(ulong2)",
            "float3(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float3(half8)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float3(double2)"],
    },
];
pub const as_float4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float4(char16)",
            "float4(float4)",
            "float4(int4)",
            "float4(long2)",
            "float4(short8)",
            "float4(uchar16)",
            "float4(uint4)",
            "float4(ulong2)",
            "float4(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float4(float3)", "float4(int3)", "float4(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float4(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float4(double2)"],
    },
];
pub const as_float8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float8(float8)",
            "float8(int8)",
            "float8(long4)",
            "float8(short16)",
            "float8(uint8)",
            "float8(ulong4)",
            "float8(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["float8(long3)", "float8(ulong3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float8(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float8(double4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float8(double3)"],
    },
];
pub const as_half: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half(char2)",
            "half(half)",
            "half(short)",
            "half(uchar2)",
            "half(ushort)",
        ],
    },
];
pub const as_half16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half16(float8)",
            "half16(half16)",
            "half16(int8)",
            "half16(long4)",
            "half16(short16)",
            "half16(uint8)",
            "half16(ulong4)",
            "half16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["half16(long3)", "half16(ulong3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half16(double4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half16(double3)"],
    },
];
pub const as_half2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half2(char4)",
            "half2(float)",
            "half2(half2)",
            "half2(int)",
            "half2(short2)",
            "half2(uchar4)",
            "half2(uint)",
            "half2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["half2(char3)", "half2(uchar3)"],
    },
];
pub const as_half3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half3(char8)",
            "half3(float2)",
            "half3(half3)",
            "half3(half4)",
            "half3(int2)",
            "half3(long)",
            "half3(short3)",
            "half3(short4)",
            "half3(uchar8)",
            "half3(uint2)",
            "half3(ulong)",
            "half3(ushort3)",
            "half3(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half3(double)"],
    },
];
pub const as_half4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half4(char8)",
            "half4(float2)",
            "half4(half4)",
            "half4(int2)",
            "half4(long)",
            "half4(short4)",
            "half4(uchar8)",
            "half4(uint2)",
            "half4(ulong)",
            "half4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["half4(half3)", "half4(short3)", "half4(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half4(double)"],
    },
];
pub const as_half8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half8(char16)",
            "half8(float4)",
            "half8(half8)",
            "half8(int4)",
            "half8(long2)",
            "half8(short8)",
            "half8(uchar16)",
            "half8(uint4)",
            "half8(ulong2)",
            "half8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["half8(float3)", "half8(int3)", "half8(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half8(double2)"],
    },
];
pub const as_int: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int(char4)",
            "int(float)",
            "int(int)",
            "int(short2)",
            "int(uchar4)",
            "int(uint)",
            "int(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["int(char3)", "int(uchar3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int(half2)"],
    },
];
pub const as_int16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int16(float16)",
            "int16(int16)",
            "int16(long8)",
            "int16(uint16)",
            "int16(ulong8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int16(double8)"],
    },
];
pub const as_int2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int2(char8)",
            "int2(float2)",
            "int2(int2)",
            "int2(long)",
            "int2(short4)",
            "int2(uchar8)",
            "int2(uint2)",
            "int2(ulong)",
            "int2(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["int2(short3)", "int2(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int2(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int2(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int2(double)"],
    },
];
pub const as_int3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "int3(char16)",
            "int3(float3)",
            "int3(float4)",
            "int3(int3)",
            "int3(int4)",
            "int3(long2)",
            "int3(short8)",
            "int3(uchar16)",
            "int3(uint3)",
            "int3(uint4)",
            "int3(ulong2)",
            "int3(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int3(half8)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int3(double2)"],
    },
];
pub const as_int4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int4(char16)",
            "int4(float4)",
            "int4(int4)",
            "int4(long2)",
            "int4(short8)",
            "int4(uchar16)",
            "int4(uint4)",
            "int4(ulong2)",
            "int4(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["int4(float3)", "int4(int3)", "int4(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int4(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int4(double2)"],
    },
];
pub const as_int8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int8(float8)",
            "int8(int8)",
            "int8(long4)",
            "int8(short16)",
            "int8(uint8)",
            "int8(ulong4)",
            "int8(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["int8(long3)", "int8(ulong3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int8(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int8(double4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int8(double3)"],
    },
];
pub const as_long: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "long(char8)",
            "long(float2)",
            "long(int2)",
            "long(long)",
            "long(short4)",
            "long(uchar8)",
            "long(uint2)",
            "long(ulong)",
            "long(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["long(short3)", "long(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long(double)"],
    },
];
pub const as_long16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["long16(long16)", "long16(ulong16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long16(double16)"],
    },
];
pub const as_long2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "long2(char16)",
            "long2(float4)",
            "long2(int4)",
            "long2(long2)",
            "long2(short8)",
            "long2(uchar16)",
            "long2(uint4)",
            "long2(ulong2)",
            "long2(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["long2(float3)", "long2(int3)", "long2(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long2(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long2(double2)"],
    },
];
pub const as_long3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "long3(float8)",
            "long3(int8)",
            "long3(long3)",
            "long3(long4)",
            "long3(short16)",
            "long3(uint8)",
            "long3(ulong3)",
            "long3(ulong4)",
            "long3(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long3(half16)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long3(double3)", "long3(double4)"],
    },
];
pub const as_long4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "long4(float8)",
            "long4(int8)",
            "long4(long4)",
            "long4(short16)",
            "long4(uint8)",
            "long4(ulong4)",
            "long4(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["long4(long3)", "long4(ulong3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long4(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long4(double4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long4(double3)"],
    },
];
pub const as_long8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "long8(float16)",
            "long8(int16)",
            "long8(long8)",
            "long8(uint16)",
            "long8(ulong8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long8(double8)"],
    },
];
pub const as_short: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["short(char2)", "short(short)", "short(uchar2)", "short(ushort)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short(half)"],
    },
];
pub const as_short16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "short16(float8)",
            "short16(int8)",
            "short16(long4)",
            "short16(short16)",
            "short16(uint8)",
            "short16(ulong4)",
            "short16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["short16(long3)", "short16(ulong3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short16(double4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short16(double3)"],
    },
];
pub const as_short2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "short2(char4)",
            "short2(float)",
            "short2(int)",
            "short2(short2)",
            "short2(uchar4)",
            "short2(uint)",
            "short2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["short2(char3)", "short2(uchar3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short2(half2)"],
    },
];
pub const as_short3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "short3(char8)",
            "short3(float2)",
            "short3(int2)",
            "short3(long)",
            "short3(short3)",
            "short3(short4)",
            "short3(uchar8)",
            "short3(uint2)",
            "short3(ulong)",
            "short3(ushort3)",
            "short3(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short3(half3)", "short3(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short3(double)"],
    },
];
pub const as_short4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "short4(char8)",
            "short4(float2)",
            "short4(int2)",
            "short4(long)",
            "short4(short4)",
            "short4(uchar8)",
            "short4(uint2)",
            "short4(ulong)",
            "short4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["short4(short3)", "short4(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short4(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short4(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short4(double)"],
    },
];
pub const as_short8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "short8(char16)",
            "short8(float4)",
            "short8(int4)",
            "short8(long2)",
            "short8(short8)",
            "short8(uchar16)",
            "short8(uint4)",
            "short8(ulong2)",
            "short8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["short8(float3)", "short8(int3)", "short8(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short8(double2)"],
    },
];
pub const as_uchar: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["uchar(char)", "uchar(uchar)"],
    },
];
pub const as_uchar16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uchar16(char16)",
            "uchar16(float4)",
            "uchar16(int4)",
            "uchar16(long2)",
            "uchar16(short8)",
            "uchar16(uchar16)",
            "uchar16(uint4)",
            "uchar16(ulong2)",
            "uchar16(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["uchar16(float3)", "uchar16(int3)", "uchar16(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar16(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uchar16(double2)"],
    },
];
pub const as_uchar2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uchar2(char2)",
            "uchar2(short)",
            "uchar2(uchar2)",
            "uchar2(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar2(half)"],
    },
];
pub const as_uchar3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "uchar3(char3)",
            "uchar3(char4)",
            "uchar3(float)",
            "uchar3(int)",
            "uchar3(short2)",
            "uchar3(uchar3)",
            "uchar3(uchar4)",
            "uchar3(uint)",
            "uchar3(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar3(half2)"],
    },
];
pub const as_uchar4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uchar4(char4)",
            "uchar4(float)",
            "uchar4(int)",
            "uchar4(short2)",
            "uchar4(uchar4)",
            "uchar4(uint)",
            "uchar4(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["uchar4(char3)", "uchar4(uchar3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar4(half2)"],
    },
];
pub const as_uchar8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uchar8(char8)",
            "uchar8(float2)",
            "uchar8(int2)",
            "uchar8(long)",
            "uchar8(short4)",
            "uchar8(uchar8)",
            "uchar8(uint2)",
            "uchar8(ulong)",
            "uchar8(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["uchar8(short3)", "uchar8(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar8(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar8(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uchar8(double)"],
    },
];
pub const as_uint: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint(char4)",
            "uint(float)",
            "uint(int)",
            "uint(short2)",
            "uint(uchar4)",
            "uint(uint)",
            "uint(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["uint(char3)", "uint(uchar3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint(half2)"],
    },
];
pub const as_uint16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint16(float16)",
            "uint16(int16)",
            "uint16(long8)",
            "uint16(uint16)",
            "uint16(ulong8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint16(double8)"],
    },
];
pub const as_uint2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint2(char8)",
            "uint2(float2)",
            "uint2(int2)",
            "uint2(long)",
            "uint2(short4)",
            "uint2(uchar8)",
            "uint2(uint2)",
            "uint2(ulong)",
            "uint2(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["uint2(short3)", "uint2(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint2(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint2(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint2(double)"],
    },
];
pub const as_uint3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "uint3(char16)",
            "uint3(float3)",
            "uint3(float4)",
            "uint3(int3)",
            "uint3(int4)",
            "uint3(long2)",
            "uint3(short8)",
            "uint3(uchar16)",
            "uint3(uint3)",
            "uint3(uint4)",
            "uint3(ulong2)",
            "uint3(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint3(half8)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint3(double2)"],
    },
];
pub const as_uint4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint4(char16)",
            "uint4(float4)",
            "uint4(int4)",
            "uint4(long2)",
            "uint4(short8)",
            "uint4(uchar16)",
            "uint4(uint4)",
            "uint4(ulong2)",
            "uint4(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["uint4(float3)", "uint4(int3)", "uint4(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint4(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint4(double2)"],
    },
];
pub const as_uint8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint8(float8)",
            "uint8(int8)",
            "uint8(long4)",
            "uint8(short16)",
            "uint8(uint8)",
            "uint8(ulong4)",
            "uint8(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["uint8(long3)", "uint8(ulong3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint8(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint8(double4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint8(double3)"],
    },
];
pub const as_ulong: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ulong(char8)",
            "ulong(float2)",
            "ulong(int2)",
            "ulong(long)",
            "ulong(short4)",
            "ulong(uchar8)",
            "ulong(uint2)",
            "ulong(ulong)",
            "ulong(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["ulong(short3)", "ulong(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong(double)"],
    },
];
pub const as_ulong16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["ulong16(long16)", "ulong16(ulong16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong16(double16)"],
    },
];
pub const as_ulong2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ulong2(char16)",
            "ulong2(float4)",
            "ulong2(int4)",
            "ulong2(long2)",
            "ulong2(short8)",
            "ulong2(uchar16)",
            "ulong2(uint4)",
            "ulong2(ulong2)",
            "ulong2(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["ulong2(float3)", "ulong2(int3)", "ulong2(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong2(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong2(double2)"],
    },
];
pub const as_ulong3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "ulong3(float8)",
            "ulong3(int8)",
            "ulong3(long3)",
            "ulong3(long4)",
            "ulong3(short16)",
            "ulong3(uint8)",
            "ulong3(ulong3)",
            "ulong3(ulong4)",
            "ulong3(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong3(half16)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong3(double3)", "ulong3(double4)"],
    },
];
pub const as_ulong4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ulong4(float8)",
            "ulong4(int8)",
            "ulong4(long4)",
            "ulong4(short16)",
            "ulong4(uint8)",
            "ulong4(ulong4)",
            "ulong4(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["ulong4(long3)", "ulong4(ulong3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong4(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong4(double4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong4(double3)"],
    },
];
pub const as_ulong8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ulong8(float16)",
            "ulong8(int16)",
            "ulong8(long8)",
            "ulong8(uint16)",
            "ulong8(ulong8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong8(double8)"],
    },
];
pub const as_ushort: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort(char2)",
            "ushort(short)",
            "ushort(uchar2)",
            "ushort(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort(half)"],
    },
];
pub const as_ushort16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort16(float8)",
            "ushort16(int8)",
            "ushort16(long4)",
            "ushort16(short16)",
            "ushort16(uint8)",
            "ushort16(ulong4)",
            "ushort16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["ushort16(long3)", "ushort16(ulong3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort16(double4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort16(double3)"],
    },
];
pub const as_ushort2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort2(char4)",
            "ushort2(float)",
            "ushort2(int)",
            "ushort2(short2)",
            "ushort2(uchar4)",
            "ushort2(uint)",
            "ushort2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["ushort2(char3)", "ushort2(uchar3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort2(half2)"],
    },
];
pub const as_ushort3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "ushort3(char8)",
            "ushort3(float2)",
            "ushort3(int2)",
            "ushort3(long)",
            "ushort3(short3)",
            "ushort3(short4)",
            "ushort3(uchar8)",
            "ushort3(uint2)",
            "ushort3(ulong)",
            "ushort3(ushort3)",
            "ushort3(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort3(half3)", "ushort3(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort3(double)"],
    },
];
pub const as_ushort4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort4(char8)",
            "ushort4(float2)",
            "ushort4(int2)",
            "ushort4(long)",
            "ushort4(short4)",
            "ushort4(uchar8)",
            "ushort4(uint2)",
            "ushort4(ulong)",
            "ushort4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["ushort4(short3)", "ushort4(ushort3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort4(half4)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort4(half3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort4(double)"],
    },
];
pub const as_ushort8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort8(char16)",
            "ushort8(float4)",
            "ushort8(int4)",
            "ushort8(long2)",
            "ushort8(short8)",
            "ushort8(uchar16)",
            "ushort8(uint4)",
            "ushort8(ulong2)",
            "ushort8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["ushort8(float3)", "ushort8(int3)", "ushort8(uint3)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort8(double2)"],
    },
];
