//! Right programs that others wrote get no report: piglit's tests of OpenCL C, and the kernels that pyopencl generates.

use std::process::Command;

use anyhow::{Result, ensure};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::{check, python_with_pyopencl, system_file};

/// Without `CLSPEC_EXHAUSTIVE=1`, one of piglit's tests in this many runs.
const STRIDE: usize = 23;

/// The tests that give a kernel less memory than it uses, as their sources show.
const OUT_OF_BOUNDS: [&str; 16] = [
    // Too many work-items.
    "bswap.cl",
    "clz-optimizations.cl",
    // Too small a result.
    "constant-load.cl",
    "pyrit-wpa-psk.cl",
    // Too little local memory. It is the only one whose results depend on that.
    NEEDS_THE_FAULT,
    // These copy eight elements from a buffer of seven.
    "vload-char-local.cl",
    "vload-double-local.cl",
    "vload-float-local.cl",
    "vload-int-local.cl",
    "vload-long-local.cl",
    "vload-short-local.cl",
    "vload-uchar-local.cl",
    "vload-uint-local.cl",
    "vload-ulong-local.cl",
    "vload-ushort-local.cl",
    "vload_half-float-local.cl",
];
const NEEDS_THE_FAULT: &str = "atomic_int64_cmpxchg-local.cl";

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
    // Its scans, which sorting uses too, order global memory with barriers that have only the local fence.
    let has_warnings = run.report["warnings"][0].is_object();
    ensure!(has_warnings == ["scans", "sorting"].contains(&name), "{}", run.err);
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
    let file = name.rsplit('/').next().unwrap_or(name);
    let has_passed = run.out.contains(r#"PIGLIT: {"result": "pass" }"#);
    ensure!(has_passed != (file == NEEDS_THE_FAULT), "{}\n{}", run.out, run.err);
    ensure!(run.report["kernels"][0].is_string(), "no kernel was checked");
    let is_expected = if OUT_OF_BOUNDS.contains(&file) {
        let kinds = Vec::from_iter(run.findings().iter().map(|finding| &finding["kind"]));
        !kinds.is_empty() && kinds.iter().all(|&kind| kind == "out-of-bounds")
    } else {
        run.status == 0 && run.report["warnings"][0].is_null()
    };
    ensure!(is_expected, "{}", run.err);
    Ok(())
}
