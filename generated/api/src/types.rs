//! The types of OpenCL C, as values.
//!
//! ```
//! use clspec_api::vector::Float4;
//! use clspec_api::{AddressSpace, ClType, HasClType, ScalarType};
//!
//! assert_eq!(Float4::CL_TYPE, ClType::Vector(ScalarType::Float, 4));
//! assert_eq!(ClType::named("float3").unwrap().size(), Some(16));
//!
//! let space = AddressSpace::Global;
//! let pointer = ClType::Pointer { to: &u32::CL_TYPE, space, is_const: true, is_volatile: false };
//! assert_eq!(pointer.to_string(), "const global uint*");
//! ```

use core::any::TypeId;
use core::fmt;

use crate::generated::types::NAMED_TYPES;
pub use crate::generated::types::{EnumType, ImageKind, OpaqueType, ScalarType, SizeType};
use crate::generated::vectors::RUST_TYPES;

/// A type of OpenCL C that needs no declaration. It prints as OpenCL C spells it, with `generic` written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ClType {
    /// `void`.
    Void,
    /// `bool`.
    Bool,
    /// A number of a fixed size.
    Scalar(ScalarType),
    /// A vector of 2, 3, 4, 8 or 16 lanes.
    Vector(ScalarType, u8),
    /// An integer as wide as the device's addresses.
    Size(SizeType),
    /// An integer type with a name of its own, such as `memory_order`.
    Enum(EnumType),
    /// The atomic form of a [`Scalar`](Self::Scalar) or a [`Size`](Self::Size).
    Atomic(&'static ClType),
    /// A pointer.
    Pointer {
        /// What it points to.
        to: &'static ClType,
        /// Where that lies.
        space: AddressSpace,
        /// Whether that is `const`.
        is_const: bool,
        /// Whether that is `volatile`.
        is_volatile: bool,
    },
    /// An image.
    Image(ImageKind, Access),
    /// One end of a pipe, with the type of its packets.
    Pipe(&'static ClType, Access),
    /// A type that only builtins can look into, such as `sampler_t`.
    Opaque(OpaqueType),
    /// A block that can be enqueued.
    Block {
        /// Whether it takes pointers to local memory, or nothing.
        has_local_arguments: bool,
    },
    /// The `...` that ends the parameters of a variadic function.
    Variadic,
}

impl ClType {
    /// The scalar for one lane, and a vector for more.
    pub const fn of(scalar: ScalarType, lanes: u8) -> Self {
        if lanes == 1 { Self::Scalar(scalar) } else { Self::Vector(scalar, lanes) }
    }

    /// The type that one identifier names, such as `float4` or `atomic_int`. An image is `read_only`, as by default.
    pub fn named(name: &str) -> Option<Self> {
        let index = NAMED_TYPES.binary_search_by_key(&name, |(name, _)| name).ok()?;
        Some(NAMED_TYPES[index].1)
    }

    /// The [`HasClType::CL_TYPE`] of the Rust type `id`, for code that cannot ask for that trait.
    ///
    /// An array gives the vector with as many lanes, although one of three is smaller than its vector.
    pub fn of_rust_type(id: TypeId) -> Option<Self> {
        RUST_TYPES.iter().find(|(known, _)| *known == id).map(|&(_, ty)| ty)
    }

    /// The scalar itself, or the type of a vector's lanes.
    pub const fn element(self) -> Option<ScalarType> {
        match self {
            Self::Scalar(scalar) | Self::Vector(scalar, _) => Some(scalar),
            _ => None,
        }
    }

    /// One for a scalar, or the number of a vector's lanes.
    pub const fn lanes(self) -> Option<u8> {
        match self {
            Self::Scalar(_) => Some(1),
            Self::Vector(_, lanes) => Some(lanes),
            _ => None,
        }
    }

    /// The size in bytes of a scalar, a vector or an enum, which is also its alignment.
    pub const fn size(self) -> Option<usize> {
        match self {
            Self::Scalar(scalar) => Some(scalar.size()),
            // Three lanes take the room of four.
            Self::Vector(scalar, lanes) => {
                Some(scalar.size() * (lanes as usize).next_power_of_two())
            }
            Self::Enum(named) => Some(named.scalar().size()),
            _ => None,
        }
    }

    /// What a pointer points to.
    pub const fn pointee(self) -> Option<Self> {
        match self {
            Self::Pointer { to, .. } => Some(*to),
            _ => None,
        }
    }
}

impl fmt::Display for ClType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Void => f.write_str("void"),
            Self::Bool => f.write_str("bool"),
            Self::Scalar(scalar) => f.write_str(scalar.name()),
            Self::Vector(scalar, lanes) => write!(f, "{scalar}{lanes}"),
            Self::Size(size) => f.write_str(size.name()),
            Self::Enum(named) => f.write_str(named.name()),
            Self::Atomic(value) => write!(f, "atomic_{value}"),
            Self::Pointer { to, space, is_const, is_volatile } => {
                let constant = if is_const { "const " } else { "" };
                let volatile = if is_volatile { "volatile " } else { "" };
                write!(f, "{constant}{volatile}{space} {to}*")
            }
            Self::Image(kind, access) => write!(f, "{access} {kind}"),
            Self::Pipe(packet, access) => write!(f, "{access} pipe {packet}"),
            Self::Opaque(opaque) => f.write_str(opaque.name()),
            Self::Block { has_local_arguments: false } => f.write_str("void (^)(void)"),
            Self::Block { has_local_arguments: true } => f.write_str("void (^)(local void*, ...)"),
            Self::Variadic => f.write_str("..."),
        }
    }
}

