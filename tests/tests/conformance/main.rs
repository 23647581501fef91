//! The conformance cases as tests, and tests that those cases can fail.
//!
//! This program is also its own worker.

mod drivers;
mod faults;
mod recorded;
mod suite;

use std::process::{Command, ExitCode};

use clspec_api::sys::{self, cl_icd_dispatch};
use clspec_conform::Workers;
use libtest_mimic::Arguments;

/// Makes the program a worker for `embedded`, `installed`, or the embedded driver with the fault of that name.
const WORKER: &str = "CLSPEC_TEST_WORKER";

fn workers(driver: &'static str) -> Workers {
    let program = std::env::current_exe().expect("a test knows its own path");
    Workers::new(move || {
        let mut command = Command::new(&program);
        command.env(WORKER, driver);
        command
    })
}

fn main() -> ExitCode {
    if let Ok(driver) = std::env::var(WORKER) {
        let table = match driver.as_str() {
            "embedded" => clspec_driver::dispatch(),
            "installed" => sys::library().unwrap_or(&cl_icd_dispatch::EMPTY),
            fault => faults::table_with(fault),
        };
        #[allow(unsafe_code)]
        // SAFETY: the table is a loader's or a driver's, and this process does nothing else.
        return unsafe { clspec_conform::serve(table) };
    }
    let arguments = Arguments::from_args();
    let tests = [recorded::tests(), suite::tests(), faults::tests(), drivers::tests(&arguments)];
    libtest_mimic::run(&arguments, tests.into_iter().flatten().collect()).exit_code()
}
