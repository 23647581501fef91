//! The geometric functions, on points of `N` lanes.
//!
//! Lengths are computed in `f64`, where no square of a float overflows or underflows. Doubles are scaled first.

use super::{elementary, exact};
use crate::number::{Float, Real};

/// `std::array::from_fn`, but certain to be inlined.
#[inline(always)]
fn each<T: Copy, const N: usize>(lane: impl Fn(usize) -> T) -> [T; N] {
    let mut lanes = [lane(0); N];
    let mut index = 1;
    while index < N {
        lanes[index] = lane(index);
        index += 1;
    }
    lanes
}

#[inline(always)]
fn sum_of_products<R: Real, const N: usize>(a: [R; N], b: [R; N]) -> R {
    let mut sum = a[0] * b[0];
    for lane in 1..N {
        sum = sum + a[lane] * b[lane];
    }
    sum
}

#[inline(always)]
pub fn dot<F: Float, const N: usize>(a: [F; N], b: [F; N]) -> F {
    F::result(sum_of_products::<_, N>(each(|i| a[i].widen()), each(|i| b[i].widen())))
}

/// `N` is 3 or 4, and a fourth lane is zero.
#[inline(always)]
pub fn cross<F: Float, const N: usize>(a: [F; N], b: [F; N]) -> [F; N] {
    let mut product = [F::zeroed(); N];
    for (lane, i, j) in [(0, 1, 2), (1, 2, 0), (2, 0, 1)] {
        product[lane] = F::result(a[i].widen() * b[j].widen() - a[j].widen() * b[i].widen());
    }
    product
}

const fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// A power of two that brings the point's squares into range.
#[inline(always)]
fn scale_for<F: Float, const N: usize>(point: [f64; N]) -> f64 {
    if !F::IS_DOUBLE {
        return 1.0;
    }
    let squares = sum_of_products(point, point);
    let unless_large = if squares < power_of_two(-900) { power_of_two(600) } else { 1.0 };
    if squares == f64::INFINITY { power_of_two(-600) } else { unless_large }
}

#[inline(always)]
fn scaled_squares<const N: usize>(point: [f64; N], scale: f64) -> f64 {
    let scaled: [f64; N] = each(|i| point[i] * scale);
    sum_of_products(scaled, scaled)
}

#[inline(always)]
fn wide_length<F: Float, const N: usize>(point: [f64; N]) -> F {
    let scale = scale_for::<F, N>(point);
    F::result_of(scaled_squares(point, scale).sqrt() / scale)
}

#[inline(always)]
pub fn length<F: Float, const N: usize>(point: [F; N]) -> F {
    wide_length::<F, N>(each(|i| point[i].double()))
}

#[inline(always)]
pub fn distance<F: Float, const N: usize>(a: [F; N], b: [F; N]) -> F {
    wide_length::<F, N>(each(|i| a[i].double() - b[i].double()))
}

#[inline(always)]
pub fn normalize<F: Float, const N: usize>(point: [F; N]) -> [F; N] {
    let point: [f64; N] = without_infinities(each(|i| point[i].double()));
    let scale = scale_for::<F, N>(point);
    let squares = scaled_squares(point, scale);
    let squares = if squares == 0.0 { 1.0 } else { squares };
    if F::IS_DOUBLE {
        // Scaling down comes last, or a small lane could underflow on the way.
        let (up, down) = if scale > 1.0 { (scale, 1.0) } else { (1.0, scale) };
        let length = squares.sqrt();
        each(|i| F::result_of(point[i] * up / length * down))
    } else {
        let factor = inverse_root(squares);
        each(|i| F::result_of(point[i] * factor))
    }
}

/// If any lane is infinite, those lanes become ±1 and the others are multiplied by zero.
#[inline(always)]
fn without_infinities<const N: usize>(point: [f64; N]) -> [f64; N] {
    let mut has_infinity = false;
    for lane in point {
        has_infinity |= lane.is_infinite();
    }
    let factor = if has_infinity { 0.0 } else { 1.0 };
    each(|i| if point[i].is_infinite() { 1_f64.copysign(point[i]) } else { point[i] * factor })
}

/// `1 / sqrt(x)` to 2^-34 by Newton's method, which is quicker than those two instructions.
#[inline(always)]
fn inverse_root(x: f64) -> f64 {
    let mut root = f64::from_bits(0x5FE6_EB50_C7B5_37A9_u64.wrapping_sub(x.to_bits() >> 1));
    for _ in 0..3 {
        root *= 1.5 - 0.5 * x * root * root;
    }
    root
}

#[inline(always)]
pub fn fast_length<const N: usize>(point: [f32; N]) -> f32 {
    exact::sqrt(sum_of_products(point, point))
}

#[inline(always)]
pub fn fast_distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    fast_length::<N>(each(|i| a[i] - b[i]))
}

#[inline(always)]
pub fn fast_normalize<const N: usize>(point: [f32; N]) -> [f32; N] {
    let squares = sum_of_products(point, point);
    let factor = if squares < f32::MIN_POSITIVE { 1.0 } else { elementary::rsqrt(squares) };
    each(|i| f32::result(point[i] * factor))
}
