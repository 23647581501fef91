//! Functions whose overloads follow no one pattern. Each gets a trait, which the crate implements by hand.

use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::quote;

use super::overloads::{Function, PARAMETER_NAMES, Parameter};
use crate::docs;
use crate::names::ident;

/// Returns the function, and adds its trait to `traits`.
pub(super) fn function(function: &Function, traits: &mut TokenStream) -> Option<TokenStream> {
    let mut parameters = function.overloads.iter().flat_map(|overload| &overload.parameters);
    if !parameters.all(|parameter| matches!(parameter, Parameter::Value(_))) {
        return None;
    }
    let others = PARAMETER_NAMES.get(1..function.arity()?)?;
    let values: Vec<_> = others.iter().map(|name| ident(name)).collect();
    let types: Vec<_> = others.iter().map(|name| ident(&name.to_uppercase())).collect();
    let (name, overload) = (ident(function.name), ident(&function.name.to_upper_camel_case()));
    let bounded = (!types.is_empty()).then(|| quote!(<#(#types: Gentype),*>));
    let generics = (!types.is_empty()).then(|| quote!(<#(#types),*>));

    let about = docs::comment(&format!(
        "The overloads of [`{name}`](crate::{name}), by their parameter types."
    ));
    traits.extend(quote! {
        #about
        pub trait #overload #bounded: Gentype {
            /// The type of the result.
            type Output: Gentype;
            #[doc(hidden)]
            fn call(x: Self #(, #values: #types)*) -> Self::Output;
        }
    });
    let about =
        docs::comment(&format!("OpenCL C's `{name}`. [`traits::{overload}`] lists its overloads."));
    Some(quote! {
        #about #[inline]
        pub fn #name<X: traits::#overload #generics #(, #types: Gentype)*>(x: X #(, #values: #types)*) -> X::Output {
            X::call(x #(, #values)*)
        }
    })
}
