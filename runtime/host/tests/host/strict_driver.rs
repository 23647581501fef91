//! Copies of the embedded driver that hold the library to what the specification leaves undefined.

use std::cell::RefCell;
use std::ffi::c_void;
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use clspec::prelude::*;
use clspec::sys::{
    self, cl_command_queue, cl_context, cl_event, cl_image_format, cl_kernel, cl_mem,
};
use clspec::{ErrorKind, Result};

use crate::any_driver::{alignment, eventually, pause, refused, second_queue};
use crate::mock;

/// A list of the handles that one function of the driver has been given.
struct Log(Mutex<Vec<usize>>);

impl Log {
    const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    fn add<T>(&self, handle: *mut T) {
        self.0.lock().unwrap().push(handle.addr());
    }

    fn has(&self, handle: usize) -> bool {
        self.0.lock().unwrap().contains(&handle)
    }

    fn clear(&self) {
        self.0.lock().unwrap().clear();
    }
}

#[test]
fn every_way_of_seeing_a_command_complete_waits_for_it() -> Result<()> {
    static WAITED: Log = Log::new();
    unsafe extern "system" fn wait(count: u32, events: *const cl_event) -> i32 {
        // SAFETY: the list has `count` events, and the library passes at least one.
        unsafe {
            WAITED.add(*events);
            mock::real().clWaitForEvents(count, events)
        }
    }
    let queue = mock::queue(|cl| cl.clWaitForEvents = Some(wait));
    let mut buffer = Buffer::<u8>::new(queue.context(), 4)?;
    let ways: [fn(&Event); 4] = [
        |event| pollster::block_on(event.clone()).unwrap(),
        |event| eventually(|| event.is_complete().unwrap()),
        |event| eventually(|| event.command_execution_status().unwrap().0 == sys::CL_COMPLETE),
        |event| {
            let (report, reports) = mpsc::channel();
            event.on_complete(move |outcome| report.send(outcome).unwrap()).unwrap();
            reports.recv_timeout(Duration::from_secs(30)).unwrap().unwrap();
        },
    ];
    for (index, see_complete) in ways.into_iter().enumerate() {
        let event = queue.start_fill(&mut buffer, .., 1)?;
        WAITED.clear();
        see_complete(&event);
        assert!(WAITED.has(event.as_raw().addr()), "way {index}");
    }
    Ok(())
}

#[test]
fn nothing_is_released_while_its_commands_wait_for_a_user_event() -> Result<()> {
    static RELEASED: Log = Log::new();
    unsafe extern "system" fn memory(handle: cl_mem) -> i32 {
        RELEASED.add(handle);
        // SAFETY: the caller gives up a reference.
        unsafe { mock::real().clReleaseMemObject(handle) }
    }
    unsafe extern "system" fn queue(handle: cl_command_queue) -> i32 {
        RELEASED.add(handle);
        // SAFETY: the caller gives up a reference.
        unsafe { mock::real().clReleaseCommandQueue(handle) }
    }
    unsafe extern "system" fn kernel(handle: cl_kernel) -> i32 {
        RELEASED.add(handle);
        // SAFETY: the caller gives up a reference.
        unsafe { mock::real().clReleaseKernel(handle) }
    }
    let queue = mock::queue(|cl| {
        cl.clReleaseMemObject = Some(memory);
        cl.clReleaseCommandQueue = Some(queue);
        cl.clReleaseKernel = Some(kernel);
    });
    let context = queue.context().clone();
    let (whole, idle) = (Buffer::<u8>::new(&context, 4)?, Buffer::<u8>::new(&context, 4)?);
    let image = || Image2d::new(&context, ImageFormat::R_FLOAT, [2, 2]);
    let (mut part, source, mut target) = (whole.sub_buffer(..2)?, image()?, image()?);
    let convert = Program::from_built_in(&context, &["convert_image"])?.kernel("convert_image")?;

    let gate = UserEvent::new(&context)?;
    queue.after([&gate]).submit_fill(&mut part, .., 1)?;
    // SAFETY: the embedded driver checks its kernels' arguments.
    unsafe { queue.submit_launch(&convert, [2, 2], (&source, &mut target)) }?;
    let mut waiting = [whole.as_raw(), part.as_raw(), source.as_raw(), target.as_raw()]
        .map(<*mut _>::addr)
        .to_vec();
    waiting.extend([queue.as_raw().addr(), convert.as_raw().addr()]);
    let unused = idle.as_raw().addr();
    RELEASED.clear();
    drop((whole, idle, part, source, target, convert, queue));
    pause();
    assert!(RELEASED.has(unused), "memory that no command uses is released at once");
    assert!(!waiting.iter().any(|&handle| RELEASED.has(handle)));
    gate.complete()?;
    eventually(|| waiting.iter().all(|&handle| RELEASED.has(handle)));
    Ok(())
}

