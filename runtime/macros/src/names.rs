//! Rust names for the names of OpenCL C.

use std::collections::HashSet;

use proc_macro2::{Ident, Span};

/// The keywords that cannot be written with `r#`.
const UNUSABLE: [&str; 5] = ["_", "crate", "self", "Self", "super"];

/// The names that are taken in one scope.
pub struct Scope(HashSet<String>);

impl Scope {
    pub fn new(reserved: &[&str]) -> Self {
        Self(UNUSABLE.iter().chain(reserved).map(|name| name.to_string()).collect())
    }

    /// Takes `wanted`, with as many underscores after it as make it free.
    pub fn take(&mut self, wanted: &str) -> Ident {
        let mut name = wanted.replace(|character: char| !character.is_ascii_alphanumeric(), "_");
        while name.is_empty() || self.0.contains(&name) {
            name.push('_');
        }
        let identifier = Ident::new_raw(&name, Span::call_site());
        self.0.insert(name);
        identifier
    }
}
