//! The project's maintenance commands. Each only parses its arguments and calls a library or a program.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::Context;
use clap::{Args, Parser};
use clspec_codegen::manual;
use clspec_registry::{Diff, Project, Report};

/// Maintains clspec's generated code, docs, benchmarks and downloads.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerate the model and the generated crates.
    Regen {
        #[command(flatten)]
        sources: Sources,
        /// Write DIR/generated/ and DIR/registry/model/ instead; needed if sources are missing.
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// Write nothing, and list every stale, missing and leftover file.
        #[arg(long)]
        check: bool,
        /// Also record every stable name in registry/released.json, so that no later spec can take it away.
        #[arg(long)]
        release: bool,
    },
    /// Get the pinned Khronos sources into registry/spec, with git.
    Fetch {
        /// Get the newest commits instead, and move the pin to them.
        #[arg(long)]
        update: bool,
    },
    /// List what changed between two specifications, and say whether the Rust API breaks.
    Diff {
        /// A spec folder, a cl.xml or a model's folder.
        old: PathBuf,
        /// The same for the newer side.
        new: PathBuf,
    },
    /// Build the benchmarks in release and run them; `--help` lists the suites.
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Build an archive and a Python wheel of the command and the shared libraries. Needs Python.
    #[command(disable_help_flag = true)]
    Dist {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Build the manual, and the crates' rustdoc with Khronos's descriptions. Needs mdBook.
    Docs {
        #[command(flatten)]
        sources: Sources,
        /// Write the site to DIR [default: target/docs].
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
}

#[derive(Args)]
struct Sources {
    /// The folder that holds OpenCL-Docs/ and OpenCL-Registry/ [default: registry/spec, if fetched].
    #[arg(long, value_name = "DIR", env = "CLSPEC_SPEC_DIR")]
    spec: Option<PathBuf>,
}

fn main() -> ExitCode {
    run(Task::parse(), &Project::this()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(task: Task, project: &Project) -> anyhow::Result<ExitCode> {
    match task {
        Task::Bench { args } => {
            let build = ["run", "--release", "--package=clspec-bench", "--features=peers", "--"];
            // Oclgrind is timed with the checks that clspec makes.
            let checks = [("OCLGRIND_DATA_RACES", "1"), ("OCLGRIND_UNINITIALIZED", "1")];
            return hand_over(Command::new(env!("CARGO")).envs(checks).args(build).args(args));
        }
        Task::Dist { args } => {
            let script = project.root().join("xtask/dist.py");
            return hand_over(Command::new("python3").arg(script).args(args));
        }
        Task::Regen { sources, out, check, release } => {
            let options = clspec_codegen::Options { spec: sources.spec, out, check, release };
            let outcome = clspec_codegen::regen(project, &options)?;
            print_warnings(&outcome.report);
            print(&outcome);
            if check && !outcome.changes.is_empty() {
                return Ok(ExitCode::FAILURE);
            }
        }
        Task::Fetch { update } => {
            for (name, repository) in project.fetch(update)?.repository {
                print(format!("{name} is at {}.", repository.commit));
            }
        }
        Task::Diff { old, new } => {
            let old = project.model_at(&old)?;
            let new = project.model_at(&new)?;
            print(Diff::between(&old, &new, &project.released()?));
        }
        Task::Docs { sources, out } => {
            let outcome = manual::build(project, &manual::Options { spec: sources.spec, out })?;
            print_warnings(&outcome.report);
            print(&outcome);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs a program that does the whole task and reports its own errors.
fn hand_over(command: &mut Command) -> anyhow::Result<ExitCode> {
    let status = command.status();
    let status =
        status.with_context(|| format!("cannot start {}", command.get_program().display()))?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn print_warnings(report: &Report) {
    for warning in &report.warnings {
        eprintln!("warning: {warning}");
    }
}

/// Unlike `println!`, this does not panic when piped into `head`.
fn print(text: impl std::fmt::Display) {
    _ = writeln!(std::io::stdout(), "{text}");
}
