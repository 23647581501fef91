// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The vector types.

#![allow(unsafe_code)]
use core::any::TypeId;

#[cfg(feature = "half")]
use half::f16;
use crate::types::{ClType, HasClType, ScalarType, sealed::Sealed};
use crate::vector::vector;

impl Sealed for i8 {}

impl HasClType for i8 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::Char);
}

/// A kernel's `char16`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_char16")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Char16([i8; 16]);
vector!(Char16, "char16", i8, 16, 16);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Char16, i8);

impl Sealed for Char16 {}

impl HasClType for Char16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Char, 16);
}

/// A kernel's `char2`, with a size and alignment of 2 bytes.
#[doc(alias = "cl_char2")]
#[derive(Clone, Copy)]
#[repr(C, align(2))]
pub struct Char2([i8; 2]);
vector!(Char2, "char2", i8, 2, 2);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Char2, i8);

impl Sealed for Char2 {}

impl HasClType for Char2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Char, 2);
}

/// A kernel's `char3`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_char3")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Char3([i8; 4]);
vector!(Char3, "char3", i8, 3, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Char3, i8);

impl Sealed for Char3 {}

impl HasClType for Char3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Char, 3);
}

/// A kernel's `char4`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_char4")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Char4([i8; 4]);
vector!(Char4, "char4", i8, 4, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Char4, i8);

impl Sealed for Char4 {}

impl HasClType for Char4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Char, 4);
}

/// A kernel's `char8`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_char8")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Char8([i8; 8]);
vector!(Char8, "char8", i8, 8, 8);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Char8, i8);

impl Sealed for Char8 {}

impl HasClType for Char8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Char, 8);
}

impl Sealed for f64 {}

impl HasClType for f64 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::Double);
}

/// A kernel's `double16`, with a size and alignment of 128 bytes.
#[doc(alias = "cl_double16")]
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub struct Double16([f64; 16]);
vector!(Double16, "double16", f64, 16, 16);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Double16, f64);

impl Sealed for Double16 {}

impl HasClType for Double16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Double, 16);
}

/// A kernel's `double2`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_double2")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Double2([f64; 2]);
vector!(Double2, "double2", f64, 2, 2);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Double2, f64);

impl Sealed for Double2 {}

impl HasClType for Double2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Double, 2);
}

/// A kernel's `double3`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_double3")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Double3([f64; 4]);
vector!(Double3, "double3", f64, 3, 4);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Double3, f64);

impl Sealed for Double3 {}

impl HasClType for Double3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Double, 3);
}

/// A kernel's `double4`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_double4")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Double4([f64; 4]);
vector!(Double4, "double4", f64, 4, 4);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Double4, f64);

impl Sealed for Double4 {}

impl HasClType for Double4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Double, 4);
}

/// A kernel's `double8`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_double8")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Double8([f64; 8]);
vector!(Double8, "double8", f64, 8, 8);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Double8, f64);

impl Sealed for Double8 {}

impl HasClType for Double8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Double, 8);
}

impl Sealed for f32 {}

impl HasClType for f32 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::Float);
}

/// A kernel's `float16`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_float16")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Float16([f32; 16]);
vector!(Float16, "float16", f32, 16, 16);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Float16, f32);

impl Sealed for Float16 {}

impl HasClType for Float16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Float, 16);
}

/// A kernel's `float2`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_float2")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Float2([f32; 2]);
vector!(Float2, "float2", f32, 2, 2);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Float2, f32);

impl Sealed for Float2 {}

impl HasClType for Float2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Float, 2);
}

/// A kernel's `float3`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_float3")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Float3([f32; 4]);
vector!(Float3, "float3", f32, 3, 4);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Float3, f32);

impl Sealed for Float3 {}

impl HasClType for Float3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Float, 3);
}

/// A kernel's `float4`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_float4")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Float4([f32; 4]);
vector!(Float4, "float4", f32, 4, 4);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Float4, f32);

impl Sealed for Float4 {}

impl HasClType for Float4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Float, 4);
}

/// A kernel's `float8`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_float8")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Float8([f32; 8]);
vector!(Float8, "float8", f32, 8, 8);

#[cfg(feature = "operators")]
crate::operators::float_operators!(Float8, f32);

impl Sealed for Float8 {}

impl HasClType for Float8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Float, 8);
}

#[cfg(feature = "half")]
impl Sealed for f16 {}

