//! The commands on buffers: read, write, copy, their rect forms, fill and map.

use std::ffi::c_void;
use std::sync::Arc;

use clspec_api::driver::{Events, Result};
use clspec_api::sys::{cl_bool, cl_command_queue, cl_mem};
use clspec_api::{CommandType, MapFlags};

use super::arguments::triple;
use super::enqueue::{Enqueue, Transfer};
use crate::engine::transfer::FillTask;
use crate::geometry::rect::Rect;

/// Reads or writes a range of a buffer.
///
/// # Safety
/// The buffer handle is null or alive, and `host` is null or has `size` bytes until the command ends.
unsafe fn transfer_range(
    command: Enqueue,
    transfer: Transfer,
    buffer: cl_mem,
    offset: usize,
    size: usize,
    host: *const c_void,
) -> Result<()> {
    // SAFETY: the buffer handle is null or alive.
    let buffer = unsafe { command.buffer(buffer) }?;
    // SAFETY: `host` has `size` bytes until the command ends.
    unsafe {
        command.transfer(
            transfer,
            (&buffer, Rect::linear(offset, size)),
            (host, Rect::linear(0, size)),
        )
    }
}

pub(super) unsafe fn enqueue_read_buffer(
    queue: cl_command_queue,
    buffer: cl_mem,
    blocking: cl_bool,
    offset: usize,
    size: usize,
    host: *mut c_void,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?.blocking(blocking);
    let transfer = Transfer::ToHost(CommandType::READ_BUFFER);
    // SAFETY: the buffer handle is null or alive, and `host` is null or has `size` bytes until the command ends.
    unsafe { transfer_range(command, transfer, buffer, offset, size, host) }
}

pub(super) unsafe fn enqueue_write_buffer(
    queue: cl_command_queue,
    buffer: cl_mem,
    blocking: cl_bool,
    offset: usize,
    size: usize,
    host: *const c_void,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?.blocking(blocking);
    let transfer = Transfer::FromHost(CommandType::WRITE_BUFFER);
    // SAFETY: the buffer handle is null or alive, and `host` is null or has `size` bytes until the command ends.
    unsafe { transfer_range(command, transfer, buffer, offset, size, host) }
}

/// Reads or writes a rect of a buffer.
///
/// # Safety
/// The handle and the triples are null or valid, and `host` is null or has its rect until the end.
unsafe fn transfer_rect(
    command: Enqueue,
    transfer: Transfer,
    buffer: cl_mem,
    origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    host: *const c_void,
) -> Result<()> {
    // SAFETY: the buffer handle is null or alive, and the region and the origins are null or triples.
    let (buffer, region, host_origin, origin) = unsafe {
        (
            command.buffer(buffer)?,
            triple(region, "region")?,
            triple(host_origin, "host_origin")?,
            triple(origin, "buffer_origin")?,
        )
    };
    let host_rect = rect(host_origin, region, [host_row_pitch, host_slice_pitch])?;
    let rect = rect(origin, region, [row_pitch, slice_pitch])?;
    // SAFETY: `host` has the rows of `host_rect` until the command ends.
    unsafe { command.transfer(transfer, (&buffer, Some(rect)), (host, Some(host_rect))) }
}

pub(super) unsafe fn enqueue_read_buffer_rect(
    queue: cl_command_queue,
    buffer: cl_mem,
    blocking: cl_bool,
    origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    host: *mut c_void,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?.blocking(blocking);
    let transfer = Transfer::ToHost(CommandType::READ_BUFFER_RECT);
    // SAFETY: the handle and the triples are null or valid, and `host` is null or has its rect until the end.
    unsafe {
        transfer_rect(
            command,
            transfer,
            buffer,
            origin,
            host_origin,
            region,
            row_pitch,
            slice_pitch,
            host_row_pitch,
            host_slice_pitch,
            host,
        )
    }
}

pub(super) unsafe fn enqueue_write_buffer_rect(
    queue: cl_command_queue,
    buffer: cl_mem,
    blocking: cl_bool,
    origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    host: *const c_void,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?.blocking(blocking);
    let transfer = Transfer::FromHost(CommandType::WRITE_BUFFER_RECT);
    // SAFETY: the handle and the triples are null or valid, and `host` is null or has its rect until the end.
    unsafe {
        transfer_rect(
            command,
            transfer,
            buffer,
            origin,
            host_origin,
            region,
            row_pitch,
            slice_pitch,
            host_row_pitch,
            host_slice_pitch,
            host,
        )
    }
}

