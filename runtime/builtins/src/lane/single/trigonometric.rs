//! The trigonometric functions and their inverses.

use std::f64::consts::{FRAC_1_PI, FRAC_2_PI, FRAC_PI_2, PI};

use super::{DOUBLE_ROUNDER, Domain, long_polynomial, polynomial};

/// What `PI` lacks of π.
const PI_LOW: f64 = 1.2246467991473532e-16;

/// The first 256 bits of 1 / 2π.
const TURNS_PER_RADIAN: [u64; 4] =
    [0x28BE_60DB_9391_054A, 0x7F09_D5F4_7D4D_3770, 0x36D8_A566_4F10_E410, 0x7F94_58EA_F7AE_F158];

/// `sin(r) / r` in powers of `r²`, for `|r| <= π / 2`, to 2^-35.
const SIN: [f64; 6] = [
    0.9999999999785855,
    -0.1666666660823001,
    0.008333330699172473,
    -0.00019840830158435784,
    2.7523836517882008e-6,
    -2.3865983857623464e-8,
];

/// `tan(r) / r` in powers of `r²`, from six levels of Lambert's continued fraction. For `|r| <= π / 4`, to 2^-33.
const TAN_NUMERATOR: [f64; 3] = [10395.0, -1260.0, 21.0];
const TAN_DENOMINATOR: [f64; 4] = [10395.0, -4725.0, 210.0, -1.0];

/// `atan(r) / r` in powers of `r²`, for `|r| <= 1`, to 2^-31.
const ATAN: [f64; 11] = [
    0.9999999996281692,
    -0.3333332393401129,
    0.199996045949491,
    -0.14279159104014233,
    0.11054497824135373,
    -0.08798759672087791,
    0.0671608008869954,
    -0.04435711802570651,
    0.022274040123937994,
    -0.0071992379552188535,
    0.0010910819414811199,
];

/// The angles that π in two doubles is enough to reduce, with infinity and NaN, which give NaN anyway.
pub const MODERATE_ANGLES: Domain = Domain::magnitudes(f32::INFINITY, (1_u64 << 40) as f32);

#[inline(always)]
fn is_moderate(x: f32) -> bool {
    MODERATE_ANGLES.contains_all(&[x])
}

#[inline(always)]
pub fn sin(x: f32) -> f32 {
    if is_moderate(x) { ordinary_sin(x) } else { huge_sine(x, 0) }
}

#[inline(always)]
pub fn cos(x: f32) -> f32 {
    if is_moderate(x) { ordinary_cos(x) } else { huge_sine(x, 1) }
}

#[inline(always)]
pub fn tan(x: f32) -> f32 {
    if is_moderate(x) {
        ordinary_tan(x)
    } else {
        let (quarters, r) = reduce_huge(x);
        turned_tangent(quarters, r)
    }
}

/// An angle that is not moderate, as a number of quarter turns from 0 to 3 and a rest within ±π/4.
fn reduce_huge(x: f32) -> (u64, f64) {
    let significand = u128::from(x.to_bits() & 0x7F_FFFF | 0x80_0000);
    let exponent = (x.to_bits() >> 23 & 0xFF) as usize - 150;
    // The first `exponent` bits of the constant only add whole turns, so the product starts after them.
    let word = |index: usize| u128::from(TURNS_PER_RADIAN[exponent / 64 + index]);
    let shift = exponent % 64;
    let window = (word(0) << 64 | word(1)) << shift | word(2) >> (64 - shift);
    let turns = (window.wrapping_mul(significand) >> 64) as u64;
    let turns = if x < 0.0 { turns.wrapping_neg() } else { turns };

    let quarters = turns.wrapping_add(1 << 61) >> 62;
    let rest = turns.wrapping_sub(quarters << 62) as i64;
    (quarters, rest as f64 * (FRAC_PI_2 / (1_u64 << 62) as f64))
}

/// The sine of a huge angle plus some quarter turns.
#[inline(always)]
fn huge_sine(x: f32, more_quarters: u64) -> f32 {
    let (quarters, r) = reduce_huge(x);
    let quarters = quarters + more_quarters;
    turned_sine(quarters / 2, if quarters % 2 == 1 { FRAC_PI_2 - r.abs() } else { r })
}

/// `x - half_turns * π`. The first step is exact.
#[inline(always)]
fn reduce(x: f64, half_turns: f64) -> f64 {
    half_turns.mul_add(-PI_LOW, half_turns.mul_add(-PI, x))
}

