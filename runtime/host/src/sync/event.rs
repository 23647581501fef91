//! Events.

use std::collections::HashMap;
use std::ffi::c_void;
use std::fmt;
use std::pin::Pin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Arc, Mutex};
use std::task::{self, Poll, Waker};
use std::time::Duration;

use super::lane::Lane;
use super::{callbacks, watcher};
use crate::api::{ErrorCode, EventInfo, GetEventInfo, GetEventProfilingInfo, InfoSource};
use crate::error::check;
use crate::handle::{Handle, info_source, lock, same_if_same_handle};
use crate::sys::{CL_COMPLETE, CL_EVENT_COMMAND_EXECUTION_STATUS, CL_SUCCESS, cl_event};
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
    /// Whether the command has completed, and `clWaitForEvents` has returned for it (rule 7).
    completed: AtomicBool,
    /// `Some` while a watch is set that will wake them.
    wakers: Mutex<Option<Wakers>>,
}

/// The tasks that await an event, by the two addresses that make up a waker.
type Wakers = HashMap<[usize; 2], Waker>;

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
        // SAFETY: the caller promises that `raw` is alive, and so of this context's driver.
        let handle = unsafe { Handle::retain(context.cl(), raw) }?;
        Ok(Self::wrap(handle, Origin::Elsewhere(context.clone())))
    }

    /// # Safety
    /// The caller gives up a reference to an event of `context`.
    pub(crate) unsafe fn own(context: &Context, raw: cl_event) -> Self {
        // SAFETY: the caller hands over its reference, which is of this context's driver.
        Self::wrap(unsafe { Handle::own(context.cl(), raw) }, Origin::Elsewhere(context.clone()))
    }

    /// `handle` is the event of a command on this lane's queue.
    #[inline]
    pub(crate) fn of_command(lane: &Arc<Lane>, handle: Handle<cl_event>) -> Self {
        Self::wrap(handle, Origin::Queue(lane.clone()))
    }

    #[inline]
    fn wrap(handle: Handle<cl_event>, origin: Origin) -> Self {
        let completed = AtomicBool::new(false);
        Self(Arc::new(Inner { handle, origin, completed, wakers: Mutex::new(None) }))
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
        self.wait_for_outcome()?;
        self.report_findings()
    }

    pub(crate) fn report_findings(&self) -> Result<()> {
        self.context().report_findings(WAIT)
    }

    /// As [`wait`](Self::wait), but it leaves what a context's checks have found for a later call.
    pub(crate) fn wait_for_outcome(&self) -> Result<()> {
        let status = self.0.handle.wait();
        if status == CL_SUCCESS && self.0.handle.is_complete() {
            self.0.completed.store(true, Release);
        }
        // Drivers differ in what the wait returns for a failed command, so its status decides.
        self.outcome().unwrap_or_else(|| {
            check(WAIT, status)?;
            Err(Error::driver(WAIT, ErrorCode::INVALID_EVENT)
                .because("the driver returned before the command ended"))
        })
    }

    /// Whether the command has completed, without blocking. It is an error if the command has failed.
    pub fn is_complete(&self) -> Result<bool> {
        let Some(outcome) = self.outcome() else {
            self.flush();
            return Ok(false);
        };
        outcome.and_then(|()| self.report_findings()).map(|()| true)
    }

    /// Calls `callback` once, when the command has completed or failed.
    ///
    /// Callbacks run on threads of this crate, never on the driver's, so they may use any of this API. One that blocks
    /// does not hold up the others. If this call fails, which it does when no thread can start, `callback` never runs.
    #[doc(alias = "clSetEventCallback")]
    pub fn on_complete(&self, callback: impl FnOnce(Result<()>) + Send + 'static) -> Result<()> {
        callbacks::register(self, Box::new(callback))
    }

    /// How long a completed command ran. Its queue must have been made with `PROFILING_ENABLE`.
    #[doc(alias = "clGetEventProfilingInfo")]
    pub fn duration(&self) -> Result<Duration> {
        Ok(Duration::from_nanos(self.command_end()?.saturating_sub(self.command_start()?)))
    }

    /// The execution status. Seeing `CL_COMPLETE` makes nothing visible, so a wait follows it (rule 7).
    fn status(&self) -> Result<i32> {
        if self.0.completed.load(Acquire) {
            return Ok(CL_COMPLETE);
        }
        let status = self.0.handle.status()?;
        if status == CL_COMPLETE {
            self.0.handle.wait();
            self.0.completed.store(true, Release);
        }
        Ok(status)
    }

    /// `None` while the command may still run. An error can also mean that the driver does not say.
    pub(crate) fn outcome(&self) -> Option<Result<()>> {
        match self.status() {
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
        self.status().is_ok_and(|status| status <= CL_COMPLETE)
    }

    /// Whether the driver says that the command has completed.
    pub(crate) fn has_completed(&self) -> bool {
        self.status().is_ok_and(|status| status == CL_COMPLETE)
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
        watcher::start()?;
        let identity = [waker.data().addr(), std::ptr::from_ref(waker.vtable()).addr()];
        let mut wakers = lock(&self.0.wakers);
        let is_watched = wakers.is_some();
        wakers.get_or_insert_default().entry(identity).or_insert_with(|| waker.clone());
        drop(wakers);
        if !is_watched {
            let event = self.clone();
            watcher::when_ended(self, Box::new(move |_| event.wake_tasks()));
        }
        Poll::Pending
    }

    fn wake_tasks(&self) {
        let wakers = lock(&self.0.wakers).take();
        for waker in wakers.unwrap_or_default().into_values() {
            watcher::run_guarded(|| waker.wake());
        }
    }
}

impl Handle<cl_event> {
    fn wait(&self) -> i32 {
        // SAFETY: the list is the one event that this handle keeps alive.
        unsafe { self.cl.clWaitForEvents(1, &self.raw) }
    }

    fn status(&self) -> Result<i32> {
        Ok(self.command_execution_status()?.0)
    }

    /// Waits for the command, and says whether it has completed.
    #[inline]
    pub(crate) fn wait_for_success(&self) -> bool {
        self.wait() == CL_SUCCESS && self.is_complete()
    }

    fn is_complete(&self) -> bool {
        self.status().is_ok_and(|status| status == CL_COMPLETE)
    }
}

impl Future for Event {
    type Output = Result<()>;

    fn poll(self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Result<()>> {
        self.poll_end(task.waker()).map(|outcome| outcome.and_then(|()| self.report_findings()))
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
info_source!([] Event, ProfilingInfo, clGetEventProfilingInfo, |event| event.0.handle.cl, event.as_raw());
same_if_same_handle!(Event);

// SAFETY: the answers are those of the driver's own getter, on a handle that the value keeps alive.
unsafe impl InfoSource<EventInfo> for Event {
    type Error = Error;

    unsafe fn get_info(
        &self,
        name: EventInfo,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32 {
        // SAFETY: the caller promises that `value` has `size` bytes and that `size_ret` has room.
        let result = unsafe { self.0.handle.get_info(name, size, value, size_ret) };
        if name.0 == CL_EVENT_COMMAND_EXECUTION_STATUS {
            // If the answer was that the command has completed, this waits for it (rule 7).
            let _ = self.status();
        }
        result
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut event = f.debug_struct("Event");
        if let (Ok(command), Ok(status)) = (self.command_type(), self.command_execution_status()) {
            event.field("command", &command).field("status", &status);
        }
        event.finish()
    }
}
