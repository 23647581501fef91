// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `accelerator_info_intel_getters`.

use super::*;

/// A method per query of `clGetAcceleratorInfoINTEL`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetAcceleratorInfoINTEL.html).
#[doc(alias = "clGetAcceleratorInfoINTEL")]
pub trait GetAcceleratorInfoIntel: InfoSource<AcceleratorInfoIntel> {
    /// `CL_ACCELERATOR_DESCRIPTOR_INTEL`, whose type no source states. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_DESCRIPTOR_INTEL")]
    fn descriptor_intel_bytes(&self) -> Result<Vec<u8>, Self::Error> {
        AcceleratorInfoIntel::DESCRIPTOR_INTEL.bytes(self)
    }

    /// `CL_ACCELERATOR_REFERENCE_COUNT_INTEL`, a `cl_uint` in C. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_REFERENCE_COUNT_INTEL")]
    fn reference_count_intel(&self) -> Result<u32, Self::Error> {
        accelerator_info_intel::REFERENCE_COUNT_INTEL.get(self)
    }

    /// `CL_ACCELERATOR_CONTEXT_INTEL`, a `cl_context` in C. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_CONTEXT_INTEL")]
    fn context_intel(&self) -> Result<sys::cl_context, Self::Error> {
        accelerator_info_intel::CONTEXT_INTEL.get(self)
    }

    /// `CL_ACCELERATOR_TYPE_INTEL`, a `cl_uint` in C. Needs `cl_intel_accelerator`.
    #[doc(alias = "CL_ACCELERATOR_TYPE_INTEL")]
    fn type_intel(&self) -> Result<u32, Self::Error> {
        accelerator_info_intel::TYPE_INTEL.get(self)
    }
}

impl<S: InfoSource<AcceleratorInfoIntel> + ?Sized> GetAcceleratorInfoIntel for S {}
