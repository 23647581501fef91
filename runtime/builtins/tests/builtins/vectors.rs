//! The functions, operators and slice forms, as a program calls them.

use std::panic::catch_unwind;

use clspec_builtins::*;

const V: Float4 = Float4::new([1.0, -2.0, 3.5, 4.0]);

#[test]
fn a_scalar_stands_for_every_lane_where_opencl_c_allows_it() {
    assert_eq!(*mix(V, Float4::splat(0.0), 0.5), [0.5, -1.0, 1.75, 2.0]);
    assert_eq!(*clamp(V, 0.0, 3.0), [1.0, 0.0, 3.0, 3.0]);
    assert_eq!(*step(3.5, V), [0.0, 0.0, 1.0, 1.0]);
    assert_eq!(*ldexp(V, 1), [2.0, -4.0, 7.0, 8.0]);
    assert_eq!(*ldexp(V, Int4::new([0, 1, 2, -2])), [1.0, -4.0, 14.0, 1.0]);
    assert_eq!(*max(Short2::new([-5, 5]), 0), [0, 5]);
    assert_eq!(*bitfield_extract_signed(Uchar2::new([0x70, 0x90]), 4, 4), [7, -7]);
}

#[test]
fn a_pointer_argument_gets_each_lane_of_the_second_result() {
    let mut exponents = Int4::default();
    assert_eq!(*frexp(V, &mut exponents), [0.5, -0.5, 0.875, 0.5]);
    assert_eq!(*exponents, [1, 2, 2, 3]);
}

#[test]
fn true_is_one_for_a_scalar_and_all_ones_for_a_vector() {
    assert_eq!((isless(1.0, 2.0), 1.0_f32.cmp_lt(2.0)), (1, 1));
    assert_eq!(signbit(Double2::new([-0.0, 0.0])), Long2::new([-1, 0]));
    assert_eq!(isnan(Half2::new([f16::ONE, f16::NAN])), Short2::new([0, -1]));

    let w = Float4::new([1.0, 0.0, f32::NAN, 0.0]);
    assert_eq!(*V.cmp_eq(w), [-1, 0, 0, 0]);
    assert_eq!(*V.cmp_ne(w), [0, -1, -1, -1]);
    assert_eq!(*V.cmp_lt(w), [0, -1, 0, 0]);
    assert_eq!(*V.cmp_le(w), [-1, -1, 0, 0]);
    assert_eq!(*V.cmp_gt(w), [0, 0, 0, -1]);
    assert_eq!(*V.cmp_ge(w), [-1, 0, 0, -1]);
    assert_eq!(*w.logical_and(V), [-1, 0, -1, 0]);
    assert_eq!(*w.logical_or(-0.0), [-1, 0, -1, 0]);
    assert_eq!(Uchar2::new([0, 2]).logical_not(), Char2::new([-1, 0]));
}

#[test]
fn select_tests_a_scalar_for_zero_and_a_lane_for_its_top_bit() {
    assert_eq!(select(1.0_f32, 2.0, 1), 2.0);
    assert_eq!(*select(V, -V, Uint4::new([1, 1 << 31, 0, !0])), [1.0, 2.0, 3.5, -4.0]);
    assert_eq!(
        (any(1), any(Int2::new([1, -1])), all(Int2::new([1, -1])), all(Char3::splat(-1))),
        (0, 1, 0, 1)
    );
}

#[test]
fn shuffles_ignore_the_high_bits_of_their_masks() {
    assert_eq!(*shuffle(V, Uint2::new([7, 0])), [4.0, 1.0]);
    assert_eq!(*shuffle2(V, -V, Uint4::new([7, 0, 9, !0 - 2])), [-4.0, 1.0, -2.0, 2.0]);
    assert_eq!((vec_step(1.0), vec_step(V.xyz()), vec_step(Char16::default())), (1, 4, 16));
}

#[test]
fn integer_dot_products_extend_each_side_by_its_own_sign() {
    let (signed, unsigned) = (Char4::new([-1, 2, -128, 0]), Uchar4::new([255, 3, 255, 9]));
    let product = -255 + 6 - 128 * 255;
    assert_eq!((dot(signed, unsigned), dot(unsigned, signed)), (product, product));
    assert_eq!(dot(signed, signed), 1 + 4 + 128 * 128);
    assert_eq!(dot_acc_sat(unsigned, unsigned, u32::MAX - 1), u32::MAX);
    assert_eq!(dot_4x8packed_su_int(as_uint(signed), as_uint(unsigned)), product);
    assert_eq!(
        dot_acc_sat_4x8packed_us_int(as_uint(unsigned), as_uint(signed), i32::MIN + 1),
        i32::MIN
    );
}

#[test]
fn fast_geometric_functions_follow_their_formulas() {
    let point = Float3::new([2.0, -3.0, 6.0]);
    assert_eq!((fast_length(point), fast_distance(point, -point)), (7.0, 14.0));
    assert!(distance(fast_normalize(point), point / 7.0) < 1e-6);
    assert_eq!(fast_normalize(Float2::default()), Float2::default());
    assert_eq!((native_divide(1.0, 4.0), half_recip(8.0)), (0.25, 0.125));
}

