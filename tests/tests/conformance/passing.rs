//! The cases that have passed on the embedded driver. One of them that is skipped, or is gone, fails the tests.
//!
//! Each line of the list is a case's name, or the start of names up to a slash, all of which passed.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clspec::api::GetDeviceInfo;
use clspec_conform::{CaseResult, Filter, Outcome, Suite};
use clspec_tests::{outside, tests};
use libtest_mimic::Trial;

use crate::workers::{only_device, workers};

/// With this set to 1, the list is written anew from a run.
const RECORD: &str = "CLSPEC_RECORD_PASSES";
const HEADER: &str = "# Written by: CLSPEC_RECORD_PASSES=1 cargo test -p clspec-tests --test conformance passing::\n";

/// The cases that only a device without a compiler can pass.
const WITHOUT_COMPILER: &str = "error/*/CL_COMPILER_NOT_AVAILABLE/unsupported";
/// What a case that needs the compiler is skipped for, when the driver is built without it.
const NO_COMPILER: [&str; 2] = ["needs an OpenCL C compiler", "needs a linker"];

pub fn tests() -> Vec<Trial> {
    tests![every_case_that_has_passed_still_exists, a_skip_of_a_case_that_has_passed_is_an_error]
}

fn path() -> PathBuf {
    outside::project_root().join("tests/tests/conformance/embedded-passes.txt")
}

/// Each start of `name` that ends in a slash, shortest first, and then the whole name.
fn starts_of(name: &str) -> impl Iterator<Item = &str> {
    name.match_indices('/').map(|(at, _)| &name[..=at]).chain([name])
}

pub struct Passing {
    lines: HashSet<String>,
    has_compiler: bool,
    without_compiler: Filter,
}

impl Passing {
    pub fn read() -> Result<Self> {
        Self::parse(&std::fs::read_to_string(path()).with_context(|| path().display().to_string())?)
    }

    fn parse(text: &str) -> Result<Self> {
        Ok(Self {
            lines: text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect(),
            has_compiler: clspec::Platform::embedded().devices()?[0].compiler_available()?,
            without_compiler: Filter::new([WITHOUT_COMPILER])?,
        })
    }

    /// What is wrong with this result, if it is the skip of a case that has passed.
    pub fn objection(&self, result: &CaseResult) -> Option<String> {
        let is_for_other_build = match self.has_compiler {
            true => self.without_compiler.matches(&result.name),
            false => NO_COMPILER.contains(&result.message.as_str()),
        };
        let has_passed = starts_of(&result.name).any(|start| self.lines.contains(start));
        let is_error = result.outcome == Outcome::Skip && has_passed && !is_for_other_build;
        is_error.then(|| {
            format!(
                "it has passed before, and is now skipped: {}. If that is meant, see {}",
                result.message,
                path().display()
            )
        })
    }
}

fn embedded_suite() -> Result<Suite> {
    only_device(workers("embedded").timeout(Duration::from_secs(60)))
}

/// The fewest lines that cover every case that passes, and no other.
fn record() -> Result<()> {
    let report = embedded_suite()?.run(|_| {});
    let (passed, others): (Vec<_>, Vec<_>) =
        report.results.iter().partition(|result| result.outcome == Outcome::Pass);
    let too_short: HashSet<_> = others.iter().flat_map(|result| starts_of(&result.name)).collect();
    let lines: BTreeSet<_> = passed
        .iter()
        .filter_map(|result| starts_of(&result.name).find(|start| !too_short.contains(start)))
        .collect();
    let text: String = lines.into_iter().flat_map(|line| [line, "\n"]).collect();
    Ok(std::fs::write(path(), format!("{HEADER}{text}"))?)
}

fn every_case_that_has_passed_still_exists() -> Result<()> {
    if std::env::var_os(RECORD).is_some_and(|value| value == "1") {
        record()?;
    }
    let passing = Passing::read()?;
    let suite = embedded_suite()?;
    let starts: HashSet<_> = suite.names().flat_map(starts_of).collect();
    // Without a compiler, the cases of many image builtins are not planned.
    let may_be_gone = |line: &str| {
        !passing.has_compiler && line.starts_with("image/") && !line.starts_with("image/cl")
    };
    let gone: Vec<_> = passing
        .lines
        .iter()
        .filter(|line| !starts.contains(line.as_str()) && !may_be_gone(line))
        .collect();
    ensure!(gone.is_empty(), "these have passed before, and are gone: {gone:?}");
    Ok(())
}

fn a_skip_of_a_case_that_has_passed_is_an_error() -> Result<()> {
    let mut suite = embedded_suite()?;
    suite.select(&Filter::exact(["command/clSetCommandQueueProperty"]))?;
    let skipped = &suite.run(|_| {}).results[0];
    for (list, is_error) in
        [("command/", true), ("command/clSetCommandQueueProperty", true), ("command/clSet", false)]
    {
        ensure!(Passing::parse(list)?.objection(skipped).is_some() == is_error, "{list}");
    }
    Ok(())
}
