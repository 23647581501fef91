//! Colours to pixels, in two steps: gather a vector of stored values, then narrow four of those to
//! their codes.

use super::srgb_codes::srgb_codes;
use super::{Blocks, PREFETCH_AHEAD, each, inlined, put};
use crate::codec::{Codec, Coding};
use crate::simd::{Simd, ZERO_BYTE, prefetch};
use crate::srgb;

pub(super) fn run<S: Simd>(s: S, codec: &Codec, blocks: Blocks<'_>) {
    let first = codec.layout.fields[0];
    let (max, shift) = (codec.max_codes.into_iter().fold(0, u32::max), first.offset);
    let width = codec.padded_size / codec.layout.fields.len().next_power_of_two();

    let scale = max as f32;
    let unorm = inlined!(move |v| quantize(s, v, s.fsplat(scale)));
    let snorm = inlined!(move |values| quantize_signed(s, values, s.fsplat(scale)));
    let uint = inlined!(move |v| s.min_unsigned(v, s.splat(max)));
    let shifted = inlined!(move |v| s.shl(v, shift));
    macro_rules! narrowed {
        (|$values:pat_param| $codes:expr) => {
            by_channel(s, codec, blocks, inlined!(move |$values: [S::V; 4]| $codes))
        };
    }
    match (codec.coding, width) {
        _ if codec.layout.packed => packed(s, codec, blocks),
        (Coding::Srgb, _) => srgb(s, codec, blocks),
        (Coding::Unorm, 1) => narrowed!(|v| to_u8(s, each(v, unorm))),
        (Coding::Unorm, 2) if shift == 0 => narrowed!(|v| to_u16(s, each(v, unorm))),
        (Coding::Unorm, 2) => narrowed!(|v| each(to_u16(s, each(v, unorm)), shifted)),
        (Coding::Unorm, _) => narrowed!(|v| each(v, inlined!(|v| s.max(unorm(v), s.splat(0))))),
        (Coding::Snorm, 1) => narrowed!(|v| to_i8(s, snorm(v))),
        (Coding::Snorm, _) => narrowed!(|v| to_i16(s, snorm(v))),
        (Coding::Uint, 1) => narrowed!(|v| to_u8(s, each(v, uint))),
        (Coding::Uint, _) => narrowed!(|v| each(to_u16(s, each(v, uint)), shifted)),
        (Coding::Sint, 1) => narrowed!(|v| to_i8(s, v)),
        (Coding::Sint, _) => narrowed!(|v| to_i16(s, v)),
        (Coding::Half, _) => {
            narrowed!(|[a, b, c, d]| [s.narrow_halves(a, b), s.narrow_halves(c, d)])
        }
        (Coding::Verbatim, _) => narrowed!(|v| v),
    }
}

/// `v * scale`, rounded, and at most `scale`. The packs that follow saturate from below, and take
/// NaN to 0 if unsigned.
#[inline(always)]
pub(super) fn quantize<S: Simd>(s: S, v: S::V, scale: S::V) -> S::V {
    s.to_int(s.fmin(scale, s.fmul(v, scale)))
}

/// The same for a signed pack, which would take NaN to the lowest code.
#[inline(always)]
fn quantize_signed<S: Simd>(s: S, values @ [a, b, c, d]: [S::V; 4], scale: S::V) -> [S::V; 4] {
    // The top bit of the exponent is clear below 2, and there the pack does all the saturating.
    if s.signs(s.shl(s.or(s.or(a, b), s.or(c, d)), 1)) == 0 {
        each(values, inlined!(|v| s.to_int(s.fmul(v, scale))))
    } else {
        each(values, inlined!(|v| quantize(s, s.zero_nans(v), scale)))
    }
}

#[inline(always)]
fn to_u8<S: Simd>(s: S, [a, b, c, d]: [S::V; 4]) -> [S::V; 1] {
    [s.sort_lanes(s.pack_u8(s.pack_i16(a, b), s.pack_i16(c, d)))]
}

#[inline(always)]
fn to_i8<S: Simd>(s: S, [a, b, c, d]: [S::V; 4]) -> [S::V; 1] {
    [s.sort_lanes(s.pack_i8(s.pack_i16(a, b), s.pack_i16(c, d)))]
}

