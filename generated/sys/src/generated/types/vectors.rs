// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `vectors`.

use super::*;

/// A vector of 16 `cl_char`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_char16 {
    /// The lanes.
    pub s: [cl_char; 16],
}

/// A vector of 2 `cl_char`.
#[repr(C, align(2))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_char2 {
    /// The lanes.
    pub s: [cl_char; 2],
}

/// A vector of 3 `cl_char`.
pub type cl_char3 = cl_char4;

/// A vector of 4 `cl_char`.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_char4 {
    /// The lanes.
    pub s: [cl_char; 4],
}

/// A vector of 8 `cl_char`.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_char8 {
    /// The lanes.
    pub s: [cl_char; 8],
}

/// A vector of 16 `cl_double`.
#[repr(C, align(128))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_double16 {
    /// The lanes.
    pub s: [cl_double; 16],
}

/// A vector of 2 `cl_double`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_double2 {
    /// The lanes.
    pub s: [cl_double; 2],
}

/// A vector of 3 `cl_double`.
pub type cl_double3 = cl_double4;

/// A vector of 4 `cl_double`.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_double4 {
    /// The lanes.
    pub s: [cl_double; 4],
}

/// A vector of 8 `cl_double`.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_double8 {
    /// The lanes.
    pub s: [cl_double; 8],
}

/// A vector of 16 `cl_float`.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_float16 {
    /// The lanes.
    pub s: [cl_float; 16],
}

/// A vector of 2 `cl_float`.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_float2 {
    /// The lanes.
    pub s: [cl_float; 2],
}

/// A vector of 3 `cl_float`.
pub type cl_float3 = cl_float4;

/// A vector of 4 `cl_float`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_float4 {
    /// The lanes.
    pub s: [cl_float; 4],
}

/// A vector of 8 `cl_float`.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_float8 {
    /// The lanes.
    pub s: [cl_float; 8],
}

/// A vector of 16 `cl_half`.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_half16 {
    /// The lanes.
    pub s: [cl_half; 16],
}

/// A vector of 2 `cl_half`.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_half2 {
    /// The lanes.
    pub s: [cl_half; 2],
}

/// A vector of 3 `cl_half`.
pub type cl_half3 = cl_half4;

/// A vector of 4 `cl_half`.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_half4 {
    /// The lanes.
    pub s: [cl_half; 4],
}

/// A vector of 8 `cl_half`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_half8 {
    /// The lanes.
    pub s: [cl_half; 8],
}

/// A vector of 16 `cl_int`.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_int16 {
    /// The lanes.
    pub s: [cl_int; 16],
}

/// A vector of 2 `cl_int`.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_int2 {
    /// The lanes.
    pub s: [cl_int; 2],
}

/// A vector of 3 `cl_int`.
pub type cl_int3 = cl_int4;

/// A vector of 4 `cl_int`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_int4 {
    /// The lanes.
    pub s: [cl_int; 4],
}

/// A vector of 8 `cl_int`.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_int8 {
    /// The lanes.
    pub s: [cl_int; 8],
}

/// A vector of 16 `cl_long`.
#[repr(C, align(128))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_long16 {
    /// The lanes.
    pub s: [cl_long; 16],
}

/// A vector of 2 `cl_long`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_long2 {
    /// The lanes.
    pub s: [cl_long; 2],
}

/// A vector of 3 `cl_long`.
pub type cl_long3 = cl_long4;

/// A vector of 4 `cl_long`.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_long4 {
    /// The lanes.
    pub s: [cl_long; 4],
}

/// A vector of 8 `cl_long`.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_long8 {
    /// The lanes.
    pub s: [cl_long; 8],
}

/// A vector of 16 `cl_short`.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_short16 {
    /// The lanes.
    pub s: [cl_short; 16],
}

/// A vector of 2 `cl_short`.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_short2 {
    /// The lanes.
    pub s: [cl_short; 2],
}

/// A vector of 3 `cl_short`.
pub type cl_short3 = cl_short4;

/// A vector of 4 `cl_short`.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_short4 {
    /// The lanes.
    pub s: [cl_short; 4],
}

/// A vector of 8 `cl_short`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_short8 {
    /// The lanes.
    pub s: [cl_short; 8],
}

/// A vector of 16 `cl_uchar`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uchar16 {
    /// The lanes.
    pub s: [cl_uchar; 16],
}

/// A vector of 2 `cl_uchar`.
#[repr(C, align(2))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uchar2 {
    /// The lanes.
    pub s: [cl_uchar; 2],
}

/// A vector of 3 `cl_uchar`.
pub type cl_uchar3 = cl_uchar4;

/// A vector of 4 `cl_uchar`.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uchar4 {
    /// The lanes.
    pub s: [cl_uchar; 4],
}

/// A vector of 8 `cl_uchar`.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uchar8 {
    /// The lanes.
    pub s: [cl_uchar; 8],
}

/// A vector of 16 `cl_uint`.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uint16 {
    /// The lanes.
    pub s: [cl_uint; 16],
}

/// A vector of 2 `cl_uint`.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uint2 {
    /// The lanes.
    pub s: [cl_uint; 2],
}

/// A vector of 3 `cl_uint`.
pub type cl_uint3 = cl_uint4;

/// A vector of 4 `cl_uint`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uint4 {
    /// The lanes.
    pub s: [cl_uint; 4],
}

/// A vector of 8 `cl_uint`.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_uint8 {
    /// The lanes.
    pub s: [cl_uint; 8],
}

/// A vector of 16 `cl_ulong`.
#[repr(C, align(128))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ulong16 {
    /// The lanes.
    pub s: [cl_ulong; 16],
}

/// A vector of 2 `cl_ulong`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ulong2 {
    /// The lanes.
    pub s: [cl_ulong; 2],
}

/// A vector of 3 `cl_ulong`.
pub type cl_ulong3 = cl_ulong4;

/// A vector of 4 `cl_ulong`.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ulong4 {
    /// The lanes.
    pub s: [cl_ulong; 4],
}

/// A vector of 8 `cl_ulong`.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ulong8 {
    /// The lanes.
    pub s: [cl_ulong; 8],
}

/// A vector of 16 `cl_ushort`.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ushort16 {
    /// The lanes.
    pub s: [cl_ushort; 16],
}

/// A vector of 2 `cl_ushort`.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ushort2 {
    /// The lanes.
    pub s: [cl_ushort; 2],
}

/// A vector of 3 `cl_ushort`.
pub type cl_ushort3 = cl_ushort4;

/// A vector of 4 `cl_ushort`.
#[repr(C, align(8))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ushort4 {
    /// The lanes.
    pub s: [cl_ushort; 4],
}

/// A vector of 8 `cl_ushort`.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct cl_ushort8 {
    /// The lanes.
    pub s: [cl_ushort; 8],
}
