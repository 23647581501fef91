//! The names that clspec has released, with enough of each to keep it when the specification does not.

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::model::{
    Availability, Command, Constant, Extension, Group, Macro, Model, Query, Source, Type, Version,
    json_text,
};
use crate::{Error, Result, SourceFile, stored};

/// The version of the list's file format.
const FORMAT: u32 = 1;

/// The contents of `registry/released.json`: records as in the model, without sources or errors.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Released {
    format: u32,
    /// The newest core version at the time. A spec without it is an older one, and drops nothing.
    newest: Option<Version>,
    extensions: Vec<Extension>,
    types: Vec<Type>,
    constants: Vec<Constant>,
    macros: Vec<Macro>,
    commands: Vec<Command>,
    groups: Vec<Group>,
    queries: Vec<Query>,
}

/// A record of the model that has a C name of its own.
trait Item: Clone {
    fn name(&self) -> &str;

    /// When it exists, and the files that state it.
    fn provenance(&mut self) -> (&mut Availability, &mut Vec<Source>);
}

impl Item for Type {
    fn name(&self) -> &str {
        &self.name
    }

    fn provenance(&mut self) -> (&mut Availability, &mut Vec<Source>) {
        (&mut self.availability, &mut self.sources)
    }
}

impl Item for Constant {
    fn name(&self) -> &str {
        &self.name
    }

    fn provenance(&mut self) -> (&mut Availability, &mut Vec<Source>) {
        (&mut self.availability, &mut self.sources)
    }
}

impl Item for Macro {
    fn name(&self) -> &str {
        &self.name
    }

    fn provenance(&mut self) -> (&mut Availability, &mut Vec<Source>) {
        (&mut self.availability, &mut self.sources)
    }
}

impl Item for Command {
    fn name(&self) -> &str {
        &self.name
    }

    fn provenance(&mut self) -> (&mut Availability, &mut Vec<Source>) {
        (&mut self.availability, &mut self.sources)
    }
}

/// Copies the items that are not experimental, less their sources.
fn stable<T: Item>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.retain_mut(|item| {
        let (availability, sources) = item.provenance();
        sources.clear();
        !availability.experimental
    });
    items
}

/// Adds each released item that the sorted `items` lack, and keeps those that they have from turning experimental.
fn keep<T: Item>(released: &[T], items: &mut Vec<T>) {
    let mut gone = Vec::new();
    for old in released {
        match items.binary_search_by(|item| item.name().cmp(old.name())) {
            Ok(at) => items[at].provenance().0.experimental = false,
            Err(_) => gone.push(old.clone()),
        }
    }
    gone.iter_mut().for_each(|item| item.provenance().0.dropped = true);
    items.extend(gone);
}

impl Released {
    /// Reads the list.
    pub fn load(path: &Path) -> Result<Self> {
        stored::from_json(&SourceFile::read(path, &path.display().to_string())?, FORMAT)
    }

    /// The list for a release of this model. The model already holds what earlier releases had.
    pub fn of(model: &Model) -> Self {
        let is_stable = |availability: Option<&Availability>| {
            availability.is_none_or(|found| !found.experimental)
        };
        let mut list = Self {
            format: FORMAT,
            newest: model.versions.last().copied(),
            extensions: model
                .extensions
                .iter()
                .filter(|extension| !extension.experimental)
                .cloned()
                .collect(),
            types: stable(&model.types),
            constants: stable(&model.constants),
            macros: stable(&model.macros),
            commands: stable(&model.commands),
            groups: model.groups.clone(),
            queries: model.queries.clone(),
        };
        for command in &mut list.commands {
            command.errors.clear();
            let roles = command.signature.params.iter_mut().filter_map(|param| param.role.as_mut());
            roles.for_each(|role| role.sources.clear());
        }
        list.groups.retain(|group| is_stable(model.ty(&group.name).map(|ty| &ty.availability)));
        list.queries.retain(|query| {
            is_stable(model.constant(&query.name).map(|constant| &constant.availability))
        });
        list.queries.iter_mut().for_each(|query| query.sources.clear());
        list
    }

    /// The text of the list's file.
    pub fn to_json(&self) -> Result<String> {
        Ok(json_text(&serde_json::to_value(self).map_err(Error::new)?))
    }

    /// Puts back whatever a newer spec has dropped, renamed or regrouped.
    pub fn keep_in(&self, model: &mut Model) {
        if model.versions.last().copied() < self.newest {
            return;
        }
        keep(&self.types, &mut model.types);
        keep(&self.constants, &mut model.constants);
        keep(&self.macros, &mut model.macros);
        keep(&self.commands, &mut model.commands);
        let groups: Vec<_> = self
            .groups
            .iter()
            .filter(|group| model.group(&group.name).is_none())
            .cloned()
            .collect();
        model.groups.extend(groups);
        self.keep_extensions(model);
        model.sort();
        self.keep_memberships(model);
        self.keep_queries(model);
        model.sort();
        crate::resolve::experimental::stabilise_what_is_needed(model);
    }

    fn keep_extensions(&self, model: &mut Model) {
        let mut gone = Vec::new();
        for old in &self.extensions {
            let Ok(at) =
                model.extensions.binary_search_by(|extension| extension.name.cmp(&old.name))
            else {
                gone.push(Extension { dropped: true, ..old.clone() });
                continue;
            };
            let extension = &mut model.extensions[at];
            extension.experimental = false;
            for name in old.commands.iter().chain(&old.optional_commands) {
                if !extension.commands.contains(name) && !extension.optional_commands.contains(name)
                {
                    extension.optional_commands.push(name.clone());
                }
            }
        }
        model.extensions.extend(gone);
    }

    fn keep_memberships(&self, model: &mut Model) {
        for old in &self.constants {
            if let Ok(at) =
                model.constants.binary_search_by(|constant| constant.name.cmp(&old.name))
            {
                let groups = &mut model.constants[at].groups;
                let left: Vec<_> =
                    old.groups.iter().filter(|group| !groups.contains(group)).cloned().collect();
                groups.extend(left);
            }
        }
    }

    fn keep_queries(&self, model: &mut Model) {
        let key = |query: &Query| (query.group.clone(), query.name.clone());
        let untyped =
            self.queries.iter().filter(|query| query.ty.is_none() || query.released_untyped);
        let untyped: HashSet<_> = untyped.map(key).collect();
        for query in model.queries.iter_mut().filter(|query| query.ty.is_some()) {
            query.released_untyped = untyped.contains(&key(query));
        }
        let present: HashSet<_> = model.queries.iter().map(key).collect();
        model
            .queries
            .extend(self.queries.iter().filter(|query| !present.contains(&key(query))).cloned());
    }
}