#[inline(always)]
fn to_u16<S: Simd>(s: S, [a, b, c, d]: [S::V; 4]) -> [S::V; 2] {
    [s.sort_pairs(s.pack_u16(a, b)), s.sort_pairs(s.pack_u16(c, d))]
}

#[inline(always)]
fn to_i16<S: Simd>(s: S, [a, b, c, d]: [S::V; 4]) -> [S::V; 2] {
    [s.sort_pairs(s.pack_i16(a, b)), s.sort_pairs(s.pack_i16(c, d))]
}

/// The loop. `gather` makes one vector of values from `IN` vectors of colours.
#[inline(always)]
fn for_blocks<S: Simd, const IN: usize, const OUT: usize>(
    s: S,
    Blocks { input, output, streaming }: Blocks<'_>,
    gather: impl Fn([S::V; IN]) -> S::V,
    narrow: impl Fn([S::V; 4]) -> [S::V; OUT],
) {
    // So few bytes leave each line of a streaming store half filled for long, which can be several times slower.
    let streaming = streaming.filter(|_| IN < 4 || OUT > 1);
    s.run(inlined!(move || {
        let blocks = input.chunks_exact(4 * IN * S::BYTES);
        for (colors, pixels) in blocks.zip(output.chunks_exact_mut(OUT * S::BYTES)) {
            // The arithmetic holds back the loads, and so the CPU's own prefetcher.
            for line in 0..IN * S::QUADS {
                prefetch(colors.as_ptr().wrapping_add(PREFETCH_AHEAD + 64 * line));
            }
            let mut values = [s.splat(0); 4];
            for (i, value) in values.iter_mut().enumerate() {
                let mut loaded = [s.splat(0); IN];
                for (j, vector) in loaded.iter_mut().enumerate() {
                    *vector = s.load(&colors[(i * IN + j) * S::BYTES..]);
                }
                *value = gather(loaded);
            }
            put(s, narrow(values), pixels, streaming);
        }
    }));
}

/// [`for_blocks`] for a `gather` that works within each quad, and so leaves its pixels out of order.
#[inline(always)]
fn for_unsorted_blocks<S: Simd, const IN: usize, const OUT: usize>(
    s: S,
    blocks: Blocks<'_>,
    gather: impl Fn([S::V; IN]) -> S::V,
    narrow: impl Fn([S::V; 4]) -> [S::V; OUT],
) {
    // Moving lanes between quads is slow. If a vector's codes narrow into one quad, they are sorted there instead.
    if const { S::QUADS > 1 && S::LANES * OUT <= 16 } {
        let (group, pixel_size) = (S::LANES * OUT, 4 / IN * OUT);
        let order = std::array::from_fn(|byte| {
            let pixel = byte % group / pixel_size;
            let gathered_at = pixel % S::QUADS * IN + pixel / S::QUADS;
            (byte - byte % group + gathered_at * pixel_size + byte % pixel_size) as u8
        });
        let sorted =
            inlined!(move |values| each(narrow(values), inlined!(|v| s.shuffle_bytes(v, order))));
        for_blocks(s, blocks, gather, sorted);
    } else {
        let sorted = inlined!(move |colors| {
            if IN == 4 { s.sort_lanes(gather(colors)) } else { s.sort_pairs(gather(colors)) }
        });
        for_blocks(s, blocks, sorted, narrow);
    }
}

