//! Samplers.

use clspec_api::{AddressingMode, FilterMode};

use super::context::Context;
use crate::object::Ref;

/// Kept as given: one that repeats unnormalized coordinates can be created, but no kernel runs with it.
#[derive(Clone, Copy)]
pub(crate) struct Sampling {
    pub normalized: bool,
    pub addressing: AddressingMode,
    pub filter: FilterMode,
}

pub(crate) struct Sampler {
    pub context: Ref<Context>,
    pub sampling: Sampling,
    /// As the application gave them, to be echoed.
    pub properties: Vec<u64>,
}
