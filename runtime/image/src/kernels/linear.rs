//! Filtering at many coordinates, one to a lane.
//!
//! Offsets are worked out well before their pixels are read, and prefetched, so that the waits for
//! memory overlap.
#![allow(unsafe_code)]

use clspec_api::format::Field;

use super::address::{self, Tap};
use super::decode::quotient;
use super::{Blocks, CACHED_BYTES, each, inlined, load_coords, put};
use crate::codec::{Coding, Divisors};
use crate::layout::Grid;
use crate::reference::pixel::code_range;
use crate::sampler::Wrap;
use crate::simd::{MAX_LANES, Simd, load_le, prefetch};
use crate::{Sampler, srgb};

/// How many vectors of samples are located before the first of them is read.
const AHEAD: usize = 4;

#[derive(Clone, Copy)]
struct Source<'a> {
    grid: &'a Grid,
    /// At least `grid.byte_len` long, which fits in a `u32`.
    bytes: &'a [u8],
    sampler: Sampler,
    /// By colour component.
    divisors: Divisors,
}

/// Where a vector of samples reads. Bit `axis` of a corner's number says which neighbour it is
/// along that axis.
#[derive(Clone, Copy)]
struct Located<V, const CORNERS: usize> {
    /// Each is the start of a pixel.
    offsets: [V; CORNERS],
    /// Set only if the sampler has a border.
    inside: [V; CORNERS],
    weights: [V; 3],
    /// In every lane, the neighbours along x are four bytes apart.
    adjacent: bool,
}

pub(super) fn run<S: Simd>(s: S, grid: &Grid, bytes: &[u8], sampler: Sampler, blocks: Blocks<'_>) {
    let codec = grid.codec;
    assert!(bytes.len() >= grid.byte_len && u32::try_from(grid.byte_len).is_ok());
    let max = |field: Field| code_range(codec.layout.numeric, &field).1 as f64;
    let divisors = Divisors::new(codec.sources.map(|field| field.map_or(1.0, max)));
    let source = Source { grid, bytes, sampler, divisors };
    match grid.dimensions {
        1 => source.pipeline::<S, 2>(s, blocks),
        2 => source.pipeline::<S, 4>(s, blocks),
        _ => source.pipeline::<S, 8>(s, blocks),
    }
}

