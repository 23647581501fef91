//! Structs, each with its layout, accessors and checks.

use clspec_registry::model::{Bytes, CType, Definition, Member, Struct, Type};
use clspec_registry::{Model, Result};
use heck::{ToShoutySnakeCase, ToSnakeCase};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::names::{Namespace, ident};
use crate::rust::{self, Folder};
use crate::{Files, docs};

/// What `generated/sys/src/support.rs` gives every struct.
const RESERVED: &[&str] =
    &["zeroed", "zeroed_box", "zeroed_slice", "as_bytes", "as_bytes_mut", "from_bytes"];

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut folder = Folder::default();
    for ty in &model.types {
        if let Definition::Struct(definition) = &ty.definition {
            folder.add(&format!("struct_{}", ty.name), structure(model, ty, definition)?);
        }
    }
    let mut files = Files::default();
    folder.write(
        &mut files,
        "structs",
        "Structs",
        quote!(
            use core::mem::offset_of;
            use crate::*;
        ),
    )?;
    Ok(files)
}

/// The associated constant that holds a member's offset.
pub(crate) fn offset_name(member: &Member) -> Ident {
    ident(&format!("OFFSET_{}", member.name.to_shouty_snake_case()))
}

fn structure(model: &Model, ty: &Type, definition: &Struct) -> Result<TokenStream> {
    let name = ident(&ty.name);
    let gate = rust::gate(&ty.availability);
    let status = rust::status(&ty.availability);
    let about = docs::comment(&describe(model, ty, definition));
    let size = rust::bytes(definition.size);
    let alignment = rust::bytes(definition.align);
    let byte_views = definition.plain.then(|| quote!(#gate crate::support::byte_views!(#name);));

    let mut namespace = Namespace::new(model, RESERVED);
    let mut fields = Vec::new();
    let mut items = Vec::new();
    let mut checks = Vec::new();
    for member in &definition.members {
        let field = ident(&member.name);
        let field_type = rust::c_type(&member.ty);
        let offset = offset_name(member);
        let about_field = docs::comment(&format!("`{}`", member.ty.declare(&member.name)));
        let about_offset = docs::comment(&format!("The offset of `{field}` in bytes."));
        let value = rust::bytes(member.offset);
        let aliases = &member.aliases;
        fields.push(quote!(#about_field #(#[doc(alias = #aliases)])* pub #field: #field_type));
        items.push(quote!(#about_offset pub const #offset: usize = #value;));
        checks.push(quote!(assert!(offset_of!(#name, #field) == #name::#offset);));
        for c_name in [&member.name].into_iter().chain(aliases) {
            items.push(accessors(member, c_name, &ty.name, &mut namespace)?);
        }
    }
    Ok(quote! {
        #about #status
        #[repr(C)]
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct #name { #(#fields),* }

        #gate
        impl #name {
            /// The size in bytes.
            pub const SIZE: usize = #size;
            /// The alignment in bytes.
            pub const ALIGN: usize = #alignment;
            #(#items)*
        }

        #gate crate::support::zeroable!(#name);
        #byte_views

        #gate
        const _: () = {
            assert!(size_of::<#name>() == #name::SIZE);
            assert!(align_of::<#name>() == #name::ALIGN);
            #(#checks)*
        };
    })
}

fn accessors(
    member: &Member,
    c_name: &str,
    owner: &str,
    namespace: &mut Namespace,
) -> Result<TokenStream> {
    let field = ident(&member.name);
    let ty = rust::c_type(&member.ty);
    let stem = c_name.to_snake_case();
    let mut claim = |name: String| namespace.claim(ident(&name), owner);
    let get = claim(stem.clone())?;
    let set = claim(format!("with_{stem}"))?;
    let about = |text: &str| docs::comment(&text.replace("{}", c_name));
    let about_get = about("The value of `{}`.");
    let about_set = about("A copy with this `{}`.");
    let mut methods = quote! {
        #about_get pub const fn #get(&self) -> #ty { self.#field }
        #about_set #[must_use] pub const fn #set(mut self, value: #ty) -> Self { self.#field = value; self }
    };
    if let CType::Array { array, .. } = &member.ty {
        let element = rust::c_type(array);
        let get = claim(format!("{stem}_at"))?;
        let get_mut = claim(format!("{stem}_at_mut"))?;
        let about_get = about("An element of `{}`, or `None` past its end.");
        let about_mut = about("An element of `{}` to change, or `None` past its end.");
        methods.extend(quote! {
            #about_get pub fn #get(&self, index: usize) -> Option<#element> { self.#field.get(index).copied() }
            #about_mut pub fn #get_mut(&mut self, index: usize) -> Option<&mut #element> { self.#field.get_mut(index) }
        });
    }
    Ok(methods)
}

fn describe(model: &Model, ty: &Type, definition: &Struct) -> String {
    let bytes = |Bytes { bits64, bits32, i386 }| {
        let narrow = (bits32 != bits64).then(|| format!(" ({bits32} with 32-bit pointers)"));
        let i386 = (i386 != bits32).then(|| format!(" ({i386} on i386 outside Windows)"));
        format!("{bits64}{}{}", narrow.unwrap_or_default(), i386.unwrap_or_default())
    };
    let body = c_body(model, definition, "");
    let declaration =
        if definition.nested { format!("{body};") } else { format!("typedef {body} {};", ty.name) };
    let offsets: String = definition
        .members
        .iter()
        .map(|member| format!("| `{}` | {} |\n", member.name, bytes(member.offset)))
        .collect();
    format!(
        "A C struct of size {} and alignment {}. {}\n\n```c\n{declaration}\n```\n\n\
         | member | offset |\n|---|---|\n{offsets}",
        bytes(definition.size),
        bytes(definition.align),
        docs::availability(model, &ty.availability),
    )
}

pub(crate) fn c_body(model: &Model, definition: &Struct, indent: &str) -> String {
    let inner = format!("{indent}    ");
    let declare = |member: &Member| match member
        .ty
        .name()
        .and_then(|name| model.ty(name))
        .map(|ty| &ty.definition)
    {
        Some(Definition::Struct(nested)) if nested.nested => {
            format!("{} {}", c_body(model, nested, &inner), member.name)
        }
        _ if member.aliases.is_empty() => member.ty.declare(&member.name),
        _ => {
            let options = [&member.name]
                .into_iter()
                .chain(&member.aliases)
                .map(|name| member.ty.declare(name) + "; ");
            format!("union {{ {}}}", options.collect::<String>())
        }
    };
    let members: String =
        definition.members.iter().map(|member| format!("{inner}{};\n", declare(member))).collect();
    format!("struct {{\n{members}{indent}}}")
}
