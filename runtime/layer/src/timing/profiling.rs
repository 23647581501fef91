//! Makes every queue profile, and answers the program as if it did not.

use clspec_api::{command_queue_info, sys};

use crate::call::{self, Call, Outcome};
use crate::peek::{self, Property, pointer, word};
use crate::plan::Purpose;
use crate::tracer::Tracer;

const PROFILING: u64 = sys::CL_QUEUE_PROFILING_ENABLE;
const PROPERTIES: u64 = sys::CL_QUEUE_PROPERTIES as u64;

/// Passes on a call that enqueues nothing to be timed.
pub fn pass_on(tracer: &Tracer, call: &Call<'_>) -> Outcome {
    if call.plan.purpose == Purpose::CreateQueue {
        return create_queue(call);
    }
    let is_hidden =
        || tracer.objects().get(call.arguments[0]).is_some_and(|object| object.hides_profiling);
    if call.command.name == "clGetEventProfilingInfo" && is_hidden() {
        Outcome::of_status(sys::CL_PROFILING_INFO_NOT_AVAILABLE)
    } else if call.asks("clGetCommandQueueInfo", sys::CL_QUEUE_PROPERTIES_ARRAY) && is_hidden() {
        answer_with_given_list(tracer, call)
    } else if call.asks("clGetCommandQueueInfo", sys::CL_QUEUE_PROPERTIES) && is_hidden() {
        pass_on_and_clear_flag(call, call.arguments[3])
    } else if call.plan.purpose == Purpose::ChangeQueue && is_hidden() {
        let outcome = pass_on_and_clear_flag(call, call.arguments[3]);
        if !outcome.has_failed
            && call.arguments[1] & PROFILING != 0
            && let Some(queue) = tracer.objects().get_mut(call.arguments[0])
        {
            queue.hides_profiling = false;
        }
        outcome
    } else {
        call.pass_on()
    }
}

/// The properties that a queue is created with.
struct Request {
    flags: u64,
    /// With its terminator, or empty if it is null. The call of OpenCL 1.0 takes only flags.
    list: Vec<u64>,
    takes_list: bool,
}

impl Request {
    /// None if the queue is to be left as it is: it profiles anyway, or it lives on the device.
    fn to_change(call: &Call<'_>) -> Option<Self> {
        let (param, given) = (&call.command.params[2], call.arguments[2]);
        let request = if param.length.is_none() {
            Self { flags: given, list: Vec::new(), takes_list: false }
        } else if given == 0 {
            Self { flags: 0, list: Vec::new(), takes_list: true }
        } else {
            let properties = peek::properties(param, given)?;
            let flags = properties.iter().find(|property| property.key == PROPERTIES);
            let words = |property: &Property| [&[property.key], &property.values[..]].concat();
            Self {
                flags: flags.map_or(0, |flags| flags.values[0]),
                list: properties.iter().flat_map(words).chain([0]).collect(),
                takes_list: true,
            }
        };
        (request.flags & (PROFILING | sys::CL_QUEUE_ON_DEVICE) == 0).then_some(request)
    }

    fn profiling_list(&self) -> Vec<u64> {
        let mut list = self.list.strip_suffix(&[0]).unwrap_or_default().to_vec();
        match list.chunks_exact_mut(2).find(|pair| pair[0] == PROPERTIES) {
            Some(pair) => pair[1] |= PROFILING,
            None => list.extend([PROPERTIES, PROFILING]),
        }
        list.push(0);
        list
    }
}

fn create_queue(call: &Call<'_>) -> Outcome {
    let Some(request) = Request::to_change(call) else { return call.pass_on() };
    let list = request.profiling_list();
    let properties =
        if request.takes_list { word(list.as_ptr()) } else { request.flags | PROFILING };
    // SAFETY: the properties are flags, or a terminated list that outlives the call, as the command wants.
    let outcome = unsafe { call.pass_on_with(&[(2, properties)]) };
    // The program must get the answer to its own request.
    if outcome.has_failed { call.pass_on() } else { outcome }
}

/// Notes whether the queue or event that a call has made profiles only for the layer.
pub fn mark_new_object(tracer: &Tracer, call: &Call<'_>, outcome: Outcome) {
    if outcome.has_failed {
        return;
    }
    if call.plan.purpose == Purpose::CreateQueue {
        // SAFETY: the driver has just made this queue, and the program does not have it yet.
        let flags = unsafe { tracer.next.live(outcome.result) }.get(command_queue_info::PROPERTIES);
        if flags.is_some_and(|flags| flags.0 & PROFILING != 0)
            && let Some(request) = Request::to_change(call)
            && let Some(queue) = tracer.objects().get_mut(outcome.result)
        {
            (queue.hides_profiling, queue.given_properties) = (true, Some(request.list));
        }
    } else if let Some(at) = call.plan.event {
        let mut objects = tracer.objects();
        let first = call.plan.handles.first().and_then(|&at| call.addresses(at).next());
        let is_hidden =
            first.and_then(|queue| objects.get(queue)).is_some_and(|queue| queue.hides_profiling);
        // SAFETY: the driver has just written an event there, unless the place is null.
        let event =
            unsafe { peek::addresses(call.arguments[at], size_of::<usize>() as u64) }.next();
        if let Some(event) = event.and_then(|event| objects.get_mut(event)) {
            event.hides_profiling = is_hidden;
        }
    }
}

/// `place` is the call's argument that receives a queue's flags.
fn pass_on_and_clear_flag(call: &Call<'_>, place: u64) -> Outcome {
    let (outcome, flags) = (call.pass_on(), pointer::<u64>(place));
    if !outcome.has_failed && !flags.is_null() {
        // SAFETY: the driver has just written the flags there.
        unsafe { flags.write_unaligned(flags.read_unaligned() & !PROFILING) };
    }
    outcome
}

fn answer_with_given_list(tracer: &Tracer, call: &Call<'_>) -> Outcome {
    let &[queue, _, room, value, size] = call.arguments else { return call.pass_on() };
    // A driver from before OpenCL 3.0 refuses the query.
    let mut own_size = 0_usize;
    // SAFETY: this asks for the size alone, into a place that outlives the call.
    let asked = unsafe { call.pass_on_with(&[(2, 0), (3, 0), (4, word(&raw mut own_size))]) };
    if asked.has_failed {
        return asked;
    }
    let given = tracer
        .objects()
        .get(queue)
        .and_then(|queue| queue.given_properties.clone())
        .unwrap_or_default();
    let bytes: &[u8] = bytemuck::cast_slice(&given);
    // SAFETY: these are the program's own places for the answer.
    let status = unsafe { call::answer(bytes, room as usize, pointer(value), pointer(size)) };
    Outcome { answer_length: Some(bytes.len() as u64), ..Outcome::of_status(status) }
}
