//! Creating kernel objects, and setting their arguments.

use std::ffi::{c_char, c_void};
use std::ptr::null_mut;

use clspec_api::driver::Result;
use clspec_api::sys::{cl_kernel, cl_mem, cl_program, cl_uint};

use super::arguments::{put, text};
use super::handle;
use crate::engine::code::ParameterKind;
use crate::engine::kernel::Kernel;
use crate::engine::program::Program;
use crate::engine::sampler::Sampler;
use crate::object::Object;

pub(super) unsafe fn create_kernel(program: cl_program, name: *const c_char) -> Result<cl_kernel> {
    // SAFETY: the program handle is null or alive, and `name` is null or a C string.
    let (program, name) = unsafe { (Object::<Program>::get(program)?, text(name)) };
    let Some(name) = name else { refuse!(INVALID_VALUE, "kernel_name is null") };
    Ok(Kernel::new(program.attach(&name)?).retained())
}

pub(super) unsafe fn create_kernels_in_program(
    program: cl_program,
    room: cl_uint,
    kernels: *mut cl_kernel,
    count: *mut cl_uint,
) -> Result<()> {
    // SAFETY: the program handle is null or alive.
    let program = unsafe { Object::<Program>::get(program) }?;
    // A kernel whose parameters differ between devices is left out.
    let executable = program.executable()?;
    let names = executable.kernel_names().into_iter();
    let codes: Vec<_> = names.filter_map(|name| program.attach(name).ok()).collect();
    let needed = codes.len();
    if !kernels.is_null() {
        ensure!(
            room as usize >= needed,
            INVALID_VALUE,
            "there is room for {room} of {needed} kernels"
        );
        for (index, code) in codes.into_iter().enumerate() {
            // SAFETY: `kernels` has `room` places, which is more than `index`.
            unsafe { put(kernels.add(index), Kernel::new(code).retained()) };
        }
    }
    // SAFETY: `count` is null or writable.
    unsafe { put(count, needed as cl_uint) };
    Ok(())
}

pub(super) unsafe fn clone_kernel(kernel: cl_kernel) -> Result<cl_kernel> {
    // SAFETY: the kernel handle is null or alive.
    Ok(unsafe { Object::<Kernel>::get(kernel) }?.duplicate().retained())
}

pub(super) unsafe fn retain_kernel(kernel: cl_kernel) -> Result<()> {
    // SAFETY: the kernel handle is null or alive.
    unsafe { handle::retain::<Kernel>(kernel) }
}

pub(super) unsafe fn release_kernel(kernel: cl_kernel) -> Result<()> {
    // SAFETY: the kernel handle is null or alive.
    unsafe { handle::release::<Kernel>(kernel) }
}

/// The handle that an argument's value holds. A null value stands for a null handle.
///
/// # Safety
/// `value` is null or has `size` bytes.
unsafe fn read_handle<T>(index: usize, size: usize, value: *const c_void) -> Result<*mut T> {
    const HANDLE: usize = size_of::<cl_mem>();
    ensure!(
        size == HANDLE,
        INVALID_ARG_SIZE,
        "argument {index} is a handle of {HANDLE} bytes, not {size}"
    );
    if value.is_null() {
        return Ok(null_mut());
    }
    // SAFETY: the value has `size` bytes, which is the size of a handle.
    Ok(unsafe { value.cast::<*mut T>().read_unaligned() })
}

pub(super) unsafe fn set_kernel_arg(
    kernel: cl_kernel,
    index: cl_uint,
    size: usize,
    value: *const c_void,
) -> Result<()> {
    // SAFETY: the kernel handle is null or alive.
    let (kernel, index) = (unsafe { Object::<Kernel>::get(kernel) }?, index as usize);
    let parameter = kernel.parameter(index)?;
    match parameter.kind {
        ParameterKind::Value { size: wanted } => {
            let type_name = &parameter.type_name;
            ensure!(
                size == wanted,
                INVALID_ARG_SIZE,
                "argument {index} is a {type_name} of {wanted} bytes, not {size}"
            );
            ensure!(
                !value.is_null(),
                INVALID_ARG_VALUE,
                "argument {index} needs a {type_name}, not null"
            );
            // SAFETY: the value is not null, so it has `size` bytes.
            kernel.set_value(index, unsafe { std::slice::from_raw_parts(value.cast(), size) });
            Ok(())
        }
        ParameterKind::Local => {
            ensure!(
                value.is_null(),
                INVALID_ARG_VALUE,
                "argument {index} is local memory, which takes no value"
            );
            kernel.set_local(index, size)
        }
        ParameterKind::Sampler => {
            // SAFETY: the value of a sampler argument is null or a handle, which is null or alive.
            let sampler = unsafe { Object::<Sampler>::get(read_handle(index, size, value)?) }?;
            kernel.set_sampler(index, &sampler)
        }
        ParameterKind::Global | ParameterKind::Constant | ParameterKind::Image { .. } => {
            // SAFETY: the value is null or has `size` bytes.
            let handle: cl_mem = unsafe { read_handle(index, size, value) }?;
            // SAFETY: the handle of a memory argument is alive unless it is null.
            let memory = (!handle.is_null()).then(|| unsafe { Object::get(handle) }).transpose()?;
            kernel.set_memory(index, memory)
        }
    }
}
