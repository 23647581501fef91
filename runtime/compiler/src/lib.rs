#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod check;
mod diagnostics;
mod dialect;
mod gnu;
#[doc(hidden)]
pub mod ir;
#[doc(hidden)]
pub mod layout;
mod limits;
mod lower;
mod names;
#[doc(hidden)]
pub mod optimize;
mod options;
mod parse;
mod preprocess;
mod program;
mod session;
mod signature;
mod source;
#[cfg(test)]
mod tests;
mod translate;
mod tree;

#[doc(hidden)]
pub use dialect::{EXTENSIONS, FEATURES};
#[doc(hidden)]
pub use program::{Error, ErrorKind, Program, ProgramKind, Source, check_build_options};
#[doc(hidden)]
pub use program::{Linked, LinkedKernel};
#[doc(hidden)]
pub use signature::{KernelSignature, Parameter, ParameterKind};
