//! The source map: the text of every file, and the way from a token back to its line, its macros and its includes.

use std::sync::Arc;

/// One inclusion of a file. A file that is included twice has two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FileId(u32);

impl FileId {
    pub fn start(self) -> Position {
        Position { file: self, ..Position::default() }
    }
}

/// One use of a macro. The default stands for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ExpansionId(u32);

/// Where a token is spelled, and which use of a macro brought it to its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub file: FileId,
    pub offset: u32,
    pub expansion: ExpansionId,
}

/// A use of a macro.
pub(crate) struct Expansion {
    pub name: Arc<str>,
    /// The macro's name at the use, which may itself lie in a macro.
    pub used_at: Position,
    /// The use that is written in a file and led to this one.
    outermost: Position,
}

/// A position as people read it, after any `#line`.
pub(crate) struct LineAndColumn<'a> {
    pub file: &'a Arc<str>,
    pub line: u32,
    /// Counts bytes from one.
    pub column: u32,
    /// The whole line, without its end.
    pub text: &'a str,
}

/// The effect of a `#line` directive.
struct Renumbering {
    /// The index of the first line that it applies to.
    from: usize,
    line: u32,
    name: Arc<str>,
}

struct File {
    name: Arc<str>,
    text: Arc<str>,
    line_starts: Vec<u32>,
    renumberings: Vec<Renumbering>,
    included_at: Option<Position>,
}

impl File {
    fn line_index(&self, offset: u32) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }
}

/// The files and macro uses of one compilation.
#[derive(Default)]
pub(crate) struct SourceMap {
    files: Vec<File>,
    expansions: Vec<Expansion>,
    /// The positions that the IR refers to by number.
    marks: Vec<Position>,
}

impl SourceMap {
    /// Adds a file without its byte order mark, and with every line ending in a line feed.
    pub fn add_file(&mut self, name: &str, bytes: &[u8], included_at: Option<Position>) -> FileId {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let later_lines = text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
        let line_starts = std::iter::once(0).chain(later_lines).collect();
        self.files.push(File {
            name: name.into(),
            text: text.into(),
            line_starts,
            renumberings: vec![],
            included_at,
        });
        FileId(self.files.len() as u32 - 1)
    }

    pub fn text(&self, file: FileId) -> Arc<str> {
        self.file(file).text.clone()
    }

    pub fn included_at(&self, file: FileId) -> Option<Position> {
        self.file(file).included_at
    }

    pub fn add_expansion(&mut self, name: Arc<str>, used_at: Position) -> ExpansionId {
        self.expansions.push(Expansion { name, used_at, outermost: self.outermost(used_at) });
        ExpansionId(self.expansions.len() as u32)
    }

    /// The use of the macro whose body holds `position`.
    pub fn expansion(&self, position: Position) -> Option<&Expansion> {
        position.expansion.0.checked_sub(1).map(|index| &self.expansions[index as usize])
    }

    /// The place outside all macro bodies that led to `position`.
    pub fn outermost(&self, position: Position) -> Position {
        self.expansion(position).map_or(position, |expansion| expansion.outermost)
    }

    /// The position just after a token of `length` bytes at `position`, or that of its macro.
    pub fn after(&self, position: Position, length: usize) -> Position {
        if self.expansion(position).is_some() {
            return position;
        }
        let place = self.locate(position);
        let rest_of_line = place.text.len() + 1 - place.column as usize;
        Position { offset: position.offset + length.min(rest_of_line) as u32, ..position }
    }

    /// Gives the number `line`, and perhaps another file name, to the line after the one at `directive`.
    pub fn renumber(&mut self, directive: Position, line: u32, name: Option<&str>) {
        let name = name.map_or_else(|| self.locate(directive).file.clone(), Arc::from);
        let file = &mut self.files[directive.file.0 as usize];
        file.renumberings.push(Renumbering {
            from: file.line_index(directive.offset) + 1,
            line,
            name,
        });
    }

    /// Where the token at `position` is spelled.
    pub fn locate(&self, position: Position) -> LineAndColumn<'_> {
        let file = self.file(position.file);
        let index = file.line_index(position.offset);
        let start = file.line_starts[index];
        let end =
            file.line_starts.get(index + 1).map_or(file.text.len(), |&next| next as usize - 1);
        let earlier = file.renumberings.partition_point(|renumbering| renumbering.from <= index);
        let (name, line) = match file.renumberings[..earlier].last() {
            Some(last) => (&last.name, last.line.saturating_add((index - last.from) as u32)),
            None => (&file.name, index as u32 + 1),
        };
        LineAndColumn {
            file: name,
            line,
            column: position.offset - start + 1,
            text: &file.text[start as usize..end],
        }
    }

    /// A number for `position` that fits into the IR. Zero is no position.
    pub fn mark(&mut self, position: Position) -> u32 {
        if self.marks.last() != Some(&position) {
            self.marks.push(position);
        }
        self.marks.len() as u32
    }

    pub fn marked(&self, mark: u32) -> Option<Position> {
        self.marks.get(mark.checked_sub(1)? as usize).copied()
    }

    fn file(&self, file: FileId) -> &File {
        &self.files[file.0 as usize]
    }
}
