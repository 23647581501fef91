//! The Rust type of each query's answer, and how the C structs among them are read and written.

use std::collections::BTreeSet;

use clspec_registry::model::{CType, Definition, GroupKind, Meaning, Query, Reading, Struct, Type};
use clspec_registry::{Model, Result};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::names::{self, ident};
use crate::{Files, rust, sys};

/// The type that a query's getter returns, if the model knows it.
pub(crate) fn answer_type(model: &Model, query: &Query) -> Option<TokenStream> {
    let is_text = |ty: &CType| ty.name() == Some("char");
    Some(match (&query.reading, query.ty.as_ref()?) {
        (Some(Reading::Bytes), _) => quote!(Vec<u8>),
        (Some(Reading::BuffersSizedBy(_)), _) => quote!(Vec<Vec<u8>>),
        (Some(Reading::Group(group)), _) => {
            names::group_type(model.group(group)?).to_token_stream()
        }
        (None, CType::Array { array, .. }) if is_text(array) => quote!(String),
        (None, CType::Array { array, len: None }) => match &**array {
            CType::Pointer { pointer, .. } if is_text(pointer) => quote!(Vec<String>),
            other => {
                let element = element(model, other)?;
                quote!(Vec<#element>)
            }
        },
        (None, ty) => element(model, ty)?,
    })
}

/// The Rust type of something of fixed size.
fn element(model: &Model, ty: &CType) -> Option<TokenStream> {
    let name = match ty {
        CType::Named(name) => name,
        CType::Array { array, len } => {
            let element = element(model, array)?;
            let len = rust::number(model.array_length(len.as_ref()?)?);
            return Some(quote!([#element; #len]));
        }
        CType::Pointer { pointer, .. } => {
            let pointee = pointer.name().filter(|name| model.ty(name).is_some()).map(ident);
            return Some(
                pointee.map_or_else(|| quote!(*mut c_void), |pointee| quote!(*mut sys::#pointee)),
            );
        }
        CType::Callback { .. } => return None,
    };
    let defined = model.ty(name);
    let c_name = ident(name);
    Some(match (model.group(name), defined.and_then(|ty| ty.meaning), model.scalar(name)) {
        (Some(group), ..) if group.kind == GroupKind::Bool => quote!(bool),
        (Some(group), ..) => names::group_type(group).to_token_stream(),
        (_, Some(Meaning::Version), _) => quote!(Version),
        (_, Some(Meaning::NameVersion), _) => quote!(NameVersion),
        (_, Some(Meaning::ImageFormat), _) => quote!(ImageFormat),
        (.., Some(scalar)) => ident(scalar.rust).to_token_stream(),
        _ => match &defined?.definition {
            Definition::Alias { of } => element(model, of)?,
            Definition::Handle { .. } | Definition::Struct(_) => quote!(sys::#c_name),
            Definition::Opaque | Definition::Vector { .. } => return None,
        },
    })
}

/// The names of the types that answers are made of, through typedefs and members.
fn types_in_answers(model: &Model) -> BTreeSet<&str> {
    let mut pending: Vec<_> =
        model.queries.iter().flat_map(|query| query.ty.iter().flat_map(CType::names)).collect();
    let mut seen = BTreeSet::new();
    while let Some(name) = pending.pop() {
        let Some(ty) = model.ty(name) else { continue };
        if !seen.insert(name) {
            continue;
        }
        match &ty.definition {
            Definition::Alias { of } if ty.meaning.is_none() => pending.extend(of.names()),
            Definition::Struct(definition) => {
                pending.extend(definition.members.iter().flat_map(|member| member.ty.names()))
            }
            _ => {}
        }
    }
    seen
}

pub(super) fn emit(model: &Model) -> Result<Files> {
    let types = types_in_answers(model).into_iter().filter_map(|name| model.ty(name));
    let impls = types.filter_map(|ty| match &ty.definition {
        Definition::Struct(definition) if ty.meaning.is_none() => {
            Some(struct_element(ty, definition))
        }
        _ => None,
    });
    let mut files = Files::default();
    files.rust(
        "answers.rs",
        quote! {
            //! The C structs that queries return, read and written member by member so that padding is never touched.
            #![allow(unused_imports)]
            use crate::info::Value;
            use crate::info::element::Element;
            use crate::sys;
            #(#impls)*
        },
    )?;
    Ok(files)
}

fn struct_element(ty: &Type, definition: &Struct) -> TokenStream {
    let name = ident(&ty.name);
    let gate = rust::gate(&ty.availability);
    let fields: Vec<_> = definition.members.iter().map(|member| ident(&member.name)).collect();
    let offsets: Vec<_> = definition.members.iter().map(sys::offset_name).collect();
    let values = definition.members.iter().map(|member| {
        let c_name = &member.name;
        let field = ident(&member.name);
        match &member.ty {
            CType::Array { array, .. } if array.name() == Some("char") => {
                quote!((#c_name, Value::from_c_text(&self.#field)))
            }
            _ => quote!((#c_name, self.#field.value())),
        }
    });
    quote! {
        #gate
        impl Element for sys::#name {
            const BYTES: usize = Self::SIZE;
            fn read(bytes: &[u8]) -> Self { Self { #(#fields: Element::read(&bytes[Self::#offsets..])),* } }
            fn write(&self, bytes: &mut [u8]) { #(Element::write(&self.#fields, &mut bytes[Self::#offsets..]);)* }
            fn value(&self) -> Value { Value::Record([#(#values),*].into()) }
        }
    }
}
