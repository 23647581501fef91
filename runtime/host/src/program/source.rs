//! Joining texts into one source, so that each finds its headers and a build log has each text's own
//! name and line numbers.

use std::path::{Component, Path, PathBuf};

use super::directives::{Header, count_line_breaks, directives};
use crate::{Error, Result};

/// What NVIDIA's compiler calls the whole source. Its log takes no notice of `#line`.
const WHOLE_IN_LOG: &str = "<kernel>:";

/// Texts that include each other are copied into each other, up to these limits.
const MOST_COPIED_BYTES: usize = 64 << 20;
const MOST_COPIES: usize = 10_000;
const MOST_INCLUDE_DEPTH: usize = 200;

/// One source for the driver.
#[derive(Clone, Default)]
pub(super) struct Source {
    pub text: String,
    pub lines: Lines,
}

/// Which text each line of the whole source came from.
#[derive(Clone, Default)]
pub(super) struct Lines(Vec<Run>);

/// Lines of the whole that follow each other in one text.
#[derive(Clone)]
struct Run {
    name: String,
    first_in_whole: usize,
    first_in_text: usize,
}

impl Source {
    /// A text that is in no file, and so has no header beside it.
    pub fn alone(name: &str, text: &str) -> Self {
        let mut writer = Writer::default();
        writer.mark(name, 1);
        writer.push(without_bom(text));
        writer.push("\n\n");
        writer.source
    }

    /// The `(name, text)` pairs as one source, in order.
    ///
    /// An `#include "x"` stands for the pair of that name, else for the file beside the includer,
    /// else for what the compiler finds. A pair that has been included is not repeated in its turn.
    pub fn join(files: &[(&str, &str)]) -> Result<Self> {
        Self::join_all(files, &[])
    }

    /// One `(name, text)`, whose `headers` the driver is given. They hide files that lie beside it.
    pub fn with_headers(file: (&str, &str), headers: &[&str]) -> Result<Self> {
        Self::join_all(&[file], headers)
    }

    fn join_all(files: &[(&str, &str)], headers: &[&str]) -> Result<Self> {
        let mut joiner = Joiner {
            files,
            headers,
            paths: files.iter().map(|(name, _)| normalized(Path::new(name))).collect(),
            included: vec![false; files.len()],
            turn: 0,
            open: Vec::new(),
            copies: 0,
            copied_bytes: 0,
            writer: Writer::default(),
        };
        for turn in 0..files.len() {
            joiner.turn = turn;
            joiner.write_in_turn()?;
        }
        Ok(joiner.writer.source)
    }
}

pub(super) fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// Builds a source, and counts its lines.
#[derive(Default)]
struct Writer {
    source: Source,
    line_breaks: usize,
}

impl Writer {
    fn push(&mut self, text: &str) {
        let joins_a_break = self.source.text.ends_with('\r') && text.starts_with('\n');
        self.line_breaks += count_line_breaks(text) - usize::from(joins_a_break);
        self.source.text += text;
    }

    /// At the start of a line, says that what follows is `line` of the text `name`.
    fn mark(&mut self, name: &str, line: usize) {
        // `?` could start a trigraph.
        let name = name.replace(['\\', '"', '?'], "_").replace(char::is_control, " ");
        self.push(&format!("#line {line} \"{name}\"\n"));
        let run = Run { name, first_in_whole: self.line_breaks + 1, first_in_text: line };
        self.source.lines.0.push(run);
    }
}

struct Joiner<'a> {
    files: &'a [(&'a str, &'a str)],
    /// The names that are left to the driver.
    headers: &'a [&'a str],
    paths: Vec<PathBuf>,
    /// Whether each file has been copied into another.
    included: Vec<bool>,
    /// The file whose turn it is. Those before it are in the source already.
    turn: usize,
    /// The files that are being written, outermost first.
    open: Vec<usize>,
    copies: usize,
    copied_bytes: usize,
    writer: Writer,
}

