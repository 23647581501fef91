//! C types as values, with enough in them to read and print any argument.

use core::fmt;

use clspec_api::Named;

/// A C type. Sizes are in bytes.
#[derive(Debug)]
#[non_exhaustive]
pub enum Type {
    /// `void`, or a type whose contents are not known.
    Opaque,
    /// A character of text.
    Char,
    /// An unsigned integer of this size.
    Unsigned(usize),
    /// A signed integer of this size.
    Signed(usize),
    /// A floating-point number of this size.
    Float(usize),
    /// True or false, in this size.
    Bool(usize),
    /// A packed [`Version`](clspec_api::Version).
    Version,
    /// An enum or a set of flags of this size, and the function that writes a value by its C names.
    Named(usize, fn(u64, &mut dyn fmt::Write) -> fmt::Result),
    /// A handle, with the C name of its type.
    Handle(&'static str),
    /// A pointer to this, or to a function.
    Pointer(&'static Type),
    /// A struct of this size.
    Struct(usize, &'static [Member]),
    /// This many items.
    Array(&'static Type, usize),
    /// As many items as there is room for.
    List(&'static Type),
}

/// A member of a struct.
#[derive(Debug)]
#[non_exhaustive]
pub struct Member {
    /// The C name.
    pub name: &'static str,
    /// Where it begins, in bytes.
    pub offset: usize,
    /// Its type.
    pub ty: &'static Type,
}

impl Type {
    pub(crate) const fn named<T: Named>() -> Self {
        Self::Named(size_of::<T>(), write_named::<T>)
    }

    /// The size of a value, or 0 if the type does not fix it.
    pub const fn size(&self) -> usize {
        match *self {
            Self::Opaque | Self::List(_) => 0,
            Self::Char => 1,
            Self::Version => size_of::<u32>(),
            Self::Handle(_) | Self::Pointer(_) => size_of::<usize>(),
            Self::Array(item, count) => item.size() * count,
            Self::Unsigned(size)
            | Self::Signed(size)
            | Self::Float(size)
            | Self::Bool(size)
            | Self::Named(size, _)
            | Self::Struct(size, _) => size,
        }
    }
}

/// The low bytes of `word` are the value, whether its type is signed or not.
fn write_named<T: Named>(word: u64, out: &mut dyn fmt::Write) -> fmt::Result {
    let spare_bits = u64::BITS - 8 * size_of::<T>() as u32;
    let unsigned = word << spare_bits >> spare_bits;
    let signed = (word << spare_bits).cast_signed() >> spare_bits;
    match T::from_integer(unsigned.into()).or(T::from_integer(signed.into())) {
        Some(value) => write!(out, "{value}"),
        None => write!(out, "{word:#X}"),
    }
}
