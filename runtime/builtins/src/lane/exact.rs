//! The maths functions whose result is exact or correctly rounded.

use super::common;
use super::relational::{isfinite, isunordered};
use crate::number::{Float, Integer, Real};

#[inline(always)]
pub fn fabs<F: Float>(x: F) -> F {
    F::with_bits(x.bits() & !F::SIGN_BIT)
}

#[inline(always)]
pub fn copysign<F: Float>(magnitude: F, sign: F) -> F {
    F::with_bits(fabs(magnitude).bits() | sign.bits() & F::SIGN_BIT)
}

#[inline(always)]
pub fn ceil<F: Float>(x: F) -> F {
    F::result(x.widen().ceil())
}

#[inline(always)]
pub fn floor<F: Float>(x: F) -> F {
    F::result(x.widen().floor())
}

#[inline(always)]
pub fn rint<F: Float>(x: F) -> F {
    F::result(x.widen().round_ties_even())
}

#[inline(always)]
pub fn round<F: Float>(x: F) -> F {
    F::result(x.widen().round())
}

#[inline(always)]
pub fn trunc<F: Float>(x: F) -> F {
    F::result(x.widen().trunc())
}

#[inline(always)]
pub fn sqrt<F: Float>(x: F) -> F {
    // Given the plain form, LLVM drops the choice of NaN and keeps the CPU's.
    let x = x.widen();
    let root = x.abs().sqrt().copysign(x);
    F::narrow(if x >= F::Work::ZERO { root } else { F::Work::QUIET_NAN })
}

#[inline(always)]
pub fn divide<F: Float>(x: F, y: F) -> F {
    F::result(x.widen() / y.widen())
}

#[inline(always)]
pub fn recip<F: Float>(x: F) -> F {
    F::result(F::Work::ONE / x.widen())
}

#[inline(always)]
pub fn fma<F: Float>(a: F, b: F, c: F) -> F {
    if F::IS_NATIVE {
        F::result(a.widen().fused(b.widen(), c.widen()))
    } else {
        // A double holds the product of two halves, and any sum with a third that is near a tie.
        F::result_of(a.double() * b.double() + c.double())
    }
}

#[inline(always)]
pub fn fdim<F: Float>(x: F, y: F) -> F {
    F::result(if x <= y { F::Work::ZERO } else { x.widen() - y.widen() })
}

#[inline(always)]
pub fn fmax<F: Float>(x: F, y: F) -> F {
    F::result(common::max(x.widen(), y.widen()))
}

#[inline(always)]
pub fn fmin<F: Float>(x: F, y: F) -> F {
    F::result(common::min(x.widen(), y.widen()))
}

#[inline(always)]
pub fn maxmag<F: Float>(x: F, y: F) -> F {
    let otherwise = if fabs(y) > fabs(x) { y } else { fmax(x, y) };
    if fabs(x) > fabs(y) { x } else { otherwise }
}

#[inline(always)]
pub fn minmag<F: Float>(x: F, y: F) -> F {
    let otherwise = if fabs(y) < fabs(x) { y } else { fmin(x, y) };
    if fabs(x) < fabs(y) { x } else { otherwise }
}

/// The fraction above the floor, and the floor.
#[inline(always)]
pub fn fract<F: Float>(x: F) -> (F, F) {
    let (x, limit) = (x.widen(), F::BELOW_ONE.widen());
    let above = x - x.floor();
    let limited = if above > limit { limit } else { above };
    let is_signed_zero = (x == F::Work::ZERO) | (x.abs() == F::Work::INFINITY);
    let fraction = if is_signed_zero { F::Work::ZERO.copysign(x) } else { limited };
    (F::result(fraction), F::result(x.floor()))
}

/// The fraction and the whole part, each with the sign of `x`.
#[inline(always)]
pub fn modf<F: Float>(x: F) -> (F, F) {
    let x = x.widen();
    let fraction = if x.abs() == F::Work::INFINITY { F::Work::ZERO } else { x - x.trunc() };
    (F::result(fraction.copysign(x)), F::result(x.trunc()))
}

pub fn fmod<F: Float>(x: F, y: F) -> F {
    F::result_of(libm::fmod(x.double(), y.double()))
}

/// `fmod` where the quotient is below 2²⁸. A double then cannot round it up to the next whole number.
#[inline(always)]
pub(crate) fn ordinary_fmod(x: f32, y: f32) -> f32 {
    let (dividend, divisor) = (f64::from(x), f64::from(y));
    ((dividend / divisor).trunc().mul_add(-divisor, dividend) as f32).copysign(x)
}

pub fn remainder<F: Float>(x: F, y: F) -> F {
    remquo(x, y).0
}

/// The remainder, and the low seven bits of the quotient with its sign.
pub fn remquo<F: Float>(x: F, y: F) -> (F, i32) {
    let (remainder, quotient) = libm::remquo(x.double(), y.double());
    (F::result_of(remainder), if remainder.is_nan() { 0 } else { quotient % 128 })
}

#[inline(always)]
pub fn frexp<F: Float>(x: F) -> (F, i32) {
    let (fraction, exponent) = if F::IS_DOUBLE {
        libm::frexp(x.double())
    } else {
        // No float is denormal as a double, so the fields are the answer.
        let bits = x.double().to_bits();
        let fraction = f64::from_bits(bits & !f64::INFINITY.to_bits() | 0.5_f64.to_bits());
        (fraction, (bits >> 52 & 0x7FF) as i32 - 1022)
    };
    let has_exponent = isfinite(x) & (x.widen() != F::Work::ZERO);
    if has_exponent { (F::of(fraction), exponent) } else { (F::result(x.widen()), 0) }
}

#[inline(always)]
pub fn ldexp<F: Float>(x: F, exponent: i32) -> F {
    if F::IS_DOUBLE {
        return F::result_of(libm::scalbn(x.double(), exponent));
    }
    // This range takes any float to zero or to infinity, and keeps the product exact.
    let power = f64::from_bits(((exponent.clamp(-300, 300) + 1023) as u64) << 52);
    F::result_of(x.double() * power)
}

/// `FP_ILOGB0` is `i32::MIN`, and `FP_ILOGBNAN` is `i32::MAX`.
pub fn ilogb<F: Float>(x: F) -> i32 {
    if isfinite(x) { libm::ilogb(x.double()) } else { i32::MAX }
}

pub fn logb<F: Float>(x: F) -> F {
    F::result_of(match x.double() {
        0.0 => f64::NEG_INFINITY,
        x if x.is_finite() => libm::ilogb(x).into(),
        x => x.abs(),
    })
}

/// The code is the payload, as far as it fits.
#[inline(always)]
pub fn nan<F: Float>(code: F::Bits) -> F {
    F::with_bits(F::QUIET_NAN.bits() | code & !F::SIGN_BIT)
}

pub fn nextafter<F: Float>(x: F, toward: F) -> F {
    if isunordered(x, toward) {
        F::QUIET_NAN
    } else if x == toward {
        toward
    } else if x.double() == 0.0 {
        copysign(F::with_bits(F::Bits::ONE), toward)
    } else if (x < toward) == x.has_sign() {
        F::with_bits(x.bits().wrapping_sub(F::Bits::ONE))
    } else {
        F::with_bits(x.bits().wrapping_add(F::Bits::ONE))
    }
}
