//! Rules about handles, wait lists and getters, which many commands share.
//!
//! A handle is only ever null, or a live object of the wrong type or context. The specification leaves what
//! happens with any other pointer to the driver. A null platform is left out, since a loader may take it for the
//! default one.

use clspec::MemFlags;
use clspec::api::GetDeviceInfo;
use clspec::sys::*;

use crate::checks::calls::breach::{Breach, UNKNOWN_BITS, UNKNOWN_NAME, breach};
use crate::checks::calls::scene::*;
use crate::checks::calls::value::Value::*;
use crate::checks::calls::value::{NULL, Value};
use crate::rule::{Check, skip};

const BUFFERS: &str = "buffer src_buffer dst_buffer";
const IMAGES: &str = "image src_image dst_image";
const ONE_EVENT: &[(&str, Value)] = &[("num_events_in_wait_list", Number(1))];

pub(super) const BREACHES: &[Breach] = &[
    breach(CL_INVALID_DEVICE, "null", "a null device")
        .set("device in_device", NULL)
        .except("GetKernel*"),
    breach(CL_INVALID_DEVICE, "null_entry", "a null device in a list")
        .set("devices device_list", Sizes(&[0])),
    breach(CL_INVALID_CONTEXT, "null", "a null context").set("context", NULL),
    breach(CL_INVALID_COMMAND_QUEUE, "null", "a null queue").set("command_queue", NULL),
    breach(CL_INVALID_MEM_OBJECT, "null", "a null buffer").set(BUFFERS, NULL),
    breach(CL_INVALID_MEM_OBJECT, "null", "a null image").set(IMAGES, NULL),
    breach(CL_INVALID_MEM_OBJECT, "null", "a null memory object").set("memobj pipe", NULL),
    breach(CL_INVALID_MEM_OBJECT, "null_entry", "a null memory object in a list")
        .set("mem_objects", Sizes(&[0])),
    breach(CL_INVALID_SAMPLER, "null", "a null sampler").set("sampler", NULL),
    breach(CL_INVALID_PROGRAM, "null", "a null program").set("program", NULL),
    breach(CL_INVALID_PROGRAM, "null_entry", "a null program in a list")
        .set("input_programs", Sizes(&[0])),
    breach(CL_INVALID_KERNEL, "null", "a null kernel").set("kernel source_kernel", NULL),
    breach(CL_INVALID_EVENT, "null", "a null event").set("event", NULL),
    breach(CL_INVALID_EVENT, "null_entry", "a null event in a list").set("event_list", Sizes(&[0])),
    breach(CL_INVALID_MEM_OBJECT, "image", "an image for a buffer")
        .set(BUFFERS, Is(Fixture::FloatImage)),
    breach(CL_INVALID_MEM_OBJECT, "buffer", "a buffer for an image")
        .or(&[CL_IMAGE_FORMAT_MISMATCH])
        .set(IMAGES, Is(Fixture::BufferWith(MemFlags::READ_WRITE))),
    breach(CL_INVALID_MEM_OBJECT, "buffer", "a buffer for a pipe").set("pipe", Is(Fixture::Buffer)),
    breach(CL_INVALID_EVENT, "not_a_user_event", "a command's event for a user event")
        .set("event", Is(Fixture::Event))
        .only("SetUserEventStatus"),
    breach(CL_INVALID_CONTEXT, "foreign", "a buffer of another context")
        .set(BUFFERS, Is(Fixture::ForeignBuffer)),
    breach(CL_INVALID_CONTEXT, "foreign", "an image of another context")
        .set(IMAGES, Is(Fixture::ForeignImage)),
    breach(CL_INVALID_CONTEXT, "foreign", "a buffer of another context")
        .set("mem_objects", ListOf(Fixture::ForeignBuffer)),
    breach(CL_INVALID_CONTEXT, "foreign", "a queue of another context")
        .set("command_queue", Is(Fixture::ForeignQueue))
        .only("NDRangeKernel Task UnmapMemObject WaitForEvents"),
    breach(CL_INVALID_CONTEXT, "foreign", "an event of another context")
        .set("event_wait_list", ListOf(Fixture::ForeignEvent))
        .also(ONE_EVENT),
    breach(CL_INVALID_CONTEXT, "mixed", "events of two contexts")
        .set("event_list", Made(events_of_two_contexts))
        .also(&[("num_events", Number(2))]),
    breach(CL_INVALID_EVENT_WAIT_LIST, "null", "a count of events but no wait list")
        .set("event_wait_list", NULL)
        .also(ONE_EVENT),
    breach(CL_INVALID_EVENT_WAIT_LIST, "uncounted", "a wait list but no count of events")
        .set("event_wait_list", ListOf(Fixture::Event)),
    breach(CL_INVALID_EVENT_WAIT_LIST, "null_entry", "a null event in a wait list")
        .set("event_wait_list", Sizes(&[0]))
        .also(ONE_EVENT),
    breach(CL_INVALID_VALUE, "zero", "no events to wait for").set("num_events", Number(0)),
    breach(CL_INVALID_VALUE, "null", "no events to wait for").set("event_list", NULL),
    breach(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, "failed", "a failed event to block on")
        .set("event_wait_list event_list", ListOf(Fixture::FailedUserEvent))
        .also(ONE_EVENT),
    breach(CL_INVALID_VALUE, "unknown", "an unknown query").set("param_name", Number(UNKNOWN_NAME)),
    breach(CL_INVALID_VALUE, "short", "too little room for an answer")
        .set("param_value_size", Number(1))
        .only("Get*"),
    breach(CL_INVALID_VALUE, "zero", "a list with room for nothing")
        .set("num_entries num_kernels", Number(0)),
    breach(CL_INVALID_VALUE, "null", "nowhere to put a list or its length")
        .set("platforms devices", NULL)
        .also(&[("num_platforms", NULL), ("num_devices", NULL)])
        .only("Get*"),
    breach(CL_INVALID_VALUE, "null", "nowhere to put a result")
        .set("host_timestamp device_timestamp suggested_local_work_size", NULL),
    breach(CL_INVALID_VALUE, "null", "nowhere to put a marker's event")
        .set("event", NULL)
        .only("Marker"),
    breach(CL_INVALID_DEVICE_TYPE, "zero", "a device type of 0")
        .set("device_type", Number(0))
        .or(&[CL_DEVICE_NOT_FOUND]),
    breach(CL_DEVICE_NOT_FOUND, "absent", "a device type that the platform lacks")
        .set("device_type", Made(absent_device_type)),
    breach(CL_INVALID_VALUE, "null", "a count of devices but no list")
        .set("devices device_list", NULL)
        .except("Get*"),
    breach(CL_INVALID_VALUE, "zero", "a list of devices but no count")
        .set("num_devices", Number(0))
        .except("Get* CreateSubDevices"),
    breach(CL_INVALID_VALUE, "without_callback", "user data but no callback")
        .set("user_data", Scratch)
        .only("CreateContext* BuildProgram CompileProgram LinkProgram"),
    breach(CL_INVALID_VALUE, "null", "a null callback").set("pfn_notify", NULL).only("Set*"),
    breach(CL_INVALID_PROPERTY, "unknown", "an unknown property of a context")
        .only("CreateContext*")
        .set("properties", Made(unknown_context_property)),
    breach(CL_INVALID_PROPERTY, "twice", "a property of a context that is given twice")
        .only("CreateContext*")
        .set("properties", Made(repeated_context_property)),
    breach(CL_INVALID_VALUE, "unknown", "an unknown way to partition")
        .set("properties", Sizes(&[UNKNOWN_NAME as usize, 1, 0]))
        .only("CreateSubDevices"),
    breach(CL_INVALID_VALUE, "unknown", "unknown flags for a queue")
        .set("properties", Number(UNKNOWN_BITS))
        .only("CreateCommandQueue"),
    breach(CL_INVALID_VALUE, "unknown", "an unknown property of a queue")
        .set("properties", Longs(&[UNKNOWN_NAME, 1, 0]))
        .only("CreateCommandQueueWithProperties"),
    breach(CL_INVALID_QUEUE_PROPERTIES, "unsupported", "a queue on a device that cannot have one")
        .set("properties", Made(queue_on_device))
        .only("CreateCommandQueueWithProperties"),
];

