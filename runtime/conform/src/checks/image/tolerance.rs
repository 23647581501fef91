//! How far a driver may be from the scalar reference, by the conversion rules of OpenCL C.

use clspec_api::format::{Channel, Field, Numeric, PixelLayout};
use half::f16;

use super::colors::{self, Color};
use crate::case::{Check, Link, Rule};

/// The specification gives no precision for linear filtering. This lets through weights of eight bits on three axes,
/// for values in [-1, 1].
const LINEAR: f64 = 3.0 / 128.0;

/// What lies between a stored pixel and the colour that is read.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub linear: bool,
    /// The result was a `half`.
    pub half: bool,
    /// The error allowed in a normalized value: 1.5 units in the last place, or 2 in the embedded profile.
    pub ulps: f64,
}

/// The components that a channel is read into. It is written from the first.
fn components(channel: Channel) -> std::ops::Range<usize> {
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
fn full_scale(numeric: Numeric, field: &Field) -> f64 {
    2f64.powi(field.bits as i32 - i32::from(numeric == Numeric::Snorm)) - 1.0
}

/// The distance between neighbours near `value`, in a type with this many bits after the point.
fn ulp(value: f64, mantissa: i32) -> f64 {
    2f64.powi(value.abs().max(1e-30).log2().floor() as i32 - mantissa)
}

/// A linear value as an sRGB code, before rounding.
fn srgb_code(value: f64) -> f64 {
    let value = value.clamp(0.0, 1.0);
    255.0 * if value < 0.003_130_8 { 12.92 * value } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 }
}

const LEAST_NORMAL_HALF: f64 = 1.0 / 16384.0;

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
    let (expected, actual) =
        (f64::from(f32::from_bits(expected)), f64::from(f32::from_bits(actual)));
    let field = pixel.fields.iter().find(|field| components(field.channel).contains(&component));
    let flushed = actual == 0.0 && expected.abs() < LEAST_NORMAL_HALF;
    match field {
        _ if expected == actual || (expected.is_nan() && actual.is_nan()) => true,
        _ if reading.linear => (expected - actual).abs() <= LINEAR,
        None => false,
        Some(field) if pixel.numeric == Numeric::Float => field.bits == 16 && flushed,
        _ if expected == 0.0 || expected.abs() == 1.0 => false,
        Some(_) if pixel.srgb && component < 3 => {
            (srgb_code(expected) - srgb_code(actual)).abs() <= 0.5
        }
        Some(field) => {
            let scale = full_scale(pixel.numeric, field);
            let exact = (expected * scale).round() / scale;
            (exact - actual).abs() <= reading.ulps * ulp(exact, if reading.half { 10 } else { 23 })
                || (reading.half && flushed)
        }
    }
}

/// How a stored channel is wrong. Where several are, the first of these is the one reported.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Value,
    Rounding,
    Saturation,
    NotANumber,
}

fn code(numeric: Numeric, field: &Field, bytes: &[u8]) -> i64 {
    let mut padded = [0; 16];
    padded[..bytes.len()].copy_from_slice(bytes);
    let top = u128::from_le_bytes(padded) << (128 - field.offset - field.bits);
    let signed = matches!(numeric, Numeric::Snorm | Numeric::Sint);
    if signed {
        (top.cast_signed() >> (128 - field.bits)) as i64
    } else {
        (top >> (128 - field.bits)) as i64
    }
}

/// `given` was written, and became the code `actual` where the reference has `expected`.
fn write_fault(
    pixel: &PixelLayout,
    field: &Field,
    half: bool,
    given: u32,
    expected: i64,
    actual: i64,
) -> Option<Fault> {
    let value = f64::from(f32::from_bits(given));
    let off_by_one = if expected.abs_diff(actual) == 1 { Fault::Rounding } else { Fault::Value };
    let (agrees, fault) = match pixel.numeric {
        _ if expected == actual => return None,
        Numeric::Sint => (
            false,
            if expected == i64::from(given.cast_signed()) {
                Fault::Value
            } else {
                Fault::Saturation
            },
        ),
        Numeric::Uint => {
            (false, if expected == i64::from(given) { Fault::Value } else { Fault::Saturation })
        }
        Numeric::Float => {
            let stored = if field.bits == 16 {
                f16::from_bits(actual as u16).to_f64()
            } else {
                f32::from_bits(actual as u32).into()
            };
            let nearest = f16::from_bits(expected as u16).to_f64();
            let toward_zero =
                value.is_finite() && nearest.abs() > value.abs() && actual == expected - 1;
            let flushed = stored == 0.0 && value.abs() < LEAST_NORMAL_HALF;
            match value {
                _ if value.is_nan() => (stored.is_nan(), Fault::NotANumber),
                _ => (
                    field.bits == 16 && (toward_zero || flushed),
                    if value.abs() > 65_504.0 { Fault::Saturation } else { off_by_one },
                ),
            }
        }
        _ if value.is_nan() => (false, Fault::NotANumber),
        Numeric::Unorm | Numeric::Snorm => {
            let (scale, least) = (
                full_scale(pixel.numeric, field),
                if pixel.numeric == Numeric::Snorm { -1.0 } else { 0.0 },
            );
            let exact = if pixel.srgb && field.channel != Channel::Alpha {
                srgb_code(value)
            } else {
                value.clamp(least, 1.0) * scale
            };
            // The product is a half where the colour is.
            let allowed = 0.6 + if half { ulp(exact, 10) } else { 0.0 };
            (
                (exact - actual as f64).abs() <= allowed,
                if (least..=1.0).contains(&value) { off_by_one } else { Fault::Saturation },
            )
        }
    };
    (!agrees).then_some(fault)
}

