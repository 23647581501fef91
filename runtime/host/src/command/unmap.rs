//! Enqueueing an unmap, when the driver may not be able to tell which mapping is meant (rule 4).
//!
//! An unmap names only an address, and read mappings of the same bytes usually share one. PoCL frees
//! the oldest mapping at that address, even if its map has yet to run. So an unmap waits for every
//! unfinished map at its address. It does that on a spare queue, so as not to hold up the program's.

use std::collections::BTreeMap;
use std::ptr::NonNull;

use super::enqueue::Common;
use crate::handle::lock;
use crate::memory::object::Object;
use crate::sync::completion::Completion;
use crate::{CommandQueueProperties, Event, Queue, Result};

/// The mappings of one allocation that have not been unmapped, by address.
///
/// Its lock is held while a map or an unmap is enqueued, so that it always agrees with the driver.
#[derive(Default)]
pub(crate) struct OpenMaps(BTreeMap<usize, AtAddress>);

#[derive(Default)]
struct AtAddress {
    open: usize,
    /// The maps that no unmap has yet waited for or seen to have ended.
    maps: Vec<Event>,
    spare: Option<Spare>,
}

/// An in-order queue for the unmaps that must wait.
struct Spare {
    queue: Queue,
    last_unmap: Event,
}

impl OpenMaps {
    pub(super) fn add(&mut self, address: NonNull<u8>, map: Event) {
        let shared = self.0.entry(address.addr().get()).or_default();
        shared.open += 1;
        shared.maps.push(map);
    }
}

impl Queue {
    /// Enqueues the unmap of a mapping that was made on this queue. The completion's lane says where it went.
    ///
    /// # Safety
    /// A map of `object` returned `address`. This is its only unmap, and the address is not used again.
    pub(super) unsafe fn unmap_address(
        &self,
        object: &Object,
        address: NonNull<u8>,
    ) -> Result<(Event, Completion)> {
        let key = address.addr().get();
        let mut open_maps = lock(&object.root.open_maps);
        let mut shared = open_maps.0.remove(&key).unwrap_or_default();
        shared.open = shared.open.saturating_sub(1);
        // SAFETY: the caller vouches for the address.
        let unmapped = unsafe { self.unmap_after_maps(object, address, &mut shared) };
        if shared.open > 0 {
            open_maps.0.insert(key, shared);
        }
        unmapped
    }

    /// # Safety
    /// As for `unmap_address`.
    unsafe fn unmap_after_maps(
        &self,
        object: &Object,
        address: NonNull<u8>,
        shared: &mut AtAddress,
    ) -> Result<(Event, Completion)> {
        shared.maps.retain(|map| !map.has_ended());
        shared.spare.take_if(|spare| spare.last_unmap.has_ended());
        // If this is the only mapping left, then an unfinished map is its own.
        let waits_for_others =
            shared.spare.is_some() || (shared.open > 0 && !shared.maps.is_empty());
        let queue = match &shared.spare {
            Some(spare) => spare.queue.clone(),
            None if waits_for_others => Self::with_properties(
                self.context(),
                self.device(),
                CommandQueueProperties::empty(),
            )?,
            None => self.clone(),
        };

        let (cl, raw, memory) = (queue.cl(), queue.as_raw(), object.raw());
        let (pointer, is_svm) = (address.as_ptr().cast(), object.address().is_some());
        let call = if is_svm { "clEnqueueSVMUnmap" } else { "clEnqueueUnmapMemObject" };
        // SAFETY: the caller promises that a map of `object` returned the pointer, and has finished with it.
        let unmap = |Common { count, list, event, .. }| unsafe {
            if is_svm {
                cl.clEnqueueSVMUnmap(raw, pointer, count, list, event)
            } else {
                cl.clEnqueueUnmapMemObject(raw, memory, pointer, count, list, event)
            }
        };
        let (event, completion) = queue.after(&shared.maps).start_claimed(call, 0, unmap)?;
        shared.maps.clear();
        if waits_for_others {
            event.flush();
            shared.spare = Some(Spare { queue, last_unmap: event.clone() });
        }
        Ok((event, completion))
    }
}
