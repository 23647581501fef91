//! The tests of `clspec-builtins`.

mod accuracy;
mod agreement;
mod coverage;
mod edge_cases;
#[rustfmt::skip]
mod generated;
mod integers;
mod reference;
mod support;
mod vectors;
