//! 128-bit vectors: SSE2 alone, or with all that comes with AVX2.

use std::arch::x86_64::*;

use super::{floats, gather_halves, load_repeated, soft_half};
use crate::simd::{Simd, Streaming, Windows, load_le, methods};

/// With `MODERN`, proves what [`super::Avx2`] proves.
#[derive(Clone, Copy)]
pub(crate) struct Sse<const MODERN: bool>(pub(super) ());

pub(crate) type Sse2 = Sse<false>;

impl Sse2 {
    pub const BASELINE: Self = Self(());
}

impl<const MODERN: bool> Sse<MODERN> {
    #[inline(always)]
    fn floats(v: __m128i) -> __m128 {
        // SAFETY: both are 128 plain bits.
        unsafe { std::mem::transmute(v) }
    }

    #[inline(always)]
    fn ints(v: __m128) -> __m128i {
        // SAFETY: both are 128 plain bits.
        unsafe { std::mem::transmute(v) }
    }

    /// From 2²³ up every float is an integer. Below, adding that much pushes the fraction out.
    #[inline(always)]
    fn round_by_adding(self, v: __m128i) -> __m128i {
        let (magnitude, large) = (self.fabs(v), self.fsplat(8_388_608.0));
        let rounded =
            self.or(self.fsub(self.fadd(magnitude, large), large), self.clear(magnitude, v));
        self.select(self.greater(large, magnitude), rounded, v)
    }
}

impl<const MODERN: bool> Simd for Sse<MODERN> {
    type V = __m128i;
    const FUSED: bool = MODERN;

    #[inline(always)]
    fn run<R>(self, body: impl FnMut() -> R) -> R {
        #[inline(never)]
        fn apart<R>(mut body: impl FnMut() -> R) -> R {
            body()
        }
        if MODERN { super::Avx2(()).run(body) } else { apart(body) }
    }

    #[inline(always)]
    fn stream(self, v: __m128i, bytes: &mut [u8], _: &Streaming) {
        let target = bytes[..Self::BYTES].as_mut_ptr().cast::<__m128i>();
        assert!(target.is_aligned());
        // SAFETY: the target is a whole, aligned vector, and `Streaming` fences before anything
        // reads it.
        unsafe { _mm_stream_si128(target, v) }
    }

