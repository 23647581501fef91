//! `command/NAME`: a valid call succeeds. `error/NAME/CODE/...`: the same call with one rule broken gives that code.

use std::ptr::{null, null_mut};

use clspec::api::{CommandType, Named};
use clspec::sys::*;
use clspec::{ErrorCode, Version};
use clspec_cases::{CALLS, Command};

use super::arguments::{Arguments, Returned};
use super::breach::Breach;
use super::breaches;
use super::exemptions::exemption;
use super::features::{code_without_feature, missing_feature, needs_command, stem};
use super::scene::{Fixture, Scene};
use super::value::Value;
use crate::device::Device;
use crate::plan::Plan;
use crate::progress::{announce_input, not_required, use_short_timeout, with_long_timeout};
use crate::rule::{
    self, Check, Link, Rule, Stop, describe_status, expect_pointer, expect_success, needs, skip,
};
use crate::under_test::created::Created;
use crate::under_test::getter::Getter;

const COMMANDS_PER_GROUP: usize = 8;

pub(crate) fn plan(_: &Device, plan: &mut Plan) {
    let commands: Vec<_> = CALLS.iter().filter_map(|call| rule::command(call.command)).collect();
    for group in commands.chunks(COMMANDS_PER_GROUP) {
        plan.start_group();
        for command in group {
            plan_command(plan, command);
        }
    }
}

fn plan_command(plan: &mut Plan, command: &'static Command) {
    plan.add(format!("command/{}", command.name), move |device| valid_call(device, command));
    for breach in breaches::ALL.iter().copied().flatten() {
        for param in breach.params_of(command) {
            let name = breach.case_name(command, param);
            plan.add(name, move |device| broken_call(device, command, breach, param));
        }
    }
    if let Some(code) = code_without_feature(command) {
        let name = format!("error/{}/{code}/unsupported", command.name);
        plan.add(name, move |device| unsupported_call(device, command, code));
    }
}

/// One way to call a command wrongly.
pub(crate) struct Mistake {
    pub case: String,
    /// What is wrong with the call, such as "a null buffer".
    pub what: &'static str,
    pub param: &'static str,
}

/// The mistakes for which `command` must return `code`.
pub(crate) fn mistakes(command: &'static Command, code: ErrorCode) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for breach in breaches::ALL.iter().copied().flatten().filter(|breach| breach.code == code) {
        for param in breach.params_of(command) {
            mistakes.push(Mistake {
                case: breach.case_name(command, param),
                what: breach.what,
                param,
            });
        }
    }
    mistakes
}

