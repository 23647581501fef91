// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The driver's side of each command.

#![cfg(feature = "driver")]
#![allow(unsafe_code, clippy::redundant_field_names)]
mod forward;
pub mod methods;
pub mod shims;
