//! The one path by which a command reaches the driver, and so where `docs/hazards.md` is enforced.

use std::ptr::null_mut;
use std::sync::Arc;
use std::time::Duration;

use crate::api::ErrorCode;
use crate::handle::{Handle, counted_list};
use crate::memory::object::Object;
use crate::memory::usage::Access;
use crate::sync::completion::{Completion, Ticket};
use crate::sync::lane::Lane;
use crate::sync::lent::Lent;
use crate::sys::cl_event;
use crate::{Error, Event, Queue, Result, UserEvent};

/// How a call relates to its command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Returns when the command's event has completed.
    Block,
    /// Blocks, and needs no event, because the driver's call returns only when the command has completed.
    BlockInCall,
    /// Returns at once, with an event.
    Start,
    /// Returns at once, with nothing.
    Submit,
}

impl Mode {
    /// The event of a command that was enqueued with [`Mode::Start`].
    #[inline]
    pub fn event(event: Option<Event>) -> Event {
        event.expect("a started command has an event")
    }

    /// Turns the event of a started command into the result of this mode.
    pub(super) fn conclude(self, call: &'static str, event: Event) -> Result<Option<Event>> {
        match self {
            Self::Start => Ok(Some(event)),
            Self::Submit => Ok(None),
            Self::Block | Self::BlockInCall => {
                event.wait().map(|()| None).map_err(|error| error.during(call))
            }
        }
    }
}

/// The arguments that every enqueue call has.
#[derive(Clone, Copy)]
pub(crate) struct Common {
    pub blocking: u32,
    pub count: u32,
    pub list: *const cl_event,
    pub event: *mut cl_event,
}

/// An argument's name, its memory, and what the command does to that.
pub(crate) type Use<'a> = (&'a str, &'a Object, Access);

/// The claims of one call, which end when this is dropped.
pub(super) struct Claims<'q, 'u, I: Iterator<Item = Use<'u>>> {
    lane: &'q Arc<Lane>,
    uses: I,
    /// How many of `uses` are claimed.
    taken: usize,
    /// The command, if it may still run.
    running: Option<Ticket>,
}

impl<'u, I: Iterator<Item = Use<'u>>> Drop for Claims<'_, 'u, I> {
    #[inline]
    fn drop(&mut self) {
        let running = self.running.as_ref().map(|ticket| (self.lane, ticket));
        for (_, object, access) in self.uses.by_ref().take(self.taken) {
            object.release(access, running);
        }
    }
}

/// A command that the driver has accepted.
struct Accepted {
    follows: u64,
    number: u64,
    event: Option<Handle<cl_event>>,
}

