//! Comparisons, classifications and selections.

use super::reals;
use crate::checks::results::call::Call;
use crate::checks::results::expected::Expected::{self, Anything, Bits};
use crate::checks::results::value::Value;

pub(super) fn expected(call: &Call, arguments: &[Value]) -> Option<Expected> {
    let [x, y, _] = reals(arguments);
    let is_vector = call.lanes() > 1;
    let holds = match (call.name(), arguments) {
        ("all", _) => return Some(Bits(arguments.iter().all(|lane| lane.is_top_bit_set()).into())),
        ("any", _) => return Some(Bits(arguments.iter().any(|lane| lane.is_top_bit_set()).into())),
        ("bitselect", [a, b, mask]) => {
            return Some(Bits((a.bits & !mask.bits | b.bits & mask.bits).into()));
        }
        ("select", &[a, b, condition]) => {
            let takes_second =
                if is_vector { condition.is_top_bit_set() } else { condition.bits != 0 };
            return Some(Expected::copy_of(if takes_second { b } else { a }));
        }
        ("isequal", _) => x == y,
        ("isfinite", _) => x.is_finite(),
        ("isgreater", _) => x > y,
        ("isgreaterequal", _) => x >= y,
        ("isinf", _) => x.is_infinite(),
        ("isless", _) => x < y,
        ("islessequal", _) => x <= y,
        ("islessgreater", _) => x.partial_cmp(&y).is_some_and(|order| order.is_ne()),
        ("isnan", _) => x.is_nan(),
        ("isnormal", [value]) => x.is_finite() && x != 0.0 && !value.is_denormal(),
        ("isnotequal", _) => x != y,
        ("isordered", _) => !x.is_nan() && !y.is_nan(),
        ("isunordered", _) => x.is_nan() || y.is_nan(),
        ("signbit", _) if x.is_nan() => return Some(Anything),
        ("signbit", [value]) => value.is_top_bit_set(),
        _ => return None,
    };
    Some(Bits(if is_vector { -i128::from(holds) } else { holds.into() }))
}
