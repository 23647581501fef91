//! One small vector trait, an implementation for each instruction set, and the choice between them.
//!
//! A value of an implementing type proves that the CPU has its instructions, so every method is
//! safe.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
#[cfg(target_arch = "x86_64")]
pub(crate) mod x86;

mod select;

pub use select::InstructionSet;
pub(crate) use select::{Backend, with_baseline_vectors, with_vectors};

/// The lanes in the widest vector.
pub(crate) const MAX_LANES: usize = 16;

/// In the control of a byte shuffle, asks for zero.
pub(crate) const ZERO_BYTE: u8 = 0x80;

/// Vectors of 32-bit lanes, taken as floats by the methods that start with `f`.
///
/// A *quad* is four lanes, the size of a colour. Methods that move lanes do so within each quad
/// unless they say otherwise.
/// Methods panic if a slice is too short; in a kernel's loop the compiler removes that check.
pub(crate) trait Simd: Copy {
    type V: Copy + bytemuck::Pod;
    const LANES: usize = size_of::<Self::V>() / 4;
    const QUADS: usize = Self::LANES / 4;
    const BYTES: usize = size_of::<Self::V>();
    /// Whether [`Self::fmul_add`] rounds once.
    const FUSED: bool;

    /// Runs `body` compiled for this instruction set. It and all that it calls must be
    /// `#[inline(always)]`.
    /// `FnOnce` would put a shim around it that is not.
    fn run<R>(self, body: impl FnMut() -> R) -> R;

    fn splat(self, bits: u32) -> Self::V;
    /// The same four lanes in every quad.
    fn repeat(self, quad: [u32; 4]) -> Self::V;

    fn fadd(self, a: Self::V, b: Self::V) -> Self::V;
    fn fsub(self, a: Self::V, b: Self::V) -> Self::V;
    fn fmul(self, a: Self::V, b: Self::V) -> Self::V;
    fn fdiv(self, a: Self::V, b: Self::V) -> Self::V;
    fn fmul_add(self, a: Self::V, b: Self::V, c: Self::V) -> Self::V;
    fn ffloor(self, v: Self::V) -> Self::V;
    /// To the nearest integer, ties to even.
    fn fround(self, v: Self::V) -> Self::V;
    /// A NaN in `v` stays a NaN.
    fn fmin(self, limit: Self::V, v: Self::V) -> Self::V;
    /// A NaN in `v` stays a NaN.
    fn fmax(self, limit: Self::V, v: Self::V) -> Self::V;
    fn zero_nans(self, v: Self::V) -> Self::V;
    /// Zero in place of negative numbers and NaN.
    fn positive_or_zero(self, v: Self::V) -> Self::V;
    /// Rounds to nearest even. What is too low gives `i32::MIN`, and NaN gives that or 0. Nothing
    /// may be too high.
    fn to_int(self, v: Self::V) -> Self::V;
    fn to_float(self, v: Self::V) -> Self::V;
    /// The halves nearest to all of `a` and then all of `b`.
    fn narrow_halves(self, a: Self::V, b: Self::V) -> Self::V;
    /// Each lane holds a half, and zeros above it.
    fn widen_halves(self, v: Self::V) -> Self::V;

    fn add(self, a: Self::V, b: Self::V) -> Self::V;
    fn sub(self, a: Self::V, b: Self::V) -> Self::V;
    fn mul(self, a: Self::V, b: Self::V) -> Self::V;
    fn min(self, a: Self::V, b: Self::V) -> Self::V;
    fn max(self, a: Self::V, b: Self::V) -> Self::V;
    fn min_unsigned(self, a: Self::V, b: Self::V) -> Self::V;
    /// All ones where `a > b`, signed.
    fn greater(self, a: Self::V, b: Self::V) -> Self::V;
    fn equal(self, a: Self::V, b: Self::V) -> Self::V;
    /// Bit `i` is the top bit of lane `i`.
    fn signs(self, v: Self::V) -> u32;
    fn and(self, a: Self::V, b: Self::V) -> Self::V;
    fn or(self, a: Self::V, b: Self::V) -> Self::V;
    /// `v & !mask`.
    fn clear(self, mask: Self::V, v: Self::V) -> Self::V;
    fn shl(self, v: Self::V, count: u32) -> Self::V;
    fn shr(self, v: Self::V, count: u32) -> Self::V;
    fn shr_signed(self, v: Self::V, count: u32) -> Self::V;
    /// `a.low * b.low + a.high * b.high`, for 16-bit halves below 2¹⁵.
    fn dot_pairs(self, a: Self::V, b: Self::V) -> Self::V;

