//! `clspec conform`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use clspec::{Platform, sys};
use clspec_conform::{Filter, KnownFailures, Outcome, Report, Suite, Target, Workers};
use indicatif::{ProgressBar, ProgressStyle};

use crate::output::Output;
use crate::print;

/// This many surprises are shown in full.
const SURPRISES_SHOWN: usize = 20;

#[derive(Args)]
pub struct Options {
    /// Run only the cases whose names contain one of these; with *, ? or {a,b} it is a glob over the whole name
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Part of the platform's name or version; `clspec` is the embedded driver [default: a GPU, else an installed driver]
    #[arg(long, value_name = "NAME")]
    platform: Option<String>,
    /// Part of the device's name
    #[arg(long, value_name = "NAME")]
    device: Option<String>,
    /// Write the results as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the results as one page of HTML
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Exit with 1 only for a failure that this file does not list, or a pass that it does
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Print the names of the cases, and run none
    #[arg(long, conflicts_with_all = ["json", "junit", "html", "known_failures"])]
    list: bool,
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

    fn workers(self, options: &Options) -> Result<Workers> {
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

fn choose(options: &Options) -> Result<(Workers, Target)> {
    let (installed, embedded) =
        (Driver::Installed.workers(options)?, Driver::Embedded.workers(options)?);
    let mut found = Vec::new();
    // With no loader there is nothing to ask. A loader that fails must not be taken for one with no drivers.
    match sys::library().map(|_| installed.targets()) {
        Ok(Ok(targets)) => {
            found.extend(targets.into_iter().map(|target| (installed.clone(), target)))
        }
        Ok(Err(error)) if options.platform.is_some() => {
            eprintln!("warning: installed drivers are left out: {error}")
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
        let wanted: Vec<_> = options.platform.iter().chain(&options.device).collect();
        bail!("no device matches {wanted:?}; there are:{}", list(&found));
    };
    let chosen = found.remove(at);
    if options.platform.is_none() && options.device.is_none() && !found.is_empty() {
        eprintln!("Other devices, for --platform or --device:{}", list(&found));
    }
    Ok(chosen)
}

fn read_known(path: &Path) -> Result<KnownFailures> {
    let read = || anyhow::Ok(std::fs::read_to_string(path)?.parse()?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let filter = Filter::new(&options.filters)?;
    let known = options.known_failures.as_deref().map(read_known).transpose()?;
    let forms = [
        (&options.json, Report::to_json as fn(&Report) -> String),
        (&options.junit, Report::to_junit),
        (&options.html, Report::to_html),
    ];
    let outputs = forms.into_iter().filter_map(|(path, form)| {
        Some(Output::prepare(path.as_deref()?).map(|output| (output, form)))
    });
    let outputs = outputs.collect::<Result<Vec<_>>>()?;

    let (workers, target) = choose(options)?;
    ensure!(
        known.as_ref().is_none_or(|known| known.applies_to(&target)),
        "the known failures are not those of {target}"
    );
    let mut suite = Suite::open(workers, target)?;
    suite.retain(|name| filter.matches(name));
    let count = suite.names().count();
    ensure!(
        count > 0,
        "no case matches {:?} on {}; --list shows their names",
        options.filters,
        suite.target()
    );
    if options.list {
        let mut names: Vec<_> = suite.names().collect();
        names.sort_unstable();
        return print(&(names.join("\n") + "\n")).map(|()| ExitCode::SUCCESS);
    }

    eprintln!("Running {count} case{} on {}", if count == 1 { "" } else { "s" }, suite.target());
    let style = ProgressStyle::with_template("{elapsed:>4} {wide_bar} {pos}/{len} {msg}")?;
    let (bar, failed) = (ProgressBar::new(count as u64).with_style(style), AtomicUsize::new(0));
    bar.enable_steady_tick(Duration::from_millis(200));
    let report = suite.run(|result| {
        if result.outcome == Outcome::Fail {
            bar.set_message(format!("{} failed", failed.fetch_add(1, Ordering::Relaxed) + 1));
        }
        bar.inc(1);
    });
    bar.finish_and_clear();

    print(&report.summary())?;
    outputs.iter().try_for_each(|(output, form)| output.write(&form(&report)))?;
    let passed = match known {
        Some(known) => as_known(&known, &report)?,
        None => report.totals().failed == 0,
    };
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints how the results differ from the known failures, and says whether they agree.
fn as_known(known: &KnownFailures, report: &Report) -> Result<bool> {
    let surprises: Vec<_> = report
        .results
        .iter()
        .filter_map(|result| Some((&result.name, known.surprise(result)?)))
        .collect();
    surprises
        .iter()
        .take(SURPRISES_SHOWN)
        .try_for_each(|(name, surprise)| print(&format!("\n{name}: {surprise}\n")))?;
    print(&format!("\nResults that differ from the known failures: {}\n", surprises.len()))?;
    Ok(surprises.is_empty())
}
