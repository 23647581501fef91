//! The part of a queue that outlives it, so that its commands can be waited for without an event each.
//!
//! A command is stamped with the lane's epoch after it is enqueued. A fence or a finish closes the epoch, and once it
//! has passed, every command with a stamp up to that epoch has ended.

use std::ptr::{null, null_mut};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};

use super::lent::Lent;
use super::watcher;
use crate::error::check;
use crate::handle::{Handle, lock};
use crate::sys::cl_command_queue;
use crate::{Context, Event, Result};

/// Host memory is parked up to these limits before a fence is spent on freeing it.
const MOST_PARKED: usize = 256;
const MOST_PARKED_BYTES: usize = 1 << 20;

pub(crate) struct Lane {
    end: Mutex<End>,
    epoch: AtomicU64,
    passed: AtomicU64,
    parked: Mutex<Parked>,
    pub context: Context,
}

enum End {
    Open(Handle<cl_command_queue>),
    /// The queue is gone. Its commands end before this marker does, or have ended if there is none.
    Closed(Option<Event>),
}

/// What commands need, and no event keeps for them.
#[derive(Default)]
struct Parked {
    memory: Vec<Lent<dyn Send>>,
    bytes: usize,
}

/// The point after all that was enqueued on a lane so far.
pub(crate) struct Fence {
    lane: Arc<Lane>,
    epoch: u64,
    pub marker: Option<Event>,
}

impl Fence {
    pub fn is_open(&self) -> bool {
        self.marker.as_ref().is_some_and(|marker| marker.outcome().is_none())
    }

    /// Records that the marker has completed.
    pub fn pass(&self) {
        self.lane.passed.fetch_max(self.epoch, SeqCst);
    }
}

impl Lane {
    pub fn new(context: &Context, queue: Handle<cl_command_queue>) -> Arc<Self> {
        let (end, parked) = (Mutex::new(End::Open(queue)), Mutex::default());
        let lane = Arc::new(Self {
            end,
            epoch: 1.into(),
            passed: 0.into(),
            parked,
            context: context.clone(),
        });
        let mut lanes = lock(&context.0.lanes);
        lanes.retain(|lane| lane.strong_count() > 0);
        lanes.push(Arc::downgrade(&lane));
        lane
    }

    #[inline]
    pub fn stamp(&self) -> u64 {
        self.epoch.load(SeqCst)
    }

    /// Whether the commands of this stamp are known to have ended.
    pub fn has_passed(&self, stamp: u64) -> bool {
        stamp <= self.passed.load(SeqCst)
            || matches!(&*lock(&self.end), End::Closed(last) if last.iter().all(|last| matches!(last.outcome(), Some(Ok(())))))
    }

    pub fn fence(self: &Arc<Self>) -> Result<Fence> {
        let epoch = self.epoch.fetch_add(1, SeqCst);
        let marker = match &*lock(&self.end) {
            End::Open(queue) => Some(self.marker(queue)?),
            End::Closed(last) => last.clone(),
        };
        Ok(Fence { lane: self.clone(), epoch, marker })
    }

    fn marker(&self, queue: &Handle<cl_command_queue>) -> Result<Event> {
        let mut event = null_mut();
        // SAFETY: the queue is alive, and the event that the marker makes is this function's.
        unsafe {
            check(
                "clEnqueueMarkerWithWaitList",
                queue.cl.clEnqueueMarkerWithWaitList(queue.raw, 0, null(), &raw mut event),
            )?;
            let event = Event::own(&self.context, event);
            check("clFlush", queue.cl.clFlush(queue.raw)).map(|()| event)
        }
    }

    pub fn flush(&self) -> Result<()> {
        match &*lock(&self.end) {
            // SAFETY: the queue is alive.
            End::Open(queue) => check("clFlush", unsafe { queue.cl.clFlush(queue.raw) }),
            End::Closed(_) => Ok(()),
        }
    }

    /// Runs `finish`, whose success shows that every command so far has ended.
    pub fn drain(&self, finish: impl FnOnce() -> Result<()>) -> Result<()> {
        // Should `finish` fail, the memory may still be in use.
        let parked = std::mem::ManuallyDrop::new(std::mem::take(&mut *lock(&self.parked)));
        let epoch = self.epoch.fetch_add(1, SeqCst);
        finish()?;
        self.passed.fetch_max(epoch, SeqCst);
        drop(std::mem::ManuallyDrop::into_inner(parked));
        Ok(())
    }

    /// Keeps `memory` until the commands that have been enqueued so far have ended.
    #[inline]
    pub fn park(self: &Arc<Self>, memory: Lent<dyn Send>, bytes: usize) {
        let mut parked = lock(&self.parked);
        if parked.memory.is_empty() {
            parked.memory.reserve(MOST_PARKED);
        }
        parked.memory.push(memory);
        parked.bytes = parked.bytes.saturating_add(bytes);
        let full = parked.memory.len() >= MOST_PARKED || parked.bytes >= MOST_PARKED_BYTES;
        drop(parked);
        if full {
            self.unpark();
        }
    }

    /// Frees the parked memory as soon as it can be.
    pub fn unpark(self: &Arc<Self>) {
        let parked = std::mem::take(&mut *lock(&self.parked));
        if !parked.memory.is_empty() {
            drop_after(self.fence().map(|fence| vec![fence]), Box::new(parked));
        }
    }

    /// Releases the queue, and leaves a marker in its place.
    pub fn close(self: &Arc<Self>) {
        let mut end = lock(&self.end);
        if let End::Open(queue) = &*end {
            let last = self.marker(queue).ok();
            // SAFETY: the queue is alive.
            if last.is_some() || unsafe { queue.cl.clFinish(queue.raw) } == 0 {
                let open = std::mem::replace(&mut *end, End::Closed(last));
                // A driver may block in the release until the commands end.
                drop(end);
                drop(open);
                self.unpark();
                return;
            }
        }
        drop(end);
        self.unpark();
    }
}

/// Drops `memory` once every fence has passed. If that cannot be shown, it is leaked.
pub(crate) fn drop_after(fences: Result<Vec<Fence>>, memory: Box<dyn Send>) {
    let Ok(mut fences) = fences else { return std::mem::forget(memory) };
    let Some(fence) = fences.pop() else { return drop(memory) };
    match fence.marker.as_ref().map(|marker| (marker.clone(), marker.outcome())) {
        None | Some((_, Some(Ok(())))) => drop_after(Ok(fences), memory),
        // A marker can fail while commands before it still run.
        Some((_, Some(Err(_)))) => std::mem::forget(memory),
        Some((marker, None)) => {
            let _ = watcher::internal(
                &marker,
                Box::new(|outcome| drop_after(outcome.map(|()| fences), memory)),
            );
        }
    }
}
