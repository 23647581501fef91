//! What a build has to tell besides the model: warnings, and what it read.

use std::fmt::Display;

use crate::Location;

/// Collected while the passes run.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Things that were skipped, each with its file and line.
    pub warnings: Vec<String>,
    /// How many of each thing were read, such as `(1683, "DocBook pages")`.
    pub read: Vec<(usize, &'static str)>,
}

impl Report {
    /// Notes something that does not stop the build.
    pub fn warn(&mut self, at: &Location, message: impl Display) {
        self.warnings.push(format!("{at}: {message}"));
    }

    /// Adds a figure to the summary.
    pub fn count(&mut self, number: usize, what: &'static str) {
        self.read.push((number, what));
    }
}
