//! The commands that run kernels: built-in and compiled ones through a kernel object, and native ones.

use std::ffi::c_void;
use std::ptr::null_mut;

use clspec_api::driver::{Events, Result};
use clspec_api::sys::{cl_command_queue, cl_kernel, cl_mem, cl_uint};
use clspec_api::{CommandType, ErrorCode};

use super::arguments::{list, put};
use super::enqueue::Enqueue;
use crate::engine::kernel::Kernel;
use crate::engine::range::NdRange;
use crate::engine::task::Task;
use crate::object::Object;
use crate::raw::{Storage, Turn, Use, Window};

fn launch(
    command: Enqueue,
    kind: CommandType,
    kernel: &Kernel,
    range: Result<NdRange>,
) -> Result<()> {
    command.queue.context.owns(&kernel.code.program.context, "the kernel")?;
    let work = kernel.prepare(&command.queue.device, range?)?;
    command.submit(kind, work)
}

/// # Safety
/// Each pointer is null or has `dimensions` values.
unsafe fn read_range(
    dimensions: cl_uint,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
) -> Result<NdRange> {
    ensure!(
        (1..=3).contains(&dimensions),
        INVALID_WORK_DIMENSION,
        "work_dim must be 1, 2 or 3, not {dimensions}"
    );
    let read = |values: *const usize, unused: usize| {
        let values = std::ptr::slice_from_raw_parts(values, dimensions as usize);
        // SAFETY: the pointer is null or has `dimensions` values.
        let given = unsafe { values.as_ref() }?;
        Some([0, 1, 2].map(|axis| given.get(axis).copied().unwrap_or(unused)))
    };
    Ok(NdRange {
        dimensions,
        offset: read(offset, 0).unwrap_or_default(),
        global: read(global, 1).unwrap_or_default(),
        local: read(local, 1),
    })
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
    // SAFETY: the handles are null or alive, and `events` is this call's wait list and event.
    let (command, kernel) =
        unsafe { (Enqueue::new(queue, events)?, Object::<Kernel>::get(kernel)?) };
    // SAFETY: the offset and both sizes are null or have `dimensions` values.
    let range = unsafe { read_range(dimensions, offset, global, local) };
    launch(command, CommandType::NDRANGE_KERNEL, &kernel, range)
}

pub(super) unsafe fn enqueue_task(
    queue: cl_command_queue,
    kernel: cl_kernel,
    events: Events,
) -> Result<()> {
    // SAFETY: the handles are null or alive, and `events` is this call's wait list and event.
    let (command, kernel) =
        unsafe { (Enqueue::new(queue, events)?, Object::<Kernel>::get(kernel)?) };
    launch(command, CommandType::TASK, &kernel, Ok(NdRange::ONE_ITEM))
}

/// A call of the application's function.
struct NativeTask {
    function: unsafe extern "system" fn(*mut c_void),
    /// A copy of the application's arguments, with pointers in place of buffers' handles.
    arguments: Storage,
    buffers: Vec<Window>,
}

impl Task for NativeTask {
    /// The function may block on other commands, so it cannot hold a turn. Its accesses are the application's to order.
    fn uses(&self) -> Vec<Use> {
        Vec::new()
    }

    fn run(&mut self, _: &mut Turn<'_>) -> Result<()> {
        let arguments = if self.arguments.len() == 0 { null_mut() } else { self.arguments.start() };
        // SAFETY: the application gave this function for these arguments, and the buffers in them are held.
        unsafe { (self.function)(arguments.cast()) };
        self.buffers.iter().for_each(Window::note_written);
        Ok(())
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
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?;
    // SAFETY: both lists are null or have `count` items.
    let (buffers, places) = unsafe {
        (
            list(count, buffers, "mem_list", ErrorCode::INVALID_VALUE)?,
            list(count, places, "args_mem_loc", ErrorCode::INVALID_VALUE)?,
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
    // SAFETY: both the arguments and the copy have `len` bytes.
    unsafe { copy.start().copy_from(arguments.cast(), len) };
    let mut held = Vec::new();
    for (&handle, &place) in buffers.iter().zip(places) {
        // SAFETY: a handle in `mem_list` is alive unless it is null.
        let buffer = (!handle.is_null()).then(|| unsafe { command.buffer(handle) }).transpose()?;
        let offset = place.addr().wrapping_sub(arguments.addr());
        ensure!(
            offset < len && len - offset >= size_of::<cl_mem>(),
            INVALID_VALUE,
            "the location {place:p} is not within args"
        );
        let bytes = buffer.as_ref().map_or(null_mut(), |buffer| buffer.start());
        // SAFETY: a pointer fits in the copy at `offset`, as just checked.
        unsafe { put(copy.start().add(offset).cast(), bytes) };
        held.extend(buffer.map(|buffer| buffer.whole()).transpose()?);
    }
    command.run(CommandType::NATIVE_KERNEL, NativeTask { function, arguments: copy, buffers: held })
}
