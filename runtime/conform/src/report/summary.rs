//! A report as text for a terminal.

use std::fmt::{self, Formatter, Result};

use super::results::{Counts, Report, count_of};

const REASONS_SHOWN: usize = 5;

impl Report {
    /// Plain text: the failures by cause with an example of each, then the counts by family.
    pub fn summary(&self) -> String {
        let text = fmt::from_fn(|f| {
            write_failures(self, f)?;
            write_families(self, f)?;
            write_skips(self, f)?;
            write_totals(self, f)
        });
        text.to_string()
    }
}

fn write_failures(report: &Report, f: &mut Formatter<'_>) -> Result {
    for (failure, results) in report.causes() {
        writeln!(f, "FAIL {}: {}", count_of(results.len(), "case"), failure.cause)?;
        writeln!(f, "    case:     {}", results[0].name)?;
        for line in failure.to_string().lines().skip(1) {
            writeln!(f, "    {line}")?;
        }
        writeln!(f)?;
    }
    Ok(())
}

fn write_families(report: &Report, f: &mut Formatter<'_>) -> Result {
    writeln!(f, "{:<10} {:>8} {:>8} {:>8} {:>10}", "family", "ran", "passed", "failed", "skipped")?;
    let families = report.families().into_iter().map(|(name, results)| (name, Counts::of(results)));
    for (name, Counts { passed, failed, skipped }) in families.chain([("total", report.totals())]) {
        writeln!(f, "{name:<10} {:>8} {passed:>8} {failed:>8} {skipped:>10}", passed + failed)?;
    }
    writeln!(f)
}

fn write_skips(report: &Report, f: &mut Formatter<'_>) -> Result {
    let reasons = report.reasons();
    let (shown, rest) = reasons.split_at(reasons.len().min(REASONS_SHOWN));
    for (reason, results) in shown {
        writeln!(f, "Skipped {}: {reason}", results.len())?;
    }
    if !rest.is_empty() {
        let cases: usize = rest.iter().map(|(_, results)| results.len()).sum();
        writeln!(f, "Skipped {cases} more, for {}", count_of(rest.len(), "other reason"))?;
    }
    Ok(())
}

fn write_totals(report: &Report, f: &mut Formatter<'_>) -> Result {
    for note in [report.error_share(), report.partial_run_note()].into_iter().flatten() {
        writeln!(f, "{note}")?;
    }
    let Counts { passed, failed, skipped } = report.totals();
    write!(f, "{}: {passed} passed, {failed} failed", report.target)?;
    if failed > 0 {
        write!(f, " ({})", count_of(report.causes().len(), "cause"))?;
    }
    writeln!(f, ", {skipped} skipped in {:.1} s", report.seconds)
}
