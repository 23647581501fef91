//! User events, waiting, callbacks, and the queries of events.

use std::ffi::c_void;
use std::ptr::null_mut;

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_context, cl_event, cl_int, cl_uint};
use clspec_api::{ErrorCode, EventInfo, ExecutionStatus, ProfilingInfo};

use super::arguments::UserData;
use super::handle;
use crate::engine::context::Context;
use crate::engine::event::{Event, Status};
use crate::object::Object;

fn encode(status: Status) -> ExecutionStatus {
    match status {
        Status::Queued => ExecutionStatus::QUEUED,
        Status::Submitted => ExecutionStatus::SUBMITTED,
        Status::Running => ExecutionStatus::RUNNING,
        Status::Complete => ExecutionStatus::COMPLETE,
        Status::Failed(code) => ExecutionStatus(code.0),
    }
}

pub(super) unsafe fn create_user_event(context: cl_context) -> Result<cl_event> {
    // SAFETY: the context handle is null or alive.
    Ok(Event::user(unsafe { Object::<Context>::get(context) }?).retained())
}

pub(super) unsafe fn set_user_event_status(event: cl_event, status: cl_int) -> Result<()> {
    // SAFETY: the event handle is null or alive.
    let event = unsafe { Object::<Event>::get(event) }?;
    ensure!(
        event.place.is_none(),
        INVALID_EVENT,
        "the event belongs to a command, and is not a user event"
    );
    let status = match ExecutionStatus(status) {
        ExecutionStatus::COMPLETE => Status::Complete,
        _ if status < 0 => Status::Failed(ErrorCode(status)),
        _ => refuse!(INVALID_VALUE, "the status must be CL_COMPLETE or negative, not {status}"),
    };
    ensure!(
        event.end_by_user(status),
        INVALID_OPERATION,
        "the event's status has already been set"
    );
    Ok(())
}

pub(super) unsafe fn wait_for_events(count: cl_uint, list: *const cl_event) -> Result<()> {
    // SAFETY: the list is null or has `count` handles that are null or alive.
    let events = unsafe { Object::<Event>::get_all(count, list, "event_list") }?;
    ensure!(!events.is_empty(), INVALID_VALUE, "event_list is empty");
    let context = &events[0].context;
    let outcome = events
        .iter()
        .try_for_each(|event| context.owns(&event.context, "one of the events"))
        .and_then(|()| {
            let failed = events.iter().filter(|event| event.wait() != Status::Complete).count();
            ensure!(
                failed == 0,
                EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
                "{failed} of the {count} events failed"
            );
            Ok(())
        });
    // The call's first argument is no handle, so the usual report cannot find the listener.
    if let (Err(refusal), Some(listener)) = (&outcome, &context.listener) {
        listener(&format!("clWaitForEvents: {refusal}"));
    }
    outcome
}

pub(super) unsafe fn set_event_callback(
    event: cl_event,
    trigger: cl_int,
    notify: Option<unsafe extern "system" fn(cl_event, cl_int, *mut c_void)>,
    data: *mut c_void,
) -> Result<()> {
    // SAFETY: the event handle is null or alive.
    let event = unsafe { Object::<Event>::get(event) }?;
    let Some(notify) = notify else { refuse!(INVALID_VALUE, "pfn_notify is null") };
    let Some(wanted) = [Status::Submitted, Status::Running, Status::Complete]
        .into_iter()
        .find(|&status| encode(status).0 == trigger)
    else {
        refuse!(
            INVALID_VALUE,
            "a callback is for CL_SUBMITTED, CL_RUNNING or CL_COMPLETE, not {trigger}"
        );
    };
    let data = UserData(data);
    event.on(
        wanted,
        // SAFETY: the application's callback, with its own data and a live event.
        Box::new(move |event, status| unsafe {
            notify(event.handle(), encode(status).0, data.get())
        }),
    );
    Ok(())
}

pub(super) unsafe fn retain_event(event: cl_event) -> Result<()> {
    // SAFETY: the event handle is null or alive.
    unsafe { handle::retain::<Event>(event) }
}

pub(super) unsafe fn release_event(event: cl_event) -> Result<()> {
    // SAFETY: the event handle is null or alive.
    let event = unsafe { Object::<Event>::get(event) }?;
    // No one can set this user event now, so what waits for it would hang and leak.
    if event.release()? == 0 && event.place.is_none() {
        event.end_by_user(Status::Failed(ErrorCode::INVALID_EVENT));
    }
    Ok(())
}

pub(super) unsafe fn get_event_info(event: cl_event, name: EventInfo) -> Result<Reply<EventInfo>> {
    // SAFETY: the event handle is null or alive.
    let event = unsafe { Object::<Event>::get(event) }?;
    answer!(name, event_info {
        COMMAND_EXECUTION_STATUS => encode(event.status()),
        COMMAND_QUEUE => event.place.as_ref().map_or(null_mut(), |place| place.queue.clone().queue_handle()),
        CONTEXT => event.context.handle(),
        COMMAND_TYPE => event.command,
        REFERENCE_COUNT => event.reference_count(),
    })
}

pub(super) unsafe fn get_event_profiling_info(
    event: cl_event,
    name: ProfilingInfo,
) -> Result<Reply<ProfilingInfo>> {
    // SAFETY: the event handle is null or alive.
    let [queued, submitted, started, ended] = unsafe { Object::<Event>::get(event) }?.times()?;
    answer!(name, profiling_info {
        COMMAND_QUEUED => queued,
        COMMAND_SUBMIT => submitted,
        COMMAND_START => started,
        COMMAND_END | COMMAND_COMPLETE => ended,
    })
}
