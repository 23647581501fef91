//! The AsciiDoc specifications, which state what came after OpenCL 2.1 and win a disagreement.

mod document;
pub(crate) mod preprocess;
pub(crate) mod table;

use rayon::prelude::*;

pub use self::document::{Document, Paragraph, Section};
pub use self::preprocess::MAX_CONDITIONAL_DEPTH;
pub use self::table::{Cell, MAX_CELL_BYTES, Table};

use crate::{Result, Spec};

const FILES: [&str; 3] =
    ["OpenCL-Docs/api/*.asciidoc", "OpenCL-Docs/extensions/*.asciidoc", "OpenCL-Docs/OpenCL_C.txt"];

/// Parses the API specification, its extensions and the OpenCL C specification, in that order.
///
/// A spec folder without them gives no documents.
///
/// # Errors
/// The first file that cannot be read or parsed.
pub fn load(spec: &Spec) -> Result<Vec<Document>> {
    let files: Vec<_> = FILES.iter().flat_map(|pattern| spec.matching(pattern)).collect();
    let documents: Vec<_> =
        files.par_iter().map(|file| Document::parse(file.name(), file.text())).collect();
    documents.into_iter().collect()
}
