//! The text about one item: a title, and lines of facts under it.

use std::fmt::{Display, Write};

use clspec::api::Version;

use super::rust_names;

pub const API_SPECIFICATION: &str =
    "https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html";
pub const LANGUAGE_SPECIFICATION: &str =
    "https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html";
/// A list is wrapped so that its part of a line has at most this many columns.
const LIST_WIDTH: usize = 84;

pub struct Entry(String);

impl Entry {
    pub fn new(title: impl Display) -> Self {
        Self(title.to_string())
    }

    pub fn fact(&mut self, label: &str, text: impl Display) {
        _ = write!(self.0, "\n  {label:<12} {text}");
    }

    /// One item to a line.
    pub fn lines(&mut self, label: &str, lines: impl IntoIterator<Item = impl Display>) {
        for (at, line) in lines.into_iter().enumerate() {
            self.fact(if at == 0 { label } else { "" }, line);
        }
    }

    /// As many items to a line as fit.
    pub fn list(&mut self, label: &str, items: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut lines = Vec::<String>::new();
        for item in items {
            match lines.last_mut().filter(|line| line.len() + item.as_ref().len() < LIST_WIDTH) {
                Some(line) => line.extend([" ", item.as_ref()]),
                None => lines.push(item.as_ref().to_owned()),
            }
        }
        self.lines(label, lines);
    }

    pub fn availability(&mut self, since: Option<Version>, extensions: &[&str]) {
        if let Some(version) = since {
            self.fact("since", format_args!("OpenCL {}", major_and_minor(version)));
        }
        self.list("extension", extensions);
    }

    pub fn rust_names(&mut self, c_name: &str) {
        self.lines("in Rust", rust_names::paths_of(c_name));
    }

    pub fn end(mut self, link: &str) -> String {
        self.fact("link", link);
        self.0 + "\n"
    }
}

pub fn major_and_minor(version: Version) -> String {
    format!("{}.{}", version.major(), version.minor())
}
