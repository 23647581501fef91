//! Judges the pixels that a kernel or a fill has stored for some colours.

use clspec::api::format::{Channel, Field, Numeric, PixelLayout};
use half::f16;

use super::colors::{self, Color};
use super::tolerance::{
    HALF_FRACTION_BITS, LEAST_NORMAL_HALF, components, full_scale, srgb_code, ulp,
};
use crate::rule::{Check, Link, Rule};

/// The rules by which a colour becomes a pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Conversion {
    /// Those of `write_imagef`, `write_imagei` and `write_imageui`.
    LikeWriteImage,
    /// Those of `write_imageh`.
    FromHalf,
    /// All that "converted" says of a fill: a value in the channel's range becomes one of the two codes around it.
    ToANeighbour,
}

/// How a stored channel is wrong. Where several are, the first of these is the one reported.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Value,
    Rounding,
    Saturation,
    NotANumber,
}

/// One channel of one pixel that was written.
struct Written<'a> {
    pixel: &'a PixelLayout,
    field: &'a Field,
    conversion: Conversion,
    /// The bits of the colour's component.
    given: u32,
    /// The code that the reference stores.
    expected: i64,
    actual: i64,
}

impl Written<'_> {
    fn fault(&self) -> Option<Fault> {
        if self.expected == self.actual {
            return None;
        }
        let fault = match self.pixel.numeric {
            Numeric::Sint => Some(self.integer_fault(self.given.cast_signed().into())),
            Numeric::Uint => Some(self.integer_fault(self.given.into())),
            Numeric::Float => self.float_fault(),
            Numeric::Unorm | Numeric::Snorm => self.normalized_fault(),
        }?;
        let is_out_of_range = matches!(fault, Fault::Saturation | Fault::NotANumber);
        (self.conversion != Conversion::ToANeighbour || !is_out_of_range).then_some(fault)
    }

    fn value(&self) -> f64 {
        f32::from_bits(self.given).into()
    }

    /// The fault of a value that is in range.
    fn inexact(&self) -> Fault {
        if self.expected.abs_diff(self.actual) == 1 { Fault::Rounding } else { Fault::Value }
    }

    fn integer_fault(&self, given: i64) -> Fault {
        if self.expected == given { Fault::Value } else { Fault::Saturation }
    }

    fn float_fault(&self) -> Option<Fault> {
        let value = self.value();
        let is_half = self.field.bits == 16;
        let half_of = |code: i64| f16::from_bits(code as u16).to_f64();
        let stored =
            if is_half { half_of(self.actual) } else { f32::from_bits(self.actual as u32).into() };
        if value.is_nan() {
            return (!stored.is_nan()).then_some(Fault::NotANumber);
        }
        if !is_half {
            return Some(if value.is_finite() { self.inexact() } else { Fault::Saturation });
        }
        let nearest = half_of(self.expected).abs();
        let is_toward_zero =
            value.is_finite() && nearest > value.abs() && self.actual == self.expected - 1;
        let is_away_from_zero = nearest < value.abs() && self.actual == self.expected + 1;
        let is_flushed = stored == 0.0 && value.abs() < LEAST_NORMAL_HALF;
        if is_toward_zero
            || is_flushed
            || (is_away_from_zero && self.conversion == Conversion::ToANeighbour)
        {
            return None;
        }
        Some(if value.abs() > f16::MAX.to_f64() { Fault::Saturation } else { self.inexact() })
    }

    fn normalized_fault(&self) -> Option<Fault> {
        let value = self.value();
        if value.is_nan() {
            // For a half, the specification's two formulas disagree about NaN.
            return (self.conversion != Conversion::FromHalf).then_some(Fault::NotANumber);
        }
        let least = if self.pixel.numeric == Numeric::Snorm { -1.0 } else { 0.0 };
        let exact = if self.pixel.srgb && self.field.channel != Channel::Alpha {
            srgb_code(value)
        } else {
            value.clamp(least, 1.0) * full_scale(self.pixel.numeric, self.field)
        };
        let error = (exact - self.actual as f64).abs();
        let agrees = match self.conversion {
            Conversion::LikeWriteImage => error <= 0.6,
            // The product may be a half where the colour is.
            Conversion::FromHalf => error <= 0.6 + ulp(exact, HALF_FRACTION_BITS),
            Conversion::ToANeighbour => error < 1.0,
        };
        let fault = if (least..=1.0).contains(&value) { self.inexact() } else { Fault::Saturation };
        (!agrees).then_some(fault)
    }
}

/// The number that a channel of a pixel holds.
fn code(numeric: Numeric, field: &Field, bytes: &[u8]) -> i64 {
    let mut padded = [0; 16];
    padded[..bytes.len()].copy_from_slice(bytes);
    let at_top = u128::from_le_bytes(padded) << (128 - field.offset - field.bits);
    match numeric {
        Numeric::Snorm | Numeric::Sint => (at_top.cast_signed() >> (128 - field.bits)) as i64,
        _ => (at_top >> (128 - field.bits)) as i64,
    }
}

/// A pixel that is wrong.
struct WrongPixel {
    fault: Fault,
    color: Color,
    expected: Vec<i64>,
    actual: Vec<i64>,
}

