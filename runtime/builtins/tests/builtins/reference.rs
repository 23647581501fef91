//! The true values of the maths functions, from the correctly rounded library `pxfm`, and distances from them in ulp.

use clspec_api::ScalarType;

/// A function of one argument, with its correctly rounded forms.
pub struct Unary {
    pub name: &'static str,
    pub double: fn(f64) -> f64,
    pub single: fn(f32) -> f32,
}

const fn unary(name: &'static str, double: fn(f64) -> f64, single: fn(f32) -> f32) -> Unary {
    Unary { name, double, single }
}

pub const UNARY: &[Unary] = &[
    unary("exp", pxfm::f_exp, pxfm::f_expf),
    unary("exp2", pxfm::f_exp2, pxfm::f_exp2f),
    unary("log", pxfm::f_log, pxfm::f_logf),
    unary("log2", pxfm::f_log2, pxfm::f_log2f),
    unary("tanh", pxfm::f_tanh, pxfm::f_tanhf),
    unary("erf", pxfm::f_erf, pxfm::f_erff),
    unary("sqrt", f64::sqrt, f32::sqrt),
    unary("rsqrt", pxfm::f_rsqrt, pxfm::f_rsqrtf),
    unary("sin", pxfm::f_sin, pxfm::f_sinf),
    unary("cos", pxfm::f_cos, pxfm::f_cosf),
    unary("tan", pxfm::f_tan, pxfm::f_tanf),
    unary("acos", pxfm::f_acos, pxfm::f_acosf),
    unary("acospi", pxfm::f_acospi, pxfm::f_acospif),
    unary("asin", pxfm::f_asin, pxfm::f_asinf),
    unary("asinpi", pxfm::f_asinpi, pxfm::f_asinpif),
    unary("atan", pxfm::f_atan, pxfm::f_atanf),
    unary("atanpi", pxfm::f_atanpi, pxfm::f_atanpif),
    unary("cosh", pxfm::f_cosh, pxfm::f_coshf),
    unary("exp10", pxfm::f_exp10, pxfm::f_exp10f),
    unary("expm1", pxfm::f_expm1, pxfm::f_expm1f),
    unary("log10", pxfm::f_log10, pxfm::f_log10f),
    unary("sinh", pxfm::f_sinh, pxfm::f_sinhf),
    unary("acosh", pxfm::f_acosh, pxfm::f_acoshf),
    unary("asinh", pxfm::f_asinh, pxfm::f_asinhf),
    unary("atanh", pxfm::f_atanh, pxfm::f_atanhf),
    unary("cbrt", pxfm::f_cbrt, pxfm::f_cbrtf),
    unary("cospi", pxfm::f_cospi, pxfm::f_cospif),
    unary("erfc", pxfm::f_erfc, pxfm::f_erfcf),
    unary("lgamma", pxfm::f_lgamma, pxfm::f_lgammaf),
    unary("log1p", pxfm::f_log1p, pxfm::f_log1pf),
    unary("sinpi", pxfm::f_sinpi, pxfm::f_sinpif),
    unary("tanpi", pxfm::f_tanpi, single_tanpi),
    unary("tgamma", pxfm::f_tgamma, pxfm::f_tgammaf),
];

/// `pxfm::f_tanpif` gives some zeros and infinities the wrong sign, and the `double` form does not.
fn single_tanpi(x: f32) -> f32 {
    if (2.0 * x).fract() == 0.0 { pxfm::f_tanpi(x.into()) as f32 } else { pxfm::f_tanpif(x) }
}

/// How many significant bits a type has, and the exponents of its smallest normal number and of its infinity.
pub fn format_of(scalar: ScalarType) -> (i32, i32, i32) {
    match scalar {
        ScalarType::Half => (11, -14, 16),
        ScalarType::Float => (24, -126, 128),
        _ => (53, -1022, 1024),
    }
}

/// The distance between neighbouring numbers of the type at `value`.
pub fn ulp_at(value: f64, scalar: ScalarType) -> f64 {
    let (digits, lowest, _) = format_of(scalar);
    let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).max(lowest);
    f64::from_bits(((exponent + 1023) as u64) << 52) / (1_u64 << (digits - 1)) as f64
}

/// How far `got` is from `exact`. A wrong NaN, infinity or sign of zero is infinitely far.
pub fn error_in_ulp(got: f64, exact: f64, scalar: ScalarType) -> f64 {
    if got.is_nan() || exact.is_nan() {
        return if got.is_nan() && exact.is_nan() { 0.0 } else { f64::INFINITY };
    }
    if got.is_sign_negative() != exact.is_sign_negative() {
        return f64::INFINITY;
    }
    // Infinity counts as the power of two that comes after the largest number.
    let overflow = 2_f64.powi(format_of(scalar).2);
    let (got, exact) = (got.abs().min(overflow), exact.abs().min(overflow));
    if got == exact { 0.0 } else { (got - exact).abs() / ulp_at(exact.min(f64::MAX), scalar) }
}
