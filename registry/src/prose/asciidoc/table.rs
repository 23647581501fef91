//! AsciiDoc tables, whose cells may span rows and columns and hold any blocks.

use super::Line;
use super::blocks::Parser;
use crate::Result;
use crate::asciidoc::table::{column_count, is_cell_style, split};
use crate::prose::{Cell, Table};

pub(super) fn parse(parser: &mut Parser, header: &str, lines: &[Line]) -> Result<Table> {
    let mut pieces: Vec<(&str, Vec<Line>)> = Vec::new();
    for &line in lines {
        let parts = split(line.raw);
        let mut style = "";
        for (index, &part) in parts.iter().enumerate() {
            if index > 0 {
                pieces.push((style, Vec::new()));
            }
            // What touches the next bar may be that cell's style, such as `a` or `.3+`.
            let last_word = part.rsplit([' ', '\t']).next().unwrap_or_default();
            let stands_alone = last_word.len() < part.len() || index == 0;
            let is_style = index + 1 < parts.len()
                && stands_alone
                && last_word.ends_with(|last: char| !last.is_ascii_digit() && last != '.')
                && is_cell_style(last_word);
            style = if is_style { last_word } else { "" };
            if let Some((_, lines)) = pieces.last_mut() {
                lines.push(Line { raw: &part[..part.len() - style.len()], ..line });
            }
        }
    }
    let start = |lines: &[Line]| lines.first().map(|line| line.number);
    let first_line = pieces.iter().take_while(|(_, lines)| start(lines) == start(&pieces[0].1));
    let first_line = first_line.map(|(style, _)| spans(style).0).sum();
    let width = column_count(header).unwrap_or(first_line).max(1);
    let has_head = !header.contains("noheader")
        && (header.contains("header")
            || (first_line == width && lines.get(1).is_some_and(|line| line.text().is_empty())));

    let mut body = Vec::new();
    // The columns and remaining rows of each cell that reaches into the current row.
    let mut covering: Vec<(usize, usize)> = Vec::new();
    let mut row = Vec::new();
    for (style, lines) in &pieces {
        let (columns, rows) = spans(style);
        row.push(Cell { blocks: parser.blocks(lines)?, columns, rows });
        covering.push((columns, rows));
        if covering.iter().map(|(columns, _)| columns).sum::<usize>() >= width {
            body.push(std::mem::take(&mut row));
            covering.retain_mut(|(_, rows)| {
                *rows -= 1;
                *rows > 0
            });
        }
    }
    body.extend((!row.is_empty()).then_some(row));
    let head = body.drain(..usize::from(has_head).min(body.len())).collect();
    Ok(Table { head, body })
}

/// The columns and rows of a style such as `2+`, `.3+` or `2.3+a`.
fn spans(style: &str) -> (usize, usize) {
    let counts = style.split_once('+').unwrap_or_default().0;
    let (columns, rows) = counts.split_once('.').unwrap_or((counts, ""));
    let count = |text: &str| text.parse::<u8>().map_or(1, |count| count.max(1).into());
    (count(columns), count(rows))
}
