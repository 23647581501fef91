// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family: `conversion`.

use super::*;

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16_rte<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16_rtn<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16_rtp<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16_rtz<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16_sat<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16_sat_rte<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16_sat_rtn<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16_sat_rtp<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `char16`.
#[inline]
pub fn convert_char16_sat_rtz<T: Lanes<16>>(x: T) -> Char16 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2_rte<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2_rtn<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2_rtp<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2_rtz<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2_sat<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2_sat_rte<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2_sat_rtn<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2_sat_rtp<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `char2`.
#[inline]
pub fn convert_char2_sat_rtz<T: Lanes<2>>(x: T) -> Char2 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3_rte<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3_rtn<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3_rtp<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3_rtz<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3_sat<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3_sat_rte<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3_sat_rtn<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3_sat_rtp<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `char3`.
#[inline]
pub fn convert_char3_sat_rtz<T: Lanes<3>>(x: T) -> Char3 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4_rte<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4_rtn<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4_rtp<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4_rtz<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4_sat<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4_sat_rte<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4_sat_rtn<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4_sat_rtp<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `char4`.
#[inline]
pub fn convert_char4_sat_rtz<T: Lanes<4>>(x: T) -> Char4 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8_rte<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8_rtn<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8_rtp<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8_rtz<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8_sat<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8_sat_rte<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8_sat_rtn<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8_sat_rtp<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `char8`.
#[inline]
pub fn convert_char8_sat_rtz<T: Lanes<8>>(x: T) -> Char8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char_rte<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char_rtn<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char_rtp<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char_rtz<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char_sat<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char_sat_rte<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char_sat_rtn<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char_sat_rtp<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `char`.
#[inline]
pub fn convert_char_sat_rtz<T: Lanes<1>>(x: T) -> i8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `double`.
#[inline]
pub fn convert_double<T: Lanes<1>>(x: T) -> f64 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `double16`.
#[inline]
pub fn convert_double16<T: Lanes<16>>(x: T) -> Double16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `double16`.
#[inline]
pub fn convert_double16_rte<T: Lanes<16>>(x: T) -> Double16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `double16`.
#[inline]
pub fn convert_double16_rtn<T: Lanes<16>>(x: T) -> Double16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `double16`.
#[inline]
pub fn convert_double16_rtp<T: Lanes<16>>(x: T) -> Double16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `double16`.
#[inline]
pub fn convert_double16_rtz<T: Lanes<16>>(x: T) -> Double16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `double2`.
#[inline]
pub fn convert_double2<T: Lanes<2>>(x: T) -> Double2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `double2`.
#[inline]
pub fn convert_double2_rte<T: Lanes<2>>(x: T) -> Double2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `double2`.
#[inline]
pub fn convert_double2_rtn<T: Lanes<2>>(x: T) -> Double2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `double2`.
#[inline]
pub fn convert_double2_rtp<T: Lanes<2>>(x: T) -> Double2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `double2`.
#[inline]
pub fn convert_double2_rtz<T: Lanes<2>>(x: T) -> Double2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `double3`.
#[inline]
pub fn convert_double3<T: Lanes<3>>(x: T) -> Double3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `double3`.
#[inline]
pub fn convert_double3_rte<T: Lanes<3>>(x: T) -> Double3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `double3`.
#[inline]
pub fn convert_double3_rtn<T: Lanes<3>>(x: T) -> Double3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `double3`.
#[inline]
pub fn convert_double3_rtp<T: Lanes<3>>(x: T) -> Double3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `double3`.
#[inline]
pub fn convert_double3_rtz<T: Lanes<3>>(x: T) -> Double3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `double4`.
#[inline]
pub fn convert_double4<T: Lanes<4>>(x: T) -> Double4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `double4`.
#[inline]
pub fn convert_double4_rte<T: Lanes<4>>(x: T) -> Double4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `double4`.
#[inline]
pub fn convert_double4_rtn<T: Lanes<4>>(x: T) -> Double4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `double4`.
#[inline]
pub fn convert_double4_rtp<T: Lanes<4>>(x: T) -> Double4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `double4`.
#[inline]
pub fn convert_double4_rtz<T: Lanes<4>>(x: T) -> Double4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `double8`.
#[inline]
pub fn convert_double8<T: Lanes<8>>(x: T) -> Double8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `double8`.
#[inline]
pub fn convert_double8_rte<T: Lanes<8>>(x: T) -> Double8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `double8`.
#[inline]
pub fn convert_double8_rtn<T: Lanes<8>>(x: T) -> Double8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `double8`.
#[inline]
pub fn convert_double8_rtp<T: Lanes<8>>(x: T) -> Double8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `double8`.
#[inline]
pub fn convert_double8_rtz<T: Lanes<8>>(x: T) -> Double8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `double`.
#[inline]
pub fn convert_double_rte<T: Lanes<1>>(x: T) -> f64 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `double`.
#[inline]
pub fn convert_double_rtn<T: Lanes<1>>(x: T) -> f64 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `double`.
#[inline]
pub fn convert_double_rtp<T: Lanes<1>>(x: T) -> f64 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `double`.
#[inline]
pub fn convert_double_rtz<T: Lanes<1>>(x: T) -> f64 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `float`.
#[inline]
pub fn convert_float<T: Lanes<1>>(x: T) -> f32 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `float16`.
#[inline]
pub fn convert_float16<T: Lanes<16>>(x: T) -> Float16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `float16`.
#[inline]
pub fn convert_float16_rte<T: Lanes<16>>(x: T) -> Float16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `float16`.
#[inline]
pub fn convert_float16_rtn<T: Lanes<16>>(x: T) -> Float16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `float16`.
#[inline]
pub fn convert_float16_rtp<T: Lanes<16>>(x: T) -> Float16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `float16`.
#[inline]
pub fn convert_float16_rtz<T: Lanes<16>>(x: T) -> Float16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `float2`.
#[inline]
pub fn convert_float2<T: Lanes<2>>(x: T) -> Float2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `float2`.
#[inline]
pub fn convert_float2_rte<T: Lanes<2>>(x: T) -> Float2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `float2`.
#[inline]
pub fn convert_float2_rtn<T: Lanes<2>>(x: T) -> Float2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `float2`.
#[inline]
pub fn convert_float2_rtp<T: Lanes<2>>(x: T) -> Float2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `float2`.
#[inline]
pub fn convert_float2_rtz<T: Lanes<2>>(x: T) -> Float2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `float3`.
#[inline]
pub fn convert_float3<T: Lanes<3>>(x: T) -> Float3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `float3`.
#[inline]
pub fn convert_float3_rte<T: Lanes<3>>(x: T) -> Float3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `float3`.
#[inline]
pub fn convert_float3_rtn<T: Lanes<3>>(x: T) -> Float3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `float3`.
#[inline]
pub fn convert_float3_rtp<T: Lanes<3>>(x: T) -> Float3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `float3`.
#[inline]
pub fn convert_float3_rtz<T: Lanes<3>>(x: T) -> Float3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `float4`.
#[inline]
pub fn convert_float4<T: Lanes<4>>(x: T) -> Float4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `float4`.
#[inline]
pub fn convert_float4_rte<T: Lanes<4>>(x: T) -> Float4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `float4`.
#[inline]
pub fn convert_float4_rtn<T: Lanes<4>>(x: T) -> Float4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `float4`.
#[inline]
pub fn convert_float4_rtp<T: Lanes<4>>(x: T) -> Float4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `float4`.
#[inline]
pub fn convert_float4_rtz<T: Lanes<4>>(x: T) -> Float4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `float8`.
#[inline]
pub fn convert_float8<T: Lanes<8>>(x: T) -> Float8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `float8`.
#[inline]
pub fn convert_float8_rte<T: Lanes<8>>(x: T) -> Float8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `float8`.
#[inline]
pub fn convert_float8_rtn<T: Lanes<8>>(x: T) -> Float8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `float8`.
#[inline]
pub fn convert_float8_rtp<T: Lanes<8>>(x: T) -> Float8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `float8`.
#[inline]
pub fn convert_float8_rtz<T: Lanes<8>>(x: T) -> Float8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `float`.
#[inline]
pub fn convert_float_rte<T: Lanes<1>>(x: T) -> f32 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `float`.
#[inline]
pub fn convert_float_rtn<T: Lanes<1>>(x: T) -> f32 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `float`.
#[inline]
pub fn convert_float_rtp<T: Lanes<1>>(x: T) -> f32 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `float`.
#[inline]
pub fn convert_float_rtz<T: Lanes<1>>(x: T) -> f32 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `half`.
#[inline]
pub fn convert_half<T: Lanes<1>>(x: T) -> f16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `half16`.
#[inline]
pub fn convert_half16<T: Lanes<16>>(x: T) -> Half16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `half16`.
#[inline]
pub fn convert_half16_rte<T: Lanes<16>>(x: T) -> Half16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `half16`.
#[inline]
pub fn convert_half16_rtn<T: Lanes<16>>(x: T) -> Half16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `half16`.
#[inline]
pub fn convert_half16_rtp<T: Lanes<16>>(x: T) -> Half16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `half16`.
#[inline]
pub fn convert_half16_rtz<T: Lanes<16>>(x: T) -> Half16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `half2`.
#[inline]
pub fn convert_half2<T: Lanes<2>>(x: T) -> Half2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `half2`.
#[inline]
pub fn convert_half2_rte<T: Lanes<2>>(x: T) -> Half2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `half2`.
#[inline]
pub fn convert_half2_rtn<T: Lanes<2>>(x: T) -> Half2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `half2`.
#[inline]
pub fn convert_half2_rtp<T: Lanes<2>>(x: T) -> Half2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `half2`.
#[inline]
pub fn convert_half2_rtz<T: Lanes<2>>(x: T) -> Half2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `half3`.
#[inline]
pub fn convert_half3<T: Lanes<3>>(x: T) -> Half3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `half3`.
#[inline]
pub fn convert_half3_rte<T: Lanes<3>>(x: T) -> Half3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `half3`.
#[inline]
pub fn convert_half3_rtn<T: Lanes<3>>(x: T) -> Half3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `half3`.
#[inline]
pub fn convert_half3_rtp<T: Lanes<3>>(x: T) -> Half3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `half3`.
#[inline]
pub fn convert_half3_rtz<T: Lanes<3>>(x: T) -> Half3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `half4`.
#[inline]
pub fn convert_half4<T: Lanes<4>>(x: T) -> Half4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `half4`.
#[inline]
pub fn convert_half4_rte<T: Lanes<4>>(x: T) -> Half4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `half4`.
#[inline]
pub fn convert_half4_rtn<T: Lanes<4>>(x: T) -> Half4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `half4`.
#[inline]
pub fn convert_half4_rtp<T: Lanes<4>>(x: T) -> Half4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `half4`.
#[inline]
pub fn convert_half4_rtz<T: Lanes<4>>(x: T) -> Half4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `half8`.
#[inline]
pub fn convert_half8<T: Lanes<8>>(x: T) -> Half8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `half8`.
#[inline]
pub fn convert_half8_rte<T: Lanes<8>>(x: T) -> Half8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `half8`.
#[inline]
pub fn convert_half8_rtn<T: Lanes<8>>(x: T) -> Half8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `half8`.
#[inline]
pub fn convert_half8_rtp<T: Lanes<8>>(x: T) -> Half8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `half8`.
#[inline]
pub fn convert_half8_rtz<T: Lanes<8>>(x: T) -> Half8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `half`.
#[inline]
pub fn convert_half_rte<T: Lanes<1>>(x: T) -> f16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `half`.
#[inline]
pub fn convert_half_rtn<T: Lanes<1>>(x: T) -> f16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `half`.
#[inline]
pub fn convert_half_rtp<T: Lanes<1>>(x: T) -> f16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `half`.
#[inline]
pub fn convert_half_rtz<T: Lanes<1>>(x: T) -> f16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16_rte<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16_rtn<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16_rtp<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16_rtz<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16_sat<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16_sat_rte<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16_sat_rtn<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16_sat_rtp<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `int16`.
#[inline]
pub fn convert_int16_sat_rtz<T: Lanes<16>>(x: T) -> Int16 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2_rte<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2_rtn<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2_rtp<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2_rtz<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2_sat<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2_sat_rte<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2_sat_rtn<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2_sat_rtp<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `int2`.
#[inline]
pub fn convert_int2_sat_rtz<T: Lanes<2>>(x: T) -> Int2 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3_rte<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3_rtn<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3_rtp<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3_rtz<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3_sat<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3_sat_rte<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3_sat_rtn<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3_sat_rtp<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `int3`.
#[inline]
pub fn convert_int3_sat_rtz<T: Lanes<3>>(x: T) -> Int3 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4_rte<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4_rtn<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4_rtp<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4_rtz<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4_sat<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4_sat_rte<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4_sat_rtn<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4_sat_rtp<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `int4`.
#[inline]
pub fn convert_int4_sat_rtz<T: Lanes<4>>(x: T) -> Int4 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8_rte<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8_rtn<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8_rtp<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8_rtz<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8_sat<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8_sat_rte<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8_sat_rtn<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8_sat_rtp<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `int8`.
#[inline]
pub fn convert_int8_sat_rtz<T: Lanes<8>>(x: T) -> Int8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int_rte<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int_rtn<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int_rtp<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int_rtz<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int_sat<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int_sat_rte<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int_sat_rtn<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int_sat_rtp<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `int`.
#[inline]
pub fn convert_int_sat_rtz<T: Lanes<1>>(x: T) -> i32 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16_rte<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16_rtn<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16_rtp<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16_rtz<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16_sat<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16_sat_rte<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16_sat_rtn<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16_sat_rtp<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `long16`.
#[inline]
pub fn convert_long16_sat_rtz<T: Lanes<16>>(x: T) -> Long16 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2_rte<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2_rtn<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2_rtp<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2_rtz<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2_sat<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2_sat_rte<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2_sat_rtn<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2_sat_rtp<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `long2`.
#[inline]
pub fn convert_long2_sat_rtz<T: Lanes<2>>(x: T) -> Long2 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3_rte<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3_rtn<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3_rtp<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3_rtz<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3_sat<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3_sat_rte<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3_sat_rtn<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3_sat_rtp<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `long3`.
#[inline]
pub fn convert_long3_sat_rtz<T: Lanes<3>>(x: T) -> Long3 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4_rte<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4_rtn<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4_rtp<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4_rtz<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4_sat<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4_sat_rte<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4_sat_rtn<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4_sat_rtp<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `long4`.
#[inline]
pub fn convert_long4_sat_rtz<T: Lanes<4>>(x: T) -> Long4 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8_rte<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8_rtn<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8_rtp<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8_rtz<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8_sat<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8_sat_rte<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8_sat_rtn<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8_sat_rtp<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `long8`.
#[inline]
pub fn convert_long8_sat_rtz<T: Lanes<8>>(x: T) -> Long8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long_rte<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long_rtn<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long_rtp<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long_rtz<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long_sat<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long_sat_rte<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long_sat_rtn<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long_sat_rtp<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `long`.
#[inline]
pub fn convert_long_sat_rtz<T: Lanes<1>>(x: T) -> i64 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16_rte<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16_rtn<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16_rtp<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16_rtz<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16_sat<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16_sat_rte<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16_sat_rtn<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16_sat_rtp<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `short16`.
#[inline]
pub fn convert_short16_sat_rtz<T: Lanes<16>>(x: T) -> Short16 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2_rte<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2_rtn<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2_rtp<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2_rtz<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2_sat<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2_sat_rte<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2_sat_rtn<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2_sat_rtp<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `short2`.
#[inline]
pub fn convert_short2_sat_rtz<T: Lanes<2>>(x: T) -> Short2 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3_rte<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3_rtn<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3_rtp<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3_rtz<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3_sat<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3_sat_rte<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3_sat_rtn<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3_sat_rtp<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `short3`.
#[inline]
pub fn convert_short3_sat_rtz<T: Lanes<3>>(x: T) -> Short3 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4_rte<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4_rtn<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4_rtp<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4_rtz<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4_sat<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4_sat_rte<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4_sat_rtn<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4_sat_rtp<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `short4`.
#[inline]
pub fn convert_short4_sat_rtz<T: Lanes<4>>(x: T) -> Short4 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8_rte<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8_rtn<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8_rtp<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8_rtz<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8_sat<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8_sat_rte<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8_sat_rtn<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8_sat_rtp<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `short8`.
#[inline]
pub fn convert_short8_sat_rtz<T: Lanes<8>>(x: T) -> Short8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short_rte<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short_rtn<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short_rtp<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short_rtz<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short_sat<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short_sat_rte<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short_sat_rtn<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short_sat_rtp<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `short`.
#[inline]
pub fn convert_short_sat_rtz<T: Lanes<1>>(x: T) -> i16 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16_rte<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16_rtn<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16_rtp<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16_rtz<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16_sat<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16_sat_rte<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16_sat_rtn<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16_sat_rtp<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uchar16`.
#[inline]
pub fn convert_uchar16_sat_rtz<T: Lanes<16>>(x: T) -> Uchar16 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2_rte<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2_rtn<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2_rtp<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2_rtz<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2_sat<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2_sat_rte<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2_sat_rtn<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2_sat_rtp<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uchar2`.
#[inline]
pub fn convert_uchar2_sat_rtz<T: Lanes<2>>(x: T) -> Uchar2 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3_rte<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3_rtn<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3_rtp<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3_rtz<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3_sat<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3_sat_rte<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3_sat_rtn<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3_sat_rtp<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uchar3`.
#[inline]
pub fn convert_uchar3_sat_rtz<T: Lanes<3>>(x: T) -> Uchar3 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4_rte<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4_rtn<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4_rtp<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4_rtz<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4_sat<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4_sat_rte<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4_sat_rtn<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4_sat_rtp<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uchar4`.
#[inline]
pub fn convert_uchar4_sat_rtz<T: Lanes<4>>(x: T) -> Uchar4 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8_rte<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8_rtn<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8_rtp<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8_rtz<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8_sat<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8_sat_rte<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8_sat_rtn<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8_sat_rtp<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uchar8`.
#[inline]
pub fn convert_uchar8_sat_rtz<T: Lanes<8>>(x: T) -> Uchar8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar_rte<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar_rtn<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar_rtp<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar_rtz<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar_sat<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar_sat_rte<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar_sat_rtn<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar_sat_rtp<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uchar`.
#[inline]
pub fn convert_uchar_sat_rtz<T: Lanes<1>>(x: T) -> u8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16_rte<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16_rtn<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16_rtp<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16_rtz<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16_sat<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16_sat_rte<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16_sat_rtn<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16_sat_rtp<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uint16`.
#[inline]
pub fn convert_uint16_sat_rtz<T: Lanes<16>>(x: T) -> Uint16 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2_rte<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2_rtn<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2_rtp<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2_rtz<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2_sat<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2_sat_rte<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2_sat_rtn<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2_sat_rtp<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uint2`.
#[inline]
pub fn convert_uint2_sat_rtz<T: Lanes<2>>(x: T) -> Uint2 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3_rte<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3_rtn<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3_rtp<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3_rtz<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3_sat<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3_sat_rte<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3_sat_rtn<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3_sat_rtp<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uint3`.
#[inline]
pub fn convert_uint3_sat_rtz<T: Lanes<3>>(x: T) -> Uint3 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4_rte<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4_rtn<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4_rtp<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4_rtz<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4_sat<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4_sat_rte<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4_sat_rtn<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4_sat_rtp<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uint4`.
#[inline]
pub fn convert_uint4_sat_rtz<T: Lanes<4>>(x: T) -> Uint4 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8_rte<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8_rtn<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8_rtp<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8_rtz<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8_sat<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8_sat_rte<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8_sat_rtn<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8_sat_rtp<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uint8`.
#[inline]
pub fn convert_uint8_sat_rtz<T: Lanes<8>>(x: T) -> Uint8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint_rte<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint_rtn<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint_rtp<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint_rtz<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint_sat<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint_sat_rte<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint_sat_rtn<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint_sat_rtp<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `uint`.
#[inline]
pub fn convert_uint_sat_rtz<T: Lanes<1>>(x: T) -> u32 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16_rte<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16_rtn<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16_rtp<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16_rtz<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16_sat<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16_sat_rte<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16_sat_rtn<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16_sat_rtp<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ulong16`.
#[inline]
pub fn convert_ulong16_sat_rtz<T: Lanes<16>>(x: T) -> Ulong16 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2_rte<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2_rtn<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2_rtp<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2_rtz<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2_sat<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2_sat_rte<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2_sat_rtn<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2_sat_rtp<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ulong2`.
#[inline]
pub fn convert_ulong2_sat_rtz<T: Lanes<2>>(x: T) -> Ulong2 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3_rte<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3_rtn<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3_rtp<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3_rtz<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3_sat<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3_sat_rte<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3_sat_rtn<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3_sat_rtp<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ulong3`.
#[inline]
pub fn convert_ulong3_sat_rtz<T: Lanes<3>>(x: T) -> Ulong3 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4_rte<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4_rtn<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4_rtp<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4_rtz<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4_sat<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4_sat_rte<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4_sat_rtn<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4_sat_rtp<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ulong4`.
#[inline]
pub fn convert_ulong4_sat_rtz<T: Lanes<4>>(x: T) -> Ulong4 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8_rte<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8_rtn<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8_rtp<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8_rtz<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8_sat<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8_sat_rte<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8_sat_rtn<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8_sat_rtp<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ulong8`.
#[inline]
pub fn convert_ulong8_sat_rtz<T: Lanes<8>>(x: T) -> Ulong8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong_rte<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong_rtn<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong_rtp<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong_rtz<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong_sat<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong_sat_rte<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong_sat_rtn<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong_sat_rtp<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ulong`.
#[inline]
pub fn convert_ulong_sat_rtz<T: Lanes<1>>(x: T) -> u64 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16_rte<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16_rtn<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16_rtp<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16_rtz<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16_sat<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16_sat_rte<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16_sat_rtn<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16_sat_rtp<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ushort16`.
#[inline]
pub fn convert_ushort16_sat_rtz<T: Lanes<16>>(x: T) -> Ushort16 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2_rte<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2_rtn<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2_rtp<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2_rtz<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2_sat<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2_sat_rte<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2_sat_rtn<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2_sat_rtp<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ushort2`.
#[inline]
pub fn convert_ushort2_sat_rtz<T: Lanes<2>>(x: T) -> Ushort2 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3_rte<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3_rtn<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3_rtp<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3_rtz<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3_sat<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3_sat_rte<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3_sat_rtn<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3_sat_rtp<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ushort3`.
#[inline]
pub fn convert_ushort3_sat_rtz<T: Lanes<3>>(x: T) -> Ushort3 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4_rte<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4_rtn<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4_rtp<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4_rtz<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4_sat<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4_sat_rte<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4_sat_rtn<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4_sat_rtp<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ushort4`.
#[inline]
pub fn convert_ushort4_sat_rtz<T: Lanes<4>>(x: T) -> Ushort4 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8_rte<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8_rtn<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8_rtp<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8_rtz<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8_sat<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8_sat_rte<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8_sat_rtn<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8_sat_rtp<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ushort8`.
#[inline]
pub fn convert_ushort8_sat_rtz<T: Lanes<8>>(x: T) -> Ushort8 {
    forms::convert(x, "_sat_rtz")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort_rte<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "_rte")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort_rtn<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "_rtn")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort_rtp<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "_rtp")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort_rtz<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "_rtz")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort_sat<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "_sat")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort_sat_rte<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "_sat_rte")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort_sat_rtn<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "_sat_rtn")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort_sat_rtp<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "_sat_rtp")
}

/// Converts each lane, to give a `ushort`.
#[inline]
pub fn convert_ushort_sat_rtz<T: Lanes<1>>(x: T) -> u16 {
    forms::convert(x, "_sat_rtz")
}
