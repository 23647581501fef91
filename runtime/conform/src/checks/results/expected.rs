//! What the specification allows one result to be.

use clspec::api::ScalarType;

use super::format::Format;
use super::value::Value;

/// How far a reference may be from the infinitely precise value, in the ulp of a `double`.
pub(super) const REFERENCE_ERROR: f64 = 0.501;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expected {
    /// The result is undefined, or each implementation chooses.
    Anything,
    /// The low bits of this number.
    Bits(i128),
    /// This number, with its sign if it is zero. Any NaN stands for a NaN.
    Exactly(f64),
    /// Likewise, where the specification lists the arguments as an edge case.
    EdgeCase(f64),
    /// Likewise for `rounded`, which is `exact` rounded as the function must round it.
    Rounded {
        exact: f64,
        rounded: f64,
    },
    /// Within `bound` ulp. The driver gets the benefit of the reference's own error.
    Ulp {
        exact: f64,
        bound: f64,
        reference_error: f64,
    },
    Absolute {
        exact: f64,
        bound: f64,
    },
    /// An integer that has the sign of this one, and the same low seven bits in its magnitude.
    Quotient {
        is_negative: bool,
        low_bits: i128,
    },
    Either(Vec<Expected>),
}

impl Expected {
    pub fn within_ulp(exact: f64, bound: f64) -> Self {
        Self::Ulp { exact, bound, reference_error: REFERENCE_ERROR }
    }

    /// This number, with either sign if it is zero.
    pub fn equal_to(real: f64) -> Self {
        Self::Absolute { exact: real, bound: 0.0 }
    }

    /// A value that a function only moves. It need not keep the bits of a NaN.
    pub fn copy_of(value: Value) -> Self {
        if value.ty.is_float() { Self::Exactly(value.real()) } else { Self::Bits(value.integer()) }
    }

    /// The infinitely precise value of a floating-point result, as nearly as an `f64` holds it.
    pub fn exact(&self) -> Option<f64> {
        match *self {
            Self::Exactly(exact) | Self::EdgeCase(exact) => Some(exact),
            Self::Rounded { exact, .. }
            | Self::Ulp { exact, .. }
            | Self::Absolute { exact, .. } => Some(exact),
            Self::Either(ref choices) => choices.first()?.exact(),
            Self::Anything | Self::Bits(_) | Self::Quotient { .. } => None,
        }
    }

    pub fn allows(&self, actual: Value, may_flush: bool) -> bool {
        let format = Format::of(actual.ty);
        let real = actual.real();
        let is_same =
            |wanted: f64| wanted.to_bits() == real.to_bits() || (wanted.is_nan() && real.is_nan());
        let is_flushed = |exact: f64, error: f64| {
            may_flush
                && real == 0.0
                && (exact != 0.0 || error != 0.0)
                && exact.abs() - error < format.least_normal()
        };
        match *self {
            Self::Anything => true,
            Self::Bits(number) => Value::from_bits(actual.ty, number) == actual,
            Self::EdgeCase(exact) => is_same(exact),
            Self::Exactly(exact) => is_same(exact) || is_flushed(exact, 0.0),
            Self::Rounded { exact, rounded } => is_same(rounded) || is_flushed(exact, 0.0),
            Self::Ulp { exact, bound, reference_error } => {
                // A reference that is a denormal `double` may have been rounded twice.
                let roundings = if Format::DOUBLE.is_denormal(exact) { 2.0 } else { 1.0 };
                let doubt = roundings
                    * reference_error
                    * (Format::DOUBLE.ulp(exact) / format.ulp(exact)).min(1.0);
                format.error_in_ulp(exact, real) <= bound + doubt
                    || is_flushed(exact, bound * format.ulp(exact))
            }
            Self::Absolute { exact, bound } => {
                is_same(exact) || (real - exact).abs() <= bound || is_flushed(exact, bound)
            }
            Self::Quotient { is_negative, low_bits } => {
                let quotient = actual.integer();
                quotient.abs() % 128 == low_bits && (quotient == 0 || (quotient < 0) == is_negative)
            }
            Self::Either(ref choices) => {
                choices.iter().any(|choice| choice.allows(actual, may_flush))
            }
        }
    }

    /// The exact value and the bound, for a result of this type.
    pub fn describe(&self, ty: ScalarType) -> String {
        match *self {
            Self::Anything => "anything".to_owned(),
            Self::Bits(number) => Value::from_bits(ty, number).to_string(),
            Self::Exactly(exact) => {
                format!("exactly {}, a bound of 0 ulp", Value::from_real(ty, exact))
            }
            Self::EdgeCase(exact) => {
                format!("exactly {}, as an edge case", Value::from_real(ty, exact))
            }
            Self::Rounded { exact, rounded } => {
                format!("{exact:?} correctly rounded, which is {}", Value::from_real(ty, rounded))
            }
            Self::Ulp { exact, bound, .. } => format!("{exact:?} within {bound} ulp"),
            Self::Absolute { exact, bound } => {
                format!("{exact:?} within an absolute error of {bound:?}")
            }
            Self::Quotient { is_negative, low_bits } => {
                format!(
                    "{}{low_bits} in the sign and the low seven bits",
                    if is_negative { "-" } else { "" }
                )
            }
            Self::Either(ref choices) => {
                Vec::from_iter(choices.iter().map(|choice| choice.describe(ty))).join(", or ")
            }
        }
    }
}