    /// A quad of `a` and one of `b` as eight `i16`, saturated.
    fn pack_i16(self, a: Self::V, b: Self::V) -> Self::V;
    /// The same as `u16`. Negative lanes become 0; none may be too high.
    fn pack_u16(self, a: Self::V, b: Self::V) -> Self::V;
    /// Eight `i16` of `a` and eight of `b` as sixteen `i8`, saturated.
    fn pack_i8(self, a: Self::V, b: Self::V) -> Self::V;
    /// The same as `u8`.
    fn pack_u8(self, a: Self::V, b: Self::V) -> Self::V;
    /// `[a0, a2, b0, b2]`.
    fn evens(self, a: Self::V, b: Self::V) -> Self::V;
    /// `[a1, a3, b1, b3]`.
    fn odds(self, a: Self::V, b: Self::V) -> Self::V;
    /// `[a0, a1, b0, b1]`.
    fn low_pairs(self, a: Self::V, b: Self::V) -> Self::V;
    /// `[a2, a3, b2, b3]`.
    fn high_pairs(self, a: Self::V, b: Self::V) -> Self::V;
    /// `[a0, b0, a1, b1]`.
    fn zip_low(self, a: Self::V, b: Self::V) -> Self::V;
    /// `[a2, b2, a3, b3]`.
    fn zip_high(self, a: Self::V, b: Self::V) -> Self::V;
    /// Lane `i` becomes lane `from[i]`.
    fn swizzle(self, v: Self::V, from: [u32; 4]) -> Self::V;

    /// Byte `i` becomes byte `from[i]`, or zero for [`ZERO_BYTE`].
    fn shuffle_bytes(self, v: Self::V, from: [u8; 16]) -> Self::V;

    /// Across quads: lane 0 of every quad, then lane 1, and so on. Restores the order after four
    /// vectors became one.
    #[inline(always)]
    fn sort_lanes(self, v: Self::V) -> Self::V {
        v
    }

    /// Across quads: the low pair of every quad, then the high pairs. Restores the order after two
    /// vectors became one.
    #[inline(always)]
    fn sort_pairs(self, v: Self::V) -> Self::V {
        v
    }

    /// Reads a pixel of `SIZE` bytes for each quad, and gives each lane its window of that pixel.
    /// Bytes that the mask misses are zero; the others may be whole.
    fn pick<const SIZE: usize>(self, pixels: &[u8], windows: &Windows) -> Self::V;

    #[inline(always)]
    fn pick_halves<const SIZE: usize>(self, pixels: &[u8], windows: &Windows) -> Self::V {
        self.widen_halves(self.pick::<SIZE>(pixels, windows))
    }

    /// Stores around the cache. `bytes` must be aligned to the vector's size.
    #[inline(always)]
    fn stream(self, v: Self::V, bytes: &mut [u8], _: &Streaming) {
        self.store(v, bytes);
    }

