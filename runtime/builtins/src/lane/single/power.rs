//! Powers and roots.

use super::exponential::wide_exp2;
use super::logarithm::{ordinary_wide_log2, wide_log2};

/// `|x|` to the power `y`. It is NaN where `y * log2(|x|)` is zero times infinity.
#[inline(always)]
fn power_of_magnitude(x: f32, y: f64) -> f32 {
    wide_exp2(y * wide_log2(x)) as f32
}

#[inline(always)]
pub fn pow(x: f32, y: f32) -> f32 {
    let magnitude = power_of_magnitude(x, y.into());
    let is_whole = y.trunc() == y;
    let is_odd = is_whole & ((0.5 * y).trunc() != 0.5 * y);
    let signed = if is_odd { magnitude.copysign(x) } else { magnitude };
    let is_complex = (x < 0.0) & (x > f32::NEG_INFINITY) & !is_whole;
    let real = if is_complex { f32::NAN } else { signed };
    let is_one = (y == 0.0) | (x == 1.0) | (x == -1.0) & (y.abs() == f32::INFINITY);
    if is_one { 1.0 } else { real }
}

/// Serves `powr` too. `x` is positive and normal, and `y` is finite.
#[inline(always)]
pub fn ordinary_pow(x: f32, y: f32) -> f32 {
    wide_exp2(f64::from(y) * ordinary_wide_log2(x)) as f32
}

#[inline(always)]
pub fn pown(x: f32, n: i32) -> f32 {
    let magnitude = power_of_magnitude(x, n.into());
    let signed = if n & 1 == 1 { magnitude.copysign(x) } else { magnitude };
    if n == 0 { 1.0 } else { signed }
}

#[inline(always)]
pub fn powr(x: f32, y: f32) -> f32 {
    let magnitude = power_of_magnitude(x, y.into());
    if x < 0.0 { f32::NAN } else { magnitude }
}

#[inline(always)]
pub fn cbrt(x: f32) -> f32 {
    power_of_magnitude(x, 1.0 / 3.0).copysign(x)
}

#[inline(always)]
pub fn rootn(x: f32, n: i32) -> f32 {
    let magnitude = power_of_magnitude(x, 1.0 / f64::from(n));
    let if_even = if (x < 0.0) | (n == 0) { f32::NAN } else { magnitude };
    if n & 1 == 1 { magnitude.copysign(x) } else { if_even }
}

#[inline(always)]
pub fn hypot(x: f32, y: f32) -> f32 {
    let (wide_x, wide_y) = (f64::from(x), f64::from(y));
    let length = wide_x.mul_add(wide_x, wide_y * wide_y).sqrt() as f32;
    if x.is_infinite() | y.is_infinite() { f32::INFINITY } else { length }
}

/// Dividing first keeps the error below 0.86 ulp, since the root halves that of the quotient. The other order can be
/// 1.5 ulp off.
#[inline(always)]
pub fn rsqrt(x: f32) -> f32 {
    // A dividend of `4^k` keeps the quotient a normal float, and a factor of `2^-k` undoes it. `k + 32` is a quarter
    // of the exponent's bits.
    let quarter = x.abs().to_bits() >> 25;
    let dividend = f32::from_bits((127 - 64 + 2 * quarter) << 23);
    let factor = f32::from_bits((127 + 32 - quarter) << 23);
    let root = (dividend / x.abs()).sqrt() * factor;
    if x >= 0.0 { root.copysign(x) } else { f32::NAN }
}
