//! The trigonometric functions whose angle is in half turns. Reducing such an angle is exact.

use std::f64::consts::PI;

use super::DOUBLE_ROUNDER;
use super::trigonometric::{turned_sine, turned_tangent};

/// `|x|`, or zero where floats are so far apart that all are whole turns. Infinity gives NaN.
#[inline(always)]
fn magnitude(x: f32) -> f64 {
    if x.abs() < (1 << 24) as f32 { x.abs() } else { x.abs() * 0.0 }.into()
}

/// What an odd function gives for `x`, if it gives `result` for `|x|`.
#[inline(always)]
fn mirrored(result: f32, x: f32) -> f32 {
    if x.is_sign_negative() { -result } else { result }
}

/// Adding zero makes an exact zero positive, as the specification wants.
#[inline(always)]
fn sine(half_turns: f64) -> f32 {
    let rounded = half_turns + DOUBLE_ROUNDER;
    turned_sine(rounded.to_bits(), PI * (half_turns - (rounded - DOUBLE_ROUNDER))) + 0.0
}

#[inline(always)]
pub fn sinpi(x: f32) -> f32 {
    mirrored(sine(magnitude(x)), x)
}

#[inline(always)]
pub fn cospi(x: f32) -> f32 {
    sine(magnitude(x) + 0.5)
}

#[inline(always)]
pub fn tanpi(x: f32) -> f32 {
    let half_turns = magnitude(x);
    let rounded = half_turns.mul_add(2.0, DOUBLE_ROUNDER);
    let (quarters, rest) = (rounded.to_bits(), half_turns - 0.5 * (rounded - DOUBLE_ROUNDER));
    // The specification's signs at a quarter and at a half turn are those of an approach from below.
    let is_from_below = (rest == 0.0) & (quarters.wrapping_add(1) & 2 != 0);
    mirrored(turned_tangent(quarters, if is_from_below { -0.0 } else { PI * rest }), x)
}
