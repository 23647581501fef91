// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family: `math`.

use super::*;

/// OpenCL C's `acos`, for each lane.
#[inline]
pub fn acos<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::acos(x.lane(i)))
}

/// OpenCL C's `acosh`, for each lane.
#[inline]
pub fn acosh<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::acosh(x.lane(i)))
}

/// OpenCL C's `acospi`, for each lane.
#[inline]
pub fn acospi<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::acospi(x.lane(i)))
}

/// OpenCL C's `asin`, for each lane.
#[inline]
pub fn asin<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::asin(x.lane(i)))
}

/// OpenCL C's `asinh`, for each lane.
#[inline]
pub fn asinh<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::asinh(x.lane(i)))
}

/// OpenCL C's `asinpi`, for each lane.
#[inline]
pub fn asinpi<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::asinpi(x.lane(i)))
}

/// OpenCL C's `atan`, for each lane.
#[inline]
pub fn atan<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::atan(x.lane(i)))
}

/// OpenCL C's `atan2`, for each lane.
#[inline]
pub fn atan2<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::atan2(x.lane(i), y.lane(i)))
}

/// OpenCL C's `atan2pi`, for each lane.
#[inline]
pub fn atan2pi<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::atan2pi(x.lane(i), y.lane(i)))
}

/// OpenCL C's `atanh`, for each lane.
#[inline]
pub fn atanh<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::atanh(x.lane(i)))
}

/// OpenCL C's `atanpi`, for each lane.
#[inline]
pub fn atanpi<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::atanpi(x.lane(i)))
}

/// OpenCL C's `cbrt`, for each lane.
#[inline]
pub fn cbrt<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::cbrt(x.lane(i)))
}

/// OpenCL C's `ceil`, for each lane.
#[inline]
pub fn ceil<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::ceil(x.lane(i)))
}

/// OpenCL C's `copysign`, for each lane.
#[inline]
pub fn copysign<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::copysign(x.lane(i), y.lane(i)))
}

/// OpenCL C's `cos`, for each lane.
#[inline]
pub fn cos<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::cos(x.lane(i)))
}

/// OpenCL C's `cosh`, for each lane.
#[inline]
pub fn cosh<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::cosh(x.lane(i)))
}

/// OpenCL C's `cospi`, for each lane.
#[inline]
pub fn cospi<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::cospi(x.lane(i)))
}

/// OpenCL C's `erf`, for each lane.
#[inline]
pub fn erf<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::erf(x.lane(i)))
}

/// OpenCL C's `erfc`, for each lane.
#[inline]
pub fn erfc<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::erfc(x.lane(i)))
}

/// OpenCL C's `exp`, for each lane.
#[inline]
pub fn exp<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::exp(x.lane(i)))
}

/// OpenCL C's `exp10`, for each lane.
#[inline]
pub fn exp10<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::exp10(x.lane(i)))
}

/// OpenCL C's `exp2`, for each lane.
#[inline]
pub fn exp2<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::exp2(x.lane(i)))
}

/// OpenCL C's `expm1`, for each lane.
#[inline]
pub fn expm1<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::expm1(x.lane(i)))
}

/// OpenCL C's `fabs`, for each lane.
#[inline]
pub fn fabs<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::fabs(x.lane(i)))
}

/// OpenCL C's `fdim`, for each lane.
#[inline]
pub fn fdim<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::fdim(x.lane(i), y.lane(i)))
}

/// OpenCL C's `floor`, for each lane.
#[inline]
pub fn floor<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::floor(x.lane(i)))
}

/// OpenCL C's `fma`, for each lane.
#[inline]
pub fn fma<T: Gentype<Element: Float>>(x: T, y: T, z: T) -> T {
    Gentype::from_lanes(|i| lane::fma(x.lane(i), y.lane(i), z.lane(i)))
}

/// OpenCL C's `fmax`, for each lane.
#[inline]
pub fn fmax<T: Gentype<Element: Float>>(x: T, y: impl Operand<T>) -> T {
    let y = y.spread();
    Gentype::from_lanes(|i| lane::fmax(x.lane(i), y.lane(i)))
}

/// OpenCL C's `fmin`, for each lane.
#[inline]
pub fn fmin<T: Gentype<Element: Float>>(x: T, y: impl Operand<T>) -> T {
    let y = y.spread();
    Gentype::from_lanes(|i| lane::fmin(x.lane(i), y.lane(i)))
}

/// OpenCL C's `fmod`, for each lane.
#[inline]
pub fn fmod<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::fmod(x.lane(i), y.lane(i)))
}

/// OpenCL C's `fract`, for each lane.
#[inline]
pub fn fract<T: Gentype<Element: Float>>(x: T, stored: &mut T) -> T {
    forms::split(stored, |i| lane::fract(x.lane(i)))
}

/// OpenCL C's `frexp`, for each lane.
#[inline]
pub fn frexp<T: Gentype<Element: Float>>(x: T, stored: &mut T::With<i32>) -> T {
    forms::split(stored, |i| lane::frexp(x.lane(i)))
}

