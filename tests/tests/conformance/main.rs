//! The conformance cases as tests, and tests that those cases can fail.
//!
//! This program is also its own worker.

mod accuracy;
mod drivers;
mod faults;
mod passing;
mod pocl;
mod recorded;
mod reports;
mod suite;
mod workers;

use std::process::ExitCode;

use clspec_api::sys::{self, cl_icd_dispatch};
use libtest_mimic::{Arguments, FormatSetting};

/// With more tests than this, each is shown as a dot unless `--format` says otherwise.
const MOST_LINES: usize = 1000;

/// The functions that a worker of this name calls.
fn table_of(driver: &str) -> &'static cl_icd_dispatch {
    match (driver, driver.strip_prefix(accuracy::PREFIX)) {
        ("embedded", _) => clspec_driver::dispatch(),
        ("installed", _) => sys::library().unwrap_or(&cl_icd_dispatch::EMPTY),
        (_, Some(real)) => accuracy::table_with_replacements(table_of(real)),
        (fault, None) => faults::table_with(fault),
    }
}

fn main() -> ExitCode {
    if let Ok(driver) = std::env::var(workers::VARIABLE) {
        let table = table_of(&driver);
        #[allow(unsafe_code)]
        // SAFETY: the table is a loader's or a driver's, and this process does nothing else.
        return unsafe { clspec_conform::serve(table) };
    }
    let mut arguments = Arguments::from_args();
    let tests = [
        recorded::tests(),
        suite::tests(),
        reports::tests(),
        pocl::tests(),
        accuracy::tests(),
        faults::tests(),
        drivers::tests(&arguments),
    ];
    let tests: Vec<_> = tests.into_iter().flatten().collect();
    if tests.iter().filter(|test| !arguments.is_filtered_out(test)).count() > MOST_LINES {
        arguments.format.get_or_insert(FormatSetting::Terse);
    }
    libtest_mimic::run(&arguments, tests).exit_code()
}
