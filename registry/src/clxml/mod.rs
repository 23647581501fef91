//! Reads a registry file in the schema of `cl.xml` into a first draft of the model.

mod commands;
mod constants;
mod requirements;
mod tree;
mod types;

use std::collections::HashMap;

use self::tree::Element;
use crate::model::{Expr, PerWidth, Source};
use crate::{Model, Report, Result, SourceFile};

/// A model whose constants have no type, value or group yet, and whose structs have no layout.
pub(crate) struct Draft {
    pub model: Model,
    /// What the file says of each constant, by name.
    pub hints: HashMap<String, Hint>,
    source: Source,
}

/// What the resolving passes need to know of a constant.
pub(crate) struct Hint {
    pub expression: PerWidth<Expr>,
    /// The name of its `<enums>` block; none for a macro.
    pub block: Option<String>,
    /// The comment of each `<require>` that lists it.
    pub comments: Vec<String>,
}

pub(crate) fn read(file: &SourceFile, report: &mut Report) -> Result<Draft> {
    let root = Element::parse(file)?;
    if root.name != "registry" {
        return Err(root.error(format!("the root element is <{}>, not <registry>", root.name)));
    }
    root.warn_of_unknowns(report);
    let mut draft = Draft {
        model: Model::default(),
        hints: HashMap::new(),
        source: Source::new("xml", file.base_name()),
    };
    requirements::read_versions(&root, &mut draft)?;
    for element in root.all("types").flat_map(|types| types.all("type")) {
        types::read(element, &mut draft, report)?;
    }
    for block in root.all("enums") {
        constants::read_block(block, &mut draft)?;
    }
    for element in root.all("commands").flat_map(|commands| commands.all("command")) {
        commands::read(element, &mut draft)?;
    }
    draft.model.sort();
    requirements::read(&root, &mut draft)?;

    let structs = draft
        .model
        .types
        .iter()
        .filter(|ty| matches!(ty.definition, crate::model::Definition::Struct(_)));
    report.count(draft.model.extensions.len(), "extensions");
    report.count(draft.model.commands.len(), "commands");
    report.count(draft.hints.values().filter(|hint| hint.block.is_some()).count(), "constants");
    report.count(structs.count(), "structs");
    Ok(draft)
}

impl Draft {
    /// Claims a name. C has one namespace for all of them.
    fn define(&mut self, name: &str, element: &Element) -> Result<()> {
        if !crate::c::is_identifier(name) {
            return Err(element.error(format!("<{}> needs a C name, not `{name}`", element.name)));
        }
        match self.model.locations.insert(name.to_owned(), element.at()) {
            Some(first) => {
                Err(element.error(format!("`{name}` is already defined at line {}", first.line)))
            }
            None => Ok(()),
        }
    }

    fn sources(&self) -> Vec<Source> {
        vec![self.source.clone()]
    }
}

/// Refuses a list of members or parameters in which a name stands twice.
fn check_distinct<'a>(
    names: impl IntoIterator<Item = &'a String>,
    element: &Element,
) -> Result<()> {
    let mut seen = std::collections::HashSet::new();
    match names.into_iter().find(|name| !seen.insert(*name)) {
        Some(name) => Err(element.error(format!("the name `{name}` is used twice"))),
        None => Ok(()),
    }
}
