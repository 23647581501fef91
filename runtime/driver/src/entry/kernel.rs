//! Built-in kernels, their arguments and queries; and running them and native kernels.

use std::ffi::{c_char, c_void};
use std::ptr::null_mut;

use clspec_api::driver::{Events, Reply, Result};
use clspec_api::sys::{cl_command_queue, cl_device_id, cl_kernel, cl_mem, cl_program, cl_uint};
use clspec_api::{CommandType, ErrorCode, KernelArgInfo, KernelInfo, KernelWorkGroupInfo};

use super::arguments::{list, put, text};
use super::device;
use super::enqueue::Enqueue;
use crate::engine::builtin::{Builtin, Parameter, Range};
use crate::engine::machine::{self, MAX_IMAGE_SIDE, MAX_LAYERS, MAX_WORK_GROUP_SIZE};
use crate::engine::program::{Kernel, Program, Sampler};
use crate::object::Object;
use crate::raw::Storage;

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

/// # Safety
/// `kernel` is null or alive.
unsafe fn launch(
    command: Enqueue,
    kind: CommandType,
    kernel: cl_kernel,
    range: Result<Range>,
) -> Result<()> {
    // SAFETY: the caller's promise.
    let kernel = unsafe { Object::<Kernel>::get(kernel) }?;
    command.queue.context.owns(&kernel.program.context, "the kernel")?;
    command.submit(kind, kernel.prepare(range?)?)
}

/// Work-groups mean nothing to the built-in kernels, but a size that is given must obey the rules.
///
/// # Safety
/// Each pointer is null or valid for `dimensions` values.
unsafe fn read_range(
    dimensions: cl_uint,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
) -> Result<Range> {
    ensure!(
        (1..=3).contains(&dimensions),
        INVALID_WORK_DIMENSION,
        "work_dim must be 1, 2 or 3, not {dimensions}"
    );
    let read = |values: *const usize, unused: usize| {
        let values = std::ptr::slice_from_raw_parts(values, dimensions as usize);
        // SAFETY: the caller's promise.
        let given = unsafe { values.as_ref() }?;
        Some([0, 1, 2].map(|axis| given.get(axis).copied().unwrap_or(unused)))
    };
    let (offset, size) = (read(offset, 0).unwrap_or_default(), read(global, 1).unwrap_or_default());
    let fits = (0..3).all(|axis| offset[axis].checked_add(size[axis]).is_some());
    ensure!(fits, INVALID_GLOBAL_OFFSET, "the offset {offset:?} plus the size {size:?} overflows");
    if let Some(local) = read(local, 1) {
        let limit = MAX_WORK_GROUP_SIZE;
        ensure!(
            local.iter().all(|&side| side <= limit),
            INVALID_WORK_ITEM_SIZE,
            "a side of {local:?} exceeds {limit}"
        );
        let items = local.iter().fold(1usize, |items, &side| items.saturating_mul(side));
        ensure!(
            (1..=limit).contains(&items),
            INVALID_WORK_GROUP_SIZE,
            "a work-group has 1 to {limit} items, not {local:?}"
        );
        let uniform = (0..3).all(|axis| size[axis].is_multiple_of(local[axis]));
        ensure!(
            uniform,
            INVALID_WORK_GROUP_SIZE,
            "the local size {local:?} does not divide the global size {size:?}"
        );
    }
    Ok(Range { offset, size })
}

pub(super) unsafe fn enqueue_nd_range_kernel(
    queue: cl_command_queue,
    kernel: cl_kernel,
    dimensions: cl_uint,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
    events: Events,
) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe {
        launch(
            Enqueue::new(queue, events)?,
            CommandType::NDRANGE_KERNEL,
            kernel,
            read_range(dimensions, offset, global, local),
        )
    }
}

pub(super) unsafe fn enqueue_task(
    queue: cl_command_queue,
    kernel: cl_kernel,
    events: Events,
) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe {
        launch(
            Enqueue::new(queue, events)?,
            CommandType::TASK,
            kernel,
            Ok(Range { offset: [0; 3], size: [1; 3] }),
        )
    }
}

pub(super) unsafe fn enqueue_native_kernel(
    queue: cl_command_queue,
    function: Option<unsafe extern "system" fn(*mut c_void)>,
    arguments: *mut c_void,
    len: usize,
    count: cl_uint,
    buffers: *const cl_mem,
    places: *mut *const c_void,
    events: Events,
) -> Result<()> {
    const BAD: ErrorCode = ErrorCode::INVALID_VALUE;
    // SAFETY: the command's contract.
    let (command, buffers, places) = unsafe {
        (
            Enqueue::new(queue, events)?,
            list(count, buffers, "mem_list", BAD)?,
            list(count, places, "args_mem_loc", BAD)?,
        )
    };
    let Some(function) = function else { refuse!(INVALID_VALUE, "user_func is null") };
    ensure!(
        arguments.is_null() == (len == 0),
        INVALID_VALUE,
        "args is {arguments:p}, but cb_args is {len}"
    );
    let copy =
        Storage::allocate(len).map_err(|why| refusal!(OUT_OF_HOST_MEMORY, "{}", why.reason()))?;
    // SAFETY: the command's contract; and the copy is as long.
    unsafe { copy.start().copy_from(arguments.cast(), len) };
    let mut held = Vec::new();
    for (&handle, place) in buffers.iter().zip(places) {
        // SAFETY: the command's contract.
        let buffer = (!handle.is_null()).then(|| unsafe { command.buffer(handle) }).transpose()?;
        let offset = place.addr().wrapping_sub(arguments.addr());
        ensure!(
            offset < len && len - offset >= size_of::<cl_mem>(),
            INVALID_VALUE,
            "the location {:p} is not within args",
            *place
        );
        // SAFETY: a pointer fits there, as just checked.
        unsafe {
            put(
                copy.start().add(offset).cast(),
                buffer.as_ref().map_or(null_mut(), |buffer| buffer.start()),
            )
        };
        held.extend(buffer);
    }
    command.run(CommandType::NATIVE_KERNEL, move || {
        // SAFETY: the application's function, with its arguments; the buffers that they point into are held.
        unsafe { function(if len == 0 { null_mut() } else { copy.start().cast() }) };
        drop(held);
        Ok(())
    })
}
