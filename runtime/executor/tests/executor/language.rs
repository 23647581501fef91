//! Runs the tests that are written in OpenCL C, in `tests/language`. `CLSPEC_ONLY=NAME` picks files by name.

use std::fs;

use clspec_compiler::{Program, Source};
use clspec_executor::NdRange;

use crate::rig::{all_settings, run};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/language");

#[test]
fn kernels_pass_their_own_checks() {
    let only = std::env::var("CLSPEC_ONLY").unwrap_or_default();
    let paths =
        fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path().display().to_string());
    let paths: Vec<String> = paths
        .filter(|path| path.ends_with(".cl") && path[FOLDER.len()..].contains(&only))
        .collect();
    assert!(!paths.is_empty());
    let failures: Vec<String> = paths.iter().flat_map(|path| failures_of(path)).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

fn failures_of(path: &str) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    let options =
        text.lines().next().and_then(|line| line.strip_prefix("// options:")).unwrap_or_default();
    let source = Source { name: path, text: text.as_bytes() };
    let program = match Program::build(source, &format!("-I \"{FOLDER}\" {options}")) {
        Ok(program) => program,
        Err(error) => return vec![error.to_string()],
    };
    assert!(program.kernels().count() > 0, "{path} has no test");
    let failures = program.kernels().filter_map(|kernel| {
        let local = kernel.required_group_size.unwrap_or([40, 1, 1]);
        let dimensions = local.iter().rposition(|&side| side > 1).unwrap_or(0) as u32 + 1;
        let range = NdRange {
            dimensions,
            offset: [0; 3],
            global: [3 * local[0], local[1], local[2]],
            local,
        };
        all_settings().find_map(|settings| {
            let (mut failed_line, mut scratch) = ([0; 3], [0; 4096]);
            let output =
                run(&program, settings, &kernel.name, range, &mut [&mut failed_line, &mut scratch]);
            let place = format!("{path}:{}: {} with {settings:?}", failed_line[0], kernel.name);
            (failed_line[0] != 0 || !output.reports.is_empty())
                .then(|| format!("{place}\n{}", output.reports.concat()))
        })
    });
    failures.collect()
}
