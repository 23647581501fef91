// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family: `reinterpretation`.

use super::*;

/// The same bytes as a `char`.
#[inline]
pub fn as_char<T: Bytes<1>>(x: T) -> i8 {
    bytemuck::cast(x)
}

/// The same bytes as a `char16`.
#[inline]
pub fn as_char16<T: Bytes<16>>(x: T) -> Char16 {
    bytemuck::cast(x)
}

/// The same bytes as a `char2`.
#[inline]
pub fn as_char2<T: Bytes<2>>(x: T) -> Char2 {
    bytemuck::cast(x)
}

/// The same bytes as a `char3`.
#[inline]
pub fn as_char3<T: Bytes<4>>(x: T) -> Char3 {
    bytemuck::cast(x)
}

/// The same bytes as a `char4`.
#[inline]
pub fn as_char4<T: Bytes<4>>(x: T) -> Char4 {
    bytemuck::cast(x)
}

/// The same bytes as a `char8`.
#[inline]
pub fn as_char8<T: Bytes<8>>(x: T) -> Char8 {
    bytemuck::cast(x)
}

/// The same bytes as a `double`.
#[inline]
pub fn as_double<T: Bytes<8>>(x: T) -> f64 {
    bytemuck::cast(x)
}

/// The same bytes as a `double16`.
#[inline]
pub fn as_double16<T: Bytes<128>>(x: T) -> Double16 {
    bytemuck::cast(x)
}

/// The same bytes as a `double2`.
#[inline]
pub fn as_double2<T: Bytes<16>>(x: T) -> Double2 {
    bytemuck::cast(x)
}

/// The same bytes as a `double3`.
#[inline]
pub fn as_double3<T: Bytes<32>>(x: T) -> Double3 {
    bytemuck::cast(x)
}

/// The same bytes as a `double4`.
#[inline]
pub fn as_double4<T: Bytes<32>>(x: T) -> Double4 {
    bytemuck::cast(x)
}

/// The same bytes as a `double8`.
#[inline]
pub fn as_double8<T: Bytes<64>>(x: T) -> Double8 {
    bytemuck::cast(x)
}

/// The same bytes as a `float`.
#[inline]
pub fn as_float<T: Bytes<4>>(x: T) -> f32 {
    bytemuck::cast(x)
}

/// The same bytes as a `float16`.
#[inline]
pub fn as_float16<T: Bytes<64>>(x: T) -> Float16 {
    bytemuck::cast(x)
}

/// The same bytes as a `float2`.
#[inline]
pub fn as_float2<T: Bytes<8>>(x: T) -> Float2 {
    bytemuck::cast(x)
}

/// The same bytes as a `float3`.
#[inline]
pub fn as_float3<T: Bytes<16>>(x: T) -> Float3 {
    bytemuck::cast(x)
}

/// The same bytes as a `float4`.
#[inline]
pub fn as_float4<T: Bytes<16>>(x: T) -> Float4 {
    bytemuck::cast(x)
}

/// The same bytes as a `float8`.
#[inline]
pub fn as_float8<T: Bytes<32>>(x: T) -> Float8 {
    bytemuck::cast(x)
}

/// The same bytes as a `half`.
#[inline]
pub fn as_half<T: Bytes<2>>(x: T) -> f16 {
    bytemuck::cast(x)
}

/// The same bytes as a `half16`.
#[inline]
pub fn as_half16<T: Bytes<32>>(x: T) -> Half16 {
    bytemuck::cast(x)
}

/// The same bytes as a `half2`.
#[inline]
pub fn as_half2<T: Bytes<4>>(x: T) -> Half2 {
    bytemuck::cast(x)
}

/// The same bytes as a `half3`.
#[inline]
pub fn as_half3<T: Bytes<8>>(x: T) -> Half3 {
    bytemuck::cast(x)
}

/// The same bytes as a `half4`.
#[inline]
pub fn as_half4<T: Bytes<8>>(x: T) -> Half4 {
    bytemuck::cast(x)
}

/// The same bytes as a `half8`.
#[inline]
pub fn as_half8<T: Bytes<16>>(x: T) -> Half8 {
    bytemuck::cast(x)
}

/// The same bytes as a `int`.
#[inline]
pub fn as_int<T: Bytes<4>>(x: T) -> i32 {
    bytemuck::cast(x)
}

/// The same bytes as a `int16`.
#[inline]
pub fn as_int16<T: Bytes<64>>(x: T) -> Int16 {
    bytemuck::cast(x)
}

/// The same bytes as a `int2`.
#[inline]
pub fn as_int2<T: Bytes<8>>(x: T) -> Int2 {
    bytemuck::cast(x)
}

/// The same bytes as a `int3`.
#[inline]
pub fn as_int3<T: Bytes<16>>(x: T) -> Int3 {
    bytemuck::cast(x)
}

/// The same bytes as a `int4`.
#[inline]
pub fn as_int4<T: Bytes<16>>(x: T) -> Int4 {
    bytemuck::cast(x)
}

/// The same bytes as a `int8`.
#[inline]
pub fn as_int8<T: Bytes<32>>(x: T) -> Int8 {
    bytemuck::cast(x)
}

/// The same bytes as a `long`.
#[inline]
pub fn as_long<T: Bytes<8>>(x: T) -> i64 {
    bytemuck::cast(x)
}

/// The same bytes as a `long16`.
#[inline]
pub fn as_long16<T: Bytes<128>>(x: T) -> Long16 {
    bytemuck::cast(x)
}

/// The same bytes as a `long2`.
#[inline]
pub fn as_long2<T: Bytes<16>>(x: T) -> Long2 {
    bytemuck::cast(x)
}

/// The same bytes as a `long3`.
#[inline]
pub fn as_long3<T: Bytes<32>>(x: T) -> Long3 {
    bytemuck::cast(x)
}