    methods! {
        splat(bits: u32) = _mm_set1_epi32(bits as i32);
        repeat(quad: [u32; 4]) = bytemuck::cast(quad);
        fadd(a, b) = floats!(_mm_add_ps; a, b);
        fsub(a, b) = floats!(_mm_sub_ps; a, b);
        fmul(a, b) = floats!(_mm_mul_ps; a, b);
        fdiv(a, b) = floats!(_mm_div_ps; a, b);
        fmul_add(a, b, c) =
            if MODERN { floats!(_mm_fmadd_ps; a, b, c) } else { floats!(_mm_add_ps; floats!(_mm_mul_ps; a, b), c) };
        fround(v) = if MODERN { floats!(_mm_round_ps::<8>; v) } else { Self(()).round_by_adding(v) };
        ffloor(v) = if MODERN {
            floats!(_mm_floor_ps; v)
        } else {
            let (s, nearest) = (Self(()), Self(()).round_by_adding(v));
            s.fsub(nearest, s.and(floats!(_mm_cmpgt_ps; nearest, v), s.fsplat(1.0)))
        };
        fmin(limit, v) = floats!(_mm_min_ps; limit, v);
        fmax(limit, v) = floats!(_mm_max_ps; limit, v);
        zero_nans(v) = _mm_and_si128(v, floats!(_mm_cmpord_ps; v, v));
        positive_or_zero(v) = floats!(_mm_max_ps; v, _mm_setzero_si128());
        to_int(v) = _mm_cvtps_epi32(Self::floats(v));
        to_float(v) = Self::ints(_mm_cvtepi32_ps(v));
        narrow_halves(a, b) = if MODERN {
            _mm_unpacklo_epi64(_mm_cvtps_ph::<0>(Self::floats(a)), _mm_cvtps_ph::<0>(Self::floats(b)))
        } else {
            _mm_packs_epi32(soft_half::narrow(Self(()), a), soft_half::narrow(Self(()), b))
        };
        widen_halves(v) =
            if MODERN { Self::ints(_mm_cvtph_ps(_mm_packus_epi32(v, v))) } else { soft_half::widen(Self(()), v) };

        add(a, b) = _mm_add_epi32(a, b);
        sub(a, b) = _mm_sub_epi32(a, b);
        mul(a, b) = if MODERN {
            _mm_mullo_epi32(a, b)
        } else {
            let (even, odd) = (_mm_mul_epu32(a, b), _mm_mul_epu32(_mm_srli_epi64::<32>(a), _mm_srli_epi64::<32>(b)));
            _mm_shuffle_epi32::<0b11_01_10_00>(Self(()).evens(even, odd))
        };
        min(a, b) = if MODERN { _mm_min_epi32(a, b) } else { Self(()).select(_mm_cmpgt_epi32(a, b), b, a) };
        max(a, b) = if MODERN { _mm_max_epi32(a, b) } else { Self(()).select(_mm_cmpgt_epi32(a, b), a, b) };
        min_unsigned(a, b) = if MODERN {
            _mm_min_epu32(a, b)
        } else {
            let top = _mm_set1_epi32(i32::MIN);
            Self(()).select(_mm_cmpgt_epi32(_mm_xor_si128(a, top), _mm_xor_si128(b, top)), b, a)
        };
        greater(a, b) = _mm_cmpgt_epi32(a, b);
        equal(a, b) = _mm_cmpeq_epi32(a, b);
        signs(v) -> u32 = _mm_movemask_ps(Self::floats(v)) as u32;
        and(a, b) = _mm_and_si128(a, b);
        or(a, b) = _mm_or_si128(a, b);
        clear(mask, v) = _mm_andnot_si128(mask, v);
        shl(v, count: u32) = _mm_sll_epi32(v, _mm_cvtsi32_si128(count as i32));
        shr(v, count: u32) = _mm_srl_epi32(v, _mm_cvtsi32_si128(count as i32));
        shr_signed(v, count: u32) = _mm_sra_epi32(v, _mm_cvtsi32_si128(count as i32));
        dot_pairs(a, b) = _mm_madd_epi16(a, b);

        pack_i16(a, b) = _mm_packs_epi32(a, b);
        pack_u16(a, b) = if MODERN {
            _mm_packus_epi32(a, b)
        } else {
            let centred = |v| _mm_sub_epi32(_mm_andnot_si128(_mm_srai_epi32::<31>(v), v), _mm_set1_epi32(0x8000));
            _mm_xor_si128(_mm_packs_epi32(centred(a), centred(b)), _mm_set1_epi16(i16::MIN))
        };
        pack_i8(a, b) = _mm_packs_epi16(a, b);
        pack_u8(a, b) = _mm_packus_epi16(a, b);
        evens(a, b) = floats!(_mm_shuffle_ps::<0b10_00_10_00>; a, b);
        odds(a, b) = floats!(_mm_shuffle_ps::<0b11_01_11_01>; a, b);
        low_pairs(a, b) = _mm_unpacklo_epi64(a, b);
        high_pairs(a, b) = _mm_unpackhi_epi64(a, b);
        zip_low(a, b) = _mm_unpacklo_epi32(a, b);
        zip_high(a, b) = _mm_unpackhi_epi32(a, b);
        swizzle(v, from: [u32; 4]) = if MODERN {
            Self::ints(_mm_permutevar_ps(Self::floats(v), bytemuck::cast(from)))
        } else {
            let lanes: [u32; 4] = bytemuck::cast(v);
            Self(()).build(|i| lanes[from[i] as usize % 4])
        };
        shuffle_bytes(v, from: [u8; 16]) = if MODERN {
            _mm_shuffle_epi8(v, bytemuck::cast(from))
        } else {
            let bytes: [u8; 16] = bytemuck::cast(v);
            bytemuck::cast(from.map(|index| bytes.get(usize::from(index)).copied().unwrap_or(0)))
        };
    }

    #[inline(always)]
    fn pick<const SIZE: usize>(self, pixels: &[u8], windows: &Windows) -> __m128i {
        if MODERN {
            // SAFETY: `self` proves SSSE3.
            return unsafe {
                _mm_shuffle_epi8(load_repeated(pixels, SIZE), self.repeat(windows.shuffle))
            };
        }
        let picked = if SIZE == 16 {
            self.build(|i| load_le(&pixels[windows.starts[i] as usize & 12..], 4) as u32)
        } else {
            let pixel = load_le(pixels, SIZE);
            self.build(|i| pixel.rotate_right(8 * (windows.starts[i] as u32 % 8)) as u32)
        };
        self.and(picked, self.repeat(windows.masks))
    }

    #[inline(always)]
    fn pick_halves<const SIZE: usize>(self, pixels: &[u8], windows: &Windows) -> __m128i {
        if MODERN {
            // SAFETY: `self` proves SSSE3 and F16C.
            unsafe { Self::ints(_mm_cvtph_ps(gather_halves::<SIZE>(pixels, 1, windows))) }
        } else {
            self.widen_halves(self.pick::<SIZE>(pixels, windows))
        }
    }
}
