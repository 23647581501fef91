//! AsciiDoc's blocks: headings, paragraphs, lists, listings, notes and reference pages.

use std::sync::LazyLock;

use regex::Regex;

use super::inline::{self, Attributes};
use super::{ERRORS_MARK, Line, MAX_NESTING, table};
use crate::prose::tree::dedent;
use crate::prose::{Block, Inline, Style, missing_figure, plain_text};
use crate::{Error, Result};

/// A block that is marked `refpage='…'`.
pub(super) struct ReferencePage {
    pub line: usize,
    pub header: String,
    pub blocks: Vec<Block>,
}

pub(super) struct Parser<'a> {
    path: &'a str,
    attributes: &'a Attributes,
    depth: usize,
    pub reference_pages: Vec<ReferencePage>,
}

/// The lines that are still to be read.
type Rest<'r, 'a> = &'r [Line<'a>];

/// Whether the line opens or closes a block whose lines are not markup.
pub(super) fn is_fence(text: &str) -> bool {
    repeats(text, b"-.+")
}

fn repeats(text: &str, marks: &[u8]) -> bool {
    matches!(text.as_bytes(), [mark, rest @ ..] if marks.contains(mark) && rest.len() >= 3 && rest.iter().all(|byte| byte == mark))
}

fn is_delimiter(text: &str) -> bool {
    text == "--" || text.starts_with("|===") || repeats(text, b"-.+=*_")
}

/// Whether the line is an anchor or a list of attributes for the next block.
fn is_header(text: &str) -> bool {
    static HEADER: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"^\[(\[[^\[\]]+\]|[#.%][\w-].*|[A-Za-z]+|[a-z_-]+ *[,=%].*)\]$";
        Regex::new(pattern).expect("the pattern is valid")
    });
    text.starts_with('[') && HEADER.is_match(text)
}

fn heading(text: &str) -> Option<(usize, &str)> {
    let title = text.trim_start_matches('=');
    (title.len() < text.len() && title.starts_with(' '))
        .then(|| (text.len() - title.len(), title.trim()))
}

/// The value of `name='…'` in a header.
pub(super) fn quoted(header: &str, name: &str) -> Option<String> {
    let rest = header.split_once(&format!("{name}='"))?.1;
    let end = rest.match_indices('\'').find(|(at, _)| !rest[..*at].ends_with('\\'))?.0;
    Some(rest[..end].replace("\\'", "'"))
}

/// The first line of a list's item.
struct Item<'a> {
    /// The same for all the items of one list.
    marker: &'a str,
    term: Option<&'a str>,
    text: &'a str,
}

fn item(line: &str) -> Option<Item<'_>> {
    let (first, text) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let only = |mark| !first.is_empty() && first.len() <= 5 && first.chars().all(|c| c == mark);
    if !text.is_empty() && (first == "-" || only('*') || only('.')) {
        return Some(Item { marker: first, term: None, text });
    }
    if !text.is_empty() && first.strip_suffix('.').is_some_and(|n| n.parse::<u8>().is_ok()) {
        return Some(Item { marker: "1.", term: None, text });
    }
    let (term, text) = line.split_once(":: ").or_else(|| Some((line.strip_suffix("::")?, "")))?;
    let marker = if term.ends_with(':') { ":::" } else { "::" };
    Some(Item { marker, term: Some(term.trim_end_matches(':')), text })
}

fn take_until<'r, 'a>(rest: &mut Rest<'r, 'a>, is_end: impl Fn(&str) -> bool) -> Rest<'r, 'a> {
    let taken;
    (taken, *rest) = rest.split_at(rest.iter().take_while(|line| !is_end(line.text())).count());
    taken
}

/// The lines up to the delimiter that matches `open`, which is taken too.
fn take_delimited<'r, 'a>(rest: &mut Rest<'r, 'a>, open: &str) -> Rest<'r, 'a> {
    let is_table = |text: &str| text.starts_with('|') && is_delimiter(text);
    let mut in_table = false;
    // A table's cells may hold blocks with the same delimiter as the one around the table.
    let length = rest.iter().map(|line| line.text()).position(|text| {
        in_table ^= is_table(text) && !is_fence(open);
        if is_table(open) { is_table(text) } else { text == open && !in_table }
    });
    let taken;
    (taken, *rest) = rest.split_at(length.unwrap_or(rest.len()));
    rest.split_off_first();
    taken
}

