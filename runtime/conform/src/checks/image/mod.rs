//! `image/OPERATION/TYPE/ORDER/CHANNEL_TYPE/...`: what commands and kernels do to images of each format.

#[allow(unsafe_code)]
mod builtin;
mod colors;
#[allow(unsafe_code)]
mod commands;
mod coordinates;
pub(super) mod kernels;
pub(super) mod kind;
#[allow(unsafe_code)]
mod mapping;
#[allow(unsafe_code)]
mod queries;
mod reads;
mod setup;
#[allow(unsafe_code)]
mod shape;
mod source;
mod tolerance;
pub(super) mod transfers;
mod writes;
