//! The maths functions whose result is an approximation: which definition serves which type.
//!
//! A `double` uses `libm`, or [`double`] where that has no such function. A `half` rounds the `double` result.
//! A `float` has a definition in [`single`] that vectorises, except for the gamma functions.

use super::{double, single};
use crate::number::Float;

macro_rules! with_own_single {
    ($($name:ident($($x:ident),*) = $double:path;)*) => {$(
        #[inline(always)]
        pub fn $name<F: Float>($($x: F),*) -> F {
            if F::IS_SINGLE {
                from_single(single::$name($($x.double() as f32),*))
            } else {
                F::result_of($double($($x.double()),*))
            }
        }
    )*};
}

/// Used only where `F` is `f32`, so that the casts cost nothing.
#[inline(always)]
fn from_single<F: Float>(value: f32) -> F {
    F::of(f32::result(value).into())
}

with_own_single! {
    acos(x) = libm::acos;
    acosh(x) = double::acosh;
    acospi(x) = double::acospi;
    asin(x) = libm::asin;
    asinh(x) = libm::asinh;
    asinpi(x) = double::asinpi;
    atan(x) = libm::atan;
    atan2(y, x) = libm::atan2;
    atan2pi(y, x) = double::atan2pi;
    atanh(x) = libm::atanh;
    atanpi(x) = double::atanpi;
    cbrt(x) = libm::cbrt;
    cos(x) = libm::cos;
    cosh(x) = libm::cosh;
    cospi(x) = double::cospi;
    erf(x) = libm::erf;
    erfc(x) = libm::erfc;
    exp(x) = libm::exp;
    exp10(x) = double::exp10;
    exp2(x) = libm::exp2;
    expm1(x) = libm::expm1;
    hypot(x, y) = libm::hypot;
    log(x) = libm::log;
    log10(x) = libm::log10;
    log1p(x) = libm::log1p;
    log2(x) = libm::log2;
    pow(x, y) = libm::pow;
    powr(x, y) = double::powr;
    rsqrt(x) = double::rsqrt;
    sin(x) = libm::sin;
    sinh(x) = libm::sinh;
    sinpi(x) = double::sinpi;
    tan(x) = libm::tan;
    tanh(x) = libm::tanh;
    tanpi(x) = double::tanpi;
}

pub fn lgamma<F: Float>(x: F) -> F {
    F::result_of(libm::lgamma(x.double()))
}

pub fn tgamma<F: Float>(x: F) -> F {
    F::result_of(libm::tgamma(x.double()))
}

#[inline(always)]
pub fn pown<F: Float>(x: F, n: i32) -> F {
    if F::IS_SINGLE {
        from_single(single::pown(x.double() as f32, n))
    } else {
        F::result_of(libm::pow(x.double(), n.into()))
    }
}

#[inline(always)]
pub fn rootn<F: Float>(x: F, n: i32) -> F {
    if F::IS_SINGLE {
        from_single(single::rootn(x.double() as f32, n))
    } else {
        F::result_of(double::rootn(x.double(), n))
    }
}

#[inline(always)]
pub fn sincos<F: Float>(x: F) -> (F, F) {
    (sin(x), cos(x))
}

pub fn lgamma_r<F: Float>(x: F) -> (F, i32) {
    let x = x.double();
    let (logarithm, sign) = libm::lgamma_r(x);
    let is_pole = x <= 0.0 && x == x.trunc();
    (F::result_of(logarithm), if is_pole { 0 } else { sign })
}
