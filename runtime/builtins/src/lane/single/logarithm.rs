//! Logarithms and the inverse hyperbolic functions.
//!
//! Each logarithm splits its argument into `2^exponent * (1 + f)`, with `1 + f` between √½ and √2.

use std::{f32, f64};

use super::exponential::{LN_2_HIGH, LN_2_LOW};
use super::long_polynomial;

/// `(log(1 + f) - f) / f²`, to 2^-27. The constant term stands apart, to be added last.
const LOG_CONSTANT: f32 = -0.49999988;
const LOG_REST: [f32; 8] = [
    0.33333325,
    -0.250016,
    0.20002002,
    -0.16608764,
    0.14181177,
    -0.13244627,
    0.12908787,
    -0.076233976,
];

/// The same for `(log2(1 + f) - f * log2(e)) / f²`.
const LOG2_CONSTANT: f32 = -0.72134733;
const LOG2_REST: [f32; 8] = [
    0.4808982,
    -0.36069864,
    0.2885714,
    -0.23956844,
    0.20448811,
    -0.1913813,
    0.18707234,
    -0.110261716,
];

/// What `LOG2_E` lacks of `log2(e)`.
const LOG2_E_LOW: f32 = 1.925963e-8;

/// `log2(1 + f) / f`, to 2^-38.
const WIDE_LOG2: [f64; 14] = [
    1.442695040886574,
    -0.7213475203275588,
    0.48089834880339327,
    -0.3606737931353103,
    0.2885387956656335,
    -0.24044643369059268,
    0.20610712579074517,
    -0.18043674883076236,
    0.16021661194252915,
    -0.1424986280002604,
    0.1302761491849647,
    -0.13462975087980436,
    0.13251004687848117,
    -0.06973640779241368,
];

/// The exponent and `f` of a positive, normal number.
#[inline(always)]
fn split_normal(x: f32) -> (f32, f32) {
    const START: u32 = f32::consts::FRAC_1_SQRT_2.to_bits();
    let offset = x.to_bits().wrapping_sub(START);
    ((offset as i32 >> 23) as f32, f32::from_bits((offset & 0x7F_FFFF) + START) - 1.0)
}

/// The same for a number that may be denormal.
#[inline(always)]
fn split(x: f32) -> (f32, f32) {
    // A denormal's bits are a whole number of 2^-149, and converting that normalises it.
    let is_denormal = x < f32::MIN_POSITIVE;
    let (exponent, f) = split_normal(if is_denormal { x.to_bits() as i32 as f32 } else { x });
    (exponent - if is_denormal { 149.0 } else { 0.0 }, f)
}

#[inline(always)]
fn with_edge_cases(x: f32, logarithm: f32) -> f32 {
    let if_positive = if x == f32::INFINITY { x } else { logarithm };
    let otherwise = if x == 0.0 { f32::NEG_INFINITY } else { f32::NAN };
    if x > 0.0 { if_positive } else { otherwise }
}

#[inline(always)]
fn log_of_parts((exponent, f): (f32, f32)) -> f32 {
    let curvature = f.mul_add(long_polynomial(f, &LOG_REST), LOG_CONSTANT);
    exponent.mul_add(LN_2_HIGH, f + (f * f).mul_add(curvature, exponent * LN_2_LOW))
}

#[inline(always)]
fn log2_of_parts((exponent, f): (f32, f32)) -> f32 {
    let curvature = f.mul_add(long_polynomial(f, &LOG2_REST), LOG2_CONSTANT);
    exponent + f.mul_add(f32::consts::LOG2_E, f * f.mul_add(curvature, LOG2_E_LOW))
}

#[inline(always)]
fn wide_log2_of_parts((exponent, f): (f32, f32)) -> f64 {
    f64::from(f).mul_add(long_polynomial(f.into(), &WIDE_LOG2), exponent.into())
}

#[inline(always)]
pub fn log(x: f32) -> f32 {
    with_edge_cases(x, log_of_parts(split(x)))
}

#[inline(always)]
pub fn ordinary_log(x: f32) -> f32 {
    log_of_parts(split_normal(x))
}

#[inline(always)]
pub fn log2(x: f32) -> f32 {
    with_edge_cases(x, log2_of_parts(split(x)))
}

#[inline(always)]
pub fn ordinary_log2(x: f32) -> f32 {
    log2_of_parts(split_normal(x))
}

#[inline(always)]
pub fn log10(x: f32) -> f32 {
    with_edge_cases(x, (wide_log2_of_parts(split(x)) * f64::consts::LOG10_2) as f32)
}

/// `log2(|x|)`, good to 2^-38.
#[inline(always)]
pub(super) fn wide_log2(x: f32) -> f64 {
    let magnitude = x.abs();
    let (exponent, f) = split(magnitude);
    // `f` is finite whatever `x` is, so an infinite or NaN exponent decides the sum.
    let nonzero = if magnitude < f32::INFINITY { exponent } else { magnitude };
    wide_log2_of_parts((if magnitude == 0.0 { f32::NEG_INFINITY } else { nonzero }, f))
}

#[inline(always)]
pub(super) fn ordinary_wide_log2(x: f32) -> f64 {
    wide_log2_of_parts(split_normal(x))
}

/// `log(1 + x)` as a float.
#[inline(always)]
fn log_of_one_plus(x: f64) -> f32 {
    const START: u64 = f64::consts::FRAC_1_SQRT_2.to_bits();
    const FRACTION: u64 = (1 << 52) - 1;
    let offset = (1.0 + x).to_bits().wrapping_sub(START);
    let exponent = (offset >> 32) as i32 >> 20;
    // With no exponent to take out, `x` is `f` itself, and has the digits that the sum lost.
    let f = if exponent == 0 { x } else { f64::from_bits((offset & FRACTION) + START) - 1.0 };
    let logarithm = f.mul_add(long_polynomial(f, &WIDE_LOG2), exponent.into()) * f64::consts::LN_2;

    let if_above = if x == f64::INFINITY { x } else { logarithm };
    let otherwise = if x == -1.0 { f64::NEG_INFINITY } else { f64::NAN };
    (if x > -1.0 { if_above } else { otherwise }) as f32
}

#[inline(always)]
pub fn log1p(x: f32) -> f32 {
    log_of_one_plus(x.into()).copysign(x)
}

#[inline(always)]
pub fn asinh(x: f32) -> f32 {
    let magnitude = f64::from(x.abs());
    let logarithm = log_of_one_plus(magnitude + (magnitude.mul_add(magnitude, 1.0).sqrt() - 1.0));
    // The root loses the square of a small argument, which is its own nearest result.
    if x.abs() < 1.0 / 4096.0 { x } else { logarithm.copysign(x) }
}

#[inline(always)]
pub fn acosh(x: f32) -> f32 {
    let wide = f64::from(x);
    let logarithm = log_of_one_plus(wide - 1.0 + wide.mul_add(wide, -1.0).sqrt());
    if x < 1.0 { f32::NAN } else { logarithm }
}

#[inline(always)]
pub fn atanh(x: f32) -> f32 {
    let magnitude = f64::from(x.abs());
    (0.5 * log_of_one_plus(2.0 * magnitude / (1.0 - magnitude))).copysign(x)
}