impl Queue {
    /// Checks and claims `uses`, and makes the call. There is an event in the result only for [`Mode::Start`].
    ///
    /// `command` must return the status of an enqueue call on this queue, to which it has passed the common arguments.
    #[inline]
    pub(crate) fn enqueue<'u>(
        &self,
        call: &'static str,
        mode: Mode,
        uses: impl IntoIterator<Item = Use<'u>, IntoIter: Clone>,
        bytes: usize,
        command: impl FnMut(Common) -> i32,
    ) -> Result<Option<Event>> {
        let mut hazards = Vec::new();
        let mut claims = self.claim(call, uses.into_iter(), &mut hazards)?;
        let (unmaps, after_unmaps);
        let queue = if hazards.is_empty() {
            self
        } else {
            unmaps = self.events_to_follow(&hazards)?;
            after_unmaps = self.after(&unmaps);
            &after_unmaps
        };
        let driver_mode = match mode {
            // Only an event shows that a wait list has failed, on some drivers.
            Mode::BlockInCall if !queue.waits.events.is_empty() => Mode::Block,
            // See `call_driver`.
            Mode::BlockInCall if !self.is_in_order() => Mode::Block,
            // On such a queue, no marker can follow this command without following others too (rule 5).
            Mode::Submit if !self.is_in_order() && claims.taken > 0 => Mode::Start,
            mode => mode,
        };
        let accepted = queue.call_driver(call, driver_mode, bytes, command)?;

        let is_complete = match (driver_mode, &accepted.event) {
            (Mode::Block, Some(event)) => event.wait_for_success(),
            _ => driver_mode == Mode::BlockInCall,
        };
        if is_complete {
            if self.is_in_order() {
                self.lane().pass(accepted.follows);
            }
            return self.context().report_findings(call).map(|()| None);
        }
        let ticket = claims.running.insert(self.ticket(accepted));
        let Some(event) = ticket.event.clone() else { return Ok(None) };
        if driver_mode == Mode::Block && !self.is_in_order() {
            self.outlast(&event);
        }
        mode.conclude(call, event)
    }

    /// Blocks until a command has ended although the wait for it has failed, since it may use borrowed memory (rule 8).
    #[cold]
    fn outlast(&self, event: &Event) {
        event.flush();
        while event.outcome().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        if !event.has_ended() {
            // The driver does not say, which leaves only its own way of blocking.
            let _ = self.finish();
        }
    }

    /// Checks that `uses` are of this context, and claims them. Adds what they must follow to `hazards`.
    #[inline]
    pub(super) fn claim<'u, I: Iterator<Item = Use<'u>> + Clone>(
        &self,
        call: &'static str,
        uses: I,
        hazards: &mut Vec<Completion>,
    ) -> Result<Claims<'_, 'u, I>> {
        self.check_wait_list(call)?;
        let mut claims = Claims { lane: self.lane(), uses: uses.clone(), taken: 0, running: None };
        for (argument, object, access) in uses {
            self.context().check_owns(call, argument, object.context())?;
            object.claim(call, argument, access, hazards)?;
            claims.taken += 1;
        }
        Ok(claims)
    }

    #[inline]
    pub(super) fn check_wait_list(&self, call: &'static str) -> Result<()> {
        if !self.waits.has_foreign_event {
            return Ok(());
        }
        let code = ErrorCode::INVALID_CONTEXT;
        Err(Error::invalid(call, code, "events", "one belongs to another context"))
    }

    /// Starts a command whose claims the caller holds, as a map and an unmap do.
    pub(super) fn start_claimed(
        &self,
        call: &'static str,
        bytes: usize,
        command: impl FnMut(Common) -> i32,
    ) -> Result<(Event, Completion)> {
        let ticket = self.ticket(self.call_driver(call, Mode::Start, bytes, command)?);
        Ok((Mode::event(ticket.event.clone()), Completion { lane: self.lane().clone(), ticket }))
    }

    #[inline]
    fn call_driver(
        &self,
        call: &'static str,
        mode: Mode,
        bytes: usize,
        mut command: impl FnMut(Common) -> i32,
    ) -> Result<Accepted> {
        let (lane, (count, list)) = (self.lane(), counted_list(call, &self.waits.events)?);
        if count > 0 {
            lane.checkpoint_before_waiting();
        }
        let mut raw = null_mut();
        let wants_event = matches!(mode, Mode::Block | Mode::Start);
        let event = if wants_event { &raw mut raw } else { null_mut() };
        // PoCL blocks by finishing the queue, which out of order waits for unrelated commands (rule 5).
        let blocking = (lane.in_order && matches!(mode, Mode::Block | Mode::BlockInCall)).into();
        let common = Common { blocking, count, list, event };

        let follows = lane.newest();
        self.context().attempt(call, bytes, || ErrorCode::check(command(common)))?;
        let number = lane.number_command();
        if mode == Mode::Submit {
            lane.request_checkpoint();
        }
        // SAFETY: the call succeeded and was asked for an event, so `raw` is a new one with no other owner.
        let event = wants_event.then(|| unsafe { Handle::own(self.cl(), raw) });
        Ok(Accepted { follows, number, event })
    }

    #[inline]
    fn ticket(&self, Accepted { follows, number, event }: Accepted) -> Ticket {
        Ticket {
            follows,
            number,
            event: event.map(|handle| Event::of_command(self.lane(), handle)),
        }
    }

    /// The events of those `commands` that may still run, and that this queue does not order anyway.
    pub(crate) fn events_to_follow(&self, commands: &[Completion]) -> Result<Vec<Event>> {
        let unordered = commands.iter().filter(|command| !command.is_ordered_by(self.lane()));
        unordered.filter_map(|command| command.unfinished_event().transpose()).collect()
    }

    /// Stands in for a command with no work to do. It claims nothing, but keeps to its wait list (rule 11).
    pub(crate) fn enqueue_nothing<'u>(
        &self,
        call: &'static str,
        mode: Mode,
        uses: impl IntoIterator<Item = Use<'u>>,
    ) -> Result<Option<Event>> {
        self.check_wait_list(call)?;
        for (argument, object, _) in uses {
            self.context().check_owns(call, argument, object.context())?;
        }
        if self.waits.events.is_empty() {
            if mode != Mode::Start {
                return Ok(None);
            }
            if !self.is_in_order() {
                // A marker would wait for every earlier command, which no other command here does.
                let done = UserEvent::new(self.context())?;
                return done.complete().map(|()| Some(Event::clone(&done)));
            }
        }
        mode.conclude(call, self.marker()?)
    }

    /// Keeps `value` alive until the commands that have been enqueued so far have ended (rule 8).
    pub(crate) fn keep_until_done(&self, value: impl Send + 'static) {
        self.lane().park(Lent::new(value).erase(), None);
    }

    /// As [`keep_until_done`](Self::keep_until_done), but only if a command may be waiting for a user event (rule 9).
    #[inline]
    pub(crate) fn keep_while_gated<T: Send + 'static>(&self, value: impl FnOnce() -> T) {
        if self.context().has_unset_user_events() {
            self.keep_until_done(value());
        }
    }
}
