//! Right programs that others wrote get no report: piglit's tests of OpenCL C, and the kernels that pyopencl generates.

use std::process::Command;

use anyhow::{Result, ensure};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::{check, python_with_pyopencl, system_file};

/// Without `CLSPEC_EXHAUSTIVE=1`, one of piglit's tests in this many runs.
const STRIDE: usize = 23;

/// Tests whose kernels really have a fault, with the kind of each finding.
const FAULTY: [(&str, &str); 0] = [];

pub fn tests() -> Vec<Trial> {
    let mut tests = Vec::new();
    for name in ["arrays", "reductions", "scans", "sorting"] {
        tests.push(outside::test(format!("right_programs::pyopencl::{name}"), || pyopencl(name)));
    }
    match piglit_names() {
        Ok(names) => tests.extend(names.into_iter().map(|name| {
            outside::test(format!("right_programs::piglit::{name}"), move || piglit(&name))
        })),
        Err(error) => tests.push(outside::test("right_programs::piglit", || Err(error))),
    }
    tests
}

fn pyopencl(name: &str) -> Result<()> {
    let script = outside::project_root().join("tests/tests/driver/pyopencl_kernels.py");
    let run = check(python_with_pyopencl()?.arg(script).arg(name))?;
    ensure!(run.status == 0 && run.out == "done\n", "{}", run.err);
    ensure!(run.report["kernels"][0].is_string(), "no kernel was checked");
    Ok(())
}

/// The tests that PoCL passes, less those that only build.
fn piglit_names() -> Result<Vec<String>> {
    let is_exhaustive = std::env::var_os("CLSPEC_EXHAUSTIVE").is_some_and(|value| value == "1");
    let rows = outside::table_beside_spec("keys/piglit-programs.tsv")?.into_iter();
    let passed = rows.filter(|row| row["pocl_3.1"] == "pass").map(|row| row["test"].clone());
    let names = passed.filter(|name| !name.contains("/build/"));
    Ok(names.step_by(if is_exhaustive { 1 } else { STRIDE }).collect())
}

fn piglit(name: &str) -> Result<()> {
    let folder = system_file("piglit", "piglit")?;
    let run = check(Command::new(folder.join("bin/cl-program-tester")).arg(folder.join(name)))?;
    ensure!(run.out.contains(r#"PIGLIT: {"result": "pass" }"#), "{}\n{}", run.out, run.err);
    ensure!(run.report["kernels"][0].is_string(), "no kernel was checked");
    let is_expected = match FAULTY.iter().find(|(file, _)| name.ends_with(file)) {
        Some((_, kind)) => run.status == 1 && run.findings().iter().all(|it| it["kind"] == *kind),
        None => run.status == 0,
    };
    ensure!(is_expected, "{}", run.err);
    Ok(())
}
