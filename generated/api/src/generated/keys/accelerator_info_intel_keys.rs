// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `accelerator_info_intel_keys`.

use super::*;

/// The typed keys of `clGetAcceleratorInfoINTEL`.
pub mod accelerator_info_intel {
    use super::*;

    /// `CL_ACCELERATOR_REFERENCE_COUNT_INTEL`, a `cl_uint` in C. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_REFERENCE_COUNT_INTEL")]
    pub const REFERENCE_COUNT_INTEL: Key<AcceleratorInfoIntel, u32> = Key::new(
        AcceleratorInfoIntel::REFERENCE_COUNT_INTEL,
    );

    /// `CL_ACCELERATOR_CONTEXT_INTEL`, a `cl_context` in C. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_CONTEXT_INTEL")]
    pub const CONTEXT_INTEL: Key<AcceleratorInfoIntel, sys::cl_context> = Key::new(
        AcceleratorInfoIntel::CONTEXT_INTEL,
    );

    /// `CL_ACCELERATOR_TYPE_INTEL`, a `cl_uint` in C. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_TYPE_INTEL")]
    pub const TYPE_INTEL: Key<AcceleratorInfoIntel, u32> = Key::new(
        AcceleratorInfoIntel::TYPE_INTEL,
    );
}
