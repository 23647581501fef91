//! Pixels to colours. A byte shuffle puts each field in its component's lane, so one kernel serves
//! every channel order.

use super::{Blocks, inlined, put};
use crate::codec::{Codec, Coding, Divisors};
use crate::simd::{Simd, ZERO_BYTE};
use crate::srgb;

/// What to do with a function that turns one pixel for each quad into a vector of colours.
pub(super) trait UseDecoder<S: Simd> {
    type Output;
    /// Whether integer formats can come here. Without them there is less to compile.
    const INTEGERS: bool = true;

    fn with<const SIZE: usize>(
        self,
        s: S,
        codec: &Codec,
        decode: impl Fn(&Codec, &[u8]) -> S::V,
    ) -> Self::Output;
}

/// Hands `user` the decoder of `codec`.
#[inline(always)]
pub(super) fn choose<S: Simd, U: UseDecoder<S>>(s: S, codec: &Codec, user: U) -> U::Output {
    // Each size needs a copy of the decoder in which it is a constant.
    macro_rules! sizes {
        ($decoder:ident: $($size:literal),*) => {
            match codec.padded_size {
                $($size => {
                    let decode = inlined!(move |codec: &Codec, pixels: &[u8]| {
                        $decoder::<S, $size>(s, codec, pixels)
                    });
                    user.with::<$size>(s, codec, decode)
                })*
                _ => unreachable!("no layout has this coding and size"),
            }
        };
    }
    match codec.coding {
        Coding::Unorm if codec.shares_bytes => sizes!(bit_fields: 2, 4, 8),
        Coding::Unorm => sizes!(unorm: 1, 2, 4, 8),
        Coding::Snorm => sizes!(snorm: 1, 2, 4, 8),
        Coding::Half => sizes!(half: 2, 4, 8),
        Coding::Verbatim => sizes!(verbatim: 4, 8, 16),
        Coding::Sint | Coding::Uint if U::INTEGERS => sizes!(integer: 1, 2, 4, 8),
        Coding::Sint | Coding::Uint => unreachable!("integers are never filtered"),
        Coding::Srgb => {
            let table = &*srgb::DECODED;
            user.with::<4>(
                s,
                codec,
                inlined!(move |codec: &Codec, pixels: &[u8]| srgb(s, codec, table, pixels)),
            )
        }
    }
}

/// `codes / divisors + constants`, correctly rounded. In each lane the code or the constant is
/// zero.
#[inline(always)]
pub(super) fn quotient<S: Simd>(
    s: S,
    codes: S::V,
    [whole, high, low]: [S::V; 3],
    constants: S::V,
) -> S::V {
    let codes = s.to_float(codes);
    if S::FUSED {
        s.fmul_add(codes, high, s.fmul_add(codes, low, constants))
    } else {
        s.or(s.fdiv(codes, whole), constants)
    }
}

#[inline(always)]
fn normalized<S: Simd>(s: S, codec: &Codec, windows: S::V) -> S::V {
    let Divisors { whole, high, low } = codec.divisors;
    let divisors = [s.repeat(whole), s.repeat(high), s.repeat(low)];
    quotient(s, windows, divisors, s.repeat(codec.constants))
}

#[inline(always)]
fn unorm<S: Simd, const SIZE: usize>(s: S, codec: &Codec, pixels: &[u8]) -> S::V {
    normalized(s, codec, s.pick::<SIZE>(pixels, &codec.windows))
}

#[inline(always)]
fn bit_fields<S: Simd, const SIZE: usize>(s: S, codec: &Codec, pixels: &[u8]) -> S::V {
    normalized(
        s,
        codec,
        s.and(s.pick::<SIZE>(pixels, &codec.windows), s.repeat(codec.windows.masks)),
    )
}

#[inline(always)]
fn snorm<S: Simd, const SIZE: usize>(s: S, codec: &Codec, pixels: &[u8]) -> S::V {
    s.fmax(s.fsplat(-1.0), unorm::<S, SIZE>(s, codec, pixels))
}

#[inline(always)]
fn half<S: Simd, const SIZE: usize>(s: S, codec: &Codec, pixels: &[u8]) -> S::V {
    s.or(s.pick_halves::<SIZE>(pixels, &codec.windows), s.repeat(codec.constants))
}

