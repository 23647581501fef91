// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The conversions over slices.

use half::f16;
use crate::slice::convert;
use crate::types::Scalar;

/// `convert_char(x)` for each element.
#[track_caller]
pub fn convert_char<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char", "", x, results)
}

/// `convert_char_rte(x)` for each element.
#[track_caller]
pub fn convert_char_rte<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char_rte", "_rte", x, results)
}

/// `convert_char_rtn(x)` for each element.
#[track_caller]
pub fn convert_char_rtn<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char_rtn", "_rtn", x, results)
}

/// `convert_char_rtp(x)` for each element.
#[track_caller]
pub fn convert_char_rtp<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char_rtp", "_rtp", x, results)
}

/// `convert_char_rtz(x)` for each element.
#[track_caller]
pub fn convert_char_rtz<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char_rtz", "_rtz", x, results)
}

/// `convert_char_sat(x)` for each element.
#[track_caller]
pub fn convert_char_sat<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char_sat", "_sat", x, results)
}

/// `convert_char_sat_rte(x)` for each element.
#[track_caller]
pub fn convert_char_sat_rte<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char_sat_rte", "_sat_rte", x, results)
}

/// `convert_char_sat_rtn(x)` for each element.
#[track_caller]
pub fn convert_char_sat_rtn<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char_sat_rtn", "_sat_rtn", x, results)
}

/// `convert_char_sat_rtp(x)` for each element.
#[track_caller]
pub fn convert_char_sat_rtp<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char_sat_rtp", "_sat_rtp", x, results)
}

/// `convert_char_sat_rtz(x)` for each element.
#[track_caller]
pub fn convert_char_sat_rtz<T: Scalar>(x: &[T], results: &mut [i8]) {
    convert("convert_char_sat_rtz", "_sat_rtz", x, results)
}

/// `convert_double(x)` for each element.
#[track_caller]
pub fn convert_double<T: Scalar>(x: &[T], results: &mut [f64]) {
    convert("convert_double", "", x, results)
}

/// `convert_double_rte(x)` for each element.
#[track_caller]
pub fn convert_double_rte<T: Scalar>(x: &[T], results: &mut [f64]) {
    convert("convert_double_rte", "_rte", x, results)
}

/// `convert_double_rtn(x)` for each element.
#[track_caller]
pub fn convert_double_rtn<T: Scalar>(x: &[T], results: &mut [f64]) {
    convert("convert_double_rtn", "_rtn", x, results)
}

/// `convert_double_rtp(x)` for each element.
#[track_caller]
pub fn convert_double_rtp<T: Scalar>(x: &[T], results: &mut [f64]) {
    convert("convert_double_rtp", "_rtp", x, results)
}

/// `convert_double_rtz(x)` for each element.
#[track_caller]
pub fn convert_double_rtz<T: Scalar>(x: &[T], results: &mut [f64]) {
    convert("convert_double_rtz", "_rtz", x, results)
}

/// `convert_float(x)` for each element.
#[track_caller]
pub fn convert_float<T: Scalar>(x: &[T], results: &mut [f32]) {
    convert("convert_float", "", x, results)
}

/// `convert_float_rte(x)` for each element.
#[track_caller]
pub fn convert_float_rte<T: Scalar>(x: &[T], results: &mut [f32]) {
    convert("convert_float_rte", "_rte", x, results)
}

/// `convert_float_rtn(x)` for each element.
#[track_caller]
pub fn convert_float_rtn<T: Scalar>(x: &[T], results: &mut [f32]) {
    convert("convert_float_rtn", "_rtn", x, results)
}

/// `convert_float_rtp(x)` for each element.
#[track_caller]
pub fn convert_float_rtp<T: Scalar>(x: &[T], results: &mut [f32]) {
    convert("convert_float_rtp", "_rtp", x, results)
}

/// `convert_float_rtz(x)` for each element.
#[track_caller]
pub fn convert_float_rtz<T: Scalar>(x: &[T], results: &mut [f32]) {
    convert("convert_float_rtz", "_rtz", x, results)
}

/// `convert_half(x)` for each element.
#[track_caller]
pub fn convert_half<T: Scalar>(x: &[T], results: &mut [f16]) {
    convert("convert_half", "", x, results)
}

