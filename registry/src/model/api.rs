//! The host API: constants and their groups, commands, extensions and info queries.

use serde::{Deserialize, Serialize};

use super::{Availability, CType, Expr, RoleKind, Signature, Source, Version, is_default};

/// An enumerant or an object-like macro.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Constant {
    /// The C name.
    pub name: String,
    /// The C type that it is used as.
    #[serde(rename = "type")]
    pub ty: String,
    /// The value in decimal, or `inf`, `-inf` or `NaN`.
    pub value: String,
    /// The value with 32-bit pointers, where that differs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value32: Option<String>,
    /// The C expression that the registry gives.
    pub expression: String,
    /// The [`Group`]s that it belongs to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub groups: Vec<String>,
    /// When it exists.
    #[serde(flatten)]
    pub availability: Availability,
    /// The files that state it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: Vec<Source>,
}

impl Constant {
    /// The value, unless it is floating-point.
    pub fn integer(&self) -> Option<i128> {
        self.value.parse().ok()
    }
}

/// A function-like macro on `unsigned int` values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Macro {
    /// The C name.
    pub name: String,
    /// The names of its parameters.
    pub params: Vec<String>,
    /// What it expands to.
    pub body: Expr,
    /// When it exists.
    #[serde(flatten)]
    pub availability: Availability,
    /// The files that state it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: Vec<Source>,
}

/// A set of constants that are used in the same place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// The C type's name, or a name from the corrections if C has none.
    pub name: String,
    /// The C type of its values.
    #[serde(rename = "type")]
    pub ty: String,
    /// How its values are used.
    pub kind: GroupKind,
    /// The commands that answer its queries, the core one first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub getters: Vec<String>,
    /// Leading words of its constants that say nothing within the group, besides those of its name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prefix: Option<String>,
}

/// How the values of a [`Group`] are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupKind {
    /// One at a time.
    Enum,
    /// Combined with `|`.
    Flags,
    /// As names of [`Query`]s.
    Info,
    /// As status codes.
    Errors,
    /// As true and false.
    Bool,
}

/// A function of the API.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    /// The C name.
    pub name: String,
    /// What it takes and returns.
    #[serde(flatten)]
    pub signature: Signature,
    /// What its result stands for, if it has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub result: Option<RoleKind>,
    /// When it exists.
    #[serde(flatten)]
    pub availability: Availability,
    /// The codes that it is documented to fail with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub errors: Vec<CommandError>,
    /// The files that state it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: Vec<Source>,
}

impl Command {
    /// The C prototype, a parameter to a line.
    pub fn prototype(&self) -> String {
        let Signature { returns, params } = &self.signature;
        let first_break = if params.len() > 1 { "\n    " } else { "" };
        format!(
            "{returns} {}({first_break}{});",
            self.name,
            self.signature.parameter_list(",\n    ")
        )
    }
}

/// A code that a [`Command`] can fail with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommandError {
    /// The constant's name.
    pub code: String,
    /// The files that state it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: Vec<Source>,
}

/// An extension.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extension {
    /// The name that platforms and devices advertise.
    pub name: String,
    /// The revision that the registry describes, such as `1.0.0`.
    #[serde(skip_serializing_if = "is_default")]
    pub revision: Option<String>,
    /// The versions and extensions that it needs: `+` is and, `,` is or.
    #[serde(skip_serializing_if = "is_default")]
    pub depends: Option<String>,
    /// The core version that took it in.
    #[serde(skip_serializing_if = "is_default")]
    pub promoted_to: Option<Version>,
    /// The version or extension that replaces it.
    #[serde(skip_serializing_if = "is_default")]
    pub obsoleted_by: Option<String>,
    /// It may still change or go.
    #[serde(skip_serializing_if = "is_default")]
    pub experimental: bool,
    /// The specification no longer has it; it stays because clspec released it.
    #[serde(skip_serializing_if = "is_default")]
    pub dropped: bool,
    /// The sources have a chapter on it, and so it has an official reference page.
    #[serde(skip_serializing_if = "is_default")]
    pub has_page: bool,
    /// The commands that every implementation of it has.
    #[serde(skip_serializing_if = "is_default")]
    pub commands: Vec<String>,
    /// The commands that depend on something more, or are deprecated.
    #[serde(skip_serializing_if = "is_default")]
    pub optional_commands: Vec<String>,
}

/// The struct of function pointers through which a loader calls a driver.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dispatch {
    /// The struct's name.
    pub name: String,
    /// The commands, in memory order. One that the registry lacks still takes up its slot.
    pub slots: Vec<String>,
}

/// Something that a getter can be asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    /// The constant that names it.
    pub name: String,
    /// The command that answers it.
    pub getter: String,
    /// The [`Group`] of that command's queries.
    pub group: String,
    /// The C type of the answer, if any source states it. Text is `char[]`.
    #[serde(rename = "type", default, skip_serializing_if = "is_default")]
    pub ty: Option<CType>,
    /// What the answer means, where its C type misleads.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reading: Option<Reading>,
    /// clspec released it without a type, so it stays readable as bytes under that name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub released_untyped: bool,
    /// The files that state its type.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: Vec<Source>,
}

/// How to read an answer whose C type misleads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    /// As binary data, not text.
    Bytes,
    /// As a value of this [`Group`].
    Group(String),
    /// The driver writes through pointers that the caller gives, to buffers as large as this query says.
    BuffersSizedBy(String),
}
