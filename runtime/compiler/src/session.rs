//! The state that all steps of one translation share.

use crate::diagnostics::{Diagnostics, Reported};
use crate::dialect::Dialect;
use crate::names::Names;
use crate::options::Options;
use crate::source::{Position, SourceMap};

pub(crate) struct Session<'options> {
    pub options: &'options Options,
    pub dialect: Dialect,
    pub names: Names,
    pub sources: SourceMap,
    pub diagnostics: Diagnostics,
}

impl<'options> Session<'options> {
    pub fn new(options: &'options Options) -> Self {
        Self {
            options,
            dialect: Dialect::new(options.version),
            names: Names::new(),
            sources: SourceMap::default(),
            diagnostics: Diagnostics::new(options.warnings),
        }
    }

    pub fn error(&mut self, position: Position, message: impl Into<String>) -> Reported {
        self.diagnostics.error(position, message)
    }

    pub fn warning(&mut self, position: Position, message: impl Into<String>) {
        self.diagnostics.warning(position, message);
    }
}