/// `convert_half_rte(x)` for each element.
#[track_caller]
pub fn convert_half_rte<T: Scalar>(x: &[T], results: &mut [f16]) {
    convert("convert_half_rte", "_rte", x, results)
}

/// `convert_half_rtn(x)` for each element.
#[track_caller]
pub fn convert_half_rtn<T: Scalar>(x: &[T], results: &mut [f16]) {
    convert("convert_half_rtn", "_rtn", x, results)
}

/// `convert_half_rtp(x)` for each element.
#[track_caller]
pub fn convert_half_rtp<T: Scalar>(x: &[T], results: &mut [f16]) {
    convert("convert_half_rtp", "_rtp", x, results)
}

/// `convert_half_rtz(x)` for each element.
#[track_caller]
pub fn convert_half_rtz<T: Scalar>(x: &[T], results: &mut [f16]) {
    convert("convert_half_rtz", "_rtz", x, results)
}

/// `convert_int(x)` for each element.
#[track_caller]
pub fn convert_int<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int", "", x, results)
}

/// `convert_int_rte(x)` for each element.
#[track_caller]
pub fn convert_int_rte<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int_rte", "_rte", x, results)
}

/// `convert_int_rtn(x)` for each element.
#[track_caller]
pub fn convert_int_rtn<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int_rtn", "_rtn", x, results)
}

/// `convert_int_rtp(x)` for each element.
#[track_caller]
pub fn convert_int_rtp<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int_rtp", "_rtp", x, results)
}

/// `convert_int_rtz(x)` for each element.
#[track_caller]
pub fn convert_int_rtz<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int_rtz", "_rtz", x, results)
}

/// `convert_int_sat(x)` for each element.
#[track_caller]
pub fn convert_int_sat<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int_sat", "_sat", x, results)
}

/// `convert_int_sat_rte(x)` for each element.
#[track_caller]
pub fn convert_int_sat_rte<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int_sat_rte", "_sat_rte", x, results)
}

/// `convert_int_sat_rtn(x)` for each element.
#[track_caller]
pub fn convert_int_sat_rtn<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int_sat_rtn", "_sat_rtn", x, results)
}

/// `convert_int_sat_rtp(x)` for each element.
#[track_caller]
pub fn convert_int_sat_rtp<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int_sat_rtp", "_sat_rtp", x, results)
}

/// `convert_int_sat_rtz(x)` for each element.
#[track_caller]
pub fn convert_int_sat_rtz<T: Scalar>(x: &[T], results: &mut [i32]) {
    convert("convert_int_sat_rtz", "_sat_rtz", x, results)
}

/// `convert_long(x)` for each element.
#[track_caller]
pub fn convert_long<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long", "", x, results)
}

/// `convert_long_rte(x)` for each element.
#[track_caller]
pub fn convert_long_rte<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long_rte", "_rte", x, results)
}

/// `convert_long_rtn(x)` for each element.
#[track_caller]
pub fn convert_long_rtn<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long_rtn", "_rtn", x, results)
}

/// `convert_long_rtp(x)` for each element.
#[track_caller]
pub fn convert_long_rtp<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long_rtp", "_rtp", x, results)
}

/// `convert_long_rtz(x)` for each element.
#[track_caller]
pub fn convert_long_rtz<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long_rtz", "_rtz", x, results)
}

/// `convert_long_sat(x)` for each element.
#[track_caller]
pub fn convert_long_sat<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long_sat", "_sat", x, results)
}

/// `convert_long_sat_rte(x)` for each element.
#[track_caller]
pub fn convert_long_sat_rte<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long_sat_rte", "_sat_rte", x, results)
}

/// `convert_long_sat_rtn(x)` for each element.
#[track_caller]
pub fn convert_long_sat_rtn<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long_sat_rtn", "_sat_rtn", x, results)
}

/// `convert_long_sat_rtp(x)` for each element.
#[track_caller]
pub fn convert_long_sat_rtp<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long_sat_rtp", "_sat_rtp", x, results)
}

/// `convert_long_sat_rtz(x)` for each element.
#[track_caller]
pub fn convert_long_sat_rtz<T: Scalar>(x: &[T], results: &mut [i64]) {
    convert("convert_long_sat_rtz", "_sat_rtz", x, results)
}

/// `convert_short(x)` for each element.
#[track_caller]
pub fn convert_short<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short", "", x, results)
}

