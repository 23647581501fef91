//! `event/status/...` and `event/profiling/...`: what an event reports, and when.

use clspec::api::{ExecutionStatus, ProfilingInfo};
use clspec::sys::*;
use clspec::{CommandQueueProperties, ErrorCode};

use super::gated::{GatedQueue, SETTLING_TIME, order_rule, status_rule, wait_until};
use crate::checks::calls::scene::FAILED;
use crate::device::Device;
use crate::plan::Plan;
use crate::progress::use_short_timeout;
use crate::rule::{Check, Link, Rule, expect_success};
use crate::under_test::created::Created;
use crate::under_test::getter::Getter;

pub(super) fn plan(plan: &mut Plan) {
    plan.add("event/status/user_event_completes", |device| {
        user_event_ends(device, ExecutionStatus::COMPLETE)
    });
    plan.add("event/status/user_event_fails", |device| {
        user_event_ends(device, ExecutionStatus(FAILED.0))
    });
    plan.add("event/status/complete_after_clFinish", complete_after_finish);
    plan.add("event/status/complete_after_clFlush", complete_after_flush);
    plan.add("event/status/complete_after_clReleaseCommandQueue", complete_after_release);
    plan.add("event/status/failure_reaches_dependants", failure_reaches_dependants);
    plan.add("event/profiling/times_are_ordered", times_are_ordered);
}

fn user_event_ends(device: &Device, end: ExecutionStatus) -> Check {
    let gated = GatedQueue::new(device, "a user event that was set")?;
    status_rule().expect("a new user event", ExecutionStatus::SUBMITTED, gated.gate_status()?)?;
    if end == ExecutionStatus::COMPLETE { gated.open_gate() } else { gated.fail_gate() }?;
    status_rule().expect(gated.input, end, gated.gate_status()?)
}

fn complete_after_finish(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a fill, after clFinish")?;
    let event = gated.gated_fill(&1)?;
    let gate = &gated.gate;
    let status = std::thread::scope(|scope| {
        // Another thread opens the gate, so that `clFinish` has something to wait for.
        scope.spawn(|| {
            std::thread::sleep(SETTLING_TIME);
            gate.complete()
        });
        // SAFETY: `gated` keeps the queue alive.
        expect_success("clFinish", unsafe { device.api.clFinish(gated.queue.as_raw()) })?;
        gated.status(&event)
    });
    status_rule().expect(gated.input, ExecutionStatus::COMPLETE, status?)
}

/// The fill completes though nothing waits for it.
fn completes_by_itself(gated: &GatedQueue<'_>, event: &Created) -> Check {
    wait_until(|| gated.status(event).is_ok_and(|status| status.0 <= CL_COMPLETE));
    status_rule().expect(gated.input, ExecutionStatus::COMPLETE, gated.status(event)?)?;
    // Asking for the status is no synchronization point, so only a wait makes the bytes visible.
    gated.wait(event)?;
    gated.expect_filled_with(1, order_rule())
}

fn complete_after_flush(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a fill, some seconds after clFlush")?;
    let event = gated.fill(&1)?;
    gated.queue.flush()?;
    completes_by_itself(&gated, &event)
}

fn complete_after_release(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a fill, some seconds after its queue was released")?;
    let context = device.context().as_raw();
    // SAFETY: the context and its device are alive.
    let queue = unsafe {
        Created::by(device.api, "clCreateCommandQueue", |status| {
            #[allow(deprecated, reason = "every version has this call")]
            device.api.clCreateCommandQueue(context, device.handle.as_raw(), 0, status)
        })
    }?;
    // SAFETY: the queue has just been made in this context.
    let event = unsafe { gated.fill_on(queue.handle(), &1, None) }?;
    drop(queue);
    completes_by_itself(&gated, &event)
}

fn failure_reaches_dependants(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a fill that waits for a user event, which then fails")?;
    let event = gated.gated_fill(&1)?;
    gated.queue.flush()?;
    use_short_timeout();
    gated.fail_gate()?;
    let rule = Rule::new(
        "a failed event does not fail its dependants",
        "A negative status of a user event ends the commands that wait for it, with an error.",
        Link::Command("clSetUserEventStatus"),
    );
    let waited = ErrorCode(gated.try_wait(&event));
    rule.expect(gated.input, ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, waited)?;
    let status = gated.status(&event)?;
    if status.0 < 0 { Ok(()) } else { Err(rule.broken(gated.input, "a negative status", status)) }
}

fn times_are_ordered(device: &Device) -> Check {
    let input = "a fill on a queue with profiling";
    let gated =
        GatedQueue::with_properties(device, input, CommandQueueProperties::PROFILING_ENABLE)?;
    let event = gated.fill(&1)?;
    gated.wait(&event)?;
    // SAFETY: the object is an event.
    let getter = unsafe { Getter::of("clGetEventProfilingInfo", &event) };
    let last = if device.version.major() >= 2 {
        CL_PROFILING_COMMAND_COMPLETE
    } else {
        CL_PROFILING_COMMAND_END
    };
    let mut earlier = getter.number(CL_PROFILING_COMMAND_QUEUED)?;
    for name in CL_PROFILING_COMMAND_SUBMIT..=last {
        let time = getter.number(name)?;
        if time < earlier {
            let rule = Rule::new(
                format!("{} is before {}", ProfilingInfo(name), ProfilingInfo(name - 1)),
                "A command is queued, submitted, started, ended and completed, in that order.",
                Link::Command("clGetEventProfilingInfo"),
            );
            return Err(rule.broken(input, format_args!("at least {earlier}"), time));
        }
        earlier = time;
    }
    Ok(())
}
