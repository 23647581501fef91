//! `event/COMMAND/...`: each callback is called once, with the right arguments, at the right time.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use clspec::Version;
use clspec::api::ExecutionStatus;
use clspec::sys::*;

use super::gated::{GatedQueue, SETTLING_TIME, wait_until};
use crate::checks::memory::sub_buffer;
use crate::device::Device;
use crate::plan::Plan;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule, expect_success};
use crate::under_test::created::Created;

const ON_EVENT: &str = "clSetEventCallback";
const ON_MEMORY: &str = "clSetMemObjectDestructorCallback";
const ON_CONTEXT: &str = "clSetContextDestructorCallback";

pub(super) fn plan(plan: &mut Plan) {
    for status in [ExecutionStatus::SUBMITTED, ExecutionStatus::RUNNING, ExecutionStatus::COMPLETE]
    {
        let name = format!("event/{ON_EVENT}/{status}");
        plan.add(format!("{name}/registered_before"), move |device| {
            for_status(device, status, true)
        });
        plan.add(format!("{name}/registered_after"), move |device| {
            for_status(device, status, false)
        });
    }
    plan.add(format!("event/{ON_EVENT}/CL_COMPLETE/several"), several);
    plan.add(format!("event/{ON_EVENT}/CL_COMPLETE/user_event"), of_user_event);
    plan.add(format!("event/{ON_EVENT}/CL_COMPLETE/failed_user_event"), of_failed_user_event);
    plan.add(format!("event/{ON_EVENT}/CL_COMPLETE/failed_command"), of_failed_command);
    plan.add(format!("event/{ON_MEMORY}/newest_first"), memory_destructors);
    plan.add(format!("event/{ON_MEMORY}/after_sub_buffers"), parent_outlives_sub_buffer);
    plan.add(format!("event/{ON_CONTEXT}/newest_first"), context_destructors);
}

/// The user data of one registration. No number is used twice, so a callback that comes late harms nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Ticket(usize);

impl Ticket {
    fn new() -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    fn user_data(self) -> *mut c_void {
        self.0 as *mut c_void
    }
}

/// A call of a callback.
#[derive(Clone, Copy)]
struct Call {
    ticket: Ticket,
    object: u64,
    status: ExecutionStatus,
}

/// Every call so far.
static CALLS: Mutex<Vec<Call>> = Mutex::new(Vec::new());

extern "system" fn on_status<T>(object: *mut T, status: cl_int, user_data: *mut c_void) {
    let call = Call {
        ticket: Ticket(user_data as usize),
        object: object as u64,
        status: ExecutionStatus(status),
    };
    CALLS.lock().unwrap_or_else(PoisonError::into_inner).push(call);
}

extern "system" fn on_destruction<T>(object: *mut T, user_data: *mut c_void) {
    on_status(object, CL_COMPLETE, user_data);
}

fn calls_with(tickets: &[Ticket]) -> Vec<Call> {
    let calls = CALLS.lock().unwrap_or_else(PoisonError::into_inner);
    calls.iter().filter(|call| tickets.contains(&call.ticket)).copied().collect()
}

/// The calls, once there is one for each ticket and a second one has had time to come.
fn expect_one_call_each(
    command: &'static str,
    input: &str,
    tickets: &[Ticket],
) -> Check<Vec<Call>> {
    wait_until(|| calls_with(tickets).len() >= tickets.len());
    std::thread::sleep(SETTLING_TIME / 3);
    let calls = calls_with(tickets);
    let cause = if calls.len() < tickets.len() { "is lost" } else { "is called more than once" };
    let text = "Each registered callback is called once.";
    let rule = Rule::new(format!("a callback of {command} {cause}"), text, Link::Command(command));
    rule.expect(format_args!("the number of calls for {input}"), tickets.len(), calls.len())?;
    Ok(calls)
}

