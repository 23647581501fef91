//! One page of the manual: the model's facts about a name, around one edition's text.

use clspec_registry::Model;
use clspec_registry::model::{Availability, Command};
use clspec_registry::prose::{Block, Edition, Inline, Licence, Page, plain_text};
use serde::Serialize;

use super::blocks::{heading, labelled, listed, table, versions};
use super::catalog::{Catalog, Entry, Part};
use super::declarations::Declaration;
use super::html::{Here, Writer};
use super::{builtins, extensions};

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
    /// For the text, then for what is quoted from other files.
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
    /// What of the page is from the file.
    part: &'static str,
    file: String,
    copyright: String,
    /// None for CC BY.
    permission: Option<String>,
}

impl Credit {
    fn new(part: &'static str, page: &Page) -> Self {
        let permission = match &page.notice.licence {
            Licence::CcBy4 => None,
            Licence::Permission(grant) => Some(grant.clone()),
        };
        let copyright = page.notice.copyright.clone();
        Self { part, file: page.source.file().into(), copyright, permission }
    }
}

impl View {
    /// A page that is all clspec's own.
    pub fn overview(catalog: &Catalog, title: &str, blocks: &[Block]) -> Self {
        let mut writer = Writer::for_page(Here { catalog, name: "", edition: Edition::Unified });
        Self { title: title.into(), body: writer.markdown(blocks), ..Self::default() }
    }

    /// `page` is one of the entry's editions, if it has any.
    pub fn reference(catalog: &Catalog, entry: &Entry, page: Option<&Page>) -> Self {
        let name = entry.name;
        let edition = page.map_or(Edition::Unified, |page| page.edition);
        let is_earlier = entry.newest().is_some_and(|newest| newest.edition != edition);
        let title = match (entry.part, page) {
            (Part::Language | Part::Chapters, Some(page)) => &page.title,
            _ => name,
        };
        let (title_anchors, body) = without_title(page.map_or(&[], |page| &page.body), title);
        let synopsis = match page.map_or(&[][..], |page| &page.synopsis) {
            // The pages misprint some commands' prototypes, which `cl.xml` has right.
            [Block::Code(_)] if entry.part == Part::Commands => &[],
            synopsis => synopsis,
        };
        let mut above = Vec::from_iter(title_anchors);
        above.extend(summary(catalog, name, body));
        let (mut below, mut quoted) =
            if is_earlier { Default::default() } else { details(catalog, entry) };
        if edition == Edition::Unified {
            below.extend(see_also(catalog, name, page));
        }
        let (purpose, lender) = page.map(|page| entry.purpose(page)).unwrap_or_default();

        let mut writer = Writer::for_page(Here { catalog, name, edition });
        let purpose = writer.line(&purpose);
        let mut parts = Vec::from([&above, synopsis, body].map(|blocks| writer.markdown(blocks)));
        writer.link_into(Edition::Unified);
        parts.push(writer.markdown(&below));

        let mut credits = Vec::from_iter(page.map(|page| Credit::new("Text", page)));
        credits.extend(lender.map(|page| Credit::new("Opening sentence", page)));
        quoted.dedup_by_key(|page| &page.source);
        credits.extend(quoted.into_iter().map(|page| Credit::new("Passages", page)));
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
            is_bare: credits.is_empty() && entry.part != Part::Builtins,
            credits,
        }
    }
}

/// A chapter's own title is the page's already. This drops it from the body, and keeps its anchors.
fn without_title<'a>(body: &'a [Block], title: &str) -> (Option<Block>, &'a [Block]) {
    match body {
        [first @ Block::Heading(_, content), rest @ ..] if plain_text(content) == title => {
            let anchors = first.anchors().into_iter().map(|name| Inline::Anchor(name.into()));
            let anchors: Vec<_> = anchors.collect();
            ((!anchors.is_empty()).then_some(Block::Paragraph(anchors)), rest)
        }
        _ => (None, body),
    }
}

/// When a command or type exists.
fn availability<'a>(model: &'a Model, name: &str) -> Option<&'a Availability> {
    let of_command = model.command(name).map(|command| &command.availability);
    of_command.or(model.ty(name).map(|ty| &ty.availability))
}

/// The facts that stand above the text `body`, in every edition.
fn summary(catalog: &Catalog, name: &str, body: &[Block]) -> Vec<Block> {
    let model = catalog.model;
    if let Some(extension) = model.extension(name) {
        return vec![extensions::summary(model, extension)];
    }
    if let Some(function) = model.builtins.function(name) {
        return builtins::summary(catalog, function);
    }
    let Some(availability) = availability(model, name) else { return Vec::new() };
    let mut blocks = vec![Block::Paragraph(versions(model, availability))];
    let declaration = Block::Declaration(name.into());
    if !body.contains(&declaration) && Declaration::of(model, name).is_some() {
        blocks.push(declaration);
    }
    blocks
}

/// The facts that stand below the newest text, and the pages that they quote.
fn details<'a>(catalog: &Catalog<'a>, entry: &Entry) -> (Vec<Block>, Vec<&'a Page>) {
    let model = catalog.model;
    if let Some(extension) = model.extension(entry.name) {
        return extensions::details(catalog, entry, extension);
    }
    let (mut blocks, quoted) = match model.builtins.function(entry.name) {
        Some(function) => builtins::details(catalog, function),
        None => Default::default(),
    };
    match entry.newest() {
        Some(page) => blocks.extend(other_builtins(model, page)),
        None => blocks.extend(model.command(entry.name).map(parameters).unwrap_or_default()),
    }
    (blocks, quoted)
}

/// Links to the builtins that a page describes, but is not named for.
fn other_builtins(model: &Model, page: &Page) -> Vec<Block> {
    let mut names: Vec<_> = page.aliases.iter().map(String::as_str).collect();
    names.retain(|name| model.builtins.function(name).is_some());
    if names.is_empty() {
        return Vec::new();
    }
    let links = labelled("Each has a page with its overloads: ", listed(names, Inline::page));
    vec![heading("Functions that this page describes"), links]
}

fn see_also(catalog: &Catalog, name: &str, page: Option<&Page>) -> Vec<Block> {
    let model = catalog.model;
    let mut names: Vec<&str> = Vec::new();
    if let Some(page) = page {
        names.extend(page.see_also.iter().map(String::as_str));
        let documented = page.aliases.iter().chain([&page.name]).map(String::as_str);
        names.extend(documented.filter(|other| model.command(other).is_some()));
    }
    if let Some(availability) = availability(model, name) {
        names.extend(availability.extensions.iter().map(String::as_str));
    }
    names.retain(|other| *other != name && catalog.entry(other).is_some());
    names.sort();
    names.dedup();
    if names.is_empty() {
        return Vec::new();
    }
    vec![heading("See also"), Block::Paragraph(listed(names, Inline::page))]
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
