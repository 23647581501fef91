//! A report as one page, with a matrix of image formats against operations.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{Formatter, Result};

use quick_xml::escape::escape;

use super::{CaseResult, Counts, Failure, Report, count_of, group};

/// A cause lists this many of its cases; the JSON has them all.
const CASES_SHOWN: usize = 200;

type Causes<'a> = [(&'a Failure, Vec<&'a CaseResult>)];

pub(super) fn write(report: &Report, f: &mut Formatter<'_>) -> Result {
    let (target, Counts { passed, failed, skipped }) = (&report.target, report.totals());
    write!(
        f,
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <title>clspec: {}</title><style>\n{}</style></head><body>\n\
         <h1>{} {}</h1><p class=\"quiet\">{} · {} · clspec {} · {:.1} s</p>\n\
         <p class=\"totals\"><span class=\"pass\">{passed} passed</span> <span class=\"{}\">{failed} failed</span> \
         <span class=\"skip\">{skipped} skipped</span></p>\n",
        escape(target.to_string()),
        include_str!("page.css"),
        escape(&target.platform),
        escape(&target.driver_version),
        escape(&target.device),
        escape(&target.device_version),
        escape(&report.clspec),
        report.seconds,
        if failed == 0 { "skip" } else { "fail" },
    )?;
    let causes = report.causes();
    families(report, f)?;
    failures(&causes, f)?;
    matrix(report, &causes, f)?;
    skips(report, f)?;
    writeln!(
        f,
        "<p class=\"quiet\">These cases are not the Khronos conformance suite.</p></body></html>"
    )
}

fn families(report: &Report, f: &mut Formatter<'_>) -> Result {
    writeln!(f, "<table class=\"counts\"><tr><th>family<th>passed<th>failed<th>skipped")?;
    for (family, results) in report.families() {
        let Counts { passed, failed, skipped } = Counts::of(results);
        let class = if failed == 0 { "" } else { " class=\"fail\"" };
        writeln!(f, "<tr><th>{}<td>{passed}<td{class}>{failed}<td>{skipped}", escape(family))?;
    }
    writeln!(f, "</table>")?;
    match report.error_pairs() {
        (0, _) => Ok(()),
        (provoked, documented) => {
            writeln!(
                f,
                "<p>Provoked {provoked} of the {documented} documented pairs of a core command and an error code.</p>"
            )
        }
    }
}

fn failures(causes: &Causes<'_>, f: &mut Formatter<'_>) -> Result {
    if !causes.is_empty() {
        writeln!(f, "<h2>Failures by cause</h2>")?;
    }
    for (index, (failure, results)) in causes.iter().enumerate() {
        let (count, cause) = (count_of(results.len(), "case"), escape(&failure.cause));
        write!(
            f,
            "<details><summary><span class=\"fail\">{count}</span> {cause}</summary><dl id=\"cause-{index}\">"
        )?;
        let parts = [
            ("case", &results[0].name),
            ("input", &failure.input),
            ("expected", &failure.expected),
            ("actual", &failure.actual),
        ];
        parts.into_iter().try_for_each(|(title, text)| {
            write!(f, "<dt>{title}<dd><code>{}</code>", escape(text))
        })?;
        write!(f, "<dt>rule<dd>{}", escape(&failure.rule))?;
        if failure.link.starts_with("https://") {
            write!(f, " <a href=\"{}\">Specification</a>", escape(&failure.link))?;
        }
        write!(f, "</dl><ul>")?;
        for result in results.iter().skip(1).take(CASES_SHOWN) {
            write!(f, "<li title=\"{}\">{}", escape(&result.message), escape(&result.name))?;
        }
        if let more @ 1.. = results.len().saturating_sub(CASES_SHOWN + 1) {
            write!(f, "<li>and {more} more")?;
        }
        writeln!(f, "</ul></details>")?;
    }
    Ok(())
}

/// The format and the operation of a case named `image/OPERATION/TYPE/ORDER/CHANNEL_TYPE`.
fn place(result: &CaseResult) -> Option<((&str, &str), &str)> {
    let mut parts = result.name.strip_prefix("image/")?.split('/');
    let operation = parts.next()?;
    Some(((parts.nth(1)?, parts.next()?), operation))
}

fn matrix(report: &Report, causes: &Causes<'_>, f: &mut Formatter<'_>) -> Result {
    let cells = group(report.results.iter().filter_map(|result| Some((place(result)?, result))));
    if cells.is_empty() {
        return Ok(());
    }
    let formats: BTreeSet<_> = cells.keys().map(|(format, _)| *format).collect();
    let operations: BTreeSet<_> = cells.keys().map(|(_, operation)| *operation).collect();
    let anchors: HashMap<_, _> =
        causes.iter().enumerate().map(|(index, (failure, _))| (&failure.cause, index)).collect();
    writeln!(
        f,
        "<h2>Formats against operations</h2><p>A cell covers every image type and sampler. \
         <span class=\"pass\">✓</span> all passed; <span class=\"fail\">3</span> that many failed, with a link to the cause; \
         <span class=\"skip\">–</span> skipped; empty: no case applies.</p>\n\
         <table class=\"matrix\"><thead><tr><th>format"
    )?;
    operations
        .iter()
        .try_for_each(|operation| write!(f, "<th><span>{}</span>", escape(*operation)))?;
    writeln!(f, "</thead>")?;
    for format @ (order, channel_type) in formats {
        write!(f, "<tr><th>{}/{}", escape(order), escape(channel_type))?;
        for &operation in &operations {
            let Some(results) = cells.get(&(format, operation)) else {
                write!(f, "<td>")?;
                continue;
            };
            let Counts { passed, failed, .. } = Counts::of(results.iter().copied());
            match results.iter().find_map(|result| Some((&result.name, result.failure.as_ref()?))) {
                Some((name, failure)) => write!(
                    f,
                    "<td class=\"fail\" title=\"{failed} of {} failed, such as {}: {}\"><a href=\"#cause-{}\">{failed}</a>",
                    passed + failed,
                    escape(name),
                    escape(&failure.cause),
                    anchors[&failure.cause],
                ),
                None if passed == 0 => {
                    write!(f, "<td class=\"skip\" title=\"{}\">–", escape(&results[0].message))
                }
                None => write!(f, "<td class=\"pass\" title=\"{passed} passed\">✓"),
            }?;
        }
        writeln!(f)?;
    }
    writeln!(f, "</table>")
}

fn skips(report: &Report, f: &mut Formatter<'_>) -> Result {
    let reasons = report.reasons();
    if reasons.is_empty() {
        return Ok(());
    }
    writeln!(
        f,
        "<h2>Skips</h2><details><summary>{}</summary><ul>",
        count_of(reasons.len(), "reason")
    )?;
    for (reason, results) in reasons {
        writeln!(f, "<li>{}: {}", count_of(results.len(), "case"), escape(reason))?;
    }
    writeln!(f, "</ul></details>")
}
