//! An answer whose type is known only at run time.

use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::fmt;

use crate::Version;

/// The answer to any query, as [`Query::get`](super::Query::get) gives it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Yes or no.
    Bool(bool),
    /// A count, size or identifier.
    Unsigned(u64),
    /// A number that may be negative.
    Signed(i64),
    /// A floating-point number.
    Float(f64),
    /// Text from the driver, which may hold any character.
    Text(String),
    /// An enum, a set of flags or an image format, by its C names.
    Named(String),
    /// A version.
    Version(Version),
    /// A handle or a pointer.
    Address(usize),
    /// Binary data, or an answer whose type no source states.
    Bytes(Vec<u8>),
    /// An array.
    List(Vec<Value>),
    /// A struct's members, by name.
    Record(Vec<(&'static str, Value)>),
}

impl Value {
    #[allow(dead_code, reason = "which structs are answers depends on the model")]
    pub(crate) fn from_c_text(text: &[c_char]) -> Self {
        Self::Text(super::element::text_of(bytemuck::cast_slice(text)))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index: usize| if index == 0 { "" } else { ", " };
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Unsigned(value) => value.fmt(f),
            Self::Signed(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Text(text) | Self::Named(text) => text.fmt(f),
            Self::Version(version) => version.fmt(f),
            Self::Address(address) => write!(f, "{address:#x}"),
            Self::Bytes(bytes) => bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}")),
            Self::List(items) => {
                f.write_str("[")?;
                items
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, item)| write!(f, "{}{item}", comma(index)))?;
                f.write_str("]")
            }
            Self::Record(members) => {
                f.write_str("{")?;
                members.iter().enumerate().try_for_each(|(index, (name, value))| {
                    write!(f, "{}{name}: {value}", comma(index))
                })?;
                f.write_str("}")
            }
        }
    }
}
