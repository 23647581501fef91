//! What the tables in [`crate::ext`] have in common.

use core::ffi::{CStr, c_void};
use core::fmt;

/// The table of one extension's functions.
pub trait Extension: Copy + Send + Sync + fmt::Debug + crate::support::Sealed + 'static {
    /// The name that platforms and devices advertise.
    const NAME: &'static str;

    /// The major, minor and patch number of the revision that the table describes.
    const REVISION: Option<[u32; 3]>;

    /// Whether signatures may differ from one revision to the next.
    const EXPERIMENTAL: bool;

    /// Fills the table with what `resolve` returns for each function's name.
    ///
    /// # Errors
    ///
    /// If a function that every implementation must have resolves to null.
    ///
    /// # Safety
    ///
    /// Each other address must be that function's, and stay valid while the table is used.
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction>;
}

/// An extension could not be loaded, because one of its functions did not resolve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissingFunction {
    /// The extension's name.
    pub extension: &'static str,
    /// The first function that is missing.
    pub function: &'static str,
}

impl MissingFunction {
    pub(crate) fn check(
        extension: &'static str,
        resolved: &[(&'static str, bool)],
    ) -> Result<(), Self> {
        resolved
            .iter()
            .find(|(_, found)| !found)
            .map_or(Ok(()), |&(function, _)| Err(Self { extension, function }))
    }
}

impl fmt::Display for MissingFunction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the platform has no {}, which {} requires", self.function, self.extension)
    }
}

impl core::error::Error for MissingFunction {}
