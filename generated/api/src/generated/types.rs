// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The types of OpenCL C that have names.

#![allow(clippy::match_like_matches_macro)]
use core::fmt;
use crate::MemObjectType;
use crate::types::{Access, ClType};

/// A number of a fixed size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ScalarType {
    /// `char`.
    Char,
    /// `uchar`.
    UChar,
    /// `short`.
    Short,
    /// `ushort`.
    UShort,
    /// `int`.
    Int,
    /// `uint`.
    UInt,
    /// `long`.
    Long,
    /// `ulong`.
    ULong,
    /// `half`.
    Half,
    /// `float`.
    Float,
    /// `double`.
    Double,
}

impl ScalarType {
    /// All of them.
    pub const ALL: [Self; 11] = [
        Self::Char,
        Self::UChar,
        Self::Short,
        Self::UShort,
        Self::Int,
        Self::UInt,
        Self::Long,
        Self::ULong,
        Self::Half,
        Self::Float,
        Self::Double,
    ];

    /// Its size in bytes.
    pub const fn size(self) -> usize {
        match self {
            Self::Char => 1,
            Self::UChar => 1,
            Self::Short => 2,
            Self::UShort => 2,
            Self::Int => 4,
            Self::UInt => 4,
            Self::Long => 8,
            Self::ULong => 8,
            Self::Half => 2,
            Self::Float => 4,
            Self::Double => 8,
        }
    }

    /// Whether it is no integer.
    pub const fn is_float(self) -> bool {
        match self {
            Self::Char => false,
            Self::UChar => false,
            Self::Short => false,
            Self::UShort => false,
            Self::Int => false,
            Self::UInt => false,
            Self::Long => false,
            Self::ULong => false,
            Self::Half => true,
            Self::Float => true,
            Self::Double => true,
        }
    }

    /// Whether it can be negative.
    pub const fn is_signed(self) -> bool {
        match self {
            Self::Char => true,
            Self::UChar => false,
            Self::Short => true,
            Self::UShort => false,
            Self::Int => true,
            Self::UInt => false,
            Self::Long => true,
            Self::ULong => false,
            Self::Half => true,
            Self::Float => true,
            Self::Double => true,
        }
    }

    /// Its name in OpenCL C.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Char => "char",
            Self::UChar => "uchar",
            Self::Short => "short",
            Self::UShort => "ushort",
            Self::Int => "int",
            Self::UInt => "uint",
            Self::Long => "long",
            Self::ULong => "ulong",
            Self::Half => "half",
            Self::Float => "float",
            Self::Double => "double",
        }
    }
}

impl fmt::Display for ScalarType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An integer as wide as the device's addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SizeType {
    /// `intptr_t`.
    IntPtr,
    /// `ptrdiff_t`.
    PtrDiff,
    /// `size_t`.
    Size,
    /// `uintptr_t`.
    UIntPtr,
}

impl SizeType {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::IntPtr, Self::PtrDiff, Self::Size, Self::UIntPtr];

    /// Whether it can be negative.
    pub const fn is_signed(self) -> bool {
        match self {
            Self::IntPtr => true,
            Self::PtrDiff => true,
            Self::Size => false,
            Self::UIntPtr => false,
        }
    }

    /// Its name in OpenCL C.
    pub const fn name(self) -> &'static str {
        match self {
            Self::IntPtr => "intptr_t",
            Self::PtrDiff => "ptrdiff_t",
            Self::Size => "size_t",
            Self::UIntPtr => "uintptr_t",
        }
    }
}

impl fmt::Display for SizeType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An integer type with a name of its own.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EnumType {
    /// `cl_mem_fence_flags`.
    ClMemFenceFlags,
    /// `clk_profiling_info`.
    ClkProfilingInfo,
    /// `kernel_enqueue_flags_t`.
    KernelEnqueueFlags,
    /// `memory_order`.
    MemoryOrder,
    /// `memory_scope`.
    MemoryScope,
}

impl EnumType {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::ClMemFenceFlags,
        Self::ClkProfilingInfo,
        Self::KernelEnqueueFlags,
        Self::MemoryOrder,
        Self::MemoryScope,
    ];

    /// The type of its values.
    pub const fn scalar(self) -> ScalarType {
        match self {
            Self::ClMemFenceFlags => ScalarType::UInt,
            Self::ClkProfilingInfo => ScalarType::Int,
            Self::KernelEnqueueFlags => ScalarType::Int,
            Self::MemoryOrder => ScalarType::UInt,
            Self::MemoryScope => ScalarType::UInt,
        }
    }

    /// Its name in OpenCL C.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ClMemFenceFlags => "cl_mem_fence_flags",
            Self::ClkProfilingInfo => "clk_profiling_info",
            Self::KernelEnqueueFlags => "kernel_enqueue_flags_t",
            Self::MemoryOrder => "memory_order",
            Self::MemoryScope => "memory_scope",
        }
    }
}

