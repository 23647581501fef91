//! Why cases could not be run or judged.

/// A problem with the run itself. A fault of the driver in a case is a [`Failure`](crate::Failure).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No worker process could be started, or no temporary file made for what it prints.
    #[error("cannot start a worker process")]
    Spawn(#[source] std::io::Error),
    /// The driver refused, crashed or hung before any case.
    #[error("cannot use the driver: {0}")]
    Driver(String),
    /// A pattern of case names is malformed.
    #[error("bad pattern: {0}")]
    Pattern(String),
    /// A report or a list of known failures is malformed.
    #[error("{0}")]
    Malformed(String),
    /// A report or a list of known failures has a format that this release does not know.
    #[error("the file has format {0}, which this release of clspec cannot read")]
    Format(u32),
    /// These patterns select no case.
    #[error("no case matches {}", quoted(.0))]
    NoMatch(Vec<String>),
}

fn quoted(patterns: &[String]) -> String {
    let quoted: Vec<_> = patterns.iter().map(|pattern| format!("{pattern:?}")).collect();
    quoted.join(" or ")
}
