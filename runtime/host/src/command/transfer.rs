//! Reads and writes between the host's memory and the device's.

use std::ffi::c_void;

use bytemuck::Pod;

use super::enqueue::{Common, Mode};
use crate::memory::part::{ORIGIN, Selection, Shape, image_pitches};
use crate::memory::usage::Access;
use crate::sync::lent::Lent;
use crate::{Error, Event, Holds, Part, Pending, Queue, Result, Submitted};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    ToHost,
    ToDevice,
}

impl Queue {
    /// Copies a part of `memory` to `host`.
    #[doc(
        alias = "clEnqueueReadBuffer",
        alias = "clEnqueueReadBufferRect",
        alias = "clEnqueueReadImage"
    )]
    pub fn read<M: Holds<T>, T: Pod>(
        &self,
        memory: &M,
        part: impl Part<M>,
        host: &mut [T],
    ) -> Result<()> {
        // SAFETY: the call blocks, and `host` is borrowed exclusively until it returns.
        unsafe { self.transfer(Mode::BlockInCall, Direction::ToHost, memory, part, host) }.map(drop)
    }

    /// Starts a [`read`](Self::read) into memory such as a `Vec`, which comes back when it is done.
    ///
    /// If the call or the command fails, [`Error::take_host_memory`] gives the memory back.
    pub fn start_read<M: Holds<T>, T: Pod, H>(
        &self,
        memory: &M,
        part: impl Part<M>,
        host: H,
    ) -> Result<Pending<H>>
    where
        H: AsMut<[T]> + Send + 'static,
    {
        let mut host = Lent::new(host);
        let target = host.get().as_mut();
        // SAFETY: `Pending` leaves the memory alone until the command has ended.
        let started =
            unsafe { self.transfer(Mode::Start, Direction::ToHost, memory, part, target) };
        let (event, host) = give_back_on_error(started, host)?;
        Ok(Pending::of_host_memory(Mode::event(event), host))
    }

    /// Enqueues a [`read`](Self::read) with no event. The memory comes back when the queue is finished.
    pub fn submit_read<M: Holds<T>, T: Pod, H>(
        &self,
        memory: &M,
        part: impl Part<M>,
        host: H,
    ) -> Result<Submitted<H>>
    where
        H: AsMut<[T]> + Send + 'static,
    {
        let mut host = Lent::new(host);
        let slice = host.get().as_mut();
        let bytes = size_of_val(slice);
        // SAFETY: `Submitted` leaves the memory alone until the queue has passed the command.
        let submitted =
            unsafe { self.transfer(Mode::Submit, Direction::ToHost, memory, part, slice) };
        let (_, host) = give_back_on_error(submitted, host)?;
        Ok(Submitted::new(self, host, bytes))
    }

    /// Copies `host` to a part of `memory`.
    #[doc(
        alias = "clEnqueueWriteBuffer",
        alias = "clEnqueueWriteBufferRect",
        alias = "clEnqueueWriteImage"
    )]
    pub fn write<M: Holds<T>, T: Pod>(
        &self,
        memory: &mut M,
        part: impl Part<M>,
        host: &[T],
    ) -> Result<()> {
        // SAFETY: the call blocks, and `host` is borrowed until it returns.
        unsafe { self.transfer(Mode::Block, Direction::ToDevice, memory, part, source(host)) }
            .map(drop)
    }

    /// Starts a [`write`](Self::write) from memory such as a `Vec` or an `Arc<[T]>`, which comes back when it is done.
    ///
    /// If the call or the command fails, [`Error::take_host_memory`] gives the memory back.
    pub fn start_write<M: Holds<T>, T: Pod, H>(
        &self,
        memory: &mut M,
        part: impl Part<M>,
        host: H,
    ) -> Result<Pending<H>>
    where
        H: AsRef<[T]> + Send + 'static,
    {
        let mut host = Lent::new(host);
        let slice = source(H::as_ref(host.get()));
        // SAFETY: `Pending` leaves the memory alone until the command has ended.
        let started =
            unsafe { self.transfer(Mode::Start, Direction::ToDevice, memory, part, slice) };
        let (event, host) = give_back_on_error(started, host)?;
        Ok(Pending::of_host_memory(Mode::event(event), host))
    }

    /// Enqueues a [`write`](Self::write) with no event.
    ///
    /// `host` is dropped soon after the command has ended, on a thread of this crate, and at the latest by
    /// [`finish`](Self::finish). If the call fails, [`Error::take_host_memory`] gives it back.
    pub fn submit_write<M: Holds<T>, T: Pod, H>(
        &self,
        memory: &mut M,
        part: impl Part<M>,
        host: H,
    ) -> Result<()>
    where
        H: AsRef<[T]> + Send + 'static,
    {
        let mut host = Lent::new(host);
        let slice = source(H::as_ref(host.get()));
        // Out of order, only an event can show that this command has ended before earlier ones.
        let mode = if self.is_in_order() { Mode::Submit } else { Mode::Start };
        // SAFETY: the lane leaves the memory alone until the command has ended.
        let submitted = unsafe { self.transfer(mode, Direction::ToDevice, memory, part, slice) };
        let (event, host) = give_back_on_error(submitted, host)?;
        self.lane().park(host.erase(), event);
        Ok(())
    }

    /// Starts to write `bytes` to a range that has their length.
    pub(super) fn start_write_of_bytes(
        &self,
        call: &'static str,
        range: &Selection<'_>,
        bytes: Vec<u8>,
    ) -> Result<Event> {
        let mut host = Lent::new(bytes);
        let slice = source(host.get());
        // SAFETY: dropping the `Pending` keeps the memory until the command has ended.
        let started =
            unsafe { self.transfer_part(call, Mode::Start, Direction::ToDevice, range, slice) };
        Ok(Pending::of_host_memory(Mode::event(started?), host).event().clone())
    }

    /// # Safety
    /// Until the command ends, `host` must stay valid and unchanged; and for a read, writable and unread.
    #[inline]
    unsafe fn transfer<M: Holds<T>, T: Pod>(
        &self,
        mode: Mode,
        direction: Direction,
        memory: &M,
        part: impl Part<M>,
        host: *mut [T],
    ) -> Result<Option<Event>> {
        let (call, rect_call) = match direction {
            Direction::ToHost => (M::CALLS.read, "clEnqueueReadBufferRect"),
            Direction::ToDevice => (M::CALLS.write, "clEnqueueWriteBufferRect"),
        };
        let part = part.select(memory).map_err(|rule| Error::value(call, "part", rule))?;
        let call = if matches!(part.shape, Shape::Rect { .. }) { rect_call } else { call };
        let bytes = std::ptr::slice_from_raw_parts_mut(host.cast(), host.len() * size_of::<T>());
        // SAFETY: `bytes` are those of `host`, whose life the caller vouches for.
        unsafe { self.transfer_part(call, mode, direction, &part, bytes) }
    }

    /// # Safety
    /// As for `transfer`.
    unsafe fn transfer_part(
        &self,
        call: &'static str,
        mode: Mode,
        direction: Direction,
        part: &Selection<'_>,
        host: *mut [u8],
    ) -> Result<Option<Event>> {
        part.check_host_len(host.len()).map_err(|rule| Error::value(call, "host", rule))?;
        let access = if direction == Direction::ToHost { Access::Read } else { Access::Write };
        let uses = [("memory", part.object, access)];
        if part.is_empty() {
            return self.enqueue_nothing(call, mode, uses);
        }
        // SAFETY: `enqueue` checks the context and gives `common`, `host` was just found to span the
        // part, and the caller vouches for its life.
        self.enqueue(call, mode, uses, part.object.bytes, |common| unsafe {
            match direction {
                Direction::ToHost => self.call_read(part, host.cast(), common),
                Direction::ToDevice => self.call_write(part, host.cast(), common),
            }
        })
    }

    /// # Safety
    /// The part is of this queue's context, `common` is valid for this queue, and `host` spans the
    /// part and can be written until the command ends.
    #[inline]
    unsafe fn call_read(&self, part: &Selection<'_>, host: *mut c_void, common: Common) -> i32 {
        let Common { blocking, count, list, event } = common;
        let (cl, queue, raw) = (self.cl(), self.as_raw(), part.object.raw());
        let (start, len) = (part.span.start, part.span.len());
        // SAFETY: a selection lies inside its memory, and the caller vouches for the rest.
        unsafe {
            match (&part.shape, part.object.address()) {
                (_, Some(base)) => {
                    let shared = base.add(start).cast();
                    cl.clEnqueueSVMMemcpy(queue, blocking, host, shared, len, count, list, event)
                }
                (Shape::Empty | Shape::Range, _) => cl.clEnqueueReadBuffer(
                    queue, raw, blocking, start, len, host, count, list, event,
                ),
                (Shape::Rect { origin, size, device, host: host_grid }, _) => cl
                    .clEnqueueReadBufferRect(
                        queue,
                        raw,
                        blocking,
                        origin.as_ptr(),
                        ORIGIN.as_ptr(),
                        size.as_ptr(),
                        device.row,
                        device.slice,
                        host_grid.row,
                        host_grid.slice,
                        host,
                        count,
                        list,
                        event,
                    ),
                (Shape::Image { origin, host: layout }, _) => {
                    let (sides, [row, slice]) = (layout.size(), image_pitches(layout));
                    let (at, size) = (origin.as_ptr(), sides.as_ptr());
                    cl.clEnqueueReadImage(
                        queue, raw, blocking, at, size, row, slice, host, count, list, event,
                    )
                }
            }
        }
    }

    /// # Safety
    /// The part is of this queue's context, `common` is valid for this queue, and `host` spans the
    /// part and can be read until the command ends.
    #[inline]
    unsafe fn call_write(&self, part: &Selection<'_>, host: *const c_void, common: Common) -> i32 {
        let Common { blocking, count, list, event } = common;
        let (cl, queue, raw) = (self.cl(), self.as_raw(), part.object.raw());
        let (start, len) = (part.span.start, part.span.len());
        // SAFETY: a selection lies inside its memory, and the caller vouches for the rest.
        unsafe {
            match (&part.shape, part.object.address()) {
                (_, Some(base)) => {
                    let shared = base.add(start).cast();
                    cl.clEnqueueSVMMemcpy(queue, blocking, shared, host, len, count, list, event)
                }
                (Shape::Empty | Shape::Range, _) => cl.clEnqueueWriteBuffer(
                    queue, raw, blocking, start, len, host, count, list, event,
                ),
                (Shape::Rect { origin, size, device, host: host_grid }, _) => cl
                    .clEnqueueWriteBufferRect(
                        queue,
                        raw,
                        blocking,
                        origin.as_ptr(),
                        ORIGIN.as_ptr(),
                        size.as_ptr(),
                        device.row,
                        device.slice,
                        host_grid.row,
                        host_grid.slice,
                        host,
                        count,
                        list,
                        event,
                    ),
                (Shape::Image { origin, host: layout }, _) => {
                    let (sides, [row, slice]) = (layout.size(), image_pitches(layout));
                    let (at, size) = (origin.as_ptr(), sides.as_ptr());
                    cl.clEnqueueWriteImage(
                        queue, raw, blocking, at, size, row, slice, host, count, list, event,
                    )
                }
            }
        }
    }
}

/// A call that does not block fails only if the driver has not taken the pointer, so `host` is free again (rule 8).
#[inline]
fn give_back_on_error<R, H: Send + 'static>(
    result: Result<R>,
    host: Lent<H>,
) -> Result<(R, Lent<H>)> {
    match result {
        Ok(value) => Ok((value, host)),
        Err(error) => Err(error.with_host_memory(host.into_inner())),
    }
}

/// A pointer that is only read through.
#[inline]
fn source<T>(host: &[T]) -> *mut [T] {
    std::ptr::from_ref(host).cast_mut()
}
