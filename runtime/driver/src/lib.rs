#![doc = include_str!("../README.md")]

// The modules are listed from the bottom up: each imports only those before it.

#[macro_use]
mod refusal;

mod lock;

mod machine;

mod limits;

mod geometry;

#[allow(unsafe_code)]
mod workers;

#[allow(unsafe_code)]
mod raw;

#[allow(unsafe_code)]
mod gl;

#[allow(unsafe_code)]
mod object;

mod engine;

#[allow(unsafe_code)]
mod entry;

#[cfg(feature = "compiler")]
pub use clspec_executor::{Access, Finding, FindingKind, Place};
#[doc(hidden)]
pub use entry::rehearsal;
pub use entry::{dispatch, extension_function_address, set_memory_budget};
#[cfg(feature = "compiler")]
pub use entry::{enable_checks, take_findings};

/// What the driver's platform answers to `CL_PLATFORM_NAME`.
pub const PLATFORM_NAME: &str = "clspec";
