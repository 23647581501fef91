//! The functions of OpenCL C, with every generic type expanded.

use serde::{Deserialize, Serialize};

use super::{Source, Version, is_default};

/// The functions that have reference pages, and the image functions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Builtins {
    /// The functions, sorted by name.
    pub functions: Vec<Builtin>,
}

impl Builtins {
    /// The function of this name.
    pub fn function(&self, name: &str) -> Option<&Builtin> {
        self.functions
            .binary_search_by(|function| function.name.as_str().cmp(name))
            .ok()
            .map(|at| &self.functions[at])
    }

    /// The overloads of `function`, wherever they are stored.
    pub fn overloads<'a>(&'a self, function: &'a Builtin) -> &'a [OverloadGroup] {
        &function
            .same_as
            .as_ref()
            .and_then(|name| self.function(name))
            .unwrap_or(function)
            .overloads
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
    /// The first version of OpenCL C whose pages have them.
    pub since: Version,
    /// The macros of the extensions and features that they need. OpenCL C 2.0 has every `__opencl_c_*` feature.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Vec<String>,
    /// Each as `result(parameter, parameter)`, with the address space of every pointer written out.
    pub signatures: Vec<String>,
}