impl ScalarType {
    /// The integer type of `size` bytes.
    pub const fn integer(size: usize, signed: bool) -> Option<Self> {
        let mut candidates = Self::ALL.as_slice();
        while let [scalar, rest @ ..] = candidates {
            if !scalar.is_float() && scalar.size() == size && scalar.is_signed() == signed {
                return Some(*scalar);
            }
            candidates = rest;
        }
        None
    }
}

impl SizeType {
    /// The integer that it is on a device whose `CL_DEVICE_ADDRESS_BITS` is `address_bits`, which is 32 or 64.
    pub const fn scalar(self, address_bits: u32) -> ScalarType {
        match (address_bits > 32, self.is_signed()) {
            (true, true) => ScalarType::Long,
            (true, false) => ScalarType::ULong,
            (false, true) => ScalarType::Int,
            (false, false) => ScalarType::UInt,
        }
    }
}

/// Where a variable lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AddressSpace {
    /// The memory of one work-item.
    Private,
    /// Buffers, which all work-items share.
    Global,
    /// The memory of one work-group.
    Local,
    /// Memory that kernels only read.
    Constant,
    /// Any of private, global and local.
    Generic,
}

impl AddressSpace {
    /// Its qualifier, such as `global`. Source code gives the generic address space by writing none.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Private => "private",
            Self::Global => "global",
            Self::Local => "local",
            Self::Constant => "constant",
            Self::Generic => "generic",
        }
    }
}

impl fmt::Display for AddressSpace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a kernel may do with an image or a pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Access {
    /// Read it.
    ReadOnly,
    /// Write it.
    WriteOnly,
    /// Both.
    ReadWrite,
}

impl Access {
    /// Its qualifier, such as `read_only`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ReadOnly => "read_only",
            Self::WriteOnly => "write_only",
            Self::ReadWrite => "read_write",
        }
    }
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A Rust type with the size and the meaning of a type of OpenCL C: a number, or a [vector](crate::vector).
pub trait HasClType: sealed::Sealed {
    /// The type that a kernel sees.
    const CL_TYPE: ClType;
}

pub(crate) mod sealed {
    /// Keeps other crates from implementing [`HasClType`](super::HasClType).
    pub trait Sealed {}
}
