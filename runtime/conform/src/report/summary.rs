//! A report as text for a terminal.

use std::fmt::{Formatter, Result};

use super::{Counts, Report, count_of};

const REASONS_SHOWN: usize = 5;

pub(super) fn write(report: &Report, f: &mut Formatter<'_>) -> Result {
    let causes = report.causes();
    for (failure, results) in &causes {
        writeln!(f, "FAIL {}: {}", count_of(results.len(), "case"), failure.cause)?;
        writeln!(f, "    case:     {}", results[0].name)?;
        failure.to_string().lines().skip(1).try_for_each(|line| writeln!(f, "    {line}"))?;
        writeln!(f)?;
    }

    let row = |f: &mut Formatter<'_>, name: &str, Counts { passed, failed, skipped }| {
        writeln!(f, "{name:<10} {:>8} {passed:>8} {failed:>8} {skipped:>10}", passed + failed)
    };
    writeln!(f, "{:<10} {:>8} {:>8} {:>8} {:>10}", "family", "ran", "passed", "failed", "skipped")?;
    report
        .families()
        .into_iter()
        .try_for_each(|(family, results)| row(f, family, Counts::of(results)))?;
    let totals = report.totals();
    row(f, "total", totals)?;
    writeln!(f)?;

    let reasons = report.reasons();
    for (reason, results) in reasons.iter().take(REASONS_SHOWN) {
        writeln!(f, "Skipped {}: {reason}", results.len())?;
    }
    if let Some(rest) = reasons.get(REASONS_SHOWN..).filter(|rest| !rest.is_empty()) {
        let cases: usize = rest.iter().map(|(_, results)| results.len()).sum();
        writeln!(f, "Skipped {cases} more, for {}", count_of(rest.len(), "other reason"))?;
    }
    if let Some(share) = report.error_share() {
        writeln!(f, "{share}")?;
    }
    let Counts { passed, failed, skipped } = totals;
    let causes =
        if failed == 0 { String::new() } else { format!(" ({})", count_of(causes.len(), "cause")) };
    writeln!(
        f,
        "{}: {passed} passed, {failed} failed{causes}, {skipped} skipped in {:.1} s",
        report.target, report.seconds
    )
}
