//! One pixel or one sample at a time, in a vector of four lanes: what the builtins run on.
#![allow(unsafe_code)]

use bytemuck::cast;

use super::address::{self, mix};
use super::decode::{self, UseDecoder};
use super::encode::{quantize, srgb_codes};
use super::inlined;
use crate::codec::{Codec, Coding};
use crate::color::Bits;
use crate::layout::Grid;
use crate::sampler::Wrap;
use crate::simd::{Simd, with_narrow_vectors};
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
    with_narrow_vectors!(grid.instructions, |s| decode::choose(s, codec, Pixel(pixel)),
    else reference::pixel::decode(codec.layout, pixel))
}

struct Pixel<'a>(&'a [u8]);

impl<S: Simd> UseDecoder<S> for Pixel<'_> {
    type Output = Bits;

    #[inline(always)]
    fn with<const SIZE: usize>(self, s: S, decode: impl Fn(&[u8]) -> S::V) -> Bits {
        s.run(inlined!(move || cast(decode(self.0))))
    }
}

#[inline]
pub(crate) fn sample(grid: &Grid, bytes: &[u8], sampler: Sampler, [x, y, z, _]: [f32; 4]) -> Bits {
    sample_at(grid, bytes, &sampler, x, y, z)
}

/// The coordinate comes in registers. Stored piece by piece and loaded whole, it would stall the CPU.
fn sample_at(grid: &Grid, bytes: &[u8], sampler: &Sampler, x: f32, y: f32, z: f32) -> Bits {
    let codec = grid.codec;
    let scalar = || reference::sampling::sample(grid, bytes, *sampler, [x, y, z, 0.0]);
    if codec.size != codec.padded_size {
        return scalar();
    }
    with_narrow_vectors!(grid.instructions, |s| {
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
    fn with<const SIZE: usize>(self, s: S, decode: impl Fn(&[u8]) -> S::V) -> Bits {
        let Self { grid, bytes, sampler, coord } = self;
        assert!(SIZE == grid.codec.size);
        s.run(inlined!(move || {
            let ([low, high], weights) = address::linear(s, *sampler, coord, s.repeat(grid.sides));
            let indices: [Bits; 2] =
                [cast(with_layer(s, grid, coord, low.index)), cast(high.index)];
            let outside =
                outside(s, grid, sampler, low.inside) | outside(s, grid, sampler, high.inside) << 4;

            let texel = inlined!(|i: usize, j: usize, k: usize| {
                if outside & (1 << (4 * i) | 2 << (4 * j) | 4 << (4 * k)) != 0 {
                    return s.repeat(grid.codec.border);
                }
                let row = indices[j][1] as usize * grid.strides[1]
                    + indices[k][2] as usize * grid.strides[2];
                let offset = row + indices[i][0] as usize * SIZE;
                // SAFETY: each index is below its side, so this is a pixel, and `bytes` holds every pixel.
                decode(unsafe { bytes.get_unchecked(offset..offset + SIZE) })
            });
            let weights: Bits = cast(weights);
            let row = inlined!(|j, k| mix(s, texel(0, j, k), texel(1, j, k), s.splat(weights[0])));
            let mut color = row(0, 0);
            if grid.dimensions > 1 {
                color = mix(s, color, row(1, 0), s.splat(weights[1]));
            }
            if grid.dimensions > 2 {
                color = mix(
                    s,
                    color,
                    mix(s, row(0, 1), row(1, 1), s.splat(weights[1])),
                    s.splat(weights[2]),
                );
            }
            cast(color)
        }))
    }
}

/// The pixel for `color`, in the low bytes.
#[inline]
pub(crate) fn encode(grid: &Grid, [r, g, b, a]: Bits) -> u128 {
    if grid.codec.is_plain() { cast([r, g, b, a]) } else { encode_components(grid, r, g, b, a) }
}

fn encode_components(grid: &Grid, r: u32, g: u32, b: u32, a: u32) -> u128 {
    let codec = grid.codec;
    with_narrow_vectors!(grid.instructions, |s| {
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
    let unorm = inlined!(|| s.max(quantize(s, color, s.to_float(max)), zero));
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
