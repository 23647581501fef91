//! Commands that wait behind a user event, for the cases about events.

use std::ptr::{null, null_mut};
use std::time::Duration;

use clspec_api::ExecutionStatus;
use clspec_api::sys::*;

use crate::case::{Check, Link, Rule, needs};
use crate::raw::{self, Device, Event, Memory, Object, Queue};

/// Long enough for a driver that wrongly starts a command to finish it.
pub(super) const A_WHILE: Duration = Duration::from_millis(30);
/// How many milliseconds something that must happen soon may take.
const PATIENCE: usize = 3000;
pub(super) const FAILED: cl_int = -4242;
pub(super) const LEN: usize = 64;

/// Whether `condition` comes true in time. Time is counted in steps, so that a stall of the machine uses none.
pub(super) fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    (0..PATIENCE).any(|_| {
        condition() || {
            std::thread::sleep(Duration::from_millis(1));
            false
        }
    })
}

/// A queue, a buffer of zeros and an unset user event.
pub(super) struct Bench<'a> {
    device: &'a Device,
    pub queue: Queue,
    pub buffer: Memory,
    pub gate: Event,
}

impl Drop for Bench<'_> {
    fn drop(&mut self) {
        // Releasing a queue may wait for its commands.
        if self.status(&self.gate).is_ok_and(|status| status.0 > CL_COMPLETE) {
            _ = self.set_gate(CL_COMPLETE);
        }
    }
}

impl<'a> Bench<'a> {
    pub fn new(device: &'a Device, properties: cl_command_queue_properties) -> Check<Self> {
        needs(
            device.limit(CL_DEVICE_QUEUE_PROPERTIES) & properties == properties,
            "out-of-order queues",
        )?;
        Ok(Self {
            device,
            queue: device.new_queue(properties)?,
            buffer: device.buffer(&[0; LEN])?,
            gate: device.user_event()?,
        })
    }

    pub fn event(
        &self,
        enqueue: impl FnOnce(*mut cl_event) -> Check,
        command: &'static str,
    ) -> Check<Event> {
        let mut event = null_mut();
        enqueue(&raw mut event)?;
        raw::returned(command, 0, event).map(|event| Object::adopt(self.device.api, event))
    }

    pub fn fill_on(&self, queue: &Queue, byte: &u8, after: Option<&Event>) -> Check<Event> {
        let (count, list) = after.map_or((0, null()), |event| (1, &raw const event.raw));
        let (api, pattern) = (self.device.api, std::ptr::from_ref(byte).cast());
        let fill = |event| {
            ok!(
                api,
                clEnqueueFillBuffer(
                    queue.raw,
                    self.buffer.raw,
                    pattern,
                    1,
                    0,
                    LEN,
                    count,
                    list,
                    event
                )
            )
        };
        self.event(fill, "clEnqueueFillBuffer")
    }

    pub fn fill(&self, byte: &'static u8, after: Option<&Event>) -> Check<Event> {
        self.fill_on(&self.queue, byte, after)
    }

    pub fn status(&self, event: &Event) -> Check<ExecutionStatus> {
        let status = getter!(self.device.api, clGetEventInfo(event.raw))
            .number(CL_EVENT_COMMAND_EXECUTION_STATUS)?;
        Ok(ExecutionStatus(status as cl_int))
    }

    pub fn set_gate(&self, status: cl_int) -> Check {
        // What a context can do after a command has failed is up to the driver.
        self.device.spent.set(self.device.spent.get() || status < 0);
        ok!(self.device.api, clSetUserEventStatus(self.gate.raw, status))
    }

    pub fn flush(&self) -> Check {
        ok!(self.device.api, clFlush(self.queue.raw))
    }

    pub fn wait(&self, event: &Event) -> Check {
        ok!(self.device.api, clWaitForEvents(1, &event.raw))?;
        completion().expect(
            "an event that was waited for",
            ExecutionStatus::COMPLETE,
            self.status(event)?,
        )
    }

    /// Checks that `event` waits for the gate, then opens it and waits for the event.
    pub fn held_back(&self, event: &Event, what: &str) -> Check {
        self.flush()?;
        std::thread::sleep(A_WHILE);
        let status = self.status(event)?;
        if status.0 <= CL_COMPLETE {
            return Err(order().broken(
                what,
                "it waits until the user event is set",
                format_args!("{status} before that"),
            ));
        }
        self.set_gate(CL_COMPLETE)?;
        self.wait(event)
    }

    pub fn holds(&self, byte: u8, what: &str) -> Check {
        order().expect_bytes(what, &[byte; LEN], &self.device.read(self.buffer.raw, LEN)?)
    }
}

fn order() -> Rule {
    let text =
        "A command starts only after its wait list, and after what its queue puts before it.";
    Rule::new("commands run in the wrong order", text, Link::Api("event-objects"))
}

pub(super) fn completion() -> Rule {
    let text = "A flushed command completes, and its event then has the status that it ended with.";
    Rule::new("an event has the wrong status", text, Link::Command("clGetEventInfo"))
}
