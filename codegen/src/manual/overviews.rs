//! Tables that cut across the reference pages. They come from the model alone.

use std::collections::{BTreeMap, BTreeSet};

use clspec_registry::Model;
use clspec_registry::model::{Constant, Group, GroupKind, Source};
use clspec_registry::prose::{Block, Inline, Target};

use super::blocks::{heading, listed, sentence, table, versions};
use super::catalog::{Catalog, page_name};
use super::formats;
use super::rust_names::RustItem;
use crate::api;

/// The file name of the overview that has an anchor for every constant and group.
pub(super) const CONSTANTS: &str = "constants";

type Overview = fn(&Catalog) -> Vec<Block>;

/// Each overview's file name, title and content.
pub(super) const ALL: [(&str, &str, Overview); 5] = [
    ("queries", "Info queries", queries),
    (CONSTANTS, "Constants", constants),
    ("formats", "Minimum formats by version", formats::overview),
    ("builtins", "Builtins of OpenCL C", builtins),
    ("conflicts", "Where the sources differ", conflicts),
];

fn queries(catalog: &Catalog) -> Vec<Block> {
    let model = catalog.model;
    let mut blocks = vec![sentence(
        "Every query, with the C type of its answer and the method that reads it. \
         A query whose type no source states is read as bytes.",
    )];
    for group in model.groups.iter().filter(|group| group.kind == GroupKind::Info) {
        let getter = group.getters.first().unwrap_or(&group.name);
        let queries = model.queries.iter().filter(|query| query.group == group.name);
        let rows = queries.filter_map(|query| {
            let constant = model.constant(&query.name)?;
            Some([
                vec![Inline::code(&query.name)],
                query.ty.iter().map(|ty| Inline::code(ty.to_string())).collect(),
                vec![RustItem::getter(model, group, constant)?.link()],
                versions(model, &constant.availability),
            ])
        });
        blocks.push(heading(getter));
        blocks.push(Block::Paragraph(listed(&group.getters, Inline::code)));
        blocks.push(table(["Query", "C type", "Rust", "Versions"], rows));
    }
    blocks
}

fn constants(catalog: &Catalog) -> Vec<Block> {
    const TITLES: [&str; 3] = ["Constant", "Value", "Rust"];
    let model = catalog.model;
    let name_cell = |name: &str| vec![Inline::code(name), Inline::Anchor(name.into())];
    let row = |constant: &Constant, group: Option<&Group>| {
        let rust = RustItem::constant(constant, group).link();
        [name_cell(&constant.name), vec![Inline::code(value(constant))], vec![rust]]
    };
    let mut blocks =
        vec![sentence("Every constant of the API by its group, then those of OpenCL C.")];
    for (group, members) in api::enums::groups(model).filter(|(_, members)| !members.is_empty()) {
        let title = vec![Inline::Anchor(group.name.clone()), Inline::text(&group.name)];
        blocks.push(Block::Heading(1, title));
        blocks.push(table(TITLES, members.into_iter().map(|member| row(member, Some(group)))));
    }
    let others = model.constants.iter().filter(|constant| constant.groups.is_empty());
    blocks.extend([heading("In no group"), table(TITLES, others.map(|it| row(it, None)))]);

    let rows = model.builtins.constants.iter().map(|constant| {
        let code = |text: &str| vec![Inline::code(text)];
        [name_cell(&constant.name), code(&constant.text), code(&constant.ty)]
    });
    blocks.extend([heading("OpenCL C"), table(["Constant", "Value", "Type"], rows)]);
    blocks
}

/// A constant's value as the registry writes it, and in decimal if that differs.
pub(super) fn value(constant: &Constant) -> String {
    if constant.expression == constant.value || constant.integer().is_none() {
        constant.expression.clone()
    } else {
        format!("{} = {}", constant.expression, constant.value)
    }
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
        families.entry(&function.family).or_default().push([
            vec![Inline::page(&function.name)],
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
