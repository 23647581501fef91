//! The exit status and the report, for a Rust program that links the driver. This binary runs itself as that program.

use std::io::{BufRead, BufReader};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, ensure};
use clspec::prelude::*;
use clspec_tests::{outside, tests};
use serde_json::{Value, json};

use crate::{CLSPEC, check};

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![
        the_status_is_the_programs_unless_it_hides_a_finding,
        a_place_is_counted_over_launches_and_processes,
        a_program_that_is_ended_still_has_its_report,
        a_run_that_checked_nothing_says_so,
        a_bad_request_starts_no_program,
        the_json_still_has_all_that_its_first_format_had,
    ]
}

const SOURCE: &str = "kernel void clear(global int* values) {
    values[get_global_id(0)] = 0;
}";

/// With the arguments `launch ITEMS END`, it launches twice on eight elements. `END` is an exit status or `wait`.
pub fn run_if_child() -> Option<ExitCode> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [job, items, end] = arguments.as_array()?;
    (job == "launch").then(|| launch(items.parse().unwrap()).unwrap())?;
    println!("ran on");
    if end == "wait" {
        loop {
            std::thread::park();
        }
    }
    Some(end.parse::<u8>().unwrap().into())
}

fn launch(items: usize) -> clspec::Result<()> {
    let queue = Queue::new(&Device::preferred()?)?;
    let clear = Program::from_source(queue.context(), SOURCE, "")?.kernel("clear")?;
    let mut values = Buffer::<i32>::new(queue.context(), 8)?;
    (0..2).try_for_each(|_| queue.launch_embedded(&clear, items, (&mut values,)))
}

fn child(items: &str, end: &str) -> Result<Command> {
    let mut child = Command::new(std::env::current_exe()?);
    child.args(["launch", items, end]);
    Ok(child)
}

fn the_status_is_the_programs_unless_it_hides_a_finding() -> Result<()> {
    for (items, own, status, summary) in [
        ("8", 0, 0, "clspec check: 0 findings in 1 kernel\n"),
        ("8", 7, 7, "clspec check: 0 findings in 1 kernel\n"),
        ("9", 0, 1, "clspec check: 1 finding in 1 kernel\n"),
        ("9", 7, 7, "clspec check: 1 finding in 1 kernel\n"),
    ] {
        let run = check(&child(items, &own.to_string())?)?;
        ensure!(run.status == status && run.report["status"] == own, "{}", run.err);
        ensure!(run.out == "ran on\n" && run.err.ends_with(summary), "{}", run.err);
    }
    Ok(())
}

fn a_place_is_counted_over_launches_and_processes() -> Result<()> {
    let script = r#""$0" launch 9 0 & "$0" launch 11 0; wait"#;
    let run = check(outside::program("sh")?.args(["-c", script]).arg(std::env::current_exe()?))?;
    ensure!(run.findings().len() == 1 && run.findings()[0]["count"] == 2 + 6, "{}", run.report);
    ensure!(
        run.err.matches(": error: ").count() == 1 && run.err.contains("8 times"),
        "{}",
        run.err
    );
    Ok(())
}

fn a_program_that_is_ended_still_has_its_report() -> Result<()> {
    let (mut shell, scratch) = (outside::program("sh")?, tempfile::tempdir()?);
    let mut clspec = Command::new(CLSPEC);
    clspec.arg("check").arg(std::env::current_exe()?).args(["launch", "9", "wait"]);
    clspec.env("TMPDIR", scratch.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut running = clspec.spawn()?;
    BufReader::new(running.stdout.take().context("no pipe")?).read_line(&mut String::new())?;
    outside::run(shell.arg("-c").arg(format!("kill {}", running.id())))?;

    let output = running.wait_with_output()?;
    let said = String::from_utf8(output.stderr)?;
    ensure!(output.status.code() == Some(128 + 15) && said.contains("1 finding"), "{said}");
    ensure!(scratch.path().read_dir()?.next().is_none(), "a temporary file was left");
    Ok(())
}

fn a_run_that_checked_nothing_says_so() -> Result<()> {
    let run = check(Command::new(CLSPEC).arg("--version"))?;
    ensure!(run.status == 0 && run.err.contains("nothing was checked"), "{}", run.err);
    ensure!(run.report["kernels"] == json!([]));
    Ok(())
}

fn a_bad_request_starts_no_program() -> Result<()> {
    for (arguments, words) in [
        (&["--", "no-such-program"][..], "cannot run no-such-program"),
        (&["--json", "no/such/folder.json", CLSPEC, "--version"], "cannot write no/such"),
        (&[], "<COMMAND>"),
    ] {
        let output = Command::new(CLSPEC).arg("check").args(arguments).output()?;
        let said = String::from_utf8(output.stderr)?;
        ensure!(output.status.code() == Some(2) && said.contains(words), "{said}");
        ensure!(output.stdout.is_empty());
    }
    Ok(())
}

/// Whether `new` has each member of `old`, with its value. Wording may change.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(name, old)| {
            let is_wording = ["command", "message", "text"].contains(&name.as_str());
            new.get(name).is_some_and(|new| is_wording || keeps(new, old))
        }),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

fn the_json_still_has_all_that_its_first_format_had() -> Result<()> {
    let sample = std::fs::read(outside::project_root().join("tests/samples/check-report-1.json"))?;
    let run = check(&child("9", "0")?)?;
    ensure!(keeps(&run.report, &serde_json::from_slice(&sample)?), "{:#}", run.report);
    Ok(())
}
