//! piglit's tests of the API that need no compiler.

use std::process::Command;

use anyhow::{Result, ensure};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::icd;

/// Where a test contradicts the specification: its name, and how each complaint that it must make begins.
const CONTRADICTIONS: [(&str, &[&str]); 2] = [
    // Only an on-device queue has a size.
    (
        "cl-api-get-command-queue-info",
        &["Failed (error code: CL_INVALID_COMMAND_QUEUE): Get size of CL_QUEUE_SIZE"],
    ),
    // It wants every device to be of version 1.1, and to have the optional double precision.
    (
        "cl-api-get-device-info",
        &[
            "CL_DEVICE_VERSION: failed",
            "CL_DEVICE_OPENCL_C_VERSION: failed",
            "CL_DEVICE_DOUBLE_FP_CONFIG: failed",
        ],
    ),
];

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![passes_all_that_agrees_with_the_specification]
}

fn passes_all_that_agrees_with_the_specification() -> Result<()> {
    let (folder, rows) =
        (icd::system_file("piglit/bin", "piglit")?, outside::table_beside_spec("keys/piglit.tsv")?);
    ensure!(!rows.is_empty(), "the list of tests is empty");
    for name in rows.iter().map(|row| row["test"].as_str()) {
        let mut test = icd::using_driver(Command::new(folder.join(name)))?;
        if name == "cl-api-get-extension-function-address-for-platform" {
            // It passes a null platform, which ocl-icd replaces by its default one unless there is none.
            test.env("OCL_ICD_DEFAULT_PLATFORM", "1");
        }
        let output = test.output()?;
        let text =
            String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        let as_expected = match CONTRADICTIONS.iter().find(|(test, _)| *test == name) {
            None => text.contains(r#"PIGLIT: {"result": "pass" }"#) && output.status.success(),
            Some((_, expected)) => {
                let complaints: Vec<_> =
                    text.lines().filter(|line| line.to_lowercase().contains("failed")).collect();
                complaints.len() == expected.len()
                    && complaints.iter().zip(*expected).all(|(line, start)| line.starts_with(start))
            }
        };
        ensure!(as_expected, "{name}:\n{text}");
    }
    Ok(())
}
