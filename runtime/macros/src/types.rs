//! The Rust type for each type of OpenCL C.

use std::collections::HashMap;
use std::sync::Arc;

use clspec_api::types::ImageKind;
use clspec_api::{ClType, KernelArgAccessQualifier, KernelArgTypeQualifier, ScalarType};
use clspec_compiler::layout::{Layout, RecordLayout};
use clspec_compiler::{Parameter, ParameterKind};
use proc_macro2::{TokenStream, TokenTree};
use quote::{format_ident, quote};

use crate::names::Scope;

/// A Rust type that is `Pod`.
#[derive(Clone)]
pub struct PodType {
    pub tokens: TokenStream,
    pub size: usize,
    pub align: usize,
    /// What stands for it in a packed struct, which cannot hold a type that has `repr(align)`.
    pub in_packed: TokenStream,
}

impl PodType {
    pub fn bytes(size: usize) -> Self {
        let tokens = quote!([::core::primitive::u8; #size]);
        Self { in_packed: tokens.clone(), tokens, size, align: 1 }
    }
}

/// Spells types, and collects the definitions of the structs among them.
pub struct Types<'a> {
    pub clspec: &'a TokenTree,
    pub names: Scope,
    pub definitions: TokenStream,
    twins: HashMap<*const RecordLayout, PodType>,
}

impl<'a> Types<'a> {
    pub fn new(clspec: &'a TokenTree, names: Scope) -> Self {
        Self { clspec, names, definitions: TokenStream::new(), twins: HashMap::new() }
    }

    /// The type of the argument for a parameter of `kernel`. References have the lifetime `'a`.
    pub fn argument(&mut self, kernel: &str, parameter: &Parameter) -> TokenStream {
        let clspec = self.clspec;
        let is_only_read = parameter.qualifiers.contains(KernelArgTypeQualifier::CONST)
            || parameter.access == KernelArgAccessQualifier::READ_ONLY;
        let reference = if is_only_read { quote!(&'a) } else { quote!(&'a mut) };
        let data = match &parameter.layout {
            // Such as `void`, or a pointer, whose size is the device's choice.
            Layout::Opaque { .. } => quote!(impl #clspec::Pod),
            layout => self.pod(layout, &format!("{kernel}_{}", parameter.name)).tokens,
        };
        match parameter.kind {
            ParameterKind::Buffer => quote!(#reference #clspec::Buffer<#data>),
            ParameterKind::Local => quote!(#clspec::Local<#data>),
            ParameterKind::Sampler => quote!(&'a #clspec::DeviceSampler),
            ParameterKind::Image(object_type) => {
                let kind = match ClType::named(&parameter.type_name) {
                    Some(ClType::Image(kind, _)) => Some(kind),
                    _ => ImageKind::ALL.iter().copied().find(|it| it.object_type() == object_type),
                };
                let name =
                    format_ident!("{}", format!("{:?}", kind.expect("each type has a kind")));
                quote!(#reference #clspec::typed::support::#name)
            }
            _ => data,
        }
    }

    /// `place` names a struct that has no name of its own.
    pub fn pod(&mut self, layout: &Layout, place: &str) -> PodType {
        match layout {
            Layout::Number(number) => self.number(*number),
            Layout::Array(element, length) => {
                let PodType { tokens, size, align, in_packed } = self.pod(element, place);
                let (tokens, in_packed) =
                    (quote!([#tokens; #length]), quote!([#in_packed; #length]));
                PodType { tokens, size: size * length, align, in_packed }
            }
            Layout::Record(record) => {
                if let Some(known) = self.twins.get(&Arc::as_ptr(record)) {
                    return known.clone();
                }
                let twin = self.define_twin(record, place);
                self.twins.insert(Arc::as_ptr(record), twin.clone());
                twin
            }
            // A `bool` or a pointer inside a struct.
            Layout::Opaque { size } => {
                let size = size.unwrap_or_default();
                match ScalarType::integer(size, false) {
                    Some(integer) => self.number(ClType::Scalar(integer)),
                    None => PodType::bytes(size),
                }
            }
        }
    }

    fn number(&self, number: ClType) -> PodType {
        let (Some(scalar), Some(size)) = (number.element(), number.size()) else {
            unreachable!("the compiler gives only scalars and vectors as numbers");
        };
        let (clspec, element) = (self.clspec, self.scalar(scalar));
        if number.lanes() == Some(1) {
            return PodType { tokens: element.clone(), size, align: size, in_packed: element };
        }
        let name = number.to_string();
        let name = format_ident!("{}{}", name[..1].to_uppercase(), name[1..]);
        let room = size / scalar.size();
        let in_packed = quote!([#element; #room]);
        PodType { tokens: quote!(#clspec::vector::#name), size, align: size, in_packed }
    }

    fn scalar(&self, scalar: ScalarType) -> TokenStream {
        let clspec = self.clspec;
        let letter = match scalar {
            ScalarType::Half => return quote!(#clspec::image::f16),
            _ if scalar.is_float() => "f",
            _ if scalar.is_signed() => "i",
            _ => "u",
        };
        let name = format_ident!("{letter}{}", scalar.size() * 8);
        quote!(::core::primitive::#name)
    }
}