/// `convert_short_rte(x)` for each element.
#[track_caller]
pub fn convert_short_rte<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short_rte", "_rte", x, results)
}

/// `convert_short_rtn(x)` for each element.
#[track_caller]
pub fn convert_short_rtn<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short_rtn", "_rtn", x, results)
}

/// `convert_short_rtp(x)` for each element.
#[track_caller]
pub fn convert_short_rtp<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short_rtp", "_rtp", x, results)
}

/// `convert_short_rtz(x)` for each element.
#[track_caller]
pub fn convert_short_rtz<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short_rtz", "_rtz", x, results)
}

/// `convert_short_sat(x)` for each element.
#[track_caller]
pub fn convert_short_sat<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short_sat", "_sat", x, results)
}

/// `convert_short_sat_rte(x)` for each element.
#[track_caller]
pub fn convert_short_sat_rte<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short_sat_rte", "_sat_rte", x, results)
}

/// `convert_short_sat_rtn(x)` for each element.
#[track_caller]
pub fn convert_short_sat_rtn<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short_sat_rtn", "_sat_rtn", x, results)
}

/// `convert_short_sat_rtp(x)` for each element.
#[track_caller]
pub fn convert_short_sat_rtp<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short_sat_rtp", "_sat_rtp", x, results)
}

/// `convert_short_sat_rtz(x)` for each element.
#[track_caller]
pub fn convert_short_sat_rtz<T: Scalar>(x: &[T], results: &mut [i16]) {
    convert("convert_short_sat_rtz", "_sat_rtz", x, results)
}

/// `convert_uchar(x)` for each element.
#[track_caller]
pub fn convert_uchar<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar", "", x, results)
}

/// `convert_uchar_rte(x)` for each element.
#[track_caller]
pub fn convert_uchar_rte<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar_rte", "_rte", x, results)
}

/// `convert_uchar_rtn(x)` for each element.
#[track_caller]
pub fn convert_uchar_rtn<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar_rtn", "_rtn", x, results)
}

/// `convert_uchar_rtp(x)` for each element.
#[track_caller]
pub fn convert_uchar_rtp<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar_rtp", "_rtp", x, results)
}

/// `convert_uchar_rtz(x)` for each element.
#[track_caller]
pub fn convert_uchar_rtz<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar_rtz", "_rtz", x, results)
}

/// `convert_uchar_sat(x)` for each element.
#[track_caller]
pub fn convert_uchar_sat<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar_sat", "_sat", x, results)
}

/// `convert_uchar_sat_rte(x)` for each element.
#[track_caller]
pub fn convert_uchar_sat_rte<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar_sat_rte", "_sat_rte", x, results)
}

/// `convert_uchar_sat_rtn(x)` for each element.
#[track_caller]
pub fn convert_uchar_sat_rtn<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar_sat_rtn", "_sat_rtn", x, results)
}

/// `convert_uchar_sat_rtp(x)` for each element.
#[track_caller]
pub fn convert_uchar_sat_rtp<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar_sat_rtp", "_sat_rtp", x, results)
}

/// `convert_uchar_sat_rtz(x)` for each element.
#[track_caller]
pub fn convert_uchar_sat_rtz<T: Scalar>(x: &[T], results: &mut [u8]) {
    convert("convert_uchar_sat_rtz", "_sat_rtz", x, results)
}

/// `convert_uint(x)` for each element.
#[track_caller]
pub fn convert_uint<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint", "", x, results)
}

/// `convert_uint_rte(x)` for each element.
#[track_caller]
pub fn convert_uint_rte<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint_rte", "_rte", x, results)
}

/// `convert_uint_rtn(x)` for each element.
#[track_caller]
pub fn convert_uint_rtn<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint_rtn", "_rtn", x, results)
}

/// `convert_uint_rtp(x)` for each element.
#[track_caller]
pub fn convert_uint_rtp<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint_rtp", "_rtp", x, results)
}

/// `convert_uint_rtz(x)` for each element.
#[track_caller]
pub fn convert_uint_rtz<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint_rtz", "_rtz", x, results)
}

/// `convert_uint_sat(x)` for each element.
#[track_caller]
pub fn convert_uint_sat<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint_sat", "_sat", x, results)
}

/// `convert_uint_sat_rte(x)` for each element.
#[track_caller]
pub fn convert_uint_sat_rte<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint_sat_rte", "_sat_rte", x, results)
}

