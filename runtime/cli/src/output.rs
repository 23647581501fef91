//! A report's file, which is checked before the run and replaced whole after it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub struct Output {
    path: PathBuf,
}

impl Output {
    pub fn prepare(path: &Path) -> Result<Self> {
        // A link keeps pointing at the file, which is what is replaced.
        let output =
            Self { path: if path.is_file() { path.canonicalize()? } else { path.to_owned() } };
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        output.draft().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(output)
    }

    /// A new file beside the output, unless that is a device or a pipe, such as `/dev/stdout`.
    fn draft(&self) -> std::io::Result<Option<NamedTempFile>> {
        if self.path.exists() && !self.path.is_file() {
            return Ok(None);
        }
        let folder = self.path.parent().unwrap_or(Path::new("."));
        // Made as any file is, so that it is not private to its owner.
        tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path)).map(Some)
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let write = || match self.draft()? {
            Some(mut draft) => {
                draft.write_all(text.as_bytes()).and_then(|()| Ok(drop(draft.persist(&self.path)?)))
            }
            None => fs::write(&self.path, text),
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))
    }
}
