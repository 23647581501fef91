// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `map`.

use super::*;

/// The flags of a `cl_map_flags`. Unknown bits are kept. Since OpenCL 1.0.
#[doc(alias = "cl_map_flags")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MapFlags(pub u64);

impl MapFlags {
    /// `CL_MAP_READ`. Since OpenCL 1.0.
    #[doc(alias = "CL_MAP_READ")]
    pub const READ: Self = Self(sys::CL_MAP_READ);

    /// `CL_MAP_WRITE`. Since OpenCL 1.0.
    #[doc(alias = "CL_MAP_WRITE")]
    pub const WRITE: Self = Self(sys::CL_MAP_WRITE);

    /// `CL_MAP_WRITE_INVALIDATE_REGION`. Since OpenCL 1.2.
    #[doc(alias = "CL_MAP_WRITE_INVALIDATE_REGION")]
    pub const WRITE_INVALIDATE_REGION: Self = Self(sys::CL_MAP_WRITE_INVALIDATE_REGION);
}

impl Named for MapFlags {
    const C_TYPE: &'static str = "cl_map_flags";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::READ, "CL_MAP_READ"),
        (Self::WRITE, "CL_MAP_WRITE"),
        (Self::WRITE_INVALIDATE_REGION, "CL_MAP_WRITE_INVALIDATE_REGION"),
    ];
}

crate::named::flags!(MapFlags, u64);
