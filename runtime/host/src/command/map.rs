//! Mapping and unmapping.

use std::ptr::{NonNull, null_mut};

use clspec_image::Layout;

use super::enqueue::{Common, Mode};
use super::mapped::{Mapped, MappedMut};
use crate::api::{ErrorCode, MapFlags};
use crate::memory::object::Object;
use crate::memory::part::{Selection, Shape};
use crate::memory::usage::Access;
use crate::sync::lane::Fence;
use crate::{Error, Event, Memory, Part, Pending, Queue, Result};

/// A claim on memory, and the driver's mapping of it once there is one.
pub(crate) struct Mapping {
    queue: Queue,
    object: Object,
    access: Access,
    /// The address and the map's event, until the unmap is enqueued.
    open: Option<(NonNull<u8>, Event)>,
    /// The map waits for these, so they have passed once it has completed.
    fences: Vec<Fence>,
    enqueued: bool,
}

// SAFETY: any thread may use and unmap a mapping.
unsafe impl Send for Mapping {}
// SAFETY: a shared reference gives only the address.
unsafe impl Sync for Mapping {}

impl Mapping {
    #[inline]
    pub fn address(&self) -> NonNull<u8> {
        self.open.as_ref().expect("a guard has an open mapping").0
    }

    fn event(&self) -> &Event {
        &self.open.as_ref().expect("a guard has an open mapping").1
    }

    pub fn unmap(&mut self, mode: Mode) -> Result<Option<Event>> {
        let Some((address, mapped)) = self.open.take() else { return Ok(None) };
        let outcome = mapped.outcome();
        if let Some(Ok(())) = outcome {
            self.fences.iter().for_each(Fence::pass);
        }
        let queue = self.queue.after(outcome.is_none().then_some(&mapped));
        let (cl, raw, address, shared) =
            (queue.cl(), queue.as_raw(), address.as_ptr().cast(), self.object.address().is_some());
        let call = if shared { "clEnqueueSVMUnmap" } else { "clEnqueueUnmapMemObject" };
        // SAFETY: the map returned this address, and the guard that lent it out is gone.
        queue.enqueue(call, mode, [], 0, |Common { count, list, event, .. }| unsafe {
            if shared {
                cl.clEnqueueSVMUnmap(raw, address, count, list, event)
            } else {
                cl.clEnqueueUnmapMemObject(raw, self.object.raw(), address, count, list, event)
            }
        })
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        let _ = self.unmap(Mode::Submit);
        self.object.release(self.access, self.enqueued.then(|| self.queue.lane()));
    }
}

