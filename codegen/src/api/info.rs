//! For each getter: typed keys, a trait with a method per query, and a table of the queries.

use std::collections::HashMap;

use clspec_registry::model::{Constant, Group, GroupKind, Query, Reading};
use clspec_registry::{Model, Result};
use proc_macro2::TokenStream;
use quote::quote;

use super::{answers, enums};
use crate::names::{self, Namespace, ident};
use crate::rust::{self, Folder};
use crate::{Files, docs};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut keys = Folder::default();
    let mut getters = Folder::default();
    let mut tables = Folder::default();
    for (group, members) in enums::groups(model).filter(|(group, _)| group.kind == GroupKind::Info)
    {
        if model.scalar(&group.ty).is_none_or(|scalar| scalar.rust != "u32") {
            return Err(model.error(
                &group.name,
                format!("`{}` names queries, so it must be 32 unsigned bits", group.name),
            ));
        }
        let by_name: HashMap<_, _> = model
            .queries
            .iter()
            .filter(|query| query.group == group.name)
            .map(|query| (&query.name, query))
            .collect();
        let entry = |constant: &'_ Constant| by_name.get(&constant.name).copied();
        let queries = members.into_iter().filter_map(|constant| Some((constant, entry(constant)?)));
        let info = GetterQueries { model, group, queries: queries.collect() };
        let stem = names::group_stem(group);
        keys.add(&format!("{stem}_keys"), info.keys());
        getters.add(&format!("{stem}_getters"), info.getter_trait()?);
        tables.add(&format!("{stem}_queries"), info.table());
    }
    let imports = quote! {
        use alloc::string::String;
        use alloc::vec::Vec;
        use core::ffi::{c_char, c_void};
        use crate::generated::enums::*;
        use crate::info::{InfoGroup, InfoSource, Key, Query};
        use crate::{ImageFormat, NameVersion, Version, sys};
    };
    let mut files = Files::default();
    keys.write(
        &mut files,
        "keys",
        "Info keys, which carry the type of their answer",
        imports.clone(),
    )?;
    let imports = quote!(#imports use crate::generated::keys::*;);
    getters.write(
        &mut files,
        "getters",
        "The getter traits, with a method per query",
        imports.clone(),
    )?;
    tables.write(
        &mut files,
        "queries",
        "Tables of the queries, for code that walks all of them",
        imports,
    )?;
    Ok(files)
}

/// The queries of one getter, each with its constant.
struct GetterQueries<'a> {
    model: &'a Model,
    group: &'a Group,
    queries: Vec<(&'a Constant, &'a Query)>,
}

impl GetterQueries<'_> {
    fn getter(&self) -> &str {
        self.group.getters.first().unwrap_or(&self.group.name)
    }

    fn about(&self, constant: &Constant, query: &Query) -> TokenStream {
        let c_name = &constant.name;
        let availability = docs::availability(self.model, &constant.availability);
        let ty = query
            .ty
            .as_ref()
            .map_or("whose type no source states".to_owned(), |ty| format!("a `{ty}` in C"));
        let about = docs::comment(&format!("`{c_name}`, {ty}. {availability}"));
        quote!(#about #[doc(alias = #c_name)])
    }

    fn keys(&self) -> TokenStream {
        let group = names::group_type(self.group);
        let module = ident(names::group_stem(self.group));
        let keys = self.queries.iter().filter_map(|&(constant, query)| {
            let ty = answers::answer_type(self.model, query)?;
            let name = names::member(self.group, constant);
            let about = self.about(constant, query);
            let status = rust::status(&constant.availability);
            let sized_by = match &query.reading {
                Some(Reading::BuffersSizedBy(sizes)) => {
                    let sizes = ident(sizes);
                    Some(quote!(.sized_by(sys::#sizes)))
                }
                _ => None,
            };
            Some(quote! {
                #about #status
                pub const #name: Key<#group, #ty> = Key::new(#group::#name) #sized_by;
            })
        });
        let about = docs::comment(&format!("The typed keys of `{}`.", self.getter()));
        let gate = rust::gate(&enums::availability(self.model, self.group));
        quote!(#about #gate pub mod #module { use super::*; #(#keys)* })
    }

    fn getter_trait(&self) -> Result<TokenStream> {
        let group = names::group_type(self.group);
        let module = ident(names::group_stem(self.group));
        let getter = self.getter();
        let mut namespace = Namespace::new(self.model, &["get_info"]);
        let mut methods = Vec::new();
        for &(constant, query) in &self.queries {
            let key = names::member(self.group, constant);
            let method = names::getter(self.group, constant);
            let about = self.about(constant, query);
            let status = rust::status(&constant.availability);
            let ty = answers::answer_type(self.model, query);
            if let Some(ty) = &ty {
                let method = namespace.claim(ident(&method), &constant.name)?;
                methods.push(quote! {
                    #about #status
                    fn #method(&self) -> Result<#ty, Self::Error> {
                        #module::#key.get(self)
                    }
                });
            }
            // The plain name stays free for the day that a source gives the type.
            if ty.is_none() || query.released_untyped {
                let method = namespace.claim(ident(&format!("{method}_bytes")), &constant.name)?;
                methods.push(quote! {
                    #about #status
                    fn #method(&self) -> Result<Vec<u8>, Self::Error> {
                        #group::#key.bytes(self)
                    }
                });
            }
        }
        let name = ident(&names::command_stem(getter));
        let about = docs::comment(&format!(
            "A method per query of `{getter}`. {}",
            docs::link(self.model, getter)
        ));
        let gate = rust::gate(&enums::availability(self.model, self.group));
        Ok(quote! {
            #about #[doc(alias = #getter)] #gate
            pub trait #name: InfoSource<#group> { #(#methods)* }
            #gate impl<S: InfoSource<#group> + ?Sized> #name for S {}
        })
    }

    fn table(&self) -> TokenStream {
        let group = names::group_type(self.group);
        let module = ident(names::group_stem(self.group));
        let getter = self.getter();
        let rows = self.queries.iter().map(|&(constant, query)| {
            let key = names::member(self.group, constant);
            let c_name = &constant.name;
            let availability = &constant.availability;
            let row = match answers::answer_type(self.model, query)
                .and(query.ty.as_ref())
                .map(ToString::to_string)
            {
                Some(c_type) => quote!(Query::typed(#module::#key, #c_name, #c_type)),
                None => quote!(Query::untyped(Self::#key, #c_name)),
            };
            let since =
                availability.since.map(rust::version).map(|version| quote!(.core_since(#version)));
            let extensions = &availability.extensions;
            let extensions =
                (!extensions.is_empty()).then(|| quote!(.provided_by(&[#(#extensions),*])));
            let gate = rust::gate(availability);
            quote!(#gate #row #since #extensions)
        });
        let gate = rust::gate(&enums::availability(self.model, self.group));
        quote! {
            #gate
            impl InfoGroup for #group {
                const GETTER: &'static str = #getter;
                const QUERIES: &'static [Query<Self>] = &[#(#rows),*];
            }
        }
    }
}
