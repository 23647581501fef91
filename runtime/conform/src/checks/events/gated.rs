//! Commands that wait behind a user event, for the cases about events.

use std::ptr::null;
use std::time::Duration;

use clspec::api::{ExecutionStatus, GetEventInfo};
use clspec::sys::*;
use clspec::{Buffer, CommandQueueProperties, UserEvent};

use crate::checks::calls::scene::fail_user_event;
use crate::device::Device;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule, expect_success, needs};
use crate::under_test::created::Created;
use crate::under_test::getter::Getter;

/// Long enough for a driver that wrongly starts a command to finish it.
pub(super) const SETTLING_TIME: Duration = Duration::from_millis(30);
/// How many milliseconds something that must happen soon may take.
const MAX_WAIT_MS: usize = 3000;
/// The size of the buffer that commands fill.
pub(super) const LEN: usize = 64;

/// Waits a few seconds at most for `condition`. Time is counted in steps, so that a stall of the machine uses none.
pub(super) fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..MAX_WAIT_MS {
        if condition() {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// A queue, a buffer of zeros, and a gate: a user event that commands can wait for.
pub(super) struct GatedQueue<'a> {
    /// This is dropped first, which completes it. Nothing else may be released while a command waits for it.
    pub gate: UserEvent,
    pub queue: clspec::Queue,
    pub buffer: Buffer<u8>,
    pub device: &'a Device,
    /// What the case does, for its failures.
    pub input: &'a str,
}

impl<'a> GatedQueue<'a> {
    pub fn new(device: &'a Device, input: &'a str) -> Check<Self> {
        Self::with_properties(device, input, CommandQueueProperties::empty())
    }

    pub fn with_properties(
        device: &'a Device,
        input: &'a str,
        properties: CommandQueueProperties,
    ) -> Check<Self> {
        let offered = CommandQueueProperties(device.limit(CL_DEVICE_QUEUE_PROPERTIES));
        needs(offered.contains(properties), "out-of-order queues")?;
        announce_input(input);
        Ok(Self {
            queue: device.new_queue(properties)?,
            buffer: Buffer::from_slice(device.context(), &[0; LEN])?,
            gate: UserEvent::new(device.context())?,
            device,
            input,
        })
    }

    /// Enqueues a fill of the buffer with `byte`, and gives its event.
    ///
    /// # Safety
    ///
    /// `queue` and any `after` are alive, and of the device's context.
    pub unsafe fn fill_on(
        &self,
        queue: cl_command_queue,
        byte: &u8,
        after: Option<cl_event>,
    ) -> Check<Created> {
        let api = self.device.api;
        let pattern = std::ptr::from_ref(byte).cast();
        let (count, list) =
            after.as_ref().map_or((0, null()), |event| (1, std::ptr::from_ref(event)));
        // SAFETY: the call copies the one byte of the pattern, the range is the buffer, and the caller vouches for the
        // queue and the event.
        unsafe {
            Created::event_of(api, "clEnqueueFillBuffer", |event| {
                api.clEnqueueFillBuffer(
                    queue,
                    self.buffer.as_raw(),
                    pattern,
                    1,
                    0,
                    LEN,
                    count,
                    list,
                    event,
                )
            })
        }
    }

    /// A fill with no wait list.
    pub fn fill(&self, byte: &u8) -> Check<Created> {
        // SAFETY: the queue is this value's own.
        unsafe { self.fill_on(self.queue.as_raw(), byte, None) }
    }

    /// A fill that waits for the gate.
    pub fn gated_fill(&self, byte: &u8) -> Check<Created> {
        // SAFETY: the queue and the gate are this value's own.
        unsafe { self.fill_on(self.queue.as_raw(), byte, Some(self.gate.as_raw())) }
    }

    pub fn open_gate(&self) -> Check {
        Ok(self.gate.complete()?)
    }

    pub fn fail_gate(&self) -> Check {
        Ok(fail_user_event(self.device, &self.gate)?)
    }

    pub fn gate_status(&self) -> Check<ExecutionStatus> {
        Ok(self.gate.command_execution_status()?)
    }

    pub fn status(&self, event: &Created) -> Check<ExecutionStatus> {
        // SAFETY: the only objects that these cases pass here are the events of their commands.
        let getter = unsafe { Getter::of("clGetEventInfo", event) };
        Ok(ExecutionStatus(getter.number(CL_EVENT_COMMAND_EXECUTION_STATUS)? as cl_int))
    }

    /// What `clWaitForEvents` returns for the event.
    pub fn try_wait(&self, event: &Created) -> i32 {
        // SAFETY: the list is one event, which `event` keeps alive.
        unsafe { self.device.api.clWaitForEvents(1, &event.handle()) }
    }

    pub fn wait(&self, event: &Created) -> Check {
        expect_success("clWaitForEvents", self.try_wait(event))?;
        status_rule().expect(
            "an event that was waited for",
            ExecutionStatus::COMPLETE,
            self.status(event)?,
        )
    }

    /// Checks that `event` waits for the gate, then opens it and waits for the event.
    pub fn expect_held_back(&self, event: &Created) -> Check {
        self.queue.flush()?;
        std::thread::sleep(SETTLING_TIME);
        let status = self.status(event)?;
        if status.0 <= CL_COMPLETE {
            let expected = "it waits until the user event is set";
            return Err(order_rule().broken(
                self.input,
                expected,
                format_args!("{status} before that"),
            ));
        }
        self.open_gate()?;
        self.wait(event)
    }

    /// Checks that the buffer is full of `byte`, which `rule` demands.
    pub fn expect_filled_with(&self, byte: u8, rule: Rule) -> Check {
        rule.expect_bytes(self.input, &[byte; LEN], &self.device.contents(&self.buffer)?)
    }
}

pub(super) fn order_rule() -> Rule {
    let text =
        "A command starts only after its wait list, and after what its queue puts before it.";
    Rule::new("commands run in the wrong order", text, Link::Api("event-objects"))
}

pub(super) fn status_rule() -> Rule {
    let text = "A flushed command completes, and its event then has the status that it ended with.";
    Rule::new("an event has the wrong status", text, Link::Command("clGetEventInfo"))
}
