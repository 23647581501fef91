//! Tables that cut across the reference pages. They come from the model alone.

use std::collections::{BTreeMap, BTreeSet};

use clspec_registry::Model;
use clspec_registry::model::{GroupKind, MinimumFormat, MinimumTable, Profile, Source, Version};
use clspec_registry::prose::{Block, Cell, Inline, Table, Target};

use super::RUSTDOC;
use super::catalog::Catalog;
use super::page::versions;
use crate::{api, names};

type Overview = fn(&Catalog) -> Vec<Block>;

/// Each overview's file name, title and content.
pub(super) const ALL: [(&str, &str, Overview); 4] = [
    ("queries", "Info queries", queries),
    ("formats", "Minimum formats by version", formats),
    ("builtins", "Builtins of OpenCL C", builtins),
    ("conflicts", "Where the sources differ", conflicts),
];

pub(super) fn heading(title: impl Into<String>) -> Block {
    Block::Heading(1, vec![Inline::text(title)])
}

fn sentence(text: &str) -> Block {
    Block::Paragraph(vec![Inline::text(text)])
}

/// Items parted by commas.
pub(super) fn listed<T>(
    items: impl IntoIterator<Item = T>,
    show: impl Fn(T) -> Inline,
) -> Vec<Inline> {
    items.into_iter().flat_map(|item| [Inline::text(", "), show(item)]).skip(1).collect()
}

pub(super) fn table(
    titles: impl IntoIterator<Item = impl Into<String>>,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = Vec<Inline>>>,
) -> Block {
    let cell = |content| Cell::from(vec![Block::Paragraph(content)]);
    Block::Table(Table {
        head: vec![titles.into_iter().map(|title| cell(vec![Inline::text(title)])).collect()],
        body: rows.into_iter().map(|row| row.into_iter().map(cell).collect()).collect(),
    })
}

fn queries(catalog: &Catalog) -> Vec<Block> {
    let model = catalog.model;
    let mut blocks = vec![sentence(
        "Every query, with the C type of its answer and the method that reads it. \
         A query whose type no source states is read as bytes.",
    )];
    for group in model.groups.iter().filter(|group| group.kind == GroupKind::Info) {
        let getter = group.getters.first().unwrap_or(&group.name);
        let page =
            format!("{RUSTDOC}/clspec_api/getters/trait.{}.html", names::command_stem(getter));
        let queries = model.queries.iter().filter(|query| query.group == group.name);
        let rows = queries.filter_map(|query| {
            let constant = model.constant(&query.name)?;
            let suffix =
                if api::answers::answer_type(model, query).is_some() { "" } else { "_bytes" };
            let method = names::ident(&(names::getter(group, constant) + suffix));
            // The overviews are one folder below the root.
            let link = Target::Url(format!("../{page}#method.{method}"));
            Some([
                vec![Inline::code(&query.name)],
                query.ty.iter().map(|ty| Inline::code(ty.to_string())).collect(),
                vec![Inline::Link(link, vec![Inline::code(format!("{method}()"))])],
                versions(model, &constant.availability),
            ])
        });
        blocks.push(heading(getter));
        blocks.push(Block::Paragraph(listed(&group.getters, Inline::code)));
        blocks.push(table(["Query", "C type", "Rust", "Versions"], rows));
    }
    blocks
}

