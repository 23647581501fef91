//! The Rust twin of a struct or a union, with the same bytes at the same offsets.

use clspec_compiler::layout::RecordLayout;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;
use syn::ext::IdentExt;

use crate::names::Scope;
use crate::types::{PodType, Types};

/// A member of the record, or a field of its twin.
struct Field {
    name: Ident,
    ty: PodType,
    offset: usize,
    is_padding: bool,
}

impl Types<'_> {
    /// Adds the twin to the definitions. `place` names one that has no name of its own.
    pub fn define_twin(&mut self, record: &RecordLayout, place: &str) -> PodType {
        let tag = record.name.rsplit(' ').next().filter(|tag| !tag.starts_with('('));
        let name = self.names.take(tag.unwrap_or(place));
        let mut scope = Scope::new(&[]);
        let mut members = Vec::new();
        for member in &record.members {
            let member_name = scope.take(member.name.as_deref().unwrap_or("unnamed"));
            let ty = self.pod(&member.layout, &format!("{}_{}", name.unraw(), member_name.unraw()));
            members.push(Field { name: member_name, ty, offset: member.offset, is_padding: false });
        }

        let fields = if record.is_union {
            self.definitions.extend(self.union_methods(&name, &members, &mut scope));
            let (name, ty) = (Scope::new(&[]).take("bytes"), PodType::bytes(record.size));
            vec![Field { name, ty, offset: 0, is_padding: false }]
        } else {
            with_padding(members, record.size, &mut scope)
        };
        let is_packed = fields
            .iter()
            .any(|field| field.ty.align > record.align || field.offset % field.ty.align != 0);
        self.definitions.extend(self.definition(&name, record, &fields, is_packed));
        self.definitions.extend(comparing_and_printing(&name, &fields));

        let (tokens, size) = (quote!(#name), record.size);
        if is_packed || record.align == 1 {
            PodType { in_packed: tokens.clone(), tokens, size, align: 1 }
        } else {
            PodType { tokens, align: record.align, ..PodType::bytes(size) }
        }
    }

    fn definition(
        &self,
        name: &Ident,
        record: &RecordLayout,
        fields: &[Field],
        is_packed: bool,
    ) -> TokenStream {
        let (clspec, size) = (self.clspec, record.size);
        let align = Literal::usize_unsuffixed(record.align);
        let representation = match (is_packed, record.align) {
            (true, _) => quote!(C, packed),
            (false, 1) => quote!(C),
            (false, _) => quote!(C, align(#align)),
        };
        let names: Vec<_> = fields.iter().map(|field| &field.name).collect();
        let offsets = fields.iter().map(|field| field.offset);
        let types: Vec<_> = fields
            .iter()
            .map(|field| if is_packed { &field.ty.in_packed } else { &field.ty.tokens })
            .collect();
        let summary = format!("The kernels' `{}`, of {size} bytes.", record.name);
        let notes = fields.iter().map(|field| match field.is_padding {
            true => "Padding, which `..Default::default()` fills.".to_owned(),
            false => format!("At byte {}.", field.offset),
        });
        // `Pod` is sound because each field is `Pod`, and the assertions show that there is no gap.
        quote! {
            #[doc = #summary]
            #[derive(::core::clone::Clone, ::core::marker::Copy)]
            #[repr(#representation)]
            pub struct #name {
                #(#[doc = #notes] pub #names: #types,)*
            }

            const _: () = {
                ::core::assert!(::core::mem::size_of::<#name>() == #size);
                ::core::assert!(0 #(+ ::core::mem::size_of::<#types>())* == #size);
                #(::core::assert!(::core::mem::offset_of!(#name, #names) == #offsets);)*
            };
            unsafe impl #clspec::bytemuck::Zeroable for #name {}
            unsafe impl #clspec::Pod for #name {}

            impl ::core::default::Default for #name {
                fn default() -> Self {
                    #clspec::bytemuck::Zeroable::zeroed()
                }
            }
        }
    }

    /// A Rust union could leave bytes unset, so the twin is bytes with a getter and a setter for each member.
    fn union_methods(&self, union: &Ident, members: &[Field], scope: &mut Scope) -> TokenStream {
        let clspec = self.clspec;
        let methods = members.iter().map(|Field { name, ty, .. }| {
            let (setter, ty, size) =
                (scope.take(&format!("set_{}", name.unraw())), &ty.tokens, ty.size);
            quote! {
                /// The first bytes, read as this member.
                pub fn #name(&self) -> #ty {
                    #clspec::bytemuck::pod_read_unaligned(&self.bytes[..#size])
                }

                /// Writes this member over the first bytes.
                pub fn #setter(&mut self, value: #ty) {
                    self.bytes[..#size].copy_from_slice(#clspec::bytemuck::bytes_of(&value));
                }
            }
        });
        quote!(impl #union { #(#methods)* })
    }
}

/// The members of a struct of `size` bytes, with a field for each gap.
fn with_padding(members: Vec<Field>, size: usize, scope: &mut Scope) -> Vec<Field> {
    let mut padding = |from: usize, to: usize| {
        (from < to).then(|| Field {
            name: scope.take(&format!("padding_{from}")),
            ty: PodType::bytes(to - from),
            offset: from,
            is_padding: true,
        })
    };
    let (mut fields, mut end) = (Vec::new(), 0);
    for member in members {
        fields.extend(padding(end, member.offset));
        end = member.offset + member.ty.size;
        fields.push(member);
    }
    fields.extend(padding(end, size));
    fields
}

/// `PartialEq` and `Debug` without the padding, in which a kernel may leave anything.
fn comparing_and_printing(name: &Ident, fields: &[Field]) -> TokenStream {
    let names: Vec<_> = fields.iter().filter(|it| !it.is_padding).map(|it| &it.name).collect();
    let (title, labels) = (name.unraw().to_string(), names.iter().map(|it| it.unraw().to_string()));
    // The braces copy a field, since one of a packed struct cannot be borrowed.
    quote! {
        impl ::core::cmp::PartialEq for #name {
            fn eq(&self, other: &Self) -> ::core::primitive::bool {
                true #(&& { self.#names } == { other.#names })*
            }
        }

        impl ::core::fmt::Debug for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.debug_struct(#title)#(.field(#labels, &{ self.#names }))*.finish()
            }
        }
    }
}
