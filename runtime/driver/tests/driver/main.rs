//! The driver through its function table, as a C program sees it.
#![allow(
    unsafe_code,
    clippy::undocumented_unsafe_blocks,
    reason = "every call here is a C call with plain arguments"
)]

#[cfg(feature = "compiler")]
mod compiled;
mod deprecated;
mod events;
mod images;
mod kernels;
mod memory;
mod model;
mod queries;
mod refusals;
mod rig;
mod stress;
