//! The tests that name every overload, and that call each function beside its batch.

use std::collections::BTreeMap;

use clspec_registry::Result;
use proc_macro2::TokenStream;
use quote::quote;

use super::lanewise;
use super::overloads::{Function, Kind, Overload, Parameter};
use crate::Files;
use crate::names::ident;

const HEADER: &str = "\
//! Every pure overload, as the type of a function pointer. This does not compile while one lacks an implementation.

use clspec_builtins::*;

crate::coverage::overloads! {
";

pub(super) fn emit(functions: &[Function]) -> Result<Files> {
    let mut files = Files::default();
    files.laid_out_rust("overloads.rs", &overloads(functions));
    let calls = functions.iter().filter_map(call);
    files.rust(
        "calls.rs",
        quote! {
            //! A call to each scalar conversion, and to each function that works lane by lane.
            use clspec_builtins::*;
            use crate::agreement::agrees;
            #[test]
            fn each_function_gives_what_its_batch_gives() { #(#calls)* }
        },
    )?;
    Ok(files)
}

/// Functions that have the same overloads share a list.
fn overloads(functions: &[Function]) -> String {
    let mut lists = BTreeMap::<String, Vec<String>>::new();
    for function in functions {
        let pointers =
            function.overloads.iter().map(|overload| pointer_type(function.kind, overload) + ";");
        lists.entry(wrapped(pointers)).or_default().push(ident(function.name).to_string());
    }
    let mut text = HEADER.to_owned();
    for (pointers, names) in lists {
        text += &format!("    [\n{}    ] {{\n{pointers}    }}\n", wrapped(names));
    }
    text + "}\n"
}

fn pointer_type(kind: Kind, overload: &Overload) -> String {
    let parameters = overload.parameters.iter().map(|parameter| match *parameter {
        Parameter::Value(value) => value.rust_name(),
        Parameter::Offset => "usize".to_owned(),
        Parameter::Source(element) => format!("&[{}]", element.rust_name()),
        Parameter::Destination(element) if kind == Kind::Memory => {
            format!("&mut [{}]", element.rust_name())
        }
        Parameter::Destination(value) => format!("&mut {}", value.rust_name()),
    });
    let result = overload.result.map(|result| format!(" -> {}", result.rust_name()));
    format!("fn({}){}", parameters.collect::<Vec<_>>().join(", "), result.unwrap_or_default())
}

/// The words, on indented lines that are no longer than those of hand-written code.
fn wrapped(words: impl IntoIterator<Item = String>) -> String {
    const INDENT: &str = "        ";
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + word.len() < 120) {
            Some(line) => line.extend([" ", &word]),
            None => lines.push(format!("{INDENT}{word}")),
        }
    }
    lines.join("\n") + "\n"
}

/// A call to the last scalar overload, which is the one for the widest type.
fn call(function: &Function) -> Option<TokenStream> {
    if function.kind != Kind::Conversion {
        lanewise::Signature::infer(function)?;
    }
    let is_scalar = |overload: &&Overload| overload.result.is_some_and(|result| result.lanes == 1);
    let overload = function.overloads.iter().rfind(is_scalar)?;
    let (text, name) = (function.name, ident(function.name));
    let inputs = overload.parameters.iter().filter_map(|parameter| match parameter {
        Parameter::Value(value) => Some(value),
        _ => None,
    });
    let (spellings, arguments): (Vec<_>, Vec<_>) =
        inputs.map(|value| (value.to_string(), quote!(item.take::<#value>()))).unzip();
    let call = match overload.parameters.last()? {
        Parameter::Destination(_) => quote!(item.put_both(|stored| #name(#(#arguments,)* stored))),
        _ => quote!(item.put(#name(#(#arguments),*))),
    };
    Some(quote!(agrees(#text, &[#(#spellings),*], |item| #call);))
}
