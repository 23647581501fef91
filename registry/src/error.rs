//! The one error type: a message and, where there is one, the place in a file that caused it.

use std::fmt::{self, Display};
use std::path::Path;

/// The result of anything in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A line in a source or corrections file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The file, relative to the spec folder or the project.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
}

impl Location {
    /// An error at this line.
    pub fn error(&self, message: impl Display) -> Error {
        Error(format!("{self}: {message}"))
    }
}

impl Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Why the sources could not be turned into a model, or the model into files.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// An error that belongs to no file.
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// An error at a line of a file.
    pub fn at(file: &str, line: usize, message: impl Display) -> Self {
        Location { file: file.to_owned(), line }.error(message)
    }

    /// An error about a whole file or folder.
    pub fn about(path: impl AsRef<Path>, message: impl Display) -> Self {
        Self(format!("{}: {message}", path.as_ref().display()))
    }
}
