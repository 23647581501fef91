//! AVX2 and AVX-512.
//!
//! Shared memory is moved by inline assembly. To the Rust compiler that is opaque, and the hardware treats it as a
//! relaxed access to each byte, so a race between work-items gives wrong values and not undefined behaviour.

#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::{__m128i, __m256i, __m512i, _mm256_movemask_epi8, _mm256_slli_epi16};

use super::{Isa, Step};
use crate::mask::STRIP;
use crate::run::{Batch, Context};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(Avx2);

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let has_vectors = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
        let has_bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        (has_vectors && has_bits).then_some(Self(()))
    }
}

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let has_words = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512dq");
        let has_bytes =
            is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
        Avx2::detect().filter(|_| has_words && has_bytes).map(Self)
    }
}

impl Isa for Avx2 {
    fn step(self, body: impl Fn(&mut Batch, &mut Context) + Send + Sync + 'static) -> Step {
        #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
        fn with_features(body: impl Fn(&mut Batch, &mut Context) + Send + Sync + 'static) -> Step {
            Box::new(move |batch, context| body(batch, context))
        }
        // SAFETY: `self` exists only if `detect` found these features.
        unsafe { with_features(body) }
    }

    #[inline(always)]
    fn pack(self, truths: [u8; STRIP]) -> u32 {
        // SAFETY: `self` exists only if the CPU has AVX2.
        unsafe {
            _mm256_movemask_epi8(_mm256_slli_epi16::<7>(bytemuck::cast(truths))).cast_unsigned()
        }
    }

    #[inline(always)]
    unsafe fn read_shared(self, from: *const u8, to: *mut u8, len: usize) -> bool {
        // SAFETY: the CPU has AVX2, and each vector is within the `len` bytes that the caller vouches for.
        unsafe {
            for at in 0..len / 32 {
                to.cast::<__m256i>().add(at).write_unaligned(read_32(from.add(at * 32)));
            }
            if !len.is_multiple_of(32) {
                to.add(len - 16).cast::<__m128i>().write_unaligned(read_16(from.add(len - 16)));
            }
        }
        true
    }

    #[inline(always)]
    unsafe fn write_shared(self, from: *const u8, to: *mut u8, len: usize) -> bool {
        // SAFETY: the CPU has AVX2, and each vector is within the `len` bytes that the caller vouches for.
        unsafe {
            for at in 0..len / 32 {
                write_32(to.add(at * 32), from.cast::<__m256i>().add(at).read_unaligned());
            }
            if !len.is_multiple_of(32) {
                write_16(to.add(len - 16), from.add(len - 16).cast::<__m128i>().read_unaligned());
            }
        }
        true
    }
}

impl Isa for Avx512 {
    fn step(self, body: impl Fn(&mut Batch, &mut Context) + Send + Sync + 'static) -> Step {
        #[target_feature(enable = "avx2,fma,bmi1,bmi2,avx512f,avx512dq,avx512bw,avx512vl")]
        fn with_features(body: impl Fn(&mut Batch, &mut Context) + Send + Sync + 'static) -> Step {
            Box::new(move |batch, context| body(batch, context))
        }
        // SAFETY: `self` exists only if `detect` found these features.
        unsafe { with_features(body) }
    }

    #[inline(always)]
    fn pack(self, truths: [u8; STRIP]) -> u32 {
        self.0.pack(truths)
    }

    #[inline(always)]
    unsafe fn read_shared(self, from: *const u8, to: *mut u8, len: usize) -> bool {
        // SAFETY: the CPU has AVX-512, and each vector is within the `len` bytes that the caller vouches for.
        unsafe {
            if !len.is_multiple_of(64) {
                return self.0.read_shared(from, to, len);
            }
            for at in 0..len / 64 {
                to.cast::<__m512i>().add(at).write_unaligned(read_64(from.add(at * 64)));
            }
        }
        true
    }

    #[inline(always)]
    unsafe fn write_shared(self, from: *const u8, to: *mut u8, len: usize) -> bool {
        // SAFETY: the CPU has AVX-512, and each vector is within the `len` bytes that the caller vouches for.
        unsafe {
            if !len.is_multiple_of(64) {
                return self.0.write_shared(from, to, len);
            }
            for at in 0..len / 64 {
                write_64(to.add(at * 64), from.cast::<__m512i>().add(at).read_unaligned());
            }
        }
        true
    }
}

/// # Safety
/// 16 bytes can be read at `from`.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn read_16(from: *const u8) -> __m128i {
    let vector;
    // SAFETY: the instruction reads just those bytes.
    unsafe {
        asm!("vmovdqu {}, [{}]", out(xmm_reg) vector, in(reg) from, options(readonly, nostack, preserves_flags))
    };
    vector
}

/// # Safety
/// 32 bytes can be read at `from`.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn read_32(from: *const u8) -> __m256i {
    let vector;
    // SAFETY: the instruction reads just those bytes.
    unsafe {
        asm!("vmovdqu {}, [{}]", out(ymm_reg) vector, in(reg) from, options(readonly, nostack, preserves_flags))
    };
    vector
}

/// # Safety
/// 64 bytes can be read at `from`.
#[inline]
#[target_feature(enable = "avx512f")]
unsafe fn read_64(from: *const u8) -> __m512i {
    let vector;
    // SAFETY: the instruction reads just those bytes.
    unsafe {
        asm!("vmovups {}, [{}]", out(zmm_reg) vector, in(reg) from, options(readonly, nostack, preserves_flags))
    };
    vector
}

/// # Safety
/// 16 bytes can be written at `to`.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn write_16(to: *mut u8, vector: __m128i) {
    // SAFETY: the instruction writes just those bytes.
    unsafe {
        asm!("vmovdqu [{}], {}", in(reg) to, in(xmm_reg) vector, options(nostack, preserves_flags))
    };
}

/// # Safety
/// 32 bytes can be written at `to`.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn write_32(to: *mut u8, vector: __m256i) {
    // SAFETY: the instruction writes just those bytes.
    unsafe {
        asm!("vmovdqu [{}], {}", in(reg) to, in(ymm_reg) vector, options(nostack, preserves_flags))
    };
}

/// # Safety
/// 64 bytes can be written at `to`.
#[inline]
#[target_feature(enable = "avx512f")]
unsafe fn write_64(to: *mut u8, vector: __m512i) {
    // SAFETY: the instruction writes just those bytes.
    unsafe {
        asm!("vmovups [{}], {}", in(reg) to, in(zmm_reg) vector, options(nostack, preserves_flags))
    };
}
