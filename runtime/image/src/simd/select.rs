//! Which instruction sets this CPU has, and running a kernel on one of them.

use std::fmt;
use std::sync::LazyLock;

/// An instruction set that this CPU has. Give one to
/// [`Layout::with_instructions`](crate::Layout::with_instructions) to test or time it.
#[derive(Clone, Copy)]
pub struct InstructionSet(pub(crate) Backend);

#[derive(Clone, Copy)]
pub(crate) enum Backend {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Sse2(super::x86::Sse2),
    #[cfg(target_arch = "x86_64")]
    Avx2(super::x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(super::x86::Avx512),
    #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
    Neon(super::neon::Neon),
}

impl InstructionSet {
    /// All that this CPU has, from the scalar reference to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Backend::Scalar),
            #[cfg(target_arch = "x86_64")]
            Some(Backend::Sse2(super::x86::Sse2::BASELINE)),
            #[cfg(target_arch = "x86_64")]
            super::x86::Avx2::detect().map(Backend::Avx2),
            #[cfg(target_arch = "x86_64")]
            super::x86::Avx512::detect().map(Backend::Avx512),
            #[cfg(all(
                target_arch = "aarch64",
                target_endian = "little",
                target_feature = "neon"
            ))]
            Some(Backend::Neon(super::neon::Neon)),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    /// The fastest, which images use unless told otherwise.
    pub fn best() -> Self {
        static BEST: LazyLock<Option<InstructionSet>> =
            LazyLock::new(|| InstructionSet::available().last());
        BEST.unwrap_or(Self(Backend::Scalar))
    }

    /// One of `scalar`, `SSE2`, `AVX2`, `AVX-512` and `NEON`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Backend::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Backend::Sse2(_) => "SSE2",
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512(_) => "AVX-512",
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            Backend::Neon(_) => "NEON",
        }
    }
}

impl fmt::Debug for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Evaluates `$vector` with `$s` as the widest vectors of an instruction set, or `$scalar` if it
/// has none. With `narrow`, they are vectors of one quad, for work on a single pixel.
macro_rules! with_vectors {
    ($set:expr, |$s:ident $(: $narrow:ident)?| $vector:expr, else $scalar:expr) => {
        match $set.0 {
            $crate::simd::Backend::Scalar => $scalar,
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Backend::Sse2($s) => $vector,
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Backend::Avx2(wide) => {
                let $s = wide$(.$narrow())?;
                $vector
            }
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Backend::Avx512(wide) => {
                let $s = wide$(.$narrow())?;
                $vector
            }
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            $crate::simd::Backend::Neon($s) => $vector,
        }
    };
}

/// The same with the vectors that every CPU of the target has. They need no `run`, so they inline
/// into any caller.
macro_rules! with_baseline_vectors {
    ($set:expr, |$s:ident| $vector:expr, else $scalar:expr) => {
        match $set.0 {
            $crate::simd::Backend::Scalar => $scalar,
            #[cfg(target_arch = "x86_64")]
            _ => {
                let $s = $crate::simd::x86::Sse2::BASELINE;
                $vector
            }
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            $crate::simd::Backend::Neon($s) => $vector,
        }
    };
}

pub(crate) use {with_baseline_vectors, with_vectors};
