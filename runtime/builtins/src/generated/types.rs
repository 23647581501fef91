// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each scalar, with its class, the integers of its size, and its vectors.

use half::f16;

use super::swizzles::*;
use crate::types::implement::{scalar, shape, vector};
use crate::types::*;

scalar!(i8: Integer, i8, u8, [Char2, Char3, Char4, Char8, Char16]);
scalar!(i16: Integer, i16, u16, [Short2, Short3, Short4, Short8, Short16]);
scalar!(i32: Integer, i32, u32, [Int2, Int3, Int4, Int8, Int16]);
scalar!(i64: Integer, i64, u64, [Long2, Long3, Long4, Long8, Long16]);
scalar!(u8: Integer, i8, u8, [Uchar2, Uchar3, Uchar4, Uchar8, Uchar16]);
scalar!(u16: Integer, i16, u16, [Ushort2, Ushort3, Ushort4, Ushort8, Ushort16]);
scalar!(u32: Integer, i32, u32, [Uint2, Uint3, Uint4, Uint8, Uint16]);
scalar!(u64: Integer, i64, u64, [Ulong2, Ulong3, Ulong4, Ulong8, Ulong16]);
scalar!(f16: Float, i16, u16, [Half2, Half3, Half4, Half8, Half16]);
scalar!(f32: Float, i32, u32, [Float2, Float3, Float4, Float8, Float16]);
scalar!(f64: Float, i64, u64, [Double2, Double3, Double4, Double8, Double16]);
