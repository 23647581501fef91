//! Opt-in: `cargo test --release -p clspec-image -- --ignored`.

use clspec_image::builtins::*;
use clspec_image::kind::*;
use clspec_image::*;

use crate::support::*;

/// Its floats share a sign and an exponent.
const CHUNK: u32 = 1 << 12;

/// Encoding is monotonic within a chunk, so where two colours give one pixel, all between them do.
fn bisect(format: ImageFormat, colors: &[Bits], pixels: &mut Vec<u8>) {
    let ends = reference_pixels(format, &[colors[0], colors[colors.len() - 1]]);
    let (first, last) = ends.split_at(ends.len() / 2);
    if first == last {
        pixels.extend(first.repeat(colors.len()));
    } else if colors.len() <= 64 {
        pixels.extend(reference_pixels(format, colors));
    } else {
        colors.chunks(colors.len() / 2).for_each(|half| bisect(format, half, pixels));
    }
}

/// Every float goes to one of the components of a colour if `step` is 4, or to all of them if it is
/// 1.
fn all_floats(format: ImageFormat, step: u32) {
    let blank = |set| Image::zeroed(line(format, CHUNK as usize, set)).unwrap();
    let mut images: Vec<_> = vector_sets().map(blank).collect();
    let mut colors: Vec<Bits> =
        (0..CHUNK).map(|i| [0, 1, 2, 3].map(|c| i * step + c % step)).collect();
    let mut expected = Vec::new();
    for start in (0..=u32::MAX).step_by((CHUNK * step) as usize) {
        expected.clear();
        bisect(format, &colors, &mut expected);
        for image in &mut images {
            write_bits(image, &colors);
            assert!(image.bytes() == expected, "{format} from {start:#x}");
        }
        for bits in colors.as_flattened_mut() {
            *bits = bits.wrapping_add(CHUNK * step);
        }
    }
}

macro_rules! all_floats {
    ($($name:ident $format:ident $step:literal)*) => {$(
        #[test]
        #[ignore = "too slow without optimisation"]
        fn $name() {
            all_floats(ImageFormat::$format, $step);
        }
    )*};
}

all_floats! {
    all_floats_to_unorm8 RGBA_UNORM_INT8 4
    all_floats_to_unorm16 RGBA_UNORM_INT16 4
    all_floats_to_snorm8 RGBA_SNORM_INT8 4
    all_floats_to_snorm16 RGBA_SNORM_INT16 4
    all_floats_to_half RGBA_HALF_FLOAT 4
    all_floats_to_srgb SRGBA_UNORM_INT8 1
    all_floats_to_10x6 RGBA_UNORM_INT10X6_EXT 4
    all_floats_to_12x4 RGBA_UNORM_INT12X4_EXT 4
    all_floats_to_14x2 RGBA_UNORM_INT14X2_EXT 4
    all_floats_to_565 RGB_UNORM_SHORT_565 1
    all_floats_to_101010_2 RGBA_UNORM_INT_101010_2 1
    all_floats_to_depth24 DEPTH_UNORM_INT24 1
}

#[test]
#[ignore = "too slow without optimisation"]
fn all_24_bit_codes() {
    let (format, codes) = (
        ImageFormat::DEPTH_UNORM_INT24,
        (0..1 << 24).flat_map(u32::to_le_bytes).collect::<Vec<_>>(),
    );
    let expected = reference_colors(format, &codes);
    for set in vector_sets() {
        assert!(
            read_bits(&Image::from_bytes(line(format, 1 << 24, set), &codes).unwrap()) == expected,
            "{set:?}"
        );
    }
}

#[cfg(target_pointer_width = "64")]
#[test]
#[ignore = "needs 7 GiB of memory"]
fn an_image_past_4_gib() {
    let size = [1024, 1024, 1100];
    let mut image = Image::<D3>::new(ImageFormat::RGBA_UNORM_INT8, size).unwrap();
    assert!(image.bytes().len() > 1 << 32);
    image.fill([0.2, 0.0, 0.0, 1.0]).unwrap();
    assert!(image.bytes().as_chunks().0.iter().all(|pixel| *pixel == [51, 0, 0, 255]));

    let mut last = image.region_mut([1022..1024, 1023..1024, 1099..1100]).unwrap();
    last.write_colors(&[[0.0; 4], [1.0; 4]]).unwrap();
    run_kernel(&mut image, 1, |_, out| write_imagef(out, [0, 0, 1099, 0], [0.4; 4])).unwrap();
    let mut sampled = [[0.0; 4]; 3];
    let coords = [[1023.0, 1e9, 1e9, 0.0], [0.0, 0.0, 1e9, 0.0], [0.5, 0.5, 75.5, 0.0]];
    image.sample(Sampler::LINEAR_CLAMP_TO_EDGE, &coords, &mut sampled).unwrap();
    assert_eq!(sampled, [[0.5; 4], [0.4; 4], [0.2, 0.0, 0.0, 1.0]]);

    let mut red = Image::<D3>::new(ImageFormat::R_UNORM_INT16, size).unwrap();
    red.convert_from(&image).unwrap();
    assert!(
        red.bytes()
            .as_chunks::<2>()
            .0
            .iter()
            .zip(image.bytes().as_chunks::<4>().0)
            .all(|(to, from)| *to == [from[0]; 2])
    );
}