fn formats(catalog: &Catalog) -> Vec<Block> {
    let mut blocks = vec![sentence(
        "The image formats that a device with images must support. \
         A table has a column for each version that states it.",
    )];
    let mut kinds = BTreeMap::<_, Vec<&MinimumTable>>::new();
    for minimum in &catalog.model.images.minimum_tables {
        let kind = (&minimum.extension, minimum.profile, minimum.access, &minimum.image_types);
        kinds.entry(kind).or_default().push(minimum);
    }
    for ((extension, profile, access, image_types), tables) in kinds {
        let profile = if profile == Profile::Full { "Full" } else { "Embedded" };
        blocks.push(heading(match extension {
            Some(extension) => format!("{profile} profile, for writing with {extension}"),
            None => format!("{profile} profile, {access}"),
        }));
        if !image_types.is_empty() {
            let mut only = vec![Inline::text("Only for ")];
            only.extend(listed(image_types, Inline::code));
            blocks.push(Block::Paragraph(only));
        }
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
            let marks =
                columns.iter().map(|version| required.get(version).copied().map(requirement));
            let names = names.into_iter().map(|name| vec![Inline::code(name)]);
            names.chain(marks.map(Option::unwrap_or_default)).collect::<Vec<_>>()
        });
        let titles = ["Order", "Type"].map(str::to_owned).into_iter();
        blocks.push(table(titles.chain(columns.iter().map(Version::to_string)), rows));
    }
    blocks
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

fn builtins(catalog: &Catalog) -> Vec<Block> {
    let Model { builtins, .. } = catalog.model;
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for function in &builtins.functions {
        let groups = builtins.overloads(function);
        let count: usize = groups.iter().map(|group| group.signatures.len()).sum();
        let since = groups.iter().map(|group| group.since).min();
        let needs: BTreeSet<_> = groups.iter().flat_map(|group| &group.needs).collect();
        let example = groups.iter().flat_map(|group| &group.signatures).next();
        let stated_on = function.sources.iter().rev().map(page_name);
        let page = [&*function.name]
            .into_iter()
            .chain(stated_on)
            .find(|name| catalog.entry(name).is_some());
        let target = Target::Page(page.unwrap_or(&function.name).into(), None);
        families.entry(&function.family).or_default().push([
            vec![Inline::Link(target, vec![Inline::code(&function.name)])],
            vec![Inline::text(count.to_string())],
            example
                .into_iter()
                .map(|example| {
                    Inline::code(format!("{}({})", example.returns, example.params.join(", ")))
                })
                .collect(),
            since.iter().map(|since| Inline::text(since.to_string())).collect(),
            listed(needs, Inline::code),
        ]);
    }
    let mut blocks =
        vec![sentence("The functions of OpenCL C, counted with every generic type expanded.")];
    for (family, rows) in families {
        let titles = ["Function", "Overloads", "One of them", "Since", "Some or all need"];
        blocks.extend([heading(family.replace('_', " ")), table(titles, rows)]);
    }
    blocks
}

/// `clFinish` for `docbook:1.2/clFinish.xml`.
fn page_name(source: &Source) -> &str {
    let file = source.file().rsplit('/').next().unwrap_or_default();
    file.split('.').next().unwrap_or_default()
}

fn conflicts(catalog: &Catalog) -> Vec<Block> {
    let stated_by = |source: &Source| {
        let entry = catalog.entry(page_name(source)).filter(|_| source.kind() != "corrections");
        let edition = entry.and_then(|entry| {
            let page = entry.editions.values().find(|page| page.source == *source)?;
            Some(Target::Url(format!("../{}.html", entry.path(page.edition))))
        });
        match edition {
            Some(link) => Inline::Link(link, vec![Inline::text(source.file())]),
            None => Inline::text(source.to_string()),
        }
    };
    let mut topics = BTreeMap::<_, Vec<_>>::new();
    for conflict in &catalog.model.conflicts {
        let sides = conflict.sides.iter().flat_map(|side| {
            let said = [Inline::Break, Inline::code(&side.value), Inline::text(" in ")];
            said.into_iter().chain(listed(&side.stated_by, stated_by))
        });
        topics.entry(conflict.topic).or_default().push([
            vec![Inline::code(&conflict.subject)],
            sides.skip(1).collect(),
            vec![Inline::code(&conflict.chosen)],
        ]);
    }
    let mut blocks = vec![sentence(
        "The places where the sources contradict each other or themselves. \
         The reference pages keep the text as it is printed.",
    )];
    for (topic, rows) in topics {
        blocks.extend([
            heading(topic.to_string()),
            table(["Subject", "What is said", "What clspec takes"], rows),
        ]);
    }
    blocks
}
