//! A report as JUnit XML, which CI services read.

use std::fmt::{self, Formatter, Result};

use quick_xml::escape::escape;

use super::results::{Counts, Report};
use crate::result::Outcome;

impl Report {
    /// The report as JUnit XML, with a suite for each family.
    pub fn to_junit(&self) -> String {
        fmt::from_fn(|f| write(self, f)).to_string()
    }
}

fn write(report: &Report, f: &mut Formatter<'_>) -> Result {
    let counts = |Counts { passed, failed, skipped }| {
        format!(
            r#"tests="{}" failures="{failed}" errors="0" skipped="{skipped}""#,
            passed + failed + skipped
        )
    };
    writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    let target = escape(report.target.to_string());
    let totals = counts(report.totals());
    writeln!(f, r#"<testsuites name="{target}" {totals} time="{}">"#, report.seconds)?;
    for (family, results) in report.families() {
        let family = escape(family);
        writeln!(
            f,
            r#"  <testsuite name="{family}" {}>"#,
            counts(Counts::of(results.iter().copied()))
        )?;
        for result in results {
            write!(f, r#"    <testcase classname="{family}" name="{}""#, escape(&result.name))?;
            let message = escape(&result.message);
            let title = escape(result.message.lines().next().unwrap_or_default());
            match result.outcome {
                Outcome::Pass => writeln!(f, "/>"),
                Outcome::Fail => {
                    writeln!(f, r#"><failure message="{title}">{message}</failure></testcase>"#)
                }
                Outcome::Skip => writeln!(f, r#"><skipped message="{title}"/></testcase>"#),
            }?;
        }
        writeln!(f, "  </testsuite>")?;
    }
    writeln!(f, "</testsuites>")
}
