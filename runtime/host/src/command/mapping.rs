//! One mapping, from its claim to its unmap.

use std::ffi::c_void;
use std::ptr::{NonNull, null_mut};
use std::sync::Arc;

use clspec_image::Layout;

use super::enqueue::{Common, Mode};
use super::shadow::Shadow;
use crate::api::{ErrorCode, MapFlags, MemFlags};
use crate::handle::lock;
use crate::memory::object::Object;
use crate::memory::part::{Selection, Shape};
use crate::memory::usage::Access;
use crate::sync::completion::Completion;
use crate::{Error, Event, Memory, Queue, Result};

/// A claim on memory, and the driver's mapping of it once there is one.
pub(crate) struct Mapping {
    queue: Queue,
    object: Object,
    access: Access,
    /// What the driver's map returned, until the unmap is enqueued. An empty part has none.
    mapped_at: Option<NonNull<u8>>,
    /// The bytes from the first that is mapped to the last.
    len: usize,
    /// What the host uses in place of the driver's memory.
    shadow: Option<Shadow>,
    /// The map, and later the unmap, which later uses of the memory must follow (rule 3).
    last_command: Option<Completion>,
}

// SAFETY: OpenCL lets any thread use and unmap a mapping, and the shadow is owned as a box would be.
unsafe impl Send for Mapping {}
// SAFETY: a shared reference only reads the mapped bytes.
unsafe impl Sync for Mapping {}

impl Mapping {
    /// Where the host finds the first byte. It dangles if the part is empty.
    #[inline]
    pub fn address(&self) -> NonNull<u8> {
        self.shadow.as_ref().map(Shadow::address).or(self.mapped_at).unwrap_or(NonNull::dangling())
    }

    /// # Safety
    /// The map has completed.
    #[inline]
    pub unsafe fn bytes(&self) -> &[u8] {
        // SAFETY: `len` bytes are mapped at the address, and the claim keeps out all that could write them.
        unsafe { std::slice::from_raw_parts(self.address().as_ptr(), self.len) }
    }

    /// # Safety
    /// The map has completed, and is writable.
    #[inline]
    pub unsafe fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: `len` bytes are mapped at the address, and a writable mapping's claim keeps out all else.
        unsafe { std::slice::from_raw_parts_mut(self.address().as_ptr(), self.len) }
    }

    /// Makes the contents available at [`address`](Self::address).
    ///
    /// # Safety
    /// The map has completed.
    pub(super) unsafe fn prepare(&mut self) {
        if let (Some(shadow), Some(mapped)) = (&mut self.shadow, self.mapped_at) {
            // SAFETY: the shadow has the mapping's layout, and the claim keeps writers out.
            unsafe { shadow.load(mapped) };
        }
    }

    /// Unmaps, and gives an event that follows the host's writes.
    pub(super) fn unmap(&mut self) -> Result<Event> {
        match self.enqueue_unmap()? {
            Some(event) => Ok(event),
            None => self
                .queue
                .enqueue_nothing("clEnqueueUnmapMemObject", Mode::Start, [])
                .map(Mode::event),
        }
    }

    /// Gives the unmap's event if that is on the mapping's own queue. Only a mapping that has
    /// written nothing can go to another, where its unmap may wait for any time.
    fn enqueue_unmap(&mut self) -> Result<Option<Event>> {
        let Some(mapped) = self.mapped_at.take() else { return Ok(None) };
        self.len = 0;
        if let Some(shadow) = self.shadow.take() {
            // SAFETY: only a writable mapping has a shadow, and its claim keeps all else out.
            unsafe { shadow.store(mapped) };
        }
        // SAFETY: the map returned this address, which has just been taken out of reach for good.
        let (event, unmap) = unsafe { self.queue.unmap_address(&self.object, mapped) }?;
        let is_on_own_queue = Arc::ptr_eq(&unmap.lane, self.queue.lane());
        self.last_command = Some(unmap);
        Ok(is_on_own_queue.then_some(event))
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        let _ = self.enqueue_unmap();
        let running = self.last_command.as_ref().map(|command| (&command.lane, &command.ticket));
        self.object.release(self.access, running);
    }
}

/// What a map call returns.
#[derive(Clone, Copy)]
struct Placement {
    address: *mut c_void,
    row_pitch: usize,
    slice_pitch: usize,
}

