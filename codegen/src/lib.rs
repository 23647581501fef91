//! Turns the model into files, one small emitter per output.
//!
//! Invariants:
//! - Emitters see the [`Model`] and nothing else: no XML, no clock, no path. Only [`manual`] sees prose.
//! - No code here tests for a particular OpenCL name.
//! - Of each crate in `generated/`, only `src/generated/` is written. The rest is written by hand.
//!   Likewise `runtime/builtins/` has a `generated/` in its sources and one in its tests.

mod api;
mod builtins;
mod calls;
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

/// Writes some files of one crate's `src/generated/`.
type Emitter = fn(&Model) -> Result<Files>;

/// The crates made from the OpenCL model, by their folder in `generated/`. Other registries get `sys` alone.
const OPENCL_CRATES: &[(&str, &[Emitter])] = &[
    ("sys", sys::EMITTERS),
    ("api", api::EMITTERS),
    ("cases", cases::EMITTERS),
    ("calls", calls::EMITTERS),
];

/// The `src/generated/` of each crate that comes from the OpenCL model, by its path in a checkout.
pub fn opencl_crates(model: &Model) -> Result<Files> {
    Files::merged(
        OPENCL_CRATES.par_iter().map(|(folder, emitters)| emit(folder, emitters, model)).collect(),
    )
}

/// The `src/generated/` of the bindings for another registry, in `generated/<folder>`.
pub fn bindings(folder: &str, model: &Model) -> Result<Files> {
    emit(folder, &[sys::EMITTERS, &[sys::shared_code]].concat(), model)
}

fn emit(folder: &str, emitters: &[Emitter], model: &Model) -> Result<Files> {
    let mut files = Files::merged(emitters.par_iter().map(|emitter| emitter(model)).collect())?;
    files.declare_modules()?;
    Ok(files.into_folder(&format!("generated/{folder}/src/generated")))
}
