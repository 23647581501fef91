//! The vector types, aligned as a kernel aligns them.

use clspec_registry::model::Definition;
use clspec_registry::{Model, Result};
use heck::ToUpperCamelCase;
use quote::quote;

use crate::names::ident;
use crate::{Files, docs, rust};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let vectors = model.types.iter().filter_map(|ty| {
        let Definition::Vector { element, lanes } = &ty.definition else { return None };
        let (scalar, room) = (model.scalar(element)?, lanes.next_power_of_two());
        let kernel_name = ty.name.split_once('_').map_or(ty.name.as_str(), |(_, rest)| rest);
        let (name, c_name, size) =
            (ident(&kernel_name.to_upper_camel_case()), &ty.name, room * scalar.size.bits64);
        let about = docs::comment(&format!(
            "A kernel's `{kernel_name}`, with a size and alignment of {size} bytes."
        ));
        let is_half = model.ty(element)?.meaning == Some(clspec_registry::model::Meaning::Half);
        let gate = is_half.then(|| quote!(#[cfg(feature = "half")]));
        let element = ident(if is_half { "f16" } else { scalar.rust });
        let (lanes, room, size) = (rust::number(*lanes), rust::number(room), rust::number(size));
        Some(quote! {
            #about #[doc(alias = #c_name)] #gate
            #[derive(Clone, Copy)]
            #[repr(C, align(#size))]
            pub struct #name([#element; #room]);
            #gate vector!(#name, #kernel_name, #element, #lanes, #room);
        })
    });
    let mut files = Files::default();
    files.rust(
        "vector/mod.rs",
        quote! {
            //! Vector types with the size and alignment that kernels give them.
            //!
            //! Each converts to and from an array, and dereferences to one. Three lanes take the room of four.
            #![allow(unsafe_code)]
            mod lanes;
            #[cfg(feature = "half")]
            use half::f16;
            pub use self::lanes::Vector;
            #[allow(unused_imports)]
            use self::lanes::vector;
            #(#vectors)*
        },
    )?;
    Ok(files)
}
