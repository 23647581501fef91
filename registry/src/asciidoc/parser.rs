//! Turns the lines of an AsciiDoc file into a tree of blocks.

use super::markup::{self, CONTINUATION, ERRORS_MARK, OPEN_BLOCK};
use super::syntax::{Cell, Content, Item, Line, List, Node, Table};
use super::{cells, preprocess};
use crate::{Error, Result};

/// How deep blocks and lists may nest in an AsciiDoc file.
pub const MAX_NESTING: usize = 32;

/// Parses `text`, the contents of the file `path`.
///
/// # Errors
/// No text, or a table, block or conditional that is never closed: the signs of a cut-off file. Blocks that nest
/// deeper than [`MAX_NESTING`].
pub(crate) fn parse<'a>(path: &str, text: &'a str) -> Result<Vec<Node<'a>>> {
    if text.trim().is_empty() {
        return Err(Error::at(path, 1, "the file is empty"));
    }
    Parser { path, depth: 0, in_cell: false }.blocks(&preprocess::lines(path, text)?)
}

/// The lines that are still to be read.
type Rest<'lines, 'a> = &'lines [Line<'a>];

/// Where in a file the parser is.
#[derive(Clone, Copy)]
struct Parser<'path> {
    path: &'path str,
    depth: usize,
    in_cell: bool,
}

impl Parser<'_> {
    /// The parser for what lies inside the block that starts at this line.
    fn inside(self, start: Line) -> Result<Self> {
        if self.depth == MAX_NESTING {
            let message = format!("blocks nest deeper than the limit of {MAX_NESTING}");
            return Err(Error::at(self.path, start.number, message));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }

    fn blocks<'a>(self, mut rest: Rest<'_, 'a>) -> Result<Vec<Node<'a>>> {
        let mut nodes = Vec::new();
        while !rest.is_empty() {
            nodes.push(self.block(&mut rest, &[])?);
        }
        Ok(nodes)
    }

    /// Reads one block with its anchors and title. `lists` are the markers of the lists around it.
    fn block<'a>(self, rest: &mut Rest<'_, 'a>, lists: &[&'a str]) -> Result<Node<'a>> {
        let mut node = unlabelled(Content::Nothing);
        while let Some(&line) = rest.first() {
            (node.line, node.guard) = (line.number, line.guard);
            let text = line.text();
            if let Some(label) = markup::label(text) {
                node.labels.push(label);
            } else if markup::is_header(text) {
                node.attributes.push_str(text);
            } else if !text.is_empty() {
                node.content = self.inside(line)?.content(&node.attributes, rest, lists)?;
                break;
            }
            rest.split_off_first();
        }
        Ok(node)
    }

    /// Reads the block that starts at the first line of `rest`.
    fn content<'a>(
        self,
        attributes: &str,
        rest: &mut Rest<'_, 'a>,
        lists: &[&'a str],
    ) -> Result<Content<'a>> {
        let first = rest[0];
        let text = first.text();
        if let Some((depth, title)) = markup::heading(text) {
            rest.split_off_first();
            return Ok(Content::Heading { depth, title });
        }
        if attributes.contains("refpage='") {
            return self.reference_page(rest).map(Content::ReferencePage);
        }
        if let Some(item) = markup::item_start(text).filter(|_| !text.starts_with(':')) {
            return self.list(item.marker, rest, lists).map(Content::List);
        }
        rest.split_off_first();
        Ok(if markup::is_delimiter(text) {
            self.delimited(first, attributes, rest)?
        } else if let Some(target) = text.strip_prefix("include::") {
            Content::Include(target.split('[').next().unwrap_or(target))
        } else if let Some(figure) = text.strip_prefix("image::") {
            Content::Image(figure)
        } else if let Some((name, start)) = markup::definition(text) {
            Content::Definition { name, value: take_value(start, rest) }
        } else if text == ERRORS_MARK {
            Content::ErrorsMark
        } else if [CONTINUATION, "<<<", "'''"].contains(&text) {
            Content::Nothing
        } else {
            Content::Paragraph(take_paragraph(first, rest, lists))
        })
    }

    /// A reference page is an open block, or else all that comes before the next heading.
    fn reference_page<'a>(self, rest: &mut Rest<'_, 'a>) -> Result<Vec<Node<'a>>> {
        let first = rest[0];
        if first.text() == OPEN_BLOCK {
            rest.split_off_first();
            self.group(first, rest)
        } else {
            self.blocks(take_until(rest, |text| markup::heading(text).is_some()))
        }
    }

    /// Reads the rest of the block that the delimiter `open` starts.
    fn delimited<'a>(
        self,
        open: Line,
        attributes: &str,
        rest: &mut Rest<'_, 'a>,
    ) -> Result<Content<'a>> {
        if markup::is_fence(open.text()) {
            let (lines, is_closed) = take_delimited(rest, open.text());
            self.check_closed(is_closed, open, "this listing is never closed")?;
            Ok(Content::Listing(lines.to_vec()))
        } else if markup::is_table_edge(open.text()) {
            let (lines, is_closed) = take_delimited(rest, open.text());
            self.check_closed(is_closed, open, "this table is never closed")?;
            self.table(attributes, lines).map(Content::Table)
        } else {
            self.group(open, rest).map(Content::Group)
        }
    }

    fn group<'a>(self, open: Line, rest: &mut Rest<'_, 'a>) -> Result<Vec<Node<'a>>> {
        let (lines, is_closed) = take_delimited(rest, open.text());
        // What is left open inside the block is nearer to the place where the file was cut.
        let nodes = self.blocks(lines)?;
        let message = format!("this block has no closing `{}`", open.text());
        self.check_closed(is_closed, open, &message)?;
        Ok(nodes)
    }

    /// The end of a cell closes whatever is open in it. Anywhere else an open block is an error.
    fn check_closed(self, is_closed: bool, open: Line, message: &str) -> Result<()> {
        if is_closed || self.in_cell {
            return Ok(());
        }
        Err(Error::at(self.path, open.number, message))
    }

    fn table<'a>(self, attributes: &str, lines: &[Line<'a>]) -> Result<Table<'a>> {
        let unparsed = cells::split(lines);
        let (width, has_head) = cells::shape(attributes, &unparsed, lines);
        let mut cells = Vec::new();
        for cells::CellLines { start, columns, rows, lines } in unparsed {
            let blocks = Self { in_cell: true, ..self }.blocks(&lines)?;
            cells.push(Cell { start, columns, rows, blocks });
        }
        Ok(Table { width, has_head, cells })
    }

    /// Reads the items that start with `marker`. `around` are the markers of the lists that this one is in.
    fn list<'a>(
        self,
        marker: &'a str,
        rest: &mut Rest<'_, 'a>,
        around: &[&'a str],
    ) -> Result<List<'a>> {
        let lists = [around, &[marker]].concat();
        let mut items: Vec<Item> = Vec::new();
        loop {
            let mut ahead = *rest;
            let follows_blank = !take_until(&mut ahead, |text| !text.is_empty()).is_empty();
            let Some((&line, after)) = ahead.split_first() else { break };
            match (markup::item_start(line.text()), items.last_mut()) {
                (Some(next), _) if next.marker == marker => {
                    *rest = after;
                    let lines = take_paragraph(line, rest, &lists);
                    items.push(Item {
                        lines,
                        term: next.term,
                        opening: next.text,
                        blocks: Vec::new(),
                    });
                }
                (Some(next), Some(item)) if !lists.contains(&next.marker) => {
                    *rest = ahead;
                    let list = self.inside(line)?.list(next.marker, rest, &lists)?;
                    let node = unlabelled(Content::List(list));
                    item.blocks.push(Node { line: line.number, guard: line.guard, ..node });
                }
                (None, Some(item)) if line.text() == CONTINUATION => {
                    *rest = after;
                    item.blocks.push(self.block(rest, &lists)?);
                }
                // A term's text may follow a blank line, and an include may stand between items.
                (None, Some(item))
                    if (lacks_text(item) && markup::heading(line.text()).is_none())
                        || (!follows_blank && line.text().starts_with("include::")) =>
                {
                    item.blocks.push(self.block(rest, &lists)?);
                }
                _ => break,
            }
        }
        Ok(List { marker, items })
    }
}