#[cfg(feature = "half")]
impl HasClType for f16 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::Half);
}

/// A kernel's `half16`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_half16")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Half16([f16; 16]);

#[cfg(feature = "half")]
vector!(Half16, "half16", f16, 16, 16);

#[cfg(feature = "half")]
#[cfg(feature = "operators")]
crate::operators::float_operators!(Half16, f16);

#[cfg(feature = "half")]
impl Sealed for Half16 {}

#[cfg(feature = "half")]
impl HasClType for Half16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Half, 16);
}

/// A kernel's `half2`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_half2")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Half2([f16; 2]);

#[cfg(feature = "half")]
vector!(Half2, "half2", f16, 2, 2);

#[cfg(feature = "half")]
#[cfg(feature = "operators")]
crate::operators::float_operators!(Half2, f16);

#[cfg(feature = "half")]
impl Sealed for Half2 {}

#[cfg(feature = "half")]
impl HasClType for Half2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Half, 2);
}

/// A kernel's `half3`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_half3")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Half3([f16; 4]);

#[cfg(feature = "half")]
vector!(Half3, "half3", f16, 3, 4);

#[cfg(feature = "half")]
#[cfg(feature = "operators")]
crate::operators::float_operators!(Half3, f16);

#[cfg(feature = "half")]
impl Sealed for Half3 {}

#[cfg(feature = "half")]
impl HasClType for Half3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Half, 3);
}

/// A kernel's `half4`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_half4")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Half4([f16; 4]);

#[cfg(feature = "half")]
vector!(Half4, "half4", f16, 4, 4);

#[cfg(feature = "half")]
#[cfg(feature = "operators")]
crate::operators::float_operators!(Half4, f16);

#[cfg(feature = "half")]
impl Sealed for Half4 {}

#[cfg(feature = "half")]
impl HasClType for Half4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Half, 4);
}

/// A kernel's `half8`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_half8")]
#[cfg(feature = "half")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Half8([f16; 8]);

#[cfg(feature = "half")]
vector!(Half8, "half8", f16, 8, 8);

#[cfg(feature = "half")]
#[cfg(feature = "operators")]
crate::operators::float_operators!(Half8, f16);

#[cfg(feature = "half")]
impl Sealed for Half8 {}

#[cfg(feature = "half")]
impl HasClType for Half8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Half, 8);
}

impl Sealed for i32 {}

impl HasClType for i32 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::Int);
}

/// A kernel's `int16`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_int16")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Int16([i32; 16]);
vector!(Int16, "int16", i32, 16, 16);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Int16, i32);

impl Sealed for Int16 {}

impl HasClType for Int16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Int, 16);
}

/// A kernel's `int2`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_int2")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Int2([i32; 2]);
vector!(Int2, "int2", i32, 2, 2);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Int2, i32);

impl Sealed for Int2 {}

impl HasClType for Int2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Int, 2);
}

/// A kernel's `int3`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_int3")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Int3([i32; 4]);
vector!(Int3, "int3", i32, 3, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Int3, i32);

impl Sealed for Int3 {}

impl HasClType for Int3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Int, 3);
}

/// A kernel's `int4`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_int4")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Int4([i32; 4]);
vector!(Int4, "int4", i32, 4, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Int4, i32);

impl Sealed for Int4 {}

impl HasClType for Int4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Int, 4);
}

/// A kernel's `int8`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_int8")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Int8([i32; 8]);
vector!(Int8, "int8", i32, 8, 8);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Int8, i32);

impl Sealed for Int8 {}

impl HasClType for Int8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Int, 8);
}

impl Sealed for i64 {}

impl HasClType for i64 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::Long);
}

/// A kernel's `long16`, with a size and alignment of 128 bytes.
#[doc(alias = "cl_long16")]
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub struct Long16([i64; 16]);
vector!(Long16, "long16", i64, 16, 16);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Long16, i64);

impl Sealed for Long16 {}

impl HasClType for Long16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Long, 16);
}

/// A kernel's `long2`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_long2")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Long2([i64; 2]);
vector!(Long2, "long2", i64, 2, 2);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Long2, i64);

impl Sealed for Long2 {}

impl HasClType for Long2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Long, 2);
}

/// A kernel's `long3`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_long3")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Long3([i64; 4]);
vector!(Long3, "long3", i64, 3, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Long3, i64);

impl Sealed for Long3 {}

impl HasClType for Long3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Long, 3);
}

