//! Building, compiling and linking programs. Each call finishes its work before it returns.

use std::ffi::{c_char, c_void};

use clspec_api::driver::Result;
use clspec_api::sys::{cl_context, cl_device_id, cl_program, cl_uint};
use clspec_api::{BuildStatus, ErrorCode};

use super::arguments::{list, text};
use super::device;
use crate::engine::context::Context;
use crate::engine::device::without_repeats;
use crate::engine::program::Program;
use crate::object::Object;

pub(super) type Notify = Option<unsafe extern "system" fn(cl_program, *mut c_void)>;

fn check_callback(notify: Notify, data: *mut c_void) -> Result<()> {
    ensure!(
        notify.is_some() || data.is_null(),
        INVALID_VALUE,
        "user_data is given without pfn_notify"
    );
    Ok(())
}

/// Calls the application back if the compiler has run, whether or not it accepted the program.
///
/// # Safety
/// `notify` can be called with `program` and `data`.
unsafe fn notify_if_begun(
    outcome: &Result<()>,
    notify: Notify,
    program: cl_program,
    data: *mut c_void,
) {
    let failures = [ErrorCode::BUILD_PROGRAM_FAILURE, ErrorCode::COMPILE_PROGRAM_FAILURE];
    let has_begun = outcome.as_ref().err().is_none_or(|why| failures.contains(&why.code()));
    if has_begun && let Some(notify) = notify {
        // SAFETY: these are the arguments that the application gave with its callback.
        unsafe { notify(program, data) };
    }
}

pub(super) unsafe fn build_program(
    handle: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    notify: Notify,
    data: *mut c_void,
) -> Result<()> {
    // SAFETY: the program handle is null or alive, and `options` is null or a C string.
    let (program, options) = unsafe { (Object::<Program>::get(handle)?, text(options)) };
    check_callback(notify, data)?;
    // SAFETY: `devices` is null or has `count` handles that are null or alive.
    let devices = unsafe { device::chosen(count, devices, &program.devices, "program") }?;
    let outcome = program.build(&without_repeats(devices), &options.unwrap_or_default());
    // SAFETY: the callback takes this program, which is held, and its own data.
    unsafe { notify_if_begun(&outcome, notify, handle, data) };
    outcome
}

pub(super) unsafe fn compile_program(
    handle: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    header_count: cl_uint,
    headers: *const cl_program,
    header_names: *mut *const c_char,
    notify: Notify,
    data: *mut c_void,
) -> Result<()> {
    // SAFETY: the program handle is null or alive, and `options` is null or a C string.
    let (program, options) = unsafe { (Object::<Program>::get(handle)?, text(options)) };
    // SAFETY: both lists are null or have `header_count` items, and each header's handle is null or alive.
    let (names, headers) = unsafe {
        (
            list(header_count, header_names, "header_include_names", ErrorCode::INVALID_VALUE)?,
            Object::<Program>::get_all(header_count, headers, "input_headers")?,
        )
    };
    check_callback(notify, data)?;
    // SAFETY: `devices` is null or has `count` handles that are null or alive.
    let devices = unsafe { device::chosen(count, devices, &program.devices, "program") }?;
    // SAFETY: each name is null or a C string.
    let names: Vec<_> = names.iter().map(|&name| unsafe { text(name) }).collect();
    let mut texts = Vec::new();
    for (index, (name, header)) in names.iter().zip(&headers).enumerate() {
        program.context.owns(&header.context, "a header")?;
        let Some(name) = name else { refuse!(INVALID_VALUE, "the name of header {index} is null") };
        let Some(source) = header.source() else {
            refuse!(INVALID_OPERATION, "the header {name:?} was not created from source");
        };
        texts.push((name.as_str(), source));
    }
    let outcome = program.compile(&without_repeats(devices), &options.unwrap_or_default(), &texts);
    // SAFETY: the callback takes this program, which is held, and its own data.
    unsafe { notify_if_begun(&outcome, notify, handle, data) };
    outcome
}

/// Returns a program even if the link fails. [`link_outcome`] then gives the status that goes with it.
pub(super) unsafe fn link_program(
    context: cl_context,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    input_count: cl_uint,
    inputs: *const cl_program,
    notify: Notify,
    data: *mut c_void,
) -> Result<cl_program> {
    // SAFETY: the context handle is null or alive, and `options` is null or a C string.
    let (context, options) = unsafe { (Object::<Context>::get(context)?, text(options)) };
    check_callback(notify, data)?;
    // SAFETY: each list is null or has as many handles as its count says, and they are null or alive.
    let (devices, inputs) = unsafe {
        (
            device::chosen(count, devices, &context.devices, "context")?,
            Object::<Program>::get_all(input_count, inputs, "input_programs")?,
        )
    };
    ensure!(!inputs.is_empty(), INVALID_VALUE, "input_programs is empty");
    inputs.iter().try_for_each(|input| context.owns(&input.context, "an input"))?;
    let program =
        Program::link(context, without_repeats(devices), &inputs, &options.unwrap_or_default())?;
    Ok(program.retained())
}

/// Whether the link that made `program` succeeded. A failure is reported to its context.
///
/// # Safety
/// `program` is alive.
pub(super) unsafe fn link_outcome(program: cl_program) -> Result<()> {
    // SAFETY: the program handle is alive.
    let program = unsafe { Object::<Program>::get(program) }?;
    let builds = program.builds();
    let Some(failed) = builds.iter().find(|build| build.status == BuildStatus::ERROR) else {
        return Ok(());
    };
    let refusal = refusal!(LINK_PROGRAM_FAILURE, "{}", failed.log);
    program.context.report("clLinkProgram", &refusal);
    Err(refusal)
}
