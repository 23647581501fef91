//! The commands that run built-in and native kernels.

use std::ffi::c_void;
use std::ptr::null_mut;

use clspec_api::driver::{Events, Result};
use clspec_api::sys::{cl_command_queue, cl_kernel, cl_mem, cl_uint};
use clspec_api::{CommandType, ErrorCode};

use super::arguments::{list, put};
use super::enqueue::Enqueue;
use crate::engine::builtin::Range;
use crate::engine::kernel::Kernel;
use crate::engine::machine::MAX_WORK_GROUP_SIZE;
use crate::object::Object;
use crate::raw::Storage;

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
