//! The suite must be able to fail: each fault that is put into the embedded driver is caught, and named for what it is.

mod catalogue;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clspec_api::sys::cl_icd_dispatch;
use clspec_conform::{Filter, Outcome, Report};
use clspec_tests::outside;
use libtest_mimic::Trial;

use self::catalogue::FAULTS;
use crate::{only_device, workers};

pub struct Fault {
    name: &'static str,
    /// The cases to run, all of which pass without the fault.
    cases: &'static str,
    /// Part of the cause that some failure must have.
    cause: &'static str,
    /// The one case that may fail, where others share its program.
    culprit: Option<&'static str>,
    inject: fn(&mut cl_icd_dispatch),
}

/// The embedded driver's table, with the fault of this name.
pub fn table_with(name: &str) -> &'static cl_icd_dispatch {
    let table = Box::leak(Box::new(*clspec_driver::dispatch()));
    (FAULTS
        .iter()
        .find(|fault| fault.name == name)
        .expect("a worker is given a known fault")
        .inject)(table);
    table
}

pub fn tests() -> Vec<Trial> {
    FAULTS
        .iter()
        .map(|fault| outside::test(format!("faults::{}", fault.name), || is_caught(fault)))
        .collect()
}

/// Cases that no fault touches, and that come after all the others.
const BYSTANDERS: &str = "extension/cl_khr_icd/listed";

fn is_caught(fault: &Fault) -> Result<()> {
    let timeout = Duration::from_secs(if fault.name == "hang" { 2 } else { 30 });
    let mut suite = only_device(workers(fault.name).timeout(timeout).jobs(1.try_into()?))?;
    let (filter, bystanders) =
        (Filter::new([fault.cases, BYSTANDERS])?, Filter::new([BYSTANDERS])?);
    suite.retain(|name| filter.matches(name));
    let report = suite.run(|_| {});
    let summary = report.summary();

    let mut failures = report.results.iter().filter_map(|result| result.failure.as_ref());
    let failure = failures
        .find(|failure| failure.cause.contains(fault.cause))
        .with_context(|| summary.clone())?;
    ensure!(
        failure.expected != failure.actual && failure.link.starts_with("https://"),
        "{failure}"
    );
    ensure!(
        [&failure.input, &failure.expected, &failure.rule]
            .iter()
            .all(|part| summary.contains(*part) && !part.is_empty())
    );

    if let Some(culprit) = fault.culprit {
        let others = report.results.iter().filter(|result| result.outcome != Outcome::Pass);
        ensure!(others.map(|result| &result.name).eq([culprit]), "{summary}");
    }

    let later: Vec<_> =
        report.results.iter().filter(|result| bystanders.matches(&result.name)).collect();
    ensure!(
        !later.is_empty() && later.iter().all(|result| result.outcome == Outcome::Pass),
        "the run did not go on:\n{summary}"
    );
    reports_hold(&report)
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
    ensure!(
        html.contains("cause-0")
            && !html.contains("<script")
            && !report.summary().contains('\u{1b}')
    );
    Ok(())
}
