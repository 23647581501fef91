//! What each parameter of a command is for: enough to print, check or record any call.

use serde::{Deserialize, Serialize};

use super::{Source, is_default};

/// What a parameter is for.
///
/// For a pointer, [`Self::kind`] describes the items that it points to, and [`Self::length`] says how many there are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Role {
    /// What the value, or each item, stands for.
    pub kind: RoleKind,
    /// Whether the command reads or writes the items.
    #[serde(default, skip_serializing_if = "is_default")]
    pub direction: Direction,
    /// The pointer, handle or callback may be null in some valid call.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nullable: bool,
    /// How much it points to. None if the value itself is all that is passed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub length: Option<Length>,
    /// How much each item points to. A parameter named here is an array, with an entry for each item.
    #[serde(default, skip_serializing_if = "is_default")]
    pub item_length: Option<Length>,
    /// The parameter that receives the length of the whole answer, in the unit of [`Self::length`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub length_returned: Option<String>,
    /// The files that state more of it than the C declaration does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: Vec<Source>,
}

/// What a parameter, its items or a command's result stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoleKind {
    /// A number, flags or a struct, which its C type describes.
    Value,
    /// The length of another parameter, whose role names this one.
    Length,
    /// Whether the call waits for its work. If not, memory may be read or written after the call has returned.
    Blocking,
    /// A handle whose count of references does not change.
    Object,
    /// A handle that the caller now owns, and must release.
    NewReference,
    /// A handle that gains a reference.
    Retained,
    /// A handle that loses a reference.
    Released,
    /// What must finish before the command starts.
    WaitList,
    /// Keys, each followed by its value or values.
    PropertyList,
    /// The constant that says what is asked for or set.
    InfoKey,
    /// What belongs to that key. The type of an answer is that of the key's [`Query`](super::Query).
    InfoValue,
    /// Text.
    String,
    /// Bytes whose type the declaration does not give.
    Data,
    /// A pointer that only names something, such as shared memory or another API's object. Never read through it.
    Address,
    /// A function that the driver calls.
    Callback,
    /// What the driver passes on to the callback, unread.
    UserData,
    /// Whether the call succeeded.
    ErrorCode,
}

/// Which way the items of a parameter go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// The command reads them.
    #[default]
    In,
    /// The command writes them.
    Out,
    /// It may do both.
    InOut,
}

/// How much a pointer points to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    /// This many items.
    Fixed(u32),
    /// As many items as this parameter says.
    Items(String),
    /// As many bytes as this parameter says.
    Bytes(String),
    /// Up to a zero: the NUL of a string, or a key of zero in a property list.
    Terminated,
    /// It follows from these parameters by a rule of the command's own, such as a region and its pitches.
    DependsOn(Vec<String>),
}

impl Length {
    /// The parameter whose value is the length.
    pub fn parameter(&self) -> Option<&str> {
        match self {
            Self::Items(name) | Self::Bytes(name) => Some(name),
            Self::Fixed(_) | Self::Terminated | Self::DependsOn(_) => None,
        }
    }
}
