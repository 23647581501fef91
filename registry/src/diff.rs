//! What changed between two models, and whether programs written against the older one still compile.

mod opencl_c;

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use crate::Released;
use crate::model::{Availability, CType, Definition, Model, Signature};

/// The changes from one model to another. It prints as the report.
#[derive(Clone, Debug, Default)]
pub struct Diff {
    /// Sorted by kind, then by name.
    pub changes: Vec<Change>,
}

/// One thing that changed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    /// How.
    pub kind: ChangeKind,
    /// What, such as `constant CL_RGBA`, with the details.
    pub subject: String,
    /// Whether Rust code that uses it may stop compiling.
    pub breaks: bool,
}

/// The ways in which a name can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChangeKind {
    /// It is new.
    Added,
    /// It is gone.
    Removed,
    /// It is gone, and exactly one new name has its definition.
    Renamed,
    /// A core version now deprecates it.
    Deprecated,
    /// Its type, signature or group is different.
    Retyped,
    /// Its value or revision is different.
    Revalued,
}

/// A name of any kind, reduced to what is compared.
#[derive(Clone, Default)]
struct Item {
    /// Its type as the specification writes it; empty if that is not known.
    c_type: String,
    /// The same with typedefs resolved, since Rust's aliases are no types of their own.
    rust_type: String,
    value: String,
    groups: Vec<String>,
    availability: Availability,
}

/// Items by their kind, such as `constant`, and their name.
type Items<'a> = BTreeMap<(&'static str, &'a str), Item>;

impl Diff {
    /// Compares two models. What `released` would keep in the new one is no break.
    pub fn between(old: &Model, new: &Model, released: &Released) -> Self {
        let mut generated = new.clone();
        released.keep_in(&mut generated);
        let mut before = items(old);
        let mut after = items(new);
        let kept = items(&generated);
        before.retain(|_, item| !item.availability.dropped);
        after.retain(|_, item| !item.availability.dropped);

        let mut diff = Self::default();
        let mut added = only_in(&after, &before);
        let removed = only_in(&before, &after);
        let new_names = by_definition(&added);
        let old_names = by_definition(&removed);
        // A query comes and goes with its constant, which is listed already.
        for (key @ &(kind, name), item) in removed.iter().filter(|((kind, _), _)| *kind != "query")
        {
            let note = if kept.contains_key(key) { " (stays, deprecated)" } else { "" };
            let breaks = !kept.contains_key(key) && !item.availability.experimental;
            let definition = definition(kind, item);
            match (
                old_names.get(&definition).map(Vec::as_slice),
                new_names.get(&definition).map(Vec::as_slice),
            ) {
                (Some([_]), Some(&[new_name])) => {
                    added.remove(&(kind, new_name));
                    diff.note(
                        ChangeKind::Renamed,
                        format!("{kind} {name} -> {new_name}{note}"),
                        breaks,
                    );
                }
                _ => diff.note(ChangeKind::Removed, format!("{kind} {name}{note}"), breaks),
            }
        }
        for (kind, name) in added.into_keys().filter(|(kind, _)| *kind != "query") {
            diff.note(ChangeKind::Added, format!("{kind} {name}"), false);
        }
        for (key, old) in &before {
            if let Some((new, kept)) = after.get(key).zip(kept.get(key)) {
                diff.compare(&format!("{} {}", key.0, key.1), old, new, kept);
            }
        }
        diff.compare_opencl_c(&old.builtins, &new.builtins);
        diff.changes.sort();
        diff
    }

    /// Whether any change may stop a Rust program from compiling.
    pub fn breaks(&self) -> bool {
        self.changes.iter().any(|change| change.breaks)
    }

    fn note(&mut self, kind: ChangeKind, subject: String, breaks: bool) {
        self.changes.push(Change { kind, subject, breaks });
    }

    fn compare(&mut self, name: &str, old: &Item, new: &Item, kept: &Item) {
        let promised = !old.availability.experimental;
        if let (None, Some(version)) = (old.availability.deprecated, new.availability.deprecated) {
            self.note(ChangeKind::Deprecated, format!("{name} by {version}"), false);
        }
        if old.c_type != new.c_type && !old.c_type.is_empty() && !new.c_type.is_empty() {
            let breaks = promised && old.rust_type != new.rust_type;
            self.note(
                ChangeKind::Retyped,
                format!("{name}: {} -> {}", old.c_type, new.c_type),
                breaks,
            );
        }
        for group in old.groups.iter().filter(|group| !new.groups.contains(group)) {
            self.note(
                ChangeKind::Retyped,
                format!("{name} leaves {group}"),
                promised && !kept.groups.contains(group),
            );
        }
        if promised && new.availability.experimental {
            self.note(
                ChangeKind::Retyped,
                format!("{name} is now experimental"),
                kept.availability.experimental,
            );
        }
        if old.value != new.value && !old.value.is_empty() && !new.value.is_empty() {
            self.note(
                ChangeKind::Revalued,
                format!("{name}: {} -> {}", old.value, new.value),
                false,
            );
        }
    }
}

fn only_in<'a>(items: &Items<'a>, others: &Items<'a>) -> Items<'a> {
    let mut items = items.clone();
    items.retain(|key, _| !others.contains_key(key));
    items
}

