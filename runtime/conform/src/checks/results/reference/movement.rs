//! Shuffles, loads and stores.

use clspec::api::ScalarType;

use super::conversion::to_floating_point;
use crate::checks::results::arithmetic::Arithmetic;
use crate::checks::results::call::Call;
use crate::checks::results::expected::Expected::{self, Anything, Bits, Either};
use crate::checks::results::format::Rounding;
use crate::checks::results::value::Value;

pub(super) fn rearranged(call: &Call, arguments: &[Value]) -> Option<Vec<Expected>> {
    match call.name() {
        "vec_step" => Some(vec![Bits(arguments.len().next_power_of_two() as i128)]),
        "shuffle" | "shuffle2" => {
            let (lanes, mask) = arguments.split_at(arguments.len() - call.outputs[0].lanes);
            Some(
                mask.iter()
                    .map(|index| {
                        Expected::copy_of(lanes[(index.bits % lanes.len() as u64) as usize])
                    })
                    .collect(),
            )
        }
        _ => None,
    }
}

fn is_load(call: &Call) -> bool {
    call.name().starts_with("vload")
}

/// The arguments of a load are the offset and the window. Those of a store begin with the data.
///
/// Gives the index of the argument that ends up in result `position`, unless a store leaves that element alone.
fn moved_argument(call: &Call, arguments: &[Value], position: usize) -> Option<usize> {
    let window = call.window?;
    if is_load(call) {
        return Some(1 + window.start(arguments[0].bits as usize) + position);
    }
    let start = window.start(arguments[window.lanes].bits as usize);
    position.checked_sub(start).filter(|&lane| lane < window.lanes)
}

/// Like [`moved_argument`], for the functions that convert to or from `half`.
pub(super) fn converted_argument(
    call: &Call,
    arguments: &[Value],
    position: usize,
) -> Option<usize> {
    moved_argument(call, arguments, position).filter(|_| call.name().contains("_half"))
}

pub(super) fn loaded_or_stored(
    call: &Call,
    arithmetic: &Arithmetic,
    arguments: &[Value],
) -> Option<Vec<Expected>> {
    let window = call.window?;
    let output = call.outputs[0];
    let converted = |from: Value| {
        let to = |rounding| to_floating_point(from, output.ty, rounding);
        // The text does not say whether the default mode is that of `float` or of `half`.
        let defaults = [ScalarType::Float, ScalarType::Half].map(|ty| arithmetic.rounding(ty));
        match Rounding::named_by(call.name()) {
            Some(rounding) => to(rounding),
            None if defaults == [Rounding::Nearest; 2] => to(Rounding::Nearest),
            None => Either(vec![to(Rounding::Nearest), to(Rounding::TowardZero)]),
        }
    };
    // An aligned vector of three has the room of four, and may fill it.
    let is_padding = |position: usize| {
        window.stride > window.lanes
            && position == window.start(arguments[window.lanes].bits as usize) + window.lanes
    };
    let result = |position: usize| match moved_argument(call, arguments, position) {
        Some(at) if call.name().contains("_half") => converted(arguments[at]),
        Some(at) => Expected::copy_of(arguments[at]),
        None if is_padding(position) => Anything,
        None => Bits(arguments[window.lanes + 1 + position].bits.into()),
    };
    Some((0..output.lanes).map(result).collect())
}
