//! The suite as a whole: its size, its names, and that it follows the model.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use clspec_conform::Suite;
use clspec_tests::tests;
use libtest_mimic::Trial;

use crate::workers;

pub fn tests() -> Vec<Trial> {
    tests![
        every_row_has_its_cases_and_no_name_is_used_twice,
        two_hundred_documented_errors_are_provoked
    ]
}

fn embedded() -> Result<Suite> {
    let workers = workers("embedded");
    Ok(Suite::open(workers.clone(), workers.targets()?.pop().context("no device")?)?)
}

fn every_row_has_its_cases_and_no_name_is_used_twice() -> Result<()> {
    let (suite, mut names) = (embedded()?, HashSet::new());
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

fn two_hundred_documented_errors_are_provoked() -> Result<()> {
    let mut suite = embedded()?;
    suite.retain(|name| name.starts_with("error/"));
    let (provoked, documented) = suite.run(|_| {}).error_pairs();
    ensure!((200..documented).contains(&provoked), "{provoked} of {documented}");
    Ok(())
}
