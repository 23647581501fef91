//! A driver whose commands cost next to nothing, so that what a caller adds to them is not lost in noise.
//!
//! It is the embedded one, except that every buffer is the same four bytes, and their commands run inside the call.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context as _, Result};
use clspec::prelude::*;
use clspec::sys::{CL_SUCCESS, cl_command_queue, cl_event, cl_mem};

static CONTENTS: AtomicU32 = AtomicU32::new(0);
/// The event of every such command, which has completed and is never released.
static DONE: OnceLock<Event> = OnceLock::new();

/// Use it only with buffers of one `u32`.
pub fn device() -> Result<Device> {
    let done = Queue::new(&Device::embedded()?)?.marker()?;
    done.wait()?;
    DONE.get_or_init(|| done);
    let table = Box::leak(Box::new(*clspec_driver::dispatch()));
    table.clEnqueueFillBuffer = Some(fill);
    table.clEnqueueWriteBuffer = Some(write);
    table.clEnqueueReadBuffer = Some(read);
    table.clReleaseEvent = Some(release);
    // SAFETY: for such buffers, each replacement touches only the memory that its call is given.
    let platform = unsafe { Platform::from_dispatch(table) }?.pop().context("no platform")?;
    platform.devices()?.pop().context("no device")
}

fn done() -> cl_event {
    DONE.get().map_or(std::ptr::null_mut(), Event::as_raw)
}

unsafe fn store(value: *const c_void, event: *mut cl_event) -> i32 {
    // SAFETY: the value has four bytes, and the event is null or has room.
    unsafe {
        CONTENTS.store(value.cast::<u32>().read_unaligned(), Relaxed);
        event.as_mut().into_iter().for_each(|event| *event = done());
    }
    CL_SUCCESS
}

unsafe extern "system" fn fill(
    _: cl_command_queue,
    _: cl_mem,
    value: *const c_void,
    _: usize,
    _: usize,
    _: usize,
    _: u32,
    _: *const cl_event,
    event: *mut cl_event,
) -> i32 {
    // SAFETY: the call's contract.
    unsafe { store(value, event) }
}

unsafe extern "system" fn write(
    _: cl_command_queue,
    _: cl_mem,
    _: u32,
    _: usize,
    _: usize,
    value: *const c_void,
    _: u32,
    _: *const cl_event,
    event: *mut cl_event,
) -> i32 {
    // SAFETY: the call's contract.
    unsafe { store(value, event) }
}

unsafe extern "system" fn read(
    _: cl_command_queue,
    _: cl_mem,
    _: u32,
    _: usize,
    _: usize,
    value: *mut c_void,
    _: u32,
    _: *const cl_event,
    event: *mut cl_event,
) -> i32 {
    // SAFETY: the call's contract.
    unsafe {
        value.cast::<u32>().write_unaligned(CONTENTS.load(Relaxed));
        store(value, event)
    }
}

unsafe extern "system" fn release(event: cl_event) -> i32 {
    if event == done() {
        return CL_SUCCESS;
    }
    // SAFETY: any other event is the embedded driver's own.
    unsafe { clspec_driver::dispatch().clReleaseEvent(event) }
}
