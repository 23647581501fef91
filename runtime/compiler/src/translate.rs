//! The front end as a whole: one source in, one unit of IR and a log out.

use crate::diagnostics::Result;
use crate::options::Options;
use crate::session::Session;
use crate::source::SourceMap;
use crate::{ir, lower, parse, preprocess};

/// How much of a program a source is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    Whole,
    /// Other sources may be linked with it, and call its functions.
    Part,
}

/// What came of one source.
pub(crate) struct Translation {
    /// `None` if the log has errors.
    pub unit: Option<ir::Unit>,
    pub log: String,
    /// This turns the unit's positions into files and lines.
    pub sources: SourceMap,
}

/// Translates the source called `name`. `read` is asked for each path at which an included file may be.
pub(crate) fn translate(
    name: &str,
    text: &[u8],
    options: &Options,
    extent: Extent,
    read: &mut dyn FnMut(&str) -> Option<Vec<u8>>,
) -> Translation {
    let mut session = Session::new(options);
    let unit = run_steps(&mut session, name, text, extent, read).ok();
    Translation {
        unit,
        log: session.diagnostics.render(&session.sources),
        sources: session.sources,
    }
}

fn run_steps(
    session: &mut Session,
    name: &str,
    text: &[u8],
    extent: Extent,
    read: &mut dyn FnMut(&str) -> Option<Vec<u8>>,
) -> Result<ir::Unit> {
    let preprocessed = preprocess::preprocess(session, name, text, read)?;
    let tree = parse::parse(session, &preprocessed)?;
    lower::lower(session, &tree, extent)
}
