//! The C types as values, and what belongs to each key of a query or a property list.

use std::collections::{BTreeMap, BTreeSet};

use clspec_registry::model::{
    Bytes, CType, Constant, Definition, Group, GroupKind, Meaning, PerWidth, Query, Reading,
    RoleKind, ScalarClass,
};
use clspec_registry::{Model, Result};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use crate::names::{self, ident};
use crate::{Files, rust};

/// What follows a property's name in that of the constant which ends its list of values.
const LIST_END: &str = "_LIST_END";

pub(super) fn emit(model: &Model) -> Result<Files> {
    let types = type_names(model).into_iter().map(|name| {
        let (name, value) = (ident(name), definition(model, name));
        quote!(pub const #name: Type = #value;)
    });
    let members = model.members();
    let tables = model.groups.iter().filter_map(|group| {
        let constants = members.get(&*group.name).map(Vec::as_slice).unwrap_or_default();
        let (name, keys) = (keys_of(group), keys(model, group, constants)?.into_values());
        Some(quote!(pub const #name: &[Key] = &[#(#keys),*];))
    });
    let mut files = Files::default();
    files.rust(
        "types.rs",
        quote! {
            //! Each C type under its own name, and the keys of each group by value.
            #![allow(dead_code, unused_imports)]
            use clspec_api as api;
            use super::types;
            use crate::{Key, Member, Type};
            #(#types)*
            #(#tables)*
        },
    )?;
    Ok(files)
}

/// Every type and group of the model, and those of C's own types that it uses.
fn type_names(model: &Model) -> BTreeSet<&str> {
    let mut names: BTreeSet<_> = model.groups.iter().map(|group| &*group.name).collect();
    names.extend(model.commands.iter().flat_map(|command| command.signature.type_names()));
    names.extend(model.queries.iter().flat_map(|query| &query.ty).flat_map(CType::names));
    for ty in &model.types {
        names.insert(&ty.name);
        match &ty.definition {
            Definition::Alias { of } => names.extend(of.names()),
            Definition::Struct(layout) => {
                names.extend(layout.members.iter().flat_map(|member| member.ty.names()));
            }
            _ => {}
        }
    }
    names
}

/// The name of a group's table of keys.
pub(super) fn keys_of(group: &Group) -> Ident {
    ident(&format!("{}_keys", group.name))
}

/// Whether a group has a table of keys.
pub(super) fn has_keys(model: &Model, group: &Group) -> bool {
    let mut params = model.commands.iter().flat_map(|command| &command.signature.params);
    group.kind == GroupKind::Info
        || params.any(|param| {
            param.role.as_ref().is_some_and(|role| role.kind == RoleKind::PropertyList)
                && param.ty.names() == [&group.name]
        })
}

/// An expression for a type, where the module `types` is in scope.
pub(super) fn describe(model: &Model, ty: &CType) -> TokenStream {
    match ty {
        CType::Named(name) => {
            let name = ident(name);
            quote!(types::#name)
        }
        CType::Pointer { pointer, .. } => {
            let item = describe(model, pointer);
            quote!(Type::Pointer(&#item))
        }
        CType::Callback { .. } => quote!(Type::Pointer(&Type::Opaque)),
        CType::Array { array, len } => {
            let item = describe(model, array);
            match len.as_deref().and_then(|len| model.array_length(len)).map(rust::number) {
                Some(count) => quote!(Type::Array(&#item, #count)),
                None => quote!(Type::List(&#item)),
            }
        }
    }
}

fn definition(model: &Model, name: &str) -> TokenStream {
    let defined = model.ty(name);
    if let Some(group) = model.group(name).filter(|group| group.kind != GroupKind::Bool) {
        let newtype = names::group_type(group);
        return quote!(Type::named::<api::#newtype>());
    }
    if let Some(scalar) = model.scalar(name) {
        let PerWidth { bits32, bits64 } = scalar.size;
        let size = rust::bytes(Bytes { bits64, bits32, i386: bits32 });
        return match (model.group(name), scalar.class) {
            (Some(_), _) => quote!(Type::Bool(#size)),
            _ if name == "char" => quote!(Type::Char),
            _ if defined.is_some_and(|ty| ty.meaning == Some(Meaning::Version)) => {
                quote!(Type::Version)
            }
            (_, ScalarClass::Signed) => quote!(Type::Signed(#size)),
            (_, ScalarClass::Unsigned) => quote!(Type::Unsigned(#size)),
            (_, ScalarClass::Float) => quote!(Type::Float(#size)),
        };
    }
    match defined.map(|ty| &ty.definition) {
        Some(Definition::Handle { .. }) => quote!(Type::Handle(#name)),
        Some(Definition::Alias { of }) => describe(model, of),
        Some(Definition::Struct(layout)) => {
            let members = layout.members.iter().map(|member| {
                // What a member points to is never read, and may be the struct itself.
                let ty = match &member.ty {
                    CType::Pointer { .. } => quote!(Type::Pointer(&Type::Opaque)),
                    other => describe(model, other),
                };
                let (name, offset) = (&member.name, rust::bytes(member.offset));
                quote!(Member { name: #name, offset: #offset, ty: &#ty })
            });
            let size = rust::bytes(layout.size);
            quote!(Type::Struct(#size, &[#(#members),*]))
        }
        Some(Definition::Opaque | Definition::Vector { .. }) | None => quote!(Type::Opaque),
    }
}

fn answer(model: &Model, query: &Query) -> Option<TokenStream> {
    match &query.reading {
        Some(Reading::Bytes) => None,
        Some(Reading::Group(group)) => Some(describe(model, &CType::Named(group.clone()))),
        Some(Reading::BuffersSizedBy(_)) | None => Some(describe(model, query.ty.as_ref()?)),
    }
}

/// The keys of a group of which something is known, by value. A property has the type of the query of its name.
fn keys(
    model: &Model,
    group: &Group,
    constants: &[&Constant],
) -> Option<BTreeMap<u64, TokenStream>> {
    let key = |constant: &&Constant| {
        let is_its_query = |query: &&Query| {
            query.name == constant.name
                && (group.kind != GroupKind::Info || query.group == group.name)
        };
        let value = constant.integer()? as u64;
        let literal = Literal::u64_unsuffixed(value);
        if let Some(end) = list_end(constant, constants) {
            let end = Literal::u64_unsuffixed(end);
            let key = quote!(Key { list_end: Some(#end), ..Key::new(#literal, &Type::Opaque) });
            return Some((value, key));
        }
        let ty = answer(model, model.queries.iter().find(is_its_query)?)?;
        Some((value, quote!(Key::new(#literal, &#ty))))
    };
    has_keys(model, group).then(|| constants.iter().filter_map(key).collect())
}

/// The value that ends the list which `key` takes, if one of its group's constants is named for that.
fn list_end(key: &Constant, group: &[&Constant]) -> Option<u64> {
    let ends_it = |end: &&&Constant| {
        let stem = end.name.split_once(LIST_END).and_then(|(stem, _)| stem.split_once('_'));
        stem.is_some_and(|(_, stem)| key.name.contains(stem) && !key.name.contains(LIST_END))
    };
    Some(group.iter().find(ends_it)?.integer()? as u64)
}
