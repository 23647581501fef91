//! The report of `clspec check`, as text and as JSON. `docs/checking.md` describes the JSON.

use std::collections::BTreeSet;
use std::ffi::OsString;

use clspec::FindingKind;
use serde::{Deserialize, Serialize};

use super::journal::Journal;

/// It changes only if a member is removed or changes its meaning.
const FORMAT: u32 = 1;

#[derive(Serialize)]
pub struct Report {
    format: u32,
    command: Vec<String>,
    /// The program's own exit status.
    status: u8,
    kernels: BTreeSet<String>,
    findings: Vec<Finding>,
    /// The findings that do not change the exit status.
    warnings: Vec<Finding>,
}

#[derive(Serialize, Deserialize)]
pub struct Finding {
    kind: String,
    kernel: String,
    message: String,
    #[serde(default)]
    pub count: u64,
    places: Vec<Place>,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct Place {
    file: String,
    line: u32,
    column: u32,
    source: String,
    work_item: [u64; 3],
    access: Option<Access>,
}

#[derive(Serialize, Deserialize)]
struct Access {
    is_write: bool,
    name: Option<String>,
    offset: i64,
    size: u64,
}

impl Report {
    pub fn new(command: &[OsString], status: u8, journal: Journal, is_strict: bool) -> Self {
        let command = command.iter().map(|word| word.to_string_lossy().into_owned()).collect();
        let is_warning = |it: &Finding| !is_strict && it.kind == FindingKind::MissingFence.name();
        let (warnings, findings) = journal.findings.into_iter().partition(is_warning);
        Self { format: FORMAT, command, status, kernels: journal.kernels, findings, warnings }
    }

    pub fn exit_status(&self) -> u8 {
        if self.status == 0 && !self.findings.is_empty() { 1 } else { self.status }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report has only text and numbers") + "\n"
    }

    pub fn to_text(&self) -> String {
        if self.kernels.is_empty() {
            return "clspec check: no kernel ran on the platform `clspec`, so nothing was checked"
                .into();
        }
        let mut text = String::new();
        for finding in self.warnings.iter().chain(&self.findings) {
            text += finding.text.trim_end();
            if finding.count > 1 {
                text += &format!("\nnote: this happened {} times", finding.count);
            }
            text += "\n\n";
        }
        let findings = counted(self.findings.len(), "finding");
        text += &format!("clspec check: {findings} in {}", counted(self.kernels.len(), "kernel"));
        if !self.warnings.is_empty() {
            text += &format!(", and {}", counted(self.warnings.len(), "warning"));
        }
        text
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
