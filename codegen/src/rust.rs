//! Pieces of Rust that several emitters need, and the formatter.

use std::collections::BTreeMap;

use clspec_registry::model::{Availability, Bytes, CType, Extension, Scalar, Signature, Version};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use crate::names::ident;

/// Formats a file, with a blank line between items.
pub(crate) fn format(code: TokenStream) -> syn::Result<String> {
    let formatted = prettyplease::unparse(&syn::parse2(code)?);
    let mut text = String::with_capacity(formatted.len() * 11 / 10);
    let mut previous = "";
    for line in formatted.lines() {
        let starts_item = ["///", "#[", "impl", "unsafe impl"]
            .iter()
            .any(|start| line.trim_start().starts_with(start));
        let ends_item = !previous.trim_start().starts_with("//") && previous.ends_with([';', '}']);
        let ends_header = previous.starts_with("//!") && !line.starts_with("//!");
        if (starts_item && ends_item) || ends_header || previous == "}" {
            text.push('\n');
        }
        text.extend([line, "\n"]);
        previous = line;
    }
    Ok(text)
}

/// A C type in Rust, where the names of the bindings and of `core::ffi` are in scope.
pub(crate) fn c_type(ty: &CType) -> TokenStream {
    match ty {
        CType::Named(name) => named_type(name),
        CType::Pointer { pointer, is_const } => {
            let to = c_type(pointer);
            if *is_const { quote!(*const #to) } else { quote!(*mut #to) }
        }
        CType::Array { array, len } => {
            let element = c_type(array);
            let len = len.as_deref().unwrap_or("0");
            let len =
                len.parse().map_or_else(|_| ident(len).to_token_stream(), |len: usize| number(len));
            quote!([#element; #len])
        }
        CType::Callback { callback } => {
            let function = function_pointer(callback);
            quote!(Option<#function>)
        }
    }
}

pub(crate) fn named_type(name: &str) -> TokenStream {
    let own =
        if name == "void" { Some("c_void") } else { Scalar::named(name).map(|scalar| scalar.rust) };
    ident(own.unwrap_or(name)).to_token_stream()
}

pub(crate) fn function_pointer(signature: &Signature) -> TokenStream {
    let params = parameters(signature);
    let returns = return_type(signature);
    quote!(unsafe extern "system" fn(#(#params),*) #returns)
}

/// Each parameter as `name: Type`.
pub(crate) fn parameters(signature: &Signature) -> Vec<TokenStream> {
    let declare = |name: &str, ty: TokenStream| match name {
        "" => ty,
        name => {
            let name = ident(name);
            quote!(#name: #ty)
        }
    };
    signature.params.iter().map(|param| declare(&param.name, c_type(&param.ty))).collect()
}

/// `-> Type`, or nothing for `void`.
pub(crate) fn return_type(signature: &Signature) -> Option<TokenStream> {
    let ty = c_type(&signature.returns);
    (signature.returns.name() != Some("void")).then(|| quote!(-> #ty))
}

/// A number with no suffix.
pub(crate) fn number(value: usize) -> TokenStream {
    Literal::usize_unsuffixed(value).to_token_stream()
}

/// A `usize` that may depend on the platform.
pub(crate) fn bytes(value: Bytes) -> TokenStream {
    let [wide, narrow, i386] = [value.bits64, value.bits32, value.i386].map(number);
    let is_i386 =
        (value.i386 != value.bits32).then(|| quote!(if align_of::<u64>() == 4 { #i386 } else));
    match (value.bits32 == value.bits64, is_i386) {
        (true, None) => wide,
        (true, Some(is_i386)) => quote!(#is_i386 { #wide }),
        (false, is_i386) => {
            quote!(if cfg!(target_pointer_width = "64") { #wide } else #is_i386 { #narrow })
        }
    }
}

/// `Some(value)` or `None`.
pub(crate) fn option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

/// A `clspec_api::Version`, where that name is in scope.
pub(crate) fn version(version: Version) -> TokenStream {
    let major = number(version.major.into());
    let minor = number(version.minor.into());
    quote!(Version::new(#major, #minor, 0))
}

/// The three numbers of an extension's revision, parted by commas.
pub(crate) fn revision(extension: &Extension) -> Option<TokenStream> {
    let parts = extension.revision.as_ref()?.split('.');
    let numbers = parts.map(|part| part.parse::<u16>().ok().map(Literal::u16_unsuffixed));
    let numbers = numbers.collect::<Option<Vec<_>>>()?;
    (numbers.len() == 3).then(|| quote!(#(#numbers),*))
}

/// Hides what is experimental behind the feature of that name.
pub(crate) fn gate(availability: &Availability) -> Option<TokenStream> {
    availability.experimental.then(|| quote!(#[cfg(feature = "experimental")]))
}

/// The attributes of an item's own definition: its [`gate`], and a mark if the specification dropped it.
pub(crate) fn status(availability: &Availability) -> TokenStream {
    let dropped = availability
        .dropped
        .then(|| quote!(#[deprecated = "the specification no longer has this name"]));
    let gate = gate(availability);
    quote!(#gate #dropped)
}

/// Items that are spread over the files of one folder, and re-exported from its `mod.rs`.
#[derive(Default)]
pub(crate) struct Folder {
    modules: BTreeMap<String, TokenStream>,
}

impl Folder {
    pub(crate) fn add(&mut self, module: &str, items: TokenStream) {
        self.modules.entry(ident(&module.to_lowercase()).to_string()).or_default().extend(items);
    }

    /// Writes the files. `imports` stand in `mod.rs`, and reach the rest through `use super::*`.
    pub(crate) fn write(
        self,
        files: &mut crate::Files,
        folder: &str,
        about: &str,
        imports: TokenStream,
    ) -> clspec_registry::Result<()> {
        let modules: Vec<_> = self.modules.keys().map(|module| ident(module)).collect();
        let header = format!(" {about}.");
        files.rust(
            format!("{folder}/mod.rs"),
            quote! {
                #![doc = #header]
                // Which imports are needed depends on the model and on the features.
                #![allow(unused_imports)]
                #(mod #modules;)*
                #imports
                #(pub use self::#modules::*;)*
            },
        )?;
        for (module, items) in self.modules {
            let header = format!(" {about}: `{module}`.");
            files.rust(
                format!("{folder}/{module}.rs"),
                quote!(#![doc = #header] use super::*; #items),
            )?;
        }
        Ok(())
    }
}
