//! The commands on images: read, write, copy, fill and map.

use std::ffi::c_void;
use std::sync::Arc;

use clspec_api::driver::{Events, Result};
use clspec_api::sys::{cl_bool, cl_command_queue, cl_mem};
use clspec_api::{ChannelOrder, CommandType, MapFlags, MemObjectType};

use super::arguments::{put, read, triple};
use super::enqueue::{Enqueue, Transfer};
use crate::engine::memory::Memory;
use crate::engine::transfer::FillTask;
use crate::geometry::image::Image;
use crate::geometry::rect::Rect;
use crate::object::Ref;
use crate::raw::Window;

/// The part of an image that a command names.
struct Part {
    memory: Ref<Memory>,
    image: Image,
    region: [usize; 3],
    rect: Rect,
}

impl Part {
    /// # Safety
    /// `origin` and `region` are null or triples.
    unsafe fn new(
        (memory, image): (Ref<Memory>, Image),
        origin: *const usize,
        region: *const usize,
    ) -> Result<Self> {
        // SAFETY: the origin and the region are null or triples.
        let (origin, region) =
            unsafe { (triple(origin, "the origin")?, triple(region, "region")?) };
        Ok(Self { memory, image, region, rect: image.rect(origin, region)? })
    }

    fn window(&self) -> Result<Window> {
        self.memory.window(Some(self.rect))
    }

    /// The same pixels, packed in `buffer` from `offset`.
    fn in_buffer(&self, buffer: &Ref<Memory>, offset: usize) -> Result<Window> {
        let over_it = self.image.kind == MemObjectType::IMAGE1D_BUFFER
            && self.memory.parent().is_some_and(|(parent, _)| Arc::ptr_eq(parent, buffer));
        ensure!(!over_it, INVALID_MEM_OBJECT, "the image was made over this buffer");
        buffer.window(self.rect.packed_at(offset))
    }
}

/// Reads or writes a region of an image.
///
/// # Safety
/// The handle and the triples are null or valid, and `host` is null or has the region until the end.
unsafe fn transfer_region(
    command: Enqueue,
    transfer: Transfer,
    image: cl_mem,
    origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    host: *const c_void,
) -> Result<()> {
    // SAFETY: the image handle is null or alive, and the origin and the region are null or triples.
    let part = unsafe { Part::new(command.image(image)?, origin, region) }?;
    let host_rect = part.image.host_rect(part.region, [row_pitch, slice_pitch])?;
    // SAFETY: `host` has the rows of `host_rect` until the command ends.
    unsafe { command.transfer(transfer, (&part.memory, Some(part.rect)), (host, Some(host_rect))) }
}

pub(super) unsafe fn enqueue_read_image(
    queue: cl_command_queue,
    image: cl_mem,
    blocking: cl_bool,
    origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    host: *mut c_void,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?.blocking(blocking);
    let transfer = Transfer::ToHost(CommandType::READ_IMAGE);
    // SAFETY: the handle and the triples are null or valid, and `host` is null or has the region until the end.
    unsafe {
        transfer_region(command, transfer, image, origin, region, row_pitch, slice_pitch, host)
    }
}

pub(super) unsafe fn enqueue_write_image(
    queue: cl_command_queue,
    image: cl_mem,
    blocking: cl_bool,
    origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    host: *const c_void,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?.blocking(blocking);
    let transfer = Transfer::FromHost(CommandType::WRITE_IMAGE);
    // SAFETY: the handle and the triples are null or valid, and `host` is null or has the region until the end.
    unsafe {
        transfer_region(command, transfer, image, origin, region, row_pitch, slice_pitch, host)
    }
}

