//! The suite as a whole: its size, its names, and that it follows the model.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Result, ensure};
use clspec_tests::tests;
use libtest_mimic::Trial;

use crate::workers::{only_device, workers};

pub fn tests() -> Vec<Trial> {
    tests![
        every_row_has_its_cases_and_no_name_is_used_twice,
        five_thousand_cases_and_two_hundred_errors_apply
    ]
}

fn every_row_has_its_cases_and_no_name_is_used_twice() -> Result<()> {
    let (suite, mut names) = (only_device(workers("embedded"))?, HashSet::new());
    for name in suite.names() {
        ensure!(names.insert(name), "two cases are named {name}");
    }
    let queries =
        clspec_cases::queries().map(|query| format!("info/{}/{}/size", query.getter, query.name));
    let extensions = clspec_cases::EXTENSIONS
        .iter()
        .map(|extension| format!("extension/{}/listed", extension.name));
    let core = clspec_cases::COMMANDS.iter().filter(|command| command.since.is_some());
    let builtins = clspec_api::opencl_c::builtins()
        .iter()
        .map(|builtin| format!("builtin/{}", builtin.name()));
    let rows = queries
        .chain(extensions)
        .chain(core.map(|command| format!("command/{}", command.name)))
        .chain(builtins);
    for name in rows.chain(["image/write_imagef/image3d_t/CL_RGBA/CL_UNORM_INT8".to_owned()]) {
        ensure!(names.contains(name.as_str()), "there is no case {name}");
    }
    ensure!(
        names.iter().filter(|name| name.starts_with("overload/")).count()
            == clspec_cases::OVERLOADS.len()
    );
    Ok(())
}

/// A skip is no failure, so this is what notices if the cases stop applying.
fn five_thousand_cases_and_two_hundred_errors_apply() -> Result<()> {
    let mut suite = only_device(workers("embedded").timeout(Duration::from_secs(60)))?;
    suite.retain(|name| {
        ["error/", "memory/", "image/cl"].iter().any(|start| name.starts_with(start))
    });
    let report = suite.run(|_| {});
    let (provoked, documented) = report.error_pairs();
    ensure!((200..documented).contains(&provoked), "{provoked} of {documented}");
    ensure!(report.totals().passed >= 5000, "{}", report.summary());
    Ok(())
}
