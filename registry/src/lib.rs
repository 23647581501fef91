//! Reads the Khronos sources into one resolved [`Model`].
//!
//! [`build`] lists the passes in order, and [`Project`] knows where their inputs are. Invariants:
//! - The model is a pure function of the sources, the corrections and the released names.
//! - No code here tests for a particular OpenCL name; such facts are [`Corrections`].
//! - Parsers see only a [`Spec`] in memory, so they cannot reach another file or the network.

pub mod asciidoc;
pub mod c;
mod clxml;
mod corrections;
mod diff;
pub mod docbook;
mod error;
mod fetch;
pub mod model;
mod pages;
mod pin;
mod project;
pub mod prose;
mod released;
mod report;
mod resolve;
mod source_file;
mod spec;
mod stored;

pub use self::corrections::{Correction, Corrections};
pub use self::diff::{Change, ChangeKind, Diff};
pub use self::error::{Error, Location, Result};
pub use self::model::Model;
pub use self::pin::{Pin, Repository};
pub use self::project::{OPENCL, Project, RELEASED};
pub use self::released::Released;
pub use self::report::Report;
pub use self::source_file::{MAX_FILE_BYTES, SourceFile};
pub use self::spec::{CL_XML, MAX_SPEC_BYTES, Spec};

/// Resolves a registry file, the pages of `spec` (which may have none) and the corrections into a model.
pub fn build(
    registry: &SourceFile,
    spec: &Spec,
    corrections: &Corrections,
) -> Result<(Model, Report)> {
    let mut report = Report::default();

    let mut draft = clxml::read(registry, &mut report)?;
    resolve::types::complete(&mut draft.model, corrections)?;
    resolve::groups::assign(&mut draft, corrections)?;
    resolve::values::evaluate(&mut draft)?;
    let mut model = draft.model;
    resolve::layouts::compute(&mut model)?;
    resolve::library::describe(&mut model, corrections, &mut report)?;
    resolve::library::find_pages(&mut model, spec);
    resolve::queries::list(&mut model, corrections)?;

    pages::resolve(spec, corrections, &mut model, &mut report)?;

    resolve::pixels::lay_out(&mut model, corrections)?;
    resolve::queries::add_readings(&mut model, corrections)?;
    resolve::experimental::stabilise_what_is_needed(&mut model);
    model.about.format = model::FORMAT;
    model.about.corrections = corrections.hash().to_owned();
    Ok((model, report))
}
