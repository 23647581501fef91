//! `info/GETTER/QUERY/...`: an answer has the size of its type, and a buffer that is too short is refused.

mod values;

use std::ptr::null_mut;

use clspec_api::ErrorCode;
use clspec_api::info::Shape;
use clspec_api::sys::*;
use clspec_cases::{EXTENSIONS, Query};

use super::calls::arguments::{Arguments, Value};
use super::calls::features::{call_of, needs_command};
use super::calls::scene::{Scene, Thing};
use super::extensions::needs_revision;
use crate::case::{self, Check, Link, Plan, Rule, Stop, needs, skip};
use crate::raw::{self, Device, Getter, Host};

/// Room beyond the answer, which a driver must leave alone.
const SLACK: usize = 16;

pub(super) fn plan(_: &Device, plan: &mut Plan) {
    let mut previous = "";
    for query in clspec_cases::queries() {
        if std::mem::replace(&mut previous, query.getter) != query.getter {
            plan.start_group();
        }
        let path = format!("info/{}/{}", query.getter, query.name);
        plan.add(format!("{path}/size"), move |device| {
            ask(device, &query, None, |scene, getter| size(scene, &query, getter))
        });
        plan.add(format!("{path}/short_buffer"), move |device| {
            ask(device, &query, None, |scene, getter| short_buffer(scene, &query, getter))
        });
        values::plan(plan, &path, query);
    }
}

/// Why the device need not answer, if it need not.
fn promised(device: &Device, query: &Query) -> Check {
    let by_extension = query.extensions.iter().any(|name| device.has(name));
    match query.since {
        _ if by_extension => {}
        Some(version) => device.needs_version(version)?,
        None => return skip("needs an extension that the device lacks"),
    }
    match (query.getter, query.value) {
        ("clGetPlatformInfo" | "clGetDeviceInfo", _) => Ok(()),
        (_, CL_QUEUE_SIZE) => skip("needs a queue on the device"),
        (_, CL_KERNEL_GLOBAL_WORK_SIZE) => needs(!device.compiler, "a built-in kernel"),
        (_, CL_SAMPLER_MIP_FILTER_MODE..=CL_SAMPLER_LOD_MAX) => {
            needs(device.has("cl_khr_mipmap_image"), "cl_khr_mipmap_image")
        }
        // An extension's queries about an object tend to be for objects that the extension makes.
        _ => needs(query.since.is_some(), "an object of the extension's own"),
    }
}

/// Runs `check` with the getter of `query`, bound to `subject` or else to a plain object of its kind.
///
/// A query that the device need not answer is still checked if it does.
fn ask(
    device: &Device,
    query: &Query,
    subject: Option<Value>,
    check: impl FnOnce(&Scene<'_>, &Getter<'_>) -> Check,
) -> Check {
    let scene = Scene::new(device);
    let getter = bind(&scene, query, subject)?;
    let extensions = || {
        EXTENSIONS.iter().filter(|extension| {
            query.extensions.contains(&extension.name) && device.has(extension.name)
        })
    };
    let revised = || {
        if query.since.is_some() {
            Ok(())
        } else {
            extensions().try_for_each(|extension| needs_revision(device, extension))
        }
    };
    let mut size = 0;
    let status = (getter.call)(query.value, 0, null_mut(), &raw mut size);
    if status != 0 {
        promised(device, query)?;
        revised()?;
        let text = "A getter answers every query of the device's version and extensions, also without a buffer.";
        let rule = Rule::new(
            format!("{} refuses a query that it must answer", query.getter),
            text,
            Link::Command(query.getter),
        );
        return Err(rule.broken(
            format_args!("{} with a null param_value", query.name),
            "CL_SUCCESS",
            ErrorCode(status),
        ));
    }
    check(&scene, &getter).or_else(|stop| {
        // The numbers and types of an experimental extension change between its revisions.
        if matches!(stop, Stop::Fail(_)) && extensions().any(|extension| extension.experimental) {
            revised()?;
        }
        Err(stop)
    })
}

