//! Cuts the lines of a table into cells, and reads the table's shape.

use super::syntax::Line;

/// A cell whose blocks are not parsed yet.
pub(super) struct CellLines<'a> {
    /// The line that its bar is on.
    pub start: Line<'a>,
    pub columns: usize,
    pub rows: usize,
    pub lines: Vec<Line<'a>>,
}

/// The cells of a table, from the lines between its two edges.
pub(super) fn split<'a>(lines: &[Line<'a>]) -> Vec<CellLines<'a>> {
    let mut cells: Vec<CellLines> = Vec::new();
    for &line in lines {
        let parts = if line.is_comment() { vec![line.raw] } else { split_at_bars(line.raw) };
        let mut style = "";
        for (index, &part) in parts.iter().enumerate() {
            if index > 0 {
                let (columns, rows) = spans(style);
                cells.push(CellLines { start: line, columns, rows, lines: Vec::new() });
            }
            let is_before_bar = index + 1 < parts.len();
            style = if is_before_bar { trailing_style(part, index == 0) } else { "" };
            if let Some(cell) = cells.last_mut() {
                cell.lines.push(Line { raw: &part[..part.len() - style.len()], ..line });
            }
        }
    }
    cells
}

/// The number of columns, and whether the first row is titles.
pub(super) fn shape(attributes: &str, cells: &[CellLines], lines: &[Line]) -> (usize, bool) {
    let on_first_line = cells.iter().take_while(|cell| cell.start.number == cells[0].start.number);
    let first_line_width = on_first_line.map(|cell| cell.columns).sum();
    let width = column_count(attributes).unwrap_or(first_line_width).max(1);
    // AsciiDoc also takes one line of cells as titles if a blank line follows it.
    let is_set_apart =
        first_line_width == width && lines.get(1).is_some_and(|line| line.text().is_empty());
    let has_head =
        !attributes.contains("noheader") && (attributes.contains("header") || is_set_apart);
    (width, has_head)
}

/// Splits at each `|` that no backslash escapes.
fn split_at_bars(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, _) in line.match_indices('|').filter(|&(at, _)| !line[..at].ends_with('\\')) {
        parts.push(&line[start..at]);
        start = at + 1;
    }
    parts.push(&line[start..]);
    parts
}

/// The end of `text` if that is the style of the cell whose bar it touches, such as `a` or `.3+`.
fn trailing_style(text: &str, starts_line: bool) -> &str {
    let word = text.rsplit([' ', '\t']).next().unwrap_or_default();
    let stands_alone = starts_line || word.len() < text.len();
    let is_number = word.ends_with(|last: char| last.is_ascii_digit() || last == '.');
    let placement = word.strip_suffix(['a', 'h', 'l', 'm', 's']).unwrap_or(word);
    let is_style = placement.chars().all(|c| "0123456789.+*<>^".contains(c));
    if stands_alone && is_style && !is_number { word } else { "" }
}

/// The columns and rows of a style such as `2+`, `.3+` or `2.3+a`.
fn spans(style: &str) -> (usize, usize) {
    let (counts, _) = style.split_once('+').unwrap_or_default();
    let (columns, rows) = counts.split_once('.').unwrap_or((counts, ""));
    let count = |text: &str| text.parse::<u8>().map_or(1, |count| count.max(1).into());
    (count(columns), count(rows))
}

/// The number of columns in `cols="1,2,2"`, `cols="3*"` or `cols="3"`.
fn column_count(attributes: &str) -> Option<usize> {
    let columns = attributes.split_once("cols=\"")?.1.split('"').next()?;
    let repeats = |column: &str| {
        column.split_once('*').and_then(|(count, _)| count.trim().parse().ok()).unwrap_or(1)
    };
    columns.parse().ok().or_else(|| columns.split(',').map(repeats).try_fold(0, usize::checked_add))
}
