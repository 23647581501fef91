//! Programs, their kernels and the kernels' arguments.

pub(crate) mod argument;
#[allow(unsafe_code)]
mod binding;
#[allow(unsafe_code)]
pub(crate) mod build;
#[allow(unsafe_code)]
pub(crate) mod info;
#[allow(unsafe_code)]
pub(crate) mod kernel;
mod parameter;
#[allow(unsafe_code)]
pub(crate) mod sampler;
mod source;
