//! Times commands on the device.
//!
//! Each queue is made to profile, and the layer keeps an event for each command. It looks at them when the program
//! waits, and sets no callback, which a driver could run after the trace has ended.

mod profiling;
mod totals;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use clspec_api::{event_info, image_info, profiling_info, sys};
use clspec_calls::Role;
use rustc_hash::FxHashMap;

pub use self::profiling::mark_new_object;
use self::totals::Totals;
use crate::call::{Call, CallId, Outcome};
use crate::lock;
use crate::objects::{Kind, Name};
use crate::output::timeline::Span;
use crate::peek::{self, pointer, word};
use crate::plan::Purpose;
use crate::tracer::Tracer;

/// A queue with this many commands is looked at even if the program does not wait.
const MAX_UNSEEN: usize = 64;

#[derive(Default)]
pub struct Timing {
    /// The commands that have not been seen to end, oldest first. A queue with none is left out.
    pending: Mutex<FxHashMap<Name, VecDeque<Pending>>>,
    totals: Mutex<Totals>,
}

struct Pending {
    /// The layer holds one reference to it.
    event: u64,
    call: CallId,
    called: Instant,
    kernel: Option<Arc<str>>,
    bytes: Option<u64>,
}

impl Timing {
    /// Passes a call on so that its command can be timed, and so that the program cannot tell.
    pub fn pass_on(&self, tracer: &Tracer, call: &Call<'_>) -> Outcome {
        let first = call.command.params.first();
        let releases_owner = first.is_some_and(|first| {
            first.role == Role::Released
                && matches!(Kind::of(first), Some(Kind::QUEUE | Kind::CONTEXT))
        });
        // An event may hold its queue and its context, and so delay their end and show in their counts.
        let asks_count = call.asks("clGetCommandQueueInfo", sys::CL_QUEUE_REFERENCE_COUNT)
            || call.asks("clGetContextInfo", sys::CL_CONTEXT_REFERENCE_COUNT)
            || call.asks("clGetEventInfo", sys::CL_EVENT_REFERENCE_COUNT);
        if releases_owner || asks_count {
            self.collect_all(tracer);
        }

        let is_timed = |&at: &usize| {
            call.plan.purpose != Purpose::Order && call.command.params[at].is_nullable
        };
        let outcome = match call.plan.event.filter(is_timed) {
            Some(at) => self.enqueue(tracer, call, at),
            None => profiling::pass_on(tracer, call),
        };

        if call.asks("clGetEventInfo", sys::CL_EVENT_REFERENCE_COUNT) && !outcome.has_failed {
            self.hide_own_reference(call);
        }
        let has_waited = call.plan.purpose == Purpose::Wait
            || call.plan.blocking.is_some_and(|at| call.arguments[at] != 0)
            || has_seen_an_end(call, outcome);
        if has_waited {
            self.collect_all(tracer);
        }
        outcome
    }

    pub fn report(&self) -> Vec<String> {
        let unseen = lock(&self.pending).values().map(VecDeque::len).sum();
        lock(&self.totals).report(unseen)
    }

    fn enqueue(&self, tracer: &Tracer, call: &Call<'_>, event_at: usize) -> Outcome {
        let (mut own, given) = (0_usize, call.arguments[event_at]);
        let place = if given == 0 { word(&raw mut own) } else { given };
        let called = Instant::now();
        // SAFETY: the place for the event is the program's, or one that outlives the call.
        let outcome = unsafe { call.pass_on_with(&[(event_at, place)]) };
        if outcome.has_failed {
            return outcome;
        }
        // SAFETY: the driver has just written an event there.
        let event = unsafe { pointer::<usize>(place).read_unaligned() } as u64;
        let queue = queue_of(tracer, call);
        let Some(queue) = queue.filter(|_| event != 0) else {
            if given == 0 && event != 0 {
                // SAFETY: the event is the layer's own.
                unsafe { tracer.next.table().clReleaseEvent(pointer(event)) };
            }
            return outcome;
        };
        if given != 0 {
            // SAFETY: the event is alive, since the program does not have it yet.
            unsafe { tracer.next.table().clRetainEvent(pointer(event)) };
        }
        let kernel = (call.plan.purpose == Purpose::Launch)
            .then(|| Some(tracer.objects().get(call.arguments[1])?.kernel.as_ref()?.name.clone()));
        let command = Pending {
            event,
            call: call.id,
            called,
            kernel: kernel.flatten(),
            bytes: bytes_moved(tracer, call),
        };
        let mut pending = lock(&self.pending);
        let commands = pending.entry(queue).or_default();
        commands.push_back(command);
        if commands.len().is_multiple_of(MAX_UNSEEN) {
            drop(pending);
            self.collect(tracer, queue);
        }
        outcome
    }

