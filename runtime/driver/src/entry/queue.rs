//! Creating queues, their queries, and the commands that only order others.

use std::ptr::{null, null_mut};

use clspec_api::driver::{Events, Reply, Result};
use clspec_api::sys::{
    self, cl_bool, cl_command_queue, cl_command_queue_properties, cl_context, cl_device_id,
    cl_event, cl_queue_properties, cl_uint,
};
use clspec_api::{
    CommandQueueInfo, CommandQueueProperties as Properties, CommandType, ErrorCode, QueueProperties,
};

use super::arguments::{properties, property, put};
use super::enqueue::Enqueue;
use super::handle;
use crate::engine::context::Context;
use crate::engine::device::Device;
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
    // SAFETY: both handles are null or alive.
    let (context, device) =
        unsafe { (Object::<Context>::get(context)?, Object::<Device>::get(device)?) };
    Ok(Queue::new(context, device, decode(bits)?, Vec::new())?.retained())
}

pub(super) unsafe fn create_command_queue_with_properties(
    context: cl_context,
    device: cl_device_id,
    list: *const cl_queue_properties,
) -> Result<cl_command_queue> {
    let [bits, size] = [sys::CL_QUEUE_PROPERTIES, sys::CL_QUEUE_SIZE].map(u64::from);
    // SAFETY: both handles are null or alive.
    let (context, device) =
        unsafe { (Object::<Context>::get(context)?, Object::<Device>::get(device)?) };
    // SAFETY: the properties are null or terminated.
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
    Ok(Queue::new(context, device, decode(bits)?, list)?.retained())
}

pub(super) unsafe fn retain_command_queue(queue: cl_command_queue) -> Result<()> {
    // SAFETY: the queue handle is null or alive.
    unsafe { handle::retain::<Queue>(queue) }
}

pub(super) unsafe fn release_command_queue(queue: cl_command_queue) -> Result<()> {
    // SAFETY: the queue handle is null or alive.
    unsafe { handle::release::<Queue>(queue) }
}

pub(super) unsafe fn get_command_queue_info(
    queue: cl_command_queue,
    name: CommandQueueInfo,
) -> Result<Reply<CommandQueueInfo>> {
    // SAFETY: the queue handle is null or alive.
    let queue = unsafe { Object::<Queue>::get(queue) }?;
    ensure!(
        name != CommandQueueInfo::SIZE,
        INVALID_COMMAND_QUEUE,
        "only an on-device queue has a size"
    );
    answer!(name, command_queue_info {
        CONTEXT => queue.context.handle(),
        DEVICE => queue.device.handle(),
        REFERENCE_COUNT => queue.reference_count(),
        PROPERTIES => encode(queue.mode()),
        PROPERTIES_ARRAY => queue.properties.iter().copied().map(QueueProperties).collect(),
        DEVICE_DEFAULT => null_mut(),
    })
}

pub(super) unsafe fn set_command_queue_property(
    queue: cl_command_queue,
    bits: Properties,
    enable: cl_bool,
    old: *mut cl_command_queue_properties,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive.
    let queue = unsafe { Object::<Queue>::get(queue) }?;
    let named = decode(bits)?;
    let pick = |named, current| if named { enable != 0 } else { current };
    let before = queue.change_mode(|mode| Mode {
        out_of_order: pick(named.out_of_order, mode.out_of_order),
        profiling: pick(named.profiling, mode.profiling),
    });
    // SAFETY: `old` is null or writable.
    unsafe { put(old, encode(before).0) };
    Ok(())
}

pub(super) unsafe fn flush(queue: cl_command_queue) -> Result<()> {
    // SAFETY: the queue handle is null or alive.
    unsafe { Object::<Queue>::get(queue) }.map(drop)
}

pub(super) unsafe fn finish(queue: cl_command_queue) -> Result<()> {
    // SAFETY: the queue handle is null or alive.
    unsafe { Object::<Queue>::get(queue) }?.finish();
    Ok(())
}

pub(super) unsafe fn enqueue_marker_with_wait_list(
    queue: cl_command_queue,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    unsafe { Enqueue::new(queue, events) }?.hold(CommandType::MARKER, Vec::new())
}

pub(super) unsafe fn enqueue_barrier_with_wait_list(
    queue: cl_command_queue,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    unsafe { Enqueue::new(queue, events) }?.hold(CommandType::BARRIER, Vec::new())
}

pub(super) unsafe fn enqueue_marker(queue: cl_command_queue, event: *mut cl_event) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `event` is null or writable.
    let command = unsafe { Enqueue::new(queue, Events { event, ..NO_EVENTS }) }?;
    ensure!(!event.is_null(), INVALID_VALUE, "event is null");
    command.hold(CommandType::MARKER, Vec::new())
}

pub(super) unsafe fn enqueue_barrier(queue: cl_command_queue) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and there are no events.
    unsafe { enqueue_barrier_with_wait_list(queue, NO_EVENTS) }
}

pub(super) unsafe fn enqueue_wait_for_events(
    queue: cl_command_queue,
    wait_count: cl_uint,
    wait_list: *const cl_event,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and the list is null or has `wait_count` handles.
    unsafe {
        Object::<Queue>::get(queue)?;
        let events = Object::<Event>::get_all(wait_count, wait_list, "event_list")?;
        ensure!(!events.is_empty(), INVALID_VALUE, "event_list is empty");
        enqueue_barrier_with_wait_list(queue, Events { wait_count, wait_list, ..NO_EVENTS })
    }
}
