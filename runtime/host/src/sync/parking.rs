//! Values that commands without an event still use, such as the host memory of a `submit_write`.
//!
//! While anything is parked, the watcher sweeps the lane: it waits for a checkpoint after the oldest
//! value, and drops all that the lane has passed. So memory comes back with no further call (rule 8).

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::lane::Lane;
use super::lent::Lent;
use super::watcher;
use crate::Event;
use crate::handle::lock;

/// A sweep costs a marker and a flush, so it first lets a burst of commands gather.
const SWEEP_DELAY: Duration = Duration::from_micros(250);

#[derive(Default)]
pub(super) struct Parking {
    state: Mutex<State>,
    /// Held while the watcher drops values, so that a finish can wait for that.
    dropping: Mutex<()>,
}

#[derive(Default)]
struct State {
    /// Oldest first.
    slots: VecDeque<Slot>,
    /// How many slots have left the front, which turns a lasting position into an index.
    removed: u64,
    sweep_is_scheduled: bool,
}

struct Slot {
    /// The value is in use until the command of this number has ended.
    number: u64,
    /// `None` if it was dropped ahead of its turn.
    value: Option<Lent<dyn Send>>,
}

impl Drop for Parking {
    /// What is left could not be shown to be out of use.
    fn drop(&mut self) {
        lock(&self.state).slots.drain(..).for_each(std::mem::forget);
    }
}

impl Lane {
    /// Keeps `value` until the commands so far have ended, or until `event` has if that is sooner.
    #[inline]
    pub fn park(self: &Arc<Self>, value: Lent<dyn Send>, event: Option<Event>) {
        let mut state = lock(&self.parking.state);
        let position = state.removed + state.slots.len() as u64;
        state.slots.push_back(Slot { number: self.newest(), value: Some(value) });
        let was_scheduled = std::mem::replace(&mut state.sweep_is_scheduled, true);
        drop(state);
        self.request_checkpoint();
        if !was_scheduled {
            self.clone().schedule_sweep();
        }
        if let Some(event) = event {
            self.clone().drop_early_after(event, position);
        }
    }

    fn drop_early_after(self: Arc<Self>, event: Event, position: u64) {
        let watched = event.clone();
        let drop_value = move |_| {
            if event.has_ended() {
                let _dropping = lock(&self.parking.dropping);
                let value = lock(&self.parking.state).take(position);
                drop(value);
            }
        };
        watcher::when_ended(&watched, Box::new(drop_value));
    }

    /// Drops the values whose commands are known to have ended. None of them is alive on return.
    pub fn release_parked(&self) {
        self.drop_passed();
        if !watcher::is_running_an_action() {
            drop(lock(&self.parking.dropping));
        }
    }

    fn drop_passed(&self) {
        let mut state = lock(&self.parking.state);
        let passed = self.passed();
        let count = state.slots.partition_point(|slot| slot.number <= passed);
        let ended: Vec<Slot> = state.slots.drain(..count).collect();
        state.removed += count as u64;
        // The values are the program's, and their `Drop` may use this queue.
        drop(state);
        drop(ended);
    }

    fn schedule_sweep(self: Arc<Self>) {
        watcher::after_delay(SWEEP_DELAY, Box::new(move || self.start_sweep()));
    }

    fn start_sweep(self: Arc<Self>) {
        let mut state = lock(&self.parking.state);
        let Some(oldest) = state.slots.front().map(|slot| slot.number) else {
            state.sweep_is_scheduled = false;
            return;
        };
        drop(state);
        match self.marker_after(oldest) {
            Ok(Some(marker)) => {
                watcher::when_ended(&marker, Box::new(move |_| self.end_sweep(oldest)));
            }
            Ok(None) | Err(_) => self.end_sweep(oldest),
        }
    }

    fn end_sweep(self: Arc<Self>, oldest: u64) {
        if !self.has_passed(oldest) {
            // The marker failed. A finish, or the next value that is parked, tries again.
            lock(&self.parking.state).sweep_is_scheduled = false;
            return;
        }
        // This comes first, so that sweeps go on even if a value panics when it is dropped.
        self.clone().schedule_sweep();
        let _dropping = lock(&self.parking.dropping);
        self.drop_passed();
    }
}

impl State {
    fn take(&mut self, position: u64) -> Option<Lent<dyn Send>> {
        let index = usize::try_from(position.checked_sub(self.removed)?).ok()?;
        self.slots.get_mut(index)?.value.take()
    }
}
