//! The results of a run, their counts and their JSON form.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::result::{CaseResult, Failure, Outcome, Target};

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
    pub(super) fn of<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> Self {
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
    #[serde(flatten)]
    pub(super) selection: Selection,
    /// Each case, sorted by name.
    pub results: Vec<CaseResult>,
}

/// Which of a device's cases were run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Selection {
    /// Whether the results of builtins were checked at every vector width.
    #[serde(default, skip_serializing_if = "is_default")]
    pub all_widths: bool,
    /// The patterns that chose the cases.
    #[serde(default, skip_serializing_if = "is_default")]
    pub filters: Vec<String>,
    /// How many cases were not chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left_out: usize,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Report {
    pub(crate) fn new(
        target: Target,
        selection: Selection,
        time: Duration,
        mut results: Vec<CaseResult>,
    ) -> Self {
        results.sort_by(|a, b| a.name.cmp(&b.name));
        Self {
            format: FORMAT,
            clspec: env!("CARGO_PKG_VERSION").into(),
            target,
            seconds: time.as_millis() as f64 / 1e3,
            selection,
            results,
        }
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
    pub(super) fn error_share(&self) -> Option<String> {
        let (provoked, documented) = self.error_pairs();
        let share = 100.0 * provoked as f64 / documented as f64;
        let pairs = "documented pairs of a core command and an error code";
        (provoked > 0)
            .then(|| format!("Provoked {provoked} of the {documented} {pairs} ({share:.0}%)"))
    }

    /// A sentence that says which cases were run, if some were left out.
    pub(super) fn partial_run_note(&self) -> Option<String> {
        let Selection { filters, left_out, .. } = &self.selection;
        if *left_out == 0 {
            return None;
        }
        let ran = self.results.len();
        let mut note =
            format!("A partial run: {ran} of {}", count_of(ran.saturating_add(*left_out), "case"));
        if !filters.is_empty() {
            note += &format!(
                ", chosen by the filter {}",
                shell_words(filters.iter().map(String::as_str))
            );
        }
        Some(note)
    }

    /// The command that runs one case, and no other, on the same device.
    pub(super) fn rerun_command(&self, case: &str) -> String {
        let Target { platform, device, .. } = &self.target;
        let mut words = vec!["clspec", "conform", "--platform", platform, "--device", device];
        if self.selection.all_widths {
            words.push("--all-widths");
        }
        words.extend(["--exact", case]);
        shell_words(words)
    }

    pub(super) fn families(&self) -> BTreeMap<&str, Vec<&CaseResult>> {
        group(self.results.iter().map(|result| (result.family(), result)))
    }

    /// The failed cases by cause, the commonest first.
    pub(super) fn causes(&self) -> Vec<(&Failure, Vec<&CaseResult>)> {
        let failed = self
            .results
            .iter()
            .filter_map(|result| Some((&*result.failure.as_ref()?.cause, result)));
        let groups = by_size(group(failed)).into_iter();
        groups.filter_map(|(_, results)| Some((results[0].failure.as_deref()?, results))).collect()
    }

    /// The skipped cases by reason, the commonest first.
    pub(super) fn reasons(&self) -> Vec<(&str, Vec<&CaseResult>)> {
        let skipped = self.results.iter().filter(|result| result.outcome == Outcome::Skip);
        by_size(group(skipped.map(|result| (&*result.message, result))))
    }
}

/// Words as a POSIX shell takes them.
fn shell_words<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    shlex::Quoter::new().allow_nul(true).join(words).expect("only a NUL cannot be quoted")
}

pub(super) fn group<K: Ord, V>(items: impl Iterator<Item = (K, V)>) -> BTreeMap<K, Vec<V>> {
    let mut groups = BTreeMap::<K, Vec<V>>::new();
    for (key, value) in items {
        groups.entry(key).or_default().push(value);
    }
    groups
}

fn by_size<K, V>(groups: BTreeMap<K, Vec<V>>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, values)| std::cmp::Reverse(values.len()));
    groups
}

pub(super) fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
