//! Half precision, one value at a time, as bits.
//!
//! The `half` crate cannot do this work: half formats must work without that optional dependency, and
//! it rounds only to nearest, where `vstore_half` has four directions.

use crate::convert::Rounding;

const INFINITY: u16 = 0x7C00;

/// Exact. A NaN keeps its payload and becomes quiet, as it does in hardware.
pub(crate) fn widen(half: u16) -> f32 {
    let (exponent, fraction) = (u32::from(half >> 10 & 31), u32::from(half & 0x3FF));
    let magnitude = match (exponent, fraction) {
        (0, _) => (fraction as f32 / (1 << 24) as f32).to_bits(),
        (31, 0) => f32::INFINITY.to_bits(),
        (31, _) => 0x7FC0_0000 | fraction << 13,
        _ => (exponent + 127 - 15) << 23 | fraction << 13,
    };
    f32::from_bits(u32::from(half & 0x8000) << 16 | magnitude)
}

/// Rounds to nearest even. A NaN keeps its sign and the top of its payload, and becomes quiet.
pub(crate) fn narrow(value: f32) -> u16 {
    let bits = value.to_bits();
    if value.is_nan() {
        return (bits >> 16 & 0x8000 | 0x7E00 | bits >> 13 & 0x3FF) as u16;
    }
    round(value.into(), Rounding::NearestEven)
}

/// Rounds once, in the given direction.
pub(crate) fn round(value: f64, rounding: Rounding) -> u16 {
    let sign = if value.is_sign_negative() { 0x8000 } else { 0 };
    if !value.is_finite() {
        return sign | if value.is_nan() { 0x7E00 } else { INFINITY };
    }
    // Every finite value from here up rounds as this one does.
    let value = value.clamp(-65535.0, 65535.0);
    let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).max(-14);
    let steps = rounding.to_integer(value * f64::from(1 << (15 - exponent)) / 32.0).abs();
    sign | ((((exponent + 14) as u16) << 10) + steps as u16)
}
