//! The suite must be able to fail, and must not accuse: each fault that is put into the embedded driver is caught and
//! named for what it is, unless the specification allows it.

mod catalogue;
mod images;
mod injection;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clspec_api::sys::cl_icd_dispatch;
use clspec_conform::{Failure, Filter, Outcome, Report};
use clspec_tests::outside;
use libtest_mimic::Trial;

use self::injection::{Fault, Verdict};
use crate::workers::{only_device, workers};

/// A case that no fault touches, and that comes after all the others.
const BYSTANDER: &str = "extension/cl_khr_icd/listed";

fn faults() -> impl Iterator<Item = &'static Fault> {
    catalogue::FAULTS.iter().chain(images::FAULTS)
}

/// The embedded driver's table, with the fault of this name.
pub fn table_with(name: &str) -> &'static cl_icd_dispatch {
    let fault = faults().find(|fault| fault.name == name).expect("a worker is given a known fault");
    let table = Box::leak(Box::new(*clspec_driver::dispatch()));
    for replace in fault.replacements {
        replace(table);
    }
    table
}

pub fn tests() -> Vec<Trial> {
    faults()
        .map(|fault| outside::test(format!("faults::{}", fault.name), || gets_its_verdict(fault)))
        .collect()
}

fn gets_its_verdict(fault: &Fault) -> Result<()> {
    let timeout = Duration::from_secs(if fault.name == "hang" { 2 } else { 30 });
    let mut suite = only_device(workers(fault.name).timeout(timeout).jobs(1.try_into()?))?;
    // That case is for OpenCL 3.0, which a driver that passes may not claim.
    let bystander = (!matches!(fault.verdict, Verdict::Passes)).then_some(BYSTANDER);
    suite.select(&Filter::new([fault.cases].into_iter().chain(bystander))?)?;
    let report = suite.run(|_| {});
    let summary = report.summary();
    let with_outcome =
        |outcome| report.results.iter().filter(move |result| result.outcome == outcome);

    match fault.verdict {
        Verdict::Fails(cause) => _ = failure_with(&report, cause)?,
        Verdict::FailsAlone(cause, culprit) => {
            failure_with(&report, cause)?;
            let others = report.results.iter().filter(|result| result.outcome != Outcome::Pass);
            ensure!(others.map(|result| &result.name).eq([culprit]), "{summary}");
        }
        Verdict::Crashes(cause, input) => {
            ensure!(failure_with(&report, cause)?.input.contains(input), "{summary}")
        }
        Verdict::Noted(note) => {
            let is_noted = with_outcome(Outcome::Skip).any(|result| result.message.contains(note));
            ensure!(is_noted && report.totals().failed == 0, "{summary}");
        }
        Verdict::Passes => ensure!(report.totals().passed == report.results.len(), "{summary}"),
    }
    if let Some(bystander) = bystander {
        let went_on = with_outcome(Outcome::Pass).any(|result| result.name == bystander);
        ensure!(went_on, "the run did not go on:\n{summary}");
    }
    reports_hold(&report)
}

/// The first failure whose cause contains `cause`. It must have all its parts, and the summary must show them.
fn failure_with<'a>(report: &'a Report, cause: &str) -> Result<&'a Failure> {
    let summary = report.summary();
    let mut failures = report.results.iter().filter_map(|result| result.failure.as_ref());
    let failure =
        failures.find(|failure| failure.cause.contains(cause)).with_context(|| summary.clone())?;
    ensure!(
        failure.expected != failure.actual && failure.link.starts_with("https://"),
        "{failure}"
    );
    for part in [&failure.input, &failure.expected, &failure.rule] {
        ensure!(!part.is_empty() && summary.contains(part), "{failure}");
    }
    Ok(failure)
}

/// Each form of the report has the failures, and whatever the driver said stays text.
fn reports_hold(report: &Report) -> Result<()> {
    ensure!(Report::from_json(&report.to_json())? == *report);
    let (junit, html) = (report.to_junit(), report.to_html());
    let failures = roxmltree::Document::parse(&junit)?
        .descendants()
        .filter(|node| node.has_tag_name("failure"))
        .count();
    ensure!(failures == report.totals().failed);
    ensure!(html.matches("<dl id=").count() == failures);
    ensure!(!html.contains("<script") && !report.summary().contains('\u{1b}'));
    Ok(())
}