#[inline(always)]
fn verbatim<S: Simd, const SIZE: usize>(s: S, codec: &Codec, pixels: &[u8]) -> S::V {
    s.or(s.pick::<SIZE>(pixels, &codec.windows), s.repeat(codec.constants))
}

#[inline(always)]
fn integer<S: Simd, const SIZE: usize>(s: S, codec: &Codec, pixels: &[u8]) -> S::V {
    s.or(
        s.shr_signed(s.pick::<SIZE>(pixels, &codec.windows), codec.window_shift),
        s.repeat(codec.constants),
    )
}

#[inline(always)]
fn srgb<S: Simd>(s: S, codec: &Codec, table: &[u32; 256], pixels: &[u8]) -> S::V {
    let codes = s.pick::<4>(pixels, &codec.windows);
    let mut colors = normalized(s, codec, codes);
    if S::QUADS > 2 {
        return s.select(s.repeat([0, 0, 0, u32::MAX]), colors, s.look_up(table, codes));
    }
    // For so few lanes, plain loads are quickest.
    for pixel in 0..S::QUADS {
        for component in 0..3 {
            let code = pixels[4 * pixel + codec.offsets[component] as usize / 8 % 4];
            let lane = s.equal(s.build(|i| i as u32), s.splat((4 * pixel + component) as u32));
            colors = s.select(lane, s.splat(table[usize::from(code)]), colors);
        }
    }
    colors
}

pub(super) fn run<S: Simd>(s: S, codec: &Codec, blocks: Blocks<'_>) {
    if const { S::QUADS > 2 } && codec.coding == Coding::Srgb {
        srgb_blocks(s, codec, blocks);
    } else {
        choose(s, codec, blocks);
    }
}

/// Looks up a whole vector of bytes at once, and then puts alpha, which is linear, in its place.
#[inline(always)]
fn srgb_blocks<S: Simd>(s: S, codec: &Codec, Blocks { input, output, streaming }: Blocks<'_>) {
    let table = &*srgb::SPLIT_DECODED;
    let order = std::array::from_fn(|byte| match codec.sources[byte % 4] {
        Some(field) => (byte - byte % 4) as u8 + (field.offset / 8) as u8,
        None => ZERO_BYTE,
    });
    let Divisors { whole, high, low } = codec.divisors;
    let [whole, high, low, absent] = [whole, high, low, codec.constants].map(|quad| quad[3]);
    s.run(inlined!(move || {
        let divisors = [s.splat(whole), s.splat(high), s.splat(low)];
        for (pixels, colors) in
            input.chunks_exact(S::BYTES).zip(output.chunks_exact_mut(4 * S::BYTES))
        {
            let codes = s.shuffle_bytes(s.sort_lanes(s.load(pixels)), order);
            let alphas = quotient(s, s.shr(codes, 24), divisors, s.splat(absent));
            let mut decoded = s.look_up_bytes(table, codes);
            for (lane, vector) in decoded.iter_mut().enumerate() {
                *vector = s.select(
                    s.repeat([0, 0, 0, u32::MAX]),
                    s.swizzle(alphas, [lane as u32; 4]),
                    *vector,
                );
            }
            put(s, decoded, colors, streaming);
        }
    }));
}

impl<S: Simd> UseDecoder<S> for Blocks<'_> {
    type Output = ();

    #[inline(always)]
    fn with<const SIZE: usize>(self, s: S, codec: &Codec, decode: impl Fn(&Codec, &[u8]) -> S::V) {
        let Blocks { input, output, streaming } = self;
        s.run(inlined!(move || {
            // A copy cannot be changed by the stores, so its constants stay in registers.
            let (codec, step) = (*codec, S::QUADS * SIZE);
            for (pixels, colors) in
                input.chunks_exact(4 * step).zip(output.chunks_exact_mut(4 * S::BYTES))
            {
                let mut decoded = [s.splat(0); 4];
                for (i, vector) in decoded.iter_mut().enumerate() {
                    *vector = decode(&codec, &pixels[i * step..]);
                }
                put(s, decoded, colors, streaming);
            }
        }));
    }
}
