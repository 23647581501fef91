//! `clspec explain`: finds the items that a number or a name stands for, and describes each.

mod api;
mod causes;
mod entry;
mod language;
mod rust_names;
mod suggestions;

use anyhow::{Result, bail};
use clap::Args;
use clspec::api::{ClType, ErrorCode, opencl_c};
use clspec_cases::{COMMANDS, CONSTANTS, Command, Constant, EXTENSIONS, Extension, TYPES, Type};

#[derive(Args)]
pub struct Options {
    /// A number or a name, such as -30, CL_IMAGE_DEPTH, cl_image_desc, atan2, CLK_FILTER_LINEAR or Queue::read
    #[arg(allow_hyphen_values = true)]
    what: String,
    /// With an error code and a function, in either order: what can make that call return that code
    #[arg(allow_negative_numbers = true)]
    and: Option<String>,
    /// List every overload of a builtin, and not only those of scalars and vectors of four
    #[arg(long)]
    all_widths: bool,
}

/// Something that has a name in the API or in OpenCL C.
#[derive(Clone, Copy)]
enum Item {
    Constant(&'static Constant),
    Command(&'static Command),
    Extension(&'static Extension),
    Type(&'static Type),
    Builtin(&'static opencl_c::Builtin),
    KernelConstant(&'static opencl_c::Constant),
}

impl Item {
    fn all() -> impl Iterator<Item = Self> {
        let constants = CONSTANTS.iter().map(Self::Constant);
        constants
            .chain(COMMANDS.iter().map(Self::Command))
            .chain(EXTENSIONS.iter().map(Self::Extension))
            .chain(TYPES.iter().map(Self::Type))
            .chain(opencl_c::builtins().iter().map(Self::Builtin))
            .chain(opencl_c::constants().iter().map(Self::KernelConstant))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Constant(constant) => constant.name,
            Self::Command(command) => command.name,
            Self::Extension(extension) => extension.name,
            Self::Type(ty) => ty.name,
            Self::Builtin(builtin) => builtin.name(),
            Self::KernelConstant(constant) => constant.name(),
        }
    }

    fn error_code(self) -> Option<ErrorCode> {
        if let Self::Constant(constant) = self { api::error_code(constant) } else { None }
    }

    fn command(self) -> Option<&'static Command> {
        if let Self::Command(command) = self { Some(command) } else { None }
    }

    fn describe(self, options: &Options) -> String {
        match self {
            Self::Constant(constant) => api::constant(constant),
            Self::Command(command) => api::command(command),
            Self::Extension(extension) => api::extension(extension),
            Self::Type(ty) => api::named_type(ty),
            Self::Builtin(builtin) => language::builtin(builtin, options.all_widths),
            Self::KernelConstant(constant) => language::constant(constant),
        }
    }
}

pub fn run(options: &Options) -> Result<String> {
    let what = options.what.trim();
    if let Some(other) = &options.and {
        return explain_pair(what, other.trim());
    }
    if let Some(ty) = ClType::named(what) {
        return Ok(language::named_type(what, ty));
    }
    let entries: Vec<_> = find(what)?.into_iter().map(|item| item.describe(options)).collect();
    Ok(entries.join("\n"))
}

fn explain_pair(first: &str, second: &str) -> Result<String> {
    let items = [find(first)?, find(second)?].concat();
    // A method of the safe API may stand for several functions.
    let commands: Vec<_> = items.iter().filter_map(|item| item.command()).collect();
    match items.iter().find_map(|item| item.error_code().filter(|code| code.0 != 0)) {
        Some(code) if !commands.is_empty() => {
            let entries = commands.into_iter().map(|command| causes::describe(command, code));
            Ok(entries.collect::<Result<Vec<_>>>()?.join("\n"))
        }
        _ => bail!("{first:?} and {second:?} are not an error code and a function of the API"),
    }
}

/// At least one item.
fn find(what: &str) -> Result<Vec<Item>> {
    let items = match number(what) {
        Some(number) => items_with_value(number),
        None => items_named(what),
    };
    if !items.is_empty() {
        return Ok(items);
    }
    if number(what).is_some() {
        bail!("no constant of the API has the value {what}");
    }
    let unknown = format!("nothing in OpenCL, OpenCL C or clspec is named {what:?}");
    let names = Item::all().map(Item::name).chain(rust_names::all().map(|(_, path)| path));
    match suggestions::near(what, names).as_slice() {
        [] => bail!(unknown),
        similar => bail!("{unknown}; did you mean {}?", similar.join(", ")),
    }
}

/// Error codes come first, and then core constants.
fn items_with_value(number: i128) -> Vec<Item> {
    let mut found: Vec<_> =
        CONSTANTS.iter().filter(|constant| constant.value.parse() == Ok(number)).collect();
    found.sort_by_key(|constant| (api::error_code(constant).is_none(), constant.since.is_none()));
    found.into_iter().map(Item::Constant).collect()
}

/// The first way of reading the name that finds anything decides: as C, as Rust, and then loosely.
fn items_named(what: &str) -> Vec<Item> {
    // The bindings keep the C names.
    let what = what.rsplit_once("sys::").map_or(what, |(_, c_name)| c_name);
    let c_names = rust_names::c_names_of(what);
    let readings: [&dyn Fn(&str) -> bool; 3] =
        [&|name| name == what, &|name| c_names.contains(&name), &|name| {
            let bare = name.strip_prefix("CL_").or(name.strip_prefix("CLK_")).unwrap_or(name);
            name.eq_ignore_ascii_case(what) || bare.eq_ignore_ascii_case(what)
        }];
    let mut found = readings
        .into_iter()
        .map(|is_named| Vec::from_iter(Item::all().filter(|item| is_named(item.name()))));
    found.find(|items| !items.is_empty()).unwrap_or_default()
}

/// A decimal or hexadecimal number. An error code that was printed as unsigned is read as the code.
fn number(text: &str) -> Option<i128> {
    let number = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) => i128::from_str_radix(digits, 16).ok()?,
        None => text.parse().ok()?,
    };
    let code = u32::try_from(number).ok().map(|bits| ErrorCode(bits.cast_signed()));
    let code = code.filter(|code| code.0 < -1 && code.name().is_some());
    Some(code.map_or(number, |code| code.0.into()))
}
