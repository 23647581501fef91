#![doc = include_str!("../README.md")]

mod builds;
mod checks;
mod device;
mod error;
mod filter;
mod known;
mod plan;
mod progress;
mod protocol;
mod report;
mod result;
mod rule;
mod runner;
#[allow(unsafe_code)]
mod under_test;
#[allow(unsafe_code)]
mod worker;

pub use self::error::Error;
pub use self::filter::Filter;
pub use self::known::KnownFailures;
pub use self::report::{Counts, Report};
pub use self::result::{CaseResult, Failure, Outcome, Target};
#[doc(hidden)]
pub use self::runner::Provoked;
pub use self::runner::{Suite, Workers};
pub use self::worker::serve;
