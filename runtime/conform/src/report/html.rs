//! A report as one page of HTML. This gathers what `page.html` shows, and the template escapes all of it.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use tera::{Context, Tera};

use super::results::{Counts, Report, count_of, group};
use crate::result::{CaseResult, Failure, Target};

impl Report {
    /// The report as one page of HTML that needs no other file.
    pub fn to_html(&self) -> String {
        render(&Page::new(self)).expect("the template is valid, and the page has what it names")
    }
}

fn render(page: &Page<'_>) -> Result<String, tera::Error> {
    let mut tera = Tera::new();
    tera.add_raw_template("page.html", include_str!("page.html"))?;
    tera.render("page.html", &Context::from_serialize(page)?)
}

#[derive(Serialize)]
struct Page<'a> {
    style: &'static str,
    target: &'a Target,
    clspec: &'a str,
    seconds: String,
    partial_run: Option<String>,
    error_share: Option<String>,
    totals: CountRow<'a>,
    families: Vec<CountRow<'a>>,
    matrices: Vec<Matrix<'a>>,
    causes: Vec<Cause<'a>>,
    skips: Vec<Skip<'a>>,
}

#[derive(Serialize)]
struct CountRow<'a> {
    name: &'a str,
    passed: usize,
    failed: usize,
    skipped: usize,
}

/// The failures that have one cause.
#[derive(Serialize)]
struct Cause<'a> {
    text: &'a str,
    count: String,
    /// The start that the names of its cases share.
    path: String,
    cases: Vec<FailedCase<'a>>,
}

#[derive(Serialize)]
struct FailedCase<'a> {
    /// The number in its anchor, `case-N`.
    number: usize,
    name: &'a str,
    failure: &'a Failure,
    /// A stored report may hold any link, and only one to a web page is shown.
    has_link: bool,
    rerun: String,
}

#[derive(Serialize)]
struct Skip<'a> {
    count: String,
    reason: &'a str,
}

/// The image cases, by operation and by type or format.
#[derive(Serialize)]
struct Matrix<'a> {
    title: &'static str,
    operations: BTreeSet<&'a str>,
    rows: Vec<MatrixRow<'a>>,
}

#[derive(Serialize)]
struct MatrixRow<'a> {
    name: &'a str,
    cells: Vec<Option<Cell>>,
}

#[derive(Serialize)]
struct Cell {
    class: &'static str,
    tooltip: String,
    failed: usize,
    /// The number of the first case in the cell that failed.
    first_failure: Option<usize>,
}

/// The number of each case, by its name.
type Numbers<'a> = HashMap<&'a str, usize>;

impl<'a> Page<'a> {
    fn new(report: &'a Report) -> Self {
        let names = report.results.iter().map(|result| result.name.as_str());
        let numbers: Numbers<'_> = names.zip(0..).collect();
        let families = report.families().into_iter();
        let matrices = [
            Matrix::new(report, &numbers, "Image types", image_type_of),
            Matrix::new(report, &numbers, "Formats", format_of),
        ];
        let causes = report.causes().into_iter();
        let skips = report.reasons().into_iter();
        Self {
            style: include_str!("page.css"),
            target: &report.target,
            clspec: &report.clspec,
            seconds: format!("{:.1}", report.seconds),
            partial_run: report.partial_run_note(),
            error_share: report.error_share(),
            totals: CountRow::new("total", report.totals()),
            families: families
                .map(|(name, results)| CountRow::new(name, Counts::of(results)))
                .collect(),
            matrices: matrices.into_iter().filter(|matrix| !matrix.rows.is_empty()).collect(),
            causes: causes
                .map(|(first, results)| Cause::new(report, &numbers, first, &results))
                .collect(),
            skips: skips
                .map(|(reason, results)| Skip { count: count_of(results.len(), "case"), reason })
                .collect(),
        }
    }
}

impl<'a> CountRow<'a> {
    fn new(name: &'a str, Counts { passed, failed, skipped }: Counts) -> Self {
        Self { name, passed, failed, skipped }
    }
}

impl<'a> Cause<'a> {
    fn new(
        report: &Report,
        numbers: &Numbers<'_>,
        first: &'a Failure,
        results: &[&'a CaseResult],
    ) -> Self {
        let cases = results.iter().filter_map(|result| {
            let failure = result.failure.as_deref()?;
            Some(FailedCase {
                number: numbers[result.name.as_str()],
                name: &result.name,
                failure,
                has_link: failure.link.starts_with("https://"),
                rerun: report.rerun_command(&result.name),
            })
        });
        Self {
            text: &first.cause,
            count: count_of(results.len(), "case"),
            path: common_path(results),
            cases: cases.collect(),
        }
    }
}

impl<'a> Matrix<'a> {
    /// Puts each case named `image/OPERATION/REST` in the row that `row_of` finds in `REST`.
    fn new(
        report: &'a Report,
        numbers: &Numbers<'_>,
        title: &'static str,
        row_of: fn(&str) -> Option<&str>,
    ) -> Self {
        let cells = group(report.results.iter().filter_map(|result| {
            let (operation, rest) = result.name.strip_prefix("image/")?.split_once('/')?;
            Some(((row_of(rest)?, operation), result))
        }));
        let names: BTreeSet<_> = cells.keys().map(|(row, _)| *row).collect();
        let operations: BTreeSet<_> = cells.keys().map(|(_, operation)| *operation).collect();
        let row = |name| {
            let cell = |&operation| Some(Cell::new(cells.get(&(name, operation))?, numbers));
            MatrixRow { name, cells: operations.iter().map(cell).collect() }
        };
        let rows = names.into_iter().map(row).collect();
        Self { title, operations, rows }
    }
}

impl Cell {
    fn new(results: &[&CaseResult], numbers: &Numbers<'_>) -> Self {
        let Counts { passed, failed, .. } = Counts::of(results.iter().copied());
        let first_failure = results.iter().find(|result| result.failure.is_some());
        let (class, tooltip) = match first_failure {
            Some(first) => {
                let class = if failed > passed { "fail" } else { "some" };
                (class, format!("{failed} of {} failed, first {}", passed + failed, first.name))
            }
            None if passed == 0 => ("skip", results[0].message.clone()),
            None => ("pass", format!("{passed} passed")),
        };
        let first_failure = first_failure.map(|result| numbers[result.name.as_str()]);
        Self { class, tooltip, failed, first_failure }
    }
}

/// The first parts that the names of `results` share, which say where a cause is found.
fn common_path(results: &[&CaseResult]) -> String {
    let is_shared = |&(at, part): &(usize, &str)| {
        results.iter().all(|result| result.name.split('/').nth(at) == Some(part))
    };
    let parts = results[0].name.split('/').enumerate().take(3).take_while(is_shared);
    parts.map(|(_, part)| part).collect::<Vec<_>>().join("/")
}

/// The `TYPE` of `TYPE/ORDER/CHANNEL_TYPE/...`.
fn image_type_of(path: &str) -> Option<&str> {
    path.split('/').next()
}

/// The `ORDER/CHANNEL_TYPE` of `TYPE/ORDER/CHANNEL_TYPE/...`.
fn format_of(path: &str) -> Option<&str> {
    let (_, rest) = path.split_once('/')?;
    Some(rest.match_indices('/').nth(1).map_or(rest, |(end, _)| &rest[..end]))
}
