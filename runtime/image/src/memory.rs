//! Filling and copying plain bytes at the speed of memory: large jobs bypass the cache and use
//! every core.

use crate::InstructionSet;
use crate::rows::{GRAIN_BYTES, Rows};
use crate::simd::{Simd, Streaming, with_vectors};

const CACHE_LINE: usize = 64;

/// Copies `source` to `destination`.
///
/// # Panics
/// If their lengths differ, as [`slice::copy_from_slice`] does.
pub fn copy(destination: &mut [u8], source: &[u8]) {
    assert_eq!(destination.len(), source.len(), "the destination and the source differ in length");
    Rows::line(source.len(), 1, 1).for_each(source, destination, GRAIN_BYTES, &copy_run);
}

/// Repeats `pattern` over `destination`, cutting the last repeat short if need be.
///
/// # Panics
/// Unless the pattern's length is one that `clEnqueueFillBuffer` takes: a power of two up to 128.
pub fn fill(destination: &mut [u8], pattern: &[u8]) {
    assert!(
        pattern.len().is_power_of_two() && pattern.len() <= 128,
        "a pattern has 1, 2, 4, ... or 128 bytes"
    );
    let (count, repeated) = (destination.len() / pattern.len(), Pattern::new(pattern));
    let (whole, rest) = destination.split_at_mut(count * pattern.len());
    rest.copy_from_slice(&pattern[..rest.len()]);
    let rows = Rows::line(count, 0, pattern.len());
    rows.for_each(&[], whole, GRAIN_BYTES, &|_, run, streaming| repeated.fill_run(run, streaming));
}

pub(crate) fn copy_run(input: &[u8], output: &mut [u8], streaming: Option<&Streaming>) {
    if streaming.is_none() {
        return output.copy_from_slice(input);
    }
    let (head, lines, tail) = split_lines::<CACHE_LINE>(output);
    head.copy_from_slice(&input[..head.len()]);
    let (input_lines, input_tail) = input[head.len()..].as_chunks();
    store_blocks(lines, |i| &input_lines[i], streaming);
    tail.copy_from_slice(input_tail);
}

/// A pixel or a fill pattern, repeated.
pub(crate) struct Pattern([u8; Self::PERIOD + CACHE_LINE]);

impl Pattern {
    /// A multiple of every pixel size, every pattern size, and the cache line.
    const PERIOD: usize = 384;

    pub fn new(pattern: &[u8]) -> Self {
        let mut repeated = [0; Self::PERIOD + CACHE_LINE];
        repeated[..pattern.len()].copy_from_slice(pattern);
        let mut done = pattern.len();
        while done < repeated.len() {
            let more = done.min(repeated.len() - done);
            repeated.copy_within(..more, done);
            done += more;
        }
        Self(repeated)
    }

    pub fn fill_run(&self, output: &mut [u8], streaming: Option<&Streaming>) {
        let (head, periods, tail) = split_lines::<{ Self::PERIOD }>(output);
        head.copy_from_slice(&self.0[..head.len()]);
        let period =
            self.0[head.len()..].first_chunk().expect("the head is shorter than a cache line");
        store_blocks(periods, |_| period, streaming);
        tail.copy_from_slice(&period[..tail.len()]);
    }
}

/// The bytes before the first cache line, whole blocks from there, and the rest.
fn split_lines<const BLOCK: usize>(bytes: &mut [u8]) -> (&mut [u8], &mut [[u8; BLOCK]], &mut [u8]) {
    let gap = bytes.as_ptr().addr().wrapping_neg() % CACHE_LINE;
    let (head, rest) = bytes.split_at_mut(gap.min(bytes.len()));
    let (blocks, tail) = rest.as_chunks_mut();
    (head, blocks, tail)
}

/// Stores `source(i)` to block `i`. The blocks start on a cache line.
fn store_blocks<'a, const BLOCK: usize>(
    blocks: &mut [[u8; BLOCK]],
    source: impl Fn(usize) -> &'a [u8; BLOCK],
    streaming: Option<&Streaming>,
) {
    #[inline(always)]
    fn store<S: Simd>(s: S, from: &[u8], to: &mut [u8], streaming: Option<&Streaming>) {
        for (from, to) in from.chunks_exact(S::BYTES).zip(to.chunks_exact_mut(S::BYTES)) {
            match streaming {
                Some(streaming) => s.stream(s.load(from), to, streaming),
                None => s.store(s.load(from), to),
            }
        }
    }
    with_vectors!(InstructionSet::best(), |s| s.run(#[inline(always)] move || {
        for (i, block) in blocks.iter_mut().enumerate() {
            store(s, source(i), block, streaming);
        }
    }), else blocks.iter_mut().enumerate().for_each(|(i, block)| *block = *source(i)))
}
