//! Samplers: the vector paths against the reference, and the reference against the specification's
//! sum.

use bytemuck::{cast, cast_slice_mut};
use clspec_image::builtins::*;
use clspec_image::kind::*;
use clspec_image::*;
use fastrand::Rng;

use crate::support::*;

fn samplers() -> Vec<Sampler> {
    use AddressingMode as A;
    let mut all = Vec::new();
    for addressing in [A::NONE, A::CLAMP_TO_EDGE, A::CLAMP, A::REPEAT, A::MIRRORED_REPEAT] {
        for filter in [FilterMode::NEAREST, FilterMode::LINEAR] {
            all.extend(
                [false, true]
                    .map(|normalized| Sampler::new(normalized, addressing, filter).unwrap()),
            );
        }
    }
    all
}

fn awkward_coord(rng: &mut Rng, sampler: Sampler, size: [usize; 3]) -> [f32; 4] {
    [0, 1, 2, 0].map(|axis| {
        let side = if sampler.normalized_coords() { 1.0 } else { size[axis] as f32 };
        match rng.u8(..8) {
            0 => awkward_float(rng),
            1 => rng.i32(-8..16) as f32 / 2.0,
            _ => (rng.f32() * 1.6 - 0.3) * side,
        }
    })
}

/// Through the builtin of the image's kind. A buffer has no builtin that takes a sampler.
fn read_typed(
    image: ImageView<'_>,
    sampler: Sampler,
    coord @ [x, y, ..]: [f32; 4],
) -> Option<Bits> {
    Some(match image.layout().image_type() {
        MemObjectType::IMAGE1D => read_one(&image.cast::<D1>().unwrap(), sampler, x),
        MemObjectType::IMAGE1D_ARRAY => {
            read_one(&image.cast::<D1Array>().unwrap(), sampler, [x, y])
        }
        MemObjectType::IMAGE2D => read_one(&image.cast::<D2>().unwrap(), sampler, [x, y]),
        MemObjectType::IMAGE2D_ARRAY => read_one(&image.cast::<D2Array>().unwrap(), sampler, coord),
        MemObjectType::IMAGE3D => read_one(&image.cast::<D3>().unwrap(), sampler, coord),
        _ => return None,
    })
}

fn check(layout: Layout, bytes: &[u8], sampler: Sampler, coords: &[[f32; 4]]) {
    // Which NaN comes out of arithmetic on two of them is up to the compiler.
    let filtered =
        sampler.filter_mode() == FilterMode::LINEAR && layout.color_kind() == ColorKind::Float;
    let settled = |color: Bits| {
        color.map(|bits| if filtered && f32::from_bits(bits).is_nan() { !0 } else { bits })
    };
    let image = Image::from_bytes(layout, bytes).unwrap();
    let expected: Vec<Bits> = with_color!(layout.format(), C => {
        coords.iter().map(|&coord| settled(cast(reference::sample::<C>(&image, sampler, coord).unwrap()))).collect()
    });
    for set in vector_sets() {
        let image = Image::from_bytes(layout.with_instructions(set), bytes).unwrap();
        let mut batch = vec![[0; 4]; coords.len()];
        with_color!(layout.format(), C => image.sample::<C>(sampler, coords, cast_slice_mut(&mut batch)).unwrap());
        for ((&coord, batched), &expected) in coords.iter().zip(batch).zip(&expected) {
            for got in read_typed(image, sampler, coord).into_iter().chain([batched]) {
                assert_eq!(
                    settled(got),
                    expected,
                    "{layout:?}, {sampler:?} at {coord:?} with {set:?}"
                );
            }
        }
    }
}

#[test]
fn vector_paths_equal_the_reference() {
    let (mut rng, samplers) = (Rng::with_seed(5), samplers());
    for format in formats() {
        for _ in 0..6 {
            let (layout, sampler) =
                (random_layout(&mut rng, format, 9), samplers[rng.usize(..samplers.len())]);
            let coords: Vec<_> = (0..rng.usize(..24))
                .map(|_| awkward_coord(&mut rng, sampler, layout.size()))
                .collect();
            check(layout, &random_bytes(&mut rng, layout.byte_len()), sampler, &coords);
        }
    }
}

#[test]
fn long_batches_of_a_large_image() {
    let mut rng = Rng::with_seed(6);
    let layout = Layout::<D3>::new(ImageFormat::RGBA_UNORM_INT8, [70, 40, 30]).unwrap().erase();
    let bytes = random_bytes(&mut rng, layout.byte_len());
    for sampler in [Sampler::LINEAR_CLAMP, Sampler::NEAREST_REPEAT] {
        let coords: Vec<_> =
            (0..1111).map(|_| awkward_coord(&mut rng, sampler, layout.size())).collect();
        as_part_of(usize::MAX, || check(layout, &bytes, sampler, &coords));
    }
}

