//! Tests of the front end. What programs compute is tested where they can run, in the executor.

mod builtins;
mod cases;
mod fuzz;
mod limits;
mod logs;
mod options;
mod preprocessor;
mod signatures;

use crate::options::Options;
use crate::translate::{Extent, Translation, translate};

fn translate_with_headers(source: &str, options: &str, headers: &[(&str, &str)]) -> Translation {
    let mut read = |path: &str| {
        headers.iter().find(|(name, _)| *name == path).map(|(_, text)| text.as_bytes().to_vec())
    };
    translate(
        "<source>",
        source.as_bytes(),
        &Options::parse(options).unwrap(),
        Extent::Part,
        &mut read,
    )
}

/// The log of a source that has to be refused.
#[track_caller]
fn refusal(source: &str, options: &str) -> String {
    let translation = translate_with_headers(source, options, &[]);
    assert!(translation.unit.is_none(), "accepted: {source:.300}");
    translation.log
}

/// The unit of a source that has to be accepted without a warning.
#[track_caller]
fn accepted(source: &str, options: &str) -> crate::ir::Unit {
    let translation = translate_with_headers(source, options, &[]);
    assert_eq!(translation.log, "");
    translation.unit.unwrap()
}
