//! `clspec trace`: runs a program on its usual driver, with the tracing layer between them.
//!
//! The layer takes its settings from the environment. It shares a folder with this command, in which it shows that
//! it was loaded, keeps the calls that have not returned, and writes the timeline.

mod filter;

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, ensure};

use crate::child::{self, Library};
use crate::note;
use crate::output::Output;

const LAYER: Library =
    Library { name: "clspec_layer", bytes: clspec_embed::shared_library!(clspec_layer) };

/// The file that the layer makes when it is loaded.
const LOADED: &str = "loaded";
const TIMELINE: &str = "timeline.json";

#[derive(clap::Args)]
pub struct Options {
    /// Write the trace to a file, instead of standard error
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show only calls that fail, with warnings and leaks
    #[arg(long)]
    failures: bool,
    /// Show only these calls: names, or parts of names, such as clFinish,Enqueue
    #[arg(long, value_name = "CALLS", value_delimiter = ',')]
    only: Vec<String>,
    /// Leave out these calls, such as Info,Retain,Release
    #[arg(long, value_name = "CALLS", value_delimiter = ',')]
    skip: Vec<String>,
    /// With --failures, still time kernels and transfers
    #[arg(long)]
    times: bool,
    /// Write host calls and device commands as Chrome trace JSON, which Perfetto opens
    #[arg(long, value_name = "FILE")]
    timeline: Option<PathBuf>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let calls = filter::names(&options.only, &options.skip)?;
    let log = options.output.as_deref().map(Output::prepare).transpose()?;
    let timeline = options.timeline.as_deref().map(Output::prepare).transpose()?;
    if let Some(file) = timeline.as_ref().and_then(Output::file) {
        let is_log = log.as_ref().and_then(Output::file) == Some(file);
        ensure!(!is_log, "--output and --timeline both name {}", file.display());
    }
    let folder = tempfile::Builder::new().prefix("clspec-trace-").tempdir()?;
    let folder = &std::path::absolute(folder.path())?;
    let layer = LAYER.unpack(folder)?;

    let mut command = child::command(&options.command);
    load_layer(&mut command, &layer, folder)?;
    let log_path = options.output.as_ref().map(std::path::absolute).transpose()?;
    let settings = [
        ("CLSPEC_TRACE_OUTPUT", log_path.clone().map(OsString::from)),
        ("CLSPEC_TRACE_TIMELINE", timeline.as_ref().map(|_| folder.join(TIMELINE).into())),
        ("CLSPEC_TRACE_CALLS", calls.map(|names| names.join(",").into())),
        ("CLSPEC_TRACE_FAILURES", options.failures.then(|| "1".into())),
        ("CLSPEC_TRACE_TIMES", options.times.then(|| "1".into())),
    ];
    for (name, value) in settings {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    // A mistyped program must not cost the last trace.
    let program = &options.command[0];
    which::which(program).with_context(|| format!("cannot run {}", program.display()))?;
    if let Some(log) = log.filter(|log| log.file().is_some()) {
        log.write("")?;
    }
    fs::write(folder.join(TIMELINE), "[\n").context("cannot make the timeline")?;

    let status = child::run(&mut command)?;

    // The program has run, so from here nothing may replace its status.
    let reports = [
        report_unfinished_calls(folder, log_path.as_deref()),
        timeline.map_or(Ok(()), |timeline| write_timeline(folder, &timeline)),
        explain_empty_trace(&layer, folder),
    ];
    for error in reports.into_iter().filter_map(Result::err) {
        note(&format!("clspec trace: {error:#}"));
    }
    Ok(status.into())
}

/// The last layer in the list is the one that the program calls.
fn load_layer(command: &mut Command, layer: &Path, folder: &Path) -> Result<()> {
    let others = env::var_os("OPENCL_LAYERS").unwrap_or_default();
    let others = env::split_paths(&others).filter(|path| !path.as_os_str().is_empty());
    let layers = env::join_paths(others.chain([layer.to_owned()]))
        .with_context(|| format!("a loader cannot be given the path {}", layer.display()))?;
    command.env("OPENCL_LAYERS", layers).env("CLSPEC_TRACE_FOLDER", folder);
    Ok(())
}

/// A program that crashes or is stopped is usually inside a call, whose line has not been written.
fn report_unfinished_calls(folder: &Path, log: Option<&Path>) -> Result<()> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "calls"));
    paths.sort();
    let mut text = String::new();
    // A process that is still running may have removed its file.
    for journal in paths.iter().filter_map(|path| fs::read(path).ok()) {
        let calls = journal.split(|&byte| byte == 0).next().unwrap_or_default();
        for call in String::from_utf8_lossy(calls).lines() {
            text.extend([call, " never returned\n"]);
        }
    }
    match log {
        _ if text.is_empty() => Ok(()),
        Some(log) => File::options().append(true).open(log)?.write_all(text.as_bytes()),
        None => std::io::stderr().write_all(text.as_bytes()),
    }
    .context("cannot write the calls that never returned")
}

/// The layer leaves the array open, and a process that was killed may have left part of a line.
fn write_timeline(folder: &Path, timeline: &Output) -> Result<()> {
    let text = fs::read(folder.join(TIMELINE)).context("cannot read the timeline")?;
    let text = String::from_utf8_lossy(&text);
    let events: Vec<_> = text.lines().filter_map(|line| line.strip_suffix(',')).collect();
    timeline.write(&format!("{{\"traceEvents\": [\n{}\n]}}\n", events.join(",\n")))
}

/// Says why the layer was never loaded, if it was not.
fn explain_empty_trace(layer: &Path, folder: &Path) -> Result<()> {
    if folder.join(LOADED).exists() {
        return Ok(());
    }
    let mut probe = Command::new(env::current_exe()?);
    load_layer(&mut probe, layer, folder)?;
    let has_driver = probe.arg("probe").stdin(Stdio::null()).output()?.status.success();
    let reason = match (folder.join(LOADED).exists(), has_driver) {
        (true, _) => {
            "the program made no OpenCL call, or has a loader or a driver of its own that does not load layers"
        }
        (false, true) => {
            "the system's OpenCL loader is too old for layers, or cannot load this one from the folder for temporary \
             files. Layers need ocl-icd 2.3 or later, or a Khronos loader of 2021 or later that was built with them"
        }
        (false, false) => "this system has no OpenCL loader, or no driver for it",
    };
    note(&format!("clspec trace: nothing was traced: {reason}"));
    Ok(())
}

/// Calls the system's loader, so that it loads its layers. Succeeds if it has a driver.
pub fn probe() -> ExitCode {
    if clspec::Platform::installed().is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