/// What makes two names the same thing. Typedefs of one integer are too alike to tell a rename.
fn definition(kind: &'static str, item: &Item) -> Option<(&'static str, String, String)> {
    let is_distinctive = matches!(kind, "constant" | "command") || item.c_type.starts_with('{');
    is_distinctive.then(|| (kind, item.c_type.clone(), item.value.clone()))
}

fn by_definition<'a>(
    items: &Items<'a>,
) -> HashMap<Option<(&'static str, String, String)>, Vec<&'a str>> {
    let mut names = HashMap::<_, Vec<_>>::new();
    for (&(kind, name), item) in items {
        names.entry(definition(kind, item)).or_default().push(name);
    }
    names.remove(&None);
    names
}

/// How the name of a type is written in a description.
type Spelling<'a> = &'a dyn Fn(&str) -> String;

fn items(model: &Model) -> Items<'_> {
    let as_written = |name: &str| name.to_owned();
    let resolved = |name: &str| model.scalar(name).map_or(name, |scalar| scalar.rust).to_owned();
    let item = |describe: &dyn Fn(Spelling) -> String, availability: &Availability| Item {
        c_type: describe(&as_written),
        rust_type: describe(&resolved),
        availability: availability.clone(),
        ..Item::default()
    };

    let mut items = Items::new();
    for extension in &model.extensions {
        let availability = Availability {
            experimental: extension.experimental,
            dropped: extension.dropped,
            ..Availability::default()
        };
        let value = extension.revision.clone().unwrap_or_default();
        items.insert(
            ("extension", &extension.name),
            Item { value, availability, ..Item::default() },
        );
    }
    for ty in &model.types {
        let mut item = item(&|name| describe_definition(&ty.definition, name), &ty.availability);
        item.rust_type.extend(model.group(&ty.name).map(|group| format!(" {:?}", group.kind)));
        items.insert(("type", &ty.name), item);
    }
    for constant in &model.constants {
        let typed = item(&|name| name(&constant.ty), &constant.availability);
        items.insert(
            ("constant", &constant.name),
            Item { value: constant.value.clone(), groups: constant.groups.clone(), ..typed },
        );
    }
    for function in &model.macros {
        items.insert(
            ("macro", &function.name),
            item(&|_| format!("{} parameters", function.params.len()), &function.availability),
        );
    }
    for command in &model.commands {
        items.insert(
            ("command", &command.name),
            item(&|name| describe_signature(&command.signature, name), &command.availability),
        );
    }
    // A getter returns a group or a version as a type of its own, so these names stay as written.
    let answer = |name: &str| {
        let special =
            model.group(name).is_some() || model.ty(name).is_some_and(|ty| ty.meaning.is_some());
        if special { as_written(name) } else { resolved(name) }
    };
    for (query, ty) in model.queries.iter().filter_map(|query| Some((query, query.ty.as_ref()?))) {
        let experimental =
            model.constant(&query.name).is_some_and(|constant| constant.availability.experimental);
        let availability = Availability { experimental, ..Availability::default() };
        items.insert(
            ("query", &query.name),
            Item {
                c_type: ty.to_string(),
                rust_type: describe(ty, &answer),
                availability,
                ..Item::default()
            },
        );
    }
    items
}

/// A type without the names of parameters, which are no part of it.
fn describe(ty: &CType, name: Spelling) -> String {
    match ty {
        CType::Named(named) => name(named),
        CType::Pointer { pointer, is_const } => {
            describe(pointer, name) + if *is_const { " const*" } else { "*" }
        }
        CType::Array { array, len } => {
            format!("{}[{}]", describe(array, name), len.as_deref().unwrap_or(""))
        }
        CType::Callback { callback } => describe_signature(callback, name),
    }
}

fn describe_signature(signature: &Signature, name: Spelling) -> String {
    let params: Vec<_> = signature.params.iter().map(|param| describe(&param.ty, name)).collect();
    format!("{}({})", describe(&signature.returns, name), params.join(", "))
}

fn describe_definition(definition: &Definition, name: Spelling) -> String {
    match definition {
        Definition::Alias { of } => describe(of, name),
        Definition::Handle { tag } => format!("struct {tag}*"),
        Definition::Opaque => "opaque".to_owned(),
        Definition::Vector { element, lanes } => format!("{}[{lanes}]", name(element)),
        Definition::Struct(definition) => {
            let members = definition
                .members
                .iter()
                .map(|member| format!("{} {}; ", describe(&member.ty, name), member.name));
            format!("{{ {}}}", members.collect::<String>())
        }
    }
}

impl fmt::Display for Diff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for changes in self.changes.chunk_by(|a, b| a.kind == b.kind) {
            writeln!(f, "{:?} ({}):", changes[0].kind, changes.len())?;
            for change in changes {
                writeln!(
                    f,
                    "  {}{}",
                    change.subject,
                    if change.breaks { " [breaks]" } else { "" }
                )?;
            }
        }
        match self.changes.iter().filter(|change| change.breaks).count() {
            0 if self.changes.is_empty() => write!(f, "No changes. The Rust API does not break."),
            0 => write!(f, "The Rust API does not break."),
            count => write!(f, "The Rust API breaks: {count} of {} changes.", self.changes.len()),
        }
    }
}
