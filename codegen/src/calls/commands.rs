//! A module for each command, with its description and its C function, and the tables that list them.

use clspec_registry::model::{
    CType, Command, Definition, Direction, Length, Param, Role, RoleKind,
};
use clspec_registry::{Model, Result};
use proc_macro2::TokenStream;
use quote::quote;

use super::types::{describe, has_keys, keys_of};
use crate::Files;
use crate::names::{self, ident};
use crate::rust::{self, Folder};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let (mut files, mut folder) = (Files::default(), Folder::default());
    let mut described = Vec::new();
    for command in &model.commands {
        if let Some(module) = module(model, command, described.len()) {
            folder.add(&file_of(command), module);
            described.push(command);
        }
    }
    let imports = quote! {
        use clspec_api::Version;
        use super::types;
        use crate::intercept::{Signature, Word};
        use crate::*;
    };
    folder.write(&mut files, "commands", "Each command's description and C function", imports)?;
    files.rust("table.rs", tables(model, &described))?;
    Ok(files)
}

fn file_of(command: &Command) -> String {
    match command.availability.since {
        Some(version) => format!("core_{}_{}", version.major, version.minor),
        None => names::vendor_of(&command.availability).to_owned(),
    }
}

fn slot_of(model: &Model, command: &Command) -> Option<usize> {
    model.dispatch.slots.iter().position(|slot| *slot == command.name)
}

/// The Rust type that C passes in the same way. A struct or a vector has none, since it is not one word.
fn word_type(model: &Model, ty: &CType) -> Option<TokenStream> {
    let Some(name) = ty.name() else { return Some(quote!(Pointer)) };
    if let Some(scalar) = model.scalar(name) {
        return Some(match scalar.name {
            "char" => quote!(core::ffi::c_char),
            _ => rust::named_type(scalar.name),
        });
    }
    match model.ty(name).map(|ty| &ty.definition) {
        Some(Definition::Handle { .. }) => Some(quote!(Pointer)),
        Some(Definition::Alias { of }) => word_type(model, of),
        _ => None,
    }
}

