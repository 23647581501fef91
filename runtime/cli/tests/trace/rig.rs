//! Builds the C program that the tests trace, and runs it with and without the trace.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use clspec_tests::outside;

/// What the C program exits with.
pub const STATUS: i32 = 7;

#[derive(Clone, Copy)]
pub enum Driver {
    Pocl,
    Embedded,
}

impl Driver {
    /// The value of `OCL_ICD_VENDORS` that makes it the only driver.
    pub fn vendor(self) -> Result<PathBuf> {
        Ok(match self {
            Self::Pocl => outside::file("/etc/OpenCL/vendors/pocl.icd", "pocl-opencl-icd")?,
            Self::Embedded => library("clspec_icd")?,
        })
    }
}

/// Cargo builds the shared library of a dependency beside the test.
pub fn library(name: &str) -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")))
}

pub fn compile(source: &Path, name: &str, flags: &[&str]) -> Result<PathBuf> {
    outside::file("/usr/include/CL/cl.h", "opencl-c-headers")?;
    let output = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    outside::run(
        outside::program("cc")?
            .args(["-Wall", "-Werror", "-o"])
            .arg(&output)
            .arg(source)
            .args(flags),
    )?;
    Ok(output)
}

pub fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/trace").join(name)
}

/// The C program, which is built once.
pub fn subject() -> Result<PathBuf> {
    static BUILT: Mutex<Option<PathBuf>> = Mutex::new(None);
    let mut built = BUILT.lock().unwrap();
    if built.is_none() {
        outside::file(
            format!("/usr/lib/{}-linux-gnu/libOpenCL.so", std::env::consts::ARCH),
            "ocl-icd-opencl-dev",
        )?;
        *built = Some(compile(&source("subject.c"), "trace-subject", &["-lOpenCL", "-lpthread"])?);
    }
    built.clone().context("it was just built")
}

/// `clspec trace OPTIONS --`, which still needs its command.
pub fn trace(driver: Driver, options: &[&str]) -> Result<Command> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clspec"));
    command
        .arg("trace")
        .args(options)
        .arg("--")
        .env("OCL_ICD_VENDORS", driver.vendor()?)
        .env_remove("OPENCL_LAYERS");
    Ok(command)
}

pub struct Run {
    pub status: Option<i32>,
    pub printed: String,
    pub log: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Result<Self> {
        let output = command.output()?;
        let (printed, log) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
        Ok(Self { status: output.status.code(), printed, log })
    }

    /// Traces the C program in one of its modes, and checks that it gets the same results as it does alone.
    pub fn traced(driver: Driver, options: &[&str], mode: &str) -> Result<Self> {
        let alone =
            Self::of(Command::new(subject()?).arg(mode).env("OCL_ICD_VENDORS", driver.vendor()?))?;
        let traced = Self::of(trace(driver, options)?.arg(subject()?).arg(mode))?;
        ensure!(
            [alone.status, traced.status] == [Some(STATUS); 2],
            "{:?}: {}",
            traced.status,
            traced.log
        );
        ensure!(
            alone.printed == traced.printed,
            "alone:\n{}traced:\n{}",
            alone.printed,
            traced.printed
        );
        Ok(traced)
    }

    /// Checks that the log has these texts, in this order.
    pub fn shows(&self, texts: &[&str]) -> Result<()> {
        let mut rest = self.log.as_str();
        for text in texts {
            rest = rest
                .split_once(text)
                .with_context(|| format!("no {text:?} in its place:\n{}", self.log))?
                .1;
        }
        Ok(())
    }

    pub fn count(&self, text: &str) -> usize {
        self.log.matches(text).count()
    }

    /// A number that the program printed after `label`.
    pub fn number(&self, label: &str) -> Result<usize> {
        let line = self.printed.lines().find_map(|line| line.strip_prefix(label));
        Ok(line.with_context(|| format!("no {label} was printed"))?.trim().parse()?)
    }
}
