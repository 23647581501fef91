//! The table of OpenCL C's functions. Functions with the same overloads share one list.

use clspec_registry::model::OverloadGroup;
use clspec_registry::{Model, Result};
use proc_macro2::TokenStream;
use quote::quote;

use crate::Files;
use crate::names::ident;
use crate::rust::{self, Folder};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut folder = Folder::default();
    let mut entries = Vec::new();
    for function in &model.builtins.functions {
        let (name, family) = (&function.name, &function.family);
        let list = ident(function.same_as.as_ref().unwrap_or(name));
        if function.same_as.is_none() {
            let groups = function.overloads.iter().map(group);
            folder.add(family, quote!(pub const #list: &[Group] = &[#(#groups),*];));
        }
        entries.push(quote!(Builtin::new(#name, #family, #list)));
    }
    let mut files = Files::default();
    let imports = quote!(
        use super::Group;
        use crate::Version;
    );
    folder.write(
        &mut files,
        "opencl_c/overloads",
        "Lists of overloads, named after the first function that has them",
        imports,
    )?;
    files.rust(
        "opencl_c/table.rs",
        quote! {
            //! Every function, sorted by name.
            #![allow(unused_imports)]
            use super::{Builtin, overloads::*};
            pub(super) static BUILTINS: &[Builtin] = &[#(#entries),*];
        },
    )?;
    Ok(files)
}

fn group(group: &OverloadGroup) -> TokenStream {
    let (since, OverloadGroup { needs, signatures, .. }) = (rust::version(group.since), group);
    quote!(Group { since: #since, needs: &[#(#needs),*], signatures: &[#(#signatures),*] })
}
