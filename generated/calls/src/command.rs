//! What is known of a command and of its parameters.

use clspec_api::Version;

use crate::intercept::PassOn;
use crate::types::Type;

/// A function of the API.
#[derive(Debug)]
#[non_exhaustive]
pub struct Command {
    /// The C name.
    pub name: &'static str,
    /// Its place in [`COMMANDS`](crate::COMMANDS).
    pub index: usize,
    /// Its place in the dispatch table, if it has one.
    pub slot: Option<usize>,
    /// Whether a core version has it.
    pub is_core: bool,
    /// The extensions that have it, as far as the registry gives their revisions.
    pub revisions: &'static [Revision],
    /// What it takes.
    pub params: &'static [Param],
    /// What it returns, as a parameter with no name.
    pub result: Param,
    pub(crate) pass_on: PassOn,
}

/// The revision of an extension whose declarations are described here.
#[derive(Debug)]
#[non_exhaustive]
pub struct Revision {
    /// The extension's name.
    pub extension: &'static str,
    /// Before 1.0.0, another revision may give a function other parameters.
    pub version: Version,
}

/// A parameter, or a result.
#[derive(Debug)]
#[non_exhaustive]
pub struct Param {
    /// The C name.
    pub name: &'static str,
    /// The C type.
    pub ty: &'static Type,
    /// What the value stands for; with a length, what each item that it points to stands for.
    pub role: Role,
    /// The command writes the items, and does not read them.
    pub is_output: bool,
    /// Null is allowed in some valid call.
    pub is_nullable: bool,
    /// How much it points to.
    pub length: Option<Length>,
    /// How much each item points to. A parameter named here is an array, with an entry for each item.
    pub item_length: Option<Length>,
    /// The parameter that receives the length of the whole answer.
    pub length_returned: Option<usize>,
    /// What each key of a property list or of an info value stands for, where that is known.
    pub keys: &'static [Key],
}

/// What a value stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// No source says.
    Unknown,
    /// A number, flags or a struct.
    Value,
    /// The length of another parameter.
    Length,
    /// Whether the call waits for its work.
    Blocking,
    /// A handle that is only used.
    Object,
    /// A handle that the caller now owns.
    NewReference,
    /// A handle that gains a reference.
    Retained,
    /// A handle that loses a reference.
    Released,
    /// What must finish first.
    WaitList,
    /// Keys, each followed by its value or values.
    PropertyList,
    /// What is asked for or set.
    InfoKey,
    /// What belongs to that key.
    InfoValue,
    /// Text.
    String,
    /// Bytes whose type the declaration does not give.
    Data,
    /// A pointer that only names something, and must not be read through.
    Address,
    /// A function that the driver calls.
    Callback,
    /// What the driver passes on to the callback.
    UserData,
    /// Whether the call succeeded.
    ErrorCode,
}

/// How much a pointer points to. Parameters are named by their position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Length {
    /// This many items.
    Fixed(usize),
    /// As many items as this parameter says.
    Items(usize),
    /// As many bytes as this parameter says.
    Bytes(usize),
    /// Up to a NUL, or to a key of zero.
    Terminated,
    /// It follows from a rule of the command's own.
    Computed,
}

/// An info query or a property.
#[derive(Debug)]
#[non_exhaustive]
pub struct Key {
    /// The constant's value.
    pub value: u64,
    /// The type of what belongs to it.
    pub ty: &'static Type,
    /// For a property that takes a list of values, the value that ends the list.
    pub list_end: Option<u64>,
}

impl Param {
    pub(crate) const fn new(name: &'static str, ty: &'static Type, role: Role) -> Self {
        Self {
            name,
            ty,
            role,
            is_output: false,
            is_nullable: false,
            length: None,
            item_length: None,
            length_returned: None,
            keys: &[],
        }
    }

    /// The type of each item that it points to, or else its own type.
    pub fn item_type(&self) -> &'static Type {
        match (self.ty, self.length) {
            (Type::Pointer(item), Some(_)) => item,
            _ => self.ty,
        }
    }

    /// What belongs to the key with this value.
    pub fn key(&self, value: u64) -> Option<&'static Key> {
        self.keys.binary_search_by_key(&value, |key| key.value).ok().map(|found| &self.keys[found])
    }
}

#[allow(dead_code, reason = "which of these are needed depends on the model")]
impl Param {
    pub(crate) const fn output(self) -> Self {
        Self { is_output: true, ..self }
    }

    pub(crate) const fn nullable(self) -> Self {
        Self { is_nullable: true, ..self }
    }

    pub(crate) const fn length(self, length: Length) -> Self {
        Self { length: Some(length), ..self }
    }

    pub(crate) const fn item_length(self, length: Length) -> Self {
        Self { item_length: Some(length), ..self }
    }

    pub(crate) const fn length_returned(self, position: usize) -> Self {
        Self { length_returned: Some(position), ..self }
    }

    pub(crate) const fn keys(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }
}

impl Key {
    pub(crate) const fn new(value: u64, ty: &'static Type) -> Self {
        Self { value, ty, list_end: None }
    }
}
