//! Which formats exist, and why the others do not.

use std::fmt;

use clspec_api::ImageFormat;
use clspec_api::format::{Channel, LAYOUTS, PixelLayout};

use crate::Result;
use crate::codec::Codec;

/// Every format that this crate reads and writes.
pub fn formats() -> impl ExactSizeIterator<Item = ImageFormat> + Clone {
    LAYOUTS.iter().map(|layout| layout.format)
}

/// The bytes that one pixel takes. For an impossible format, the error says why and what to use.
pub fn pixel_size(format: ImageFormat) -> Result<usize> {
    Ok(Codec::of(format)?.size)
}

pub(crate) fn explain_refusal(format: ImageFormat, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let ImageFormat { order, channel_type } = format;
    let same_order: Vec<_> = LAYOUTS.iter().filter(|layout| layout.format.order == order).collect();
    let same_type: Vec<_> =
        LAYOUTS.iter().filter(|layout| layout.format.channel_type == channel_type).collect();
    let Some(of_order) = same_order.first() else {
        return write!(
            f,
            "the channel order {order} is not supported: it is planar, holds a stencil, or is unknown"
        );
    };
    let Some(of_type) = same_type.first() else {
        return write!(
            f,
            "the channel type {channel_type} is not supported: it is raw sensor data, or is unknown"
        );
    };

    write!(f, "{order} cannot be paired with {channel_type}: ")?;
    let bits = 8 * of_order.fields.len() * of_type.size / of_type.fields.len();
    if !of_type.packed && same_order.iter().all(|layout| layout.packed) {
        write!(f, "a pixel would have {bits} bits, which is not a power of two")?;
    } else if same_type.len() <= same_order.len() {
        let orders: Vec<_> =
            same_type.iter().map(|layout| layout.format.order.to_string()).collect();
        write!(f, "that type takes only {}", orders.join(", "))?;
    } else {
        let types: Vec<_> =
            same_order.iter().map(|layout| layout.format.channel_type.to_string()).collect();
        write!(f, "that order takes only {}", types.join(", "))?;
    }
    let nearest = same_type.iter().min_by_key(|other| distance(of_order, other)).unwrap_or(of_type);
    write!(f, "; use {} with {channel_type}", nearest.format.order)
}

/// Ranks `other` as a stand-in for the order of `wanted`: it should keep the channels in place and
/// add little.
fn distance(wanted: &PixelLayout, other: &PixelLayout) -> (usize, bool, usize) {
    let kept =
        wanted.fields.iter().zip(other.fields).filter(|(a, b)| a.channel == b.channel).count();
    let padded = other.fields.iter().any(|field| field.channel == Channel::Padding);
    (wanted.fields.len() - kept, padded || other.srgb, other.fields.len())
}
