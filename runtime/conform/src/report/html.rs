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
         <span class=\"skip\">{skipped} skipped</span>{}</p>\n",
        escape(target.to_string()),
        include_str!("page.css"),
        escape(&target.platform),
        escape(&target.driver_version),
        escape(&target.device),
        escape(&target.device_version),
        escape(&report.clspec),
        report.seconds,
        if failed == 0 { "skip" } else { "fail" },
        if failed == 0 { "" } else { " <a href=\"#failures\">Failures by cause</a>" },
    )?;
    let causes = report.causes();
    writeln!(f, "<div class=\"columns\"><section>")?;
    families(report, f)?;
    writeln!(f, "</section><section>")?;
    matrix(report, &causes, f, "Image types", |rest| rest.split('/').next())?;
    writeln!(f, "</section></div>")?;
    matrix(report, &causes, f, "Formats", format_of)?;
    failures(&causes, f)?;
    skips(report, f)?;
    writeln!(
        f,
        "<p class=\"quiet\">These cases are not the Khronos conformance suite.</p></body></html>"
    )
}

fn families(report: &Report, f: &mut Formatter<'_>) -> Result {
    writeln!(
        f,
        "<h2>Families</h2><table class=\"counts\"><tr><th>family<th>passed<th>failed<th>skipped"
    )?;
    for (family, results) in report.families() {
        let Counts { passed, failed, skipped } = Counts::of(results);
        let class = if failed == 0 { "" } else { " class=\"fail\"" };
        writeln!(f, "<tr><th>{}<td>{passed}<td{class}>{failed}<td>{skipped}", escape(family))?;
    }
    writeln!(f, "</table>")?;
    report.error_share().map_or(Ok(()), |share| writeln!(f, "<p class=\"note\">{share}.</p>"))
}

fn failures(causes: &Causes<'_>, f: &mut Formatter<'_>) -> Result {
    if !causes.is_empty() {
        writeln!(f, "<h2 id=\"failures\">Failures by cause</h2>")?;
    }
    for (index, (failure, results)) in causes.iter().enumerate() {
        let (count, cause) = (count_of(results.len(), "case"), escape(&failure.cause));
        write!(
            f,
            "<details><summary><span class=\"fail\">{count}</span> {cause} <span class=\"quiet\">{}</span></summary><dl id=\"cause-{index}\">",
            escape(common_path(results))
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

/// The first parts that the names of `results` share, which say where a cause is found.
fn common_path(results: &[&CaseResult]) -> String {
    let shared = |&(at, part): &(usize, &str)| {
        results.iter().all(|result| result.name.split('/').nth(at) == Some(part))
    };
    let parts = results[0].name.split('/').enumerate().take(3).take_while(shared);
    parts.map(|(_, part)| part).collect::<Vec<_>>().join("/")
}

/// The `ORDER/CHANNEL_TYPE` of `TYPE/ORDER/CHANNEL_TYPE/...`.
fn format_of(path: &str) -> Option<&str> {
    let (_, rest) = path.split_once('/')?;
    Some(rest.match_indices('/').nth(1).map_or(rest, |(end, _)| &rest[..end]))
}

/// The cases named `image/OPERATION/REST`, in the row that `row_of` finds in `REST`.
fn matrix(
    report: &Report,
    causes: &Causes<'_>,
    f: &mut Formatter<'_>,
    title: &str,
    row_of: fn(&str) -> Option<&str>,
) -> Result {
    let cells = group(report.results.iter().filter_map(|result| {
        let (operation, rest) = result.name.strip_prefix("image/")?.split_once('/')?;
        Some(((row_of(rest)?, operation), result))
    }));
    if cells.is_empty() {
        return Ok(());
    }
    let rows: BTreeSet<_> = cells.keys().map(|(row, _)| *row).collect();
    let operations: BTreeSet<_> = cells.keys().map(|(_, operation)| *operation).collect();
    let anchors: HashMap<_, _> =
        causes.iter().enumerate().map(|(index, (failure, _))| (&failure.cause, index)).collect();
    writeln!(
        f,
        "<h2>{title} against operations</h2><p class=\"note\"><span class=\"pass\">✓</span> all passed \
         <span class=\"some\">3</span> some failed <span class=\"fail\">3</span> most failed \
         <span class=\"skip\">–</span> skipped. A number links to a cause.</p>\n\
         <table class=\"matrix\"><thead><tr><th>"
    )?;
    operations
        .iter()
        .try_for_each(|operation| write!(f, "<th><span>{}</span>", escape(*operation)))?;
    writeln!(f, "</thead>")?;
    for row in rows {
        write!(f, "<tr><th>{}", escape(row))?;
        for &operation in &operations {
            let Some(results) = cells.get(&(row, operation)) else {
                write!(f, "<td>")?;
                continue;
            };
            let Counts { passed, failed, .. } = Counts::of(results.iter().copied());
            match results.iter().find_map(|result| Some((&result.name, result.failure.as_ref()?))) {
                Some((name, failure)) => write!(
                    f,
                    "<td class=\"{}\" title=\"{failed} of {} failed, such as {}: {}\"><a href=\"#cause-{}\">{failed}</a>",
                    if failed > passed { "fail" } else { "some" },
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
