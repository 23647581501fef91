//! A report's file, which is checked before the run and replaced whole after it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub struct Output {
    path: PathBuf,
    /// The file that is replaced, behind any link. A device or a pipe has none, and is written as it is.
    file: Option<PathBuf>,
}

impl Output {
    pub fn prepare(path: &Path) -> Result<Self> {
        let prepare = || {
            let is_folder =
                path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
            ensure!(!is_folder, "it is a folder");
            let file = match path.metadata() {
                Ok(found) if !found.is_file() => None,
                Ok(_) => Some(path.canonicalize()?),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                Err(_) => {
                    let path = std::path::absolute(path)?;
                    let (folder, name) =
                        path.parent().zip(path.file_name()).context("it has no name")?;
                    Some(folder.canonicalize()?.join(name))
                }
            };
            file.as_deref().map(draft).transpose()?;
            Ok(Self { path: path.to_owned(), file })
        };
        prepare().with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let write = || {
            let Some(file) = &self.file else { return fs::write(&self.path, text) };
            let mut draft = draft(file)?;
            draft.write_all(text.as_bytes())?;
            draft.persist(file)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// A new file beside `file`, made as any file is, so that it is not private to its owner.
fn draft(file: &Path) -> io::Result<NamedTempFile> {
    let folder = file.parent().unwrap_or(file);
    tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))
}
