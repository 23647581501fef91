//! The flat view of an AsciiDoc file in which facts are looked for: sections of paragraphs, listings and tables.

use std::collections::BTreeMap;

use super::syntax::{Content, Line, Node};
use super::table::Table;
use super::{parser, quoted_attribute};
use crate::Result;
use crate::model::Source;

/// One AsciiDoc file. Its includes are named, not read.
#[derive(Debug, Default)]
pub struct Document {
    /// The file's path inside the spec folder.
    pub path: String,
    /// The values of `:name: value` entries, which is how footnotes are defined.
    pub attributes: BTreeMap<String, String>,
    /// The text, cut at each heading and around each reference page.
    pub sections: Vec<Section>,
}

/// The text under one heading, or of one `[open,refpage=…]` block.
#[derive(Debug, Default)]
pub struct Section {
    /// The name of the reference page, if the section is one.
    pub refpage: Option<String>,
    /// The targets of its `include::` lines.
    pub includes: Vec<String>,
    /// Its paragraphs and list items, outside tables and listings.
    pub paragraphs: Vec<Paragraph>,
    /// Its listings, outside tables.
    pub listings: Vec<Listing>,
    /// Its tables.
    pub tables: Vec<Table>,
}

/// A paragraph or list item, with its inline markup left in.
#[derive(Debug, Default)]
pub struct Paragraph {
    /// The line that it starts on.
    pub line: usize,
    /// Its lines, joined by spaces.
    pub text: String,
    /// The condition of the innermost `ifdef` block around it.
    pub guard: Option<String>,
}

/// A listing or literal block.
#[derive(Debug, Default)]
pub struct Listing {
    /// The line of its opening fence.
    pub line: usize,
    /// Its lines, without their indentation, and without those that are comments.
    pub text: String,
    /// The condition of the innermost `ifdef` block around it.
    pub guard: Option<String>,
}

impl Paragraph {
    /// The text after the bullet, if this is a list item.
    pub fn list_item(&self) -> Option<&str> {
        let rest = self.text.trim_start_matches('*');
        (rest.len() < self.text.len() && rest.starts_with([' ', '\t'])).then(|| rest.trim_start())
    }
}

/// Adds `lines` as paragraphs. A new one starts after a blank line, and where the `ifdef` condition changes.
pub(super) fn add_paragraphs(lines: &[Line], paragraphs: &mut Vec<Paragraph>) {
    let mut is_open = false;
    for line in lines.iter().filter(|line| !line.is_comment()) {
        let text = line.text();
        match paragraphs.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if is_open && last.guard.as_deref() == line.guard => {
                last.text.extend([" ", text]);
            }
            _ => {
                let guard = line.guard.map(str::to_owned);
                paragraphs.push(Paragraph { line: line.number, text: text.into(), guard });
            }
        }
        is_open = !text.is_empty();
    }
}

impl Document {
    /// Parses `text`, the contents of the file `path`.
    ///
    /// # Errors
    /// No text, or a table, block or conditional that is never closed: the signs of a cut-off file.
    pub fn parse(path: &str, text: &str) -> Result<Self> {
        Ok(Self::from_tree(path, &parser::parse(path, text)?))
    }

    pub(crate) fn from_tree(path: &str, nodes: &[Node]) -> Self {
        let mut document = Self { path: path.into(), ..Self::default() };
        let mut section = Section::default();
        document.add_nodes(nodes, &mut section);
        document.sections.push(section);
        document
    }

    /// The file as the source of a fact, such as `asciidoc:api/embedded_profile.asciidoc`.
    pub fn source(&self) -> Source {
        super::source(&self.path)
    }

    /// Every table, in order.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.sections.iter().flat_map(|section| &section.tables)
    }

    fn add_nodes(&mut self, nodes: &[Node], section: &mut Section) {
        for node in nodes {
            self.add_node(node, section);
        }
    }

    fn add_node(&mut self, node: &Node, section: &mut Section) {
        match &node.content {
            Content::Heading { .. } => self.sections.push(std::mem::take(section)),
            Content::ReferencePage(nodes) => {
                self.sections.push(std::mem::take(section));
                section.refpage = quoted_attribute(&node.attributes, "refpage");
                self.add_nodes(nodes, section);
                self.sections.push(std::mem::take(section));
            }
            Content::Group(nodes) => self.add_nodes(nodes, section),
            Content::Paragraph(lines) => add_paragraphs(lines, &mut section.paragraphs),
            Content::List(list) => {
                for item in &list.items {
                    add_paragraphs(&item.lines, &mut section.paragraphs);
                    self.add_nodes(&item.blocks, section);
                }
            }
            Content::Listing(lines) => {
                let code = lines.iter().filter(|line| !line.is_comment());
                section.listings.push(Listing {
                    line: node.line,
                    text: code.flat_map(|line| [line.text(), "\n"]).collect(),
                    guard: node.guard.map(str::to_owned),
                });
            }
            Content::Table(table) => section.tables.push(Table::new(node, table)),
            Content::Include(target) => section.includes.push((*target).to_owned()),
            Content::Definition { name, value } => {
                self.attributes.insert((*name).to_owned(), value.clone());
            }
            Content::Nothing | Content::Image(_) | Content::ErrorsMark => {}
        }
    }
}
