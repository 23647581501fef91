//! `clspec conform`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use clspec_conform::{Filter, KnownFailures, Outcome, Report, Suite};
use indicatif::{ProgressBar, ProgressStyle};

use crate::choice::{Choice, choose};
use crate::output::Output;
use crate::terminal::{note, print};

/// This many surprises are shown in full.
const SURPRISES_SHOWN: usize = 20;

#[derive(Args)]
pub struct Options {
    /// Run only the cases whose names contain one of these; with *, ? or {a,b} it is a glob over the whole name
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Take each FILTER as the whole name of one case
    #[arg(long, requires = "filters")]
    exact: bool,
    /// Check the results of builtins at every vector width, and not only for scalars and vectors of four
    #[arg(long)]
    all_widths: bool,
    #[command(flatten)]
    choice: Choice,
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
}

fn read_known(path: &Path) -> Result<KnownFailures> {
    let read = || anyhow::Ok(std::fs::read_to_string(path)?.parse()?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a report in one of its forms.
type Form = fn(&Report) -> String;

/// Checks every place before any case runs, so that no run is wasted and no file is named twice.
fn prepare_outputs(options: &Options) -> Result<Vec<(Output, Form)>> {
    let forms: [(_, Form); 3] = [
        (&options.json, Report::to_json),
        (&options.junit, Report::to_junit),
        (&options.html, Report::to_html),
    ];
    let mut files =
        Vec::from_iter(options.known_failures.iter().flat_map(|path| path.canonicalize()));
    let mut outputs = Vec::new();
    for (path, form) in forms {
        let Some(path) = path else { continue };
        let output = Output::prepare(path)?;
        if let Some(file) = output.file() {
            ensure!(!files.iter().any(|other| other == file), "{} is named twice", file.display());
            files.push(file.to_owned());
        }
        outputs.push((output, form));
    }
    Ok(outputs)
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let filter = if options.exact {
        Filter::exact(&options.filters)
    } else {
        Filter::new(&options.filters)?
    };
    let known = options.known_failures.as_deref().map(read_known).transpose()?;
    let outputs = prepare_outputs(options)?;

    let (workers, target) = choose(&options.choice)?;
    ensure!(
        known.as_ref().is_none_or(|known| known.applies_to(&target)),
        "the known failures are of another platform, driver or device than {target}"
    );
    let open = if options.all_widths { Suite::open_with_all_widths } else { Suite::open };
    let mut suite = open(workers, target)?;
    if let Err(error) = suite.select(&filter) {
        bail!("{error} on {}; --list shows their names", suite.target());
    }
    if options.list {
        let mut names: Vec<_> = suite.names().collect();
        names.sort_unstable();
        print(&(names.join("\n") + "\n"))?;
        return Ok(ExitCode::SUCCESS);
    }

    let report = run_with_progress(&suite)?;
    // One place that cannot be written must not cost the others.
    let mut written = vec![print(&report.summary())];
    written.extend(outputs.iter().map(|(output, form)| output.write(&form(&report))));
    written.into_iter().collect::<Result<()>>()?;
    let passed = match known {
        Some(known) => compare_with_known(&known, &report)?,
        None => report.totals().failed == 0,
    };
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn run_with_progress(suite: &Suite) -> Result<Report> {
    let count = suite.names().count();
    note(&format!(
        "Running {count} case{} on {}",
        if count == 1 { "" } else { "s" },
        suite.target()
    ));
    let style = ProgressStyle::with_template("{elapsed:>4} {wide_bar} {pos}/{len} {msg}")?;
    let bar = ProgressBar::new(count as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));
    let failed = AtomicUsize::new(0);
    let report = suite.run(|result| {
        if result.outcome == Outcome::Fail {
            bar.set_message(format!("{} failed", failed.fetch_add(1, Ordering::Relaxed) + 1));
        }
        bar.inc(1);
    });
    bar.finish_and_clear();
    Ok(report)
}

/// Prints how the results differ from the known failures, and says whether they agree.
fn compare_with_known(known: &KnownFailures, report: &Report) -> Result<bool> {
    let surprises: Vec<_> = report
        .results
        .iter()
        .filter_map(|result| Some((&result.name, known.surprise(result)?)))
        .collect();
    for (name, surprise) in surprises.iter().take(SURPRISES_SHOWN) {
        print(&format!("\n{name}: {surprise}\n"))?;
    }
    print(&format!("\nResults that differ from the known failures: {}\n", surprises.len()))?;
    Ok(surprises.is_empty())
}
