// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `load_and_store`. Each line is a result and then the parameters.

use super::*;

pub static vload16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        CHAR16, SIZE_T, CONST_CONSTANT_CHAR_PTR,
        FLOAT16, SIZE_T, CONST_CONSTANT_FLOAT_PTR,
        INT16, SIZE_T, CONST_CONSTANT_INT_PTR,
        LONG16, SIZE_T, CONST_CONSTANT_LONG_PTR,
        SHORT16, SIZE_T, CONST_CONSTANT_SHORT_PTR,
        UCHAR16, SIZE_T, CONST_CONSTANT_UCHAR_PTR,
        UINT16, SIZE_T, CONST_CONSTANT_UINT_PTR,
        ULONG16, SIZE_T, CONST_CONSTANT_ULONG_PTR,
        USHORT16, SIZE_T, CONST_CONSTANT_USHORT_PTR,
        CHAR16, SIZE_T, CONST_GLOBAL_CHAR_PTR,
        FLOAT16, SIZE_T, CONST_GLOBAL_FLOAT_PTR,
        INT16, SIZE_T, CONST_GLOBAL_INT_PTR,
        LONG16, SIZE_T, CONST_GLOBAL_LONG_PTR,
        SHORT16, SIZE_T, CONST_GLOBAL_SHORT_PTR,
        UCHAR16, SIZE_T, CONST_GLOBAL_UCHAR_PTR,
        UINT16, SIZE_T, CONST_GLOBAL_UINT_PTR,
        ULONG16, SIZE_T, CONST_GLOBAL_ULONG_PTR,
        USHORT16, SIZE_T, CONST_GLOBAL_USHORT_PTR,
        CHAR16, SIZE_T, CONST_LOCAL_CHAR_PTR,
        FLOAT16, SIZE_T, CONST_LOCAL_FLOAT_PTR,
        INT16, SIZE_T, CONST_LOCAL_INT_PTR,
        LONG16, SIZE_T, CONST_LOCAL_LONG_PTR,
        SHORT16, SIZE_T, CONST_LOCAL_SHORT_PTR,
        UCHAR16, SIZE_T, CONST_LOCAL_UCHAR_PTR,
        UINT16, SIZE_T, CONST_LOCAL_UINT_PTR,
        ULONG16, SIZE_T, CONST_LOCAL_ULONG_PTR,
        USHORT16, SIZE_T, CONST_LOCAL_USHORT_PTR,
        CHAR16, SIZE_T, CONST_PRIVATE_CHAR_PTR,
        FLOAT16, SIZE_T, CONST_PRIVATE_FLOAT_PTR,
        INT16, SIZE_T, CONST_PRIVATE_INT_PTR,
        LONG16, SIZE_T, CONST_PRIVATE_LONG_PTR,
        SHORT16, SIZE_T, CONST_PRIVATE_SHORT_PTR,
        UCHAR16, SIZE_T, CONST_PRIVATE_UCHAR_PTR,
        UINT16, SIZE_T, CONST_PRIVATE_UINT_PTR,
        ULONG16, SIZE_T, CONST_PRIVATE_ULONG_PTR,
        USHORT16, SIZE_T, CONST_PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        CHAR16, SIZE_T, CONST_GENERIC_CHAR_PTR,
        FLOAT16, SIZE_T, CONST_GENERIC_FLOAT_PTR,
        INT16, SIZE_T, CONST_GENERIC_INT_PTR,
        LONG16, SIZE_T, CONST_GENERIC_LONG_PTR,
        SHORT16, SIZE_T, CONST_GENERIC_SHORT_PTR,
        UCHAR16, SIZE_T, CONST_GENERIC_UCHAR_PTR,
        UINT16, SIZE_T, CONST_GENERIC_UINT_PTR,
        ULONG16, SIZE_T, CONST_GENERIC_ULONG_PTR,
        USHORT16, SIZE_T, CONST_GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 2, types: &[
        HALF16, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE16, SIZE_T, CONST_GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF16, SIZE_T, CONST_CONSTANT_HALF_PTR,
        HALF16, SIZE_T, CONST_GLOBAL_HALF_PTR,
        HALF16, SIZE_T, CONST_LOCAL_HALF_PTR,
        HALF16, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE16, SIZE_T, CONST_CONSTANT_DOUBLE_PTR,
        DOUBLE16, SIZE_T, CONST_GLOBAL_DOUBLE_PTR,
        DOUBLE16, SIZE_T, CONST_LOCAL_DOUBLE_PTR,
        DOUBLE16, SIZE_T, CONST_PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vload2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        CHAR2, SIZE_T, CONST_CONSTANT_CHAR_PTR,
        FLOAT2, SIZE_T, CONST_CONSTANT_FLOAT_PTR,
        INT2, SIZE_T, CONST_CONSTANT_INT_PTR,
        LONG2, SIZE_T, CONST_CONSTANT_LONG_PTR,
        SHORT2, SIZE_T, CONST_CONSTANT_SHORT_PTR,
        UCHAR2, SIZE_T, CONST_CONSTANT_UCHAR_PTR,
        UINT2, SIZE_T, CONST_CONSTANT_UINT_PTR,
        ULONG2, SIZE_T, CONST_CONSTANT_ULONG_PTR,
        USHORT2, SIZE_T, CONST_CONSTANT_USHORT_PTR,
        CHAR2, SIZE_T, CONST_GLOBAL_CHAR_PTR,
        FLOAT2, SIZE_T, CONST_GLOBAL_FLOAT_PTR,
        INT2, SIZE_T, CONST_GLOBAL_INT_PTR,
        LONG2, SIZE_T, CONST_GLOBAL_LONG_PTR,
        SHORT2, SIZE_T, CONST_GLOBAL_SHORT_PTR,
        UCHAR2, SIZE_T, CONST_GLOBAL_UCHAR_PTR,
        UINT2, SIZE_T, CONST_GLOBAL_UINT_PTR,
        ULONG2, SIZE_T, CONST_GLOBAL_ULONG_PTR,
        USHORT2, SIZE_T, CONST_GLOBAL_USHORT_PTR,
        CHAR2, SIZE_T, CONST_LOCAL_CHAR_PTR,
        FLOAT2, SIZE_T, CONST_LOCAL_FLOAT_PTR,
        INT2, SIZE_T, CONST_LOCAL_INT_PTR,
        LONG2, SIZE_T, CONST_LOCAL_LONG_PTR,
        SHORT2, SIZE_T, CONST_LOCAL_SHORT_PTR,
        UCHAR2, SIZE_T, CONST_LOCAL_UCHAR_PTR,
        UINT2, SIZE_T, CONST_LOCAL_UINT_PTR,
        ULONG2, SIZE_T, CONST_LOCAL_ULONG_PTR,
        USHORT2, SIZE_T, CONST_LOCAL_USHORT_PTR,
        CHAR2, SIZE_T, CONST_PRIVATE_CHAR_PTR,
        FLOAT2, SIZE_T, CONST_PRIVATE_FLOAT_PTR,
        INT2, SIZE_T, CONST_PRIVATE_INT_PTR,
        LONG2, SIZE_T, CONST_PRIVATE_LONG_PTR,
        SHORT2, SIZE_T, CONST_PRIVATE_SHORT_PTR,
        UCHAR2, SIZE_T, CONST_PRIVATE_UCHAR_PTR,
        UINT2, SIZE_T, CONST_PRIVATE_UINT_PTR,
        ULONG2, SIZE_T, CONST_PRIVATE_ULONG_PTR,
        USHORT2, SIZE_T, CONST_PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        CHAR2, SIZE_T, CONST_GENERIC_CHAR_PTR,
        FLOAT2, SIZE_T, CONST_GENERIC_FLOAT_PTR,
        INT2, SIZE_T, CONST_GENERIC_INT_PTR,
        LONG2, SIZE_T, CONST_GENERIC_LONG_PTR,
        SHORT2, SIZE_T, CONST_GENERIC_SHORT_PTR,
        UCHAR2, SIZE_T, CONST_GENERIC_UCHAR_PTR,
        UINT2, SIZE_T, CONST_GENERIC_UINT_PTR,
        ULONG2, SIZE_T, CONST_GENERIC_ULONG_PTR,
        USHORT2, SIZE_T, CONST_GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 2, types: &[
        HALF2, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE2, SIZE_T, CONST_GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF2, SIZE_T, CONST_CONSTANT_HALF_PTR,
        HALF2, SIZE_T, CONST_GLOBAL_HALF_PTR,
        HALF2, SIZE_T, CONST_LOCAL_HALF_PTR,
        HALF2, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE2, SIZE_T, CONST_CONSTANT_DOUBLE_PTR,
        DOUBLE2, SIZE_T, CONST_GLOBAL_DOUBLE_PTR,
        DOUBLE2, SIZE_T, CONST_LOCAL_DOUBLE_PTR,
        DOUBLE2, SIZE_T, CONST_PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vload3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        CHAR3, SIZE_T, CONST_CONSTANT_CHAR_PTR,
        FLOAT3, SIZE_T, CONST_CONSTANT_FLOAT_PTR,
        INT3, SIZE_T, CONST_CONSTANT_INT_PTR,
        LONG3, SIZE_T, CONST_CONSTANT_LONG_PTR,
        SHORT3, SIZE_T, CONST_CONSTANT_SHORT_PTR,
        UCHAR3, SIZE_T, CONST_CONSTANT_UCHAR_PTR,
        UINT3, SIZE_T, CONST_CONSTANT_UINT_PTR,
        ULONG3, SIZE_T, CONST_CONSTANT_ULONG_PTR,
        USHORT3, SIZE_T, CONST_CONSTANT_USHORT_PTR,
        CHAR3, SIZE_T, CONST_GLOBAL_CHAR_PTR,
        FLOAT3, SIZE_T, CONST_GLOBAL_FLOAT_PTR,
        INT3, SIZE_T, CONST_GLOBAL_INT_PTR,
        LONG3, SIZE_T, CONST_GLOBAL_LONG_PTR,
        SHORT3, SIZE_T, CONST_GLOBAL_SHORT_PTR,
        UCHAR3, SIZE_T, CONST_GLOBAL_UCHAR_PTR,
        UINT3, SIZE_T, CONST_GLOBAL_UINT_PTR,
        ULONG3, SIZE_T, CONST_GLOBAL_ULONG_PTR,
        USHORT3, SIZE_T, CONST_GLOBAL_USHORT_PTR,
        CHAR3, SIZE_T, CONST_LOCAL_CHAR_PTR,
        FLOAT3, SIZE_T, CONST_LOCAL_FLOAT_PTR,
        INT3, SIZE_T, CONST_LOCAL_INT_PTR,
        LONG3, SIZE_T, CONST_LOCAL_LONG_PTR,
        SHORT3, SIZE_T, CONST_LOCAL_SHORT_PTR,
        UCHAR3, SIZE_T, CONST_LOCAL_UCHAR_PTR,
        UINT3, SIZE_T, CONST_LOCAL_UINT_PTR,
        ULONG3, SIZE_T, CONST_LOCAL_ULONG_PTR,
        USHORT3, SIZE_T, CONST_LOCAL_USHORT_PTR,
        CHAR3, SIZE_T, CONST_PRIVATE_CHAR_PTR,
        FLOAT3, SIZE_T, CONST_PRIVATE_FLOAT_PTR,
        INT3, SIZE_T, CONST_PRIVATE_INT_PTR,
        LONG3, SIZE_T, CONST_PRIVATE_LONG_PTR,
        SHORT3, SIZE_T, CONST_PRIVATE_SHORT_PTR,
        UCHAR3, SIZE_T, CONST_PRIVATE_UCHAR_PTR,
        UINT3, SIZE_T, CONST_PRIVATE_UINT_PTR,
        ULONG3, SIZE_T, CONST_PRIVATE_ULONG_PTR,
        USHORT3, SIZE_T, CONST_PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        CHAR3, SIZE_T, CONST_GENERIC_CHAR_PTR,
        FLOAT3, SIZE_T, CONST_GENERIC_FLOAT_PTR,
        INT3, SIZE_T, CONST_GENERIC_INT_PTR,
        LONG3, SIZE_T, CONST_GENERIC_LONG_PTR,
        SHORT3, SIZE_T, CONST_GENERIC_SHORT_PTR,
        UCHAR3, SIZE_T, CONST_GENERIC_UCHAR_PTR,
        UINT3, SIZE_T, CONST_GENERIC_UINT_PTR,
        ULONG3, SIZE_T, CONST_GENERIC_ULONG_PTR,
        USHORT3, SIZE_T, CONST_GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 2, types: &[
        HALF3, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE3, SIZE_T, CONST_GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF3, SIZE_T, CONST_CONSTANT_HALF_PTR,
        HALF3, SIZE_T, CONST_GLOBAL_HALF_PTR,
        HALF3, SIZE_T, CONST_LOCAL_HALF_PTR,
        HALF3, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 1, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE3, SIZE_T, CONST_CONSTANT_DOUBLE_PTR,
        DOUBLE3, SIZE_T, CONST_GLOBAL_DOUBLE_PTR,
        DOUBLE3, SIZE_T, CONST_LOCAL_DOUBLE_PTR,
        DOUBLE3, SIZE_T, CONST_PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vload4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        CHAR4, SIZE_T, CONST_CONSTANT_CHAR_PTR,
        FLOAT4, SIZE_T, CONST_CONSTANT_FLOAT_PTR,
        INT4, SIZE_T, CONST_CONSTANT_INT_PTR,
        LONG4, SIZE_T, CONST_CONSTANT_LONG_PTR,
        SHORT4, SIZE_T, CONST_CONSTANT_SHORT_PTR,
        UCHAR4, SIZE_T, CONST_CONSTANT_UCHAR_PTR,
        UINT4, SIZE_T, CONST_CONSTANT_UINT_PTR,
        ULONG4, SIZE_T, CONST_CONSTANT_ULONG_PTR,
        USHORT4, SIZE_T, CONST_CONSTANT_USHORT_PTR,
        CHAR4, SIZE_T, CONST_GLOBAL_CHAR_PTR,
        FLOAT4, SIZE_T, CONST_GLOBAL_FLOAT_PTR,
        INT4, SIZE_T, CONST_GLOBAL_INT_PTR,
        LONG4, SIZE_T, CONST_GLOBAL_LONG_PTR,
        SHORT4, SIZE_T, CONST_GLOBAL_SHORT_PTR,
        UCHAR4, SIZE_T, CONST_GLOBAL_UCHAR_PTR,
        UINT4, SIZE_T, CONST_GLOBAL_UINT_PTR,
        ULONG4, SIZE_T, CONST_GLOBAL_ULONG_PTR,
        USHORT4, SIZE_T, CONST_GLOBAL_USHORT_PTR,
        CHAR4, SIZE_T, CONST_LOCAL_CHAR_PTR,
        FLOAT4, SIZE_T, CONST_LOCAL_FLOAT_PTR,
        INT4, SIZE_T, CONST_LOCAL_INT_PTR,
        LONG4, SIZE_T, CONST_LOCAL_LONG_PTR,
        SHORT4, SIZE_T, CONST_LOCAL_SHORT_PTR,
        UCHAR4, SIZE_T, CONST_LOCAL_UCHAR_PTR,
        UINT4, SIZE_T, CONST_LOCAL_UINT_PTR,
        ULONG4, SIZE_T, CONST_LOCAL_ULONG_PTR,
        USHORT4, SIZE_T, CONST_LOCAL_USHORT_PTR,
        CHAR4, SIZE_T, CONST_PRIVATE_CHAR_PTR,
        FLOAT4, SIZE_T, CONST_PRIVATE_FLOAT_PTR,
        INT4, SIZE_T, CONST_PRIVATE_INT_PTR,
        LONG4, SIZE_T, CONST_PRIVATE_LONG_PTR,
        SHORT4, SIZE_T, CONST_PRIVATE_SHORT_PTR,
        UCHAR4, SIZE_T, CONST_PRIVATE_UCHAR_PTR,
        UINT4, SIZE_T, CONST_PRIVATE_UINT_PTR,
        ULONG4, SIZE_T, CONST_PRIVATE_ULONG_PTR,
        USHORT4, SIZE_T, CONST_PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        CHAR4, SIZE_T, CONST_GENERIC_CHAR_PTR,
        FLOAT4, SIZE_T, CONST_GENERIC_FLOAT_PTR,
        INT4, SIZE_T, CONST_GENERIC_INT_PTR,
        LONG4, SIZE_T, CONST_GENERIC_LONG_PTR,
        SHORT4, SIZE_T, CONST_GENERIC_SHORT_PTR,
        UCHAR4, SIZE_T, CONST_GENERIC_UCHAR_PTR,
        UINT4, SIZE_T, CONST_GENERIC_UINT_PTR,
        ULONG4, SIZE_T, CONST_GENERIC_ULONG_PTR,
        USHORT4, SIZE_T, CONST_GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 2, types: &[
        HALF4, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE4, SIZE_T, CONST_GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF4, SIZE_T, CONST_CONSTANT_HALF_PTR,
        HALF4, SIZE_T, CONST_GLOBAL_HALF_PTR,
        HALF4, SIZE_T, CONST_LOCAL_HALF_PTR,
        HALF4, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE4, SIZE_T, CONST_CONSTANT_DOUBLE_PTR,
        DOUBLE4, SIZE_T, CONST_GLOBAL_DOUBLE_PTR,
        DOUBLE4, SIZE_T, CONST_LOCAL_DOUBLE_PTR,
        DOUBLE4, SIZE_T, CONST_PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vload8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        CHAR8, SIZE_T, CONST_CONSTANT_CHAR_PTR,
        FLOAT8, SIZE_T, CONST_CONSTANT_FLOAT_PTR,
        INT8, SIZE_T, CONST_CONSTANT_INT_PTR,
        LONG8, SIZE_T, CONST_CONSTANT_LONG_PTR,
        SHORT8, SIZE_T, CONST_CONSTANT_SHORT_PTR,
        UCHAR8, SIZE_T, CONST_CONSTANT_UCHAR_PTR,
        UINT8, SIZE_T, CONST_CONSTANT_UINT_PTR,
        ULONG8, SIZE_T, CONST_CONSTANT_ULONG_PTR,
        USHORT8, SIZE_T, CONST_CONSTANT_USHORT_PTR,
        CHAR8, SIZE_T, CONST_GLOBAL_CHAR_PTR,
        FLOAT8, SIZE_T, CONST_GLOBAL_FLOAT_PTR,
        INT8, SIZE_T, CONST_GLOBAL_INT_PTR,
        LONG8, SIZE_T, CONST_GLOBAL_LONG_PTR,
        SHORT8, SIZE_T, CONST_GLOBAL_SHORT_PTR,
        UCHAR8, SIZE_T, CONST_GLOBAL_UCHAR_PTR,
        UINT8, SIZE_T, CONST_GLOBAL_UINT_PTR,
        ULONG8, SIZE_T, CONST_GLOBAL_ULONG_PTR,
        USHORT8, SIZE_T, CONST_GLOBAL_USHORT_PTR,
        CHAR8, SIZE_T, CONST_LOCAL_CHAR_PTR,
        FLOAT8, SIZE_T, CONST_LOCAL_FLOAT_PTR,
        INT8, SIZE_T, CONST_LOCAL_INT_PTR,
        LONG8, SIZE_T, CONST_LOCAL_LONG_PTR,
        SHORT8, SIZE_T, CONST_LOCAL_SHORT_PTR,
        UCHAR8, SIZE_T, CONST_LOCAL_UCHAR_PTR,
        UINT8, SIZE_T, CONST_LOCAL_UINT_PTR,
        ULONG8, SIZE_T, CONST_LOCAL_ULONG_PTR,
        USHORT8, SIZE_T, CONST_LOCAL_USHORT_PTR,
        CHAR8, SIZE_T, CONST_PRIVATE_CHAR_PTR,
        FLOAT8, SIZE_T, CONST_PRIVATE_FLOAT_PTR,
        INT8, SIZE_T, CONST_PRIVATE_INT_PTR,
        LONG8, SIZE_T, CONST_PRIVATE_LONG_PTR,
        SHORT8, SIZE_T, CONST_PRIVATE_SHORT_PTR,
        UCHAR8, SIZE_T, CONST_PRIVATE_UCHAR_PTR,
        UINT8, SIZE_T, CONST_PRIVATE_UINT_PTR,
        ULONG8, SIZE_T, CONST_PRIVATE_ULONG_PTR,
        USHORT8, SIZE_T, CONST_PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        CHAR8, SIZE_T, CONST_GENERIC_CHAR_PTR,
        FLOAT8, SIZE_T, CONST_GENERIC_FLOAT_PTR,
        INT8, SIZE_T, CONST_GENERIC_INT_PTR,
        LONG8, SIZE_T, CONST_GENERIC_LONG_PTR,
        SHORT8, SIZE_T, CONST_GENERIC_SHORT_PTR,
        UCHAR8, SIZE_T, CONST_GENERIC_UCHAR_PTR,
        UINT8, SIZE_T, CONST_GENERIC_UINT_PTR,
        ULONG8, SIZE_T, CONST_GENERIC_ULONG_PTR,
        USHORT8, SIZE_T, CONST_GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 2, types: &[
        HALF8, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE8, SIZE_T, CONST_GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp16"], parameters: 2, types: &[
        HALF8, SIZE_T, CONST_CONSTANT_HALF_PTR,
        HALF8, SIZE_T, CONST_GLOBAL_HALF_PTR,
        HALF8, SIZE_T, CONST_LOCAL_HALF_PTR,
        HALF8, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 0, 0), needs: &["cl_khr_fp64"], parameters: 2, types: &[
        DOUBLE8, SIZE_T, CONST_CONSTANT_DOUBLE_PTR,
        DOUBLE8, SIZE_T, CONST_GLOBAL_DOUBLE_PTR,
        DOUBLE8, SIZE_T, CONST_LOCAL_DOUBLE_PTR,
        DOUBLE8, SIZE_T, CONST_PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vload_half: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT, SIZE_T, CONST_CONSTANT_HALF_PTR,
        FLOAT, SIZE_T, CONST_GLOBAL_HALF_PTR,
        FLOAT, SIZE_T, CONST_LOCAL_HALF_PTR,
        FLOAT, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
];

pub static vload_half16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT16, SIZE_T, CONST_CONSTANT_HALF_PTR,
        FLOAT16, SIZE_T, CONST_GLOBAL_HALF_PTR,
        FLOAT16, SIZE_T, CONST_LOCAL_HALF_PTR,
        FLOAT16, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT16, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
];

pub static vload_half2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT2, SIZE_T, CONST_CONSTANT_HALF_PTR,
        FLOAT2, SIZE_T, CONST_GLOBAL_HALF_PTR,
        FLOAT2, SIZE_T, CONST_LOCAL_HALF_PTR,
        FLOAT2, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT2, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
];

pub static vload_half3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 2, types: &[
        FLOAT3, SIZE_T, CONST_CONSTANT_HALF_PTR,
        FLOAT3, SIZE_T, CONST_GLOBAL_HALF_PTR,
        FLOAT3, SIZE_T, CONST_LOCAL_HALF_PTR,
        FLOAT3, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT3, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
];

pub static vload_half4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT4, SIZE_T, CONST_CONSTANT_HALF_PTR,
        FLOAT4, SIZE_T, CONST_GLOBAL_HALF_PTR,
        FLOAT4, SIZE_T, CONST_LOCAL_HALF_PTR,
        FLOAT4, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT4, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
];

pub static vload_half8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 2, types: &[
        FLOAT8, SIZE_T, CONST_CONSTANT_HALF_PTR,
        FLOAT8, SIZE_T, CONST_GLOBAL_HALF_PTR,
        FLOAT8, SIZE_T, CONST_LOCAL_HALF_PTR,
        FLOAT8, SIZE_T, CONST_PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 2, types: &[
        FLOAT8, SIZE_T, CONST_GENERIC_HALF_PTR,
    ] },
];

