//! Eight threads share queues, events and memory.
//!
//! The buffer is cut into cells. Each has a chain of commands that any thread extends on any queue, so only the events
//! order them: a command that runs early or late shows as a wrong byte.

use std::ffi::c_void;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::rig::*;

const THREADS: u64 = 8;
const COMMANDS: usize = 100_000;
const CELLS: usize = 12;
const CELL: usize = 256;

struct Cell {
    last: cl_event,
    byte: u8,
}

static CALLBACKS_OWED: AtomicUsize = AtomicUsize::new(0);

unsafe extern "system" fn release(event: cl_event, status: cl_int, _: *mut c_void) {
    ok(status);
    ok(unsafe { CL.clReleaseEvent(event) });
    CALLBACKS_OWED.fetch_sub(1, Relaxed);
}

unsafe extern "system" fn increment(arguments: *mut c_void) {
    let [buffer, offset] = unsafe { arguments.cast::<[*mut u8; 2]>().read() };
    let cell = unsafe { std::slice::from_raw_parts_mut(buffer.add(offset.addr()), CELL) };
    cell.iter_mut().for_each(|byte| *byte = byte.wrapping_add(1));
}

unsafe fn hammer(
    seed: u64,
    rig: &Rig,
    buffer: cl_mem,
    queues: &[cl_command_queue],
    cells: &[Mutex<Cell>],
) {
    let (mut rng, mut reads) = (fastrand::Rng::with_seed(seed), Vec::new());
    for _ in 0..COMMANDS / THREADS as usize {
        let (queue, index, other) = (
            queues[rng.usize(..queues.len())],
            rng.usize(..CELLS / 2),
            rng.usize(CELLS / 2..CELLS),
        );
        let mut pair = [index, other].map(|index| (index * CELL, cells[index].lock().unwrap()));
        rng.shuffle(&mut pair);
        let [(offset, cell), (other_offset, other)] = &mut pair;
        let gate = (rng.u8(..8) == 0).then(|| rig.gate());
        let awaited: Vec<_> = [cell.last, other.last].into_iter().chain(gate).collect();
        let ((count, awaited), choice) = (list(&awaited), rng.u8(..12));
        let event = event_of(|event| unsafe {
            match choice {
                0..2 => {
                    cell.byte = rng.u8(..);
                    CL.clEnqueueFillBuffer(
                        queue,
                        buffer,
                        (&raw const cell.byte).cast(),
                        1,
                        *offset,
                        CELL,
                        count,
                        awaited,
                        event,
                    )
                }
                2..4 => {
                    cell.byte = other.byte;
                    CL.clEnqueueCopyBuffer(
                        queue,
                        buffer,
                        buffer,
                        *other_offset,
                        *offset,
                        CELL,
                        count,
                        awaited,
                        event,
                    )
                }
                4..6 => {
                    cell.byte = cell.byte.wrapping_add(1);
                    let mut arguments = [buffer.addr(), *offset];
                    let (size, start) =
                        (size_of_val(&arguments), arguments.as_mut_ptr().cast::<c_void>());
                    CL.clEnqueueNativeKernel(
                        queue,
                        Some(increment),
                        start,
                        size,
                        1,
                        &buffer,
                        &mut start.cast_const(),
                        count,
                        awaited,
                        event,
                    )
                }
                6 => CL.clEnqueueBarrierWithWaitList(queue, count, awaited, event),
                7 => CL.clEnqueueMarkerWithWaitList(queue, count, awaited, event),
                _ => {
                    let (mut host, blocking) =
                        (vec![!cell.byte; CELL], u32::from(choice == 8 && gate.is_none()));
                    let address = host.as_mut_ptr().cast();
                    reads.push((host, cell.byte));
                    CL.clEnqueueReadBuffer(
                        queue, buffer, blocking, *offset, CELL, address, count, awaited, event,
                    )
                }
            }
        });
        unsafe {
            for cell in [cell, other] {
                ok(CL.clRetainEvent(event));
                ok(CL.clReleaseEvent(std::mem::replace(&mut cell.last, event)));
            }
            drop(pair);
            if let Some(gate) = gate {
                ok(CL.clSetUserEventStatus(gate, CL_COMPLETE));
                ok(CL.clReleaseEvent(gate));
            }
            match rng.u8(..200) {
                0 => ok(CL.clFinish(queue)),
                1..4 => ok(wait(event)),
                _ => {}
            }
            CALLBACKS_OWED.fetch_add(1, Relaxed);
            ok(CL.clSetEventCallback(event, CL_COMPLETE, Some(release), null_mut()));
        }
    }
    queues.iter().for_each(|&queue| ok(unsafe { CL.clFinish(queue) }));
    assert!(reads.iter().all(|(host, byte)| *host == [*byte; CELL]));
}

fn stress() {
    let rig = Rig::new(0);
    let queues = [
        rig.queue,
        rig.another_queue(CL_QUEUE_PROFILING_ENABLE),
        rig.another_queue(OUT_OF_ORDER),
        rig.another_queue(OUT_OF_ORDER),
    ];
    let buffer = rig.buffer(&[0; CELLS * CELL]);
    let cells = [(); CELLS].map(|()| {
        Mutex::new(Cell {
            last: event_of(|event| unsafe { CL.clEnqueueMarker(rig.queue, event) }),
            byte: 0,
        })
    });
    let shared = &Shared((&rig, buffer, &queues, &cells));
    std::thread::scope(|scope| {
        for seed in 0..THREADS {
            scope.spawn(move || {
                let (rig, buffer, queues, cells) = **shared;
                unsafe { hammer(seed, rig, buffer, queues, cells) }
            });
        }
    });
    assert_eq!(
        rig.contents(buffer),
        cells.map(|cell| [cell.into_inner().unwrap().byte; CELL]).concat()
    );
}

#[test]
fn eight_threads_share_everything() {
    let (deadline, run) = (Instant::now() + Duration::from_secs(200), std::thread::spawn(stress));
    while !run.is_finished() || CALLBACKS_OWED.load(Relaxed) > 0 {
        assert!(Instant::now() < deadline, "deadlock");
        std::thread::sleep(Duration::from_millis(10));
    }
    run.join().unwrap();
}