/// `convert_uint_sat_rtn(x)` for each element.
#[track_caller]
pub fn convert_uint_sat_rtn<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint_sat_rtn", "_sat_rtn", x, results)
}

/// `convert_uint_sat_rtp(x)` for each element.
#[track_caller]
pub fn convert_uint_sat_rtp<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint_sat_rtp", "_sat_rtp", x, results)
}

/// `convert_uint_sat_rtz(x)` for each element.
#[track_caller]
pub fn convert_uint_sat_rtz<T: Scalar>(x: &[T], results: &mut [u32]) {
    convert("convert_uint_sat_rtz", "_sat_rtz", x, results)
}

/// `convert_ulong(x)` for each element.
#[track_caller]
pub fn convert_ulong<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong", "", x, results)
}

/// `convert_ulong_rte(x)` for each element.
#[track_caller]
pub fn convert_ulong_rte<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong_rte", "_rte", x, results)
}

/// `convert_ulong_rtn(x)` for each element.
#[track_caller]
pub fn convert_ulong_rtn<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong_rtn", "_rtn", x, results)
}

/// `convert_ulong_rtp(x)` for each element.
#[track_caller]
pub fn convert_ulong_rtp<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong_rtp", "_rtp", x, results)
}

/// `convert_ulong_rtz(x)` for each element.
#[track_caller]
pub fn convert_ulong_rtz<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong_rtz", "_rtz", x, results)
}

/// `convert_ulong_sat(x)` for each element.
#[track_caller]
pub fn convert_ulong_sat<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong_sat", "_sat", x, results)
}

/// `convert_ulong_sat_rte(x)` for each element.
#[track_caller]
pub fn convert_ulong_sat_rte<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong_sat_rte", "_sat_rte", x, results)
}

/// `convert_ulong_sat_rtn(x)` for each element.
#[track_caller]
pub fn convert_ulong_sat_rtn<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong_sat_rtn", "_sat_rtn", x, results)
}

/// `convert_ulong_sat_rtp(x)` for each element.
#[track_caller]
pub fn convert_ulong_sat_rtp<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong_sat_rtp", "_sat_rtp", x, results)
}

/// `convert_ulong_sat_rtz(x)` for each element.
#[track_caller]
pub fn convert_ulong_sat_rtz<T: Scalar>(x: &[T], results: &mut [u64]) {
    convert("convert_ulong_sat_rtz", "_sat_rtz", x, results)
}

/// `convert_ushort(x)` for each element.
#[track_caller]
pub fn convert_ushort<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort", "", x, results)
}

/// `convert_ushort_rte(x)` for each element.
#[track_caller]
pub fn convert_ushort_rte<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort_rte", "_rte", x, results)
}

/// `convert_ushort_rtn(x)` for each element.
#[track_caller]
pub fn convert_ushort_rtn<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort_rtn", "_rtn", x, results)
}

/// `convert_ushort_rtp(x)` for each element.
#[track_caller]
pub fn convert_ushort_rtp<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort_rtp", "_rtp", x, results)
}

/// `convert_ushort_rtz(x)` for each element.
#[track_caller]
pub fn convert_ushort_rtz<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort_rtz", "_rtz", x, results)
}

/// `convert_ushort_sat(x)` for each element.
#[track_caller]
pub fn convert_ushort_sat<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort_sat", "_sat", x, results)
}

/// `convert_ushort_sat_rte(x)` for each element.
#[track_caller]
pub fn convert_ushort_sat_rte<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort_sat_rte", "_sat_rte", x, results)
}

/// `convert_ushort_sat_rtn(x)` for each element.
#[track_caller]
pub fn convert_ushort_sat_rtn<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort_sat_rtn", "_sat_rtn", x, results)
}

/// `convert_ushort_sat_rtp(x)` for each element.
#[track_caller]
pub fn convert_ushort_sat_rtp<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort_sat_rtp", "_sat_rtp", x, results)
}

/// `convert_ushort_sat_rtz(x)` for each element.
#[track_caller]
pub fn convert_ushort_sat_rtz<T: Scalar>(x: &[T], results: &mut [u16]) {
    convert("convert_ushort_sat_rtz", "_sat_rtz", x, results)
}
