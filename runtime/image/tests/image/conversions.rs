//! `convert_*`, `vload_half` and `vstore_half`.

use clspec_image::convert::*;

#[test]
fn floats_round_to_integers_in_each_direction() {
    let values = [-2.5f32, -1.5, -0.4, 0.5, 1.5, 2.6];
    assert_eq!(convert_int(values), [-2, -1, 0, 0, 1, 2]);
    assert_eq!(convert_int_rtz(values), [-2, -1, 0, 0, 1, 2]);
    assert_eq!(convert_int_rte(values), [-2, -2, 0, 0, 2, 3]);
    assert_eq!(convert_int_rtp(values), [-2, -1, 0, 1, 2, 3]);
    assert_eq!(convert_int_rtn(values), [-3, -2, -1, 0, 1, 2]);
    assert_eq!(convert_char_sat_rtp([f32::NAN, 127.1, f32::NEG_INFINITY]), [0, 127, -128]);
    assert_eq!(convert_ulong_sat([-1.0, 1e30]), [0, u64::MAX]);
}

#[test]
fn integers_wrap_unless_saturated() {
    assert_eq!(convert_uchar([-1, 256]), [255, 0]);
    assert_eq!(convert_uchar_sat([-1, 256]), [0, 255]);
    assert_eq!((convert_long(u64::MAX), convert_long_sat(u64::MAX)), (-1, i64::MAX));
}

#[test]
fn wide_numbers_round_to_floats_in_each_direction() {
    let odd = [16_777_217, -16_777_217];
    assert_eq!(convert_float(odd), [16_777_216.0, -16_777_216.0]);
    assert_eq!(convert_float_rtp(odd), [16_777_218.0, -16_777_216.0]);
    assert_eq!(convert_float_rtn(odd), [16_777_216.0, -16_777_218.0]);
    assert_eq!(convert_double_rtz(u64::MAX), 18_446_744_073_709_549_568.0);
    assert_eq!(
        convert_float_rtz([1e300, -1e300, f64::INFINITY]),
        [f32::MAX, f32::MIN, f32::INFINITY]
    );
    assert_eq!(convert_float_rtp([1e-300, -1e300]), [f32::from_bits(1), f32::MIN]);
}

#[test]
fn halves_round_in_each_direction_between_every_two_neighbours() {
    for low in 0..0x7C00u16 {
        let high = if low == 0x7BFF { 65536.0 } else { vload_half(0, &[low + 1]) };
        let (exact, up) = (f64::from(vload_half(0, &[low])), low + 1);
        let tie = exact.midpoint(high.into());
        let values = [exact, tie.next_down(), tie, tie.next_up(), -tie];
        let mut stored = [[0; 5]; 4];
        vstore_half_rte(values, 0, &mut stored[0]);
        vstore_half_rtz(values, 0, &mut stored[1]);
        vstore_half_rtp(values, 0, &mut stored[2]);
        vstore_half_rtn(values, 0, &mut stored[3]);
        let (even, minus) = (up & !1, 0x8000);
        let expected = [
            [low, low, even, up, minus | even],
            [low, low, low, low, minus | low],
            [low, up, up, up, minus | low],
            [low, low, low, low, minus | up],
        ];
        assert_eq!(stored, expected);
    }
}

#[test]
fn offsets_count_whole_vectors() {
    let mut memory = [0; 7];
    vstore_half([1.0f32, f32::INFINITY, 1e9], 1, &mut memory);
    vstore_half_rtz(1e9f32, 6, &mut memory);
    assert_eq!(memory, [0, 0, 0, 0x3C00, 0x7C00, 0x7C00, 0x7BFF]);
    assert_eq!(vload_halfn::<2>(1, &memory), [0.0, 1.0]);
}

#[cfg(feature = "half")]
#[test]
fn halves_agree_with_the_half_crate() {
    use clspec_image::{Image, ImageFormat, Sampler, f16, kind::D1};

    for bits in 0..=u16::MAX {
        assert_eq!(vload_half(0, &[bits]).to_bits(), f16::from_bits(bits).to_f32().to_bits());
    }
    assert_eq!(convert_half_rtp(2049), f16::from_f32(2050.0));

    let colors: Vec<_> = (0..300).map(|i| [f16::from_f32(i as f32 / 8.0); 4]).collect();
    let image = Image::<D1>::from_colors(ImageFormat::BGRA_FLOAT, 300, &colors).unwrap();
    assert_eq!(image.to_colors::<[f32; 4]>().unwrap()[299], [37.375; 4]);
    assert_eq!(image.to_colors::<[f16; 4]>().unwrap(), colors);
    let (coords, mut sampled): (Vec<_>, _) =
        ((0..300).map(|x| [x as f32; 4]).collect(), vec![[f16::ZERO; 4]; 300]);
    image.sample(Sampler::NEAREST_CLAMP, &coords, &mut sampled).unwrap();
    assert_eq!(sampled, colors);
}