pub(super) unsafe fn enqueue_copy_image(
    queue: cl_command_queue,
    source: cl_mem,
    target: cl_mem,
    source_origin: *const usize,
    target_origin: *const usize,
    region: *const usize,
    events: Events,
) -> Result<()> {
    // SAFETY: the handles are null or alive, `events` is this call's own, and each origin and region is null or a
    // triple.
    unsafe {
        let command = Enqueue::new(queue, events)?;
        let (source, target) = (command.image(source)?, command.image(target)?);
        let (from, to) = (source.1.format, target.1.format);
        ensure!(
            from == to,
            IMAGE_FORMAT_MISMATCH,
            "the source is {from:?} and the destination {to:?}; convert_image converts"
        );
        let (from, to) =
            (Part::new(source, source_origin, region)?, Part::new(target, target_origin, region)?);
        command.copy(CommandType::COPY_IMAGE, from.window()?, to.window()?)
    }
}

pub(super) unsafe fn enqueue_copy_image_to_buffer(
    queue: cl_command_queue,
    image: cl_mem,
    buffer: cl_mem,
    origin: *const usize,
    region: *const usize,
    offset: usize,
    events: Events,
) -> Result<()> {
    // SAFETY: the handles are null or alive, `events` is this call's own, and each origin and region is null or a
    // triple.
    unsafe {
        let command = Enqueue::new(queue, events)?;
        let (buffer, part) =
            (command.buffer(buffer)?, Part::new(command.image(image)?, origin, region)?);
        command.copy(
            CommandType::COPY_IMAGE_TO_BUFFER,
            part.window()?,
            part.in_buffer(&buffer, offset)?,
        )
    }
}

pub(super) unsafe fn enqueue_copy_buffer_to_image(
    queue: cl_command_queue,
    buffer: cl_mem,
    image: cl_mem,
    offset: usize,
    origin: *const usize,
    region: *const usize,
    events: Events,
) -> Result<()> {
    // SAFETY: the handles are null or alive, `events` is this call's own, and each origin and region is null or a
    // triple.
    unsafe {
        let command = Enqueue::new(queue, events)?;
        let (buffer, part) =
            (command.buffer(buffer)?, Part::new(command.image(image)?, origin, region)?);
        command.copy(
            CommandType::COPY_BUFFER_TO_IMAGE,
            part.in_buffer(&buffer, offset)?,
            part.window()?,
        )
    }
}

pub(super) unsafe fn enqueue_fill_image(
    queue: cl_command_queue,
    image: cl_mem,
    color: *const c_void,
    origin: *const usize,
    region: *const usize,
    events: Events,
) -> Result<()> {
    // SAFETY: the handles and triples are null or valid. A depth image's colour has one value, and any other's four.
    unsafe {
        let command = Enqueue::new(queue, events)?;
        let part = Part::new(command.image(image)?, origin, region)?;
        let color = match part.image.format.order {
            ChannelOrder::DEPTH => [read(color.cast(), "fill_color")?; 4],
            _ => read(color.cast(), "fill_color")?,
        };
        let pattern = part.image.encode(color)?[..part.image.pixel_size].to_vec();
        command.run(CommandType::FILL_IMAGE, FillTask { target: part.window()?, pattern })
    }
}

pub(super) unsafe fn enqueue_map_image(
    queue: cl_command_queue,
    image: cl_mem,
    blocking: cl_bool,
    flags: MapFlags,
    origin: *const usize,
    region: *const usize,
    row_pitch: *mut usize,
    slice_pitch: *mut usize,
    events: Events,
) -> Result<*mut c_void> {
    // SAFETY: the handles and triples are null or valid, and each pitch is null or writable.
    unsafe {
        let command = Enqueue::new(queue, events)?.blocking(blocking);
        let Part { memory, image, rect, .. } = Part::new(command.image(image)?, origin, region)?;
        ensure!(!row_pitch.is_null(), INVALID_VALUE, "image_row_pitch is null");
        ensure!(
            !slice_pitch.is_null() || !image.has_slices(),
            INVALID_VALUE,
            "a {:?} needs image_slice_pitch",
            image.kind
        );
        let mapped = command.map(CommandType::MAP_IMAGE, &memory, Some(rect), flags)?;
        let [row, slice] = image.reported(image.pitch);
        put(row_pitch, row);
        put(slice_pitch, slice);
        Ok(mapped)
    }
}
