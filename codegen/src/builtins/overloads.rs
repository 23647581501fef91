//! The pure functions, with their overloads as Rust sees them: without address spaces, versions or extensions.

use std::collections::BTreeSet;
use std::fmt;

use clspec_registry::model::{BuiltinSignature, Builtins, ClType};
use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::ToTokens;

use crate::names::ident;

/// How the functions of a family get their signatures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Computation,
    Conversion,
    Reinterpretation,
    Memory,
}

impl Kind {
    /// `None` for a family that needs a running kernel.
    fn of(family: &str) -> Option<Self> {
        match family {
            "common" | "geometric" | "integer" | "math" | "relational" | "vector" => {
                Some(Self::Computation)
            }
            "conversion" => Some(Self::Conversion),
            "reinterpretation" => Some(Self::Reinterpretation),
            "load and store" => Some(Self::Memory),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    Signed,
    Unsigned,
    Float,
}

/// A scalar type. It prints as Rust names it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Element {
    pub class: Class,
    pub size: usize,
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.class {
            Class::Signed => 'i',
            Class::Unsigned => 'u',
            Class::Float => 'f',
        };
        write!(f, "{letter}{}", 8 * self.size)
    }
}

impl ToTokens for Element {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        ident(&self.to_string()).to_tokens(tokens);
    }
}

/// A scalar or a vector. It prints as OpenCL C names it, and its tokens are its Rust type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Value<'a> {
    pub element: Element,
    pub lanes: u8,
    name: &'a str,
}

impl<'a> Value<'a> {
    pub fn named(builtins: &'a Builtins, name: &'a str) -> Option<Self> {
        match *builtins.ty(name)? {
            ClType::Scalar { size, is_float, is_signed } => {
                let integer = if is_signed { Class::Signed } else { Class::Unsigned };
                let class = if is_float { Class::Float } else { integer };
                Some(Self { element: Element { class, size }, lanes: 1, name })
            }
            ClType::Vector { ref element, lanes } => {
                Some(Self { lanes, name, ..Self::named(builtins, element)? })
            }
            _ => None,
        }
    }

    /// Three lanes take the room of four.
    pub fn size(self) -> usize {
        self.element.size * usize::from(self.lanes).next_power_of_two()
    }

    pub fn rust_name(self) -> String {
        if self.lanes == 1 { self.element.to_string() } else { self.name.to_upper_camel_case() }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl ToTokens for Value<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        ident(&self.rust_name()).to_tokens(tokens);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Parameter<'a> {
    Value(Value<'a>),
    Offset,
    Source(Value<'a>),
    Destination(Value<'a>),
}

impl<'a> Parameter<'a> {
    fn named(builtins: &'a Builtins, name: &'a str) -> Option<Self> {
        match builtins.ty(name)? {
            ClType::Size { .. } => Some(Self::Offset),
            ClType::Pointer { to, space, is_const, .. } => {
                let is_read_only = *is_const || space.qualifier() == "constant";
                Value::named(builtins, to).map(if is_read_only {
                    Self::Source
                } else {
                    Self::Destination
                })
            }
            _ => Value::named(builtins, name).map(Self::Value),
        }
    }

    /// The value that is passed, or pointed to.
    pub fn value(self) -> Option<Value<'a>> {
        match self {
            Self::Value(value) | Self::Source(value) | Self::Destination(value) => Some(value),
            Self::Offset => None,
        }
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Overload<'a> {
    pub parameters: Vec<Parameter<'a>>,
    pub result: Option<Value<'a>>,
}

impl<'a> Overload<'a> {
    fn of(builtins: &'a Builtins, signature: &'a BuiltinSignature) -> Option<Self> {
        let parameters = signature.params.iter().map(|name| Parameter::named(builtins, name));
        let result = Value::named(builtins, &signature.returns);
        Some(Self { parameters: parameters.collect::<Option<_>>()?, result })
    }
}

pub(super) struct Function<'a> {
    pub name: &'a str,
    pub family: &'a str,
    pub kind: Kind,
    /// Never empty.
    pub overloads: Vec<Overload<'a>>,
}

impl<'a> Function<'a> {
    /// The result type, if every overload has the same.
    pub fn only_result(&self) -> Option<Value<'a>> {
        let result = self.overloads[0].result;
        result.filter(|_| self.overloads.iter().all(|overload| overload.result == result))
    }

    /// The number of parameters, if every overload has the same.
    pub fn arity(&self) -> Option<usize> {
        let arity = self.overloads[0].parameters.len();
        self.overloads.iter().all(|overload| overload.parameters.len() == arity).then_some(arity)
    }
}

pub(super) fn pure_functions(builtins: &Builtins) -> Vec<Function<'_>> {
    let functions = builtins.functions.iter().filter_map(|function| {
        let kind = Kind::of(&function.family)?;
        let signatures = builtins.overloads(function).iter().flat_map(|group| &group.signatures);
        let overloads: BTreeSet<_> =
            signatures.filter_map(|signature| Overload::of(builtins, signature)).collect();
        let overloads = overloads.into_iter().collect();
        Some(Function { name: &function.name, family: &function.family, kind, overloads })
    });
    functions.filter(|function| !function.overloads.is_empty()).collect()
}

/// The model has no names for parameters, so they get these.
pub(super) const PARAMETER_NAMES: [&str; 4] = ["x", "y", "z", "w"];