fn expect_no_call_yet(command: &'static str, input: &str, tickets: &[Ticket]) -> Check {
    std::thread::sleep(SETTLING_TIME);
    let text = "A callback is called only after what it was registered for has happened.";
    let rule =
        Rule::new(format!("a callback of {command} comes too early"), text, Link::Command(command));
    rule.expect(format_args!("the number of calls for {input}"), 0, calls_with(tickets).len())
}

/// # Safety
///
/// `event` is a live event of the device's driver.
unsafe fn register(device: &Device, event: cl_event, status: ExecutionStatus) -> Check<Ticket> {
    let ticket = Ticket::new();
    // SAFETY: the caller vouches for the event, and the callback follows none of its pointers.
    let result = unsafe {
        device.api.clSetEventCallback(event, status.0, Some(on_status), ticket.user_data())
    };
    expect_success(ON_EVENT, result)?;
    Ok(ticket)
}

fn register_on_command(device: &Device, event: &Created, status: ExecutionStatus) -> Check<Ticket> {
    // SAFETY: `event` keeps the event of a command alive.
    unsafe { register(device, event.handle(), status) }
}

fn register_on_gate(gated: &GatedQueue<'_>) -> Check<Ticket> {
    // SAFETY: `gated` keeps its gate alive.
    unsafe { register(gated.device, gated.gate.as_raw(), ExecutionStatus::COMPLETE) }
}

fn arguments_rule() -> Rule {
    let text = "A callback gets its event, and the status that it was registered for or else the error that ended \
                the command.";
    Rule::new("an event's callback gets the wrong arguments", text, Link::Command(ON_EVENT))
}

fn for_status(device: &Device, status: ExecutionStatus, registers_before: bool) -> Check {
    if status != ExecutionStatus::COMPLETE {
        device.needs_version(Version::new(2, 0, 0))?;
    }
    let input = format!(
        "{status}, registered {} the fill ran",
        if registers_before { "before" } else { "after" }
    );
    let gated = GatedQueue::new(device, &input)?;
    let event = gated.gated_fill(&1)?;
    let early =
        registers_before.then(|| register_on_command(device, &event, status)).transpose()?;
    gated.queue.flush()?;
    if status == ExecutionStatus::COMPLETE {
        expect_no_call_yet(ON_EVENT, "a fill that still waits for a user event", early.as_slice())?;
    }
    gated.open_gate()?;
    gated.wait(&event)?;
    let ticket = match early {
        Some(ticket) => ticket,
        None => register_on_command(device, &event, status)?,
    };
    let call = expect_one_call_each(ON_EVENT, &input, &[ticket])?[0];
    arguments_rule().expect(&input, status, call.status)?;
    arguments_rule().expect(&input, event.address(), call.object)
}

fn several(device: &Device) -> Check {
    let gated = GatedQueue::new(
        device,
        "three callbacks of an event that was released before it completed",
    )?;
    let event = gated.gated_fill(&1)?;
    let register = |_| register_on_command(device, &event, ExecutionStatus::COMPLETE);
    let tickets = (0..3).map(register).collect::<Check<Vec<_>>>()?;
    drop(event);
    gated.open_gate()?;
    gated.queue.finish()?;
    expect_one_call_each(ON_EVENT, gated.input, &tickets).map(drop)
}

fn of_user_event(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a user event that is set to CL_COMPLETE")?;
    let ticket = register_on_gate(&gated)?;
    gated.open_gate()?;
    let call = expect_one_call_each(ON_EVENT, gated.input, &[ticket])?[0];
    arguments_rule().expect(gated.input, ExecutionStatus::COMPLETE, call.status)
}

fn of_failed_user_event(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a user event that is set to a negative status")?;
    let ticket = register_on_gate(&gated)?;
    gated.fail_gate()?;
    expect_error(gated.input, ticket)
}