pub static vstore16: &[Group] = &[
    Group { since: Version::new(1, 2, 0), needs: &[], parameters: 3, types: &[
        VOID, CHAR16, SIZE_T, GLOBAL_CHAR_PTR,
        VOID, CHAR16, SIZE_T, LOCAL_CHAR_PTR,
        VOID, CHAR16, SIZE_T, PRIVATE_CHAR_PTR,
        VOID, FLOAT16, SIZE_T, GLOBAL_FLOAT_PTR,
        VOID, FLOAT16, SIZE_T, LOCAL_FLOAT_PTR,
        VOID, FLOAT16, SIZE_T, PRIVATE_FLOAT_PTR,
        VOID, INT16, SIZE_T, GLOBAL_INT_PTR,
        VOID, INT16, SIZE_T, LOCAL_INT_PTR,
        VOID, INT16, SIZE_T, PRIVATE_INT_PTR,
        VOID, LONG16, SIZE_T, GLOBAL_LONG_PTR,
        VOID, LONG16, SIZE_T, LOCAL_LONG_PTR,
        VOID, LONG16, SIZE_T, PRIVATE_LONG_PTR,
        VOID, SHORT16, SIZE_T, GLOBAL_SHORT_PTR,
        VOID, SHORT16, SIZE_T, LOCAL_SHORT_PTR,
        VOID, SHORT16, SIZE_T, PRIVATE_SHORT_PTR,
        VOID, UCHAR16, SIZE_T, GLOBAL_UCHAR_PTR,
        VOID, UCHAR16, SIZE_T, LOCAL_UCHAR_PTR,
        VOID, UCHAR16, SIZE_T, PRIVATE_UCHAR_PTR,
        VOID, UINT16, SIZE_T, GLOBAL_UINT_PTR,
        VOID, UINT16, SIZE_T, LOCAL_UINT_PTR,
        VOID, UINT16, SIZE_T, PRIVATE_UINT_PTR,
        VOID, ULONG16, SIZE_T, GLOBAL_ULONG_PTR,
        VOID, ULONG16, SIZE_T, LOCAL_ULONG_PTR,
        VOID, ULONG16, SIZE_T, PRIVATE_ULONG_PTR,
        VOID, USHORT16, SIZE_T, GLOBAL_USHORT_PTR,
        VOID, USHORT16, SIZE_T, LOCAL_USHORT_PTR,
        VOID, USHORT16, SIZE_T, PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, CHAR16, SIZE_T, GENERIC_CHAR_PTR,
        VOID, FLOAT16, SIZE_T, GENERIC_FLOAT_PTR,
        VOID, INT16, SIZE_T, GENERIC_INT_PTR,
        VOID, LONG16, SIZE_T, GENERIC_LONG_PTR,
        VOID, SHORT16, SIZE_T, GENERIC_SHORT_PTR,
        VOID, UCHAR16, SIZE_T, GENERIC_UCHAR_PTR,
        VOID, UINT16, SIZE_T, GENERIC_UINT_PTR,
        VOID, ULONG16, SIZE_T, GENERIC_ULONG_PTR,
        VOID, USHORT16, SIZE_T, GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF16, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE16, SIZE_T, GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF16, SIZE_T, GLOBAL_HALF_PTR,
        VOID, HALF16, SIZE_T, LOCAL_HALF_PTR,
        VOID, HALF16, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE16, SIZE_T, GLOBAL_DOUBLE_PTR,
        VOID, DOUBLE16, SIZE_T, LOCAL_DOUBLE_PTR,
        VOID, DOUBLE16, SIZE_T, PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vstore2: &[Group] = &[
    Group { since: Version::new(1, 2, 0), needs: &[], parameters: 3, types: &[
        VOID, CHAR2, SIZE_T, GLOBAL_CHAR_PTR,
        VOID, CHAR2, SIZE_T, LOCAL_CHAR_PTR,
        VOID, CHAR2, SIZE_T, PRIVATE_CHAR_PTR,
        VOID, FLOAT2, SIZE_T, GLOBAL_FLOAT_PTR,
        VOID, FLOAT2, SIZE_T, LOCAL_FLOAT_PTR,
        VOID, FLOAT2, SIZE_T, PRIVATE_FLOAT_PTR,
        VOID, INT2, SIZE_T, GLOBAL_INT_PTR,
        VOID, INT2, SIZE_T, LOCAL_INT_PTR,
        VOID, INT2, SIZE_T, PRIVATE_INT_PTR,
        VOID, LONG2, SIZE_T, GLOBAL_LONG_PTR,
        VOID, LONG2, SIZE_T, LOCAL_LONG_PTR,
        VOID, LONG2, SIZE_T, PRIVATE_LONG_PTR,
        VOID, SHORT2, SIZE_T, GLOBAL_SHORT_PTR,
        VOID, SHORT2, SIZE_T, LOCAL_SHORT_PTR,
        VOID, SHORT2, SIZE_T, PRIVATE_SHORT_PTR,
        VOID, UCHAR2, SIZE_T, GLOBAL_UCHAR_PTR,
        VOID, UCHAR2, SIZE_T, LOCAL_UCHAR_PTR,
        VOID, UCHAR2, SIZE_T, PRIVATE_UCHAR_PTR,
        VOID, UINT2, SIZE_T, GLOBAL_UINT_PTR,
        VOID, UINT2, SIZE_T, LOCAL_UINT_PTR,
        VOID, UINT2, SIZE_T, PRIVATE_UINT_PTR,
        VOID, ULONG2, SIZE_T, GLOBAL_ULONG_PTR,
        VOID, ULONG2, SIZE_T, LOCAL_ULONG_PTR,
        VOID, ULONG2, SIZE_T, PRIVATE_ULONG_PTR,
        VOID, USHORT2, SIZE_T, GLOBAL_USHORT_PTR,
        VOID, USHORT2, SIZE_T, LOCAL_USHORT_PTR,
        VOID, USHORT2, SIZE_T, PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, CHAR2, SIZE_T, GENERIC_CHAR_PTR,
        VOID, FLOAT2, SIZE_T, GENERIC_FLOAT_PTR,
        VOID, INT2, SIZE_T, GENERIC_INT_PTR,
        VOID, LONG2, SIZE_T, GENERIC_LONG_PTR,
        VOID, SHORT2, SIZE_T, GENERIC_SHORT_PTR,
        VOID, UCHAR2, SIZE_T, GENERIC_UCHAR_PTR,
        VOID, UINT2, SIZE_T, GENERIC_UINT_PTR,
        VOID, ULONG2, SIZE_T, GENERIC_ULONG_PTR,
        VOID, USHORT2, SIZE_T, GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF2, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE2, SIZE_T, GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF2, SIZE_T, GLOBAL_HALF_PTR,
        VOID, HALF2, SIZE_T, LOCAL_HALF_PTR,
        VOID, HALF2, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE2, SIZE_T, GLOBAL_DOUBLE_PTR,
        VOID, DOUBLE2, SIZE_T, LOCAL_DOUBLE_PTR,
        VOID, DOUBLE2, SIZE_T, PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vstore3: &[Group] = &[
    Group { since: Version::new(1, 2, 0), needs: &[], parameters: 3, types: &[
        VOID, CHAR3, SIZE_T, GLOBAL_CHAR_PTR,
        VOID, CHAR3, SIZE_T, LOCAL_CHAR_PTR,
        VOID, CHAR3, SIZE_T, PRIVATE_CHAR_PTR,
        VOID, FLOAT3, SIZE_T, GLOBAL_FLOAT_PTR,
        VOID, FLOAT3, SIZE_T, LOCAL_FLOAT_PTR,
        VOID, FLOAT3, SIZE_T, PRIVATE_FLOAT_PTR,
        VOID, INT3, SIZE_T, GLOBAL_INT_PTR,
        VOID, INT3, SIZE_T, LOCAL_INT_PTR,
        VOID, INT3, SIZE_T, PRIVATE_INT_PTR,
        VOID, LONG3, SIZE_T, GLOBAL_LONG_PTR,
        VOID, LONG3, SIZE_T, LOCAL_LONG_PTR,
        VOID, LONG3, SIZE_T, PRIVATE_LONG_PTR,
        VOID, SHORT3, SIZE_T, GLOBAL_SHORT_PTR,
        VOID, SHORT3, SIZE_T, LOCAL_SHORT_PTR,
        VOID, SHORT3, SIZE_T, PRIVATE_SHORT_PTR,
        VOID, UCHAR3, SIZE_T, GLOBAL_UCHAR_PTR,
        VOID, UCHAR3, SIZE_T, LOCAL_UCHAR_PTR,
        VOID, UCHAR3, SIZE_T, PRIVATE_UCHAR_PTR,
        VOID, UINT3, SIZE_T, GLOBAL_UINT_PTR,
        VOID, UINT3, SIZE_T, LOCAL_UINT_PTR,
        VOID, UINT3, SIZE_T, PRIVATE_UINT_PTR,
        VOID, ULONG3, SIZE_T, GLOBAL_ULONG_PTR,
        VOID, ULONG3, SIZE_T, LOCAL_ULONG_PTR,
        VOID, ULONG3, SIZE_T, PRIVATE_ULONG_PTR,
        VOID, USHORT3, SIZE_T, GLOBAL_USHORT_PTR,
        VOID, USHORT3, SIZE_T, LOCAL_USHORT_PTR,
        VOID, USHORT3, SIZE_T, PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, CHAR3, SIZE_T, GENERIC_CHAR_PTR,
        VOID, FLOAT3, SIZE_T, GENERIC_FLOAT_PTR,
        VOID, INT3, SIZE_T, GENERIC_INT_PTR,
        VOID, LONG3, SIZE_T, GENERIC_LONG_PTR,
        VOID, SHORT3, SIZE_T, GENERIC_SHORT_PTR,
        VOID, UCHAR3, SIZE_T, GENERIC_UCHAR_PTR,
        VOID, UINT3, SIZE_T, GENERIC_UINT_PTR,
        VOID, ULONG3, SIZE_T, GENERIC_ULONG_PTR,
        VOID, USHORT3, SIZE_T, GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF3, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE3, SIZE_T, GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF3, SIZE_T, GLOBAL_HALF_PTR,
        VOID, HALF3, SIZE_T, LOCAL_HALF_PTR,
        VOID, HALF3, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE3, SIZE_T, GLOBAL_DOUBLE_PTR,
        VOID, DOUBLE3, SIZE_T, LOCAL_DOUBLE_PTR,
        VOID, DOUBLE3, SIZE_T, PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vstore4: &[Group] = &[
    Group { since: Version::new(1, 2, 0), needs: &[], parameters: 3, types: &[
        VOID, CHAR4, SIZE_T, GLOBAL_CHAR_PTR,
        VOID, CHAR4, SIZE_T, LOCAL_CHAR_PTR,
        VOID, CHAR4, SIZE_T, PRIVATE_CHAR_PTR,
        VOID, FLOAT4, SIZE_T, GLOBAL_FLOAT_PTR,
        VOID, FLOAT4, SIZE_T, LOCAL_FLOAT_PTR,
        VOID, FLOAT4, SIZE_T, PRIVATE_FLOAT_PTR,
        VOID, INT4, SIZE_T, GLOBAL_INT_PTR,
        VOID, INT4, SIZE_T, LOCAL_INT_PTR,
        VOID, INT4, SIZE_T, PRIVATE_INT_PTR,
        VOID, LONG4, SIZE_T, GLOBAL_LONG_PTR,
        VOID, LONG4, SIZE_T, LOCAL_LONG_PTR,
        VOID, LONG4, SIZE_T, PRIVATE_LONG_PTR,
        VOID, SHORT4, SIZE_T, GLOBAL_SHORT_PTR,
        VOID, SHORT4, SIZE_T, LOCAL_SHORT_PTR,
        VOID, SHORT4, SIZE_T, PRIVATE_SHORT_PTR,
        VOID, UCHAR4, SIZE_T, GLOBAL_UCHAR_PTR,
        VOID, UCHAR4, SIZE_T, LOCAL_UCHAR_PTR,
        VOID, UCHAR4, SIZE_T, PRIVATE_UCHAR_PTR,
        VOID, UINT4, SIZE_T, GLOBAL_UINT_PTR,
        VOID, UINT4, SIZE_T, LOCAL_UINT_PTR,
        VOID, UINT4, SIZE_T, PRIVATE_UINT_PTR,
        VOID, ULONG4, SIZE_T, GLOBAL_ULONG_PTR,
        VOID, ULONG4, SIZE_T, LOCAL_ULONG_PTR,
        VOID, ULONG4, SIZE_T, PRIVATE_ULONG_PTR,
        VOID, USHORT4, SIZE_T, GLOBAL_USHORT_PTR,
        VOID, USHORT4, SIZE_T, LOCAL_USHORT_PTR,
        VOID, USHORT4, SIZE_T, PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, CHAR4, SIZE_T, GENERIC_CHAR_PTR,
        VOID, FLOAT4, SIZE_T, GENERIC_FLOAT_PTR,
        VOID, INT4, SIZE_T, GENERIC_INT_PTR,
        VOID, LONG4, SIZE_T, GENERIC_LONG_PTR,
        VOID, SHORT4, SIZE_T, GENERIC_SHORT_PTR,
        VOID, UCHAR4, SIZE_T, GENERIC_UCHAR_PTR,
        VOID, UINT4, SIZE_T, GENERIC_UINT_PTR,
        VOID, ULONG4, SIZE_T, GENERIC_ULONG_PTR,
        VOID, USHORT4, SIZE_T, GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF4, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE4, SIZE_T, GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF4, SIZE_T, GLOBAL_HALF_PTR,
        VOID, HALF4, SIZE_T, LOCAL_HALF_PTR,
        VOID, HALF4, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE4, SIZE_T, GLOBAL_DOUBLE_PTR,
        VOID, DOUBLE4, SIZE_T, LOCAL_DOUBLE_PTR,
        VOID, DOUBLE4, SIZE_T, PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vstore8: &[Group] = &[
    Group { since: Version::new(1, 2, 0), needs: &[], parameters: 3, types: &[
        VOID, CHAR8, SIZE_T, GLOBAL_CHAR_PTR,
        VOID, CHAR8, SIZE_T, LOCAL_CHAR_PTR,
        VOID, CHAR8, SIZE_T, PRIVATE_CHAR_PTR,
        VOID, FLOAT8, SIZE_T, GLOBAL_FLOAT_PTR,
        VOID, FLOAT8, SIZE_T, LOCAL_FLOAT_PTR,
        VOID, FLOAT8, SIZE_T, PRIVATE_FLOAT_PTR,
        VOID, INT8, SIZE_T, GLOBAL_INT_PTR,
        VOID, INT8, SIZE_T, LOCAL_INT_PTR,
        VOID, INT8, SIZE_T, PRIVATE_INT_PTR,
        VOID, LONG8, SIZE_T, GLOBAL_LONG_PTR,
        VOID, LONG8, SIZE_T, LOCAL_LONG_PTR,
        VOID, LONG8, SIZE_T, PRIVATE_LONG_PTR,
        VOID, SHORT8, SIZE_T, GLOBAL_SHORT_PTR,
        VOID, SHORT8, SIZE_T, LOCAL_SHORT_PTR,
        VOID, SHORT8, SIZE_T, PRIVATE_SHORT_PTR,
        VOID, UCHAR8, SIZE_T, GLOBAL_UCHAR_PTR,
        VOID, UCHAR8, SIZE_T, LOCAL_UCHAR_PTR,
        VOID, UCHAR8, SIZE_T, PRIVATE_UCHAR_PTR,
        VOID, UINT8, SIZE_T, GLOBAL_UINT_PTR,
        VOID, UINT8, SIZE_T, LOCAL_UINT_PTR,
        VOID, UINT8, SIZE_T, PRIVATE_UINT_PTR,
        VOID, ULONG8, SIZE_T, GLOBAL_ULONG_PTR,
        VOID, ULONG8, SIZE_T, LOCAL_ULONG_PTR,
        VOID, ULONG8, SIZE_T, PRIVATE_ULONG_PTR,
        VOID, USHORT8, SIZE_T, GLOBAL_USHORT_PTR,
        VOID, USHORT8, SIZE_T, LOCAL_USHORT_PTR,
        VOID, USHORT8, SIZE_T, PRIVATE_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, CHAR8, SIZE_T, GENERIC_CHAR_PTR,
        VOID, FLOAT8, SIZE_T, GENERIC_FLOAT_PTR,
        VOID, INT8, SIZE_T, GENERIC_INT_PTR,
        VOID, LONG8, SIZE_T, GENERIC_LONG_PTR,
        VOID, SHORT8, SIZE_T, GENERIC_SHORT_PTR,
        VOID, UCHAR8, SIZE_T, GENERIC_UCHAR_PTR,
        VOID, UINT8, SIZE_T, GENERIC_UINT_PTR,
        VOID, ULONG8, SIZE_T, GENERIC_ULONG_PTR,
        VOID, USHORT8, SIZE_T, GENERIC_USHORT_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF8, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE8, SIZE_T, GENERIC_DOUBLE_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp16"], parameters: 3, types: &[
        VOID, HALF8, SIZE_T, GLOBAL_HALF_PTR,
        VOID, HALF8, SIZE_T, LOCAL_HALF_PTR,
        VOID, HALF8, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE8, SIZE_T, GLOBAL_DOUBLE_PTR,
        VOID, DOUBLE8, SIZE_T, LOCAL_DOUBLE_PTR,
        VOID, DOUBLE8, SIZE_T, PRIVATE_DOUBLE_PTR,
    ] },
];

pub static vstore_half: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 3, types: &[
        VOID, FLOAT, SIZE_T, GLOBAL_HALF_PTR,
        VOID, FLOAT, SIZE_T, LOCAL_HALF_PTR,
        VOID, FLOAT, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, FLOAT, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE, SIZE_T, GLOBAL_HALF_PTR,
        VOID, DOUBLE, SIZE_T, LOCAL_HALF_PTR,
        VOID, DOUBLE, SIZE_T, PRIVATE_HALF_PTR,
    ] },
];

pub static vstore_half16: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 3, types: &[
        VOID, FLOAT16, SIZE_T, GLOBAL_HALF_PTR,
        VOID, FLOAT16, SIZE_T, LOCAL_HALF_PTR,
        VOID, FLOAT16, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, FLOAT16, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE16, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE16, SIZE_T, GLOBAL_HALF_PTR,
        VOID, DOUBLE16, SIZE_T, LOCAL_HALF_PTR,
        VOID, DOUBLE16, SIZE_T, PRIVATE_HALF_PTR,
    ] },
];

pub static vstore_half2: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 3, types: &[
        VOID, FLOAT2, SIZE_T, GLOBAL_HALF_PTR,
        VOID, FLOAT2, SIZE_T, LOCAL_HALF_PTR,
        VOID, FLOAT2, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, FLOAT2, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE2, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE2, SIZE_T, GLOBAL_HALF_PTR,
        VOID, DOUBLE2, SIZE_T, LOCAL_HALF_PTR,
        VOID, DOUBLE2, SIZE_T, PRIVATE_HALF_PTR,
    ] },
];

pub static vstore_half3: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 3, types: &[
        VOID, FLOAT3, SIZE_T, GLOBAL_HALF_PTR,
        VOID, FLOAT3, SIZE_T, LOCAL_HALF_PTR,
        VOID, FLOAT3, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, FLOAT3, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE3, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE3, SIZE_T, GLOBAL_HALF_PTR,
        VOID, DOUBLE3, SIZE_T, LOCAL_HALF_PTR,
        VOID, DOUBLE3, SIZE_T, PRIVATE_HALF_PTR,
    ] },
];

pub static vstore_half4: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 3, types: &[
        VOID, FLOAT4, SIZE_T, GLOBAL_HALF_PTR,
        VOID, FLOAT4, SIZE_T, LOCAL_HALF_PTR,
        VOID, FLOAT4, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, FLOAT4, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE4, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE4, SIZE_T, GLOBAL_HALF_PTR,
        VOID, DOUBLE4, SIZE_T, LOCAL_HALF_PTR,
        VOID, DOUBLE4, SIZE_T, PRIVATE_HALF_PTR,
    ] },
];

pub static vstore_half8: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 3, types: &[
        VOID, FLOAT8, SIZE_T, GLOBAL_HALF_PTR,
        VOID, FLOAT8, SIZE_T, LOCAL_HALF_PTR,
        VOID, FLOAT8, SIZE_T, PRIVATE_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space"], parameters: 3, types: &[
        VOID, FLOAT8, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(2, 0, 0), needs: &["__opencl_c_generic_address_space", "cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE8, SIZE_T, GENERIC_HALF_PTR,
    ] },
    Group { since: Version::new(1, 2, 0), needs: &["cl_khr_fp64"], parameters: 3, types: &[
        VOID, DOUBLE8, SIZE_T, GLOBAL_HALF_PTR,
        VOID, DOUBLE8, SIZE_T, LOCAL_HALF_PTR,
        VOID, DOUBLE8, SIZE_T, PRIVATE_HALF_PTR,
    ] },
];
