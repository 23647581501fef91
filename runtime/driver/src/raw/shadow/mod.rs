//! What a context with checks knows of an allocation: which bytes nobody has written, and which are mapped.
//!
//! Commands update it as they run, so it follows the order of the queues and not that of the calls.

#[cfg(not(feature = "compiler"))]
mod absent;
#[cfg(feature = "compiler")]
mod state;

#[cfg(not(feature = "compiler"))]
pub(crate) use absent::Shadow;
#[cfg(feature = "compiler")]
pub(crate) use state::Shadow;
