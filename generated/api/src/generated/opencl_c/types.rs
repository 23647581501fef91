// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Every type that the tables use.

use crate::types::*;
pub const VARIADIC: ClType = ClType::Variadic;
pub const ATOMIC_DOUBLE: ClType = ClType::Atomic(&ClType::Scalar(ScalarType::Double));
pub const ATOMIC_FLAG: ClType = ClType::Opaque(OpaqueType::AtomicFlag);
pub const ATOMIC_FLOAT: ClType = ClType::Atomic(&ClType::Scalar(ScalarType::Float));
pub const ATOMIC_INT: ClType = ClType::Atomic(&ClType::Scalar(ScalarType::Int));
pub const ATOMIC_INTPTR_T: ClType = ClType::Atomic(&ClType::Size(SizeType::IntPtr));
pub const ATOMIC_LONG: ClType = ClType::Atomic(&ClType::Scalar(ScalarType::Long));
pub const ATOMIC_PTRDIFF_T: ClType = ClType::Atomic(&ClType::Size(SizeType::PtrDiff));
pub const ATOMIC_SIZE_T: ClType = ClType::Atomic(&ClType::Size(SizeType::Size));
pub const ATOMIC_UINT: ClType = ClType::Atomic(&ClType::Scalar(ScalarType::UInt));
pub const ATOMIC_UINTPTR_T: ClType = ClType::Atomic(&ClType::Size(SizeType::UIntPtr));
pub const ATOMIC_ULONG: ClType = ClType::Atomic(&ClType::Scalar(ScalarType::ULong));
pub const BOOL: ClType = ClType::Bool;
pub const CHAR: ClType = ClType::Scalar(ScalarType::Char);
pub const CHAR16: ClType = ClType::Vector(ScalarType::Char, 16);
pub const CHAR2: ClType = ClType::Vector(ScalarType::Char, 2);
pub const CHAR3: ClType = ClType::Vector(ScalarType::Char, 3);
pub const CHAR4: ClType = ClType::Vector(ScalarType::Char, 4);
pub const CHAR8: ClType = ClType::Vector(ScalarType::Char, 8);
pub const CL_MEM_FENCE_FLAGS: ClType = ClType::Enum(EnumType::ClMemFenceFlags);
pub const CLK_EVENT_T: ClType = ClType::Opaque(OpaqueType::ClkEvent);
pub const CLK_PROFILING_INFO: ClType = ClType::Enum(EnumType::ClkProfilingInfo);
pub const CONST_CONSTANT_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Double),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_HALF_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Half),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_SHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Short),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_UCHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UChar),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_CONSTANT_USHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UShort),
    space: AddressSpace::Constant,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_CHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_CHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_CHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_CHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_CHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_CLK_EVENT_T_PTR: ClType = ClType::Pointer {
    to: &ClType::Opaque(OpaqueType::ClkEvent),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Double),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_DOUBLE16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_DOUBLE2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_DOUBLE3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_DOUBLE4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_DOUBLE8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_FLOAT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_FLOAT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_FLOAT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_FLOAT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_FLOAT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_HALF_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Half),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_HALF16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_HALF2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_HALF3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_HALF4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_HALF8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_INT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_INT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_INT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_INT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_INT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_LONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_LONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_LONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_LONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_LONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_SHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Short),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_SHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_SHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_SHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_SHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_SHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UCHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UChar),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UCHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UCHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UCHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UCHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UCHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UINT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UINT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UINT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UINT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_UINT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_ULONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_ULONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_ULONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_ULONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_ULONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_USHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UShort),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_USHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 16),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_USHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 2),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_USHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 3),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_USHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 4),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_USHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 8),
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GENERIC_VOID_PTR: ClType = ClType::Pointer {
    to: &ClType::Void,
    space: AddressSpace::Generic,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_CHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_CHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_CHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_CHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_CHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Double),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_DOUBLE16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_DOUBLE2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_DOUBLE3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_DOUBLE4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_DOUBLE8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_FLOAT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_FLOAT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_FLOAT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_FLOAT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_FLOAT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_HALF_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Half),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_HALF16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_HALF2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_HALF3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_HALF4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_HALF8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_INT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_INT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_INT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_INT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_INT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_LONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_LONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_LONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_LONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_LONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_SHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Short),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_SHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_SHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_SHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_SHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_SHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UCHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UChar),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UCHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UCHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UCHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UCHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UCHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UINT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UINT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UINT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UINT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_UINT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_ULONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_ULONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_ULONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_ULONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_ULONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_USHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UShort),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_USHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 16),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_USHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 2),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_USHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 3),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_USHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 4),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_USHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 8),
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_GLOBAL_VOID_PTR: ClType = ClType::Pointer {
    to: &ClType::Void,
    space: AddressSpace::Global,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_CHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_CHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_CHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_CHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_CHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Double),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_DOUBLE16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_DOUBLE2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_DOUBLE3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_DOUBLE4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_DOUBLE8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_FLOAT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_FLOAT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_FLOAT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_FLOAT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_FLOAT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_HALF_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Half),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_HALF16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_HALF2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_HALF3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_HALF4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_HALF8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_INT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_INT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_INT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_INT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_INT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_LONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_LONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_LONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_LONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_LONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_SHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Short),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_SHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_SHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_SHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_SHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_SHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UCHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UChar),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UCHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UCHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UCHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UCHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UCHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UINT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UINT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UINT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UINT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_UINT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_ULONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_ULONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_ULONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_ULONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_ULONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_USHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UShort),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_USHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 16),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_USHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 2),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_USHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 3),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_USHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 4),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_USHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 8),
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_LOCAL_VOID_PTR: ClType = ClType::Pointer {
    to: &ClType::Void,
    space: AddressSpace::Local,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Double),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_HALF_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Half),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_SHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Short),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_SIZE_T_PTR: ClType = ClType::Pointer {
    to: &ClType::Size(SizeType::Size),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_UCHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UChar),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_USHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UShort),
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONST_PRIVATE_VOID_PTR: ClType = ClType::Pointer {
    to: &ClType::Void,
    space: AddressSpace::Private,
    is_const: true,
    is_volatile: false,
};
pub const CONSTANT_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Constant,
    is_const: false,
    is_volatile: false,
};
pub const DOUBLE: ClType = ClType::Scalar(ScalarType::Double);
pub const DOUBLE16: ClType = ClType::Vector(ScalarType::Double, 16);
pub const DOUBLE2: ClType = ClType::Vector(ScalarType::Double, 2);
pub const DOUBLE3: ClType = ClType::Vector(ScalarType::Double, 3);
pub const DOUBLE4: ClType = ClType::Vector(ScalarType::Double, 4);
pub const DOUBLE8: ClType = ClType::Vector(ScalarType::Double, 8);
pub const EVENT_T: ClType = ClType::Opaque(OpaqueType::Event);
pub const FLOAT: ClType = ClType::Scalar(ScalarType::Float);
pub const FLOAT16: ClType = ClType::Vector(ScalarType::Float, 16);
pub const FLOAT2: ClType = ClType::Vector(ScalarType::Float, 2);
pub const FLOAT3: ClType = ClType::Vector(ScalarType::Float, 3);
pub const FLOAT4: ClType = ClType::Vector(ScalarType::Float, 4);
pub const FLOAT8: ClType = ClType::Vector(ScalarType::Float, 8);
pub const GENERIC_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_CHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_CHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_CHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_CHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_CHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_CLK_EVENT_T_PTR: ClType = ClType::Pointer {
    to: &ClType::Opaque(OpaqueType::ClkEvent),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Double),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_DOUBLE16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_DOUBLE2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_DOUBLE3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_DOUBLE4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_DOUBLE8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_EVENT_T_PTR: ClType = ClType::Pointer {
    to: &ClType::Opaque(OpaqueType::Event),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_FLOAT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_FLOAT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_FLOAT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_FLOAT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_FLOAT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_HALF_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Half),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_HALF16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_HALF2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_HALF3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_HALF4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_HALF8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_INT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_INT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_INT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_INT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_INT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_LONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_LONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_LONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_LONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_LONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_SHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Short),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_SHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_SHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_SHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_SHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_SHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UCHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UChar),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UCHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UCHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UCHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UCHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UCHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UINT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UINT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UINT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UINT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_UINT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_ULONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_ULONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_ULONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_ULONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_ULONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_USHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UShort),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_USHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 16),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_USHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 2),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_USHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 3),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_USHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 4),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_USHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 8),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GENERIC_VOID_PTR: ClType = ClType::Pointer {
    to: &ClType::Void,
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_CHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_CHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_CHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_CHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_CHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Double),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_DOUBLE16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_DOUBLE2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_DOUBLE3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_DOUBLE4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_DOUBLE8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_FLOAT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_FLOAT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_FLOAT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_FLOAT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_FLOAT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_HALF_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Half),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_HALF16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_HALF2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_HALF3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_HALF4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_HALF8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_INT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_INT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_INT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_INT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_INT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_LONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_LONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_LONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_LONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_LONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_SHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Short),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_SHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_SHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_SHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_SHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_SHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UCHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UChar),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UCHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UCHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UCHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UCHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UCHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UINT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UINT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UINT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UINT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_UINT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_ULONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_ULONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_ULONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_ULONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_ULONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_USHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UShort),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_USHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 16),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_USHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 2),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_USHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 3),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_USHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 4),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_USHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 8),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const GLOBAL_VOID_PTR: ClType = ClType::Pointer {
    to: &ClType::Void,
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: false,
};
pub const HALF: ClType = ClType::Scalar(ScalarType::Half);
pub const HALF16: ClType = ClType::Vector(ScalarType::Half, 16);
pub const HALF2: ClType = ClType::Vector(ScalarType::Half, 2);
pub const HALF3: ClType = ClType::Vector(ScalarType::Half, 3);
pub const HALF4: ClType = ClType::Vector(ScalarType::Half, 4);
pub const HALF8: ClType = ClType::Vector(ScalarType::Half, 8);
pub const IMAGE1D_ARRAY_T: ClType = ClType::Image(
    ImageKind::Image1dArray,
    Access::ReadOnly,
);
pub const IMAGE1D_BUFFER_T: ClType = ClType::Image(
    ImageKind::Image1dBuffer,
    Access::ReadOnly,
);
pub const IMAGE1D_T: ClType = ClType::Image(ImageKind::Image1d, Access::ReadOnly);
pub const IMAGE2D_ARRAY_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dArrayDepth,
    Access::ReadOnly,
);
pub const IMAGE2D_ARRAY_MSAA_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dArrayMsaaDepth,
    Access::ReadOnly,
);
pub const IMAGE2D_ARRAY_MSAA_T: ClType = ClType::Image(
    ImageKind::Image2dArrayMsaa,
    Access::ReadOnly,
);
pub const IMAGE2D_ARRAY_T: ClType = ClType::Image(
    ImageKind::Image2dArray,
    Access::ReadOnly,
);
pub const IMAGE2D_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dDepth,
    Access::ReadOnly,
);
pub const IMAGE2D_MSAA_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dMsaaDepth,
    Access::ReadOnly,
);
pub const IMAGE2D_MSAA_T: ClType = ClType::Image(
    ImageKind::Image2dMsaa,
    Access::ReadOnly,
);
pub const IMAGE2D_T: ClType = ClType::Image(ImageKind::Image2d, Access::ReadOnly);
pub const IMAGE3D_T: ClType = ClType::Image(ImageKind::Image3d, Access::ReadOnly);
pub const INT: ClType = ClType::Scalar(ScalarType::Int);
pub const INT16: ClType = ClType::Vector(ScalarType::Int, 16);
pub const INT2: ClType = ClType::Vector(ScalarType::Int, 2);
pub const INT3: ClType = ClType::Vector(ScalarType::Int, 3);
pub const INT4: ClType = ClType::Vector(ScalarType::Int, 4);
pub const INT8: ClType = ClType::Vector(ScalarType::Int, 8);
pub const INTPTR_T: ClType = ClType::Size(SizeType::IntPtr);
pub const KERNEL_ENQUEUE_FLAGS_T: ClType = ClType::Enum(EnumType::KernelEnqueueFlags);
pub const LOCAL_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_CHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_CHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_CHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_CHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_CHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Char, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Double),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_DOUBLE16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_DOUBLE2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_DOUBLE3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_DOUBLE4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_DOUBLE8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_FLOAT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_FLOAT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_FLOAT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_FLOAT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_FLOAT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_HALF_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Half),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_HALF16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_HALF2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_HALF3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_HALF4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_HALF8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_INT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_INT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_INT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_INT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_INT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_LONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_LONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_LONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_LONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_LONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Long, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_SHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Short),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_SHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_SHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_SHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_SHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_SHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Short, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UCHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UChar),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UCHAR16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UCHAR2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UCHAR3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UCHAR4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UCHAR8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UChar, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UINT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UINT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UINT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UINT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_UINT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UInt, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_ULONG16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_ULONG2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_ULONG3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_ULONG4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_ULONG8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::ULong, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_USHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UShort),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_USHORT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 16),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_USHORT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 2),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_USHORT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 3),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_USHORT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 4),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_USHORT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::UShort, 8),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LOCAL_VOID_PTR: ClType = ClType::Pointer {
    to: &ClType::Void,
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: false,
};
pub const LONG: ClType = ClType::Scalar(ScalarType::Long);
pub const LONG16: ClType = ClType::Vector(ScalarType::Long, 16);
pub const LONG2: ClType = ClType::Vector(ScalarType::Long, 2);
pub const LONG3: ClType = ClType::Vector(ScalarType::Long, 3);
pub const LONG4: ClType = ClType::Vector(ScalarType::Long, 4);
pub const LONG8: ClType = ClType::Vector(ScalarType::Long, 8);
pub const MEMORY_ORDER: ClType = ClType::Enum(EnumType::MemoryOrder);
pub const MEMORY_SCOPE: ClType = ClType::Enum(EnumType::MemoryScope);
pub const NDRANGE_T: ClType = ClType::Opaque(OpaqueType::Ndrange);
pub const PRIVATE_CHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Double),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_DOUBLE16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 16),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_DOUBLE2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 2),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_DOUBLE3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 3),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_DOUBLE4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 4),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_DOUBLE8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Double, 8),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_EVENT_T_PTR: ClType = ClType::Pointer {
    to: &ClType::Opaque(OpaqueType::Event),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_FLOAT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 16),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_FLOAT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 2),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_FLOAT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 3),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_FLOAT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 4),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_FLOAT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Float, 8),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_HALF_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Half),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_HALF16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 16),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_HALF2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 2),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_HALF3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 3),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_HALF4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 4),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_HALF8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Half, 8),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_INT16_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 16),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_INT2_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 2),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_INT3_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 3),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_INT4_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 4),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_INT8_PTR: ClType = ClType::Pointer {
    to: &ClType::Vector(ScalarType::Int, 8),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_SHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Short),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_UCHAR_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UChar),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_USHORT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UShort),
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PRIVATE_VOID_PTR: ClType = ClType::Pointer {
    to: &ClType::Void,
    space: AddressSpace::Private,
    is_const: false,
    is_volatile: false,
};
pub const PTRDIFF_T: ClType = ClType::Size(SizeType::PtrDiff);
pub const QUEUE_T: ClType = ClType::Opaque(OpaqueType::Queue);
pub const READ_ONLY_IMAGE1D_ARRAY_T: ClType = ClType::Image(
    ImageKind::Image1dArray,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE1D_BUFFER_T: ClType = ClType::Image(
    ImageKind::Image1dBuffer,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE1D_T: ClType = ClType::Image(
    ImageKind::Image1d,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE2D_ARRAY_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dArrayDepth,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dArrayMsaaDepth,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE2D_ARRAY_MSAA_T: ClType = ClType::Image(
    ImageKind::Image2dArrayMsaa,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE2D_ARRAY_T: ClType = ClType::Image(
    ImageKind::Image2dArray,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE2D_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dDepth,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE2D_MSAA_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dMsaaDepth,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE2D_MSAA_T: ClType = ClType::Image(
    ImageKind::Image2dMsaa,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE2D_T: ClType = ClType::Image(
    ImageKind::Image2d,
    Access::ReadOnly,
);
pub const READ_ONLY_IMAGE3D_T: ClType = ClType::Image(
    ImageKind::Image3d,
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_CHAR: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Char),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_CHAR16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_CHAR2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_CHAR3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_CHAR4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_CHAR8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_DOUBLE: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Double),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_DOUBLE16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_DOUBLE2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_DOUBLE3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_DOUBLE4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_DOUBLE8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_FLOAT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Float),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_FLOAT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_FLOAT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_FLOAT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_FLOAT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_FLOAT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_HALF: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Half),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_HALF16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_HALF2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_HALF3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_HALF4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_HALF8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_INT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Int),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_INT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_INT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_INT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_INT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_INT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_LONG: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Long),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_LONG16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_LONG2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_LONG3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_LONG4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_LONG8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_SHORT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Short),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_SHORT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_SHORT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_SHORT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_SHORT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_SHORT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UCHAR: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::UChar),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UCHAR16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UCHAR2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UCHAR3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UCHAR4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UCHAR8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UINT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::UInt),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UINT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UINT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UINT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UINT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_UINT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_ULONG: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::ULong),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_ULONG16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_ULONG2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_ULONG3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_ULONG4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_ULONG8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 8),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_USHORT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::UShort),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_USHORT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 16),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_USHORT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 2),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_USHORT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 3),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_USHORT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 4),
    Access::ReadOnly,
);
pub const READ_ONLY_PIPE_USHORT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 8),
    Access::ReadOnly,
);
pub const READ_WRITE_IMAGE1D_ARRAY_T: ClType = ClType::Image(
    ImageKind::Image1dArray,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE1D_BUFFER_T: ClType = ClType::Image(
    ImageKind::Image1dBuffer,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE1D_T: ClType = ClType::Image(
    ImageKind::Image1d,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE2D_ARRAY_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dArrayDepth,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE2D_ARRAY_MSAA_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dArrayMsaaDepth,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE2D_ARRAY_MSAA_T: ClType = ClType::Image(
    ImageKind::Image2dArrayMsaa,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE2D_ARRAY_T: ClType = ClType::Image(
    ImageKind::Image2dArray,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE2D_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dDepth,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE2D_MSAA_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dMsaaDepth,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE2D_MSAA_T: ClType = ClType::Image(
    ImageKind::Image2dMsaa,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE2D_T: ClType = ClType::Image(
    ImageKind::Image2d,
    Access::ReadWrite,
);
pub const READ_WRITE_IMAGE3D_T: ClType = ClType::Image(
    ImageKind::Image3d,
    Access::ReadWrite,
);
pub const RESERVE_ID_T: ClType = ClType::Opaque(OpaqueType::ReserveId);
pub const SAMPLER_T: ClType = ClType::Opaque(OpaqueType::Sampler);
pub const SHORT: ClType = ClType::Scalar(ScalarType::Short);
pub const SHORT16: ClType = ClType::Vector(ScalarType::Short, 16);
pub const SHORT2: ClType = ClType::Vector(ScalarType::Short, 2);
pub const SHORT3: ClType = ClType::Vector(ScalarType::Short, 3);
pub const SHORT4: ClType = ClType::Vector(ScalarType::Short, 4);
pub const SHORT8: ClType = ClType::Vector(ScalarType::Short, 8);
pub const SIZE_T: ClType = ClType::Size(SizeType::Size);
pub const UCHAR: ClType = ClType::Scalar(ScalarType::UChar);
pub const UCHAR16: ClType = ClType::Vector(ScalarType::UChar, 16);
pub const UCHAR2: ClType = ClType::Vector(ScalarType::UChar, 2);
pub const UCHAR3: ClType = ClType::Vector(ScalarType::UChar, 3);
pub const UCHAR4: ClType = ClType::Vector(ScalarType::UChar, 4);
pub const UCHAR8: ClType = ClType::Vector(ScalarType::UChar, 8);
pub const UINT: ClType = ClType::Scalar(ScalarType::UInt);
pub const UINT16: ClType = ClType::Vector(ScalarType::UInt, 16);
pub const UINT2: ClType = ClType::Vector(ScalarType::UInt, 2);
pub const UINT3: ClType = ClType::Vector(ScalarType::UInt, 3);
pub const UINT4: ClType = ClType::Vector(ScalarType::UInt, 4);
pub const UINT8: ClType = ClType::Vector(ScalarType::UInt, 8);
pub const UINTPTR_T: ClType = ClType::Size(SizeType::UIntPtr);
pub const ULONG: ClType = ClType::Scalar(ScalarType::ULong);
pub const ULONG16: ClType = ClType::Vector(ScalarType::ULong, 16);
pub const ULONG2: ClType = ClType::Vector(ScalarType::ULong, 2);
pub const ULONG3: ClType = ClType::Vector(ScalarType::ULong, 3);
pub const ULONG4: ClType = ClType::Vector(ScalarType::ULong, 4);
pub const ULONG8: ClType = ClType::Vector(ScalarType::ULong, 8);
pub const USHORT: ClType = ClType::Scalar(ScalarType::UShort);
pub const USHORT16: ClType = ClType::Vector(ScalarType::UShort, 16);
pub const USHORT2: ClType = ClType::Vector(ScalarType::UShort, 2);
pub const USHORT3: ClType = ClType::Vector(ScalarType::UShort, 3);
pub const USHORT4: ClType = ClType::Vector(ScalarType::UShort, 4);
pub const USHORT8: ClType = ClType::Vector(ScalarType::UShort, 8);
pub const VOID: ClType = ClType::Void;
pub const BLOCK_WITH_LOCAL_ARGUMENTS: ClType = ClType::Block {
    has_local_arguments: true,
};
pub const BLOCK: ClType = ClType::Block {
    has_local_arguments: false,
};
pub const VOLATILE_GENERIC_ATOMIC_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Double)),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GENERIC_ATOMIC_FLAG_PTR: ClType = ClType::Pointer {
    to: &ClType::Opaque(OpaqueType::AtomicFlag),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GENERIC_ATOMIC_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Float)),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GENERIC_ATOMIC_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Int)),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GENERIC_ATOMIC_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Long)),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GENERIC_ATOMIC_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::UInt)),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GENERIC_ATOMIC_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::ULong)),
    space: AddressSpace::Generic,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_ATOMIC_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Double)),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_ATOMIC_FLAG_PTR: ClType = ClType::Pointer {
    to: &ClType::Opaque(OpaqueType::AtomicFlag),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_ATOMIC_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Float)),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_ATOMIC_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Int)),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_ATOMIC_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Long)),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_ATOMIC_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::UInt)),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_ATOMIC_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::ULong)),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_GLOBAL_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Global,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_ATOMIC_DOUBLE_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Double)),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_ATOMIC_FLAG_PTR: ClType = ClType::Pointer {
    to: &ClType::Opaque(OpaqueType::AtomicFlag),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_ATOMIC_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Float)),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_ATOMIC_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Int)),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_ATOMIC_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::Long)),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_ATOMIC_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::UInt)),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_ATOMIC_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Atomic(&ClType::Scalar(ScalarType::ULong)),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_FLOAT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Float),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_INT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Int),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_LONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Long),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_UINT_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::UInt),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const VOLATILE_LOCAL_ULONG_PTR: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::ULong),
    space: AddressSpace::Local,
    is_const: false,
    is_volatile: true,
};
pub const WRITE_ONLY_IMAGE1D_ARRAY_T: ClType = ClType::Image(
    ImageKind::Image1dArray,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE1D_BUFFER_T: ClType = ClType::Image(
    ImageKind::Image1dBuffer,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE1D_T: ClType = ClType::Image(
    ImageKind::Image1d,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE2D_ARRAY_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dArrayDepth,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE2D_ARRAY_MSAA_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dArrayMsaaDepth,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE2D_ARRAY_MSAA_T: ClType = ClType::Image(
    ImageKind::Image2dArrayMsaa,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE2D_ARRAY_T: ClType = ClType::Image(
    ImageKind::Image2dArray,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE2D_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dDepth,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE2D_MSAA_DEPTH_T: ClType = ClType::Image(
    ImageKind::Image2dMsaaDepth,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE2D_MSAA_T: ClType = ClType::Image(
    ImageKind::Image2dMsaa,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE2D_T: ClType = ClType::Image(
    ImageKind::Image2d,
    Access::WriteOnly,
);
pub const WRITE_ONLY_IMAGE3D_T: ClType = ClType::Image(
    ImageKind::Image3d,
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_CHAR: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Char),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_CHAR16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_CHAR2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_CHAR3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_CHAR4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_CHAR8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Char, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_DOUBLE: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Double),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_DOUBLE16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_DOUBLE2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_DOUBLE3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_DOUBLE4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_DOUBLE8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Double, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_FLOAT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Float),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_FLOAT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_FLOAT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_FLOAT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_FLOAT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_FLOAT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Float, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_HALF: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Half),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_HALF16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_HALF2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_HALF3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_HALF4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_HALF8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Half, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_INT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Int),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_INT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_INT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_INT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_INT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_INT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Int, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_LONG: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Long),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_LONG16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_LONG2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_LONG3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_LONG4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_LONG8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Long, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_SHORT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::Short),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_SHORT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_SHORT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_SHORT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_SHORT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_SHORT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::Short, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UCHAR: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::UChar),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UCHAR16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UCHAR2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UCHAR3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UCHAR4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UCHAR8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UChar, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UINT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::UInt),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UINT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UINT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UINT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UINT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_UINT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UInt, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_ULONG: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::ULong),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_ULONG16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_ULONG2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_ULONG3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_ULONG4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_ULONG8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::ULong, 8),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_USHORT: ClType = ClType::Pipe(
    &ClType::Scalar(ScalarType::UShort),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_USHORT16: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 16),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_USHORT2: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 2),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_USHORT3: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 3),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_USHORT4: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 4),
    Access::WriteOnly,
);
pub const WRITE_ONLY_PIPE_USHORT8: ClType = ClType::Pipe(
    &ClType::Vector(ScalarType::UShort, 8),
    Access::WriteOnly,
);

