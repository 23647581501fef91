//! Why a program could not be made.

use std::fmt;

/// A failure, with its build log. It prints as the log.
#[derive(Clone)]
pub struct Error {
    kind: ErrorKind,
    log: String,
}

/// The step that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An option is unknown or lacks its value.
    InvalidOptions,
    /// A source has errors.
    Compile,
    /// The sources do not make a whole program, or a kernel is past a limit.
    Link,
    /// The bytes are not a program binary, or are damaged.
    InvalidBinary,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, log: String) -> Self {
        Self { kind, log }
    }

    /// The step that failed.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The errors and warnings.
    pub fn log(&self) -> &str {
        &self.log
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.log.trim_end())
    }
}

/// Shows the log as it is, since `unwrap` and `main` print errors this way.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}:\n{self}", self.kind)
    }
}

impl std::error::Error for Error {}
