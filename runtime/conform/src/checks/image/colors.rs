//! The colours that are written to images, and the pixels that are read from them.
//!
//! They are the same in every run, and for every image type, so that one fault fails a regular set of cases.

use clspec::api::format::{Channel, Numeric, PixelLayout};
use clspec::image::{Readable, Sampler, reference};

use super::shape::Shape;

/// The bits of four floats or integers.
pub(super) type Color = [u32; 4];

const FITS: &str = "the colour has the kind of the format, and the pixel its size";

pub(super) fn encode(pixel: &PixelLayout, color: Color, bytes: &mut [u8]) {
    match pixel.numeric {
        Numeric::Sint => reference::encode(pixel.format, color.map(u32::cast_signed), bytes),
        Numeric::Uint => reference::encode(pixel.format, color, bytes),
        _ => reference::encode(pixel.format, color.map(f32::from_bits), bytes),
    }
    .expect(FITS);
}

pub(super) fn sample(
    pixel: &PixelLayout,
    image: &impl Readable,
    sampler: Sampler,
    coord: [f32; 4],
) -> Color {
    match pixel.numeric {
        Numeric::Sint => reference::sample::<[i32; 4]>(image, sampler, coord).map(bytemuck::cast),
        Numeric::Uint => reference::sample(image, sampler, coord),
        _ => reference::sample::<[f32; 4]>(image, sampler, coord).map(bytemuck::cast),
    }
    .expect(FITS)
}

pub(super) fn show(numeric: Numeric, color: &[u32]) -> String {
    let lanes = color.iter().map(|&bits| match numeric {
        Numeric::Sint => bits.cast_signed().to_string(),
        Numeric::Uint => bits.to_string(),
        _ => format!("{:?}", f32::from_bits(bits)),
    });
    format!("({})", lanes.collect::<Vec<_>>().join(", "))
}

/// How many colours there are to write.
pub(super) const WRITTEN: usize = 24;

/// Values in the range of every format, and then ties, ends of ranges, and what lies beyond.
const FLOATS: [[f32; WRITTEN / 2]; 2] = [
    [0.25, 0.999, 0.123_456, 0.75, 0.0, 1.0, 0.6, 0.002_9, 0.333_333_3, 0.9, 0.047, 0.5],
    [
        -0.25,
        -0.999,
        -0.6,
        -1.0,
        1.5,
        -2.0,
        1000.7,
        1e6,
        1e-6,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::NAN,
    ],
];
const INTEGERS: [[i32; WRITTEN / 2]; 2] = [
    [1, 100, 7, 64, 0, 127, 33, 2, 85, 126, 19, 50],
    [128, 255, 256, 32_767, 32_768, 65_535, 65_536, -1, -129, -32_769, i32::MAX, i32::MIN],
];

/// Colour `index` of those that are written. Over all of them, each component takes each value.
pub(super) fn to_write(pixel: &PixelLayout, index: usize) -> Color {
    let is_gray = pixel
        .fields
        .iter()
        .any(|field| matches!(field.channel, Channel::Luminance | Channel::Intensity));
    // Which component a gray channel is written from is not specified, so all of them are the same.
    let step = if is_gray { 0 } else { 5 };
    let list = index % WRITTEN / (WRITTEN / 2);
    std::array::from_fn(|component| {
        let at = (index + step * component) % (WRITTEN / 2);
        match pixel.numeric {
            Numeric::Sint | Numeric::Uint => INTEGERS[list][at].cast_unsigned(),
            _ => FLOATS[list][at].to_bits(),
        }
    })
}

/// Pixels that differ from each other. They are finite and within [-1, 1] or the integer range, so any
/// copy keeps them.
pub(super) fn ordinary_pixels(shape: &Shape, seed: u64) -> Vec<u8> {
    pixels(shape, seed, false)
}

/// Like [`ordinary_pixels`], with the ends of the range and the special floats among them.
pub(super) fn extreme_pixels(shape: &Shape) -> Vec<u8> {
    pixels(shape, 0, true)
}

fn pixels(shape: &Shape, seed: u64, with_extremes: bool) -> Vec<u8> {
    const FLOAT_ENDS: [f32; 7] = [0.0, 1.0, -1.0, -2.0, f32::INFINITY, f32::NAN, 60_000.0];
    const INTEGER_ENDS: [i32; 7] = [0, -1, i32::MAX, i32::MIN, 1, 128, 32_768];
    let pixel = shape.pixel;
    let unused_bits = 32 - pixel.fields[0].bits;
    let mut random = fastrand::Rng::with_seed(seed);
    let mut bytes = vec![0; shape.layout.byte_len()];
    for (index, bytes) in bytes.chunks_mut(pixel.size).enumerate() {
        let color = std::array::from_fn(|component| {
            let place = 4 * index + component;
            // Every fifth component is an extreme, so that each component gets each of them in turn.
            let end = (with_extremes && place % 5 == 0).then_some(place / 5 % FLOAT_ENDS.len());
            match (pixel.numeric, end) {
                (Numeric::Sint | Numeric::Uint, Some(end)) => INTEGER_ENDS[end].cast_unsigned(),
                (_, Some(end)) => FLOAT_ENDS[end].to_bits(),
                (Numeric::Sint, _) => (random.i32(..) >> unused_bits).cast_unsigned(),
                (Numeric::Uint, _) => random.u32(..) >> unused_bits,
                (Numeric::Unorm, _) => random.f32().to_bits(),
                // Nothing so small that a half would be denormal.
                _ => (0.001 + 0.999 * random.f32()).to_bits() | (random.u32(..) & (1 << 31)),
            }
        });
        encode(pixel, color, bytes);
    }
    bytes
}

/// Clears the bits of each pixel that belong to no channel, and so may hold anything.
pub(super) fn without_padding(pixel: &PixelLayout, bytes: &[u8]) -> Vec<u8> {
    let channels = pixel.fields.iter().filter(|field| field.channel != Channel::Padding);
    let mask = channels
        .fold(0u128, |mask, field| mask | (((1 << field.bits) - 1) << field.offset))
        .to_le_bytes();
    if mask[..pixel.size].iter().all(|&byte| byte == 0xFF) {
        return bytes.to_vec();
    }
    bytes.iter().zip(mask[..pixel.size].iter().cycle()).map(|(byte, mask)| byte & mask).collect()
}