fn unlabelled(content: Content) -> Node {
    Node { line: 0, guard: None, labels: Vec::new(), attributes: String::new(), content }
}

/// Whether the item is a term that nothing has been said about yet.
fn lacks_text(item: &Item) -> bool {
    let is_unseen = |node: &Node| matches!(node.content, Content::Nothing | Content::Include(_));
    item.opening.is_empty() && item.lines.len() == 1 && item.blocks.last().is_none_or(is_unseen)
}

fn take_until<'lines, 'a>(
    rest: &mut Rest<'lines, 'a>,
    is_end: impl Fn(&str) -> bool,
) -> Rest<'lines, 'a> {
    let length = rest.iter().take_while(|line| !is_end(line.text())).count();
    let (taken, after) = rest.split_at(length);
    *rest = after;
    taken
}

/// The lines up to the delimiter that matches `open`, which is taken too, and whether there is one.
fn take_delimited<'lines, 'a>(rest: &mut Rest<'lines, 'a>, open: &str) -> (Rest<'lines, 'a>, bool) {
    let opens_table = markup::is_table_edge(open);
    let opens_listing = markup::is_fence(open);
    // A table's cells may hold blocks with the same delimiter as the one around the table.
    let mut in_table = false;
    let length = rest.iter().map(|line| line.text()).position(|text| {
        if opens_table {
            return markup::is_table_edge(text);
        }
        in_table ^= markup::is_table_edge(text) && !opens_listing;
        text == open && !in_table
    });
    let (taken, after) = rest.split_at(length.unwrap_or(rest.len()));
    *rest = after;
    (taken, rest.split_off_first().is_some())
}

/// `first` and the lines that continue its paragraph.
fn take_paragraph<'a>(first: Line<'a>, rest: &mut Rest<'_, 'a>, lists: &[&str]) -> Vec<Line<'a>> {
    // Outside a list, a line that starts with a dash or a number is more likely a part of the sentence.
    let starts_item = |text: &str| {
        markup::item_start(text).is_some_and(|item| !lists.is_empty() || item.marker == "*")
    };
    let more = take_until(rest, |text| {
        ["", CONTINUATION, ERRORS_MARK].contains(&text)
            || text.starts_with("include::")
            || markup::is_delimiter(text)
            || markup::is_header(text)
            || markup::definition(text).is_some()
            || starts_item(text)
    });
    [&[first], more].concat()
}

/// The value of a definition, which goes on in the next line after a backslash.
fn take_value<'a>(start: &'a str, rest: &mut Rest<'_, 'a>) -> String {
    let mut value = String::new();
    let mut part = start;
    while let Some(before_backslash) = part.strip_suffix('\\')
        && let Some(next) = rest.split_off_first()
    {
        value.push_str(before_backslash);
        part = next.text();
    }
    value.push_str(part);
    value.trim().to_owned()
}
