//! Renders the tree of an AsciiDoc file as the blocks of pages.

use super::inline::{self, Attributes};
use crate::asciidoc::quoted_attribute;
use crate::asciidoc::syntax::{self, Content, Label, Line, List, Node};
use crate::prose::tree::dedent;
use crate::prose::{Block, Cell, Inline, Style, Table, missing_figure, plain_text};

/// The attribute lists that make a block an aside.
const NOTE_STYLES: [&str; 5] = ["[NOTE", "[TIP", "[IMPORTANT", "[WARNING", "[CAUTION"];

/// A block that is marked `refpage='…'`.
pub(super) struct ReferencePage {
    pub line: usize,
    pub header: String,
    pub blocks: Vec<Block>,
}

/// Renders one file, and sets its reference pages aside.
pub(super) struct Renderer<'a> {
    attributes: &'a Attributes,
    pub reference_pages: Vec<ReferencePage>,
}

impl<'a> Renderer<'a> {
    pub fn new(attributes: &'a Attributes) -> Self {
        Self { attributes, reference_pages: Vec::new() }
    }

    pub fn blocks(&mut self, nodes: &[Node]) -> Vec<Block> {
        let mut blocks = Vec::new();
        for node in nodes {
            let mut label: Vec<_> = node.labels.iter().map(|&label| self.label(label)).collect();
            if let Content::Heading { depth, title } = node.content {
                label.extend(self.inline(title));
                blocks.push(Block::Heading(depth, label));
                continue;
            }
            if !label.is_empty() {
                blocks.push(Block::Paragraph(label));
            }
            let content = self.content(node);
            if NOTE_STYLES.iter().any(|style| node.attributes.contains(style)) {
                blocks.push(Block::Note(content));
            } else {
                blocks.extend(content);
            }
        }
        blocks
    }

    fn inline(&self, text: &str) -> Vec<Inline> {
        inline::parse(text, self.attributes)
    }

    fn label(&self, label: Label) -> Inline {
        match label {
            Label::Anchor(name) => Inline::Anchor(name.into()),
            Label::Title(title) => Inline::Styled(Style::Strong, self.inline(title)),
        }
    }

    fn content(&mut self, node: &Node) -> Vec<Block> {
        match &node.content {
            Content::Paragraph(lines) => match lines[0].text().strip_prefix("NOTE: ") {
                Some(opening) => vec![Block::Note(self.paragraph(opening, &lines[1..]))],
                None => self.paragraph(lines[0].text(), &lines[1..]),
            },
            Content::List(list) => vec![self.list(list)],
            Content::Listing(lines) => vec![listing(lines, node.attributes.contains("[source"))],
            Content::Table(table) => vec![Block::Table(self.table(table))],
            Content::Group(nodes) => self.blocks(nodes),
            Content::ReferencePage(nodes) => vec![self.reference_page(node, nodes)],
            Content::Include(target) => declaration(target).into_iter().collect(),
            Content::Image(figure) => vec![self.figure(figure)],
            Content::ErrorsMark => vec![Block::Heading(1, vec![Inline::text("Errors")])],
            Content::Nothing | Content::Heading { .. } | Content::Definition { .. } => Vec::new(),
        }
    }

    /// Sets the page aside, and returns a paragraph that links to it.
    fn reference_page(&mut self, page: &Node, nodes: &[Node]) -> Block {
        let field = |name| quoted_attribute(&page.attributes, name).unwrap_or_default();
        let mut link =
            vec![Inline::text("See "), Inline::page(&field("refpage")), Inline::text(". ")];
        link.extend(self.inline(&field("desc")));
        let blocks = self.blocks(nodes);
        let header = page.attributes.clone();
        self.reference_pages.push(ReferencePage { line: page.line, header, blocks });
        Block::Paragraph(link)
    }

    fn figure(&self, figure: &str) -> Block {
        let about = inline::figure_title(figure).or(figure.split('[').next()).unwrap_or_default();
        missing_figure(&plain_text(&self.inline(about)))
    }

    /// The paragraph of these lines, or nothing if they show no text.
    fn paragraph(&self, opening: &str, more: &[Line]) -> Vec<Block> {
        let lines: Vec<_> =
            [opening].into_iter().chain(more.iter().map(|line| line.text())).collect();
        let content = self.inline(lines.join("\n").trim());
        if content.is_empty() { Vec::new() } else { vec![Block::Paragraph(content)] }
    }

    fn list(&mut self, list: &List) -> Block {
        let mut entries = Vec::new();
        for item in &list.items {
            let mut blocks = self.paragraph(item.opening, &item.lines[1..]);
            blocks.extend(self.blocks(&item.blocks));
            entries.push((self.inline(item.term.unwrap_or_default()), blocks));
        }
        if list.marker.starts_with(':') {
            return Block::Definitions(entries);
        }
        let items = entries.into_iter().map(|(_, blocks)| blocks).collect();
        Block::List { ordered: list.marker.ends_with('.'), items }
    }

    fn table(&mut self, table: &syntax::Table) -> Table {
        let mut body = Vec::new();
        let mut row = Vec::new();
        // The columns and remaining rows of each cell that reaches into the current row.
        let mut covering: Vec<(usize, usize)> = Vec::new();
        for &syntax::Cell { columns, rows, ref blocks, .. } in &table.cells {
            row.push(Cell { blocks: self.blocks(blocks), columns, rows });
            covering.push((columns, rows));
            if covering.iter().map(|(columns, _)| columns).sum::<usize>() >= table.width {
                body.push(std::mem::take(&mut row));
                covering.retain_mut(|(_, rows)| {
                    *rows -= 1;
                    *rows > 0
                });
            }
        }
        if !row.is_empty() {
            body.push(row);
        }
        let head_rows = usize::from(table.has_head).min(body.len());
        let head = body.drain(..head_rows).collect();
        Table { head, body }
    }
}

fn listing(lines: &[Line], is_source: bool) -> Block {
    let text = lines.iter().map(|line| line.raw).collect::<Vec<_>>().join("\n");
    let mut content = vec![Inline::Text(text.replace("\\|", "|"))];
    dedent(&mut content);
    if is_source { Block::Code(plain_text(&content)) } else { Block::Lines(content) }
}

/// Khronos's build makes the included files from `cl.xml`. The model has the same facts.
fn declaration(target: &str) -> Option<Block> {
    let (folder, file) = target.rsplit_once('/')?;
    let name = file.split('.').next()?;
    (folder.ends_with("/protos") || folder.ends_with("/structs"))
        .then(|| Block::Declaration(name.into()))
}
