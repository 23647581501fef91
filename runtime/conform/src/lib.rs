#![doc = include_str!("../README.md")]

#[macro_use]
mod raw;

mod case;
mod checks;
mod error;
mod filter;
mod known;
mod report;
mod runner;
mod worker;

pub use self::error::Error;
pub use self::filter::Filter;
pub use self::known::KnownFailures;
pub use self::report::{CaseResult, Counts, Failure, Outcome, Report, Target};
pub use self::runner::{Suite, Workers};
pub use self::worker::serve;
