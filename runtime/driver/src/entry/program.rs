//! Programs: those of built-in kernels, and those from source, which can be kept and queried but not built.

use std::ffi::{CStr, c_char, c_void};

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_context, cl_device_id, cl_int, cl_program, cl_uint};
use clspec_api::{BuildStatus, ErrorCode, ProgramBinaryType, ProgramBuildInfo, ProgramInfo};

use super::arguments::{filled_list, list, put, text};
use super::device;
use crate::engine::builtin::{self, Builtin};
use crate::engine::context::Context;
use crate::engine::program::{Content, Program};
use crate::object::Object;

type Notify = Option<unsafe extern "system" fn(cl_program, *mut c_void)>;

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
    // SAFETY: the command's contract.
    let (context, strings) =
        unsafe { (Object::get(context)?, filled_list(count, strings, "strings")?) };
    let mut source = Vec::new();
    for (index, &string) in strings.iter().enumerate() {
        ensure!(!string.is_null(), INVALID_VALUE, "string {index} is null");
        // SAFETY: the command's contract: a string has the length given for it, or else ends in a NUL.
        let bytes = unsafe {
            match if lengths.is_null() { 0 } else { *lengths.add(index) } {
                0 => CStr::from_ptr(string).to_bytes(),
                len => std::slice::from_raw_parts(string.cast(), len),
            }
        };
        reserve(&mut source, bytes.len() + 1)?;
        source.extend(bytes.iter().filter(|&&byte| byte != 0));
    }
    source.push(0);
    Ok(Object::new(Program {
        context,
        content: Content::Source { text: source, attempt: Default::default() },
    })
    .retained())
}

pub(super) unsafe fn create_program_with_binary(
    context: cl_context,
    count: cl_uint,
    devices: *const cl_device_id,
    lengths: *const usize,
    binaries: *mut *const u8,
    statuses: *mut cl_int,
) -> Result<cl_program> {
    // SAFETY: the command's contract.
    unsafe {
        Object::<Context>::check(context)?;
        device::check_all(filled_list(count, devices, "device_list")?)?;
        let (lengths, binaries) =
            (filled_list(count, lengths, "lengths")?, filled_list(count, binaries, "binaries")?);
        let is_empty = |index: usize| lengths[index] == 0 || binaries[index].is_null();
        for index in (0..lengths.len()).filter(|_| !statuses.is_null()) {
            put(
                statuses.add(index),
                if is_empty(index) { ErrorCode::INVALID_VALUE } else { ErrorCode::INVALID_BINARY }
                    .0,
            );
        }
        ensure!(!(0..lengths.len()).any(is_empty), INVALID_VALUE, "a binary is null or empty");
    }
    refuse!(INVALID_BINARY, "the device has no binary format")
}

pub(super) unsafe fn create_program_with_built_in_kernels(
    context: cl_context,
    count: cl_uint,
    devices: *const cl_device_id,
    names: *const c_char,
) -> Result<cl_program> {
    // SAFETY: the command's contract.
    let (context, devices, names) = unsafe {
        (Object::get(context)?, filled_list(count, devices, "device_list")?, text(names))
    };
    device::check_all(devices)?;
    let mut builtins = Vec::new();
    // pyopencl joins a list of names with colons.
    for name in names
        .iter()
        .flat_map(|names| names.split([';', ':']))
        .map(str::trim)
        .filter(|name| !name.is_empty())
    {
        let Some(builtin) = Builtin::ALL.into_iter().find(|builtin| builtin.name() == name) else {
            refuse!(
                INVALID_VALUE,
                "{name:?} is not one of the built-in kernels, {}",
                builtin::names(&Builtin::ALL)
            );
        };
        if !builtins.contains(&builtin) {
            builtins.push(builtin);
        }
    }
    ensure!(!builtins.is_empty(), INVALID_VALUE, "kernel_names is null or names no kernel");
    Ok(Object::new(Program { context, content: Content::Builtins(builtins) }).retained())
}

counted!(Program, cl_program, retain_program, release_program);

