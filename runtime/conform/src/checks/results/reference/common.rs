//! The common functions of floating-point numbers.

use clspec::api::opencl_c::Bound;

use super::reals;
use crate::checks::results::arithmetic::Arithmetic;
use crate::checks::results::call::Call;
use crate::checks::results::expected::Expected::{self, Absolute, Anything, Exactly};
use crate::checks::results::format::{Scaled, scale};
use crate::checks::results::value::Value;

/// 180 / pi and pi / 180, each as a `double` and what that lacks.
const DEGREES_PER_RADIAN: (f64, f64) = (57.29577951308232, -1.9878495670576283e-15);
const RADIANS_PER_DEGREE: (f64, f64) = (0.017453292519943295, 2.9486522708701687e-19);

/// The bound of `mix` is absolute, which no implementation can meet for large numbers.
const LARGEST_MIXED: f64 = 256.0;
/// The formula of `smoothstep` neither overflows nor underflows for differences between this and its reciprocal.
const LARGEST_STEP: f64 = 1e15;

pub(super) fn expected(
    call: &Call,
    arithmetic: &Arithmetic,
    arguments: &[Value],
) -> Option<Expected> {
    let [x, y, z] = reals(arguments);
    Some(match (call.name(), arithmetic.bound) {
        ("clamp", _) if y > z => Anything,
        ("clamp", _) => Expected::equal_to(x.max(y).min(z)),
        ("max" | "min", _) if !x.is_finite() || !y.is_finite() => Anything,
        ("max", _) => Expected::equal_to(x.max(y)),
        ("min", _) => Expected::equal_to(x.min(y)),
        ("degrees", Some(Bound::Ulp(bound))) => {
            Expected::within_ulp(times(x, DEGREES_PER_RADIAN), bound)
        }
        ("radians", Some(Bound::Ulp(bound))) => {
            Expected::within_ulp(times(x, RADIANS_PER_DEGREE), bound)
        }
        ("mix", Some(Bound::Absolute(bound)))
            if x.abs() <= LARGEST_MIXED && y.abs() <= LARGEST_MIXED && (0.0..=1.0).contains(&z) =>
        {
            Absolute { exact: x + (y - x) * z, bound }
        }
        ("smoothstep", Some(Bound::Absolute(bound)))
            if (1.0 / LARGEST_STEP..LARGEST_STEP).contains(&(y - x))
                && (z - x).abs() < LARGEST_STEP =>
        {
            let along = ((z - x) / (y - x)).clamp(0.0, 1.0);
            Absolute { exact: along * along * (3.0 - 2.0 * along), bound }
        }
        ("degrees" | "radians" | "mix" | "smoothstep", _) => Anything,
        ("sign", _) if x.is_nan() => Expected::equal_to(0.0),
        ("sign", _) => Exactly(if x == 0.0 { x } else { x.signum() }),
        ("step", _) => Exactly(if y < x { 0.0 } else { 1.0 }),
        _ => return None,
    })
}

/// `x` times a constant in two parts. Scaling keeps the product of the small part from underflowing.
fn times(x: f64, (high, low): (f64, f64)) -> f64 {
    if x == 0.0 || !x.is_finite() {
        return x;
    }
    let exponent = Scaled::of_real(x).leading_exponent();
    let near_one = scale(x, -exponent);
    scale(near_one.mul_add(high, near_one * low), exponent)
}