/// Formats whose channels are all alike: picks the stored components, in their order, with zero for
/// padding.
#[inline(always)]
fn by_channel<S: Simd, const OUT: usize>(
    s: S,
    codec: &Codec,
    blocks: Blocks<'_>,
    narrow: impl Fn([S::V; 4]) -> [S::V; OUT],
) {
    let channels = codec.layout.fields.len().next_power_of_two();
    let stored: [_; 4] = std::array::from_fn(|lane| codec.stored[lane % channels]);
    let in_place = (0..channels).all(|channel| stored[channel] == Some(channel as u8));
    let from = stored.map(|component| component.unwrap_or(0).into());
    let keep = stored.map(|component| if component.is_some() { u32::MAX } else { 0 });
    let moved = inlined!(move |v| s.swizzle(v, from));
    let kept = inlined!(move |v| s.and(v, s.repeat(keep)));
    match channels {
        1 => {
            let gather = inlined!(move |colors| {
                let [a, b, c, d] = if in_place { colors } else { each(colors, moved) };
                s.evens(s.low_pairs(a, b), s.low_pairs(c, d))
            });
            for_unsorted_blocks(s, blocks, gather, narrow);
        }
        2 => {
            let gather = inlined!(move |[a, b]: [_; 2]| {
                if in_place { s.low_pairs(a, b) } else { kept(s.low_pairs(moved(a), moved(b))) }
            });
            for_unsorted_blocks(s, blocks, gather, narrow);
        }
        _ => {
            // Codes are fewer vectors than colours, so it is they that are put in order. A code has
            // `OUT` bytes.
            let order = std::array::from_fn(|byte| match stored[byte / OUT % 4] {
                Some(component) => {
                    (byte - byte % (4 * OUT) + byte % OUT) as u8 + component * OUT as u8
                }
                None => ZERO_BYTE,
            });
            let narrow = inlined!(move |values| {
                let codes = narrow(values);
                if in_place { codes } else { each(codes, inlined!(|v| s.shuffle_bytes(v, order))) }
            });
            for_blocks(s, blocks, inlined!(|[v]: [_; 1]| v), narrow);
        }
    }
}

/// Formats with bit fields. Red lies next to green and blue next to alpha, so one multiply-add
/// joins each pair.
#[inline(always)]
fn packed<S: Simd>(s: S, codec: &Codec, blocks: Blocks<'_>) {
    let scales = codec.max_codes.map(|max| (max as f32).to_bits());
    let [(low_shift, low_factors), (high_shift, high_factors)] = [0, 2].map(|first| {
        let present = [first, first + 1].into_iter().filter(|&i| codec.max_codes[i] != 0);
        let shift = present.clone().map(|i| codec.offsets[i]).min().unwrap_or(0);
        (shift, present.map(|i| 1 << (codec.offsets[i] - shift) << (16 * (i - first))).sum::<u32>())
    });
    let pairs = inlined!(move |colors: [S::V; 4]| {
        let [a, b, c, d] = each(colors, inlined!(|v| quantize(s, v, s.repeat(scales))));
        let factors = s.repeat([low_factors, high_factors, low_factors, high_factors]);
        (s.dot_pairs(s.pack_u16(a, b), factors), s.dot_pairs(s.pack_u16(c, d), factors))
    });
    if codec.size == 2 {
        // These pairs are small enough to be joined in the same way.
        let places = 1 << low_shift | 1 << high_shift << 16;
        let gather = inlined!(move |colors| {
            let (ab, cd) = pairs(colors);
            s.dot_pairs(s.pack_u16(ab, cd), s.splat(places))
        });
        for_unsorted_blocks(s, blocks, gather, inlined!(move |words| to_u16(s, words)));
    } else {
        let gather = inlined!(move |colors| {
            let (ab, cd) = pairs(colors);
            s.or(s.shl(s.evens(ab, cd), low_shift), s.shl(s.odds(ab, cd), high_shift))
        });
        for_unsorted_blocks(s, blocks, gather, inlined!(|words| words));
    }
}

#[inline(always)]
fn srgb<S: Simd>(s: S, codec: &Codec, blocks: Blocks<'_>) {
    let (ceilings, offsets, alpha_scale) =
        (&*srgb::CEILINGS, codec.offsets, codec.max_codes[3] as f32);
    let gather = inlined!(move |colors| {
        let [red, green, blue, alpha] = s.transpose(colors);
        let mut pixels =
            s.shl(s.max(quantize(s, alpha, s.fsplat(alpha_scale)), s.splat(0)), offsets[3]);
        for (codes, offset) in srgb_codes(s, [red, green, blue], ceilings).into_iter().zip(offsets)
        {
            pixels = s.or(pixels, s.shl(codes, offset));
        }
        s.sort_lanes(pixels)
    });
    for_blocks(s, blocks, gather, inlined!(|pixels| pixels));
}
