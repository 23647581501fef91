//! The attributes and `__builtin_*` functions of GNU C and clang that kernels rely on.

use clspec_api::{ScalarType, opencl_c};

/// An attribute that the compiler knows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Attribute {
    Aligned,
    Packed,
    Overloadable,
    Weak,
    Endian,
    /// `ext_vector_type`, which counts components.
    VectorLanes,
    /// `vector_size`, which counts bytes.
    VectorBytes,
    RequiredGroupSize,
    GroupSizeHint,
    VectorTypeHint,
    UnrollHint,
    /// One that cannot change what a program computes.
    Advisory,
}

pub(crate) fn attribute(name: &str) -> Option<Attribute> {
    Some(match name.strip_prefix("__").and_then(|name| name.strip_suffix("__")).unwrap_or(name) {
        "aligned" => Attribute::Aligned,
        "packed" => Attribute::Packed,
        "overloadable" => Attribute::Overloadable,
        "weak" => Attribute::Weak,
        "endian" => Attribute::Endian,
        "ext_vector_type" => Attribute::VectorLanes,
        "vector_size" => Attribute::VectorBytes,
        "reqd_work_group_size" => Attribute::RequiredGroupSize,
        "work_group_size_hint" => Attribute::GroupSizeHint,
        "vec_type_hint" => Attribute::VectorTypeHint,
        "opencl_unroll_hint" => Attribute::UnrollHint,
        "always_inline" | "noinline" | "flatten" | "gnu_inline" | "optnone" | "hot" | "cold"
        | "const" | "pure" | "nothrow" | "noreturn" | "convergent" | "noduplicate" | "nonnull"
        | "unused" | "used" | "deprecated" | "warn_unused_result" | "fallthrough" | "may_alias"
        | "visibility" | "format" | "nosvm" | "nodebug" | "align_value" | "annotate" => {
            Attribute::Advisory
        }
        _ => return None,
    })
}

/// A `__builtin_*` that takes a type or needs a constant, so that the parser has to know it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Intrinsic {
    AsType,
    ConvertVector,
    ShuffleVector,
    TypesCompatible,
    ChooseExpression,
    IsConstant,
    CopyMemory,
    FillMemory,
}

pub(crate) fn intrinsic(name: &str) -> Option<Intrinsic> {
    Some(match name.strip_prefix("__builtin_")? {
        "astype" => Intrinsic::AsType,
        "convertvector" => Intrinsic::ConvertVector,
        "shufflevector" => Intrinsic::ShuffleVector,
        "types_compatible_p" => Intrinsic::TypesCompatible,
        "choose_expr" => Intrinsic::ChooseExpression,
        "constant_p" => Intrinsic::IsConstant,
        "memcpy" => Intrinsic::CopyMemory,
        "memset" => Intrinsic::FillMemory,
        _ => return None,
    })
}

/// What follows the name in the definition of a macro that describes the target. Headers shared with a host use them.
pub(crate) fn target_text(name: &str) -> Option<String> {
    let text = match name.strip_prefix("__")?.strip_suffix("__")? {
        "CHAR_BIT" => "8",
        "LITTLE_ENDIAN" | "LP64" => "1",
        "BYTE_ORDER" | "ORDER_LITTLE_ENDIAN" => "1234",
        "ORDER_BIG_ENDIAN" => "4321",
        "SIZEOF_SHORT" => "2",
        "SIZEOF_INT" | "SIZEOF_FLOAT" => "4",
        "SIZEOF_LONG" | "SIZEOF_DOUBLE" | "SIZEOF_POINTER" | "SIZEOF_SIZE_T" => "8",
        "INT8_TYPE" => "signed char",
        "INT16_TYPE" => "short",
        "INT32_TYPE" => "int",
        "INT64_TYPE" | "INTPTR_TYPE" | "PTRDIFF_TYPE" => "long",
        "UINT8_TYPE" => "unsigned char",
        "UINT16_TYPE" => "unsigned short",
        "UINT32_TYPE" => "unsigned int",
        "UINT64_TYPE" | "UINTPTR_TYPE" | "SIZE_TYPE" => "unsigned long",
        limit
            if limit.ends_with("_MAX")
                || limit.starts_with("FLT_")
                || limit.starts_with("DBL_") =>
        {
            opencl_c::constant(limit)?.text()
        }
        _ => return None,
    };
    Some(format!(" {text}"))
}

