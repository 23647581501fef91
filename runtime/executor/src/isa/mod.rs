//! The instruction sets that steps are compiled for.
//!
//! Steps are plain loops that the Rust compiler vectorises. Each is compiled once for each set, by being inlined into
//! a closure that has the set's features. Only what the compiler cannot find by itself is written here.

#![allow(unsafe_code)]

use crate::mask::STRIP;
use crate::run::{Batch, Context};

/// One operation on a batch, with its registers chosen.
pub(crate) type Step = Box<dyn Fn(&mut Batch, &mut Context) + Send + Sync>;

/// A value of a type that implements this is proof that the CPU has the set.
pub(crate) trait Isa: Copy + Send + Sync + 'static {
    /// `body` must be marked `#[inline(always)]`, or it is compiled without the set.
    fn step(self, body: impl Fn(&mut Batch, &mut Context) + Send + Sync + 'static) -> Step;

    /// A bit for each truth value, which is 0 or 1.
    #[inline(always)]
    fn pack(self, truths: [u8; STRIP]) -> u32 {
        // An idle lane may hold any byte, which must not carry into its neighbours.
        let eights: [u64; STRIP / 8] = bytemuck::cast(truths.map(|truth| truth & 1));
        // The product has the low bit of each byte in its top byte.
        u32::from_le_bytes(
            eights
                .map(|eight| (u64::from_le(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8),
        )
    }

    /// Copies `len` bytes, a multiple of 16, from memory that other threads may be writing. Returns false, having done
    /// nothing, if the set has no way to.
    ///
    /// # Safety
    /// `from` can be read and `to` can be written for `len` bytes, and no other thread uses `to`.
    #[inline(always)]
    unsafe fn read_shared(self, _from: *const u8, _to: *mut u8, _len: usize) -> bool {
        false
    }

    /// The same to memory that other threads may be using.
    ///
    /// # Safety
    /// `from` can be read and `to` can be written for `len` bytes, and no other thread writes `from`.
    #[inline(always)]
    unsafe fn write_shared(self, _from: *const u8, _to: *mut u8, _len: usize) -> bool {
        false
    }
}

/// What every CPU of the target has: SSE2 on x86-64, and NEON on AArch64.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Baseline;

impl Isa for Baseline {
    fn step(self, body: impl Fn(&mut Batch, &mut Context) + Send + Sync + 'static) -> Step {
        Box::new(body)
    }
}

/// `value as i32`, in a form that vectorises.
#[inline(always)]
pub(crate) fn saturate_to_i32(value: f32) -> i32 {
    const LIMIT: f32 = 2_147_483_648.0;
    let inside = if value.abs() < LIMIT { value } else { 0.0 };
    // SAFETY: `inside` is a number between the least and the greatest `i32`.
    let whole = unsafe { inside.to_int_unchecked() };
    let whole = if value >= LIMIT { i32::MAX } else { whole };
    if value <= -LIMIT { i32::MIN } else { whole }
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(pub(crate) Choice);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    Baseline(Baseline),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

impl InstructionSet {
    /// All that this CPU has, with the fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        let choices = [
            Some(Choice::Baseline(Baseline)),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Choice::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Choice::Avx512),
        ];
        choices.into_iter().flatten().map(Self)
    }
}

impl Default for InstructionSet {
    fn default() -> Self {
        Self::available().last().unwrap_or(Self(Choice::Baseline(Baseline)))
    }
}

#[cfg(target_arch = "x86_64")]
mod x86;