/// The same bytes as a `long4`.
#[inline]
pub fn as_long4<T: Bytes<32>>(x: T) -> Long4 {
    bytemuck::cast(x)
}

/// The same bytes as a `long8`.
#[inline]
pub fn as_long8<T: Bytes<64>>(x: T) -> Long8 {
    bytemuck::cast(x)
}

/// The same bytes as a `short`.
#[inline]
pub fn as_short<T: Bytes<2>>(x: T) -> i16 {
    bytemuck::cast(x)
}

/// The same bytes as a `short16`.
#[inline]
pub fn as_short16<T: Bytes<32>>(x: T) -> Short16 {
    bytemuck::cast(x)
}

/// The same bytes as a `short2`.
#[inline]
pub fn as_short2<T: Bytes<4>>(x: T) -> Short2 {
    bytemuck::cast(x)
}

/// The same bytes as a `short3`.
#[inline]
pub fn as_short3<T: Bytes<8>>(x: T) -> Short3 {
    bytemuck::cast(x)
}

/// The same bytes as a `short4`.
#[inline]
pub fn as_short4<T: Bytes<8>>(x: T) -> Short4 {
    bytemuck::cast(x)
}

/// The same bytes as a `short8`.
#[inline]
pub fn as_short8<T: Bytes<16>>(x: T) -> Short8 {
    bytemuck::cast(x)
}

/// The same bytes as a `uchar`.
#[inline]
pub fn as_uchar<T: Bytes<1>>(x: T) -> u8 {
    bytemuck::cast(x)
}

/// The same bytes as a `uchar16`.
#[inline]
pub fn as_uchar16<T: Bytes<16>>(x: T) -> Uchar16 {
    bytemuck::cast(x)
}

/// The same bytes as a `uchar2`.
#[inline]
pub fn as_uchar2<T: Bytes<2>>(x: T) -> Uchar2 {
    bytemuck::cast(x)
}

/// The same bytes as a `uchar3`.
#[inline]
pub fn as_uchar3<T: Bytes<4>>(x: T) -> Uchar3 {
    bytemuck::cast(x)
}

/// The same bytes as a `uchar4`.
#[inline]
pub fn as_uchar4<T: Bytes<4>>(x: T) -> Uchar4 {
    bytemuck::cast(x)
}

/// The same bytes as a `uchar8`.
#[inline]
pub fn as_uchar8<T: Bytes<8>>(x: T) -> Uchar8 {
    bytemuck::cast(x)
}

/// The same bytes as a `uint`.
#[inline]
pub fn as_uint<T: Bytes<4>>(x: T) -> u32 {
    bytemuck::cast(x)
}

/// The same bytes as a `uint16`.
#[inline]
pub fn as_uint16<T: Bytes<64>>(x: T) -> Uint16 {
    bytemuck::cast(x)
}

/// The same bytes as a `uint2`.
#[inline]
pub fn as_uint2<T: Bytes<8>>(x: T) -> Uint2 {
    bytemuck::cast(x)
}

/// The same bytes as a `uint3`.
#[inline]
pub fn as_uint3<T: Bytes<16>>(x: T) -> Uint3 {
    bytemuck::cast(x)
}

/// The same bytes as a `uint4`.
#[inline]
pub fn as_uint4<T: Bytes<16>>(x: T) -> Uint4 {
    bytemuck::cast(x)
}

/// The same bytes as a `uint8`.
#[inline]
pub fn as_uint8<T: Bytes<32>>(x: T) -> Uint8 {
    bytemuck::cast(x)
}

/// The same bytes as a `ulong`.
#[inline]
pub fn as_ulong<T: Bytes<8>>(x: T) -> u64 {
    bytemuck::cast(x)
}

/// The same bytes as a `ulong16`.
#[inline]
pub fn as_ulong16<T: Bytes<128>>(x: T) -> Ulong16 {
    bytemuck::cast(x)
}

/// The same bytes as a `ulong2`.
#[inline]
pub fn as_ulong2<T: Bytes<16>>(x: T) -> Ulong2 {
    bytemuck::cast(x)
}

/// The same bytes as a `ulong3`.
#[inline]
pub fn as_ulong3<T: Bytes<32>>(x: T) -> Ulong3 {
    bytemuck::cast(x)
}

/// The same bytes as a `ulong4`.
#[inline]
pub fn as_ulong4<T: Bytes<32>>(x: T) -> Ulong4 {
    bytemuck::cast(x)
}

/// The same bytes as a `ulong8`.
#[inline]
pub fn as_ulong8<T: Bytes<64>>(x: T) -> Ulong8 {
    bytemuck::cast(x)
}

/// The same bytes as a `ushort`.
#[inline]
pub fn as_ushort<T: Bytes<2>>(x: T) -> u16 {
    bytemuck::cast(x)
}

/// The same bytes as a `ushort16`.
#[inline]
pub fn as_ushort16<T: Bytes<32>>(x: T) -> Ushort16 {
    bytemuck::cast(x)
}

/// The same bytes as a `ushort2`.
#[inline]
pub fn as_ushort2<T: Bytes<4>>(x: T) -> Ushort2 {
    bytemuck::cast(x)
}

/// The same bytes as a `ushort3`.
#[inline]
pub fn as_ushort3<T: Bytes<8>>(x: T) -> Ushort3 {
    bytemuck::cast(x)
}

/// The same bytes as a `ushort4`.
#[inline]
pub fn as_ushort4<T: Bytes<8>>(x: T) -> Ushort4 {
    bytemuck::cast(x)
}

/// The same bytes as a `ushort8`.
#[inline]
pub fn as_ushort8<T: Bytes<16>>(x: T) -> Ushort8 {
    bytemuck::cast(x)
}
