//! The constants, functions, extensions and types of the API.

use clspec::api::{ErrorCode, Named};
use clspec_cases::{COMMANDS, CONSTANTS, Command, Constant, Extension, Type, TypeShape};

use super::entry::{API_SPECIFICATION, Entry};

pub fn error_code(constant: &Constant) -> Option<ErrorCode> {
    ErrorCode::NAMES.iter().find(|(_, name)| *name == constant.name).map(|(code, _)| *code)
}

pub fn constant(constant: &Constant) -> String {
    let large = constant.value.parse::<u64>().ok().filter(|&value| value > 9);
    let hex = large.map(|value| format!(" ({value:#X})")).unwrap_or_default();
    let mut entry = Entry::new(format_args!("{} = {}{hex}", constant.name, constant.value));
    let query = clspec_cases::queries().find(|query| query.name == constant.name);
    let code = error_code(constant);
    match (code, query) {
        (Some(ErrorCode(0)), _) => entry.fact("is", "the status of a call that succeeded"),
        (Some(_), _) => entry.fact("is", "an error code"),
        (_, Some(query)) => entry.fact("is", format_args!("a query of {}", query.getter)),
        _ => entry.fact("is", "a constant"),
    }
    entry.fact("type", constant.c_type);
    entry.list("answer", query.and_then(|query| query.c_type));
    entry.availability(constant.since, constant.extensions);
    entry.rust_names(constant.name);
    let Some(code) = code else { return entry.end(constant.link.unwrap_or(API_SPECIFICATION)) };

    let commands = COMMANDS.iter().filter(|command| command.errors.contains(&code));
    entry.list("returned by", commands.clone().map(|command| command.name));
    if commands.count() > 0 {
        entry.fact("causes", format_args!("clspec explain {} FUNCTION", constant.value));
    }
    let core_link = format!("{API_SPECIFICATION}#error_codes");
    entry.end(constant.link.filter(|_| constant.since.is_none()).unwrap_or(&core_link))
}

pub fn command(command: &Command) -> String {
    let mut entry = Entry::new(command.name);
    entry.fact("is", "a function");
    entry.lines("takes", command.params.iter().map(|(name, c_type)| format!("{name}: {c_type}")));
    entry.fact("returns", command.returns);
    entry.availability(command.since, command.extensions);
    entry.rust_names(command.name);
    entry.list("errors", command.errors.iter().map(ToString::to_string));
    entry.end(command.link.unwrap_or(API_SPECIFICATION))
}

pub fn extension(extension: &Extension) -> String {
    let mut entry = Entry::new(extension.name);
    let kind = if extension.experimental { "an experimental extension" } else { "an extension" };
    entry.fact("is", kind);
    entry.list("revision", extension.revision.map(|revision| revision.to_string()));
    let commands = COMMANDS.iter().filter(|item| item.extensions.contains(&extension.name));
    entry.list("functions", commands.map(|command| command.name));
    let constants = CONSTANTS.iter().filter(|item| item.extensions.contains(&extension.name));
    entry.list("constants", constants.map(|constant| constant.name));
    entry.rust_names(extension.name);
    entry.end(extension.link.unwrap_or(API_SPECIFICATION))
}

pub fn named_type(ty: &Type) -> String {
    let mut entry = Entry::new(ty.name);
    match ty.shape {
        TypeShape::Alias(of) => entry.fact("is", format_args!("another name for {of}")),
        TypeShape::Handle => entry.fact("is", "the handle of an object"),
        TypeShape::Vector { element, lanes } => {
            entry.fact("is", format_args!("a vector of {lanes} {element}"));
        }
        TypeShape::Struct { size, members } => {
            entry.fact("is", format_args!("a struct of {size} bytes, with 64-bit pointers"));
            let member = |(offset, declaration)| format!("at {offset:>3}: {declaration}");
            entry.lines("members", members.iter().copied().map(member));
        }
        _ => entry.fact("is", "a type that is only pointed to"),
    }
    let values = CONSTANTS.iter().filter(|constant| constant.c_type == ty.name);
    entry.list("values", values.map(|constant| constant.name));
    entry.availability(ty.since, ty.extensions);
    entry.rust_names(ty.name);
    entry.end(ty.link.unwrap_or(API_SPECIFICATION))
}
