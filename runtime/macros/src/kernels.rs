//! The struct `Kernels`, which has a method for each kernel.

use clspec_compiler::{KernelSignature, Program};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::names::Scope;
use crate::request::Request;
use crate::sources::{Sources, Text};
use crate::types::Types;

/// `Kernels`, and the twins of the structs that its methods take.
pub fn items(request: &Request, sources: &Sources, program: &Program) -> TokenStream {
    let (clspec, options) = (&request.clspec, &request.options);
    let mut types = Types::new(clspec, Scope::new(&["Kernels"]));
    let mut method_names = Scope::new(&["new", "program"]);
    let mut methods = TokenStream::new();
    for (index, kernel) in program.kernels().enumerate() {
        methods.extend(method(&method_names.take(&kernel.name), index, kernel, &mut types));
    }
    let twins = types.definitions;

    let names: Vec<_> = program.kernels().map(|kernel| &kernel.name).collect();
    let count = names.len();
    let pair = |Text { name, text }: &Text| quote!((#name, #text));
    let (main, headers) = (pair(&sources.main), sources.headers.iter().map(pair));
    let summary = format!("The kernels of `{}`, built for one context.", sources.main.name);
    quote! {
        #[doc = #summary]
        #[derive(::core::clone::Clone, ::core::fmt::Debug)]
        pub struct Kernels {
            program: #clspec::Program,
            kernels: [#clspec::Kernel; #count],
        }

        impl Kernels {
            /// Builds the source, which is embedded in this program, for the context's devices.
            pub fn new(context: &#clspec::Context) -> #clspec::Result<Self> {
                let program = #clspec::typed::support::build(context, #main, &[#(#headers),*], #options)?;
                ::core::result::Result::Ok(Self { kernels: [#(program.kernel(#names)?),*], program })
            }

            /// The program, for its log or for a launch that the typed methods do not allow.
            pub fn program(&self) -> &#clspec::Program {
                &self.program
            }

            #methods
        }

        #twins
    }
}

/// `index` is the kernel's place in the struct's array.
fn method(name: &Ident, index: usize, kernel: &KernelSignature, types: &mut Types) -> TokenStream {
    let clspec = types.clspec;
    let mut scope = Scope::new(&[]);
    let (mut names, mut argument_types, mut declarations) = (Vec::new(), Vec::new(), Vec::new());
    for parameter in &kernel.parameters {
        names.push(scope.take(&parameter.name));
        argument_types.push(types.argument(&kernel.name, parameter));
        declarations.push(format!("{} {}", parameter.type_name, parameter.name));
    }
    let summary =
        format!("A call of `{}({})`, to be launched.", kernel.name, declarations.join(", "));
    quote! {
        #[doc = #summary]
        pub fn #name<'a>(&'a self, #(#names: #argument_types),*) -> #clspec::KernelCall<'a> {
            #clspec::KernelCall::new(&self.kernels[#index])#(.with(#names))*
        }
    }
}
