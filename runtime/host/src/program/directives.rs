//! Finds the preprocessor's directives in a text, without running any of them.

use std::ops::Range;

/// A line that starts with `#`, outside any comment.
pub(super) struct Directive<'a> {
    /// Such as `include` or `endif`.
    pub name: &'a str,
    /// Where the `#` is.
    pub start: usize,
    /// Where the line break that ends it is.
    pub end: usize,
    /// What an `#include` names, unless a macro gives that.
    pub header: Option<Header<'a>>,
}

impl Directive<'_> {
    /// `text` is what the directive was found in.
    pub fn is_pragma_once(&self, text: &str) -> bool {
        let mut words = text[self.start + 1..self.end].split_whitespace();
        self.name == "pragma" && words.nth(1) == Some("once")
    }
}

/// The file name in an `#include`.
#[derive(Clone)]
pub(super) struct Header<'a> {
    pub name: &'a str,
    /// Whether it is in quotes, and not in angle brackets.
    pub quoted: bool,
    /// Where the name is, with its quotes or brackets.
    pub span: Range<usize>,
}

/// Every directive in `text`, also those that a false condition would skip.
pub(super) fn directives(text: &str) -> Vec<Directive<'_>> {
    let (mut scanner, mut found) = (Scanner { text, at: 0 }, Vec::new());
    while !scanner.rest().is_empty() {
        scanner.skip_spaces();
        let start = scanner.at;
        if scanner.skip("#") {
            scanner.skip_spaces();
            let name = scanner.word();
            scanner.skip_spaces();
            let header = if name == "include" { scanner.header() } else { None };
            scanner.skip_to_line_break();
            found.push(Directive { name, start, end: scanner.at, header });
        } else {
            scanner.skip_to_line_break();
        }
        scanner.skip_char();
    }
    found
}

/// The number of line breaks, each of which is LF, CR or both.
pub(super) fn count_line_breaks(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix);
        if found {
            self.at += prefix.len();
        }
        found
    }

    fn skip_char(&mut self) {
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
    }

    fn is_at_line_break(&self) -> bool {
        self.rest().is_empty() || self.rest().starts_with(['\n', '\r'])
    }

    /// Skips a backslash that joins two lines.
    fn skip_splice(&mut self) -> bool {
        self.skip("\\\r\n") || self.skip("\\\n") || self.skip("\\\r")
    }

    fn skip_block_comment(&mut self) -> bool {
        let found = self.skip("/*");
        if found {
            self.at += self.rest().find("*/").map_or(self.rest().len(), |end| end + 2);
        }
        found
    }

    fn skip_spaces(&mut self) {
        while self.skip(" ") || self.skip("\t") || self.skip_splice() || self.skip_block_comment() {
        }
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let word = &rest[..rest.len() - after.len()];
        self.at += word.len();
        word
    }

    fn header(&mut self) -> Option<Header<'a>> {
        let quoted = self.rest().starts_with('"');
        let inside = self.rest().strip_prefix(['"', '<'])?;
        let closer = if quoted { '"' } else { '>' };
        let (name, after) = inside.split_at(inside.find([closer, '\n', '\r'])?);
        if !after.starts_with(closer) {
            return None;
        }
        let span = self.at..self.at + name.len() + 2;
        self.at = span.end;
        Some(Header { name, quoted, span })
    }

    /// Moves to the next line break that is neither spliced nor inside a block comment.
    fn skip_to_line_break(&mut self) {
        while !self.is_at_line_break() {
            if self.skip("//") {
                self.skip_line_comment();
            } else if self.skip("\"") {
                self.skip_literal("\"");
            } else if self.skip("'") {
                self.skip_literal("'");
            } else if !self.skip_splice() && !self.skip_block_comment() {
                self.skip_char();
            }
        }
    }

    fn skip_line_comment(&mut self) {
        while !self.is_at_line_break() {
            if !self.skip_splice() {
                self.skip_char();
            }
        }
    }

    /// Skips the rest of a string or a character constant, which ends with its line at the latest.
    fn skip_literal(&mut self, quote: &str) {
        while !self.is_at_line_break() && !self.skip(quote) {
            if !self.skip_splice() {
                self.skip("\\");
                self.skip_char();
            }
        }
    }
}
