//! The `CLK_*` constants of OpenCL C, and the fields of a sampler's bits.

use std::collections::BTreeMap;

use clspec_registry::model::{GroupKind, KernelConstant};
use clspec_registry::{Model, Result};
use proc_macro2::TokenStream;
use quote::quote;

use super::enums::path;
use crate::names::ident;
use crate::{Files, docs, rust};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut items = Vec::new();
    let mut fields: BTreeMap<&str, Vec<&KernelConstant>> = BTreeMap::new();
    for constant in &model.images.constants {
        let (name, bits) = (ident(&constant.name), rust::number(constant.value as usize));
        let about = docs::comment(&format!("A kernel's name for `{}`.", constant.api));
        let gate = model.constant(&constant.api).and_then(|api| rust::gate(&api.availability));
        items.push(match &constant.sampler_field {
            Some(field) => {
                fields.entry(field).or_default().push(constant);
                quote!(#about pub const #name: SamplerBits = SamplerBits(#bits);)
            }
            None => {
                let (group, member) = path(model, &constant.api)?;
                quote!(#about #gate pub const #name: #group = #group::#member;)
            }
        });
    }
    let getters = fields
        .iter()
        .map(|(field, constants)| getter(model, field, constants))
        .collect::<Result<Vec<_>>>()?;
    let mut files = Files::default();
    files.rust(
        "clk/constants.rs",
        quote! {
            //! The constants, and the getters of a sampler's fields.
            #![allow(non_upper_case_globals, unused_imports)]
            use super::SamplerBits;
            use crate::enums::*;
            #(#items)*
            impl SamplerBits { #(#getters)* }
        },
    )?;
    Ok(files)
}

fn getter(model: &Model, field: &str, constants: &[&KernelConstant]) -> Result<TokenStream> {
    let name = ident(field);
    let mask =
        rust::number(constants.iter().fold(0, |mask, constant| mask | constant.value) as usize);
    let groups = model.constant(&constants[0].api).into_iter().flat_map(|api| &api.groups);
    if groups.filter_map(|group| model.group(group)).any(|group| group.kind == GroupKind::Bool) {
        let about = docs::comment(&format!("Whether `{field}` is set."));
        return Ok(quote!(#about pub const fn #name(self) -> bool { self.0 & #mask != 0 }));
    }
    let (group, _) = path(model, &constants[0].api)?;
    let arms = constants.iter().map(|constant| {
        let ((_, member), bits) =
            (path(model, &constant.api)?, rust::number(constant.value as usize));
        Ok(quote!(#bits => Some(#group::#member)))
    });
    let arms = arms.collect::<Result<Vec<_>>>()?;
    let about = docs::comment(&format!("The `{field}`, or `None` if the bits name none."));
    Ok(
        quote!(#about pub const fn #name(self) -> Option<#group> { match self.0 & #mask { #(#arms,)* _ => None } }),
    )
}
