#![doc = include_str!("../README.md")]

mod arguments;
mod check;
mod error;
mod geometry;
mod launch;
mod mask;
mod memory;
mod module;
mod native;
mod output;
mod plan;
mod printf;
mod registers;
mod run;
mod steps;

#[doc(hidden)]
pub use arguments::{Argument, Memory};
pub use check::{Access, Finding, FindingKind, Place};
#[doc(hidden)]
pub use check::{Unset, Watch};
#[doc(hidden)]
pub use error::Error;
#[doc(hidden)]
pub use geometry::NdRange;
#[doc(hidden)]
pub use launch::Launch;
#[doc(hidden)]
pub use module::Settings;
#[doc(hidden)]
pub use module::{Kernel, Module};
#[doc(hidden)]
pub use native::InstructionSet;
#[doc(hidden)]
pub use output::Output;

/// The most work-items in a group.
#[doc(hidden)]
pub const MAX_GROUP_SIZE: usize = 4096;
/// The work-items in a sub-group, which is a run of local linear ids. The last of a group may have fewer.
#[doc(hidden)]
pub const SUB_GROUP_SIZE: usize = clspec_compiler::ir::SUB_GROUP_SIZE;
/// The bytes of local memory that a group can have.
#[doc(hidden)]
pub const LOCAL_MEMORY: usize = 256 << 10;
/// The bytes that one launch can print. Past them, `printf` prints nothing and returns -1.
#[doc(hidden)]
pub const PRINTF_BUFFER: usize = 16 << 20;
/// The bytes in a program-scope variable.
#[doc(hidden)]
pub const MAX_VARIABLE_SIZE: usize = 1 << 30;
