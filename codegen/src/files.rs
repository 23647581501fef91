//! Output in memory. Nothing reaches the disk until all of it has been made.

use std::collections::{BTreeMap, BTreeSet};

use clspec_registry::{Error, Result};
use proc_macro2::TokenStream;

use crate::rust;

const BANNER: &str =
    "// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.\n\n";

/// Texts by relative path, and the folders that hold nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    texts: BTreeMap<String, String>,
    owned_folders: BTreeSet<String>,
}

impl Files {
    /// Adds Rust code, formatted and under the banner.
    pub(crate) fn rust(&mut self, path: impl Into<String>, code: TokenStream) -> Result<()> {
        let path = path.into();
        let text = rust::format(code)
            .map_err(|error| Error::about(&path, format!("the emitter wrote bad Rust: {error}")))?;
        self.verbatim(path, &text);
        Ok(())
    }

    /// Adds hand-written Rust code under the banner.
    pub(crate) fn verbatim(&mut self, path: impl Into<String>, code: &str) {
        self.texts.insert(path.into(), BANNER.to_owned() + &code.replace("\r\n", "\n"));
    }

    /// Moves the files into a folder, in which any other file is a leftover.
    pub(crate) fn into_folder(self, folder: &str) -> Self {
        let texts =
            self.texts.into_iter().map(|(path, text)| (format!("{folder}/{path}"), text)).collect();
        Self { texts, owned_folders: [folder.to_owned()].into() }
    }

    /// All the parts as one, or the first error among them.
    pub(crate) fn merged(parts: Vec<Result<Self>>) -> Result<Self> {
        let mut whole = Self::default();
        for part in parts {
            let part = part?;
            whole.owned_folders.extend(part.owned_folders);
            for (path, text) in part.texts {
                if whole.texts.insert(path.clone(), text).is_some() {
                    return Err(Error::about(path, "two emitters write this file"));
                }
            }
        }
        Ok(whole)
    }

    /// The text at a path.
    pub fn get(&self, path: &str) -> Option<&str> {
        self.texts.get(path).map(String::as_str)
    }

    /// Each path with its text, sorted by path.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.texts.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    pub(crate) fn owned_folders(&self) -> impl Iterator<Item = &str> {
        self.owned_folders.iter().map(String::as_str)
    }
}

impl FromIterator<(String, String)> for Files {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(texts: I) -> Self {
        Self { texts: texts.into_iter().collect(), owned_folders: BTreeSet::new() }
    }
}
