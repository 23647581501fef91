//! Events.

use std::fmt;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{self, Poll, Waker};
use std::time::Duration;

use super::lane::Lane;
use super::watcher;
use crate::api::{ErrorCode, GetEventInfo, GetEventProfilingInfo};
use crate::error::check;
use crate::handle::{Handle, info_source, lock, same_if_same_handle};
use crate::sys::{CL_COMPLETE, cl_event};
use crate::{Context, Error, Result};

const WAIT: &str = "clWaitForEvents";

/// The progress of a command. It can be waited for, awaited on any executor, or given a callback.
///
/// Its getters are those of [`GetEventInfo`] and [`GetEventProfilingInfo`].
#[doc(alias = "cl_event")]
#[derive(Clone)]
pub struct Event(Arc<Inner>);

struct Inner {
    handle: Handle<cl_event>,
    origin: Origin,
    /// `Some` while a watch is set that will wake them.
    wakers: Mutex<Option<Vec<Waker>>>,
}

enum Origin {
    /// A queue that may have to be flushed before the command starts.
    Queue(Arc<Lane>),
    Elsewhere(Context),
}

impl Event {
    /// Adopts a handle, and takes a reference of its own. Flush its queue before you await it or give it a callback.
    ///
    /// # Safety
    /// `raw` must be a live event of `context`.
    pub unsafe fn from_raw(context: &Context, raw: cl_event) -> Result<Self> {
        // SAFETY: the caller's promise.
        Ok(Self::wrap(
            unsafe { Handle::retain(context.cl(), raw) }?,
            Origin::Elsewhere(context.clone()),
        ))
    }

    /// # Safety
    /// The caller gives up a reference to an event of `context`.
    pub(crate) unsafe fn own(context: &Context, raw: cl_event) -> Self {
        // SAFETY: the caller's promise.
        Self::wrap(unsafe { Handle::own(context.cl(), raw) }, Origin::Elsewhere(context.clone()))
    }

    /// `handle` is the event of a command on this lane's queue.
    #[inline]
    pub(crate) fn of_command(lane: &Arc<Lane>, handle: Handle<cl_event>) -> Self {
        Self::wrap(handle, Origin::Queue(lane.clone()))
    }

    #[inline]
    fn wrap(handle: Handle<cl_event>, origin: Origin) -> Self {
        Self(Arc::new(Inner { handle, origin, wakers: Mutex::new(None) }))
    }

    /// The handle, which lives as long as this value.
    #[inline]
    pub fn as_raw(&self) -> cl_event {
        self.0.handle.raw
    }

    /// The context that the event belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        match &self.0.origin {
            Origin::Queue(lane) => &lane.context,
            Origin::Elsewhere(context) => context,
        }
    }

    /// Blocks until the command has ended. If it failed, the error has its status as the code.
    #[doc(alias = "clWaitForEvents")]
    pub fn wait(&self) -> Result<()> {
        let Handle { raw, cl } = &self.0.handle;
        // SAFETY: the list is one live event.
        let status = unsafe { cl.clWaitForEvents(1, raw) };
        // Drivers differ in what the wait returns for a failed command, so its status decides.
        self.outcome().unwrap_or_else(|| {
            check(WAIT, status)?;
            Err(Error::driver(WAIT, ErrorCode::INVALID_EVENT)
                .because("the driver returned before the command ended"))
        })
    }

    /// Whether the command has completed, without blocking. It is an error if the command has failed.
    pub fn is_complete(&self) -> Result<bool> {
        let outcome = self.outcome();
        if outcome.is_none() {
            self.flush();
        }
        Ok(outcome.transpose()?.is_some())
    }

    /// Calls `callback` once, when the command has completed or failed.
    ///
    /// Callbacks run one at a time on a thread of this crate, never on the driver's, so they may use any of this API.
    #[doc(alias = "clSetEventCallback")]
    pub fn on_complete(&self, callback: impl FnOnce(Result<()>) + Send + 'static) -> Result<()> {
        watcher::callback(self, Box::new(callback))
    }

    /// How long a completed command ran. Its queue must have been made with `PROFILING_ENABLE`.
    #[doc(alias = "clGetEventProfilingInfo")]
    pub fn duration(&self) -> Result<Duration> {
        Ok(Duration::from_nanos(self.command_end()?.saturating_sub(self.command_start()?)))
    }

    /// `None` while the command may still run. An error can also mean that the driver does not say.
    pub(crate) fn outcome(&self) -> Option<Result<()>> {
        match self.command_execution_status().map(|status| status.0) {
            Ok(CL_COMPLETE) => Some(Ok(())),
            Ok(1..) => None,
            Ok(failure) => {
                let command =
                    self.command_type().map_or("the command".into(), |kind| kind.to_string());
                Some(Err(Error::driver(WAIT, ErrorCode(failure))
                    .because(format_args!("{command} failed"))))
            }
            Err(error) => Some(Err(error)),
        }
    }

    /// Whether the driver says that the command has completed or failed.
    pub(crate) fn has_ended(&self) -> bool {
        self.command_execution_status().is_ok_and(|status| status.0 <= CL_COMPLETE)
    }

    /// Makes sure that the command will start. A failure shows in the command's own status.
    pub(crate) fn flush(&self) {
        if let Origin::Queue(lane) = &self.0.origin {
            let _ = lane.flush();
        }
    }

    pub(crate) fn is_on(&self, lane: &Arc<Lane>) -> bool {
        matches!(&self.0.origin, Origin::Queue(own) if Arc::ptr_eq(own, lane))
    }

    pub(crate) fn poll_end(&self, waker: &Waker) -> Poll<Result<()>> {
        if let Some(outcome) = self.outcome() {
            return Poll::Ready(outcome);
        }
        let mut slot = lock(&self.0.wakers);
        let watched = slot.is_some();
        let wakers = slot.get_or_insert_default();
        if !wakers.iter().any(|known| known.will_wake(waker)) {
            wakers.push(waker.clone());
        }
        drop(slot);
        if !watched {
            let event = self.clone();
            let wake = move |_| {
                let wakers = lock(&event.0.wakers).take();
                wakers.into_iter().flatten().for_each(Waker::wake);
            };
            watcher::internal(self, Box::new(wake))?;
        }
        Poll::Pending
    }
}

impl Future for Event {
    type Output = Result<()>;

    fn poll(self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Result<()>> {
        self.poll_end(task.waker())
    }
}

impl IntoFuture for &Event {
    type Output = Result<()>;
    type IntoFuture = Event;

    fn into_future(self) -> Event {
        self.clone()
    }
}

impl AsRef<Self> for Event {
    fn as_ref(&self) -> &Self {
        self
    }
}

info_source!([] Handle<cl_event>, EventInfo, clGetEventInfo, |handle| handle.cl, handle.raw);
info_source!([] Event, EventInfo, clGetEventInfo, |event| event.0.handle.cl, event.as_raw());
info_source!([] Event, ProfilingInfo, clGetEventProfilingInfo, |event| event.0.handle.cl, event.as_raw());
same_if_same_handle!(Event);

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut event = f.debug_struct("Event");
        if let (Ok(command), Ok(status)) = (self.command_type(), self.command_execution_status()) {
            event.field("command", &command).field("status", &status);
        }
        event.finish()
    }
}
