//! Queues and wait lists.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use super::colors::Staging;
use super::enqueue::Mode;
use crate::api::{CommandQueueProperties, ErrorCode, GetCommandQueueInfo, command_queue_info};
use crate::error::check;
use crate::handle::{Handle, Table, info_source, same_if_same_handle};
use crate::sync::lane::Lane;
use crate::sys::{cl_command_queue, cl_event};
use crate::{Context, Device, Error, Event, Result};

/// Where commands go. Its getters are those of [`GetCommandQueueInfo`].
///
/// Commands come in three forms, and any of them can follow [`after`](Self::after):
///
/// | form | returns |
/// |---|---|
/// | `read`, `write`, `copy`, `fill`, `map`, `launch` | when the command has completed |
/// | `start_read`, ... | at once, with an [`Event`] or a [`Pending`](crate::Pending) |
/// | `submit_read`, ... | at once, and asks an in-order queue for no event |
///
/// Each fails before the driver is called if a part leaves its memory, if a length is not the part's, if an object is
/// of another context, or if the memory is [mapped](crate::Memory). Maps and unmaps are ordered with the commands that
/// conflict with them. Other commands on different queues are ordered only by events: without one, the values that a
/// read and a write of the same bytes leave are unspecified.
#[doc(alias = "cl_command_queue")]
pub struct Queue {
    inner: Arc<Inner>,
    /// Empty, but in an [`After`].
    pub(super) waits: WaitList,
}

struct Inner {
    /// The lane owns the reference until this is dropped.
    raw: cl_command_queue,
    cl: Table,
    lane: Arc<Lane>,
    device: Device,
    staging: Staging,
}

#[derive(Clone, Default)]
pub(super) struct WaitList {
    /// Alive for as long as the [`After`] borrows them, and of the queue's context.
    pub events: Vec<cl_event>,
    /// Whether one was left out, as it is of another context.
    pub has_foreign_event: bool,
}

// SAFETY: the calls on a queue are thread-safe.
unsafe impl Send for Inner {}
// SAFETY: the calls on a queue are thread-safe, and `raw` never changes.
unsafe impl Sync for Inner {}
// SAFETY: an event may be used from any thread.
unsafe impl Send for WaitList {}
// SAFETY: a shared reference only lets the handles be copied.
unsafe impl Sync for WaitList {}

impl Drop for Inner {
    fn drop(&mut self) {
        self.lane.close();
    }
}

impl Queue {
    /// An in-order queue, in a new context of its own.
    pub fn new(device: &Device) -> Result<Self> {
        Self::with_properties(&Context::new(device)?, device, CommandQueueProperties::empty())
    }

    /// A queue in `context`, which may have `PROFILING_ENABLE` and `OUT_OF_ORDER_EXEC_MODE_ENABLE`.
    #[doc(alias = "clCreateCommandQueue", alias = "clCreateCommandQueueWithProperties")]
    pub fn with_properties(
        context: &Context,
        device: &Device,
        properties: CommandQueueProperties,
    ) -> Result<Self> {
        const CALL: &str = "clCreateCommandQueueWithProperties";
        context.check_has(CALL, device)?;
        let known = CommandQueueProperties::PROFILING_ENABLE
            | CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE;
        if !known.contains(properties) {
            let rule = format!("{} cannot be asked for here", properties.difference(known));
            return Err(Error::invalid(
                CALL,
                ErrorCode::INVALID_QUEUE_PROPERTIES,
                "properties",
                rule,
            ));
        }
        let handle = context.attempt(CALL, 0, || context.create_queue(device, properties.0))?;
        Ok(Self::wrap(context, device, handle, properties))
    }

    /// Adopts a handle, and takes a reference of its own.
    ///
    /// # Safety
    /// `raw` must be a live host queue of `context`.
    pub unsafe fn from_raw(context: &Context, raw: cl_command_queue) -> Result<Self> {
        // SAFETY: the caller promises that `raw` is alive, and so of this context's driver.
        let handle = unsafe { Handle::retain(context.cl(), raw) }?;
        // SAFETY: the queue keeps its device alive.
        let device = unsafe {
            Device::from_raw(context.platform(), command_queue_info::DEVICE.get(&handle)?)
        }?;
        let properties = handle.properties()?;
        Ok(Self::wrap(context, &device, handle, properties))
    }

    fn wrap(
        context: &Context,
        device: &Device,
        handle: Handle<cl_command_queue>,
        properties: CommandQueueProperties,
    ) -> Self {
        let in_order = !properties.contains(CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE);
        let (raw, cl) = (handle.raw, handle.cl);
        let inner = Inner {
            raw,
            cl,
            lane: Lane::new(context, handle, in_order),
            device: device.clone(),
            staging: Staging::default(),
        };
        Self { inner: Arc::new(inner), waits: WaitList::default() }
    }

