//! Calls of any core command, with arguments that are chosen by the names of its parameters.

#[allow(unsafe_code)]
pub(super) mod arguments;
mod breach;
mod breaches;
#[allow(unsafe_code)]
pub(super) mod cases;
mod exemptions;
pub(super) mod features;
#[allow(unsafe_code)]
pub(super) mod scene;
#[allow(unsafe_code)]
mod valid;
pub(super) mod value;
