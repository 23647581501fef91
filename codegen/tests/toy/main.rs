//! The generator on a small registry of our own, so that these tests need no specification.

mod bad_input;
mod changes;
mod files;
mod reading;
mod roles;

use clspec_registry::{Corrections, Model, Report, Result, SourceFile, Spec};

const XML: &str = include_str!("toy.xml");
const CORRECTIONS: &str = include_str!("toy.toml");

fn build(xml: &str, corrections: &str) -> Result<(Model, Report)> {
    let corrections = Corrections::parse(&[SourceFile::new("toy.toml", corrections)])?;
    clspec_registry::build(&SourceFile::new("toy.xml", xml), &Spec::default(), &corrections)
}

fn model(xml: &str) -> Model {
    build(xml, CORRECTIONS).unwrap().0
}

/// `text` with `from`, which must be there, replaced everywhere.
#[track_caller]
fn edit(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no `{from}`");
    text.replace(from, to)
}

/// All the bindings of a model as one text.
fn bindings(model: &Model) -> String {
    clspec_codegen::bindings("toy", model).unwrap().iter().map(|(_, text)| text).collect()
}
