//! Ordering, failure, callbacks and profiling.

use std::ffi::c_void;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::ThreadId;
use std::time::Duration;

use crate::rig::*;

const PATIENCE: Duration = Duration::from_secs(30);

fn barrier(rig: &Rig, events: &[cl_event]) -> cl_event {
    let (count, events) = list(events);
    event_of(|event| unsafe { CL.clEnqueueBarrierWithWaitList(rig.queue, count, events, event) })
}

fn marker(rig: &Rig, events: &[cl_event]) -> cl_event {
    let (count, events) = list(events);
    event_of(|event| unsafe { CL.clEnqueueMarkerWithWaitList(rig.queue, count, events, event) })
}

fn open(gate: cl_event, status: cl_int) {
    ok(unsafe { CL.clSetUserEventStatus(gate, status) });
}

/// What a callback for `trigger` is told.
fn listen(event: cl_event, trigger: cl_int) -> Receiver<cl_int> {
    unsafe extern "system" fn tell(event: cl_event, reached: cl_int, sender: *mut c_void) {
        // A query from within shows that no lock is held.
        assert!(status(event) <= reached);
        unsafe { Box::from_raw(sender.cast::<Sender<cl_int>>()) }.send(reached).unwrap();
    }
    let (sender, receiver) = channel::<cl_int>();
    ok(unsafe {
        CL.clSetEventCallback(event, trigger, Some(tell), Box::into_raw(Box::new(sender)).cast())
    });
    receiver
}

#[test]
fn only_a_barrier_holds_back_an_out_of_order_queue() {
    let rig = Rig::new(OUT_OF_ORDER);
    let (buffer, gate) = (rig.buffer(&[0]), rig.gate());
    rig.set(buffer, 1, &[gate]);
    let marked = marker(&rig, &[]);
    ok(wait(rig.set(buffer, 2, &[])));
    assert_eq!((rig.contents(buffer), status(marked)), (vec![2], CL_QUEUED));

    barrier(&rig, &[]);
    let last = rig.set(buffer, 3, &[]);
    assert_eq!(status(last), CL_QUEUED);
    open(gate, CL_COMPLETE);
    assert_eq!((wait(last), status(marked)), (CL_SUCCESS, CL_COMPLETE));
    assert_eq!(rig.contents(buffer), [3]);
}

#[test]
fn failure_follows_wait_lists_and_leaves_the_queue_usable() {
    for properties in [0, OUT_OF_ORDER] {
        let rig = Rig::new(properties);
        let (buffer, gate, never_set) = (rig.buffer(&[7]), rig.gate(), rig.gate());
        assert_eq!(status(gate), CL_SUBMITTED);
        let first = rig.set(buffer, 1, &[never_set, gate]);
        let second = rig.set(buffer, 2, &[first]);
        let heard = [CL_RUNNING, CL_COMPLETE].map(|trigger| listen(second, trigger));
        open(gate, -5);
        assert_eq!(unsafe { CL.clSetUserEventStatus(gate, CL_COMPLETE) }, CL_INVALID_OPERATION);
        assert_eq!(
            (wait(second), status(gate)),
            (CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, -5)
        );
        assert!(heard.iter().all(|heard| heard.recv_timeout(PATIENCE).unwrap() < 0));

        let (mut byte, mut event) = (0u8, null_mut());
        let read = unsafe {
            CL.clEnqueueReadBuffer(
                rig.queue,
                buffer,
                CL_TRUE,
                0,
                1,
                (&raw mut byte).cast(),
                1,
                &first,
                &mut event,
            )
        };
        assert_eq!(
            (read, byte, event),
            (CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, 0, null_mut())
        );
        rig.finish();
        assert_eq!(rig.contents(buffer), [7]);
    }
}

#[test]
fn a_failed_command_keeps_its_place_in_order() {
    let rig = Rig::new(0);
    let (buffer, slow, failed) = (rig.buffer(&[0]), rig.gate(), rig.gate());
    open(failed, -1);
    rig.set(buffer, 1, &[slow]);
    rig.set(buffer, 2, &[failed]);
    let last = rig.set(buffer, 3, &[]);
    assert_eq!(status(last), CL_QUEUED);
    open(slow, CL_COMPLETE);
    assert_eq!(rig.contents(buffer), [3]);
}

#[test]
fn a_long_chain_ends_without_recursion_when_its_gate_is_abandoned() {
    let rig = Rig::new(OUT_OF_ORDER);
    let gate = rig.gate();
    let last = (0..50_000).fold(marker(&rig, &[gate]), |previous, _| {
        let next = marker(&rig, &[previous]);
        ok(unsafe { CL.clReleaseEvent(previous) });
        next
    });
    ok(unsafe { CL.clReleaseEvent(gate) });
    assert!(status(last) < 0);
}

#[test]
fn callbacks_hear_the_status_that_they_asked_for_early_or_late() {
    let rig = Rig::new(0);
    let gate = rig.gate();
    let event = rig.set(rig.buffer(&[0]), 1, &[gate]);
    let triggers = [CL_SUBMITTED, CL_RUNNING, CL_COMPLETE];
    let early = triggers.map(|trigger| listen(event, trigger));
    assert!(early.iter().all(|heard| heard.try_recv().is_err()));
    open(gate, CL_COMPLETE);
    assert_eq!(early.map(|heard| heard.recv_timeout(PATIENCE).unwrap()), triggers);
    assert_eq!(
        triggers.map(|trigger| listen(event, trigger).recv_timeout(PATIENCE).unwrap()),
        triggers
    );
}

