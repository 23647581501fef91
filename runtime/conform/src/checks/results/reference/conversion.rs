//! `convert_*`, with each rounding mode and with saturation.

use clspec::api::ScalarType;

use crate::checks::results::arithmetic::Arithmetic;
use crate::checks::results::call::Call;
use crate::checks::results::expected::Expected::{self, Anything, Bits};
use crate::checks::results::format::{Format, Rounding, Scaled};
use crate::checks::results::value::{Value, range_of};

pub(super) fn expected(call: &Call, arithmetic: &Arithmetic, from: Value) -> Expected {
    let to = call.outputs[0].ty;
    let rounding = Rounding::named_by(call.name());
    if to.is_float() {
        return to_floating_point(from, to, rounding.unwrap_or(arithmetic.rounding(to)));
    }
    let range = range_of(to);
    // A cast takes a NaN to 0 and an infinity to the end of the range, as saturation does.
    let whole = |rounding: Rounding| {
        if from.ty.is_float() { rounding.to_integer(from.real()) as i128 } else { from.integer() }
    };
    let rounded = whole(rounding.unwrap_or(Rounding::TowardZero));
    let is_in_range = !from.real().is_nan()
        && range.contains(&whole(Rounding::Down))
        && range.contains(&whole(Rounding::Up));
    // C99 has an integer wrap around only into an unsigned type. Other values out of range are the implementation's.
    let wraps = !from.ty.is_float() && !to.is_signed();
    if call.name().contains("_sat") {
        Bits(rounded.clamp(*range.start(), *range.end()))
    } else if is_in_range || wraps {
        Bits(rounded)
    } else {
        Anything
    }
}

pub(super) fn to_floating_point(from: Value, to: ScalarType, rounding: Rounding) -> Expected {
    let rounded = match from.ty.is_float() {
        true => Format::of(to).round(from.real(), rounding),
        false => Format::of(to).round_scaled(Scaled::of_integer(from.integer()), rounding),
    };
    Expected::Rounded { exact: from.real(), rounded }
}
