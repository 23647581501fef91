//! The pin: which commits and files of the Khronos repositories the committed model comes from.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{Error, Result, SourceFile, Spec, stored};

/// The version of the pin's file format.
const FORMAT: u32 = 1;

/// The contents of `registry/pin.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    format: u32,
    /// [`Spec::digest`] of the pinned files.
    pub digest: String,
    /// The repositories, by the name of their checkout in a spec folder.
    pub repository: BTreeMap<String, Repository>,
}

/// One pinned repository.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repository {
    /// Where git finds it.
    pub url: String,
    /// The full commit hash.
    pub commit: String,
    /// Patterns of the files that are read, each with the number that it matches at that commit.
    pub files: BTreeMap<String, usize>,
}

impl Pin {
    /// Reads a pin file.
    pub fn load(path: &Path) -> Result<Self> {
        let file = SourceFile::read(path, &path.display().to_string())?;
        stored::from_toml(&file, FORMAT)
    }

    /// The text of the pin file.
    pub fn to_toml(&self) -> Result<String> {
        let body = toml::to_string(self).map_err(Error::new)?;
        Ok(format!(
            "# The sources of the committed model. `cargo xtask fetch --update` rewrites this file.\n{body}"
        ))
    }

    /// Each pattern, relative to a spec folder, with the number of pinned files that it matches.
    pub fn patterns(&self) -> impl Iterator<Item = (String, usize)> {
        self.repository.iter().flat_map(|(name, repository)| {
            repository
                .files
                .iter()
                .map(move |(pattern, &count)| (format!("{name}/{pattern}"), count))
        })
    }

    /// Records the digest and the numbers of files of newly pinned sources.
    pub(crate) fn describe(&mut self, spec: &Spec) {
        self.digest = spec.digest();
        for (name, repository) in &mut self.repository {
            for (pattern, count) in &mut repository.files {
                *count = spec.matching(&format!("{name}/{pattern}")).count();
            }
        }
    }

    /// Describes each pattern that matches fewer files in `spec` than at the pinned commits.
    pub fn missing_from(&self, spec: &Spec) -> Vec<String> {
        let shortfall = |(pattern, pinned): (String, usize)| {
            let found = spec.matching(&pattern).count();
            (found < pinned).then(|| format!("{pattern} ({found} of {pinned})"))
        };
        self.patterns().filter_map(shortfall).collect()
    }
}