fn events_of_two_contexts(scene: &Scene<'_>) -> Check<u64> {
    Ok(scene
        .store(&[scene.get(Fixture::Event)? as usize, scene.get(Fixture::ForeignEvent)? as usize]))
}

fn unknown_context_property(scene: &Scene<'_>) -> Check<u64> {
    let platform = scene.get(Fixture::Platform)? as isize;
    Ok(scene.store(&[CL_CONTEXT_PLATFORM, platform, UNKNOWN_NAME as isize, 1, 0]))
}

fn repeated_context_property(scene: &Scene<'_>) -> Check<u64> {
    let platform = scene.get(Fixture::Platform)? as isize;
    Ok(scene.store(&[CL_CONTEXT_PLATFORM, platform, CL_CONTEXT_PLATFORM, platform, 0]))
}

fn absent_device_type(scene: &Scene<'_>) -> Check<u64> {
    let devices = scene.device.platform().devices()?;
    let present =
        devices.iter().fold(0, |types, device| types | device.device_type().unwrap_or_default().0);
    let kinds = [CL_DEVICE_TYPE_ACCELERATOR, CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_CPU];
    match kinds.into_iter().find(|kind| present & kind == 0) {
        Some(kind) => Ok(kind),
        None => skip("the platform has every type of device"),
    }
}

fn queue_on_device(scene: &Scene<'_>) -> Check<u64> {
    if scene.device.limit(CL_DEVICE_MAX_ON_DEVICE_QUEUES) != 0 {
        return skip("the device has the optional feature");
    }
    Ok(scene.store(&[
        CL_QUEUE_PROPERTIES as u64,
        CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE,
        0,
    ]))
}
