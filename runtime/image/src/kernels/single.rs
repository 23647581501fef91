//! One pixel or one sample at a time, in a vector of four lanes: what the builtins run on.
#![allow(unsafe_code)]

use bytemuck::cast;

use super::address::{self, mix};
use super::decode::{self, UseDecoder};
use super::encode::quantize;
use super::inlined;
use super::srgb_codes::srgb_codes;
use crate::codec::{Codec, Coding};
use crate::color::Bits;
use crate::layout::Grid;
use crate::sampler::Wrap;
use crate::simd::{Simd, with_baseline_vectors, with_vectors};
use crate::{ColorKind, Sampler, reference, srgb};

/// The colour at `position`, or the border colour.
#[inline]
pub(crate) fn fetch(grid: &Grid, bytes: &[u8], position: [usize; 3]) -> Bits {
    grid.offset(position).map_or(grid.codec.border, |offset| decode(grid, &bytes[offset..]))
}

fn decode(grid: &Grid, pixel: &[u8]) -> Bits {
    let codec = grid.codec;
    if codec.size != codec.padded_size {
        return reference::pixel::decode(codec.layout, pixel);
    }
    with_vectors!(grid.instructions, |s: narrow| decode::choose(s, codec, Pixel(pixel)),
    else reference::pixel::decode(codec.layout, pixel))
}

struct Pixel<'a>(&'a [u8]);

impl<S: Simd> UseDecoder<S> for Pixel<'_> {
    type Output = Bits;

    #[inline(always)]
    fn with<const SIZE: usize>(
        self,
        s: S,
        codec: &Codec,
        decode: impl Fn(&Codec, &[u8]) -> S::V,
    ) -> Bits {
        s.run(inlined!(move || cast(decode(codec, self.0))))
    }
}

#[inline]
pub(crate) fn sample(grid: &Grid, bytes: &[u8], sampler: Sampler, [x, y, z, _]: [f32; 4]) -> Bits {
    sample_at(grid, bytes, &sampler, x, y, z)
}

/// The coordinate comes in registers. Stored piece by piece and loaded whole, it would stall the
/// CPU.
fn sample_at(grid: &Grid, bytes: &[u8], sampler: &Sampler, x: f32, y: f32, z: f32) -> Bits {
    let codec = grid.codec;
    let scalar = || reference::sampling::sample(grid, bytes, *sampler, [x, y, z, 0.0]);
    if codec.size != codec.padded_size {
        return scalar();
    }
    with_vectors!(grid.instructions, |s: narrow| {
        let coord = s.repeat([x.to_bits(), y.to_bits(), z.to_bits(), 0]);
        if sampler.linear && codec.kind == ColorKind::Float {
            decode::choose(s, codec, Linear { grid, bytes: &bytes[..grid.byte_len], sampler, coord })
        } else {
            nearest(s, grid, bytes, sampler, coord)
        }
    }, else scalar())
}

#[inline(always)]
fn nearest<S: Simd>(s: S, grid: &Grid, bytes: &[u8], sampler: &Sampler, coord: S::V) -> Bits {
    let position = s.run(inlined!(move || {
        let tap = address::nearest(s, *sampler, coord, s.repeat(grid.sides));
        let [x, y, z, _]: Bits = cast(with_layer(s, grid, coord, tap.index));
        (outside(s, grid, sampler, tap.inside) == 0).then_some([x as usize, y as usize, z as usize])
    }));
    position.map_or(grid.codec.border, |position| fetch(grid, bytes, position))
}

/// `indices` with the layer in its lane, if the image is an array.
#[inline(always)]
fn with_layer<S: Simd>(s: S, grid: &Grid, coord: S::V, indices: S::V) -> S::V {
    if !grid.layered {
        return indices;
    }
    let lane = s.equal(s.repeat([0, 1, 2, 3]), s.splat(grid.dimensions.into()));
    s.select(lane, address::layer(s, coord, s.repeat(grid.sides)), indices)
}

/// A bit for each axis along which the border is read.
#[inline(always)]
fn outside<S: Simd>(s: S, grid: &Grid, sampler: &Sampler, inside: S::V) -> u32 {
    if sampler.wrap == Wrap::Border { !s.signs(inside) & ((1 << grid.dimensions) - 1) } else { 0 }
}

struct Linear<'a, V> {
    grid: &'a Grid,
    /// At least `grid.byte_len` long.
    bytes: &'a [u8],
    sampler: &'a Sampler,
    coord: V,
}

