//! Which queries a device must answer, and binding a getter to an object that can answer one.

use std::ffi::{CStr, c_void};
use std::mem::transmute;

use clspec::ErrorCode;
use clspec::sys::*;
use clspec_cases::{EXTENSIONS, Extension, Query};

use crate::checks::calls::arguments::Arguments;
use crate::checks::calls::features::needs_command;
use crate::checks::calls::scene::{Fixture, KERNEL_NAME, Scene};
use crate::checks::calls::value::{NULL, Value};
use crate::checks::extensions::needs_revision;
use crate::device::Device;
use crate::progress::{announce_input, not_required};
use crate::rule::{self, Check, Link, Rule, Stop, UNWRITTEN, expect_pointer, needs, skip};
use crate::under_test::created::dynamic_call;
use crate::under_test::getter::{Getter, Question};

/// Skips the case, with the reason, unless the device must answer the query.
pub(super) fn needs_answer(device: &Device, query: &Query) -> Check {
    // A platform need not know of an extension that only one of its devices has.
    let is_advertised = |name: &&str| match query.getter {
        "clGetPlatformInfo" => device.platform().has_extension(name),
        _ => device.has(name),
    };
    match query.since {
        _ if query.extensions.iter().any(is_advertised) => {}
        Some(version) => device.needs_version(version)?,
        None => return skip("needs an extension that the device lacks"),
    }
    match (query.getter, query.value) {
        ("clGetDeviceInfo", CL_DEVICE_OPENCL_C_VERSION) => device.needs_compiler(),
        ("clGetPlatformInfo" | "clGetDeviceInfo", _) => Ok(()),
        (_, CL_QUEUE_SIZE) => skip("needs a queue on the device"),
        // The answer is null on a device that has no such queues. Where one could exist and does not, none is given.
        (_, CL_QUEUE_DEVICE_DEFAULT) => {
            let answers_null =
                device.version.major() >= 3 && device.limit(CL_DEVICE_MAX_ON_DEVICE_QUEUES) == 0;
            needs(answers_null, "a queue on the device")
        }
        (_, CL_KERNEL_GLOBAL_WORK_SIZE) => {
            needs(device.has_built_in_kernel(KERNEL_NAME), "a built-in kernel")
        }
        (_, CL_SAMPLER_MIP_FILTER_MODE..=CL_SAMPLER_LOD_MAX) => {
            needs(device.has("cl_khr_mipmap_image"), "cl_khr_mipmap_image")
        }
        // An extension's queries about an object tend to be for objects that the extension makes.
        _ => needs(query.since.is_some(), "an object of the extension's own"),
    }
}

/// Runs `check` with the getter of `query`, bound to `object` or else to a plain object of its kind.
///
/// A query that the device need not answer is still checked if it does, but cannot fail.
pub(super) fn ask(
    device: &Device,
    query: &Query,
    object: Option<Value>,
    check: impl FnOnce(&Scene<'_>, &Getter<'_>) -> Check,
) -> Check {
    announce_input(format_args!("{}({})", query.getter, query.name));
    let scene = Scene::new(device);
    let getter = bind(&scene, query, object)?;
    let required = needs_answer(device, query);
    if required.is_err() {
        not_required("the device need not answer the query");
    }
    let (status, _) = getter.ask_size(query.value);
    if status != CL_SUCCESS {
        required?;
        needs_revisions(device, query, |_| true)?;
        let rule = Rule::new(
            format!("{} refuses a query that it must answer", query.getter),
            "A getter answers every query of the device's version and extensions, also without a buffer.",
            Link::Command(query.getter),
        );
        let input = format_args!("{} with a null param_value", query.name);
        return Err(rule.broken(input, "CL_SUCCESS", ErrorCode(status)));
    }
    let end = check(&scene, &getter);
    if matches!(end, Err(Stop::Fail(_))) {
        // The numbers and types of an experimental extension change between its revisions.
        needs_revisions(device, query, |extension| extension.experimental)?;
    }
    end
}

