//! Raw memory behind safe functions.
//!
//! A [`Window`] names bytes that are alive, and gives no access to them. Only a [`Turn`] does, and it holds the locks
//! that keep other commands away. Mappings, native kernels and the host's memory are the application's to order, and
//! every entry point is `unsafe` for that reason.

#[cfg(feature = "compiler")]
mod launch;
mod shadow;
mod storage;
mod transfer;
mod turn;
mod window;

#[cfg(feature = "compiler")]
pub(crate) use launch::{Binding, executor_refusal};
pub(crate) use shadow::Shadow;
pub(crate) use storage::Storage;
pub(crate) use turn::{Turn, Use};
pub(crate) use window::Window;
