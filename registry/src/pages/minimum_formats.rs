//! The image formats that a device must support, by version, profile, access and extension.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::claims::{Judge, Origin, push_new};
use super::tables::TableRules;
use super::{SourceClaims, prose};
use crate::asciidoc::Document;
use crate::docbook::{Node, Page, Table, spaced_text};
use crate::model::{FormatAccess, MinimumFormat, MinimumTable, Profile, Source, Topic, Version};
use crate::{Correction, Corrections, Model, Result};

/// One table as its source has it. The subject of its claim is the page's name or the table's anchor.
pub(super) struct FormatList {
    /// Empty for "every version that no other table is for".
    versions: Vec<Version>,
    profile: Profile,
    access: FormatAccess,
    formats: Vec<MinimumFormat>,
}

/// `[[format-table]]`: when a table applies, where only the prose around it says so.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct TableScope {
    table: String,
    since: Option<Version>,
    #[serde(default)]
    image_types: Vec<String>,
}

/// `[[format-note]]`: what a footnote says about the rows of one channel order.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Note {
    order: String,
    #[serde(default)]
    image_types: Vec<String>,
    #[serde(default)]
    write_optional: bool,
}

fn row_formats(order: &str, types: &str, extension: Option<&str>) -> Vec<MinimumFormat> {
    let pairs = prose::constants(order)
        .take(1)
        .flat_map(|order| prose::constants(types).map(move |ty| (order, ty)));
    let format = |(order, channel_type): (&str, &str)| MinimumFormat {
        order: order.into(),
        channel_type: channel_type.into(),
        extension: extension.map(str::to_owned),
        image_types: Vec::new(),
        write_optional: false,
    };
    pairs.map(format).collect()
}

pub(super) fn from_page(
    page: &Page,
    tables: &[Table],
    rules: &TableRules,
    stated: &mut SourceClaims,
) {
    for table in tables {
        let Some((order, ty)) = rules.format_columns(&table.titles) else { continue };
        let mut formats = Vec::new();
        for row in &table.rows {
            let cells: Vec<String> = row.iter().map(|&cell| spaced_text(cell)).collect();
            let condition = cells
                .iter()
                .find_map(|cell| prose::extensions(cell.split_once("applies if")?.1).next());
            if let (Some(order), Some(types)) = (cells.get(order), cells.get(ty)) {
                formats.extend(row_formats(order, types, condition));
            }
        }
        let introduction = table
            .node
            .prev_siblings()
            .skip(1)
            .find(Node::is_element)
            .map(spaced_text)
            .unwrap_or_default();
        let at_once = introduction.contains("read from and written to");
        let access = if at_once { FormatAccess::ReadAndWrite } else { FormatAccess::ReadOrWrite };
        let listed =
            FormatList { versions: vec![page.version()], profile: Profile::Full, access, formats };
        stated.minimum_formats.push(Origin::in_page(page, table.node).claims(page.name(), listed));
    }
}

pub(super) fn from_document(
    document: &Document,
    rules: &TableRules,
    stated: &mut SourceClaims,
) -> Result<()> {
    for table in document.tables().filter(|table| rules.lists_minimum_formats(&table.anchor)) {
        let origin = Origin::in_document(document, table.line);
        let (order, ty) = rules
            .format_columns(&table.titles())
            .ok_or_else(|| origin.at.error("this table lacks its order or type column"))?;
        let rows = table.rows(&document.path)?;
        let formats = rows.flat_map(|row| {
            row_formats(&row[order].text(), &row[ty].text(), row[order].guard.as_deref())
        });
        let listed = FormatList {
            versions: prose::versions(&table.title).collect(),
            profile: if table.title.contains("embedded") {
                Profile::Embedded
            } else {
                Profile::Full
            },
            access: if table.title.contains("reading and writing") {
                FormatAccess::ReadAndWrite
            } else {
                FormatAccess::ReadOrWrite
            },
            formats: formats.collect(),
        };
        stated.minimum_formats.push(origin.claims(&table.anchor, listed));
    }
    Ok(())
}

/// One source's table, checked against `cl.xml`.
struct Candidate {
    table: MinimumTable,
    origin: Origin,
}

pub(super) fn resolve(
    stated: &SourceClaims,
    corrections: &Corrections,
    model: &Model,
    judge: &mut Judge,
) -> Result<Vec<MinimumTable>> {
    let mut rivals: BTreeMap<_, Vec<&Candidate>> = BTreeMap::new();
    let candidates = candidates(stated, corrections, model, judge)?;
    for candidate in &candidates {
        let table = &candidate.table;
        for &version in &table.versions {
            rivals
                .entry((&table.extension, table.profile, table.access, version))
                .or_default()
                .push(candidate);
        }
    }
    let mut tables: Vec<MinimumTable> = Vec::new();
    for ((.., version), rivals) in rivals {
        let Some(table) = settle(version, &rivals, judge) else { continue };
        let scope = |table: &MinimumTable| (table.extension.clone(), table.profile, table.access);
        match tables
            .iter_mut()
            .find(|other| scope(other) == scope(&table) && same_formats(other, &table))
        {
            Some(other) => {
                other.versions.push(version);
                table.sources.into_iter().for_each(|source| push_new(&mut other.sources, source));
            }
            None => tables.push(table),
        }
    }
    Ok(tables)
}

