#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod kernels;
mod names;
mod request;
mod sources;
mod twins;
mod types;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use self::request::Request;
use self::sources::Sources;

/// Takes the path of the `clspec` crate, and then the arguments of `clspec::include_kernels!`.
#[doc(hidden)]
#[proc_macro]
pub fn include_kernels(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let request = syn::parse_macro_input!(input as Request);
    let items = match std::env::var_os("CARGO_MANIFEST_DIR") {
        Some(root) => expand(&request, Path::new(&root)),
        None => {
            Err("the path starts at the crate's root, but CARGO_MANIFEST_DIR is not set".into())
        }
    };
    let report = |message| syn::Error::new(request.file.span(), message).into_compile_error();
    items.unwrap_or_else(report).into()
}

/// The error is the message for the user.
fn expand(request: &Request, root: &Path) -> Result<TokenStream, String> {
    let sources = Sources::gather(request, root)?;
    let program = sources.build(&request.options).map_err(|error| error.to_string())?;
    let items = kernels::items(request, &sources, &program);
    let paths = &sources.paths;

    let mut hasher = DefaultHasher::new();
    (&sources.main.text, &request.include, &request.options).hash(&mut hasher);
    let module = format_ident!("kernels_{:x}", hasher.finish());
    // In a module of its own, a parameter's name cannot be taken for one of the user's constants.
    Ok(quote! {
        #[no_implicit_prelude]
        #[allow(dead_code, non_camel_case_types, non_snake_case, clippy::too_many_arguments)]
        mod #module {
            // Cargo builds the crate again when a file that was included this way changes.
            #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#paths);)*
            #items
        }
        #[allow(unused_imports)]
        pub use #module::*;
    })
}
