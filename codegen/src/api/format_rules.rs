//! The minimum format tables, and the rules for pairing a channel order with a type.

use clspec_registry::model::{
    Definition, FormatAccess, Meaning, MinimumFormat, MinimumTable, PairingRule, Profile,
};
use clspec_registry::{Model, Result};
use proc_macro2::TokenStream;
use quote::quote;

use super::enums::path;
use crate::{Files, rust};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut files = Files::default();
    let tables = model
        .images
        .minimum_tables
        .iter()
        .map(|table| minimum_table(model, table))
        .collect::<Result<Vec<_>>>()?;
    files.rust(
        "format/minimum.rs",
        quote! {
            //! The minimum format tables.
            #![allow(unused_imports)]
            use crate::format::minimum::{Profile, Row, Table};
            use crate::{ChannelOrder, ChannelType, MemObjectType, Version};
            /// Every table that the specification has.
            pub static TABLES: &[Table] = &[#(#tables),*];
        },
    )?;

    // A rule is about an order or about a type, and so belongs to one of two lists.
    let mut orders = Vec::new();
    let mut types = Vec::new();
    for rule in &model.images.pairing_rules {
        let list = if is_channel_order(model, &rule.name) { &mut orders } else { &mut types };
        list.push(pairing_rule(model, rule)?);
    }
    files.rust(
        "format/pairing.rs",
        quote! {
            //! The pairing rules.
            use crate::format::pairing::Rule;
            use crate::{ChannelOrder, ChannelType};
            /// The channel orders that take only some types.
            pub static ORDER_RULES: &[Rule<ChannelOrder, ChannelType>] = &[#(#orders),*];
            /// The channel types that take only some orders.
            pub static TYPE_RULES: &[Rule<ChannelType, ChannelOrder>] = &[#(#types),*];
        },
    )?;
    Ok(files)
}

/// Whether a constant is of the type of an image format's first member.
fn is_channel_order(model: &Model, name: &str) -> bool {
    let format = model.types.iter().find(|ty| ty.meaning == Some(Meaning::ImageFormat));
    let Some(Definition::Struct(format)) = format.map(|ty| &ty.definition) else { return false };
    let order_type = format.members.first().and_then(|member| member.ty.name());
    model.constant(name).is_some_and(|constant| Some(constant.ty.as_str()) == order_type)
}

fn constant(model: &Model, name: &str) -> Result<TokenStream> {
    path(model, name).map(|(group, member)| quote!(#group::#member))
}

/// A slice of constants, each behind its own feature gate.
fn constants(model: &Model, names: &[String]) -> Result<TokenStream> {
    let items = names.iter().map(|name| {
        let gate = gate(model, name);
        let constant = constant(model, name)?;
        Ok(quote!(#gate #constant))
    });
    items.collect::<Result<Vec<_>>>().map(|items| quote!(&[#(#items),*]))
}

fn gate(model: &Model, name: &str) -> Option<TokenStream> {
    rust::gate(&model.constant(name)?.availability)
}

fn minimum_table(model: &Model, table: &MinimumTable) -> Result<TokenStream> {
    let versions = table.versions.iter().map(|&version| rust::version(version));
    let profile = match table.profile {
        Profile::Full => quote!(Full),
        Profile::Embedded => quote!(Embedded),
    };
    let read_and_write = table.access == FormatAccess::ReadAndWrite;
    let extension = rust::option(table.extension.as_ref());
    let image_types = constants(model, &table.image_types)?;
    let rows = table.formats.iter().map(|format| row(model, format)).collect::<Result<Vec<_>>>()?;
    Ok(quote! {
        Table {
            versions: &[#(#versions),*],
            profile: Profile::#profile,
            read_and_write: #read_and_write,
            extension: #extension,
            image_types: #image_types,
            rows: &[#(#rows),*],
        }
    })
}

fn row(model: &Model, format: &MinimumFormat) -> Result<TokenStream> {
    let order = constant(model, &format.order)?;
    let channel_type = constant(model, &format.channel_type)?;
    let gate = gate(model, &format.order).or(gate(model, &format.channel_type));
    let plain = quote!(Row::new(#order, #channel_type));
    let MinimumFormat { extension, image_types, write_optional, .. } = format;
    if extension.is_none() && image_types.is_empty() && !write_optional {
        return Ok(quote!(#gate #plain));
    }
    let extension = rust::option(extension.as_ref());
    let image_types = constants(model, image_types)?;
    Ok(quote! {
        #gate
        Row {
            extension: #extension,
            image_types: #image_types,
            write_optional: #write_optional,
            format: #plain.format
        }
    })
}

fn pairing_rule(model: &Model, rule: &PairingRule) -> Result<TokenStream> {
    let subject = constant(model, &rule.name)?;
    let only_with = constants(model, &rule.only_with)?;
    let dropped = rule.dropped;
    let gate = gate(model, &rule.name);
    Ok(quote!(#gate Rule { subject: #subject, only_with: #only_with, dropped: #dropped }))
}
