//! `event/...`: the states of events, the order of commands, and callbacks.

mod arguments;
mod callbacks;
mod gated;
mod order;
mod status;

use crate::device::Device;
use crate::plan::Plan;

pub(super) fn plan(_: &Device, plan: &mut Plan) {
    status::plan(plan);
    order::plan(plan);
    arguments::plan(plan);
    callbacks::plan(plan);
}
