//! 256-bit vectors: AVX2 with FMA and F16C.

use std::arch::x86_64::*;

use super::sse::Sse;
use super::{floats, gather_halves, load_repeated, run_and_stream};
use crate::simd::{Simd, Streaming, Windows, methods};

#[derive(Clone, Copy)]
pub(crate) struct Avx2(pub(super) ());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("fma")
            && is_x86_feature_detected!("f16c"))
        .then_some(Self(()))
    }

    #[inline(always)]
    pub fn narrow(self) -> Sse<true> {
        Sse(())
    }

    #[inline(always)]
    fn floats(v: __m256i) -> __m256 {
        // SAFETY: both are 256 plain bits.
        unsafe { std::mem::transmute(v) }
    }

    #[inline(always)]
    fn ints(v: __m256) -> __m256i {
        // SAFETY: both are 256 plain bits.
        unsafe { std::mem::transmute(v) }
    }
}

impl Simd for Avx2 {
    type V = __m256i;
    const FUSED: bool = true;

    run_and_stream!("avx2,fma,f16c", _mm256_stream_si256);

    methods! {
        splat(bits: u32) = _mm256_set1_epi32(bits as i32);
        repeat(quad: [u32; 4]) = _mm256_broadcastsi128_si256(bytemuck::cast(quad));
        fadd(a, b) = floats!(_mm256_add_ps; a, b);
        fsub(a, b) = floats!(_mm256_sub_ps; a, b);
        fmul(a, b) = floats!(_mm256_mul_ps; a, b);
        fdiv(a, b) = floats!(_mm256_div_ps; a, b);
        fmul_add(a, b, c) = floats!(_mm256_fmadd_ps; a, b, c);
        fround(v) = floats!(_mm256_round_ps::<8>; v);
        ffloor(v) = floats!(_mm256_floor_ps; v);
        fmin(limit, v) = floats!(_mm256_min_ps; limit, v);
        fmax(limit, v) = floats!(_mm256_max_ps; limit, v);
        zero_nans(v) = _mm256_and_si256(v, floats!(_mm256_cmp_ps::<_CMP_ORD_Q>; v, v));
        positive_or_zero(v) = floats!(_mm256_max_ps; v, _mm256_setzero_si256());
        to_int(v) = _mm256_cvtps_epi32(Self::floats(v));
        to_float(v) = Self::ints(_mm256_cvtepi32_ps(v));
        narrow_halves(a, b) = _mm256_set_m128i(
            _mm256_cvtps_ph::<0>(Self::floats(b)),
            _mm256_cvtps_ph::<0>(Self::floats(a)),
        );
        widen_halves(v) =
            Self::ints(_mm256_cvtph_ps(_mm_packus_epi32(_mm256_castsi256_si128(v), _mm256_extracti128_si256::<1>(v))));

        add(a, b) = _mm256_add_epi32(a, b);
        sub(a, b) = _mm256_sub_epi32(a, b);
        mul(a, b) = _mm256_mullo_epi32(a, b);
        min(a, b) = _mm256_min_epi32(a, b);
        max(a, b) = _mm256_max_epi32(a, b);
        min_unsigned(a, b) = _mm256_min_epu32(a, b);
        greater(a, b) = _mm256_cmpgt_epi32(a, b);
        equal(a, b) = _mm256_cmpeq_epi32(a, b);
        signs(v) -> u32 = _mm256_movemask_ps(Self::floats(v)) as u32;
        and(a, b) = _mm256_and_si256(a, b);
        or(a, b) = _mm256_or_si256(a, b);
        clear(mask, v) = _mm256_andnot_si256(mask, v);
        shl(v, count: u32) = _mm256_sllv_epi32(v, _mm256_set1_epi32(count as i32));
        shr(v, count: u32) = _mm256_srlv_epi32(v, _mm256_set1_epi32(count as i32));
        shr_signed(v, count: u32) = _mm256_srav_epi32(v, _mm256_set1_epi32(count as i32));
        dot_pairs(a, b) = _mm256_madd_epi16(a, b);

        pack_i16(a, b) = _mm256_packs_epi32(a, b);
        pack_u16(a, b) = _mm256_packus_epi32(a, b);
        pack_i8(a, b) = _mm256_packs_epi16(a, b);
        pack_u8(a, b) = _mm256_packus_epi16(a, b);
        evens(a, b) = floats!(_mm256_shuffle_ps::<0b10_00_10_00>; a, b);
        odds(a, b) = floats!(_mm256_shuffle_ps::<0b11_01_11_01>; a, b);
        low_pairs(a, b) = _mm256_unpacklo_epi64(a, b);
        high_pairs(a, b) = _mm256_unpackhi_epi64(a, b);
        zip_low(a, b) = _mm256_unpacklo_epi32(a, b);
        zip_high(a, b) = _mm256_unpackhi_epi32(a, b);
        swizzle(v, from: [u32; 4]) = Self::ints(_mm256_permutevar_ps(Self::floats(v), Self(()).repeat(from)));
        shuffle_bytes(v, from: [u8; 16]) = _mm256_shuffle_epi8(v, Self(()).repeat(bytemuck::cast(from)));
        sort_lanes(v) = _mm256_permutevar8x32_epi32(v, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
        sort_pairs(v) = _mm256_permute4x64_epi64::<0b11_01_10_00>(v);
    }

    #[inline(always)]
    fn look_up_short(self, table: &[f32; 16], indices: __m256i) -> __m256i {
        let [low, high] = bytemuck::cast(*table);
        // SAFETY: `self` proves AVX2.
        unsafe {
            let low = _mm256_permutevar8x32_ps(low, indices);
            let high = _mm256_permutevar8x32_ps(high, indices);
            Self::ints(_mm256_blendv_ps(low, high, Self::floats(self.shl(indices, 28))))
        }
    }

    #[inline(always)]
    fn pick<const SIZE: usize>(self, pixels: &[u8], windows: &Windows) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let both = if SIZE == 16 {
                self.load(pixels)
            } else {
                _mm256_broadcastsi128_si256(load_repeated(pixels, 2 * SIZE))
            };
            let second_pixel =
                _mm256_set_m128i(_mm_set1_epi8(SIZE as i8 % 16), _mm_setzero_si128());
            let control = _mm256_add_epi8(self.repeat(windows.shuffle), second_pixel);
            _mm256_shuffle_epi8(both, control)
        }
    }

    #[inline(always)]
    fn pick_halves<const SIZE: usize>(self, pixels: &[u8], windows: &Windows) -> __m256i {
        // SAFETY: `self` proves SSSE3 and F16C.
        unsafe { Self::ints(_mm256_cvtph_ps(gather_halves::<SIZE>(pixels, 2, windows))) }
    }
}
