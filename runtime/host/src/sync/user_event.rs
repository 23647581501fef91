//! Events that the program ends.

use std::ops::Deref;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};

use crate::error::check;
use crate::handle::returned;
use crate::sys::CL_COMPLETE;
use crate::{Context, Error, ErrorCode, Event, Result};

const END: &str = "clSetUserEventStatus";

/// An event that the program ends. Dropping one that has not ended completes it, so that nothing waits for ever.
#[derive(Debug)]
pub struct UserEvent {
    event: Event,
    ended: AtomicBool,
}

impl UserEvent {
    /// An event that has not ended.
    #[doc(alias = "clCreateUserEvent")]
    pub fn new(context: &Context) -> Result<Self> {
        let raw = context.attempt("clCreateUserEvent", 0, || {
            // SAFETY: `context` keeps its handle alive, and `returned` gives room for the status.
            returned(|status| unsafe { context.cl().clCreateUserEvent(context.as_raw(), status) })
        })?;
        // SAFETY: the call succeeded, so `raw` is a new event of this context with no other owner.
        let event = unsafe { Event::own(context, raw) };
        context.0.unset_user_events.fetch_add(1, SeqCst);
        Ok(Self { event, ended: AtomicBool::new(false) })
    }

    /// Lets the commands that wait for the event run. An event ends only once.
    #[doc(alias = "clSetUserEventStatus")]
    pub fn complete(&self) -> Result<()> {
        self.end(CL_COMPLETE)
    }

    /// Fails the event and the commands that wait for it.
    ///
    /// # Safety
    /// OpenCL leaves it to the driver what becomes of a context in which a command has failed. The driver must go on
    /// working, and keep its queues in order. The embedded one does; PoCL 3.1 hangs, or uses memory that it has freed.
    ///
    /// ```compile_fail,E0133
    /// # fn cancel(gate: &clspec::UserEvent) {
    /// gate.fail(clspec::ErrorCode::INVALID_VALUE);
    /// # }
    /// ```
    pub unsafe fn fail(&self, code: ErrorCode) -> Result<()> {
        if code.0 >= 0 {
            return Err(Error::value(END, "code", "an error code is negative"));
        }
        self.end(code.0)
    }

    fn end(&self, status: i32) -> Result<()> {
        if self.ended.swap(true, Relaxed) {
            return Err(Error::invalid(
                END,
                ErrorCode::INVALID_OPERATION,
                "event",
                "it has already ended",
            ));
        }
        // SAFETY: the event is alive, and a status other than completion comes with the promise of `fail`.
        let ended =
            check(END, unsafe { self.context().cl().clSetUserEventStatus(self.as_raw(), status) });
        ended.inspect_err(|_| self.ended.store(false, Relaxed))?;
        self.context().0.unset_user_events.fetch_sub(1, SeqCst);
        Ok(())
    }
}

impl Context {
    /// Whether a command may be waiting for a [`UserEvent`], so that what it uses must not be released (rule 9).
    #[inline]
    pub(crate) fn has_unset_user_events(&self) -> bool {
        self.0.unset_user_events.load(SeqCst) > 0
    }
}

impl Deref for UserEvent {
    type Target = Event;

    fn deref(&self) -> &Event {
        &self.event
    }
}

impl AsRef<Event> for UserEvent {
    fn as_ref(&self) -> &Event {
        &self.event
    }
}

impl Drop for UserEvent {
    fn drop(&mut self) {
        if !*self.ended.get_mut() {
            let _ = self.complete();
        }
    }
}
