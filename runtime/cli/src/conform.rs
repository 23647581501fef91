//! `clspec conform`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clspec_conform::{Filter, KnownFailures, Outcome, Report, Suite};
use indicatif::{ProgressBar, ProgressStyle};

use crate::choice::{Choice, choose};
use crate::output::Output;
use crate::{note, print};

/// This many surprises are shown in full.
const SURPRISES_SHOWN: usize = 20;

#[derive(Args)]
pub struct Options {
    /// Run only the cases whose names contain one of these; with *, ? or {a,b} it is a glob over the whole name
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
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
    let mut files =
        Vec::from_iter(options.known_failures.iter().flat_map(|path| path.canonicalize()));
    for file in outputs.iter().filter_map(|(output, _)| output.file()) {
        ensure!(!files.iter().any(|other| other == file), "{} is named twice", file.display());
        files.push(file.to_owned());
    }

    let (workers, target) = choose(&options.choice)?;
    ensure!(
        known.as_ref().is_none_or(|known| known.applies_to(&target)),
        "the known failures are of another platform, driver or device than {target}"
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

    note(&format!(
        "Running {count} case{} on {}",
        if count == 1 { "" } else { "s" },
        suite.target()
    ));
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

    // One place that cannot be written must not cost the others.
    let mut written = vec![print(&report.summary())];
    written.extend(outputs.iter().map(|(output, form)| output.write(&form(&report))));
    written.into_iter().collect::<Result<()>>()?;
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
