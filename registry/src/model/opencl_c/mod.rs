//! OpenCL C: its types, its functions with every generic type expanded, their error bounds, and its constants.

mod bounds;
mod images;
mod types;

use serde::{Deserialize, Serialize};

pub use self::bounds::*;
pub use self::images::*;
pub use self::types::*;
use super::{Source, Version, is_default};

/// What OpenCL C predefines. Records name a type by its spelling, which is the key of one of the `types`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Builtins {
    /// The types that have a name or that a function uses, sorted by spelling.
    pub types: Vec<KernelType>,
    /// What a compiler can have without naming it, sorted by name.
    pub features: Vec<Feature>,
    /// The functions, sorted by name.
    pub functions: Vec<Builtin>,
    /// The macros and enumerators that stand for numbers, sorted by name.
    pub constants: Vec<KernelConstant>,
    /// The error bounds, sorted by operation.
    pub bounds: Vec<ErrorBound>,
}

impl Builtins {
    /// The record of the type with this spelling.
    pub fn kernel_type(&self, name: &str) -> Option<&KernelType> {
        let index = self.types.binary_search_by(|ty| ty.name.as_str().cmp(name)).ok()?;
        Some(&self.types[index])
    }

    /// The type with this spelling.
    pub fn ty(&self, name: &str) -> Option<&ClType> {
        self.kernel_type(name).map(|ty| &ty.definition)
    }

    /// The function of this name.
    pub fn function(&self, name: &str) -> Option<&Builtin> {
        let index =
            self.functions.binary_search_by(|function| function.name.as_str().cmp(name)).ok()?;
        Some(&self.functions[index])
    }

    /// The overloads of `function`, wherever they are stored.
    pub fn overloads<'a>(&'a self, function: &'a Builtin) -> &'a [OverloadGroup] {
        let holder = function.same_as.as_ref().and_then(|name| self.function(name));
        &holder.unwrap_or(function).overloads
    }
}

/// One name of OpenCL C, such as `acos` or `convert_int4_sat`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Builtin {
    /// Its name.
    pub name: String,
    /// The kind of function, such as `math`. A name in two families, such as `max`, has the first.
    pub family: String,
    /// An earlier function with exactly the same overloads, which are then not repeated here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub same_as: Option<String>,
    /// Its overloads; [`Builtins::overloads`] follows `same_as`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overloads: Vec<OverloadGroup>,
    /// The files that declare it.
    pub sources: Vec<Source>,
}

/// The overloads of a function that need the same support.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OverloadGroup {
    /// The first version of OpenCL C that can have them.
    pub since: Version,
    /// The macros of the extensions and features that they need.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Vec<String>,
    /// The overloads.
    pub signatures: Vec<BuiltinSignature>,
}

/// One overload.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BuiltinSignature {
    /// The type of its result.
    pub returns: String,
    /// The type of each parameter.
    #[serde(default, skip_serializing_if = "is_default")]
    pub params: Vec<String>,
    /// What else is known of it, if it is an image function.
    #[serde(default, skip_serializing_if = "is_default")]
    pub image: Option<Box<ImageFacts>>,
}

/// An extension or optional feature that a compiler can have without defining its macro.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feature {
    /// The macro by which overloads and constants need it.
    pub name: String,
    /// Another macro that stands for the same thing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also_named: Option<String>,
    /// The first version of OpenCL C that must have it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub required_since: Option<Version>,
    /// The later version in which it became optional.
    #[serde(default, skip_serializing_if = "is_default")]
    pub optional_since: Option<Version>,
    /// The files that state it.
    pub sources: Vec<Source>,
}

/// A predefined macro, or an enumerator if its type is an enum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KernelConstant {
    /// Its name.
    pub name: String,
    /// Its type.
    #[serde(rename = "type")]
    pub ty: String,
    /// A decimal number, `inf` or `NaN`. That of a `float` or `half` is exact when it is read as a `double`.
    pub value: String,
    /// An expression with that value, which names nothing else.
    pub text: String,
    /// The first version of OpenCL C that must have it.
    pub since: Version,
    /// The macros of the extensions and features that it needs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Vec<String>,
    /// The API's constant of the same meaning, if it describes a sampler or an image format.
    #[serde(default, skip_serializing_if = "is_default")]
    pub api: Option<String>,
    /// The property of a sampler that it sets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sampler_field: Option<String>,
    /// The files that state it.
    pub sources: Vec<Source>,
}

impl KernelConstant {
    /// Its value, if that is an integer.
    pub fn integer(&self) -> Option<i128> {
        self.value.parse().ok()
    }
}
