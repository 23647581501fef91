//! The maths functions that are exact or correctly rounded, and those with two results.

use clspec::api::ScalarType;
use clspec::api::opencl_c::Bound;

use super::inexact::{self, is_odd};
use super::reals;
use crate::checks::results::arithmetic::Arithmetic;
use crate::checks::results::call::Call;
use crate::checks::results::expected::Expected::{
    self, Anything, Bits, EdgeCase, Either, Exactly, Rounded,
};
use crate::checks::results::format::{Format, Rounding, Scaled, power_of_two, scale};
use crate::checks::results::value::Value;

const INT_MIN: i128 = i32::MIN as i128;
const INT_MAX: i128 = i32::MAX as i128;

pub(super) fn expected(
    call: &Call,
    arithmetic: &Arithmetic,
    arguments: &[Value],
) -> Option<Vec<Expected>> {
    let [x, y, z] = reals(arguments);
    let ty = call.outputs[0].ty;
    let (format, rounding) = (Format::of(ty), arithmetic.rounding(ty));
    let inexact = |name: &str| inexact::expected(name, arithmetic.bound, x, y);
    let one = match call.name() {
        "fract" => return Some(fraction_and_floor(format, rounding, x)),
        "frexp" => return Some(fraction_and_exponent(x)),
        "lgamma_r" => return Some(vec![inexact("lgamma")?, sign_of_gamma(x)]),
        "modf" => {
            return Some(vec![
                Exactly(if x.is_infinite() { 0.0 } else { x.fract() }.copysign(x)),
                Exactly(x.trunc()),
            ]);
        }
        "remquo" => return Some(remainder_and_quotient(x, y).to_vec()),
        "sincos" => return Some(vec![inexact("sin")?, inexact("cos")?]),

        "ceil" => Exactly(x.ceil()),
        "copysign" if y.is_nan() => Either(vec![Exactly(x), Exactly(-x)]),
        "copysign" => Exactly(x.copysign(y)),
        "fabs" => Exactly(x.abs()),
        "fdim" if x <= y => Exactly(0.0),
        "fdim" => Rounded { exact: x - y, rounded: format.multiply_add(x, 1.0, -y, rounding) },
        "floor" => Exactly(x.floor()),
        "fma" => {
            Rounded { exact: x.mul_add(y, z), rounded: format.multiply_add(x, y, z, rounding) }
        }
        "fmod" => Exactly(x % y),
        "ilogb" if x == 0.0 => Either(vec![Bits(INT_MIN), Bits(-INT_MAX)]),
        "ilogb" if x.is_nan() => Either(vec![Bits(INT_MAX), Bits(INT_MIN)]),
        "ilogb" if x.is_infinite() => Bits(INT_MAX),
        "ilogb" => Bits(exponent_of(x).into()),
        "ldexp" => {
            let exact = scale(x, y as i64);
            let rounded =
                |rounding| Rounded { exact, rounded: format.scale(x, y as i64, rounding) };
            // The text has it round to nearest, and a device that has no such mode cannot.
            if rounding == Rounding::Nearest {
                rounded(rounding)
            } else {
                Either(vec![rounded(Rounding::Nearest), rounded(rounding)])
            }
        }
        "logb" if x == 0.0 || !x.is_finite() => EdgeCase(x.abs().ln()),
        "logb" => Expected::equal_to(exponent_of(x) as f64),
        "mad" if arithmetic.bound == Some(Bound::FusedOrUnfused) => {
            fused_or_unfused(arithmetic, ty, [x, y, z])
        }
        "mad" => Anything,
        "maxmag" if x.abs() > y.abs() => Exactly(x),
        "maxmag" if y.abs() > x.abs() => Exactly(y),
        "minmag" if x.abs() < y.abs() => Exactly(x),
        "minmag" if y.abs() < x.abs() => Exactly(y),
        // C99 does not order the two zeros.
        "fmax" | "maxmag" => Expected::equal_to(x.max(y)),
        "fmin" | "minmag" => Expected::equal_to(x.min(y)),
        "nan" => Exactly(f64::NAN),
        "nextafter" => next_after(format, arithmetic.may_flush(ty), x, y),
        "remainder" => remainder_and_quotient(x, y)[0].clone(),
        "rint" => Exactly(x.round_ties_even()),
        "round" => Exactly(x.round()),
        "trunc" => Exactly(x.trunc()),
        name => inexact(name)?,
    };
    Some(vec![one])
}