/// A kernel's `long4`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_long4")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Long4([i64; 4]);
vector!(Long4, "long4", i64, 4, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Long4, i64);

impl Sealed for Long4 {}

impl HasClType for Long4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Long, 4);
}

/// A kernel's `long8`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_long8")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Long8([i64; 8]);
vector!(Long8, "long8", i64, 8, 8);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Long8, i64);

impl Sealed for Long8 {}

impl HasClType for Long8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Long, 8);
}

impl Sealed for i16 {}

impl HasClType for i16 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::Short);
}

/// A kernel's `short16`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_short16")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Short16([i16; 16]);
vector!(Short16, "short16", i16, 16, 16);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Short16, i16);

impl Sealed for Short16 {}

impl HasClType for Short16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Short, 16);
}

/// A kernel's `short2`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_short2")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Short2([i16; 2]);
vector!(Short2, "short2", i16, 2, 2);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Short2, i16);

impl Sealed for Short2 {}

impl HasClType for Short2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Short, 2);
}

/// A kernel's `short3`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_short3")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Short3([i16; 4]);
vector!(Short3, "short3", i16, 3, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Short3, i16);

impl Sealed for Short3 {}

impl HasClType for Short3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Short, 3);
}

/// A kernel's `short4`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_short4")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Short4([i16; 4]);
vector!(Short4, "short4", i16, 4, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Short4, i16);

impl Sealed for Short4 {}

impl HasClType for Short4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Short, 4);
}

/// A kernel's `short8`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_short8")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Short8([i16; 8]);
vector!(Short8, "short8", i16, 8, 8);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Short8, i16);

impl Sealed for Short8 {}

impl HasClType for Short8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::Short, 8);
}

impl Sealed for u8 {}

impl HasClType for u8 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::UChar);
}

/// A kernel's `uchar16`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_uchar16")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Uchar16([u8; 16]);
vector!(Uchar16, "uchar16", u8, 16, 16);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uchar16, u8);

impl Sealed for Uchar16 {}

impl HasClType for Uchar16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UChar, 16);
}

/// A kernel's `uchar2`, with a size and alignment of 2 bytes.
#[doc(alias = "cl_uchar2")]
#[derive(Clone, Copy)]
#[repr(C, align(2))]
pub struct Uchar2([u8; 2]);
vector!(Uchar2, "uchar2", u8, 2, 2);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uchar2, u8);

impl Sealed for Uchar2 {}

impl HasClType for Uchar2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UChar, 2);
}

/// A kernel's `uchar3`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_uchar3")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Uchar3([u8; 4]);
vector!(Uchar3, "uchar3", u8, 3, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uchar3, u8);

impl Sealed for Uchar3 {}

impl HasClType for Uchar3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UChar, 3);
}

/// A kernel's `uchar4`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_uchar4")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Uchar4([u8; 4]);
vector!(Uchar4, "uchar4", u8, 4, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uchar4, u8);

impl Sealed for Uchar4 {}

impl HasClType for Uchar4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UChar, 4);
}

/// A kernel's `uchar8`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_uchar8")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Uchar8([u8; 8]);
vector!(Uchar8, "uchar8", u8, 8, 8);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uchar8, u8);

impl Sealed for Uchar8 {}

impl HasClType for Uchar8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UChar, 8);
}

impl Sealed for u32 {}

impl HasClType for u32 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::UInt);
}

/// A kernel's `uint16`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_uint16")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Uint16([u32; 16]);
vector!(Uint16, "uint16", u32, 16, 16);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uint16, u32);

impl Sealed for Uint16 {}

impl HasClType for Uint16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UInt, 16);
}

/// A kernel's `uint2`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_uint2")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Uint2([u32; 2]);
vector!(Uint2, "uint2", u32, 2, 2);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uint2, u32);

impl Sealed for Uint2 {}

impl HasClType for Uint2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UInt, 2);
}

/// A kernel's `uint3`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_uint3")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Uint3([u32; 4]);
vector!(Uint3, "uint3", u32, 3, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uint3, u32);

impl Sealed for Uint3 {}

impl HasClType for Uint3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UInt, 3);
}

/// A kernel's `uint4`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_uint4")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Uint4([u32; 4]);
vector!(Uint4, "uint4", u32, 4, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uint4, u32);

impl Sealed for Uint4 {}

impl HasClType for Uint4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UInt, 4);
}

