//! The tests of `clspec-builtins`.

mod accuracy;
mod agreement;
mod edge_cases;
mod exhaustive;
mod integers;
mod reference;
mod support;
