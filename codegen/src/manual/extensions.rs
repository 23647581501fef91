//! What the page of an extension says besides its text, which is often only a pointer to other documents.

use clspec_registry::Model;
use clspec_registry::model::{Builtins, Extension};
use clspec_registry::prose::{Block, Inline, Page, plain_text};

use super::blocks::{heading, labelled, listed, table};
use super::builtins::prototype;
use super::catalog::{Catalog, Entry};
use super::formats;

/// An extension with more overloads than this lists only the names of their functions.
const MOST_PROTOTYPES: usize = 80;

/// What stands above the text.
pub(super) fn summary(model: &Model, extension: &Extension) -> Block {
    let mut facts = vec![Inline::text("An extension")];
    facts.extend(
        extension.revision.iter().map(|revision| Inline::text(format!(", at revision {revision}"))),
    );
    facts.push(Inline::text(". "));
    if let Some(depends) = &extension.depends {
        facts.push(Inline::text("Needs "));
        for piece in depends.split_inclusive(['+', ',', '(', ')']) {
            let name = piece.trim_end_matches(['+', ',', '(', ')']);
            facts.extend((!name.is_empty()).then(|| Inline::code(name)));
            facts
                .push(Inline::text(piece[name.len()..].replace('+', " and ").replace(',', " or ")));
        }
        facts.push(Inline::text(". "));
    }
    if let Some(version) = extension.promoted_to {
        facts.push(Inline::text(format!("Part of {} {version}. ", model.about.library.title)));
    }
    if let Some(successor) = &extension.obsoleted_by {
        facts.extend([Inline::text("Replaced by "), Inline::code(successor), Inline::text(". ")]);
    }
    if extension.experimental {
        facts.push(Inline::text("Experimental: it may change or go."));
    }
    Block::Paragraph(facts)
}

/// What stands below the text, and the pages that it quotes.
pub(super) fn details<'a>(
    catalog: &Catalog<'a>,
    entry: &Entry,
    extension: &Extension,
) -> (Vec<Block>, Vec<&'a Page>) {
    let mut language = Vec::new();
    let section = catalog.section(&extension.name);
    language.extend(section.iter().flat_map(|(_, blocks)| blocks.iter().cloned()));
    let overloads = overloads(&catalog.model.builtins, extension);
    let pragma = format!("#pragma OPENCL EXTENSION {} : enable", extension.name);
    if entry.editions.values().any(|page| shows(page, &pragma)) {
        language.push(Block::Code(pragma));
    }
    language.extend(overloads);

    let mut blocks = Vec::new();
    if !language.is_empty() {
        blocks.push(heading("In OpenCL C"));
        blocks.extend(language);
    }
    blocks.extend(formats::of_extension(catalog.model, &extension.name));
    blocks.extend(additions(catalog.model, extension));
    (blocks, section.into_iter().map(|(page, _)| page).collect())
}

/// Whether the page has this line, with any spacing.
fn shows(page: &Page, line: &str) -> bool {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let line = squeezed(line);
    let mut is_found = false;
    for block in page.synopsis.iter().chain(&page.body) {
        block.walk(&mut |block| {
            is_found |= squeezed(&plain_text(block.content())).contains(&line);
        });
    }
    is_found
}

/// The builtins that need the extension.
fn overloads(builtins: &Builtins, extension: &Extension) -> Vec<Block> {
    let mut functions = Vec::new();
    let mut prototypes = Vec::new();
    for function in &builtins.functions {
        let groups = builtins.overloads(function).iter();
        let groups = groups.filter(|group| group.needs.contains(&extension.name));
        let signatures: Vec<_> = groups.flat_map(|group| &group.signatures).collect();
        if !signatures.is_empty() {
            functions.push(&*function.name);
        }
        prototypes.extend(signatures.into_iter().map(|it| prototype(&function.name, it)));
    }
    if functions.is_empty() {
        return Vec::new();
    }
    let mut blocks = vec![labelled("It adds overloads of ", listed(functions, Inline::page))];
    if prototypes.len() <= MOST_PROTOTYPES {
        blocks.push(Block::Code(prototypes.join("\n")));
    }
    blocks
}

/// The commands and constants of an extension.
fn additions(model: &Model, extension: &Extension) -> Vec<Block> {
    let mut blocks = Vec::new();
    let commands = extension.commands.iter().chain(&extension.optional_commands);
    let declarations: Vec<_> = commands
        .flat_map(|name| {
            [Block::Paragraph(vec![Inline::page(name)]), Block::Declaration(name.clone())]
        })
        .collect();
    if !declarations.is_empty() {
        blocks.push(heading("Commands in C and Rust"));
        blocks.extend(declarations);
    }
    let constants = model.constants.iter();
    let rows: Vec<_> = constants
        .filter(|constant| constant.availability.extensions.contains(&extension.name))
        .map(|constant| {
            [&constant.name, &constant.ty, &constant.expression]
                .map(|text| vec![Inline::code(text)])
        })
        .collect();
    if !rows.is_empty() {
        blocks.extend([
            heading("Values of the constants"),
            table(["Constant", "Type", "Value"], rows),
        ]);
    }
    blocks
}