impl Joiner<'_> {
    fn write_in_turn(&mut self) -> Result<()> {
        if !self.included[self.turn] {
            return self.write_file(self.turn);
        }
        // Only the preprocessor knows whether a condition has skipped the `#include`.
        self.writer.push(&format!("#ifndef {}\n", included_macro(self.turn)));
        self.write_file(self.turn)?;
        self.writer.push("#endif\n");
        Ok(())
    }

    fn write_file(&mut self, index: usize) -> Result<()> {
        let (name, text) = (self.files[index].0, without_bom(self.files[index].1));
        self.open.push(index);
        self.writer.mark(name, 1);
        let (mut done, mut line, mut has_copies) = (0, 1, false);
        // Writes the text up to `keep`, leaves it out up to `resume`, and gives the line there.
        let mut advance = |writer: &mut Writer, keep: usize, resume: usize| {
            writer.push(&text[done..keep]);
            line += count_line_breaks(&text[done..resume]);
            done = resume;
            line
        };
        for directive in directives(text) {
            let is_ours =
                |header: &Header<'_>| header.quoted && !self.headers.contains(&header.name);
            let Some(header) = directive.header.clone().filter(is_ours) else {
                if directive.is_pragma_once(text) {
                    // Compilers warn of it in what they take for the main file.
                    let line = advance(&mut self.writer, directive.start, directive.end);
                    self.writer.push("\n");
                    self.writer.mark(name, line);
                }
                // The mark after a copy may have been skipped with it, so each branch gets its own.
                if has_copies && ["else", "elif", "endif"].contains(&directive.name) {
                    let line = advance(&mut self.writer, directive.end, directive.end);
                    self.writer.push("\n");
                    self.writer.mark(name, line);
                }
                continue;
            };
            if let Some(given) = self.find_given(index, &header) {
                let line = advance(&mut self.writer, directive.start, header.span.end);
                self.writer.push("\n");
                self.include(given)?;
                self.writer.mark(name, line);
                has_copies = true;
            } else if let Some(path) = find_beside(name, &header) {
                advance(&mut self.writer, header.span.start, header.span.end);
                self.writer.push(&format!("\"{path}\""));
            }
        }
        advance(&mut self.writer, text.len(), text.len());
        // The empty line keeps a last backslash from joining the next directive.
        self.writer.push("\n\n");
        self.open.pop();
        Ok(())
    }

    fn find_given(&self, includer: usize, header: &Header<'_>) -> Option<usize> {
        let beside = self.paths[includer].with_file_name(header.name);
        let wanted = [normalized(&beside), normalized(Path::new(header.name))];
        wanted.iter().find_map(|wanted| self.paths.iter().position(|path| path == wanted))
    }

    fn include(&mut self, index: usize) -> Result<()> {
        if index <= self.turn || self.open.contains(&index) {
            return Ok(());
        }
        let (name, text) = self.files[index];
        self.copies += 1;
        self.copied_bytes += text.len();
        if self.copies > MOST_COPIES
            || self.copied_bytes > MOST_COPIED_BYTES
            || self.open.len() > MOST_INCLUDE_DEPTH
        {
            let rule = format!(
                "including {name} passes {MOST_COPIES} copies, {MOST_COPIED_BYTES} bytes or \
                 {MOST_INCLUDE_DEPTH} levels: list each header before the texts that include it"
            );
            return Err(Error::value("clCreateProgramWithSource", "files", rule));
        }
        let guard = included_macro(index);
        let text = without_bom(text);
        // The pragma means nothing in a copy, so the macro does its work.
        let once = directives(text).iter().any(|directive| directive.is_pragma_once(text));
        let condition = if once { format!("!defined({guard})") } else { "1".to_owned() };
        self.writer.push(&format!("#if {condition}\n#define {guard}\n"));
        self.included[index] = true;
        self.write_file(index)?;
        self.writer.push("#endif\n");
        Ok(())
    }
}

/// The macro that is defined once the preprocessor has reached a copy of the file.
fn included_macro(index: usize) -> String {
    format!("CLSPEC_INCLUDED_{index}")
}

/// The whole path of a header that lies beside the file `includer`.
///
/// A whole path works where `-I` does not: PoCL 3.1 takes no folder with a space in its name.
fn find_beside(includer: &str, header: &Header<'_>) -> Option<String> {
    let path = std::path::absolute(Path::new(includer).with_file_name(header.name)).ok()?;
    let text = path.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
    (path.is_file() && !text.contains(['"', '\n', '\r'])).then_some(text)
}

/// A name without `.` and `..`, so that two spellings of it are equal.
fn normalized(name: &Path) -> PathBuf {
    let mut path = PathBuf::new();
    for component in name.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => drop(path.pop()),
            other => path.push(other),
        }
    }
    path
}

impl Lines {
    /// Turns each place in `log` that counts lines in the whole into a place in one of the texts.
    pub fn restore(&self, log: &str) -> String {
        let mut pieces = log.split(WHOLE_IN_LOG);
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |restored, piece| {
            restored + &self.place(piece).unwrap_or_else(|| format!("{WHOLE_IN_LOG}{piece}"))
        })
    }

    fn place(&self, piece: &str) -> Option<String> {
        let (line, rest) = piece.split_once(':')?;
        let line: usize = line.parse().ok()?;
        let run = self.0.iter().rfind(|run| run.first_in_whole <= line)?;
        Some(format!("{}:{}:{rest}", run.name, line - run.first_in_whole + run.first_in_text))
    }
}
