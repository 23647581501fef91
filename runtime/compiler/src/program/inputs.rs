//! Everything that one compilation reads, recorded so that a binary can repeat it.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;

use super::{Error, ErrorKind, Part, parse_options};
use crate::limits::SOURCE_BYTES;
use crate::translate::{Extent, Translation, translate};

/// A source or a header in memory.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// What logs call it. For a header, this is also the name to `#include` it by.
    pub name: &'a str,
    /// The code.
    pub text: &'a [u8],
}

#[derive(Default)]
pub(super) struct Inputs {
    pub name: String,
    pub text: Vec<u8>,
    pub options: String,
    /// The files that were included, by the path at which each was found.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Inputs {
    /// Returns the compiled source and its warnings.
    pub fn compile(
        source: Source<'_>,
        options: &str,
        headers: &[Source<'_>],
        extent: Extent,
    ) -> Result<(Part, String), Error> {
        let mut files = BTreeMap::new();
        let mut read = |path: &str| {
            let key = portable(path);
            if !files.contains_key(&key) {
                let header = headers.iter().find(|header| header.name == path);
                files.insert(
                    key.clone(),
                    header.map(|it| it.text.to_vec()).or_else(|| read_file(path))?,
                );
            }
            files.get(&key).cloned()
        };
        let translation =
            translate(source.name, source.text, &parse_options(options)?, extent, &mut read);
        Self { name: source.name.into(), text: source.text.into(), options: options.into(), files }
            .finish(translation)
    }

    /// Compiles again, from the record alone.
    pub fn replay(self, extent: Extent) -> Result<Part, Error> {
        let options = parse_options(&self.options)?;
        let translation = translate(&self.name, &self.text, &options, extent, &mut |path| {
            self.files.get(&portable(path)).cloned()
        });
        self.finish(translation).map(|(part, _)| part)
    }

    fn finish(
        self,
        Translation { unit, log, sources }: Translation,
    ) -> Result<(Part, String), Error> {
        match unit {
            Some(unit) => Ok((Part { inputs: self, unit, sources }, log)),
            None => Err(Error::new(ErrorKind::Compile, log)),
        }
    }
}

/// Windows joins a folder and a name with a backslash, and a binary from there has to find its files anywhere.
fn portable(path: &str) -> String {
    path.replace('\\', "/")
}

/// Reads only regular files, since a pipe or a terminal could block for ever. Of one that is too large it reads just
/// enough for the preprocessor to refuse it.
fn read_file(path: &str) -> Option<Vec<u8>> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let mut bytes = Vec::new();
    fs::File::open(path).ok()?.take(SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
