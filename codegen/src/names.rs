//! Rust names for C names. Each depends only on the name and its group, so a newer spec cannot change it.

use std::collections::HashMap;

use clspec_registry::model::{Availability, Constant, Group};
use clspec_registry::{Model, Result};
use heck::{ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Span};

const KEYWORDS: &[&str] = &[
    "Self", "abstract", "as", "async", "await", "become", "box", "break", "const", "continue",
    "crate", "do", "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if",
    "impl", "in", "let", "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub",
    "ref", "return", "self", "static", "struct", "super", "trait", "true", "try", "type", "typeof",
    "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];

/// A name as an identifier. A keyword gets `_` after it, and a leading digit gets one before it.
pub(crate) fn ident(name: &str) -> Ident {
    let mut name: String =
        name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
    if !name.starts_with(|first: char| !first.is_ascii_digit()) {
        name.insert(0, '_');
    }
    if KEYWORDS.contains(&name.as_str()) || name == "_" {
        name.push('_');
    }
    Ident::new(&name, Span::call_site())
}

/// A group's name less the API's prefix: `channel_order`.
pub(crate) fn group_stem(group: &Group) -> &str {
    if group.name == group.ty { without_first_word(&group.name) } else { &group.name }
}

/// The Rust type of a group: `ChannelOrder`.
pub(crate) fn group_type(group: &Group) -> Ident {
    ident(&group_stem(group).to_upper_camel_case())
}

/// A command's name less the API's prefix: `GetDeviceInfo`.
pub(crate) fn command_stem(command: &str) -> String {
    without_first_word(&command.to_snake_case()).to_upper_camel_case()
}

pub(crate) fn without_first_word(name: &str) -> &str {
    name.split_once('_').map_or(name, |(_, rest)| rest)
}

/// A constant's name within a group, less the leading words that the group's name already says.
pub(crate) fn member(group: &Group, constant: &Constant) -> Ident {
    let (words, start) = member_words(group, constant);
    ident(&words[start..].join("_"))
}

/// The method that reads an info query. It keeps one more word rather than be a keyword: `device_type`.
pub(crate) fn getter(group: &Group, constant: &Constant) -> String {
    let (words, start) = member_words(group, constant);
    let from = |start: usize| words[start..].join("_").to_lowercase();
    if KEYWORDS.contains(&from(start).as_str()) {
        from(start.saturating_sub(1))
    } else {
        from(start)
    }
}

/// A constant's words in upper case, and the first one to keep.
fn member_words(group: &Group, constant: &Constant) -> (Vec<String>, usize) {
    let words: Vec<_> = constant.name.split('_').map(str::to_uppercase).collect();
    let prefix = group.prefix.as_deref().unwrap_or(group_stem(group)).to_uppercase();
    let mut prefix_words = prefix.split('_');
    // A long word may be cut short: the prefix `ADDRESSING` covers `ADDRESS`.
    let is_in_prefix = |word: &&String| {
        prefix_words.any(|other| other == *word || (word.len() > 4 && other.starts_with(*word)))
    };
    let mut start = 1 + words.iter().skip(1).take_while(is_in_prefix).count();

    // What is left must start with a letter, and be more than a vendor's tag.
    let is_tag = |word: &String| vendor_of(&constant.availability).eq_ignore_ascii_case(word);
    let last_word =
        words.len().saturating_sub(if words.last().is_some_and(is_tag) { 2 } else { 1 });
    start = start.min(last_word);
    while start > 0 && !words[start].starts_with(|first: char| first.is_ascii_alphabetic()) {
        start -= 1;
    }
    (words, start)
}

/// The file that an item goes into: `core_api`, or the vendor of its first extension.
pub(crate) fn vendor_of(availability: &Availability) -> &str {
    match (availability.since, availability.extensions.first()) {
        (None, Some(extension)) => vendor_of_extension(extension),
        _ => "core_api",
    }
}

pub(crate) fn vendor_of_extension(extension: &str) -> &str {
    extension
        .split('_')
        .nth(1)
        .filter(|word| word.starts_with(|first: char| first.is_ascii_alphabetic()))
        .unwrap_or("other")
}

/// One Rust namespace, in which two C names must not end up the same.
pub(crate) struct Namespace<'a> {
    model: &'a Model,
    taken: HashMap<String, String>,
}

impl<'a> Namespace<'a> {
    /// A namespace in which hand-written code already has the `reserved` names.
    pub(crate) fn new(model: &'a Model, reserved: &[&str]) -> Self {
        Self {
            model,
            taken: reserved
                .iter()
                .map(|&name| (name.to_owned(), "an item of clspec's own".to_owned()))
                .collect(),
        }
    }

    /// Gives `name` to the item that C calls `c_name`.
    pub(crate) fn claim(&mut self, name: Ident, c_name: &str) -> Result<Ident> {
        let at = self.model.locations.get(c_name).map(|at| format!(" ({at})")).unwrap_or_default();
        match self.taken.insert(name.to_string(), format!("`{c_name}`{at}")) {
            Some(first) => Err(self.model.error(
                c_name,
                format!("`{c_name}` collides with {first}: both are `{name}` in Rust"),
            )),
            None => Ok(name),
        }
    }
}
