//! The functions that have a shorter loop for a batch of floats without edge cases, as most batches are.

use super::BatchFn;
use super::columns::{batch, next_input};
use crate::instructions::with_vectors;
use crate::lane::elementary::{atan2, cos, exp, exp2, log, log2, pow, powr, sin, sincos, tan};
use crate::lane::exact::{fmod, ordinary_fmod};
use crate::lane::single::Domain;
use crate::lane::single::exponential::{EXP_DOMAIN, EXP2_DOMAIN, ordinary_exp, ordinary_exp2};
use crate::lane::single::logarithm::{ordinary_log, ordinary_log2};
use crate::lane::single::power::ordinary_pow;
use crate::lane::single::trigonometric::{
    MODERATE_ANGLES, ordinary_atan2, ordinary_cos, ordinary_sin, ordinary_tan,
};
use crate::number::Float;

const POSITIVE: Domain = Domain::POSITIVE_NORMAL;
const NORMAL: Domain = Domain::magnitudes(f32::MIN_POSITIVE, f32::INFINITY);
const FINITE: Domain = Domain::magnitudes(0.0, f32::INFINITY);

/// No quotient of these reaches 2²⁸.
const DIVIDENDS: Domain = Domain::magnitudes(0.0, (1 << 20) as f32);
const DIVISORS: Domain = Domain::magnitudes(1.0 / (1 << 8) as f32, f32::INFINITY);

pub fn find<F: Float>(name: &str) -> Option<BatchFn> {
    macro_rules! either {
        ($function:ident($($argument:ident in $domain:ident),+) or $shortcut:expr) => {
            |inputs, outputs| {
                if F::IS_SINGLE && are_within(inputs, &[$($domain),+]) {
                    batch!(true, |$($argument: f32),+| $shortcut)(inputs, outputs)
                } else {
                    batch!(F::IS_SINGLE, $function($($argument: F),+))(inputs, outputs)
                }
            }
        };
    }
    Some(match name {
        "exp" => either!(exp(x in EXP_DOMAIN) or ordinary_exp(x)),
        "exp2" => either!(exp2(x in EXP2_DOMAIN) or ordinary_exp2(x)),
        "log" => either!(log(x in POSITIVE) or ordinary_log(x)),
        "log2" => either!(log2(x in POSITIVE) or ordinary_log2(x)),
        "pow" => either!(pow(x in POSITIVE, y in FINITE) or ordinary_pow(x, y)),
        "powr" => either!(powr(x in POSITIVE, y in FINITE) or ordinary_pow(x, y)),
        "atan2" => either!(atan2(y in FINITE, x in NORMAL) or ordinary_atan2(y, x)),
        "fmod" => either!(fmod(x in DIVIDENDS, y in DIVISORS) or ordinary_fmod(x, y)),
        "sin" => either!(sin(x in MODERATE_ANGLES) or f32::result(ordinary_sin(x))),
        "cos" => either!(cos(x in MODERATE_ANGLES) or f32::result(ordinary_cos(x))),
        "tan" => either!(tan(x in MODERATE_ANGLES) or f32::result(ordinary_tan(x))),
        "sincos" => either!(sincos(x in MODERATE_ANGLES) or {
            (f32::result(ordinary_sin(x)), f32::result(ordinary_cos(x)))
        }),
        _ => return None,
    })
}

/// Whether each column lies in its domain.
fn are_within(inputs: &[&[u8]], domains: &[Domain]) -> bool {
    let mut columns = inputs.iter();
    domains.iter().all(|domain| {
        let (values, mut is_within) = (next_input(&mut columns), false);
        with_vectors(
            #[inline(always)]
            || is_within = domain.contains_all(values),
        );
        is_within
    })
}
