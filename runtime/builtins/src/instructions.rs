//! Which instruction sets this CPU has, and running plain Rust that was compiled for one of them.
//!
//! Each builtin has one definition, without branches and with its fused multiply-adds written out. The compiler
//! vectorises a copy of its loop for each instruction set. Rust never reorders or fuses floating-point arithmetic, so
//! every copy gives the same bits.

use std::cell::Cell;
use std::fmt;

/// An instruction set that this CPU has, for testing or timing the [slice forms](crate::slice) on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct InstructionSet(Level);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    /// What every CPU of the target has.
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

thread_local! {
    static CURRENT: Cell<InstructionSet> = Cell::new(InstructionSet::best());
}

impl InstructionSet {
    /// All that this CPU has, from the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Level::Baseline),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx2().then_some(Level::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx512().then_some(Level::Avx512),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    /// The fastest, which is used unless [`scope`](Self::scope) says otherwise.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Level::Baseline))
    }

    /// One of `scalar`, `SSE2`, `AVX2`, `AVX-512` and `NEON`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Level::Baseline if cfg!(target_feature = "sse2") => "SSE2",
            Level::Baseline if cfg!(target_feature = "neon") => "NEON",
            Level::Baseline => "scalar",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => "AVX-512",
        }
    }

    /// Calls `work`, during which this thread's slice forms use this instruction set.
    pub fn scope<R>(self, work: impl FnOnce() -> R) -> R {
        struct Restore(InstructionSet);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }
}

impl fmt::Debug for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[inline(never)]
fn current() -> Level {
    CURRENT.get().0
}

/// Runs `work` with this thread's instruction set. Only what is inlined gets the wider instructions, so the closure
/// and all that it calls must be `#[inline(always)]`.
#[inline]
pub(crate) fn with_vectors(work: impl FnOnce()) {
    match current() {
        Level::Baseline => with_baseline(work),
        // SAFETY: only `available` makes this level, after `has_avx2` has found every feature that the callee enables.
        #[cfg(target_arch = "x86_64")]
        Level::Avx2 => unsafe { x86::with_avx2(work) },
        // SAFETY: only `available` makes this level, after `has_avx512` has found every feature that the callee
        // enables.
        #[cfg(target_arch = "x86_64")]
        Level::Avx512 => unsafe { x86::with_avx512(work) },
    }
}

/// Kept out of line, so that the other instruction sets do not pay for its stack frame.
#[inline(never)]
fn with_baseline<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    pub fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("fma")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }

    pub fn has_avx512() -> bool {
        has_avx2()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
    }

    #[target_feature(enable = "avx2,fma,lzcnt,popcnt")]
    pub fn with_avx2(work: impl FnOnce()) {
        work()
    }

    #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl,lzcnt,popcnt")]
    pub fn with_avx512(work: impl FnOnce()) {
        work()
    }
}
