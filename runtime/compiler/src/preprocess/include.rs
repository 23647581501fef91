//! Finds and opens included files.

use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use super::lexer::tokenize;
use super::token::{Punct, Token, TokenKind};
use super::{OpenFile, Preprocessor};
use crate::diagnostics::Result;
use crate::limits;
use crate::source::Position;

/// The operand of `#include`.
pub(super) struct HeaderName {
    name: String,
    is_quoted: bool,
}

/// The outcome of looking for a header.
pub(super) enum Search {
    Found(PathBuf, Rc<[u8]>),
    /// It has `#pragma once`, and has been included.
    Spent,
    Missing,
}

impl Preprocessor<'_, '_> {
    pub(super) fn include(&mut self, directive: Token, line: &[Token]) -> Result<()> {
        let header = self.header_name(directive, line)?;
        let position = line.first().unwrap_or(&directive).position;
        let message = match self.search(&header, position)? {
            Search::Spent => return Ok(()),
            Search::Missing => format!("'{}' is not found", header.name),
            Search::Found(..) if self.files.len() > limits::INCLUDE_DEPTH => {
                format!("includes nest more than {} deep", limits::INCLUDE_DEPTH)
            }
            Search::Found(path, bytes) => {
                self.open(path, bytes, Some(position));
                return Ok(());
            }
        };
        Err(self.session.diagnostics.fatal(position, message))
    }

    /// Makes `bytes` the file that tokens come from.
    pub(super) fn open(&mut self, path: PathBuf, bytes: Rc<[u8]>, included_at: Option<Position>) {
        let file = self.session.sources.add_file(&path.to_string_lossy(), &bytes, included_at);
        let tokens = tokenize(&self.session.sources.text(file), file, &mut self.session.names);
        self.files.push(OpenFile { path, bytes, tokens, next: 0, conditionals: Vec::new() });
    }

    /// Counts a file towards the limit on source.
    pub(super) fn count_source(
        &mut self,
        bytes: usize,
        position: impl FnOnce(&mut Self) -> Position,
    ) -> Result<()> {
        self.source_bytes += bytes.max(limits::BYTES_PER_INCLUSION);
        if self.source_bytes > limits::SOURCE_BYTES {
            let position = position(self);
            let message = format!(
                "the source and what it includes exceed {} MiB",
                limits::SOURCE_BYTES >> 20
            );
            return Err(self.session.diagnostics.fatal(position, message));
        }
        Ok(())
    }

    /// Reads `"name"` or `<name>`, which macros may produce.
    pub(super) fn header_name(&mut self, directive: Token, line: &[Token]) -> Result<HeaderName> {
        let tokens = match line.first() {
            Some(first) if first.kind == TokenKind::Word => {
                self.expand_in_isolation(line.to_vec())?
            }
            _ => line.to_vec(),
        };
        match (tokens.first(), tokens.iter().position(|token| token.is(Punct::Greater))) {
            (Some(first), _) if first.kind == TokenKind::String => Ok(HeaderName {
                name: self.session.names[first.text].trim_matches('"').into(),
                is_quoted: true,
            }),
            (Some(first), Some(close)) if first.is(Punct::Less) => {
                Ok(HeaderName { name: self.spell(&tokens[1..close]), is_quoted: false })
            }
            _ => Err(self.session.error(directive.position, "expected \"file\" or <file>")),
        }
    }

    /// Looks beside the including file, then under the bare name, then in the `-I` folders.
    pub(super) fn search(&mut self, header: &HeaderName, position: Position) -> Result<Search> {
        let beside =
            self.files.last().and_then(|file| file.path.parent()).filter(|_| header.is_quoted);
        let listed = self.session.options.include_folders.iter().map(Path::new);
        let paths = beside
            .into_iter()
            .chain([Path::new("")])
            .chain(listed)
            .map(|folder| folder.join(&header.name));
        // No file system resolves `..` for a header in memory.
        let mut paths: Vec<_> =
            paths.flat_map(|path| [path.clone(), without_dots(&path)]).collect();
        paths.dedup_by(|later, earlier| later.as_os_str() == earlier.as_os_str());
        for path in paths {
            if self.once_paths.contains(&path) {
                return Ok(Search::Spent);
            }
            let Some(bytes) = (self.read)(&path.to_string_lossy()) else { continue };
            self.count_source(bytes.len(), |_| position)?;
            if self.once_contents.contains(&bytes[..]) {
                self.once_paths.insert(path);
                return Ok(Search::Spent);
            }
            return Ok(Search::Found(path, bytes.into()));
        }
        Ok(Search::Missing)
    }
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => {
                plain.pop();
            }
            _ => plain.push(component),
        }
    }
    plain
}