impl Queue {
    /// Lets the host read a range or a region in place, until the guard is dropped.
    ///
    /// If another queue, or this one out of order, has unfinished commands that write the memory, the map first waits
    /// for all that has been enqueued there so far.
    #[doc(alias = "clEnqueueMapBuffer", alias = "clEnqueueMapImage", alias = "clEnqueueSVMMap")]
    pub fn map<'a, M: Memory>(&self, memory: &'a M, part: impl Part<M>) -> Result<Mapped<'a, M>> {
        let mapped = self.map_as(Access::MapRead, memory, part)?;
        mapped.mapping.event().wait().map_err(|error| error.during(M::CALLS.map))?;
        Ok(mapped)
    }

    /// As [`map`](Self::map), to read and write. It waits for the commands that read the memory as well.
    pub fn map_mut<'a, M: Memory>(
        &self,
        memory: &'a mut M,
        part: impl Part<M>,
    ) -> Result<MappedMut<'a, M>> {
        let mapped = self.map_as(Access::MapWrite, memory, part)?;
        mapped.mapping.event().wait().map_err(|error| error.during(M::CALLS.map))?;
        Ok(MappedMut(mapped))
    }

    /// Starts a [`map`](Self::map). The memory counts as mapped from now on, but the guard comes only on completion.
    ///
    /// ```compile_fail,E0608
    /// # use clspec::prelude::*;
    /// # fn early(queue: &Queue, buffer: &Buffer<u8>) -> clspec::Result<u8> {
    /// Ok(queue.start_map(buffer, ..)?[0])
    /// # }
    /// ```
    pub fn start_map<'a, M: Memory>(
        &self,
        memory: &'a M,
        part: impl Part<M>,
    ) -> Result<Pending<Mapped<'a, M>>> {
        let mapped = self.map_as(Access::MapRead, memory, part)?;
        Ok(Pending::hiding(mapped.mapping.event().clone(), mapped))
    }

    /// Starts a [`map_mut`](Self::map_mut).
    pub fn start_map_mut<'a, M: Memory>(
        &self,
        memory: &'a mut M,
        part: impl Part<M>,
    ) -> Result<Pending<MappedMut<'a, M>>> {
        let mapped = self.map_as(Access::MapWrite, memory, part)?;
        Ok(Pending::hiding(mapped.mapping.event().clone(), MappedMut(mapped)))
    }

    /// The guard must not reach the user before its event has completed.
    fn map_as<'a, M: Memory>(
        &self,
        access: Access,
        memory: &'a M,
        part: impl Part<M>,
    ) -> Result<Mapped<'a, M>> {
        let call = M::CALLS.map;
        let part = part
            .select(memory)
            .and_then(Selection::without_gaps)
            .map_err(|rule| Error::value(call, "part", rule))?;
        let (mapping, layout) = self.map_part(call, access, &part)?;
        let len = layout.map_or(part.span.len(), |layout| layout.byte_len());
        let extent = M::extent(mapping.address().addr().get(), len, layout)
            .map_err(|fault| Error::unsupported(call, fault))?;
        Ok(Mapped::new(mapping, extent))
    }

    fn map_part(
        &self,
        call: &'static str,
        access: Access,
        part: &Selection<'_>,
    ) -> Result<(Mapping, Option<Layout>)> {
        let object = part.object;
        let flags =
            if access.writes() { MapFlags::READ | MapFlags::WRITE } else { MapFlags::READ }.0;
        // NVIDIA's driver does not count these mappings, so the first unmap would end them all.
        let access = if object.address().is_some() { Access::MapWrite } else { access };
        self.context().check_owns(call, "memory", object.context())?;
        object.claim(call, "memory", access)?;
        let mut mapping = Mapping {
            queue: self.clone(),
            object: object.clone(),
            access,
            open: None,
            fences: Vec::new(),
            enqueued: false,
        };
        mapping.fences = self.fences(object, access)?;

        let (cl, queue, raw, start, len) =
            (self.cl(), self.as_raw(), object.raw(), part.span.start, part.span.len());
        let (mut address, mut row, mut slice) = (null_mut(), 0, 0);
        let fenced = self.after(mapping.fences.iter().filter_map(|fence| fence.marker.as_ref()));
        // SAFETY: the part lies inside the memory, which is of this context.
        let event = fenced.enqueue(
            call,
            Mode::Start,
            [],
            object.bytes,
            |Common { count, list, event, .. }| unsafe {
                let mut status = 0;
                address = match (&part.shape, object.address()) {
                    (Shape::Image { origin, host }, _) => {
                        let (origin, size) = (origin.as_ptr(), host.size());
                        cl.clEnqueueMapImage(
                            queue,
                            raw,
                            0,
                            flags,
                            origin,
                            size.as_ptr(),
                            &mut row,
                            &mut slice,
                            count,
                            list,
                            event,
                            &mut status,
                        )
                    }
                    (_, Some(at)) => {
                        status = cl.clEnqueueSVMMap(
                            queue,
                            0,
                            flags,
                            at.add(start).cast(),
                            len,
                            count,
                            list,
                            event,
                        );
                        at.add(start).cast()
                    }
                    (_, None) => cl.clEnqueueMapBuffer(
                        queue,
                        raw,
                        0,
                        flags,
                        start,
                        len,
                        count,
                        list,
                        event,
                        &mut status,
                    ),
                };
                status
            },
        )?;
        mapping.enqueued = true;
        let null = || {
            Error::driver(call, ErrorCode::MAP_FAILURE).because("the driver returned no address")
        };
        mapping.open = Some((NonNull::new(address.cast()).ok_or_else(null)?, Mode::event(event)));
        let Shape::Image { host, .. } = &part.shape else { return Ok((mapping, None)) };
        let layout = host
            .with_pitches(row, slice)
            .map_err(|error| Error::driver(call, ErrorCode::MAP_FAILURE).because(error))?;
        Ok((mapping, Some(layout)))
    }
}
