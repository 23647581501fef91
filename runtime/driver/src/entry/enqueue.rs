//! What every `clEnqueue` call shares: its queue, its wait list, its event, and the objects that it names.

use std::ffi::c_void;

use clspec_api::driver::{Events, Result};
use clspec_api::sys::{cl_command_queue, cl_event, cl_mem};
use clspec_api::{CommandType, ErrorCode, MapFlags};

use super::arguments::list;
use crate::engine::checks::MappingTask;
use crate::engine::event::{Event, Status, Work};
use crate::engine::memory::{Access, Memory};
use crate::engine::queue::{Command, Queue};
use crate::engine::task::Task;
use crate::engine::transfer::CopyTask;
use crate::geometry::image::Image;
use crate::geometry::rect::Rect;
use crate::object::{Object, Ref};
use crate::raw::Window;

/// A command being put together. Nothing has changed until it is submitted.
pub(super) struct Enqueue {
    pub queue: Ref<Queue>,
    wait_list: Vec<Ref<Event>>,
    event: *mut cl_event,
    blocking: bool,
}

/// Which way bytes move between an object and the host, and the command that moves them.
#[derive(Clone, Copy)]
pub(super) enum Transfer {
    ToHost(CommandType),
    FromHost(CommandType),
}

impl Enqueue {
    /// # Safety
    /// The arguments are those of a `clEnqueue` call, which outlasts the result.
    pub unsafe fn new(queue: cl_command_queue, events: Events) -> Result<Self> {
        const BAD_LIST: ErrorCode = ErrorCode::INVALID_EVENT_WAIT_LIST;
        // SAFETY: the queue handle is null or alive, and the wait list is null or has `wait_count` handles.
        let (queue, handles) = unsafe {
            (
                Object::<Queue>::get(queue)?,
                list(events.wait_count, events.wait_list, "the wait list", BAD_LIST)?,
            )
        };
        let mut wait_list = Vec::with_capacity(handles.len());
        for &handle in handles {
            // SAFETY: each handle in the wait list is null or alive.
            let event = unsafe { Object::<Event>::get(handle) }
                .map_err(|why| refusal!(code = BAD_LIST, "{}", why.reason()))?;
            queue.context.owns(&event.context, "an event in the wait list")?;
            wait_list.push(event);
        }
        Ok(Self { queue, wait_list, event: events.event, blocking: false })
    }

    pub fn blocking(self, blocking: u32) -> Self {
        Self { blocking: blocking != 0, ..self }
    }

    /// # Safety
    /// `handle` is null or alive.
    pub unsafe fn memory(&self, handle: cl_mem) -> Result<Ref<Memory>> {
        // SAFETY: the memory handle is null or alive.
        let memory = unsafe { Object::<Memory>::get(handle) }?;
        self.queue.context.owns(&memory.context, "the memory object")?;
        Ok(memory)
    }

    /// # Safety
    /// `handle` is null or alive.
    pub unsafe fn buffer(&self, handle: cl_mem) -> Result<Ref<Memory>> {
        // SAFETY: the memory handle is null or alive.
        let buffer = unsafe { self.memory(handle) }?;
        ensure!(buffer.image.is_none(), INVALID_MEM_OBJECT, "{handle:p} is an image, not a buffer");
        Ok(buffer)
    }

    /// # Safety
    /// `handle` is null or alive.
    pub unsafe fn image(&self, handle: cl_mem) -> Result<(Ref<Memory>, Image)> {
        // SAFETY: the memory handle is null or alive.
        let memory = unsafe { self.memory(handle) }?;
        let Some(image) = memory.image else {
            refuse!(INVALID_MEM_OBJECT, "{handle:p} is a buffer, not an image")
        };
        Ok((memory, image))
    }

