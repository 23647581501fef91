//! `event/order/...`: a command waits for what must come before it.

use std::ptr::{null, null_mut};

use clspec::CommandQueueProperties;

use super::gated::{GatedQueue, order_rule};
use crate::device::Device;
use crate::plan::Plan;
use crate::rule::{Check, expect_success};
use crate::under_test::created::Created;

pub(super) fn plan(plan: &mut Plan) {
    plan.add("event/order/wait_list", wait_list);
    plan.add("event/order/in_order_queue", in_order_queue);
    plan.add("event/order/across_queues", across_queues);
    let queues = [
        ("in_order", CommandQueueProperties::empty()),
        ("out_of_order", CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE),
    ];
    for (name, properties) in queues {
        plan.add(format!("event/order/clEnqueueMarkerWithWaitList/{name}"), move |device| {
            marker(device, properties)
        });
        plan.add(format!("event/order/clEnqueueBarrierWithWaitList/{name}"), move |device| {
            barrier(device, properties)
        });
    }
}

fn wait_list(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a fill that waits for a user event")?;
    gated.expect_held_back(&gated.gated_fill(&1)?)?;
    gated.expect_filled_with(1, order_rule())
}

fn in_order_queue(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a fill behind one that waits for a user event")?;
    let _first = gated.gated_fill(&1)?;
    gated.expect_held_back(&gated.fill(&2)?)?;
    gated.expect_filled_with(2, order_rule())
}

fn across_queues(device: &Device) -> Check {
    let other = device.new_queue(CommandQueueProperties::empty())?;
    let gated = GatedQueue::new(
        device,
        "a fill that waits for one on another queue, which waits for a user event",
    )?;
    // SAFETY: `other` and the gate are alive, and were made in the device's context.
    let first = unsafe { gated.fill_on(other.as_raw(), &1, Some(gated.gate.as_raw())) }?;
    other.flush()?;
    // SAFETY: the queue is alive, and `first` owns an event of the same context.
    let second = unsafe { gated.fill_on(gated.queue.as_raw(), &2, Some(first.handle())) }?;
    gated.expect_held_back(&second)?;
    gated.expect_filled_with(2, order_rule())
}

fn marker(device: &Device, properties: CommandQueueProperties) -> Check {
    let gated = GatedQueue::with_properties(
        device,
        "a marker behind a fill that waits for a user event",
        properties,
    )?;
    let _first = gated.gated_fill(&1)?;
    // SAFETY: `gated` keeps the queue alive, and there is no wait list.
    let marker = unsafe {
        Created::event_of(device.api, "clEnqueueMarkerWithWaitList", |event| {
            device.api.clEnqueueMarkerWithWaitList(gated.queue.as_raw(), 0, null(), event)
        })
    }?;
    gated.expect_held_back(&marker)?;
    gated.expect_filled_with(1, order_rule())
}

fn barrier(device: &Device, properties: CommandQueueProperties) -> Check {
    let input = "a fill behind a barrier, behind a fill that waits for a user event";
    let gated = GatedQueue::with_properties(device, input, properties)?;
    let _first = gated.gated_fill(&1)?;
    // SAFETY: `gated` keeps the queue alive, and there is no wait list.
    let status = unsafe {
        device.api.clEnqueueBarrierWithWaitList(gated.queue.as_raw(), 0, null(), null_mut())
    };
    expect_success("clEnqueueBarrierWithWaitList", status)?;
    gated.expect_held_back(&gated.fill(&2)?)?;
    gated.expect_filled_with(2, order_rule())
}
