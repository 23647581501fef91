//! Creating programs, and their queries.

use std::ffi::{CStr, c_char, c_void};

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_context, cl_device_id, cl_int, cl_program, cl_uint};
use clspec_api::{ErrorCode, ProgramBuildInfo, ProgramInfo};

use super::arguments::{filled_list, put, text};
use super::{device, handle};
use crate::engine::builtin;
use crate::engine::code::Code;
use crate::engine::compiler::Binary;
use crate::engine::context::Context;
use crate::engine::device::{Device, without_repeats};
use crate::engine::program::{Build, Program};
use crate::object::Object;

/// A source can be of any size, so room for it is asked for and not assumed.
fn reserve(text: &mut Vec<u8>, more: usize) -> Result<()> {
    text.try_reserve(more).map_err(|error| refusal!(OUT_OF_HOST_MEMORY, "{error}"))
}

pub(super) unsafe fn create_program_with_source(
    context: cl_context,
    count: cl_uint,
    strings: *mut *const c_char,
    lengths: *const usize,
) -> Result<cl_program> {
    // SAFETY: the context handle is null or alive, and `strings` is null or has `count` pointers.
    let (context, strings) =
        unsafe { (Object::get(context)?, filled_list(count, strings, "strings")?) };
    let mut source = Vec::new();
    for (index, &string) in strings.iter().enumerate() {
        ensure!(!string.is_null(), INVALID_VALUE, "string {index} is null");
        // SAFETY: `lengths` is null or has a length for each string.
        let len = if lengths.is_null() { 0 } else { unsafe { lengths.add(index).read() } };
        let bytes = match len {
            // SAFETY: a string that is given no length ends in a NUL.
            0 => unsafe { CStr::from_ptr(string) }.to_bytes(),
            // SAFETY: the string has the length that is given for it.
            _ => unsafe { std::slice::from_raw_parts(string.cast(), len) },
        };
        reserve(&mut source, bytes.len())?;
        source.extend(bytes.iter().filter(|&&byte| byte != 0));
    }
    Ok(Program::from_source(context, source).retained())
}

pub(super) unsafe fn create_program_with_binary(
    context: cl_context,
    count: cl_uint,
    devices: *const cl_device_id,
    lengths: *const usize,
    binaries: *mut *const u8,
    statuses: *mut cl_int,
) -> Result<cl_program> {
    // SAFETY: the context handle is null or alive.
    let context = unsafe { Object::<Context>::get(context) }?;
    ensure!(count > 0, INVALID_VALUE, "device_list is empty");
    // SAFETY: each of the three lists is null or has `count` items, and each device handle is null or alive.
    let (devices, lengths, binaries) = unsafe {
        (
            device::chosen(count, devices, &context.devices, "context")?,
            filled_list(count, lengths, "lengths")?,
            filled_list(count, binaries, "binaries")?,
        )
    };
    let mut loaded = Vec::new();
    for (index, (&bytes, &len)) in binaries.iter().zip(lengths).enumerate() {
        let binary = if bytes.is_null() || len == 0 {
            Err(refusal!(INVALID_VALUE, "binary {index} is null or empty"))
        } else {
            // SAFETY: a binary that is not null has the length that is given for it.
            Binary::from_bytes(unsafe { std::slice::from_raw_parts(bytes, len) })
        };
        if !statuses.is_null() {
            let status = binary.as_ref().map_or_else(|why| why.code(), |_| ErrorCode::SUCCESS);
            // SAFETY: `statuses` has a place for each binary.
            unsafe { put(statuses.add(index), status.0) };
        }
        loaded.push(binary);
    }
    Ok(Program::from_binaries(context, devices, loaded.into_iter().collect::<Result<_>>()?)
        .retained())
}

