//! An AsciiDoc file as a chapter and its reference pages.

mod blocks;
mod inline;

use rayon::prelude::*;

use self::blocks::Renderer;
use self::inline::Attributes;
use super::{Block, Edition, Inline, Licence, Notice, Page, Read, Style, checked_name, plain_text};
use crate::asciidoc::syntax::Node;
use crate::asciidoc::{self, Document, quoted_attribute};
use crate::{Error, Result, SourceFile, Spec};

pub(super) fn read(spec: &Spec) -> Result<Vec<Read>> {
    let mut open = Vec::new();
    let mut read = Vec::new();
    let mut attributes = Attributes::new();
    for file in asciidoc::files(spec) {
        let nodes = asciidoc::parse(file.name(), file.text())?;
        match notice(file.text()) {
            Some(notice) => {
                // Footnotes are defined in one file and used in others.
                attributes.extend(Document::from_tree(file.name(), &nodes).attributes);
                open.push((file, nodes, notice));
            }
            None => read.push(Read::Withheld(asciidoc::source(file.name()))),
        }
    }
    let pages = open.into_par_iter().map(|(file, nodes, notice)| {
        pages(file, &nodes, empty_chapter(file, notice)?, &attributes).map(Read::Open)
    });
    for pages in pages.collect::<Vec<_>>() {
        read.push(pages?);
    }
    Ok(read)
}

/// The page of a whole file, before it has any text.
fn empty_chapter(file: &SourceFile, notice: Notice) -> Result<Page> {
    let stem = file.base_name().split('.').next().unwrap_or_default();
    let name = checked_name(stem).map_err(|why| Error::about(file.name(), why))?;
    Ok(Page {
        title: name.replace('_', " "),
        name,
        aliases: Vec::new(),
        is_chapter: true,
        edition: Edition::Unified,
        purpose: Vec::new(),
        synopsis: Vec::new(),
        body: Vec::new(),
        see_also: Vec::new(),
        source: asciidoc::source(file.name()),
        notice,
    })
}

/// Reads the comment that the file opens with.
fn notice(text: &str) -> Option<Notice> {
    let lines = text.trim_start().lines().map_while(|line| line.trim().strip_prefix("//"));
    let header: Vec<_> = lines.map(str::trim).collect();
    let is_open = header.iter().any(|line| {
        line.split_whitespace().eq(["SPDX-License-Identifier:", "CC-BY-4.0"])
            || line.contains("creativecommons.org/licenses/by/4.0")
    });
    let copyright = header.iter().find(|line| line.starts_with("Copyright")).filter(|_| is_open)?;
    let copyright = copyright.split(" This work").next()?.to_owned();
    Some(Notice { licence: Licence::CcBy4, copyright })
}

/// The reference pages of a file, then the chapter that is left without them.
fn pages(
    file: &SourceFile,
    nodes: &[Node],
    mut chapter: Page,
    attributes: &Attributes,
) -> Result<Vec<Page>> {
    let mut renderer = Renderer::new(attributes);
    let body = renderer.blocks(nodes);
    let mut pages = Vec::new();
    for found in renderer.reference_pages {
        let field = |name| quoted_attribute(&found.header, name).unwrap_or_default();
        let names = |name| field(name).split_whitespace().map(str::to_owned).collect();
        let name = checked_name(&field("refpage"));
        let name = name.map_err(|why| Error::at(file.name(), found.line, why))?;
        let mut see_also: Vec<_> = names("xrefs");
        see_also.push(chapter.name.clone());
        pages.push(Page {
            title: name.clone(),
            name,
            aliases: names("alias"),
            is_chapter: false,
            purpose: inline::parse(&field("desc"), attributes),
            body: with_headings(found.blocks),
            see_also,
            ..chapter.clone()
        });
    }
    let depths = body.iter().filter_map(|block| match block {
        Block::Heading(depth, _) => Some(*depth),
        _ => None,
    });
    if let Some(top) = depths.clone().min() {
        let title = body.iter().find(|block| matches!(block, Block::Heading(at, _) if *at == top));
        if depths.filter(|depth| *depth == top).count() == 1 || top == 1 {
            chapter.title = title.map_or(chapter.title, |title| plain_text(title.content()));
        }
    }
    // A file of attributes or includes alone has nothing to show.
    if !body.is_empty() {
        pages.push(Page { body, ..chapter });
    }
    Ok(pages)
}

/// Titles the list of parameters that follows a declaration, the text after it, and unmarked errors.
fn with_headings(mut blocks: Vec<Block>) -> Vec<Block> {
    let heading = |title| Block::Heading(1, vec![Inline::text(title)]);
    let is_parameters = |block: &Block| {
        let Block::List { items, .. } = block else { return false };
        let first = items.iter().flatten().flat_map(Block::content).next();
        matches!(first, Some(Inline::Styled(Style::Emphasis, _)))
    };
    let introduces_errors = |pair: &[Block]| {
        matches!(pair[1], Block::List { .. })
            && plain_text(pair[0].content()).contains("following errors")
    };
    if !blocks.contains(&heading("Errors"))
        && let Some(at) = blocks.windows(2).position(introduces_errors)
    {
        blocks.insert(at, heading("Errors"));
    }
    // What follows the last list of errors is about the command again.
    let errors =
        blocks.iter().position(|block| *block == heading("Errors")).unwrap_or(blocks.len());
    let is_errors = |pair: &[Block]| {
        matches!(pair[1], Block::List { .. }) && plain_text(pair[0].content()).contains("error")
    };
    if let Some(last) = blocks[errors..].windows(2).rposition(is_errors).map(|at| errors + at + 1)
        && blocks.get(last + 1).is_some_and(|next| !matches!(next, Block::Heading(..)))
    {
        blocks.insert(last + 1, heading("Notes"));
    }
    let declared =
        blocks.iter().position(|block| matches!(block, Block::Declaration(_) | Block::Code(_)));
    let end = blocks.iter().position(|block| matches!(block, Block::Heading(..)));
    let list = blocks[..end.unwrap_or(blocks.len())].iter().position(is_parameters);
    if let Some(list) = list.filter(|&list| declared.is_some_and(|declared| declared < list)) {
        if blocks.get(list + 1).is_some_and(|next| !matches!(next, Block::Heading(..))) {
            blocks.insert(list + 1, heading("Description"));
        }
        blocks.insert(list, heading("Parameters"));
    }
    blocks
}