impl<'a> Parser<'a> {
    pub fn new(path: &'a str, attributes: &'a Attributes) -> Self {
        Self { path, attributes, depth: 0, reference_pages: Vec::new() }
    }

    pub fn blocks(&mut self, mut rest: Rest) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        while !rest.is_empty() {
            self.block(&mut rest, &[], &mut blocks)?;
        }
        Ok(blocks)
    }

    fn inline(&self, text: &str) -> Vec<Inline> {
        inline::parse(text, self.attributes)
    }

    /// Reads one block with its anchors and title. `lists` are the markers of the lists around it.
    fn block(&mut self, rest: &mut Rest, lists: &[&str], out: &mut Vec<Block>) -> Result<()> {
        let (mut header, mut label) = (String::new(), Vec::new());
        while let Some(&line) = rest.first() {
            let text = line.text();
            if let Some(name) = text.strip_prefix("[[").filter(|_| is_header(text)) {
                label.extend(name.split([',', ']']).next().map(|name| Inline::Anchor(name.into())));
            } else if let Some(name) = text.strip_prefix("[#").filter(|_| is_header(text)) {
                label.push(Inline::Anchor(name.trim_end_matches(']').into()));
            } else if is_header(text) {
                header.push_str(text);
            } else if matches!(text.as_bytes(), [b'.', next, ..] if !b". ".contains(next) && !next.is_ascii_digit())
            {
                label.push(Inline::Styled(Style::Strong, self.inline(&text[1..])));
            } else if !text.is_empty() {
                break;
            }
            rest.split_off_first();
        }
        let Some(&line) = rest.first() else {
            out.extend((!label.is_empty()).then_some(Block::Paragraph(label)));
            return Ok(());
        };
        if let Some((depth, title)) = heading(line.text()) {
            rest.split_off_first();
            label.extend(self.inline(title));
            out.push(Block::Heading(depth, label));
            return Ok(());
        }
        out.extend((!label.is_empty()).then_some(Block::Paragraph(label)));
        self.nested(line, |parser| {
            if header.contains("refpage='") {
                parser.reference_page(header, rest, out)
            } else {
                parser.content(&header, rest, lists, out)
            }
        })
    }

    fn nested<T>(&mut self, at: Line, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            let message = format!("blocks nest deeper than the limit of {MAX_NESTING}");
            return Err(Error::at(self.path, at.number, message));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// Sets the page aside, and leaves a link to it.
    fn reference_page(
        &mut self,
        header: String,
        rest: &mut Rest,
        out: &mut Vec<Block>,
    ) -> Result<()> {
        let line = rest[0];
        let lines = if line.text() == "--" {
            rest.split_off_first();
            take_delimited(rest, "--")
        } else {
            take_until(rest, |text| heading(text).is_some())
        };
        let field = |name| quoted(&header, name).unwrap_or_default();
        let mut link =
            vec![Inline::text("See "), Inline::page(&field("refpage")), Inline::text(". ")];
        link.extend(self.inline(&field("desc")));
        out.push(Block::Paragraph(link));
        let blocks = self.blocks(lines)?;
        self.reference_pages.push(ReferencePage { line: line.number, header, blocks });
        Ok(())
    }

    fn content(
        &mut self,
        header: &str,
        rest: &mut Rest,
        lists: &[&str],
        out: &mut Vec<Block>,
    ) -> Result<()> {
        let text = rest[0].text();
        if let Some(first) = item(text).filter(|_| !text.starts_with(':')) {
            out.push(self.list(first.marker, rest, lists)?);
            return Ok(());
        }
        rest.split_off_first();
        let is_note = ["NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION"]
            .iter()
            .any(|kind| header.contains(&format!("[{kind}")));
        let blocks = if is_delimiter(text) {
            let lines = take_delimited(rest, text);
            if is_fence(text) {
                vec![listing(lines, header.contains("[source"))]
            } else if text.starts_with('|') {
                vec![Block::Table(table::parse(self, header, lines)?)]
            } else {
                self.blocks(lines)?
            }
        } else if let Some(target) = text.strip_prefix("include::") {
            declaration(target).into_iter().collect()
        } else if let Some(figure) = text.strip_prefix("image::") {
            let title = figure.split_once("title=\"").and_then(|(_, rest)| rest.split('"').next());
            let about = title.or(figure.split('[').next()).unwrap_or_default();
            vec![missing_figure(&plain_text(&self.inline(about)))]
        } else if text == ERRORS_MARK {
            vec![Block::Heading(1, vec![Inline::text("Errors")])]
        } else if is_attribute_entry(text) {
            let mut last = text;
            while last.ends_with('\\') {
                last = rest.split_off_first().map_or("", |line| line.text());
            }
            Vec::new()
        } else if ["+", "<<<", "'''"].contains(&text) {
            Vec::new()
        } else if let Some(text) = text.strip_prefix("NOTE: ") {
            vec![Block::Note(self.paragraph(text, rest, lists))]
        } else {
            self.paragraph(text, rest, lists)
        };
        out.extend(if is_note { vec![Block::Note(blocks)] } else { blocks });
        Ok(())
    }

    /// Reads the lines that continue `first`.
    fn paragraph(&self, first: &str, rest: &mut Rest, lists: &[&str]) -> Vec<Block> {
        let more = take_until(rest, |text| {
            let starts_item =
                || item(text).is_some_and(|item| !lists.is_empty() || item.marker == "*");
            ["", "+", ERRORS_MARK].contains(&text)
                || text.starts_with("include::")
                || is_delimiter(text)
                || is_header(text)
                || is_attribute_entry(text)
                || starts_item()
        });
        let lines: Vec<_> =
            [first].into_iter().chain(more.iter().map(|line| line.text())).collect();
        let content = self.inline(lines.join("\n").trim());
        if content.is_empty() { Vec::new() } else { vec![Block::Paragraph(content)] }
    }

    fn list(&mut self, marker: &str, rest: &mut Rest, around: &[&str]) -> Result<Block> {
        let lists = [around, &[marker]].concat();
        let mut items: Vec<(Vec<Inline>, Vec<Block>)> = Vec::new();
        loop {
            let mut ahead = *rest;
            let gap = take_until(&mut ahead, |text| !text.is_empty()).len();
            let Some((&line, after)) = ahead.split_first() else { break };
            match (item(line.text()), items.last_mut()) {
                (Some(next), _) if next.marker == marker => {
                    *rest = after;
                    let term = self.inline(next.term.unwrap_or_default());
                    items.push((term, self.paragraph(next.text, rest, &lists)));
                }
                (Some(next), Some((_, blocks))) if !lists.contains(&next.marker) => {
                    *rest = ahead;
                    blocks
                        .push(self.nested(line, |parser| parser.list(next.marker, rest, &lists))?);
                }
                (None, Some((_, blocks))) if line.text() == "+" => {
                    *rest = after;
                    self.block(rest, &lists, blocks)?;
                }
                // A term's text may follow a blank line, and an include may stand between items.
                (None, Some((_, blocks)))
                    if (blocks.is_empty() && heading(line.text()).is_none())
                        || (gap == 0 && line.text().starts_with("include::")) =>
                {
                    self.block(rest, &lists, blocks)?
                }
                _ => break,
            }
        }
        if marker.starts_with(':') {
            return Ok(Block::Definitions(items));
        }
        let items = items.into_iter().map(|(_, blocks)| blocks).collect();
        Ok(Block::List { ordered: marker.ends_with('.'), items })
    }
}

fn is_attribute_entry(text: &str) -> bool {
    let name = text.strip_prefix(':').and_then(|rest| rest.split_once(':'));
    name.is_some_and(|(name, _)| !name.is_empty() && !name.contains(' '))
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