/// Checks the arguments that building, compiling and linking share.
///
/// # Safety
/// `devices` is null or valid for `count` handles.
unsafe fn check_build(
    count: cl_uint,
    devices: *const cl_device_id,
    notify: Notify,
    data: *mut c_void,
) -> Result<()> {
    ensure!(
        notify.is_some() || data.is_null(),
        INVALID_VALUE,
        "user_data is given without pfn_notify"
    );
    // SAFETY: the caller's promise.
    device::check_all(unsafe { list(count, devices, "device_list", ErrorCode::INVALID_VALUE) }?)
}

pub(super) unsafe fn build_program(
    program: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    notify: Notify,
    data: *mut c_void,
) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe {
        let program = Object::<Program>::get(program)?;
        check_build(count, devices, notify, data)?;
        program.build(text(options).unwrap_or_default())
    }
}

pub(super) unsafe fn compile_program(
    program: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    header_count: cl_uint,
    headers: *const cl_program,
    header_names: *mut *const c_char,
    notify: Notify,
    data: *mut c_void,
) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe {
        Object::<Program>::check(program)?;
        list(header_count, headers, "input_headers", ErrorCode::INVALID_VALUE)?;
        list(header_count, header_names, "header_include_names", ErrorCode::INVALID_VALUE)?;
        build_program(program, count, devices, options, notify, data)
    }
}

pub(super) unsafe fn link_program(
    context: cl_context,
    count: cl_uint,
    devices: *const cl_device_id,
    _options: *const c_char,
    input_count: cl_uint,
    inputs: *const cl_program,
    notify: Notify,
    data: *mut c_void,
) -> Result<cl_program> {
    // SAFETY: the command's contract.
    unsafe {
        Object::<Context>::check(context)?;
        check_build(count, devices, notify, data)?;
        filled_list(input_count, inputs, "input_programs")?
            .iter()
            .try_for_each(|&input| Object::<Program>::check(input))?;
    }
    refuse!(LINKER_NOT_AVAILABLE, "{}", Program::no_compiler())
}

pub(super) unsafe fn get_program_info(
    program: cl_program,
    name: ProgramInfo,
) -> Result<Reply<ProgramInfo>> {
    // SAFETY: the command's contract.
    let program = unsafe { Object::<Program>::get(program) }?;
    match (name, &program.content) {
        // As bytes, since a source need not be UTF-8.
        (ProgramInfo::SOURCE, Content::Source { text, .. }) => {
            let mut copy = Vec::new();
            reserve(&mut copy, text.len())?;
            copy.extend_from_slice(text);
            return Ok(Reply::bytes(copy));
        }
        (ProgramInfo::IL, _) => return Ok(Reply::bytes(Vec::new())),
        // The application's one pointer, through which there is nothing to write.
        (ProgramInfo::BINARIES, _) => return Ok(Reply::unwritten(size_of::<*mut u8>())),
        _ => {}
    }
    answer!(name, program_info {
        REFERENCE_COUNT => program.reference_count(),
        CONTEXT => program.context.handle(),
        NUM_DEVICES => 1,
        DEVICES => vec![device::handle()],
        SOURCE => String::new(),
        BINARY_SIZES => vec![0],
        NUM_KERNELS => program.builtins()?.len(),
        KERNEL_NAMES => builtin::names(program.builtins()?),
        SCOPE_GLOBAL_CTORS_PRESENT | SCOPE_GLOBAL_DTORS_PRESENT => program.builtins().map(|_| false)?,
    })
}

pub(super) unsafe fn get_program_build_info(
    program: cl_program,
    device: cl_device_id,
    name: ProgramBuildInfo,
) -> Result<Reply<ProgramBuildInfo>> {
    // SAFETY: the command's contract.
    let program = unsafe { Object::<Program>::get(program) }?;
    device::check(device)?;
    let (runs, failed) = (program.builtins().is_ok(), program.failed_options());
    answer!(name, program_build_info {
        STATUS => match (runs, &failed) {
            (true, _) => BuildStatus::SUCCESS,
            (false, Some(_)) => BuildStatus::ERROR,
            (false, None) => BuildStatus::NONE,
        },
        OPTIONS => failed.unwrap_or_default(),
        LOG => failed.map(|_| Program::no_compiler()).unwrap_or_default(),
        BINARY_TYPE => if runs { ProgramBinaryType::EXECUTABLE } else { ProgramBinaryType::NONE },
        GLOBAL_VARIABLE_TOTAL_SIZE => 0,
    })
}
