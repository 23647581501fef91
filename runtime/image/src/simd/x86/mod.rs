//! x86-64: vectors of 128, 256 and 512 bits.

mod avx2;
mod avx512;
mod soft_half;
mod sse;

use std::arch::x86_64::*;

pub(crate) use avx2::Avx2;
pub(crate) use avx512::Avx512;
pub(crate) use sse::Sse2;

use super::{Simd, Windows, load_le};

/// Applies a float intrinsic to integer vectors. The casts cost nothing.
macro_rules! floats {
    ($function:expr; $($arg:expr),*) => { Self::ints($function($(Self::floats($arg)),*)) };
}

/// Implements `run` with these target features, and `stream` with this intrinsic.
macro_rules! run_and_stream {
    ($features:literal, $stream:ident) => {
        #[inline(always)]
        fn run<R>(self, body: impl FnMut() -> R) -> R {
            #[target_feature(enable = $features)]
            #[inline(never)]
            fn enabled<R>(mut body: impl FnMut() -> R) -> R {
                body()
            }
            // SAFETY: `self` proves that the CPU has these features.
            unsafe { enabled(body) }
        }

        #[inline(always)]
        fn stream(self, v: Self::V, bytes: &mut [u8], _: &Streaming) {
            let target = bytes[..Self::BYTES].as_mut_ptr().cast::<Self::V>();
            assert!(target.is_aligned());
            // SAFETY: the target is a whole, aligned vector, and `Streaming` fences before anything
            // reads it.
            unsafe { $stream(target, v) }
        }
    };
}

use {floats, run_and_stream};

/// The first `len` bytes, a power of two up to 16, repeated to fill a vector.
#[inline(always)]
fn load_repeated(bytes: &[u8], len: usize) -> __m128i {
    // SAFETY: every x86-64 CPU has SSE2.
    unsafe {
        match len {
            1 | 2 => _mm_set1_epi16(load_le(bytes, len) as i16),
            4 => _mm_set1_epi32(load_le(bytes, 4) as i32),
            8 => _mm_set1_epi64x(load_le(bytes, 8) as i64),
            _ => Sse2::BASELINE.load(bytes),
        }
    }
}

/// The eight halves of two colours, from `count` pixels of `SIZE` bytes.
#[target_feature(enable = "ssse3")]
#[inline]
fn gather_halves<const SIZE: usize>(pixels: &[u8], count: usize, windows: &Windows) -> __m128i {
    let low_halves = _mm_set1_epi64x(0x0D0C_0908_0504_0100);
    let second_pixel = _mm_set_epi64x(SIZE as i64 * 0x0101_0101_0101_0101, 0);
    let control =
        _mm_add_epi8(_mm_shuffle_epi8(bytemuck::cast(windows.shuffle), low_halves), second_pixel);
    _mm_shuffle_epi8(load_repeated(pixels, count * SIZE), control)
}
