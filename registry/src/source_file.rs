//! One input file as text, the same however it was saved.

use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;

use crate::{Error, Location, Result};

/// The largest input file that is read.
pub const MAX_FILE_BYTES: u64 = 32 << 20;

/// A file's text, without a byte order mark and with `\n` line ends.
#[derive(Clone, Debug)]
pub struct SourceFile {
    name: String,
    text: String,
    line_ends: OnceLock<Vec<usize>>,
}

impl SourceFile {
    /// Wraps text that is already in memory. Errors call the file `name`.
    pub fn new(name: &str, text: &str) -> Self {
        let mut text = text.trim_start_matches('\u{feff}').to_owned();
        // Looking is much faster than replacing, and most files have nothing to replace.
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Self { name: name.to_owned(), text, line_ends: OnceLock::new() }
    }

    /// Reads a UTF-8 file of at most [`MAX_FILE_BYTES`]. Errors call it `name`.
    pub fn read(path: &Path, name: &str) -> Result<Self> {
        let failed = |error| Error::about(path, error);
        let metadata = path.metadata().map_err(failed)?;
        if !metadata.is_file() {
            return Err(Error::about(path, "is not a regular file"));
        }
        if metadata.len() > MAX_FILE_BYTES {
            return Err(Error::about(
                path,
                format!("is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20),
            ));
        }
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut bytes))
            .map_err(failed)?;
        match str::from_utf8(&bytes) {
            Ok(text) => Ok(Self::new(name, text)),
            Err(error) => {
                let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
                Err(Error::at(name, line, "is not UTF-8; save the file in that encoding"))
            }
        }
    }

    /// The name with `/` separators, such as `OpenCL-Docs/xml/cl.xml`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name without its folders.
    pub fn base_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line that holds a byte of [`Self::text`].
    pub fn locate(&self, offset: usize) -> Location {
        let ends = self
            .line_ends
            .get_or_init(|| self.text.match_indices('\n').map(|(at, _)| at).collect());
        Location { file: self.name.clone(), line: ends.partition_point(|&end| end < offset) + 1 }
    }
}
