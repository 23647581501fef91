//! The driver's side of the dispatch table: a trait with a method per slot, and the C functions that call them.
//!
//! A method takes what its command takes, but for three patterns that are known by their shape: the status parameter,
//! the three parameters that receive an info reply, and a counted list of handles followed by a place for one more.

use std::collections::BTreeSet;

use clspec_registry::model::{CType, Command, Definition, Group, GroupKind, Param};
use clspec_registry::{Model, Result};
use heck::ToUpperCamelCase;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;

use crate::names::{self, Namespace, ident};
use crate::sys::tables::slotted;
use crate::{Files, docs, rust};

/// A command as the trait has it.
struct Method<'a> {
    command: &'a Command,
    name: Ident,
    params: Vec<MethodParam>,
    output: Output<'a>,
    /// The `Subject` of a call.
    subject: TokenStream,
}

/// A parameter of a method.
struct MethodParam {
    name: Ident,
    ty: TokenStream,
    /// The expression that makes it from the C function's parameters.
    argument: TokenStream,
}

/// How a C function hands back what its method returns.
enum Output<'a> {
    /// The C function returns the status.
    Status,
    /// It returns the status, and writes the reply to a query of this group through these parameters.
    Reply(&'a Group, &'a [Param]),
    /// It returns a value, and the status through this parameter, if at all.
    Value(Option<&'a Param>),
}

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut namespace = Namespace::new(model, &["check", "refused"]);
    let commands = model.dispatch.slots.iter().filter_map(|slot| slotted(model, slot));
    let methods = commands
        .map(|command| Method::new(model, command, &mut namespace))
        .collect::<Result<Vec<_>>>()?;
    let mut files = Files::default();
    files.rust(
        "driver/mod.rs",
        quote! {
            //! The driver's side of each command.
            #![cfg(feature = "driver")]
            #![allow(unsafe_code, clippy::redundant_field_names)]
            mod forward;
            pub mod methods;
            pub mod shims;
        },
    )?;
    files.rust("driver/methods.rs", driver_trait(model, &methods))?;
    files.rust("driver/shims.rs", shims(model, &methods))?;
    files.rust("driver/forward.rs", forwarding(model, &methods))?;
    Ok(files)
}

fn is_handle(model: &Model, ty: &CType) -> bool {
    ty.name()
        .and_then(|name| model.ty(name))
        .is_some_and(|ty| matches!(ty.definition, Definition::Handle { .. }))
}

fn group_of<'a>(model: &'a Model, ty: &CType) -> Option<&'a Group> {
    model.group(ty.name()?).filter(|group| group.kind != GroupKind::Bool)
}

/// What a pointer parameter points to, and whether that is `const`.
fn pointee(param: &Param) -> Option<(&CType, bool)> {
    if let CType::Pointer { pointer, is_const } = &param.ty {
        Some((pointer, *is_const))
    } else {
        None
    }
}

/// A handle type's variant in `Subject`.
fn variant(handle: &str) -> Ident {
    ident(&handle.split_once('_').map_or(handle, |(_, rest)| rest).to_upper_camel_case())
}

/// A command's name in snake case without the API's prefix.
///
/// `IDs`, `2D`, `GLsync` and a vendor's tag each stay one word.
pub(crate) fn method_name(command: &Command) -> Ident {
    let tag = names::vendor_of(&command.availability);
    let untagged = command.name.strip_suffix(&tag.to_uppercase());
    let letters =
        untagged.unwrap_or(&command.name).trim_start_matches(char::is_lowercase).as_bytes();
    let is_lower = |index: usize| letters.get(index).is_some_and(u8::is_ascii_lowercase);
    let mut name = String::new();
    for (index, letter) in letters.iter().enumerate() {
        let ends_acronym =
            index > 1 && !is_lower(index - 2) && is_lower(index + 1) && is_lower(index + 2);
        if index > 0 && !is_lower(index) && (is_lower(index - 1) || ends_acronym) {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase().into());
    }
    ident(&if untagged.is_some() { format!("{name}_{tag}") } else { name })
}

