//! Every vector path gives the bits of the scalar reference.

use clspec_image::builtins::NoSampler;
use clspec_image::*;
use fastrand::Rng;

use crate::support::*;

/// Blocks have 16, 32 or 64 pixels.
const LENGTHS: [usize; 14] = [1, 2, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129];

fn check_lengths(format: ImageFormat, lengths: impl Iterator<Item = usize> + Clone, rng: &mut Rng) {
    let (size, longest) = (pixel_size(format).unwrap(), lengths.clone().max().unwrap());
    let (colors, stored) =
        (awkward_colors(rng, format, longest), random_bytes(rng, longest * size));
    let (encoded, decoded) = (reference_pixels(format, &colors), reference_colors(format, &stored));
    for set in vector_sets() {
        for len in lengths.clone() {
            let (layout, skew) = (line(format, len, set), rng.usize(..64));
            let mut memory = vec![0xEE; skew + len * size + 64];
            write_bits(
                &mut Image::from_bytes(layout, &mut memory[skew..]).unwrap(),
                &colors[..len],
            );
            let expected = [&vec![0xEE; skew], &encoded[..len * size], &[0xEE; 64]].concat();
            assert_eq!(memory, expected, "writing {len} of {format:?} with {set:?}");

            let image = Image::from_bytes(layout, &stored[..len * size]).unwrap();
            assert_eq!(
                read_bits(&image),
                decoded[..len],
                "reading {len} of {format:?} with {set:?}"
            );
        }
    }
}

#[test]
fn every_format_around_each_block_size() {
    let mut rng = Rng::with_seed(1);
    formats().for_each(|format| check_lengths(format, LENGTHS.into_iter(), &mut rng));
}

#[test]
fn every_length_for_each_pixel_size() {
    let mut rng = Rng::with_seed(2);
    for size in [1, 2, 3, 4, 6, 8, 12, 16] {
        let format = formats().filter(|&format| pixel_size(format) == Ok(size)).last().unwrap();
        // The longer ones are first brought to a cache line.
        check_lengths(format, (1..=130).chain(1024..1040), &mut rng);
    }
}

#[test]
fn one_pixel_at_a_time() {
    let mut rng = Rng::with_seed(3);
    for format in formats() {
        let colors = awkward_colors(&mut rng, format, 48);
        let stored = random_bytes(&mut rng, 48 * pixel_size(format).unwrap());
        for set in InstructionSet::available() {
            let mut image = Image::zeroed(line(format, 48, set)).unwrap();
            (0..).zip(&colors).for_each(|(x, &color)| write_one(&mut image, [x, 0, 0, 0], color));
            assert_eq!(image.bytes(), reference_pixels(format, &colors), "{format:?} with {set:?}");

            image.bytes_mut().copy_from_slice(&stored);
            let read: Vec<_> = (0..48).map(|x| read_one(&image, NoSampler, [x, 0, 0, 0])).collect();
            assert_eq!(read, reference_colors(format, &stored), "{format:?} with {set:?}");
        }
    }
}

/// Each code is read, and written back from its colour, from the colour's neighbours, and from the
/// tie above it.
#[test]
fn every_8_and_16_bit_code() {
    let one_for_each_type = formats().filter(|format| match format.order {
        ChannelOrder::R | ChannelOrder::RGB => pixel_size(*format).unwrap() <= 2,
        order => order == ChannelOrder::SRGBA,
    });
    for format in one_for_each_type {
        let stored: Vec<u8> = match pixel_size(format).unwrap() {
            2 => (0..=u16::MAX).flat_map(u16::to_le_bytes).collect(),
            size => (0..=u8::MAX).flat_map(|code| vec![code; size]).collect(),
        };
        let decoded = reference_colors(format, &stored);
        let mut colors = decoded.clone();
        if ColorKind::of(format) == Ok(ColorKind::Float) {
            for (color, pair) in colors.iter_mut().zip(decoded.windows(2)) {
                let tie = |i: usize| {
                    f32::from_bits(pair[0][i]).midpoint(f32::from_bits(pair[1][i])).to_bits()
                };
                *color = [0, 1, 2, 3].map(tie);
            }
            colors.extend(&decoded);
        }
        let encoded = reference_pixels(format, &colors);
        for set in vector_sets() {
            let image = Image::from_bytes(line(format, decoded.len(), set), &stored).unwrap();
            assert!(read_bits(&image) == decoded, "reading {format:?} with {set:?}");
            let mut image = Image::zeroed(line(format, colors.len(), set)).unwrap();
            write_bits(&mut image, &colors);
            assert!(image.bytes() == encoded, "writing {format:?} with {set:?}");
        }
    }
}

#[test]
fn srgb_at_every_threshold() {
    let around = |code: u32| {
        let curved = (f64::from(code) + 0.5) / 255.0;
        let linear =
            if curved < 0.04045 { curved / 12.92 } else { ((curved + 0.055) / 1.055).powf(2.4) };
        (0..7).map(move |step| [(linear as f32).to_bits() + step - 3; 4])
    };
    let (format, colors) =
        (ImageFormat::SRGBA_UNORM_INT8, (0..255).flat_map(around).collect::<Vec<_>>());
    let expected = reference_pixels(format, &colors);
    for (code, pixels) in (0..255).zip(expected.chunks(7 * 4)) {
        assert_eq!([pixels[0], pixels[6 * 4]], [code, code + 1]);
    }
    for set in vector_sets() {
        let mut image = Image::zeroed(line(format, colors.len(), set)).unwrap();
        write_bits(&mut image, &colors);
        assert!(image.bytes() == expected, "{set:?}");
    }
}

#[test]
fn streaming_stores_change_nothing() {
    let mut rng = Rng::with_seed(4);
    for format in
        [ImageFormat::R_UNORM_INT8, ImageFormat::BGRA_UNORM_INT8, ImageFormat::RGBA_HALF_FLOAT]
    {
        as_part_of(usize::MAX, || check_lengths(format, 1100..1120, &mut rng));
    }
}

/// `.ci/cross` names what its emulator should offer, so that a path cannot go untested unnoticed.
#[test]
fn images_use_the_widest_instructions() {
    let names: Vec<_> = InstructionSet::available().map(InstructionSet::name).collect();
    let expected = std::env::var("CLSPEC_EXPECT_INSTRUCTIONS");
    assert_eq!(
        InstructionSet::best().name(),
        expected.as_deref().unwrap_or(names[names.len() - 1])
    );
}