#[test]
fn vectors_convert_and_reinterpret() {
    assert_eq!(*convert_uchar4_sat_rte(V * 73.0), [73, 0, 255, 255]);
    assert_eq!(*convert_int4_rtn(V / 4.0), [0, -1, 0, 1]);
    assert_eq!(as_float(0x3F80_0000), 1.0);
    assert_eq!(as_float3(V), V.xyz());
    assert_eq!(as_ulong(as_uchar8(0x0102_0304_0506_0708_u64)), 0x0102_0304_0506_0708);
    assert_eq!(as_uint(nan(5_u32)), 0x7FC0_0005);
}

#[test]
fn loads_and_stores_step_by_their_width_unless_they_are_aligned() {
    let mut memory = [0, 1, 2, 3, 4, 5, 6];
    assert_eq!(vload3(1, &memory), Int3::new([3, 4, 5]));
    vstore3(Int3::splat(9), 1, &mut memory);
    assert_eq!(memory, [0, 1, 2, 9, 9, 9, 6]);

    let mut halves = [f16::ZERO; 7];
    vstorea_half3_rtp(Double3::new([2049.0, -2049.0, 1e9]), 1, &mut halves);
    assert_eq!(*vloada_half3(1, &halves), [2050.0, -2048.0, f32::INFINITY]);
    assert_eq!(*vload_half3(1, &halves), [0.0, 2050.0, -2048.0]);
    vstore_half_rtz(1e9_f32, 0, &mut halves);
    assert_eq!(vload_half(0, &halves), 65504.0);
}

#[test]
fn a_load_or_store_outside_its_slice_panics_whatever_the_offset() {
    for offset in [2, usize::MAX / 2 + 1, usize::MAX] {
        assert!(catch_unwind(|| vload2(offset, &[0; 5])).is_err());
        assert!(catch_unwind(|| vstore_half2(V.xy(), offset, &mut [f16::ZERO; 5])).is_err());
    }
}

#[test]
fn operators_work_on_each_lane_and_never_panic() {
    assert_eq!(*(1.0 - V * V / 2.0 + -V), [-0.5, 1.0, -8.625, -11.0]);
    let mut bytes = Char4::new([127, -128, 7, -7]);
    assert_eq!(*(bytes + 1), [-128, -127, 8, -6]);
    assert_eq!(*(-bytes * 2 - 1), [1, -1, -15, 13]);
    assert_eq!(*(bytes / Char4::new([0, -1, 2, 2])), [0, -128, 3, -3]);
    assert_eq!(*(bytes % Char4::new([0, -1, 2, 2])), [0, 0, 1, -1]);
    assert_eq!(*(bytes >> 9), [63, -64, 3, -4]);
    assert_eq!(*(!bytes & 12 | 1 ^ Char4::splat(3)), [2, 14, 10, 6]);
    bytes <<= Char4::new([1, 1, -1, 0]);
    assert_eq!(*bytes, [-2, 0, -128, -7]);
}

#[test]
fn swizzles_read_and_write_the_lanes_that_they_name() {
    assert_eq!((V.w(), V.g(), V.s2()), (4.0, -2.0, 3.5));
    assert_eq!((*V.zzx(), *V.bgra()), ([3.5, 3.5, 1.0], [3.5, -2.0, 1.0, 4.0]));
    assert_eq!((*V.xyz().hi(), *V.odd(), V.xy().even()), ([3.5, 0.0], [-2.0, 4.0], 1.0));
    assert_eq!(Float4::from_parts(V.xyz(), 4.0_f32), V);

    let mut wide = Int16::from_lanes(|lane| lane as i32);
    wide.set_wx(Int2::new([-1, -2]));
    wide.set_hi(wide.even());
    assert_eq!((*wide.swizzle([0, 3, 8, 9]), wide.sf()), ([-2, -1, -2, 2], 14));
}

#[test]
fn slice_forms_give_the_bits_of_the_functions_at_any_length() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut x: Vec<_> = (0..4200).map(|_| 300.0 * rng.f32()).collect();
    x[2100] = -1e30;
    let y: Vec<_> = x.iter().map(|x| x / 20.0).collect();
    for (set, len) in
        InstructionSet::available().flat_map(|set| [0, 1, 17, 4200].map(|len| (set, len)))
    {
        let (mut sines, mut powers, mut bytes) = (vec![0.0; len], vec![0.0; len], vec![0; len]);
        set.scope(|| {
            slice::sin(&x[..len], &mut sines);
            slice::pow(&x[..len], &y[..len], &mut powers);
            slice::convert_uchar_sat_rte(&x[..len], &mut bytes);
        });
        for index in 0..len {
            assert_eq!(as_uint(sines[index]), as_uint(sin(x[index])));
            assert_eq!(as_uint(powers[index]), as_uint(pow(x[index], y[index])));
            assert_eq!(bytes[index], convert_uchar_sat_rte(x[index]));
        }
    }
}

#[test]
#[should_panic = "`atan2` got 1 inputs, and room for 2 results"]
fn slices_of_different_lengths_are_refused() {
    slice::atan2(&[1.0, 2.0], &[1.0], &mut [0.0; 2]);
}
