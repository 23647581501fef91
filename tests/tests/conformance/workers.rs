//! Starting this program again as a worker.

use std::process::Command;

use anyhow::{Context, Result};
use clspec_conform::{Suite, Workers};

/// Makes the program a worker for `embedded`, `installed`, or the embedded driver with the fault of that name.
pub const VARIABLE: &str = "CLSPEC_TEST_WORKER";

pub fn workers(driver: &'static str) -> Workers {
    let program = std::env::current_exe().expect("a test knows its own path");
    Workers::new(move || {
        let mut command = Command::new(&program);
        command.env(VARIABLE, driver);
        command
    })
}

/// The cases of a driver that has one device.
pub fn only_device(workers: Workers) -> Result<Suite> {
    let target = workers.targets()?.pop().context("the driver has no device")?;
    Ok(Suite::open(workers, target)?)
}
