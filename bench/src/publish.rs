//! Writes a suite's tables, and a chart of the first one.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::chart;
use crate::table::Table;

/// Writes `SUITE.md` and `charts/SUITE.svg`.
pub fn to_folder(folder: &Path, suite: &str, tables: &[Table]) -> Result<()> {
    write(&folder.join(format!("{suite}.md")), &section(folder, suite, tables)?)
}

/// Replaces what stands between `<!-- bench SUITE -->` and `<!-- end -->` in `performance.md`.
pub fn to_docs(docs: &Path, suite: &str, tables: &[Table]) -> Result<()> {
    let path = docs.join("performance.md");
    let start = format!("<!-- bench {suite} -->");
    let end = "<!-- end -->";
    let page =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let missing = || format!("{} needs the lines `{start}` and `{end}`", path.display());
    let (before, rest) = page.split_once(&start).with_context(missing)?;
    let (_, after) = rest.split_once(end).with_context(missing)?;
    write(&path, &format!("{before}{start}\n{}{end}{after}", section(docs, suite, tables)?))
}

/// Writes the chart under `folder`, and returns the Markdown that shows it and the tables.
fn section(folder: &Path, suite: &str, tables: &[Table]) -> Result<String> {
    let Some(first) = tables.first() else { return Ok(String::new()) };
    let chart = format!("charts/{suite}.svg");
    write(&folder.join(&chart), &chart::svg(first))?;
    let tables: String = tables.iter().map(|table| format!("{table}\n")).collect();
    Ok(format!("![{}]({chart})\n\n{tables}", first.heading()))
}

fn write(path: &Path, text: &str) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
    written.with_context(|| format!("cannot write {}", path.display()))
}
