//! The AsciiDoc specifications, which state what came after OpenCL 2.1 and win a disagreement.
//!
//! One parser turns a file into a tree of blocks. A [`Document`] is the flat view of that tree in which facts are
//! looked for, and the manual's pages are rendered from the same tree.
//!
//! The parser reads the part of AsciiDoc that Khronos writes. Other markup is kept as text.

mod cells;
mod document;
mod markup;
mod parser;
mod preprocess;
pub(crate) mod syntax;
mod table;

use rayon::prelude::*;

pub use self::document::{Document, Listing, Paragraph, Section};
pub(crate) use self::markup::quoted_attribute;
pub use self::parser::MAX_NESTING;
pub(crate) use self::parser::parse;
pub use self::preprocess::MAX_CONDITIONAL_DEPTH;
pub use self::table::{Cell, MAX_CELL_BYTES, Table};

use crate::model::Source;
use crate::{Result, SourceFile, Spec};

const FILES: [&str; 3] =
    ["OpenCL-Docs/api/*.asciidoc", "OpenCL-Docs/extensions/*.asciidoc", "OpenCL-Docs/OpenCL_C.txt"];

/// Parses the API specification, its extensions and the OpenCL C specification, in that order.
///
/// A spec folder without them gives no documents.
///
/// # Errors
/// The first file that cannot be read or parsed.
pub fn load(spec: &Spec) -> Result<Vec<Document>> {
    let documents: Vec<_> =
        files(spec).par_iter().map(|file| Document::parse(file.name(), file.text())).collect();
    documents.into_iter().collect()
}

/// The AsciiDoc files of a spec folder, in the order in which they are read.
pub(crate) fn files(spec: &Spec) -> Vec<&SourceFile> {
    FILES.iter().flat_map(|pattern| spec.matching(pattern)).collect()
}

/// The file at `path` in a spec folder, as the source of a fact.
pub(crate) fn source(path: &str) -> Source {
    Source::new("asciidoc", path.split_once('/').map_or(path, |(_, file)| file))
}
