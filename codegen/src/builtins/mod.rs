//! `clspec-builtins`: a generic Rust signature for each pure function of OpenCL C, and the tests that name them all.

mod lanewise;
mod memory;
mod overloaded;
mod overloads;
mod swizzles;
mod tests;
mod types;

use clspec_registry::{Model, Result};
use proc_macro2::TokenStream;
use quote::quote;

use self::overloads::{Function, Kind, Value};
use crate::names::ident;
use crate::rust::{self, Folder};
use crate::{Files, docs};

const CRATE: &str = "runtime/builtins";

/// The generated folders of the crate's library and of its tests.
pub(crate) fn emit(model: &Model) -> Result<Files> {
    let functions = overloads::pure_functions(&model.builtins);
    let mut library = Files::default();
    signatures(&functions, &mut library)?;
    slice_conversions(&functions, &mut library)?;
    types::emit(&model.builtins, &mut library);
    swizzles::emit(&mut library);

    let folders = [(library, "src"), (tests::emit(&functions)?, "tests/builtins")];
    Files::merged(Vec::from(folders.map(|(mut files, folder)| {
        files.declare_modules()?;
        Ok(files.into_folder(&format!("{CRATE}/{folder}/generated")))
    })))
}

/// A function whose overloads fit no form is left out, which its test then reports.
fn signatures(functions: &[Function], files: &mut Files) -> Result<()> {
    let (mut folder, mut traits) = (Folder::default(), TokenStream::new());
    for function in functions {
        let item = match function.kind {
            Kind::Conversion => conversion(function),
            Kind::Reinterpretation => reinterpretation(function),
            Kind::Memory => memory::function(function),
            Kind::Computation => match lanewise::Signature::infer(function) {
                Some(signature) => Some(signature.function()),
                None => overloaded::function(function, &mut traits),
            },
        };
        folder.add(function.family, quote!(#item));
    }
    let imports = quote! {
        use half::f16;
        use super::{traits, types::*};
        use crate::functions::{forms, lane};
        use crate::types::*;
    };
    folder.write(files, "functions", "The functions of each family", imports)?;
    files.rust(
        "traits.rs",
        quote! {
            //! A trait for each function that does not work lane by lane, for use in generic code.
            use crate::types::Gentype;
            #traits
        },
    )
}

/// What follows the result's type in a conversion's name, such as `_sat_rte`.
fn suffixes<'a>(function: &Function<'a>, result: Value) -> Option<&'a str> {
    function.name.split_once(&format!("_{result}")).map(|(_, suffixes)| suffixes)
}

fn conversion(function: &Function) -> Option<TokenStream> {
    let result = function.only_result()?;
    let (name, suffixes) = (ident(function.name), suffixes(function, result)?);
    let about = docs::comment(&format!("Converts each lane, to give a `{result}`."));
    let lanes = rust::number(result.lanes.into());
    Some(quote! {
        #about #[inline]
        pub fn #name<T: Lanes<#lanes>>(x: T) -> #result { forms::convert(x, #suffixes) }
    })
}

fn reinterpretation(function: &Function) -> Option<TokenStream> {
    let (name, result) = (ident(function.name), function.only_result()?);
    let about = docs::comment(&format!("The same bytes as a `{result}`."));
    let size = rust::number(result.size());
    Some(quote! {
        #about #[inline]
        pub fn #name<T: Bytes<#size>>(x: T) -> #result { bytemuck::cast(x) }
    })
}

fn slice_conversions(functions: &[Function], files: &mut Files) -> Result<()> {
    let conversions = functions.iter().filter(|function| function.kind == Kind::Conversion);
    let items = conversions.filter_map(|function| {
        let result = function.only_result().filter(|result| result.lanes == 1)?;
        let (text, name, suffixes) = (function.name, ident(function.name), suffixes(function, result)?);
        let about = docs::comment(&format!("`{text}(x)` for each element."));
        Some(quote! {
            #about #[track_caller]
            pub fn #name<T: Scalar>(x: &[T], results: &mut [#result]) { convert(#text, #suffixes, x, results) }
        })
    });
    files.rust(
        "slice_conversions.rs",
        quote! {
            //! The conversions over slices.
            use half::f16;
            use crate::slice::convert;
            use crate::types::Scalar;
            #(#items)*
        },
    )
}