impl<S: Simd> UseDecoder<S> for Linear<'_, S::V> {
    type Output = Bits;
    const INTEGERS: bool = false;

    #[inline(always)]
    fn with<const SIZE: usize>(
        self,
        s: S,
        codec: &Codec,
        decode: impl Fn(&Codec, &[u8]) -> S::V,
    ) -> Bits {
        let Self { grid, bytes, sampler, coord } = self;
        assert!(SIZE == grid.codec.size);
        s.run(inlined!(move || {
            let ([low, high], weights) = address::linear(s, *sampler, coord, s.repeat(grid.sides));
            let [low_outside, high_outside] =
                [outside(s, grid, sampler, low.inside), outside(s, grid, sampler, high.inside)];
            if low_outside & high_outside != 0 {
                return codec.border;
            }
            let [low, high]: [Bits; 2] =
                [cast(with_layer(s, grid, coord, low.index)), cast(high.index)];
            let steps = |axis: usize, stride: usize| {
                [low[axis] as usize * stride, high[axis] as usize * stride]
            };
            let (x, y, z) = (steps(0, SIZE), steps(1, grid.strides[1]), steps(2, grid.strides[2]));
            let texel = inlined!(|i: usize, j: usize, k: usize| {
                let offset = x[i] + y[j] + z[k];
                // SAFETY: each index is below its side, so this is a pixel, and `bytes` holds every
                // pixel.
                decode(codec, unsafe { bytes.get_unchecked(offset..offset + SIZE) })
            });

            let first = texel(0, 0, 0);
            let mut texels = [first, texel(1, 0, 0), first, first, first, first, first, first];
            if grid.dimensions > 1 {
                (texels[2], texels[3]) = (texel(0, 1, 0), texel(1, 1, 0));
            }
            if grid.dimensions > 2 {
                (texels[4], texels[5]) = (texel(0, 0, 1), texel(1, 0, 1));
                (texels[6], texels[7]) = (texel(0, 1, 1), texel(1, 1, 1));
            }
            if low_outside | high_outside != 0 {
                for (corner, texel) in (0..).zip(&mut texels) {
                    if low_outside & !corner | high_outside & corner != 0 {
                        *texel = s.repeat(codec.border);
                    }
                }
            }

            let weights: Bits = cast(weights);
            let along =
                inlined!(|axis: usize, low, high| mix(s, low, high, s.splat(weights[axis])));
            let row = inlined!(|row: usize| along(0, texels[2 * row], texels[2 * row + 1]));
            cast(match grid.dimensions {
                1 => row(0),
                2 => along(1, row(0), row(1)),
                _ => along(2, along(1, row(0), row(1)), along(1, row(2), row(3))),
            })
        }))
    }
}

/// The pixel for `color`, in the low bytes.
#[inline(always)]
pub(crate) fn encode(grid: &Grid, color @ [r, g, b, a]: Bits) -> u128 {
    let codec = grid.codec;
    // The commonest formats are done in the caller, with the vectors that the whole target has.
    match codec.coding {
        Coding::Verbatim if codec.plain => cast(color),
        Coding::Verbatim if codec.size == 4 && codec.stored[0] == Some(0) => r.into(),
        Coding::Unorm if codec.size <= 4 => with_baseline_vectors!(
            grid.instructions,
            |s| {
                let codes = unorm_codes(s, codec, s.repeat(color));
                let placed = s.mul(codes, s.repeat(codec.places));
                let pairs = s.or(placed, s.high_pairs(placed, placed));
                cast::<_, Bits>(s.or(pairs, s.odds(pairs, pairs)))[0].into()
            },
            else encode_components(grid, r, g, b, a)
        ),
        _ => encode_components(grid, r, g, b, a),
    }
}

#[inline(always)]
fn unorm_codes<S: Simd>(s: S, codec: &Codec, color: S::V) -> S::V {
    let codes = quantize(s, color, s.to_float(s.repeat(codec.max_codes)));
    s.clear(s.shr_signed(codes, 31), codes)
}

fn encode_components(grid: &Grid, r: u32, g: u32, b: u32, a: u32) -> u128 {
    let codec = grid.codec;
    with_vectors!(grid.instructions, |s: narrow| {
        let color = s.repeat([r, g, b, a]);
        s.run(inlined!(move || join(codec, cast(codes(s, codec, color)))))
    }, else {
        let mut pixel = [0; 16];
        reference::pixel::encode(codec.layout, [r, g, b, a], &mut pixel);
        u128::from_le_bytes(pixel)
    })
}

/// The code of each component, or zero if it is not stored.
#[inline(always)]
fn codes<S: Simd>(s: S, codec: &Codec, color: S::V) -> S::V {
    let (zero, max) = (s.splat(0), s.repeat(codec.max_codes));
    let stored = s.clear(s.equal(max, zero), s.splat(u32::MAX));
    let unorm = inlined!(|| unorm_codes(s, codec, color));
    let signed = inlined!(|codes| {
        let saturated = s.max(codes, s.sub(s.splat(u32::MAX), max));
        s.and(saturated, s.and(s.or(s.shl(max, 1), s.splat(1)), stored))
    });
    match codec.coding {
        Coding::Unorm => unorm(),
        Coding::Snorm => signed(quantize(s, s.zero_nans(color), s.to_float(max))),
        Coding::Uint => s.min_unsigned(color, max),
        Coding::Sint => signed(s.min(color, max)),
        Coding::Verbatim => s.and(color, stored),
        Coding::Srgb => s.select(
            s.repeat([0, 0, 0, u32::MAX]),
            unorm(),
            srgb_codes(s, [color], &srgb::CEILINGS)[0],
        ),
        Coding::Half => {
            let halves = s.narrow_halves(color, color);
            s.and(s.zip_low(halves, s.shr(halves, 16)), max)
        }
    }
}

#[inline(always)]
fn join(codec: &Codec, codes: Bits) -> u128 {
    if codec.size <= 8 {
        (0..4).fold(0u64, |pixel, i| pixel | u64::from(codes[i]) << codec.offsets[i]).into()
    } else {
        (0..4).fold(0, |pixel, i| pixel | u128::from(codes[i]) << codec.offsets[i])
    }
}