/// What follows the name in the definition of a `__builtin_*` that OpenCL C can express as a macro.
pub(crate) fn macro_text(name: &str) -> Option<String> {
    let text = match name.strip_prefix("__builtin_")? {
        "expect" => "(value, likely) ((long)(value))",
        "assume" | "prefetch" | "unreachable" => "(...) ((void)0)",
        "assume_aligned" => "(pointer, ...) (pointer)",
        "offsetof" => "(type, member) ((unsigned long)&((type*)0)->member)",
        "inf" | "huge_val" => "() (1.0 / 0.0)",
        "inff" | "huge_valf" => "() (1.0f / 0.0f)",
        "nan" => "(payload) (0.0 / 0.0)",
        "nanf" => "(payload) (0.0f / 0.0f)",
        "abs" => "(x) ((int)__builtin_opencl_abs((int)(x)))",
        "labs" => "(x) ((long)__builtin_opencl_abs((long)(x)))",
        "bswap16" => "(x) __builtin_astype(__builtin_astype((ushort)(x), uchar2).s10, ushort)",
        "bswap32" => "(x) __builtin_astype(__builtin_astype((uint)(x), uchar4).s3210, uint)",
        "bswap64" => "(x) __builtin_astype(__builtin_astype((ulong)(x), uchar8).s76543210, ulong)",
        "rotateleft32" => "(x, count) __builtin_opencl_rotate((uint)(x), (uint)(count))",
        "rotateright32" => "(x, count) __builtin_opencl_rotate((uint)(x), -(uint)(count))",
        "rotateleft64" => "(x, count) __builtin_opencl_rotate((ulong)(x), (ulong)(count))",
        "rotateright64" => "(x, count) __builtin_opencl_rotate((ulong)(x), -(ulong)(count))",
        "isnan" | "isinf" | "isfinite" | "isnormal" | "signbit" => {
            return Some(format!("(x) {}(x)", name.replace("__builtin_", OPENCL_PREFIX)));
        }
        other => return bit_count_text(other),
    };
    Some(text.into())
}

fn bit_count_text(name: &str) -> Option<String> {
    let function =
        ["clz", "ctz", "popcount"].into_iter().find(|function| name.starts_with(function))?;
    let operand = match &name[function.len()..] {
        "" => "uint",
        "l" | "ll" => "ulong",
        _ => return None,
    };
    Some(format!("(x) ((int){OPENCL_PREFIX}{function}(({operand})(x)))"))
}

/// Before the name of a builtin of OpenCL C, this names it in any version and whatever the program declares.
pub(crate) const OPENCL_PREFIX: &str = "__builtin_opencl_";

/// The builtin and the type that a name from C's maths library stands for, such as `__builtin_sqrtf`.
pub(crate) fn maths_function(name: &str) -> Option<(&'static opencl_c::Builtin, ScalarType)> {
    let maths = |name| opencl_c::builtin(name).filter(|builtin| builtin.family() == "math");
    let name = name.strip_prefix("__builtin_")?;
    let for_double = maths(name).map(|builtin| (builtin, ScalarType::Double));
    for_double.or_else(|| Some((maths(name.strip_suffix('f')?)?, ScalarType::Float)))
}

pub(crate) fn has_builtin(name: &str) -> bool {
    intrinsic(name).is_some() || macro_text(name).is_some() || maths_function(name).is_some()
}
