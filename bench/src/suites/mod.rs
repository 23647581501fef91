//! The suites. To add one, add its module here, and its two marker lines to `docs/performance.md`.

mod builtins;
mod convert;
mod driver;
mod host;
mod kernels;
mod sample;
mod scaling;
mod trace;

use anyhow::Result;

use crate::harness::Bench;
use crate::table::Table;

/// A suite fails if a contender's result is wrong. A peer that is not installed is named on stderr and left out.
type Suite = fn(&Bench) -> Result<Vec<Table>>;

/// Intel's driver cannot load once OpenCV has brought an older TBB, so `convert` follows `sample`.
pub const ALL: &[(&str, Suite)] = &[
    ("kernels", kernels::run),
    ("sample", sample::run),
    ("convert", convert::run),
    ("builtins", builtins::run),
    ("driver", driver::run),
    ("host", host::run),
    ("scaling", scaling::run),
    ("trace", trace::run),
    // One to a line.
];
