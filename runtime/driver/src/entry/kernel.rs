//! Creating kernel objects, and their arguments and queries.

use std::ffi::{c_char, c_void};
use std::ptr::null_mut;

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_device_id, cl_kernel, cl_mem, cl_program, cl_uint};
use clspec_api::{KernelArgInfo, KernelInfo, KernelWorkGroupInfo};

use super::arguments::{put, text};
use super::device;
use crate::engine::builtin::{Builtin, Parameter};
use crate::engine::kernel::Kernel;
use crate::engine::machine::{self, MAX_IMAGE_SIDE, MAX_LAYERS, MAX_WORK_GROUP_SIZE};
use crate::engine::program::Program;
use crate::engine::sampler::Sampler;
use crate::object::Object;

pub(super) unsafe fn create_kernel(program: cl_program, name: *const c_char) -> Result<cl_kernel> {
    // SAFETY: the command's contract.
    let (program, name) = unsafe { (Object::<Program>::get(program)?, text(name)) };
    let Some(name) = name else { refuse!(INVALID_VALUE, "kernel_name is null") };
    let Some(&builtin) = program.builtins()?.iter().find(|builtin| builtin.name() == name) else {
        refuse!(INVALID_KERNEL_NAME, "the program has no kernel {name:?}");
    };
    Ok(Kernel::new(program, builtin).retained())
}

pub(super) unsafe fn create_kernels_in_program(
    program: cl_program,
    room: cl_uint,
    kernels: *mut cl_kernel,
    count: *mut cl_uint,
) -> Result<()> {
    // SAFETY: the command's contract.
    let program = unsafe { Object::<Program>::get(program) }?;
    let builtins = program.builtins()?;
    if !kernels.is_null() {
        ensure!(
            room as usize >= builtins.len(),
            INVALID_VALUE,
            "there is room for {room} of {} kernels",
            builtins.len()
        );
        for (index, &builtin) in builtins.iter().enumerate() {
            // SAFETY: the command's contract.
            unsafe { put(kernels.add(index), Kernel::new(program.clone(), builtin).retained()) };
        }
    }
    // SAFETY: the command's contract.
    unsafe { put(count, builtins.len() as cl_uint) };
    Ok(())
}

pub(super) unsafe fn clone_kernel(kernel: cl_kernel) -> Result<cl_kernel> {
    // SAFETY: the command's contract.
    Ok(unsafe { Object::<Kernel>::get(kernel) }?.duplicate().retained())
}

counted!(Kernel, cl_kernel, retain_kernel, release_kernel);

pub(super) unsafe fn set_kernel_arg(
    kernel: cl_kernel,
    index: cl_uint,
    size: usize,
    value: *const c_void,
) -> Result<()> {
    const HANDLE: usize = size_of::<cl_mem>();
    // SAFETY: the command's contract.
    unsafe {
        let (kernel, index) = (Object::<Kernel>::get(kernel)?, index as usize);
        let parameter = kernel.parameter(index)?;
        ensure!(
            size == HANDLE,
            INVALID_ARG_SIZE,
            "argument {index} is a handle of {HANDLE} bytes, not {size}"
        );
        let handle =
            if value.is_null() { null_mut() } else { value.cast::<*mut c_void>().read_unaligned() };
        match parameter {
            Parameter::Sampler => {
                kernel.set_sampler(index, &*Object::<Sampler>::get(handle.cast())?)
            }
            _ if handle.is_null() => kernel.set_memory(index, None),
            _ => kernel.set_memory(index, Some(Object::get(handle.cast())?)),
        }
    }
}

pub(super) unsafe fn get_kernel_info(
    kernel: cl_kernel,
    name: KernelInfo,
) -> Result<Reply<KernelInfo>> {
    // SAFETY: the command's contract.
    let kernel = unsafe { Object::<Kernel>::get(kernel) }?;
    answer!(name, kernel_info {
        FUNCTION_NAME => kernel.builtin.name().into(),
        NUM_ARGS => kernel.builtin.parameters().len() as u32,
        REFERENCE_COUNT => kernel.reference_count(),
        CONTEXT => kernel.program.context.handle(),
        PROGRAM => kernel.program.handle(),
        ATTRIBUTES => String::new(),
    })
}

pub(super) unsafe fn get_kernel_work_group_info(
    kernel: cl_kernel,
    device: cl_device_id,
    name: KernelWorkGroupInfo,
) -> Result<Reply<KernelWorkGroupInfo>> {
    // SAFETY: the command's contract.
    let kernel = unsafe { Object::<Kernel>::get(kernel) }?;
    if !device.is_null() {
        device::check(device)?;
    }
    answer!(name, kernel_work_group_info {
        GLOBAL_WORK_SIZE => match kernel.builtin {
            Builtin::ConvertImage => [machine::max_buffer_pixels(), MAX_IMAGE_SIDE, MAX_LAYERS],
            Builtin::SampleImage => [machine::max_allocation() / size_of::<[f32; 4]>(), 1, 1],
        },
        SIZE => MAX_WORK_GROUP_SIZE,
        COMPILE_WORK_GROUP_SIZE => [0; 3],
        PREFERRED_WORK_GROUP_SIZE_MULTIPLE => 1,
        LOCAL_MEM_SIZE | PRIVATE_MEM_SIZE => 0,
    })
}

pub(super) unsafe fn get_kernel_arg_info(
    kernel: cl_kernel,
    index: cl_uint,
    _: KernelArgInfo,
) -> Result<Reply<KernelArgInfo>> {
    // SAFETY: the command's contract.
    unsafe { Object::<Kernel>::get(kernel) }?.parameter(index as usize)?;
    refuse!(
        KERNEL_ARG_INFO_NOT_AVAILABLE,
        "only kernels built from source describe their arguments"
    )
}
