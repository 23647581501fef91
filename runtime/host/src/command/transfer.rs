//! Reads and writes between the host's memory and the device's.

use std::ffi::c_void;

use bytemuck::Pod;

use super::enqueue::{Common, Mode};
use crate::memory::part::{ORIGIN, Selection, Shape, image_pitches};
use crate::memory::usage::Access;
use crate::sync::lent::Lent;
use crate::{Error, Event, Holds, Part, Pending, Queue, Result, Submitted};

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
        // Only an event shows that a wait list has failed, on some drivers.
        let mode = if self.waits.events.is_empty() { Mode::BlockInCall } else { Mode::Block };
        // SAFETY: the call blocks, and `host` is borrowed until it returns.
        unsafe { self.transfer(mode, Access::Read, memory, part, host) }.map(drop)
    }

    /// Starts a [`read`](Self::read) into memory such as a `Vec`, which comes back when it is done.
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
        // SAFETY: `Pending` leaves the memory alone until the command has ended.
        let event =
            unsafe { self.transfer(Mode::Start, Access::Read, memory, part, host.get().as_mut()) }?;
        Ok(Pending::holding(Mode::event(event), host))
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
        unsafe { self.transfer(Mode::Submit, Access::Read, memory, part, slice) }?;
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
        unsafe { self.transfer(Mode::Block, Access::Write, memory, part, source(host)) }.map(drop)
    }

    /// Starts a [`write`](Self::write) from memory such as a `Vec` or an `Arc<[T]>`, which comes back when it is done.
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
        // SAFETY: `Pending` leaves the memory alone until the command has ended.
        let event = unsafe {
            self.transfer(Mode::Start, Access::Write, memory, part, source(H::as_ref(host.get())))
        }?;
        Ok(Pending::holding(Mode::event(event), host))
    }

    /// Enqueues a [`write`](Self::write) with no event. The queue drops `host` some time after the command has ended.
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
        let slice = H::as_ref(host.get());
        let bytes = size_of_val(slice);
        // SAFETY: the lane leaves the memory alone until the queue has passed the command.
        unsafe { self.transfer(Mode::Submit, Access::Write, memory, part, source(slice)) }?;
        self.lane().park(host.erase(), bytes);
        Ok(())
    }

    /// # Safety
    /// Until the command ends, `host` must stay valid and unchanged; and for a read, writable and unread.
    #[inline]
    unsafe fn transfer<M: Holds<T>, T: Pod>(
        &self,
        mode: Mode,
        access: Access,
        memory: &M,
        part: impl Part<M>,
        host: *mut [T],
    ) -> Result<Option<Event>> {
        let call = if access.writes() { M::CALLS.write } else { M::CALLS.read };
        let part = part.select(memory).map_err(|rule| Error::value(call, "part", rule))?;
        let call = match (&part.shape, access.writes()) {
            (Shape::Rect { .. }, true) => "clEnqueueWriteBufferRect",
            (Shape::Rect { .. }, false) => "clEnqueueReadBufferRect",
            _ => call,
        };
        part.check_host_len(host.len() * size_of::<T>())
            .map_err(|rule| Error::value(call, "host", rule))?;
        // SAFETY: the host's memory covers the part, and the caller vouches for its life.
        unsafe { self.transfer_bytes(call, mode, access, &part, host.cast()) }
    }

    /// # Safety
    /// As for `transfer`, and `host` spans the part's host side.
    unsafe fn transfer_bytes(
        &self,
        call: &'static str,
        mode: Mode,
        access: Access,
        part: &Selection<'_>,
        host: *mut c_void,
    ) -> Result<Option<Event>> {
        let (cl, queue, object, write) = (self.cl(), self.as_raw(), part.object, access.writes());
        let (raw, start, len) = (object.raw(), part.span.start, part.span.len());
        // SAFETY: the part lies inside the memory, which `enqueue` shows to be of this context.
        self.enqueue(call, mode, [("memory", object, access)], object.bytes, |it| unsafe {
            let Common { blocking, count, list, event } = it;
            macro_rules! either {
                ($read:ident, $write:ident, $($argument:expr),*) => {
                    if write {
                        cl.$write(queue, raw, blocking, $($argument,)* host, count, list, event)
                    } else {
                        cl.$read(queue, raw, blocking, $($argument,)* host, count, list, event)
                    }
                };
            }
            match (&part.shape, object.address()) {
                (_, Some(address)) => {
                    let shared = address.add(start).cast();
                    let (to, from) = if write { (shared, host) } else { (host, shared) };
                    cl.clEnqueueSVMMemcpy(queue, blocking, to, from, len, count, list, event)
                }
                (Shape::Range, _) => either!(clEnqueueReadBuffer, clEnqueueWriteBuffer, start, len),
                (Shape::Rect { origin, size, device, host: grid }, _) => either!(
                    clEnqueueReadBufferRect,
                    clEnqueueWriteBufferRect,
                    origin.as_ptr(),
                    ORIGIN.as_ptr(),
                    size.as_ptr(),
                    device.row,
                    device.slice,
                    grid.row,
                    grid.slice
                ),
                (Shape::Image { origin, host: layout }, _) => {
                    let (size, [row, slice]) = (layout.size(), image_pitches(layout));
                    either!(
                        clEnqueueReadImage,
                        clEnqueueWriteImage,
                        origin.as_ptr(),
                        size.as_ptr(),
                        row,
                        slice
                    )
                }
            }
        })
    }
}

/// A pointer that is only read through.
#[inline]
fn source<T>(host: &[T]) -> *mut [T] {
    std::ptr::from_ref(host).cast_mut()
}
