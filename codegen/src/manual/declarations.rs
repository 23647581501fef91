//! A command or struct as C and as Rust declare it.

use clspec_registry::Model;
use clspec_registry::model::Definition;
use quote::quote;

use super::RUSTDOC;
use crate::names::ident;
use crate::{rust, sys};

pub(super) struct Declaration {
    pub c: String,
    pub rust: String,
    /// The Rust item's page, from the site's root.
    pub rustdoc: String,
}

impl Declaration {
    pub fn of(model: &Model, name: &str) -> Option<Self> {
        let item = ident(name);
        let (c, rust, page) = if let Some(command) = model.command(name) {
            let params = rust::parameters(&command.signature);
            let returns = rust::return_type(&command.signature);
            let rust = quote!(pub unsafe fn #item(#(#params),*) #returns {});
            (command.prototype(), rust, format!("clspec_sys/type.{item}"))
        } else {
            let Definition::Struct(definition) = &model.ty(name)?.definition else { return None };
            let fields = definition.members.iter().map(|member| {
                let field = ident(&member.name);
                let ty = rust::c_type(&member.ty);
                quote!(pub #field: #ty)
            });
            let c = format!("typedef {} {name};", sys::structs::c_body(model, definition, ""));
            let rust = quote!(#[repr(C)] pub struct #item { #(#fields),* });
            (c, rust, format!("clspec_sys/struct.{item}"))
        };
        let rust = rust::format(rust).ok()?;
        let code =
            rust.lines().filter(|line| !line.is_empty() && !line.trim_start().starts_with("///"));
        let rust = code.collect::<Vec<_>>().join("\n").replace(" {}", ";");
        Some(Self { c, rust, rustdoc: format!("{RUSTDOC}/{page}.html") })
    }
}