#[test]
fn native_kernels_run_in_the_background_and_side_by_side() {
    #[repr(C)]
    struct Arguments {
        meeting: *const std::sync::Barrier,
        byte: *mut u8,
    }
    unsafe extern "system" fn meet(arguments: *mut c_void) {
        unsafe {
            let Arguments { meeting, byte } = arguments.cast::<Arguments>().read();
            (*meeting).wait();
            *byte = 9;
        }
    }
    let (rig, meeting) = (Rig::new(OUT_OF_ORDER), std::sync::Barrier::new(4));
    let buffers = [(); 3].map(|()| rig.buffer(&[0]));
    for buffer in buffers {
        let mut arguments = Arguments { meeting: &meeting, byte: buffer.cast() };
        let (mut place, size) = ((&raw const arguments.byte).cast(), size_of::<Arguments>());
        ok(unsafe {
            CL.clEnqueueNativeKernel(
                rig.queue,
                Some(meet),
                (&raw mut arguments).cast(),
                size,
                1,
                &buffer,
                &mut place,
                0,
                null(),
                null_mut(),
            )
        });
        assert_eq!(arguments.byte, buffer.cast());
    }
    meeting.wait();
    rig.finish();
    assert_eq!(buffers.map(|buffer| rig.contents(buffer)[0]), [9; 3]);
}

/// The waiting thread may hold locks that the application's code takes.
#[test]
fn a_wait_never_runs_a_native_kernel_or_a_callback() {
    static THREADS: Mutex<Vec<ThreadId>> = Mutex::new(Vec::new());
    unsafe extern "system" fn note(_: *mut c_void) {
        THREADS.lock().unwrap().push(std::thread::current().id());
    }
    unsafe extern "system" fn note_event(_: cl_event, _: cl_int, data: *mut c_void) {
        unsafe { note(data) }
    }
    let rig = Rig::new(OUT_OF_ORDER);
    let buffer = rig.buffer(&[0]);
    for _ in 0..50 {
        ok(wait(event_of(|event| unsafe {
            let none = null_mut();
            CL.clEnqueueNativeKernel(
                rig.queue,
                Some(note),
                none,
                0,
                0,
                null(),
                null_mut(),
                0,
                null(),
                event,
            )
        })));
        for on_dependant in [false, true] {
            let gate = rig.gate();
            let fill = rig.set(buffer, 1, &[gate]);
            let watched = if on_dependant { marker(&rig, &[fill]) } else { fill };
            ok(unsafe {
                CL.clSetEventCallback(watched, CL_COMPLETE, Some(note_event), null_mut())
            });
            open(gate, CL_COMPLETE);
            ok(wait(fill));
        }
    }
    let threads = THREADS.lock().unwrap();
    assert!(threads.len() >= 50 && !threads.contains(&std::thread::current().id()));
}

#[test]
fn profiling_needs_the_flag_and_a_finished_command() {
    let refusal = |event| unsafe {
        CL.clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, 0, null_mut(), null_mut())
    };
    let rig = Rig::new(0);
    let (buffer, gate) = (rig.buffer(&[0]), rig.gate());
    let unprofiled = rig.set(buffer, 1, &[]);
    ok(unsafe {
        CL.clSetCommandQueueProperty(rig.queue, CL_QUEUE_PROFILING_ENABLE, CL_TRUE, null_mut())
    });
    let clock = || {
        let mut now = 0;
        ok(unsafe { CL.clGetHostTimer(rig.device, &mut now) });
        now
    };
    let (before, event) = (clock(), rig.set(buffer, 1, &[gate]));
    assert_eq!(refusal(event), CL_PROFILING_INFO_NOT_AVAILABLE);
    let opened = clock();
    open(gate, CL_COMPLETE);
    rig.finish();
    assert_eq!([gate, unprofiled].map(refusal), [CL_PROFILING_INFO_NOT_AVAILABLE; 2]);
    let [queued, submitted, started, ended] = [0, 1, 2, 3]
        .map(|stage| info(CL.clGetEventProfilingInfo, event, CL_PROFILING_COMMAND_QUEUED + stage));
    assert!([before, queued, opened, submitted, started, ended, clock()].is_sorted());
}

#[test]
fn bad_wait_lists_are_told_apart() {
    let (rig, other) = (Rig::new(0), Rig::new(0));
    let (gate, foreign, not_an_event) = (rig.gate(), other.gate(), rig.context.cast());
    let mark = |count, events| unsafe {
        CL.clEnqueueMarkerWithWaitList(rig.queue, count, events, null_mut())
    };
    assert_eq!(
        [mark(1, null()), mark(0, &gate), mark(1, &not_an_event)],
        [CL_INVALID_EVENT_WAIT_LIST; 3]
    );
    assert_eq!(
        [mark(1, &foreign), unsafe { CL.clWaitForEvents(2, [gate, foreign].as_ptr()) }],
        [CL_INVALID_CONTEXT; 2]
    );
    assert_eq!(
        [wait(not_an_event), unsafe { CL.clEnqueueWaitForEvents(rig.queue, 1, &not_an_event) }],
        [CL_INVALID_EVENT; 2]
    );
}

#[test]
fn a_small_transfer_that_is_ready_ends_within_its_call() {
    let rig = Rig::new(0);
    let buffer = rig.buffer(&[0]);
    assert_eq!(status(rig.set(buffer, 1, &[])), CL_COMPLETE);
    assert_eq!(status(rig.set(buffer, 2, &[rig.gate()])), CL_QUEUED);
    assert_eq!(status(rig.set(buffer, 3, &[])), CL_QUEUED);
}
