//! The generated types against PoCL's answers. Unlike a case's own test, these fail on a skip.

use anyhow::{Result, ensure};
use clspec_conform::{Filter, Outcome, Report};
use clspec_tests::tests;
use libtest_mimic::Trial;

use crate::drivers;

pub fn tests() -> Vec<Trial> {
    tests![every_answer_but_one_has_the_size_of_its_type, a_volume_and_a_buffer_report_their_sizes]
}

fn run(patterns: &[&str]) -> Result<Report> {
    let (mut suite, filter) = (drivers::required()?, Filter::new(patterns.iter().copied())?);
    suite.retain(|name| filter.matches(name));
    Ok(suite.run(|_| {}))
}

fn every_answer_but_one_has_the_size_of_its_type() -> Result<()> {
    let report = run(&["info/*/size"])?;
    let failed = report.results.iter().filter(|result| result.outcome == Outcome::Fail);
    let known = "info/clGetDeviceInfo/CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES/size";
    ensure!(
        failed.map(|result| &result.name).eq([known]) && report.totals().passed >= 200,
        "{}",
        report.summary()
    );
    Ok(())
}

/// The image is 100 × 200 × 50, and every buffer of the `memory` cases holds 32 × 32 × 32 ints.
fn a_volume_and_a_buffer_report_their_sizes() -> Result<()> {
    let report = run(&[
        "info/clGetImageInfo/CL_IMAGE_{WIDTH,HEIGHT,DEPTH,FORMAT}/value/100x200x50",
        "memory/buffer/CL_MEM_READ_WRITE/CL_MEM_SIZE",
    ])?;
    ensure!(report.totals().passed == 5, "{}", report.summary());
    Ok(())
}
