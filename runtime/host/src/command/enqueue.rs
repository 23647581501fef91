//! The one path by which a command reaches the driver.

use std::ptr::null_mut;
use std::sync::Arc;

use crate::api::{ErrorCode, GetEventInfo};
use crate::handle::{Handle, counted_list, lock};
use crate::memory::object::Object;
use crate::memory::usage::Access;
use crate::sync::lane::{Fence, Lane};
use crate::sys::{CL_COMPLETE, cl_event};
use crate::{Error, Event, Queue, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Block,
    /// Blocks, and leaves it to the call to say that the command has completed.
    BlockInCall,
    Start,
    Submit,
}

impl Mode {
    /// The event of a command that was enqueued with [`Mode::Start`].
    #[inline]
    pub fn event(event: Option<Event>) -> Event {
        event.expect("a started command has an event")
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

/// The first `taken` of `uses` are claimed, until this is dropped.
struct Claims<'a, 'u, I: Iterator<Item = Use<'u>>> {
    uses: I,
    taken: usize,
    running: Option<&'a Arc<Lane>>,
}

impl<'u, I: Iterator<Item = Use<'u>>> Drop for Claims<'_, 'u, I> {
    #[inline]
    fn drop(&mut self) {
        for (_, object, access) in self.uses.by_ref().take(self.taken) {
            object.release(access, self.running);
        }
    }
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
        mut command: impl FnMut(Common) -> i32,
    ) -> Result<Option<Event>> {
        if self.waits.foreign {
            return Err(Error::invalid(
                call,
                ErrorCode::INVALID_CONTEXT,
                "events",
                "one belongs to another context",
            ));
        }
        let uses = uses.into_iter();
        let mut claims = Claims { uses: uses.clone(), taken: 0, running: None };
        for (argument, object, access) in uses {
            self.context().check_owns(call, argument, object.context())?;
            object.claim(call, argument, access)?;
            claims.taken += 1;
        }
        let (count, list) = counted_list(call, &self.waits.events)?;
        let mut raw = null_mut();
        let event =
            if matches!(mode, Mode::Block | Mode::Start) { &raw mut raw } else { null_mut() };
        let blocking = matches!(mode, Mode::Block | Mode::BlockInCall).into();
        self.context().attempt(call, bytes, || {
            ErrorCode::check(command(Common { blocking, count, list, event }))
        })?;
        claims.running = (mode != Mode::BlockInCall).then(|| self.lane());
        if event.is_null() {
            return Ok(None);
        }
        // SAFETY: the call succeeded, so it made an event.
        let handle = unsafe { Handle::own(self.cl(), raw) };
        if mode == Mode::Start {
            return Ok(Some(Event::of_command(self.lane(), handle)));
        }
        // A blocking write may return before the device has the bytes, and some drivers hide a failed wait list.
        if !handle.command_execution_status().is_ok_and(|status| status.0 == CL_COMPLETE) {
            Event::of_command(self.lane(), handle).wait().map_err(|error| error.during(call))?;
        }
        claims.running = None;
        Ok(None)
    }

    /// Fences after the commands that conflict with `access` to `object`, but for those that this queue orders anyway.
    pub(crate) fn fences(&self, object: &Object, access: Access) -> Result<Vec<Fence>> {
        let lanes = lock(&object.root.usage).unfinished(access);
        let unordered = |lane: &&Arc<Lane>| !(self.is_in_order() && Arc::ptr_eq(lane, self.lane()));
        lanes.iter().filter(unordered).map(Lane::fence).collect()
    }
}
