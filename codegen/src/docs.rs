//! Doc comments, composed from facts. None of the specification's prose gets here.

use clspec_registry::Model;
use clspec_registry::model::{Availability, Command};
use proc_macro2::TokenStream;
use quote::quote;

/// Markdown as `///` lines.
pub(crate) fn comment(text: &str) -> TokenStream {
    let lines = text
        .trim()
        .lines()
        .map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    quote!(#(#[doc = #lines])*)
}

/// Names in backticks, parted by commas.
pub(crate) fn code_list<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

/// Sentences that say when an item exists.
pub(crate) fn availability(model: &Model, availability: &Availability) -> String {
    let title = &model.about.library.title;
    let extensions = code_list(&availability.extensions);
    let mut text = match (availability.since, extensions.is_empty()) {
        (Some(since), true) => format!("Since {title} {since}."),
        (Some(since), false) => format!("Since {title} {since}, or with {extensions}."),
        (None, false) => format!("Needs {extensions}."),
        (None, true) => String::new(),
    };
    if let Some(version) = availability.deprecated {
        text += &format!(" Deprecated by {title} {version}.");
    }
    if availability.experimental {
        text += " Experimental: it may change or go.";
    }
    text
}

/// A sentence that links to the official page of a command or extension.
pub(crate) fn link(model: &Model, name: &str) -> String {
    model.page_url(name).map(|url| format!("[Reference page]({url}).")).unwrap_or_default()
}

/// The page of an item that only an extension has, which is described with that extension.
pub(crate) fn extension_page(availability: &Availability) -> Option<&str> {
    availability.extensions.first().filter(|_| availability.since.is_none()).map(String::as_str)
}

/// A command's availability, link, C prototype and error codes.
pub(crate) fn command(model: &Model, command: &Command) -> String {
    let link = link(model, extension_page(&command.availability).unwrap_or(&command.name));
    let mut text = format!(
        "{} {link}\n\n```c\n{}\n```",
        availability(model, &command.availability),
        command.prototype()
    );
    if !command.errors.is_empty() {
        text += "\n\n# Errors\n";
        text.extend(command.errors.iter().map(|error| format!("\n- `{}`", error.code)));
    }
    text
}
