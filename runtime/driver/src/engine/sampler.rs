//! Samplers.

use clspec_api::driver::Result;
use clspec_api::sys::cl_sampler;
use clspec_api::{AddressingMode, ErrorCode, FilterMode};

use super::context::Context;
use crate::object::{Kind, Ref};

/// Kept as given: one that repeats unnormalized coordinates can be created, but no kernel runs with it.
#[derive(Clone, Copy)]
pub(crate) struct Sampling {
    pub normalized: bool,
    pub addressing: AddressingMode,
    pub filter: FilterMode,
}

impl Sampling {
    pub fn for_kernel(self) -> Result<clspec_image::Sampler> {
        clspec_image::Sampler::new(self.normalized, self.addressing, self.filter)
            .map_err(|why| refusal!(INVALID_KERNEL_ARGS, "{why}"))
    }
}

pub(crate) struct Sampler {
    pub context: Ref<Context>,
    pub sampling: Sampling,
    /// As the application gave them, to be echoed.
    pub properties: Vec<u64>,
}

impl Kind for Sampler {
    type Handle = cl_sampler;
    const INVALID: ErrorCode = ErrorCode::INVALID_SAMPLER;
    const NOUN: &str = "sampler";
}
