//! `event/COMMAND/...`: each callback is called once, with the right arguments, at the right time.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use clspec_api::sys::*;
use clspec_api::{ExecutionStatus, Version};

use super::bench::{A_WHILE, Bench, FAILED, eventually};
use crate::case::{Check, Link, Plan, Rule};
use crate::raw::{Device, Event};

/// A call of a callback.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Call {
    user_data: usize,
    object: u64,
    status: cl_int,
}

/// Every call so far. User data is a number that is never used twice, so a late callback harms nothing.
static CALLS: Mutex<Vec<Call>> = Mutex::new(Vec::new());

fn fresh_user_data() -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

extern "system" fn on_status<T>(object: *mut T, status: cl_int, user_data: *mut c_void) {
    let call = Call { user_data: user_data as usize, object: object as u64, status };
    CALLS.lock().unwrap_or_else(PoisonError::into_inner).push(call);
}

extern "system" fn on_destruction<T>(object: *mut T, user_data: *mut c_void) {
    on_status(object, 0, user_data);
}

fn calls(user_data: &[usize]) -> Vec<Call> {
    let calls = CALLS.lock().unwrap_or_else(PoisonError::into_inner);
    calls.iter().filter(|call| user_data.contains(&call.user_data)).copied().collect()
}

/// The calls, once there is one for each user data and a second one has had time to come.
fn settled(command: &'static str, input: &str, user_data: &[usize]) -> Check<Vec<Call>> {
    eventually(|| calls(user_data).len() >= user_data.len());
    std::thread::sleep(A_WHILE / 3);
    let calls = calls(user_data);
    let cause = if calls.len() < user_data.len() { "is lost" } else { "is called more than once" };
    let rule = Rule::new(
        format!("a callback of {command} {cause}"),
        "Each registered callback is called once.",
        Link::Command(command),
    );
    rule.expect(format_args!("the number of calls for {input}"), user_data.len(), calls.len())?;
    Ok(calls)
}

fn not_yet(command: &'static str, input: &str, user_data: &[usize]) -> Check {
    std::thread::sleep(A_WHILE);
    let text = "A callback is called only after what it was registered for has happened.";
    let rule =
        Rule::new(format!("a callback of {command} comes too early"), text, Link::Command(command));
    rule.expect(format_args!("the number of calls for {input}"), 0, calls(user_data).len())
}

pub(super) fn plan(plan: &mut Plan) {
    for status in [CL_SUBMITTED, CL_RUNNING, CL_COMPLETE] {
        let name = format!("event/clSetEventCallback/{}", ExecutionStatus(status));
        plan.add(format!("{name}/registered_before"), move |device| {
            for_status(device, status, true)
        });
        plan.add(format!("{name}/registered_after"), move |device| {
            for_status(device, status, false)
        });
    }
    plan.add("event/clSetEventCallback/CL_COMPLETE/several", several);
    plan.add("event/clSetEventCallback/CL_COMPLETE/user_event", |device| {
        of_user_event(device, CL_COMPLETE)
    });
    plan.add("event/clSetEventCallback/CL_COMPLETE/failed_user_event", |device| {
        of_user_event(device, FAILED)
    });
    plan.add("event/clSetEventCallback/CL_COMPLETE/failed_command", of_failed_command);
    plan.add("event/clSetMemObjectDestructorCallback/newest_first", memory_destructors);
    plan.add("event/clSetMemObjectDestructorCallback/after_sub_buffers", parent_outlives_part);
    plan.add("event/clSetContextDestructorCallback/newest_first", context_destructors);
}

const SET: &str = "clSetEventCallback";

fn register(device: &Device, event: &Event, status: cl_int) -> Check<usize> {
    let user_data = fresh_user_data();
    ok!(
        device.api,
        clSetEventCallback(event.raw, status, Some(on_status), user_data as *mut c_void)
    )?;
    Ok(user_data)
}

fn arguments() -> Rule {
    let text = "A callback gets its event, and the status that it was registered for or else the error that ended the command.";
    Rule::new("an event's callback gets the wrong arguments", text, Link::Command(SET))
}

