//! Tells `clspec check` what the kernels of this process did, through a file that all its processes append to.
//!
//! Each line is a JSON object with `"format": 1`. It is written before its launch completes, so a program that crashes
//! loses nothing.
//!
//! | other members | written |
//! |---|---|
//! | `kernel` | when a kernel of that name is first launched |
//! | `place`, `count`, `finding` | when a place is first found |
//! | `place`, `count` | when another launch finds it again |

use std::collections::HashSet;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};

use clspec_executor::{Finding, Place};
use serde_json::{Value, json};

use crate::lock::lock;

const FORMAT: u32 = 1;

static PATH: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| std::env::var_os("CLSPEC_CHECK_JOURNAL").map(PathBuf::from));

/// What this process has already written in full.
#[derive(Default)]
struct Written {
    kernels: HashSet<String>,
    places: HashSet<u64>,
}

static WRITTEN: LazyLock<Mutex<Written>> = LazyLock::new(Mutex::default);

/// Whether `clspec check` started this process, or one of its ancestors.
pub(crate) fn is_under_check() -> bool {
    PATH.is_some()
}

/// Findings with one key are reported as one. Every source from a string has the same name, so the text counts too.
pub(super) fn place_key(finding: &Finding) -> u64 {
    let mut hasher = DefaultHasher::new();
    let place = finding.places.first().map(|it| (&it.file, it.line, it.column, &it.source));
    (finding.kind.name(), place).hash(&mut hasher);
    hasher.finish()
}

pub(super) fn record(kernel: &str, findings: &[Finding]) {
    let Some(path) = &*PATH else { return };
    // The lock is held until the lines are out, so that a repeat never comes before its first.
    let mut written = lock(&WRITTEN);
    let mut lines = Vec::new();
    if written.kernels.insert(kernel.to_owned()) {
        lines.push(json!({ "format": FORMAT, "kernel": kernel }));
    }
    for finding in findings {
        let place = place_key(finding);
        let mut line = json!({ "format": FORMAT, "place": place, "count": finding.count });
        if written.places.insert(place) {
            line["finding"] = finding_as_json(finding);
        }
        lines.push(line);
    }
    if lines.is_empty() {
        return;
    }
    // One write, so that processes do not interleave. The file is not kept open, since programs close what they
    // do not know.
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    let appended = File::options()
        .append(true)
        .open(path)
        .and_then(|mut file| file.write_all(text.as_bytes()));
    if let Err(error) = appended {
        let first_ones = lines.iter().filter_map(|line| line["finding"]["text"].as_str());
        let lost: String = first_ones.collect();
        let _ = write!(
            std::io::stderr(),
            "clspec: cannot report to {}: {error}\n{lost}",
            path.display()
        );
    }
}

fn finding_as_json(finding: &Finding) -> Value {
    json!({
        "kind": finding.kind.name(),
        "kernel": finding.kernel,
        "message": finding.message,
        "places": finding.places.iter().map(place_as_json).collect::<Value>(),
        "text": finding.text,
    })
}

fn place_as_json(place: &Place) -> Value {
    let access = place.access.as_ref().map(|access| {
        json!({ "is_write": access.is_write, "name": access.name, "offset": access.offset, "size": access.size })
    });
    json!({
        "file": place.file,
        "line": place.line,
        "column": place.column,
        "source": place.source,
        "work_item": place.work_item,
        "access": access,
    })
}