/// A kernel's `uint8`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_uint8")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Uint8([u32; 8]);
vector!(Uint8, "uint8", u32, 8, 8);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Uint8, u32);

impl Sealed for Uint8 {}

impl HasClType for Uint8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UInt, 8);
}

impl Sealed for u64 {}

impl HasClType for u64 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::ULong);
}

/// A kernel's `ulong16`, with a size and alignment of 128 bytes.
#[doc(alias = "cl_ulong16")]
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub struct Ulong16([u64; 16]);
vector!(Ulong16, "ulong16", u64, 16, 16);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ulong16, u64);

impl Sealed for Ulong16 {}

impl HasClType for Ulong16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::ULong, 16);
}

/// A kernel's `ulong2`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_ulong2")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Ulong2([u64; 2]);
vector!(Ulong2, "ulong2", u64, 2, 2);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ulong2, u64);

impl Sealed for Ulong2 {}

impl HasClType for Ulong2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::ULong, 2);
}

/// A kernel's `ulong3`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_ulong3")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Ulong3([u64; 4]);
vector!(Ulong3, "ulong3", u64, 3, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ulong3, u64);

impl Sealed for Ulong3 {}

impl HasClType for Ulong3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::ULong, 3);
}

/// A kernel's `ulong4`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_ulong4")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Ulong4([u64; 4]);
vector!(Ulong4, "ulong4", u64, 4, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ulong4, u64);

impl Sealed for Ulong4 {}

impl HasClType for Ulong4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::ULong, 4);
}

/// A kernel's `ulong8`, with a size and alignment of 64 bytes.
#[doc(alias = "cl_ulong8")]
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Ulong8([u64; 8]);
vector!(Ulong8, "ulong8", u64, 8, 8);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ulong8, u64);

impl Sealed for Ulong8 {}

impl HasClType for Ulong8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::ULong, 8);
}

impl Sealed for u16 {}

impl HasClType for u16 {
    const CL_TYPE: ClType = ClType::Scalar(ScalarType::UShort);
}

/// A kernel's `ushort16`, with a size and alignment of 32 bytes.
#[doc(alias = "cl_ushort16")]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Ushort16([u16; 16]);
vector!(Ushort16, "ushort16", u16, 16, 16);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ushort16, u16);

impl Sealed for Ushort16 {}

impl HasClType for Ushort16 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UShort, 16);
}

/// A kernel's `ushort2`, with a size and alignment of 4 bytes.
#[doc(alias = "cl_ushort2")]
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Ushort2([u16; 2]);
vector!(Ushort2, "ushort2", u16, 2, 2);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ushort2, u16);

impl Sealed for Ushort2 {}

impl HasClType for Ushort2 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UShort, 2);
}

/// A kernel's `ushort3`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_ushort3")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Ushort3([u16; 4]);
vector!(Ushort3, "ushort3", u16, 3, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ushort3, u16);

impl Sealed for Ushort3 {}

impl HasClType for Ushort3 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UShort, 3);
}

/// A kernel's `ushort4`, with a size and alignment of 8 bytes.
#[doc(alias = "cl_ushort4")]
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Ushort4([u16; 4]);
vector!(Ushort4, "ushort4", u16, 4, 4);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ushort4, u16);

impl Sealed for Ushort4 {}

impl HasClType for Ushort4 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UShort, 4);
}

/// A kernel's `ushort8`, with a size and alignment of 16 bytes.
#[doc(alias = "cl_ushort8")]
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Ushort8([u16; 8]);
vector!(Ushort8, "ushort8", u16, 8, 8);

#[cfg(feature = "operators")]
crate::operators::integer_operators!(Ushort8, u16);

impl Sealed for Ushort8 {}

impl HasClType for Ushort8 {
    const CL_TYPE: ClType = ClType::Vector(ScalarType::UShort, 8);
}

