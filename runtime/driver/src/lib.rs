#![doc = include_str!("../README.md")]

#[macro_use]
mod refusal;

mod engine;
#[allow(unsafe_code)]
mod entry;
#[allow(unsafe_code)]
mod gl;
#[allow(unsafe_code)]
mod object;
#[allow(unsafe_code)]
mod raw;

pub use entry::{dispatch, extension_function_address, set_memory_budget};

/// What the driver's platform answers to `CL_PLATFORM_NAME`.
pub const PLATFORM_NAME: &str = "clspec";
