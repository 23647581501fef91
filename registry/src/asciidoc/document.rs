//! The part of AsciiDoc's structure that carries facts: sections, paragraphs and tables.

use std::collections::BTreeMap;

use super::{
    preprocess::{self, Line},
    table::Table,
};
use crate::{Error, Result, model::Source};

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

impl Paragraph {
    /// The text after the bullet, if this is a list item.
    pub fn list_item(&self) -> Option<&str> {
        list_item(&self.text)
    }
}

fn list_item(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches('*');
    (rest.len() < text.len() && rest.starts_with([' ', '\t'])).then(|| rest.trim_start())
}

/// Gathers lines into paragraphs.
#[derive(Default)]
pub(super) struct Paragraphs {
    pub done: Vec<Paragraph>,
    open: bool,
}

impl Paragraphs {
    pub fn close(&mut self) {
        self.open = false;
    }

    pub fn push(&mut self, line: Line) {
        if line.text.is_empty() {
            return self.close();
        }
        let continues = self.open && list_item(line.text).is_none();
        match self.done.last_mut() {
            Some(last) if continues && last.guard.as_deref() == line.guard => {
                last.text.extend([" ", line.text])
            }
            _ => {
                let guard = line.guard.map(str::to_owned);
                self.done.push(Paragraph { line: line.number, text: line.text.into(), guard });
            }
        }
        self.open = true;
    }
}

/// Whether the line is the fence of a listing, a literal block or a passthrough block.
pub(super) fn is_fence(text: &str) -> bool {
    matches!(text.as_bytes(), [mark @ (b'-' | b'.' | b'+'), rest @ ..] if rest.len() >= 3 && rest.iter().all(|byte| byte == mark))
}

impl Document {
    /// Parses `text`, the contents of the file `path`.
    ///
    /// # Errors
    /// No text, or a table, block or conditional that is never closed: the signs of a cut-off file.
    pub fn parse(path: &str, text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Err(Error::at(path, 1, "the file is empty"));
        }
        let lines = preprocess::lines(path, text)?;
        let mut parser =
            Parser { document: Self { path: path.into(), ..Self::default() }, ..Parser::default() };
        let mut rest = &lines[..];
        while let Some((line, after)) = rest.split_first() {
            rest = &after[parser.line(*line, after)?..];
        }
        if let Some(line) = parser.open_block {
            return Err(Error::at(path, line, "this block has no closing `--`"));
        }
        parser.end_section();
        Ok(parser.document)
    }

    /// The file as the source of a fact, such as `asciidoc:api/embedded_profile.asciidoc`.
    pub fn source(&self) -> Source {
        Source::new("asciidoc", self.path.split_once('/').map_or(&self.path, |(_, file)| file))
    }

    /// Every table, in order.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.sections.iter().flat_map(|section| &section.tables)
    }
}

#[derive(Default)]
struct Parser<'a> {
    document: Document,
    section: Section,
    paragraphs: Paragraphs,
    /// The anchor, title and attribute lines that the next block takes.
    headers: Vec<&'a str>,
    open_block: Option<usize>,
}

impl<'a> Parser<'a> {
    /// Reads what starts at `line`, and says how many lines of `after` that took.
    fn line(&mut self, line: Line<'a>, after: &[Line<'a>]) -> Result<usize> {
        let text = line.text;
        let starts_block = !self.paragraphs.open;
        match text.as_bytes() {
            [b'|', b'=', b'=', b'=', ..] => {
                let length = self.closed(line, after, "table", |text| text.starts_with("|==="))?;
                self.section.tables.push(Table::parse(
                    line.number,
                    &self.headers,
                    &after[..length],
                ));
                self.headers.clear();
                self.paragraphs.close();
                return Ok(length + 1);
            }
            [b'-' | b'.' | b'+', ..] if is_fence(text) => {
                self.headers.clear();
                self.paragraphs.close();
                return Ok(self.closed(line, after, "listing", |end| end == text)? + 1);
            }
            [b':', ..] if starts_block && text[1..].contains(':') => {
                return Ok(self.attribute(line, after));
            }
            b"--" => {
                self.open_block = self.open_block.xor(Some(line.number));
                self.paragraphs.close();
                if self.open_block.is_none() && self.section.refpage.is_some() {
                    self.end_section();
                }
            }
            [b'=', ..] if starts_block && text.trim_start_matches('=').starts_with(' ') => {
                self.end_section()
            }
            [b'[', .., b']'] if starts_block || text.starts_with("[[") || text.contains('=') => {
                self.paragraphs.close();
                if let Some((_, rest)) = text.split_once("refpage='") {
                    self.end_section();
                    self.section.refpage = rest.split('\'').next().map(str::to_owned);
                } else {
                    self.headers.push(text);
                }
            }
            [b'.', second, ..] if starts_block && !b". ".contains(second) => {
                self.headers.push(text)
            }
            [] => self.paragraphs.close(),
            _ => match text.strip_prefix("include::") {
                Some(target) => {
                    self.section.includes.extend(target.split('[').next().map(str::to_owned))
                }
                None => {
                    self.headers.clear();
                    self.paragraphs.push(line);
                }
            },
        }
        Ok(0)
    }

    /// How many lines come before the one that closes the block.
    fn closed(
        &self,
        start: Line,
        after: &[Line],
        what: &str,
        is_end: impl Fn(&str) -> bool,
    ) -> Result<usize> {
        let length = after.iter().position(|line| is_end(line.text));
        length.ok_or_else(|| {
            Error::at(&self.document.path, start.number, format!("this {what} is never closed"))
        })
    }

    /// Reads `:name: value`, whose lines continue after a backslash.
    fn attribute(&mut self, line: Line, after: &[Line]) -> usize {
        let (name, mut part) = line.text[1..].split_once(':').unwrap_or_default();
        let (mut value, mut taken) = (String::new(), 0);
        while let (Some(start), Some(next)) = (part.strip_suffix('\\'), after.get(taken)) {
            value.push_str(start);
            part = next.text;
            taken += 1;
        }
        value.push_str(part);
        self.document.attributes.insert(name.into(), value.trim().into());
        taken
    }

    fn end_section(&mut self) {
        self.section.paragraphs = std::mem::take(&mut self.paragraphs).done;
        self.document.sections.push(std::mem::take(&mut self.section));
        self.headers.clear();
    }
}
