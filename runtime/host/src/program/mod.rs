//! Programs, their kernels and the kernels' arguments.

pub(crate) mod argument;
#[allow(unsafe_code)]
pub(crate) mod binding;
#[allow(unsafe_code)]
pub(crate) mod build;
#[cfg(feature = "cache")]
#[allow(unsafe_code)]
pub(crate) mod cache;
#[allow(unsafe_code)]
mod compile;
mod declaration;
mod directives;
#[allow(unsafe_code)]
pub(crate) mod info;
#[allow(unsafe_code)]
pub(crate) mod kernel;
#[allow(unsafe_code)]
mod load;
mod parameter;
mod quirks;
#[allow(unsafe_code)]
pub(crate) mod sampler;
mod source;
mod typedefs;
