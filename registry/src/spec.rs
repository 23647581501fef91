//! A spec folder, read once. Parsers see only these files, so no include can reach anything else.

use std::collections::BTreeMap;
use std::path::Path;

use sha2::{Digest, Sha256};
use wildmatch::WildMatch;

use crate::{Error, Pin, Result, SourceFile};

/// The most text that one spec folder may hold.
pub const MAX_SPEC_BYTES: usize = 256 << 20;

/// The registry file's name in a spec folder.
pub const CL_XML: &str = "OpenCL-Docs/xml/cl.xml";

/// The source files of a spec folder, by name.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    files: BTreeMap<String, SourceFile>,
}

impl Spec {
    /// Reads the files that the pin names from a folder, or a lone `cl.xml` from a file.
    pub fn open(path: &Path, pin: &Pin) -> Result<Self> {
        if path.is_file() {
            return Ok([SourceFile::read(path, CL_XML)?].into_iter().collect());
        }
        let root = path.canonicalize().map_err(|error| Error::about(path, error))?;
        let mut spec = Self::default();
        let mut total = 0;
        for (pattern, _) in pin.patterns() {
            for name in matching_names(&root, &pattern)? {
                let file = root.join(&name);
                if !file
                    .canonicalize()
                    .map_err(|error| Error::about(&file, error))?
                    .starts_with(&root)
                {
                    return Err(Error::about(&file, "is a link to a file outside the spec folder"));
                }
                let file = SourceFile::read(&file, &name)?;
                total += file.text().len();
                if total > MAX_SPEC_BYTES {
                    return Err(Error::about(
                        path,
                        format!("holds more than the limit of {} MiB", MAX_SPEC_BYTES >> 20),
                    ));
                }
                spec.insert(file);
            }
        }
        if spec.file(CL_XML).is_none() {
            return Err(Error::about(path, format!("is not a spec folder: it has no {CL_XML}")));
        }
        Ok(spec)
    }

    /// Adds a file, or replaces the one of the same name.
    pub fn insert(&mut self, file: SourceFile) {
        self.files.insert(file.name().to_owned(), file);
    }

    /// The file of this name, such as [`CL_XML`].
    pub fn file(&self, name: &str) -> Option<&SourceFile> {
        self.files.get(name)
    }

    /// Every file, sorted by name.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.values()
    }

    /// The files whose name fits a pattern with `*` wildcards, sorted by name.
    pub fn matching(&self, pattern: &str) -> impl Iterator<Item = &SourceFile> + use<'_> {
        let pattern = WildMatch::new(pattern);
        self.files().filter(move |file| pattern.matches(file.name()))
    }

    /// Identifies the content, whatever its line ends and indentation.
    pub fn digest(&self) -> String {
        digest(self.files())
    }
}

impl FromIterator<SourceFile> for Spec {
    fn from_iter<I: IntoIterator<Item = SourceFile>>(files: I) -> Self {
        Self { files: files.into_iter().map(|file| (file.name().to_owned(), file)).collect() }
    }
}

/// SHA-256 of the files' names and of their lines, less indentation and blank lines.
pub(crate) fn digest<'a>(files: impl IntoIterator<Item = &'a SourceFile>) -> String {
    let mut hash = Sha256::new();
    for file in files {
        let lines = file.text().lines().map(str::trim_ascii).filter(|line| !line.is_empty());
        for line in [file.name()].into_iter().chain(lines) {
            hash.update(line);
            hash.update("\n");
        }
    }
    format!("{:x}", hash.finalize())
}

/// The files under `root` that fit a pattern whose last part alone has wildcards.
pub(crate) fn matching_names(root: &Path, pattern: &str) -> Result<Vec<String>> {
    let (folder, leaf) = pattern.rsplit_once('/').unwrap_or((".", pattern));
    let path = root.join(folder);
    let leaf = WildMatch::new(leaf);
    if !path.is_dir() {
        return Ok(Vec::new());
    }
    let mut names = Vec::new();
    for entry in path.read_dir().map_err(|error| Error::about(&path, error))? {
        let name = entry.map_err(|error| Error::about(&path, error))?.file_name();
        // Editors and macOS archives leave hidden twins beside real files.
        let name = name.to_str().filter(|name| !name.starts_with('.') && leaf.matches(name));
        names.extend(name.map(|name| format!("{folder}/{name}")));
    }
    names.sort();
    Ok(names)
}