impl Source<'_> {
    fn pipeline<S: Simd, const CORNERS: usize>(
        self,
        s: S,
        Blocks { input, output, streaming }: Blocks<'_>,
    ) {
        s.run(inlined!(move || {
            let (zero, step) = (s.splat(0), 4 * S::BYTES);
            let mut ring = [Located {
                offsets: [zero; CORNERS],
                inside: [zero; CORNERS],
                weights: [zero; 3],
                adjacent: false,
            }; AHEAD];
            let count = output.len() / step;
            for i in 0..count + AHEAD {
                let slot = &mut ring[i % AHEAD];
                if let Some(due) = i.checked_sub(AHEAD) {
                    put(s, self.read(s, slot), &mut output[due * step..][..step], streaming);
                }
                if i < count {
                    self.locate(s, &input[i * step..][..step], slot);
                }
            }
        }));
    }

    #[inline(always)]
    fn locate<S: Simd, const CORNERS: usize>(
        &self,
        s: S,
        coords: &[u8],
        located: &mut Located<S::V, CORNERS>,
    ) {
        let Self { grid, sampler, .. } = *self;
        let coords = load_coords(s, coords);

        let (mut offsets, mut inside) = ([s.splat(0); CORNERS], [s.splat(u32::MAX); CORNERS]);
        // Written out for each axis, so that `coords` stays in registers.
        let mut along = inlined!(|axis: usize| {
            let (side, stride) = (s.splat(grid.sides[axis]), s.splat(grid.strides[axis] as u32));
            let taps: [Tap<S::V>; 2] = if CORNERS >> axis > 1 {
                let (taps, weight) = address::linear(s, sampler, coords[axis], side);
                located.weights[axis] = weight;
                taps
            } else if grid.layered && axis == grid.dimensions.into() {
                [Tap { index: address::layer(s, coords[axis], side), inside: s.splat(u32::MAX) }; 2]
            } else {
                return;
            };
            let steps = [s.mul(taps[0].index, stride), s.mul(taps[1].index, stride)];
            for corner in 0..CORNERS {
                offsets[corner] = s.add(offsets[corner], steps[corner >> axis & 1]);
                inside[corner] = s.and(inside[corner], taps[corner >> axis & 1].inside);
            }
        });
        along(0);
        along(1);
        along(2);
        located.offsets = offsets;
        let apart = s.equal(s.sub(offsets[1], offsets[0]), s.splat(4));
        located.adjacent = s.signs(apart) == (1 << S::LANES) - 1;
        if sampler.wrap == Wrap::Border {
            located.inside = inside;
        }
        if grid.byte_len > CACHED_BYTES {
            // Neighbours along x nearly always share a cache line.
            for row in 0..CORNERS.div_ceil(2) {
                for &offset in lanes(&located.offsets[2 * row]) {
                    prefetch(self.bytes.as_ptr().wrapping_add(offset as usize));
                }
            }
        }
    }

    #[inline(always)]
    fn read<S: Simd, const CORNERS: usize>(
        &self,
        s: S,
        located: &Located<S::V, CORNERS>,
    ) -> [S::V; 4] {
        let codec = self.grid.codec;
        let bordered = self.sampler.wrap == Wrap::Border;
        let mut planes = [s.splat(0); 4];
        let (mut words, mut loaded) = ([s.splat(0); CORNERS], None);
        for (component, plane) in planes.iter_mut().enumerate() {
            let constant = s.splat(codec.constants[component]);
            let values = match codec.sources[component] {
                Some(field) => {
                    let start = field.offset as usize / 32 * 4;
                    if loaded.replace(start) != Some(start) {
                        words = self.gather(s, located, start);
                    }
                    self.decode(s, words, field, component)
                }
                // The alpha of a padded order is one inside the image and zero outside.
                None if bordered && codec.border[component] != codec.constants[component] => {
                    each(located.inside, inlined!(|inside| s.and(inside, constant)))
                }
                None => {
                    *plane = constant;
                    continue;
                }
            };
            *plane = blend(s, values, &located.weights);
        }
        s.transpose(planes)
    }

    /// Up to four bytes of each corner's pixel, from byte `start` on. Zero, which is the border's
    /// code, if outside.
    #[inline(always)]
    fn gather<S: Simd, const CORNERS: usize>(
        &self,
        s: S,
        located: &Located<S::V, CORNERS>,
        start: usize,
    ) -> [S::V; CORNERS] {
        let size = self.grid.codec.size;
        assert!(start + size.min(4) <= size);
        let mut words = [s.splat(0); CORNERS];
        let mut gather = inlined!(|len: usize| {
            for (word, offsets) in words.iter_mut().zip(&located.offsets) {
                let offsets = lanes(offsets);
                *word = s.build(inlined!(|lane: usize| {
                    let at = offsets[lane] as usize + start;
                    // SAFETY: the offset is the start of a pixel, `start + len` is within that
                    // pixel, and `bytes` holds every pixel.
                    load_le(unsafe { self.bytes.get_unchecked(at..at + len) }, len) as u32
                }));
            }
        });
        match size {
            1 => gather(1),
            2 => gather(2),
            4 if located.adjacent => self.gather_pairs(s, located, &mut words),
            _ => gather(4),
        }
        if self.sampler.wrap == Wrap::Border {
            for (word, inside) in words.iter_mut().zip(located.inside) {
                *word = s.and(*word, inside);
            }
        }
        words
    }

    /// Reads both neighbours along x with one load.
    #[inline(always)]
    fn gather_pairs<S: Simd, const CORNERS: usize>(
        &self,
        s: S,
        located: &Located<S::V, CORNERS>,
        words: &mut [S::V; CORNERS],
    ) {
        for row in 0..CORNERS / 2 {
            let offsets = lanes(&located.offsets[2 * row]);
            let mut pairs = [[0u64; MAX_LANES / 2]; 2];
            for (lane, &offset) in offsets.iter().enumerate() {
                // SAFETY: a pixel of four bytes starts at the offset and another follows it, and
                // `bytes` holds both.
                let pair =
                    unsafe { self.bytes.get_unchecked(offset as usize..offset as usize + 8) };
                pairs[lane / 2 % 2][lane / 4 * 2 + lane % 2] = load_le(pair, 8);
            }
            let (a, b) =
                (s.load(bytemuck::bytes_of(&pairs[0])), s.load(bytemuck::bytes_of(&pairs[1])));
            (words[2 * row], words[2 * row + 1]) = (s.evens(a, b), s.odds(a, b));
        }
    }

    #[inline(always)]
    fn decode<S: Simd, const N: usize>(
        &self,
        s: S,
        words: [S::V; N],
        field: Field,
        component: usize,
    ) -> [S::V; N] {
        let (shift, Divisors { whole, high, low }) = (field.offset % 32, &self.divisors);
        let unsigned =
            inlined!(|word| s.and(s.shr(word, shift), s.splat(u32::MAX >> (32 - field.bits))));
        let signed =
            inlined!(|word| s.shr_signed(s.shl(word, 32 - field.bits - shift), 32 - field.bits));
        let normalized = inlined!(|codes| {
            let divisors =
                [s.splat(whole[component]), s.splat(high[component]), s.splat(low[component])];
            quotient(s, codes, divisors, s.splat(0))
        });
        match self.grid.codec.coding {
            Coding::Verbatim => words,
            Coding::Srgb if component < 3 => {
                let table = &*srgb::DECODED;
                each(words, inlined!(|word| s.look_up(table, unsigned(word))))
            }
            Coding::Unorm | Coding::Srgb => {
                each(words, inlined!(|word| normalized(unsigned(word))))
            }
            Coding::Snorm => {
                each(words, inlined!(|word| s.fmax(s.fsplat(-1.0), normalized(signed(word)))))
            }
            Coding::Half => each(words, inlined!(|word| s.widen_halves(unsigned(word)))),
            Coding::Uint | Coding::Sint => unreachable!("integers are never filtered"),
        }
    }
}

#[inline(always)]
fn lanes<V: bytemuck::Pod>(vector: &V) -> &[u32] {
    bytemuck::cast_slice(std::slice::from_ref(vector))
}

/// Mixes the corners along x, then y, then z.
#[inline(always)]
fn blend<S: Simd, const CORNERS: usize>(
    s: S,
    mut values: [S::V; CORNERS],
    weights: &[S::V; 3],
) -> S::V {
    for (axis, &weight) in weights.iter().enumerate() {
        for pair in 0..CORNERS >> (axis + 1) {
            values[pair] = address::mix(s, values[2 * pair], values[2 * pair + 1], weight);
        }
    }
    values[0]
}
