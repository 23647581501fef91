// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `icdl_info`.

use super::*;

/// The queries of `clGetICDLoaderInfoOCLICD`. Needs `cl_loader_info`.
#[doc(alias = "cl_icdl_info")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct IcdlInfo(pub u32);

impl IcdlInfo {
    /// `CL_ICDL_OCL_VERSION`. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_OCL_VERSION")]
    pub const OCL_VERSION: Self = Self(sys::CL_ICDL_OCL_VERSION);

    /// `CL_ICDL_VERSION`. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_VERSION")]
    pub const VERSION: Self = Self(sys::CL_ICDL_VERSION);

    /// `CL_ICDL_NAME`. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_NAME")]
    pub const NAME: Self = Self(sys::CL_ICDL_NAME);

    /// `CL_ICDL_VENDOR`. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_VENDOR")]
    pub const VENDOR: Self = Self(sys::CL_ICDL_VENDOR);
}

impl Named for IcdlInfo {
    const C_TYPE: &'static str = "cl_icdl_info";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::OCL_VERSION, "CL_ICDL_OCL_VERSION"),
        (Self::VERSION, "CL_ICDL_VERSION"),
        (Self::NAME, "CL_ICDL_NAME"),
        (Self::VENDOR, "CL_ICDL_VENDOR"),
    ];
}

crate::named::choices!(IcdlInfo, u32);
