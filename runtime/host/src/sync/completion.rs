//! The end of one command, whether or not it has an event.

use std::sync::Arc;

use super::lane::Lane;
use super::watcher;
use crate::{Event, Result};

/// A command's place on its lane, and its event if it has one.
#[derive(Clone)]
pub(crate) struct Ticket {
    /// The commands up to this number were enqueued before this one. Those between it and `number`
    /// are from other threads, and may be on either side.
    pub follows: u64,
    pub number: u64,
    pub event: Option<Event>,
}

/// A command that may still run.
#[derive(Clone)]
pub(crate) struct Completion {
    pub lane: Arc<Lane>,
    pub ticket: Ticket,
}

impl Completion {
    /// Whether the command is known to have completed or failed.
    pub fn has_ended(&self) -> bool {
        let Ticket { follows, number, event } = &self.ticket;
        let Some(event) = event else { return self.lane.has_passed(*number) };
        let ended = *number <= self.lane.passed() || event.has_ended();
        if ended && self.lane.in_order && event.has_completed() {
            self.lane.pass(*follows);
        }
        ended
    }

    /// Whether the command ends before any that is enqueued on `lane` from now on can start.
    #[inline]
    pub fn is_ordered_by(&self, lane: &Arc<Lane>) -> bool {
        lane.in_order && Arc::ptr_eq(&self.lane, lane)
    }

    /// The event to wait for, or `None` if the command has ended.
    pub fn unfinished_event(&self) -> Result<Option<Event>> {
        match &self.ticket.event {
            Some(event) => Ok((!self.has_ended()).then(|| event.clone())),
            None => self.lane.marker_after(self.ticket.number),
        }
    }
}

/// Drops `value` once every command has ended. If that cannot be shown, it is leaked (rule 8).
pub(crate) fn drop_after(mut commands: Vec<Completion>, value: Box<dyn Send>) {
    while let Some(command) = commands.pop() {
        let event = match command.unfinished_event() {
            Ok(Some(event)) => event,
            Ok(None) => continue,
            Err(_) => return std::mem::forget(value),
        };
        let go_on = move |_| {
            if command.has_ended() { drop_after(commands, value) } else { std::mem::forget(value) }
        };
        return watcher::when_ended(&event, Box::new(go_on));
    }
}
