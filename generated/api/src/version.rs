//! Version numbers, alone and with a name.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::ParseError;
use crate::sys::{CL_VERSION_MINOR_BITS as MINOR_BITS, CL_VERSION_PATCH_BITS as PATCH_BITS};

// Older registries have the widths of the fields, but not the macros that use them.
const MINOR_MASK: u32 = (1 << MINOR_BITS) - 1;
const PATCH_MASK: u32 = (1 << PATCH_BITS) - 1;

/// A major, minor and patch number, packed as OpenCL packs them. Versions compare in that order.
#[doc(alias = "cl_version")]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Version(pub u32);

impl Version {
    /// Packs three numbers. The first two keep 10 bits each, and `patch` keeps 12.
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self((((major << MINOR_BITS) | (minor & MINOR_MASK)) << PATCH_BITS) | (patch & PATCH_MASK))
    }

    /// The first number.
    pub const fn major(self) -> u32 {
        self.0 >> (MINOR_BITS + PATCH_BITS)
    }

    /// The second number.
    pub const fn minor(self) -> u32 {
        (self.0 >> PATCH_BITS) & MINOR_MASK
    }

    /// The third number.
    pub const fn patch(self) -> u32 {
        self.0 & PATCH_MASK
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}.{}.{}", self.major(), self.minor(), self.patch()))
    }
}

impl fmt::Debug for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads the first word that starts with a digit, so `1.2`, `1.2.3` and `OpenCL C 1.2 PoCL` all parse.
impl FromStr for Version {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let word = text
                .split_whitespace()
                .find(|word| word.starts_with(|first: char| first.is_ascii_digit()))?;
            let mut numbers = word.splitn(3, '.').map(|number| number.parse().ok());
            let parts = (numbers.next()??, numbers.next()??, numbers.next().unwrap_or(Some(0))?);
            let version = Self::new(parts.0, parts.1, parts.2);
            (parts == (version.major(), version.minor(), version.patch())).then_some(version)
        };
        parse().ok_or_else(|| ParseError::new(text, "version"))
    }
}

/// An extension, feature, language or built-in kernel, with its version.
#[doc(alias = "cl_name_version")]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NameVersion {
    /// The name. A driver's reply keeps its first 63 bytes.
    pub name: String,
    /// The version.
    pub version: Version,
}

impl fmt::Display for NameVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.version)
    }
}