    /// The handle, which lives as long as this value.
    #[inline]
    pub fn as_raw(&self) -> cl_command_queue {
        self.inner.raw
    }

    /// The context that the queue belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.inner.lane.context
    }

    /// The device that runs the commands.
    pub fn device(&self) -> &Device {
        &self.inner.device
    }

    /// This queue, with commands that first wait for `events`. Other queues that those are on are flushed.
    pub fn after<'a, E: AsRef<Event> + 'a>(
        &'a self,
        events: impl IntoIterator<Item = &'a E>,
    ) -> After<'a> {
        let mut waits = self.waits.clone();
        for event in events.into_iter().map(E::as_ref) {
            if event.context() != self.context() {
                waits.has_foreign_event = true;
                continue;
            }
            if !event.is_on(self.lane()) {
                event.flush();
            }
            waits.events.push(event.as_raw());
        }
        After { queue: Self { inner: self.inner.clone(), waits }, events: PhantomData }
    }

    /// An event for all earlier commands or, following [`after`](Self::after), for those events.
    #[doc(alias = "clEnqueueMarkerWithWaitList")]
    pub fn marker(&self) -> Result<Event> {
        // SAFETY: `enqueue` gives live events of this context, and room for the new one.
        self.enqueue("clEnqueueMarkerWithWaitList", Mode::Start, [], 0, |it| unsafe {
            self.cl().clEnqueueMarkerWithWaitList(self.as_raw(), it.count, it.list, it.event)
        })
        .map(Mode::event)
    }

    /// A [`marker`](Self::marker) that also holds back all later commands of an out-of-order queue.
    #[doc(alias = "clEnqueueBarrierWithWaitList")]
    pub fn barrier(&self) -> Result<Event> {
        // SAFETY: `enqueue` gives live events of this context, and room for the new one.
        self.enqueue("clEnqueueBarrierWithWaitList", Mode::Start, [], 0, |it| unsafe {
            self.cl().clEnqueueBarrierWithWaitList(self.as_raw(), it.count, it.list, it.event)
        })
        .map(Mode::event)
    }

    /// Sends the commands so far to the device, and does not wait for them.
    #[doc(alias = "clFlush")]
    pub fn flush(&self) -> Result<()> {
        // SAFETY: the lane holds a reference to the queue for as long as `self` lives.
        check("clFlush", unsafe { self.cl().clFlush(self.as_raw()) })
    }

    /// Blocks until the commands so far have ended.
    #[doc(alias = "clFinish")]
    pub fn finish(&self) -> Result<()> {
        let newest = self.lane().newest();
        // SAFETY: the lane holds a reference to the queue for as long as `self` lives.
        check("clFinish", unsafe { self.cl().clFinish(self.as_raw()) })?;
        self.lane().pass(newest);
        self.lane().release_parked();
        self.context().report_findings("clFinish")
    }

    #[inline]
    pub(crate) fn cl(&self) -> Table {
        self.inner.cl
    }

    #[inline]
    pub(crate) fn lane(&self) -> &Arc<Lane> {
        &self.inner.lane
    }

    pub(super) fn staging(&self) -> &Staging {
        &self.inner.staging
    }

    #[inline]
    pub(crate) fn is_in_order(&self) -> bool {
        self.lane().in_order
    }
}

/// Another handle to the same queue, with no wait list.
impl Clone for Queue {
    fn clone(&self) -> Self {
        Self { inner: self.inner.clone(), waits: WaitList::default() }
    }
}

/// A queue with a wait list, from [`Queue::after`]. Every command of the queue can be called on it.
#[must_use = "the wait list applies only to commands that are called on this value"]
#[derive(Debug)]
pub struct After<'a> {
    queue: Queue,
    events: PhantomData<&'a Event>,
}

impl Deref for After<'_> {
    type Target = Queue;

    #[inline]
    fn deref(&self) -> &Queue {
        &self.queue
    }
}

info_source!([] Handle<cl_command_queue>, CommandQueueInfo, clGetCommandQueueInfo, |handle| handle.cl, handle.raw);
info_source!([] Queue, CommandQueueInfo, clGetCommandQueueInfo, |queue| queue.cl(), queue.as_raw());
same_if_same_handle!(Queue);

impl fmt::Debug for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let properties = self.properties().unwrap_or_default();
        f.debug_struct("Queue")
            .field("device", self.device())
            .field("properties", &properties)
            .finish()
    }
}
