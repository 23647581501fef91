//! What one source says about one subject, and how claims that differ are settled and recorded.

use std::collections::BTreeMap;

use serde::Deserialize;
use wildmatch::WildMatch;

use super::prose;
use crate::asciidoc::Document;
use crate::docbook::{Node, Page};
use crate::model::{Conflict, ConflictSide, Source, Topic, Version};
use crate::{Correction, Corrections, Location, Model, Report, Result};

/// Where something is said.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub source: Source,
    pub at: Location,
    /// The reference page's version and name; none in AsciiDoc, which covers every version.
    pub page: Option<(Version, String)>,
}

impl Origin {
    pub fn in_page(page: &Page, node: Node) -> Self {
        Self {
            source: page.source(),
            at: page.location(node),
            page: Some((page.version(), page.name().into())),
        }
    }

    pub fn in_document(document: &Document, line: usize) -> Self {
        Self {
            source: document.source(),
            at: Location { file: document.path.clone(), line },
            page: None,
        }
    }

    pub fn version(&self) -> Option<Version> {
        self.page.as_ref().map(|page| page.0)
    }

    pub fn page_name(&self) -> Option<&str> {
        self.page.as_ref().map(|page| &*page.1)
    }

    pub fn claims<T>(&self, subject: impl Into<String>, value: T) -> Claim<T> {
        Claim { subject: subject.into(), value, origin: self.clone() }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Claim<T> {
    pub subject: String,
    pub value: T,
    pub origin: Origin,
}

/// Adds `item` unless the list has it. The lists are short, and their order matters.
pub(super) fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// `[[misprint]]`: a source writes one thing and means another.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Misprint {
    /// A pattern for the source, such as `docbook:1.0/exp.xml`.
    source: String,
    /// A pattern for the whole name, type or prototype, where `wrote` alone would fit too much.
    within: Option<String>,
    wrote: String,
    means: String,
}

/// Mends misprints and chooses between claims, keeping a record of both.
pub(super) struct Judge<'a> {
    misprints: Vec<Correction<Misprint>>,
    conflicts: BTreeMap<(Topic, String, String), Vec<ConflictSide>>,
    pub report: &'a mut Report,
}

impl<'a> Judge<'a> {
    pub fn new(corrections: &Corrections, report: &'a mut Report) -> Result<Self> {
        Ok(Self { misprints: corrections.of("misprint")?, conflicts: BTreeMap::new(), report })
    }

    /// `text` as its source meant it. A conflict is filed under `subject`, or else under the mended text.
    pub fn mend(
        &mut self,
        topic: Topic,
        subject: Option<&str>,
        text: &str,
        origin: &Origin,
    ) -> String {
        let mut mended = text.to_owned();
        let mut menders = Vec::new();
        for misprint in &self.misprints {
            let Some(at) = prose::find_words(&mended, &misprint.wrote) else { continue };
            let fits = |pattern: &str, text: &str| WildMatch::new(pattern).matches(text);
            if fits(&misprint.source, &origin.source.to_string())
                && misprint.within.as_ref().is_none_or(|within| fits(within, &mended))
            {
                mended.replace_range(at..at + misprint.wrote.len(), &misprint.means);
                menders.push(misprint.used());
            }
        }
        for mender in menders {
            let sides = [(text, &origin.source), (&*mended, &mender)];
            self.disagree(topic, subject.unwrap_or(&mended), &mended, sides);
        }
        mended
    }

    /// The constant that `name` means, or a warning if `cl.xml` has none.
    pub fn constant(
        &mut self,
        model: &Model,
        topic: Topic,
        name: &str,
        origin: &Origin,
    ) -> Option<String> {
        if model.constant(name).is_some() {
            return Some(name.to_owned());
        }
        let name = self.mend(topic, None, name, origin);
        if model.constant(&name).is_none() {
            self.report.warn(&origin.at, format!("skipped `{name}`, which cl.xml does not define"));
            return None;
        }
        Some(name)
    }

    /// The last of the claims, which come oldest first, with the sources that agree with it.
    pub fn settle<'c, T>(
        &mut self,
        topic: Topic,
        subject: &str,
        claims: &'c [(T, Source)],
        describe: impl Fn(&T) -> String,
    ) -> Option<(&'c T, Vec<Source>)> {
        let (winner, _) = claims.last()?;
        let chosen = describe(winner);
        let described: Vec<_> =
            claims.iter().map(|(value, source)| (describe(value), source)).collect();
        let mut sources = Vec::new();
        for (_, source) in described.iter().filter(|(value, _)| *value == chosen) {
            push_new(&mut sources, (*source).clone());
        }
        if described.iter().any(|(value, _)| *value != chosen) {
            self.disagree(
                topic,
                subject,
                &chosen,
                described.iter().map(|(value, source)| (&**value, *source)),
            );
        }
        Some((winner, sources))
    }

    /// Records what each source says about `subject`, and what the model takes.
    pub fn disagree<'s>(
        &mut self,
        topic: Topic,
        subject: &str,
        chosen: &str,
        claims: impl IntoIterator<Item = (&'s str, &'s Source)>,
    ) {
        let sides = self.conflicts.entry((topic, subject.into(), chosen.into())).or_default();
        for (value, source) in claims {
            match sides.iter_mut().find(|side| side.value == value) {
                Some(side) => push_new(&mut side.stated_by, source.clone()),
                None => sides
                    .push(ConflictSide { value: value.into(), stated_by: vec![source.clone()] }),
            }
        }
    }

    pub fn into_conflicts(self) -> Vec<Conflict> {
        let conflict =
            |((topic, subject, chosen), sides)| Conflict { topic, subject, chosen, sides };
        self.conflicts.into_iter().map(conflict).collect()
    }
}
