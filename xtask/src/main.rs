//! The project's maintenance commands. Each only parses its arguments and calls a library.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser};
use clspec_registry::Project;

/// Maintains clspec's generated code, docs and benchmarks.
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
        Task::Regen { sources, out, check } => {
            let outcome = clspec_codegen::regen(
                project,
                &clspec_codegen::Options { spec: sources.spec, out, check },
            )?;
            outcome.report.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
            println!("{outcome}");
            Ok(if check && !outcome.changes.is_empty() {
                ExitCode::FAILURE
            } else {
                ExitCode::SUCCESS
            })
        }
    }
}
