//! What can make a function return an error code.
//!
//! The rules are not written down again here. The embedded driver is called with each mistake that the conformance
//! suite knows for the pair, and its own reason for the refusal is shown.

use anyhow::{Context, Result};
use clspec::api::ErrorCode;
use clspec_cases::Command;
use clspec_conform::Provoked;

use super::entry::{API_SPECIFICATION, Entry};
use crate::choice::Driver;

pub fn describe(command: &Command, code: ErrorCode) -> Result<String> {
    let mut entry = Entry::new(format_args!("{} returns {code} ({})", command.name, code.0));
    let link = command.link.unwrap_or(API_SPECIFICATION);
    if !command.errors.contains(&code) {
        entry.fact("is", "not among the codes that the specification lists for this function");
        entry.list("errors", command.errors.iter().map(ToString::to_string));
        return Ok(entry.end(link));
    }
    let workers = Driver::Embedded.workers_with(&[("CLSPEC_LOG", "1")])?;
    let target = workers.targets()?.pop().context("the embedded driver has no device")?;
    let provoked = workers.provoke(&target, command.name, code)?;
    for provoked in &provoked {
        entry.fact("cause", format_args!("{} ({})", provoked.mistake, provoked.parameter));
        entry.lines("  such as", reason(command, code, provoked));
    }
    entry.lines("cause", general_cause(code));
    let note = if provoked.is_empty() && general_cause(code).is_none() {
        "clspec has no example of this; the page lists the conditions"
    } else {
        "there may be others; the page lists every condition"
    };
    entry.fact("note", note);
    Ok(entry.end(link))
}

/// The driver logs a refusal as `clspec: FUNCTION: CODE: reason`.
fn reason<'a>(command: &Command, code: ErrorCode, provoked: &'a Provoked) -> Option<&'a str> {
    let start = format!("clspec: {}: {code}: ", command.name);
    provoked.printed.as_ref()?.lines().find_map(|line| line.strip_prefix(&start))
}

/// The causes that no argument can bring about.
fn general_cause(code: ErrorCode) -> Option<&'static str> {
    Some(match code {
        ErrorCode::OUT_OF_HOST_MEMORY => "the driver has run out of memory on the host",
        ErrorCode::OUT_OF_RESOURCES => "the driver has run out of something on the device",
        ErrorCode::MEM_OBJECT_ALLOCATION_FAILURE => {
            "there is no room for a buffer or an image, which a driver may allocate only at its first use"
        }
        ErrorCode::PLATFORM_NOT_FOUND_KHR => "the system's loader has found no driver",
        _ => return None,
    })
}