/// `sin(half_turns * π + r)`.
#[inline(always)]
pub(super) fn turned_sine(half_turns: u64, r: f64) -> f32 {
    let signed = f64::from_bits(r.to_bits() ^ half_turns << 63);
    (signed * long_polynomial(r * r, &SIN)) as f32
}

#[inline(always)]
pub fn ordinary_sin(x: f32) -> f32 {
    let x = f64::from(x);
    let rounded = x.mul_add(FRAC_1_PI, DOUBLE_ROUNDER);
    turned_sine(rounded.to_bits(), reduce(x, rounded - DOUBLE_ROUNDER))
}

#[inline(always)]
pub fn ordinary_cos(x: f32) -> f32 {
    let x = f64::from(x);
    let rounded = x.mul_add(FRAC_1_PI, 0.5) + DOUBLE_ROUNDER;
    turned_sine(rounded.to_bits(), reduce(x, rounded - DOUBLE_ROUNDER - 0.5))
}

#[inline(always)]
pub fn ordinary_tan(x: f32) -> f32 {
    let x = f64::from(x);
    let rounded = x.mul_add(FRAC_2_PI, DOUBLE_ROUNDER);
    turned_tangent(rounded.to_bits(), reduce(x, 0.5 * (rounded - DOUBLE_ROUNDER)))
}

/// `tan(quarters * π / 2 + r)`.
#[inline(always)]
pub(super) fn turned_tangent(quarters: u64, r: f64) -> f32 {
    let rise = r * polynomial(r * r, &TAN_NUMERATOR);
    let run = polynomial(r * r, &TAN_DENOMINATOR);
    let (rise, run) = if quarters % 2 == 1 { (-run, rise) } else { (rise, run) };
    (rise / run) as f32
}

/// `atan2(y, x)`. At most one argument may be infinite, and at most one zero.
#[inline(always)]
fn angle(y: f64, x: f64) -> f64 {
    let (rise, run) = (y.abs(), x.abs());
    let is_steep = rise > run;
    let slope = if is_steep { run } else { rise } / if is_steep { rise } else { run };
    let octant = slope * long_polynomial(slope * slope, &ATAN);
    let quadrant = if is_steep { FRAC_PI_2 - octant } else { octant };
    if x.is_sign_negative() { PI - quadrant } else { quadrant }.copysign(y)
}

/// `atan2(y, x)` for any arguments: two zeros count as the x axis, and two infinities as a diagonal.
#[inline(always)]
fn any_angle(y: f32, x: f32) -> f64 {
    let is_tied = y.abs() == x.abs();
    let x = if is_tied { 1_f32.copysign(x) } else { x };
    let y = if is_tied & (y != 0.0) { 1_f32.copysign(y) } else { y };
    angle(y.into(), x.into())
}

/// The other side of a right triangle whose hypotenuse is 1.
#[inline(always)]
fn other_side(side: f32) -> f64 {
    f64::from(side).mul_add(-f64::from(side), 1.0).sqrt()
}

#[inline(always)]
pub fn atan2(y: f32, x: f32) -> f32 {
    any_angle(y, x) as f32
}

/// `y` is finite, and `x` is normal.
#[inline(always)]
pub fn ordinary_atan2(y: f32, x: f32) -> f32 {
    angle(y.into(), x.into()) as f32
}

#[inline(always)]
pub fn atan2pi(y: f32, x: f32) -> f32 {
    (any_angle(y, x) * FRAC_1_PI) as f32
}

#[inline(always)]
pub fn atan(x: f32) -> f32 {
    angle(x.into(), 1.0) as f32
}

#[inline(always)]
pub fn atanpi(x: f32) -> f32 {
    (angle(x.into(), 1.0) * FRAC_1_PI) as f32
}

#[inline(always)]
pub fn asin(x: f32) -> f32 {
    angle(x.into(), other_side(x)) as f32
}

#[inline(always)]
pub fn asinpi(x: f32) -> f32 {
    (angle(x.into(), other_side(x)) * FRAC_1_PI) as f32
}

#[inline(always)]
pub fn acos(x: f32) -> f32 {
    angle(other_side(x), x.into()) as f32
}

#[inline(always)]
pub fn acospi(x: f32) -> f32 {
    (angle(other_side(x), x.into()) * FRAC_1_PI) as f32
}
