//! 512-bit vectors: AVX-512 F, BW and DQ.

use std::arch::x86_64::*;

use super::sse::Sse;
use super::{Avx2, floats, gather_halves, load_repeated, run_and_stream};
use crate::simd::{Simd, SplitTable, Streaming, Windows, methods};

/// Also proves what [`Avx2`] proves.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        Avx2::detect()?;
        (is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq"))
        .then_some(Self(()))
    }

    #[inline(always)]
    pub fn narrow(self) -> Sse<true> {
        Sse(())
    }

    #[inline(always)]
    fn floats(v: __m512i) -> __m512 {
        // SAFETY: both are 512 plain bits.
        unsafe { std::mem::transmute(v) }
    }

    #[inline(always)]
    fn ints(v: __m512) -> __m512i {
        // SAFETY: both are 512 plain bits.
        unsafe { std::mem::transmute(v) }
    }

    /// `table[index % 256]` for each 16-bit lane.
    #[inline(always)]
    fn look_up_words(self, table: &[u16; 256], indices: __m512i) -> __m512i {
        let table: &[u8] = bytemuck::bytes_of(table);
        let mut found = [indices; 4];
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe {
            for (found, part) in found.iter_mut().zip(table.chunks_exact(128)) {
                *found =
                    _mm512_permutex2var_epi16(self.load(part), indices, self.load(&part[64..]));
            }
            for (bit, pairs) in [(64, 2), (128, 1)] {
                let second = _mm512_test_epi16_mask(indices, _mm512_set1_epi16(bit));
                for i in 0..pairs {
                    found[i] = _mm512_mask_blend_epi16(second, found[2 * i], found[2 * i + 1]);
                }
            }
        }
        found[0]
    }
}

impl Simd for Avx512 {
    type V = __m512i;
    const FUSED: bool = true;

    run_and_stream!("avx512f,avx512bw,avx512dq,avx2,fma,f16c", _mm512_stream_si512);

