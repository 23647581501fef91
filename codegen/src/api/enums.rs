//! Each group of constants as an open newtype.

use std::collections::HashSet;

use clspec_registry::model::{Availability, Constant, Group, GroupKind};
use clspec_registry::{Model, Result};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::names::{self, Namespace, ident};
use crate::rust::{self, Folder};
use crate::{Files, docs};

/// The types that the crate's `lib.rs` puts beside the enums.
const RESERVED: &[&str] = &[
    "AddressSpace",
    "ClType",
    "HasClType",
    "ImageFormat",
    "InfoError",
    "InfoSource",
    "Key",
    "NameVersion",
    "Named",
    "ParseError",
    "ScalarType",
    "Version",
];

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut folder = Folder::default();
    let mut namespace = Namespace::new(model, RESERVED);
    for (group, members) in groups(model).filter(|(group, _)| group.kind != GroupKind::Bool) {
        namespace.claim(names::group_type(group), &group.name)?;
        folder.add(topic(group), newtype(model, group, members)?);
    }
    let mut files = Files::default();
    folder.write(
        &mut files,
        "enums",
        "Enums and flags",
        quote!(
            use crate::{Named, sys};
        ),
    )?;
    Ok(files)
}

/// The file of a group: the object that it is about, which is the first word of its name.
fn topic(group: &Group) -> &str {
    let stem = names::group_stem(group);
    if group.kind == GroupKind::Info { stem } else { stem.split('_').next().unwrap_or(stem) }
}

/// When a group's Rust type exists.
pub(super) fn availability(model: &Model, group: &Group) -> Availability {
    model.ty(&group.name).map(|ty| ty.availability.clone()).unwrap_or_default()
}

/// The type and the associated constant that stand for a C constant: `ChannelOrder` and `RGBA`.
pub(super) fn path(model: &Model, name: &str) -> Result<(Ident, Ident)> {
    let found = model.constant(name).and_then(|constant| {
        let group = model.group(constant.groups.first()?)?;
        Some((names::group_type(group), names::member(group, constant)))
    });
    found.ok_or_else(|| model.error(name, format!("`{name}` is in no group of constants")))
}

/// Each group with its constants by value. Where several share one, the name to print comes first.
pub(crate) fn groups(model: &Model) -> impl Iterator<Item = (&Group, Vec<&Constant>)> {
    let mut members = model.members();
    model.groups.iter().map(move |group| {
        (group, in_order(group, members.remove(&*group.name).unwrap_or_default()))
    })
}

fn in_order<'a>(group: &Group, mut members: Vec<&'a Constant>) -> Vec<&'a Constant> {
    // A rename may leave the Rust name as it was, and then the old constant is not needed for it.
    let live = members.iter().filter(|constant| !constant.availability.dropped);
    let live: HashSet<_> = live.map(|constant| names::member(group, constant)).collect();
    members.retain(|constant| {
        !constant.availability.dropped || !live.contains(&names::member(group, constant))
    });
    members.sort_by_key(|constant| {
        let Availability { since, deprecated, dropped, experimental, .. } = constant.availability;
        let value = constant
            .integer()
            .map(|value| if group.kind == GroupKind::Errors { value.abs() } else { value });
        (value, dropped, experimental, since.is_none(), deprecated.is_some())
    });
    members
}

/// The constant `member` of a newtype around the integer type `raw`.
fn associated_constant(
    model: &Model,
    constant: &Constant,
    member: &Ident,
    raw: &Ident,
) -> TokenStream {
    let c_name = &constant.name;
    let availability = docs::availability(model, &constant.availability);
    let about = docs::comment(&format!("`{c_name}`. {availability}"));
    let status = rust::status(&constant.availability);
    let value = ident(c_name);
    let has_raw_type = model.scalar(&constant.ty).is_some_and(|scalar| raw == scalar.rust);
    let cast = (!has_raw_type).then(|| quote!(as #raw));
    quote! {
        #about
        #[doc(alias = #c_name)]
        #status
        pub const #member: Self = Self(sys::#value #cast);
    }
}

fn newtype(model: &Model, group: &Group, members: Vec<&Constant>) -> Result<TokenStream> {
    let name = names::group_type(group);
    let c_name = &group.name;
    let raw = ident(model.scalar(&group.ty).map_or("u32", |scalar| scalar.rust));
    let availability = availability(model, group);
    let gate = rust::gate(&availability);
    let status = rust::status(&availability);
    let (about, behaviour) = match group.kind {
        GroupKind::Flags => {
            (format!("The flags of a `{}`. Unknown bits are kept.", group.ty), quote!(flags))
        }
        GroupKind::Errors => {
            ("What a call returns: success, or why it failed.".to_owned(), quote!(error_codes))
        }
        GroupKind::Info => {
            (format!("The queries of {}.", docs::code_list(&group.getters)), quote!(choices))
        }
        GroupKind::Enum | GroupKind::Bool => {
            (format!("A `{}`, which may hold values not named here.", group.ty), quote!(choices))
        }
    };
    let about = docs::comment(&format!("{about} {}", docs::availability(model, &availability)));

    let mut namespace = Namespace::new(model, &["NAMES", "C_TYPE", "GETTER", "QUERIES"]);
    let mut constants = Vec::new();
    let mut table = Vec::new();
    for constant in members {
        let c_name = &constant.name;
        let member = namespace.claim(names::member(group, constant), c_name)?;
        constants.push(associated_constant(model, constant, &member, &raw));
        let gate = rust::gate(&constant.availability);
        table.push(quote!(#gate (Self::#member, #c_name)));
    }
    let c_type = &group.ty;
    Ok(quote! {
        #about #[doc(alias = #c_name)] #status
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct #name(pub #raw);

        #gate impl #name { #(#constants)* }

        #gate
        impl Named for #name {
            const C_TYPE: &'static str = #c_type;
            const NAMES: &'static [(Self, &'static str)] = &[#(#table),*];
        }

        #gate crate::named::#behaviour!(#name, #raw);
    })
}
