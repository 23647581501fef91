//! The geometric functions of floating-point vectors.

use clspec::api::ScalarType;
use clspec::api::opencl_c::Bound;

use crate::checks::results::arithmetic::Arithmetic;
use crate::checks::results::call::Call;
use crate::checks::results::expected::Expected::{self, Anything, EdgeCase, Either};
use crate::checks::results::format::{Format, Scaled, exact_sum, scale};
use crate::checks::results::value::Value;

/// The `fast_` functions square their arguments as floats. Between these lengths, no square that matters is lost.
const FAST_LENGTHS: std::ops::Range<f64> = 1e-15..1e19;

pub(super) fn expected(
    call: &Call,
    arithmetic: &Arithmetic,
    arguments: &[Value],
) -> Option<Vec<Expected>> {
    let numbers: Vec<f64> = arguments.iter().map(|argument| argument.real()).collect();
    let (p, q) = numbers.split_at(call.lanes());
    let ty = call.outputs[0].ty;
    let is_fast = call.name().starts_with("fast_");
    let ulp = arithmetic.bound.and_then(|bound| bound.ulp(p.len()));
    let length_of = |parts: Vec<(f64, f64)>| match (Length::of(&parts).map(Length::value), ulp) {
        (Some(length), Some(bound)) if !is_fast || FAST_LENGTHS.contains(&length) => {
            Expected::within_ulp(length, bound)
        }
        _ => Anything,
    };
    Some(match call.name() {
        "dot" => vec![sum_of_products(
            arithmetic,
            ty,
            &numbers,
            p.iter().zip(q).map(|(a, b)| a * b).sum(),
        )],
        "cross" => {
            let lane = |a: usize, b: usize| {
                sum_of_products(arithmetic, ty, &numbers, p[a] * q[b] - p[b] * q[a])
            };
            [lane(1, 2), lane(2, 0), lane(0, 1), Expected::equal_to(0.0)][..p.len()].to_vec()
        }
        "length" | "fast_length" => vec![length_of(p.iter().map(|&a| (a, 0.0)).collect())],
        "distance" | "fast_distance" => {
            vec![length_of(p.iter().zip(q).map(|(&a, &b)| exact_sum(a, -b)).collect())]
        }
        "normalize" => normalized(p, ulp),
        "fast_normalize" => normalized_fast(p, ulp, arithmetic.may_flush(ty)),
        _ => return None,
    })
}

/// The bound is a fraction of the square of the largest argument. It means nothing where that overflows.
fn sum_of_products(
    arithmetic: &Arithmetic,
    ty: ScalarType,
    arguments: &[f64],
    exact: f64,
) -> Expected {
    let Some(Bound::AbsoluteByMagnitude { base, per_lane, epsilon }) = arithmetic.bound else {
        return Anything;
    };
    let format = Format::of(ty);
    let lanes = (arguments.len() / 2) as f64;
    let largest_square = arguments.iter().map(|argument| argument * argument).fold(0.0, f64::max);
    if arguments.iter().any(|argument| argument.is_nan())
        || lanes * largest_square >= format.greatest()
    {
        return Anything;
    }
    // Nor can it be finer than what each product and sum loses when it underflows.
    let underflow = if arithmetic.may_flush(ty) { format.least_normal() } else { format.ulp(0.0) };
    Expected::Absolute {
        exact,
        bound: largest_square * (base + per_lane * lanes) * epsilon + 2.0 * lanes * underflow,
    }
}

fn normalized(vector: &[f64], ulp: Option<f64>) -> Vec<Expected> {
    if vector.iter().any(|lane| lane.is_nan()) {
        return vec![EdgeCase(f64::NAN); vector.len()];
    }
    if vector.iter().all(|&lane| lane == 0.0) {
        return vector.iter().map(|&zero| EdgeCase(zero)).collect();
    }
    let has_infinity = vector.iter().any(|lane| lane.is_infinite());
    let direction =
        |lane: f64| if has_infinity { f64::from(lane.is_infinite()).copysign(lane) } else { lane };
    let parts: Vec<_> = vector.iter().map(|&lane| (direction(lane), 0.0)).collect();
    let (Some(length), Some(bound)) = (Length::of(&parts), ulp) else {
        return vec![Anything; vector.len()];
    };
    parts.iter().map(|&(lane, _)| Expected::within_ulp(length.divide(lane), bound)).collect()
}

fn normalized_fast(vector: &[f64], ulp: Option<f64>, may_flush: bool) -> Vec<Expected> {
    let length = vector.iter().map(|lane| lane * lane).sum::<f64>().sqrt();
    if length == 0.0 {
        return vector.iter().map(|&zero| Expected::equal_to(zero)).collect();
    }
    if !FAST_LENGTHS.contains(&length) {
        return vec![Anything; vector.len()];
    }
    let is_flushable = |lane: f64| may_flush && lane * lane < Format::FLOAT.least_normal();
    let lanes = vector.iter().zip(normalized(vector, ulp));
    lanes
        .map(|(&lane, expected)| {
            if is_flushable(lane) {
                Either(vec![expected, Expected::equal_to(0.0)])
            } else {
                expected
            }
        })
        .collect()
}

/// `(high + low) × 2^exponent`, with about twice the precision of a `double`.
#[derive(Clone, Copy)]
struct Length {
    high: f64,
    low: f64,
    exponent: i64,
}

impl Length {
    /// Each lane is the sum of a large part and a small one. `None` unless all are finite.
    fn of(lanes: &[(f64, f64)]) -> Option<Self> {
        if lanes.iter().any(|(large, _)| !large.is_finite()) {
            return None;
        }
        if lanes.iter().all(|&(large, _)| large == 0.0) {
            return Some(Self { high: 0.0, low: 0.0, exponent: 0 });
        }
        let exponent =
            lanes.iter().map(|&(large, _)| Scaled::of_real(large).leading_exponent()).max()?;
        let (mut sum, mut rest) = (0.0, 0.0);
        for &(large, small) in lanes {
            let (large, small) = (scale(large, -exponent), scale(small, -exponent));
            let square = large * large;
            let (new_sum, lost) = exact_sum(sum, square);
            sum = new_sum;
            rest += lost + large.mul_add(large, -square) + 2.0 * large * small;
        }
        let high = sum.sqrt();
        Some(Self { high, low: ((-high).mul_add(high, sum) + rest) / (2.0 * high), exponent })
    }

    fn value(self) -> f64 {
        scale(self.high + self.low, self.exponent)
    }

    /// `lane` divided by this length, which is not zero.
    fn divide(self, lane: f64) -> f64 {
        let exponent = Scaled::of_real(lane).leading_exponent();
        let near_one = scale(lane, -exponent);
        let quotient = near_one / self.high;
        let rest = (-quotient).mul_add(self.high, near_one) - quotient * self.low;
        scale(quotient + rest / self.high, exponent - self.exponent)
    }
}
