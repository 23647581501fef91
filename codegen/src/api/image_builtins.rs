//! The image builtins of OpenCL C: a trait for each name, and a macro that lists every overload.

use clspec_registry::model::ImageOverload;
use clspec_registry::{Model, Result};
use heck::ToUpperCamelCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::names::ident;
use crate::{Files, docs};

const ABOUT: &str = "\
The image builtins of OpenCL C, as traits that an image type implements once for each overload.

`Args` is a tuple of the parameters after the image, with vectors as arrays. `clspec-image` implements them, and
offers each as a plain function too.";

pub(super) fn emit(model: &Model) -> Result<Files> {
    let overloads = model.builtins.image_overloads();
    let traits = overloads.chunk_by(|a, b| a.name == b.name).map(signature_trait);
    let about: Vec<_> =
        ABOUT.lines().map(|line| format!(" {line}").trim_end().to_owned()).collect();

    let mut files = Files::default();
    files.rust("builtins/mod.rs", quote!(#(#![doc = #about])* mod overloads; #(#traits)*))?;
    // One line for each overload reads better than what a formatter makes of a macro's body.
    let lines: String = overloads.iter().map(overload_line).collect();
    files.laid_out_rust(
        "builtins/overloads.rs",
        &format!(
            "//! Every overload of the image builtins, for a test that an implementation meets them.\n\n\
             /// Invokes `$check!` for each overload, with what it needs, its trait and its prototype.\n\
             #[doc(hidden)]\n#[macro_export]\n\
             macro_rules! for_each_image_builtin {{\n    ($check:ident) => {{\n{lines}    }};\n}}\n"
        ),
    );
    Ok(files)
}

pub(crate) fn trait_name(overload: &ImageOverload) -> Ident {
    ident(&overload.name.to_upper_camel_case())
}

fn signature_trait(overloads: &[ImageOverload]) -> TokenStream {
    let first = &overloads[0];
    let name = trait_name(first);
    let method = ident(first.name);
    let prototypes: String = overloads.iter().map(|overload| format!("{overload};\n")).collect();
    let doc = docs::comment(&format!("The overloads of `{method}`.\n\n```c\n{prototypes}```"));
    // A builtin that returns nothing is called for what it does to the image.
    let receiver = if first.returns_nothing { quote!(&mut self) } else { quote!(&self) };
    quote! {
        #doc
        pub trait #name<Args> {
            #[doc = " What this overload returns."]
            type Output;
            #[doc = " Calls the overload that takes `args`."]
            fn #method(#receiver, args: Args) -> Self::Output;
        }
    }
}

fn overload_line(overload: &ImageOverload) -> String {
    let list = |names: &[String]| {
        names.iter().map(|name| ident(name).to_string()).collect::<Vec<_>>().join(", ")
    };
    format!(
        "        $check!([{}] {}: {} {}({} {}; {}));\n",
        list(&overload.facts.needs),
        trait_name(overload),
        ident(overload.returns),
        ident(overload.name),
        overload.access.qualifier(),
        ident(overload.image),
        list(overload.params),
    )
}
