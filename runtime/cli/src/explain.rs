//! `clspec explain`.

use std::fmt::Write;

use anyhow::{Result, bail};
use clspec::api::{ErrorCode, Named, Version};
use clspec_cases::{COMMANDS, CONSTANTS, Command, Constant, EXTENSIONS, Extension};

const SPECIFICATION: &str =
    "https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html";
const SUGGESTIONS: usize = 8;
/// Lists are wrapped to this many columns.
const WIDTH: usize = 100;

pub fn run(what: &str) -> Result<String> {
    let what = what.trim();
    let entries = match number(what) {
        Some(number) => entries_with_value(number),
        None => entries_named(what),
    };
    if !entries.is_empty() {
        return Ok(entries.join("\n"));
    }
    let unknown = format!("OpenCL has no constant, function or extension {what:?}");
    let similar = names_containing(what);
    if similar.is_empty() || what.is_empty() {
        bail!(unknown);
    }
    bail!("{unknown}; these contain it: {}", similar.join(", "))
}

/// Error codes come first, and then core constants.
fn entries_with_value(number: i128) -> Vec<String> {
    let mut found: Vec<_> =
        CONSTANTS.iter().filter(|constant| constant.value.parse() == Ok(number)).collect();
    found.sort_by_key(|constant| (error_code(constant).is_none(), constant.since.is_none()));
    found.into_iter().map(constant).collect()
}

fn entries_named(what: &str) -> Vec<String> {
    let is_named = |name: &str| {
        [name, name.trim_start_matches("CL_")].iter().any(|name| name.eq_ignore_ascii_case(what))
    };
    let constants = CONSTANTS.iter().filter(|item| is_named(item.name)).map(constant);
    let commands = COMMANDS.iter().filter(|item| is_named(item.name)).map(command);
    let extensions = EXTENSIONS.iter().filter(|item| is_named(item.name)).map(extension);
    constants.chain(commands).chain(extensions).collect()
}

/// The shortest few names that contain `part`, in any case.
fn names_containing(part: &str) -> Vec<&'static str> {
    let mut names: Vec<_> = CONSTANTS.iter().map(|item| item.name).collect();
    names.extend(COMMANDS.iter().map(|item| item.name));
    names.extend(EXTENSIONS.iter().map(|item| item.name));
    names.retain(|name| name.to_lowercase().contains(&part.to_lowercase()));
    names.sort_by_key(|name| name.len());
    names.truncate(SUGGESTIONS);
    names
}

/// A decimal or hexadecimal number. An error code that was printed as unsigned is read as the code.
fn number(text: &str) -> Option<i128> {
    let number = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) => i128::from_str_radix(digits, 16).ok()?,
        None => text.parse().ok()?,
    };
    let code = u32::try_from(number).map(|bits| ErrorCode(bits.cast_signed()));
    Some(
        code.ok()
            .filter(|code| code.0 < -1 && code.name().is_some())
            .map_or(number, |code| code.0.into()),
    )
}

fn error_code(constant: &Constant) -> Option<ErrorCode> {
    ErrorCode::NAMES.iter().find(|(_, name)| *name == constant.name).map(|(code, _)| *code)
}

/// A title, and lines of facts under it.
struct Entry(String);

impl Entry {
    fn fact(&mut self, label: &str, text: impl std::fmt::Display) {
        _ = write!(self.0, "\n  {label:<12} {text}");
    }

    fn list(&mut self, label: &str, items: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut lines = Vec::<String>::new();
        for item in items {
            match lines.last_mut().filter(|line| line.len() + item.as_ref().len() + 16 < WIDTH) {
                Some(line) => line.extend([" ", item.as_ref()]),
                None => lines.push(item.as_ref().to_owned()),
            }
        }
        for (at, line) in lines.iter().enumerate() {
            self.fact(if at == 0 { label } else { "" }, line);
        }
    }

    fn availability(&mut self, since: Option<Version>, extensions: &[&str]) {
        if let Some(version) = since {
            self.fact("since", format_args!("OpenCL {}.{}", version.major(), version.minor()));
        }
        self.list("extension", extensions);
    }

    fn end(mut self, link: Option<&str>) -> String {
        self.fact("link", link.unwrap_or(SPECIFICATION));
        self.0 + "\n"
    }
}

fn constant(constant: &Constant) -> String {
    let hex = constant
        .value
        .parse::<u64>()
        .ok()
        .filter(|&value| value > 9)
        .map(|value| format!(" ({value:#X})"));
    let mut entry =
        Entry(format!("{} = {}{}", constant.name, constant.value, hex.unwrap_or_default()));
    let queries: Vec<_> =
        clspec_cases::queries().filter(|query| query.name == constant.name).collect();
    let code = error_code(constant);
    match (code, queries.first()) {
        (Some(ErrorCode(0)), _) => entry.fact("is", "the status of a call that succeeded"),
        (Some(_), _) => entry.fact("is", "an error code"),
        (_, Some(query)) => entry.fact("is", format_args!("a query of {}", query.getter)),
        _ => entry.fact("is", "a constant"),
    }
    entry.fact("type", constant.c_type);
    entry.list("answer", queries.first().and_then(|query| query.c_type));
    entry.availability(constant.since, constant.extensions);
    let Some(code) = code else { return entry.end(constant.link) };
    entry.list(
        "returned by",
        COMMANDS
            .iter()
            .filter(|command| command.errors.contains(&code))
            .map(|command| command.name),
    );
    entry.end(
        constant
            .link
            .filter(|_| constant.since.is_none())
            .or(Some(&format!("{SPECIFICATION}#error_codes"))),
    )
}

fn command(command: &Command) -> String {
    let mut entry = Entry(command.name.to_owned());
    entry.fact("is", "a function");
    for (at, (name, c_type)) in command.params.iter().enumerate() {
        entry.fact(if at == 0 { "takes" } else { "" }, format_args!("{name}: {c_type}"));
    }
    entry.fact("returns", command.returns);
    entry.availability(command.since, command.extensions);
    entry.list("errors", command.errors.iter().map(ToString::to_string));
    entry.end(command.link)
}

fn extension(extension: &Extension) -> String {
    let mut entry = Entry(extension.name.to_owned());
    entry.fact(
        "is",
        if extension.experimental { "an experimental extension" } else { "an extension" },
    );
    entry.list("revision", extension.revision.map(|revision| revision.to_string()));
    let is_its = |extensions: &[&str]| extensions.contains(&extension.name);
    entry.list(
        "functions",
        COMMANDS.iter().filter(|item| is_its(item.extensions)).map(|item| item.name),
    );
    entry.list(
        "constants",
        CONSTANTS.iter().filter(|item| is_its(item.extensions)).map(|item| item.name),
    );
    entry.end(extension.link)
}
