//! The vector kernels, each written once over [`Simd`], and the driver that feeds them whole
//! blocks.

mod address;

mod decode;
mod encode;
mod linear;
mod nearest;
pub(crate) mod single;
mod srgb_codes;

use crate::layout::Grid;
use crate::reference;
use crate::simd::{MAX_LANES, Simd, Streaming, prefetch, with_vectors};
use crate::{ColorKind, Sampler};

/// The bytes in a colour, and in a coordinate.
pub(crate) const COLOR: usize = 16;

/// Input and output for a whole number of blocks. A block has `4 * LANES` items.
struct Blocks<'a> {
    input: &'a [u8],
    output: &'a mut [u8],
    /// Only if `output` is aligned to a vector.
    streaming: Option<&'a Streaming>,
}

/// Turns colours into as many pixels.
pub(crate) fn encode(grid: &Grid, colors: &[u8], pixels: &mut [u8], streaming: Option<&Streaming>) {
    let codec = grid.codec;
    let sizes = Sizes { input: [COLOR; 2], output: [codec.size, codec.padded_size] };
    with_vectors!(
        grid.instructions,
        |s| drive(s, sizes, colors, pixels, streaming, |blocks| encode::run(s, codec, blocks)),
        else for (color, pixel) in colors.chunks_exact(COLOR).zip(pixels.chunks_exact_mut(codec.size)) {
            reference::pixel::encode(codec.layout, bytemuck::pod_read_unaligned(color), pixel);
        }
    )
}

/// Turns pixels into as many colours.
pub(crate) fn decode(grid: &Grid, pixels: &[u8], colors: &mut [u8], streaming: Option<&Streaming>) {
    let codec = grid.codec;
    let sizes = Sizes { input: [codec.size, codec.padded_size], output: [COLOR; 2] };
    with_vectors!(
        grid.instructions,
        |s| drive(s, sizes, pixels, colors, streaming, |blocks| decode::run(s, codec, blocks)),
        else for (pixel, color) in pixels.chunks_exact(codec.size).zip(colors.chunks_exact_mut(COLOR)) {
            color.copy_from_slice(bytemuck::bytes_of(&reference::pixel::decode(codec.layout, pixel)));
        }
    )
}

/// Turns coordinates into as many colours.
pub(crate) fn sample(
    grid: &Grid,
    bytes: &[u8],
    sampler: Sampler,
    coords: &[u8],
    colors: &mut [u8],
    streaming: Option<&Streaming>,
) {
    let one_by_one = |colors: &mut [u8]| {
        for (coord, color) in coords.chunks_exact(COLOR).zip(colors.chunks_exact_mut(COLOR)) {
            let sampled = single::sample(grid, bytes, sampler, bytemuck::pod_read_unaligned(coord));
            color.copy_from_slice(bytemuck::bytes_of(&sampled));
        }
    };
    // Three-channel pixels, and offsets that do not fit in a lane, are rare enough to go without a
    // kernel.
    if grid.codec.size != grid.codec.padded_size || u32::try_from(grid.byte_len).is_err() {
        return one_by_one(colors);
    }
    let (bytes, sizes) = (&bytes[..grid.byte_len], Sizes { input: [COLOR; 2], output: [COLOR; 2] });
    with_vectors!(
        grid.instructions,
        |s| drive(s, sizes, coords, colors, streaming, |blocks| {
            if sampler.linear && grid.codec.kind == ColorKind::Float {
                linear::run(s, grid, bytes, sampler, blocks);
            } else {
                nearest::run(s, grid, bytes, sampler, blocks);
            }
        }),
        else one_by_one(colors)
    )
}

/// How many bytes ahead a stream of colours or coordinates is prefetched.
const PREFETCH_AHEAD: usize = 2048;

/// An image of this size is likely to be in the cache already, and is not prefetched.
const CACHED_BYTES: usize = 256 << 10;

/// The x, y and z of a vector of coordinates. Lanes are in the order that [`Simd::sort_lanes`]
/// undoes.
#[inline(always)]
fn load_coords<S: Simd>(s: S, coords: &[u8]) -> [S::V; 4] {
    // The CPU's own prefetcher falls behind among the scattered reads of the image.
    for line in 0..S::QUADS {
        prefetch(coords.as_ptr().wrapping_add(PREFETCH_AHEAD + 64 * line));
    }
    let load = inlined!(|i: usize| s.load(&coords[i * S::BYTES..]));
    s.transpose([load(0), load(1), load(2), load(3)])
}

/// The bytes in an item: in memory, and as the kernel sees it.
#[derive(Clone, Copy)]
struct Sizes {
    input: [usize; 2],
    output: [usize; 2],
}

