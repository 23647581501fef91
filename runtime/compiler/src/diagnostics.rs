//! Errors and warnings, and the build log that shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::limits;
use crate::options::Warnings;
use crate::source::{Position, SourceMap};

/// How many macros, and how many including files, are shown for one message.
const TRAIL_LENGTH: usize = 6;

/// How many bytes of a long line are shown on each side of the caret.
const CONTEXT_BYTES: usize = 100;

/// The mark of an error that is already in the log.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reported;

/// The result of a step that logs its own errors.
pub(crate) type Result<T> = std::result::Result<T, Reported>;

/// Such as "1 argument" or "2 arguments".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

struct Diagnostic<'a> {
    severity: &'a str,
    position: Position,
    message: String,
    notes: Vec<(Option<Position>, String)>,
}

/// The messages of one compilation.
pub(crate) struct Diagnostics {
    messages: Vec<Diagnostic<'static>>,
    policy: Warnings,
    errors: usize,
    repeated_errors: usize,
    warnings: usize,
    stopped: bool,
    /// Whether the latest message was kept, and so takes notes.
    kept_latest: bool,
}

impl Diagnostics {
    pub fn new(policy: Warnings) -> Self {
        Self {
            messages: Vec::new(),
            policy,
            errors: 0,
            repeated_errors: 0,
            warnings: 0,
            stopped: false,
            kept_latest: false,
        }
    }

    pub fn error(&mut self, position: Position, message: impl Into<String>) -> Reported {
        self.kept_latest = false;
        if !self.stopped {
            self.keep("error", position, message.into());
            self.errors += 1;
            self.stopped = self.errors == limits::ERRORS;
        }
        Reported
    }

    /// Counts an error that only follows from one in the log. Recovering from it takes time all the same.
    pub fn repeated_error(&mut self) -> Reported {
        self.repeated_errors += 1;
        self.stopped |= self.repeated_errors == limits::REPEATED_ERRORS;
        Reported
    }

    /// Logs an error after which nothing useful can be said about the rest of the source.
    pub fn fatal(&mut self, position: Position, message: impl Into<String>) -> Reported {
        self.error(position, message);
        self.stopped = true;
        Reported
    }

    pub fn warning(&mut self, position: Position, message: impl Into<String>) {
        self.kept_latest = false;
        match self.policy {
            Warnings::Hide => {}
            Warnings::AsErrors => {
                self.error(position, message.into() + " [-Werror]");
            }
            Warnings::Show => {
                self.warnings += 1;
                if self.warnings <= limits::WARNINGS && !self.stopped {
                    self.keep("warning", position, message.into());
                }
            }
        }
    }

    /// Adds a note to the latest error or warning.
    pub fn note(&mut self, position: Option<Position>, message: impl Into<String>) -> Reported {
        if let (true, Some(latest)) = (self.kept_latest, self.messages.last_mut()) {
            latest.notes.push((position, message.into()));
        }
        Reported
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Fails once compilation has to stop.
    pub fn proceed(&self) -> Result<()> {
        if self.stopped { Err(Reported) } else { Ok(()) }
    }

    fn keep(&mut self, severity: &'static str, position: Position, message: String) {
        self.messages.push(Diagnostic { severity, position, message, notes: Vec::new() });
        self.kept_latest = true;
    }

    /// Writes the build log.
    pub fn render(&self, sources: &SourceMap) -> String {
        let mut log = Log { text: String::new(), sources, shows_includes: true };
        for diagnostic in &self.messages {
            log.diagnostic(diagnostic);
        }
        if self.warnings > limits::WARNINGS {
            log.text += &format!(
                "note: {} more warnings are not shown\n",
                self.warnings - limits::WARNINGS
            );
        }
        if self.errors == limits::ERRORS {
            log.text += &format!("note: stopped after {} errors\n", limits::ERRORS);
        }
        log.text
    }
}

impl SourceMap {
    /// Shows a message about a position of the IR, in the form of a build log.
    pub fn render(&self, severity: &str, mark: u32, message: &str) -> String {
        let Some(position) = self.marked(mark) else { return format!("{severity}: {message}\n") };
        let mut log = Log { text: String::new(), sources: self, shows_includes: false };
        log.diagnostic(&Diagnostic {
            severity,
            position,
            message: message.into(),
            notes: Vec::new(),
        });
        log.text
    }
}

struct Log<'a> {
    text: String,
    sources: &'a SourceMap,
    /// How a file was included can explain a compile error, but not what its code did.
    shows_includes: bool,
}

impl Log<'_> {
    fn diagnostic(&mut self, diagnostic: &Diagnostic) {
        let sources = self.sources;
        let outermost = sources.outermost(diagnostic.position);
        self.heading(outermost, diagnostic.severity, &diagnostic.message);
        self.excerpt(outermost);

        let outward =
            |&inner: &Position| sources.expansion(inner).map(|expansion| expansion.used_at);
        let in_macros: Vec<_> =
            std::iter::successors(Some(diagnostic.position), outward).take(TRAIL_LENGTH).collect();
        for &position in in_macros.iter().rev() {
            if let Some(expansion) = sources.expansion(position) {
                self.heading(
                    position,
                    "note",
                    &format!("expanded from macro '{}'", expansion.name),
                );
                self.excerpt(position);
            }
        }
        let includes =
            std::iter::successors(Some(outermost), |position| sources.included_at(position.file));
        for position in includes.skip(1).take(if self.shows_includes { TRAIL_LENGTH } else { 0 }) {
            self.heading(position, "note", "in the file included here");
        }
        for (position, message) in &diagnostic.notes {
            match position.map(|position| sources.outermost(position)) {
                Some(position) => {
                    self.heading(position, "note", message);
                    self.excerpt(position);
                }
                None => self.heading(outermost, "note", message),
            }
        }
    }

    fn heading(&mut self, position: Position, severity: &str, message: &str) {
        let place = self.sources.locate(position);
        let heading =
            format!("{}:{}:{}: {severity}: {message}", place.file, place.line, place.column);
        // A log is handed out as a C string, and is often printed to a terminal.
        self.text.extend(
            heading.chars().map(|character| if character.is_control() { ' ' } else { character }),
        );
        self.text.push('\n');
    }

    /// Draws the line at `position`, with carets under the word there.
    fn excerpt(&mut self, position: Position) {
        let place = self.sources.locate(position);
        let caret = place.text.floor_char_boundary(place.column as usize - 1);
        let first = place.text.floor_char_boundary(caret.saturating_sub(CONTEXT_BYTES));
        let shown = &place.text[first..place.text.floor_char_boundary(caret + CONTEXT_BYTES)];
        if shown.trim().is_empty() {
            return;
        }
        let start = caret - first;
        let word = shown[start..]
            .bytes()
            .take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
            .count();
        let end = shown.ceil_char_boundary(start + word.max(1));
        let snippet = Snippet::source(shown)
            .line_start(place.line as usize)
            .annotation(AnnotationKind::Primary.span(start..end));
        let report = [Group::with_level(Level::ERROR).element(snippet)];
        self.text += &Renderer::plain().term_width(4 * CONTEXT_BYTES).render(&report);
        self.text.push('\n');
    }
}
