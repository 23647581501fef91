//! `clspec-cases`: the facts that conformance cases are made from, as tables.

use std::collections::HashMap;

use clspec_registry::model::{
    Availability, CType, Command, Constant, Definition, GroupKind, ImageOverload,
};
use clspec_registry::{Model, Result};
use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::quote;

use crate::api::answers;
use crate::docs::extension_page;
use crate::names::{self, ident};
use crate::{Emitter, Files, docs, rust};

pub(crate) const EMITTERS: &[Emitter] =
    &[calls, commands, constants, extensions, overloads, queries, rust_names, types];

/// A file named for the one table in it.
fn table(
    name: &str,
    about: &str,
    row: TokenStream,
    rows: impl Iterator<Item = TokenStream>,
) -> Result<Files> {
    let header = format!(" {about}");
    let about = docs::comment(about);
    let table = ident(&name.to_uppercase());
    let mut files = Files::default();
    files.rust(
        format!("{name}.rs"),
        quote! {
            #![doc = #header]
            #![allow(unused_imports, reason = "which are needed depends on the model")]
            use clspec_api::{ChannelType, ErrorCode, Version, sys};
            use crate::#row;
            #about pub static #table: &[#row] = &[#(#rows),*];
        },
    )?;
    Ok(files)
}

fn availability_fields(availability: &Availability) -> TokenStream {
    let since = rust::option(availability.since.map(rust::version));
    let extensions = &availability.extensions;
    quote!(since: #since, extensions: &[#(#extensions),*])
}

fn live_commands(model: &Model) -> impl Iterator<Item = &Command> {
    model.commands.iter().filter(|command| !command.availability.dropped)
}

fn commands(model: &Model) -> Result<Files> {
    let rows = live_commands(model).map(|command| {
        let name = &command.name;
        let returns = command.signature.returns.to_string();
        let params = command.signature.params.iter().map(|param| {
            let name = &param.name;
            let ty = param.ty.to_string();
            quote!((#name, #ty))
        });
        let errors = command.errors.iter().map(|error| ident(&error.code));
        let availability = availability_fields(&command.availability);
        let link =
            rust::option(model.page_url(extension_page(&command.availability).unwrap_or(name)));
        quote!(Command {
            name: #name,
            returns: #returns,
            params: &[#(#params),*],
            errors: &[#(ErrorCode(sys::#errors)),*],
            #availability,
            link: #link,
        })
    });
    table("commands", "Every function of the API, sorted by name.", quote!(Command), rows)
}

/// Whether a value of this type fits the machine word in which `Call` passes each argument.
fn is_word(model: &Model, ty: &CType) -> bool {
    match ty {
        CType::Named(name) => match model.scalar(name) {
            Some(scalar) => scalar.size.bits32 >= 4 && !scalar.rust.starts_with('f'),
            None => {
                matches!(model.ty(name).map(|ty| &ty.definition), Some(Definition::Handle { .. }))
            }
        },
        CType::Pointer { .. } | CType::Callback { .. } => true,
        CType::Array { .. } => false,
    }
}

fn calls(model: &Model) -> Result<Files> {
    let callable = live_commands(model).filter(|command| {
        let signature = &command.signature;
        command.availability.since.is_some()
            && model.dispatch.slots.contains(&command.name)
            && signature.params.iter().all(|param| is_word(model, &param.ty))
            && (is_word(model, &signature.returns) || rust::return_type(signature).is_none())
    });
    let rows = callable.map(|command| {
        let name = &command.name;
        let method = ident(&command.name);
        let indices = (0..command.signature.params.len()).map(rust::number);
        quote!(Call {
            command: #name,
            is_in: |api| api.#method.is_some(),
            call: |api, words| unsafe { into(api.#method(#(from(words[#indices])),*)) },
        })
    });
    let mut files = Files::default();
    files.rust(
        "calls.rs",
        quote! {
            //! Calls with arguments that are chosen at run time.
            #![allow(unsafe_code, unused_variables, clippy::unit_arg)]
            #![allow(clippy::undocumented_unsafe_blocks, reason = "each is the contract of `Call::call`")]
            use crate::Call;
            use crate::words::{from, into};
            /// A way to call each core command, sorted by name.
            pub static CALLS: &[Call] = &[#(#rows),*];
        },
    )?;
    Ok(files)
}

fn constants(model: &Model) -> Result<Files> {
    let pages = Pages::new(model);
    let rows =
        model.constants.iter().filter(|constant| !constant.availability.dropped).map(|constant| {
            let Constant { name, ty, value, .. } = constant;
            let availability = availability_fields(&constant.availability);
            let link = rust::option(pages.about(constant).and_then(|page| model.page_url(page)));
            quote!(Constant { name: #name, c_type: #ty, value: #value, #availability, link: #link })
        });
    table("constants", "Every constant, sorted by name.", quote!(Constant), rows)
}

/// Finds the reference page on which a constant is described.
struct Pages<'a> {
    by_query: HashMap<&'a str, &'a str>,
    by_type: HashMap<&'a str, &'a str>,
}

impl<'a> Pages<'a> {
    fn new(model: &'a Model) -> Self {
        let by_query = model.queries.iter().map(|query| (&*query.name, &*query.getter)).collect();
        // The best page for a type is a struct that holds it, else a command that takes it, else a getter that
        // returns it. The map keeps the last entry, so the best come last.
        let answers = model.queries.iter().map(|query| (query.ty.as_ref(), &query.getter));
        let core =
            model.commands.iter().rev().filter(|command| command.availability.since.is_some());
        let params = core.flat_map(|command| {
            command.signature.params.iter().map(|param| (Some(&param.ty), &command.name))
        });
        let members =
            model.types.iter().filter(|ty| ty.availability.since.is_some()).flat_map(|ty| {
                let members = match &ty.definition {
                    Definition::Struct(definition) => &definition.members[..],
                    _ => &[],
                };
                members.iter().map(|member| (Some(&member.ty), &ty.name))
            });
        let uses = answers.chain(params).chain(members);
        let mut by_type: HashMap<_, _> =
            uses.filter_map(|(ty, page)| Some((ty?.name()?, page.as_str()))).collect();
        // A plain number is used everywhere, so its uses say nothing.
        by_type
            .retain(|name, _| model.group(name).is_some_and(|group| group.kind != GroupKind::Bool));
        Self { by_query, by_type }
    }

    fn about(&self, constant: &'a Constant) -> Option<&'a str> {
        extension_page(&constant.availability)
            .or_else(|| self.by_query.get(&*constant.name).copied())
            .or_else(|| self.by_type.get(&*constant.ty).copied())
    }
}

fn extensions(model: &Model) -> Result<Files> {
    let rows = model.extensions.iter().filter(|extension| !extension.dropped).map(|extension| {
        let name = &extension.name;
        let experimental = extension.experimental;
        let commands = &extension.commands;
        let revision = rust::revision(extension).map(|numbers| quote!(Version::new(#numbers)));
        let revision = rust::option(revision);
        let link = rust::option(model.page_url(name));
        quote!(Extension {
            name: #name,
            revision: #revision,
            experimental: #experimental,
            commands: &[#(#commands),*],
            link: #link,
        })
    });
    table("extensions", "Every extension, sorted by name.", quote!(Extension), rows)
}

fn overloads(model: &Model) -> Result<Files> {
    let rows = model.builtins.image_overloads().into_iter().map(|overload| {
        let ImageOverload { name, returns, image, params, facts, .. } = overload;
        let access = overload.access.qualifier();
        let since = rust::version(overload.since);
        let needs = &facts.needs;
        let channel_types = facts.channel_types.iter().map(|name| ident(name));
        quote!(Overload {
            name: #name,
            returns: #returns,
            access: #access,
            image: #image,
            params: &[#(#params),*],
            channel_types: &[#(ChannelType(sys::#channel_types)),*],
            since: #since,
            needs: &[#(#needs),*],
        })
    });
    table("overloads", "Every overload of the image functions of OpenCL C.", quote!(Overload), rows)
}

fn queries(model: &Model) -> Result<Files> {
    let groups =
        model.groups.iter().filter(|group| group.kind == GroupKind::Info).map(names::group_type);
    let mut files = Files::default();
    files.rust(
        "queries.rs",
        quote! {
            //! The queries of all the getters.
            use crate::Query;
            /// Every info query, getter by getter.
            pub fn queries() -> impl Iterator<Item = Query> {
                core::iter::empty()#(.chain(Query::of_group::<clspec_api::#groups>(|name| name.0)))*
            }
        },
    )?;
    Ok(files)
}

fn rust_names(model: &Model) -> Result<Files> {
    let mut pairs: Vec<(&str, String)> = Vec::new();
    let members = model.members();
    for group in model.groups.iter().filter(|group| group.kind != GroupKind::Bool) {
        let group_type = names::group_type(group);
        pairs.push((&group.name, group_type.to_string()));
        for constant in members.get(&*group.name).into_iter().flatten() {
            let member = names::member(group, constant);
            pairs.push((&constant.name, format!("{group_type}::{member}")));
        }
    }
    for query in &model.queries {
        let (Some(group), Some(constant)) =
            (model.group(&query.group), model.constant(&query.name))
        else {
            continue;
        };
        let getter = group.getters.first().unwrap_or(&group.name);
        let getter_trait = names::command_stem(getter);
        let suffix = if answers::answer_type(model, query).is_some() { "" } else { "_bytes" };
        let method = ident(&format!("{}{suffix}", names::getter(group, constant)));
        pairs.push((&query.name, format!("{getter_trait}::{method}")));
        pairs.push((getter, getter_trait));
    }
    for constant in model.builtins.constants.iter().filter(|constant| constant.api.is_some()) {
        pairs.push((&constant.name, format!("clk::{}", ident(&constant.name))));
    }
    for ty in model.types.iter().filter(|ty| matches!(ty.definition, Definition::Vector { .. })) {
        let name = names::without_first_word(&ty.name).to_upper_camel_case();
        pairs.push((&ty.name, format!("vector::{name}")));
    }
    pairs.sort();
    pairs.dedup();
    let rows = pairs.iter().map(|(c_name, path)| quote!(RustName { c_name: #c_name, path: #path }));
    let about = "What `clspec-api` calls each item that it renames, sorted by C name.";
    table("rust_names", about, quote!(RustName), rows)
}

fn types(model: &Model) -> Result<Files> {
    let rows = model.types.iter().filter(|ty| !ty.availability.dropped).map(|ty| {
        let shape = match &ty.definition {
            Definition::Alias { of } => {
                let of = of.to_string();
                quote!(crate::TypeShape::Alias(#of))
            }
            Definition::Handle { .. } => quote!(crate::TypeShape::Handle),
            Definition::Opaque => quote!(crate::TypeShape::Opaque),
            Definition::Vector { element, lanes } => {
                let lanes = rust::number(*lanes);
                quote!(crate::TypeShape::Vector { element: #element, lanes: #lanes })
            }
            Definition::Struct(definition) => {
                let size = rust::number(definition.size.bits64);
                let members = definition.members.iter().map(|member| {
                    let offset = rust::number(member.offset.bits64);
                    let declaration = member.ty.declare(&member.name);
                    quote!((#offset, #declaration))
                });
                quote!(crate::TypeShape::Struct { size: #size, members: &[#(#members),*] })
            }
        };
        let (name, availability) = (&ty.name, availability_fields(&ty.availability));
        let link = extension_page(&ty.availability).and_then(|page| model.page_url(page));
        let link = rust::option(link);
        quote!(Type { name: #name, shape: #shape, #availability, link: #link })
    });
    table("types", "Every named type of the API, sorted by name.", quote!(Type), rows)
}
