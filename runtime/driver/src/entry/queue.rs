//! Creating queues, their queries, and the commands that only order others.

use std::ptr::{null, null_mut};

use clspec_api::driver::{Events, Reply, Result};
use clspec_api::sys::{
    self, cl_bool, cl_command_queue, cl_command_queue_properties, cl_context, cl_device_id,
    cl_event, cl_queue_properties, cl_uint,
};
use clspec_api::{CommandQueueInfo, CommandQueueProperties as Properties, CommandType, ErrorCode};

use super::arguments::{filled_list, properties, property, put};
use super::device;
use super::enqueue::Enqueue;
use crate::engine::context::Context;
use crate::engine::event::Event;
use crate::engine::queue::{Mode, Queue};
use crate::object::Object;

const OUT_OF_ORDER: Properties = Properties::OUT_OF_ORDER_EXEC_MODE_ENABLE;
const PROFILING: Properties = Properties::PROFILING_ENABLE;
const NO_EVENTS: Events = Events { wait_count: 0, wait_list: null(), event: null_mut() };

fn decode(bits: Properties) -> Result<Mode> {
    ensure!(
        (OUT_OF_ORDER | PROFILING).contains(bits),
        INVALID_VALUE,
        "{bits:?} is not a valid set of queue properties"
    );
    Ok(Mode { out_of_order: bits.contains(OUT_OF_ORDER), profiling: bits.contains(PROFILING) })
}

fn encode(mode: Mode) -> Properties {
    let bit = |set, bit| if set { bit } else { Properties::empty() };
    bit(mode.out_of_order, OUT_OF_ORDER) | bit(mode.profiling, PROFILING)
}

pub(super) unsafe fn create_command_queue(
    context: cl_context,
    device: cl_device_id,
    bits: Properties,
) -> Result<cl_command_queue> {
    // SAFETY: the command's contract.
    let context = unsafe { Object::<Context>::get(context) }?;
    device::check(device)?;
    Ok(Queue::new(context, decode(bits)?, Vec::new())?.retained())
}

pub(super) unsafe fn create_command_queue_with_properties(
    context: cl_context,
    device: cl_device_id,
    list: *const cl_queue_properties,
) -> Result<cl_command_queue> {
    let [bits, size] = [sys::CL_QUEUE_PROPERTIES, sys::CL_QUEUE_SIZE].map(u64::from);
    // SAFETY: the command's contract.
    let context = unsafe { Object::<Context>::get(context) }?;
    device::check(device)?;
    // SAFETY: the command's contract.
    let list = unsafe { properties(list, &[bits, size], ErrorCode::INVALID_VALUE) }?;
    let bits = Properties(property(&list, bits).unwrap_or(0));
    let on_device = Properties::ON_DEVICE | OUT_OF_ORDER;
    let is_device_queue = bits.contains(on_device)
        && (on_device | Properties::ON_DEVICE_DEFAULT | PROFILING).contains(bits);
    ensure!(!is_device_queue, INVALID_QUEUE_PROPERTIES, "the device has no on-device queues");
    ensure!(
        property(&list, size).is_none(),
        INVALID_VALUE,
        "CL_QUEUE_SIZE is only for on-device queues"
    );
    Ok(Queue::new(context, decode(bits)?, list)?.retained())
}

counted!(Queue, cl_command_queue, retain_command_queue, release_command_queue);

pub(super) unsafe fn get_command_queue_info(
    queue: cl_command_queue,
    name: CommandQueueInfo,
) -> Result<Reply<CommandQueueInfo>> {
    // SAFETY: the command's contract.
    let queue = unsafe { Object::<Queue>::get(queue) }?;
    ensure!(
        name != CommandQueueInfo::SIZE,
        INVALID_COMMAND_QUEUE,
        "only an on-device queue has a size"
    );
    answer!(name, command_queue_info {
        CONTEXT => queue.context.handle(),
        DEVICE => device::handle(),
        REFERENCE_COUNT => queue.reference_count(),
        PROPERTIES => encode(queue.mode()),
        PROPERTIES_ARRAY => queue.properties.iter().copied().map(clspec_api::QueueProperties).collect(),
        DEVICE_DEFAULT => null_mut(),
    })
}

pub(super) unsafe fn set_command_queue_property(
    queue: cl_command_queue,
    bits: Properties,
    enable: cl_bool,
    old: *mut cl_command_queue_properties,
) -> Result<()> {
    // SAFETY: the command's contract.
    let queue = unsafe { Object::<Queue>::get(queue) }?;
    let named = decode(bits)?;
    let pick = |named, current| if named { enable != 0 } else { current };
    let before = queue.change_mode(|mode| Mode {
        out_of_order: pick(named.out_of_order, mode.out_of_order),
        profiling: pick(named.profiling, mode.profiling),
    });
    // SAFETY: the command's contract.
    unsafe { put(old, encode(before).0) };
    Ok(())
}

pub(super) unsafe fn flush(queue: cl_command_queue) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe { Object::<Queue>::check(queue) }
}

pub(super) unsafe fn finish(queue: cl_command_queue) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe { Object::<Queue>::get(queue) }?.finish();
    Ok(())
}

pub(super) unsafe fn enqueue_marker_with_wait_list(
    queue: cl_command_queue,
    events: Events,
) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe { Enqueue::new(queue, events) }?.hold(CommandType::MARKER, Vec::new())
}

pub(super) unsafe fn enqueue_barrier_with_wait_list(
    queue: cl_command_queue,
    events: Events,
) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe { Enqueue::new(queue, events) }?.hold(CommandType::BARRIER, Vec::new())
}

pub(super) unsafe fn enqueue_marker(queue: cl_command_queue, event: *mut cl_event) -> Result<()> {
    // SAFETY: the command's contract.
    let command = unsafe { Enqueue::new(queue, Events { event, ..NO_EVENTS }) }?;
    ensure!(!event.is_null(), INVALID_VALUE, "event is null");
    command.hold(CommandType::MARKER, Vec::new())
}

pub(super) unsafe fn enqueue_barrier(queue: cl_command_queue) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe { enqueue_barrier_with_wait_list(queue, NO_EVENTS) }
}

pub(super) unsafe fn enqueue_wait_for_events(
    queue: cl_command_queue,
    wait_count: cl_uint,
    wait_list: *const cl_event,
) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe {
        Object::<Queue>::check(queue)?;
        filled_list(wait_count, wait_list, "event_list")?
            .iter()
            .try_for_each(|&event| Object::<Event>::check(event))?;
        enqueue_barrier_with_wait_list(queue, Events { wait_count, wait_list, ..NO_EVENTS })
    }
}
