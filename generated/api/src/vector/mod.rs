// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Vector types with the size and alignment that kernels give them.
//!
//! Each converts to and from an array, and dereferences to one. Three lanes take the room of four.

#![allow(unsafe_code)]
mod lanes;

#[cfg(feature = "half")]
use half::f16;
pub use self::lanes::Vector;

#[allow(unused_imports)]
use self::lanes::vector;

/// A kernel's `char16`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_char16")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Char16([i8; 16]);
vector!(Char16, "char16", i8, 16, 16);

/// A kernel's `char2`, with a size and alignment of 2 bytes.
#[doc(alias = "cl_char2")]
#[derive(Clone, Copy)]
#[repr(C, align(2))]
pub struct Char2([i8; 2]);
vector!(Char2, "char2", i8, 2, 2);

/// A kernel's `char3`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_char3")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Char3([i8; 4]);
vector!(Char3, "char3", i8, 3, 4);

/// A kernel's `char4`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_char4")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Char4([i8; 4]);
vector!(Char4, "char4", i8, 4, 4);

/// A kernel's `char8`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_char8")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Char8([i8; 8]);
vector!(Char8, "char8", i8, 8, 8);

/// A kernel's `double16`, with a size and alignment of 128 bytes.
#[doc(alias = "cl_double16")]
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub struct Double16([f64; 16]);
vector!(Double16, "double16", f64, 16, 16);

/// A kernel's `double2`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_double2")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Double2([f64; 2]);
vector!(Double2, "double2", f64, 2, 2);

/// A kernel's `double3`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_double3")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Double3([f64; 4]);
vector!(Double3, "double3", f64, 3, 4);

/// A kernel's `double4`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_double4")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Double4([f64; 4]);
vector!(Double4, "double4", f64, 4, 4);

/// A kernel's `double8`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_double8")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Double8([f64; 8]);
vector!(Double8, "double8", f64, 8, 8);

/// A kernel's `float16`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_float16")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Float16([f32; 16]);
vector!(Float16, "float16", f32, 16, 16);

/// A kernel's `float2`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_float2")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Float2([f32; 2]);
vector!(Float2, "float2", f32, 2, 2);

/// A kernel's `float3`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_float3")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Float3([f32; 4]);
vector!(Float3, "float3", f32, 3, 4);

/// A kernel's `float4`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_float4")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Float4([f32; 4]);
vector!(Float4, "float4", f32, 4, 4);

/// A kernel's `float8`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_float8")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Float8([f32; 8]);
vector!(Float8, "float8", f32, 8, 8);

/// A kernel's `half16`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_half16")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Half16([f16; 16]);

#[cfg(feature = "half")]
vector!(Half16, "half16", f16, 16, 16);

/// A kernel's `half2`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_half2")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Half2([f16; 2]);

#[cfg(feature = "half")]
vector!(Half2, "half2", f16, 2, 2);

/// A kernel's `half3`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_half3")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Half3([f16; 4]);

#[cfg(feature = "half")]
vector!(Half3, "half3", f16, 3, 4);

/// A kernel's `half4`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_half4")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Half4([f16; 4]);

#[cfg(feature = "half")]
vector!(Half4, "half4", f16, 4, 4);

/// A kernel's `half8`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_half8")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Half8([f16; 8]);

#[cfg(feature = "half")]
vector!(Half8, "half8", f16, 8, 8);

/// A kernel's `int16`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_int16")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Int16([i32; 16]);
vector!(Int16, "int16", i32, 16, 16);

/// A kernel's `int2`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_int2")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Int2([i32; 2]);
vector!(Int2, "int2", i32, 2, 2);

/// A kernel's `int3`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_int3")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Int3([i32; 4]);
vector!(Int3, "int3", i32, 3, 4);

/// A kernel's `int4`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_int4")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Int4([i32; 4]);
vector!(Int4, "int4", i32, 4, 4);

/// A kernel's `int8`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_int8")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Int8([i32; 8]);
vector!(Int8, "int8", i32, 8, 8);

/// A kernel's `long16`, with a size and alignment of 128 bytes.
#[doc(alias = "cl_long16")]
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub struct Long16([i64; 16]);
vector!(Long16, "long16", i64, 16, 16);

/// A kernel's `long2`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_long2")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Long2([i64; 2]);
vector!(Long2, "long2", i64, 2, 2);

