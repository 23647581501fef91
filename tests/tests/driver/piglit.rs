//! piglit's tests of the API.

use std::process::Command;

use anyhow::{Result, ensure};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::icd;

/// Where a test contradicts the specification: its name, and how each complaint that it must make begins.
const CONTRADICTIONS: [(&str, &[&str]); 4] = [
    // It creates a kernel from a binary that it has not built.
    (
        "cl-api-create-program-with-binary",
        &["clCreateKernel failed (error code: CL_INVALID_PROGRAM_EXECUTABLE)"],
    ),
    // It starts a sub-buffer at byte 100, but a full profile's alignment is at least 128.
    ("cl-custom-use-sub-buffer-in-kernel", &["clCreateSubBuffer() failed."]),
    // Only an on-device queue has a size.
    (
        "cl-api-get-command-queue-info",
        &["Failed (error code: CL_INVALID_COMMAND_QUEUE): Get size of CL_QUEUE_SIZE"],
    ),
    // It wants every device to be of version 1.1.
    (
        "cl-api-get-device-info",
        &["CL_DEVICE_VERSION: failed", "CL_DEVICE_OPENCL_C_VERSION: failed"],
    ),
];

/// How the names of its programs begin. The others need OpenGL, or a file to run.
const PREFIXES: [&str; 5] =
    ["cl-api-", "cl-custom-", "cl-program-bitcoin", "cl-program-max", "cl-program-predefined"];

pub fn tests() -> Vec<Trial> {
    let names = match names() {
        Ok(names) => names,
        Err(error) => return vec![outside::test("piglit", || Err(error))],
    };
    names
        .into_iter()
        .map(|name| outside::test(format!("piglit::{name}"), move || run(&name)))
        .collect()
}

fn names() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir(icd::system_file("piglit/bin", "piglit")?)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| PREFIXES.iter().any(|prefix| name.starts_with(prefix)));
    names.sort();
    ensure!(names.len() > 40, "piglit has only {names:?}");
    Ok(names)
}

/// Runs one of piglit's programs. Returns whether it passed, and all that it printed.
pub fn outcome(test: &mut Command) -> Result<(bool, String)> {
    let output = test.output()?;
    let text = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    Ok((
        output.status.success() && text.contains(r#"PIGLIT: {"result": "pass" }"#),
        text.into_owned(),
    ))
}

fn run(name: &str) -> Result<()> {
    let mut test =
        icd::using_driver(Command::new(icd::system_file("piglit/bin", "piglit")?.join(name)))?;
    if name == "cl-api-get-extension-function-address-for-platform" {
        // It passes a null platform, which ocl-icd replaces by its default one unless there is none.
        test.env("OCL_ICD_DEFAULT_PLATFORM", "1");
    }
    let (passed, text) = outcome(&mut test)?;
    let as_expected = match CONTRADICTIONS.iter().find(|(test, _)| *test == name) {
        None => passed,
        Some((_, expected)) => {
            let complaints: Vec<_> =
                text.lines().filter(|line| line.to_lowercase().contains("failed")).collect();
            complaints.len() == expected.len()
                && complaints.iter().zip(*expected).all(|(line, start)| line.starts_with(start))
        }
    };
    ensure!(as_expected, "{text}");
    Ok(())
}
