//! An AsciiDoc file as a chapter and its reference pages.
//!
//! This reads the part of AsciiDoc that Khronos writes. Other markup is kept as text.

mod blocks;
mod inline;
mod table;

use std::collections::BTreeMap;

use rayon::prelude::*;

use self::blocks::Parser;
use self::inline::Attributes;
use super::{Block, Edition, Inline, Licence, Notice, Page, Read, Style, checked_name, plain_text};
use crate::asciidoc::{self, preprocess};
use crate::{Error, Result, SourceFile, Spec};

/// How deep blocks and lists may nest in an AsciiDoc file.
pub const MAX_NESTING: usize = 32;

/// The comment with which Khronos marks the start of a command's errors.
const ERRORS_MARK: &str = "// refError";

/// A line, or the part of one that lies in a table's cell, with its indentation.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    raw: &'a str,
}

impl<'a> Line<'a> {
    fn text(self) -> &'a str {
        self.raw.trim_ascii()
    }
}

pub(super) fn read(spec: &Spec) -> Result<Vec<Read>> {
    let (mut open, mut read) = (Vec::new(), Vec::new());
    let mut attributes = Attributes::new();
    for document in asciidoc::load(spec)? {
        let Some(file) = spec.file(&document.path) else { continue };
        let source = document.source();
        match notice(file.text()) {
            Some(notice) => {
                // Footnotes are defined in one file and used in others.
                attributes.extend(document.attributes);
                open.push((file, source, notice));
            }
            None => read.push(Read::Withheld(source)),
        }
    }
    let pages = open.into_par_iter().map(|(file, source, notice)| {
        let stem = file.base_name().split('.').next().unwrap_or_default();
        let name = checked_name(stem).map_err(|why| Error::about(file.name(), why))?;
        let chapter = Page {
            title: name.replace('_', " "),
            name,
            aliases: Vec::new(),
            is_chapter: true,
            edition: Edition::Unified,
            purpose: Vec::new(),
            synopsis: Vec::new(),
            body: Vec::new(),
            see_also: Vec::new(),
            source,
            notice,
        };
        pages(file, chapter, &attributes).map(Read::Open)
    });
    for pages in pages.collect::<Vec<_>>() {
        read.push(pages?);
    }
    Ok(read)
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

/// The lines that the conditionals leave, and the comments that belong to listings.
fn lines(file: &SourceFile) -> Result<Vec<Line<'_>>> {
    let kept = preprocess::lines(file.name(), file.text())?;
    let kept: BTreeMap<_, _> = kept.iter().map(|line| (line.number, line.text)).collect();
    let (mut lines, mut fence) = (Vec::new(), None);
    for (number, raw) in (1..).zip(file.text().lines()) {
        let text = raw.trim_ascii();
        match kept.get(&number) {
            Some(&kept) => {
                if blocks::is_fence(kept) && fence.is_none_or(|open| open == kept) {
                    fence = fence.xor(Some(kept));
                }
                lines.push(Line { number, raw: if kept == text { raw } else { kept } });
            }
            None if text == ERRORS_MARK || (fence.is_some() && text.starts_with("//")) => {
                lines.push(Line { number, raw })
            }
            None => {}
        }
    }
    Ok(lines)
}

fn pages(file: &SourceFile, mut chapter: Page, attributes: &Attributes) -> Result<Vec<Page>> {
    let mut parser = Parser::new(file.name(), attributes);
    let body = parser.blocks(&lines(file)?)?;
    let mut pages = Vec::new();
    for found in parser.reference_pages {
        let field = |name| blocks::quoted(&found.header, name).unwrap_or_default();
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
