//! Linear values to exact sRGB codes. A polynomial answers, unless some lane is so near a tie that a table must decide.

use super::{each, inlined};
use crate::simd::Simd;

/// Estimates are integers, with this many bits below the code.
const FRACTION_BITS: u32 = 16;
const ONE_CODE: f32 = (1 << FRACTION_BITS) as f32;

/// An estimate errs by less than this, which is 0.0005 of a code.
const MARGIN: u32 = 32;

/// Added to an estimate, so that dropping its fraction rounds it, and one near a tie has a fraction below two margins.
const BIAS: u32 = (1 << FRACTION_BITS) / 2 + MARGIN;

/// A minimax fit of `m^(1 / 2.4)` for `m` from 1 to 2, from the highest power down. It errs by 0.0003 of a code.
const SIGNIFICAND_CURVE: [f32; 6] =
    [0.005_333_138_6, -0.050_653_41, 0.206_318_4, -0.488_465_34, 0.950_481, 0.376_987_58];

/// `255 * 1.055 * (2^e)^(1 / 2.4)` for `e` from -15 to 0, which is the order of the low bits of a float's exponent.
#[rustfmt::skip]
const EXPONENT_CURVE: [f32; 16] = [
    3.534_721_1, 4.718_287, 6.298_157, 8.407_031, 11.222_04, 14.979_627, 19.995_403, 26.690_66,
    35.627_758, 47.557_35, 63.481_445, 84.737_564, 113.111_08, 150.985_18, 201.541_03, 269.025,
];

/// The code for each lane. `ceilings` is [`crate::srgb::CEILINGS`].
#[inline(always)]
pub(super) fn srgb_codes<S: Simd, const N: usize>(
    s: S,
    linear: [S::V; N],
    ceilings: &[u32; 256],
) -> [S::V; N] {
    // From here on no lane is negative or NaN, so their bits compare as integers do.
    let linear = each(linear, inlined!(|v| s.fmin(s.fsplat(1.0), s.positive_or_zero(v))));
    let estimates = each(linear, inlined!(|v| estimate(s, v)));

    let past_tie =
        each(estimates, inlined!(|v| s.and(v, s.splat((1 << FRACTION_BITS) - 2 * MARGIN))));
    let mut nearest = past_tie[0];
    for &distance in &past_tie[1..] {
        nearest = s.min(nearest, distance);
    }
    let mut codes = each(estimates, inlined!(|v| s.shr(v, FRACTION_BITS)));
    if s.signs(s.equal(nearest, s.splat(0))) != 0 {
        for i in 0..N {
            let below = s.shr(s.sub(estimates[i], s.splat(BIAS)), FRACTION_BITS);
            codes[i] = s.sub(below, s.greater(linear[i], s.look_up(ceilings, below)));
        }
    }
    codes
}

/// The specification's curve plus [`BIAS`]. A power of a float is that of its exponent times that of its significand.
#[inline(always)]
fn estimate<S: Simd>(s: S, v: S::V) -> S::V {
    let significand = s.or(s.and(v, s.splat(0x7F_FFFF)), s.fsplat(1.0));
    let mut power = s.fsplat(SIGNIFICAND_CURVE[0] * ONE_CODE);
    for coefficient in &SIGNIFICAND_CURVE[1..] {
        power = s.fmul_add(power, significand, s.fsplat(coefficient * ONE_CODE));
    }
    let scale = s.look_up_short(&EXPONENT_CURVE, s.shr(v, 23));
    let curve = s.fmul_add(power, scale, s.fsplat(BIAS as f32 - 0.055 * 255.0 * ONE_CODE));
    let line = s.fmul_add(v, s.fsplat(12.92 * 255.0 * ONE_CODE), s.fsplat(BIAS as f32));
    s.to_int(s.select(s.greater(v, s.fsplat(0.003_130_8)), curve, line))
}
