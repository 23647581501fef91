//! An OpenCL 3.0 driver that runs on the CPU, inside the process that links it.
//!
//! It implements the embedded profile without a compiler: buffers, images, queues, events, native kernels, two built-in
//! kernels and OpenGL sharing. Most programs reach it through the `clspec` crate or, from any language, through
//! `clspec-icd` and the system's loader. This crate exports no C symbol.
//!
//! ```
//! let cl = clspec_driver::dispatch();
//! let mut count = 0;
//! // SAFETY: a count alone is asked for, through a valid pointer.
//! let status = unsafe { cl.clGetPlatformIDs(0, std::ptr::null_mut(), &mut count) };
//! assert_eq!((status, count), (0, 1));
//! ```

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