impl fmt::Display for EnumType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An image type, without its access.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ImageKind {
    /// `image1d_array_t`.
    Image1dArray,
    /// `image1d_buffer_t`.
    Image1dBuffer,
    /// `image1d_t`.
    Image1d,
    /// `image2d_array_depth_t`.
    Image2dArrayDepth,
    /// `image2d_array_msaa_depth_t`.
    Image2dArrayMsaaDepth,
    /// `image2d_array_msaa_t`.
    Image2dArrayMsaa,
    /// `image2d_array_t`.
    Image2dArray,
    /// `image2d_depth_t`.
    Image2dDepth,
    /// `image2d_msaa_depth_t`.
    Image2dMsaaDepth,
    /// `image2d_msaa_t`.
    Image2dMsaa,
    /// `image2d_t`.
    Image2d,
    /// `image3d_t`.
    Image3d,
}

impl ImageKind {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::Image1dArray,
        Self::Image1dBuffer,
        Self::Image1d,
        Self::Image2dArrayDepth,
        Self::Image2dArrayMsaaDepth,
        Self::Image2dArrayMsaa,
        Self::Image2dArray,
        Self::Image2dDepth,
        Self::Image2dMsaaDepth,
        Self::Image2dMsaa,
        Self::Image2d,
        Self::Image3d,
    ];

    /// The type of the memory objects that it stands for.
    pub const fn object_type(self) -> MemObjectType {
        match self {
            Self::Image1dArray => MemObjectType::IMAGE1D_ARRAY,
            Self::Image1dBuffer => MemObjectType::IMAGE1D_BUFFER,
            Self::Image1d => MemObjectType::IMAGE1D,
            Self::Image2dArrayDepth => MemObjectType::IMAGE2D_ARRAY,
            Self::Image2dArrayMsaaDepth => MemObjectType::IMAGE2D_ARRAY,
            Self::Image2dArrayMsaa => MemObjectType::IMAGE2D_ARRAY,
            Self::Image2dArray => MemObjectType::IMAGE2D_ARRAY,
            Self::Image2dDepth => MemObjectType::IMAGE2D,
            Self::Image2dMsaaDepth => MemObjectType::IMAGE2D,
            Self::Image2dMsaa => MemObjectType::IMAGE2D,
            Self::Image2d => MemObjectType::IMAGE2D,
            Self::Image3d => MemObjectType::IMAGE3D,
        }
    }

    /// Whether it holds depths.
    pub const fn is_depth(self) -> bool {
        match self {
            Self::Image1dArray => false,
            Self::Image1dBuffer => false,
            Self::Image1d => false,
            Self::Image2dArrayDepth => true,
            Self::Image2dArrayMsaaDepth => true,
            Self::Image2dArrayMsaa => false,
            Self::Image2dArray => false,
            Self::Image2dDepth => true,
            Self::Image2dMsaaDepth => true,
            Self::Image2dMsaa => false,
            Self::Image2d => false,
            Self::Image3d => false,
        }
    }

    /// Whether a pixel has several samples.
    pub const fn is_multisample(self) -> bool {
        match self {
            Self::Image1dArray => false,
            Self::Image1dBuffer => false,
            Self::Image1d => false,
            Self::Image2dArrayDepth => false,
            Self::Image2dArrayMsaaDepth => true,
            Self::Image2dArrayMsaa => true,
            Self::Image2dArray => false,
            Self::Image2dDepth => false,
            Self::Image2dMsaaDepth => true,
            Self::Image2dMsaa => true,
            Self::Image2d => false,
            Self::Image3d => false,
        }
    }

    /// Its name in OpenCL C.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Image1dArray => "image1d_array_t",
            Self::Image1dBuffer => "image1d_buffer_t",
            Self::Image1d => "image1d_t",
            Self::Image2dArrayDepth => "image2d_array_depth_t",
            Self::Image2dArrayMsaaDepth => "image2d_array_msaa_depth_t",
            Self::Image2dArrayMsaa => "image2d_array_msaa_t",
            Self::Image2dArray => "image2d_array_t",
            Self::Image2dDepth => "image2d_depth_t",
            Self::Image2dMsaaDepth => "image2d_msaa_depth_t",
            Self::Image2dMsaa => "image2d_msaa_t",
            Self::Image2d => "image2d_t",
            Self::Image3d => "image3d_t",
        }
    }
}

impl fmt::Display for ImageKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A type that only builtins can look into.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum OpaqueType {
    /// `atomic_flag`.
    AtomicFlag,
    /// `clk_event_t`.
    ClkEvent,
    /// `event_t`.
    Event,
    /// `ndrange_t`.
    Ndrange,
    /// `queue_t`.
    Queue,
    /// `reserve_id_t`.
    ReserveId,
    /// `sampler_t`.
    Sampler,
}

