//! The entry points that later versions of OpenCL replaced.

use crate::rig::*;

#[test]
fn images_are_created_with_pitches_and_refused_by_size() {
    let (rig, mut host, gray) = (Rig::new(0), Vec::from_iter(0..16u8), format(CL_R, CL_UNORM_INT8));
    let (flags, host) = (CL_MEM_COPY_HOST_PTR, host.as_mut_ptr().cast());
    let plane = |row_pitch| {
        made(|code| unsafe {
            CL.clCreateImage2D(rig.context, flags, &gray, 2, 2, row_pitch, host, code)
        })
    };
    let volume = |depth, slice_pitch| {
        made(|code| unsafe {
            CL.clCreateImage3D(rig.context, flags, &gray, 1, 2, depth, 2, slice_pitch, host, code)
        })
    };
    assert_eq!(rig.pixels(plane(3).unwrap(), [2, 2, 1]), [0, 1, 3, 4]);
    assert_eq!(rig.pixels(volume(2, 8).unwrap(), [1, 2, 2]), [0, 2, 8, 10]);
    assert_eq!([plane(1), volume(1, 8), volume(2, 5)], [Err(CL_INVALID_IMAGE_SIZE); 3]);
}

#[test]
fn a_wait_and_a_barrier_hold_back_an_out_of_order_queue() {
    let holds: [fn(&Rig, cl_event) -> cl_int; 2] = [
        |rig, first| unsafe { CL.clEnqueueWaitForEvents(rig.queue, 1, &first) },
        |rig, _| unsafe { CL.clEnqueueBarrier(rig.queue) },
    ];
    for hold in holds {
        let rig = Rig::new(OUT_OF_ORDER);
        let (buffer, gate) = (rig.buffer(&[0]), rig.gate());
        ok(hold(&rig, rig.set(buffer, 1, &[gate])));
        assert_eq!(status(rig.set(buffer, 2, &[])), CL_QUEUED);
        let marker = event_of(|event| unsafe { CL.clEnqueueMarker(rig.queue, event) });
        ok(unsafe { CL.clSetUserEventStatus(gate, CL_COMPLETE) });
        ok(wait(marker));
        assert_eq!(rig.contents(buffer), [2]);
        assert_eq!(unsafe { CL.clEnqueueMarker(rig.queue, null_mut()) }, CL_INVALID_VALUE);
    }
}

#[test]
fn a_task_is_one_work_item() {
    let (rig, size, gray) = (Rig::new(0), [2, 1, 1], format(CL_R, CL_UNORM_INT8));
    let [source, target] = [[7, 8], [1, 2]].map(|bytes| {
        let line = shape(CL_MEM_OBJECT_IMAGE1D, size);
        rig.image(CL_MEM_COPY_HOST_PTR, gray, line, bytes.as_ptr()).unwrap()
    });
    let kernel = rig.kernel(c"convert_image", &[source, target]);
    let task = event_of(|event| unsafe { CL.clEnqueueTask(rig.queue, kernel, 0, null(), event) });
    assert_eq!(rig.pixels(target, size), [7, 2]);
    assert_eq!(info::<_, u32>(CL.clGetEventInfo, task, CL_EVENT_COMMAND_TYPE), CL_COMMAND_TASK);
}

#[test]
fn calls_that_name_no_platform_are_answered() {
    let find = |name: &std::ffi::CStr| unsafe { CL.clGetExtensionFunctionAddress(name.as_ptr()) };
    assert!(!find(c"clGetGLContextInfoKHR").is_null() && find(c"clCreateSemaphore").is_null());
    ok(unsafe { CL.clUnloadCompiler() });
}
