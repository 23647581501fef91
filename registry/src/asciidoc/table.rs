//! AsciiDoc tables: cells split at `|` and grouped into rows.

use super::{
    document::{Paragraph, Paragraphs, is_fence},
    preprocess::Line,
};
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
    /// All its paragraphs, joined by spaces.
    pub fn text(&self) -> String {
        self.paragraphs.iter().map(|paragraph| &*paragraph.text).collect::<Vec<_>>().join(" ")
    }
}

impl Table {
    pub(super) fn parse(line: usize, headers: &[&str], lines: &[Line]) -> Self {
        let header = |prefix| {
            headers.iter().rev().find_map(|header| header.strip_prefix(prefix)).unwrap_or_default()
        };
        let mut cells: Vec<(Line, Paragraphs)> = Vec::new();
        for &line in lines {
            let markup = is_fence(line.text)
                || line.text.starts_with("include::")
                || line.text.starts_with("[source");
            let pieces = split(if markup { "" } else { line.text });
            for (index, piece) in pieces.iter().enumerate() {
                let text = piece.trim_ascii();
                if index > 0 {
                    cells.push((line, Paragraphs::default()));
                } else if pieces.len() > 1 && is_cell_style(text) {
                    continue;
                }
                if let Some((_, paragraphs)) =
                    cells.last_mut().filter(|_| !text.starts_with("[source"))
                {
                    paragraphs.push(Line { text, ..line });
                }
            }
        }
        let first_line =
            cells.iter().take_while(|(start, _)| start.number == cells[0].0.number).count();
        let width =
            headers.iter().find_map(|header| column_count(header)).unwrap_or(first_line).max(1);
        let cells = cells.into_iter().map(|(start, paragraphs)| Cell {
            line: start.number,
            guard: start.guard.map(str::to_owned),
            paragraphs: paragraphs.done,
        });
        let anchor = header("[[").trim_end_matches(']').into();
        Self { line, anchor, title: header(".").into(), width, cells: cells.collect() }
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
        let (count, width) = (self.cells.len(), self.width);
        if count % width != 0 {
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

/// Splits at each `|` that no backslash escapes.
pub(crate) fn split(line: &str) -> Vec<&str> {
    let bars = line.match_indices('|').map(|(at, _)| at).filter(|&at| !line[..at].ends_with('\\'));
    let mut start = 0;
    bars.chain([line.len()]).map(|end| &line[std::mem::replace(&mut start, end + 1)..end]).collect()
}

/// Whether `text` is what may stand before a cell's bar, such as `a` or `2+`.
pub(crate) fn is_cell_style(text: &str) -> bool {
    text.strip_suffix(['a', 'h', 'l', 'm', 's'])
        .unwrap_or(text)
        .chars()
        .all(|c| "0123456789.+*<>^".contains(c))
}

/// The number of columns in `cols="1,2,2"`, `cols="3*"` or `cols="3"`.
pub(crate) fn column_count(attributes: &str) -> Option<usize> {
    let columns = attributes.split_once("cols=\"")?.1.split('"').next()?;
    let repeats = |column: &str| {
        column.split_once('*').and_then(|(count, _)| count.trim().parse().ok()).unwrap_or(1)
    };
    columns.parse().ok().or_else(|| columns.split(',').map(repeats).try_fold(0, usize::checked_add))
}
