//! Half precision without branches, so that it vectorises. The `half` crate gives only the type, since its conversion
//! from `f64` can round twice.

use half::f16;

use super::Float;
use crate::lane::convert::{Rounding, real_to_float};

/// How many more fraction bits a float has than a half.
const EXTRA_BITS: u32 = 13;
/// The difference between the two exponent biases, placed as a float's exponent.
const REBIAS: u32 = (127 - 15) << 23;
const HALF_INFINITY: u32 = 0x7C00;

impl Float for f16 {
    type Work = f32;

    const SIGN_BIT: u16 = 0x8000;
    const INFINITY: Self = Self::INFINITY;
    const MIN_NORMAL: Self = Self::MIN_POSITIVE;
    const BELOW_ONE: Self = Self::from_bits(0x3BFF);
    const QUIET_NAN: Self = Self::from_bits(0x7E00);

    /// A NaN keeps its payload and becomes quiet, as it does in hardware.
    #[inline(always)]
    fn widen(self) -> f32 {
        let bits = u32::from(self.to_bits());
        let magnitude = bits & 0x7FFF;
        let denormal = (magnitude as i32 as f32 * (1.0 / (1 << 24) as f32)).to_bits();
        let normal = (magnitude << EXTRA_BITS) + REBIAS;
        let finite = if magnitude < 0x400 { denormal } else { normal };
        let top_exponent = if magnitude >= HALF_INFINITY { 0x7F80_0000 } else { 0 };
        let quiet = if magnitude > HALF_INFINITY { 0x40_0000 } else { 0 };
        f32::from_bits((bits & 0x8000) << 16 | finite | top_exponent | quiet)
    }

    /// A NaN keeps its sign and the top of its payload, and becomes quiet.
    #[inline(always)]
    fn narrow(value: f32) -> Self {
        let magnitude = value.abs().to_bits();
        // The floats just above 0.5 are as far apart as the denormal halves, so adding it does the rounding.
        let denormal = (value.abs() + 0.5).to_bits().wrapping_sub(0.5_f32.to_bits());
        let to_even = 0xFFF + (magnitude >> EXTRA_BITS & 1);
        let normal = (magnitude + to_even).wrapping_sub(REBIAS) >> EXTRA_BITS;
        let number = if magnitude < REBIAS + (1 << 23) { denormal } else { normal };
        let nan = 0x7E00 | magnitude >> EXTRA_BITS & 0x3FF;
        let rounded = if value.is_nan() { nan } else { number.min(HALF_INFINITY) };
        Self::from_bits((value.to_bits() >> 16 & 0x8000 | rounded) as u16)
    }

    #[inline(always)]
    fn double(self) -> f64 {
        Float::widen(self).into()
    }

    #[inline(always)]
    fn of(value: f64) -> Self {
        // Setting the last bit of an inexact float keeps it from looking like a tie between two halves.
        let truncated: f32 = real_to_float(value, Rounding::TowardZero);
        let is_inexact = f64::from(truncated) != value;
        Self::narrow(f32::from_bits(truncated.to_bits() | u32::from(is_inexact)))
    }
}