/// A kernel's `long3`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_long3")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Long3([i64; 4]);
vector!(Long3, "long3", i64, 3, 4);

/// A kernel's `long4`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_long4")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Long4([i64; 4]);
vector!(Long4, "long4", i64, 4, 4);

/// A kernel's `long8`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_long8")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Long8([i64; 8]);
vector!(Long8, "long8", i64, 8, 8);

/// A kernel's `short16`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_short16")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Short16([i16; 16]);
vector!(Short16, "short16", i16, 16, 16);

/// A kernel's `short2`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_short2")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Short2([i16; 2]);
vector!(Short2, "short2", i16, 2, 2);

/// A kernel's `short3`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_short3")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Short3([i16; 4]);
vector!(Short3, "short3", i16, 3, 4);

/// A kernel's `short4`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_short4")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Short4([i16; 4]);
vector!(Short4, "short4", i16, 4, 4);

/// A kernel's `short8`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_short8")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Short8([i16; 8]);
vector!(Short8, "short8", i16, 8, 8);

/// A kernel's `uchar16`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_uchar16")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Uchar16([u8; 16]);
vector!(Uchar16, "uchar16", u8, 16, 16);

/// A kernel's `uchar2`, with a size and alignment of 2 bytes.
#[doc(alias = "cl_uchar2")]
#[derive(Clone, Copy)]
#[repr(C, align(2))]
pub struct Uchar2([u8; 2]);
vector!(Uchar2, "uchar2", u8, 2, 2);

/// A kernel's `uchar3`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_uchar3")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Uchar3([u8; 4]);
vector!(Uchar3, "uchar3", u8, 3, 4);

/// A kernel's `uchar4`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_uchar4")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Uchar4([u8; 4]);
vector!(Uchar4, "uchar4", u8, 4, 4);

/// A kernel's `uchar8`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_uchar8")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Uchar8([u8; 8]);
vector!(Uchar8, "uchar8", u8, 8, 8);

/// A kernel's `uint16`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_uint16")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Uint16([u32; 16]);
vector!(Uint16, "uint16", u32, 16, 16);

/// A kernel's `uint2`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_uint2")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Uint2([u32; 2]);
vector!(Uint2, "uint2", u32, 2, 2);

/// A kernel's `uint3`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_uint3")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Uint3([u32; 4]);
vector!(Uint3, "uint3", u32, 3, 4);

/// A kernel's `uint4`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_uint4")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Uint4([u32; 4]);
vector!(Uint4, "uint4", u32, 4, 4);

/// A kernel's `uint8`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_uint8")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Uint8([u32; 8]);
vector!(Uint8, "uint8", u32, 8, 8);

/// A kernel's `ulong16`, with a size and alignment of 128 bytes.
#[doc(alias = "cl_ulong16")]
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub struct Ulong16([u64; 16]);
vector!(Ulong16, "ulong16", u64, 16, 16);

/// A kernel's `ulong2`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_ulong2")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Ulong2([u64; 2]);
vector!(Ulong2, "ulong2", u64, 2, 2);

/// A kernel's `ulong3`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_ulong3")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Ulong3([u64; 4]);
vector!(Ulong3, "ulong3", u64, 3, 4);

/// A kernel's `ulong4`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_ulong4")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Ulong4([u64; 4]);
vector!(Ulong4, "ulong4", u64, 4, 4);

/// A kernel's `ulong8`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_ulong8")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Ulong8([u64; 8]);
vector!(Ulong8, "ulong8", u64, 8, 8);

/// A kernel's `ushort16`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_ushort16")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Ushort16([u16; 16]);
vector!(Ushort16, "ushort16", u16, 16, 16);

/// A kernel's `ushort2`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_ushort2")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Ushort2([u16; 2]);
vector!(Ushort2, "ushort2", u16, 2, 2);

/// A kernel's `ushort3`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_ushort3")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Ushort3([u16; 4]);
vector!(Ushort3, "ushort3", u16, 3, 4);

/// A kernel's `ushort4`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_ushort4")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Ushort4([u16; 4]);
vector!(Ushort4, "ushort4", u16, 4, 4);

/// A kernel's `ushort8`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_ushort8")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Ushort8([u16; 8]);
vector!(Ushort8, "ushort8", u16, 8, 8);
