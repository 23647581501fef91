//! Pixels to colours. A byte shuffle puts each field in its component's lane, so one kernel serves every channel order.

use super::{Blocks, inlined, put};
use crate::codec::{Codec, Coding, Divisors};
use crate::simd::Simd;
use crate::srgb;

/// What to do with a function that turns one pixel for each quad into a vector of colours.
pub(super) trait UseDecoder<S: Simd> {
    type Output;
    /// Whether integer formats can come here. Without them there is less to compile.
    const INTEGERS: bool = true;

    fn with<const SIZE: usize>(self, s: S, decode: impl Fn(&[u8]) -> S::V) -> Self::Output;
}

/// Hands `user` the decoder of `codec`.
#[inline(always)]
pub(super) fn choose<S: Simd, U: UseDecoder<S>>(s: S, codec: &Codec, user: U) -> U::Output {
    macro_rules! sizes {
        ($decoder:ident: $($size:literal),*) => {
            match codec.padded_size {
                $($size => user.with::<$size>(s, inlined!(move |pixels: &[u8]| $decoder::<S, $size>(s, codec, pixels))),)*
                _ => unreachable!("no layout has this coding and size"),
            }
        };
    }
    match codec.coding {
        Coding::Unorm => sizes!(unorm: 1, 2, 4, 8),
        Coding::Snorm => sizes!(snorm: 1, 2, 4, 8),
        Coding::Half => sizes!(half: 2, 4, 8),
        Coding::Verbatim => sizes!(verbatim: 4, 8, 16),
        Coding::Sint | Coding::Uint if U::INTEGERS => sizes!(integer: 1, 2, 4, 8),
        Coding::Sint | Coding::Uint => unreachable!("integers are never filtered"),
        Coding::Srgb => {
            let table = &*srgb::DECODED;
            user.with::<4>(s, inlined!(move |pixels: &[u8]| srgb(s, codec, table, pixels)))
        }
    }
}

/// `codes / divisors + constants`, correctly rounded. In each lane the code or the constant is zero.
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
fn unorm<S: Simd, const SIZE: usize>(s: S, codec: &Codec, pixels: &[u8]) -> S::V {
    let Divisors { whole, high, low } = codec.divisors;
    let divisors = [s.repeat(whole), s.repeat(high), s.repeat(low)];
    quotient(s, s.pick::<SIZE>(pixels, &codec.windows), divisors, s.repeat(codec.constants))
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
fn srgb<S: Simd>(s: S, codec: &Codec, table: &[u32; 512], pixels: &[u8]) -> S::V {
    let indices = s.or(s.pick::<4>(pixels, &codec.windows), s.repeat([0, 0, 0, 256]));
    s.or(s.look_up(table, indices), s.repeat(codec.constants))
}

pub(super) fn run<S: Simd>(s: S, codec: &Codec, blocks: Blocks<'_>) {
    choose(s, codec, blocks);
}

impl<S: Simd> UseDecoder<S> for Blocks<'_> {
    type Output = ();

    #[inline(always)]
    fn with<const SIZE: usize>(self, s: S, decode: impl Fn(&[u8]) -> S::V) {
        let Blocks { input, output, streaming } = self;
        s.run(inlined!(move || {
            let step = S::QUADS * SIZE;
            for (pixels, colors) in
                input.chunks_exact(4 * step).zip(output.chunks_exact_mut(4 * S::BYTES))
            {
                let mut decoded = [s.splat(0); 4];
                for (i, vector) in decoded.iter_mut().enumerate() {
                    *vector = decode(&pixels[i * step..]);
                }
                put(s, decoded, colors, streaming);
            }
        }));
    }
}
