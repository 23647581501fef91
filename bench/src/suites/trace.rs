//! What the tracing layer adds to a call when it shows only failures, set up as `clspec trace --failures` does.
#![allow(unsafe_code)]

use std::ptr::{null, null_mut};

use anyhow::{Result, ensure};
use clspec_api::ErrorCode;
use clspec_api::sys::*;

use crate::harness::{Bench, Job};
use crate::table::{Table, Unit};

const BUDGET_NANOSECONDS: f64 = 1000.0;

/// Objects of the embedded driver, which were made through the layer.
struct Scene {
    context: cl_context,
    queue: cl_command_queue,
    buffer: cl_mem,
    kernel: cl_kernel,
    finished: [cl_event; 4],
}

/// Makes some calls, and returns their statuses combined.
type Calls = unsafe fn(&cl_icd_dispatch, &Scene) -> cl_int;

/// Each with the number of calls that it makes.
const CASES: &[(&str, u32, Calls)] = &[
    ("`clGetMemObjectInfo`", 1, query),
    ("`clSetKernelArg` with a buffer", 1, set_argument),
    ("`clWaitForEvents` on four events", 1, wait),
    ("`clEnqueueReadBuffer` of 4 bytes, blocking", 1, read),
    ("`clEnqueueNDRangeKernel` with an event, and its release", 2, launch),
    ("`clCreateBuffer`, and its release", 2, create_buffer),
];

pub fn run(bench: &Bench) -> Result<Vec<Table>> {
    let folder = tempfile::tempdir()?;
    let (direct, log) = (clspec_driver::dispatch(), folder.path().join("log"));
    // SAFETY: suites run one at a time, and no thread that an earlier one left reads the environment while idle.
    unsafe {
        std::env::set_var("CLSPEC_TRACE_FAILURES", "1");
        std::env::set_var("CLSPEC_TRACE_FOLDER", folder.path());
        std::env::set_var("CLSPEC_TRACE_OUTPUT", &log);
    }
    let (mut slots, mut traced) = ((size_of_val(direct) / size_of::<usize>()) as cl_uint, null());
    // SAFETY: the driver's table has this many slots, and the layer's lives as long as the process.
    let traced = unsafe {
        ErrorCode::check(clspec_layer::clInitLayer(slots, direct, &mut slots, &mut traced))?;
        &*traced
    };
    let scene = &Scene::new(traced)?;

    let mut table = Table::new("Added to each call", Unit::Time("ns"));
    for &(name, count, calls) in CASES.iter().filter(|(name, ..)| bench.wants(name)) {
        let through = |cl| -> Job<'_> {
            // SAFETY: both tables lead to the driver of the scene's objects.
            Box::new(move || Ok(ErrorCode::check(unsafe { calls(cl, scene) })?))
        };
        let seconds = bench.race(&mut [through(traced), through(direct)])?;
        let [with, without] =
            [seconds[0], seconds[1]].map(|seconds| seconds * 1e9 / f64::from(count));
        table.row(name, with - without).peer("the call itself", without, None).peer(
            "the budget",
            BUDGET_NANOSECONDS,
            Some(1.0),
        );
    }
    let logged = std::fs::read_to_string(log)?;
    ensure!(logged.is_empty(), "the layer reported correct calls:\n{logged}");
    Ok(vec![table])
}

impl Scene {
    fn new(cl: &cl_icd_dispatch) -> Result<Self> {
        let (mut device, mut finished) = (null_mut(), [null_mut(); 4]);
        let mut source = c"kernel void clear(global int *value) { *value = 0; }".as_ptr();
        // SAFETY: each handle is null or has just been made, and each pointer is to a local of the right type.
        unsafe {
            cl.clGetDeviceIDs(null_mut(), CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut());
            let context = cl.clCreateContext(null(), 1, &device, None, null_mut(), null_mut());
            let queue = cl.clCreateCommandQueue(context, device, 0, null_mut());
            let buffer = cl.clCreateBuffer(context, 0, 4, null_mut(), null_mut());
            let program = cl.clCreateProgramWithSource(context, 1, &mut source, null(), null_mut());
            ErrorCode::check(cl.clBuildProgram(program, 0, null(), null(), None, null_mut()))?;
            let kernel = cl.clCreateKernel(program, c"clear".as_ptr(), null_mut());
            for event in &mut finished {
                ErrorCode::check(cl.clEnqueueMarkerWithWaitList(queue, 0, null(), event))?;
            }
            let scene = Self { context, queue, buffer, kernel, finished };
            ErrorCode::check(set_argument(cl, &scene))?;
            Ok(scene)
        }
    }
}

unsafe fn query(cl: &cl_icd_dispatch, scene: &Scene) -> cl_int {
    let mut size = 0_usize;
    // SAFETY: the buffer is alive, and the answer has room.
    unsafe {
        cl.clGetMemObjectInfo(
            scene.buffer,
            CL_MEM_SIZE,
            size_of_val(&size),
            (&raw mut size).cast(),
            null_mut(),
        )
    }
}

unsafe fn set_argument(cl: &cl_icd_dispatch, scene: &Scene) -> cl_int {
    // SAFETY: the kernel takes a buffer, and both are alive.
    unsafe {
        cl.clSetKernelArg(scene.kernel, 0, size_of::<cl_mem>(), (&raw const scene.buffer).cast())
    }
}

unsafe fn wait(cl: &cl_icd_dispatch, scene: &Scene) -> cl_int {
    // SAFETY: the list has four live events.
    unsafe { cl.clWaitForEvents(4, scene.finished.as_ptr()) }
}

unsafe fn read(cl: &cl_icd_dispatch, scene: &Scene) -> cl_int {
    let mut value = 0_u32;
    let place = (&raw mut value).cast();
    // SAFETY: the objects are alive, and the call blocks until it has written the four bytes.
    unsafe {
        cl.clEnqueueReadBuffer(
            scene.queue,
            scene.buffer,
            CL_TRUE,
            0,
            4,
            place,
            0,
            null(),
            null_mut(),
        )
    }
}

unsafe fn launch(cl: &cl_icd_dispatch, scene: &Scene) -> cl_int {
    let mut event = null_mut();
    // SAFETY: the objects are alive, the kernel writes only its buffer's four bytes, and the event is new.
    unsafe {
        cl.clEnqueueNDRangeKernel(
            scene.queue,
            scene.kernel,
            1,
            null(),
            &1,
            null(),
            0,
            null(),
            &mut event,
        ) | cl.clReleaseEvent(event)
    }
}

unsafe fn create_buffer(cl: &cl_icd_dispatch, scene: &Scene) -> cl_int {
    // SAFETY: the context is alive, and the buffer is new.
    unsafe {
        cl.clReleaseMemObject(cl.clCreateBuffer(scene.context, 0, 64, null_mut(), null_mut()))
    }
}
