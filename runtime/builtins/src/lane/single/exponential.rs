//! Exponentials, the hyperbolic functions and the error function.

use std::{f32, f64};

use super::{DOUBLE_ROUNDER, Domain, SINGLE_ROUNDER, limit, long_polynomial, polynomial};

/// `(exp(r) - 1 - r) / r²` for `|r| <= ln(2) / 2`, to 2^-28.
const EXP: [f32; 5] = [0.49999994, 0.16666521, 0.041668277, 0.008368687, 0.0013819822];

/// `(exp2(r) - 1) / r` for `|r| <= 0.5`, to 2^-28.
const EXP2: [f32; 6] =
    [f32::consts::LN_2, 0.24022648, 0.055503596, 0.009618499, 0.001339097, 0.0001532931];

/// The same, to 2^-32 of `exp2(r) - 1`.
const WIDE_EXP2: [f64; 7] = [
    0.693147180581573,
    0.2402265092005107,
    0.05550410727569742,
    0.009618057037107329,
    0.0013333669480984755,
    0.0001546132986372389,
    1.5252711924481241e-5,
];

/// `erf(x) / x` in powers of `x² / 8 - 1`, for `|x| <= 4`, to 2^-31.
const ERF: [f64; 19] = [
    0.3535309956701644,
    -0.1765762352939955,
    0.13167511293602657,
    -0.10771031868783089,
    0.09020908246267441,
    -0.07473010720609007,
    0.05988626973462836,
    -0.045746800536741586,
    0.03306182690195987,
    -0.022553964443054294,
    0.014355045425658087,
    -0.008400801475095148,
    0.004821106103233453,
    -0.0028911779279917455,
    0.0013626609003637518,
    -0.0003363623191919086,
    0.00019945154530684144,
    -0.00024381737790539322,
    8.802980863398709e-5,
];

/// `erfc(x) * exp(x²) / t` in powers of `t = 3 / (3 + x)`, for `0 <= x <= 10.25`, to 2^-34.
const ERFC: [f64; 12] = [
    0.18806722630348327,
    0.187953347394476,
    0.1789563053863925,
    0.14702590657282805,
    0.17325961410788066,
    -0.05975541449350312,
    0.4110668339063398,
    -0.5560585569755491,
    0.6634248831094215,
    -0.48911331494326227,
    0.1823427682823012,
    -0.02716959863881318,
];

/// `ln(2)` in two parts. The first is short enough that its product with any exponent is exact.
pub(super) const LN_2_HIGH: f32 = 0.69314575;
pub(super) const LN_2_LOW: f32 = 1.4286068e-6;

/// Where the results are normal floats.
pub const EXP_DOMAIN: Domain = Domain::magnitudes(0.0, 86.0);
pub const EXP2_DOMAIN: Domain = Domain::magnitudes(0.0, 125.0);

#[inline(always)]
pub fn exp(x: f32) -> f32 {
    scale(split_exp(limit(x, -104.5, 89.0)))
}

#[inline(always)]
pub fn ordinary_exp(x: f32) -> f32 {
    scale_to_normal(split_exp(x))
}

#[inline(always)]
pub fn exp2(x: f32) -> f32 {
    scale(split_exp2(limit(x, -151.0, 129.0)))
}

#[inline(always)]
pub fn ordinary_exp2(x: f32) -> f32 {
    scale_to_normal(split_exp2(x))
}

/// A result that is yet to be multiplied by a power of two.
struct Unscaled {
    near_one: f32,
    /// The exponent plus `SINGLE_ROUNDER`.
    rounded: f32,
}

#[inline(always)]
fn split_exp(x: f32) -> Unscaled {
    let rounded = x.mul_add(f32::consts::LOG2_E, SINGLE_ROUNDER);
    let exponent = rounded - SINGLE_ROUNDER;
    let (high, low) = (exponent.mul_add(-LN_2_HIGH, x), exponent * -LN_2_LOW);
    let r = high + low;
    Unscaled { near_one: 1.0 + (high + (r * r).mul_add(long_polynomial(r, &EXP), low)), rounded }
}

#[inline(always)]
fn split_exp2(x: f32) -> Unscaled {
    let rounded = x + SINGLE_ROUNDER;
    let r = x - (rounded - SINGLE_ROUNDER);
    Unscaled { near_one: r.mul_add(polynomial(r, &EXP2), 1.0), rounded }
}

