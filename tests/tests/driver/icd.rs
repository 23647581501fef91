//! Builds and runs programs with the embedded driver as their only one.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clspec_tests::outside::{self, Missing};
use tempfile::TempPath;

/// The shared library of a crate. Cargo builds it beside this test, which depends on the crate.
pub fn library_of(name: &str) -> Result<PathBuf> {
    let library =
        std::env::current_exe()?.with_file_name(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
    ensure!(library.exists(), "{} was not built", library.display());
    Ok(library)
}

pub fn library() -> Result<PathBuf> {
    library_of("clspec_icd")
}

pub fn using_driver(mut command: Command) -> Result<Command> {
    command
        .env("OCL_ICD_VENDORS", library()?)
        .env_remove("CLSPEC_DEVICE_TYPE")
        .env_remove("CLSPEC_LOG")
        .env_remove("CLSPEC_MEMORY_BUDGET");
    Ok(command)
}

/// Whether to run every test of the outside suites, and not the sample that CI can afford.
pub fn is_exhaustive() -> bool {
    std::env::var_os("CLSPEC_EXHAUSTIVE").is_some_and(|value| value == "1")
}

/// A Python that has pyopencl. Debian's packages are for its own interpreter, which may not be first on the path.
pub fn pyopencl() -> Result<Command> {
    outside::file("/usr/lib/python3/dist-packages/pyopencl", "python3-pyopencl")?;
    using_driver(outside::program("/usr/bin/python3")?)
}

/// A file of a Debian package's, in the library folder of this architecture.
pub fn system_file(name: &str, package: &str) -> Result<PathBuf, Missing> {
    outside::file(format!("/usr/lib/{}-linux-gnu/{name}", std::env::consts::ARCH), package)
}

/// Compiles C source against the system's loader.
pub fn compile(source: &str, libraries: &[&str]) -> Result<TempPath> {
    outside::file("/usr/include/CL/cl.h", "opencl-c-headers")?;
    let loader = system_file("libOpenCL.so.1", "ocl-icd-libopencl1")?;
    let file = tempfile::NamedTempFile::with_suffix(".c")?;
    std::fs::write(&file, source)?;
    let program = tempfile::NamedTempFile::new()?.into_temp_path();
    let here = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/driver");
    let mut cc = outside::program("cc")?;
    cc.args(["-g", "-Wall", "-Werror", "-I"])
        .arg(here)
        .arg(file.path())
        .arg(loader)
        .args(libraries);
    outside::run(cc.arg("-o").arg(&program))?;
    Ok(program)
}

/// The manual's example in one language.
pub fn example(language: &str) -> Result<&'static str> {
    let page = include_str!("../../../docs/embedded-driver.md");
    let block =
        page.split("```").find_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    block.with_context(|| format!("the page has no {language} example"))
}