#[test]
fn linear_is_the_weighted_sum_of_eight_pixels() {
    let mut rng = Rng::with_seed(7);
    let colors: Vec<[f32; 4]> = (0..60).map(|_| [(); 4].map(|()| rng.f32() * 2.0 - 1.0)).collect();
    let image = Image::<D3>::from_colors(ImageFormat::RGBA_FLOAT, [5, 4, 3], &colors).unwrap();
    for _ in 0..500 {
        let coord = [7.0, 6.0, 5.0, 0.0].map(|span| rng.f32() * span - 1.0);
        let mut sum = [0.0; 4];
        for corner in 0..8 {
            let (mut at, mut weight) = ([0; 4], 1.0);
            for axis in 0..3 {
                let (u, high) = (f64::from(coord[axis]) - 0.5, corner >> axis & 1);
                at[axis] = u.floor() as i32 + high;
                weight *= if high == 1 { u - u.floor() } else { 1.0 - (u - u.floor()) };
            }
            let texel = read_imagef(&image, Sampler::NEAREST_CLAMP, at);
            (0..4).for_each(|i| sum[i] += weight * f64::from(texel[i]));
        }
        let got = read_imagef(&image, Sampler::LINEAR_CLAMP, coord);
        assert!(
            (0..4).all(|i| (f64::from(got[i]) - sum[i]).abs() < 1e-5),
            "{got:?} and {sum:?} at {coord:?}"
        );
    }
}

#[test]
fn the_border_is_opaque_only_for_orders_with_no_place_for_alpha() {
    use ChannelOrder as O;
    for format in formats().filter(|&format| ColorKind::of(format) == Ok(ColorKind::Float)) {
        let opaque = [O::R, O::RG, O::RGB, O::SRGB, O::LUMINANCE, O::DEPTH].contains(&format.order);
        let image = Image::<D1>::from_colors(format, 1, &[[1.0; 4]]).unwrap();
        assert_eq!(
            read_imagef(&image, Sampler::NEAREST_CLAMP, -1.0),
            [0.0, 0.0, 0.0, f32::from(opaque)],
            "{format:?}"
        );
    }
}

#[test]
fn what_the_specification_leaves_undefined_is_as_documented() {
    let colors = [1.0, 2.0, 3.0, 4.0].map(|red| [red, 0.0, 0.0, 1.0]);
    let mut image = Image::<D1Array>::from_colors(ImageFormat::R_FLOAT, [2, 2], &colors).unwrap();
    let red = |sampler, coord: [f32; 2]| read_imagef(&image, sampler, coord)[0];
    assert_eq!(red(Sampler::NEAREST_CLAMP, [f32::NAN, f32::NAN]), 1.0);
    assert_eq!(red(Sampler::NEAREST_CLAMP_TO_EDGE, [f32::INFINITY, 1e30]), 4.0);
    assert_eq!(red(Sampler::LINEAR_CLAMP, [1e30, 0.0]), 0.0);
    assert_eq!(red(Sampler::NEAREST_REPEAT, [f32::INFINITY, 0.5]), 1.0);
    assert_eq!(
        red(Sampler::new(false, AddressingMode::REPEAT, FilterMode::NEAREST).unwrap(), [2.5, 1.5]),
        4.0
    );

    assert_eq!(read_imagef(&image, Sampler::LINEAR_REPEAT, [7, 0])[0], 2.0);
    assert_eq!(read_imagef(&image, Sampler::NEAREST_CLAMP, [0, 9])[0], 3.0);
    assert_eq!(read_imagef(&image, NoSampler, [0, 2]), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(read_imagei(&image, NoSampler, [0, 0]), [0; 4]);
    write_imageui(&mut image, [0, 0], [9; 4]);
    for outside in [[-1, 0], [2, 0], [0, 2], [i32::MIN, i32::MAX]] {
        write_imagef(&mut image, outside, [9.0; 4]);
    }
    assert_eq!(image.to_colors::<[f32; 4]>().unwrap(), colors);
}

#[test]
fn a_sampler_can_be_spelt_as_a_kernel_does() {
    use clk::*;
    let bits = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
    assert_eq!(bits.try_into(), Ok(Sampler::LINEAR_REPEAT));
    assert_eq!((CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST).try_into(), Ok(Sampler::NEAREST_CLAMP));
    assert!(Sampler::try_from(CLK_FILTER_NEAREST | CLK_FILTER_LINEAR).is_err());
}
