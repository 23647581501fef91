//! Whether a context checks its kernels, and where what it finds goes.

#[cfg(not(feature = "compiler"))]
mod absent;
#[cfg(feature = "compiler")]
mod findings;
#[cfg(feature = "compiler")]
mod journal;
mod mapping;

#[cfg(not(feature = "compiler"))]
pub(crate) use absent::{Checks, is_under_check};
#[cfg(feature = "compiler")]
pub(crate) use {findings::Checks, journal::is_under_check};

pub(crate) use mapping::MappingTask;
