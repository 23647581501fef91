//! The driver's threads, which run commands and share out large ones.
//!
//! A library's pool does not fit. A native kernel or a callback may block, so threads are added on demand. They must
//! also be gone before the process's exit handlers free the memory that commands use, or the library is unloaded.

mod float_mode;
mod pool;
mod share;
#[cfg(feature = "compiler")]
mod stack;

pub(crate) use float_mode::with_default_float_mode;
pub(crate) use pool::{catch_panic, exiting, grow_if_behind, run_one_job, spawn, start, withdraw};
pub(crate) use share::for_each;
#[cfg(feature = "compiler")]
pub(crate) use {share::on_threads, stack::with_large_stack};
