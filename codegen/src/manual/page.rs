//! One page of the manual: the model's facts about a name, around one edition's text.

use clspec_registry::Model;
use clspec_registry::model::{Availability, Command, Extension};
use clspec_registry::prose::{Block, Edition, Inline, Licence, Page, plain_text};
use serde::Serialize;

use super::catalog::{Catalog, Entry};
use super::declarations::{Declaration, image_overloads};
use super::html::{Here, Writer};
use super::overviews::{heading, listed, table};

/// What `page.md` shows. The fields that are marked are Markdown already.
#[derive(Default, Serialize)]
pub(super) struct View {
    title: String,
    /// HTML.
    purpose: String,
    editions: Vec<Tab>,
    is_earlier: bool,
    /// Markdown.
    body: String,
    /// Markdown.
    footnotes: String,
    /// For the text, then for the opening sentence if that is from another edition.
    credits: Vec<Credit>,
    /// No source has a text for the name.
    is_bare: bool,
}

#[derive(Serialize)]
struct Tab {
    name: String,
    path: String,
    is_current: bool,
}

#[derive(Serialize)]
struct Credit {
    file: String,
    copyright: String,
    /// None for CC BY.
    permission: Option<String>,
}

impl View {
    /// A page that is all clspec's own.
    pub fn overview(catalog: &Catalog, title: &str, blocks: &[Block]) -> Self {
        let mut writer = Writer::for_page(Here { catalog, name: "", edition: Edition::Unified });
        Self { title: title.into(), body: writer.markdown(blocks), ..Self::default() }
    }

    /// `page` is one of the entry's editions, if it has any.
    pub fn reference(catalog: &Catalog, entry: &Entry, page: Option<&Page>) -> Self {
        let (model, name) = (catalog.model, entry.name);
        let edition = page.map_or(Edition::Unified, |page| page.edition);
        let is_earlier = entry.newest().is_some_and(|newest| newest.edition != edition);
        let (command, extension) = (model.command(name), model.extension(name));
        let (synopsis, mut body) =
            page.map_or((&[][..], &[][..]), |page| (&page.synopsis, &page.body));
        let title =
            page.map(|page| &*page.title).filter(|_| command.is_none() && extension.is_none());
        let title = title.unwrap_or(name);
        // A chapter's own title is the page's already.
        let mut before = Vec::new();
        if let [first @ Block::Heading(_, content), rest @ ..] = body
            && plain_text(content) == title
        {
            let anchors = first.anchors().into_iter().map(|name| Inline::Anchor(name.into()));
            before.extend(
                Some(Block::Paragraph(anchors.collect()))
                    .filter(|block| !block.content().is_empty()),
            );
            body = rest;
        }

        let availability = command.map(|command| &command.availability);
        let availability = availability.or(model.ty(name).map(|ty| &ty.availability));
        before.extend(availability.map(|when| Block::Paragraph(versions(model, when))));
        before.extend(extension.map(|extension| extension_facts(model, extension)));
        let own = Block::Declaration(name.into());
        if !body.contains(&own) && availability.is_some() && Declaration::of(model, name).is_some()
        {
            before.push(own);
        }
        // The pages misprint some commands' prototypes, which `cl.xml` has right.
        let repeats_prototype = command.is_some() && matches!(synopsis, [Block::Code(_)]);
        let synopsis = if repeats_prototype { &[] } else { synopsis };

        let mut after = Vec::new();
        match (page, command, extension) {
            (None, Some(command), _) => after.extend(parameters(command)),
            (_, _, Some(extension)) if !is_earlier => after.extend(additions(model, extension)),
            (Some(page), ..) if !is_earlier => after.extend(overloads(model, page)),
            _ => {}
        }
        let extensions = availability.into_iter().flat_map(|when| &when.extensions);
        let related = page.into_iter().flat_map(|page| {
            let others = page.aliases.iter().chain([&page.name]);
            page.see_also.iter().chain(others.filter(|other| model.command(other).is_some()))
        });
        let mut see_also: Vec<_> = related.chain(extensions).map(String::as_str).collect();
        see_also.retain(|other| *other != name && catalog.entry(other).is_some());
        see_also.sort();
        see_also.dedup();
        if edition == Edition::Unified && !see_also.is_empty() {
            after.extend([heading("See also"), Block::Paragraph(listed(see_also, Inline::page))]);
        }

        let (purpose, lender) = page.map(|page| entry.purpose(page)).unwrap_or_default();
        let mut writer = Writer::for_page(Here { catalog, name, edition });
        let purpose = writer.line(&purpose);
        let parts = [&before[..], synopsis, body, &after].map(|blocks| writer.markdown(blocks));
        let tab = |&other: &Edition| Tab {
            name: other.to_string(),
            path: entry.path(other),
            is_current: other == edition,
        };
        Self {
            title: title.into(),
            purpose,
            editions: entry.editions.keys().rev().map(tab).collect(),
            is_earlier,
            body: parts.join("\n\n"),
            footnotes: writer.footnotes(),
            credits: page
                .into_iter()
                .chain(lender)
                .map(|page| Credit {
                    file: page.source.file().into(),
                    copyright: page.notice.copyright.clone(),
                    permission: match &page.notice.licence {
                        Licence::CcBy4 => None,
                        Licence::Permission(grant) => Some(grant.clone()),
                    },
                })
                .collect(),
            is_bare: page.is_none(),
        }
    }
}

/// Sentences that say when an item exists, with the extensions as names.
pub(super) fn versions(model: &Model, availability: &Availability) -> Vec<Inline> {
    let text = crate::docs::availability(model, availability);
    let pieces = text
        .split('`')
        .zip([Inline::text as fn(String) -> Inline, Inline::code].into_iter().cycle());
    pieces.map(|(piece, make)| make(piece.into())).collect()
}

fn extension_facts(model: &Model, extension: &Extension) -> Block {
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

/// The image builtins that a page is about.
fn overloads(model: &Model, page: &Page) -> Vec<Block> {
    let names = [&page.name].into_iter().chain(&page.aliases);
    let names = names.filter(|name| !image_overloads(model, name).is_empty());
    let mut blocks: Vec<_> = names.map(|name| Block::Declaration(name.clone())).collect();
    if !blocks.is_empty() {
        blocks.insert(0, heading("Every overload, and its Rust trait"));
    }
    blocks
}

/// What the model knows of a command that has no text.
fn parameters(command: &Command) -> Vec<Block> {
    let rows: Vec<_> = (command.signature.params.iter())
        .map(|param| [vec![Inline::code(&param.name)], vec![Inline::code(param.ty.to_string())]])
        .collect();
    if rows.is_empty() {
        Vec::new()
    } else {
        vec![heading("Parameters"), table(["Name", "Type"], rows)]
    }
}
