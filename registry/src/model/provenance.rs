//! Where a fact comes from, and in which versions and extensions an item exists.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::is_default;

/// A file that states a fact, as `kind:file`. The kinds are `xml`, `docbook`, `asciidoc` and `corrections`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Source(String);

impl Source {
    /// For example `Source::new("docbook", "1.2/clGetDeviceInfo.xml")`.
    pub fn new(kind: &str, file: &str) -> Self {
        Self(format!("{kind}:{file}"))
    }

    /// The part before the colon.
    pub fn kind(&self) -> &str {
        self.0.split_once(':').map_or(&self.0, |(kind, _)| kind)
    }

    /// The part after the colon.
    pub fn file(&self) -> &str {
        self.0.split_once(':').map_or("", |(_, file)| file)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A core version, written `1.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Version {
    /// The number before the dot.
    pub major: u16,
    /// The number after it.
    pub minor: u16,
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text
            .split_once('.')
            .and_then(|(major, minor)| major.parse().ok().zip(minor.parse().ok()));
        parts
            .map(|(major, minor)| Self { major, minor })
            .ok_or_else(|| format!("`{text}` is not a version such as 1.2"))
    }
}

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Version> for String {
    fn from(version: Version) -> Self {
        version.to_string()
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// When an item exists. One with neither a version nor an extension is defined but required by nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Availability {
    /// The first core version that has it.
    #[serde(skip_serializing_if = "is_default")]
    pub since: Option<Version>,
    /// The extensions that have it.
    #[serde(skip_serializing_if = "is_default")]
    pub extensions: Vec<String>,
    /// The core version that deprecates it.
    #[serde(skip_serializing_if = "is_default")]
    pub deprecated: Option<Version>,
    /// Only experimental extensions have it, so it may change or go.
    #[serde(skip_serializing_if = "is_default")]
    pub experimental: bool,
    /// The specification no longer has it; it stays because clspec released it.
    #[serde(skip_serializing_if = "is_default")]
    pub dropped: bool,
}

/// A value that may depend on the width of a pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerWidth<T> {
    /// With 32-bit pointers.
    pub bits32: T,
    /// With 64-bit pointers.
    pub bits64: T,
}