/// OpenCL C's `half_cos`, for each lane.
#[inline]
pub fn half_cos<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_cos(x.lane(i)))
}

/// OpenCL C's `half_divide`, for each lane.
#[inline]
pub fn half_divide<T: Of<f32>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::half_divide(x.lane(i), y.lane(i)))
}

/// OpenCL C's `half_exp`, for each lane.
#[inline]
pub fn half_exp<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_exp(x.lane(i)))
}

/// OpenCL C's `half_exp10`, for each lane.
#[inline]
pub fn half_exp10<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_exp10(x.lane(i)))
}

/// OpenCL C's `half_exp2`, for each lane.
#[inline]
pub fn half_exp2<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_exp2(x.lane(i)))
}

/// OpenCL C's `half_log`, for each lane.
#[inline]
pub fn half_log<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_log(x.lane(i)))
}

/// OpenCL C's `half_log10`, for each lane.
#[inline]
pub fn half_log10<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_log10(x.lane(i)))
}

/// OpenCL C's `half_log2`, for each lane.
#[inline]
pub fn half_log2<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_log2(x.lane(i)))
}

/// OpenCL C's `half_powr`, for each lane.
#[inline]
pub fn half_powr<T: Of<f32>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::half_powr(x.lane(i), y.lane(i)))
}

/// OpenCL C's `half_recip`, for each lane.
#[inline]
pub fn half_recip<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_recip(x.lane(i)))
}

/// OpenCL C's `half_rsqrt`, for each lane.
#[inline]
pub fn half_rsqrt<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_rsqrt(x.lane(i)))
}

/// OpenCL C's `half_sin`, for each lane.
#[inline]
pub fn half_sin<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_sin(x.lane(i)))
}

/// OpenCL C's `half_sqrt`, for each lane.
#[inline]
pub fn half_sqrt<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_sqrt(x.lane(i)))
}

/// OpenCL C's `half_tan`, for each lane.
#[inline]
pub fn half_tan<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::half_tan(x.lane(i)))
}

/// OpenCL C's `hypot`, for each lane.
#[inline]
pub fn hypot<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::hypot(x.lane(i), y.lane(i)))
}

/// OpenCL C's `ilogb`, for each lane.
#[inline]
pub fn ilogb<T: Gentype<Element: Float>>(x: T) -> T::With<i32> {
    Gentype::from_lanes(|i| lane::ilogb(x.lane(i)))
}

/// OpenCL C's `ldexp`, for each lane.
#[inline]
pub fn ldexp<T: Gentype<Element: Float>>(x: T, y: impl Operand<T::With<i32>>) -> T {
    let y = y.spread();
    Gentype::from_lanes(|i| lane::ldexp(x.lane(i), y.lane(i)))
}

/// OpenCL C's `lgamma`, for each lane.
#[inline]
pub fn lgamma<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::lgamma(x.lane(i)))
}

/// OpenCL C's `lgamma_r`, for each lane.
#[inline]
pub fn lgamma_r<T: Gentype<Element: Float>>(x: T, stored: &mut T::With<i32>) -> T {
    forms::split(stored, |i| lane::lgamma_r(x.lane(i)))
}

/// OpenCL C's `log`, for each lane.
#[inline]
pub fn log<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::log(x.lane(i)))
}

/// OpenCL C's `log10`, for each lane.
#[inline]
pub fn log10<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::log10(x.lane(i)))
}

/// OpenCL C's `log1p`, for each lane.
#[inline]
pub fn log1p<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::log1p(x.lane(i)))
}

/// OpenCL C's `log2`, for each lane.
#[inline]
pub fn log2<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::log2(x.lane(i)))
}

/// OpenCL C's `logb`, for each lane.
#[inline]
pub fn logb<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::logb(x.lane(i)))
}

/// OpenCL C's `mad`, for each lane.
#[inline]
pub fn mad<T: Gentype<Element: Float>>(x: T, y: T, z: T) -> T {
    Gentype::from_lanes(|i| lane::mad(x.lane(i), y.lane(i), z.lane(i)))
}

/// OpenCL C's `maxmag`, for each lane.
#[inline]
pub fn maxmag<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::maxmag(x.lane(i), y.lane(i)))
}

/// OpenCL C's `minmag`, for each lane.
#[inline]
pub fn minmag<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::minmag(x.lane(i), y.lane(i)))
}

/// OpenCL C's `modf`, for each lane.
#[inline]
pub fn modf<T: Gentype<Element: Float>>(x: T, stored: &mut T) -> T {
    forms::split(stored, |i| lane::modf(x.lane(i)))
}

/// OpenCL C's `nan`. [`traits::Nan`] lists its overloads.
#[inline]
pub fn nan<X: traits::Nan>(x: X) -> X::Output {
    X::call(x)
}

/// OpenCL C's `native_cos`, for each lane.
#[inline]
pub fn native_cos<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_cos(x.lane(i)))
}

/// OpenCL C's `native_divide`, for each lane.
#[inline]
pub fn native_divide<T: Of<f32>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::native_divide(x.lane(i), y.lane(i)))
}