fn exponent_of(x: f64) -> i64 {
    Scaled::of_real(x).leading_exponent()
}

fn fraction_and_floor(format: Format, rounding: Rounding, x: f64) -> Vec<Expected> {
    if x.is_nan() {
        return vec![EdgeCase(x), EdgeCase(x)];
    }
    if x == 0.0 || x.is_infinite() {
        return vec![EdgeCase(0.0_f64.copysign(x)), EdgeCase(x)];
    }
    let rounded = format.multiply_add(x, 1.0, -x.floor(), rounding).min(format.next_down(1.0));
    vec![Rounded { exact: x - x.floor(), rounded }, Exactly(x.floor())]
}

fn fraction_and_exponent(x: f64) -> Vec<Expected> {
    if x == 0.0 || !x.is_finite() {
        return vec![EdgeCase(x), Bits(0)];
    }
    let exponent = exponent_of(x) + 1;
    vec![Exactly(scale(x, -exponent)), Bits(exponent.into())]
}

fn sign_of_gamma(x: f64) -> Expected {
    if x > 0.0 {
        Bits(1)
    } else if !x.is_finite() {
        Anything
    } else if x.fract() == 0.0 {
        Bits(0)
    } else {
        Bits(if is_odd(x.floor()) { -1 } else { 1 })
    }
}

fn remainder_and_quotient(x: f64, y: f64) -> [Expected; 2] {
    if (x % y).is_nan() {
        return [EdgeCase(f64::NAN), Bits(0)];
    }
    // Long division of what lies below 128 times the divisor. No step of it rounds.
    let divisor = y.abs();
    let (mut rest, mut quotient) = (x.abs() % (128.0 * divisor), 0);
    for bit in (0..7).rev() {
        if rest >= divisor * power_of_two(bit) {
            rest -= divisor * power_of_two(bit);
            quotient += 1 << bit;
        }
    }
    if 2.0 * rest > divisor || (2.0 * rest == divisor && quotient % 2 == 1) {
        rest -= divisor;
        quotient += 1;
    }
    let is_negative = x.is_sign_negative() != y.is_sign_negative();
    [Exactly(rest * x.signum()), Expected::Quotient { is_negative, low_bits: quotient % 128 }]
}

fn fused_or_unfused(arithmetic: &Arithmetic, ty: ScalarType, [x, y, z]: [f64; 3]) -> Expected {
    let (format, rounding) = (Format::of(ty), arithmetic.rounding(ty));
    let sum = |a: f64, b: f64| Rounded {
        exact: a.mul_add(b, z),
        rounded: format.multiply_add(a, b, z, rounding),
    };
    let mut choices = vec![sum(x, y), sum(format.round(x * y, rounding), 1.0)];
    if arithmetic.may_flush(ty) && format.is_denormal(x * y) {
        choices.push(Expected::equal_to(z));
    }
    Either(choices)
}

fn next_after(format: Format, may_flush: bool, x: f64, y: f64) -> Expected {
    let next = match x.partial_cmp(&y) {
        None => return EdgeCase(f64::NAN),
        Some(std::cmp::Ordering::Equal) => y,
        Some(std::cmp::Ordering::Less) => format.next_up(x),
        Some(std::cmp::Ordering::Greater) => format.next_down(x),
    };
    if may_flush && x == 0.0 && y != 0.0 {
        return Either(vec![Exactly(next), Exactly(format.least_normal().copysign(y))]);
    }
    // No text gives a sign to the zero that is reached from the least denormal.
    if next == 0.0 && x != 0.0 { Expected::equal_to(next) } else { Exactly(next) }
}
