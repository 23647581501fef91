// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `macros`.

use super::*;

/// The C macro of this name. Since OpenCL 3.0.
#[inline]
pub const fn CL_MAKE_VERSION(major: u32, minor: u32, patch: u32) -> u32 {
    ((major & CL_VERSION_MAJOR_MASK)
        .wrapping_shl(CL_VERSION_MINOR_BITS.wrapping_add(CL_VERSION_PATCH_BITS))
        | (minor & CL_VERSION_MINOR_MASK).wrapping_shl(CL_VERSION_PATCH_BITS))
        | (patch & CL_VERSION_PATCH_MASK)
}

/// The C macro of this name. Needs `cl_khr_extended_versioning`.
#[inline]
pub const fn CL_MAKE_VERSION_KHR(major: u32, minor: u32, patch: u32) -> u32 {
    ((major & CL_VERSION_MAJOR_MASK_KHR)
        .wrapping_shl(CL_VERSION_MINOR_BITS_KHR.wrapping_add(CL_VERSION_PATCH_BITS_KHR))
        | (minor & CL_VERSION_MINOR_MASK_KHR).wrapping_shl(CL_VERSION_PATCH_BITS_KHR))
        | (patch & CL_VERSION_PATCH_MASK_KHR)
}

/// The C macro of this name. Since OpenCL 3.0.
#[inline]
pub const fn CL_VERSION_MAJOR(version: u32) -> u32 {
    version.wrapping_shr(CL_VERSION_MINOR_BITS.wrapping_add(CL_VERSION_PATCH_BITS))
}

/// The C macro of this name. Needs `cl_khr_extended_versioning`.
#[inline]
pub const fn CL_VERSION_MAJOR_KHR(version: u32) -> u32 {
    version
        .wrapping_shr(CL_VERSION_MINOR_BITS_KHR.wrapping_add(CL_VERSION_PATCH_BITS_KHR))
}

/// The C macro of this name. Since OpenCL 3.0.
#[inline]
pub const fn CL_VERSION_MINOR(version: u32) -> u32 {
    version.wrapping_shr(CL_VERSION_PATCH_BITS) & CL_VERSION_MINOR_MASK
}

/// The C macro of this name. Needs `cl_khr_extended_versioning`.
#[inline]
pub const fn CL_VERSION_MINOR_KHR(version: u32) -> u32 {
    version.wrapping_shr(CL_VERSION_PATCH_BITS_KHR) & CL_VERSION_MINOR_MASK_KHR
}

/// The C macro of this name. Since OpenCL 3.0.
#[inline]
pub const fn CL_VERSION_PATCH(version: u32) -> u32 {
    version & CL_VERSION_PATCH_MASK
}

/// The C macro of this name. Needs `cl_khr_extended_versioning`.
#[inline]
pub const fn CL_VERSION_PATCH_KHR(version: u32) -> u32 {
    version & CL_VERSION_PATCH_MASK_KHR
}