    pub fn submit(self, kind: CommandType, work: Work) -> Result<()> {
        let Self { queue, wait_list, event: place, blocking } = self;
        let event = queue.enqueue(Command { kind, wait_list, work, blocking });
        if blocking && let Status::Failed(code) = event.wait() {
            refuse!(code = code, "the command did not run to its end");
        }
        if !place.is_null() {
            // SAFETY: this is the call's own `event` argument, which is not null, and the call has not returned.
            unsafe { place.write(event.retained()) };
        }
        Ok(())
    }

    /// Submits a task, which will run while it holds the turn for the uses that it declares.
    pub fn run(self, kind: CommandType, task: impl Task + 'static) -> Result<()> {
        self.submit(kind, Work::Run(Box::new(task)))
    }

    /// Submits a command that has nothing to do, but keeps its objects alive until it ends, like any other.
    pub fn hold(self, kind: CommandType, objects: Vec<Ref<Memory>>) -> Result<()> {
        self.submit(kind, Work::Hold(objects))
    }

    /// Copies between memory objects.
    pub fn copy(self, kind: CommandType, from: Window, to: Window) -> Result<()> {
        ensure!(
            !from.addresses().overlaps(to.addresses()),
            MEM_COPY_OVERLAP,
            "the source and destination share bytes"
        );
        self.run(kind, CopyTask { source: from, target: to })
    }

    /// Copies between `rect` of `memory` and `host_rect` of the host's memory.
    ///
    /// # Safety
    /// `host` is null, or valid for `host_rect` in that direction until the command ends.
    pub unsafe fn transfer(
        self,
        transfer: Transfer,
        (memory, rect): (&Ref<Memory>, Option<Rect>),
        (host, host_rect): (*const c_void, Option<Rect>),
    ) -> Result<()> {
        let object = memory.window(rect)?;
        ensure!(!host.is_null(), INVALID_VALUE, "ptr is null");
        let Some(host_rect) =
            host_rect.filter(|rect| host.addr().checked_add(rect.end()).is_some())
        else {
            refuse!(INVALID_VALUE, "the host region's offset and size overflow");
        };
        // SAFETY: `host` is not null, so it has the rows of `host_rect` until the command ends.
        let host = unsafe { Window::of_host(host.cast_mut().cast(), host_rect) };
        let (kind, access, from, to) = match transfer {
            Transfer::ToHost(kind) => (kind, Access::READ, object, host),
            Transfer::FromHost(kind) => (kind, Access::WRITE, host, object),
        };
        memory.allow_host(access)?;
        self.run(kind, CopyTask { source: from, target: to })
    }

    /// Maps `rect`. The host sees the object's own bytes, so only checks give the command anything to run.
    pub fn map(
        self,
        kind: CommandType,
        memory: &Ref<Memory>,
        rect: Option<Rect>,
        flags: MapFlags,
    ) -> Result<*mut c_void> {
        let window = memory.window(rect)?;
        let access = if flags == MapFlags::WRITE_INVALIDATE_REGION {
            Access::WRITE
        } else {
            let valid = (MapFlags::READ | MapFlags::WRITE).contains(flags);
            ensure!(valid, INVALID_VALUE, "{flags:?} is not a valid set of map flags");
            Access { read: flags.contains(MapFlags::READ), write: flags.contains(MapFlags::WRITE) }
        };
        memory.map(&window, access)?;
        let start = window.start();
        let submitted = if memory.context.checks.are_on() {
            self.run(kind, MappingTask::map(memory, window, access))
        } else {
            self.hold(kind, vec![memory.clone()])
        };
        submitted.or_else(|refusal| memory.unmap(start.addr()).and(Err(refusal)))?;
        Ok(start.cast())
    }

    /// Ends the newest mapping of `memory` at `address`.
    pub fn unmap(self, memory: Ref<Memory>, address: usize) -> Result<()> {
        const KIND: CommandType = CommandType::UNMAP_MEM_OBJECT;
        memory.unmap(address)?;
        if memory.context.checks.are_on() {
            self.run(KIND, MappingTask::unmap(&memory, address)?)
        } else {
            self.hold(KIND, vec![memory])
        }
    }
}