impl MethodParam {
    /// The C parameter as it is, or as its group's newtype if it has one.
    fn new(model: &Model, param: &Param) -> Self {
        let name = ident(&param.name);
        match group_of(model, &param.ty).map(names::group_type) {
            Some(newtype) => Self { ty: quote!(#newtype), argument: quote!(#newtype(#name)), name },
            None => Self { ty: rust::c_type(&param.ty), argument: quote!(#name), name },
        }
    }
}

/// Joins a trailing count, wait list and place for a new event into one parameter. The others come first.
fn split_events<'a>(model: &Model, params: &'a [Param]) -> (&'a [Param], Option<MethodParam>) {
    if let [rest @ .., count, list, place] = params
        && count.ty.name().is_some()
        && let Some((listed, true)) = pointee(list)
        && let Some((made, false)) = pointee(place)
        && listed == made
        && is_handle(model, made)
    {
        let [count, list, place] = [count, list, place].map(|param| ident(&param.name));
        let argument = quote!(Events { wait_count: #count, wait_list: #list, event: #place });
        return (rest, Some(MethodParam { name: ident("events"), ty: quote!(Events), argument }));
    }
    (params, None)
}

impl<'a> Method<'a> {
    fn new(model: &'a Model, command: &'a Command, namespace: &mut Namespace<'_>) -> Result<Self> {
        let (inputs, output) = Self::split_output(model, command);
        let (plain, events) = split_events(model, inputs);
        let subject = match plain.first().filter(|first| is_handle(model, &first.ty)) {
            Some(first) => {
                let variant = variant(&first.ty.to_string());
                let name = ident(&first.name);
                quote!(Subject::#variant(#name))
            }
            None => quote!(Subject::None),
        };
        let name = namespace.claim(method_name(command), &command.name)?;
        let params =
            plain.iter().map(|param| MethodParam::new(model, param)).chain(events).collect();
        Ok(Self { command, name, params, output, subject })
    }

    /// The parameters that the method takes, and what the others are for.
    fn split_output(model: &'a Model, command: &'a Command) -> (&'a [Param], Output<'a>) {
        let library = &model.about.library;
        let params = command.signature.params.as_slice();
        let status_type = model.constant(&library.no_function).map(|code| code.ty.as_str());
        if command.signature.returns.name().is_none_or(|returned| Some(returned) != status_type) {
            return match params.split_last() {
                Some((last, rest)) if Some(&last.name) == library.status_parameter.as_ref() => {
                    (rest, Output::Value(Some(last)))
                }
                _ => (params, Output::Value(None)),
            };
        }
        let mut groups = params.iter().filter_map(|param| group_of(model, &param.ty));
        if let Some(group) = groups.find(|group| group.kind == GroupKind::Info)
            && let Some((rest, reply @ [size, _, size_ret])) = params.split_last_chunk()
            && pointee(size_ret) == Some((&size.ty, false))
        {
            return (rest, Output::Reply(group, reply));
        }
        (params, Output::Status)
    }

    fn signature(&self) -> TokenStream {
        let (name, params) =
            (&self.name, self.params.iter().map(|MethodParam { name, ty, .. }| quote!(#name: #ty)));
        let returns = &self.command.signature.returns;
        let value = match self.output {
            Output::Reply(group, _) => {
                let group = names::group_type(group);
                quote!(Reply<#group>)
            }
            Output::Value(_) if returns.name() != Some("void") => rust::c_type(returns),
            Output::Status | Output::Value(_) => quote!(()),
        };
        quote!(unsafe fn #name(#(#params),*) -> Result<#value>)
    }

    /// The method in the trait, with a body that refuses the call.
    fn declaration(&self, model: &Model) -> TokenStream {
        let c_name = &self.command.name;
        let availability = docs::availability(model, &self.command.availability);
        let about = docs::comment(&format!("[`{c_name}`](type@{c_name}). {availability}"));
        let signature = self.signature();
        let subject = &self.subject;
        quote! {
            #about
            #[doc(alias = #c_name)]
            #signature {
                unsafe { crate::driver::lacks::<Self, _>(#subject) }
            }
        }
    }

    /// The C function that calls the method.
    fn shim(&self) -> TokenStream {
        let Self { command, name, subject, .. } = self;
        let c_name = &command.name;
        let arguments = self.params.iter().map(|param| &param.argument);
        let call = quote!(D::#name(#(#arguments),*));
        let body = match self.output {
            Output::Status => quote!(status::<D>(#c_name, #subject, || #call)),
            Output::Reply(_, places) => {
                let places = places.iter().map(|param| ident(&param.name));
                quote!(status::<D>(#c_name, #subject, || #call?.write(#(#places),*)))
            }
            Output::Value(Some(place)) => {
                let place = ident(&place.name);
                quote!(value::<D, _>(#c_name, #subject, #place, || #call))
            }
            Output::Value(None) => {
                quote!(value::<D, _>(#c_name, #subject, core::ptr::null_mut(), || #call))
            }
        };
        let c_params = rust::parameters(&command.signature);
        let returns = rust::return_type(&command.signature);
        quote! {
            unsafe extern "system" fn #name<D: Driver>(#(#c_params),*) #returns {
                unsafe { #body }
            }
        }
    }
}

fn driver_trait(model: &Model, methods: &[Method<'_>]) -> TokenStream {
    let handles: BTreeSet<_> = methods
        .iter()
        .filter_map(|method| method.command.signature.params.first())
        .filter(|first| is_handle(model, &first.ty))
        .map(|first| first.ty.to_string())
        .collect();
    let variants = handles.iter().map(|handle| {
        let about = docs::comment(&format!("A `{handle}`."));
        let variant = variant(handle);
        let ty = ident(handle);
        quote!(#about #variant(#ty))
    });
    let methods = methods.iter().map(|method| method.declaration(model));
    quote! {
        //! The trait that a driver implements.
        #![allow(unused_variables, clippy::missing_safety_doc, reason = "the trait's own docs say it for all methods")]
        use core::ffi::*;
        use crate::driver::{Events, Refusal, Reply, Result};
        use crate::{sys::*, *};

        /// The handle that a call begins with, as the application gave it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Subject {
            /// The call does not begin with a handle.
            None,
            #(#variants),*
        }

        /// A driver: one method for each entry point, which refuses with `CL_INVALID_OPERATION` unless overridden.
        ///
        /// # Safety
        ///
        /// The caller of a method must keep the contract of its C function.
        pub trait Driver {
            /// Checks the handle given to a method that is not overridden, so that a bad one gets its own error.
            unsafe fn check(subject: Subject) -> Result<()> {
                Ok(())
            }

            /// Hears of each call that is refused or panics, just before it returns.
            unsafe fn refused(call: &'static str, subject: Subject, refusal: &Refusal) {}

            #(#methods)*
        }
    }
}

fn shims(model: &Model, methods: &[Method<'_>]) -> TokenStream {
    let shims = methods.iter().map(Method::shim);
    let slots = methods.iter().map(|Method { command, name, .. }| {
        let slot = ident(&command.name);
        quote!(table.#slot = Some(#name::<D>);)
    });
    let table = ident(&model.dispatch.name);
    quote! {
        //! The C functions that call a driver's methods, and the table of them.
        use core::ffi::*;
        use crate::driver::{Driver, Events, Subject, status, value};
        use crate::{sys::*, *};

        /// The table of `D`, with every slot filled. No panic leaves any of its functions.
        pub const fn dispatch<D: Driver>() -> #table {
            let mut table = #table::EMPTY;
            #(#slots)*
            table
        }

        #(#shims)*
    }
}

/// A macro that writes any method as a call to a function, so that a driver need not be one `impl` block in one file.
fn forwarding(model: &Model, methods: &[Method<'_>]) -> TokenStream {
    let rules = methods.iter().map(|method| {
        let name = &method.name;
        let signature = qualified(model, method.signature());
        let arguments = method.params.iter().map(|param| &param.name);
        quote! {
            (#name in $module:ident) => {
                #signature {
                    #[allow(unused_unsafe)]
                    unsafe { $module::#name(#(#arguments),*) }
                }
            };
        }
    });
    quote! {
        //! The rules behind `forward!`.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! __forward_method { #(#rules)* }
    }
}

/// Gives each type in a signature the path by which an exported macro reaches it.
fn qualified(model: &Model, signature: TokenStream) -> TokenStream {
    let qualify = |token: TokenTree| match &token {
        TokenTree::Group(group) => TokenTree::from(proc_macro2::Group::new(
            group.delimiter(),
            qualified(model, group.stream()),
        ))
        .into(),
        TokenTree::Ident(name) => match name.to_string().as_str() {
            "Events" | "Reply" | "Result" => quote!($crate::driver::#name),
            "Option" => quote!(::core::option::#name),
            text if text.starts_with("c_") => quote!(::core::ffi::#name),
            text if model.ty(text).is_some() => quote!($crate::sys::#name),
            text if text.starts_with(char::is_uppercase) => quote!($crate::#name),
            _ => token.into(),
        },
        _ => token.into(),
    };
    signature.into_iter().flat_map(|token| -> TokenStream { qualify(token) }).collect()
}
