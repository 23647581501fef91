//! Constants, and macros as `const fn`.

use clspec_registry::model::{Constant, Expr, Macro};
use clspec_registry::{Model, Result};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::names::{ident, vendor_of};
use crate::rust::{self, Folder};
use crate::{Files, docs};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut constants: Vec<_> = model.constants.iter().collect();
    constants.sort_by_key(|constant| (&constant.groups, &constant.ty, constant.integer()));
    let mut folder = Folder::default();
    for constant in constants {
        folder.add(vendor_of(&constant.availability), definition(model, constant)?);
    }
    for item in &model.macros {
        folder.add("macros", function(model, item)?);
    }
    let mut files = Files::default();
    folder.write(
        &mut files,
        "constants",
        "Constants and macros",
        quote!(
            use crate::*;
        ),
    )?;
    Ok(files)
}

fn definition(model: &Model, constant: &Constant) -> Result<TokenStream> {
    let name = ident(&constant.name);
    let ty = rust::named_type(&constant.ty);
    let status = rust::status(&constant.availability);
    let about = docs::availability(model, &constant.availability);
    let about =
        docs::comment(if about.is_empty() { "Part of no version or extension." } else { &about });
    let define = |width: Option<&str>, text: &str| {
        let value = tokens(model, &constant.name, &literal(model, constant, text))?;
        let width = width.map(|width| quote!(#[cfg(target_pointer_width = #width)]));
        Ok(quote!(#about #status #width pub const #name: #ty = #value;))
    };
    match &constant.value32 {
        Some(narrow) => {
            [define(Some("32"), narrow), define(Some("64"), &constant.value)].into_iter().collect()
        }
        None => define(None, &constant.value),
    }
}

/// A value in the notation that the registry uses for it.
fn literal(model: &Model, constant: &Constant, text: &str) -> String {
    let rust_type = model.scalar(&constant.ty).map_or("f64", |scalar| scalar.rust);
    match (text, text.parse::<u64>()) {
        ("inf", _) => format!("{rust_type}::INFINITY"),
        ("-inf", _) => format!("{rust_type}::NEG_INFINITY"),
        ("NaN", _) => format!("{rust_type}::NAN"),
        (_, Ok(bit)) if bit.is_power_of_two() && constant.expression.starts_with("1 << ") => {
            format!("1 << {}", bit.ilog2())
        }
        (_, Ok(value)) if constant.expression.contains(['x', '|']) => format!("{value:#X}"),
        _ => text.to_owned(),
    }
}

fn function(model: &Model, item: &Macro) -> Result<TokenStream> {
    let name = ident(&item.name);
    let params = item.params.iter().map(|param| ident(param));
    let about = docs::comment(&format!(
        "The C macro of this name. {}",
        docs::availability(model, &item.availability)
    ));
    let status = rust::status(&item.availability);
    let body = expression(model, item, &item.body)?;
    Ok(quote!(#about #status #[inline] pub const fn #name(#(#params: u32),*) -> u32 { #body }))
}

/// An expression on `u32`, which wraps as C's does.
fn expression(model: &Model, item: &Macro, expr: &Expr) -> Result<TokenStream> {
    let operand = |inner: &Expr| {
        let code = expression(model, item, inner)?;
        let is_bitwise =
            matches!(inner, Expr::Binary(operator, ..) if "|&^".contains(operator.as_str()));
        Ok(if is_bitwise || matches!(inner, Expr::Unary(..)) { quote!((#code)) } else { code })
    };
    Ok(match expr {
        Expr::Literal(text) => tokens(
            model,
            &item.name,
            &format!("{}_u32", text.trim_end_matches(['u', 'U', 'l', 'L'])),
        )?,
        Expr::Name(name) => {
            let scalar = model.constant(name).and_then(|constant| model.scalar(&constant.ty));
            let name = ident(name);
            if scalar.is_some_and(|scalar| scalar.rust != "u32") {
                quote!((#name as u32))
            } else {
                name.to_token_stream()
            }
        }
        Expr::Unary(operator, inner) if operator == "~" => {
            let inner = operand(inner)?;
            quote!(!#inner)
        }
        Expr::Binary(operator, left, right) => {
            let method = match operator.as_str() {
                "+" => quote!(wrapping_add),
                "-" => quote!(wrapping_sub),
                "*" => quote!(wrapping_mul),
                "<<" => quote!(wrapping_shl),
                ">>" => quote!(wrapping_shr),
                _ => {
                    let left = operand(left)?;
                    let operator = tokens(model, &item.name, operator)?;
                    let right = operand(right)?;
                    return Ok(quote!(#left #operator #right));
                }
            };
            let left = operand(left)?;
            let right = expression(model, item, right)?;
            quote!(#left.#method(#right))
        }
        Expr::Unary(..) | Expr::Cast(..) => {
            return Err(model
                .error(&item.name, format!("`{}`: a macro may have no cast or sign", item.name)));
        }
    })
}

fn tokens(model: &Model, name: &str, text: &str) -> Result<TokenStream> {
    text.parse().map_err(|_| model.error(name, format!("`{name}`: `{text}` is not Rust")))
}
