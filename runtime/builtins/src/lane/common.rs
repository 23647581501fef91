//! The common functions. Each follows the specification's formula, with no fused multiply-add.

use std::f64::consts::PI;

use crate::number::{Float, Number, Real};

#[inline(always)]
pub fn max<N: Number>(x: N, y: N) -> N {
    if (x < y) | is_nan(x) { y } else { x }
}

#[inline(always)]
pub fn min<N: Number>(x: N, y: N) -> N {
    if (y < x) | is_nan(x) { y } else { x }
}

#[inline(always)]
#[expect(clippy::eq_op, reason = "this test works for integers too")]
fn is_nan<N: Number>(x: N) -> bool {
    x != x
}

#[inline(always)]
pub fn clamp<N: Number>(x: N, lowest: N, highest: N) -> N {
    min(max(x, lowest), highest)
}

#[inline(always)]
pub fn degrees<F: Float>(radians: F) -> F {
    F::result(radians.widen() * F::Work::of(180.0 / PI))
}

#[inline(always)]
pub fn radians<F: Float>(degrees: F) -> F {
    F::result(degrees.widen() * F::Work::of(PI / 180.0))
}

#[inline(always)]
pub fn mix<F: Float>(x: F, y: F, share: F) -> F {
    F::result(x.widen() + (y.widen() - x.widen()) * share.widen())
}

#[inline(always)]
pub fn step<F: Float>(edge: F, x: F) -> F {
    F::narrow(if x < edge { F::Work::ZERO } else { F::Work::ONE })
}

#[inline(always)]
pub fn smoothstep<F: Float>(start: F, end: F, x: F) -> F {
    let share = (x.widen() - start.widen()) / (end.widen() - start.widen());
    let t = clamp(share, F::Work::ZERO, F::Work::ONE);
    F::narrow(t * t * (F::Work::of(3.0) - (t + t)))
}

#[inline(always)]
pub fn sign<F: Float>(x: F) -> F {
    let x = x.widen();
    let signed = if x == F::Work::ZERO { x } else { F::Work::ONE.copysign(x) };
    F::narrow(if x.is_nan() { F::Work::ZERO } else { signed })
}
