//! Corrections: facts that no source states in a form that can be parsed, each with its reason.
//!
//! A pass asks for the entries of one kind and marks those that changed something. Whatever is
//! left unmarked at the end, a misspelt kind included, is reported.

use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::de::DeserializeOwned;
use toml::de::DeTable;

use crate::model::Source;
use crate::{Location, Result, SourceFile, spec, stored};

/// The version of the corrections' file format.
const FORMAT: u32 = 2;

/// The files whose kinds format 1 did not have, since what they say was in the code then or not known at all.
/// A set of files that are all of format 1 gets these too.
const ADDED_IN_FORMAT_2: &[(&str, &str)] = &[
    ("kernel-bounds.toml", include_str!("../corrections/kernel-bounds.toml")),
    ("kernel-constants.toml", include_str!("../corrections/kernel-constants.toml")),
    ("kernel-language.toml", include_str!("../corrections/kernel-language.toml")),
    ("roles.toml", include_str!("../corrections/roles.toml")),
    ("tables.toml", include_str!("../corrections/tables.toml")),
];

/// Every entry of a set of TOML files. Each build needs a fresh set, since it tracks use.
#[derive(Debug, Default)]
pub struct Corrections {
    entries: Vec<Arc<Entry>>,
    hash: String,
}

#[derive(Debug)]
struct Entry {
    kind: String,
    fields: toml::Table,
    why: String,
    at: Location,
    source: Source,
    /// A pass asked for entries of this kind.
    read: AtomicBool,
    /// It changed the model.
    used: AtomicBool,
}

/// One `[[kind]]` entry, which dereferences to its fields.
#[derive(Clone, Debug)]
pub struct Correction<T> {
    fields: T,
    entry: Arc<Entry>,
}

impl Corrections {
    /// Reads the files under `root` that fit a pattern such as `registry/corrections/*.toml`.
    pub fn load(root: &Path, pattern: &str) -> Result<Self> {
        let names = spec::matching_names(root, pattern)?;
        Self::parse(
            &names
                .iter()
                .map(|name| SourceFile::read(&root.join(name), name))
                .collect::<Result<Vec<_>>>()?,
        )
    }

    /// Parses files that are already in memory.
    pub fn parse(files: &[SourceFile]) -> Result<Self> {
        let mut entries = Vec::new();
        let mut newest_format = 0;
        for file in files {
            newest_format = newest_format.max(stored::toml_format(file, FORMAT)?);
            read_entries(file, &mut entries)?;
        }
        if newest_format == 1 {
            migrate_from_format_1(&mut entries)?;
        }
        Ok(Self { entries, hash: spec::digest(files) })
    }

    /// Changes whenever a correction does.
    pub fn hash(&self) -> &str {
        &self.hash
    }

    /// The `[[kind]]` entries of all files, in order. `T` should deny unknown fields; it is not given `why`.
    pub fn of<T: DeserializeOwned>(&self, kind: &str) -> Result<Vec<Correction<T>>> {
        let mut corrections = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.kind == kind) {
            entry.read.store(true, Ordering::Relaxed);
            let fields = T::deserialize(entry.fields.clone())
                .map_err(|error| entry.at.error(format!("[[{kind}]]: {}", error.message())))?;
            corrections.push(Correction { fields, entry: entry.clone() });
        }
        Ok(corrections)
    }

    /// The entry of a kind that may stand only once.
    pub fn one<T: DeserializeOwned>(&self, kind: &str) -> Result<Option<Correction<T>>> {
        let mut all = self.of::<T>(kind)?.into_iter();
        match (all.next(), all.next()) {
            (_, Some(second)) => {
                Err(second.at().error(format!("there may be only one [[{kind}]]")))
            }
            (first, None) => Ok(first),
        }
    }

    /// The place and kind of each entry that no pass marked as used.
    pub fn unused(&self) -> impl Iterator<Item = (&Location, &str)> {
        let unused = self.entries.iter().filter(|entry| !entry.used.load(Ordering::Relaxed));
        unused.map(|entry| (&entry.at, entry.kind.as_str()))
    }

    /// The place and kind of each entry whose kind no pass asked for.
    pub fn of_unknown_kinds(&self) -> impl Iterator<Item = (&Location, &str)> {
        let unread = self.entries.iter().filter(|entry| !entry.read.load(Ordering::Relaxed));
        unread.map(|entry| (&entry.at, entry.kind.as_str()))
    }
}

/// Adds the entries that format 1 lacks. They are not the user's, so none is reported as changing nothing.
fn migrate_from_format_1(entries: &mut Vec<Arc<Entry>>) -> Result<()> {
    let own = entries.len();
    for (name, text) in ADDED_IN_FORMAT_2 {
        read_entries(&SourceFile::new(name, text), entries)?;
    }
    entries[own..].iter().for_each(|entry| entry.used.store(true, Ordering::Relaxed));
    Ok(())
}

fn read_entries(file: &SourceFile, entries: &mut Vec<Arc<Entry>>) -> Result<()> {
    let mut values: toml::Table =
        toml::from_str(file.text()).map_err(|error| stored::toml_error(file, &error))?;
    let spans = DeTable::parse(file.text()).map_err(|error| stored::toml_error(file, &error))?;
    for (key, spans) in spans.get_ref().iter().filter(|(key, _)| key.get_ref() != "format") {
        let kind = key.get_ref().as_ref();
        let misshapen = || {
            file.locate(key.span().start)
                .error(format!("write each `{kind}` as a [[{kind}]] table"))
        };
        let (Some(toml::Value::Array(tables)), Some(spans)) =
            (values.remove(kind), spans.get_ref().as_array())
        else {
            return Err(misshapen());
        };
        for (table, spanned) in tables.into_iter().zip(spans.iter()) {
            let toml::Value::Table(mut fields) = table else { return Err(misshapen()) };
            let at = file.locate(spanned.span().start);
            let why = match fields.remove("why") {
                Some(toml::Value::String(why)) if !why.trim().is_empty() => why,
                _ => {
                    return Err(at.error(format!("[[{kind}]] needs a `why` that gives its reason")));
                }
            };
            let source = Source::new("corrections", file.base_name());
            entries.push(Arc::new(Entry {
                kind: kind.to_owned(),
                fields,
                why,
                at,
                source,
                read: false.into(),
                used: false.into(),
            }));
        }
    }
    Ok(())
}

impl<T> Correction<T> {
    /// Marks the entry as having changed the model, and returns the source to record with the fact.
    pub fn used(&self) -> Source {
        self.entry.used.store(true, Ordering::Relaxed);
        self.entry.source.clone()
    }

    /// Where the entry starts.
    pub fn at(&self) -> &Location {
        &self.entry.at
    }

    /// The entry's reason.
    pub fn why(&self) -> &str {
        &self.entry.why
    }
}

impl<T> Deref for Correction<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.fields
    }
}
