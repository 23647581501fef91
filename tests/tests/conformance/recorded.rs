//! The generated types against the sizes that a real GPU's driver gave.

use anyhow::{Context, Result, ensure};
use clspec_api::info::Shape;
use clspec_tests::{outside, tests};
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    tests![info_sizes_fit_their_types]
}

fn info_sizes_fit_their_types() -> Result<()> {
    let rows = outside::table_beside_spec("recorded/h100/info.tsv")?;
    ensure!(rows.len() > 100, "only {} sizes are recorded", rows.len());
    for row in rows {
        let (name, size) = (&row["query"], row["bytes"].parse()?);
        let query = clspec_cases::queries()
            .find(|query| query.name == name && query.getter == row["getter"]);
        let shape = query.with_context(|| format!("{name} is not generated"))?.shape;
        ensure!(
            shape != Shape::Unknown && shape.allows(size),
            "{name} is {shape:?}, but had {size} bytes"
        );
    }
    Ok(())
}