/// Judges the pixels that `operation` stored for each of some colours.
pub(super) fn check_writes<'a>(
    operation: &str,
    pixel: &PixelLayout,
    half: bool,
    writes: impl Iterator<Item = (Color, &'a [u8])>,
) -> Check {
    let mut worst: Option<(Fault, Color, Vec<i64>, Vec<i64>)> = None;
    for (color, stored) in writes {
        let mut reference = [0; 16];
        colors::encode(pixel, color, &mut reference);
        let channels = || {
            pixel.fields.iter().filter_map(|field| Some((field, components(field.channel).next()?)))
        };
        let codes = |bytes: &[u8]| {
            channels().map(|(field, _)| code(pixel.numeric, field, bytes)).collect::<Vec<_>>()
        };
        if reference[..pixel.size] == *stored {
            continue;
        }
        let (expected, actual) = (codes(&reference), codes(stored));
        let faults = channels().enumerate().filter_map(|(at, (field, component))| {
            write_fault(pixel, field, half, color[component], expected[at], actual[at])
        });
        if let Some(fault) =
            faults.min().filter(|fault| worst.as_ref().is_none_or(|(worst, ..)| fault < worst))
        {
            worst = Some((fault, color, expected, actual));
        }
    }
    let Some((fault, color, expected, actual)) = worst else { return Ok(()) };
    let rounding = "A normalized value is stored within 0.6 of the exact product; a half is rounded to nearest or to zero.";
    let (cause, text) = match fault {
        Fault::Value => (
            "stores the wrong value",
            "Each channel of a pixel holds its own component of the colour.",
        ),
        Fault::Rounding => ("rounds wrongly", rounding),
        Fault::Saturation => (
            "does not saturate",
            "A value outside the range of a channel is stored as the nearest end of it.",
        ),
        Fault::NotANumber => (
            "mishandles NaN",
            "NaN is stored as 0 in a normalized channel, and stays NaN in a floating-point one.",
        ),
    };
    let rule = Rule::new(format!("{operation} {cause}"), text, Link::Language("conversion-rules"));
    let input =
        format_args!("the colour {} for {}", colors::show(pixel.numeric, &color), pixel.format);
    Err(rule.broken(
        input,
        format_args!("the codes {expected:?}"),
        format_args!("the codes {actual:?}"),
    ))
}

#[cfg(test)]
mod tests {
    use clspec_api::ImageFormat;

    use super::*;

    fn stores(format: ImageFormat, value: f32, stored: &[u8]) -> bool {
        check_writes(
            "",
            format.layout().unwrap(),
            false,
            [([value.to_bits(); 4], stored)].into_iter(),
        )
        .is_ok()
    }

    #[test]
    fn a_write_may_be_six_tenths_of_a_code_away() {
        let format = ImageFormat::R_UNORM_INT8;
        assert_eq!(
            [126, 127, 128, 129].map(|code| stores(format, 0.5, &[code])),
            [false, true, true, false]
        );
        assert_eq!([63, 64].map(|code| stores(format, 0.25, &[code])), [false, true]);
        assert_eq!(
            [0x80, 0x81, 0x82].map(|code| stores(ImageFormat::R_SNORM_INT8, -2.0, &[code])),
            [true, true, false]
        );
    }

    #[test]
    fn a_half_may_be_rounded_to_zero_but_not_away() {
        let half = |value, bits: u16| stores(ImageFormat::R_HALF_FLOAT, value, &bits.to_le_bytes());
        assert_eq!(
            [0x3BFC, 0x3BFD, 0x3BFE, 0x3BFF].map(|bits| half(0.999, bits)),
            [false, true, true, false]
        );
        assert_eq!(
            [0x3554, 0x3555, 0x3556].map(|bits| half(1.0 / 3.0, bits)),
            [false, true, false]
        );
        assert!(half(1e6, 0x7BFF) && !half(f32::INFINITY, 0x7BFF));
    }

    #[test]
    fn a_read_may_be_an_ulp_and_a_half_away_except_at_the_ends() {
        let (pixel, reading) = (
            ImageFormat::R_UNORM_INT8.layout().unwrap(),
            Reading { linear: false, half: false, ulps: 1.5 },
        );
        let agrees = |value: f32, steps| {
            read_agrees(pixel, reading, 0, value.to_bits(), value.to_bits() - steps)
        };
        assert!(agrees(100.0 / 255.0, 1) && !agrees(100.0 / 255.0, 3) && !agrees(1.0, 1));
    }
}
