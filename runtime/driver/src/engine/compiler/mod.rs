//! The driver's view of the OpenCL C compiler. Without the feature `compiler`, a stand-in refuses everything.

#[cfg(not(feature = "compiler"))]
mod absent;
#[cfg(feature = "compiler")]
mod binary;
#[cfg(feature = "compiler")]
mod kernel;

#[cfg(not(feature = "compiler"))]
pub(crate) use absent::*;
#[cfg(feature = "compiler")]
pub(crate) use binary::*;