/// One side of a rect command, where pitches of 0 mean packed.
fn rect(origin: [usize; 3], region: [usize; 3], [row, slice]: [usize; 2]) -> Result<Rect> {
    ensure!(
        !region.contains(&0),
        INVALID_VALUE,
        "the region {region:?} has a side of 0; an unused side is 1"
    );
    let row = if row == 0 { region[0] } else { row };
    ensure!(
        row >= region[0],
        INVALID_VALUE,
        "the row pitch is {row}, but a row takes {} bytes",
        region[0]
    );
    let overflow = || {
        refusal!(
            INVALID_VALUE,
            "the offset and size of the region {region:?} at {origin:?} overflow"
        )
    };
    let least = row.checked_mul(region[1]).ok_or_else(overflow)?;
    let slice = if slice == 0 { least } else { slice };
    ensure!(
        slice >= least,
        INVALID_VALUE,
        "the slice pitch is {slice}, but a slice takes {least} bytes"
    );
    ensure!(
        slice.is_multiple_of(row),
        INVALID_VALUE,
        "the slice pitch {slice} is not a multiple of the row pitch {row}"
    );
    Rect::new(origin, region, [row, slice]).ok_or_else(overflow)
}

pub(super) unsafe fn enqueue_copy_buffer(
    queue: cl_command_queue,
    source: cl_mem,
    target: cl_mem,
    source_offset: usize,
    target_offset: usize,
    size: usize,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?;
    // SAFETY: both buffer handles are null or alive.
    let (source, target) = unsafe { (command.buffer(source)?, command.buffer(target)?) };
    let (from, to) = (
        source.window(Rect::linear(source_offset, size))?,
        target.window(Rect::linear(target_offset, size))?,
    );
    command.copy(CommandType::COPY_BUFFER, from, to)
}

pub(super) unsafe fn enqueue_copy_buffer_rect(
    queue: cl_command_queue,
    source: cl_mem,
    target: cl_mem,
    source_origin: *const usize,
    target_origin: *const usize,
    region: *const usize,
    source_row_pitch: usize,
    source_slice_pitch: usize,
    target_row_pitch: usize,
    target_slice_pitch: usize,
    events: Events,
) -> Result<()> {
    // SAFETY: the handles are null or alive, `events` is this call's own, and each origin and region is null or a
    // triple.
    unsafe {
        let command = Enqueue::new(queue, events)?;
        let (source, target, region) =
            (command.buffer(source)?, command.buffer(target)?, triple(region, "region")?);
        let from = rect(
            triple(source_origin, "src_origin")?,
            region,
            [source_row_pitch, source_slice_pitch],
        )?;
        let to = rect(
            triple(target_origin, "dst_origin")?,
            region,
            [target_row_pitch, target_slice_pitch],
        )?;
        let agree = !Arc::ptr_eq(&source, &target) || from.pitch() == to.pitch();
        ensure!(
            agree,
            INVALID_VALUE,
            "within one buffer, the source and destination must have the same pitches"
        );
        command.copy(
            CommandType::COPY_BUFFER_RECT,
            source.window(Some(from))?,
            target.window(Some(to))?,
        )
    }
}

pub(super) unsafe fn enqueue_fill_buffer(
    queue: cl_command_queue,
    buffer: cl_mem,
    pattern: *const c_void,
    len: usize,
    offset: usize,
    size: usize,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?;
    // SAFETY: the buffer handle is null or alive.
    let window = unsafe { command.buffer(buffer) }?.window(Rect::linear(offset, size))?;
    ensure!(!pattern.is_null(), INVALID_VALUE, "pattern is null");
    ensure!(
        len.is_power_of_two() && len <= 128,
        INVALID_VALUE,
        "pattern_size must be a power of two up to 128, not {len}"
    );
    let whole = offset.is_multiple_of(len) && size.is_multiple_of(len);
    ensure!(
        whole,
        INVALID_VALUE,
        "the offset {offset} and size {size} must be multiples of pattern_size, {len}"
    );
    // SAFETY: the pattern is not null, so it has `len` bytes.
    let pattern = unsafe { std::slice::from_raw_parts(pattern.cast::<u8>(), len) }.to_vec();
    command.run(CommandType::FILL_BUFFER, FillTask { target: window, pattern })
}

pub(super) unsafe fn enqueue_map_buffer(
    queue: cl_command_queue,
    buffer: cl_mem,
    blocking: cl_bool,
    flags: MapFlags,
    offset: usize,
    size: usize,
    events: Events,
) -> Result<*mut c_void> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?.blocking(blocking);
    // SAFETY: the buffer handle is null or alive.
    let buffer = unsafe { command.buffer(buffer) }?;
    ensure!(size > 0, INVALID_VALUE, "the size is 0");
    command.map(CommandType::MAP_BUFFER, &buffer, Rect::linear(offset, size), flags)
}
