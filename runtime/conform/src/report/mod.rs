//! The results of a run, and the forms that they are written in.

mod html;
mod junit;
mod result;
mod summary;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use self::result::printable;
pub use self::result::{CaseResult, Failure, Outcome, Target};
use crate::Error;

const FORMAT: u32 = 1;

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

    /// Reads what [`to_json`](Self::to_json) wrote.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let text = text.trim_start_matches('\u{feff}');
        let malformed = |error: serde_json::Error| Error::Malformed(error.to_string());
        match serde_json::from_str(text).map_err(malformed)? {
            Header { format: FORMAT } => serde_json::from_str(text).map_err(malformed),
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

    /// [`error_pairs`](Self::error_pairs) as a sentence, if any were provoked.
    fn error_share(&self) -> Option<String> {
        let (provoked, documented) = self.error_pairs();
        let share = 100.0 * provoked as f64 / documented as f64;
        (provoked > 0).then(|| format!("Provoked {provoked} of the {documented} documented pairs of a core command and an error code ({share:.0}%)"))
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
