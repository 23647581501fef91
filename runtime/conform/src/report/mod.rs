//! The results of a run, and the forms that they are written in.

mod html;
mod junit;
mod summary;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::case::{Check, Stop};

const FORMAT: u32 = 1;

/// A device that cases can run on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Target {
    /// `CL_PLATFORM_NAME`.
    pub platform: String,
    /// `CL_PLATFORM_VERSION`.
    pub platform_version: String,
    /// `CL_DEVICE_NAME`.
    pub device: String,
    /// `CL_DEVICE_VERSION`.
    pub device_version: String,
    /// `CL_DRIVER_VERSION`.
    pub driver_version: String,
    /// Whether the device is a GPU.
    pub gpu: bool,
    /// The place of the platform among those that the worker sees, and of the device in it.
    #[serde(default)]
    pub(crate) position: [usize; 2],
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} on {}", self.platform, self.driver_version, self.device)
    }
}

/// How a case ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The driver did as the specification says.
    Pass,
    /// It did not, or it crashed or hung.
    Fail,
    /// The case does not apply to the device.
    Skip,
}

/// What a driver did wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Failure {
    /// The fault in a few words, which failures of one kind share.
    pub cause: String,
    /// What the driver was given.
    pub input: String,
    /// What it should have done.
    pub expected: String,
    /// What it did.
    pub actual: String,
    /// What the specification asks for, in our words.
    pub rule: String,
    /// Where it does so.
    pub link: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cause, input, expected, actual, rule, link } = self;
        write!(
            f,
            "{cause}\ninput:    {input}\nexpected: {expected}\nactual:   {actual}\nrule:     {rule}\n          {link}"
        )
    }
}

/// The result of one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CaseResult {
    /// A path such as `image/write_imagef/image3d_t/CL_RGBA/CL_UNORM_INT8`.
    pub name: String,
    /// How it ended.
    pub outcome: Outcome,
    /// The failure as text, the reason for a skip, or nothing.
    pub message: String,
    /// The parts of a failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<Box<Failure>>,
}

impl CaseResult {
    pub(crate) fn new(name: String, end: Check) -> Self {
        let (outcome, message, failure) = match end {
            Ok(()) => (Outcome::Pass, String::new(), None),
            Err(Stop::Skip(reason)) => (Outcome::Skip, printable(&reason), None),
            Err(Stop::Fail(mut failure)) => {
                for text in [
                    &mut failure.cause,
                    &mut failure.input,
                    &mut failure.expected,
                    &mut failure.actual,
                ] {
                    *text = printable(text);
                }
                (Outcome::Fail, failure.to_string(), Some(failure))
            }
        };
        Self { name, outcome, message, failure }
    }

    /// The first part of the name, such as `image`.
    pub fn family(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }
}

/// Text from a driver as one line of bounded length, with nothing that a terminal or XML would act on.
pub(crate) fn printable(text: &str) -> String {
    let mut line = String::new();
    for character in text.trim().chars().take(1000) {
        if character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}') {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line
}

/// How many cases ended in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Those that passed.
    pub passed: usize,
    /// Those that failed.
    pub failed: usize,
    /// Those that did not apply.
    pub skipped: usize,
}

impl Counts {
    fn of<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> Self {
        let mut counts = Self::default();
        for result in results {
            *match result.outcome {
                Outcome::Pass => &mut counts.passed,
                Outcome::Fail => &mut counts.failed,
                Outcome::Skip => &mut counts.skipped,
            } += 1;
        }
        counts
    }
}

/// The results of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    format: u32,
    /// The release of clspec that ran the cases.
    pub clspec: String,
    /// The device.
    pub target: Target,
    /// How long the run took.
    pub seconds: f64,
    /// Each case, sorted by name.
    pub results: Vec<CaseResult>,
}

impl Report {
    pub(crate) fn new(target: Target, time: Duration, mut results: Vec<CaseResult>) -> Self {
        results.sort_by(|a, b| a.name.cmp(&b.name));
        let seconds = time.as_millis() as f64 / 1e3;
        Self { format: FORMAT, clspec: env!("CARGO_PKG_VERSION").into(), target, seconds, results }
    }

    /// Reads what [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let text = text.trim_start_matches('\u{feff}');
        let malformed = |error: serde_json::Error| Error::Malformed(error.to_string());
        match serde_json::from_str(text).map_err(malformed)? {
            Header { format: ..=FORMAT } => serde_json::from_str(text).map_err(malformed),
            Header { format } => Err(Error::Format(format)),
        }
    }

    /// The report as JSON, with a format version.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report is plain data") + "\n"
    }

    /// The report as JUnit XML, with a suite for each family.
    pub fn to_junit(&self) -> String {
        fmt::from_fn(|f| junit::write(self, f)).to_string()
    }

    /// The report as one page of HTML that needs no other file.
    pub fn to_html(&self) -> String {
        fmt::from_fn(|f| html::write(self, f)).to_string()
    }

    /// Plain text: the failures by cause with an example of each, then the counts by family.
    pub fn summary(&self) -> String {
        fmt::from_fn(|f| summary::write(self, f)).to_string()
    }

    /// The counts over all cases.
    pub fn totals(&self) -> Counts {
        Counts::of(&self.results)
    }

    /// How many pairs of a core command and an error code were provoked, and how many the specification has.
    pub fn error_pairs(&self) -> (usize, usize) {
        let ran = self.results.iter().filter(|result| result.outcome != Outcome::Skip);
        let pairs: BTreeSet<_> = ran
            .filter_map(|result| {
                let mut parts = result.name.strip_prefix("error/")?.split('/');
                parts.next().zip(parts.next())
            })
            .collect();
        let core = clspec_cases::COMMANDS.iter().filter(|command| command.since.is_some());
        (pairs.len(), core.map(|command| command.errors.len()).sum())
    }

    fn families(&self) -> BTreeMap<&str, Vec<&CaseResult>> {
        group(self.results.iter().map(|result| (result.family(), result)))
    }

    /// The failed cases by cause, the commonest first.
    fn causes(&self) -> Vec<(&Failure, Vec<&CaseResult>)> {
        let failed = self
            .results
            .iter()
            .filter_map(|result| Some((&*result.failure.as_ref()?.cause, result)));
        let groups = by_size(group(failed)).into_iter();
        groups.filter_map(|(_, results)| Some((results[0].failure.as_deref()?, results))).collect()
    }

    /// The skipped cases by reason, the commonest first.
    fn reasons(&self) -> Vec<(&str, Vec<&CaseResult>)> {
        let skipped = self.results.iter().filter(|result| result.outcome == Outcome::Skip);
        by_size(group(skipped.map(|result| (&*result.message, result))))
    }
}

fn group<K: Ord, V>(items: impl Iterator<Item = (K, V)>) -> BTreeMap<K, Vec<V>> {
    let mut groups = BTreeMap::<K, Vec<V>>::new();
    items.for_each(|(key, value)| groups.entry(key).or_default().push(value));
    groups
}

fn by_size<K, V>(groups: BTreeMap<K, Vec<V>>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, values)| std::cmp::Reverse(values.len()));
    groups
}

fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
