//! The tables of minimum image formats, with a column for each version.

use std::collections::{BTreeMap, BTreeSet};

use clspec_registry::Model;
use clspec_registry::model::{MinimumFormat, MinimumTable, Profile, Version};
use clspec_registry::prose::{Block, Inline};

use super::blocks::{heading, labelled, listed, sentence, table};
use super::catalog::Catalog;

pub(super) fn overview(catalog: &Catalog) -> Vec<Block> {
    let mut blocks = vec![sentence(
        "The image formats that a device with images must support. \
         A table has a column for each version that states it.",
    )];
    for (title, content) in sections(&catalog.model.images.minimum_tables) {
        blocks.push(heading(title));
        blocks.extend(content);
    }
    blocks
}

/// The tables, and the rows of other tables, that apply only with an extension.
pub(super) fn of_extension(model: &Model, name: &str) -> Vec<Block> {
    let is_own = |extension: &Option<String>| extension.as_deref() == Some(name);
    let mut tables = model.images.minimum_tables.clone();
    for minimum in tables.iter_mut().filter(|minimum| !is_own(&minimum.extension)) {
        minimum.formats.retain(|format| is_own(&format.extension));
    }
    tables.retain(|minimum| !minimum.formats.is_empty());
    let mut blocks = Vec::new();
    for (title, content) in sections(&tables) {
        blocks.push(heading(format!("Minimum formats: {}", title.to_lowercase())));
        blocks.extend(content);
    }
    blocks
}

/// A title and its content for each set of tables that differ only in their versions.
fn sections(tables: &[MinimumTable]) -> Vec<(String, Vec<Block>)> {
    let mut kinds = BTreeMap::<_, Vec<&MinimumTable>>::new();
    for minimum in tables {
        let kind = (&minimum.extension, minimum.profile, minimum.access, &minimum.image_types);
        kinds.entry(kind).or_default().push(minimum);
    }
    let mut sections = Vec::new();
    for ((extension, profile, access, image_types), tables) in kinds {
        let profile = if profile == Profile::Full { "Full" } else { "Embedded" };
        let title = match extension {
            Some(extension) => format!("{profile} profile, for writing with {extension}"),
            None => format!("{profile} profile, {access}"),
        };
        let mut content = Vec::new();
        if !image_types.is_empty() {
            content.push(labelled("Only for ", listed(image_types, Inline::code)));
        }
        content.push(by_version(&tables));
        sections.push((title, content));
    }
    sections
}

fn by_version(tables: &[&MinimumTable]) -> Block {
    let columns: BTreeSet<Version> =
        tables.iter().flat_map(|table| table.versions.clone()).collect();
    let mut rows = BTreeMap::<_, BTreeMap<Version, &MinimumFormat>>::new();
    for minimum in tables {
        for format in &minimum.formats {
            let row = rows.entry([&format.order, &format.channel_type]).or_default();
            row.extend(minimum.versions.iter().map(|&version| (version, format)));
        }
    }
    let rows = rows.into_iter().map(|(names, required)| {
        let marks = columns.iter().map(|version| required.get(version).copied().map(requirement));
        let names = names.into_iter().map(|name| vec![Inline::code(name)]);
        names.chain(marks.map(Option::unwrap_or_default)).collect::<Vec<_>>()
    });
    let titles = ["Order", "Type"].map(str::to_owned).into_iter();
    table(titles.chain(columns.iter().map(Version::to_string)), rows)
}

fn requirement(format: &MinimumFormat) -> Vec<Inline> {
    let mut mark =
        vec![Inline::text(if format.write_optional { "✓ reading only" } else { "✓" })];
    if let Some(extension) = &format.extension {
        mark.extend([Inline::text(" with "), Inline::code(extension)]);
    }
    if !format.image_types.is_empty() {
        mark.push(Inline::text(" for "));
        mark.extend(listed(&format.image_types, Inline::code));
    }
    mark
}
