//! Tables of function pointers: the dispatch table, and one per extension.

use std::ffi::CString;

use clspec_registry::model::{Availability, Command, Extension};
use clspec_registry::{Model, Result};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use crate::names::{ident, vendor_of_extension};
use crate::rust::{self, Folder};
use crate::{Files, docs};

pub(super) const SAFETY: &str = "\n\n# Safety\n\nThe arguments must be valid for the C function.";

/// The command that a slot of the dispatch table can hold.
pub(crate) fn slotted<'a>(model: &'a Model, slot: &str) -> Option<&'a Command> {
    model.command(slot).filter(|command| !command.availability.experimental)
}

pub(super) fn has_table(extension: &Extension) -> bool {
    !(extension.commands.is_empty() && extension.optional_commands.is_empty())
}

/// What a call evaluates to when it cannot be made: it reports `code` the way the function reports errors.
pub(super) fn refusal(model: &Model, command: &Command, code: &str) -> TokenStream {
    let constant = model.constant(code);
    let code = if constant.is_some() {
        ident(code).into()
    } else {
        proc_macro2::TokenTree::from(Literal::i32_unsuffixed(-1))
    };
    let status = command
        .signature
        .params
        .iter()
        .find(|param| Some(&param.name) == model.about.library.status_parameter.as_ref());
    match (command.signature.returns.name(), status) {
        (Some("void"), _) => quote!({}),
        (Some(ty), _) if constant.is_some_and(|constant| constant.ty == ty) => quote!(#code),
        (_, Some(status)) => {
            let status = ident(&status.name);
            quote!(unsafe { crate::support::refuse(#status, #code) })
        }
        _ => quote!(Default::default()),
    }
}

pub(super) fn dispatch(model: &Model) -> Result<Files> {
    let library = &model.about.library;
    let name = ident(&model.dispatch.name);
    let mut fields = Vec::new();
    let mut empty = Vec::new();
    let mut loaded = Vec::new();
    let mut methods = Vec::new();
    for (index, slot) in model.dispatch.slots.iter().enumerate() {
        if let Some(command) = slotted(model, slot) {
            let field = ident(slot);
            fields.push(self::field(command));
            empty.push(quote!(#field: None));
            loaded.push(load(command));
            methods.push(method(model, command));
        } else {
            let field = format_ident!("_slot_{index}");
            fields.push(quote!(#field: usize));
            empty.push(quote!(#field: 0));
            loaded.push(quote!(#field: 0));
        }
    }
    let about = docs::comment(&format!(
        "The functions of a library or driver, in the order of the C struct if there is one.\n\n\
         Each slot has a method that calls it. An empty slot fails with `{}`.",
        library.no_function
    ));
    let slots = rust::number(model.dispatch.slots.len());
    let resolver = library.resolver.as_deref().and_then(|name| slotted(model, name));
    let for_platform =
        resolver.filter(|_| model.extensions.iter().any(has_table)).and_then(for_platform);

    let file_lists = library_file_lists(model);

    let mut files = Files::default();
    files.rust(
        "dispatch.rs",
        quote! {
            //! The table of the library's functions.
            use core::ffi::CStr;
            use crate::*;

            #file_lists
            #[cfg(feature = "loading")]
            pub(crate) type Table = #name;

            #about
            #[repr(C)]
            #[derive(Clone, Copy)]
            #[non_exhaustive]
            pub struct #name { #(#fields),* }

            crate::support::table!(#name);
            const _: () = assert!(size_of::<#name>() == size_of::<[usize; #slots]>());

            impl #name {
                /// A table with every slot empty.
                pub const EMPTY: Self = Self { #(#empty),* };

                /// Fills each slot with what `resolve` returns for the function's name; null leaves it empty.
                ///
                /// # Safety
                ///
                /// Each other address must be that function's, and stay valid while the table is used.
                pub unsafe fn load(resolve: &mut dyn FnMut(&CStr) -> *const c_void) -> Self {
                    use crate::support::function;
                    unsafe { Self { #(#loaded),* } }
                }

                #for_platform
                #(#methods)*
            }
        },
    )?;
    Ok(files)
}

/// The file names under which the library is looked for, as one constant for each operating system.
fn library_file_lists(model: &Model) -> TokenStream {
    const OTHER: &str = "other";
    let files = &model.about.library.files;
    let named_systems: Vec<_> = files.keys().filter(|system| *system != OTHER).collect();
    let lists = files.iter().map(|(system, names)| {
        let is_system = if system == OTHER {
            quote!(not(any(#(target_os = #named_systems),*)))
        } else {
            quote!(target_os = #system)
        };
        quote! {
            #[cfg(all(feature = "loading", #is_system))]
            pub(crate) const LIBRARY_FILES: &[&str] = &[#(#names),*];
        }
    });
    lists.collect()
}

/// The method that loads an extension through `resolver`, whose first parameter is a platform.
fn for_platform(resolver: &Command) -> Option<TokenStream> {
    let resolve = ident(&resolver.name);
    let platform = rust::c_type(&resolver.signature.params.first()?.ty);
    Some(quote! {
        /// Loads an extension's functions for one platform. They may be used with no other.
        ///
        /// This does not check that the platform or its devices advertise the extension, which a
        /// loader may not know, nor that its revision is [`Extension::REVISION`].
        ///
        /// # Safety
        ///
        /// `platform` must be one of this table's.
        pub unsafe fn extension<E: Extension>(&self, platform: #platform) -> Result<E, MissingFunction> {
            unsafe { E::load(&mut |name| self.#resolve(platform, name.as_ptr())) }
        }
    })
}

pub(super) fn extensions(model: &Model) -> Result<Files> {
    let mut files = Files::default();
    let mut folder = Folder::default();
    for extension in model.extensions.iter().filter(|extension| has_table(extension)) {
        folder.add(vendor_of_extension(&extension.name), extension_table(model, extension));
    }
    if model.extensions.iter().any(has_table) {
        let imports = quote!(
            use core::ffi::CStr;
            use crate::support::function;
            use crate::*;
        );
        folder.write(
            &mut files,
            "ext",
            "The functions of each extension, as a table to load for a platform",
            imports,
        )?;
    }
    Ok(files)
}

fn extension_table(model: &Model, extension: &Extension) -> TokenStream {
    let c_name = &extension.name;
    let name = ident(&extension.name);
    let availability = Availability {
        experimental: extension.experimental,
        dropped: extension.dropped,
        ..Availability::default()
    };
    let gate = rust::gate(&availability);
    let status = rust::status(&availability);
    let about = format!(
        "The functions of `{name}`.{} {}",
        docs::availability(model, &availability),
        docs::link(model, c_name)
    );
    let about = docs::comment(&about);

    let commands = extension
        .commands
        .iter()
        .chain(&extension.optional_commands)
        .filter_map(|name| model.command(name));
    let fields = commands.clone().map(field);
    let loaded = commands.clone().map(load);
    let methods = commands.map(|command| method(model, command));
    let required = extension.commands.iter().map(|name| {
        let field = ident(name);
        quote!((#name, table.#field.is_some()))
    });
    let revision = rust::revision(extension).map(|numbers| quote!([#numbers]));
    let revision = rust::option(revision);
    let experimental = extension.experimental;
    quote! {
        #about #status
        #[derive(Clone, Copy)]
        #[non_exhaustive]
        pub struct #name { #(#fields),* }

        #gate crate::support::table!(#name);

        #gate
        impl Extension for #name {
            const NAME: &'static str = #c_name;
            const REVISION: Option<[u32; 3]> = #revision;
            const EXPERIMENTAL: bool = #experimental;
            unsafe fn load(resolve: &mut dyn FnMut(&CStr) -> *const c_void) -> Result<Self, MissingFunction> {
                let table = unsafe { Self { #(#loaded),* } };
                MissingFunction::check(Self::NAME, &[#(#required),*]).map(|()| table)
            }
        }

        #gate
        impl #name { #(#methods)* }
    }
}

fn field(command: &Command) -> TokenStream {
    let name = ident(&command.name);
    let about = docs::comment(&format!("The slot of [`type@{name}`]."));
    quote!(#about pub #name: Option<#name>)
}

fn load(command: &Command) -> TokenStream {
    let name = ident(&command.name);
    let symbol = Literal::c_string(&CString::new(&*command.name).unwrap_or_default());
    quote!(#name: function(resolve(#symbol)))
}

fn method(model: &Model, command: &Command) -> TokenStream {
    let name = ident(&command.name);
    let status = rust::status(&command.availability);
    let about = docs::comment(&format!("Calls [`type@{name}`].{SAFETY}"));
    let params = rust::parameters(&command.signature);
    let returns = rust::return_type(&command.signature);
    let args = command.signature.params.iter().map(|param| ident(&param.name));
    let refusal = refusal(model, command, &model.about.library.no_function);
    quote! {
        #about #status
        #[inline]
        pub unsafe fn #name(&self, #(#params),*) #returns {
            match self.#name {
                Some(function) => unsafe { function(#(#args),*) },
                None => #refusal,
            }
        }
    }
}
