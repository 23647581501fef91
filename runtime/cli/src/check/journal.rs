//! Reads the file to which the driver of each checked process appends. The driver's `journal.rs` has the format.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::io::BufRead;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::report::Finding;

const FORMAT: u32 = 1;

/// What all the processes did.
#[derive(Default)]
pub struct Journal {
    pub kernels: BTreeSet<String>,
    /// Each place once, in the order in which they were found.
    pub findings: Vec<Finding>,
}

#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Deserialize)]
struct Line {
    kernel: Option<String>,
    place: Option<u64>,
    #[serde(default)]
    count: u64,
    finding: Option<Finding>,
}

pub fn read(mut file: impl BufRead) -> Result<Journal> {
    let (mut journal, mut positions) = (Journal::default(), HashMap::new());
    let mut text = Vec::new();
    // A line without its end is still being written, by a process that has outlived the program.
    while file.read_until(b'\n', &mut text)? > 0 && text.ends_with(b"\n") {
        let Header { format } = serde_json::from_slice(&text)?;
        ensure!(format == FORMAT, "the program links a newer clspec, so update this command");
        let line: Line = serde_json::from_slice(&text)?;
        text.clear();

        journal.kernels.extend(line.kernel);
        let Some(place) = line.place else { continue };
        if let Entry::Vacant(position) = positions.entry(place) {
            position.insert(journal.findings.len());
            journal.findings.push(line.finding.context("a place has a count but no finding")?);
        }
        let finding = &mut journal.findings[positions[&place]];
        finding.count = finding.count.saturating_add(line.count);
    }
    Ok(journal)
}