/// Each number, each vector and the array of each vector's lanes, with the type that a kernel sees.
pub(crate) static RUST_TYPES: &[(TypeId, ClType)] = &[
    (TypeId::of::<i8>(), i8::CL_TYPE),
    (TypeId::of::<Char16>(), Char16::CL_TYPE),
    (TypeId::of::<[i8; 16]>(), Char16::CL_TYPE),
    (TypeId::of::<Char2>(), Char2::CL_TYPE),
    (TypeId::of::<[i8; 2]>(), Char2::CL_TYPE),
    (TypeId::of::<Char3>(), Char3::CL_TYPE),
    (TypeId::of::<[i8; 3]>(), Char3::CL_TYPE),
    (TypeId::of::<Char4>(), Char4::CL_TYPE),
    (TypeId::of::<[i8; 4]>(), Char4::CL_TYPE),
    (TypeId::of::<Char8>(), Char8::CL_TYPE),
    (TypeId::of::<[i8; 8]>(), Char8::CL_TYPE),
    (TypeId::of::<f64>(), f64::CL_TYPE),
    (TypeId::of::<Double16>(), Double16::CL_TYPE),
    (TypeId::of::<[f64; 16]>(), Double16::CL_TYPE),
    (TypeId::of::<Double2>(), Double2::CL_TYPE),
    (TypeId::of::<[f64; 2]>(), Double2::CL_TYPE),
    (TypeId::of::<Double3>(), Double3::CL_TYPE),
    (TypeId::of::<[f64; 3]>(), Double3::CL_TYPE),
    (TypeId::of::<Double4>(), Double4::CL_TYPE),
    (TypeId::of::<[f64; 4]>(), Double4::CL_TYPE),
    (TypeId::of::<Double8>(), Double8::CL_TYPE),
    (TypeId::of::<[f64; 8]>(), Double8::CL_TYPE),
    (TypeId::of::<f32>(), f32::CL_TYPE),
    (TypeId::of::<Float16>(), Float16::CL_TYPE),
    (TypeId::of::<[f32; 16]>(), Float16::CL_TYPE),
    (TypeId::of::<Float2>(), Float2::CL_TYPE),
    (TypeId::of::<[f32; 2]>(), Float2::CL_TYPE),
    (TypeId::of::<Float3>(), Float3::CL_TYPE),
    (TypeId::of::<[f32; 3]>(), Float3::CL_TYPE),
    (TypeId::of::<Float4>(), Float4::CL_TYPE),
    (TypeId::of::<[f32; 4]>(), Float4::CL_TYPE),
    (TypeId::of::<Float8>(), Float8::CL_TYPE),
    (TypeId::of::<[f32; 8]>(), Float8::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<f16>(), f16::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<Half16>(), Half16::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<[f16; 16]>(), Half16::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<Half2>(), Half2::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<[f16; 2]>(), Half2::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<Half3>(), Half3::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<[f16; 3]>(), Half3::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<Half4>(), Half4::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<[f16; 4]>(), Half4::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<Half8>(), Half8::CL_TYPE),
    #[cfg(feature = "half")]
    (TypeId::of::<[f16; 8]>(), Half8::CL_TYPE),
    (TypeId::of::<i32>(), i32::CL_TYPE),
    (TypeId::of::<Int16>(), Int16::CL_TYPE),
    (TypeId::of::<[i32; 16]>(), Int16::CL_TYPE),
    (TypeId::of::<Int2>(), Int2::CL_TYPE),
    (TypeId::of::<[i32; 2]>(), Int2::CL_TYPE),
    (TypeId::of::<Int3>(), Int3::CL_TYPE),
    (TypeId::of::<[i32; 3]>(), Int3::CL_TYPE),
    (TypeId::of::<Int4>(), Int4::CL_TYPE),
    (TypeId::of::<[i32; 4]>(), Int4::CL_TYPE),
    (TypeId::of::<Int8>(), Int8::CL_TYPE),
    (TypeId::of::<[i32; 8]>(), Int8::CL_TYPE),
    (TypeId::of::<i64>(), i64::CL_TYPE),
    (TypeId::of::<Long16>(), Long16::CL_TYPE),
    (TypeId::of::<[i64; 16]>(), Long16::CL_TYPE),
    (TypeId::of::<Long2>(), Long2::CL_TYPE),
    (TypeId::of::<[i64; 2]>(), Long2::CL_TYPE),
    (TypeId::of::<Long3>(), Long3::CL_TYPE),
    (TypeId::of::<[i64; 3]>(), Long3::CL_TYPE),
    (TypeId::of::<Long4>(), Long4::CL_TYPE),
    (TypeId::of::<[i64; 4]>(), Long4::CL_TYPE),
    (TypeId::of::<Long8>(), Long8::CL_TYPE),
    (TypeId::of::<[i64; 8]>(), Long8::CL_TYPE),
    (TypeId::of::<i16>(), i16::CL_TYPE),
    (TypeId::of::<Short16>(), Short16::CL_TYPE),
    (TypeId::of::<[i16; 16]>(), Short16::CL_TYPE),
    (TypeId::of::<Short2>(), Short2::CL_TYPE),
    (TypeId::of::<[i16; 2]>(), Short2::CL_TYPE),
    (TypeId::of::<Short3>(), Short3::CL_TYPE),
    (TypeId::of::<[i16; 3]>(), Short3::CL_TYPE),
    (TypeId::of::<Short4>(), Short4::CL_TYPE),
    (TypeId::of::<[i16; 4]>(), Short4::CL_TYPE),
    (TypeId::of::<Short8>(), Short8::CL_TYPE),
    (TypeId::of::<[i16; 8]>(), Short8::CL_TYPE),
    (TypeId::of::<u8>(), u8::CL_TYPE),
    (TypeId::of::<Uchar16>(), Uchar16::CL_TYPE),
    (TypeId::of::<[u8; 16]>(), Uchar16::CL_TYPE),
    (TypeId::of::<Uchar2>(), Uchar2::CL_TYPE),
    (TypeId::of::<[u8; 2]>(), Uchar2::CL_TYPE),
    (TypeId::of::<Uchar3>(), Uchar3::CL_TYPE),
    (TypeId::of::<[u8; 3]>(), Uchar3::CL_TYPE),
    (TypeId::of::<Uchar4>(), Uchar4::CL_TYPE),
    (TypeId::of::<[u8; 4]>(), Uchar4::CL_TYPE),
    (TypeId::of::<Uchar8>(), Uchar8::CL_TYPE),
    (TypeId::of::<[u8; 8]>(), Uchar8::CL_TYPE),
    (TypeId::of::<u32>(), u32::CL_TYPE),
    (TypeId::of::<Uint16>(), Uint16::CL_TYPE),
    (TypeId::of::<[u32; 16]>(), Uint16::CL_TYPE),
    (TypeId::of::<Uint2>(), Uint2::CL_TYPE),
    (TypeId::of::<[u32; 2]>(), Uint2::CL_TYPE),
    (TypeId::of::<Uint3>(), Uint3::CL_TYPE),
    (TypeId::of::<[u32; 3]>(), Uint3::CL_TYPE),
    (TypeId::of::<Uint4>(), Uint4::CL_TYPE),
    (TypeId::of::<[u32; 4]>(), Uint4::CL_TYPE),
    (TypeId::of::<Uint8>(), Uint8::CL_TYPE),
    (TypeId::of::<[u32; 8]>(), Uint8::CL_TYPE),
    (TypeId::of::<u64>(), u64::CL_TYPE),
    (TypeId::of::<Ulong16>(), Ulong16::CL_TYPE),
    (TypeId::of::<[u64; 16]>(), Ulong16::CL_TYPE),
    (TypeId::of::<Ulong2>(), Ulong2::CL_TYPE),
    (TypeId::of::<[u64; 2]>(), Ulong2::CL_TYPE),
    (TypeId::of::<Ulong3>(), Ulong3::CL_TYPE),
    (TypeId::of::<[u64; 3]>(), Ulong3::CL_TYPE),
    (TypeId::of::<Ulong4>(), Ulong4::CL_TYPE),
    (TypeId::of::<[u64; 4]>(), Ulong4::CL_TYPE),
    (TypeId::of::<Ulong8>(), Ulong8::CL_TYPE),
    (TypeId::of::<[u64; 8]>(), Ulong8::CL_TYPE),
    (TypeId::of::<u16>(), u16::CL_TYPE),
    (TypeId::of::<Ushort16>(), Ushort16::CL_TYPE),
    (TypeId::of::<[u16; 16]>(), Ushort16::CL_TYPE),
    (TypeId::of::<Ushort2>(), Ushort2::CL_TYPE),
    (TypeId::of::<[u16; 2]>(), Ushort2::CL_TYPE),
    (TypeId::of::<Ushort3>(), Ushort3::CL_TYPE),
    (TypeId::of::<[u16; 3]>(), Ushort3::CL_TYPE),
    (TypeId::of::<Ushort4>(), Ushort4::CL_TYPE),
    (TypeId::of::<[u16; 4]>(), Ushort4::CL_TYPE),
    (TypeId::of::<Ushort8>(), Ushort8::CL_TYPE),
    (TypeId::of::<[u16; 8]>(), Ushort8::CL_TYPE),
];
