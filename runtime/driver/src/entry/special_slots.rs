//! The C functions that the generated ones cannot be, because the `Driver` trait does not see enough of the call.
//!
//! Each calls the generated function, and then does the rest.

use std::ffi::{c_char, c_void};

use clspec_api::driver::Result;
use clspec_api::sys::{
    self, cl_context, cl_device_id, cl_icd_dispatch, cl_int, cl_kernel, cl_program, cl_uint,
};

use super::arguments::put;
use super::{GENERATED, build, program};
use crate::workers::catch_panic;

/// `table` with the functions of this module in it.
pub(super) const fn install(mut table: cl_icd_dispatch) -> cl_icd_dispatch {
    table.clGetProgramInfo = Some(get_program_info);
    table.clLinkProgram = Some(link_program);
    table.clGetKernelSubGroupInfo = Some(get_kernel_sub_group_info);
    table
}

fn status_of(step: impl FnOnce() -> Result<()>) -> cl_int {
    catch_panic(step).map_or_else(|refusal| refusal.code().0, |()| sys::CL_SUCCESS)
}

/// `CL_PROGRAM_BINARIES` writes through pointers that it reads from the value.
unsafe extern "system" fn get_program_info(
    program: cl_program,
    name: sys::cl_program_info,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    // SAFETY: the arguments are passed on unchanged to a function with the same contract.
    let status = unsafe { GENERATED.clGetProgramInfo(program, name, room, value, size) };
    if status != sys::CL_SUCCESS || name != sys::CL_PROGRAM_BINARIES || value.is_null() {
        return status;
    }
    // SAFETY: the call above has checked that the value has a pointer for each device.
    status_of(|| unsafe { program::write_binaries(program, value) })
}

/// A link that fails returns both an error and a program, whose log says why.
unsafe extern "system" fn link_program(
    context: cl_context,
    device_count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    input_count: cl_uint,
    inputs: *const cl_program,
    notify: build::Notify,
    data: *mut c_void,
    status: *mut cl_int,
) -> cl_program {
    // SAFETY: the arguments are passed on unchanged to a function with the same contract.
    let program = unsafe {
        GENERATED.clLinkProgram(
            context,
            device_count,
            devices,
            options,
            input_count,
            inputs,
            notify,
            data,
            status,
        )
    };
    if program.is_null() {
        return program;
    }
    // SAFETY: the program has just been made, and `status` is null or writable.
    unsafe { put(status, status_of(|| build::link_outcome(program))) };
    if let Some(notify) = notify {
        // SAFETY: the callback takes the new program and its own data.
        unsafe { notify(program, data) };
    }
    program
}

/// `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT` answers in as many dimensions as there is room for.
unsafe extern "system" fn get_kernel_sub_group_info(
    kernel: cl_kernel,
    device: cl_device_id,
    name: sys::cl_kernel_sub_group_info,
    input_size: usize,
    input: *const c_void,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    // SAFETY: the application's arguments, with a value that has `room` bytes.
    let ask = |room, value, size| unsafe {
        GENERATED
            .clGetKernelSubGroupInfo(kernel, device, name, input_size, input, room, value, size)
    };
    let dimensions = room / size_of::<usize>();
    if name != sys::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT || !matches!(dimensions, 1 | 2) {
        return ask(room, value, size);
    }
    let mut sides = [0_usize; 3];
    let status = ask(size_of_val(&sides), sides.as_mut_ptr().cast(), std::ptr::null_mut());
    if status == sys::CL_SUCCESS {
        let bytes: &[u8] = bytemuck::cast_slice(&sides[..dimensions]);
        if !value.is_null() {
            // SAFETY: the value has `room` bytes, which is at least as many.
            unsafe { value.cast::<u8>().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        }
        // SAFETY: `size` is null or writable.
        unsafe { put(size, bytes.len()) };
    }
    status
}
