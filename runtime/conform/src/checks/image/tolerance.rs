//! How far a colour that a kernel reads may be from the scalar reference, by the conversion rules of OpenCL C.

use std::ops::Range;

use clspec::api::format::{Channel, Field, Numeric, PixelLayout};

pub(super) const LEAST_NORMAL_HALF: f64 = 1.0 / 16384.0;
/// The bits after the point in a `half` and in a `float`.
pub(super) const HALF_FRACTION_BITS: i32 = 10;
const FLOAT_FRACTION_BITS: i32 = 23;

/// What lies between a stored pixel and the colour that is read.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// The error allowed in a linearly filtered value in [-1, 1], if the read is filtered.
    pub filter_error: Option<f64>,
    /// Whether the result was a `half`.
    pub is_half: bool,
    /// The error allowed in a normalized value: 1.5 units in the last place, or 2 in the embedded profile.
    pub ulps: f64,
}

/// The components that a channel is read into. It is written from the first.
pub(super) fn components(channel: Channel) -> Range<usize> {
    match channel {
        Channel::Red | Channel::Depth => 0..1,
        Channel::Green => 1..2,
        Channel::Blue => 2..3,
        Channel::Alpha => 3..4,
        Channel::Luminance => 0..3,
        Channel::Intensity => 0..4,
        _ => 0..0,
    }
}

/// The code that stands for 1.0.
pub(super) fn full_scale(numeric: Numeric, field: &Field) -> f64 {
    2f64.powi(field.bits as i32 - i32::from(numeric == Numeric::Snorm)) - 1.0
}

/// The distance between neighbours near `value`, in a type with this many bits after the point.
pub(super) fn ulp(value: f64, fraction_bits: i32) -> f64 {
    2f64.powi(value.abs().max(1e-30).log2().floor() as i32 - fraction_bits)
}

/// A linear value as an sRGB code, before rounding.
pub(super) fn srgb_code(value: f64) -> f64 {
    let value = value.clamp(0.0, 1.0);
    255.0 * if value < 0.003_130_8 { 12.92 * value } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 }
}

/// Whether `actual` is close enough to one component of the reference's colour.
pub(super) fn read_agrees(
    pixel: &PixelLayout,
    reading: Reading,
    component: usize,
    expected: u32,
    actual: u32,
) -> bool {
    if expected == actual || matches!(pixel.numeric, Numeric::Sint | Numeric::Uint) {
        return expected == actual;
    }
    let expected = f64::from(f32::from_bits(expected));
    let actual = f64::from(f32::from_bits(actual));
    if expected == actual || (expected.is_nan() && actual.is_nan()) {
        return true;
    }
    if let Some(allowed) = reading.filter_error {
        return (expected - actual).abs() <= allowed;
    }
    // A component that no channel gives is a constant.
    let Some(field) =
        pixel.fields.iter().find(|field| components(field.channel).contains(&component))
    else {
        return false;
    };
    let is_flushed_half = actual == 0.0 && expected.abs() < LEAST_NORMAL_HALF;
    if pixel.numeric == Numeric::Float {
        return field.bits == 16 && is_flushed_half;
    }
    // The ends of a normalized range, and 0, must be exact.
    if expected == 0.0 || expected.abs() == 1.0 {
        return false;
    }
    if pixel.srgb && component < 3 {
        return (srgb_code(expected) - srgb_code(actual)).abs() <= 0.5;
    }
    let scale = full_scale(pixel.numeric, field);
    let exact = (expected * scale).round() / scale;
    let fraction_bits = if reading.is_half { HALF_FRACTION_BITS } else { FLOAT_FRACTION_BITS };
    (exact - actual).abs() <= reading.ulps * ulp(exact, fraction_bits)
        || (reading.is_half && is_flushed_half)
}

#[cfg(test)]
mod tests {
    use clspec::ImageFormat;

    use super::*;

    #[test]
    fn a_read_may_be_an_ulp_and_a_half_away_except_at_the_ends() {
        let pixel = ImageFormat::R_UNORM_INT8.layout().unwrap();
        let reading = Reading { filter_error: None, is_half: false, ulps: 1.5 };
        let agrees = |value: f32, steps| {
            read_agrees(pixel, reading, 0, value.to_bits(), value.to_bits() - steps)
        };
        assert!(agrees(100.0 / 255.0, 1) && !agrees(100.0 / 255.0, 3) && !agrees(1.0, 1));
    }
}
