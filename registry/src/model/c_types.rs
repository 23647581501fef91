//! C types, declarations and expressions.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Availability, Role, Source, is_default};

/// The type of a parameter, member or info query. It prints as C, such as `const char*[]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum CType {
    /// One of C's own types, or a [`Type`] of the model.
    Named(String),
    /// A pointer.
    Pointer {
        /// What it points to.
        pointer: Box<CType>,
        /// Whether that is `const`.
        #[serde(rename = "const", default, skip_serializing_if = "is_default")]
        is_const: bool,
    },
    /// An array.
    Array {
        /// The element type.
        array: Box<CType>,
        /// A number or a constant's name; none if the length varies.
        #[serde(default, skip_serializing_if = "is_default")]
        len: Option<String>,
    },
    /// A pointer to a function.
    Callback {
        /// The function's signature.
        callback: Box<Signature>,
    },
}

/// What a function takes and returns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature {
    /// The result type.
    pub returns: CType,
    /// The parameters, in order.
    pub params: Vec<Param>,
}

/// A parameter of a function. It prints as its C declaration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Param {
    /// Its name; empty if a callback leaves it out.
    pub name: String,
    /// Its type, with arrays decayed to pointers.
    #[serde(rename = "type")]
    pub ty: CType,
    /// What it is for. A callback's own parameters have none, nor has a pointer whose length is not known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: Option<Role>,
}

/// A named type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Type {
    /// The C name.
    pub name: String,
    /// What it is.
    #[serde(flatten)]
    pub definition: Definition,
    /// What its values stand for, where bindings should offer more than the C type.
    #[serde(default, skip_serializing_if = "is_default")]
    pub meaning: Option<Meaning>,
    /// When it exists.
    #[serde(flatten)]
    pub availability: Availability,
    /// The files that state it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: Vec<Source>,
}

/// What the values of a [`Type`] stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meaning {
    /// Major, minor and patch numbers packed into one integer.
    Version,
    /// A packed version and a name.
    NameVersion,
    /// A channel order and a channel type.
    ImageFormat,
    /// The bits of a 16-bit floating-point number.
    Half,
}

/// The kinds of named type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Definition {
    /// Another name for a type.
    Alias {
        /// That type.
        of: CType,
    },
    /// A pointer to a struct that is never defined.
    Handle {
        /// The struct's tag.
        tag: String,
    },
    /// A type that is only ever pointed to.
    Opaque,
    /// A struct.
    Struct(Struct),
    /// A vector such as `cl_float4`, aligned to its size. Three lanes take the room of four.
    Vector {
        /// The type of a lane.
        element: String,
        /// How many lanes there are.
        lanes: usize,
    },
}

/// A struct's members and layout.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Struct {
    /// The members, in order.
    pub members: Vec<Member>,
    /// Its size in bytes.
    pub size: Bytes,
    /// Its alignment in bytes.
    pub align: Bytes,
    /// Every byte belongs to a number: it has no padding and no pointer, on any platform.
    #[serde(default, skip_serializing_if = "is_default")]
    pub plain: bool,
    /// C gives it no name: it is declared inside the one struct that has it as a member.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nested: bool,
}

/// A size, alignment or offset, on each kind of platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bytes {
    /// With 64-bit pointers.
    pub bits64: usize,
    /// With 32-bit pointers.
    pub bits32: usize,
    /// On 32-bit x86 outside Windows, which aligns 64-bit numbers to four bytes.
    pub i386: usize,
}

/// A member of a struct.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// The C name.
    pub name: String,
    /// The other names of an anonymous union whose members share one type.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aliases: Vec<String>,
    /// Its type.
    #[serde(rename = "type")]
    pub ty: CType,
    /// Its offset in bytes.
    pub offset: Bytes,
}

/// A C constant expression.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expr {
    /// A number as written, with its suffix.
    Literal(String),
    /// A constant or a macro's parameter.
    Name(String),
    /// An operator and its operand.
    Unary(String, Box<Expr>),
    /// An operator and its operands.
    Binary(String, Box<Expr>, Box<Expr>),
    /// A type's name and the value converted to it.
    Cast(String, Box<Expr>),
}

impl CType {
    /// The name, if this is a plain named type.
    pub fn name(&self) -> Option<&str> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }

    /// Every type name that this type mentions.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Named(name) => vec![name],
            Self::Pointer { pointer: inner, .. } | Self::Array { array: inner, .. } => {
                inner.names()
            }
            Self::Callback { callback } => callback.type_names(),
        }
    }

    /// The C declaration of `name` with this type.
    pub fn declare(&self, name: &str) -> String {
        match self {
            Self::Array { array, len } => {
                format!("{}[{}]", array.declare(name), len.as_deref().unwrap_or(""))
            }
            Self::Callback { callback } => {
                format!("{} (*{name})({})", callback.returns, callback.parameter_list(", "))
            }
            _ => format!("{self} {name}").trim_end().to_owned(),
        }
    }
}

impl fmt::Display for CType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(name),
            Self::Pointer { pointer, is_const: false } => write!(f, "{pointer}*"),
            Self::Pointer { pointer, is_const: true } if pointer.name().is_some() => {
                write!(f, "const {pointer}*")
            }
            Self::Pointer { pointer, is_const: true } => write!(f, "{pointer} const*"),
            Self::Array { .. } | Self::Callback { .. } => f.write_str(&self.declare("")),
        }
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.ty.declare(&self.name))
    }
}

impl Signature {
    /// Every type name that the signature mentions.
    pub fn type_names(&self) -> Vec<&str> {
        self.params
            .iter()
            .map(|param| &param.ty)
            .chain([&self.returns])
            .flat_map(CType::names)
            .collect()
    }

    /// The C text between the parentheses.
    pub fn parameter_list(&self, separator: &str) -> String {
        if self.params.is_empty() {
            return "void".to_owned();
        }
        self.params.iter().map(Param::to_string).collect::<Vec<_>>().join(separator)
    }
}
