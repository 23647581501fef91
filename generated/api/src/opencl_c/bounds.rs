//! How accurate each floating-point function must be.

use core::fmt;

use crate::ScalarType;
use crate::generated::opencl_c::bounds::BOUNDS;

/// Which of the specification's tables of error bounds applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Accuracy {
    /// A device of the full profile.
    Full,
    /// A device of the embedded profile.
    Embedded,
    /// The full profile with `-cl-unsafe-math-optimizations`, which `-cl-fast-relaxed-math` implies.
    Relaxed,
    /// The embedded profile with that option.
    EmbeddedRelaxed,
}

/// How far a result may be from the infinitely precise one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Bound {
    /// The result needs no rounding, and is exact.
    Exact,
    /// The exact result, rounded once.
    CorrectlyRounded,
    /// This many units in the last place.
    Ulp(f64),
    /// `base + per_lane * n` ulp, for arguments of `n` lanes.
    UlpByLanes {
        /// The part that is the same for every width.
        base: f64,
        /// What each lane adds.
        per_lane: f64,
    },
    /// This absolute error.
    Absolute(f64),
    /// An absolute error of `max * max * (base + per_lane * n) * epsilon`, where `max` is the largest magnitude in
    /// the arguments, which have `n` lanes.
    AbsoluteByMagnitude {
        /// The part that is the same for every width.
        base: f64,
        /// What each lane adds.
        per_lane: f64,
        /// The value of the macro that the table names, such as `FLT_EPSILON`.
        epsilon: f64,
    },
    /// A correctly rounded `fma`, or a product and a sum that are each correctly rounded.
    FusedOrUnfused,
    /// Each implementation chooses.
    ImplementationDefined,
    /// Any value will do.
    Unbounded,
    /// `base + floor(|scale * x|)` ulp, for the argument `x`.
    UlpByArgument {
        /// The bound at zero.
        base: f64,
        /// How fast it grows.
        scale: f64,
    },
    /// A bound that holds only where the magnitude of every operand is in `low..=high`.
    UlpWithin {
        /// The bound, in ulp.
        ulp: f64,
        /// The least magnitude.
        low: f64,
        /// The greatest magnitude.
        high: f64,
    },
    /// An absolute error for an argument in `low..=high`.
    AbsoluteWithin {
        /// The absolute error.
        error: f64,
        /// The least argument.
        low: f64,
        /// The greatest argument.
        high: f64,
        /// The bound in ulp for other arguments, if there is one.
        ulp_outside: Option<f64>,
    },
    /// This many ulp, unless the implementation derives the function from other relaxed ones and takes their errors.
    ///
    /// The specification gives the formula that it allows, and for some functions a smaller domain.
    UlpUnlessDerived(f64),
}

impl Bound {
    /// The bound in ulp for arguments of `lanes` lanes, if one number holds for all their values.
    pub fn ulp(self, lanes: usize) -> Option<f64> {
        match self {
            Self::Exact => Some(0.0),
            Self::CorrectlyRounded => Some(0.5),
            Self::Ulp(ulp) => Some(ulp),
            Self::UlpByLanes { base, per_lane } => Some(base + per_lane * lanes as f64),
            _ => None,
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exact => f.write_str("exact"),
            Self::CorrectlyRounded => f.write_str("correctly rounded"),
            Self::Ulp(ulp) => write!(f, "{ulp} ulp"),
            Self::UlpByLanes { base, per_lane } => write!(f, "{base} + {per_lane} * lanes ulp"),
            Self::Absolute(error) => write!(f, "an absolute error of {error:e}"),
            Self::AbsoluteByMagnitude { base, per_lane, epsilon } => {
                write!(
                    f,
                    "an absolute error of max * max * ({base} + {per_lane} * lanes) * {epsilon:e}"
                )
            }
            Self::FusedOrUnfused => f.write_str("correctly rounded, fused or not"),
            Self::ImplementationDefined => f.write_str("implementation-defined"),
            Self::Unbounded => f.write_str("any value"),
            Self::UlpByArgument { base, scale } => write!(f, "{base} + floor(|{scale} * x|) ulp"),
            Self::UlpWithin { ulp, low, high } => {
                write!(f, "{ulp} ulp for magnitudes from {low:e} to {high:e}")
            }
            Self::AbsoluteWithin { error, low, high, ulp_outside } => {
                write!(f, "an absolute error of {error:e} from {low} to {high}")?;
                ulp_outside.map_or(Ok(()), |ulp| write!(f, ", else {ulp} ulp"))
            }
            Self::UlpUnlessDerived(ulp) => write!(f, "{ulp} ulp, unless derived"),
        }
    }
}

/// One row of the specification's tables: the operation, its type, the table and the bound.
pub(crate) type BoundRow = (&'static str, ScalarType, Accuracy, Bound);

/// The bound of an operation on `scalar` and its vectors, or `None` if the specification's tables do not list it.
///
/// `operation` is the name of a function, or one of `x + y`, `x - y`, `x * y`, `x / y`, `1.0 / x` and `x * y + z`.
/// What a relaxed table does not list keeps the bound of its profile.
///
/// ```
/// use clspec_api::ScalarType::{Double, Float};
/// use clspec_api::opencl_c::{Accuracy, Bound, error_bound};
///
/// assert_eq!(error_bound("x / y", Float, Accuracy::Full), Some(Bound::Ulp(2.5)));
/// assert_eq!(error_bound("sqrt", Double, Accuracy::Relaxed), Some(Bound::CorrectlyRounded));
/// ```
pub fn error_bound(operation: &str, scalar: ScalarType, accuracy: Accuracy) -> Option<Bound> {
    let from_operation = &BOUNDS[BOUNDS.partition_point(|row| row.0 < operation)..];
    let mut rows = from_operation.iter().take_while(|row| row.0 == operation);
    match (rows.find(|row| (row.1, row.2) == (scalar, accuracy)), accuracy) {
        (Some(&(.., bound)), _) => Some(bound),
        (None, Accuracy::Relaxed) => error_bound(operation, scalar, Accuracy::Full),
        (None, Accuracy::EmbeddedRelaxed) => error_bound(operation, scalar, Accuracy::Embedded),
        (None, Accuracy::Full | Accuracy::Embedded) => None,
    }
}
