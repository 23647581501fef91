//! SLEEF's vector functions on x86-64, loaded when a suite asks for them, and the C library's `erff`.
#![allow(unsafe_code)]

use anyhow::Result;
use clspec_builtins::InstructionSet;
use libloading::Library;

unsafe extern "C" {
    /// What Rust's unstable `f32::erf` calls.
    pub safe fn erff(x: f32) -> f32;
}

/// A loop over two inputs and the results. A function of one argument ignores the second input.
pub type Loop<'a> = Box<dyn Fn(&[f32], &[f32], &mut [f32]) + 'a>;

pub struct Sleef(Library);

impl Sleef {
    /// Needs Debian's `libsleef-dev`.
    pub fn load() -> Result<Self> {
        // SAFETY: SLEEF runs no code of its own when it is loaded.
        Ok(Self(unsafe { Library::new(libloading::library_filename("sleef")) }?))
    }

    /// The 1-ulp form of `name` on this instruction set, or `None` for a set that is not compared.
    ///
    /// `sqrt` is SLEEF's quickest exact one. It has no `rsqrt`, so that is one divided by it.
    pub fn function(&self, name: &str, set: InstructionSet) -> Result<Option<Loop<'_>>> {
        Ok(match set.name() {
            #[cfg(target_arch = "x86_64")]
            "AVX2" => Some(x86::avx2(&self.0, name)?),
            #[cfg(target_arch = "x86_64")]
            "AVX-512" => Some(x86::avx512(&self.0, name)?),
            _ => None,
        })
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(improper_ctypes_definitions, reason = "SLEEF takes vectors in registers")]
mod x86 {
    use std::arch::x86_64::{__m256, __m512};
    use std::mem::transmute;

    use super::*;

    macro_rules! loop_for {
        ($function:ident, $feature:tt, $vector:ty, $lanes:literal) => {
            pub fn $function<'a>(library: &'a Library, name: &str) -> Result<Loop<'a>> {
                type Call = unsafe extern "C" fn($vector, $vector) -> $vector;

                #[target_feature(enable = $feature)]
                fn run(call: Call, inverts: bool, x: &[f32], y: &[f32], results: &mut [f32]) {
                    let inputs = x.as_chunks::<$lanes>().0.iter().zip(y.as_chunks::<$lanes>().0);
                    for ((x, y), result) in inputs.zip(results.as_chunks_mut().0) {
                        // SAFETY: a vector is its lanes, and SLEEF's functions take any values. Both arguments go in
                        // registers, so one that takes only the first is not disturbed by the second.
                        let value = unsafe {
                            let vector = transmute::<[f32; $lanes], $vector>;
                            transmute::<$vector, [f32; $lanes]>(call(vector(*x), vector(*y)))
                        };
                        *result = if inverts { value.map(f32::recip) } else { value };
                    }
                }

                anyhow::ensure!(is_x86_feature_detected!($feature), "this CPU lacks {}", $feature);
                let symbol = match name {
                    "sqrt" | "rsqrt" => format!("Sleef_sqrtf{}_{}", $lanes, $feature),
                    _ => format!("Sleef_{name}f{}_u10{}", $lanes, $feature),
                };
                // SAFETY: SLEEF's functions with this width in their name take and return vectors of that width.
                let call = unsafe { library.get::<Call>(symbol.as_bytes()) }?;
                let inverts = name == "rsqrt";
                // SAFETY: the CPU has the feature, as checked above.
                Ok(Box::new(move |x, y, results| unsafe { run(*call, inverts, x, y, results) }))
            }
        };
    }

    loop_for!(avx2, "avx2", __m256, 8);
    loop_for!(avx512, "avx512f", __m512, 16);
}
