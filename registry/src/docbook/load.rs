//! Finds the pages of every version in a spec folder and hands each one over parsed.

use std::collections::BTreeMap;

use rayon::prelude::*;
use roxmltree::Node;

use super::{assemble::Assembly, scan::File};
use crate::model::{Source, Version};
use crate::{Location, Result, SourceFile, Spec};

const FOLDER_START: &str = "OpenCL-Registry/sdk/";
const FOLDER_END: &str = "/docs/man/";

/// One reference page of one version, with its includes in place and its entities expanded.
pub struct Page<'a> {
    version: Version,
    file: &'a SourceFile,
    assembly: &'a Assembly<'a>,
    document: roxmltree::Document<'a>,
}

impl<'a> Page<'a> {
    /// The OpenCL version that the page documents.
    pub fn version(&self) -> Version {
        self.version
    }

    /// The file's name without `.xml`. Links between pages use it.
    pub fn name(&self) -> &'a str {
        self.file.base_name().trim_end_matches(".xml")
    }

    /// The page as the source of a fact, such as `docbook:1.2/clFinish.xml`.
    pub fn source(&self) -> Source {
        Source::new("docbook", &format!("{}/{}", self.version, self.file.base_name()))
    }

    /// The `refentry` element.
    pub fn root(&self) -> Node<'_, 'a> {
        self.document.root_element()
    }

    /// Where `node` is written, which may be in an include.
    pub fn location(&self, node: Node) -> Location {
        let (file, offset) = self.assembly.origin(node.range().start);
        file.source.locate(offset)
    }
}

/// Calls `read` on every page, in parallel. The results come in order of version, then file name.
///
/// A spec folder without reference pages gives no results.
///
/// # Errors
/// The first one in that order: a file that is malformed or past a limit, or what `read` returns.
pub fn map_pages<T: Send>(spec: &Spec, read: impl Fn(&Page) -> Result<T> + Sync) -> Result<Vec<T>> {
    let mut folders: BTreeMap<Version, Vec<&SourceFile>> = BTreeMap::new();
    for file in spec.files().filter(|file| file.name().ends_with(".xml")) {
        let folder =
            file.name().strip_prefix(FOLDER_START).and_then(|rest| rest.split_once(FOLDER_END));
        if let Some(version) = folder.and_then(|(version, _)| version.parse().ok()) {
            folders.entry(version).or_default().push(file);
        }
    }
    let mut results = Vec::new();
    for (version, sources) in folders {
        let files = in_order(&sources, |&source| Ok((source.base_name(), File::scan(source)?)))?;
        let files: BTreeMap<&str, File> = files.into_iter().collect();
        let (pages, fragments): (Vec<_>, Vec<_>) = files.values().partition(|file| file.is_page);
        // Alone first, so that a broken fragment is blamed rather than the page that includes it.
        in_order(&fragments, |file| Assembly::new(file, &files)?.parse().map(drop))?;
        results.extend(in_order(&pages, |file| {
            let assembly = Assembly::new(file, &files)?;
            read(&Page {
                version,
                file: file.source,
                assembly: &assembly,
                document: assembly.parse()?,
            })
        })?);
    }
    Ok(results)
}

/// Maps in parallel, with an error that does not depend on which thread was first.
fn in_order<I: Sync, T: Send>(
    items: &[I],
    map: impl Fn(&I) -> Result<T> + Sync + Send,
) -> Result<Vec<T>> {
    items.par_iter().map(map).collect::<Vec<_>>().into_iter().collect()
}
