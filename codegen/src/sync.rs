//! Compares [`Files`] with a folder, and makes the folder match. Checking and writing share one path.

use std::io::Write;
use std::path::Path;

use clspec_registry::{Error, Result};
use tempfile::TempPath;
use walkdir::WalkDir;

use crate::Files;

/// How a folder differs from what it should hold, by relative path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Files with other content.
    pub stale: Vec<String>,
    /// Files that are not there.
    pub missing: Vec<String>,
    /// Files that should not be there.
    pub leftover: Vec<String>,
    /// How many files are as they should be.
    pub unchanged: usize,
}

impl Changes {
    /// Whether the folder is up to date.
    pub fn is_empty(&self) -> bool {
        self.stale.is_empty() && self.missing.is_empty() && self.leftover.is_empty()
    }
}

impl Files {
    /// What [`Self::write`] would change under `root`.
    pub fn compare(&self, root: &Path) -> Result<Changes> {
        let mut changes = Changes::default();
        for (path, text) in self.iter() {
            match std::fs::read(root.join(path)) {
                Ok(found) if same_text(&found, text) => changes.unchanged += 1,
                Ok(_) => changes.stale.push(path.to_owned()),
                Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                    changes.missing.push(path.to_owned())
                }
                Err(error) => return Err(Error::about(root.join(path), error)),
            }
        }
        for folder in
            self.owned_folders().map(|folder| root.join(folder)).filter(|folder| folder.is_dir())
        {
            for entry in WalkDir::new(&folder).sort_by_file_name() {
                let entry = entry.map_err(|error| Error::about(&folder, error))?;
                let parts = entry.path().strip_prefix(root).unwrap_or(entry.path()).iter();
                let path = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
                if !entry.file_type().is_dir() && self.get(&path).is_none() {
                    changes.leftover.push(path);
                }
            }
        }
        Ok(changes)
    }

    /// Writes the files that differ and removes leftovers.
    ///
    /// All new texts are on disk before the first replaces its file, so a full disk changes nothing.
    /// If the process is killed, each file is whole, and the next run removes the rest as leftovers.
    pub fn write(&self, root: &Path) -> Result<Changes> {
        let changes = self.compare(root)?;
        let mut staged = Vec::new();
        for path in changes.stale.iter().chain(&changes.missing) {
            let target = root.join(path);
            let temporary = stage(&target, self.get(path).unwrap_or_default())
                .map_err(|error| Error::about(&target, error))?;
            staged.push((temporary, target));
        }
        for (temporary, target) in staged {
            temporary.persist(&target).map_err(|error| Error::about(&target, error))?;
        }
        for path in changes.leftover.iter().map(|path| root.join(path)) {
            std::fs::remove_file(&path).map_err(|error| Error::about(&path, error))?;
            // Succeeds only if that was the folder's last file.
            _ = path.parent().map(std::fs::remove_dir);
        }
        Ok(changes)
    }
}

/// A Windows checkout may have turned the line ends into CRLF.
fn same_text(found: &[u8], text: &str) -> bool {
    found == text.as_bytes()
        || str::from_utf8(found).is_ok_and(|found| found.replace("\r\n", "\n") == text)
}

fn stage(target: &Path, text: &str) -> std::io::Result<TempPath> {
    let folder = target.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // `File::create_new` gives the usual permissions, where tempfile's own are private.
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file.into_temp_path())
}
