//! The device that `clspec conform` checks, and the workers that call its driver.

use std::num::NonZeroUsize;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use clspec::{Platform, sys};
use clspec_conform::{Target, Workers};

use crate::terminal::note;

#[derive(Args)]
pub struct Choice {
    /// Part of the platform's name or version; `clspec` is the embedded driver
    /// [default: a GPU, else an installed driver]
    #[arg(long, value_name = "NAME")]
    platform: Option<String>,
    /// Part of the device's name
    #[arg(long, value_name = "NAME")]
    device: Option<String>,
    /// How many worker processes run at once [default: one for each core, up to 8]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// When a case counts as hung; a compiler gets twelve times as long
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

/// The function table that a worker calls.
#[derive(Clone, Copy, ValueEnum)]
pub enum Driver {
    Installed,
    Embedded,
}

impl Driver {
    pub fn serve(self) -> ExitCode {
        let table = match self {
            Self::Installed => sys::library().unwrap_or(&sys::cl_icd_dispatch::EMPTY),
            Self::Embedded => Platform::embedded().dispatch(),
        };
        #[allow(unsafe_code)]
        // SAFETY: the table is a loader's or a driver's, and this process does nothing else.
        unsafe {
            clspec_conform::serve(table)
        }
    }

    /// Workers that have these environment variables too.
    pub fn workers_with(self, variables: &'static [(&str, &str)]) -> Result<Workers> {
        let program =
            std::env::current_exe().context("cannot find this program to start its workers")?;
        let name = self.to_possible_value().expect("no variant is hidden");
        Ok(Workers::new(move || {
            let mut command = Command::new(&program);
            command.args(["worker", name.get_name()]).envs(variables.iter().copied());
            command
        }))
    }

    fn workers(self, options: &Choice) -> Result<Workers> {
        let workers = self.workers_with(&[])?.timeout(Duration::from_secs(options.timeout.into()));
        Ok(match options.jobs {
            Some(jobs) => workers.jobs(jobs),
            None => workers,
        })
    }
}

/// How well a name that the user gave fits. A better fit is less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Whole,
    Part,
}

/// How well `wanted` names any of `names`, in any case. If nothing is wanted, everything fits.
pub fn fit(wanted: Option<&str>, names: &[&str]) -> Option<Fit> {
    let Some(wanted) = wanted.map(|wanted| wanted.trim().to_lowercase()) else {
        return Some(Fit::Whole);
    };
    let fitting =
        names.iter().map(|name| name.to_lowercase()).filter(|name| name.contains(&wanted));
    fitting.map(|name| if name == wanted { Fit::Whole } else { Fit::Part }).min()
}

/// A device, and the workers that can call its driver.
type Candidate = (Workers, Target);

/// The installed devices, and then the embedded one.
fn candidates(options: &Choice) -> Result<Vec<Candidate>> {
    let mut found = Vec::new();
    // With no loader there is nothing to ask. A loader that fails must not be taken for one with no drivers.
    if sys::library().is_ok() {
        let installed = Driver::Installed.workers(options)?;
        match installed.targets() {
            Ok(targets) => {
                found.extend(targets.into_iter().map(|target| (installed.clone(), target)))
            }
            Err(error) if options.platform.is_some() => {
                note(&format!("warning: installed drivers are left out: {error}"))
            }
            Err(error) => bail!(error),
        }
    }
    let embedded = Driver::Embedded.workers(options)?;
    found.extend(embedded.targets()?.into_iter().map(|target| (embedded.clone(), target)));
    Ok(found)
}

fn one_per_line(candidates: &[Candidate]) -> String {
    candidates.iter().map(|(_, target)| format!("\n  {target}")).collect()
}

/// The device that fits the names best. Among equals it is a GPU, and then the first.
pub fn choose(options: &Choice) -> Result<Candidate> {
    let mut found = candidates(options)?;
    let rank = |target: &Target| {
        let platform =
            fit(options.platform.as_deref(), &[&target.platform, &target.platform_version])?;
        let device = fit(options.device.as_deref(), &[&target.device])?;
        Some((platform, device, !target.gpu))
    };
    let ranked = found.iter().enumerate().filter_map(|(at, (_, target))| Some((rank(target)?, at)));
    let Some((_, best)) = ranked.min() else {
        let wanted: Vec<_> = options
            .platform
            .iter()
            .chain(&options.device)
            .map(|name| format!("{name:?}"))
            .collect();
        bail!("no device matches {}; there are:{}", wanted.join(" and "), one_per_line(&found));
    };
    let chosen = found.remove(best);
    if options.platform.is_none() && options.device.is_none() {
        if found.is_empty() {
            note("No installed driver has a device, so this checks the embedded one.");
        } else {
            note(&format!("Other devices, for --platform or --device:{}", one_per_line(&found)));
        }
    }
    Ok(chosen)
}