impl OpaqueType {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::AtomicFlag,
        Self::ClkEvent,
        Self::Event,
        Self::Ndrange,
        Self::Queue,
        Self::ReserveId,
        Self::Sampler,
    ];

    /// Its name in OpenCL C.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AtomicFlag => "atomic_flag",
            Self::ClkEvent => "clk_event_t",
            Self::Event => "event_t",
            Self::Ndrange => "ndrange_t",
            Self::Queue => "queue_t",
            Self::ReserveId => "reserve_id_t",
            Self::Sampler => "sampler_t",
        }
    }
}

impl fmt::Display for OpaqueType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What each identifier names, sorted by the identifier.
pub static NAMED_TYPES: &[(&str, ClType)] = &[
    ("atomic_double", ClType::Atomic(&ClType::Scalar(ScalarType::Double))),
    ("atomic_flag", ClType::Opaque(OpaqueType::AtomicFlag)),
    ("atomic_float", ClType::Atomic(&ClType::Scalar(ScalarType::Float))),
    ("atomic_int", ClType::Atomic(&ClType::Scalar(ScalarType::Int))),
    ("atomic_intptr_t", ClType::Atomic(&ClType::Size(SizeType::IntPtr))),
    ("atomic_long", ClType::Atomic(&ClType::Scalar(ScalarType::Long))),
    ("atomic_ptrdiff_t", ClType::Atomic(&ClType::Size(SizeType::PtrDiff))),
    ("atomic_size_t", ClType::Atomic(&ClType::Size(SizeType::Size))),
    ("atomic_uint", ClType::Atomic(&ClType::Scalar(ScalarType::UInt))),
    ("atomic_uintptr_t", ClType::Atomic(&ClType::Size(SizeType::UIntPtr))),
    ("atomic_ulong", ClType::Atomic(&ClType::Scalar(ScalarType::ULong))),
    ("bool", ClType::Bool),
    ("char", ClType::Scalar(ScalarType::Char)),
    ("char16", ClType::Vector(ScalarType::Char, 16)),
    ("char2", ClType::Vector(ScalarType::Char, 2)),
    ("char3", ClType::Vector(ScalarType::Char, 3)),
    ("char4", ClType::Vector(ScalarType::Char, 4)),
    ("char8", ClType::Vector(ScalarType::Char, 8)),
    ("cl_mem_fence_flags", ClType::Enum(EnumType::ClMemFenceFlags)),
    ("clk_event_t", ClType::Opaque(OpaqueType::ClkEvent)),
    ("clk_profiling_info", ClType::Enum(EnumType::ClkProfilingInfo)),
    ("double", ClType::Scalar(ScalarType::Double)),
    ("double16", ClType::Vector(ScalarType::Double, 16)),
    ("double2", ClType::Vector(ScalarType::Double, 2)),
    ("double3", ClType::Vector(ScalarType::Double, 3)),
    ("double4", ClType::Vector(ScalarType::Double, 4)),
    ("double8", ClType::Vector(ScalarType::Double, 8)),
    ("event_t", ClType::Opaque(OpaqueType::Event)),
    ("float", ClType::Scalar(ScalarType::Float)),
    ("float16", ClType::Vector(ScalarType::Float, 16)),
    ("float2", ClType::Vector(ScalarType::Float, 2)),
    ("float3", ClType::Vector(ScalarType::Float, 3)),
    ("float4", ClType::Vector(ScalarType::Float, 4)),
    ("float8", ClType::Vector(ScalarType::Float, 8)),
    ("half", ClType::Scalar(ScalarType::Half)),
    ("half16", ClType::Vector(ScalarType::Half, 16)),
    ("half2", ClType::Vector(ScalarType::Half, 2)),
    ("half3", ClType::Vector(ScalarType::Half, 3)),
    ("half4", ClType::Vector(ScalarType::Half, 4)),
    ("half8", ClType::Vector(ScalarType::Half, 8)),
    ("image1d_array_t", ClType::Image(ImageKind::Image1dArray, Access::ReadOnly)),
    ("image1d_buffer_t", ClType::Image(ImageKind::Image1dBuffer, Access::ReadOnly)),
    ("image1d_t", ClType::Image(ImageKind::Image1d, Access::ReadOnly)),
    (
        "image2d_array_depth_t",
        ClType::Image(ImageKind::Image2dArrayDepth, Access::ReadOnly),
    ),
    (
        "image2d_array_msaa_depth_t",
        ClType::Image(ImageKind::Image2dArrayMsaaDepth, Access::ReadOnly),
    ),
    (
        "image2d_array_msaa_t",
        ClType::Image(ImageKind::Image2dArrayMsaa, Access::ReadOnly),
    ),
    ("image2d_array_t", ClType::Image(ImageKind::Image2dArray, Access::ReadOnly)),
    ("image2d_depth_t", ClType::Image(ImageKind::Image2dDepth, Access::ReadOnly)),
    (
        "image2d_msaa_depth_t",
        ClType::Image(ImageKind::Image2dMsaaDepth, Access::ReadOnly),
    ),
    ("image2d_msaa_t", ClType::Image(ImageKind::Image2dMsaa, Access::ReadOnly)),
    ("image2d_t", ClType::Image(ImageKind::Image2d, Access::ReadOnly)),
    ("image3d_t", ClType::Image(ImageKind::Image3d, Access::ReadOnly)),
    ("int", ClType::Scalar(ScalarType::Int)),
    ("int16", ClType::Vector(ScalarType::Int, 16)),
    ("int2", ClType::Vector(ScalarType::Int, 2)),
    ("int3", ClType::Vector(ScalarType::Int, 3)),
    ("int4", ClType::Vector(ScalarType::Int, 4)),
    ("int8", ClType::Vector(ScalarType::Int, 8)),
    ("intptr_t", ClType::Size(SizeType::IntPtr)),
    ("kernel_enqueue_flags_t", ClType::Enum(EnumType::KernelEnqueueFlags)),
    ("long", ClType::Scalar(ScalarType::Long)),
    ("long16", ClType::Vector(ScalarType::Long, 16)),
    ("long2", ClType::Vector(ScalarType::Long, 2)),
    ("long3", ClType::Vector(ScalarType::Long, 3)),
    ("long4", ClType::Vector(ScalarType::Long, 4)),
    ("long8", ClType::Vector(ScalarType::Long, 8)),
    ("memory_order", ClType::Enum(EnumType::MemoryOrder)),
    ("memory_scope", ClType::Enum(EnumType::MemoryScope)),
    ("ndrange_t", ClType::Opaque(OpaqueType::Ndrange)),
    ("ptrdiff_t", ClType::Size(SizeType::PtrDiff)),
    ("queue_t", ClType::Opaque(OpaqueType::Queue)),
    ("reserve_id_t", ClType::Opaque(OpaqueType::ReserveId)),
    ("sampler_t", ClType::Opaque(OpaqueType::Sampler)),
    ("short", ClType::Scalar(ScalarType::Short)),
    ("short16", ClType::Vector(ScalarType::Short, 16)),
    ("short2", ClType::Vector(ScalarType::Short, 2)),
    ("short3", ClType::Vector(ScalarType::Short, 3)),
    ("short4", ClType::Vector(ScalarType::Short, 4)),
    ("short8", ClType::Vector(ScalarType::Short, 8)),
    ("size_t", ClType::Size(SizeType::Size)),
    ("uchar", ClType::Scalar(ScalarType::UChar)),
    ("uchar16", ClType::Vector(ScalarType::UChar, 16)),
    ("uchar2", ClType::Vector(ScalarType::UChar, 2)),
    ("uchar3", ClType::Vector(ScalarType::UChar, 3)),
    ("uchar4", ClType::Vector(ScalarType::UChar, 4)),
    ("uchar8", ClType::Vector(ScalarType::UChar, 8)),
    ("uint", ClType::Scalar(ScalarType::UInt)),
    ("uint16", ClType::Vector(ScalarType::UInt, 16)),
    ("uint2", ClType::Vector(ScalarType::UInt, 2)),
    ("uint3", ClType::Vector(ScalarType::UInt, 3)),
    ("uint4", ClType::Vector(ScalarType::UInt, 4)),
    ("uint8", ClType::Vector(ScalarType::UInt, 8)),
    ("uintptr_t", ClType::Size(SizeType::UIntPtr)),
    ("ulong", ClType::Scalar(ScalarType::ULong)),
    ("ulong16", ClType::Vector(ScalarType::ULong, 16)),
    ("ulong2", ClType::Vector(ScalarType::ULong, 2)),
    ("ulong3", ClType::Vector(ScalarType::ULong, 3)),
    ("ulong4", ClType::Vector(ScalarType::ULong, 4)),
    ("ulong8", ClType::Vector(ScalarType::ULong, 8)),
    ("ushort", ClType::Scalar(ScalarType::UShort)),
    ("ushort16", ClType::Vector(ScalarType::UShort, 16)),
    ("ushort2", ClType::Vector(ScalarType::UShort, 2)),
    ("ushort3", ClType::Vector(ScalarType::UShort, 3)),
    ("ushort4", ClType::Vector(ScalarType::UShort, 4)),
    ("ushort8", ClType::Vector(ScalarType::UShort, 8)),
    ("void", ClType::Void),
];
