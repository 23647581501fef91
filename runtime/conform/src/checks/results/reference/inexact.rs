//! The maths functions whose results are allowed an error, and their edge cases.
//!
//! Their values come from `pxfm`, which rounds each correctly to a `double`.

use clspec::api::opencl_c::Bound;

use crate::checks::results::expected::{Expected, REFERENCE_ERROR};

/// `half_sin`, `half_cos` and `half_tan` are defined up to this magnitude.
const HALF_TRIGONOMETRY_LIMIT: f64 = 65536.0;

pub(super) fn expected(function: &str, bound: Option<Bound>, x: f64, y: f64) -> Option<Expected> {
    if let Some(name) = function.strip_prefix("native_") {
        return value(name, x, y).map(|_| Expected::Anything);
    }
    let name = function.strip_prefix("half_").unwrap_or(function);
    let exact = value(name, x, y)?;
    if name != function
        && matches!(name, "sin" | "cos" | "tan")
        && x.is_finite()
        && x.abs() > HALF_TRIGONOMETRY_LIMIT
    {
        return Some(Expected::Anything);
    }
    if exact.is_nan() || is_edge_case(name, x, y, exact) {
        return Some(Expected::EdgeCase(exact));
    }
    Some(match (name, bound) {
        // The specification does not say which infinity this is.
        ("rsqrt", _) if x == 0.0 => {
            Expected::Either(vec![Expected::Exactly(exact), Expected::Exactly(exact.abs())])
        }
        ("rootn", Some(Bound::Ulp(bound))) => {
            Expected::Ulp { exact, bound, reference_error: 2.0 * REFERENCE_ERROR }
        }
        (_, Some(Bound::Ulp(bound))) => Expected::within_ulp(exact, bound),
        // Only a `double` has this bound, and the reference is one.
        (_, Some(Bound::CorrectlyRounded)) => Expected::Rounded { exact, rounded: exact },
        _ => Expected::Anything,
    })
}

fn value(name: &str, x: f64, y: f64) -> Option<f64> {
    Some(match name {
        "acos" => pxfm::f_acos(x),
        "acosh" => pxfm::f_acosh(x),
        "acospi" => pxfm::f_acospi(x),
        "asin" => pxfm::f_asin(x),
        "asinh" => pxfm::f_asinh(x),
        "asinpi" => pxfm::f_asinpi(x),
        "atan" => pxfm::f_atan(x),
        "atan2" => pxfm::f_atan2(x, y),
        "atan2pi" => pxfm::f_atan2pi(x, y),
        "atanh" => pxfm::f_atanh(x),
        "atanpi" => pxfm::f_atanpi(x),
        "cbrt" => pxfm::f_cbrt(x),
        "cos" => pxfm::f_cos(x),
        "cosh" => pxfm::f_cosh(x),
        "cospi" if x.fract().abs() == 0.5 => 0.0,
        "cospi" => pxfm::f_cospi(x),
        "divide" => x / y,
        "erf" => pxfm::f_erf(x),
        "erfc" => pxfm::f_erfc(x),
        "exp" => pxfm::f_exp(x),
        "exp10" => pxfm::f_exp10(x),
        "exp2" => pxfm::f_exp2(x),
        "expm1" => pxfm::f_expm1(x),
        "hypot" => pxfm::f_hypot(x, y),
        "lgamma" => pxfm::f_lgamma(x),
        "log" => pxfm::f_log(x),
        "log10" => pxfm::f_log10(x),
        "log1p" => pxfm::f_log1p(x),
        "log2" => pxfm::f_log2(x),
        "pow" | "pown" => pxfm::f_pow(x, y),
        "powr" => power_of_positive(x, y),
        "recip" => 1.0 / x,
        "rootn" => root(x, y),
        "rsqrt" => pxfm::f_rsqrt(x),
        "sin" => pxfm::f_sin(x),
        "sinh" => pxfm::f_sinh(x),
        "sinpi" if x.fract() == 0.0 => 0.0_f64.copysign(x),
        "sinpi" => pxfm::f_sinpi(x),
        "sqrt" => x.sqrt(),
        "tan" => pxfm::f_tan(x),
        "tanh" => pxfm::f_tanh(x),
        "tanpi" if x.fract() == 0.0 => 0.0_f64.copysign(if is_odd(x) { -x } else { x }),
        "tanpi" if x.fract().abs() == 0.5 => {
            f64::INFINITY.copysign(if is_odd(x.floor()) { -1.0 } else { 1.0 })
        }
        "tanpi" => pxfm::f_tanpi(x),
        "tgamma" => pxfm::f_tgamma(x),
        _ => return None,
    })
}

/// Whether C99's annex F or the specification's own list prescribes this result, which is not a NaN.
fn is_edge_case(name: &str, x: f64, y: f64, exact: f64) -> bool {
    let is_special = |argument: f64| argument == 0.0 || !argument.is_finite();
    match name {
        "acos" | "acospi" => x == 1.0,
        "asin" | "atan" => x == 0.0,
        "acosh" => x == 1.0 || x.is_infinite(),
        "atanh" => x == 0.0 || x.abs() == 1.0,
        "log" | "log2" | "log10" => is_special(x) || x == 1.0,
        "log1p" => is_special(x) || x == -1.0,
        "erfc" | "exp10" => x.is_infinite(),
        "lgamma" => x == 1.0 || x == 2.0 || x.is_infinite() || (x <= 0.0 && x.fract() == 0.0),
        "sinpi" => x.fract() == 0.0,
        "cospi" => x == 0.0 || x.fract().abs() == 0.5,
        "tanpi" => x.fract() == 0.0 || x.fract().abs() == 0.5,
        // Its other listed results are multiples of pi, which no format holds.
        "atan2" => (is_special(x) || is_special(y)) && exact == 0.0,
        "atan2pi" | "hypot" => is_special(x) || is_special(y),
        "pow" => is_special(x) || is_special(y) || x == 1.0,
        "powr" => x == 0.0 || y == 0.0 || x == 1.0,
        "pown" => x == 0.0 || y == 0.0,
        "rootn" => x == 0.0,
        "divide" | "recip" | "rsqrt" => false,
        _ => is_special(x),
    }
}

pub(super) fn is_odd(integer: f64) -> bool {
    (integer % 2.0).abs() == 1.0
}

/// `powr`, which has no value where `exp(y × log(x))` has none.
fn power_of_positive(x: f64, y: f64) -> f64 {
    if (y * x.ln()).is_nan() { f64::NAN } else { pxfm::f_pow(x.abs(), y) }
}

/// `rootn`, to within one ulp of a `double`.
fn root(x: f64, n: f64) -> f64 {
    if n == 0.0 || (x < 0.0 && !is_odd(n)) {
        return f64::NAN;
    }
    let exponent = 1.0 / n;
    let mut root = pxfm::f_pow(x.abs(), exponent);
    if root != 0.0 && root.is_finite() {
        // The part of the exponent that was rounded away still moves the root of a very large or small number.
        let lost = (-exponent).mul_add(n, 1.0) / n;
        root = root.mul_add(lost * x.abs().ln(), root);
    }
    if is_odd(n) { root.copysign(x) } else { root }
}
