//! Says why a call failed.
//!
//! The rules of OpenCL are written once, in the embedded driver. So the call is made again there, in a context that
//! has the real device's limits and carries nothing out, on twins of the real objects. Its refusal is the reason.

mod arguments;
mod limits;
mod programs;
mod twins;

use clspec_api::{ErrorCode, program_build_info, program_info};
use clspec_calls::Role;

use self::twins::Twins;
use crate::call::{Call, Outcome};
use crate::next::Live;
use crate::objects::Kind;
use crate::peek::{self, word};
use crate::plan::Purpose;
use crate::print::inert;
use crate::tracer::Tracer;

/// The lines that follow that of a failed call.
pub fn explain(tracer: &Tracer, call: &Call<'_>, outcome: Outcome) -> Vec<String> {
    let Some(code) = outcome.status else { return Vec::new() };
    let logs = build_logs(tracer, call, outcome, code);
    if !logs.is_empty() {
        return logs;
    }
    if let Some(reason) = too_little_room(call, code) {
        return vec![format!("  reason: {reason}")];
    }
    rehearse(tracer, call, code).into_iter().collect()
}

/// The first of a call's arguments that is a live object of this kind.
fn live_argument<'a>(tracer: &'a Tracer, call: &Call<'_>, kind: Kind) -> Option<Live<'a>> {
    let params = call.command.params;
    let at = call
        .plan
        .handles
        .iter()
        .find(|&&at| params[at].length.is_none() && Kind::of(&params[at]) == Some(kind))?;
    live(tracer, call.arguments[*at]).filter(|(found, _)| *found == kind).map(|(_, object)| object)
}

/// A handle that is safe to ask about. A driver may crash on any other.
fn live(tracer: &Tracer, handle: u64) -> Option<(Kind, Live<'_>)> {
    let kind =
        tracer.objects().get(handle).filter(|object| object.released_by.is_none())?.name.kind;
    // SAFETY: the program holds a reference, or the object is one that needs none.
    Some((kind, unsafe { tracer.next.live(handle) }))
}

fn build_logs(tracer: &Tracer, call: &Call<'_>, outcome: Outcome, code: ErrorCode) -> Vec<String> {
    let program = match code {
        ErrorCode::LINK_PROGRAM_FAILURE | ErrorCode::INVALID_LINKER_OPTIONS
            if call.plan.status.is_some() =>
        {
            live(tracer, outcome.result).map(|(_, program)| program)
        }
        ErrorCode::BUILD_PROGRAM_FAILURE
        | ErrorCode::COMPILE_PROGRAM_FAILURE
        | ErrorCode::INVALID_BUILD_OPTIONS
        | ErrorCode::INVALID_COMPILER_OPTIONS => live_argument(tracer, call, Kind::PROGRAM),
        _ => None,
    };
    let Some(program) = program else { return Vec::new() };
    let (mut lines, mut shown) = (Vec::new(), Vec::new());
    for device in program.all_related(program_info::DEVICES) {
        let log = program.on(device).get(program_build_info::LOG).unwrap_or_default();
        if log.trim().is_empty() || shown.contains(&log) {
            continue;
        }
        let name =
            tracer.objects().get(device.handle).map(|device| format!(" for {}", device.name));
        lines.push(format!("  build log{}:", name.unwrap_or_default()));
        lines.extend(log.trim_end().lines().map(|line| format!("  | {}", inert(line))));
        shown.push(log);
    }
    lines
}

/// Only the real driver knows the size of its answer to a query, so it is asked again for that alone.
fn too_little_room(call: &Call<'_>, code: ErrorCode) -> Option<String> {
    let (value_at, size_at) = call.plan.answer?;
    if code != ErrorCode::INVALID_VALUE || call.command.params[value_at].role != Role::InfoValue {
        return None;
    }
    let (room, mut size) = (call.byte_length(value_at)?, 0_usize);
    // SAFETY: a query may be asked with no value, and the place for the size outlives the call.
    let asked = unsafe { call.ask_again(&[(value_at, 0), (size_at, word(&raw mut size))]) };
    (!asked.has_failed && size as u64 > room)
        .then(|| format!("the answer has {size} bytes, but there is room for {room}"))
}

/// Whether the embedded driver's answer to a call says anything about the real one's.
fn can_be_rehearsed(tracer: &Tracer, call: &Call<'_>) -> bool {
    // These depend on which devices a machine has, or on a format that each driver chooses for itself.
    const PARTICULAR: [&str; 3] =
        ["clGetDeviceIDs", "clCreateSubDevices", "clCreateContextFromType"];
    if call.plan.purpose == Purpose::Unmap {
        // A twin has no mappings, which is right only if the real object lacks this one too.
        let objects = tracer.objects();
        return objects
            .get(call.arguments[1])
            .is_none_or(|memory| !memory.mappings.contains_key(&call.arguments[2]));
    }
    let has_no_twin =
        |param: &clspec_calls::Param| param.role == Role::Address || param.item_length.is_some();
    call.command.is_core
        && !PARTICULAR.contains(&call.command.name)
        && !call.command.params.iter().any(has_no_twin)
}

/// The line that gives the embedded driver's reason for a call which failed with `code`.
fn rehearse(tracer: &Tracer, call: &Call<'_>, code: ErrorCode) -> Option<String> {
    if !can_be_rehearsed(tracer, call) {
        return None;
    }
    let (command, mut twins) = (call.command, Twins::new(tracer, call));
    // This keeps the refusals of twins that cannot be made out of the embedded driver's log.
    let mut copied = None;
    clspec_driver::rehearsal::refusal_of(|| copied = Some(arguments::copy(&mut twins, call)));
    let arguments = match copied? {
        Ok(arguments) => arguments,
        Err(reason) => return Some(format!("  likely reason: {}", reason?)),
    };
    let function = twins::embedded_function(command)?;
    let mut result = 0;
    let refusal = clspec_driver::rehearsal::refusal_of(|| {
        // SAFETY: each handle is null, a twin or a decoy, and each pointer that a rehearsal follows leads to a copy.
        result = unsafe { command.call(function, &arguments.words) }
    });

    if command.result.role == Role::NewReference {
        twins.adopt(Kind::of(&command.result)?, result);
    }
    for (at, param) in
        command.params.iter().enumerate().filter(|(_, param)| param.role == Role::NewReference)
    {
        // SAFETY: the copy of an output is null or has its length, and is zero where the driver wrote nothing.
        for handle in unsafe { peek::addresses(arguments.words[at], call.byte_length(at)?) } {
            twins.adopt(Kind::of(param)?, handle);
        }
    }
    let refusal = refusal.filter(|refusal| !is_about_the_embedded_driver(refusal.reason()))?;
    let (usual, reason) = (refusal.code(), inert(&twins.with_real_names(refusal.reason())));
    if usual == code {
        return Some(format!("  reason: {reason}"));
    }
    // Drivers often differ in the code for a mistake. But these mostly mean that the embedded one lacks a feature.
    let is_lack = [ErrorCode::INVALID_OPERATION, ErrorCode::INVALID_PROPERTY].contains(&usual);
    (!is_lack && !twins.has_guessed).then(|| format!("  likely reason: {reason} (usually {usual})"))
}

/// Whether a reason tells what the embedded driver lacks, and not what the call got wrong.
fn is_about_the_embedded_driver(reason: &str) -> bool {
    ["the driver ", "this driver ", "clspec driver", "the device has no", "supported here"]
        .iter()
        .any(|words| reason.contains(words))
}
