// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The emitted files of this folder.

#![allow(clippy::approx_constant, clippy::too_many_arguments, clippy::type_complexity)]
#![allow(clippy::module_inception, clippy::single_match, clippy::upper_case_acronyms)]
#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each block passes on its function's `# Safety` contract"
)]
pub mod commands;
pub mod table;
pub mod types;
