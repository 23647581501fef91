//! The part of a queue that outlives it, so that its commands can be waited for without an event each.
//!
//! Each command gets a number after it is enqueued. A checkpoint is a marker that follows every
//! command up to some number, and stands in for the events that those commands lack (rule 5).

use std::collections::VecDeque;
use std::ptr::{null, null_mut};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};

use super::parking::Parking;
use super::{push_pruning, watcher};
use crate::error::check;
use crate::handle::{Handle, lock};
use crate::sys::cl_command_queue;
use crate::{Context, Error, ErrorCode, Event, Result};

const MARKER: &str = "clEnqueueMarkerWithWaitList";

pub(crate) struct Lane {
    state: Mutex<State>,
    /// The number of the newest command.
    newest: AtomicU64,
    /// Every command up to this number has ended.
    passed: AtomicU64,
    /// Whether a command since the last checkpoint may have to be waited for through one.
    needs_checkpoint: AtomicBool,
    pub(super) parking: Parking,
    pub in_order: bool,
    pub context: Context,
}

struct State {
    /// `None` once the program has dropped the queue.
    queue: Option<Handle<cl_command_queue>>,
    /// Those that are not known to have ended, oldest first.
    checkpoints: VecDeque<Checkpoint>,
}

struct Checkpoint {
    /// The marker follows every command up to this number.
    covers: u64,
    marker: Event,
}

impl Lane {
    pub fn new(context: &Context, queue: Handle<cl_command_queue>, in_order: bool) -> Arc<Self> {
        let lane = Arc::new(Self {
            state: Mutex::new(State { queue: Some(queue), checkpoints: VecDeque::new() }),
            newest: AtomicU64::new(0),
            passed: AtomicU64::new(0),
            needs_checkpoint: AtomicBool::new(false),
            parking: Parking::default(),
            in_order,
            context: context.clone(),
        });
        let mut lanes = lock(&context.0.lanes);
        push_pruning(&mut lanes, Arc::downgrade(&lane), |lane| lane.strong_count() > 0);
        lane
    }

    /// The number of the newest command. All up to it are on the driver's queue already.
    #[inline]
    pub fn newest(&self) -> u64 {
        self.newest.load(SeqCst)
    }

    /// Gives a number to a command that the driver has just accepted.
    #[inline]
    pub fn number_command(&self) -> u64 {
        self.newest.fetch_add(1, SeqCst) + 1
    }

    /// Notes that someone may wait for the commands so far, and has no event of theirs.
    #[inline]
    pub fn request_checkpoint(&self) {
        if !self.needs_checkpoint.load(SeqCst) {
            self.needs_checkpoint.store(true, SeqCst);
        }
    }

    /// Call this before enqueueing a command with a wait list, which may hold the queue up for any
    /// time. The commands before it can then be waited for without waiting for it (rule 5).
    pub fn checkpoint_before_waiting(&self) {
        if self.in_order && self.needs_checkpoint.load(SeqCst) {
            // Without it, a later checkpoint still covers those commands.
            let _ = self.add_checkpoint(&mut lock(&self.state));
        }
    }

    /// Records that every command up to `number` has ended.
    #[inline]
    pub fn pass(&self, number: u64) {
        if number > self.passed() {
            self.passed.fetch_max(number, SeqCst);
        }
    }

    /// The number up to which commands are known to have ended, without asking the driver.
    #[inline]
    pub fn passed(&self) -> u64 {
        self.passed.load(SeqCst)
    }

    /// Whether a checkpoint, a finish or a later command shows that this command has ended.
    pub fn has_passed(&self, number: u64) -> bool {
        if number > self.passed() {
            self.remove_ended_checkpoints();
        }
        number <= self.passed()
    }

    /// Asks the driver about the checkpoints, and records how far the lane has come.
    pub fn remove_ended_checkpoints(&self) {
        self.remove_ended(&mut lock(&self.state).checkpoints);
    }

    /// The earliest marker that follows the command `number`, or `None` if that has ended.
    pub fn marker_after(&self, number: u64) -> Result<Option<Event>> {
        let mut state = lock(&self.state);
        self.remove_ended(&mut state.checkpoints);
        if number <= self.passed() {
            return Ok(None);
        }
        let index = state.checkpoints.partition_point(|checkpoint| checkpoint.covers < number);
        let marker = match state.checkpoints.get(index) {
            Some(checkpoint) => checkpoint.marker.clone(),
            None => self.add_checkpoint(&mut state)?,
        };
        state.flush()?;
        Ok(Some(marker))
    }

    fn add_checkpoint(&self, state: &mut State) -> Result<Event> {
        let Some(queue) = &state.queue else {
            let code = ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
            let reason = "a queue was dropped, and its last command has failed";
            return Err(Error::driver(MARKER, code).because(reason));
        };
        self.remove_ended(&mut state.checkpoints);
        self.needs_checkpoint.store(false, SeqCst);
        let covers = self.newest();
        let mut raw = null_mut();
        // SAFETY: the handle keeps the queue alive, the wait list is empty, and `raw` has room.
        let status =
            unsafe { queue.cl.clEnqueueMarkerWithWaitList(queue.raw, 0, null(), &raw mut raw) };
        check(MARKER, status).inspect_err(|_| self.request_checkpoint())?;
        // SAFETY: the call succeeded, so `raw` is a new event of this context with no other owner.
        let marker = unsafe { Event::own(&self.context, raw) };
        state.checkpoints.push_back(Checkpoint { covers, marker: marker.clone() });
        Ok(marker)
    }

    fn remove_ended(&self, checkpoints: &mut VecDeque<Checkpoint>) {
        while let Some(oldest) = checkpoints.pop_front_if(|oldest| oldest.marker.has_ended()) {
            // A marker can fail while the commands before it still run.
            if oldest.marker.has_completed() {
                self.pass(oldest.covers);
            }
        }
    }

    pub fn flush(&self) -> Result<()> {
        lock(&self.state).flush()
    }

    /// Flushes the queue and releases it. A last checkpoint stays in its place.
    pub fn close(&self) {
        let mut state = lock(&self.state);
        let last = self.add_checkpoint(&mut state).and_then(|last| state.flush().map(|()| last));
        // Without a checkpoint the lane keeps the queue, so that one can be tried again later.
        let Ok(last) = last else { return };
        let queue = state.queue.take();
        // A driver may block in the release until the commands end.
        drop(state);
        if self.context.has_unset_user_events() && !last.has_ended() {
            // Rule 9.
            watcher::when_ended(&last, Box::new(move |_| drop(queue)));
        }
    }
}

impl State {
    fn flush(&self) -> Result<()> {
        let Some(queue) = &self.queue else { return Ok(()) };
        // SAFETY: the handle keeps the queue alive.
        check("clFlush", unsafe { queue.cl.clFlush(queue.raw) })
    }
}