/// How each of them prints, sorted.
pub static SPELLINGS: &[&str] = &[
    "...",
    "atomic_double",
    "atomic_flag",
    "atomic_float",
    "atomic_int",
    "atomic_intptr_t",
    "atomic_long",
    "atomic_ptrdiff_t",
    "atomic_size_t",
    "atomic_uint",
    "atomic_uintptr_t",
    "atomic_ulong",
    "bool",
    "char",
    "char16",
    "char2",
    "char3",
    "char4",
    "char8",
    "cl_mem_fence_flags",
    "clk_event_t",
    "clk_profiling_info",
    "const constant char*",
    "const constant double*",
    "const constant float*",
    "const constant half*",
    "const constant int*",
    "const constant long*",
    "const constant short*",
    "const constant uchar*",
    "const constant uint*",
    "const constant ulong*",
    "const constant ushort*",
    "const generic char*",
    "const generic char16*",
    "const generic char2*",
    "const generic char3*",
    "const generic char4*",
    "const generic char8*",
    "const generic clk_event_t*",
    "const generic double*",
    "const generic double16*",
    "const generic double2*",
    "const generic double3*",
    "const generic double4*",
    "const generic double8*",
    "const generic float*",
    "const generic float16*",
    "const generic float2*",
    "const generic float3*",
    "const generic float4*",
    "const generic float8*",
    "const generic half*",
    "const generic half16*",
    "const generic half2*",
    "const generic half3*",
    "const generic half4*",
    "const generic half8*",
    "const generic int*",
    "const generic int16*",
    "const generic int2*",
    "const generic int3*",
    "const generic int4*",
    "const generic int8*",
    "const generic long*",
    "const generic long16*",
    "const generic long2*",
    "const generic long3*",
    "const generic long4*",
    "const generic long8*",
    "const generic short*",
    "const generic short16*",
    "const generic short2*",
    "const generic short3*",
    "const generic short4*",
    "const generic short8*",
    "const generic uchar*",
    "const generic uchar16*",
    "const generic uchar2*",
    "const generic uchar3*",
    "const generic uchar4*",
    "const generic uchar8*",
    "const generic uint*",
    "const generic uint16*",
    "const generic uint2*",
    "const generic uint3*",
    "const generic uint4*",
    "const generic uint8*",
    "const generic ulong*",
    "const generic ulong16*",
    "const generic ulong2*",
    "const generic ulong3*",
    "const generic ulong4*",
    "const generic ulong8*",
    "const generic ushort*",
    "const generic ushort16*",
    "const generic ushort2*",
    "const generic ushort3*",
    "const generic ushort4*",
    "const generic ushort8*",
    "const generic void*",
    "const global char*",
    "const global char16*",
    "const global char2*",
    "const global char3*",
    "const global char4*",
    "const global char8*",
    "const global double*",
    "const global double16*",
    "const global double2*",
    "const global double3*",
    "const global double4*",
    "const global double8*",
    "const global float*",
    "const global float16*",
    "const global float2*",
    "const global float3*",
    "const global float4*",
    "const global float8*",
    "const global half*",
    "const global half16*",
    "const global half2*",
    "const global half3*",
    "const global half4*",
    "const global half8*",
    "const global int*",
    "const global int16*",
    "const global int2*",
    "const global int3*",
    "const global int4*",
    "const global int8*",
    "const global long*",
    "const global long16*",
    "const global long2*",
    "const global long3*",
    "const global long4*",
    "const global long8*",
    "const global short*",
    "const global short16*",
    "const global short2*",
    "const global short3*",
    "const global short4*",
    "const global short8*",
    "const global uchar*",
    "const global uchar16*",
    "const global uchar2*",
    "const global uchar3*",
    "const global uchar4*",
    "const global uchar8*",
    "const global uint*",
    "const global uint16*",
    "const global uint2*",
    "const global uint3*",
    "const global uint4*",
    "const global uint8*",
    "const global ulong*",
    "const global ulong16*",
    "const global ulong2*",
    "const global ulong3*",
    "const global ulong4*",
    "const global ulong8*",
    "const global ushort*",
    "const global ushort16*",
    "const global ushort2*",
    "const global ushort3*",
    "const global ushort4*",
    "const global ushort8*",
    "const global void*",
    "const local char*",
    "const local char16*",
    "const local char2*",
    "const local char3*",
    "const local char4*",
    "const local char8*",
    "const local double*",
    "const local double16*",
    "const local double2*",
    "const local double3*",
    "const local double4*",
    "const local double8*",
    "const local float*",
    "const local float16*",
    "const local float2*",
    "const local float3*",
    "const local float4*",
    "const local float8*",
    "const local half*",
    "const local half16*",
    "const local half2*",
    "const local half3*",
    "const local half4*",
    "const local half8*",
    "const local int*",
    "const local int16*",
    "const local int2*",
    "const local int3*",
    "const local int4*",
    "const local int8*",
    "const local long*",
    "const local long16*",
    "const local long2*",
    "const local long3*",
    "const local long4*",
    "const local long8*",
    "const local short*",
    "const local short16*",
    "const local short2*",
    "const local short3*",
    "const local short4*",
    "const local short8*",
    "const local uchar*",
    "const local uchar16*",
    "const local uchar2*",
    "const local uchar3*",
    "const local uchar4*",
    "const local uchar8*",
    "const local uint*",
    "const local uint16*",
    "const local uint2*",
    "const local uint3*",
    "const local uint4*",
    "const local uint8*",
    "const local ulong*",
    "const local ulong16*",
    "const local ulong2*",
    "const local ulong3*",
    "const local ulong4*",
    "const local ulong8*",
    "const local ushort*",
    "const local ushort16*",
    "const local ushort2*",
    "const local ushort3*",
    "const local ushort4*",
    "const local ushort8*",
    "const local void*",
    "const private char*",
    "const private double*",
    "const private float*",
    "const private half*",
    "const private int*",
    "const private long*",
    "const private short*",
    "const private size_t*",
    "const private uchar*",
    "const private uint*",
    "const private ulong*",
    "const private ushort*",
    "const private void*",
    "constant char*",
    "double",
    "double16",
    "double2",
    "double3",
    "double4",
    "double8",
    "event_t",
    "float",
    "float16",
    "float2",
    "float3",
    "float4",
    "float8",
    "generic char*",
    "generic char16*",
    "generic char2*",
    "generic char3*",
    "generic char4*",
    "generic char8*",
    "generic clk_event_t*",
    "generic double*",
    "generic double16*",
    "generic double2*",
    "generic double3*",
    "generic double4*",
    "generic double8*",
    "generic event_t*",
    "generic float*",
    "generic float16*",
    "generic float2*",
    "generic float3*",
    "generic float4*",
    "generic float8*",
    "generic half*",
    "generic half16*",
    "generic half2*",
    "generic half3*",
    "generic half4*",
    "generic half8*",
    "generic int*",
    "generic int16*",
    "generic int2*",
    "generic int3*",
    "generic int4*",
    "generic int8*",
    "generic long*",
    "generic long16*",
    "generic long2*",
    "generic long3*",
    "generic long4*",
    "generic long8*",
    "generic short*",
    "generic short16*",
    "generic short2*",
    "generic short3*",
    "generic short4*",
    "generic short8*",
    "generic uchar*",
    "generic uchar16*",
    "generic uchar2*",
    "generic uchar3*",
    "generic uchar4*",
    "generic uchar8*",
    "generic uint*",
    "generic uint16*",
    "generic uint2*",
    "generic uint3*",
    "generic uint4*",
    "generic uint8*",
    "generic ulong*",
    "generic ulong16*",
    "generic ulong2*",
    "generic ulong3*",
    "generic ulong4*",
    "generic ulong8*",
    "generic ushort*",
    "generic ushort16*",
    "generic ushort2*",
    "generic ushort3*",
    "generic ushort4*",
    "generic ushort8*",
    "generic void*",
    "global char*",
    "global char16*",
    "global char2*",
    "global char3*",
    "global char4*",
    "global char8*",
    "global double*",
    "global double16*",
    "global double2*",
    "global double3*",
    "global double4*",
    "global double8*",
    "global float*",
    "global float16*",
    "global float2*",
    "global float3*",
    "global float4*",
    "global float8*",
    "global half*",
    "global half16*",
    "global half2*",
    "global half3*",
    "global half4*",
    "global half8*",
    "global int*",
    "global int16*",
    "global int2*",
    "global int3*",
    "global int4*",
    "global int8*",
    "global long*",
    "global long16*",
    "global long2*",
    "global long3*",
    "global long4*",
    "global long8*",
    "global short*",
    "global short16*",
    "global short2*",
    "global short3*",
    "global short4*",
    "global short8*",
    "global uchar*",
    "global uchar16*",
    "global uchar2*",
    "global uchar3*",
    "global uchar4*",
    "global uchar8*",
    "global uint*",
    "global uint16*",
    "global uint2*",
    "global uint3*",
    "global uint4*",
    "global uint8*",
    "global ulong*",
    "global ulong16*",
    "global ulong2*",
    "global ulong3*",
    "global ulong4*",
    "global ulong8*",
    "global ushort*",
    "global ushort16*",
    "global ushort2*",
    "global ushort3*",
    "global ushort4*",
    "global ushort8*",
    "global void*",
    "half",
    "half16",
    "half2",
    "half3",
    "half4",
    "half8",
    "image1d_array_t",
    "image1d_buffer_t",
    "image1d_t",
    "image2d_array_depth_t",
    "image2d_array_msaa_depth_t",
    "image2d_array_msaa_t",
    "image2d_array_t",
    "image2d_depth_t",
    "image2d_msaa_depth_t",
    "image2d_msaa_t",
    "image2d_t",
    "image3d_t",
    "int",
    "int16",
    "int2",
    "int3",
    "int4",
    "int8",
    "intptr_t",
    "kernel_enqueue_flags_t",
    "local char*",
    "local char16*",
    "local char2*",
    "local char3*",
    "local char4*",
    "local char8*",
    "local double*",
    "local double16*",
    "local double2*",
    "local double3*",
    "local double4*",
    "local double8*",
    "local float*",
    "local float16*",
    "local float2*",
    "local float3*",
    "local float4*",
    "local float8*",
    "local half*",
    "local half16*",
    "local half2*",
    "local half3*",
    "local half4*",
    "local half8*",
    "local int*",
    "local int16*",
    "local int2*",
    "local int3*",
    "local int4*",
    "local int8*",
    "local long*",
    "local long16*",
    "local long2*",
    "local long3*",
    "local long4*",
    "local long8*",
    "local short*",
    "local short16*",
    "local short2*",
    "local short3*",
    "local short4*",
    "local short8*",
    "local uchar*",
    "local uchar16*",
    "local uchar2*",
    "local uchar3*",
    "local uchar4*",
    "local uchar8*",
    "local uint*",
    "local uint16*",
    "local uint2*",
    "local uint3*",
    "local uint4*",
    "local uint8*",
    "local ulong*",
    "local ulong16*",
    "local ulong2*",
    "local ulong3*",
    "local ulong4*",
    "local ulong8*",
    "local ushort*",
    "local ushort16*",
    "local ushort2*",
    "local ushort3*",
    "local ushort4*",
    "local ushort8*",
    "local void*",
    "long",
    "long16",
    "long2",
    "long3",
    "long4",
    "long8",
    "memory_order",
    "memory_scope",
    "ndrange_t",
    "private char*",
    "private double*",
    "private double16*",
    "private double2*",
    "private double3*",
    "private double4*",
    "private double8*",
    "private event_t*",
    "private float*",
    "private float16*",
    "private float2*",
    "private float3*",
    "private float4*",
    "private float8*",
    "private half*",
    "private half16*",
    "private half2*",
    "private half3*",
    "private half4*",
    "private half8*",
    "private int*",
    "private int16*",
    "private int2*",
    "private int3*",
    "private int4*",
    "private int8*",
    "private long*",
    "private short*",
    "private uchar*",
    "private uint*",
    "private ulong*",
    "private ushort*",
    "private void*",
    "ptrdiff_t",
    "queue_t",
    "read_only image1d_array_t",
    "read_only image1d_buffer_t",
    "read_only image1d_t",
    "read_only image2d_array_depth_t",
    "read_only image2d_array_msaa_depth_t",
    "read_only image2d_array_msaa_t",
    "read_only image2d_array_t",
    "read_only image2d_depth_t",
    "read_only image2d_msaa_depth_t",
    "read_only image2d_msaa_t",
    "read_only image2d_t",
    "read_only image3d_t",
    "read_only pipe char",
    "read_only pipe char16",
    "read_only pipe char2",
    "read_only pipe char3",
    "read_only pipe char4",
    "read_only pipe char8",
    "read_only pipe double",
    "read_only pipe double16",
    "read_only pipe double2",
    "read_only pipe double3",
    "read_only pipe double4",
    "read_only pipe double8",
    "read_only pipe float",
    "read_only pipe float16",
    "read_only pipe float2",
    "read_only pipe float3",
    "read_only pipe float4",
    "read_only pipe float8",
    "read_only pipe half",
    "read_only pipe half16",
    "read_only pipe half2",
    "read_only pipe half3",
    "read_only pipe half4",
    "read_only pipe half8",
    "read_only pipe int",
    "read_only pipe int16",
    "read_only pipe int2",
    "read_only pipe int3",
    "read_only pipe int4",
    "read_only pipe int8",
    "read_only pipe long",
    "read_only pipe long16",
    "read_only pipe long2",
    "read_only pipe long3",
    "read_only pipe long4",
    "read_only pipe long8",
    "read_only pipe short",
    "read_only pipe short16",
    "read_only pipe short2",
    "read_only pipe short3",
    "read_only pipe short4",
    "read_only pipe short8",
    "read_only pipe uchar",
    "read_only pipe uchar16",
    "read_only pipe uchar2",
    "read_only pipe uchar3",
    "read_only pipe uchar4",
    "read_only pipe uchar8",
    "read_only pipe uint",
    "read_only pipe uint16",
    "read_only pipe uint2",
    "read_only pipe uint3",
    "read_only pipe uint4",
    "read_only pipe uint8",
    "read_only pipe ulong",
    "read_only pipe ulong16",
    "read_only pipe ulong2",
    "read_only pipe ulong3",
    "read_only pipe ulong4",
    "read_only pipe ulong8",
    "read_only pipe ushort",
    "read_only pipe ushort16",
    "read_only pipe ushort2",
    "read_only pipe ushort3",
    "read_only pipe ushort4",
    "read_only pipe ushort8",
    "read_write image1d_array_t",
    "read_write image1d_buffer_t",
    "read_write image1d_t",
    "read_write image2d_array_depth_t",
    "read_write image2d_array_msaa_depth_t",
    "read_write image2d_array_msaa_t",
    "read_write image2d_array_t",
    "read_write image2d_depth_t",
    "read_write image2d_msaa_depth_t",
    "read_write image2d_msaa_t",
    "read_write image2d_t",
    "read_write image3d_t",
    "reserve_id_t",
    "sampler_t",
    "short",
    "short16",
    "short2",
    "short3",
    "short4",
    "short8",
    "size_t",
    "uchar",
    "uchar16",
    "uchar2",
    "uchar3",
    "uchar4",
    "uchar8",
    "uint",
    "uint16",
    "uint2",
    "uint3",
    "uint4",
    "uint8",
    "uintptr_t",
    "ulong",
    "ulong16",
    "ulong2",
    "ulong3",
    "ulong4",
    "ulong8",
    "ushort",
    "ushort16",
    "ushort2",
    "ushort3",
    "ushort4",
    "ushort8",
    "void",
    "void (^)(local void*, ...)",
    "void (^)(void)",
    "volatile generic atomic_double*",
    "volatile generic atomic_flag*",
    "volatile generic atomic_float*",
    "volatile generic atomic_int*",
    "volatile generic atomic_long*",
    "volatile generic atomic_uint*",
    "volatile generic atomic_ulong*",
    "volatile global atomic_double*",
    "volatile global atomic_flag*",
    "volatile global atomic_float*",
    "volatile global atomic_int*",
    "volatile global atomic_long*",
    "volatile global atomic_uint*",
    "volatile global atomic_ulong*",
    "volatile global float*",
    "volatile global int*",
    "volatile global long*",
    "volatile global uint*",
    "volatile global ulong*",
    "volatile local atomic_double*",
    "volatile local atomic_flag*",
    "volatile local atomic_float*",
    "volatile local atomic_int*",
    "volatile local atomic_long*",
    "volatile local atomic_uint*",
    "volatile local atomic_ulong*",
    "volatile local float*",
    "volatile local int*",
    "volatile local long*",
    "volatile local uint*",
    "volatile local ulong*",
    "write_only image1d_array_t",
    "write_only image1d_buffer_t",
    "write_only image1d_t",
    "write_only image2d_array_depth_t",
    "write_only image2d_array_msaa_depth_t",
    "write_only image2d_array_msaa_t",
    "write_only image2d_array_t",
    "write_only image2d_depth_t",
    "write_only image2d_msaa_depth_t",
    "write_only image2d_msaa_t",
    "write_only image2d_t",
    "write_only image3d_t",
    "write_only pipe char",
    "write_only pipe char16",
    "write_only pipe char2",
    "write_only pipe char3",
    "write_only pipe char4",
    "write_only pipe char8",
    "write_only pipe double",
    "write_only pipe double16",
    "write_only pipe double2",
    "write_only pipe double3",
    "write_only pipe double4",
    "write_only pipe double8",
    "write_only pipe float",
    "write_only pipe float16",
    "write_only pipe float2",
    "write_only pipe float3",
    "write_only pipe float4",
    "write_only pipe float8",
    "write_only pipe half",
    "write_only pipe half16",
    "write_only pipe half2",
    "write_only pipe half3",
    "write_only pipe half4",
    "write_only pipe half8",
    "write_only pipe int",
    "write_only pipe int16",
    "write_only pipe int2",
    "write_only pipe int3",
    "write_only pipe int4",
    "write_only pipe int8",
    "write_only pipe long",
    "write_only pipe long16",
    "write_only pipe long2",
    "write_only pipe long3",
    "write_only pipe long4",
    "write_only pipe long8",
    "write_only pipe short",
    "write_only pipe short16",
    "write_only pipe short2",
    "write_only pipe short3",
    "write_only pipe short4",
    "write_only pipe short8",
    "write_only pipe uchar",
    "write_only pipe uchar16",
    "write_only pipe uchar2",
    "write_only pipe uchar3",
    "write_only pipe uchar4",
    "write_only pipe uchar8",
    "write_only pipe uint",
    "write_only pipe uint16",
    "write_only pipe uint2",
    "write_only pipe uint3",
    "write_only pipe uint4",
    "write_only pipe uint8",
    "write_only pipe ulong",
    "write_only pipe ulong16",
    "write_only pipe ulong2",
    "write_only pipe ulong3",
    "write_only pipe ulong4",
    "write_only pipe ulong8",
    "write_only pipe ushort",
    "write_only pipe ushort16",
    "write_only pipe ushort2",
    "write_only pipe ushort3",
    "write_only pipe ushort4",
    "write_only pipe ushort8",
];
