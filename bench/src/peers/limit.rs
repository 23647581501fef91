//! The limit: loops that read every byte of the input, write every byte of the output, and compute
//! nothing.
#![allow(unsafe_code)]

use rayon::prelude::*;

/// Moves the bytes on `threads` threads of the current pool. One length is the other times a power
/// of two up to 16.
///
/// With `streaming`, stores bypass the cache where the CPU can. Both slices must start on a cache
/// line.
pub fn run(input: &[u8], output: &mut [u8], streaming: bool, threads: usize) {
    if threads == 1 {
        return widest(input, output, streaming);
    }
    let parts = 16 * threads;
    let outputs = output.par_chunks_mut(output.len() / parts);
    input
        .par_chunks(input.len() / parts)
        .zip(outputs)
        .for_each(|(input, output)| widest(input, output, streaming));
}

/// Defines `$name`, which ORs together as many vectors as each output vector stands for, or repeats
/// one.
macro_rules! limit_loop {
    ($(#[$attribute:meta])* $name:ident, $vector:ty, $or:expr, $stream:expr) => {
        $(#[$attribute])*
        fn $name(input: &[u8], output: &mut [u8], streaming: bool) {
            $(#[$attribute])*
            fn shaped<const IN: usize, const OUT: usize>(input: &[$vector], output: &mut [$vector], streaming: bool) {
                let pairs = input.as_chunks::<IN>().0.iter().zip(output.as_chunks_mut::<OUT>().0);
                let fold = |vectors: &[$vector; IN]| vectors[1..].iter().fold(vectors[0], |a, &b| $or(a, b));
                if streaming {
                    for (vectors, slots) in pairs {
                        let value = fold(vectors);
                        // SAFETY: a slot is an aligned vector, and `widest` fences afterwards.
                        slots.iter_mut().for_each(|slot| unsafe { $stream(slot, value) });
                    }
                } else {
                    pairs.for_each(|(vectors, slots)| *slots = [fold(vectors); OUT]);
                }
            }
            let input = bytemuck::cast_slice(input);
            let output = bytemuck::cast_slice_mut(output);
            match 16 * input.len() / output.len() {
                1 => shaped::<1, 16>(input, output, streaming),
                2 => shaped::<1, 8>(input, output, streaming),
                4 => shaped::<1, 4>(input, output, streaming),
                8 => shaped::<1, 2>(input, output, streaming),
                16 => shaped::<1, 1>(input, output, streaming),
                32 => shaped::<2, 1>(input, output, streaming),
                64 => shaped::<4, 1>(input, output, streaming),
                128 => shaped::<8, 1>(input, output, streaming),
                _ => shaped::<16, 1>(input, output, streaming),
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
fn widest(input: &[u8], output: &mut [u8], streaming: bool) {
    use std::arch::x86_64::*;

    limit_loop!(
        #[target_feature(enable = "avx512f")]
        avx512,
        __m512i,
        _mm512_or_si512,
        _mm512_stream_si512
    );
    limit_loop!(
        #[target_feature(enable = "avx2")]
        avx2,
        __m256i,
        _mm256_or_si256,
        _mm256_stream_si256
    );
    limit_loop!(
        #[target_feature(enable = "sse2")]
        sse2,
        __m128i,
        _mm_or_si128,
        _mm_stream_si128
    );
    // SAFETY: each loop runs only on a CPU with its instructions, and every x86-64 CPU has SSE2.
    unsafe {
        if is_x86_feature_detected!("avx512f") {
            avx512(input, output, streaming);
        } else if is_x86_feature_detected!("avx2") {
            avx2(input, output, streaming);
        } else {
            sse2(input, output, streaming);
        }
        _mm_sfence();
    }
}

#[cfg(not(target_arch = "x86_64"))]
limit_loop!(widest, u64, std::ops::BitOr::bitor, std::ptr::write);
