//! Every builtin, defined once for one lane, under its OpenCL C name. The generic functions, the slice forms and the
//! batches all call these, which is why they agree.
//!
//! What is meant to vectorise is `#[inline(always)]`, and uses `if` only to choose between two values.

pub mod common;
pub mod convert;
pub mod elementary;
pub mod exact;
pub mod geometric;
pub mod integer;
pub mod relational;
pub mod single;

mod double;