/// Runs `body` in a new scene. After a failure nothing is released, since that could crash and hide it.
fn in_scene(device: &Device, body: impl FnOnce(&Scene<'_>) -> Check) -> Check {
    let scene = Scene::new(device);
    let end = body(&scene);
    if matches!(end, Err(Stop::Fail(_))) {
        std::mem::forget(scene);
    }
    end
}

fn valid_call(device: &Device, command: &'static Command) -> Check {
    needs_command(device, command)?;
    needs(
        stem(command) != "SetDefaultDeviceCommandQueue",
        "a queue on the device, which the suite does not make",
    )?;
    in_scene(device, |scene| {
        let arguments = Arguments::new(scene, command, &[])?;
        announce_input(format_args!("valid arguments: {}", arguments.describe()));
        // The scene releases its objects itself, so each release needs a retain before it, and each retain a release.
        call_counterpart(scene, command, "clRelease", "clRetain")?;
        let Returned { status, result } = arguments.call();
        expect_success(command.name, status)?;
        call_counterpart(scene, command, "clRetain", "clRelease")?;
        if arguments.get("errcode_ret").is_some() {
            expect_pointer(command.name, status, result as *mut ())?;
        }
        if let Some(place) =
            arguments.get("event").filter(|_| command.name.starts_with("clEnqueue"))
        {
            // SAFETY: a valid `event` of an enqueue is scratch memory, to which the call has written a new event.
            let event = unsafe {
                Created::event_of(device.api, command.name, |event| {
                    *event = *(place as *const cl_event);
                    status
                })
            }?;
            check_event(device, command, &event)?;
        }
        // SAFETY: the call has succeeded, so a handle that it returned is a new object.
        drop(unsafe { Created::adopt(device.api, command.returns, result) });
        unmap(scene, &arguments, result)
    })
}

/// If the name of `command` starts with `prefix`, calls the command that has `other_prefix` instead.
fn call_counterpart(
    scene: &Scene<'_>,
    command: &Command,
    prefix: &str,
    other_prefix: &str,
) -> Check {
    let object = command.name.strip_prefix(prefix);
    match object.and_then(|object| rule::command(&format!("{other_prefix}{object}"))) {
        Some(other) => expect_success(other.name, Arguments::new(scene, other, &[])?.call().status),
        None => Ok(()),
    }
}

/// Unmaps the result of a call, if that was a map of a buffer or an image.
fn unmap(scene: &Scene<'_>, arguments: &Arguments<'_>, result: u64) -> Check {
    let memory = arguments.get("buffer").or(arguments.get("image"));
    let Some(memory) = arguments.get("map_flags").and(memory) else { return Ok(()) };
    let queue = scene.queue()?.as_raw();
    // SAFETY: `result` is what the map of this memory returned, and the scene keeps the queue and the memory.
    let status = unsafe {
        scene.device.api.clEnqueueUnmapMemObject(
            queue,
            memory as _,
            result as _,
            0,
            null(),
            null_mut(),
        )
    };
    expect_success("clEnqueueUnmapMemObject", status)
}

/// The command completes, and its event has the type that is named for it.
fn check_event(device: &Device, command: &'static Command, event: &Created) -> Check {
    // SAFETY: the list is one event, which `event` keeps alive.
    let wait = || unsafe { device.api.clWaitForEvents(1, &event.handle()) };
    let may_compile = command.params.iter().any(|(param, _)| *param == "kernel");
    expect_success("clWaitForEvents", if may_compile { with_long_timeout(wait) } else { wait() })?;

    let name = stem(command).trim_end_matches("WithWaitList");
    let is_named = |c_name: &str| {
        c_name.trim_start_matches("CL_COMMAND_").replace('_', "").eq_ignore_ascii_case(name)
    };
    let Some(&(expected, _)) = CommandType::NAMES.iter().find(|(_, c_name)| is_named(c_name))
    else {
        return Ok(());
    };
    // SAFETY: the object is an event.
    let getter = unsafe { Getter::of("clGetEventInfo", event) };
    let actual = CommandType(getter.number(CL_EVENT_COMMAND_TYPE)? as u32);
    let is_allowed = match expected {
        // The page of `clEnqueueTask` makes it the same as a range of one item.
        CommandType::TASK => actual == CommandType::NDRANGE_KERNEL,
        CommandType::SVM_MIGRATE_MEM => device.version < Version::new(3, 0, 0),
        _ => false,
    };
    let rule = Rule::new(
        "an event has the wrong command type",
        "The event of a command has that command's type.",
        Link::Api("event-command-type-table"),
    );
    if is_allowed { Ok(()) } else { rule.expect(command.name, expected, actual) }
}

fn broken_call(
    device: &Device,
    command: &'static Command,
    breach: &'static Breach,
    param: &'static str,
) -> Check {
    needs_command(device, command)?;
    if let Some(reason) = exemption(device.version, command, param, breach) {
        not_required(reason);
    }
    in_scene(device, |scene| {
        let Breach { code, what, .. } = *breach;
        let changes = [&[(param, breach.value)], breach.also].concat();
        let arguments = Arguments::new(scene, command, &changes)?;
        let input = format!("{} with {what} ({param}), and otherwise valid", command.name);
        announce_input(format_args!("{input}: {}", arguments.describe()));
        if code == ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST {
            use_short_timeout();
        }
        let status = arguments.call().status;
        let is_alternative =
            breach.alternatives.contains(&status) && command.errors.contains(&ErrorCode(status));
        if status == code.0 || is_alternative {
            return Ok(());
        }
        let actual = describe_status(status);
        let cause = match status {
            CL_SUCCESS => format!("a call is accepted with {what}"),
            _ => format!("{actual}, not {code}, for {what}"),
        };
        let text = "A call that breaks one rule returns the code that is documented for it.";
        Err(Rule::new(cause, text, Link::Command(command.name)).broken(input, code, actual))
    })
}

fn unsupported_call(device: &Device, command: &'static Command, code: ErrorCode) -> Check {
    /// With no shared memory to be had, ordinary memory stands in.
    const STAND_INS: [(&str, Value); 5] = [
        ("svm_ptr", Value::Scratch),
        ("dst_ptr", Value::Scratch),
        ("arg_value", Value::Scratch),
        ("param_value", Value::Scratch),
        ("svm_pointers", Value::ListOf(Fixture::HostMemory)),
    ];
    device.needs_version(command.since.unwrap_or_default())?;
    let Some(feature) = missing_feature(device, command) else {
        return skip("the device has the optional feature");
    };
    in_scene(device, |scene| {
        let arguments = Arguments::new(scene, command, &STAND_INS)?;
        let input = format!("{} on a device without {feature}", command.name);
        announce_input(format_args!("{input}: {}", arguments.describe()));
        let rule = Rule::new(
            format!("the wrong code without {feature}"),
            "A device that lacks an optional feature refuses its commands with the documented code.",
            Link::Command(command.name),
        );
        rule.expect(input, code, ErrorCode(arguments.call().status))
    })
}
