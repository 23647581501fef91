//! The batches of the `convert_*` functions.

use clspec_api::{ClType, ScalarType};

use super::BatchFn;
use super::columns::batch;
use crate::lane::convert::{Mode, Rounding};
use crate::number::Number;

/// The destination and the mode in a scalar conversion's name.
pub fn parse(name: &str) -> Option<(ScalarType, Mode)> {
    let rest = name.strip_prefix("convert_")?;
    let (to, suffixes) = rest.split_at(rest.find('_').unwrap_or(rest.len()));
    let ClType::Scalar(to) = ClType::named(to)? else { return None };
    Some((to, Mode::named(suffixes, to.is_float())?))
}

/// The conditions are constants, so that modes which cannot differ for these types are compiled only once.
pub fn find<From: Number, To: Number>(mode: Mode) -> BatchFn {
    macro_rules! with_mode {
        ($rounding:ident, saturate: $saturate:literal) => {
            batch!(true, |x: From| {
                x.convert::<To>(Mode { rounding: Rounding::$rounding, saturate: $saturate })
            })
        };
    }
    if const { !From::IS_FLOAT && !To::IS_FLOAT } {
        if mode.saturate {
            with_mode!(TowardZero, saturate: true)
        } else {
            with_mode!(TowardZero, saturate: false)
        }
    } else if const { To::IS_FLOAT && From::DIGITS <= To::DIGITS } {
        with_mode!(NearestEven, saturate: true)
    } else {
        match mode.rounding {
            Rounding::NearestEven => with_mode!(NearestEven, saturate: true),
            Rounding::TowardZero => with_mode!(TowardZero, saturate: true),
            Rounding::Up => with_mode!(Up, saturate: true),
            Rounding::Down => with_mode!(Down, saturate: true),
        }
    }
}