    #[inline(always)]
    fn store(self, v: Self::V, bytes: &mut [u8]) {
        let bytes = &mut bytes[..Self::BYTES];
        // SAFETY: the slice is as long as a vector, which has no padding.
        unsafe { bytes.as_mut_ptr().cast::<Self::V>().write_unaligned(v) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Self::V {
        // SAFETY: the slice is as long as a vector, and any bits are a vector.
        unsafe { bytes[..Self::BYTES].as_ptr().cast::<Self::V>().read_unaligned() }
    }

    /// The vector whose lane `i` is `lane(i)`.
    #[inline(always)]
    fn build(self, lane: impl Fn(usize) -> u32) -> Self::V {
        let mut lanes = [0; MAX_LANES];
        for (i, slot) in lanes[..Self::LANES].iter_mut().enumerate() {
            *slot = lane(i);
        }
        self.load(bytemuck::bytes_of(&lanes))
    }

    /// The lanes, followed by zeros.
    #[inline(always)]
    fn lanes(self, v: Self::V) -> [u32; MAX_LANES] {
        let mut lanes = [0; MAX_LANES];
        self.store(v, bytemuck::bytes_of_mut(&mut lanes));
        lanes
    }

    /// `table[index % 256]` for each lane.
    #[inline(always)]
    fn look_up(self, table: &[u32; 256], indices: Self::V) -> Self::V {
        let indices = self.lanes(indices);
        self.build(|i| table[indices[i] as usize % 256])
    }

    /// `table[index % 16]` for each lane.
    #[inline(always)]
    fn look_up_short(self, table: &[f32; 16], indices: Self::V) -> Self::V {
        let indices = self.lanes(indices);
        self.build(|i| table[indices[i] as usize % 16].to_bits())
    }

    /// `table[byte]` for each byte. Vector `i` has those of lane `i` of every quad.
    #[inline(always)]
    fn look_up_bytes(self, table: &SplitTable, bytes: Self::V) -> [Self::V; 4] {
        let lanes = self.lanes(bytes);
        [0, 1, 2, 3]
            .map(|lane| self.build(|i| table.get(lanes[i / 4 * 4 + lane].to_le_bytes()[i % 4])))
    }

    #[inline(always)]
    fn fsplat(self, value: f32) -> Self::V {
        self.splat(value.to_bits())
    }

    #[inline(always)]
    fn fabs(self, v: Self::V) -> Self::V {
        self.and(v, self.splat(0x7FFF_FFFF))
    }

    #[inline(always)]
    fn select(self, mask: Self::V, set: Self::V, unset: Self::V) -> Self::V {
        self.or(self.and(mask, set), self.clear(mask, unset))
    }

    /// Turns four vectors of colours into one vector for each component, and back.
    #[inline(always)]
    fn transpose(self, [a, b, c, d]: [Self::V; 4]) -> [Self::V; 4] {
        let (e, f, g, h) =
            (self.zip_low(a, b), self.zip_low(c, d), self.zip_high(a, b), self.zip_high(c, d));
        [self.low_pairs(e, f), self.high_pairs(e, f), self.low_pairs(g, h), self.high_pairs(g, h)]
    }
}

/// A table with the halves of its entries apart, so that a shuffle of 16-bit lanes looks up twice as many.
#[repr(align(64))]
pub(crate) struct SplitTable {
    low: [u16; 256],
    high: [u16; 256],
}

impl SplitTable {
    pub fn new(entries: &[u32; 256]) -> Self {
        Self {
            low: entries.map(|entry| entry as u16),
            high: entries.map(|entry| (entry >> 16) as u16),
        }
    }

    fn get(&self, index: u8) -> u32 {
        u32::from(self.high[usize::from(index)]) << 16 | u32::from(self.low[usize::from(index)])
    }
}

/// For each lane of a quad, four bytes of a pixel and a mask for them.
#[derive(Clone, Copy)]
pub(crate) struct Windows {
    /// The byte that each window starts at. Bytes outside the pixel are masked away.
    #[cfg_attr(
        not(target_arch = "x86_64"),
        expect(dead_code, reason = "only SSE2 lacks a byte shuffle")
    )]
    starts: [i32; 4],
    pub masks: [u32; 4],
    /// The same as the control of a byte shuffle, with [`ZERO_BYTE`] for the bytes that are masked away.
    shuffle: [u32; 4],
}

impl Windows {
    pub fn new(starts: [i32; 4], masks: [u32; 4]) -> Self {
        let shuffle = [0, 1, 2, 3].map(|lane| {
            let source = |byte: i32| {
                if masks[lane] >> (8 * byte) & 0xFF == 0 {
                    ZERO_BYTE
                } else {
                    (starts[lane] + byte) as u8
                }
            };
            u32::from_le_bytes([0, 1, 2, 3].map(source))
        });
        Self { starts, masks, shuffle }
    }
}

/// Leave to store around the cache. Dropping it makes those stores visible, so drop it before the
/// memory is read.
pub(crate) struct Streaming(std::marker::PhantomData<*const ()>);

impl Streaming {
    /// Output of this many bytes would push everything else out of the cache, and itself too.
    const FROM_BYTES: usize = 8 << 20;

    pub fn pays_for(bytes: usize) -> bool {
        bytes >= Self::FROM_BYTES
    }

    pub fn begin() -> Self {
        Self(std::marker::PhantomData)
    }
}

impl Drop for Streaming {
    fn drop(&mut self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has SSE.
        unsafe {
            std::arch::x86_64::_mm_sfence();
        }
    }
}

/// Asks for the cache line at `address`, which need not be valid.
#[inline(always)]
pub(crate) fn prefetch(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and changes nothing that a program can see.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: `prfm` is a hint, which never faults and writes no register or memory.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

/// The first `len` bytes, at most eight, as a number.
#[inline(always)]
pub(crate) fn load_le(bytes: &[u8], len: usize) -> u64 {
    let mut word = [0; 8];
    word[..len].copy_from_slice(&bytes[..len]);
    u64::from_le_bytes(word)
}

/// Implements methods as expressions of intrinsics that touch no memory.
#[allow(unused_macros, reason = "some targets have no vector path")]
macro_rules! methods {
    ($($name:ident($($arg:ident $(: $type:ty)?),*) $(-> $output:ty)? = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, clippy::macro_metavars_in_unsafe)]
        fn $name(
            self,
            $($arg: $crate::simd::type_or_vector!($($type)?)),*
        ) -> $crate::simd::type_or_vector!($($output)?) {
            // SAFETY: `self` proves that the CPU has the instructions, and they touch no memory.
            unsafe { $body }
        }
    )*};
}

/// The given type, or the vector type if none is given.
#[allow(unused_macros, reason = "some targets have no vector path")]
macro_rules! type_or_vector {
    () => {
        Self::V
    };
    ($type:ty) => {
        $type
    };
}

#[allow(unused_imports, reason = "some targets have no vector path")]
use {methods, type_or_vector};
