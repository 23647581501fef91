//! Typedefs, handles, opaque types and vectors.

use std::collections::HashSet;

use clspec_registry::model::{Definition, Type};
use clspec_registry::{Model, Result};
use proc_macro2::TokenStream;
use quote::quote;

use crate::names::{ident, vendor_of};
use crate::rust::{self, Folder};
use crate::{Files, docs};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut folder = Folder::default();
    let mut tags = HashSet::new();
    for ty in model.types.iter().filter(|ty| ty.name != model.dispatch.name) {
        let name = ident(&ty.name);
        let (module, about, item) = match &ty.definition {
            Definition::Alias { of } => {
                let target = rust::c_type(of);
                (
                    vendor_of(&ty.availability),
                    format!("`typedef {};`", of.declare(&ty.name)),
                    quote!(pub type #name = #target;),
                )
            }
            Definition::Handle { tag } => {
                if tags.insert(tag) && model.ty(tag).is_none() {
                    let about = docs::comment(&format!("What a `{name}` points to."));
                    let item = opaque(tag);
                    folder.add("opaque", quote!(#about #item));
                }
                let tag = ident(tag);
                ("handles", "A handle.".to_owned(), quote!(pub type #name = *mut #tag;))
            }
            Definition::Opaque => {
                ("opaque", "Only ever used through a pointer.".to_owned(), opaque(&ty.name))
            }
            Definition::Vector { element, lanes } => (
                "vectors",
                format!("A vector of {lanes} `{element}`."),
                vector(model, ty, element, *lanes),
            ),
            Definition::Struct(_) => continue,
        };
        let about =
            docs::comment(&format!("{about} {}", docs::availability(model, &ty.availability)));
        let status = rust::status(&ty.availability);
        folder.add(module, quote!(#about #status #item));
    }
    let mut files = Files::default();
    folder.write(
        &mut files,
        "types",
        "Types other than structs",
        quote!(
            use crate::*;
        ),
    )?;
    Ok(files)
}

fn opaque(name: &str) -> TokenStream {
    let name = ident(name);
    quote!(#[repr(C)] #[derive(Debug)] pub struct #name(crate::support::Opaque);)
}

fn vector(model: &Model, ty: &Type, element: &str, lanes: usize) -> TokenStream {
    let name = ident(&ty.name);
    let room = lanes.next_power_of_two();
    let padded = format!("{element}{room}");
    if room != lanes && model.ty(&padded).is_some() {
        let padded = ident(&padded);
        return quote!(pub type #name = #padded;);
    }
    let size = rust::number(room * model.scalar(element).map_or(1, |scalar| scalar.size.bits64));
    let element = ident(element);
    let room = rust::number(room);
    quote! {
        #[repr(C, align(#size))]
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct #name {
            /// The lanes.
            pub s: [#element; #room],
        }
    }
}
