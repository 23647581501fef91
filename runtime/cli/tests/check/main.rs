//! `clspec check`, on programs in C, Python and Rust.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use clspec_tests::outside::{self, Missing};
use serde_json::Value;

mod command;
mod faults;
mod page;
mod right_programs;

const CLSPEC: &str = env!("CARGO_BIN_EXE_clspec");

/// A finished `clspec check`.
struct Run {
    status: i32,
    out: String,
    err: String,
    report: Value,
}

impl Run {
    fn findings(&self) -> &[Value] {
        self.report["findings"].as_array().map_or(&[], Vec::as_slice)
    }
}

/// Runs `program` under the command, in a folder of its own and with no driver installed.
fn check(program: &Command) -> Result<Run> {
    check_with(&[], program)
}

fn check_with(options: &[&str], program: &Command) -> Result<Run> {
    let folder = tempfile::tempdir()?;
    let mut clspec = Command::new(CLSPEC);
    clspec.arg("check").args(options).args(["--json", "report.json", "--"]);
    clspec.arg(program.get_program()).args(program.get_args());
    clspec.current_dir(&folder).env("OCL_ICD_VENDORS", folder.path());
    let output = clspec.env("XDG_CACHE_HOME", folder.path()).output()?;
    let (out, err) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
    let report = std::fs::read(folder.path().join("report.json")).with_context(|| err.clone())?;
    let status = output.status.code().context("a signal ended the command")?;
    Ok(Run { status, out, err, report: serde_json::from_slice(&report)? })
}

fn beside_this_test(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check").join(name)
}

/// A file of a Debian package's, in the library folder of this architecture.
fn system_file(name: &str, package: &str) -> Result<PathBuf, Missing> {
    outside::file(format!("/usr/lib/{}-linux-gnu/{name}", std::env::consts::ARCH), package)
}

/// Debian's packages are for its own interpreter, which may not be first on the path.
fn python_with_pyopencl() -> Result<Command, Missing> {
    outside::file("/usr/lib/python3/dist-packages/pyopencl", "python3-pyopencl")?;
    outside::program("/usr/bin/python3")
}

fn main() -> ExitCode {
    command::run_if_child().unwrap_or_else(|| {
        outside::main([command::tests(), faults::tests(), page::tests(), right_programs::tests()])
    })
}