    fn collect_all(&self, tracer: &Tracer) {
        let queues: Vec<_> = lock(&self.pending).keys().copied().collect();
        queues.into_iter().for_each(|queue| self.collect(tracer, queue));
    }

    /// Counts the commands of a queue up to the first that has not ended, and releases their events.
    fn collect(&self, tracer: &Tracer, queue: Name) {
        while let Some(command) = self.take_oldest(queue) {
            // SAFETY: the layer holds a reference to the event.
            let event = unsafe { tracer.next.live(command.event) };
            if event.get(event_info::COMMAND_EXECUTION_STATUS).is_some_and(|status| status.0 > 0) {
                return lock(&self.pending).entry(queue).or_default().push_front(command);
            }
            let times = [
                profiling_info::COMMAND_QUEUED,
                profiling_info::COMMAND_START,
                profiling_info::COMMAND_END,
            ]
            .map(|key| event.get(key));
            // SAFETY: this is the layer's own reference, and the event is not used again.
            unsafe { tracer.next.table().clReleaseEvent(pointer(command.event)) };

            let Pending { call, called, kernel, bytes, .. } = command;
            let [Some(queued), Some(start), Some(end)] = times else {
                lock(&self.totals).add_untimed();
                continue;
            };
            let name = kernel.as_deref().unwrap_or(call.command.name);
            lock(&self.totals).add(name, kernel.is_some(), end.saturating_sub(start), bytes);
            if let Some(timeline) = &tracer.timeline {
                timeline.add_command(Span {
                    name,
                    call,
                    queue,
                    bytes,
                    called,
                    queued,
                    running: start..end.max(start),
                });
            }
        }
    }

    fn take_oldest(&self, queue: Name) -> Option<Pending> {
        let mut pending = lock(&self.pending);
        let commands = pending.get_mut(&queue)?;
        let oldest = commands.pop_front();
        if commands.is_empty() {
            pending.remove(&queue);
        }
        oldest
    }

    fn hide_own_reference(&self, call: &Call<'_>) {
        let (event, count) = (call.arguments[0], pointer::<u32>(call.arguments[3]));
        let is_held = lock(&self.pending).values().flatten().any(|command| command.event == event);
        if is_held && !count.is_null() {
            // SAFETY: the driver has just written the count there.
            unsafe { count.write_unaligned(count.read_unaligned().saturating_sub(1)) };
        }
    }
}

/// A command buffer may be enqueued with no queue named, and then is not timed.
fn queue_of(tracer: &Tracer, call: &Call<'_>) -> Option<Name> {
    let is_queue = |&&at: &&usize| Kind::of(&call.command.params[at]) == Some(Kind::QUEUE);
    let handle = call.addresses(*call.plan.handles.iter().find(is_queue)?).next()?;
    Some(tracer.objects().get(handle)?.name)
}

/// Whether the program has polled an event, and found that it has ended.
fn has_seen_an_end(call: &Call<'_>, outcome: Outcome) -> bool {
    call.asks("clGetEventInfo", sys::CL_EVENT_COMMAND_EXECUTION_STATUS)
        && outcome.answer_length.is_some()
        // SAFETY: the driver has just written the status there.
        && unsafe { pointer::<i32>(call.arguments[3]).read_unaligned() } <= 0
}

/// The bytes that a transfer, a fill or a mapping covers.
fn bytes_moved(tracer: &Tracer, call: &Call<'_>) -> Option<u64> {
    const SIZE: usize = size_of::<usize>();
    let Some(region) = call.argument("region") else { return call.argument("size") };
    let units =
        peek::bytes(region, 3 * SIZE)?.chunks(SIZE).map(peek::number).fold(1, u64::saturating_mul);
    let Some(image) =
        ["image", "src_image", "dst_image"].iter().find_map(|name| call.argument(name))
    else {
        return Some(units);
    };
    // SAFETY: the driver has just accepted this image, which the program holds until the call returns.
    let pixel_size = unsafe { tracer.next.live(image) }.get(image_info::ELEMENT_SIZE)?;
    Some(units.saturating_mul(pixel_size as u64))
}
