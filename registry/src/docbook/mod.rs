//! The DocBook reference pages of OpenCL 1.0 to 2.1, as parsed trees.
//!
//! ```
//! use clspec_registry::{SourceFile, Spec, docbook};
//!
//! let page = "<refentry><refname>blur</refname></refentry>";
//! let spec = Spec::from_iter([SourceFile::new("OpenCL-Registry/sdk/1.2/docs/man/blur.xml", page)]);
//! let titles = docbook::map_pages(&spec, |page| {
//!     Ok(docbook::descendants(page.root(), "refname").map(docbook::text).collect::<String>())
//! })?;
//! assert_eq!(titles, ["blur"]);
//! # Ok::<(), clspec_registry::Error>(())
//! ```

mod assemble;
mod load;
mod scan;
mod tree;

pub use self::assemble::MAX_EXPANDED_BYTES;
pub use self::load::{Page, map_pages};
pub use self::scan::{MAX_ATTRIBUTES, MAX_DEPTH, MAX_PAGE_BYTES};
pub use self::tree::{Table, children, descendants, spaced_text, text};
pub use roxmltree::Node;
