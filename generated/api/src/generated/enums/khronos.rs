// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `khronos`.

use super::*;

/// A `cl_khronos_vendor_id`, which may hold values not named here. Since OpenCL 3.0.
#[doc(alias = "cl_khronos_vendor_id")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct KhronosVendorId(pub u32);

impl KhronosVendorId {
    /// `CL_KHRONOS_VENDOR_ID_CODEPLAY`. Since OpenCL 1.0.
    #[doc(alias = "CL_KHRONOS_VENDOR_ID_CODEPLAY")]
    pub const CODEPLAY: Self = Self(sys::CL_KHRONOS_VENDOR_ID_CODEPLAY);

    /// `CL_KHRONOS_VENDOR_ID_POCL`. Since OpenCL 1.0.
    #[doc(alias = "CL_KHRONOS_VENDOR_ID_POCL")]
    pub const POCL: Self = Self(sys::CL_KHRONOS_VENDOR_ID_POCL);
}

impl Named for KhronosVendorId {
    const C_TYPE: &'static str = "cl_khronos_vendor_id";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::CODEPLAY, "CL_KHRONOS_VENDOR_ID_CODEPLAY"),
        (Self::POCL, "CL_KHRONOS_VENDOR_ID_POCL"),
    ];
}

crate::named::choices!(KhronosVendorId, u32);
