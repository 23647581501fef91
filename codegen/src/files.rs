//! Output in memory. Nothing reaches the disk until all of it has been made.

use std::collections::{BTreeMap, BTreeSet};

use clspec_registry::{Error, Result};
use proc_macro2::TokenStream;
use quote::quote;

use crate::names::ident;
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
        self.laid_out_rust(path, &text);
        Ok(())
    }

    /// Adds Rust code that is already laid out, under the banner.
    pub(crate) fn laid_out_rust(&mut self, path: impl Into<String>, code: &str) {
        self.texts.insert(path.into(), BANNER.to_owned() + &code.replace("\r\n", "\n"));
    }

    /// Gives the top folder, and each other that has none, a `mod.rs` that declares what is in it.
    pub(crate) fn declare_modules(&mut self) -> Result<()> {
        let mut folders: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for path in self.texts.keys() {
            let mut folder = String::new();
            for part in path.split('/').filter(|part| *part != "mod.rs") {
                let module = part.trim_end_matches(".rs");
                folders.entry(folder.clone()).or_default().insert(module.to_owned());
                folder.extend([module, "/"]);
            }
        }
        for (folder, modules) in folders {
            let path = format!("{folder}mod.rs");
            if self.get(&path).is_some() {
                continue;
            }
            let modules = modules.iter().map(|module| ident(module));
            let lints = folder.is_empty().then(lints_of_emitted_code);
            let about = " The emitted files of this folder.";
            self.rust(path, quote!(#![doc = #about] #lints #(pub mod #modules;)*))?;
        }
        Ok(())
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

/// The lints that code in the shape of a C API cannot meet.
fn lints_of_emitted_code() -> TokenStream {
    quote! {
        #![allow(clippy::approx_constant, clippy::too_many_arguments, clippy::type_complexity)]
        #![allow(clippy::module_inception, clippy::single_match, clippy::upper_case_acronyms)]
        #![allow(
            clippy::undocumented_unsafe_blocks,
            reason = "each block passes on its function's `# Safety` contract"
        )]
    }
}

impl FromIterator<(String, String)> for Files {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(texts: I) -> Self {
        Self { texts: texts.into_iter().collect(), owned_folders: BTreeSet::new() }
    }
}
