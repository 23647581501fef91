//! The kernels of `kernels.cl` in a C program, under this command and under Oclgrind.

use std::collections::BTreeSet;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clspec_tests::{outside, tests};
use tempfile::TempPath;

use crate::{beside_this_test, check, check_with, system_file};

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![
        each_marked_line_is_found_and_no_other,
        a_missing_fence_fails_only_a_strict_run,
        oclgrind_agrees_but_for_known_cases
    ]
}

/// A line's number, and a kind of finding.
type Marks = BTreeSet<(u64, String)>;

/// Each kernel's name, with the marks in its comments.
fn kernels() -> Vec<(&'static str, Marks)> {
    let mut kernels: Vec<(&str, Marks)> = Vec::new();
    for (number, line) in (1..).zip(include_str!("kernels.cl").lines()) {
        if let Some((name, _)) = line.strip_prefix("KERNEL(").and_then(|it| it.split_once(')')) {
            kernels.push((name, Marks::new()));
        } else if let (Some((_, kind)), Some((_, marks))) =
            (line.split_once(" // "), kernels.last_mut())
        {
            marks.insert((number, kind.to_owned()));
        }
    }
    assert!(kernels.len() >= 40);
    kernels
}

fn build_launcher() -> Result<TempPath> {
    outside::file("/usr/include/CL/cl.h", "opencl-c-headers")?;
    let loader = system_file("libOpenCL.so.1", "ocl-icd-libopencl1")?;
    let program = tempfile::NamedTempFile::new()?.into_temp_path();
    let mut cc = outside::program("cc")?;
    outside::run(cc.arg(beside_this_test("launch.c")).arg(loader).arg("-o").arg(&program))?;
    Ok(program)
}

fn each_marked_line_is_found_and_no_other() -> Result<()> {
    let (launcher, kernels) = (build_launcher()?, kernels());
    let names = kernels.iter().map(|(name, _)| name);
    let run = check(Command::new(&launcher).arg(beside_this_test("kernels.cl")).args(names))?;
    ensure!(run.out == "done\n" && run.status == 1, "{}", run.err);

    let mut differences = Vec::new();
    for (name, marks) in kernels {
        let mut found = Marks::new();
        let warnings = run.report["warnings"].as_array().context("there is no list of warnings")?;
        for finding in
            run.findings().iter().chain(warnings).filter(|finding| finding["kernel"] == name)
        {
            let kind = finding["kind"].as_str().context("a finding has no kind")?;
            for place in finding["places"].as_array().context("a finding has no places")? {
                found.insert((place["line"].as_u64().context("no line")?, kind.to_owned()));
            }
        }
        if found != marks {
            differences.push(format!("{name} has {found:?}, not {marks:?}"));
        }
    }
    ensure!(differences.is_empty(), "{}\n{}", run.err, differences.join("\n"));
    Ok(())
}

fn a_missing_fence_fails_only_a_strict_run() -> Result<()> {
    let launcher = build_launcher()?;
    let mut program = Command::new(&launcher);
    program.arg(beside_this_test("kernels.cl")).arg("barrier_with_the_wrong_fence");
    let (plain, strict) = (check(&program)?, check_with(&["--strict"], &program)?);
    ensure!(plain.status == 0 && plain.findings().is_empty(), "{}", plain.err);
    ensure!(plain.err.contains("lacks CLK_GLOBAL_MEM_FENCE"), "{}", plain.err);
    ensure!(
        strict.status == 1 && strict.findings()[0]["kind"] == "missing-fence",
        "{}",
        strict.err
    );
    Ok(())
}

/// What Oclgrind 21.10 says in a report of each kind.
const OCLGRIND_WORDS: [(&str, &str); 10] = [
    ("out-of-bounds", "Invalid read of size"),
    ("out-of-bounds", "Invalid write of size"),
    ("misaligned", "pointer is not aligned"),
    ("race", "data race at"),
    ("missing-fence", "data race at"),
    ("divergent-barrier", "Work-group divergence detected"),
    ("uninitialized", "Uninitialized value written"),
    ("uninitialized", "Controlflow depends on uninitialized value"),
    ("read-only", "Invalid write to read-only buffer"),
    ("mapped", "Invalid write to mapped buffer"),
];

/// The kernels that it judges wrongly. `docs/checking.md` gives the totals.
const OCLGRIND_DIFFERS: [&str; 5] = [
    // It checks against the parent buffer.
    "write_past_a_sub_buffer",
    // It reports only that the colour is uninitialized.
    "image_read_with_no_sampler",
    // It takes the border colour of a sampler for uninitialized.
    "guarded_accesses",
    // It counts all that `clEnqueueCopyBuffer` writes as set.
    "unset_bytes_stay_so_in_a_copy",
    // It reports elements that the group wrote before a barrier.
    "set_and_then_used",
];

fn oclgrind_agrees_but_for_known_cases() -> Result<()> {
    let launcher = build_launcher()?;
    for (name, marks) in kernels() {
        let mut oclgrind = outside::program("oclgrind")?;
        oclgrind.args(["--data-races", "--uniform-writes", "--uninitialized"]);
        // It crashes on four of these kernels once they are optimized.
        oclgrind.args(["--build-options", "-cl-opt-disable"]);
        let output =
            oclgrind.arg(&launcher).arg(beside_this_test("kernels.cl")).arg(name).output()?;
        let said = String::from_utf8_lossy(&output.stderr);
        ensure!(output.stdout == b"done\n", "{name}: {said}");

        let is_reported = |(line, kind): &(u64, String)| {
            let has_words = |(its, words): &(&str, &str)| its == kind && said.contains(words);
            said.contains(&format!("At line {line} ")) && OCLGRIND_WORDS.iter().any(has_words)
        };
        let agrees = if marks.is_empty() { said.is_empty() } else { marks.iter().all(is_reported) };
        ensure!(agrees != OCLGRIND_DIFFERS.contains(&name), "{name} has {marks:?}, but:\n{said}");
    }
    Ok(())
}
