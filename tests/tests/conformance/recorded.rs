//! The generated types against the sizes that a real GPU's driver gave.

use anyhow::{Context, Result, ensure};
use clspec_api::info::Shape;
use clspec_tests::{outside, tests};
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    tests![info_sizes_fit_their_types]
}

/// The answers that this driver gets wrong, by the specification's tables and the C headers.
const WRONG: [&str; 4] = [
    "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
    "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR",
    "CL_QUEUE_DEVICE_DEFAULT",
    "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE",
];

fn info_sizes_fit_their_types() -> Result<()> {
    let rows = outside::table_beside_spec("recorded/h100/info.tsv")?;
    ensure!(rows.len() > 100, "only {} sizes are recorded", rows.len());
    let mut misfits = Vec::new();
    for row in &rows {
        let (name, size) = (&row["query"], row["bytes"].parse()?);
        let query = clspec_cases::queries()
            .find(|query| query.name == name && query.getter == row["getter"]);
        let shape = query.with_context(|| format!("{name} is not generated"))?.shape;
        if shape == Shape::Unknown || !shape.allows(size) {
            misfits.push(name.as_str());
        }
    }
    ensure!(misfits == WRONG, "these do not fit: {misfits:?}");
    Ok(())
}