/// Skips the case if the query is from one of the chosen extensions, and the device has another revision of it.
fn needs_revisions(device: &Device, query: &Query, is_chosen: fn(&Extension) -> bool) -> Check {
    let is_source = |extension: &&Extension| {
        query.since.is_none()
            && query.extensions.contains(&extension.name)
            && device.has(extension.name)
    };
    let mut extensions =
        EXTENSIONS.iter().filter(is_source).filter(|extension| is_chosen(extension));
    extensions.try_for_each(|extension| needs_revision(device, extension))
}

fn bind<'a>(scene: &'a Scene<'a>, query: &Query, object: Option<Value>) -> Check<Getter<'a>> {
    let device = scene.device;
    let Some(command) =
        rule::command(query.getter).filter(|command| dynamic_call(command.name).is_some())
    else {
        needs(
            query.extensions.iter().any(|name| device.has(name)),
            "an extension that the device lacks",
        )?;
        needs(query.getter == "clGetCommandBufferInfoKHR", "an object of the extension's own")?;
        return command_buffer_getter(scene);
    };
    needs_command(device, command)?;
    let is_for_built_in =
        query.value == CL_KERNEL_GLOBAL_WORK_SIZE && device.has_built_in_kernel(KERNEL_NAME);
    let object = object.or(is_for_built_in.then_some(Value::Is(Fixture::BuiltInKernel)));
    let mut changes = vec![("param_value", NULL), ("param_value_size_ret", NULL)];
    changes.extend(object.map(|object| (command.params[0].0, object)));
    let arguments = Arguments::new(scene, command, &changes)?;
    Ok(Getter::new(command.name, move |Question { name, room, value, size_ret }| {
        let replacements = [
            ("param_name", name.into()),
            ("param_value_size", room as u64),
            ("param_value", value as u64),
            ("param_value_size_ret", size_ret as u64),
        ];
        // SAFETY: a question's pointers are null or have the room that it states.
        unsafe { arguments.call_with(&replacements) }.status
    }))
}

/// A command buffer, and the functions for it. These are the same in every revision of the extension.
struct CommandBuffer {
    handle: cl_command_buffer_khr,
    get_info: clGetCommandBufferInfoKHR,
    release: clReleaseCommandBufferKHR,
}

impl CommandBuffer {
    fn ask(&self, Question { name, room, value, size_ret }: Question) -> i32 {
        // SAFETY: the handle is alive, and a question's pointers are null or have the room that it states.
        unsafe { (self.get_info)(self.handle, name, room, value, size_ret) }
    }
}

impl Drop for CommandBuffer {
    fn drop(&mut self) {
        // SAFETY: this gives up the one reference that the creation returned.
        unsafe { (self.release)(self.handle) };
    }
}

fn command_buffer_getter(scene: &Scene<'_>) -> Check<Getter<'static>> {
    let queue = scene.queue()?.as_raw();
    let address = |name: &CStr| match scene.device.platform().function_address(name) {
        Some(address) => Ok(address.as_ptr()),
        None => skip("the functions of cl_khr_command_buffer do not resolve"),
    };
    // SAFETY: the platform gave each address for the function that the type is named after.
    let (create, get_info, release) = unsafe {
        (
            transmute::<*mut c_void, clCreateCommandBufferKHR>(address(
                c"clCreateCommandBufferKHR",
            )?),
            transmute::<*mut c_void, clGetCommandBufferInfoKHR>(address(
                c"clGetCommandBufferInfoKHR",
            )?),
            transmute::<*mut c_void, clReleaseCommandBufferKHR>(address(
                c"clReleaseCommandBufferKHR",
            )?),
        )
    };
    let mut status = UNWRITTEN;
    // SAFETY: the list is one queue, which the scene keeps, and the properties may be null.
    let handle = unsafe { create(1, &queue, std::ptr::null(), &raw mut status) };
    let handle = expect_pointer("clCreateCommandBufferKHR", status, handle)?;
    let buffer = CommandBuffer { handle, get_info, release };
    Ok(Getter::new("clGetCommandBufferInfoKHR", move |question| buffer.ask(question)))
}
