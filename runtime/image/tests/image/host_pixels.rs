//! Packed RGB and single values, to and from images.

use clspec_image::kind::*;
use clspec_image::*;

fn line<P: Pixel>(format: ImageFormat, pixels: &[P], scale: Scale) -> Image<D1> {
    Image::<D1>::from_pixels(format, pixels.len(), pixels, scale).unwrap()
}

fn read<P: Pixel>(image: &Image<impl Kind>, scale: Scale) -> Vec<P> {
    let mut pixels = vec![P::zeroed(); image.layout().pixel_count()];
    image.read_pixels(&mut pixels, scale).unwrap();
    pixels
}

#[test]
fn packed_rgb_keeps_every_byte() {
    let rgb: Vec<[u8; 3]> = (0..=255).map(|red| [red, 255 - red, red / 2]).collect();
    let rgba: Vec<u8> = rgb.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).collect();
    for format in [ImageFormat::RGBA_UNORM_INT8, ImageFormat::SRGBA_UNORM_INT8] {
        let image = line(format, &rgb, Scale::Normalized);
        assert_eq!(image.bytes(), rgba, "{format}");
        assert_eq!(read::<[u8; 3]>(&image, Scale::Normalized), rgb, "{format}");
    }
    let floats = line(ImageFormat::RGBA_FLOAT, &rgb, Scale::Normalized);
    assert_eq!(floats.to_colors::<[f32; 4]>().unwrap()[51], [0.2, 0.8, 25.0 / 255.0, 1.0]);
    assert_eq!(read::<[u8; 3]>(&floats, Scale::Normalized), rgb);
    let translucent = line(ImageFormat::SRGBA_UNORM_INT8, &[[1u8, 2, 3, 128]], Scale::Normalized);
    assert_eq!(translucent.bytes(), [1, 2, 3, 128]);
}

#[test]
fn every_i16_becomes_its_float_in_padded_rows() {
    let values: Vec<i16> = (i16::MIN..=i16::MAX).collect();
    let layout = Layout::<D3>::new(ImageFormat::R_FLOAT, [512, 8, 16]).unwrap();
    let mut image = Image::zeroed(layout.with_pitches(2051, 0).unwrap()).unwrap();
    for (scale, divisor, least) in [(Scale::Normalized, 32767.0, -1.0), (Scale::Plain, 1.0, -1e9)] {
        image.write_pixels(&values, scale).unwrap();
        let colors = image.to_colors::<[f32; 4]>().unwrap();
        for (&value, color) in values.iter().zip(colors) {
            assert_eq!(color[0], (f32::from(value) / divisor).max(least));
        }
        assert_eq!(read::<i16>(&image, scale)[1..], values[1..]);
    }
}

#[test]
fn one_value_is_a_grey_or_the_only_channel() {
    let bytes = |format| line(format, &[9u8], Scale::Normalized).into_bytes();
    assert_eq!(bytes(ImageFormat::RGBA_UNORM_INT8), [9, 9, 9, 255]);
    for format in
        [ImageFormat::R_UNORM_INT8, ImageFormat::A_UNORM_INT8, ImageFormat::LUMINANCE_UNORM_INT8]
    {
        assert_eq!(bytes(format), [9], "{format}");
        assert_eq!(read::<u8>(&line(format, &[9u8], Scale::Normalized), Scale::Normalized), [9]);
    }
}

#[test]
fn plain_numbers_round_to_even_and_saturate() {
    let floats = line(ImageFormat::R_FLOAT, &[-1e9, -2.5, 3.5, 1e9, f32::NAN], Scale::Plain);
    assert_eq!(read::<i16>(&floats, Scale::Plain), [i16::MIN, -2, 4, i16::MAX, 0]);
    let bytes = line(ImageFormat::R_UNSIGNED_INT8, &[-5i16, 7, 300], Scale::Plain);
    assert_eq!(bytes.bytes(), [0, 7, 255]);
    let words = line(ImageFormat::R_UNSIGNED_INT32, &[u32::MAX - 1], Scale::Plain);
    assert_eq!(read::<f64>(&words, Scale::Plain), [4_294_967_294.0]);
}

#[test]
fn a_wrong_count_or_scale_writes_nothing() {
    let mut image = line(ImageFormat::R_SIGNED_INT8, &[1i8, 2], Scale::Plain);
    assert_eq!(image.write_pixels(&[0i8], Scale::Plain), Err(Error::Count { needed: 2, given: 1 }));
    let normalized = image.write_pixels(&[0i8; 2], Scale::Normalized);
    assert!(matches!(normalized, Err(Error::ColorKind { .. })));
    assert_eq!(image.bytes(), [1, 2]);
}