#[test]
fn a_copy_never_names_both_a_buffer_and_what_overlaps_it() -> Result<()> {
    thread_local! {
        static NAMED: RefCell<Vec<[cl_mem; 2]>> = const { RefCell::new(Vec::new()) };
    }
    unsafe extern "system" fn copy(
        queue: cl_command_queue,
        source: cl_mem,
        target: cl_mem,
        from: usize,
        to: usize,
        size: usize,
        count: u32,
        list: *const cl_event,
        event: *mut cl_event,
    ) -> i32 {
        NAMED.with_borrow_mut(|named| named.push([source, target]));
        // SAFETY: the arguments are passed on unchanged.
        unsafe {
            mock::real()
                .clEnqueueCopyBuffer(queue, source, target, from, to, size, count, list, event)
        }
    }
    let queue = mock::queue(|cl| cl.clEnqueueCopyBuffer = Some(copy));
    let step = alignment(&queue)?;
    let whole = Buffer::<u8>::new(queue.context(), 2 * step)?;
    let (front, mut back) = (whole.sub_buffer(..step)?, whole.sub_buffer(step..)?);
    queue.copy(&whole, ..1, &mut back, ..1)?;
    queue.copy(&whole.sub_buffer(..)?, ..1, &mut back, ..1)?;
    queue.copy(&front, ..1, &mut back, ..1)?;
    let within_whole = [whole.as_raw(); 2];
    assert_eq!(NAMED.take(), [within_whole, within_whole, [front.as_raw(), back.as_raw()]]);
    Ok(())
}

#[test]
fn no_unmap_runs_before_every_map_at_its_address() -> Result<()> {
    static UNMAPS: Log = Log::new();
    unsafe extern "system" fn unmap(
        queue: cl_command_queue,
        memory: cl_mem,
        address: *mut c_void,
        count: u32,
        list: *const cl_event,
        event: *mut cl_event,
    ) -> i32 {
        // SAFETY: the arguments are passed on unchanged, and the library asks an unmap for an event.
        unsafe {
            let status =
                mock::real().clEnqueueUnmapMemObject(queue, memory, address, count, list, event);
            mock::real().clRetainEvent(*event);
            UNMAPS.add(*event);
            (*event).expose_provenance();
            status
        }
    }
    let queue = mock::queue(|cl| cl.clEnqueueUnmapMemObject = Some(unmap));
    let (buffer, gate) = (Buffer::<u8>::new(queue.context(), 4)?, UserEvent::new(queue.context())?);
    let waiting = queue.after([&gate]).start_map(&buffer, ..)?;
    let other = second_queue(&queue)?;
    drop(other.map(&buffer, ..)?);
    drop(other.map(&buffer, ..2)?);
    pause();

    let adopt = |&address: &usize| {
        // SAFETY: the driver above has retained each of these events for good.
        unsafe { Event::from_raw(queue.context(), std::ptr::with_exposed_provenance_mut(address)) }
    };
    let unmaps = UNMAPS.0.lock().unwrap().iter().map(adopt).collect::<Result<Vec<_>>>()?;
    assert_eq!(unmaps.len(), 2);
    assert!(!unmaps[0].is_complete()? && !unmaps[1].is_complete()?);
    gate.complete()?;
    drop(waiting.wait()?);
    unmaps.iter().try_for_each(Event::wait)
}

#[test]
fn a_format_that_can_only_be_read_makes_a_read_only_image() -> Result<()> {
    unsafe extern "system" fn formats(
        context: cl_context,
        flags: u64,
        image_type: u32,
        room: u32,
        formats: *mut cl_image_format,
        count: *mut u32,
    ) -> i32 {
        // SAFETY: the arguments are passed on unchanged, and the library always asks for the count.
        unsafe {
            if flags != MemFlags::READ_ONLY.0 {
                *count = 0;
                return sys::CL_SUCCESS;
            }
            mock::real()
                .clGetSupportedImageFormats(context, flags, image_type, room, formats, count)
        }
    }
    let queue = mock::queue(|cl| cl.clGetSupportedImageFormats = Some(formats));
    let (context, format) = (queue.context(), ImageFormat::R_FLOAT);
    let given = Image2d::from_slice(context, format, [2, 1], &[1f32, 2.0])?;
    assert_eq!(queue.start_read(&given, .., [0f32; 2])?.wait()?, [1.0, 2.0]);
    let over = Image1dBuffer::from_buffer(&Buffer::<f32>::new(context, 2)?, format)?;
    for flags in [given.flags()?, Image2d::new(context, format, [2, 1])?.flags()?, over.flags()?] {
        assert_eq!(flags, MemFlags::READ_ONLY);
    }
    Ok(())
}

#[test]
fn the_pitch_of_an_image_over_a_buffer_is_checked_against_the_device() -> Result<()> {
    let queue = mock::queue(|cl| {
        cl.clGetDeviceInfo = mock::answering!(clGetDeviceInfo(cl_device_id):
            CL_DEVICE_IMAGE_PITCH_ALIGNMENT => 8u32.to_ne_bytes());
    });
    let buffer = Buffer::<f32>::new(queue.context(), 16)?;
    let image = |row_pitch| Image2d::over_buffer(&buffer, ImageFormat::R_FLOAT, [3, 2], row_pitch);
    refused(image(0), ErrorKind::InvalidArgument, &["(row_pitch)", "12 bytes", "multiple of 32"]);
    image(32).map(drop)
}
