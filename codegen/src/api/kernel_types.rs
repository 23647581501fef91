//! The types of OpenCL C: an enum for each kind that has several names, and a table of every name.

use clspec_registry::model::{ClType, ImageAccess, KernelType};
use clspec_registry::{Error, Model, Result};
use heck::ToUpperCamelCase;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::enums;
use crate::names::ident;
use crate::{Files, docs, rust};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let opaque = members(model, |ty| (*ty == ClType::Opaque).then_some(()));
    let enums = [
        scalars(model),
        sizes(model),
        named_integers(model)?,
        images(model)?,
        open_enum("OpaqueType", "A type that only builtins can look into.", &opaque, quote!()),
    ];
    let mut named = Vec::new();
    for ty in model.builtins.types.iter().filter(|ty| ty.definition.is_one_word()) {
        let name = &ty.name;
        let value = expression(model, &ty.name)?;
        named.push(quote!((#name, #value)));
    }
    let mut files = Files::default();
    files.rust(
        "types.rs",
        quote! {
            //! The types of OpenCL C that have names.
            #![allow(clippy::match_like_matches_macro)]
            use core::fmt;
            use crate::MemObjectType;
            use crate::types::{Access, ClType};
            #(#enums)*
            /// What each identifier names, sorted by the identifier.
            pub static NAMED_TYPES: &[(&str, ClType)] = &[#(#named),*];
        },
    )?;
    Ok(files)
}

/// The `clspec_api::ClType` of the type `name`, where the items of `clspec_api::types` are in scope.
pub(super) fn expression(model: &Model, name: &str) -> Result<TokenStream> {
    let ty = find(model, name)?;
    let own = variant(ty);
    Ok(match &ty.definition {
        ClType::Void => quote!(ClType::Void),
        ClType::Bool => quote!(ClType::Bool),
        ClType::Scalar { .. } => quote!(ClType::Scalar(ScalarType::#own)),
        ClType::Vector { element, lanes } => {
            let element = scalar(model, element)?;
            let lanes = rust::number((*lanes).into());
            quote!(ClType::Vector(#element, #lanes))
        }
        ClType::Size { .. } => quote!(ClType::Size(SizeType::#own)),
        ClType::Enum { .. } => quote!(ClType::Enum(EnumType::#own)),
        ClType::Atomic { of } => {
            let of = expression(model, of)?;
            quote!(ClType::Atomic(&#of))
        }
        ClType::Pointer { to, space, is_const, is_volatile } => {
            let to = expression(model, to)?;
            let space = camel_case(space.qualifier());
            quote!(ClType::Pointer {
                to: &#to,
                space: AddressSpace::#space,
                is_const: #is_const,
                is_volatile: #is_volatile,
            })
        }
        ClType::ImageKind { .. } => quote!(ClType::Image(ImageKind::#own, Access::ReadOnly)),
        ClType::Image { image, access } => {
            let image = variant(find(model, image)?);
            let access = access_value(*access);
            quote!(ClType::Image(ImageKind::#image, #access))
        }
        ClType::Pipe { of, access } => {
            let of = expression(model, of)?;
            let access = access_value(*access);
            quote!(ClType::Pipe(&#of, #access))
        }
        ClType::Opaque => quote!(ClType::Opaque(OpaqueType::#own)),
        ClType::Block { has_local_arguments } => {
            quote!(ClType::Block { has_local_arguments: #has_local_arguments })
        }
        ClType::Variadic => quote!(ClType::Variadic),
    })
}

/// The `ScalarType` of this name.
pub(super) fn scalar(model: &Model, name: &str) -> Result<TokenStream> {
    let variant = variant(find(model, name)?);
    Ok(quote!(ScalarType::#variant))
}

fn find<'a>(model: &'a Model, name: &str) -> Result<&'a KernelType> {
    let missing = || Error::new(format!("the model has no OpenCL C type `{name}`"));
    model.builtins.kernel_type(name).ok_or_else(missing)
}

fn camel_case(name: &str) -> Ident {
    ident(&name.to_upper_camel_case())
}

fn access_value(access: ImageAccess) -> TokenStream {
    let access = camel_case(access.qualifier());
    quote!(Access::#access)
}

fn variant(ty: &KernelType) -> Ident {
    match &ty.camel_case {
        Some(name) => ident(name),
        None => camel_case(ty.name.strip_suffix("_t").unwrap_or(&ty.name)),
    }
}

/// The types of one kind, each with the facts that `facts` picks from its definition.
fn members<'a, T>(
    model: &'a Model,
    facts: impl Fn(&'a ClType) -> Option<T>,
) -> Vec<(&'a KernelType, T)> {
    model.builtins.types.iter().filter_map(|ty| Some((ty, facts(&ty.definition)?))).collect()
}

/// A method that gives one fact about each member.
fn method<T, Value: ToTokens>(
    about: &str,
    head: TokenStream,
    members: &[(&KernelType, T)],
    fact: impl Fn(&T) -> Value,
) -> TokenStream {
    let about = docs::comment(about);
    let arms = members.iter().map(|(ty, facts)| {
        let variant = variant(ty);
        let value = fact(facts);
        quote!(Self::#variant => #value)
    });
    quote!(#about pub const fn #head { match self { #(#arms),* } })
}

/// An enum that prints as the C name of each member.
fn definition<T>(
    name: &str,
    attributes: TokenStream,
    members: &[(&KernelType, T)],
    items: TokenStream,
) -> TokenStream {
    let name = ident(name);
    let variants = members.iter().map(|(ty, _)| {
        let about = docs::comment(&format!("`{}`.", ty.name));
        let variant = variant(ty);
        quote!(#about #variant)
    });
    let c_names: Vec<_> = members.iter().map(|&(ty, _)| (ty, &ty.name)).collect();
    let c_name =
        method("Its name in OpenCL C.", quote!(name(self) -> &'static str), &c_names, |name| *name);
    quote! {
        #attributes
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum #name { #(#variants),* }
        impl #name { #items #c_name }
        impl fmt::Display for #name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result { f.pad(self.name()) }
        }
    }
}

/// An enum that the language fixes, so that a `match` needs no other arm.
fn closed_enum<T>(
    name: &str,
    about: &str,
    members: &[(&KernelType, T)],
    methods: TokenStream,
) -> TokenStream {
    let count = rust::number(members.len());
    let variants = members.iter().map(|(ty, _)| variant(ty));
    let all =
        quote!(#[doc = " All of them."] pub const ALL: [Self; #count] = [#(Self::#variants),*];);
    definition(name, docs::comment(about), members, quote!(#all #methods))
}

/// An enum that a newer specification may add to.
fn open_enum<T>(
    name: &str,
    about: &str,
    members: &[(&KernelType, T)],
    methods: TokenStream,
) -> TokenStream {
    let about = docs::comment(about);
    let variants = members.iter().map(|(ty, _)| variant(ty));
    let all = quote!(#[doc = " All of them."] pub const ALL: &[Self] = &[#(Self::#variants),*];);
    definition(name, quote!(#about #[non_exhaustive]), members, quote!(#all #methods))
}

fn scalars(model: &Model) -> TokenStream {
    let mut members = members(model, |ty| match *ty {
        ClType::Scalar { size, is_float, is_signed } => Some((size, is_float, is_signed)),
        _ => None,
    });
    members.sort_by_key(|&(_, (size, is_float, is_signed))| (is_float, size, !is_signed));
    let methods = [
        method("Its size in bytes.", quote!(size(self) -> usize), &members, |&(size, ..)| {
            rust::number(size)
        }),
        method(
            "Whether it is no integer.",
            quote!(is_float(self) -> bool),
            &members,
            |&(_, float, _)| float,
        ),
        method(
            "Whether it can be negative.",
            quote!(is_signed(self) -> bool),
            &members,
            |&(.., signed)| signed,
        ),
    ];
    closed_enum("ScalarType", "A number of a fixed size.", &members, quote!(#(#methods)*))
}

fn sizes(model: &Model) -> TokenStream {
    let members = members(model, |ty| match *ty {
        ClType::Size { is_signed } => Some(is_signed),
        _ => None,
    });
    let is_signed = method(
        "Whether it can be negative.",
        quote!(is_signed(self) -> bool),
        &members,
        bool::clone,
    );
    closed_enum("SizeType", "An integer as wide as the device's addresses.", &members, is_signed)
}

fn named_integers(model: &Model) -> Result<TokenStream> {
    let mut members = Vec::new();
    for ty in &model.builtins.types {
        if let ClType::Enum { scalar: name } = &ty.definition {
            members.push((ty, scalar(model, name)?));
        }
    }
    let scalar = method(
        "The type of its values.",
        quote!(scalar(self) -> ScalarType),
        &members,
        Clone::clone,
    );
    Ok(open_enum("EnumType", "An integer type with a name of its own.", &members, scalar))
}

fn images(model: &Model) -> Result<TokenStream> {
    let mut members = Vec::new();
    for ty in &model.builtins.types {
        if let ClType::ImageKind { object_type, is_depth, is_multisample, .. } = &ty.definition {
            let (group, member) = enums::path(model, object_type)?;
            members.push((ty, (quote!(#group::#member), *is_depth, *is_multisample)));
        }
    }
    let methods = [
        method(
            "The type of the memory objects that it stands for.",
            quote!(object_type(self) -> MemObjectType),
            &members,
            |(object_type, ..)| object_type.clone(),
        ),
        method(
            "Whether it holds depths.",
            quote!(is_depth(self) -> bool),
            &members,
            |&(_, depth, _)| depth,
        ),
        method(
            "Whether a pixel has several samples.",
            quote!(is_multisample(self) -> bool),
            &members,
            |&(.., multisample)| multisample,
        ),
    ];
    Ok(open_enum("ImageKind", "An image type, without its access.", &members, quote!(#(#methods)*)))
}
