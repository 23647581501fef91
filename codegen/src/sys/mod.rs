//! The raw bindings of a registry: everything under its C name.

mod commands;
mod constants;
pub(crate) mod structs;
pub(crate) mod tables;
mod types;

use clspec_registry::{Model, Result};

pub(crate) use self::structs::offset_name;
use crate::names::{Namespace, ident};
use crate::{Emitter, Files};

pub(crate) const EMITTERS: &[Emitter] = &[
    check_names,
    types::emit,
    structs::emit,
    constants::emit,
    commands::emit,
    tables::dispatch,
    tables::extensions,
];

/// Refuses a registry in which two items of the crate's root would have the same name.
fn check_names(model: &Model) -> Result<Files> {
    let mut root = Namespace::new(
        model,
        &["ext", "library", "Extension", "LoadError", "MissingFunction", "c_char", "c_void"],
    );
    let types = model.types.iter().map(|item| &item.name);
    let values = model
        .constants
        .iter()
        .map(|item| &item.name)
        .chain(model.macros.iter().map(|item| &item.name));
    for name in types.chain(values).chain(model.commands.iter().map(|item| &item.name)) {
        root.claim(ident(name), name)?;
    }
    Ok(Files::default())
}

/// The hand-written code of `clspec-sys`, for the bindings of another registry, which depend on no other crate of ours.
pub(crate) fn shared_code(model: &Model) -> Result<Files> {
    let mut files = Files::default();
    files.laid_out_rust("support.rs", include_str!("../../../generated/sys/src/support.rs"));
    files.laid_out_rust("loading.rs", include_str!("../../../generated/sys/src/loading.rs"));
    if model.extensions.iter().any(tables::has_table) {
        files
            .laid_out_rust("extension.rs", include_str!("../../../generated/sys/src/extension.rs"));
    }
    Ok(files)
}
