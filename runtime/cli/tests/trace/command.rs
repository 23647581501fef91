//! The command around the layer: its files, its statuses, and what it says when nothing was traced.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use libtest_mimic::Trial;

use crate::rig::{self, Driver, Run};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        a_copy_of_the_command_traces_every_process_of_a_script,
        an_empty_trace_is_explained,
        bad_options_run_nothing_and_keep_the_last_trace,
        the_layer_works_without_the_command,
    ]
}

/// `cargo install` leaves the command with no library beside it.
fn a_copy_of_the_command_traces_every_process_of_a_script() -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let installed = folder.path().join("clspec");
    fs::hard_link(env!("CARGO_BIN_EXE_clspec"), &installed)?;
    fs::write(folder.path().join("log"), "an earlier trace")?;
    let mut command = Command::new(installed);
    command
        .args(["trace", "-o", "log", "sh", "-c", "cd /; $0 none; $0 none; exit 42"])
        .arg(rig::subject()?);
    command
        .current_dir(&folder)
        .env("OCL_ICD_VENDORS", Driver::Embedded.vendor()?)
        .env_remove("LD_LIBRARY_PATH");
    let mut run = Run::of(&mut command)?;
    ensure!(run.status == Some(42) && run.log.is_empty(), "{:?}: {}", run.status, run.log);
    run.log = fs::read_to_string(folder.path().join("log"))?;
    ensure!(run.log.starts_with("#1 clGetPlatformIDs"), "{}", run.log);
    run.shows(&["#8 clReleaseContext", "\n[process ", "] #1 clGetPlatformIDs"])
}

fn an_empty_trace_is_explained() -> Result<()> {
    rig::subject()?;
    let run = Run::of(rig::trace(Driver::Embedded, &[])?.arg("false"))?;
    ensure!(run.status == Some(1));
    run.shows(&["nothing was traced: the program made no OpenCL call"])?;

    let folder = tempfile::tempdir()?;
    Run::of(rig::trace(Driver::Embedded, &[])?.arg("true").env("OCL_ICD_VENDORS", folder.path()))?
        .shows(&["no OpenCL loader, or no driver"])?;

    let loader =
        rig::compile(&rig::source("old_loader.c"), "old-loader.so", &["-shared", "-fPIC"])?;
    fs::copy(loader, folder.path().join("libOpenCL.so.1"))?;
    Run::of(rig::trace(Driver::Embedded, &[])?.arg("true").env("LD_LIBRARY_PATH", folder.path()))?
        .shows(&["the system's OpenCL loader is too old for layers", "ocl-icd 2.3"])
}

fn bad_options_run_nothing_and_keep_the_last_trace() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let log = folder.path().join("log");
    fs::write(&log, "the last trace")?;
    let cases: [(&[&str], &str, &str); 4] = [
        (&["--only", "clFinish,Enqeue"], "echo", "--only \"Enqeue\" is no part of the name"),
        (&["--timeline", "missing/timeline.json"], "echo", "cannot write missing/timeline.json"),
        (&["--timeline", "./log"], "echo", "--output and --timeline both name"),
        (&[], "./no-such-program", "cannot run ./no-such-program"),
    ];
    for (options, program, error) in cases {
        let mut command = rig::trace(Driver::Embedded, &[&["-o", "log"], options].concat())?;
        let run = Run::of(command.arg(program).current_dir(&folder))?;
        run.shows(&[error])?;
        ensure!(run.status == Some(2) && run.printed.is_empty());
        ensure!(fs::read_to_string(&log)? == "the last trace");
    }
    Ok(())
}

/// Naming it twice must not trace each call twice.
fn the_layer_works_without_the_command() -> Result<()> {
    let layer = rig::library("clspec_layer")?;
    let mut command = Command::new(rig::subject()?);
    command.arg("none").env("OCL_ICD_VENDORS", Driver::Embedded.vendor()?);
    command
        .env("OPENCL_LAYERS", std::env::join_paths([&layer, &layer])?)
        .env("CLSPEC_TRACE_CALLS", "clCreateCommandQueue");
    let run = Run::of(&mut command)?;
    let line = "#4 clCreateCommandQueue(context=context1, device=device1, properties=0) = queue1\n";
    ensure!(run.status == Some(rig::STATUS) && run.log == line, "{}", run.log);
    Ok(())
}
