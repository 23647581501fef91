//! The `clspec` command.

#[cfg(feature = "compiler")]
mod check;
mod child;
mod choice;
#[cfg(feature = "compiler")]
mod compile;
mod conform;
mod explain;
mod info;
mod output;
mod terminal;
mod trace;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use self::terminal::{note, print};

/// Finds bugs in OpenCL kernels and drivers, lists devices, and explains their codes.
#[derive(Parser)]
#[command(name = "clspec", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show every platform and device, with their properties and image formats
    Info(info::Options),
    /// Run a program on the embedded driver, and report the faults of its kernels
    #[cfg(feature = "compiler")]
    #[command(
        after_help = "Exits with the program's status, or with 1 if that is 0 and there were findings."
    )]
    Check(check::Options),
    /// Check files of OpenCL C for errors, without running them
    #[cfg(feature = "compiler")]
    #[command(
        after_help = "Exits with 0 if no file has an error, 1 if any has, and 2 if they could not be checked."
    )]
    Compile(compile::Options),
    /// Run a program on its usual driver, show its OpenCL calls, and say why any of them fails
    #[command(after_help = "Exits with the program's status, or with 2 if it could not be run.")]
    Trace(trace::Options),
    /// Check a driver against cases generated from the specification
    #[command(
        after_help = "Exits with 0 if no case failed, 1 if any did, and 2 if the cases could not be run."
    )]
    Conform(conform::Options),
    /// Say what a number or a name of OpenCL, OpenCL C or clspec is, or why a call can fail with a code
    Explain(explain::Options),
    /// Call the system's loader for a parent process
    #[command(hide = true)]
    Probe,
    /// Run cases for a parent process
    #[command(hide = true)]
    Worker { driver: choice::Driver },
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Info(options) => print(&info::run(&options)?)?,
        #[cfg(feature = "compiler")]
        Command::Check(options) => return check::run(&options),
        #[cfg(feature = "compiler")]
        Command::Compile(options) => return compile::run(&options),
        Command::Trace(options) => return trace::run(&options),
        Command::Probe => return Ok(trace::probe()),
        Command::Conform(options) => return conform::run(&options),
        Command::Explain(options) => print(&explain::run(&options)?)?,
        Command::Worker { driver } => return Ok(driver.serve()),
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    run(Arguments::parse().command).unwrap_or_else(|error| {
        note(&format!("error: {error:#}"));
        ExitCode::from(2)
    })
}
