//! Unchanged clients that bring their own OpenCL C: pyopencl, CLBlast and clpeak.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::icd;

/// The functions of `pyopencl_kernels.py`.
const PYOPENCL: [&str; 7] =
    ["arrays", "reductions", "scans", "sorting", "random_numbers", "cached_binaries", "printing"];

/// The CLBlast routines that run without `CLSPEC_EXHAUSTIVE=1`.
const QUICK_ROUTINES: [&str; 2] = ["xaxpy", "xdot"];
/// With these, every family of kernels in CLBlast runs.
const OTHER_ROUTINES: [&str; 20] = [
    "xamax",
    "xasum",
    "xcol2im",
    "xconvgemm",
    "xcopy",
    "xgemm",
    "xgemmbatched",
    "xgemv",
    "xger",
    "xhad",
    "xher",
    "xher2",
    "xim2col",
    "xnrm2",
    "xomatcopy",
    "xscal",
    "xswap",
    "xsyrk",
    "xtrsm",
    "xtrsv",
];

/// CLBlast's tests of halves, which come last, fail for these on Intel's driver too. The second expects NaN.
const BROKEN_HALF_TESTS: [(&str, &str); 2] =
    [("xamax", "iHAMAX"), ("xgemmbatched", "HGEMMBATCHED")];

pub fn tests() -> Vec<Trial> {
    let mut tests = clspec_tests::tests![kernels_that_other_compilers_got_wrong];
    for name in PYOPENCL {
        tests.push(outside::test(format!("kernels::pyopencl::{name}"), move || pyopencl(name)));
    }
    for name in QUICK_ROUTINES.into_iter().chain(OTHER_ROUTINES) {
        let is_slow = OTHER_ROUTINES.contains(&name);
        let test = outside::test(format!("kernels::clblast::{name}"), move || clblast(name));
        tests.push(test.with_ignored_flag(is_slow && !icd::is_exhaustive()));
    }
    tests.push(outside::test("kernels::clpeak", clpeak).with_ignored_flag(!icd::is_exhaustive()));
    tests
}

/// Runs a script from this folder.
fn script(name: &str, argument: impl AsRef<std::ffi::OsStr>) -> Result<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/driver").join(name);
    let caches = tempfile::tempdir()?;
    outside::run(icd::pyopencl()?.env("XDG_CACHE_HOME", caches.path()).arg(path).arg(argument))
}

fn kernels_that_other_compilers_got_wrong() -> Result<()> {
    let printed = script("kernel_reports.py", outside::beside_spec("notes/kernel-reports.toml")?)?;
    ensure!(
        !printed.is_empty() && printed.lines().all(|line| line.ends_with(": right")),
        "{printed}"
    );
    Ok(())
}

fn pyopencl(name: &str) -> Result<()> {
    let printed = script("pyopencl_kernels.py", name)?;
    let expected = if name == "printing" { "0: 0.50 1,2\n1: 1.50 1,2\n" } else { "" };
    ensure!(printed == format!("{expected}done\n"), "{printed}");
    Ok(())
}

fn clblast(routine: &str) -> Result<()> {
    let mut test = icd::using_driver(outside::program(&format!("clblast_test_{routine}"))?)?;
    let report = match BROKEN_HALF_TESTS.iter().find(|(name, _)| *name == routine) {
        None => outside::run(&mut test)?,
        Some((_, title)) => {
            let whole = String::from_utf8(test.output()?.stdout)?;
            whole.split_once(title).context("it ended before the halves")?.0.to_owned()
        }
    };
    let total = |outcome: &str| -> Result<u32> {
        let pattern = regex::Regex::new(&format!(r"(\d+) test\(s\) {outcome}"))?;
        pattern.captures_iter(&report).map(|found| Ok(found[1].parse::<u32>()?)).sum()
    };
    // CLBlast counts a kernel that does not compile as skipped, and marks it with a backslash. Its legend has one too.
    let (backslashes, legends) = (report.matches('\\').count(), report.matches("Legend:").count());
    ensure!(total("passed")? > 0 && total("failed")? == 0 && backslashes == legends, "{report}");
    Ok(())
}

fn clpeak() -> Result<()> {
    let report = outside::run(&mut icd::using_driver(outside::program("clpeak")?)?)?;
    for part in [
        "Global memory bandwidth",
        "Single-precision",
        "Half-precision",
        "Double-precision",
        "launch latency",
    ] {
        ensure!(report.contains(part), "no {part} in:\n{report}");
    }
    ensure!(
        !report.to_lowercase().contains("skipped") && !report.contains("Build Log"),
        "{report}"
    );
    Ok(())
}
