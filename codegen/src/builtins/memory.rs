//! Loads and stores, which take a slice in place of a pointer.

use proc_macro2::TokenStream;
use quote::quote;

use super::overloads::{Function, Overload, Parameter};
use crate::names::ident;
use crate::{docs, rust};

/// It calls the hand-written form whose name is its own, less the number of lanes and the rounding mode.
pub(super) fn function(function: &Function) -> Option<TokenStream> {
    let (stem, suffixes) =
        function.name.split_at(function.name.rfind("_rt").unwrap_or(function.name.len()));
    let (name, form) = (ident(function.name), ident(stem.trim_end_matches(char::is_numeric)));
    let Overload { parameters, result } = &function.overloads[0];
    let has_one_element =
        function.overloads.iter().all(|other| other.parameters.last() == parameters.last());

    let (verb, signature, call) = match (&parameters[..], result) {
        ([Parameter::Offset, Parameter::Source(element)], Some(result)) => {
            let vector = ident(&format!("Vector{}", result.lanes));
            let signature = if has_one_element {
                quote!((offset: usize, p: &[#element]) -> #result)
            } else {
                quote!(<E: Scalar>(offset: usize, p: &[E]) -> E::#vector)
            };
            ("Reads from", signature, quote!((offset, p)))
        }
        ([Parameter::Value(data), Parameter::Offset, Parameter::Destination(element)], None) => {
            let lanes = rust::number(data.lanes.into());
            if has_one_element {
                let signature = quote!(<T: Lanes<#lanes, Element: Float>>(data: T, offset: usize, p: &mut [#element]));
                ("Rounds `data` and writes it to", signature, quote!((data, offset, p, #suffixes)))
            } else {
                let signature =
                    quote!(<T: Lanes<#lanes>>(data: T, offset: usize, p: &mut [T::Element]));
                ("Writes `data` to", signature, quote!((data, offset, p)))
            }
        }
        _ => return None,
    };
    let about = docs::comment(&format!(
        "{verb} `p`, where `offset` counts whole values. Panics outside the slice."
    ));
    Some(quote! {
        #about #[inline] #[track_caller]
        pub fn #name #signature { forms::#form #call }
    })
}
