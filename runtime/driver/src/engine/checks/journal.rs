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

use clspec_executor::{Access, Finding, Place};
use nojson::{DisplayJson, array, object};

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
    let mut lines = String::new();
    if written.kernels.insert(kernel.to_owned()) {
        let line = object(|line| {
            line.member("format", FORMAT)?;
            line.member("kernel", kernel)
        });
        lines += &format!("{line}\n");
    }
    let mut new_reports = String::new();
    for finding in findings {
        let place = place_key(finding);
        let is_new = written.places.insert(place);
        let line = object(|line| {
            line.member("format", FORMAT)?;
            line.member("place", place)?;
            line.member("count", finding.count)?;
            line.member("finding", is_new.then(|| finding_as_json(finding)))
        });
        lines += &format!("{line}\n");
        if is_new {
            new_reports += &finding.text;
        }
    }
    if lines.is_empty() {
        return;
    }
    // One write, so that processes do not interleave. The file is not kept open, since programs close what they
    // do not know.
    let appended = File::options()
        .append(true)
        .open(path)
        .and_then(|mut file| file.write_all(lines.as_bytes()));
    if let Err(error) = appended {
        let path = path.display();
        let _ =
            write!(std::io::stderr(), "clspec: cannot report to {path}: {error}\n{new_reports}");
    }
}

fn finding_as_json(finding: &Finding) -> impl DisplayJson {
    object(move |json| {
        json.member("kind", finding.kind.name())?;
        json.member("kernel", &finding.kernel)?;
        json.member("message", &finding.message)?;
        json.member(
            "places",
            array(|list| list.elements(finding.places.iter().map(place_as_json))),
        )?;
        json.member("text", &finding.text)
    })
}

fn place_as_json(place: &Place) -> impl DisplayJson {
    object(move |json| {
        json.member("file", &place.file)?;
        json.member("line", place.line)?;
        json.member("column", place.column)?;
        json.member("source", &place.source)?;
        json.member("work_item", place.work_item)?;
        json.member("access", place.access.as_ref().map(access_as_json))
    })
}

fn access_as_json(access: &Access) -> impl DisplayJson {
    object(move |json| {
        json.member("is_write", access.is_write)?;
        json.member("name", &access.name)?;
        json.member("offset", access.offset)?;
        json.member("size", access.size)
    })
}
