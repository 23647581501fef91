//! The vector types, aligned as a kernel aligns them, and the OpenCL C type of each Rust number and vector.

use std::collections::BTreeSet;

use clspec_registry::model::{Definition, Meaning};
use clspec_registry::{Model, Result};
use heck::ToUpperCamelCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::kernel_types;
use crate::names::ident;
use crate::{Files, docs, rust};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut items = Vec::new();
    let mut rows = Vec::new();
    let mut elements = BTreeSet::new();
    for ty in &model.types {
        let Definition::Vector { element, lanes } = &ty.definition else { continue };
        let Some(scalar) = model.scalar(element) else { continue };
        let is_half = model.ty(element).is_some_and(|ty| ty.meaning == Some(Meaning::Half));
        let gate = is_half.then(|| quote!(#[cfg(feature = "half")]));
        let rust_element = ident(if is_half { "f16" } else { scalar.rust });
        if elements.insert(element) {
            items.push(has_cl_type(model, &rust_element, kernel_name(element), &gate)?);
            rows.push(quote!(#gate (TypeId::of::<#rust_element>(), #rust_element::CL_TYPE)));
        }

        let c_name = &ty.name;
        let kernel_name = kernel_name(&ty.name);
        let name = ident(&kernel_name.to_upper_camel_case());
        let room = lanes.next_power_of_two();
        let size = room * scalar.size.bits64;
        let about = docs::comment(&format!(
            "A kernel's `{kernel_name}`, with a size and alignment of {size} bytes."
        ));
        let lanes = rust::number(*lanes);
        let room = rust::number(room);
        let size = rust::number(size);
        let is_float = is_half || scalar.rust.starts_with('f');
        let operators = ident(if is_float { "float_operators" } else { "integer_operators" });
        items.push(quote! {
            #about #[doc(alias = #c_name)] #gate
            #[derive(Clone, Copy)]
            #[repr(C, align(#size))]
            pub struct #name([#rust_element; #room]);
            #gate vector!(#name, #kernel_name, #rust_element, #lanes, #room);
            #gate #[cfg(feature = "operators")] crate::operators::#operators!(#name, #rust_element);
        });
        items.push(has_cl_type(model, &name, kernel_name, &gate)?);
        rows.push(quote!(#gate (TypeId::of::<#name>(), #name::CL_TYPE)));
        rows.push(quote!(#gate (TypeId::of::<[#rust_element; #lanes]>(), #name::CL_TYPE)));
    }
    let mut files = Files::default();
    files.rust(
        "vectors.rs",
        quote! {
            //! The vector types.
            #![allow(unsafe_code)]
            use core::any::TypeId;
            #[cfg(feature = "half")]
            use half::f16;
            use crate::types::{ClType, HasClType, ScalarType, sealed::Sealed};
            use crate::vector::vector;
            #(#items)*
            /// Each number, each vector and the array of each vector's lanes, with the type that a kernel sees.
            pub(crate) static RUST_TYPES: &[(TypeId, ClType)] = &[#(#rows),*];
        },
    )?;
    Ok(files)
}

/// A kernel's name for a type of the API, which is the same without the API's prefix.
fn kernel_name(c_name: &str) -> &str {
    c_name.split_once('_').map_or(c_name, |(_, rest)| rest)
}

fn has_cl_type(
    model: &Model,
    rust_type: &Ident,
    kernel_name: &str,
    gate: &Option<TokenStream>,
) -> Result<TokenStream> {
    let cl_type = kernel_types::expression(model, kernel_name)?;
    Ok(quote! {
        #gate impl Sealed for #rust_type {}
        #gate impl HasClType for #rust_type { const CL_TYPE: ClType = #cl_type; }
    })
}
