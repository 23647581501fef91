//! Records a copy once and replays it, through `cl_khr_command_buffer`, whose revisions differ.
#![allow(unsafe_code)]

use std::error::Error;
use std::ptr::{null, null_mut};

use clspec::prelude::*;
use clspec::sys::ext::cl_khr_command_buffer;
use clspec::sys::{self, Extension};
use clspec::{ErrorCode, Version};

/// `clCommandCopyBufferKHR` before revision 0.9.5, which gave every command a list of properties.
type CopyWithoutProperties = unsafe extern "system" fn(
    sys::cl_command_buffer_khr,
    sys::cl_command_queue,
    sys::cl_mem,
    sys::cl_mem,
    usize,
    usize,
    usize,
    u32,
    *const sys::cl_sync_point_khr,
    *mut sys::cl_sync_point_khr,
    *mut sys::cl_mutable_command_khr,
) -> i32;

pub(crate) fn main() -> Result<(), Box<dyn Error>> {
    let device = Device::preferred()?;
    let ext: cl_khr_command_buffer = device.extension_of_any_revision()?;
    let revision = device
        .extension_revision(cl_khr_command_buffer::NAME)
        .ok_or("the driver states no revision")?;

    let queue = Queue::new(&device)?;
    let (mut source, target) =
        (Buffer::<u32>::new(queue.context(), 4)?, Buffer::<u32>::new(queue.context(), 4)?);
    let (from, to, mut status) = (source.as_raw(), target.as_raw(), 0);
    // SAFETY: the handles are alive, each buffer has 16 bytes, and the copy is called as its revision declares it.
    let commands = unsafe {
        let commands = ext.clCreateCommandBufferKHR(1, &queue.as_raw(), null(), &mut status);
        ErrorCode::check(status)?;
        ErrorCode::check(if revision >= Version::new(0, 9, 5) {
            ext.clCommandCopyBufferKHR(
                commands,
                null_mut(),
                null(),
                from,
                to,
                0,
                0,
                16,
                0,
                null(),
                null_mut(),
                null_mut(),
            )
        } else {
            let copy = ext.clCommandCopyBufferKHR.ok_or("the driver has no copy")?;
            let copy =
                std::mem::transmute::<sys::clCommandCopyBufferKHR, CopyWithoutProperties>(copy);
            copy(commands, null_mut(), from, to, 0, 0, 16, 0, null(), null_mut(), null_mut())
        })?;
        ErrorCode::check(ext.clFinalizeCommandBufferKHR(commands))?;
        commands
    };

    for value in [7, 8] {
        queue.fill(&mut source, .., value)?;
        // SAFETY: nothing is mapped until the queue has finished.
        ErrorCode::check(unsafe {
            ext.clEnqueueCommandBufferKHR(0, null_mut(), commands, 0, null(), null_mut())
        })?;
        queue.finish()?;
        assert_eq!(*queue.map(&target, ..)?, [value; 4]);
    }
    // SAFETY: this is the one reference.
    ErrorCode::check(unsafe { ext.clReleaseCommandBufferKHR(commands) })?;
    println!("replayed twice, at revision {revision}");
    Ok(())
}
