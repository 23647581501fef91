//! Checks an OpenCL driver against cases generated from the specification.
//!
//! Most people want the command, `clspec conform`. This crate is for running the same cases from a
//! program or a test of your own.
//!
//! The driver is only ever called in a worker: a child process that runs [`serve`]. So a crash or a
//! hang fails one case, and the run goes on in a new worker.
//!
//! ```no_run
//! use std::process::{Command, ExitCode};
//!
//! use clspec_conform::{Suite, Workers};
//!
//! # fn driver() -> &'static clspec_api::sys::cl_icd_dispatch { &clspec_api::sys::cl_icd_dispatch::EMPTY }
//! fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
//!     if std::env::args().any(|argument| argument == "--worker") {
//!         // SAFETY: this process does nothing else, and the table is a driver's.
//!         return Ok(unsafe { clspec_conform::serve(driver()) });
//!     }
//!     let program = std::env::current_exe()?;
//!     let workers = Workers::new(move || {
//!         let mut command = Command::new(&program);
//!         command.arg("--worker");
//!         command
//!     });
//!     let target = workers.targets()?.into_iter().next().ok_or("no device")?;
//!     let report = Suite::open(workers, target)?.run(|_| {});
//!     print!("{}", report.summary());
//!     Ok(if report.totals().failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
//! }
//! ```
//!
//! Passing these cases is not Khronos conformance, which only Khronos's own suite can show.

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