    methods! {
        splat(bits: u32) = _mm512_set1_epi32(bits as i32);
        repeat(quad: [u32; 4]) = _mm512_broadcast_i32x4(bytemuck::cast(quad));
        fadd(a, b) = floats!(_mm512_add_ps; a, b);
        fsub(a, b) = floats!(_mm512_sub_ps; a, b);
        fmul(a, b) = floats!(_mm512_mul_ps; a, b);
        fdiv(a, b) = floats!(_mm512_div_ps; a, b);
        fmul_add(a, b, c) = floats!(_mm512_fmadd_ps; a, b, c);
        fround(v) = floats!(_mm512_roundscale_ps::<8>; v);
        ffloor(v) = floats!(_mm512_roundscale_ps::<9>; v);
        fmin(limit, v) = floats!(_mm512_min_ps; limit, v);
        fmax(limit, v) = floats!(_mm512_max_ps; limit, v);
        zero_nans(v) = _mm512_maskz_mov_epi32(_mm512_cmp_ps_mask::<_CMP_ORD_Q>(Self::floats(v), Self::floats(v)), v);
        positive_or_zero(v) = floats!(_mm512_max_ps; v, _mm512_setzero_si512());
        to_int(v) = _mm512_cvtps_epi32(Self::floats(v));
        to_float(v) = Self::ints(_mm512_cvtepi32_ps(v));
        narrow_halves(a, b) = _mm512_inserti64x4::<1>(
            _mm512_castsi256_si512(_mm512_cvtps_ph::<0>(Self::floats(a))),
            _mm512_cvtps_ph::<0>(Self::floats(b)),
        );
        widen_halves(v) = Self::ints(_mm512_cvtph_ps(_mm512_cvtepi32_epi16(v)));

        add(a, b) = _mm512_add_epi32(a, b);
        sub(a, b) = _mm512_sub_epi32(a, b);
        mul(a, b) = _mm512_mullo_epi32(a, b);
        min(a, b) = _mm512_min_epi32(a, b);
        max(a, b) = _mm512_max_epi32(a, b);
        min_unsigned(a, b) = _mm512_min_epu32(a, b);
        greater(a, b) = _mm512_movm_epi32(_mm512_cmpgt_epi32_mask(a, b));
        equal(a, b) = _mm512_movm_epi32(_mm512_cmpeq_epi32_mask(a, b));
        signs(v) -> u32 = _mm512_movepi32_mask(v).into();
        and(a, b) = _mm512_and_si512(a, b);
        or(a, b) = _mm512_or_si512(a, b);
        clear(mask, v) = _mm512_andnot_si512(mask, v);
        shl(v, count: u32) = _mm512_sllv_epi32(v, _mm512_set1_epi32(count as i32));
        shr(v, count: u32) = _mm512_srlv_epi32(v, _mm512_set1_epi32(count as i32));
        shr_signed(v, count: u32) = _mm512_srav_epi32(v, _mm512_set1_epi32(count as i32));
        dot_pairs(a, b) = _mm512_madd_epi16(a, b);

        pack_i16(a, b) = _mm512_packs_epi32(a, b);
        pack_u16(a, b) = _mm512_packus_epi32(a, b);
        pack_i8(a, b) = _mm512_packs_epi16(a, b);
        pack_u8(a, b) = _mm512_packus_epi16(a, b);
        evens(a, b) = floats!(_mm512_shuffle_ps::<0b10_00_10_00>; a, b);
        odds(a, b) = floats!(_mm512_shuffle_ps::<0b11_01_11_01>; a, b);
        low_pairs(a, b) = _mm512_unpacklo_epi64(a, b);
        high_pairs(a, b) = _mm512_unpackhi_epi64(a, b);
        zip_low(a, b) = _mm512_unpacklo_epi32(a, b);
        zip_high(a, b) = _mm512_unpackhi_epi32(a, b);
        swizzle(v, from: [u32; 4]) = Self::ints(_mm512_permutevar_ps(Self::floats(v), Self(()).repeat(from)));
        shuffle_bytes(v, from: [u8; 16]) = _mm512_shuffle_epi8(v, Self(()).repeat(bytemuck::cast(from)));
        sort_lanes(v) = _mm512_permutexvar_epi32(
            _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15),
            v,
        );
        sort_pairs(v) = _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), v);
    }

    /// The table fits in sixteen registers, and permuting those beats a gather.
    #[inline(always)]
    fn look_up(self, table: &[u32; 256], indices: __m512i) -> __m512i {
        let table: &[u8] = bytemuck::bytes_of(table);
        let mut found = [indices; 8];
        // SAFETY: `self` proves AVX-512 F.
        unsafe {
            for (found, part) in found.iter_mut().zip(table.chunks_exact(128)) {
                let (low, high) = (self.load(part), self.load(&part[64..]));
                *found = _mm512_permutex2var_epi32(low, indices, high);
            }
            for (bit, pairs) in [(32, 4), (64, 2), (128, 1)] {
                let second = _mm512_test_epi32_mask(indices, self.splat(bit));
                for i in 0..pairs {
                    found[i] = _mm512_mask_blend_epi32(second, found[2 * i], found[2 * i + 1]);
                }
            }
        }
        found[0]
    }

    #[inline(always)]
    fn look_up_short(self, table: &[f32; 16], indices: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F.
        unsafe { _mm512_permutexvar_epi32(indices, self.load(bytemuck::bytes_of(table))) }
    }

    #[inline(always)]
    fn look_up_bytes(self, table: &SplitTable, bytes: __m512i) -> [__m512i; 4] {
        let mut found = [bytes; 4];
        // SAFETY: `self` proves AVX-512 BW.
        unsafe {
            let words = [_mm512_unpacklo_epi8(bytes, bytes), _mm512_unpackhi_epi8(bytes, bytes)];
            for (found, indices) in found.as_chunks_mut().0.iter_mut().zip(words) {
                let low = self.look_up_words(&table.low, indices);
                let high = self.look_up_words(&table.high, indices);
                *found = [_mm512_unpacklo_epi16(low, high), _mm512_unpackhi_epi16(low, high)];
            }
        }
        found
    }

    #[inline(always)]
    fn pick<const SIZE: usize>(self, pixels: &[u8], windows: &Windows) -> __m512i {
        // SAFETY: `self` proves AVX2 and AVX-512 F and BW.
        unsafe {
            // Either each quad gets its own pixel, or all get the four and the shuffle steps
            // through them.
            let (spread, step) = match SIZE {
                16 => (self.load(pixels), 0),
                8 => {
                    let four = _mm512_castsi256_si512(Avx2(()).load(pixels));
                    (_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 0, 1, 1, 2, 2, 3, 3), four), 0)
                }
                _ => (
                    _mm512_broadcast_i32x4(load_repeated(pixels, 4 * SIZE)),
                    SIZE as i64 * 0x0101_0101_0101_0101,
                ),
            };
            let steps = _mm512_setr_epi64(0, 0, step, step, 2 * step, 2 * step, 3 * step, 3 * step);
            let control = _mm512_add_epi8(self.repeat(windows.shuffle), steps);
            _mm512_shuffle_epi8(spread, control)
        }
    }

    #[inline(always)]
    fn pick_halves<const SIZE: usize>(self, pixels: &[u8], windows: &Windows) -> __m512i {
        // SAFETY: `self` proves SSSE3, AVX2 and AVX-512 F.
        unsafe {
            let low = gather_halves::<SIZE>(pixels, 2, windows);
            let high = gather_halves::<SIZE>(&pixels[2 * SIZE..], 2, windows);
            Self::ints(_mm512_cvtph_ps(_mm256_set_m128i(high, low)))
        }
    }
}
