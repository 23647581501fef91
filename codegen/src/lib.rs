//! Turns the model into files, one small emitter per output.
//!
//! Invariants:
//! - Emitters see the [`Model`] and nothing else: no XML, no clock, no path. Only [`manual`] sees prose.
//! - No code here tests for a particular OpenCL name.
//! - `verbatim/` holds the hand-written parts of the generated crates, which are copied as they are.

mod api;
mod cases;
mod docs;
mod files;
pub mod manual;
mod names;
mod regen;
mod rust;
mod sync;
mod sys;

use clspec_registry::{Model, Result};
use rayon::prelude::*;

pub use self::files::Files;
pub use self::regen::{Options, Outcome, regen};
pub use self::sync::Changes;

/// Writes some files of one crate's `src/`.
type Emitter = fn(&Model) -> Result<Files>;

/// The crates made from the OpenCL model, by their folder in `generated/`. Other registries get `sys` alone.
const OPENCL_CRATES: &[(&str, &[Emitter])] =
    &[("sys", sys::EMITTERS), ("api", api::EMITTERS), ("cases", cases::EMITTERS)];

/// The `src/` of each crate that comes from the OpenCL model, by its path in a checkout.
pub fn opencl_crates(model: &Model) -> Result<Files> {
    Files::merged(
        OPENCL_CRATES.par_iter().map(|(folder, emitters)| emit(folder, emitters, model)).collect(),
    )
}

/// The `src/` of the bindings for another registry, in `generated/<folder>`.
pub fn bindings(folder: &str, model: &Model) -> Result<Files> {
    emit(folder, sys::EMITTERS, model)
}

fn emit(folder: &str, emitters: &[Emitter], model: &Model) -> Result<Files> {
    let files = Files::merged(emitters.par_iter().map(|emitter| emitter(model)).collect())?;
    Ok(files.into_folder(&format!("generated/{folder}/src")))
}
