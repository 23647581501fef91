//! `event/...`: the states of events, the order of commands, and callbacks.

mod bench;
mod callbacks;

use std::ffi::c_void;
use std::ptr::null;

use clspec_api::sys::*;
use clspec_api::{ErrorCode, ExecutionStatus, ProfilingInfo};

use self::bench::{A_WHILE, Bench, FAILED, LEN, completion, eventually};
use crate::case::{Check, Link, Plan, Rule, needs};
use crate::raw::{self, Device, Event};

pub(super) fn plan(_: &Device, plan: &mut Plan) {
    plan.add("event/status/user_event_completes", |device| user_status(device, CL_COMPLETE));
    plan.add("event/status/user_event_fails", |device| user_status(device, FAILED));
    plan.add("event/status/complete_after_clFinish", complete_after_finish);
    plan.add("event/status/complete_after_clFlush", complete_after_flush);
    plan.add("event/status/complete_after_clReleaseCommandQueue", complete_after_release);
    plan.add("event/status/failure_reaches_dependants", failure_spreads);
    plan.add("event/order/wait_list", waits_for_user_event);
    plan.add("event/order/in_order_queue", in_order);
    plan.add("event/order/across_queues", across_queues);
    for (name, properties) in
        [("in_order", 0), ("out_of_order", CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)]
    {
        plan.add(format!("event/order/clEnqueueMarkerWithWaitList/{name}"), move |device| {
            marker(device, properties)
        });
        plan.add(format!("event/order/clEnqueueBarrierWithWaitList/{name}"), move |device| {
            barrier(device, properties)
        });
    }
    plan.add("event/arguments/clEnqueueFillBuffer", pattern_is_copied);
    plan.add("event/arguments/clEnqueueNativeKernel", native_kernel);
    plan.add("event/profiling/times_are_ordered", profiling);
    callbacks::plan(plan);
}

fn user_status(device: &Device, status: cl_int) -> Check {
    let bench = Bench::new(device, 0)?;
    completion().expect(
        "a new user event",
        ExecutionStatus::SUBMITTED,
        bench.status(&bench.gate)?,
    )?;
    bench.set_gate(status)?;
    completion().expect(
        "a user event that was set",
        ExecutionStatus(status),
        bench.status(&bench.gate)?,
    )
}

fn complete_after_finish(device: &Device) -> Check {
    let bench = Bench::new(device, 0)?;
    let event = bench.fill(&1, Some(&bench.gate))?;
    // Another thread opens the gate, so that `clFinish` has something to wait for.
    let (api, gate) = (device.api, bench.gate.address());
    let status = std::thread::scope(|scope| {
        scope.spawn(move || {
            std::thread::sleep(A_WHILE);
            call!(api, clSetUserEventStatus(gate as cl_event, CL_COMPLETE))
        });
        ok!(api, clFinish(bench.queue.raw)).and_then(|()| bench.status(&event))
    });
    completion().expect("a fill, after clFinish", ExecutionStatus::COMPLETE, status?)
}

fn completes_unwatched(bench: &Bench<'_>, event: &Event, what: &str) -> Check {
    eventually(|| bench.status(event).is_ok_and(|status| status.0 <= CL_COMPLETE));
    completion().expect(what, ExecutionStatus::COMPLETE, bench.status(event)?)?;
    bench.holds(1, what)
}

fn complete_after_flush(device: &Device) -> Check {
    let bench = Bench::new(device, 0)?;
    let event = bench.fill(&1, None)?;
    bench.flush()?;
    completes_unwatched(&bench, &event, "a fill, some seconds after clFlush")
}

fn complete_after_release(device: &Device) -> Check {
    let bench = Bench::new(device, 0)?;
    let event = bench.fill_on(&device.new_queue(0)?, &1, None)?;
    completes_unwatched(&bench, &event, "a fill, some seconds after its queue was released")
}

fn failure_spreads(device: &Device) -> Check {
    let bench = Bench::new(device, 0)?;
    let event = bench.fill(&1, Some(&bench.gate))?;
    bench.flush()?;
    raw::promptly();
    bench.set_gate(FAILED)?;
    let text =
        "A negative status of a user event ends the commands that wait for it, with an error.";
    let rule = Rule::new(
        "a failed event does not fail its dependants",
        text,
        Link::Command("clSetUserEventStatus"),
    );
    let (input, waited) = (
        "a fill that waits for a user event, which then fails",
        call!(device.api, clWaitForEvents(1, &event.raw)),
    );
    rule.expect(input, ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, ErrorCode(waited))?;
    let status = bench.status(&event)?;
    if status.0 < 0 { Ok(()) } else { Err(rule.broken(input, "a negative status", status)) }
}

fn waits_for_user_event(device: &Device) -> Check {
    let (bench, what) = (Bench::new(device, 0)?, "a fill that waits for a user event");
    bench.held_back(&bench.fill(&1, Some(&bench.gate))?, what)?;
    bench.holds(1, what)
}

fn in_order(device: &Device) -> Check {
    let (bench, what) = (Bench::new(device, 0)?, "a fill behind one that waits for a user event");
    let _first = bench.fill(&1, Some(&bench.gate))?;
    bench.held_back(&bench.fill(&2, None)?, what)?;
    bench.holds(2, what)
}

