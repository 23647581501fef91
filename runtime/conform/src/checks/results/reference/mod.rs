//! What each function must return, worked out from its definition. Nothing here is shared with the embedded driver.
//!
//! A function of this module gives `None` for a name that it does not know.

mod common;
mod conversion;
mod geometric;
mod inexact;
mod integer;
mod math;
mod movement;
mod relational;

use std::ops::Range;

use super::arithmetic::Arithmetic;
use super::call::{Call, Family};
use super::expected::Expected;
use super::value::Value;

/// What is expected of each result. The arguments and results are those of one lane if the call is lane-wise, and
/// otherwise all lanes of the first operand, then all of the second, and so on.
pub(super) fn expected(
    call: &Call,
    arithmetic: &Arithmetic,
    arguments: &[Value],
) -> Option<Vec<Expected>> {
    let one = |expected: Option<Expected>| Some(vec![expected?]);
    match call.family {
        Family::Integer | Family::Common | Family::Geometric if !arguments[0].ty.is_float() => {
            one(integer::expected(call, arguments))
        }
        Family::Integer => None,
        Family::Math => math::expected(call, arithmetic, arguments),
        Family::Common => one(common::expected(call, arithmetic, arguments)),
        Family::Geometric => geometric::expected(call, arithmetic, arguments),
        Family::Relational => one(relational::expected(call, arguments)),
        Family::Vector => movement::rearranged(call, arguments),
        Family::Reinterpretation => one(Some(Expected::Bits(arguments[0].bits.into()))),
        Family::LoadAndStore => movement::loaded_or_stored(call, arithmetic, arguments),
        Family::Conversion => one(Some(conversion::expected(call, arithmetic, arguments[0]))),
    }
}

/// The arguments that result `position` is computed from, and which a device may therefore flush.
pub(super) fn arguments_behind(call: &Call, arguments: &[Value], position: usize) -> Range<usize> {
    match call.family {
        Family::Vector | Family::Reinterpretation => 0..0,
        Family::LoadAndStore => {
            movement::converted_argument(call, arguments, position).map_or(0..0, |at| at..at + 1)
        }
        _ => 0..arguments.len(),
    }
}

/// Whether it reinterprets a vector as one with another number of lanes, other than four as three.
pub(super) fn is_implementation_defined(call: &Call) -> bool {
    let (from, to) = (call.inputs[0].lanes, call.outputs[0].lanes);
    call.family == Family::Reinterpretation && from != to && (from, to) != (4, 3)
}

/// The first three arguments as numbers. Those that the function does not have are 0.
fn reals(arguments: &[Value]) -> [f64; 3] {
    [0, 1, 2].map(|at| arguments.get(at).map_or(0.0, |argument| argument.real()))
}
