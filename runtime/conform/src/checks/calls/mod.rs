//! `command/NAME`: a valid call succeeds. `error/NAME/CODE/...`: the same call with one rule broken gives that code.

pub(super) mod arguments;
mod breach;
mod breaches;
pub(super) mod features;
pub(super) mod scene;
mod valid;

use clspec_api::sys::*;
use clspec_api::{CommandType, ErrorCode, Named, Version};
use clspec_cases::{CALLS, Command};

use self::arguments::{Arguments, Value};
use self::breach::Breach;
use self::features::{code_without_feature, missing_feature, needs_command, stem};
use self::scene::{Scene, Thing};
use crate::case::{self, Check, Link, Plan, Rule, needs, skip};
use crate::raw::{self, Device, Object};

/// Commands to a group.
const GROUP: usize = 8;

pub(super) fn plan(_: &Device, plan: &mut Plan) {
    for (index, command) in CALLS.iter().filter_map(|call| case::command(call.command)).enumerate()
    {
        if index % GROUP == 0 {
            plan.start_group();
        }
        plan.add(format!("command/{}", command.name), |device| valid_call(device, command));
        for breach in breaches::ALL.iter().copied().flatten() {
            for param in breach.params_of(command) {
                let name =
                    format!("error/{}/{}/{param}/{}", command.name, breach.code, breach.name);
                plan.add(name, move |device| broken_call(device, command, breach, param));
            }
        }
        if let Some(code) = code_without_feature(command) {
            plan.add(format!("error/{}/{code}/unsupported", command.name), move |device| {
                unsupported(device, command, code)
            });
        }
    }
}

/// Runs `body` in a new scene. After a failure nothing is released, since that could crash and hide it.
fn in_scene(device: &Device, body: impl FnOnce(&Scene<'_>) -> Check) -> Check {
    let scene = Scene::new(device);
    let end = body(&scene);
    if matches!(end, Err(case::Stop::Fail(_))) {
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
        // The scene releases its objects itself, so each retain goes with a release.
        let partner = |from, to| {
            case::command(&command.name.replace(from, to))
                .filter(|partner| partner.name != command.name)
        };
        let balance = |partner: &'static Command| {
            raw::accepted(partner.name, Arguments::new(scene, partner, &[])?.call(device, &[]).0)
        };
        partner("Release", "Retain").map_or(Ok(()), balance)?;
        let (status, result) = arguments.call(device, &[]);
        raw::accepted(command.name, status)?;
        partner("Retain", "Release").map_or(Ok(()), balance)?;
        if arguments.get("errcode_ret").is_some() {
            raw::returned(command.name, status, result as *mut ())?;
        }
        if let Some(place) =
            arguments.get("event").filter(|_| command.name.starts_with("clEnqueue"))
        {
            let event =
                bytemuck::pod_read_unaligned::<usize>(&raw::peek(place as _, size_of::<usize>()))
                    as cl_event;
            check_event(
                device,
                command,
                Object::adopt(device.api, raw::returned(command.name, status, event)?),
            )?;
        }
        clean_up(scene, command, &arguments, result)
    })
}

fn clean_up(scene: &Scene<'_>, command: &Command, arguments: &Arguments, result: u64) -> Check {
    let api = scene.device.api;
    match command.returns {
        "cl_context" => drop(Object::adopt(api, result as cl_context)),
        "cl_command_queue" => drop(Object::adopt(api, result as cl_command_queue)),
        "cl_mem" => drop(Object::adopt(api, result as cl_mem)),
        "cl_sampler" => drop(Object::adopt(api, result as cl_sampler)),
        "cl_program" => drop(Object::adopt(api, result as cl_program)),
        "cl_kernel" => drop(Object::adopt(api, result as cl_kernel)),
        "cl_event" => drop(Object::adopt(api, result as cl_event)),
        _ => {}
    }
    if let Some(memory) =
        arguments.get("map_flags").and(arguments.get("buffer").or(arguments.get("image")))
    {
        enqueue!(
            api,
            clEnqueueUnmapMemObject(scene.get(Thing::Queue)? as _, memory as _, result as _)
        )?;
    }
    Ok(())
}

