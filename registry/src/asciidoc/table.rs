//! The flat view of an AsciiDoc table: rows of cells, each a list of paragraphs.

use super::document::{Paragraph, add_paragraphs};
use super::syntax::{self, Content, Label, Node};
use crate::{Error, Result};

/// How much text a cell of a table that is read may hold.
pub const MAX_CELL_BYTES: usize = 16 << 10;

/// A table whose first row holds the titles of its columns.
#[derive(Debug)]
pub struct Table {
    /// The line of its opening `|===`.
    pub line: usize,
    /// Its `[[anchor]]`, or empty.
    pub anchor: String,
    /// Its `.Title`, or empty.
    pub title: String,
    width: usize,
    cells: Vec<Cell>,
}

/// One cell. The lines of a listing in it count as paragraphs.
#[derive(Debug)]
pub struct Cell {
    /// The line that it starts on.
    pub line: usize,
    /// The condition of the innermost `ifdef` block around its start.
    pub guard: Option<String>,
    /// Its text.
    pub paragraphs: Vec<Paragraph>,
}

impl Cell {
    fn new(cell: &syntax::Cell) -> Self {
        let mut paragraphs = Vec::new();
        add_text(&cell.blocks, &mut paragraphs);
        Self { line: cell.start.number, guard: cell.start.guard.map(str::to_owned), paragraphs }
    }

    /// All its paragraphs, joined by spaces.
    pub fn text(&self) -> String {
        self.paragraphs.iter().map(|paragraph| &*paragraph.text).collect::<Vec<_>>().join(" ")
    }
}

impl Table {
    pub(super) fn new(node: &Node, table: &syntax::Table) -> Self {
        let mut anchor = "";
        let mut title = "";
        for label in &node.labels {
            match label {
                Label::Anchor(name) => anchor = name,
                Label::Title(text) => title = text,
            }
        }
        Self {
            line: node.line,
            anchor: anchor.to_owned(),
            title: title.to_owned(),
            width: table.width,
            cells: table.cells.iter().map(Cell::new).collect(),
        }
    }

    /// The text of each cell of the first row.
    pub fn titles(&self) -> Vec<String> {
        self.cells.iter().take(self.width).map(Cell::text).collect()
    }

    /// The rows after the first, each as wide as it. `path` names the file in an error.
    ///
    /// # Errors
    /// The cells do not fill whole rows, so that some would be read in the wrong column, or one
    /// is larger than [`MAX_CELL_BYTES`].
    pub fn rows(&self, path: &str) -> Result<impl Iterator<Item = &[Cell]>> {
        let count = self.cells.len();
        let width = self.width;
        if !count.is_multiple_of(width) {
            return Err(Error::at(
                path,
                self.line,
                format!("this table's {count} cells do not fill rows of {width}"),
            ));
        }
        let size = |cell: &Cell| {
            cell.paragraphs.iter().map(|paragraph| paragraph.text.len()).sum::<usize>()
        };
        if let Some(cell) = self.cells.iter().find(|cell| size(cell) > MAX_CELL_BYTES) {
            return Err(Error::at(
                path,
                cell.line,
                format!("this cell is larger than the limit of {MAX_CELL_BYTES} bytes"),
            ));
        }
        Ok(self.cells.chunks(width).skip(1))
    }
}

/// Adds the text of a cell's blocks as paragraphs.
fn add_text(nodes: &[Node], paragraphs: &mut Vec<Paragraph>) {
    for node in nodes {
        match &node.content {
            Content::Paragraph(lines) | Content::Listing(lines) => {
                add_paragraphs(lines, paragraphs);
            }
            Content::List(list) => {
                for item in &list.items {
                    add_paragraphs(&item.lines, paragraphs);
                    add_text(&item.blocks, paragraphs);
                }
            }
            Content::Group(nodes) => add_text(nodes, paragraphs),
            _ => {}
        }
    }
}
