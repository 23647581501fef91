// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `conversion`.

use super::*;
pub const convert_char: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "char(char)",
            "char(float)",
            "char(int)",
            "char(long)",
            "char(short)",
            "char(uchar)",
            "char(uint)",
            "char(ulong)",
            "char(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["char(double)"],
    },
];
pub const convert_char16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "char16(char16)",
            "char16(float16)",
            "char16(int16)",
            "char16(long16)",
            "char16(short16)",
            "char16(uchar16)",
            "char16(uint16)",
            "char16(ulong16)",
            "char16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["char16(double16)"],
    },
];
pub const convert_char2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "char2(char2)",
            "char2(float2)",
            "char2(int2)",
            "char2(long2)",
            "char2(short2)",
            "char2(uchar2)",
            "char2(uint2)",
            "char2(ulong2)",
            "char2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["char2(double2)"],
    },
];
pub const convert_char3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "char3(char3)",
            "char3(float3)",
            "char3(int3)",
            "char3(long3)",
            "char3(short3)",
            "char3(uchar3)",
            "char3(uint3)",
            "char3(ulong3)",
            "char3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["char3(double3)"],
    },
];
pub const convert_char4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "char4(char4)",
            "char4(float4)",
            "char4(int4)",
            "char4(long4)",
            "char4(short4)",
            "char4(uchar4)",
            "char4(uint4)",
            "char4(ulong4)",
            "char4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["char4(double4)"],
    },
];
pub const convert_char8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "char8(char8)",
            "char8(float8)",
            "char8(int8)",
            "char8(long8)",
            "char8(short8)",
            "char8(uchar8)",
            "char8(uint8)",
            "char8(ulong8)",
            "char8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["char8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["char8(double8)"],
    },
];
pub const convert_double: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double(char)",
            "double(double)",
            "double(float)",
            "double(int)",
            "double(long)",
            "double(short)",
            "double(uchar)",
            "double(uint)",
            "double(ulong)",
            "double(ushort)",
        ],
    },
];
pub const convert_double16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double16(char16)",
            "double16(double16)",
            "double16(float16)",
            "double16(int16)",
            "double16(long16)",
            "double16(short16)",
            "double16(uchar16)",
            "double16(uint16)",
            "double16(ulong16)",
            "double16(ushort16)",
        ],
    },
];
pub const convert_double2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double2(char2)",
            "double2(double2)",
            "double2(float2)",
            "double2(int2)",
            "double2(long2)",
            "double2(short2)",
            "double2(uchar2)",
            "double2(uint2)",
            "double2(ulong2)",
            "double2(ushort2)",
        ],
    },
];
pub const convert_double3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double3(char3)",
            "double3(double3)",
            "double3(float3)",
            "double3(int3)",
            "double3(long3)",
            "double3(short3)",
            "double3(uchar3)",
            "double3(uint3)",
            "double3(ulong3)",
            "double3(ushort3)",
        ],
    },
];
pub const convert_double4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double4(char4)",
            "double4(double4)",
            "double4(float4)",
            "double4(int4)",
            "double4(long4)",
            "double4(short4)",
            "double4(uchar4)",
            "double4(uint4)",
            "double4(ulong4)",
            "double4(ushort4)",
        ],
    },
];
pub const convert_double8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["double8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &[
            "double8(char8)",
            "double8(double8)",
            "double8(float8)",
            "double8(int8)",
            "double8(long8)",
            "double8(short8)",
            "double8(uchar8)",
            "double8(uint8)",
            "double8(ulong8)",
            "double8(ushort8)",
        ],
    },
];
pub const convert_float: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float(char)",
            "float(float)",
            "float(int)",
            "float(long)",
            "float(short)",
            "float(uchar)",
            "float(uint)",
            "float(ulong)",
            "float(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float(double)"],
    },
];
pub const convert_float16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float16(char16)",
            "float16(float16)",
            "float16(int16)",
            "float16(long16)",
            "float16(short16)",
            "float16(uchar16)",
            "float16(uint16)",
            "float16(ulong16)",
            "float16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float16(double16)"],
    },
];
pub const convert_float2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float2(char2)",
            "float2(float2)",
            "float2(int2)",
            "float2(long2)",
            "float2(short2)",
            "float2(uchar2)",
            "float2(uint2)",
            "float2(ulong2)",
            "float2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float2(double2)"],
    },
];
pub const convert_float3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "float3(char3)",
            "float3(float3)",
            "float3(int3)",
            "float3(long3)",
            "float3(short3)",
            "float3(uchar3)",
            "float3(uint3)",
            "float3(ulong3)",
            "float3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float3(double3)"],
    },
];
pub const convert_float4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float4(char4)",
            "float4(float4)",
            "float4(int4)",
            "float4(long4)",
            "float4(short4)",
            "float4(uchar4)",
            "float4(uint4)",
            "float4(ulong4)",
            "float4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float4(double4)"],
    },
];
pub const convert_float8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "float8(char8)",
            "float8(float8)",
            "float8(int8)",
            "float8(long8)",
            "float8(short8)",
            "float8(uchar8)",
            "float8(uint8)",
            "float8(ulong8)",
            "float8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["float8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["float8(double8)"],
    },
];
pub const convert_half: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half(char)",
            "half(float)",
            "half(half)",
            "half(int)",
            "half(long)",
            "half(short)",
            "half(uchar)",
            "half(uint)",
            "half(ulong)",
            "half(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half(double)"],
    },
];
pub const convert_half16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half16(char16)",
            "half16(float16)",
            "half16(half16)",
            "half16(int16)",
            "half16(long16)",
            "half16(short16)",
            "half16(uchar16)",
            "half16(uint16)",
            "half16(ulong16)",
            "half16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half16(double16)"],
    },
];
pub const convert_half2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half2(char2)",
            "half2(float2)",
            "half2(half2)",
            "half2(int2)",
            "half2(long2)",
            "half2(short2)",
            "half2(uchar2)",
            "half2(uint2)",
            "half2(ulong2)",
            "half2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half2(double2)"],
    },
];
pub const convert_half3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half3(char3)",
            "half3(float3)",
            "half3(half3)",
            "half3(int3)",
            "half3(long3)",
            "half3(short3)",
            "half3(uchar3)",
            "half3(uint3)",
            "half3(ulong3)",
            "half3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half3(double3)"],
    },
];
pub const convert_half4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half4(char4)",
            "half4(float4)",
            "half4(half4)",
            "half4(int4)",
            "half4(long4)",
            "half4(short4)",
            "half4(uchar4)",
            "half4(uint4)",
            "half4(ulong4)",
            "half4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half4(double4)"],
    },
];
pub const convert_half8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &[
            "half8(char8)",
            "half8(float8)",
            "half8(half8)",
            "half8(int8)",
            "half8(long8)",
            "half8(short8)",
            "half8(uchar8)",
            "half8(uint8)",
            "half8(ulong8)",
            "half8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16", "cl_khr_fp64"],
        signatures: &["half8(double8)"],
    },
];
pub const convert_int: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int(char)",
            "int(float)",
            "int(int)",
            "int(long)",
            "int(short)",
            "int(uchar)",
            "int(uint)",
            "int(ulong)",
            "int(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int(double)"],
    },
];
pub const convert_int16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int16(char16)",
            "int16(float16)",
            "int16(int16)",
            "int16(long16)",
            "int16(short16)",
            "int16(uchar16)",
            "int16(uint16)",
            "int16(ulong16)",
            "int16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int16(double16)"],
    },
];
pub const convert_int2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int2(char2)",
            "int2(float2)",
            "int2(int2)",
            "int2(long2)",
            "int2(short2)",
            "int2(uchar2)",
            "int2(uint2)",
            "int2(ulong2)",
            "int2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int2(double2)"],
    },
];
pub const convert_int3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "int3(char3)",
            "int3(float3)",
            "int3(int3)",
            "int3(long3)",
            "int3(short3)",
            "int3(uchar3)",
            "int3(uint3)",
            "int3(ulong3)",
            "int3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int3(double3)"],
    },
];
pub const convert_int4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int4(char4)",
            "int4(float4)",
            "int4(int4)",
            "int4(long4)",
            "int4(short4)",
            "int4(uchar4)",
            "int4(uint4)",
            "int4(ulong4)",
            "int4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int4(double4)"],
    },
];
pub const convert_int8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "int8(char8)",
            "int8(float8)",
            "int8(int8)",
            "int8(long8)",
            "int8(short8)",
            "int8(uchar8)",
            "int8(uint8)",
            "int8(ulong8)",
            "int8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["int8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["int8(double8)"],
    },
];
pub const convert_long: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "long(char)",
            "long(float)",
            "long(int)",
            "long(long)",
            "long(short)",
            "long(uchar)",
            "long(uint)",
            "long(ulong)",
            "long(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long(double)"],
    },
];
pub const convert_long16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "long16(char16)",
            "long16(float16)",
            "long16(int16)",
            "long16(long16)",
            "long16(short16)",
            "long16(uchar16)",
            "long16(uint16)",
            "long16(ulong16)",
            "long16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long16(double16)"],
    },
];
pub const convert_long2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "long2(char2)",
            "long2(float2)",
            "long2(int2)",
            "long2(long2)",
            "long2(short2)",
            "long2(uchar2)",
            "long2(uint2)",
            "long2(ulong2)",
            "long2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long2(double2)"],
    },
];
pub const convert_long3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "long3(char3)",
            "long3(float3)",
            "long3(int3)",
            "long3(long3)",
            "long3(short3)",
            "long3(uchar3)",
            "long3(uint3)",
            "long3(ulong3)",
            "long3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long3(double3)"],
    },
];
pub const convert_long4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "long4(char4)",
            "long4(float4)",
            "long4(int4)",
            "long4(long4)",
            "long4(short4)",
            "long4(uchar4)",
            "long4(uint4)",
            "long4(ulong4)",
            "long4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long4(double4)"],
    },
];
pub const convert_long8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "long8(char8)",
            "long8(float8)",
            "long8(int8)",
            "long8(long8)",
            "long8(short8)",
            "long8(uchar8)",
            "long8(uint8)",
            "long8(ulong8)",
            "long8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["long8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["long8(double8)"],
    },
];
pub const convert_short: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "short(char)",
            "short(float)",
            "short(int)",
            "short(long)",
            "short(short)",
            "short(uchar)",
            "short(uint)",
            "short(ulong)",
            "short(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short(double)"],
    },
];
pub const convert_short16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "short16(char16)",
            "short16(float16)",
            "short16(int16)",
            "short16(long16)",
            "short16(short16)",
            "short16(uchar16)",
            "short16(uint16)",
            "short16(ulong16)",
            "short16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short16(double16)"],
    },
];
pub const convert_short2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "short2(char2)",
            "short2(float2)",
            "short2(int2)",
            "short2(long2)",
            "short2(short2)",
            "short2(uchar2)",
            "short2(uint2)",
            "short2(ulong2)",
            "short2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short2(double2)"],
    },
];
pub const convert_short3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "short3(char3)",
            "short3(float3)",
            "short3(int3)",
            "short3(long3)",
            "short3(short3)",
            "short3(uchar3)",
            "short3(uint3)",
            "short3(ulong3)",
            "short3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short3(double3)"],
    },
];
pub const convert_short4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "short4(char4)",
            "short4(float4)",
            "short4(int4)",
            "short4(long4)",
            "short4(short4)",
            "short4(uchar4)",
            "short4(uint4)",
            "short4(ulong4)",
            "short4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short4(double4)"],
    },
];
pub const convert_short8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "short8(char8)",
            "short8(float8)",
            "short8(int8)",
            "short8(long8)",
            "short8(short8)",
            "short8(uchar8)",
            "short8(uint8)",
            "short8(ulong8)",
            "short8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["short8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["short8(double8)"],
    },
];
pub const convert_uchar: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uchar(char)",
            "uchar(float)",
            "uchar(int)",
            "uchar(long)",
            "uchar(short)",
            "uchar(uchar)",
            "uchar(uint)",
            "uchar(ulong)",
            "uchar(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uchar(double)"],
    },
];
pub const convert_uchar16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uchar16(char16)",
            "uchar16(float16)",
            "uchar16(int16)",
            "uchar16(long16)",
            "uchar16(short16)",
            "uchar16(uchar16)",
            "uchar16(uint16)",
            "uchar16(ulong16)",
            "uchar16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uchar16(double16)"],
    },
];
pub const convert_uchar2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uchar2(char2)",
            "uchar2(float2)",
            "uchar2(int2)",
            "uchar2(long2)",
            "uchar2(short2)",
            "uchar2(uchar2)",
            "uchar2(uint2)",
            "uchar2(ulong2)",
            "uchar2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uchar2(double2)"],
    },
];
pub const convert_uchar3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "uchar3(char3)",
            "uchar3(float3)",
            "uchar3(int3)",
            "uchar3(long3)",
            "uchar3(short3)",
            "uchar3(uchar3)",
            "uchar3(uint3)",
            "uchar3(ulong3)",
            "uchar3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uchar3(double3)"],
    },
];
pub const convert_uchar4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uchar4(char4)",
            "uchar4(float4)",
            "uchar4(int4)",
            "uchar4(long4)",
            "uchar4(short4)",
            "uchar4(uchar4)",
            "uchar4(uint4)",
            "uchar4(ulong4)",
            "uchar4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uchar4(double4)"],
    },
];
pub const convert_uchar8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uchar8(char8)",
            "uchar8(float8)",
            "uchar8(int8)",
            "uchar8(long8)",
            "uchar8(short8)",
            "uchar8(uchar8)",
            "uchar8(uint8)",
            "uchar8(ulong8)",
            "uchar8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uchar8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uchar8(double8)"],
    },
];
pub const convert_uint: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint(char)",
            "uint(float)",
            "uint(int)",
            "uint(long)",
            "uint(short)",
            "uint(uchar)",
            "uint(uint)",
            "uint(ulong)",
            "uint(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint(double)"],
    },
];
pub const convert_uint16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint16(char16)",
            "uint16(float16)",
            "uint16(int16)",
            "uint16(long16)",
            "uint16(short16)",
            "uint16(uchar16)",
            "uint16(uint16)",
            "uint16(ulong16)",
            "uint16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint16(double16)"],
    },
];
pub const convert_uint2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint2(char2)",
            "uint2(float2)",
            "uint2(int2)",
            "uint2(long2)",
            "uint2(short2)",
            "uint2(uchar2)",
            "uint2(uint2)",
            "uint2(ulong2)",
            "uint2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint2(double2)"],
    },
];
pub const convert_uint3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "uint3(char3)",
            "uint3(float3)",
            "uint3(int3)",
            "uint3(long3)",
            "uint3(short3)",
            "uint3(uchar3)",
            "uint3(uint3)",
            "uint3(ulong3)",
            "uint3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint3(double3)"],
    },
];
pub const convert_uint4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint4(char4)",
            "uint4(float4)",
            "uint4(int4)",
            "uint4(long4)",
            "uint4(short4)",
            "uint4(uchar4)",
            "uint4(uint4)",
            "uint4(ulong4)",
            "uint4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint4(double4)"],
    },
];
pub const convert_uint8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "uint8(char8)",
            "uint8(float8)",
            "uint8(int8)",
            "uint8(long8)",
            "uint8(short8)",
            "uint8(uchar8)",
            "uint8(uint8)",
            "uint8(ulong8)",
            "uint8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["uint8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["uint8(double8)"],
    },
];
pub const convert_ulong: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ulong(char)",
            "ulong(float)",
            "ulong(int)",
            "ulong(long)",
            "ulong(short)",
            "ulong(uchar)",
            "ulong(uint)",
            "ulong(ulong)",
            "ulong(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong(double)"],
    },
];
pub const convert_ulong16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ulong16(char16)",
            "ulong16(float16)",
            "ulong16(int16)",
            "ulong16(long16)",
            "ulong16(short16)",
            "ulong16(uchar16)",
            "ulong16(uint16)",
            "ulong16(ulong16)",
            "ulong16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong16(double16)"],
    },
];
pub const convert_ulong2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ulong2(char2)",
            "ulong2(float2)",
            "ulong2(int2)",
            "ulong2(long2)",
            "ulong2(short2)",
            "ulong2(uchar2)",
            "ulong2(uint2)",
            "ulong2(ulong2)",
            "ulong2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong2(double2)"],
    },
];
pub const convert_ulong3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "ulong3(char3)",
            "ulong3(float3)",
            "ulong3(int3)",
            "ulong3(long3)",
            "ulong3(short3)",
            "ulong3(uchar3)",
            "ulong3(uint3)",
            "ulong3(ulong3)",
            "ulong3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong3(double3)"],
    },
];
pub const convert_ulong4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ulong4(char4)",
            "ulong4(float4)",
            "ulong4(int4)",
            "ulong4(long4)",
            "ulong4(short4)",
            "ulong4(uchar4)",
            "ulong4(uint4)",
            "ulong4(ulong4)",
            "ulong4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong4(double4)"],
    },
];
pub const convert_ulong8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ulong8(char8)",
            "ulong8(float8)",
            "ulong8(int8)",
            "ulong8(long8)",
            "ulong8(short8)",
            "ulong8(uchar8)",
            "ulong8(uint8)",
            "ulong8(ulong8)",
            "ulong8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ulong8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ulong8(double8)"],
    },
];
pub const convert_ushort: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort(char)",
            "ushort(float)",
            "ushort(int)",
            "ushort(long)",
            "ushort(short)",
            "ushort(uchar)",
            "ushort(uint)",
            "ushort(ulong)",
            "ushort(ushort)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort(half)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort(double)"],
    },
];
pub const convert_ushort16: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort16(char16)",
            "ushort16(float16)",
            "ushort16(int16)",
            "ushort16(long16)",
            "ushort16(short16)",
            "ushort16(uchar16)",
            "ushort16(uint16)",
            "ushort16(ulong16)",
            "ushort16(ushort16)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort16(half16)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort16(double16)"],
    },
];
pub const convert_ushort2: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort2(char2)",
            "ushort2(float2)",
            "ushort2(int2)",
            "ushort2(long2)",
            "ushort2(short2)",
            "ushort2(uchar2)",
            "ushort2(uint2)",
            "ushort2(ulong2)",
            "ushort2(ushort2)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort2(half2)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort2(double2)"],
    },
];
pub const convert_ushort3: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &[
            "ushort3(char3)",
            "ushort3(float3)",
            "ushort3(int3)",
            "ushort3(long3)",
            "ushort3(short3)",
            "ushort3(uchar3)",
            "ushort3(uint3)",
            "ushort3(ulong3)",
            "ushort3(ushort3)",
        ],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort3(half3)"],
    },
    Group {
        since: Version::new(1, 1, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort3(double3)"],
    },
];
pub const convert_ushort4: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort4(char4)",
            "ushort4(float4)",
            "ushort4(int4)",
            "ushort4(long4)",
            "ushort4(short4)",
            "ushort4(uchar4)",
            "ushort4(uint4)",
            "ushort4(ulong4)",
            "ushort4(ushort4)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort4(half4)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort4(double4)"],
    },
];
pub const convert_ushort8: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &[
            "ushort8(char8)",
            "ushort8(float8)",
            "ushort8(int8)",
            "ushort8(long8)",
            "ushort8(short8)",
            "ushort8(uchar8)",
            "ushort8(uint8)",
            "ushort8(ulong8)",
            "ushort8(ushort8)",
        ],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp16"],
        signatures: &["ushort8(half8)"],
    },
    Group {
        since: Version::new(1, 0, 0),
        needs: &["cl_khr_fp64"],
        signatures: &["ushort8(double8)"],
    },
];