fn for_status(device: &Device, status: cl_int, before: bool) -> Check {
    let bench = Bench::new(device, 0)?;
    if status != CL_COMPLETE {
        device.needs_version(Version::new(2, 0, 0))?;
    }
    let event = bench.fill(&1, Some(&bench.gate))?;
    let early = before.then(|| register(device, &event, status)).transpose()?;
    bench.flush()?;
    if status == CL_COMPLETE {
        not_yet(SET, "a fill that still waits for a user event", early.as_slice())?;
    }
    bench.set_gate(CL_COMPLETE)?;
    bench.wait(&event)?;
    let user_data = early.map_or_else(|| register(device, &event, status), Ok)?;
    let input = format!(
        "{}, registered {} the fill ran",
        ExecutionStatus(status),
        if before { "before" } else { "after" }
    );
    let call = settled(SET, &input, &[user_data])?[0];
    arguments().expect(&input, ExecutionStatus(status), ExecutionStatus(call.status))?;
    arguments().expect(&input, event.address(), call.object)
}

fn several(device: &Device) -> Check {
    let bench = Bench::new(device, 0)?;
    let event = bench.fill(&1, Some(&bench.gate))?;
    let user_data =
        (0..3).map(|_| register(device, &event, CL_COMPLETE)).collect::<Check<Vec<_>>>()?;
    drop(event);
    bench.set_gate(CL_COMPLETE)?;
    ok!(device.api, clFinish(bench.queue.raw))?;
    settled(SET, "three callbacks of an event that was released before it completed", &user_data)
        .map(drop)
}

fn of_user_event(device: &Device, status: cl_int) -> Check {
    let (bench, input) = (
        Bench::new(device, 0)?,
        format!("a user event that is set to {}", ExecutionStatus(status)),
    );
    let user_data = register(device, &bench.gate, CL_COMPLETE)?;
    bench.set_gate(status)?;
    let call = settled(SET, &input, &[user_data])?[0];
    arguments().expect(input, ExecutionStatus(status), ExecutionStatus(call.status))
}

fn of_failed_command(device: &Device) -> Check {
    let (bench, input) = (Bench::new(device, 0)?, "a fill whose wait list fails");
    let event = bench.fill(&1, Some(&bench.gate))?;
    let user_data = register(device, &event, CL_COMPLETE)?;
    bench.flush()?;
    bench.set_gate(FAILED)?;
    match settled(SET, input, &[user_data])?[0].status {
        ..0 => Ok(()),
        status => Err(arguments().broken(input, "a negative status", ExecutionStatus(status))),
    }
}

/// Registers three destructors on `object`, drops it, and checks that they ran newest first.
fn newest_first<T>(
    command: &'static str,
    object: T,
    register: impl Fn(&T, *mut c_void) -> Check,
) -> Check {
    let user_data = [(); 3].map(|()| fresh_user_data());
    user_data.iter().try_for_each(|&data| register(&object, data as *mut c_void))?;
    not_yet(command, "an object that is still held", &user_data)?;
    drop(object);
    let calls = settled(command, "three callbacks of a released object", &user_data)?;
    let order: Vec<_> = calls.iter().map(|call| call.user_data - user_data[0] + 1).collect();
    let text =
        "Destructor callbacks are called in the reverse of the order that they were registered in.";
    Rule::new("destructor callbacks run in the wrong order", text, Link::Command(command)).expect(
        "callbacks 1, 2 and 3",
        &[3, 2, 1][..],
        &order,
    )
}

fn memory_destructors(device: &Device) -> Check {
    newest_first(
        "clSetMemObjectDestructorCallback",
        device.buffer(&[0; 16])?,
        |buffer, user_data| {
            ok!(
                device.api,
                clSetMemObjectDestructorCallback(buffer.raw, Some(on_destruction), user_data)
            )
        },
    )
}

fn context_destructors(device: &Device) -> Check {
    device.needs_version(Version::new(3, 0, 0))?;
    let context = create!(device.api, clCreateContext(null(), 1, &device.id, None, null_mut()))?;
    newest_first("clSetContextDestructorCallback", context, |context, user_data| {
        ok!(
            device.api,
            clSetContextDestructorCallback(context.raw, Some(on_destruction), user_data)
        )
    })
}

fn parent_outlives_part(device: &Device) -> Check {
    let (command, user_data) = ("clSetMemObjectDestructorCallback", fresh_user_data());
    let parent = device.buffer(&[0; 64])?;
    let part = device.sub_buffer(parent.raw, 0, 0, 16)?;
    ok!(
        device.api,
        clSetMemObjectDestructorCallback(
            parent.raw,
            Some(on_destruction),
            user_data as *mut c_void
        )
    )?;
    drop(parent);
    not_yet(command, "a released buffer whose sub-buffer is still held", &[user_data])?;
    drop(part);
    settled(command, "a buffer whose sub-buffer was released too", &[user_data]).map(drop)
}
