//! AArch64: 128-bit NEON vectors.

use std::arch::aarch64::*;

use super::{Simd, Windows, load_le, methods};

/// This module is compiled only for targets that have NEON.
#[derive(Clone, Copy)]
pub(crate) struct Neon;

/// Applies a float intrinsic to unsigned vectors. The casts cost nothing.
macro_rules! floats {
    ($function:expr; $($arg:expr),*) => { vreinterpretq_u32_f32($function($(vreinterpretq_f32_u32($arg)),*)) };
}

/// Reinterprets a vector as whichever type is wanted.
macro_rules! cast {
    ($v:expr) => {
        bytemuck::cast($v)
    };
}

impl Simd for Neon {
    type V = uint32x4_t;
    const FUSED: bool = true;

    #[inline(never)]
    fn run<R>(self, mut body: impl FnMut() -> R) -> R {
        body()
    }

    methods! {
        splat(bits: u32) = vdupq_n_u32(bits);
        repeat(quad: [u32; 4]) = cast!(quad);
        fadd(a, b) = floats!(vaddq_f32; a, b);
        fsub(a, b) = floats!(vsubq_f32; a, b);
        fmul(a, b) = floats!(vmulq_f32; a, b);
        fdiv(a, b) = floats!(vdivq_f32; a, b);
        fmul_add(a, b, c) = floats!(vfmaq_f32; c, a, b);
        fround(v) = floats!(vrndnq_f32; v);
        ffloor(v) = floats!(vrndmq_f32; v);
        fmin(limit, v) = floats!(vminq_f32; limit, v);
        fmax(limit, v) = floats!(vmaxq_f32; limit, v);
        zero_nans(v) = vandq_u32(v, vceqq_f32(cast!(v), cast!(v)));
        // Compared as floats, this is compiled to a maximum, which lets a signalling NaN through.
        positive_or_zero(v) = vandq_u32(v, vcleq_u32(v, vdupq_n_u32(f32::INFINITY.to_bits())));
        to_int(v) = cast!(vcvtnq_s32_f32(cast!(v)));
        to_float(v) = cast!(vcvtq_f32_s32(cast!(v)));
        narrow_halves(a, b) = vreinterpretq_u32_f16(vcvt_high_f16_f32(vcvt_f16_f32(cast!(a)), cast!(b)));
        widen_halves(v) = cast!(vcvt_f32_f16(vreinterpret_f16_u16(vmovn_u32(v))));

        add(a, b) = vaddq_u32(a, b);
        sub(a, b) = vsubq_u32(a, b);
        mul(a, b) = vmulq_u32(a, b);
        min(a, b) = cast!(vminq_s32(cast!(a), cast!(b)));
        max(a, b) = cast!(vmaxq_s32(cast!(a), cast!(b)));
        min_unsigned(a, b) = vminq_u32(a, b);
        greater(a, b) = vcgtq_s32(cast!(a), cast!(b));
        equal(a, b) = vceqq_u32(a, b);
        signs(v) -> u32 = vaddvq_u32(vshlq_u32(vshrq_n_u32::<31>(v), cast!([0i32, 1, 2, 3])));
        and(a, b) = vandq_u32(a, b);
        or(a, b) = vorrq_u32(a, b);
        clear(mask, v) = vbicq_u32(v, mask);
        shl(v, count: u32) = vshlq_u32(v, vdupq_n_s32(count as i32));
        shr(v, count: u32) = vshlq_u32(v, vdupq_n_s32(-(count as i32)));
        shr_signed(v, count: u32) = cast!(vshlq_s32(cast!(v), vdupq_n_s32(-(count as i32))));
        dot_pairs(a, b) =
            vpaddq_u32(vmull_u16(vget_low_u16(cast!(a)), vget_low_u16(cast!(b))), vmull_high_u16(cast!(a), cast!(b)));

        pack_i16(a, b) = cast!(vqmovn_high_s32(vqmovn_s32(cast!(a)), cast!(b)));
        pack_u16(a, b) = cast!(vqmovun_high_s32(vqmovun_s32(cast!(a)), cast!(b)));
        pack_i8(a, b) = cast!(vqmovn_high_s16(vqmovn_s16(cast!(a)), cast!(b)));
        pack_u8(a, b) = cast!(vqmovun_high_s16(vqmovun_s16(cast!(a)), cast!(b)));
        evens(a, b) = vuzp1q_u32(a, b);
        odds(a, b) = vuzp2q_u32(a, b);
        low_pairs(a, b) = cast!(vzip1q_u64(cast!(a), cast!(b)));
        high_pairs(a, b) = cast!(vzip2q_u64(cast!(a), cast!(b)));
        zip_low(a, b) = vzip1q_u32(a, b);
        zip_high(a, b) = vzip2q_u32(a, b);
        swizzle(v, from: [u32; 4]) =
            cast!(vqtbl1q_u8(cast!(v), cast!(vmlaq_n_u32(vdupq_n_u32(0x0302_0100), cast!(from), 0x0404_0404))));
        shuffle_bytes(v, from: [u8; 16]) = cast!(vqtbl1q_u8(cast!(v), cast!(from)));
    }

    #[inline(always)]
    fn look_up_short(self, table: &[f32; 16], indices: uint32x4_t) -> uint32x4_t {
        let bytes = self.add(
            self.mul(self.and(indices, self.splat(15)), self.splat(0x0404_0404)),
            self.splat(0x0302_0100),
        );
        // SAFETY: the target has NEON.
        let found = unsafe { vqtbl4q_u8(cast!(*table), cast!(bytes)) };
        cast!(found)
    }

    #[inline(always)]
    fn pick<const SIZE: usize>(self, pixels: &[u8], windows: &Windows) -> uint32x4_t {
        let pixel = if SIZE == 16 { self.load(pixels) } else { cast!([load_le(pixels, SIZE), 0]) };
        // SAFETY: the target has NEON.
        let picked = unsafe { vqtbl1q_u8(cast!(pixel), cast!(windows.shuffle)) };
        cast!(picked)
    }
}