#[inline(always)]
fn scale_to_normal(Unscaled { near_one, rounded }: Unscaled) -> f32 {
    f32::from_bits(near_one.to_bits().wrapping_add(rounded.to_bits() << 23))
}

/// This takes two steps, since the power of two may not be a normal float.
#[inline(always)]
fn scale(Unscaled { near_one, rounded }: Unscaled) -> f32 {
    let power_of_two = |exponent: i32| f32::from_bits((exponent as u32).wrapping_add(127) << 23);
    let exponent = rounded.to_bits().wrapping_sub(SINGLE_ROUNDER.to_bits()) as i32;
    let half = exponent >> 1;
    // Some CPUs take a hundred cycles over an underflow, so a certain one multiplies by zero instead.
    let rest = if exponent < -150 { 0.0 } else { power_of_two(exponent - half) };
    near_one * power_of_two(half) * rest
}

/// `exp2(x)` as a power of two and a fraction by which to grow it. `|x|` must be below 1000.
#[inline(always)]
fn split_wide_exp2(x: f64) -> (f64, f64) {
    let rounded = x + (DOUBLE_ROUNDER + 1023.0);
    let r = x - (rounded - (DOUBLE_ROUNDER + 1023.0));
    (f64::from_bits(rounded.to_bits() << 52), r * long_polynomial(r, &WIDE_EXP2))
}

/// `exp2(x)`, good to 2^-32 wherever a float can hold it.
#[inline(always)]
pub(super) fn wide_exp2(x: f64) -> f64 {
    let (power, growth) = split_wide_exp2(limit(x, -200.0, 200.0));
    power.mul_add(growth, power)
}

/// `exp2(x) - 1`, for `|x|` below 1000.
#[inline(always)]
fn wide_exp2_minus_one(x: f64) -> f64 {
    let (power, growth) = split_wide_exp2(x);
    power.mul_add(growth, power - 1.0)
}

#[inline(always)]
pub fn exp10(x: f32) -> f32 {
    wide_exp2(f64::from(x) * f64::consts::LOG2_10) as f32
}

#[inline(always)]
pub fn expm1(x: f32) -> f32 {
    let grown = wide_exp2_minus_one(f64::from(limit(x, -90.0, 90.0)) * f64::consts::LOG2_E);
    (grown as f32).copysign(x)
}

/// `|x|`, but no more than `highest`, past which the function no longer changes as a float.
#[inline(always)]
fn magnitude_up_to(x: f32, highest: f32) -> f64 {
    if x.abs() > highest { highest } else { x.abs() }.into()
}

#[inline(always)]
pub fn sinh(x: f32) -> f32 {
    let grown = wide_exp2_minus_one(magnitude_up_to(x, 90.0) * f64::consts::LOG2_E);
    ((0.5 * (grown + grown / (grown + 1.0))) as f32).copysign(x)
}

#[inline(always)]
pub fn cosh(x: f32) -> f32 {
    let power = wide_exp2(f64::from(x.abs()) * f64::consts::LOG2_E);
    (0.5 * (power + 1.0 / power)) as f32
}

#[inline(always)]
pub fn tanh(x: f32) -> f32 {
    let grown = wide_exp2_minus_one(magnitude_up_to(x, 10.0) * (2.0 * f64::consts::LOG2_E));
    ((grown / (grown + 2.0)) as f32).copysign(x)
}

#[inline(always)]
pub fn erf(x: f32) -> f32 {
    let magnitude = magnitude_up_to(x, 4.0);
    let centred = magnitude.mul_add(magnitude * 0.125, -1.0);
    ((magnitude * long_polynomial(centred, &ERF)) as f32).copysign(x)
}

#[inline(always)]
pub fn erfc(x: f32) -> f32 {
    let magnitude = magnitude_up_to(x, 10.25);
    let t = 3.0 / (3.0 + magnitude);
    let bell = wide_exp2(magnitude * magnitude * -f64::consts::LOG2_E);
    let tail = bell * t * long_polynomial(t, &ERFC);
    (if x < 0.0 { 2.0 - tail } else { tail }) as f32
}