fn across_queues(device: &Device) -> Check {
    let (other, what) = (
        device.new_queue(0)?,
        "a fill that waits for one on another queue, which waits for a user event",
    );
    let bench = Bench::new(device, 0)?;
    let first = bench.fill_on(&other, &1, Some(&bench.gate))?;
    ok!(device.api, clFlush(other.raw))?;
    bench.held_back(&bench.fill(&2, Some(&first))?, what)?;
    bench.holds(2, what)
}

fn marker(device: &Device, properties: cl_command_queue_properties) -> Check {
    let (bench, what) =
        (Bench::new(device, properties)?, "a marker behind a fill that waits for a user event");
    let _first = bench.fill(&1, Some(&bench.gate))?;
    let marker =
        |event| ok!(device.api, clEnqueueMarkerWithWaitList(bench.queue.raw, 0, null(), event));
    bench.held_back(&bench.event(marker, "clEnqueueMarkerWithWaitList")?, what)?;
    bench.holds(1, what)
}

fn barrier(device: &Device, properties: cl_command_queue_properties) -> Check {
    let (bench, what) = (
        Bench::new(device, properties)?,
        "a fill behind a barrier, behind a fill that waits for a user event",
    );
    let _first = bench.fill(&1, Some(&bench.gate))?;
    enqueue!(device.api, clEnqueueBarrierWithWaitList(bench.queue.raw))?;
    bench.held_back(&bench.fill(&2, None)?, what)?;
    bench.holds(2, what)
}

fn copied(command: &'static str) -> Rule {
    let text = "The command takes a copy of this argument, so the caller may change it once the call returns.";
    Rule::new(format!("{command} does not keep its arguments"), text, Link::Command(command))
}

fn pattern_is_copied(device: &Device) -> Check {
    let (bench, mut pattern) = (Bench::new(device, 0)?, 1);
    let event = bench.fill_on(&bench.queue, &pattern, Some(&bench.gate))?;
    raw::poke(std::hint::black_box(&raw mut pattern), &[2]);
    bench.set_gate(CL_COMPLETE)?;
    bench.wait(&event)?;
    let filled = device.read(bench.buffer.raw, LEN)?;
    copied("clEnqueueFillBuffer").expect_bytes(
        "a pattern of 1 that becomes 2 before the fill runs",
        &[1; LEN],
        &filled,
    )
}

fn native_kernel(device: &Device) -> Check {
    /// The arguments are the buffer's address, and the byte to fill it with.
    extern "system" fn fill(arguments: *mut c_void) {
        let [address, byte]: [usize; 2] =
            bytemuck::pod_read_unaligned(&raw::peek(arguments.cast(), size_of::<[usize; 2]>()));
        raw::poke(address as *mut u8, &[byte as u8; LEN]);
    }

    needs(
        device.limit(CL_DEVICE_EXECUTION_CAPABILITIES) & CL_EXEC_NATIVE_KERNEL != 0,
        "native kernels",
    )?;
    let bench = Bench::new(device, 0)?;
    let mut arguments = [bench.buffer.raw as usize, 1];
    let (start, size) = (arguments.as_mut_ptr(), size_of_val(&arguments));
    let (queue, memory, gate, mut place) =
        (bench.queue.raw, &bench.buffer.raw, &bench.gate.raw, start.cast_const().cast());
    let run = |event| {
        ok!(
            device.api,
            clEnqueueNativeKernel(
                queue,
                Some(fill),
                start.cast(),
                size,
                1,
                memory,
                &raw mut place,
                1,
                gate,
                event
            )
        )
    };
    let event = bench.event(run, "clEnqueueNativeKernel")?;
    raw::poke(start.wrapping_add(1).cast(), &2usize.to_ne_bytes());
    bench.set_gate(CL_COMPLETE)?;
    bench.wait(&event)?;
    let filled = device.read(bench.buffer.raw, LEN)?;
    copied("clEnqueueNativeKernel").expect_bytes(
        "an argument of 1 that becomes 2 before the kernel runs",
        &[1; LEN],
        &filled,
    )
}

fn profiling(device: &Device) -> Check {
    let bench = Bench::new(device, CL_QUEUE_PROFILING_ENABLE)?;
    let event = bench.fill(&1, None)?;
    bench.wait(&event)?;
    let getter = getter!(device.api, clGetEventProfilingInfo(event.raw));
    let last = if device.version.major() >= 2 {
        CL_PROFILING_COMMAND_COMPLETE
    } else {
        CL_PROFILING_COMMAND_END
    };
    let times = (CL_PROFILING_COMMAND_QUEUED..=last)
        .map(|name| Ok((ProfilingInfo(name), getter.number(name)?)));
    let times = times.collect::<Check<Vec<_>>>()?;
    let Some([before, after]) = times.array_windows().find(|[before, after]| after.1 < before.1)
    else {
        return Ok(());
    };
    let text = "A command is queued, submitted, started, ended and completed, in that order.";
    let rule = Rule::new(
        format!("{} is before {}", after.0, before.0),
        text,
        Link::Command("clGetEventProfilingInfo"),
    );
    Err(rule.broken(
        "a fill on a queue with profiling",
        format_args!("at least {}", before.1),
        after.1,
    ))
}
