//! Unfiltered sampling at many coordinates, a stage at a time: locate the pixels, copy them
//! together, decode them.
//!
//! The next stage's pixels are prefetched while this one's are copied.

use bytemuck::{cast_slice, cast_slice_mut};

use super::{Blocks, CACHED_BYTES, COLOR, address, decode, inlined, load_coords};
use crate::Sampler;
use crate::layout::Grid;
use crate::sampler::Wrap;
use crate::simd::{Simd, prefetch};

/// The samples in a stage: a whole number of blocks for every instruction set.
const STAGE: usize = 128;

/// The offset of the border. No pixel starts there, as an image that comes here has at most this
/// many bytes.
const OUTSIDE: u32 = u32::MAX;

pub(super) fn run<S: Simd>(s: S, grid: &Grid, bytes: &[u8], sampler: Sampler, blocks: Blocks<'_>) {
    let (codec, Blocks { input, output, streaming }) = (grid.codec, blocks);
    let copy = match codec.size {
        1 => copy::<1>,
        2 => copy::<2>,
        4 => copy::<4>,
        8 => copy::<8>,
        _ => copy::<16>,
    };
    // Zero bytes decode to the border colour, except that a padded order's alpha would be one.
    let patch_border = sampler.wrap == Wrap::Border && codec.border != codec.constants;

    let (mut stages, mut pixels) = ([[0; STAGE]; 2], [0; STAGE * COLOR]);
    let [mut offsets, mut next] = stages.each_mut();
    let mut coords = input.chunks(STAGE * COLOR);
    locate(s, grid, sampler, coords.next().unwrap_or_default(), offsets);
    for colors in output.chunks_mut(STAGE * COLOR) {
        locate(s, grid, sampler, coords.next().unwrap_or_default(), next);
        copy(bytes, offsets, next, &mut pixels);
        let input = &pixels[..colors.len() / COLOR * codec.size];
        decode::run(
            s,
            codec,
            Blocks { input, output: colors, streaming: streaming.filter(|_| !patch_border) },
        );
        if patch_border {
            let colors = colors.chunks_exact_mut(COLOR).zip(&*offsets);
            for (color, _) in colors.filter(|(_, offset)| **offset == OUTSIDE) {
                color.copy_from_slice(cast_slice(&codec.border));
            }
        }
        std::mem::swap(&mut offsets, &mut next);
    }
}

fn locate<S: Simd>(s: S, grid: &Grid, sampler: Sampler, coords: &[u8], offsets: &mut [u32; STAGE]) {
    s.run(inlined!(move || {
        let (grid, offsets) = (*grid, cast_slice_mut::<_, u8>(offsets));
        let mut all = inlined!(|sampler: Sampler, layered: bool| {
            for (coords, slot) in
                coords.chunks_exact(4 * S::BYTES).zip(offsets.chunks_exact_mut(S::BYTES))
            {
                let coords = load_coords(s, coords);
                let (mut offset, mut inside) = (s.splat(0), s.splat(u32::MAX));
                for (axis, &coord) in coords[..3].iter().enumerate() {
                    let side = s.splat(grid.sides[axis]);
                    let mut tap = address::nearest(s, sampler, coord, side);
                    if layered && axis == grid.dimensions.into() {
                        tap.index = address::layer(s, coord, side);
                    }
                    if sampler.wrap == Wrap::Border && axis < grid.dimensions.into() {
                        inside = s.and(inside, tap.inside);
                    }
                    offset = s.add(offset, s.mul(tap.index, s.splat(grid.strides[axis] as u32)));
                }
                s.store(s.sort_lanes(s.select(inside, offset, s.splat(OUTSIDE))), slot);
            }
        });
        // The usual case gets a loop of its own, with no tests in it.
        if sampler.wrap == Wrap::Edge && !sampler.normalized && !grid.layered {
            all(Sampler::NEAREST_CLAMP_TO_EDGE, false);
        } else {
            all(sampler, grid.layered);
        }
    }));
}

fn copy<const SIZE: usize>(
    bytes: &[u8],
    offsets: &[u32; STAGE],
    next: &[u32; STAGE],
    pixels: &mut [u8; STAGE * COLOR],
) {
    let (last, far) = (bytes.len().strict_sub(SIZE), bytes.len() > CACHED_BYTES);
    for ((&offset, &next), pixel) in offsets.iter().zip(next).zip(pixels.as_chunks_mut::<SIZE>().0)
    {
        if far {
            prefetch(bytes.as_ptr().wrapping_add(next as usize));
        }
        let offset = offset as usize;
        pixel.copy_from_slice(if offset <= last {
            &bytes[offset..offset + SIZE]
        } else {
            &[0; SIZE]
        });
    }
}
