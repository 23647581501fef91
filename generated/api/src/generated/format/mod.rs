// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The emitted files of this folder.

pub mod constants;
pub mod layouts;
pub mod minimum;
pub mod pairing;
