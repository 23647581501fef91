//! The `float` functions, within 1 ulp and without branches or tables, so that they vectorise.
//!
//! Where `f32` arithmetic would need pairs of floats to stay within 1 ulp, they compute in `f64`, which is simpler and
//! no slower. A NaN argument must come out as some NaN; the caller picks which.
//!
//! An `ordinary_` form leaves out the edge cases, and gives the same bits inside its [`Domain`].
//!
//! Polynomials list their coefficients from the constant term up. Each is a minimax fit for the relative error of the
//! function's result, and its comment gives the interval and that error.

pub mod exponential;
pub mod half_turns;
pub mod logarithm;
pub mod power;
pub mod trigonometric;

pub use self::exponential::{cosh, erf, erfc, exp, exp2, exp10, expm1, sinh, tanh};
pub use self::half_turns::{cospi, sinpi, tanpi};
pub use self::logarithm::{acosh, asinh, atanh, log, log1p, log2, log10};
pub use self::power::{cbrt, hypot, pow, pown, powr, rootn, rsqrt};
pub use self::trigonometric::{
    acos, acospi, asin, asinpi, atan, atan2, atan2pi, atanpi, cos, sin, tan,
};
use crate::number::Real;

/// A range of floats, in a form that is quick to test a whole slice against.
#[derive(Clone, Copy)]
pub struct Domain {
    mask: u32,
    start: u32,
    end: u32,
}

impl Domain {
    pub const POSITIVE_NORMAL: Self =
        Self { mask: !0, ..Self::magnitudes(f32::MIN_POSITIVE, f32::INFINITY) };

    /// The floats whose magnitude is from `start` to just before `end`. If `end` is the lower, the range runs on
    /// through the NaNs and starts again at zero.
    pub const fn magnitudes(start: f32, end: f32) -> Self {
        Self { mask: u32::MAX >> 1, start: start.to_bits(), end: end.to_bits() }
    }

    #[inline(always)]
    pub fn contains_all(self, values: &[f32]) -> bool {
        let mut furthest = 0;
        for value in values {
            furthest = furthest.max((value.to_bits() & self.mask).wrapping_sub(self.start));
        }
        furthest < self.end.wrapping_sub(self.start)
    }
}

/// Horner's rule.
#[inline(always)]
fn polynomial<R: Real, const N: usize>(x: R, coefficients: &[R; N]) -> R {
    let mut sum = coefficients[N - 1];
    // Unlike an iterator, this loop is quick in a build without optimisation.
    let mut index = N - 1;
    while index > 0 {
        index -= 1;
        sum = sum.fused(x, coefficients[index]);
    }
    sum
}

/// The even and the odd terms as two chains, which the CPU overlaps. It rounds a little worse than Horner's rule.
#[inline(always)]
fn long_polynomial<R: Real, const N: usize>(x: R, coefficients: &[R; N]) -> R {
    let square = x * x;
    let mut chains = [coefficients[N - 2 + N % 2], coefficients[N - 1 - N % 2]];
    let mut index = N - 2;
    while index > 0 {
        index -= 1;
        chains[index % 2] = chains[index % 2].fused(square, coefficients[index]);
    }
    chains[1].fused(x, chains[0])
}

/// Unlike `f32::clamp`, this is always two instructions. It keeps a NaN.
#[inline(always)]
fn limit<R: Real>(x: R, lowest: R, highest: R) -> R {
    let raised = if x < lowest { lowest } else { x };
    if raised > highest { highest } else { raised }
}

/// Adding this to a small `f32` rounds it to a whole number, which is then in the low bits of the sum.
const SINGLE_ROUNDER: f32 = (3 << 22) as f32;

/// The same for an `f64`.
const DOUBLE_ROUNDER: f64 = (3_u64 << 51) as f64;
