//! The cases that one version of a driver is known to fail.

use globset::GlobSet;
use serde::Deserialize;

use crate::error::Error;
use crate::filter::glob_set;
use crate::result::{CaseResult, Outcome, Target};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: u32,
    platform: String,
    driver: String,
    device: Option<String>,
    #[serde(default, rename = "failure")]
    failures: Vec<Entry>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    why: String,
    cases: Vec<String>,
    #[serde(default)]
    varies: bool,
}

/// A TOML file that lists the cases which a driver fails, and why.
///
/// ```
/// let known: clspec_conform::KnownFailures = r#"
///     format = 1
///     platform = "Portable Computing Language"
///     driver = "3.1*"
///
///     [[failure]]
///     why = "The answer has 4 bytes, not 8."
///     cases = ["info/clGetDeviceInfo/CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES/size"]
/// "#.parse()?;
/// # Ok::<(), clspec_conform::Error>(())
/// ```
#[derive(Debug)]
pub struct KnownFailures {
    file: File,
    driver: GlobSet,
    device: GlobSet,
    cases: GlobSet,
    /// The entry that each glob of `cases` is from.
    entries: Vec<usize>,
}

impl std::str::FromStr for KnownFailures {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = |error: toml::de::Error| Error::Malformed(error.to_string());
        let Header { format } = toml::from_str(text).map_err(malformed)?;
        if format != FORMAT {
            return Err(Error::Format(format));
        }
        let file: File = toml::from_str(text).map_err(malformed)?;
        let numbered = file.failures.iter().enumerate();
        Ok(Self {
            driver: glob_set([&file.driver])?,
            device: glob_set(&file.device)?,
            cases: glob_set(file.failures.iter().flat_map(|entry| &entry.cases))?,
            entries: numbered.flat_map(|(at, entry)| entry.cases.iter().map(move |_| at)).collect(),
            file,
        })
    }
}

impl KnownFailures {
    /// Whether the file is about this platform, this version of its driver, and this device.
    pub fn applies_to(&self, target: &Target) -> bool {
        target.platform == self.file.platform
            && self.driver.is_match(&target.driver_version)
            && (self.device.is_empty() || self.device.is_match(&target.device))
    }

    /// What is wrong with this result, if it is a new failure or an unexpected pass.
    pub fn surprise(&self, result: &CaseResult) -> Option<String> {
        let matches = self.cases.matches(&result.name);
        let mut entries = matches.iter().map(|&glob| &self.file.failures[self.entries[glob]]);
        match result.outcome {
            Outcome::Fail if matches.is_empty() => Some(format!("new failure: {}", result.message)),
            Outcome::Pass if entries.clone().all(|entry| !entry.varies) => entries
                .next()
                .map(|entry| format!("unexpected pass; it is listed because: {}", entry.why)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "format = 1\nplatform = 'P'\ndriver = '3.*'\n\
        [[failure]]\nwhy = 'Broken.'\ncases = ['a/*']\n\
        [[failure]]\nwhy = 'Racy.'\ncases = ['b']\nvaries = true\n";

    #[test]
    fn new_failures_and_unexpected_passes_are_surprises() {
        for text in [FILE.to_owned(), format!("\u{feff}{}", FILE.replace('\n', "\r\n"))] {
            let known: KnownFailures = text.parse().unwrap();
            let surprises = |name: &str| {
                [Outcome::Pass, Outcome::Fail, Outcome::Skip].map(|outcome| {
                    let result = CaseResult {
                        name: name.into(),
                        outcome,
                        message: String::new(),
                        failure: None,
                    };
                    known.surprise(&result).is_some()
                })
            };
            assert_eq!(surprises("a/x/y"), [true, false, false]);
            assert_eq!(surprises("b"), [false, false, false]);
            assert_eq!(surprises("bb"), [false, true, false]);
        }
    }

    #[test]
    fn bad_files_are_refused_with_the_reason() {
        let error = |text: String| text.parse::<KnownFailures>().unwrap_err().to_string();
        assert!(error(FILE.replace("format = 1", "format = 2\nnew = 1")).contains("format 2"));
        assert!(error(FILE.replace("varies", "vary")).contains("line 10"));
        assert!(error(FILE.replace("a/*", "a/{")).contains("a/{"));
    }
}
