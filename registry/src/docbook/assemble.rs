//! Makes one well-formed text of a page and its includes, remembering where each piece came from.

use std::{collections::BTreeMap, ops::Range};

use super::scan::File;
use crate::{Error, Result};

/// How large a page may grow by its includes.
pub const MAX_EXPANDED_BYTES: usize = 2 << 20;

/// The entities of XML itself, which the parser expands.
const PREDEFINED: [&str; 5] = ["amp", "apos", "gt", "lt", "quot"];

/// The entities that the pages take from their DTD, which is a web address and is never read.
const CHARACTERS: [(&str, &str); 8] = [
    ("copy", "©"),
    ("ge", "≥"),
    ("hellip", "…"),
    ("infin", "∞"),
    ("le", "≤"),
    ("pi", "π"),
    ("plusmn", "±"),
    ("reg", "®"),
];

const XLINK: &str = " xmlns:xlink=\"http://www.w3.org/1999/xlink\"";

/// The text of a page with its includes pasted in, or of a fragment with a root put around it.
pub(super) struct Assembly<'a> {
    text: String,
    /// Where each copied piece starts in `text`, and in the file that it is from. Never empty.
    pieces: Vec<(usize, &'a File<'a>, usize)>,
}

impl<'a> Assembly<'a> {
    /// `folder` holds the files beside `file`, by name: nothing else can be included.
    pub fn new(file: &'a File<'a>, folder: &'a BTreeMap<&str, File<'a>>) -> Result<Self> {
        let mut this = Self {
            text: String::with_capacity(file.text.len() + 64),
            pieces: vec![(0, file, file.body)],
        };
        let end = file.text.len();
        match &file.root {
            Some((name_end, tag)) if file.is_page => {
                this.copy(file, file.body..*name_end);
                // Some pages use the prefix outside the element that declares it.
                if !file.text[tag.clone()].contains("xmlns:xlink") {
                    this.text.push_str(XLINK);
                }
                this.expand(file, *name_end, folder)?;
            }
            _ => {
                this.text.extend(["<fragment", XLINK, ">"]);
                this.expand(file, 0, folder)?;
                this.copy(file, end..end);
                this.text.push_str("</fragment>");
            }
        }
        Ok(this)
    }

    fn copy(&mut self, file: &'a File<'a>, range: Range<usize>) {
        self.pieces.push((self.text.len(), file, range.start));
        self.text.push_str(&file.text[range]);
    }

    fn expand(
        &mut self,
        file: &'a File<'a>,
        from: usize,
        folder: &'a BTreeMap<&str, File<'a>>,
    ) -> Result<()> {
        let includes: BTreeMap<&str, &str> =
            file.includes.iter().map(|(name, file)| (&**name, &**file)).collect();
        let mut copied = from;
        for reference in file.references.iter().filter(|reference| reference.start >= from) {
            let name = &file.text[reference.start + 1..reference.end - 1];
            if PREDEFINED.contains(&name) {
                continue;
            }
            let error = |message: String| file.error(reference.start, message);
            self.copy(file, copied..reference.start);
            copied = reference.end;
            if let Some(&target) = includes.get(name) {
                // A fragment declares no entities, so this recursion is one level deep.
                let fragment = folder.get(target).filter(|fragment| !fragment.is_page);
                let fragment = fragment.ok_or_else(|| {
                    error(format!(
                        "`&{name};` includes `{target}`, which is not a fragment in this folder"
                    ))
                })?;
                if self.text.len() + fragment.text.len() > MAX_EXPANDED_BYTES {
                    return Err(error(format!(
                        "includes grow the page past the limit of {MAX_EXPANDED_BYTES} bytes"
                    )));
                }
                self.expand(fragment, 0, folder)?;
            } else if let Some((_, character)) =
                CHARACTERS.iter().find(|(entity, _)| *entity == name)
            {
                self.text.push_str(character);
            } else if file.is_page {
                return Err(error(format!("the entity `&{name};` is not declared")));
            } else {
                return Err(error(format!(
                    "`&{name};` is no known character, and includes do not nest"
                )));
            }
        }
        self.copy(file, copied..file.text.len());
        Ok(())
    }

    /// The file, and the offset in it, of an offset in the assembled text.
    pub fn origin(&self, offset: usize) -> (&'a File<'a>, usize) {
        let index = self.pieces.partition_point(|piece| piece.0 <= offset) - 1;
        let (start, file, from) = self.pieces[index];
        (file, from + (offset - start))
    }

    pub fn parse(&self) -> Result<roxmltree::Document<'_>> {
        roxmltree::Document::parse(&self.text).map_err(|error| self.locate(&error))
    }

    fn locate(&self, error: &roxmltree::Error) -> Error {
        use roxmltree::Error::{NoRootNode, UnclosedRootNode, UnexpectedEndOfStream};
        let position = error.pos();
        let offset = if matches!(error, NoRootNode | UnclosedRootNode | UnexpectedEndOfStream) {
            self.text.len()
        } else {
            let rows = self.text.split_inclusive('\n').take(position.row as usize - 1);
            let row: usize = rows.map(str::len).sum();
            let column = self.text[row..].char_indices().nth(position.col as usize - 1);
            column.map_or(self.text.len(), |(column, _)| row + column)
        };
        let (file, offset) = self.origin(offset);
        // The parser's own position counts lines of the assembled text.
        file.error(offset, error.to_string().replace(&format!(" at {position}"), ""))
    }
}