/// None for a command that takes or returns something that is not a word.
fn module(model: &Model, command: &Command, index: usize) -> Option<TokenStream> {
    let (params, returns) = (&command.signature.params, &command.signature.returns);
    let types: Vec<_> =
        params.iter().map(|param| word_type(model, &param.ty)).collect::<Option<_>>()?;
    let arrow = match returns.name() {
        Some("void") => None,
        _ => Some(word_type(model, returns).map(|ty| quote!(-> #ty))?),
    };
    let names: Vec<_> = params.iter().map(|param| ident(&param.name)).collect();
    let described = params.iter().map(|param| parameter(model, command, param));
    let (result_type, result_role) = (describe(model, returns), role(command.result));
    let (name, module) = (&command.name, ident(&command.name));
    let (index, is_core) = (rust::number(index), command.availability.since.is_some());
    let slot = rust::option(slot_of(model, command).map(rust::number));
    let revisions = command.availability.extensions.iter().filter_map(|name| revision(model, name));
    Some(quote! {
        pub mod #module {
            use super::*;

            pub static COMMAND: Command = Command {
                name: #name,
                index: #index,
                slot: #slot,
                is_core: #is_core,
                revisions: &[#(#revisions),*],
                params: &[#(#described),*],
                result: Param::new("", &#result_type, #result_role),
                pass_on: <unsafe extern "system" fn(#(#types),*) #arrow>::pass_on,
            };

            pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(#(#names: #types),*) #arrow {
                Word::from_word(unsafe { I::intercept(&COMMAND, ROUTE, &mut [#(#names.to_word()),*]) })
            }
        }
    })
}

fn revision(model: &Model, extension: &str) -> Option<TokenStream> {
    let text = model.extension(extension)?.revision.as_ref()?;
    let numbers = text.split('.').map(|part| part.parse().ok().map(rust::number));
    let [major, minor, patch] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(quote!(Revision { extension: #extension, version: Version::new(#major, #minor, #patch) }))
}

/// The variants of `clspec_calls::Role` are named as those of [`RoleKind`].
fn role(kind: Option<RoleKind>) -> TokenStream {
    let variant = ident(&kind.map_or("Unknown".to_owned(), |kind| format!("{kind:?}")));
    quote!(Role::#variant)
}

fn position(command: &Command, name: &str) -> Option<TokenStream> {
    command.signature.params.iter().position(|param| param.name == name).map(rust::number)
}

fn length(command: &Command, length: &Length) -> Option<TokenStream> {
    Some(match length {
        Length::Fixed(count) => {
            let count = rust::number(*count as usize);
            quote!(Length::Fixed(#count))
        }
        Length::Items(name) => position(command, name).map(|at| quote!(Length::Items(#at)))?,
        Length::Bytes(name) => position(command, name).map(|at| quote!(Length::Bytes(#at)))?,
        Length::Terminated => quote!(Length::Terminated),
        Length::DependsOn(_) => quote!(Length::Computed),
    })
}

fn parameter(model: &Model, command: &Command, param: &Param) -> TokenStream {
    let (name, ty) = (&param.name, describe(model, &param.ty));
    let kind = role(param.role.as_ref().map(|role| role.kind));
    let mut code = quote!(Param::new(#name, &#ty, #kind));
    let Some(role) = &param.role else { return code };
    let known = |given: &Option<Length>| length(command, given.as_ref()?);
    let returned = role.length_returned.as_ref().and_then(|name| position(command, name));
    code.extend((role.direction == Direction::Out).then(|| quote!(.output())));
    code.extend(role.nullable.then(|| quote!(.nullable())));
    code.extend(known(&role.length).map(|length| quote!(.length(#length))));
    code.extend(known(&role.item_length).map(|length| quote!(.item_length(#length))));
    code.extend(returned.map(|at| quote!(.length_returned(#at))));
    code.extend(keys(model, command, param, role));
    code
}

fn keys(model: &Model, command: &Command, param: &Param, role: &Role) -> Option<TokenStream> {
    let is_key =
        |param: &&Param| param.role.as_ref().is_some_and(|role| role.kind == RoleKind::InfoKey);
    let keyed_by = match role.kind {
        RoleKind::PropertyList => param,
        RoleKind::InfoValue => command.signature.params.iter().find(is_key)?,
        _ => return None,
    };
    let group = model.group(keyed_by.ty.names().first()?)?;
    let table = has_keys(model, group).then(|| keys_of(group))?;
    Some(quote!(.keys(types::#table)))
}

fn tables(model: &Model, commands: &[&Command]) -> TokenStream {
    let (mut slotted, mut others) = (Vec::new(), Vec::new());
    for (index, command) in commands.iter().enumerate() {
        let (index, module) = (rust::number(index), ident(&command.name));
        match slot_of(model, command).map(rust::number) {
            Some(slot) => slotted.push(quote!(table[#slot] = #module::entry::<I, 0> as Pointer;)),
            None => others.push(quote!(#index => Some(#module::entry::<I, ROUTE> as Pointer),)),
        }
    }
    let modules = commands.iter().map(|command| ident(&command.name));
    let slots = rust::number(model.dispatch.slots.len());
    quote! {
        //! The list of the commands, and of their C functions.
        use super::commands::*;
        use crate::{Command, Interceptor, Pointer};

        /// Every command, by name.
        pub static COMMANDS: &[&Command] = &[#(&#modules::COMMAND),*];

        /// The number of slots in the dispatch table.
        pub const SLOTS: usize = #slots;

        /// A dispatch table whose functions hand their calls to `I`. A slot whose command is not known is null.
        pub fn table<I: Interceptor>() -> [Pointer; SLOTS] {
            let mut table = [core::ptr::null_mut(); SLOTS];
            #(#slotted)*
            table
        }

        /// A function that hands its calls to `I`, for a command that has no slot in the table.
        ///
        /// Each driver has its own address for such a command. `ROUTE` tells the interceptor which one is meant.
        pub fn extension_function<I: Interceptor, const ROUTE: usize>(command: &Command) -> Option<Pointer> {
            match command.index {
                #(#others)*
                _ => None,
            }
        }
    }
}
