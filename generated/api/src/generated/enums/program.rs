// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `program`.

use super::*;

/// A `cl_program_binary_type`, which may hold values not named here. Since OpenCL 1.2.
#[doc(alias = "cl_program_binary_type")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ProgramBinaryType(pub u32);

impl ProgramBinaryType {
    /// `CL_PROGRAM_BINARY_TYPE_NONE`. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_NONE")]
    pub const NONE: Self = Self(sys::CL_PROGRAM_BINARY_TYPE_NONE);

    /// `CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT`. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT")]
    pub const COMPILED_OBJECT: Self = Self(sys::CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);

    /// `CL_PROGRAM_BINARY_TYPE_LIBRARY`. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_LIBRARY")]
    pub const LIBRARY: Self = Self(sys::CL_PROGRAM_BINARY_TYPE_LIBRARY);

    /// `CL_PROGRAM_BINARY_TYPE_EXECUTABLE`. Since OpenCL 1.2.
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_EXECUTABLE")]
    pub const EXECUTABLE: Self = Self(sys::CL_PROGRAM_BINARY_TYPE_EXECUTABLE);

    /// `CL_PROGRAM_BINARY_TYPE_INTERMEDIATE`. Needs `cl_khr_spir`.
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_INTERMEDIATE")]
    pub const INTERMEDIATE: Self = Self(sys::CL_PROGRAM_BINARY_TYPE_INTERMEDIATE);
}

impl Named for ProgramBinaryType {
    const C_TYPE: &'static str = "cl_program_binary_type";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::NONE, "CL_PROGRAM_BINARY_TYPE_NONE"),
        (Self::COMPILED_OBJECT, "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT"),
        (Self::LIBRARY, "CL_PROGRAM_BINARY_TYPE_LIBRARY"),
        (Self::EXECUTABLE, "CL_PROGRAM_BINARY_TYPE_EXECUTABLE"),
        (Self::INTERMEDIATE, "CL_PROGRAM_BINARY_TYPE_INTERMEDIATE"),
    ];
}

crate::named::choices!(ProgramBinaryType, u32);
