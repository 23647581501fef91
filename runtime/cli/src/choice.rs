//! The device that `clspec conform` checks, and the workers that call its driver.

use std::num::NonZeroUsize;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use clspec::{Platform, sys};
use clspec_conform::{Target, Workers};

use crate::note;

#[derive(Args)]
pub struct Choice {
    /// Part of the platform's name or version; `clspec` is the embedded driver [default: a GPU, else an installed driver]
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

    fn workers(self, options: &Choice) -> Result<Workers> {
        let program =
            std::env::current_exe().context("cannot find this program to start its workers")?;
        let name = self.to_possible_value().expect("no variant is hidden");
        let workers = Workers::new(move || {
            let mut command = Command::new(&program);
            command.args(["worker", name.get_name()]);
            command
        });
        let workers = workers.timeout(Duration::from_secs(options.timeout.into()));
        Ok(options.jobs.into_iter().fold(workers, Workers::jobs))
    }
}

/// How well `wanted` names any of `names`: 0 for all of one, 1 for a part.
fn distance(wanted: Option<&str>, names: &[&str]) -> Option<u8> {
    let Some(wanted) = wanted.map(|wanted| wanted.trim().to_lowercase()) else { return Some(0) };
    let names = names.iter().map(|name| name.to_lowercase());
    names.filter(|name| name.contains(&wanted)).map(|name| u8::from(name != wanted)).min()
}

pub fn choose(options: &Choice) -> Result<(Workers, Target)> {
    let (installed, embedded) =
        (Driver::Installed.workers(options)?, Driver::Embedded.workers(options)?);
    let mut found = Vec::new();
    // With no loader there is nothing to ask. A loader that fails must not be taken for one with no drivers.
    match sys::library().map(|_| installed.targets()) {
        Ok(Ok(targets)) => {
            found.extend(targets.into_iter().map(|target| (installed.clone(), target)))
        }
        Ok(Err(error)) if options.platform.is_some() => {
            note(&format!("warning: installed drivers are left out: {error}"))
        }
        Ok(Err(error)) => bail!(error),
        Err(_) => {}
    }
    found.extend(embedded.targets()?.into_iter().map(|target| (embedded.clone(), target)));

    let rank = |target: &Target| {
        let platform =
            distance(options.platform.as_deref(), &[&target.platform, &target.platform_version])?;
        Some((platform, distance(options.device.as_deref(), &[&target.device])?, !target.gpu))
    };
    let best =
        found.iter().enumerate().filter_map(|(at, (_, target))| Some((rank(target)?, at))).min();
    let list = |found: &[(Workers, Target)]| {
        found.iter().map(|(_, target)| format!("\n  {target}")).collect::<String>()
    };
    let Some((_, at)) = best else {
        let wanted: Vec<_> = options
            .platform
            .iter()
            .chain(&options.device)
            .map(|name| format!("{name:?}"))
            .collect();
        bail!("no device matches {}; there are:{}", wanted.join(" and "), list(&found));
    };
    let chosen = found.remove(at);
    if options.platform.is_none() && options.device.is_none() {
        note(&match found[..] {
            [] => "No installed driver has a device, so this checks the embedded one.".into(),
            _ => format!("Other devices, for --platform or --device:{}", list(&found)),
        });
    }
    Ok(chosen)
}