pub(super) unsafe fn create_program_with_built_in_kernels(
    context: cl_context,
    count: cl_uint,
    devices: *const cl_device_id,
    names: *const c_char,
) -> Result<cl_program> {
    // SAFETY: the context handle is null or alive, and `names` is null or a C string.
    let (context, names) = unsafe { (Object::<Context>::get(context)?, text(names)) };
    ensure!(count > 0, INVALID_VALUE, "device_list is empty");
    // SAFETY: `devices` is null or has `count` handles that are null or alive.
    let devices = unsafe { device::chosen(count, devices, &context.devices, "context") }?;
    let mut kernels: Vec<std::sync::Arc<dyn Code>> = Vec::new();
    // pyopencl joins a list of names with colons.
    let names = names.iter().flat_map(|names| names.split([';', ':'])).map(str::trim);
    for name in names.filter(|name| !name.is_empty()) {
        let Some(code) = builtin::find(name) else {
            let known = builtin::NAMES.join(";");
            refuse!(INVALID_VALUE, "{name:?} is not one of the built-in kernels, {known}");
        };
        if kernels.iter().all(|known| known.signature().name != name) {
            kernels.push(code);
        }
    }
    ensure!(!kernels.is_empty(), INVALID_VALUE, "kernel_names is null or names no kernel");
    Ok(Program::from_built_in(context, without_repeats(devices), kernels).retained())
}

pub(super) unsafe fn retain_program(program: cl_program) -> Result<()> {
    // SAFETY: the program handle is null or alive.
    unsafe { handle::retain::<Program>(program) }
}

pub(super) unsafe fn release_program(program: cl_program) -> Result<()> {
    // SAFETY: the program handle is null or alive.
    unsafe { handle::release::<Program>(program) }
}

fn binary_bytes(build: &Build) -> &[u8] {
    build.binary.as_ref().map_or(&[], Binary::bytes)
}

pub(super) unsafe fn get_program_info(
    program: cl_program,
    name: ProgramInfo,
) -> Result<Reply<ProgramInfo>> {
    // SAFETY: the program handle is null or alive.
    let program = unsafe { Object::<Program>::get(program) }?;
    match name {
        // The reply is bytes, since a source need not be UTF-8.
        ProgramInfo::SOURCE => {
            let (source, mut reply) = (program.source().unwrap_or_default(), Vec::new());
            reserve(&mut reply, source.len() + 1)?;
            reply.extend_from_slice(source);
            reply.push(0);
            return Ok(Reply::bytes(reply));
        }
        ProgramInfo::IL => return Ok(Reply::bytes(Vec::new())),
        // The value is the application's own pointers, through which `write_binaries` writes.
        ProgramInfo::BINARIES => {
            return Ok(Reply::unwritten(program.devices.len() * size_of::<*mut u8>()));
        }
        _ => {}
    }
    answer!(name, program_info {
        REFERENCE_COUNT => program.reference_count(),
        CONTEXT => program.context.handle(),
        NUM_DEVICES => program.devices.len() as u32,
        DEVICES => program.devices.iter().map(Object::handle).collect(),
        BINARY_SIZES => program.builds().iter().map(|build| binary_bytes(build).len()).collect(),
        NUM_KERNELS => program.executable()?.kernel_names().len(),
        KERNEL_NAMES => program.executable()?.kernel_names().join(";"),
        SCOPE_GLOBAL_CTORS_PRESENT | SCOPE_GLOBAL_DTORS_PRESENT => program.executable().map(|_| false)?,
    })
}

/// Completes the query `CL_PROGRAM_BINARIES`.
///
/// # Safety
/// `program` is null or alive. `places` has a pointer for each of its devices, which is null or has room for that
/// device's binary.
pub(super) unsafe fn write_binaries(program: cl_program, places: *mut c_void) -> Result<()> {
    // SAFETY: the program handle is null or alive.
    let program = unsafe { Object::<Program>::get(program) }?;
    for (index, build) in program.builds().iter().enumerate() {
        let bytes = binary_bytes(build);
        // SAFETY: there is one build for each device, and so a pointer at `index`.
        let place = unsafe { places.cast::<*mut u8>().add(index).read_unaligned() };
        if !place.is_null() {
            // SAFETY: the application has made room for the size that `CL_PROGRAM_BINARY_SIZES` gave.
            unsafe { place.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        }
    }
    Ok(())
}

pub(super) unsafe fn get_program_build_info(
    program: cl_program,
    device: cl_device_id,
    name: ProgramBuildInfo,
) -> Result<Reply<ProgramBuildInfo>> {
    // SAFETY: both handles are null or alive.
    let (program, device) =
        unsafe { (Object::<Program>::get(program)?, Object::<Device>::get(device)?) };
    let build = program.build_for(&device)?;
    answer!(name, program_build_info {
        STATUS => build.status,
        OPTIONS => build.options,
        LOG => build.log,
        BINARY_TYPE => build.binary_type(),
        GLOBAL_VARIABLE_TOTAL_SIZE => build.executable.map_or(0, |it| it.variable_bytes),
    })
}
