//! piglit's tests of OpenCL C: each that PoCL 3.1 passes, and those that it skips for want of half precision.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::{icd, piglit};

/// Without `CLSPEC_EXHAUSTIVE=1`, one test in this many runs. They are listed by folder, so every folder has its share.
const STRIDE: usize = 16;

/// A test that passes on other drivers only because they check no bounds, and the report that it must get instead. The
/// tester gives 8 bytes of local memory to a kernel that uses 16.
const OUT_OF_BOUNDS: (&str, &str) = (
    "tests/cl/program/execute/builtin/atomic/atomic_int64_cmpxchg-local.cl",
    "invalid write of 8 bytes at offset 8 of argument 'mem', which has 8 bytes",
);

pub fn tests() -> Vec<Trial> {
    let names = match names() {
        Ok(names) => names,
        Err(error) => return vec![outside::test("piglit_programs", || Err(error))],
    };
    let stride = if icd::is_exhaustive() { 1 } else { STRIDE };
    let test = |name: String| outside::test(format!("piglit_programs::{name}"), move || run(&name));
    names.into_iter().step_by(stride).map(test).collect()
}

fn names() -> Result<Vec<String>> {
    let rows = outside::table_beside_spec("keys/piglit-programs.tsv")?;
    ensure!(rows.len() > 600, "the list of tests is incomplete");
    let applies = |name: &str, result: &str| {
        result == "pass" || (result == "skip" && name.contains("-half-"))
    };
    let rows = rows.into_iter().filter(|row| applies(&row["test"], &row["pocl_3.1"]));
    Ok(rows.map(|row| row["test"].clone()).collect())
}

fn run(name: &str) -> Result<()> {
    let folder: PathBuf = icd::system_file("piglit", "piglit")?;
    let mut tester = icd::using_driver(Command::new(folder.join("bin/cl-program-tester")))?;
    let (passed, text) = piglit::outcome(tester.arg(folder.join(name)).env("CLSPEC_LOG", "1"))?;
    let (faulty, report) = OUT_OF_BOUNDS;
    ensure!(if name == faulty { text.contains(report) } else { passed }, "{text}");
    Ok(())
}