/// [`drive_blocks`] for the block size of one instruction set.
fn drive<S: Simd>(
    _: S,
    sizes: Sizes,
    input: &[u8],
    output: &mut [u8],
    streaming: Option<&Streaming>,
    kernel: impl Fn(Blocks<'_>),
) {
    drive_blocks(S::LANES, sizes, input, output, streaming, &kernel);
}

/// Runs `kernel` in place on the whole blocks, and through a buffer on what comes before and after
/// them.
fn drive_blocks(
    lanes: usize,
    sizes: Sizes,
    input: &[u8],
    output: &mut [u8],
    streaming: Option<&Streaming>,
    kernel: &dyn Fn(Blocks<'_>),
) {
    let (block, vector, in_size, out_size) =
        (4 * lanes, 4 * lanes, sizes.input[0], sizes.output[0]);
    if sizes.input[1] != in_size || sizes.output[1] != out_size {
        return staged(block, sizes, input, output, kernel);
    }
    // Item sizes are powers of two from here on, and so short runs need no division.
    let (in_shift, out_shift) = (in_size.trailing_zeros(), out_size.trailing_zeros());
    let (count, gap) =
        (output.len() >> out_shift, output.as_ptr().addr().wrapping_neg() & (vector - 1));
    // A store that straddles two cache lines costs double, and cannot stream.
    let aligning = gap & (out_size - 1) == 0 && count >= 16 * block;
    let head = if aligning { gap >> out_shift } else { 0 };
    let end = head + ((count - head) & !(block - 1));

    staged(block, sizes, &input[..head << in_shift], &mut output[..head << out_shift], kernel);
    kernel(Blocks {
        input: &input[head << in_shift..end << in_shift],
        output: &mut output[head << out_shift..end << out_shift],
        streaming: streaming.filter(|_| aligning || gap == 0),
    });
    staged(block, sizes, &input[end << in_shift..], &mut output[end << out_shift..], kernel);
}

/// Runs `kernel` on a padded copy of items that are not whole blocks, or have three channels.
#[inline(always)]
fn staged(
    block: usize,
    sizes: Sizes,
    input: &[u8],
    output: &mut [u8],
    kernel: &dyn Fn(Blocks<'_>),
) {
    const ITEMS: usize = 4 * MAX_LANES;
    if output.is_empty() {
        return;
    }
    let ([in_size, in_padded], [out_size, out_padded]) = (sizes.input, sizes.output);
    let (mut before, mut after) = ([0; ITEMS * COLOR], [0; ITEMS * COLOR]);
    for (input, output) in input.chunks(ITEMS * in_size).zip(output.chunks_mut(ITEMS * out_size)) {
        let whole = if output.len() <= block * out_size { block } else { ITEMS };
        respace(input, in_size, &mut before, in_padded);
        kernel(Blocks {
            input: &before[..whole * in_padded],
            output: &mut after[..whole * out_padded],
            streaming: None,
        });
        respace(&after, out_padded, output, out_size);
    }
}

/// Copies as many items as both sides hold, adding or dropping the fourth channel.
fn respace(from: &[u8], from_step: usize, to: &mut [u8], to_step: usize) {
    fn each<const FROM: usize, const TO: usize>(from: &[u8], to: &mut [u8]) {
        for (from, to) in from.as_chunks::<FROM>().0.iter().zip(to.as_chunks_mut::<TO>().0) {
            to[..FROM.min(TO)].copy_from_slice(&from[..FROM.min(TO)]);
        }
    }
    match (from_step, to_step) {
        (3, 4) => each::<3, 4>(from, to),
        (4, 3) => each::<4, 3>(from, to),
        (6, 8) => each::<6, 8>(from, to),
        (8, 6) => each::<8, 6>(from, to),
        (12, 16) => each::<12, 16>(from, to),
        (16, 12) => each::<16, 12>(from, to),
        _ => {
            let len = from.len().min(to.len());
            to[..len].copy_from_slice(&from[..len]);
        }
    }
}

/// Stores `vectors` one after another.
#[inline(always)]
fn put<S: Simd, const N: usize>(
    s: S,
    vectors: [S::V; N],
    output: &mut [u8],
    streaming: Option<&Streaming>,
) {
    match streaming {
        Some(streaming) => {
            for (i, v) in vectors.into_iter().enumerate() {
                s.stream(v, &mut output[i * S::BYTES..], streaming);
            }
        }
        None => {
            for (i, v) in vectors.into_iter().enumerate() {
                s.store(v, &mut output[i * S::BYTES..]);
            }
        }
    }
}

/// `array::map` that is always inlined, and so keeps the caller's instruction set.
#[inline(always)]
fn each<V: Copy, const N: usize>(mut vectors: [V; N], function: impl Fn(V) -> V) -> [V; N] {
    for v in &mut vectors {
        *v = function(*v);
    }
    vectors
}

/// A closure that is always inlined, for the same reason.
macro_rules! inlined {
    ($($closure:tt)*) => { std::convert::identity(#[inline(always)] $($closure)*) };
}

use inlined;