fn of_failed_command(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a fill whose wait list fails")?;
    let event = gated.gated_fill(&1)?;
    let ticket = register_on_command(device, &event, ExecutionStatus::COMPLETE)?;
    gated.queue.flush()?;
    gated.fail_gate()?;
    expect_error(gated.input, ticket)
}

/// The specification asks for a fitting error code, and does not say which.
fn expect_error(input: &str, ticket: Ticket) -> Check {
    let status = expect_one_call_each(ON_EVENT, input, &[ticket])?[0].status;
    if status.0 < 0 {
        Ok(())
    } else {
        Err(arguments_rule().broken(input, "a negative status", status))
    }
}

/// Registers three destructors on `object`, releases it, and checks that they ran newest first.
fn newest_first(
    command: &'static str,
    object: Created,
    register: impl Fn(&Created, Ticket) -> i32,
) -> Check {
    let input = "three callbacks of a released object";
    announce_input(input);
    let tickets = [(); 3].map(|()| Ticket::new());
    for ticket in tickets {
        expect_success(command, register(&object, ticket))?;
    }
    expect_no_call_yet(command, "an object that is still held", &tickets)?;
    drop(object);
    let calls = expect_one_call_each(command, input, &tickets)?;
    let order: Vec<_> = calls.iter().map(|call| call.ticket.0 - tickets[0].0 + 1).collect();
    let text =
        "Destructor callbacks are called in the reverse of the order that they were registered in.";
    let rule =
        Rule::new("destructor callbacks run in the wrong order", text, Link::Command(command));
    rule.expect("callbacks 1, 2 and 3", &[3, 2, 1][..], &order)
}

/// The release of this buffer is under test, so `clspec` must not hold it.
fn new_buffer(device: &Device) -> Check<Created> {
    // SAFETY: the context is alive, and these flags take no memory of the host.
    unsafe {
        Created::by(device.api, "clCreateBuffer", |status| {
            device.api.clCreateBuffer(
                device.context().as_raw(),
                CL_MEM_READ_WRITE,
                64,
                null_mut(),
                status,
            )
        })
    }
}

fn register_on_buffer(device: &Device, buffer: &Created, ticket: Ticket) -> i32 {
    // SAFETY: `buffer` keeps a memory object alive, and the callback follows none of its pointers.
    unsafe {
        device.api.clSetMemObjectDestructorCallback(
            buffer.handle(),
            Some(on_destruction),
            ticket.user_data(),
        )
    }
}

fn memory_destructors(device: &Device) -> Check {
    newest_first(ON_MEMORY, new_buffer(device)?, |buffer, ticket| {
        register_on_buffer(device, buffer, ticket)
    })
}

fn context_destructors(device: &Device) -> Check {
    device.needs_version(Version::new(3, 0, 0))?;
    // SAFETY: the list is one live device, and there are no properties and no callback.
    let context = unsafe {
        Created::by(device.api, "clCreateContext", |status| {
            device.api.clCreateContext(null(), 1, &device.handle.as_raw(), None, null_mut(), status)
        })
    }?;
    newest_first(ON_CONTEXT, context, |context, ticket| {
        // SAFETY: `context` keeps the context alive, and the callback follows none of its pointers.
        unsafe {
            device.api.clSetContextDestructorCallback(
                context.handle(),
                Some(on_destruction),
                ticket.user_data(),
            )
        }
    })
}

fn parent_outlives_sub_buffer(device: &Device) -> Check {
    let input = "a released buffer whose sub-buffer is still held";
    announce_input(input);
    let parent = new_buffer(device)?;
    let part = sub_buffer(device, &parent, 0, 0, 16)?;
    let ticket = Ticket::new();
    expect_success(ON_MEMORY, register_on_buffer(device, &parent, ticket))?;
    drop(parent);
    expect_no_call_yet(ON_MEMORY, input, &[ticket])?;
    drop(part);
    expect_one_call_each(ON_MEMORY, "a buffer whose sub-buffer was released too", &[ticket])
        .map(drop)
}