/// OpenCL C's `native_exp`, for each lane.
#[inline]
pub fn native_exp<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_exp(x.lane(i)))
}

/// OpenCL C's `native_exp10`, for each lane.
#[inline]
pub fn native_exp10<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_exp10(x.lane(i)))
}

/// OpenCL C's `native_exp2`, for each lane.
#[inline]
pub fn native_exp2<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_exp2(x.lane(i)))
}

/// OpenCL C's `native_log`, for each lane.
#[inline]
pub fn native_log<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_log(x.lane(i)))
}

/// OpenCL C's `native_log10`, for each lane.
#[inline]
pub fn native_log10<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_log10(x.lane(i)))
}

/// OpenCL C's `native_log2`, for each lane.
#[inline]
pub fn native_log2<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_log2(x.lane(i)))
}

/// OpenCL C's `native_powr`, for each lane.
#[inline]
pub fn native_powr<T: Of<f32>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::native_powr(x.lane(i), y.lane(i)))
}

/// OpenCL C's `native_recip`, for each lane.
#[inline]
pub fn native_recip<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_recip(x.lane(i)))
}

/// OpenCL C's `native_rsqrt`, for each lane.
#[inline]
pub fn native_rsqrt<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_rsqrt(x.lane(i)))
}

/// OpenCL C's `native_sin`, for each lane.
#[inline]
pub fn native_sin<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_sin(x.lane(i)))
}

/// OpenCL C's `native_sqrt`, for each lane.
#[inline]
pub fn native_sqrt<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_sqrt(x.lane(i)))
}

/// OpenCL C's `native_tan`, for each lane.
#[inline]
pub fn native_tan<T: Of<f32>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::native_tan(x.lane(i)))
}

/// OpenCL C's `nextafter`, for each lane.
#[inline]
pub fn nextafter<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::nextafter(x.lane(i), y.lane(i)))
}

/// OpenCL C's `pow`, for each lane.
#[inline]
pub fn pow<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::pow(x.lane(i), y.lane(i)))
}

/// OpenCL C's `pown`, for each lane.
#[inline]
pub fn pown<T: Gentype<Element: Float>>(x: T, y: T::With<i32>) -> T {
    Gentype::from_lanes(|i| lane::pown(x.lane(i), y.lane(i)))
}

/// OpenCL C's `powr`, for each lane.
#[inline]
pub fn powr<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::powr(x.lane(i), y.lane(i)))
}

/// OpenCL C's `remainder`, for each lane.
#[inline]
pub fn remainder<T: Gentype<Element: Float>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::remainder(x.lane(i), y.lane(i)))
}

/// OpenCL C's `remquo`, for each lane.
#[inline]
pub fn remquo<T: Gentype<Element: Float>>(x: T, y: T, stored: &mut T::With<i32>) -> T {
    forms::split(stored, |i| lane::remquo(x.lane(i), y.lane(i)))
}

/// OpenCL C's `rint`, for each lane.
#[inline]
pub fn rint<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::rint(x.lane(i)))
}

/// OpenCL C's `rootn`, for each lane.
#[inline]
pub fn rootn<T: Gentype<Element: Float>>(x: T, y: T::With<i32>) -> T {
    Gentype::from_lanes(|i| lane::rootn(x.lane(i), y.lane(i)))
}

/// OpenCL C's `round`, for each lane.
#[inline]
pub fn round<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::round(x.lane(i)))
}

/// OpenCL C's `rsqrt`, for each lane.
#[inline]
pub fn rsqrt<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::rsqrt(x.lane(i)))
}

/// OpenCL C's `sin`, for each lane.
#[inline]
pub fn sin<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::sin(x.lane(i)))
}

/// OpenCL C's `sincos`, for each lane.
#[inline]
pub fn sincos<T: Gentype<Element: Float>>(x: T, stored: &mut T) -> T {
    forms::split(stored, |i| lane::sincos(x.lane(i)))
}

/// OpenCL C's `sinh`, for each lane.
#[inline]
pub fn sinh<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::sinh(x.lane(i)))
}

/// OpenCL C's `sinpi`, for each lane.
#[inline]
pub fn sinpi<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::sinpi(x.lane(i)))
}

/// OpenCL C's `sqrt`, for each lane.
#[inline]
pub fn sqrt<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::sqrt(x.lane(i)))
}

/// OpenCL C's `tan`, for each lane.
#[inline]
pub fn tan<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::tan(x.lane(i)))
}

/// OpenCL C's `tanh`, for each lane.
#[inline]
pub fn tanh<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::tanh(x.lane(i)))
}

/// OpenCL C's `tanpi`, for each lane.
#[inline]
pub fn tanpi<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::tanpi(x.lane(i)))
}

/// OpenCL C's `tgamma`, for each lane.
#[inline]
pub fn tgamma<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::tgamma(x.lane(i)))
}

/// OpenCL C's `trunc`, for each lane.
#[inline]
pub fn trunc<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::trunc(x.lane(i)))
}