impl Queue {
    /// Claims a part of an `M`, and enqueues its map. The mapping cannot be used until the event has completed.
    pub(crate) fn start_mapping<M: Memory>(
        &self,
        writable: bool,
        part: &Selection<'_>,
    ) -> Result<(Mapping, M::Extent, Event)> {
        let (call, object) = (M::CALLS.map, part.object);
        // NVIDIA's driver does not count mappings of shared virtual memory, so the first unmap would end them all.
        let is_exclusive = writable || object.address().is_some();
        let access = if is_exclusive { Access::MapWrite } else { Access::MapRead };
        self.check_wait_list(call)?;
        self.context().check_owns(call, "memory", object.context())?;
        let mut hazards = Vec::new();
        object.claim(call, "memory", access, &mut hazards)?;
        let mut mapping = Mapping {
            queue: self.clone(),
            object: object.clone(),
            access,
            mapped_at: None,
            len: 0,
            shadow: None,
            last_command: None,
        };
        if part.is_empty() {
            let no_layout = || Error::value(call, "part", "an empty region cannot be mapped");
            let extent = M::EMPTY_EXTENT.ok_or_else(no_layout)?;
            return Ok((
                mapping,
                extent,
                Mode::event(self.enqueue_nothing(call, Mode::Start, [])?),
            ));
        }

        let earlier = self.events_to_follow(&hazards)?;
        let flags = map_flags(object, writable)?;
        let (placement, event) =
            self.after(&earlier).enqueue_map(call, flags, part, &mut mapping)?;
        let layout = match &part.shape {
            Shape::Image { host, .. } => {
                let layout = host.with_pitches(placement.row_pitch, placement.slice_pitch);
                let failure = |error| Error::driver(call, ErrorCode::MAP_FAILURE).because(error);
                Some(layout.map_err(failure)?)
            }
            _ => None,
        };
        let bytes = layout.map_or(part.span.len(), |layout| layout.byte_len());
        if let Some(layout) = layout.filter(|layout| writable && spans_other_pixels(part, layout)) {
            let no_memory = || Error::driver(call, ErrorCode::OUT_OF_HOST_MEMORY).lacking(bytes);
            mapping.shadow = Some(Shadow::new(layout).ok_or_else(no_memory)?);
        }
        mapping.len = bytes;
        let extent = M::extent(placement.address.addr(), bytes, layout);
        Ok((mapping, extent.map_err(|fault| Error::unsupported(call, fault))?, event))
    }

    /// Enqueues the map, and records it in `mapping` and among the allocation's open maps.
    fn enqueue_map(
        &self,
        call: &'static str,
        flags: MapFlags,
        part: &Selection<'_>,
        mapping: &mut Mapping,
    ) -> Result<(Placement, Event)> {
        let mut placement = Placement { address: null_mut(), row_pitch: 0, slice_pitch: 0 };
        let mut open_maps = None;
        let (event, map) = self.start_claimed(call, part.object.bytes, |common| {
            let locked = lock(&part.object.root.open_maps);
            // SAFETY: the caller has checked the part's context, and `start_claimed` gives `common`.
            let status = unsafe { self.call_map(flags, part, common, &mut placement) };
            // After a failure the lock must be free, because a hook that frees memory may map.
            open_maps = ErrorCode::check(status).ok().map(|()| locked);
            status
        })?;
        mapping.last_command = Some(map);
        let (Some(address), Some(mut open_maps)) =
            (NonNull::new(placement.address.cast()), open_maps)
        else {
            let error = Error::driver(call, ErrorCode::MAP_FAILURE);
            return Err(error.because("the driver returned no address"));
        };
        open_maps.add(address, event.clone());
        mapping.mapped_at = Some(address);
        Ok((placement, event))
    }

    /// # Safety
    /// The part is of this queue's context and not empty, and `common` is valid for this queue.
    unsafe fn call_map(
        &self,
        flags: MapFlags,
        part: &Selection<'_>,
        Common { count, list, event, .. }: Common,
        placement: &mut Placement,
    ) -> i32 {
        let (cl, queue, raw, flags) = (self.cl(), self.as_raw(), part.object.raw(), flags.0);
        let (start, len) = (part.span.start, part.span.len());
        let mut status = 0;
        let error = &raw mut status;
        placement.address = match (&part.shape, part.object.address()) {
            (Shape::Image { origin, host }, _) => {
                let sides = host.size();
                let (at, size) = (origin.as_ptr(), sides.as_ptr());
                let (row, slice) = (&raw mut placement.row_pitch, &raw mut placement.slice_pitch);
                // SAFETY: the region lies inside the image, and every output has room.
                unsafe {
                    cl.clEnqueueMapImage(
                        queue, raw, 0, flags, at, size, row, slice, count, list, event, error,
                    )
                }
            }
            (_, Some(base)) => {
                let at = base.wrapping_add(start).cast();
                // SAFETY: `len` bytes from `at` lie inside the shared allocation.
                status =
                    unsafe { cl.clEnqueueSVMMap(queue, 0, flags, at, len, count, list, event) };
                at
            }
            // SAFETY: the range lies inside the buffer, and `error` has room.
            (_, None) => unsafe {
                cl.clEnqueueMapBuffer(queue, raw, 0, flags, start, len, count, list, event, error)
            },
        };
        status
    }
}

/// `WRITE` alone also gives the current contents, and is all that `HOST_WRITE_ONLY` memory allows.
fn map_flags(object: &Object, writable: bool) -> Result<MapFlags> {
    if !writable {
        return Ok(MapFlags::READ);
    }
    let is_write_only = object.mem_flags()?.contains(MemFlags::HOST_WRITE_ONLY);
    Ok(if is_write_only { MapFlags::WRITE } else { MapFlags::READ | MapFlags::WRITE })
}

/// Whether a mapping of `part` with this layout has gaps that may hold something other than the driver's padding.
fn spans_other_pixels(part: &Selection<'_>, mapped: &Layout) -> bool {
    let is_whole_allocation = part.object.is_root() && part.host_len() == part.object.bytes;
    mapped.byte_len() > part.host_len() && !is_whole_allocation
}
