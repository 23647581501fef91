//! The raw bindings of a registry: everything under its C name.

mod commands;
mod constants;
pub(crate) mod structs;
pub(crate) mod tables;
mod types;

use clspec_registry::{Model, Result};
use quote::quote;

pub(crate) use self::structs::offset_name;
use crate::names::{Namespace, ident};
use crate::{Emitter, Files};

pub(crate) const EMITTERS: &[Emitter] = &[
    root,
    types::emit,
    structs::emit,
    constants::emit,
    commands::emit,
    tables::dispatch,
    tables::extensions,
];

fn root(model: &Model) -> Result<Files> {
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

    let has_extensions = model.extensions.iter().any(tables::has_table);
    let extension_modules = has_extensions.then(|| {
        quote!(
            pub mod ext;
            mod extension;
        )
    });
    let extension_items = has_extensions.then(|| {
        quote!(
            pub use self::extension::{Extension, MissingFunction};
        )
    });
    let mut files = Files::default();
    files.rust("lib.rs", quote! {
        #![doc = include_str!("../README.md")]
        #![cfg_attr(not(feature = "loading"), no_std)]
        #![allow(non_camel_case_types, non_snake_case, non_upper_case_globals, deprecated, unsafe_code)]
        #![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::approx_constant, clippy::upper_case_acronyms)]
        #![allow(clippy::single_match, clippy::module_inception)]
        #![allow(clippy::undocumented_unsafe_blocks, reason = "each emitted block passes on its function's `# Safety` contract")]

        #[cfg(feature = "alloc")]
        extern crate alloc;

        mod commands;
        mod constants;
        mod dispatch;
        #extension_modules
        #[cfg(feature = "loading")]
        mod loading;
        mod structs;
        mod support;
        mod types;

        #[allow(unused_imports)]
        use core::ffi::{c_char, c_void};

        pub use self::{commands::*, constants::*, dispatch::*, structs::*, types::*};
        #extension_items
        #[cfg(feature = "loading")]
        pub use self::loading::{LoadError, library};
    })?;
    files.verbatim("support.rs", include_str!("../../verbatim/sys/support.rs"));
    files.verbatim("loading.rs", include_str!("../../verbatim/sys/loading.rs"));
    if has_extensions {
        files.verbatim("extension.rs", include_str!("../../verbatim/sys/extension.rs"));
    }
    Ok(files)
}
