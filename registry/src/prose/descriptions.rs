//! Finds what the pages say about each constant: a row of a table, or a paragraph that starts with it.

use std::collections::BTreeMap;

use super::tree::anchors;
use super::{Block, Cell, Edition, Inline, Page, Style, Table, plain_text};

/// What a page says about one name.
#[derive(Clone, Debug)]
pub struct Description<'a> {
    /// The text.
    pub blocks: Vec<Block>,
    /// The page that it is part of.
    pub page: &'a Page,
}

/// How sure it is that a text defines a name rather than mentions it, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    OpensSentence,
    AnchorAmongValues,
    LeadsParagraph,
    LeadsRow,
    AnchorInParagraph,
    AnchorInRow,
}

/// Any definition is better than a mention; then the newest is best, and a reference page before a chapter.
type Rank = (bool, Edition, Evidence, bool);

struct Collector<'a, 'b> {
    page: &'a Page,
    best: &'b mut BTreeMap<&'a str, (Rank, Description<'a>)>,
}

pub(super) fn collect(pages: &[Page]) -> BTreeMap<&str, Description<'_>> {
    let mut best = BTreeMap::new();
    for page in pages.iter().rev() {
        let mut collector = Collector { page, best: &mut best };
        page.body.iter().for_each(|block| block.walk(&mut |block| collector.block(block)));
    }
    best.into_iter().map(|(name, (_, description))| (name, description)).collect()
}

impl<'a> Collector<'a, '_> {
    fn offer(&mut self, name: &'a str, evidence: Evidence, blocks: &[Block]) {
        let page = self.page;
        let rank =
            (evidence > Evidence::AnchorAmongValues, page.edition, evidence, !page.is_chapter);
        if self.best.get(name).is_none_or(|(known, _)| *known < rank) {
            self.best.insert(name, (rank, Description { blocks: blocks.to_vec(), page }));
        }
    }

    fn block(&mut self, block: &'a Block) {
        match block {
            Block::Table(Table { head, body }) => {
                body.iter().for_each(|row| self.row(head.first().map_or(&[], |titles| titles), row))
            }
            Block::Definitions(entries) => {
                for (term, blocks) in entries.iter().filter(|(_, blocks)| has_sentence(blocks)) {
                    for name in term.iter().flat_map(words).filter(|word| is_constant(word)) {
                        self.offer(name, Evidence::LeadsParagraph, blocks);
                    }
                }
            }
            Block::Paragraph(content) => {
                // One paragraph may define several names, a line for each.
                let is_split = block.anchors().len() > 1;
                let lines = content.split(|inline| is_split && *inline == Inline::Break);
                for line in lines.filter(|line| is_sentence(line)) {
                    let anchored =
                        anchors(line).into_iter().map(|name| (name, Evidence::AnchorInParagraph));
                    for (name, evidence) in anchored.chain(opening_name(line)) {
                        self.offer(name, evidence, &[Block::Paragraph(line.to_vec())]);
                    }
                }
            }
            _ => {}
        }
    }

    fn row(&mut self, titles: &[Cell], row: &'a [Cell]) {
        let [first, .., last] = row else { return };
        let mut as_values = Vec::new();
        if has_sentence(&last.blocks) {
            for name in first.blocks.iter().flat_map(Block::anchors) {
                self.offer(name, Evidence::AnchorInRow, &last.blocks);
            }
            for name in leading_names(first) {
                self.offer(name, Evidence::LeadsRow, &last.blocks);
            }
            let under = [Inline::text("Listed under ")].into_iter().chain(cell_text(first));
            as_values.push(Block::Paragraph(under.collect()));
            as_values.extend(last.blocks.iter().cloned());
        } else if titles.len() == row.len() {
            let pairs = titles.iter().zip(row).filter(|(_, cell)| !cell.blocks.is_empty());
            let pairs = pairs
                .map(|(title, cell)| [cell_text(title), cell_text(cell)].join(&Inline::text(": ")));
            as_values.push(Block::Paragraph(pairs.collect::<Vec<_>>().join(&Inline::text("; "))));
        } else {
            return;
        }
        for block in row.iter().flat_map(|cell| &cell.blocks) {
            block.walk(&mut |block| {
                for name in block.anchors() {
                    self.offer(name, Evidence::AnchorAmongValues, &as_values);
                }
            });
        }
    }
}

/// A cell's first paragraph. Others say which version or extension has it.
fn cell_text(cell: &Cell) -> Vec<Inline> {
    cell.blocks.first().map(Block::content).unwrap_or_default().to_vec()
}

fn has_sentence(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| is_sentence(block.content()))
}

/// Whether the text has ordinary words, and is not just names, types or values.
fn is_sentence(content: &[Inline]) -> bool {
    let is_word = |word: &&str| word.chars().all(char::is_alphabetic) && !is_constant(word);
    let texts = content.iter().filter_map(|inline| match inline {
        Inline::Text(text) => Some(text.split([' ', ',', '.', '-']).filter(|word| word.len() > 2)),
        _ => None,
    });
    texts.flatten().filter(is_word).count() >= 2
}

fn is_constant(word: &str) -> bool {
    word.contains('_')
        && word.starts_with(|first: char| first.is_ascii_uppercase())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn words(inline: &Inline) -> Vec<&str> {
    match inline {
        Inline::Text(text) => {
            text.split([' ', ',', '\n']).filter(|word| !word.is_empty()).collect()
        }
        Inline::Styled(Style::Code | Style::Strong, inner) => {
            inner.iter().flat_map(words).collect()
        }
        _ => Vec::new(),
    }
}

/// The constants that a cell opens with, as in "`A`, `B` or `C`".
fn leading_names(cell: &Cell) -> impl Iterator<Item = &str> {
    let words = cell.blocks.iter().flat_map(Block::content).flat_map(words);
    words.filter(|word| !["or", "and"].contains(word)).take_while(|word| is_constant(word))
}

/// The constant of "`A` - what it means", or of a sentence about `A`.
fn opening_name(content: &[Inline]) -> Option<(&str, Evidence)> {
    let name = content.iter().flat_map(words).next().filter(|word| is_constant(word))?;
    let text = plain_text(content);
    let has_dash =
        text.trim_start().strip_prefix(name)?.trim_start().starts_with(['-', '–', '—', ':']);
    Some((name, if has_dash { Evidence::LeadsParagraph } else { Evidence::OpensSentence }))
}
