//! Copies and fills of one run of bytes. Streaming ones bypass the cache, which saves reading what they overwrite.

/// The longest fill pattern. Every pattern's length divides it.
pub(super) const PERIOD: usize = 128;
/// A pattern repeated so that a whole period can be read from any phase.
pub(super) type Tile = [u8; 2 * PERIOD];

/// A run shorter than this is mostly head and tail.
#[cfg(target_arch = "x86_64")]
const SHORTEST_STREAM: usize = 4 * PERIOD;

/// # Safety
/// Both pointers are valid for `len` bytes. If `streaming`, those do not overlap, and [`fence`] is called afterwards.
pub(super) unsafe fn copy(from: *const u8, to: *mut u8, len: usize, streaming: bool) {
    #[cfg(target_arch = "x86_64")]
    if streaming && len >= SHORTEST_STREAM && is_x86_feature_detected!("avx") {
        // SAFETY: the caller's promise, and AVX is present.
        return unsafe { stream::<true>(from, to, len) };
    }
    let _ = streaming;
    // SAFETY: the caller's promise.
    unsafe { std::ptr::copy(from, to, len) }
}

/// # Safety
/// `to` is valid for `len` bytes. If `streaming`, [`fence`] is called afterwards.
pub(super) unsafe fn fill(tile: &Tile, to: *mut u8, len: usize, streaming: bool) {
    /// Small enough to stay in the first cache while it is copied from.
    const BLOCK: usize = 16 << 10;
    #[cfg(target_arch = "x86_64")]
    if streaming && len >= SHORTEST_STREAM && is_x86_feature_detected!("avx") {
        // SAFETY: the caller's promise; the tile holds two periods; and AVX is present.
        return unsafe { stream::<false>(tile.as_ptr(), to, len) };
    }
    let _ = streaming;
    let mut done = len.min(tile.len());
    // SAFETY: each copy reads bytes already written, and ends within `len`.
    unsafe {
        to.copy_from_nonoverlapping(tile.as_ptr(), done);
        while done < len {
            let step = done.min(BLOCK).min(len - done);
            to.add(done).copy_from_nonoverlapping(to, step);
            done += step;
        }
    }
}

/// Orders streaming stores before whatever tells another thread that they are done.
pub(super) fn fence() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_sfence();
    }
}

/// Writes `len` bytes, which is at least a period. Unless `ADVANCE`, the source is a [`Tile`] that is read repeatedly.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx")]
unsafe fn stream<const ADVANCE: bool>(from: *const u8, to: *mut u8, len: usize) {
    use std::arch::x86_64::{__m256i, _mm256_stream_si256};

    let head = to.addr().wrapping_neg() % 64;
    let tail = (len - head) % PERIOD;
    // SAFETY: head, periods and tail add up to `len`, and the head aligns the stores to a cache line.
    unsafe {
        let source = |offset: usize| from.add(if ADVANCE { offset } else { head });
        to.copy_from_nonoverlapping(from, head);
        for offset in (head..len - tail).step_by(PERIOD) {
            let period = source(offset).cast::<[__m256i; 4]>().read_unaligned();
            for (lane, vector) in period.into_iter().enumerate() {
                _mm256_stream_si256(to.add(offset).cast::<__m256i>().add(lane), vector);
            }
        }
        to.add(len - tail).copy_from_nonoverlapping(source(len - tail), tail);
    }
}
