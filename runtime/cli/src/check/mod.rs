//! `clspec check`: runs a program whose only driver is the embedded one, with its checks on.

mod journal;
mod report;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use self::report::Report;
use crate::child::{self, Library};
use crate::note;
use crate::output::Output;

const DRIVER: Library =
    Library { name: "clspec_icd", bytes: clspec_embed::shared_library!(clspec_icd) };

#[derive(clap::Args)]
pub struct Options {
    /// Also write the report as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Count a barrier that lacks the fence for global memory as a finding, not a warning
    #[arg(long)]
    strict: bool,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let json = options.json.as_deref().map(Output::prepare).transpose()?;
    let folder = tempfile::Builder::new().prefix("clspec-check-").tempdir()?;
    let journal_path = folder.path().join("journal");
    File::create(&journal_path).context("cannot make the file for findings")?;

    let mut command = child::command(&options.command);
    offer_only_the_embedded_driver(&mut command, folder.path())?;
    let status = child::run(command.env("CLSPEC_CHECK_JOURNAL", &journal_path))?;

    let read = || journal::read(BufReader::new(File::open(&journal_path)?));
    let journal = read().context("cannot read the findings")?;
    let report = Report::new(&options.command, status, journal, options.strict);
    note(&report.to_text());
    if let Some(json) = json {
        json.write(&report.to_json())?;
    }
    Ok(report.exit_status().into())
}

fn offer_only_the_embedded_driver(command: &mut Command, folder: &Path) -> Result<()> {
    let library = DRIVER.unpack(folder)?;
    let line = [library.as_os_str().as_encoded_bytes(), b"\n"].concat();
    fs::write(folder.join("clspec.icd"), line).context("cannot write the driver's .icd file")?;
    // Old versions of Khronos's loader put no separator between the folder and a file's name.
    command.env("OCL_ICD_VENDORS", folder.join(""));
    if cfg!(windows) {
        command.env("OCL_ICD_FILENAMES", library);
    } else {
        command.env_remove("OCL_ICD_FILENAMES");
    }
    // These may choose a device that is now hidden.
    command.env("CLSPEC_DEVICE", "clspec").env("PYOPENCL_CTX", "clspec");
    Ok(())
}
