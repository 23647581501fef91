//! The facts that come from the reference pages and the AsciiDoc specifications.

mod bounds;
mod edits;
mod keys;
mod opencl_c;
mod tables;

use std::sync::OnceLock;

use anyhow::Result;
use clspec_registry::{Model, Project, Spec};
use clspec_tests::outside;
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    [keys::tests(), edits::tests(), tables::tests(), opencl_c::tests(), bounds::tests()]
        .into_iter()
        .flatten()
        .collect()
}

/// The real sources, read once.
fn spec() -> Result<&'static Spec> {
    static SPEC: OnceLock<clspec_registry::Result<Spec>> = OnceLock::new();
    let folder = outside::spec()?;
    Ok(SPEC.get_or_init(|| Project::this().open_spec(&folder)).as_ref().map_err(Clone::clone)?)
}

/// The model of the real sources, built once.
fn model() -> Result<&'static Model> {
    static MODEL: OnceLock<clspec_registry::Result<Model>> = OnceLock::new();
    let spec = spec()?;
    Ok(MODEL.get_or_init(|| Ok(Project::this().build(spec)?.0)).as_ref().map_err(Clone::clone)?)
}
