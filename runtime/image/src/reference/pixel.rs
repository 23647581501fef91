//! One pixel to a colour, and back.

use std::ops::Range;

use clspec_api::format::{Channel, Field, Numeric, PixelLayout};

use crate::color::Bits;
use crate::{float16, srgb};

/// The colour components that a channel is read into. It is written from the first of them.
pub(crate) fn components(channel: Channel) -> Range<usize> {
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

/// The colour of a pixel that had no channels: black, with an alpha of one.
pub(crate) fn blank(numeric: Numeric) -> Bits {
    [0, 0, 0, if matches!(numeric, Numeric::Sint | Numeric::Uint) { 1 } else { 1f32.to_bits() }]
}

/// The colour outside the image. It is transparent if the order has a place for alpha, even an
/// unused one.
pub(crate) fn border(layout: &PixelLayout) -> Bits {
    let transparent = |field: &Field| {
        matches!(field.channel, Channel::Alpha | Channel::Intensity | Channel::Padding)
    };
    if layout.fields.iter().any(transparent) { [0; 4] } else { blank(layout.numeric) }
}

/// The least and the greatest code of a field.
pub(crate) fn code_range(numeric: Numeric, field: &Field) -> (i64, i64) {
    match numeric {
        Numeric::Snorm | Numeric::Sint => (-1 << (field.bits - 1), (1 << (field.bits - 1)) - 1),
        _ => (0, (1 << field.bits) - 1),
    }
}

pub(crate) fn encode(layout: &PixelLayout, color: Bits, pixel: &mut [u8]) {
    let mut packed = 0u128;
    for field in layout.fields {
        let Some(component) = components(field.channel).next() else { continue };
        let bits = color[component];
        let (value, (min, max)) = (f32::from_bits(bits), code_range(layout.numeric, field));
        let code = match layout.numeric {
            Numeric::Unorm if layout.srgb && component < 3 => srgb::encode(value).into(),
            // The cast takes NaN to 0.
            Numeric::Unorm | Numeric::Snorm => {
                ((value * max as f32).round_ties_even() as i64).clamp(min, max)
            }
            Numeric::Sint => i64::from(bits.cast_signed()).clamp(min, max),
            Numeric::Uint => i64::from(bits).min(max),
            Numeric::Float if field.bits == 16 => float16::narrow(value).into(),
            Numeric::Float => bits.into(),
        };
        packed |= (code as u128 & ((1 << field.bits) - 1)) << field.offset;
    }
    pixel[..layout.size].copy_from_slice(&packed.to_le_bytes()[..layout.size]);
}

pub(crate) fn decode(layout: &PixelLayout, pixel: &[u8]) -> Bits {
    let mut bytes = [0; 16];
    bytes[..layout.size].copy_from_slice(&pixel[..layout.size]);
    let packed = u128::from_le_bytes(bytes);

    let mut color = blank(layout.numeric);
    for field in layout.fields {
        let max = code_range(layout.numeric, field).1;
        let unsigned = (packed >> field.offset) as i64 & ((1 << field.bits) - 1);
        let code = if unsigned > max { unsigned - (1 << field.bits) } else { unsigned };
        let bits = match layout.numeric {
            Numeric::Unorm if layout.srgb && field.channel != Channel::Alpha => {
                srgb::decode(code as u8).to_bits()
            }
            Numeric::Unorm | Numeric::Snorm => (code as f32 / max as f32).max(-1.0).to_bits(),
            Numeric::Float if field.bits == 16 => float16::widen(code as u16).to_bits(),
            Numeric::Float | Numeric::Sint | Numeric::Uint => code as u32,
        };
        color[components(field.channel)].fill(bits);
    }
    color
}
