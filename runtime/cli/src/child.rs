//! Runs a user's program with one of the shared libraries that this command carries.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

/// A shared library inside this command. `cargo install` would leave one that is a file behind.
pub struct Library {
    /// The name of its crate.
    pub name: &'static str,
    /// What `clspec_embed::shared_library!` gave.
    pub bytes: Option<&'static [u8]>,
}

impl Library {
    /// Writes the library into `folder`, and returns its path.
    pub fn unpack(&self, folder: &Path) -> Result<PathBuf> {
        let name = format!("{DLL_PREFIX}{}{DLL_SUFFIX}", self.name);
        let bytes = self.bytes.with_context(|| format!("this command was built without {name}"))?;
        let path = folder.join(name);
        std::fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}

/// `words` are a program and its arguments, so there is at least one.
pub fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

/// Runs the program to its end, and returns its exit status as a shell would.
pub fn run(command: &mut Command) -> Result<u8> {
    wait_for(command).with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// Signals that would end this process end the program instead, so that there is still a report.
#[cfg(unix)]
fn wait_for(command: &mut Command) -> Result<u8> {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};
    use signal_hook::consts::{SIGCHLD, SIGINT, SIGQUIT, SIGTERM};

    // A terminal sends SIGINT and SIGQUIT to the program as well, so only SIGTERM is passed on.
    let mut signals = signal_hook::iterator::Signals::new([SIGCHLD, SIGINT, SIGQUIT, SIGTERM])?;
    let mut child = command.spawn()?;
    loop {
        if let Some(status) = child.try_wait()? {
            let code = status.code().or(status.signal().map(|signal| 128 + signal));
            return Ok(code.and_then(|code| code.try_into().ok()).unwrap_or(u8::MAX));
        }
        if signals.wait().any(|signal| signal == SIGTERM) {
            kill_process(Pid::from_child(&child), Signal::TERM)?;
        }
    }
}

#[cfg(not(unix))]
fn wait_for(command: &mut Command) -> Result<u8> {
    Ok(command.status()?.code().and_then(|code| code.try_into().ok()).unwrap_or(u8::MAX))
}
