//! A first look at a file, before the XML parser: its DOCTYPE, its entity references and its limits.
//!
//! The pages are not well-formed as they stand, and the parser recurses, so this cannot be left to it.

use std::ops::Range;

use crate::{Error, Result, SourceFile};

/// How large one page or fragment may be. The largest of Khronos's has 73 kB.
pub const MAX_PAGE_BYTES: usize = 1 << 20;
/// How deep elements may nest in one file.
pub const MAX_DEPTH: usize = 64;
/// How many attributes one element may have.
pub const MAX_ATTRIBUTES: usize = 32;

/// One file of a folder of pages, with the places that need work before it can be parsed.
pub(super) struct File<'a> {
    pub source: &'a SourceFile,
    pub text: &'a str,
    /// Where the content starts: after the XML declaration and the DOCTYPE.
    pub body: usize,
    /// The end of the name of the first element, and that element's whole start tag.
    pub root: Option<(usize, Range<usize>)>,
    /// A page has an XML declaration, a DOCTYPE or a `refentry` root. The rest are fragments.
    pub is_page: bool,
    /// The entities that the DOCTYPE declares, each with the file that it includes.
    pub includes: Vec<(String, String)>,
    /// Each `&name;` outside comments and CDATA, but for character numbers.
    pub references: Vec<Range<usize>>,
}

impl<'a> File<'a> {
    pub fn scan(source: &'a SourceFile) -> Result<Self> {
        let mut file = Self {
            source,
            text: source.text(),
            body: 0,
            root: None,
            is_page: false,
            includes: Vec::new(),
            references: Vec::new(),
        };
        if file.text.len() > MAX_PAGE_BYTES {
            return Err(file.error(
                MAX_PAGE_BYTES,
                format!("the file is larger than the limit of {MAX_PAGE_BYTES} bytes"),
            ));
        }
        file.scan_prolog()?;
        file.scan_body()?;
        match &file.root {
            Some((name_end, tag)) => {
                file.is_page |= &file.text[tag.start..*name_end] == "<refentry"
            }
            None if file.is_page || file.text.trim().is_empty() => {
                return Err(file.error(file.text.len(), "the file ends before its first element"));
            }
            None => {}
        }
        Ok(file)
    }

    pub fn error(&self, offset: usize, message: impl Into<String>) -> Error {
        self.source.locate(offset).error(message.into())
    }

    /// The offset just after the next `end`, for the construct that opens at `start`.
    fn after(&self, start: usize, end: &str, what: &str) -> Result<usize> {
        let rest = &self.text[start..];
        rest.find(end)
            .map(|at| start + at + end.len())
            .ok_or_else(|| self.error(start, format!("this {what} is never closed")))
    }

    /// Reads the declarations. Some pages close the DOCTYPE before its `[`, so brackets are not matched.
    fn scan_prolog(&mut self) -> Result<()> {
        let mut at = 0;
        let mut in_doctype = false;
        loop {
            at = self.text.len() - self.text[at..].trim_start().len();
            let rest = &self.text[at..];
            if rest.starts_with("<?") {
                self.is_page = true;
                at = self.after(at, "?>", "declaration")?;
            } else if rest.starts_with("<!--") {
                at = self.after(at + 4, "-->", "comment")?;
            } else if rest.starts_with("<!DOCTYPE") {
                (self.is_page, in_doctype) = (true, true);
                let length = rest.find(['[', '>']);
                at += length.ok_or_else(|| self.error(at, "this DOCTYPE is never closed"))?;
            } else if in_doctype && rest.starts_with(['[', ']', '>']) {
                at += 1;
            } else if in_doctype && rest.starts_with("<!ENTITY") {
                let end = self.after(at, ">", "entity declaration")?;
                let include = self.include(at, end)?;
                self.includes.push(include);
                at = end;
            } else {
                self.body = if self.is_page { at } else { 0 };
                return Ok(());
            }
        }
    }

    fn include(&self, start: usize, end: usize) -> Result<(String, String)> {
        let words: Vec<&str> = self.text[start..end - 1].split_whitespace().collect();
        match words[..] {
            [_, name, "SYSTEM", file] => Ok((name.into(), file.trim_matches(['"', '\'']).into())),
            _ => Err(self.error(
                start,
                "only entities of the form `<!ENTITY name SYSTEM \"file.xml\">` are read",
            )),
        }
    }

    fn scan_body(&mut self) -> Result<()> {
        let bytes = self.text.as_bytes();
        let mut at = self.body;
        let length = bytes.len();
        let mut depth = 0_usize;
        let mut references = Vec::new();
        let mut root = None;
        while at < length {
            match bytes[at] {
                b'&' => at = self.reference(at, &mut references)?,
                b'<' => match &bytes[at + 1..] {
                    [b'!', b'-', b'-', ..] => at = self.after(at + 4, "-->", "comment")?,
                    [b'!', b'[', ..] => at = self.after(at, "]]>", "CDATA section")?,
                    [b'?', ..] => at = self.after(at, "?>", "instruction")?,
                    [b'/', ..] => {
                        depth = depth.saturating_sub(1);
                        at += 2;
                    }
                    _ => {
                        let end = self.start_tag(at, &mut references)?;
                        if root.is_none() {
                            let name = self.text[at..end].find([' ', '\t', '\n', '/', '>']);
                            root = name.map(|name| (at + name, at..end));
                        }
                        depth += usize::from(bytes[end - 2] != b'/');
                        if depth > MAX_DEPTH {
                            return Err(self.error(
                                at,
                                format!("elements nest deeper than the limit of {MAX_DEPTH}"),
                            ));
                        }
                        at = end;
                    }
                },
                _ => at += 1,
            }
        }
        (self.references, self.root) = (references, root);
        Ok(())
    }

    /// The offset just after the start tag at `start`.
    fn start_tag(&self, start: usize, references: &mut Vec<Range<usize>>) -> Result<usize> {
        let bytes = self.text.as_bytes();
        let mut at = start;
        let length = bytes.len();
        let mut quote = 0;
        let mut attributes = 0;
        while at < length {
            match bytes[at] {
                b'&' => {
                    self.reference(at, references)?;
                }
                b'>' if quote == 0 => return Ok(at + 1),
                byte @ (b'"' | b'\'') if quote == 0 => {
                    quote = byte;
                    attributes += 1;
                    if attributes > MAX_ATTRIBUTES {
                        return Err(self.error(
                            start,
                            format!("more attributes than the limit of {MAX_ATTRIBUTES}"),
                        ));
                    }
                }
                byte if byte == quote => quote = 0,
                _ => {}
            }
            at += 1;
        }
        Err(self.error(start, "this tag is never closed"))
    }

    /// Notes the reference at `start`, and gives the offset after it.
    fn reference(&self, start: usize, references: &mut Vec<Range<usize>>) -> Result<usize> {
        let name = &self.text[start + 1..];
        match name.find(|c: char| !c.is_alphanumeric() && !"#_-.".contains(c)) {
            Some(length) if length > 0 && name[length..].starts_with(';') => {
                if !name.starts_with('#') {
                    references.push(start..start + length + 2);
                }
                Ok(start + length + 2)
            }
            _ => Err(self.error(start, "`&` starts no entity reference; write `&amp;`")),
        }
    }
}
