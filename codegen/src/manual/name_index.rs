//! The index of names and numbers that `search.js` reads. mdBook's own search knows only English words.

use clspec_registry::model::{Constant, GroupKind};
use clspec_registry::prose::Edition;
use clspec_registry::{Error, Result};
use serde::Serialize;

use super::catalog::{self, Catalog, Entry, Part};
use super::rust_names::RustItem;
use super::{builtins, overviews};
use crate::{api, names};

/// Something that a search can find. `search.js` declares the same fields.
#[derive(Serialize)]
struct Name {
    /// Its name in C.
    name: String,
    /// A few words on what it is.
    about: String,
    /// Its place, from the site's root.
    address: String,
    /// Its names in Rust.
    rust: Vec<String>,
    /// Its value in decimal, if it is a constant.
    value: Option<String>,
}

/// A script, since a page that is opened from a file may load scripts but not data.
pub(super) fn script(catalog: &Catalog) -> Result<String> {
    let model = catalog.model;
    let mut index: Vec<_> = catalog.entries().map(|entry| page(catalog, entry)).collect();
    index.extend(model.constants.iter().map(|it| constant(catalog, it)));
    index.extend(model.builtins.constants.iter().map(|constant| Name {
        name: constant.name.clone(),
        about: format!("{} in OpenCL C", constant.text),
        address: in_overview(&constant.name),
        rust: Vec::new(),
        value: Some(constant.value.clone()),
    }));
    let groups = api::enums::groups(model).filter(|(_, members)| !members.is_empty());
    index.extend(groups.map(|(group, _)| Name {
        name: group.name.clone(),
        about: "A group of constants".into(),
        address: in_overview(&group.name),
        rust: Vec::from_iter(
            (group.kind != GroupKind::Bool).then(|| names::group_type(group).to_string()),
        ),
        value: None,
    }));
    index.extend(catalog.aliases().into_iter().filter_map(|alias| {
        let entry = catalog.entry(alias)?;
        Some(Name {
            name: alias.into(),
            about: format!("Described in {}", entry.name),
            address: format!("{}.html?highlight={alias}", entry.path(Edition::Unified)),
            rust: Vec::new(),
            value: None,
        })
    }));
    Ok(format!("window.clspecNames = {};\n", serde_json::to_string(&index).map_err(Error::new)?))
}

fn in_overview(anchor: &str) -> String {
    format!("overview/{}.html#{}", overviews::CONSTANTS, catalog::id(anchor))
}

fn page(catalog: &Catalog, entry: &Entry) -> Name {
    let model = catalog.model;
    let mut rust = Vec::new();
    if let Some(command) = model.command(entry.name) {
        rust.push(format!("Driver::{}", api::driver::method_name(command)));
        if model.groups.iter().any(|group| group.getters.first() == Some(&command.name)) {
            rust.push(names::command_stem(entry.name));
        }
    }
    if let Some(function) = model.builtins.function(entry.name) {
        rust.extend(catalog.rust_functions.get(entry.name).map(|it| it.item.label.clone()));
        rust.extend(builtins::signature_trait(model, function).map(|item| item.label));
    }
    let about = match entry.part {
        Part::Commands => "A command",
        Part::Extensions => "An extension",
        Part::Builtins => "A builtin of OpenCL C",
        Part::Language => "A reference page",
        Part::Chapters => "A chapter",
    };
    Name {
        name: entry.name.into(),
        about: about.into(),
        address: format!("{}.html", entry.path(Edition::Unified)),
        rust,
        value: None,
    }
}

/// A constant leads to its definition in the specification, or else to its row in the overview.
fn constant(catalog: &Catalog, constant: &Constant) -> Name {
    let model = catalog.model;
    let groups = constant.groups.iter().filter_map(|name| model.group(name));
    let members = groups.map(|group| RustItem::constant(constant, Some(group)));
    let items = members.chain(RustItem::getters(model, &constant.name));
    let target = catalog.mention(&constant.name);
    let definition = target.and_then(|target| catalog.resolve(&target, Edition::Unified));
    Name {
        name: constant.name.clone(),
        about: overviews::value(constant),
        address: definition.map_or_else(|| in_overview(&constant.name), |(address, _)| address),
        rust: items.map(|item| item.label).collect(),
        value: Some(constant.value.clone()),
    }
}
