//! OpenCL C's explicit conversions, and its loads and stores of halves. Each takes a number or an
//! array of them.
//!
//! ```
//! use clspec_image::convert::{convert_float_rtz, convert_uchar_sat_rte};
//!
//! assert_eq!(convert_uchar_sat_rte([-1.0, 0.5, 1.5, 300.0]), [0, 0, 2, 255]);
//! assert_eq!(convert_float_rtz(16_777_219_i32), 16_777_218.0);
//! ```
//!
//! With no rounding in its name, a conversion to an integer rounds toward zero, and one to a float
//! to nearest even.
//! Without `_sat`, an integer that does not fit wraps. A float that does not fit, which the
//! specification leaves to the implementation, saturates either way, and NaN gives 0.

mod halves;
mod numbers;

pub use halves::*;
pub use numbers::Numbers;
pub(crate) use numbers::Rounding;

macro_rules! conversions {
    ($type:ty, $default:ident, $saturate:literal: $plain:ident $rte:ident $rtz:ident $rtp:ident $rtn:ident) => {
        conversions!(@one $type, $saturate, $plain, $default, "with the default rounding");
        conversions!(@one $type, $saturate, $rte, NearestEven, "rounding to nearest even");
        conversions!(@one $type, $saturate, $rtz, TowardZero, "rounding toward zero");
        conversions!(@one $type, $saturate, $rtp, Up, "rounding toward positive infinity");
        conversions!(@one $type, $saturate, $rtn, Down, "rounding toward negative infinity");
    };
    (@one $type:ty, $saturate:tt, $name:ident, $rounding:ident, $how:literal) => {
        #[doc = concat!("Converts to `", stringify!($type), "`, ", $how, ".")]
        #[inline]
        pub fn $name<N: Numbers>(numbers: N) -> N::As<$type> {
            numbers.map_exact(|exact| numbers::Target::from_exact(exact, $saturate, Rounding::$rounding))
        }
    };
}

conversions!(i8, TowardZero, false:
    convert_char convert_char_rte convert_char_rtz convert_char_rtp convert_char_rtn);
conversions!(i8, TowardZero, true:
    convert_char_sat convert_char_sat_rte convert_char_sat_rtz convert_char_sat_rtp convert_char_sat_rtn);
conversions!(u8, TowardZero, false:
    convert_uchar convert_uchar_rte convert_uchar_rtz convert_uchar_rtp convert_uchar_rtn);
conversions!(u8, TowardZero, true:
    convert_uchar_sat convert_uchar_sat_rte convert_uchar_sat_rtz convert_uchar_sat_rtp convert_uchar_sat_rtn);
conversions!(i16, TowardZero, false:
    convert_short convert_short_rte convert_short_rtz convert_short_rtp convert_short_rtn);
conversions!(i16, TowardZero, true:
    convert_short_sat convert_short_sat_rte convert_short_sat_rtz convert_short_sat_rtp convert_short_sat_rtn);
conversions!(u16, TowardZero, false:
    convert_ushort convert_ushort_rte convert_ushort_rtz convert_ushort_rtp convert_ushort_rtn);
conversions!(u16, TowardZero, true:
    convert_ushort_sat convert_ushort_sat_rte convert_ushort_sat_rtz convert_ushort_sat_rtp convert_ushort_sat_rtn);
conversions!(i32, TowardZero, false:
    convert_int convert_int_rte convert_int_rtz convert_int_rtp convert_int_rtn);
conversions!(i32, TowardZero, true:
    convert_int_sat convert_int_sat_rte convert_int_sat_rtz convert_int_sat_rtp convert_int_sat_rtn);
conversions!(u32, TowardZero, false:
    convert_uint convert_uint_rte convert_uint_rtz convert_uint_rtp convert_uint_rtn);
conversions!(u32, TowardZero, true:
    convert_uint_sat convert_uint_sat_rte convert_uint_sat_rtz convert_uint_sat_rtp convert_uint_sat_rtn);
conversions!(i64, TowardZero, false:
    convert_long convert_long_rte convert_long_rtz convert_long_rtp convert_long_rtn);
conversions!(i64, TowardZero, true:
    convert_long_sat convert_long_sat_rte convert_long_sat_rtz convert_long_sat_rtp convert_long_sat_rtn);
conversions!(u64, TowardZero, false:
    convert_ulong convert_ulong_rte convert_ulong_rtz convert_ulong_rtp convert_ulong_rtn);
conversions!(u64, TowardZero, true:
    convert_ulong_sat convert_ulong_sat_rte convert_ulong_sat_rtz convert_ulong_sat_rtp convert_ulong_sat_rtn);
conversions!(f32, NearestEven, false:
    convert_float convert_float_rte convert_float_rtz convert_float_rtp convert_float_rtn);
conversions!(f64, NearestEven, false:
    convert_double convert_double_rte convert_double_rtz convert_double_rtp convert_double_rtn);
#[cfg(feature = "half")]
conversions!(half::f16, NearestEven, false:
    convert_half convert_half_rte convert_half_rtz convert_half_rtp convert_half_rtn);
