//! The `CLK_*` constants of OpenCL C, and the fields of a sampler's bits.

use std::collections::BTreeMap;

use clspec_registry::model::GroupKind;
use clspec_registry::{Error, Model, Result};
use proc_macro2::TokenStream;
use quote::quote;

use super::enums::path;
use crate::names::ident;
use crate::{Files, docs, rust};

/// One value of a sampler's field: the API's constant for it, and its bits in a kernel's sampler.
struct FieldValue<'a> {
    api: &'a str,
    bits: usize,
}

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut items = Vec::new();
    let mut fields: BTreeMap<&str, Vec<FieldValue>> = BTreeMap::new();
    for constant in &model.builtins.constants {
        let Some(api) = &constant.api else { continue };
        let name = ident(&constant.name);
        let about = docs::comment(&format!("A kernel's name for `{api}`."));
        items.push(match &constant.sampler_field {
            Some(field) => {
                let bits =
                    constant.value.parse().map_err(|error| Error::about(&constant.name, error))?;
                fields.entry(field).or_default().push(FieldValue { api, bits });
                let bits = rust::number(bits);
                quote!(#about pub const #name: SamplerBits = SamplerBits(#bits);)
            }
            None => {
                let gate = model.constant(api).and_then(|api| rust::gate(&api.availability));
                let (group, member) = path(model, api)?;
                quote!(#about #gate pub const #name: #group = #group::#member;)
            }
        });
    }
    let getters = fields
        .iter()
        .map(|(field, values)| getter(model, field, values))
        .collect::<Result<Vec<_>>>()?;
    let mut files = Files::default();
    files.rust(
        "clk.rs",
        quote! {
            //! The `CLK_*` constants, and the getters of a sampler's fields.
            #![allow(non_upper_case_globals, unused_imports)]
            use super::enums::*;
            use crate::clk::SamplerBits;
            #(#items)*
            impl SamplerBits { #(#getters)* }
        },
    )?;
    Ok(files)
}

/// The method that reads the sampler's `field`, which has one of `values`.
fn getter(model: &Model, field: &str, values: &[FieldValue]) -> Result<TokenStream> {
    let name = ident(field);
    let mask = rust::number(values.iter().fold(0, |mask, value| mask | value.bits));
    let groups = model.constant(values[0].api).into_iter().flat_map(|api| &api.groups);
    if groups.filter_map(|group| model.group(group)).any(|group| group.kind == GroupKind::Bool) {
        let about = docs::comment(&format!("Whether `{field}` is set."));
        return Ok(quote!(#about pub const fn #name(self) -> bool { self.0 & #mask != 0 }));
    }
    let (group, _) = path(model, values[0].api)?;
    let mut arms = Vec::new();
    for value in values {
        let (_, member) = path(model, value.api)?;
        let bits = rust::number(value.bits);
        arms.push(quote!(#bits => Some(#group::#member)));
    }
    let about = docs::comment(&format!("The `{field}`, or `None` if the bits name none."));
    Ok(quote! {
        #about
        pub const fn #name(self) -> Option<#group> { match self.0 & #mask { #(#arms,)* _ => None } }
    })
}
