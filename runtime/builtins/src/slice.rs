//! Builtins over whole slices, with the CPU's vector instructions. Each element gets the bits that the function of the
//! same name gives for one value.
//!
//! Every function here panics if its slices differ in length.

use std::sync::LazyLock;

use bytemuck::{cast_slice, cast_slice_mut};

use crate::batch::{BatchFn, conversions, floats};
use crate::functions::forms::mode;
pub use crate::generated::slice_conversions::*;
use crate::types::Scalar;

/// Some functions first look for edge cases. A piece this long is still in the cache afterwards, and an edge case slows
/// only its own piece.
const PIECE: usize = 2048;

macro_rules! float_functions {
    ($($name:ident($($input:ident),+);)*) => {$(
        #[doc = concat!("`", stringify!($name($($input),+)), "` for each element.")]
        #[track_caller]
        pub fn $name($($input: &[f32],)+ results: &mut [f32]) {
            $(check_lengths(stringify!($name), $input.len(), results.len());)+
            static BATCH: LazyLock<BatchFn> =
                LazyLock::new(|| floats::find::<f32>(stringify!($name)).expect("these all have a batch"));
            for (start, results) in (0..).step_by(PIECE).zip(results.chunks_mut(PIECE)) {
                BATCH(&[$(cast_slice(&$input[start..][..results.len()])),+], &mut [cast_slice_mut(results)]);
            }
        }
    )*};
}

float_functions! {
    acos(x);
    asin(x);
    atan(x);
    atan2(y, x);
    cos(x);
    cosh(x);
    erf(x);
    exp(x);
    exp10(x);
    exp2(x);
    expm1(x);
    hypot(x, y);
    log(x);
    log10(x);
    log2(x);
    pow(x, y);
    powr(x, y);
    rsqrt(x);
    sin(x);
    sinh(x);
    sqrt(x);
    tan(x);
    tanh(x);
}

#[track_caller]
pub(crate) fn convert<From: Scalar, To: Scalar>(
    function: &str,
    suffixes: &str,
    x: &[From],
    results: &mut [To],
) {
    check_lengths(function, x.len(), results.len());
    conversions::find::<From, To>(mode::<To>(suffixes))(
        &[cast_slice(x)],
        &mut [cast_slice_mut(results)],
    );
}

#[track_caller]
fn check_lengths(function: &str, inputs: usize, results: usize) {
    assert!(inputs == results, "`{function}` got {inputs} inputs, and room for {results} results");
}