fn bind<'a>(scene: &'a Scene<'_>, query: &Query, subject: Option<Value>) -> Check<Getter<'a>> {
    let device = scene.device;
    let Some(command) = case::command(query.getter).filter(|command| call_of(command).is_some())
    else {
        needs(
            query.extensions.iter().any(|name| device.has(name)),
            "an extension that the device lacks",
        )?;
        needs(query.getter == "clGetCommandBufferInfoKHR", "an object of the extension's own")?;
        return raw::command_buffer_getter(device, scene.get(Thing::Queue)? as _);
    };
    needs_command(device, command)?;
    let mut changes = Vec::from_iter(subject.map(|subject| (command.params[0].0, subject)));
    changes.extend(["param_value", "param_value_size_ret"].map(|param| (param, Value::Number(0))));
    let arguments = Arguments::new(scene, command, &changes)?;
    Ok(Getter::new(command.name, move |name, size, value, size_ret| {
        let words = [
            ("param_name", name.into()),
            ("param_value_size", size as u64),
            ("param_value", value as u64),
        ];
        arguments
            .call(device, &[&words[..], &[("param_value_size_ret", size_ret as u64)]].concat())
            .0
    }))
}

/// A buffer for an answer. One that the driver writes through holds a pointer to room for the binary.
fn buffer(scene: &Scene<'_>, query: &Query, getter: &Getter<'_>, len: usize) -> Check<Host> {
    if query.shape != Shape::Buffers {
        return Ok(Host::blank(len));
    }
    let size = getter.number(CL_PROGRAM_BINARY_SIZES)?;
    needs(size < 1 << 26, "a binary of less than 64 MiB")?;
    let place = scene.store(&vec![0u8; size as usize]) as usize;
    Ok(Host::new(&vec![place; len.div_ceil(size_of::<usize>())]))
}

fn size(scene: &Scene<'_>, query: &Query, getter: &Getter<'_>) -> Check {
    let (size, link) = (getter.size(query.value)?, Link::Command(query.getter));
    let input = format!("{}, a {}", query.name, query.c_type.unwrap_or("value of no stated type"));
    let rule = Rule::new(
        format!("{} has the wrong size", query.name),
        "An answer has the size of its type.",
        link,
    );
    // The specification lets a program that was not made from source give no text at all.
    let may_be_empty = query.value == CL_PROGRAM_SOURCE && size == 0;
    if !query.shape.allows(size) && !may_be_empty {
        let expected = match query.shape {
            Shape::Fixed(size) => format!("{size} bytes"),
            Shape::Array(element) => format!("a multiple of {element} bytes"),
            Shape::Text => "at least a NUL".to_owned(),
            _ => "a pointer for each device".to_owned(),
        };
        return Err(rule.broken(input, expected, format_args!("{size} bytes")));
    }

    // For these the room is also an input: the number of dimensions, or of pointers.
    let slack =
        if matches!(query.value, CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT | CL_PROGRAM_BINARIES) {
            0
        } else {
            SLACK
        };
    let (host, mut written) = (buffer(scene, query, getter, size + slack)?, usize::MAX);
    raw::accepted(
        getter.command,
        (getter.call)(query.value, size + slack, host.pointer(), &raw mut written),
    )?;
    let text = "The size of an answer is the same with a buffer and without.";
    Rule::new(format!("{} gives two sizes for one answer", query.getter), text, link)
        .expect(&input, size, written)?;
    let bytes = host.after(getter.command)?;
    if query.shape == Shape::Text && size > 0 && !bytes[..size].contains(&0) {
        let rule = Rule::new(
            format!("{} gives text without an end", query.getter),
            "Text ends in a NUL, which its size counts.",
            link,
        );
        return Err(rule.broken(
            input,
            format_args!("a NUL within {size} bytes"),
            String::from_utf8_lossy(&bytes[..size]),
        ));
    }
    Ok(())
}

fn short_buffer(scene: &Scene<'_>, query: &Query, getter: &Getter<'_>) -> Check {
    let size = getter.size(query.value)?;
    needs(size > 1, "an answer of two bytes or more")?;
    // There is room for the whole answer, so that a driver which ignores the size harms nothing.
    let host = buffer(scene, query, getter, size)?;
    let status = (getter.call)(query.value, size - 1, host.pointer(), null_mut());
    let text = "A buffer that is smaller than the answer is refused.";
    let rule = Rule::new(
        format!("{} takes a buffer that is too short", query.getter),
        text,
        Link::Command(query.getter),
    );
    rule.expect(
        format_args!("{} with room for {} of its {size} bytes", query.name, size - 1),
        ErrorCode::INVALID_VALUE,
        ErrorCode(status),
    )
}