fn judge_pixel(
    pixel: &PixelLayout,
    conversion: Conversion,
    color: Color,
    stored: &[u8],
) -> Option<WrongPixel> {
    let mut reference = [0; 16];
    colors::encode(pixel, color, &mut reference);
    if reference[..pixel.size] == *stored {
        return None;
    }
    let written = |field: &'static Field| {
        let given = color[components(field.channel).next()?];
        let expected = code(pixel.numeric, field, &reference);
        Some(Written {
            pixel,
            field,
            conversion,
            given,
            expected,
            actual: code(pixel.numeric, field, stored),
        })
    };
    let channels: Vec<_> = pixel.fields.iter().filter_map(written).collect();
    Some(WrongPixel {
        fault: channels.iter().filter_map(Written::fault).min()?,
        color,
        expected: channels.iter().map(|channel| channel.expected).collect(),
        actual: channels.iter().map(|channel| channel.actual).collect(),
    })
}

/// Judges the packed pixels that `operation` stored, one for each colour.
pub(super) fn check_writes(
    operation: &str,
    pixel: &PixelLayout,
    conversion: Conversion,
    colors: &[Color],
    stored: &[u8],
) -> Check {
    let pixels = colors.iter().zip(stored.chunks(pixel.size));
    let wrong = pixels.filter_map(|(&color, stored)| judge_pixel(pixel, conversion, color, stored));
    let Some(WrongPixel { fault, color, expected, actual }) = wrong.min_by_key(|wrong| wrong.fault)
    else {
        return Ok(());
    };
    let (cause, text) = describe(fault, conversion);
    let link = match conversion {
        Conversion::ToANeighbour => Link::Command("clEnqueueFillImage"),
        _ => Link::Language("conversion-rules"),
    };
    Err(Rule::new(format!("{operation} {cause}"), text, link).broken(
        format_args!("the colour {} for {}", colors::show(pixel.numeric, &color), pixel.format),
        format_args!("the codes {expected:?}"),
        format_args!("the codes {actual:?}"),
    ))
}

/// The cause, and the rule that is broken.
fn describe(fault: Fault, conversion: Conversion) -> (&'static str, &'static str) {
    match fault {
        Fault::Value => (
            "stores the wrong value",
            "Each channel of a pixel holds its own component of the colour.",
        ),
        Fault::Rounding if conversion == Conversion::ToANeighbour => (
            "stores the wrong value",
            "A value in the range of a channel is stored as one of the two codes around it.",
        ),
        Fault::Rounding => (
            "rounds wrongly",
            "A normalized value is stored within 0.6 of the exact product; a half is rounded to nearest or to zero.",
        ),
        Fault::Saturation => (
            "does not saturate",
            "A value outside the range of a channel is stored as the nearest end of it.",
        ),
        Fault::NotANumber => (
            "mishandles NaN",
            "NaN is stored as 0 in a normalized channel, and stays NaN in a floating-point one.",
        ),
    }
}

#[cfg(test)]
mod tests {
    use clspec::ImageFormat;

    use super::Conversion::*;
    use super::*;

    fn accepts(conversion: Conversion, format: ImageFormat, value: f32, stored: &[u8]) -> bool {
        check_writes("", format.layout().unwrap(), conversion, &[[value.to_bits(); 4]], stored)
            .is_ok()
    }

    #[test]
    fn a_write_may_be_six_tenths_of_a_code_away() {
        let unorm =
            |value, code| accepts(LikeWriteImage, ImageFormat::R_UNORM_INT8, value, &[code]);
        assert_eq!([126, 127, 128, 129].map(|code| unorm(0.5, code)), [false, true, true, false]);
        assert_eq!([63, 64].map(|code| unorm(0.25, code)), [false, true]);
        let snorm = |code| accepts(LikeWriteImage, ImageFormat::R_SNORM_INT8, -2.0, &[code]);
        assert_eq!([0x80, 0x81, 0x82].map(snorm), [true, true, false]);
    }

    #[test]
    fn a_half_may_be_rounded_to_zero_but_not_away() {
        let half = |value, bits: u16| {
            accepts(LikeWriteImage, ImageFormat::R_HALF_FLOAT, value, &bits.to_le_bytes())
        };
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
    fn a_fill_may_round_either_way_and_need_not_saturate() {
        let unorm = |value, code| accepts(ToANeighbour, ImageFormat::R_UNORM_INT8, value, &[code]);
        assert_eq!([62, 63, 64, 65].map(|code| unorm(0.25, code)), [false, true, true, false]);
        assert!(!unorm(1.0, 254) && unorm(f32::INFINITY, 0) && unorm(f32::NAN, 255));
        let half = |bits: u16| {
            accepts(ToANeighbour, ImageFormat::R_HALF_FLOAT, 1.0 / 3.0, &bits.to_le_bytes())
        };
        assert_eq!([0x3554, 0x3555, 0x3556, 0x3557].map(half), [false, true, true, false]);
    }

    #[test]
    fn only_a_float_nan_must_become_zero() {
        let nan_as_one =
            |conversion| accepts(conversion, ImageFormat::R_UNORM_INT8, f32::NAN, &[255]);
        assert_eq!([LikeWriteImage, FromHalf].map(nan_as_one), [false, true]);
    }
}