fn same_formats(a: &MinimumTable, b: &MinimumTable) -> bool {
    a.formats.len() == b.formats.len() && a.formats.iter().all(|format| b.formats.contains(format))
}

fn candidates(
    stated: &SourceClaims,
    corrections: &Corrections,
    model: &Model,
    judge: &mut Judge,
) -> Result<Vec<Candidate>> {
    let scopes = corrections.of::<TableScope>("format-table")?;
    let notes = corrections.of::<Note>("format-note")?;
    let mut candidates = Vec::new();
    for claim in &stated.minimum_formats {
        let listed = &claim.value;
        let origin = &claim.origin;
        let mut table = MinimumTable {
            versions: listed.versions.clone(),
            profile: listed.profile,
            access: listed.access,
            extension: model.extension(&claim.subject).map(|extension| extension.name.clone()),
            image_types: Vec::new(),
            formats: Vec::new(),
            sources: vec![origin.source.clone()],
        };
        if table.versions.is_empty() {
            let taken = versions_with_own_table(stated, listed);
            table.versions.extend(model.versions.iter().filter(|version| !taken.contains(version)));
        }
        if let Some(scope) = scopes.iter().find(|scope| scope.table == claim.subject) {
            table.versions.retain(|&version| Some(version) >= scope.since);
            table.image_types = defined_constants(&scope.image_types, scope, model)?;
            table.sources.push(scope.used());
        }
        for format in &listed.formats {
            let mut constant = |name| judge.constant(model, Topic::MinimumFormat, name, origin);
            let (Some(order), Some(channel_type)) =
                (constant(&format.order), constant(&format.channel_type))
            else {
                continue;
            };
            let mut format = MinimumFormat { order, channel_type, ..format.clone() };
            if let Some(note) = notes.iter().find(|note| note.order == format.order) {
                format.image_types = defined_constants(&note.image_types, note, model)?;
                format.write_optional = note.write_optional;
                push_new(&mut table.sources, note.used());
            }
            push_new(&mut table.formats, format);
        }
        candidates.push(Candidate { table, origin: origin.clone() });
    }
    Ok(candidates)
}

/// The versions that AsciiDoc's tables of the same profile and access name in their titles.
fn versions_with_own_table(stated: &SourceClaims, like: &FormatList) -> Vec<Version> {
    let in_asciidoc = stated.minimum_formats.iter().filter(|claim| claim.origin.page.is_none());
    in_asciidoc
        .map(|claim| &claim.value)
        .filter(|other| other.profile == like.profile && other.access == like.access)
        .flat_map(|other| other.versions.iter().copied())
        .collect()
}

/// A correction's `names`, or an error if one of them is no constant.
fn defined_constants<T>(
    names: &[String],
    correction: &Correction<T>,
    model: &Model,
) -> Result<Vec<String>> {
    match names.iter().find(|name| model.constant(name).is_none()) {
        Some(name) => Err(correction.at().error(format!("cl.xml does not define {name}"))),
        None => Ok(names.to_vec()),
    }
}

/// AsciiDoc's table if there is one, and else the formats on which the version's pages agree.
fn settle(version: Version, rivals: &[&Candidate], judge: &mut Judge) -> Option<MinimumTable> {
    let lists = |rival: &Candidate, format: &MinimumFormat| {
        rival.table.formats.iter().any(|other| {
            (&other.order, &other.channel_type) == (&format.order, &format.channel_type)
        })
    };
    let last = rivals.last()?;
    let mut table =
        MinimumTable { versions: vec![version], sources: Vec::new(), ..last.table.clone() };
    if last.origin.page.is_some() {
        table.formats.retain(|format| rivals.iter().all(|rival| lists(rival, format)));
    }
    for rival in rivals {
        rival.table.sources.iter().for_each(|source| push_new(&mut table.sources, source.clone()));
        for format in rival
            .table
            .formats
            .iter()
            .filter(|format| !rivals.iter().all(|rival| lists(rival, format)))
        {
            let verdict = |listed| if listed { "required" } else { "not required" };
            let sides: Vec<(&str, &Source)> = rivals
                .iter()
                .map(|rival| (verdict(lists(rival, format)), &rival.origin.source))
                .collect();
            let chosen = verdict(last.origin.page.is_none() && lists(last, format));
            let subject =
                format!("{} with {}, {}", format.order, format.channel_type, table.access);
            judge.disagree(Topic::MinimumFormat, &subject, chosen, sides);
        }
    }
    Some(table)
}
