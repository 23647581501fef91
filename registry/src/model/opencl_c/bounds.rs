//! How accurate the floating-point operations of OpenCL C must be.

use serde::{Deserialize, Serialize};

use crate::model::{Source, is_default};

/// The bound of one operation on one type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ErrorBound {
    /// The name of a function, or an expression such as `x / y`.
    pub operation: String,
    /// The scalar that it works on, alone or in vectors.
    #[serde(rename = "type")]
    pub ty: String,
    /// When it applies.
    pub accuracies: Vec<Accuracy>,
    /// The bound.
    pub bound: Bound,
    /// The files that state it.
    pub sources: Vec<Source>,
}

/// A device's profile, and whether the program is built with unsafe maths optimisations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Accuracy {
    /// The full profile.
    Full,
    /// The embedded profile.
    Embedded,
    /// The full profile, with those optimisations.
    Relaxed,
    /// The embedded profile, with those optimisations.
    EmbeddedRelaxed,
}

/// How far a result may be from the infinitely precise one. `clspec_api::opencl_c::Bound` has the same forms.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each form's comment explains its fields")]
pub enum Bound {
    /// No error.
    Exact,
    /// The exact result, rounded once.
    CorrectlyRounded,
    /// `ulp` units in the last place.
    Ulp { ulp: Real },
    /// `base + per_lane * n` ulp, for `n` lanes.
    UlpByLanes { base: Real, per_lane: Real },
    /// An absolute `error`.
    Absolute { error: Real },
    /// An absolute error of `max * max * (base + per_lane * n) * epsilon`, for the largest magnitude `max`.
    AbsoluteByMagnitude { base: Real, per_lane: Real, epsilon: Real },
    /// A product and a sum, rounded once or twice.
    FusedOrUnfused,
    /// Each implementation chooses.
    ImplementationDefined,
    /// Any value will do.
    Unbounded,
    /// `base + floor(|scale * x|)` ulp, for the argument `x`.
    UlpByArgument { base: Real, scale: Real },
    /// `ulp`, only for operands with magnitudes from `low` to `high`.
    UlpWithin { ulp: Real, low: Real, high: Real },
    /// An absolute `error` for arguments from `low` to `high`, and perhaps `ulp_outside` for others.
    AbsoluteWithin {
        error: Real,
        low: Real,
        high: Real,
        #[serde(default, skip_serializing_if = "is_default")]
        ulp_outside: Option<Real>,
    },
    /// `ulp`, unless the function is derived from others.
    UlpUnlessDerived { ulp: Real },
}

/// A number that is stored as a string, as the model's other values are, so that it is read back exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Real(pub f64);

impl TryFrom<String> for Real {
    type Error = std::num::ParseFloatError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl From<Real> for String {
    fn from(real: Real) -> Self {
        format!("{:?}", real.0)
    }
}