/// The command completes, and its event has the type that is named for it.
fn check_event(device: &Device, command: &'static Command, event: raw::Event) -> Check {
    let wait = || ok!(device.api, clWaitForEvents(1, &event.raw));
    if command.params.iter().any(|(param, _)| *param == "kernel") {
        raw::patiently(wait)
    } else {
        wait()
    }?;
    let name = stem(command).trim_end_matches("WithWaitList");
    let is_named = |c_name: &str| {
        c_name.trim_start_matches("CL_COMMAND_").replace('_', "").eq_ignore_ascii_case(name)
    };
    let Some(&(expected, _)) = CommandType::NAMES.iter().find(|(_, c_name)| is_named(c_name))
    else {
        return Ok(());
    };
    let actual = CommandType(
        getter!(device.api, clGetEventInfo(event.raw)).number(CL_EVENT_COMMAND_TYPE)? as u32,
    );
    let excused = match expected {
        // The page of `clEnqueueTask` makes it the same as a range of one item.
        CommandType::TASK => actual == CommandType::NDRANGE_KERNEL,
        CommandType::SVM_MIGRATE_MEM => device.version < Version::new(3, 0, 0),
        _ => false,
    };
    let text = "The event of a command has that command's type.";
    let rule = Rule::new(
        "an event has the wrong command type",
        text,
        Link::Api("event-command-type-table"),
    );
    if excused { Ok(()) } else { rule.expect(command.name, expected, actual) }
}

fn broken_call(
    device: &Device,
    command: &'static Command,
    breach: &'static Breach,
    param: &'static str,
) -> Check {
    needs_command(device, command)?;
    in_scene(device, |scene| {
        let changes = [&[(param, breach.value)], breach.also].concat();
        let arguments = Arguments::new(scene, command, &changes)?;
        if breach.code == ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST {
            raw::promptly();
        }
        let (status, _) = arguments.call(device, &[]);
        if status == breach.code.0
            || (breach.alternatives.contains(&status)
                && command.errors.contains(&ErrorCode(status)))
        {
            return Ok(());
        }
        let (actual, what) = (raw::describe(status), breach.what);
        let cause = if status == 0 {
            format!("a call is accepted with {what}")
        } else {
            format!("{actual}, not {}, for {what}", breach.code)
        };
        let rule = Rule::new(
            cause,
            "A call that breaks one rule returns the code that is documented for it.",
            Link::Command(command.name),
        );
        Err(rule.broken(
            format_args!("{} with {what} ({param}), and otherwise valid", command.name),
            breach.code,
            actual,
        ))
    })
}

fn unsupported(device: &Device, command: &'static Command, code: ErrorCode) -> Check {
    device.needs_version(command.since.unwrap_or_default())?;
    let Some(feature) = missing_feature(device, command) else {
        return skip("the device has the optional feature");
    };
    in_scene(device, |scene| {
        // With no shared memory to be had, ordinary memory stands in.
        let stand_ins = [
            ("svm_ptr", Value::Scratch),
            ("dst_ptr", Value::Scratch),
            ("arg_value", Value::Scratch),
            ("param_value", Value::Scratch),
            ("svm_pointers", Value::ListOf(Thing::Memory)),
        ];
        let (status, _) = Arguments::new(scene, command, &stand_ins)?.call(device, &[]);
        let text = "A device that lacks an optional feature refuses its commands with the documented code.";
        let rule = Rule::new(
            format!("the wrong code without {feature}"),
            text,
            Link::Command(command.name),
        );
        rule.expect(
            format_args!("{} on a device without {feature}", command.name),
            code,
            ErrorCode(status),
        )
    })
}
